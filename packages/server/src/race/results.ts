import { extrasOf } from '@mazemates/model/rounds/outcome'
import { pointsFor } from '@mazemates/model/rounds/ranking'
import type { Run } from '@mazemates/model/rounds/round-kind'
import type { Placing, Round, RoundResults } from '@mazemates/protocol/race/state'
import type { RoomFacts } from '../room/command.ts'
import { packedMaze } from '../room/packed-maze.ts'
import type { ScoredRound } from './jobs.ts'

/** A round's results, and what a match makes its points and awards from. */
export async function resultsOf(
  { state, jobs }: RoomFacts,
  round: Round,
  runsBySeat: ReadonlyMap<number, Run>,
): Promise<{ results: RoundResults } & Pick<ScoredRound, 'shares' | 'feats'>> {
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
    const points = round.inMatch ? 0 : pointsFor(standing)
    const run = { steps: runs[place].cells.length - 1, wasted: scored.wasted[place], ...scored.costs?.[place] }
    return { ...standing, name, color, bot, ...run, points }
  })
  const { shortest, cheapest, shares, feats } = scored
  const results = { number, kind, startsAt, shortest, ...(cheapest !== undefined && { cheapest }), placings }
  return { results, shares, feats }
}
