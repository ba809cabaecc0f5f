import { GENERATORS } from '@mazemates/model/generators/generators'
import { Playback } from '@mazemates/model/playback/playback'
import { SEARCHES } from '@mazemates/model/search/searches'
import type { Recipe } from '@mazemates/protocol/watch/recipe'
import type { SharedPlayback } from '@mazemates/protocol/watch/state'
import type { Room } from '@mazemates/sdk/room'
import { batch, computed, signal } from '@preact/signals'
import { createNanoEvents } from 'nanoevents'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { useSession } from '../room/session.ts'
import { inWorker } from './in-worker.ts'

/** A leap over millions of steps is spread over frames, so that input stays live. */
const SEEK_BUDGET_MS = 10
const STRIDE = 50_000
/** While it plays, the board follows every frame, but words and figures change no faster than this. */
const READABLE_MS = 60
export const MOST_ENTRIES = 64

const NO_WORKER = 'This screen could not work out the steps. Check your connection.'

interface ScreeningEvents {
  /** `changed` is null where it is less work to look at every cell. */
  cells(playback: Playback, changed: number[] | null): void
  /** Once a frame, after its cells. */
  moved(playback: Playback): void
}

/** The room's playback on this screen: its recordings, kept at the step of the playhead. */
export class Screening {
  readonly recipe: Recipe
  /** One for each run, once the worker has recorded them. */
  readonly playbacks = signal<readonly Playback[]>([])
  readonly failure = signal<string | null>(null)
  /** The step on the screen. A component that reads a playback reads this too, to render again as it moves. */
  readonly step = signal(0)
  readonly isPlaying = signal(false)
  readonly isOver = computed(() => this.step.value === this.recipe.length && this.playbacks.value.length > 0)
  /** The place in the container, from its top or front, that is being pointed at. */
  readonly litPlace = signal<number | null>(null)
  readonly container = computed(() => {
    this.step.value
    const playbacks = this.playbacks.value
    return playbacks.length === 1 ? playbacks[0].container(MOST_ENTRIES) : null
  })
  readonly emitter = createNanoEvents<ScreeningEvents>()

  private readonly id: number
  private readonly room: Room
  private readonly life = new AbortController()
  private reached = 0
  private toldAt = 0
  private frameIsAsked = false

  constructor(room: Room, { id, recipe }: SharedPlayback) {
    this.room = room
    this.id = id
    this.recipe = recipe
  }

  get isComparison(): boolean {
    return this.recipe.kind === 'solve' && this.recipe.results.length > 1
  }

  get isOneSearch(): boolean {
    return this.recipe.kind === 'solve' && !this.isComparison
  }

  /** Known before the recording is, so that the page need not shift when that arrives. */
  get hasContainer(): boolean {
    const { recipe } = this
    if (recipe.kind === 'carve') return GENERATORS[recipe.generator].usesStack === true
    return this.isOneSearch && SEARCHES[recipe.results[0][0]].containers.length > 0
  }

  /** Returns what closes it. */
  open(): () => void {
    const stopListening = this.room.on('change', this.askForFrame)
    void this.record()
    this.askForFrame()
    return (): void => {
      stopListening()
      this.life.abort()
    }
  }

  async record(): Promise<void> {
    this.failure.value = null
    const { width, height, cells } = this.room.state.built.puzzle.maze
    try {
      const answer = await inWorker(
        async (jobs) => jobs.record(this.recipe, { width, height }, cells),
        this.life.signal,
      )
      if (answer.ok) this.playbacks.value = answer.recordings.map((recording) => new Playback(recording))
      else this.failure.value = answer.message
    } catch {
      this.failure.value = NO_WORKER
    }
    this.askForFrame()
  }

  private readonly askForFrame = (): void => {
    if (this.frameIsAsked) return
    this.frameIsAsked = true
    requestAnimationFrame((now) => {
      this.frameIsAsked = false
      if (!this.life.signal.aborted && this.room.watch.playback?.id === this.id) this.showFrame(now)
    })
  }

  private showFrame(now: number): void {
    const { isPlaying, step } = this.room.watch
    const isRecorded = this.playbacks.value.length > 0
    if (isRecorded) this.moveTowards(step)
    if (isRecorded && (isPlaying || this.reached !== step)) this.askForFrame()
    if (isPlaying && this.isPlaying.value && now - this.toldAt < READABLE_MS) return
    this.toldAt = now
    batch(() => {
      this.step.value = this.reached
      this.isPlaying.value = isPlaying
    })
  }

  private moveTowards(target: number): void {
    const moved = new Set<Playback>()
    const deadline = performance.now() + SEEK_BUDGET_MS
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

/** Null while nothing is playing. A big recording is let go as soon as it leaves the screen. */
export function useScreening(): Screening | null {
  const { room, watch } = useSession()
  const { playback } = watch.value
  const screening = useMemo(() => playback && new Screening(room, playback), [room, playback?.id])
  useLayoutEffect(() => screening?.open(), [screening])
  return screening
}
