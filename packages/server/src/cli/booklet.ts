import { readFile, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { extname } from 'node:path'
import {
  LEVEL_NAMES,
  LEVELS,
  type LevelName,
  MAX_MAZES,
  PAPERS,
  type Paper,
  PER_PAGE,
  type PerPage,
  titleOf,
  USUAL_ORDER,
  whyNotOrder,
} from '@mazemates/model/booklet/order'
import { nameCharacters } from '@mazemates/model/lettering/name-characters'
import { MAX_SEED } from '@mazemates/model/random'
import { SHAPE_NAMES, type ShapeName } from '@mazemates/model/shapes/built-in'
import { type Command, InvalidArgumentError, Option } from 'commander'
import type { Font } from 'fontkit'
import { explain } from '../errors.ts'
import { reachOf } from '../http/addresses.ts'
import { newSeed } from '../secrets.ts'
import { publicUrlSetting, wholeNumber } from './settings.ts'
import { fail } from './terminal.ts'

interface BookletFlags {
  readonly count: number
  readonly out: string
  readonly seed?: number
  readonly paper: Paper
  readonly perPage: PerPage
  readonly title: string
  readonly easiest?: LevelName
  readonly hardest?: LevelName
  readonly shape?: readonly ShapeName[]
  readonly font?: readonly string[]
  readonly publicUrl?: string
}

const HOUSE_FONT = '@fontsource/fredoka/files/fredoka-latin-600-normal.woff'
/** It has many more scripts, for a title. */
const WIDE_FONT = 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf'

const { resolve } = createRequire(import.meta.url)

export function addBookletCommand(program: Command): void {
  const level = (end: 'easiest' | 'hardest'): Option =>
    new Option(`--${end} <level>`, `the ${end} mazes (default: ${USUAL_ORDER[end]})`).choices(LEVEL_NAMES)
  program
    .command('booklet')
    .description('make a PDF of mazes in rising difficulty, with the answers at the back')
    .requiredOption('--count <n>', `how many mazes, up to ${MAX_MAZES}`, wholeNumber(1, MAX_MAZES))
    .requiredOption('--out <file>', 'where to save the PDF')
    .option('--seed <n>', 'the same seed gives the same mazes (default: a random one)', wholeNumber(0, MAX_SEED))
    .option('--paper <size>', PAPERS.join(' or '), (text) => oneOf(PAPERS, text), USUAL_ORDER.paper)
    .option('--per-page <n>', '1, 2 or 4 mazes a page', (text) => oneOf(PER_PAGE, text), USUAL_ORDER.perPage)
    .option('--title <text>', 'for the title page', USUAL_ORDER.title)
    .addOption(level('easiest'))
    .addOption(level('hardest'))
    .option('--shape <names>', `all, or some of ${SHAPE_NAMES.join(',')} (default: rectangles)`, parseShapes)
    .option('--font <file...>', 'fonts for a title that ours cannot draw: .ttf, .otf, .ttc or .woff')
    .addOption(publicUrlSetting())
    .action(makeBooklet)
}

function oneOf<Choice>(choices: readonly Choice[], text: string): Choice {
  const choice = choices.find((each) => String(each) === text.trim().toLowerCase())
  if (choice === undefined) throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`)
  return choice
}

function parseShapes(text: string, earlier: readonly ShapeName[] = []): readonly ShapeName[] {
  const names = text.split(',').map((name) => oneOf(['all', ...SHAPE_NAMES] as const, name))
  return [...earlier, ...names.flatMap((name) => (name === 'all' ? SHAPE_NAMES : name))]
}

/** A level that is left out gives way to the one that was given. */
function levelsOf({ easiest, hardest }: BookletFlags): { easiest: LevelName; hardest: LevelName } {
  const levels = { easiest: easiest ?? USUAL_ORDER.easiest, hardest: hardest ?? USUAL_ORDER.hardest }
  if (LEVELS[levels.easiest].least <= LEVELS[levels.hardest].least) return levels
  return { easiest: easiest ?? levels.hardest, hardest: hardest ?? levels.easiest }
}

async function makeBooklet(flags: BookletFlags, command: Command): Promise<void> {
  const { count, out, seed = newSeed(), paper, perPage, title, shape: shapes = [], publicUrl } = flags
  const order = { count, seed, paper, perPage, title, shapes, ...levelsOf(flags) }
  const reason = whyNotOrder(order)
  if (reason) fail(command, reason)
  if (extname(out).toLowerCase() !== '.pdf') fail(command, 'A booklet is a PDF. End the name after --out with .pdf.')

  // These are loaded only now, so that no other command waits for them.
  const { writeBooklet } = await import('@mazemates/model/booklet/booklet')
  const { readFont } = await import('@mazemates/model/booklet/typeset')
  const fonts: Font[] = []
  for (const file of [...(flags.font ?? []), resolve(HOUSE_FONT), resolve(WIDE_FONT)]) {
    const bytes = await readFile(file).catch((error) => fail(command, explain(error, `Can't read ${file}`)))
    const font = readFont(bytes, titleOf(order))
    fonts.push(
      font ??
        fail(
          command,
          `${file} is not a font that a PDF can hold. Give a whole .ttf, .otf, .ttc or .woff file with outlines.`,
        ),
    )
  }

  const tell = (text: string): void => command.configureOutput().writeErr?.(text)
  const onProgress = progressLine(tell, count)
  const booklet = await writeBooklet(order, {
    font: fonts[fonts.length - 2],
    titleFonts: fonts,
    base: publicUrl ?? null,
    onProgress,
  })
  if (!booklet.ok) {
    const missing = nameCharacters(booklet.missing)
    fail(
      command,
      `No font here has ${missing} of the title. Add --font with one that does, or make the booklet in the page.`,
    )
  }
  await writeFile(out, booklet.pdf).catch((error) => fail(command, explain(error, `Can't write ${out}`)))
  tell(`Wrote ${out}, of ${booklet.pages} pages.\n`)
  if (flags.seed === undefined) tell(`For these mazes again, add --seed ${seed}.\n`)
  if (!publicUrl) tell("It has no QR codes. For those, add --public-url with your server's address.\n")
  else if (reachOf(new URL(publicUrl).hostname) === 'machine')
    tell(`A phone cannot reach ${publicUrl}, where its QR codes lead.\n`)
}

/** A short booklet is done before anyone wonders. */
const LEAST_WITH_PROGRESS = 50

/** A terminal gets one line that counts up. A log gets a line for each quarter. */
function progressLine(tell: (text: string) => void, count: number): (share: number) => void {
  const { isTTY } = process.stderr
  const step = isTTY ? 1 : 25
  let shown = 0
  return (share) => {
    const percent = step * Math.floor((100 * share) / step)
    if (percent === shown || (!isTTY && count < LEAST_WITH_PROGRESS)) return
    shown = percent
    tell(`Making the booklet: ${percent}%${isTTY && percent < 100 ? '\r' : '\n'}`)
  }
}
