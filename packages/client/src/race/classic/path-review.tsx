import type { Maze } from '@mazemates/model/maze'
import { type Run, reviewRuns } from '@mazemates/model/race/review'
import { counted } from '@mazemates/model/words'
import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import { X } from 'lucide-preact'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { Select } from '../../ui/choices.tsx'
import { isolate } from '../../ui/words.ts'
import { type PastRace, runAt } from '../results/runs.ts'
import { describeStyle } from './wording.ts'

/** One racer's path, with its wrong turns marked, over the shortest trail or, on terrain, the cheapest. */
export function PathReview({ board, puzzle, runs, placings }: PastRace): JSX.Element {
  const { room } = useSession()
  const myPlace = placings.findIndex(({ seat }) => seat === room.me.id)
  const [place, setPlace] = useState(Math.max(0, myPlace))
  const run = runs[place]
  const { wasted, cost, costWasted } = placings[place]
  const color = SEAT_COLORS[placings[place].color]
  const { wrongTurns, style } = useMemo(() => reviewRuns(puzzle, [run])[0], [puzzle, run])

  useLayoutEffect(() => {
    const { maze } = puzzle
    const best = cheapestBeside(maze, run, (cell) => room.race.costToGoal(maze.positionOf(cell)) ?? 0)
    const { position, heading } = runAt(maze, run, Number.POSITIVE_INFINITY)
    board.update({
      trails: [
        { cells: best, color: 'waiting', width: 0.62 },
        { cells: run.cells, color: 'trail', width: 0.22 },
        { cells: wrongTurns.flatMap(({ from, to }) => run.cells.slice(from, to + 1)), color: 'danger', width: 0.22 },
      ],
      marks: wrongTurns.map(({ from }) => ({
        ...maze.positionOf(run.cells[from + 1]),
        shape: 'cross',
        color: 'danger',
      })),
      explorers: puzzle.isGoalAt(position) ? [] : [{ id: 'reviewed', position, heading, color }],
    })
    return (): void => board.update({ trails: [], marks: [], explorers: [] })
  }, [board, puzzle, run])

  return (
    <div class="race-review">
      <ul class="race-legend" aria-label="Key">
        <li>
          <i />
          <Select
            label="Whose path"
            hideLabel
            options={placings.map(({ name }, value) => ({ value, label: value === myPlace ? 'You' : name }))}
            value={place}
            onChange={setPlace}
          />
        </li>
        <li>
          <i class="shortest" /> {cost === undefined ? 'Shortest' : 'Cheapest'}
        </li>
        <li title={cost === undefined ? `${counted(wasted, 'step')} wasted` : undefined}>
          <X aria-hidden /> {counted(wrongTurns.length, 'wrong turn')}
        </li>
      </ul>
      <p>
        {cost !== undefined && `Cost ${cost}, with ${costWasted} wasted. `}
        {describeStyle(place === myPlace ? 'You' : isolate(placings[place].name), style)}
      </p>
    </div>
  )
}

/**
 * A cheapest trail from the run's start. Of several, it picks the one nearest the run, so the run looks no worse than
 * it was.
 */
export function cheapestBeside(maze: Maze, { cells }: Run, costToGoal: (cell: number) => number): number[] {
  const walked = new Set(cells)
  const trail = [cells[0]]
  for (let end = cells[0]; costToGoal(end) > 0; end = trail[trail.length - 1]) {
    const nearer = maze.exitsOf(end).filter((exit) => maze.costOf(exit) + costToGoal(exit) === costToGoal(end))
    trail.push(nearer.find((exit) => walked.has(exit)) ?? nearer[0])
  }
  return trail
}
