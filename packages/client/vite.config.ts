import { defineConfig } from 'vite'
import { OLDEST_BROWSERS } from '../../scripts/browsers/oldest.js'
import { artwork } from './artwork.ts'
import { codeSplitting } from './chunks.ts'
import { browserGate, viewportUnits } from './older-browsers.ts'

export default defineConfig({
  // Relative addresses let a proxy serve the game under any path.
  base: './',
  plugins: [artwork(), browserGate()],
  css: { postcss: { plugins: [viewportUnits] } },
  worker: { format: 'es' },
  build: {
    // Scripts, workers and styles are all lowered to the syntax that these browsers know.
    target: OLDEST_BROWSERS.map(({ target, version }) => target + version),
    // The content security policy allows no data: fonts or scripts.
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting } },
  },
})
