import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { decodePixels } from '@mazemates/model/formats/import/decode-pixels'
import { importFile } from '@mazemates/model/formats/import/import-file'
import type { Painter } from '@mazemates/model/formats/import/painter'
import { toText } from '@mazemates/model/formats/text'
import { expect, test } from 'vitest'
import { tempFolder } from '../testing/test-server.ts'
import { paint } from './paint.ts'

const ROWS = ['#S#######', '#...#...#', '###.#.#.#', '#.....#.#', '#.#####.#', '#...#...#', '#######G#']
const MAZE = ROWS.join('\n')
const WALLS = ROWS.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '#' ? [{ x, y }] : [])))
/** The walls between the posts of 4x3 squares, at one unit a square. */
const SEGMENTS = WALLS.filter(({ x, y }) => (x + y) % 2 === 1).map(({ x, y }) => {
  return [Math.floor(x / 2), Math.floor(y / 2), Math.ceil(x / 2), Math.ceil(y / 2)]
})

const each = (unit: number, draw: (...ends: number[]) => string) =>
  SEGMENTS.map((ends) => draw(...ends.map((end) => end * unit))).join('')
const lines = (unit: number, more = '') =>
  each(unit, (x1, y1, x2, y2) => `<line x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}" ${more}/>`)
const path = (unit: number, more: string) =>
  `<path d="${each(unit, (x1, y1, x2, y2) => `M${x1} ${y1}l${x2 - x1} ${y2 - y1}`)}" ${more}/>`
const rects = (more: string) =>
  WALLS.map(({ x, y }) => `<rect x="${x}" y="${y}" width="1" height="1" ${more}/>`).join('')
const svg = (size: string, content: string) => `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>`
const BOX = 'viewBox="-5 -5 50 40"'
const BLACK = 'stroke="#000"'

async function read(drawing: string, painter: Painter = paint) {
  const imported = importFile(await decodePixels(Buffer.from(drawing), painter, 600))
  return imported.ok ? toText(imported.puzzle) : imported.message
}

test('a line maze is read at the size of its own choosing', async () => {
  const file = readFileSync(join(import.meta.dirname, 'testing/fixtures/lines.svg'))
  const { puzzle } = importFile(await decodePixels(file, paint))
  expect(toText(puzzle).split('\n').slice(0, 2)).toEqual(['#S###########', '#...........#'])
  expect(toText(puzzle).match(/[^#\n]/g)).toHaveLength(50)
})

test.each([
  ['lines, with only a viewBox', svg(BOX, lines(10, BLACK))],
  [
    'thick lines between oblong squares, with square caps',
    svg(
      'viewBox="-5 -5 74 85"',
      each(1, (x1, y1, x2, y2) => {
        return `<path d="M${16 * x1} ${25 * y1}L${16 * x2} ${25 * y2}" ${BLACK} stroke-width="5" stroke-linecap="square"/>`
      }),
    ),
  ],
  ['one path, whose outer wall the edge cuts in half', svg('width="40" height="30"', path(10, BLACK))],
  [
    'polylines',
    svg(
      BOX,
      each(10, (...ends) => `<polyline points="${ends}" style="fill: none; stroke: navy"/>`),
    ),
  ],
  ['rectangles, at a tiny size', svg('width="9" height="7"', rects(''))],
  ['rectangles with hairline outlines', svg('viewBox="0 0 9 7"', rects('stroke="#fff" stroke-width=".001"'))],
  ['a huge size', svg('width="4000000" height="3000000"', path(1e6, `${BLACK} stroke-width="1e5"`))],
  ['inches and no viewBox', svg('width="4in" height="3in"', lines(96, BLACK))],
  ['no size at all', svg('width="100%"', path(300, `${BLACK} stroke-width="20"`))],
  ['hairlines', svg(BOX, path(10, `${BLACK} stroke-width="0.001mm"`))],
  ['strokes that do not scale', svg('viewBox="-1 -1 6 5"', path(1, `${BLACK} vector-effect="non-scaling-stroke"`))],
  [
    'a transform',
    svg(BOX, `<g transform="matrix(0 10 10 0 0 0) rotate(90) scale(1,-1)" ${BLACK} stroke-width=".1">${lines(1)}</g>`),
  ],
  [
    'classes',
    svg(
      BOX,
      `<style>/* { */ .wall { stroke: #222 } @media print { .wall { stroke: none } }</style>${lines(10, 'class="wall"')}`,
    ),
  ],
  ['a use', svg(BOX, `<defs><g id="walls">${lines(10)}</g></defs><use xlink:href="#walls" ${BLACK}/>`)],
  [
    'a symbol for each wall',
    svg(
      'viewBox="0 0 90 70"',
      `<symbol id="wall" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol>${WALLS.map(({ x, y }) => `<use href="#wall" x="${10 * x}" y="${10 * y}" width="10" height="10"/>`).join('')}`,
    ),
  ],
  ['white lines and no background', svg(BOX, lines(10, 'stroke="#fff"'))],
  ['a caption, and no namespace', `<svg ${BOX}>${lines(10, BLACK)}<text y="20">Find the way&nbsp;out</text></svg>`],
])('a maze is read from an SVG with %s', async (_, drawing) => {
  expect(await read(drawing)).toBe(MAZE)
})

test('nothing that could run or load reaches the painter', async () => {
  const file = join(tempFolder(), 'black.svg')
  writeFileSync(file, svg('viewBox="0 0 1 1"', '<rect width="1" height="1"/>'))
  const extras = `<script>alert(1)</script><image href="${file}" width="40" height="30"/><use href="${file}#a"/>
    <style>@import "${file}"; g { fill: url(${file}#a); filter: blur(9px) }</style><g onload="alert(1)" id="&file;"/>
    <foreignObject><iframe src="${file}"/></foreignObject>`
  const drawing = `<!DOCTYPE svg [<!ENTITY file SYSTEM "${file}">]>${svg(BOX, lines(10, BLACK) + extras)}`
  const painted: string[] = []
  const watched: Painter = (painting, side) => {
    painted.push(Buffer.from(painting.bytes).toString())
    return paint(painting, side)
  }
  expect(await read(drawing, watched)).toBe(MAZE)
  expect(painted).toEqual([expect.not.stringMatching(/alert|black\.svg|blur|<rect/)])
})

const doubling = Array.from({ length: 40 }, (_, n) => `<g id="g${n + 1}">${`<use href="#g${n}"/>`.repeat(2)}</g>`)

test.each([
  ['doubles itself forty times', `<rect id="g0" width="9" height="9"/>${doubling.join('')}`, 'too much in it'],
  ['holds itself', '<g id="a"><use href="#a"/></g>', 'too much in it'],
  ['is nested very deep', '<g>'.repeat(2000) + '</g>'.repeat(2000), 'too much in it'],
  ['has a great many shapes', '<path/>'.repeat(300_001), 'too much in it'],
  ['only wraps a picture', '<image href="data:image/png;base64,"/>', 'only holds a picture'],
  ['has only words', '<text>Maze</text>', 'no lines or shapes'],
  ['has a tag left open', '<g>', 'damaged or cut short'],
])('an SVG that %s is refused', async (_, content, reason) => {
  expect(await read(svg(BOX, content))).toContain(reason)
})

test('an SVG that is still being drawn when the time is up is refused', async () => {
  const layers = '<rect width="50" height="40" opacity=".5"/>'.repeat(20_000)
  expect(await read(svg(BOX, layers), (painting, side) => paint(painting, side, 1))).toContain('too much in it')
})
