import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { decodePixels } from '@mazemates/model/formats/import/decode-pixels'
import { DECODED_SIDE, drawPicture } from '@mazemates/model/shapes/picture'
import { leastSize } from '@mazemates/model/shapes/shape'
import { rowsOf } from '@mazemates/model/testing/silhouettes'
import { encode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { tempFolder } from '../testing/test-server.ts'
import { addGenerateCommand } from './generate.ts'
import { paint } from './paint.ts'
import { addSolveCommand } from './solve.ts'
import { runnerOf } from './testing/run-command.ts'

const run = runnerOf(addGenerateCommand, addSolveCommand)

/** Every picture there is of one maze. */
const pathOf = (name: string) => join(import.meta.dirname, 'testing/fixtures', name)
const fixture = (name: string) => readFileSync(pathOf(name))
const ANSWER = { width: 13, height: 9, open: 50, steps: 18 }

function saved(content: string | Uint8Array) {
  const file = join(tempFolder(), 'maze')
  writeFileSync(file, content)
  return file
}

async function solve(content: string | Uint8Array, ...flags: string[]) {
  const { out, err, exitCode } = await run('solve', saved(content), '--json', ...flags)
  return exitCode === 0 ? JSON.parse(out) : err
}

describe('a picture', () => {
  const STILLS = [
    ...['colour.jpg', 'progressive.jpg', 'grey.jpg', 'turned.jpg', 'interlaced.gif', 'lossy.webp'],
    ...['1-bit.bmp', '4-bit.bmp', '8-bit-run-length.bmp', '24-bit.bmp', '32-bit.bmp'],
  ]

  test.each(STILLS)('%s is solved', async (name) => {
    const answer = await solve(fixture(name))
    expect(answer).toMatchObject({ ...ANSWER, start: { x: 1 }, goal: { x: 11 } })
    expect(answer.notes.join()).not.toContain('frame')
  })

  test.each([...STILLS, 'animated.gif', 'lines.svg'])('%s is refused once it is cut short', async (name) => {
    const whole = fixture(name)
    expect(await solve(whole.subarray(0, whole.length - 20))).toMatch(/This \w+ is damaged or cut short/)
  })

  test('a BMP whose rows are stored from the top is not read upside down', async () => {
    const bmp = fixture('24-bit.bmp')
    const rows = Array.from({ length: 27 }, (_, row) => bmp.subarray(54 + 120 * row, 54 + 120 * (row + 1)))
    const topDown = Buffer.concat([bmp.subarray(0, 54), ...rows.reverse()])
    topDown.writeInt32LE(-27, 22)
    expect(await solve(topDown)).toEqual(await solve(bmp))
  })

  test('a BMP whose pixels are said to lie in its header is refused', async () => {
    expect(await solve(fixture('24-bit.bmp').fill(0, 10, 14))).toContain('This BMP is damaged')
  })

  test('an animation gives its first frame, and says so', async () => {
    const answer = await solve(fixture('animated.gif'))
    expect(answer).toMatchObject(ANSWER)
    expect(answer.notes[0]).toContain('Took the first frame')
  })

  test('a GIF whose pixels are damaged is refused', async () => {
    const gif = fixture('interlaced.gif')
    expect(await solve(gif.fill(0xff, gif.length - 150, gif.length - 2))).toContain('This GIF is damaged')
  })

  test('a GIF that is too big for the library is not called damaged', async () => {
    expect(await solve(fixture('interlaced.gif').fill(0x10, 6, 10))).toContain('This GIF is too big to decode.')
  })

  test('a size past the limit is refused from the header', async () => {
    const gif = fixture('interlaced.gif').fill(0xff, 6, 10)
    expect(await solve(gif)).toContain('This picture is 65535x65535 pixels, and the limit is 40 million pixels.')
  })
})

describe('a shape', () => {
  const shapeOf = async (file: Uint8Array) => drawPicture((await decodePixels(file, paint, DECODED_SIDE)).pixels).shape

  test('is taken from a JPEG or an SVG', async () => {
    const generate = (file: string) => run('generate', '--shape', file, '--size', '81x61', '--seed', '1')
    const disc = await generate(saved('<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'))
    const rows = disc.out.trim().split('\n')
    expect([rows[2].slice(0, 20), rows[30].includes('.')]).toEqual(['#'.repeat(20), true])
    expect(await generate(pathOf('colour.jpg'))).toMatchObject({ exitCode: 0 })
  })

  test('is taken from a PNG of grey, with 16 bits a pixel', async () => {
    const ARROW = ['..#..', '.###.', '#####', '..#..']
    const shadeOf = (pixel: number) => (ARROW[Math.floor(pixel / 12) - 2]?.[(pixel % 12) - 3] === '#' ? 900 : 60_000)
    const data = new Uint16Array(12 * 9).map((_, pixel) => shadeOf(pixel))
    expect(rowsOf(await shapeOf(encode({ width: 12, height: 9, data, depth: 16, channels: 1 })))).toEqual(ARROW)
  })

  test('is small though its picture is big, and a fine one needs a bigger maze than a bold one', async () => {
    const ring = (thickness: number) => {
      const data = new Uint8Array(1600 * 1200).map((_, pixel) => {
        const radius = Math.hypot((pixel % 1600) - 800, Math.floor(pixel / 1600) - 600)
        const isGap = pixel < 1600 * 600 && Math.abs((pixel % 1600) - 800) < 20
        return radius < 500 && radius > 500 - thickness && !isGap ? 0 : 255
      })
      return shapeOf(encode({ width: 1600, height: 1200, data, channels: 1 }))
    }
    const [bold, fine] = [await ring(300), await ring(10)]
    expect([bold.width, bold.height, bold.bits.length]).toEqual([192, 192, 4608])
    expect([leastSize(bold).width, leastSize(fine).width]).toEqual([17, 83])
  })

  test.each([
    ['cut short', encode({ width: 9, height: 9, data: new Uint8Array(324) }).slice(0, 50), 'damaged or cut short'],
    ['only a signature', 'GIF89a', 'This GIF is damaged or cut short'],
    ['a PDF', '%PDF-1.4', 'This is a PDF'],
    ['empty', '', 'not a PNG, JPEG, GIF, BMP, WebP or SVG picture'],
  ])('is refused with the reason if its file is %s', async (_, content, reason) => {
    expect((await run('generate', '--shape', saved(content))).err).toContain(reason)
  })
})
