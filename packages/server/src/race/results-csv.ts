import type { RoundResults } from '@mazemates/protocol/race/state'
import { toCsv } from '../csv.ts'

const COLUMNS = ['round', 'rank', 'name', 'bot', 'seconds', 'steps', 'wasted', 'left', 'shortest', 'points', 'seat']
const COST_COLUMNS = ['cost', 'cost_wasted', 'cost_left', 'cheapest']
const KIND_COLUMNS = ['kind', 'score']

/**
 * The columns of cost are there once any round has had terrain. In a round without, they repeat the steps.
 * The kind and the score follow once any round has been other than Classic.
 */
export function resultsCsv(rounds: readonly RoundResults[]): string {
  const withCosts = rounds.some(({ cheapest }) => cheapest !== undefined)
  const withKinds = rounds.some(({ kind }) => kind !== 'classic')
  const join = <Cell>(always: Cell[], costs: Cell[], kinds: Cell[]): Cell[] => [
    ...always,
    ...(withCosts ? costs : []),
    ...(withKinds ? kinds : []),
  ]
  const rows = rounds.flatMap(({ number, kind, shortest, cheapest = shortest, placings }) =>
    placings.map((placing) => {
      const { rank, name, bot, time, steps, wasted, left, points, seat, score = null } = placing
      const { cost = steps, costWasted = wasted, costLeft = left } = placing
      const seconds = time === null ? null : time / 1000
      const row = [number, rank, name, bot, seconds, steps, wasted, left, shortest, points, seat]
      return join(row, [cost, costWasted, costLeft, cheapest], [kind, score])
    }),
  )
  return toCsv(join(COLUMNS, COST_COLUMNS, KIND_COLUMNS), rows)
}
