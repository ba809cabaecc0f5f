/** What the first frame after a rest counts as, so that a move shows in it. */
const FRAME_MS = 16

/** Runs `draw` when asked, and again for as long as it returns true. `host` tells tests whether it is at rest. */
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
