import { writeFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { EXPORTERS, type ExportFormat, exportMaze } from '@mazemates/model/formats/export/export-maze'
import { GENERATOR_NAMES, type GeneratorName, whyNotCarve } from '@mazemates/model/generators/generators'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import type { Size } from '@mazemates/model/maze'
import { MAX_SEED } from '@mazemates/model/random'
import { SHAPE_NAMES } from '@mazemates/model/shapes/built-in'
import { fittingSize } from '@mazemates/model/shapes/shape'
import { type Command, Option } from 'commander'
import { explain } from '../errors.ts'
import { newSeed } from '../secrets.ts'
import { parseSize } from './maze-arguments.ts'
import { readShape, type ShapeFlags } from './read-shape.ts'
import { wholeNumber } from './settings.ts'
import { fail } from './terminal.ts'

interface GenerateFlags extends ShapeFlags {
  readonly size?: Size
  readonly generator: GeneratorName
  readonly seed?: number
  readonly terrain?: boolean
  readonly out?: string
  readonly title?: string
  readonly solution?: boolean
}

const EXTENSIONS = Object.keys(EXPORTERS).map((format) => `.${format}`)

export function addGenerateCommand(program: Command): void {
  program
    .command('generate')
    .description('carve a random maze, and print it or save it')
    .option('--size <WxH>', 'cells across and down, such as 31x21; a shape or a word can choose its own', parseSize)
    .addOption(new Option('--generator <name>', 'how to carve').choices(GENERATOR_NAMES).default('perfect'))
    .option('--seed <n>', 'the same seed gives the same maze (default: a random one)', wholeNumber(0, MAX_SEED))
    .option('--terrain', 'scatter sand, mud and water')
    .option('--shape <name|file>', `carve inside the dark part of a picture, or one of: ${SHAPE_NAMES.join(', ')}`)
    .option('--word <text>', 'carve inside a word, a name or a few words')
    .option('--out <file>', `save in the format of its extension: ${EXTENSIONS.join(' ')}`)
    .option('--title <text>', 'a title to go with the maze')
    .option('--solution', 'draw the shortest trail, or on terrain the cheapest, in .svg and .html')
    .action(generate)
}

async function generate(flags: GenerateFlags, command: Command): Promise<void> {
  const { generator, seed = newSeed(), terrain, out, title, solution } = flags
  const format = formatOf(out, command)
  if (solution && format !== 'svg' && format !== 'html') fail(command, '--solution needs --out with .svg or .html.')
  const shape = await readShape(flags, command)
  const size = flags.size ?? (shape && fittingSize(shape))
  if (!size) command.error('This command needs --size, such as --size 31x21, or else --shape or --word.')
  const recipe = { ...size, generator, seed, terrain, shape }
  const reason = whyNotCarve(recipe)
  if (reason) fail(command, reason)

  const bytes = exportMaze(randomPuzzle(recipe), format, { title, solution })
  const { writeOut, writeErr } = command.configureOutput()
  if (out === undefined) writeOut?.(new TextDecoder().decode(bytes))
  else await writeFile(out, bytes).catch((error) => fail(command, explain(error, `Can't write ${out}`)))
  if (flags.seed === undefined) writeErr?.(`For this maze again, add --seed ${seed}.\n`)
}

function formatOf(out: string | undefined, command: Command): ExportFormat {
  const extension = extname(out ?? '').toLowerCase()
  if (extension === '' || extension === '.maze') return 'txt'
  if (EXTENSIONS.includes(extension)) return extension.slice(1) as ExportFormat
  return fail(command, `Can't write ${extension} files. End the name with one of ${EXTENSIONS.join(' ')}.`)
}
