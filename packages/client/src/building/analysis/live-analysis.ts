import { CLOSED } from '@mazemates/model/maze'
import type { Puzzle } from '@mazemates/model/puzzle'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { Round } from '@mazemates/protocol/race/state'
import type { RoomState } from '@mazemates/protocol/state'
import type { Room } from '@mazemates/sdk/room'
import { effect, type ReadonlySignal, signal } from '@preact/signals'
import { type Remote, wrap } from 'comlink'
import { LatePart } from '../../ui/lazy.tsx'
import { stopAll } from '../../ui/listen.ts'
import type { Analyzer, Findings, OverlayName, Solve } from './analyzer.ts'

/** Above this size a new overlay takes several frames to paint, so the analysis waits for the stroke to end. */
const MOST_CELLS_WHILE_DRAWING = 512 * 512
/** No event marks the end of a playback, so the analysis polls for it. */
const POLL_MS = 500

export const chosenOverlay = signal<OverlayName>('none')

/** The round whose results are showing, if it was run on the built maze. */
export function roundOnThisMaze({ race: { round }, built }: RoomState): Round | null {
  return round?.results && round.builtId === built.id ? round : null
}

/** The room's search, once its playback has ended. Showing it sooner would give away the answers to questions. */
function finishedSolve({ watch }: Room): Solve | null {
  const recipe = watch.playback?.recipe
  if (recipe?.kind !== 'solve' || watch.results.length > 1 || watch.step < watch.length) return null
  return { search: watch.results[0].search, start: recipe.start, goal: recipe.goal }
}

/** Resolves once the worker's code has arrived and runs, or once it is no longer wanted. */
function startWorker(stop: AbortSignal): Promise<Worker | null> {
  return new Promise((resolve, reject) => {
    if (stop.aborted) return resolve(null)
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    worker.addEventListener('message', () => resolve(worker), { once: true })
    worker.addEventListener('error', () => reject(new Error('The worker did not start.')))
    stop.addEventListener('abort', () => {
      worker.terminate()
      resolve(null)
    })
  })
}

/** Keeps `findings` up to date with the built maze. Changes made while the worker is busy go to it in one batch. */
export class LiveAnalysis {
  /** Null until the worker's first answer. */
  readonly findings = signal<Findings | null>(null)
  /** True while the findings are about an earlier state of the maze. */
  readonly isStale = signal(false)

  private analyzer: Remote<Analyzer> | null = null
  private loaded: Puzzle | null = null
  private runsMazeId: number | null = null
  private readonly changed = new Set<number>()
  private analyzedKey = ''

  constructor(
    private readonly room: Room,
    private readonly unsent: ReadonlySignal<unknown>,
  ) {}

  /** Starts the worker. Returns a function that stops it for good. */
  start(): () => void {
    const stopped = new AbortController()
    // Deferred, because the replica removes and reapplies a predicted stroke within one task.
    const updateSoon = (): void => queueMicrotask(() => this.update())
    void new LatePart(() => startWorker(stopped.signal), { isImport: false }).load().then((worker) => {
      if (!worker || stopped.signal.aborted) return
      this.analyzer = wrap<Analyzer>(worker)
      updateSoon()
    })
    const timer = setInterval(updateSoon, POLL_MS)
    return stopAll(
      this.room.on('change', updateSoon),
      this.room.on('cells', (cells) => {
        if (this.room.puzzle !== this.loaded) return
        for (const cell of cells) this.changed.add(cell)
        queueMicrotask(() => this.clearOverlayOnWalls(cells))
        updateSoon()
      }),
      effect(() => {
        chosenOverlay.value
        this.unsent.value
        updateSoon()
      }),
      () => {
        clearInterval(timer)
        this.analyzer = null
        stopped.abort()
      },
    )
  }

  private async update(): Promise<void> {
    const findings = this.findings.peek()
    // When the maze is replaced, the old figures may stay until new ones arrive, but the old overlay must go at once.
    if ((findings?.shading || findings?.marks) && this.room.state.built.puzzle !== this.loaded) {
      this.findings.value = { ...findings, overlay: 'none', shading: null, marks: null }
    }
    if (this.isStale.peek() || !this.analyzer || !this.isDue()) return
    this.isStale.value = true
    while (this.analyzer && this.isDue()) await this.inspect(this.analyzer)
    this.isStale.value = false
  }

  /** Everything that the findings depend on, apart from the cells. */
  private inputsKey(): string {
    const { state } = this.room
    const { puzzle } = state.built
    const round = roundOnThisMaze(state)?.number
    const ends = [puzzle.getExplorerPosition(), puzzle.getGoal()]
    return JSON.stringify([ends, chosenOverlay.peek(), round, finishedSolve(this.room)])
  }

  private mustWait(): boolean {
    return this.unsent.peek() !== null && this.room.state.built.puzzle.maze.cells.length > MOST_CELLS_WHILE_DRAWING
  }

  private isDue(): boolean {
    const { puzzle } = this.room.state.built
    if (this.mustWait()) return false
    return puzzle !== this.loaded || this.changed.size > 0 || this.inputsKey() !== this.analyzedKey
  }

  private async inspect(analyzer: Remote<Analyzer>): Promise<void> {
    if (chosenOverlay.peek() === 'heat') await this.sendRuns(analyzer)
    const { puzzle } = this.room.state.built
    if (puzzle !== this.loaded) {
      analyzer.load(packPuzzle(puzzle))
      this.loaded = puzzle
      this.changed.clear()
    }
    const cells = [...this.changed]
    const edit = {
      // The worker closes every changed cell, which resets it, and then opens those that are open.
      closed: cells,
      opened: cells.filter((cell) => puzzle.maze.cells[cell] !== CLOSED),
      painted: cells.flatMap((cell) => puzzle.maze.layers.valuesAt(cell)),
      start: puzzle.getExplorerPosition(),
      goal: puzzle.getGoal(),
    }
    this.changed.clear()
    this.analyzedKey = this.inputsKey()
    const findings = await analyzer.inspect(edit, chosenOverlay.peek(), finishedSolve(this.room))
    if (puzzle !== this.room.state.built.puzzle) return
    if (this.mustWait() && (findings.shading || findings.marks)) {
      this.analyzedKey = ''
      return
    }
    this.findings.value = findings
    this.clearOverlayOnWalls(this.changed)
  }

  private async sendRuns(analyzer: Remote<Analyzer>): Promise<void> {
    const round = roundOnThisMaze(this.room.state)
    if (!round || round.maze.id === this.runsMazeId) return
    const answer = await this.room.send('get-runs', {})
    const runs = answer.ok && answer.mazeId === round.maze.id ? answer.runs : []
    await analyzer.loadRuns(packPuzzle(round.maze.puzzle), runs)
    this.runsMazeId = answer.ok ? round.maze.id : null
  }

  /** An overlay is drawn over walls too, so it would hide a new wall until the worker has caught up. */
  private clearOverlayOnWalls(cells: Iterable<number>): void {
    const findings = this.findings.peek()
    const values = (findings?.shading ?? findings?.marks)?.values
    if (!values) return
    for (const cell of cells) if (this.loaded?.maze.cells[cell] === CLOSED) values[cell] = 0
  }
}
