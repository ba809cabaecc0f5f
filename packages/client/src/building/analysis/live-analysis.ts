import { CLOSED } from '@mazemates/model/maze'
import type { Puzzle } from '@mazemates/model/puzzle'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { Round } from '@mazemates/protocol/race/state'
import type { RoomState } from '@mazemates/protocol/state'
import type { Room } from '@mazemates/sdk/room'
import { effect, type ReadonlySignal, signal } from '@preact/signals'
import { type Remote, wrap } from 'comlink'
import { partIsMissing } from '../../ui/lazy.tsx'
import type { Analyst, Findings, OverlayName, Solve } from './analyst.ts'

/** In a larger maze a new overlay takes frames to paint, so it waits until my stroke is over. */
const MOST_CELLS_WHILE_DRAWING = 512 * 512
/** No event marks the end of a playback. */
const LOOK_EVERY_MS = 500

export const chosenOverlay = signal<OverlayName>('none')

/** The round whose results are showing, if it was run on the built maze. */
export function roundOnThisMaze({ race: { round }, built }: RoomState): Round | null {
  return round?.results && round.builtId === built.id ? round : null
}

/** The room's search, once it has played to its end. Any sooner, its marks would spoil the teacher's questions. */
function finishedSolve({ watch }: Room): Solve | null {
  const recipe = watch.playback?.recipe
  if (recipe?.kind !== 'solve' || watch.results.length > 1 || watch.step < watch.length) return null
  return { search: watch.results[0].search, start: recipe.start, goal: recipe.goal }
}

/** Keeps a worker's findings in step with the built maze. Changes that come while it works are asked about as one. */
export class LiveAnalysis {
  /** Null until the worker's first answer. */
  readonly findings = signal<Findings | null>(null)
  /** True while the findings are about an earlier state of the maze. */
  readonly behind = signal(false)

  private analyst: Remote<Analyst> | null = null
  private loaded: Puzzle | null = null
  private runsOf: number | null = null
  private readonly changed = new Set<number>()
  private asked = ''

  constructor(
    private readonly room: Room,
    private readonly sketch: ReadonlySignal<unknown>,
  ) {}

  /** Returns a function that stops it for good. */
  start(): () => void {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    worker.addEventListener('error', () => {
      partIsMissing.value = true
    })
    this.analyst = wrap<Analyst>(worker)
    // After the present task, in which a stroke is lifted off the maze and laid again.
    const updateSoon = (): void => queueMicrotask(() => this.update())
    const timer = setInterval(updateSoon, LOOK_EVERY_MS)
    const stops = [
      this.room.on('change', updateSoon),
      this.room.on('cells', (cells) => {
        if (this.room.puzzle !== this.loaded) return
        for (const cell of cells) this.changed.add(cell)
        queueMicrotask(() => this.bareClosedCells(cells))
        updateSoon()
      }),
      effect(() => {
        chosenOverlay.value
        this.sketch.value
        updateSoon()
      }),
    ]
    return (): void => {
      for (const stop of stops) stop()
      clearInterval(timer)
      this.analyst = null
      worker.terminate()
    }
  }

  private async update(): Promise<void> {
    const findings = this.findings.peek()
    // The old figures may stay for the moment that it takes, but not the old maze's colours.
    if ((findings?.shading || findings?.marks) && this.room.state.built.puzzle !== this.loaded) {
      this.findings.value = { ...findings, overlay: 'none', shading: null, marks: null }
    }
    if (this.behind.peek() || !this.analyst || !this.isDue()) return
    this.behind.value = true
    while (this.analyst && this.isDue()) await this.inspect(this.analyst)
    this.behind.value = false
  }

  /** All that findings depend on, but for the cells. */
  private question(): string {
    const { state } = this.room
    const { puzzle } = state.built
    const round = roundOnThisMaze(state)?.number
    const ends = [puzzle.getExplorerPosition(), puzzle.getGoal()]
    return JSON.stringify([ends, chosenOverlay.peek(), round, finishedSolve(this.room)])
  }

  private mustWait(): boolean {
    return this.sketch.peek() !== null && this.room.state.built.puzzle.maze.cells.length > MOST_CELLS_WHILE_DRAWING
  }

  private isDue(): boolean {
    const { puzzle } = this.room.state.built
    if (this.mustWait()) return false
    return puzzle !== this.loaded || this.changed.size > 0 || this.question() !== this.asked
  }

  private async inspect(analyst: Remote<Analyst>): Promise<void> {
    if (chosenOverlay.peek() === 'heat') await this.sendRuns(analyst)
    const { puzzle } = this.room.state.built
    if (puzzle !== this.loaded) {
      analyst.load(packPuzzle(puzzle))
      this.loaded = puzzle
      this.changed.clear()
    }
    const cells = [...this.changed]
    const edit = {
      opened: cells.filter((cell) => puzzle.maze.cells[cell] !== CLOSED),
      closed: cells.filter((cell) => puzzle.maze.cells[cell] === CLOSED),
      start: puzzle.getExplorerPosition(),
      goal: puzzle.getGoal(),
    }
    this.changed.clear()
    this.asked = this.question()
    const findings = await analyst.inspect(edit, chosenOverlay.peek(), finishedSolve(this.room))
    if (puzzle !== this.room.state.built.puzzle) return
    if (this.mustWait() && (findings.shading || findings.marks)) {
      this.asked = ''
      return
    }
    this.findings.value = findings
    this.bareClosedCells(this.changed)
  }

  private async sendRuns(analyst: Remote<Analyst>): Promise<void> {
    const round = roundOnThisMaze(this.room.state)
    if (!round || round.maze.id === this.runsOf) return
    const answer = await this.room.send('get-runs', {})
    const runs = answer.ok && answer.mazeId === round.maze.id ? answer.runs : []
    await analyst.loadRuns(packPuzzle(round.maze.puzzle), runs)
    this.runsOf = answer.ok ? round.maze.id : null
  }

  /** An overlay covers hedges too, and would hide a new one until the worker has caught up. */
  private bareClosedCells(cells: Iterable<number>): void {
    const findings = this.findings.peek()
    const values = (findings?.shading ?? findings?.marks)?.values
    if (!values) return
    for (const cell of cells) if (this.loaded?.maze.cells[cell] === CLOSED) values[cell] = 0
  }
}
