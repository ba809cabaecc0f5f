import { FLOOR_COST } from '../../../terrain.ts'
import type { EndCosts } from '../../end-costs.ts'
import {
  COSTS_LABEL,
  END_COST_LABELS,
  GOAL_ON_START_LABEL,
  NO_ENDS_LABEL,
  OPEN_FIELD_LABEL,
  TITLE_LABEL,
  WALL_LABEL,
} from '../../labels.ts'
import type { Line } from './lines.ts'

/** What the lines that our exports put above the rows say. */
export interface Labels {
  readonly title?: string
  readonly hasNoEnds: boolean
  readonly isGoalOnStart: boolean
  readonly digitsAreCosts: boolean
  readonly isOpenField: boolean
  readonly endCosts: EndCosts
  /** Whether a label shows that we wrote the file. */
  readonly isOurs: boolean
}

const LONGEST_LABEL = 20_000

export function takeLabels(lines: readonly Line[]): { labels: Labels; otherLines: Line[] } {
  const others = new Set(lines)
  const take = <Found>(read: (text: string) => Found | null | undefined): Found | undefined => {
    const found = lines.flatMap((line) => {
      const value = line.text.length > LONGEST_LABEL ? null : read(line.text)
      if (value === null || value === undefined) return []
      others.delete(line)
      return [value]
    })
    return found[0]
  }
  const takeWords = (words: string): string[] | undefined => {
    const pattern = patternOf(words)
    return take((text) => pattern.exec(text))
  }
  const takeCost = (label: string): number => Number(takeWords(`${label} ([1-9])`)?.[1] ?? FLOOR_COST)
  const said = {
    title: take(titleIn),
    hasNoEnds: Boolean(takeWords(NO_ENDS_LABEL)),
    isGoalOnStart: Boolean(takeWords(GOAL_ON_START_LABEL)),
    digitsAreCosts: Boolean(takeWords(COSTS_LABEL)),
    isOpenField: Boolean(takeWords(OPEN_FIELD_LABEL)),
    endCosts: { start: takeCost(END_COST_LABELS.start), goal: takeCost(END_COST_LABELS.goal) },
  }
  const isOurs = said.digitsAreCosts || lines.some(({ text }) => text.includes(`# ${WALL_LABEL}`))
  return { labels: { ...said, isOurs }, otherLines: [...others] }
}

/** Matches a line of just these words. Case doesn't matter, nor what a comment or a spreadsheet puts round them. */
function patternOf(words: string): RegExp {
  return new RegExp(`^\\W*${words.replaceAll(' ', '\\W+')}\\W*$`, 'i')
}

function titleIn(text: string): string | null {
  if (text.startsWith(TITLE_LABEL)) return text.slice(TITLE_LABEL.length)
  const comment = `# ${TITLE_LABEL}`
  return text.startsWith(comment) || text.startsWith(`"${comment}`) ? firstCell(text).slice(comment.length) : null
}

/** A spreadsheet pads a line with empty cells, and drops the quotes of its first cell unless it needs them. */
function firstCell(line: string): string {
  const quoted = /^"((?:[^"]|"")*)"/.exec(line)
  if (quoted) return quoted[1].replaceAll('""', '"')
  const last = line[line.length - 1]
  let end = line.length
  while (',;\t'.includes(last) && line[end - 1] === last) end--
  return line.slice(0, end)
}
