/** Copies what a field holds. The clipboard API is missing on plain http, while this command works everywhere. */
export function copyField(field: HTMLInputElement): boolean {
  field.select()
  return document.execCommand('copy')
}
