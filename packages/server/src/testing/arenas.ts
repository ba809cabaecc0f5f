import { Direction } from '@mazemates/model/direction'
import type { Position } from '@mazemates/model/position'
import { measuresTo } from '@mazemates/model/race/measure'
import type { Room } from '@mazemates/sdk/room'
import type { LineOptions } from './simulation.ts'
import { simulation } from './simulation.ts'

export const KINDS = ['dash', 'lights-out', 'gems', 'minotaur'] as const

/** A round that has just begun, with one person on each of these lines. The first is the host. */
export async function arena(options: object, lines: readonly LineOptions[]) {
  const sim = await simulation()
  const people = [await sim.host(undefined, lines[0])]
  for (const line of lines.slice(1)) people.push(await sim.join('play', line))
  await sim.clock.during(people[0].race.start(options))
  await sim.clock.advance(1000)
  return { sim, people, host: people[0] }
}

/** The directions of a shortest walk from where this racer stands, by way of these cells. */
export function wayBy({ puzzle, explorer }: Room, stops: readonly Position[], from = explorer.position): Direction[] {
  const { maze } = puzzle
  const way = []
  let at = maze.indexOf(from)
  for (const stop of stops) {
    const { toGoal } = measuresTo(puzzle, stop).steps
    while (toGoal[at] > 0) {
      const next = maze.exitsOf(at).find((exit) => toGoal[exit] < toGoal[at])
      way.push(Direction.between(maze.positionOf(at), maze.positionOf(next)))
      at = next
    }
  }
  return way
}

export const progressOf = (room: Room, seat = room.me.id) => room.race.round.progress[seat]
