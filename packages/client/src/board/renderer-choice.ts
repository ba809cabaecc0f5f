// Which renderer this browser gets. It imports nothing of Pixi, so that a renderer can be fetched beside the board.

import { LatePart } from '../ui/lazy.tsx'

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i
export const webGlPart = new LatePart(() => import('./webgl-renderer.ts'))
export const canvasPart = new LatePart(() => import('./canvas-renderer.ts'))
let hardware: boolean | undefined

/** WebGL in software is several times slower than a plain canvas, and only the driver's name reveals it. */
function hasHardwareWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true })
  if (!gl) return false
  const driver = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)
  gl.getExtension('WEBGL_lose_context')?.loseContext()
  return !SOFTWARE.test(driver)
}

export function wantsWebGl(): boolean {
  try {
    const forced = localStorage.getItem('mazemates.renderer')
    if (forced) return forced === 'webgl'
  } catch {
    // Storage is blocked, so nothing is forced.
  }
  hardware ??= hasHardwareWebGl()
  return hardware
}

export function preloadRenderer(): void {
  void (wantsWebGl() ? webGlPart : canvasPart).preload()
}
