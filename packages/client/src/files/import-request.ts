import type { ImportOptions } from '@mazemates/model/formats/import/reading'
import { signal } from '@preact/signals'

export interface ImportRequest {
  /** Null until one is chosen. */
  readonly file: File | null
  /** The user's answers about how to read this file. */
  readonly options: ImportOptions
}

/** Null while the import dialog is closed. */
export const importRequest = signal<ImportRequest | null>(null)

export function openImport(file: File | null, options: ImportOptions = {}): void {
  importRequest.value = { file, options }
}

export function closeImport(): void {
  importRequest.value = null
}

export function pastedFile(text: string): File {
  return new File([text], 'Pasted text')
}
