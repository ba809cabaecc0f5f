// Makes the page's pictures, and the licences that must go with them and with its fonts, from their packages.

import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Plugin } from 'vite'
import { ANIMALS } from '../protocol/src/people/animals.ts'
import { FACES, ICONS } from './src/ui/faces.ts'

const { resolve } = createRequire(import.meta.url)
const read = (path: string): string => readFileSync(resolve(path), 'utf8')

/** The set has one gem, so the big one is that gem in pink. */
function inPink(body: string): string {
  return `<filter id="pink"><feColorMatrix type="hueRotate" values="110"/></filter><g filter="url(#pink)">${body}</g>`
}

function pictures(): [file: string, text: string][] {
  const { icons } = JSON.parse(read('@iconify-json/fluent-emoji-flat/icons.json'))
  const faces = ANIMALS.map((animal) => [animal, FACES[animal] ?? animal])
  return [...faces, ...Object.entries(ICONS)].map(([name, emoji]) => {
    if (!icons[emoji]) throw new Error(`Fluent Emoji has no "${emoji}".`)
    const body = name === 'big-gem' ? inPink(icons[emoji].body) : icons[emoji].body
    // Firefox draws an SVG on a canvas only if it has a size.
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 32 32">${body}</svg>`
    return [`${name}.svg`, svg]
  })
}

function licences(): string {
  // The emoji's package names their licence and leaves out its text, which is the same as ours.
  const mit = read('../../LICENSE').replace(/^Copyright .*/m, 'Copyright (c) Microsoft Corporation.')
  return [
    `Animals and icons: Fluent Emoji, https://github.com/microsoft/fluentui-emoji\n\n${mit}`,
    `Font: Fredoka\n\n${read('@fontsource-variable/fredoka/LICENSE')}`,
    `Font: Inter\n\n${read('@fontsource-variable/inter/LICENSE')}`,
    `Font, in booklets and words to carve in: DejaVu Sans\n\n${read('dejavu-fonts-ttf/LICENSE')}`,
  ].join(`\n${'='.repeat(80)}\n\n`)
}

export function artwork(): Plugin {
  const files = new Map([...pictures(), ['licences.txt', licences()]])
  // Assets are cached for good, so the folder's name changes with what it holds.
  const hash = createHash('sha256').update(JSON.stringify([...files]))
  const folder = `assets/artwork-${hash.digest('hex').slice(0, 8)}`
  return {
    name: 'artwork',
    config: () => ({ define: { 'import.meta.env.ARTWORK_FOLDER': JSON.stringify(folder) } }),
    generateBundle(): void {
      for (const [file, source] of files) this.emitFile({ type: 'asset', fileName: `${folder}/${file}`, source })
    },
    configureServer({ middlewares }): void {
      for (const [file, source] of files) {
        const type = file.endsWith('.svg') ? 'image/svg+xml' : 'text/plain'
        middlewares.use(`/${folder}/${file}`, (_, response) => response.setHeader('Content-Type', type).end(source))
      }
    },
  }
}
