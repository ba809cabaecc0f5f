import { extrasOf } from '@mazemates/model/rounds/outcome'
import { pointsFor } from '@mazemates/model/rounds/ranking'
import type { Run } from '@mazemates/model/rounds/round-kind'
import type { Placing, Round, RoundResults } from '@mazemates/protocol/race/state'
import { toCsv } from '../csv.ts'
import type { RoomFacts } from '../room/command.ts'
import { packedMaze } from '../room/packed-maze.ts'

const COLUMNS = ['round', 'rank', 'name', 'bot', 'seconds', 'steps', 'wasted', 'left', 'shortest', 'points', 'seat']
const COST_COLUMNS = ['cost', 'cost_wasted', 'cost_left', 'cheapest']

export async function resultsOf(
  { state, jobs }: RoomFacts,
  round: Round,
  runsBySeat: ReadonlyMap<number, Run>,
): Promise<RoundResults> {
  const { number, kind, startsAt, endsAt, finishes, progress, items } = round
  const seats = state.seats.filter(({ id }) => round.racers.includes(id))
  const racers = seats.map(({ id }) => id)
  const runs = [...racers, ...extrasOf(round)].map((id) => structuredClone(runsBySeat.get(id) as Run))
  const maze = packedMaze(round.maze)
  const time = endsAt - startsAt
  const scored = await jobs.run('scoreRound', { kind, maze, racers, finishes, progress, items, runs, time }, maze)

  const placings = scored.standings.map((standing): Placing => {
    const place = racers.indexOf(standing.seat)
    const { name, color, bot } = seats[place]
    const points = pointsFor(standing)
    const run = { steps: runs[place].cells.length - 1, wasted: scored.wasted[place], ...scored.costs?.[place] }
    return { ...standing, name, color, bot, ...run, points }
  })
  const { shortest, cheapest } = scored
  return { number, kind, startsAt, shortest, ...(cheapest !== undefined && { cheapest }), placings }
}

/** The columns of cost are there once any round has had terrain. In a round without, they repeat the steps. */
export function resultsCsv(rounds: readonly RoundResults[]): string {
  const withCosts = rounds.some(({ cheapest }) => cheapest !== undefined)
  const rows = rounds.flatMap(({ number, shortest, cheapest = shortest, placings }) =>
    placings.map((placing) => {
      const { rank, name, bot, time, steps, wasted, left, points, seat } = placing
      const { cost = steps, costWasted = wasted, costLeft = left } = placing
      const seconds = time === null ? null : time / 1000
      const row = [number, rank, name, bot, seconds, steps, wasted, left, shortest, points, seat]
      return withCosts ? [...row, cost, costWasted, costLeft, cheapest] : row
    }),
  )
  return toCsv(withCosts ? [...COLUMNS, ...COST_COLUMNS] : COLUMNS, rows)
}
