import { signal } from '@preact/signals'

export interface ImportRequest {
  /** Null until one is chosen. */
  readonly file: File | null
}

/** Null while the import dialog is closed. */
export const importRequest = signal<ImportRequest | null>(null)

export function openImport(file: File | null): void {
  importRequest.value = { file }
}

export function closeImport(): void {
  importRequest.value = null
}

export function pastedFile(text: string): File {
  return new File([text], 'Pasted text')
}
