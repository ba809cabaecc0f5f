import { defineConfig } from 'vite'

export default defineConfig({
  // Relative addresses let a proxy serve the game under any path.
  base: './',
  worker: { format: 'es' },
  // The content security policy allows no data: fonts or scripts.
  build: { assetsInlineLimit: 0 },
})
