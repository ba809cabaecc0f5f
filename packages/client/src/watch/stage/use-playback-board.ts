import type { Difference } from '@mazemates/model/playback/first-difference'
import type { Playback } from '@mazemates/model/playback/playback'
import type { Position } from '@mazemates/model/position'
import { effect } from '@preact/signals'
import { useLayoutEffect } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import type { BoardTrail, Mark, Overlay, Scene } from '../../board/scene.ts'
import { mazeIsShown } from '../../room/use-room-board.ts'
import { stopAll } from '../../ui/listen.ts'
import type { PlaybackAnimation } from '../animation.ts'
import {
  faultyTrails,
  MOUSE,
  mouseCellOf,
  programExplorers,
  programLabel,
  programMarks,
  programOverlays,
} from '../programs/scene.ts'
import { formatScore } from '../wording.ts'
import { CARVING_PALETTE, HIGHLIGHT_COLOR, SEARCH_PALETTE } from './colors.ts'

/** What a question or an exercise lays over a playback. */
interface Extras {
  readonly overlays: readonly Overlay[]
  readonly marks: readonly Mark[]
  /** Hides the current cell's ring. That cell is often the one just pushed, so the ring would point at the answer. */
  readonly hidesHead: boolean
  /** These take the place of the playback's own trail. */
  readonly trails?: readonly BoardTrail[]
}

const LONG_TRAIL = 20_000
const LONG_TRAIL_COOLDOWN_MS = 120
const NO_EXTRAS: Extras = { overlays: [], marks: [], hidesHead: false }

/** Keeps a board showing one of the animation's playbacks, without rendering any component. */
export function usePlaybackBoard(
  board: Board | null,
  animation: PlaybackAnimation,
  place: number,
  extras = NO_EXTRAS,
): void {
  const { recipe, puzzle } = animation
  const { maze } = puzzle
  const playback = animation.playbacks.value.at(place)
  const isCarved = recipe.kind === 'carve' && animation.isOver.value
  const hasEnds = recipe.kind !== 'carve' || isCarved

  useLayoutEffect(() => {
    const ends = recipe.kind !== 'carve' ? recipe : { start: puzzle.getExplorerPosition(), goal: puzzle.getGoal() }
    board?.update({
      start: hasEnds ? ends.start : null,
      goal: hasEnds ? ends.goal : null,
      terrain: hasEnds,
      explorers: [],
    })
  }, [board, recipe, hasEnds])

  useLayoutEffect(() => {
    // A carving keeps its result hidden while it is being recorded.
    const values = playback?.states ?? (recipe.kind === 'carve' ? new Uint8Array(maze.cells.length) : null)
    const palette = recipe.kind === 'carve' ? CARVING_PALETTE : SEARCH_PALETTE
    // Left on at the end, its paint would wash out the terrain.
    const overlays =
      values && !isCarved
        ? [{ values, palette }, ...(playback ? programOverlays(playback) : []), ...extras.overlays]
        : []
    const labelSpan = playback?.recording.program?.isThinWalled ? 2 : 1
    board?.update({ maze, overlays, labelOf: playback ? labelsOf(playback) : null, labelSpan })
    if (board) mazeIsShown.value = true
  }, [board, maze, recipe, playback, isCarved, extras.overlays])

  useLayoutEffect(() => {
    if (!board || !playback) return board?.update({ trails: [], marks: [], explorers: [] })
    let lit: Position | null = null
    let cheaper: Position | null = null
    let difference: Difference | null = null
    const showMarks = (): void => {
      const marks = programMarks(playback, difference)
      const explorers = programExplorers(playback, maze)
      const { cell, step, length } = playback
      const hasHead = step < length && !extras.hidesHead && cell !== mouseCellOf(playback)
      if (cell !== null && hasHead) marks.push({ ...maze.positionOf(cell), shape: 'head' })
      if (cheaper) marks.push({ ...cheaper, shape: 'box', color: HIGHLIGHT_COLOR })
      if (lit) marks.push({ ...lit, shape: 'box', color: HIGHLIGHT_COLOR })
      board.update({ marks: [...marks, ...extras.marks], explorers })
    }
    const trail = traceTrail(board, playback, extras.trails)
    trail.show()
    return stopAll(
      trail.stop,
      animation.emitter.on('cells', (moved, changed) => moved === playback && board.repaint(changed ?? undefined)),
      animation.emitter.on('moved', (moved) => {
        if (moved !== playback) return
        trail.show()
        showMarks()
        if (playback.recording.program?.mouse?.bumps.includes(playback.step)) board.bump(MOUSE)
      }),
      effect(() => {
        const entry = animation.highlighted.value
        const cell = entry === null ? -1 : (animation.container.value?.entries[entry]?.cell ?? -1)
        lit = cell < 0 ? null : maze.positionOf(cell)
        const way = extras.hidesHead ? undefined : animation.cheaperWay.value
        cheaper = way ? maze.positionOf(way.cell) : null
        difference = animation.differences.value.at(place) ?? null
        const differing = difference?.step === animation.step.value && (difference.theirs ?? difference.ours)
        if (differing && !animation.isPlaying.value && maze.inMaze(differing)) board.reveal(differing)
        if (lit) board.reveal(lit)
        showMarks()
      }),
    )
  }, [board, maze, animation, playback, extras.marks, extras.hidesHead, extras.trails])
}

/** The score that orders the heap goes in the middle of a cell. A* has its g and h above that. */
function labelsOf(playback: Playback): Scene['labelOf'] {
  const { drawing } = playback
  if (drawing) return (cell) => programLabel(drawing, cell)
  if (!playback.recording.orderedBy) return null
  const [start] = playback.recording.steps.cells
  return (cell) => {
    // The flag would cover most of the start's numbers.
    if (cell === start) return null
    const { g, h, f } = playback.scores?.ofCell(cell, playback.step) ?? {}
    if (f !== undefined) return { middle: formatScore(f), topLeft: `${g}`, topRight: formatScore(h ?? 0) }
    const score = g ?? h
    return score === undefined ? null : { middle: formatScore(score) }
  }
}

/** Draws the playback's trail. A long trail takes most of a frame to trace, so the next redraw waits after one. */
function traceTrail(board: Board, playback: Playback, fixed?: readonly BoardTrail[]): { show(): void; stop(): void } {
  let cooldown: ReturnType<typeof setTimeout> | undefined
  let shownStep = -1
  function show(): void {
    if (cooldown !== undefined || shownStep === playback.step) return
    const trails = fixed ?? trailsOf(playback)
    board.update({ trails })
    shownStep = playback.step
    if (!trails.some(({ cells }) => cells.length > LONG_TRAIL)) return
    cooldown = setTimeout(() => {
      cooldown = undefined
      show()
    }, LONG_TRAIL_COOLDOWN_MS)
  }
  return { show, stop: () => clearTimeout(cooldown) }
}

function trailsOf(playback: Playback): BoardTrail[] {
  const found = playback.finalTrail()
  if (found) return [{ cells: found, color: 'accent', width: 0.38 }]
  const current = playback.currentTrail()
  // A thin line leaves a program's colours in view.
  const width = playback.drawing ? 0.16 : undefined
  return current ? [{ cells: current, color: 'trail', width }] : faultyTrails(playback)
}
