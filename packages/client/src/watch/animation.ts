import { GENERATORS } from '@mazemates/model/generators/generators'
import { type CheaperWay, listCheaperWays } from '@mazemates/model/playback/cheaper-ways'
import { type Difference, firstDifference } from '@mazemates/model/playback/first-difference'
import { Playback } from '@mazemates/model/playback/playback'
import type { Recording } from '@mazemates/model/playback/recording'
import type { Puzzle } from '@mazemates/model/puzzle'
import { SEARCHES, type SearchName } from '@mazemates/model/search/searches'
import type { Answer } from '@mazemates/protocol/answer'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'
import { type Recipe, resultsOf } from '@mazemates/protocol/watch/recipe'
import type { Submission } from '@mazemates/protocol/watch/submissions'
import { batch, computed, type Signal, signal } from '@preact/signals'
import { createNanoEvents } from 'nanoevents'
import { stopAll } from '../ui/listen.ts'
import { inWatchWorker } from '../workers.ts'
import type { Controls, PlaybackSource, Subject } from './playback-source.ts'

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

/** Animates a playback on this screen: records each search or carving, and keeps it at the playhead's step. */
export class PlaybackAnimation {
  /** One for each search or carving. Empty until the worker has recorded them. */
  readonly playbacks = signal<readonly Playback[]>([])
  readonly failure = signal<string | null>(null)
  /** The step on the screen. A `Playback` is not a signal, so a component that shows one reads this to render again. */
  readonly step = signal(0)
  readonly isPlaying = signal(false)
  readonly speed = signal(1)
  readonly isFrozen = signal(false)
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
  /** The search against which programs' visits are checked on this screen. */
  readonly checkedAgainst = signal<SearchName | null>(null)
  /** For each program, where it first differs from that search. Empty without one. */
  readonly differences = computed((): (Difference | null)[] => {
    const { recipe, puzzle } = this
    const search = this.checkedAgainst.value
    if (!search || recipe.kind !== 'programs') return []
    const course = { maze: puzzle.maze, start: recipe.start, goals: [recipe.goal] }
    const submissions = this.source.submissions?.peek() ?? []
    return this.playbacks.value
      .slice(0, submissions.length)
      .map(({ recording }, place) => firstDifference(course, recording, search, submissions[place].isCut))
  })
  readonly emitter = createNanoEvents<AnimationEvents>()

  private readonly aborter = new AbortController()
  private readonly subject: Signal<Subject>
  private reached = 0
  private publishedAt = 0
  private frameIsAsked = false

  constructor(readonly source: PlaybackSource) {
    this.subject = signal(source.subject)
    this.showSettings()
    const claimed = this.submissions.find(({ claim }) => claim)?.claim
    if (this.submissions.length > 0)
      this.checkedAgainst.value = (resultsOf(this.recipe).at(0) ?? claimed)?.search ?? null
  }

  get controls(): Controls {
    return this.source.controls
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

  /** The runs of people's own programs that it shows. Their playbacks come before those of any searches. */
  get submissions(): readonly Submission[] {
    return this.source.submissions?.value ?? []
  }

  get isComparison(): boolean {
    const { recipe } = this
    return resultsOf(recipe).length + (recipe.kind === 'programs' ? recipe.submissions.length : 0) > 1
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
    return stopAll(this.source.onChange(this.askForFrame), () => this.aborter.abort())
  }

  async record(): Promise<void> {
    this.failure.value = null
    const loaded = this.source.load && (await this.source.load())
    if (this.aborter.signal.aborted) return
    if (loaded && !loaded.ok) return this.show(loaded)
    if (loaded) this.subject.value = loaded.subject
    const { recipe, puzzle, runs } = this.subject.value
    const packed = packPuzzle(puzzle)
    try {
      const answer = await inWatchWorker(async (jobs) => jobs.record(recipe, packed, runs), this.aborter.signal)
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
    const redrawn = this.source.takeRedrawn?.()
    if (!redrawn) return false
    this.subject.value = redrawn.subject
    this.show(redrawn.answer)
    return true
  }

  private readonly askForFrame = (): void => {
    if (this.frameIsAsked) return
    this.frameIsAsked = true
    requestAnimationFrame((now) => {
      this.frameIsAsked = false
      if (!this.aborter.signal.aborted && !this.source.hasEnded) batch(() => this.showFrame(now))
    })
  }

  private showFrame(now: number): void {
    // A redrawn search must reach its end in this frame: one that is not over takes the drag out of the leader's hand.
    const budgetMs = this.followRedrawing() ? Infinity : SEEK_BUDGET_MS
    this.showSettings()
    const { isPlaying } = this.controls
    const step = this.isSketch ? this.recipe.length : this.controls.step
    const isRecorded = this.playbacks.value.length > 0
    if (isRecorded) this.moveTowards(step, budgetMs)
    if (isRecorded && (isPlaying || this.reached !== step)) this.askForFrame()
    if (isPlaying && this.isPlaying.value && now - this.publishedAt < READABLE_MS) return
    this.publishedAt = now
    this.step.value = this.reached
    this.isPlaying.value = isPlaying
  }

  private showSettings(): void {
    this.speed.value = this.controls.playhead?.speed ?? 1
    this.isFrozen.value = this.source.isFrozen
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
