import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { readPdf, scanCode } from '@mazemates/model/testing/paper'
import { afterAll, expect, test } from 'vitest'
import { addBookletCommand } from './booklet.ts'
import { runnerOf } from './testing/run-command.ts'

const folder = mkdtempSync(join(tmpdir(), 'mazemates-booklet-'))
afterAll(() => rmSync(folder, { recursive: true }))

const run = runnerOf(addBookletCommand)

async function make(...flags) {
  const out = join(folder, 'mazes.pdf')
  rmSync(out, { force: true })
  const result = await run('booklet', '--count', '1', '--out', out, ...flags)
  return { ...result, pages: existsSync(out) ? await readPdf(readFileSync(out)) : null }
}

test('booklet names its seed, which gives the same maze again, and says when there are no QR codes', async () => {
  const first = await make('--hardest', 'starter')
  expect(first.err).toMatch(/Wrote .*mazes.pdf, of 3 pages.*It has no QR codes/s)
  expect(first.pages[0]).toMatchObject({ size: [210, 297], text: expect.stringContaining('1 starter maze') })
  const again = await make('--hardest', 'starter', '--seed', /--seed (\d+)/.exec(first.err)[1])
  expect(Buffer.compare(again.pages[1].picture.data, first.pages[1].picture.data)).toBe(0)
})

test('with an address, QR codes lead to it', async () => {
  const flags = ['--seed', '1', '--paper', 'Letter', '--shape', 'heart', '--public-url', 'https://school.example/play']
  const { pages, err } = await make(...flags)
  expect(pages[1].size).toEqual([216, 279])
  expect(scanCode(pages[1].picture)).toMatch(/^https:\/\/school.example\/play\/maze#/)
  expect(err).toMatch(/^Wrote .*\n$/)
})

test('a title that our fonts lack is refused, and prints with a font that has it', async () => {
  expect(await make('--title', 'Sums ⟬𝒜⟭')).toMatchObject({
    exitCode: 2,
    pages: null,
    err: expect.stringMatching(/"𝒜" \(U\+1D49C\).*--font/),
  })
  const font = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf')
  expect((await make('--title', 'Sums 𝒜', '--font', font)).pages[0].text).toContain('Sums')
})

test.each([
  [['--count', '201'], 'from 1 to 200'],
  [['--per-page', '3'], 'Choose from 1, 2, 4.'],
  [['--shape', 'heart,blob'], 'Choose from all, circle'],
  [['--easiest', 'hard', '--hardest', 'easy'], 'harder than the hardest'],
  [['--out', join(folder, 'mazes.txt')], 'with .pdf'],
  [['--out', join(folder, 'none/mazes.pdf')], 'that file or folder does not exist'],
  [['--font', join(folder, 'none.ttf')], 'that file or folder does not exist'],
  [['--font', import.meta.filename], 'is not a font'],
])('booklet %j is refused', async (flags, reason) => {
  const result = await make(...flags)
  expect(result).toMatchObject({ pages: null, err: expect.stringContaining(reason) })
  expect(result.exitCode).not.toBe(0)
})
