import { FLOOR_COST } from '../../terrain.ts'
import type { EndCosts } from '../end-costs.ts'
import { COSTS_LABEL, END_COST_LABELS, OPEN_FIELD_LABEL } from '../labels.ts'
import { type Line, labelPattern } from './lines.ts'

/** What the labels of a file with terrain say. */
export interface CostLabels {
  readonly digitsAreCosts: boolean
  readonly isOpenField: boolean
  readonly endCosts: EndCosts
  readonly otherLines: readonly Line[]
}

/** Takes the labels out of the lines. */
export function takeCostLabels(lines: readonly Line[]): CostLabels {
  const others = new Set(lines)
  const take = (words: string): RegExpExecArray | null => {
    const pattern = labelPattern(words)
    const line = lines.find(({ text }) => pattern.test(text))
    if (!line) return null
    others.delete(line)
    return pattern.exec(line.text)
  }
  const takeCost = (label: string): number => Number(take(`${label} ([1-9])`)?.[1] ?? FLOOR_COST)
  return {
    digitsAreCosts: take(COSTS_LABEL) !== null,
    isOpenField: take(OPEN_FIELD_LABEL) !== null,
    endCosts: { start: takeCost(END_COST_LABELS.start), goal: takeCost(END_COST_LABELS.goal) },
    otherLines: [...others],
  }
}
