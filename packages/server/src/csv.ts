import { stringify } from 'csv-stringify/sync'

export function toCsv(header: readonly string[], rows: readonly unknown[][]): string {
  // The byte-order mark makes spreadsheets read names as UTF-8, and the escape keeps a name from running as a formula.
  return stringify([header, ...rows], { bom: true, escape_formulas: true })
}
