import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Font } from 'fontkit'
import { readFont } from '../booklet/typeset.ts'

const { resolve } = createRequire(import.meta.url)

/** A file of an installed package. */
export function bytesOf(file: string): Uint8Array {
  return readFileSync(resolve(file))
}

export const [FREDOKA, DEJAVU] = [
  '@fontsource/fredoka/files/fredoka-latin-600-normal.woff',
  'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf',
].map((file) => readFont(bytesOf(file), '') as Font)
