import 'pixi.js/unsafe-eval'
import { type CanvasRenderer, Ticker, type WebGLRenderer } from 'pixi.js'
import { canvasPart, wantsWebGl, webGlPart } from './renderer-choice.ts'

export type BoardRenderer = WebGLRenderer | CanvasRenderer

const RESTORE_TIMEOUT_MS = 3000

async function start(renderer: BoardRenderer): Promise<BoardRenderer> {
  // Pixi's own ticker would wake the page on every frame, only to collect textures that the stage frees itself.
  Ticker.system.autoStart = false
  await renderer.init({ width: 1, height: 1, backgroundAlpha: 0, skipExtensionImports: true, gcActive: false })
  return renderer
}

/** Downloads only the renderer that this browser will use. */
export async function createRenderer(): Promise<BoardRenderer> {
  if (wantsWebGl()) {
    const { WebGLRenderer } = await webGlPart.load()
    try {
      const renderer = await start(new WebGLRenderer())
      // To draw many textures in one call, Pixi's shader chooses among them for every pixel. A board has few sprites and
      // many pixels, so a call for each texture is much less work.
      renderer.limits.maxBatchableTextures = 1
      return renderer
    } catch {
      // The browser may refuse a context at any time, as it does after a driver's crash.
    }
  }
  return createCanvasRenderer()
}

export async function createCanvasRenderer(): Promise<BoardRenderer> {
  const { CanvasRenderer } = await canvasPart.load()
  return start(new CanvasRenderer())
}

/** Calls `onRestored` when a lost context comes back, as it usually does, or `onGone` if it stays lost. */
export function watchContext(
  { canvas }: BoardRenderer,
  onRestored: () => void,
  onGone: () => void,
  signal: AbortSignal,
): void {
  let timer: ReturnType<typeof setTimeout> | undefined
  const lost = (): void => {
    timer = setTimeout(onGone, RESTORE_TIMEOUT_MS)
  }
  const restored = (): void => {
    clearTimeout(timer)
    onRestored()
  }
  canvas.addEventListener('webglcontextlost', lost, { signal })
  canvas.addEventListener('webglcontextrestored', restored, { signal })
  // newer-browsers: a browser without this event restores no plain canvas.
  canvas.addEventListener('contextrestored', restored, { signal })
  signal.addEventListener('abort', () => clearTimeout(timer))
}
