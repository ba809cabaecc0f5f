import type { Projection } from './camera.ts'
import type { Edge } from './edge.ts'
import type { Theme } from './theme.ts'
import type { World } from './worlds.ts'

/** The elapsed time given to the first frame after a pause, so that a move is already visible in that frame. */
const FRAME_MS = 16

/** Runs `draw` when asked, and again for as long as it returns true. Tests read its state from `host.dataset`. */
export class FrameLoop {
  private pending = 0
  private lastFrameAt: number | null = null
  private frames = 0

  constructor(
    private readonly host: HTMLElement,
    private readonly draw: (elapsed: number) => boolean,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => cancelAnimationFrame(this.pending))
  }

  request(): void {
    if (this.pending || this.signal.aborted) return
    this.pending = requestAnimationFrame((now) => this.run(now))
    this.host.dataset.still = 'false'
  }

  private run(now: number): void {
    this.pending = 0
    const unfinished = this.draw(now - (this.lastFrameAt ?? now - FRAME_MS))
    this.lastFrameAt = unfinished ? now : null
    this.host.dataset.frames = String(++this.frames)
    if (unfinished) this.request()
    if (!this.pending) this.host.dataset.still = 'true'
  }
}

/** What every layer needs to know to draw one frame. */
export interface Frame extends Projection {
  readonly theme: Theme
  /** Null while cells are drawn plain. */
  readonly world: World | null
  readonly edge: Edge
  readonly editing: boolean
  readonly fontFamily: string
  /** Milliseconds since the previous frame. It is infinite under reduced motion, so every animation ends at once. */
  readonly elapsed: number
}
