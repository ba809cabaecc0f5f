import type { Rectangle } from '@mazemates/model/rectangle'
import type { Board } from '../../board/board.ts'
import { prefersReducedMotion } from '../../ui/reduced-motion.ts'

const GLIDE_MS = 120

/** Animates a board from one view to the next, since another player's view arrives only 20 times a second. */
export class ViewGlide {
  private shown: Rectangle
  private target: Rectangle | null = null
  private frame = 0

  constructor(
    private readonly board: Board,
    private readonly ms = GLIDE_MS,
  ) {
    this.shown = board.getView()
  }

  to(target: Rectangle): void {
    if (target === this.target) return
    this.target = target
    this.stop()
    const from = this.shown
    const startedAt = performance.now()
    const jumps = prefersReducedMotion()
    const step = (): void => {
      const share = jumps ? 1 : Math.min(1, (performance.now() - startedAt) / this.ms)
      const part = (name: keyof Rectangle): number => from[name] + (target[name] - from[name]) * share
      this.shown = { x: part('x'), y: part('y'), width: part('width'), height: part('height') }
      this.board.setView(this.shown)
      if (share < 1) this.frame = requestAnimationFrame(step)
    }
    this.frame = requestAnimationFrame(step)
  }

  stop(): void {
    cancelAnimationFrame(this.frame)
  }
}
