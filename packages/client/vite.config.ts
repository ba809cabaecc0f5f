import { defineConfig } from 'vite'
import { trimPixi } from './src/board/trim-pixi.ts'

export default defineConfig({
  // Relative addresses let a proxy serve the game under any path.
  base: './',
  plugins: [trimPixi()],
  worker: { format: 'es' },
  // The content security policy allows no data: fonts or scripts.
  build: { assetsInlineLimit: 0 },
})
