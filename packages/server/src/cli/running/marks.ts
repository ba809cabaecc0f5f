import type { Verdict } from '@mazemates/model/solvers/judge'
import { toCsv } from '../../csv.ts'
import { harmless } from '../terminal.ts'
import { adviceOn, describeRun, lastErrorLines } from './explain.ts'
import type { Run } from './run-program.ts'

/** What a teacher keeps of one program's run on one maze. */
export interface Mark {
  readonly program: string
  readonly maze: string
  readonly verdict: Verdict
  /** Empty where the columns say it all. */
  readonly remark: string
  readonly errorLines: readonly string[]
}

export function markOf(run: Run, maze: string): Mark {
  const { program, verdict, record } = run
  const isClean = verdict.outcome === 'solved' && ['judged', 'at-goal', 'exited'].includes(record.ending)
  const bumps = verdict.crashes > 0 ? [`Moves that ran into a wall: ${verdict.crashes.toLocaleString('en-US')}.`] : []
  const remark = [...(isClean ? [] : [describeRun(run)]), ...bumps, ...adviceOn(run)].join(' ')
  return { program, maze, verdict, remark, errorLines: isClean ? [] : lastErrorLines(run) }
}

function yesOrNo(truth: boolean | null): string | null {
  return truth === null ? null : truth ? 'yes' : 'no'
}

type Columns = Record<string, (mark: Mark) => string | number | null>

const TABLE_COLUMNS: Columns = {
  program: ({ program }) => harmless(program),
  maze: ({ maze }) => harmless(maze),
  outcome: ({ verdict }) => verdict.outcome,
  solved: ({ verdict }) => yesOrNo(verdict.outcome === 'solved'),
  legal: ({ verdict }) => yesOrNo(verdict.outcome !== 'illegal'),
  cheapest: ({ verdict }) => yesOrNo(verdict.cheapest),
  visits: ({ verdict }) => verdict.visits,
  score: ({ verdict }) => verdict.score,
}

const CSV_COLUMNS: Columns = {
  ...TABLE_COLUMNS,
  steps: ({ verdict }) => verdict.steps,
  cost: ({ verdict }) => verdict.cost,
  moves: ({ verdict }) => verdict.moves,
  turns: ({ verdict }) => verdict.turns,
  crashes: ({ verdict }) => verdict.crashes,
  remark: ({ remark }) => remark,
  // On one line, so that the file has a line a run.
  'error output': ({ errorLines }) => errorLines.join(' | '),
}

export function marksToCsv(marks: readonly Mark[]): string {
  const readers = Object.values(CSV_COLUMNS)
  return toCsv(
    Object.keys(CSV_COLUMNS),
    marks.map((mark) => readers.map((read) => read(mark))),
  )
}

/** A table whose widths are fixed ahead, so that each row can be printed as its run ends. */
export function tableFor(
  programs: readonly string[],
  mazes: readonly string[],
): { heading: string; row(mark: Mark): string } {
  const names = Object.keys(TABLE_COLUMNS)
  const widest: Record<string, readonly string[]> = { program: programs, maze: mazes, outcome: ['timed-out'] }
  const widths = names.map((name) => Math.max(...[name, ...(widest[name] ?? [])].map((text) => text.length)))
  const line = (cells: readonly (string | number | null)[]): string =>
    cells
      .map((cell, column) => `${cell ?? '-'}`.padEnd(widths[column]))
      .join('  ')
      .trimEnd()
  return {
    heading: `${line(names)}\n`,
    row: (mark) => {
      const below = [mark.remark, ...mark.errorLines.map((error) => `| ${error}`)].filter(Boolean)
      const cells = Object.values(TABLE_COLUMNS).map((read) => read(mark))
      return `${[line(cells), ...below].join('\n    ')}\n`
    },
  }
}
