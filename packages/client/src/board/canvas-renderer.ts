// This file gives the renderer a chunk of its own, which a browser downloads only if it uses that renderer.
export { CanvasRenderer } from 'pixi.js'
