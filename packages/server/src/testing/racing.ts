import { Direction } from '@mazemates/model/direction'
import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import { runSearch } from '@mazemates/model/search/searches'
import type { Room } from '@mazemates/sdk/room'

/** The directions of a shortest trail from the start to the goal. */
export function shortestWay(puzzle: Puzzle): Direction[] {
  const ends = [puzzle.getExplorerPosition(), puzzle.getGoal()] as [Position, Position]
  const cells = runSearch(puzzle.maze, ...ends, { search: 'bfs' }).trail?.positions() ?? []
  return cells.slice(1).map((cell, from) => Direction.between(cells[from], cell))
}

/** Waits for the start, and then makes these moves at top speed. */
export async function run(room: Room, moves: readonly Parameters<Room['move']>[0][]) {
  await room.until(() => room.phase === 'racing')
  for (const move of moves) await room.move(move)
}

export const whenResults = (...rooms: Room[]) =>
  Promise.all(rooms.map((room) => room.until(() => room.phase === 'results')))

export const east = (steps: number) => Array.from({ length: steps }, () => 'EAST' as const)

export function placingOf(room: Room) {
  return room.race.round?.results?.placings.find(({ seat }) => seat === room.me.id)
}
