import { isTurn } from '@mazemates/model/move'
import type { Position } from '@mazemates/model/position'
import { reviewRuns } from '@mazemates/model/race/review'
import { FLOOR_MS } from '@mazemates/model/step'
import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import type { Board } from '../board/board.ts'
import { FogCover } from '../board/fog-cover.ts'
import type { BoardExplorer, BoardTrail } from '../board/scene.ts'
import { runAt } from '../race/results/runs.ts'
import { stopAll } from '../ui/listen.ts'
import { play } from '../ui/sounds.ts'
import { soundStep } from '../walk/walker.ts'
import type { Attempt } from './attempt.ts'
import { me, type Racer } from './racers.ts'

/** Keeps a board in step with an attempt and its ghosts, and plays what happens. Returns a function that stops it. */
export function showAttempt(board: Board, attempt: Attempt, ghosts: readonly Racer[]): () => void {
  const { runner, fog, phase, clock, events } = attempt
  const { puzzle } = attempt.course
  const { maze } = puzzle
  const goal = puzzle.getGoal() as Position
  const cover = new FogCover(board)
  const player = me(runner)
  let cancelDraw = (): void => {}

  function draw(): void {
    cancelDraw()
    if (phase.peek() === 'hidden') return
    const time = attempt.elapsed
    const isFinished = phase.peek() === 'finished'
    // In fog a ghost shows only while it is in sight, as a rival does.
    const shown = ghosts
      .map((ghost) => ghostAt(ghost, time))
      .filter(({ position }) => !fog || fog.inSight.includes(maze.indexOf(position)))
    board.update({
      maze,
      goal: !fog || fog.seen.has(maze.indexOf(goal)) ? goal : null,
      explorers: [...shown, { ...figureOf(player), ...runner.pose, mine: true, tail: true }],
      trails: isFinished ? trailsOf(attempt) : [],
    })
    cover.draw(maze, fog)
    const nextAt = Math.min(...ghosts.map((ghost) => nextChangeOf(ghost, time)))
    if (Number.isFinite(nextAt - time)) cancelDraw = clock.after(nextAt - time, draw)
  }

  return stopAll(
    phase.subscribe(draw),
    events.on('move', (move, stepped) => {
      draw()
      if (isTurn(move)) return
      if (!stepped) board.bump(player.id)
      soundStep(attempt.surroundings(), stepped)
    }),
    events.on('finish', () => {
      board.burst(goal, 'finish')
      play('finish')
    }),
    () => cancelDraw(),
  )
}

function figureOf({ id, animal, color }: Racer): Pick<BoardExplorer, 'id' | 'animal' | 'color'> {
  return { id, animal, color: SEAT_COLORS[color] }
}

function ghostAt(ghost: Racer, time: number): BoardExplorer {
  const { run } = ghost
  // A replay shows each step late. A ghost keeps time with the player, whose steps show as they begin.
  const { position, heading } = runAt(run.puzzle.maze, run, time + FLOOR_MS)
  return { ...figureOf(ghost), position, heading, faded: true, finished: time >= run.time }
}

/** When a ghost next steps or finishes. */
function nextChangeOf({ run }: Racer, time: number): number {
  return run.moves.find(({ at }) => at > time)?.at ?? (run.time > time ? run.time : Number.POSITIVE_INFINITY)
}

/** The way that a finisher took, with its wrong turns in red. */
function trailsOf({ course, runner }: Attempt): BoardTrail[] {
  const [{ wrongTurns }] = reviewRuns(course.puzzle, [runner])
  const wrong = wrongTurns.flatMap(({ from, to }) => runner.cells.slice(from, to + 1))
  return [
    { cells: runner.cells, color: SEAT_COLORS[0], width: 0.26 },
    { cells: wrong, color: SEAT_COLORS[6], width: 0.26 },
  ]
}
