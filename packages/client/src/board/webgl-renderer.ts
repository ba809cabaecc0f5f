// A module of its own, so that the bundler gives it a chunk of its own.
export { WebGLRenderer } from 'pixi.js'
