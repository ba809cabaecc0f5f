import { defineConfig } from 'vite'
import manifest from '../../package.json' with { type: 'json' }
import { artwork } from './artwork.ts'

// Vite does not read `browserslist` itself, and spells "ios_saf >= 15.4" as "ios15.4".
const oldestBrowsers = manifest.browserslist.map((query) => query.replace(/(_saf)? >= /, ''))

export default defineConfig({
  // Relative addresses let a proxy serve the game under any path.
  base: './',
  plugins: [artwork()],
  worker: { format: 'es' },
  build: {
    // Scripts, workers and styles are all lowered to the syntax that these browsers know.
    target: oldestBrowsers,
    // The content security policy allows no data: fonts or scripts.
    assetsInlineLimit: 0,
  },
})
