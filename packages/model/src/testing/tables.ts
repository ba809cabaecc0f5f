import { quantile } from './walkers.ts'

export function printTable(heads, rows) {
  const lines = [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`)
  process.stdout.write(`${lines.join('\n')}\n\n`)
}

export const percent = (flags) => `${Math.round((100 * flags.filter(Boolean).length) / flags.length)}%`

/** The median, and the 10th to the 90th percentile. */
export function spread(values) {
  const [median, low, high] = [0.5, 0.1, 0.9].map((share) => Math.round(quantile(values, share)))
  return `${median} (${low} to ${high})`
}
