import type { Run } from '@mazemates/protocol/race/commands'
import { pointsFor, rankRacers } from '@mazemates/protocol/race/standings'
import type { Placing, Round, RoundResults } from '@mazemates/protocol/race/state'
import { stringify } from 'csv-stringify/sync'
import { packedMaze } from '../room/packed-maze.ts'
import type { Room } from '../room/room.ts'

export async function resultsOf(room: Room, round: Round, allRuns: ReadonlyMap<number, Run>): Promise<RoundResults> {
  const racers = room.state.seats.filter(({ id }) => round.racers.includes(id))
  const runs = racers.map(({ id }) => (allRuns.get(id) as Run).cells)
  const stepCounts = runs.map((cells) => cells.length - 1)
  const maze = packedMaze(round.maze)
  const { shortest, left, wasted } = await room.services.jobs.run('measureRuns', { maze, runs }, maze)

  const ids = racers.map(({ id }) => id)
  const placings = rankRacers(ids, round.finishes, (seat) => left[ids.indexOf(seat)]).map((standing): Placing => {
    const place = ids.indexOf(standing.seat)
    const { name, color, bot } = racers[place]
    const steps = stepCounts[place]
    return { ...standing, name, color, bot, steps, wasted: wasted[place], points: pointsFor(standing) }
  })
  return { number: round.number, shortest, placings }
}

export function resultsCsv(rounds: readonly RoundResults[]): string {
  const rows = rounds.flatMap(({ number, shortest, placings }) =>
    placings.map(({ rank, name, bot, time, steps, wasted, left, points }) => {
      const seconds = time === null ? null : time / 1000
      return [number, rank, name, bot, seconds, steps, wasted, left, shortest, points]
    }),
  )
  const header = ['round', 'rank', 'name', 'bot', 'seconds', 'steps', 'wasted', 'left', 'shortest', 'points']
  // The mark makes spreadsheets read names as UTF-8, and the escape keeps a name from running as a formula.
  return stringify([header, ...rows], { bom: true, escape_formulas: true })
}
