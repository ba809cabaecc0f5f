import 'pixi.js/unsafe-eval'
import { type CanvasRenderer, Ticker, type WebGLRenderer } from 'pixi.js'
import { LatePart } from '../ui/lazy.tsx'

export type BoardRenderer = WebGLRenderer | CanvasRenderer

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i
const RESTORE_TIMEOUT_MS = 3000
const webGlPart = new LatePart(() => import('./webgl-renderer.ts'))
const canvasPart = new LatePart(() => import('./canvas-renderer.ts'))
let hardware: boolean | undefined

/** WebGL in software is several times slower than a plain canvas, and only the driver's name reveals it. */
function hasHardwareWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true })
  if (!gl) return false
  const driver = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)
  gl.getExtension('WEBGL_lose_context')?.loseContext()
  return !SOFTWARE.test(driver)
}

function wantsWebGl(): boolean {
  try {
    const forced = localStorage.getItem('mazemates.renderer')
    if (forced) return forced === 'webgl'
  } catch {
    // Storage is blocked, so nothing is forced.
  }
  hardware ??= hasHardwareWebGl()
  return hardware
}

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
      return await start(new WebGLRenderer())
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
