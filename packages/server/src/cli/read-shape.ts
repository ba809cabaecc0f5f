import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { decodePixels } from '@mazemates/model/formats/import/decode-pixels'
import { quote } from '@mazemates/model/formats/import/reading'
import type { Size } from '@mazemates/model/maze'
import { SHAPE_NAMES } from '@mazemates/model/shapes/built-in'
import { DECODED_SIDE, drawPicture } from '@mazemates/model/shapes/picture'
import type { Shape } from '@mazemates/model/shapes/shape'
import { drawWord } from '@mazemates/model/shapes/word'
import type { Command } from 'commander'
import type { Font } from 'fontkit'
import { explain } from '../errors.ts'
import { paint } from './paint.ts'
import { readUpToLimit } from './read-maze.ts'
import { fail } from './terminal.ts'

export interface ShapeFlags {
  readonly shape?: string
  readonly word?: string
  readonly size?: Size
}

/** The shape that the flags ask for, if any. */
export async function readShape({ shape, word, size }: ShapeFlags, command: Command): Promise<Shape | undefined> {
  if (word !== undefined && shape !== undefined) fail(command, 'Give --shape or --word, not both.')
  if (word !== undefined) return readWord(word, size, command)
  if (shape === undefined) return undefined
  return SHAPE_NAMES.find((name) => name === shape.toLowerCase()) ?? readPicture(shape, command)
}

async function readWord(word: string, size: Size | undefined, command: Command): Promise<Shape> {
  // Imported late, so that no other command waits for the font library.
  const { create } = await import('fontkit')
  const file = await readFile(createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf'))
  const drawn = drawWord(word, create(file) as Font, size)
  return drawn.ok ? drawn.shape : fail(command, drawn.message)
}

async function readPicture(file: string, command: Command): Promise<Shape> {
  const bytes = await readUpToLimit(file).catch((error) => {
    if (/[./\\]/.test(file)) fail(command, explain(error, `Can't read ${file}`))
    return fail(command, `There is no shape ${quote(file)}. Give a picture file, or one of ${SHAPE_NAMES.join(', ')}.`)
  })
  const decoded = await decodePixels(bytes, paint, DECODED_SIDE)
  const drawn = decoded.ok ? drawPicture(decoded.pixels) : decoded
  return drawn.ok ? drawn.shape : fail(command, `${file}: ${drawn.message}`)
}
