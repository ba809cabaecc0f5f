import type { Position } from '../../position.ts'
import { Puzzle } from '../../puzzle.ts'
import type { Pixels } from '../../shapes/picture.ts'
import { hasThinWalls } from '../../solvers/squares.ts'
import { tidyTitle } from '../labels.ts'
import { chooseEnds } from './ends.ts'
import { isOwnDrawing, pictureKindOf, refuseIfOverLimit, refuseIfUnreadableKind } from './file-kinds.ts'
import { readJson } from './json.ts'
import type { Mark } from './legend.ts'
import { readLink } from './link.ts'
import { readOwnDrawing } from './own-drawing.ts'
import { readPixels } from './picture/read-picture.ts'
import { readPng } from './png.ts'
import { type ImportOptions, type ImportRefusal, type Reading, unreadable } from './reading.ts'
import { readText } from './text/read-text.ts'

export interface Imported {
  readonly ok: true
  /** Its start or goal is null where neither the file nor the options give one. */
  readonly puzzle: Puzzle
  readonly title: string | null
  /** In a matrix, the digit that was taken as the wall. */
  readonly wall?: 0 | 1
  /** @internal Whether the option `costs` would read the file another way. */
  readonly mayBeCosts?: boolean
  /** @internal Every goal that the file marks. The puzzle keeps one. */
  readonly goals: readonly Position[]
  /** @internal Whether a mouse takes two cells for a square. */
  readonly isThinWalled: boolean
  /** The symbols or colours found, commonest first. Empty where the option `legend` would change nothing. */
  readonly marks: readonly Mark[]
  /** Whether the role of a mark, or of a blank line, was a guess, which the user should check. */
  readonly isUncertain: boolean
  /** Every choice that was made for the user, a sentence each. */
  readonly notes: readonly string[]
}

/** Reads a maze file of any kind that we know, recognised by its content. Never throws. */
export function importMaze(bytes: Uint8Array, options: ImportOptions = {}): Imported | ImportRefusal {
  return toImported(refuseIfOverLimit(bytes) ?? read(bytes, options), options)
}

/** Reads a maze from a decoded picture, such as a canvas's `ImageData`. Never throws. */
export function importPixels(pixels: Pixels, options: ImportOptions = {}): Imported | ImportRefusal {
  return toImported(readPixels(pixels, options), options)
}

function toImported(reading: Reading | ImportRefusal, options: ImportOptions): Imported | ImportRefusal {
  if (!reading.ok) return reading
  const ends = chooseEnds(reading, options)
  if (!ends.ok) return { ...ends, marks: reading.marks }
  return {
    ok: true,
    puzzle: Puzzle.of(reading.maze, ends.start, ends.goal),
    title: tidyTitle(reading.title ?? '') || null,
    wall: reading.wall,
    mayBeCosts: reading.mayBeCosts,
    goals: options.goal ? [] : reading.goals,
    isThinWalled: reading.isThinWalled ?? false,
    marks: reading.marks ?? [],
    isUncertain: reading.isUncertain ?? false,
    notes: [...reading.notes, ...ends.notes],
  }
}

function read(bytes: Uint8Array, options: ImportOptions): Reading | ImportRefusal {
  const kind = pictureKindOf(bytes)
  if (kind === 'PNG') return readPng(bytes, options)
  if (isOwnDrawing(bytes)) return readOwnDrawing(bytes)
  if (kind) {
    const advice = 'Save it as a PNG, or give the file to the page or to the mazemates command, which do.'
    return unreadable(`importMaze does not decode this ${kind} picture. ${advice}`)
  }
  const otherKind = refuseIfUnreadableKind(bytes)
  if (otherKind) return otherKind
  const text = new TextDecoder().decode(bytes)
  if (text.includes('\0')) {
    return unreadable(
      'This file is neither UTF-8 text nor a PNG, JPEG, GIF, BMP or WebP picture. Save it as one of those.',
    )
  }
  const opening = text.trimStart()
  if (/^((```|\/\/).*\s+)?\{\s*"/.test(opening.slice(0, 1000))) return readJson(text)
  // Rows come first: a maze's file may name the page that it came from.
  const reading = readLines(text, options)
  if (reading.ok || reading.code.startsWith('which')) return reading
  const linked = readLink(text) ?? reading
  // A link does not say how its maze was drawn, so its shape decides.
  return linked.ok ? { ...linked, isThinWalled: hasThinWalls(linked.maze) } : linked
}

function readLines(text: string, options: ImportOptions): Reading | ImportRefusal {
  if (/^<(\?xml|svg|!doctype|html)/i.test(text.trimStart())) {
    return unreadable(
      'This is a web page or an XML file. Save the maze from it as text or a picture, or take a screenshot of it, and import that.',
    )
  }
  return readText(text, options)
}
