import { GENERATORS } from '@mazemates/model/generators/generators'
import { type CheaperWay, listCheaperWays } from '@mazemates/model/playback/cheaper-ways'
import { Playback } from '@mazemates/model/playback/playback'
import type { Recording } from '@mazemates/model/playback/recording'
import type { Puzzle } from '@mazemates/model/puzzle'
import { SEARCHES } from '@mazemates/model/search/searches'
import type { Answer } from '@mazemates/protocol/answer'
import { planStroke } from '@mazemates/protocol/building/stroke'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'
import { followRecipe } from '@mazemates/protocol/watch/follow-recipe'
import type { Recipe } from '@mazemates/protocol/watch/recipe'
import { afterEdit, redrawable } from '@mazemates/protocol/watch/redraw'
import { whyTooBigToRedraw } from '@mazemates/protocol/watch/size-limits'
import type { SharedPlayback } from '@mazemates/protocol/watch/state'
import { writeRecipe } from '@mazemates/protocol/watch/write-recipe'
import type { Room } from '@mazemates/sdk/room'
import { batch, computed, type Signal, signal } from '@preact/signals'
import { createNanoEvents } from 'nanoevents'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { useSession } from '../room/session.ts'
import { stopAll } from '../ui/listen.ts'
import { inWatchWorker } from '../workers.ts'
import { Sketcher } from './redraw/sketcher.ts'

/** A seek over millions of steps gets this much of each frame, so that the page still answers input. */
const SEEK_BUDGET_MS = 10
const STRIDE = 50_000
/** While playing, the board moves every frame, but text and figures change no faster than this. */
const READABLE_MS = 60
export const MOST_ENTRIES = 64

const NO_WORKER = 'This screen could not work out the steps. Check your connection.'

interface AnimationEvents {
  /** Cells of this playback changed. `changed` is null when repainting every cell is less work. */
  cells(playback: Playback, changed: number[] | null): void
  /** This playback moved. It comes at most once a frame, after `cells`. */
  moved(playback: Playback): void
}

/** A recipe and the maze that it runs on. While the leader drags, they are a sketch of what the room will have. */
interface Subject {
  readonly recipe: Recipe
  readonly puzzle: Puzzle
  readonly isSketch: boolean
}

/** Animates the room's playback on this screen: records each search or carving, and keeps it at the playhead's step. */
export class PlaybackAnimation {
  /** One for each search or carving. Empty until the worker has recorded them. */
  readonly playbacks = signal<readonly Playback[]>([])
  readonly failure = signal<string | null>(null)
  /** The step on the screen. A `Playback` is not a signal, so a component that shows one reads this to render again. */
  readonly step = signal(0)
  readonly isPlaying = signal(false)
  readonly isOver = computed(() => this.step.value === this.recipe.length && this.playbacks.value.length > 0)
  /** The container entry under the pointer or the focus, counted from the top or front. */
  readonly highlighted = signal<number | null>(null)
  readonly container = computed(() => {
    this.step.value
    const playbacks = this.playbacks.value
    return playbacks.length === 1 ? playbacks[0].container(MOST_ENTRIES) : null
  })
  readonly cheaperWays = computed((): CheaperWay[] => {
    const playbacks = this.playbacks.value
    return playbacks.length === 1 ? listCheaperWays(playbacks[0].recording, this.puzzle.maze) : []
  })
  /** The cheaper way that this step finds. */
  readonly cheaperWay = computed(() => this.cheaperWays.value.find(({ step }) => step === this.step.value))
  readonly sketcher: Sketcher
  readonly emitter = createNanoEvents<AnimationEvents>()

  private readonly aborter = new AbortController()
  private readonly subject: Signal<Subject>
  /** The maze's version and the strokes that the subject shows, as text. */
  private drawn: string
  private reached = 0
  private publishedAt = 0
  private frameIsAsked = false

  constructor(
    private readonly room: Room,
    private readonly id: number,
    recipe: Recipe,
  ) {
    this.subject = signal({ recipe, puzzle: room.state.built.puzzle, isSketch: false })
    this.drawn = JSON.stringify([recipe.kind === 'solve' && recipe.maze, []])
    this.sketcher = new Sketcher(room, this.askForFrame)
  }

  get recipe(): Recipe {
    return this.subject.value.recipe
  }

  get puzzle(): Puzzle {
    return this.subject.value.puzzle
  }

  get isSketch(): boolean {
    return this.subject.value.isSketch
  }

  get isComparison(): boolean {
    return this.recipe.kind === 'solve' && this.recipe.results.length > 1
  }

