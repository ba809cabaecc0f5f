import type { Playback } from '@mazemates/model/playback/playback'
import type { Position } from '@mazemates/model/position'
import { effect } from '@preact/signals'
import { useLayoutEffect } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import type { BoardTrail, Mark, Overlay } from '../../board/scene.ts'
import { useSession } from '../../room/session.ts'
import { mazeIsShown } from '../../room/use-room-board.ts'
import type { Screening } from '../screening.ts'
import { CARVING_PALETTE, LIT_COLOR, SEARCH_PALETTE } from './paints.ts'

/** What a question lays over a playback. */
interface Extras {
  readonly overlays: readonly Overlay[]
  readonly marks: readonly Mark[]
  /** The current cell is often the one just pushed, so its ring would point at the answer. */
  readonly hidesHead: boolean
}

const LONG_TRAIL = 20_000
const LONG_TRAIL_REST_MS = 120
const NO_EXTRAS: Extras = { overlays: [], marks: [], hidesHead: false }

/** Keeps a board at the step of one of a screening's runs, without rendering any component. */
export function usePlaybackBoard(board: Board | null, screening: Screening, place: number, extras = NO_EXTRAS): void {
  const { puzzle } = useSession().built.value
  const { maze } = puzzle
  const playback = screening.playbacks.value.at(place)
  const { recipe } = screening
  const hasEnds = recipe.kind === 'solve' || screening.isOver.value

  useLayoutEffect(() => {
    const ends = recipe.kind === 'solve' ? recipe : { start: puzzle.getExplorerPosition(), goal: puzzle.getGoal() }
    board?.update({ start: hasEnds ? ends.start : null, goal: hasEnds ? ends.goal : null, explorers: [] })
  }, [board, recipe, hasEnds])

  useLayoutEffect(() => {
    // A carving keeps its result hidden while it is being recorded.
    const values = playback?.states ?? (recipe.kind === 'carve' ? new Uint8Array(maze.cells.length) : null)
    const palette = recipe.kind === 'carve' ? CARVING_PALETTE : SEARCH_PALETTE
    board?.update({ maze, overlays: values ? [{ values, palette }, ...extras.overlays] : [] })
    if (board) mazeIsShown.value = true
  }, [board, maze, recipe, playback, extras.overlays])

  useLayoutEffect(() => {
    if (!board || !playback) return board?.update({ trails: [], marks: [] })
    let lit: Position | null = null
    const showMarks = (): void => {
      const marks: Mark[] = []
      const { cell, step, length } = playback
      if (cell !== null && step < length && !extras.hidesHead) marks.push({ ...maze.positionOf(cell), shape: 'head' })
      if (lit) marks.push({ ...lit, shape: 'box', color: LIT_COLOR })
      board.update({ marks: [...marks, ...extras.marks] })
    }
    const trail = traceTrail(board, playback)
    trail.show()
    const stops = [
      trail.stop,
      screening.emitter.on('cells', (moved, changed) => moved === playback && board.repaint(changed ?? undefined)),
      screening.emitter.on('moved', (moved) => {
        if (moved !== playback) return
        trail.show()
        showMarks()
      }),
      effect(() => {
        const litPlace = screening.litPlace.value
        const cell = litPlace === null ? -1 : (screening.container.value?.entries[litPlace]?.cell ?? -1)
        lit = cell < 0 ? null : maze.positionOf(cell)
        if (lit) board.reveal(lit)
        showMarks()
      }),
    ]
    return (): void => {
      for (const stop of stops) stop()
    }
  }, [board, maze, screening, playback, extras.marks, extras.hidesHead])
}

/** A long trail takes most of a frame to trace, so after one the next has to wait. */
function traceTrail(board: Board, playback: Playback): { show(): void; stop(): void } {
  let rest: ReturnType<typeof setTimeout> | undefined
  let shownStep = -1
  function show(): void {
    if (rest !== undefined || shownStep === playback.step) return
    const trails = trailsOf(playback)
    board.update({ trails })
    shownStep = playback.step
    if (!trails.some(({ cells }) => cells.length > LONG_TRAIL)) return
    rest = setTimeout(() => {
      rest = undefined
      show()
    }, LONG_TRAIL_REST_MS)
  }
  return { show, stop: () => clearTimeout(rest) }
}

function trailsOf(playback: Playback): BoardTrail[] {
  const found = playback.finalTrail()
  if (found) return [{ cells: found, color: 'accent', width: 0.38 }]
  const inHand = playback.currentTrail()
  return inHand ? [{ cells: inHand, color: 'trail' }] : []
}
