/** Letters and digits of any script, joined by hyphens: safe on every file system. */
export function fileNameFor(title: string): string {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)
  return words?.join('-') ?? 'maze'
}
