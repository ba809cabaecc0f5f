import * as z from 'zod/mini'
import { LESSON_FORMAT } from '../../lessons/lesson.ts'
import { CLOSED, Maze, OPEN } from '../../maze.ts'
import { JSON_FORMAT, TERRAIN_JSON_VERSION } from '../labels.ts'
import { findJsonFault } from './json-fault.ts'
import {
  cellCount,
  type ImportRefusal,
  quote,
  type Reading,
  refuseIfTooBig,
  refuseLine,
  unreadable,
} from './reading.ts'
import { readCosts } from './text/cells.ts'

const Header = z.object({ format: z.literal(JSON_FORMAT), version: z.int().check(z.positive()) })
const End = z.nullish(z.object({ x: z.int(), y: z.int() }))
const Side = z.int().check(z.positive())
// `readRows` checks the rows instead of the schema, so that it can stop at the first bad one.
const Body = z.object({ title: z.nullish(z.string()), width: Side, height: Side, start: End, goal: End, rows: z.any() })
const TerrainBody = z.extend(Body, { open: z.nullish(z.boolean()) })

const EXPECTED: Record<string, string> = {
  title: 'text',
  width: 'a whole number from 1 to 2,048',
  height: 'a whole number from 1 to 2,048',
  start: 'null or { "x": …, "y": … } with whole numbers',
  goal: 'null or { "x": …, "y": … } with whole numbers',
  open: 'true or false',
  rows: 'a list of rows',
}

/** The JSON may be fenced, as it is when copied from Markdown. */
export function parseJson(fenced: string): { ok: true; value: unknown } | ImportRefusal {
  const text = fenced.replace(/^```.*/gm, '')
  try {
    return { ok: true, value: JSON.parse(text) }
  } catch {
    const { line, cause } = findJsonFault(text)
    return refuseLine({ number: line }, `the JSON is broken. ${cause}`)
  }
}

export function readJson(text: string): Reading | ImportRefusal {
  const parsed = parseJson(text)
  if (!parsed.ok) return parsed
  const { value } = parsed
  if (Object(value).format === LESSON_FORMAT) {
    return unreadable('This file is a lesson, not a maze. Open it in Watch, under Lessons.')
  }
  const header = Header.safeParse(value)
  if (!header.success) {
    if (header.error.issues[0].path[0] === 'version') return unreadable('"version" must be a whole number, such as 1.')
    return unreadable(`This JSON is not a Mazemates maze: it needs "format": "${JSON_FORMAT}".`)
  }
  const { version } = header.data
  if (version > TERRAIN_JSON_VERSION) {
    return unreadable(
      `This file is version ${version}, from a newer Mazemates. This one reads up to version ${TERRAIN_JSON_VERSION}.`,
    )
  }
  return readJsonMaze(value as object, version === TERRAIN_JSON_VERSION)
}

/** Reads the fields that describe the maze, and passes over any others. */
export function readJsonMaze(value: object, allowsTerrain: boolean): Reading | ImportRefusal {
  const body = (allowsTerrain ? TerrainBody : Body).safeParse(value)
  if (!body.success) {
    const field = String(body.error.issues[0].path[0])
    return unreadable(`"${field}" must be ${EXPECTED[field]}.`)
  }
  const { title, width, height, start, goal, rows } = body.data
  const maze = refuseIfTooBig({ width, height }) ?? readRows(rows, width, height, allowsTerrain)
  if (!(maze instanceof Maze)) return maze
  maze.isOpenField = 'open' in body.data && body.data.open === true
  for (const [name, end] of Object.entries({ start, goal })) {
    if (end && maze.getStateFor(end) === 'CLOSED') return unreadable(`"${name}" is not on an open cell.`)
  }
  const goals = goal ? [goal] : []
  return { ok: true, maze, start: start ?? null, goals, allEndsMarked: true, title: title ?? undefined, notes: [] }
}

function readRows(rows: unknown, width: number, height: number, allowsTerrain: boolean): Maze | ImportRefusal {
  if (!Array.isArray(rows) || rows.length !== height)
    return unreadable(`"rows" must be a list of ${height}, as "height" says.`)
  const cells = new Uint8Array(width * height)
  for (const [y, row] of rows.entries()) {
    if (typeof row !== 'string') return unreadable(`Row ${y + 1} must be text, such as "#..#".`)
    const unknown = /[^#.1-9]/u.exec(row)
    if (unknown)
      return unreadable(`Row ${y + 1} has ${quote(unknown[0])}, which is not #, a dot or a cost from 1 to 9.`)
    if (!allowsTerrain && /\d/.test(row)) {
      return unreadable(`Row ${y + 1} has a digit. Costs need "version": ${TERRAIN_JSON_VERSION}.`)
    }
    if (row.length !== width) return unreadable(`Row ${y + 1} has ${cellCount(row.length)}, but "width" is ${width}.`)
    for (let x = 0; x < width; x++) cells[y * width + x] = row[x] === '#' ? CLOSED : OPEN
  }
  const maze = new Maze(width, height, cells)
  readCosts(rows, maze)
  return maze
}
