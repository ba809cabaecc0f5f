import type { Imported } from '@mazemates/model/formats/import/import-maze'
import { ROLES, type Role } from '@mazemates/model/formats/import/legend'
import { isColor } from '@mazemates/model/formats/import/mark-names'
import type { ImportOptions, ImportRefusal } from '@mazemates/model/formats/import/reading'
import { swapEnds, withoutRivals } from '@mazemates/model/formats/import/swaps'
import type { Position } from '@mazemates/model/position'
import type { Command } from 'commander'
import { explainGuess, explainRefusal, labelOf, listMarks, otherReadings } from './legend-advice.ts'
import { colorsLike, type MarkArgument, parseEnd, parseMark, spellMark } from './mark-arguments.ts'
import { parseCellSize } from './maze-arguments.ts'

export interface ReadingFlags {
  readonly wall?: readonly MarkArgument[]
  readonly floor?: readonly MarkArgument[]
  readonly start?: Position | MarkArgument
  readonly goal?: Position | MarkArgument
  readonly swapEnds?: boolean
  readonly costs?: boolean
  readonly cellSize?: number
}

type Read = (options: ImportOptions) => Imported | ImportRefusal

/** `advice` is for the terminal alone, since it names flags. `guess` is the part that nobody should miss. */
export type Advised = Imported & { readonly guess: readonly string[]; readonly advice: readonly string[] }

interface Failure {
  readonly ok: false
  readonly message: string
}

const ABOUT_MARKS = `
A mark is a symbol of the file or a colour of the picture:
  W, 0                        a letter or a digit
  space, hash, dot, U+2588    any other symbol, by its name or code
  black, light-blue, 00ab1c   a colour, by its name or its RRGGBB`

export function withReadingFlags(command: Command): Command {
  const addMark = (text: string, earlier: MarkArgument[] = []): MarkArgument[] => [...earlier, parseMark(text)]
  return command
    .option('--wall <mark>', 'the symbol or colour of walls; give it once for each', addMark)
    .option('--floor <mark>', 'the symbol or colour of open cells; give it once for each', addMark)
    .option('--start <X,Y|mark>', "start here instead of at the file's start; 0,0 is the top left", parseEnd)
    .option('--goal <X,Y|mark>', "end here instead of at the file's goal", parseEnd)
    .option('--swap-ends', 'exchange the start and the goal, as for a picture whose start is red')
    .option('--costs', 'take digits as costs, even where 2 and 3 could be the ends')
    .option('--cell-size <pixels>', "in a picture, the length of a cell's side", parseCellSize)
    .addHelpText('after', ABOUT_MARKS)
}

/** The cell that `--start` or `--goal` gives, unless it names a mark. */
export function cellIn(end: ReadingFlags['start']): Position | undefined {
  return end && 'x' in end ? end : undefined
}

/** Every mark that the flags name, with its role. */
export function marksNamedIn({ wall = [], floor = [], start, goal }: ReadingFlags): [MarkArgument, Role][] {
  const markIn = (end: ReadingFlags['start']): MarkArgument[] => (end && !('x' in end) ? [end] : [])
  const named = { wall, floor, start: markIn(start), goal: markIn(goal) }
  return ROLES.flatMap((role) => named[role].map((mark): [MarkArgument, Role] => [mark, role]))
}

/** Reads a file as the flags say. That may take several readings: a colour's name means nothing before the first. */
export function readByFlags(read: Read, flags: ReadingFlags): Advised | Failure {
  const chosen = optionsFor(flags, read)
  if (!chosen.ok) return chosen
  const given = read(chosen.options)
  const unrivalled = withoutRivals(given.marks ?? [], chosen.options, ['start', 'goal'])
  const options = unrivalled ?? chosen.options
  const first = unrivalled ? read(unrivalled) : given
  const marks = first.marks ?? []
  // A refusal that lists no marks has a cause of its own.
  const named = first.ok || first.marks ? Object.entries(options.legend ?? {}) : []
  const lacked = named.find(([mark]) => !isColor(mark) && !marks.some((found) => found.mark === mark))
  if (lacked) return lacks(`--${lacked[1]}`, labelOf(lacked[0]), first)

  const result = first.ok && flags.swapEnds ? read(swapped(first, options)) : first
  if (!result.ok) return { ok: false, message: explainRefusal(result) }
  // This is no error, since release 1.0.0 let one `--wall 1` serve a set of mixed files.
  const isWallUnused = options.wall !== undefined && result.wall === undefined
  const advice = [
    ...(isWallUnused ? [`--wall ${options.wall} changed nothing: this file is not drawn with 0 and 1.`] : []),
    ...otherReadings(result, Boolean(flags.swapEnds || flags.start || flags.goal)),
  ]
  return { ...result, guess: result.isUncertain ? explainGuess(result) : [], advice }
}

function optionsFor(flags: ReadingFlags, read: Read): { ok: true; options: ImportOptions } | Failure {
  const { costs, cellSize } = flags
  let plain: Imported | ImportRefusal | undefined
  const readPlainly = (): Imported | ImportRefusal => {
    plain ??= read({ costs, cellSize })
    return plain
  }
  const legend: Record<string, Role> = {}
  let wall: ImportOptions['wall']
  for (const [given, role] of marksNamedIn(flags)) {
    const mark = 'symbol' in given ? given.symbol : findColor(given.color, `--${role}`, readPlainly())
    if (typeof mark !== 'string') return mark
    const earlier = mark === String(wall) ? 'wall' : legend[mark]
    if (earlier && earlier !== role) {
      return { ok: false, message: `--${earlier} and --${role} both name ${labelOf(mark)}. Keep one.` }
    }
    if (role === 'wall' && /^[01]$/.test(mark)) wall = Number(mark) as 0 | 1
    else legend[mark] = role
  }
  return { ok: true, options: { costs, cellSize, wall, legend, start: cellIn(flags.start), goal: cellIn(flags.goal) } }
}

function findColor(color: string, flag: string, plain: Imported | ImportRefusal): string | Failure {
  if (!plain.ok && !plain.marks) return { ok: false, message: explainRefusal(plain) }
  const marks = plain.marks ?? []
  const alike = colorsLike(color, marks)
  if (alike.length === 0) return lacks(flag, color, plain)
  if (alike.length === 1) return alike[0]
  const choices = alike.map((mark) => `${flag} ${spellMark(mark, marks)}`).join(' or ')
  return { ok: false, message: [`Several colours are ${color}. Give ${choices}.`, ...listMarks(plain)].join('\n') }
}

function swapped({ marks, puzzle }: Imported, options: ImportOptions): ImportOptions {
  const [start, goal] = [puzzle.getExplorerPosition(), puzzle.getGoal()]
  return swapEnds({ marks, start, goal, hasTerrain: puzzle.maze.hasTerrain() }, options)
}

function lacks(flag: string, label: string, result: Imported | ImportRefusal): Failure {
  const lines = result.marks?.length
    ? [`${flag} names ${label}, which is not in this maze. It has:`, ...listMarks(result)]
    : [`${flag} names ${label}, but this kind of file says itself what each cell is. Leave that flag out.`]
  return { ok: false, message: lines.join('\n') }
}
