import { shortestWays } from '../analysis/distances.ts'
import type { Maze } from '../maze.ts'
import type { Recording } from './recording.ts'
import { NO_ENTRY, Scores } from './scores.ts'

interface Way {
  readonly steps: number
  readonly cost: number
}

/** A step at which a search finds a cheaper way to a cell. */
export interface CheaperWay extends Way {
  readonly step: number
  readonly cell: number
  /** The dearer way, and whether that is one in the heap or the one with the fewest steps. */
  readonly beats: Way & { readonly kind: 'waiting' | 'shortest' }
}

/**
 * In order. A* finds cheaper ways to cells that are waiting in its heap. Dijkstra never does, since a cell costs the
 * same from every side and its cheapest neighbour is visited first. Its cheaper ways are where going round first pays.
 */
export function listCheaperWays(recording: Recording, maze: Maze): CheaperWay[] {
  if (recording.orderedBy === 'f') return listReplacements(recording)
  return recording.orderedBy === 'g' && maze.hasTerrain() ? listDetours(recording, maze) : []
}

function wayOf({ history, steps }: Recording, entry: number): Omit<CheaperWay, 'beats'> {
  const step = history.addedAt[entry]
  return { step, cell: steps.cells[step - 1], steps: history.trailSteps[entry], cost: history.trailCosts[entry] }
}

function listReplacements(recording: Recording): CheaperWay[] {
  const ways: CheaperWay[] = []
  new Scores(recording).replaced.forEach((former, entry) => {
    if (former === NO_ENTRY) return
    const { steps, cost } = wayOf(recording, former)
    ways.push({ ...wayOf(recording, entry), beats: { kind: 'waiting', steps, cost } })
  })
  return ways
}

function listDetours(recording: Recording, maze: Maze): CheaperWay[] {
  const shortest = shortestWays(maze, recording.steps.cells[0])
  const isDetour = new Uint8Array(maze.cells.length)
  const ways: CheaperWay[] = []
  for (let entry = 0; entry < recording.history.addedAt.length; entry++) {
    const way = wayOf(recording, entry)
    const { cell } = way
    if (way.cost >= shortest.costs[cell]) continue
    isDetour[cell] = 1
    if (isDetour[(recording.cameFrom as Int32Array)[cell]]) continue
    ways.push({ ...way, beats: { kind: 'shortest', steps: shortest.steps[cell], cost: shortest.costs[cell] } })
  }
  return ways
}
