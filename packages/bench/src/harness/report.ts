import type { Figure } from './figure.ts'

export interface Settings {
  readonly tiny: boolean
  readonly peers: boolean
}

type Entry = string | number | Figure

export interface Table {
  readonly title: string
  readonly columns: readonly string[]
  readonly rows: readonly (readonly Entry[])[]
}

export interface Target {
  readonly name: string
  readonly wanted: string
  readonly measured: number | Figure
  readonly met: boolean
}

export interface Report {
  readonly tables: Table[]
  readonly targets: Target[]
}

function middleOf(measured: number | Figure): number {
  return typeof measured === 'number' ? measured : measured.median
}

export function atMost(limit: number, name: string, measured: number | Figure): Target {
  return { name, wanted: `at most ${limit}`, measured, met: middleOf(measured) <= limit }
}

export function atLeast(limit: number, name: string, measured: number | Figure): Target {
  return { name, wanted: `at least ${limit}`, measured, met: middleOf(measured) >= limit }
}

export function tableOfTargets(targets: readonly Target[]): Table {
  return {
    title: 'Targets',
    columns: ['', 'Wanted', 'Measured', ''],
    rows: targets.map(({ name, wanted, measured, met }) => [name, wanted, measured, met ? 'met' : '**missed**']),
  }
}

function format(entry: Entry): string {
  if (typeof entry === 'string') return entry
  if (typeof entry === 'number') {
    return entry.toLocaleString('en-US', { maximumFractionDigits: entry >= 100 ? 0 : entry >= 10 ? 1 : 2 })
  }
  const { median, samples } = entry
  return `${format(median)} (${format(Math.min(...samples))}–${format(Math.max(...samples))})`
}

export function toMarkdown({ title, columns, rows }: Table): string {
  const texts = [columns, ...rows].map((row) => columns.map((_, at) => format(row[at] ?? '')))
  const widths = columns.map((_, at) => Math.max(3, ...texts.map((row) => row[at].length)))
  const [head, ...body] = texts.map((row) => `| ${row.map((text, at) => text.padEnd(widths[at])).join(' | ')} |`)
  return [title, '', head, `|${widths.map((width) => '-'.repeat(width + 2)).join('|')}|`, ...body, ''].join('\n')
}