  get isOneSearch(): boolean {
    return this.recipe.kind === 'solve' && !this.isComparison
  }

  /** Read from the recipe, so that the layout need not shift when the recording arrives. */
  get hasContainer(): boolean {
    const { recipe } = this
    if (recipe.kind === 'carve') return GENERATORS[recipe.generator].usesStack === true
    return this.isOneSearch && SEARCHES[recipe.results[0][0]].containers.length > 0
  }

  /** Starts recording and following the playhead. Returns a function that stops both. */
  open(): () => void {
    void this.record()
    this.askForFrame()
    const { room, askForFrame } = this
    return stopAll(room.on('change', askForFrame), room.on('pointer', askForFrame), () => this.aborter.abort())
  }

  async record(): Promise<void> {
    this.failure.value = null
    const { recipe, puzzle } = this
    const packed = packPuzzle(puzzle)
    try {
      const answer = await inWatchWorker(async (jobs) => jobs.record(recipe, packed), this.aborter.signal)
      if (recipe === this.recipe) this.show(answer)
    } catch {
      this.failure.value = NO_WORKER
    }
    this.askForFrame()
  }

  private show(answer: Answer<{ recordings: Recording[] }>): void {
    this.playbacks.value = answer.ok ? answer.recordings.map((recording) => new Playback(recording)) : []
    this.failure.value = answer.ok ? null : answer.message
    this.reached = 0
  }

  /** Runs the searches again if the maze was redrawn, or is being. Returns whether it did. */
  private followRedrawing(): boolean {
    const { watch, state } = this.room
    const { recipe } = watch.playback as SharedPlayback
    if (recipe.kind !== 'solve' || whyTooBigToRedraw(state.built.puzzle.maze)) return false
    const strokes = watch.step === recipe.length ? this.sketcher.strokes : []
    const drawn = JSON.stringify([recipe.maze, strokes])
    if (drawn === this.drawn) return false
    this.drawn = drawn
    const { puzzle, request } = strokes.reduce(
      (before, stroke) => afterEdit(before, planStroke(before.puzzle, stroke).edit),
      redrawable(state.built.puzzle, recipe),
    )
    const isSketch = strokes.length > 0
    this.subject.value = { recipe: isSketch ? writeRecipe(request, puzzle.maze) : recipe, puzzle, isSketch }
    this.show(followRecipe(this.recipe, puzzle.maze))
    return true
  }

  private readonly askForFrame = (): void => {
    if (this.frameIsAsked) return
    this.frameIsAsked = true
    requestAnimationFrame((now) => {
      this.frameIsAsked = false
      if (!this.aborter.signal.aborted && this.room.watch.playback?.id === this.id) batch(() => this.showFrame(now))
    })
  }

  private showFrame(now: number): void {
    // A redrawn search must reach its end in this frame: one that is not over takes the drag out of the leader's hand.
    const budgetMs = this.followRedrawing() ? Infinity : SEEK_BUDGET_MS
    const { isPlaying } = this.room.watch
    const step = this.isSketch ? this.recipe.length : this.room.watch.step
    const isRecorded = this.playbacks.value.length > 0
    if (isRecorded) this.moveTowards(step, budgetMs)
    if (isRecorded && (isPlaying || this.reached !== step)) this.askForFrame()
    if (isPlaying && this.isPlaying.value && now - this.publishedAt < READABLE_MS) return
    this.publishedAt = now
    this.step.value = this.reached
    this.isPlaying.value = isPlaying
  }

  private moveTowards(target: number, budgetMs: number): void {
    const moved = new Set<Playback>()
    const deadline = performance.now() + budgetMs
    while (this.reached !== target && performance.now() < deadline) {
      this.reached += Math.max(-STRIDE, Math.min(target - this.reached, STRIDE))
      for (const playback of this.playbacks.value) {
        if (playback.step === Math.min(this.reached, playback.length)) continue
        this.emitter.emit('cells', playback, playback.seek(this.reached))
        moved.add(playback)
      }
    }
    for (const playback of moved) this.emitter.emit('moved', playback)
  }
}

/**
 * Null while nothing is playing. The recordings can be large, so they are dropped when the playback leaves the screen.
 */
export function useAnimation(): PlaybackAnimation | null {
  const { room, watch } = useSession()
  const { playback } = watch.value
  const animation = useMemo(
    () => playback && new PlaybackAnimation(room, playback.id, playback.recipe),
    [room, playback?.id],
  )
  useLayoutEffect(() => animation?.open(), [animation])
  return animation
}
