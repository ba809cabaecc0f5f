import type { Run } from '@mazemates/protocol/race/commands'
import { type Placing, type Round, type RoundResults, rulesOf } from '@mazemates/protocol/race/state'
import { toCsv } from '../csv.ts'
import type { RoomFacts } from '../room/command.ts'
import { packedMaze } from '../room/packed-maze.ts'

export async function resultsOf(
  { state, jobs }: RoomFacts,
  round: Round,
  runsBySeat: ReadonlyMap<number, Run>,
): Promise<RoundResults> {
  const { number, kind, startsAt, finishes, progress } = round
  const seats = state.seats.filter(({ id }) => round.racers.includes(id))
  const racers = seats.map(({ id }) => id)
  const runs = racers.map((id) => [...(runsBySeat.get(id) as Run).cells])
  const maze = packedMaze(round.maze)
  const scored = await jobs.run('scoreRound', { kind, maze, racers, finishes, progress, runs }, maze)

  const placings = scored.standings.map((standing): Placing => {
    const place = racers.indexOf(standing.seat)
    const { name, color, bot } = seats[place]
    const points = rulesOf(round).pointsFor(standing)
    return { ...standing, name, color, bot, steps: runs[place].length - 1, wasted: scored.wasted[place], points }
  })
  return { number, kind, startsAt, shortest: scored.shortest, placings }
}

export function resultsCsv(rounds: readonly RoundResults[]): string {
  const rows = rounds.flatMap(({ number, shortest, placings }) =>
    placings.map(({ rank, name, bot, time, steps, wasted, left, points, seat }) => {
      const seconds = time === null ? null : time / 1000
      return [number, rank, name, bot, seconds, steps, wasted, left, shortest, points, seat]
    }),
  )
  const header = ['round', 'rank', 'name', 'bot', 'seconds', 'steps', 'wasted', 'left', 'shortest', 'points', 'seat']
  return toCsv(header, rows)
}
