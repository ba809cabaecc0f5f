/** How long a download's URL stays valid: long enough for any browser to have begun saving. */
const KEEP_MS = 60_000

export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([content], { type }))
  link.download = name
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS)
}

/** The title's letters and digits, of any script, joined by hyphens. That is safe on every file system. */
export function fileNameFor(title: string, fallback: string = 'maze'): string {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)
  return words?.join('-') ?? fallback
}
