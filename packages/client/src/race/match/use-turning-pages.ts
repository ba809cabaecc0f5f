import { useEffect } from 'preact/hooks'
import { prefersReducedMotion } from '../../ui/reduced-motion.ts'

const PAGE_MS = 6000
/** A page keeps a little of the one before, so that no row is only ever seen cut in half. */
const PAGE_SHARE = 0.85

/** Scrolls a box a page at a time, and round again, for a screen that nobody is at. A pointer over it or the focus stops it. */
export function useTurningPages(box: HTMLElement | null): void {
  useEffect(() => {
    if (!box) return undefined
    const timer = setInterval(() => {
      if (box.matches(':hover, :focus')) return
      const { scrollTop, clientHeight, scrollHeight } = box
      const isAtEnd = scrollTop + clientHeight >= scrollHeight - 1
      const isStill = prefersReducedMotion()
      box.scrollTo({ top: isAtEnd ? 0 : scrollTop + PAGE_SHARE * clientHeight, behavior: isStill ? 'auto' : 'smooth' })
    }, PAGE_MS)
    return (): void => clearInterval(timer)
  }, [box])
}
