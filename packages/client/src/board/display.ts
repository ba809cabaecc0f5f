import type { Size } from '@mazemates/model/maze'
import { THEMES, type Theme } from './theme.ts'

/** The space that a board has, and the settings of the screen that it is on. */
export class Display {
  /** In device pixels. */
  size: Size = { width: 0, height: 0 }
  ratio = devicePixelRatio
  /** The device pixels that a fitted maze leaves free on each side, for the zoom buttons. */
  gutter = 0
  fontFamily = ''
  theme: Theme
  private readonly dark = matchMedia('(prefers-color-scheme: dark)')
  readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')

  constructor(
    private readonly host: HTMLElement,
    private readonly onChange: () => void,
    private readonly signal: AbortSignal,
  ) {
    const observer = new ResizeObserver(() => this.measure())
    observer.observe(host)
    signal.addEventListener('abort', () => observer.disconnect())
    // The theme is cached because Chromium fires no change event for a query that was read after it changed.
    this.theme = themeFor(this.dark)
    const themeChanged = (): void => {
      this.theme = themeFor(this.dark)
      onChange()
    }
    this.dark.addEventListener('change', themeChanged, { signal })
    this.watchRatio()
  }

  measure(): void {
    this.ratio = devicePixelRatio
    const { clientWidth, clientHeight } = this.host
    this.size = { width: Math.floor(clientWidth * this.ratio), height: Math.floor(clientHeight * this.ratio) }
    const style = getComputedStyle(this.host)
    this.gutter = Number(style.getPropertyValue('--board-gutter')) * this.ratio
    this.fontFamily = style.fontFamily
    this.onChange()
  }

  /** Moving the window to another screen can change the pixel ratio without a resize. */
  private watchRatio(): void {
    const changed = (): void => {
      this.measure()
      this.watchRatio()
    }
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
    query.addEventListener('change', changed, { once: true, signal: this.signal })
  }
}

function themeFor(dark: MediaQueryList): Theme {
  return dark.matches ? THEMES.dark : THEMES.light
}
