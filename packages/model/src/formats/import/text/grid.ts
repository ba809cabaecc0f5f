import { gapsInBorder } from '../../border.ts'
import type { Role } from '../legend.ts'
import { type ImportRefusal, quote, type Reading, refuseLine } from '../reading.ts'
import type { Block, Drawing } from './block.ts'
import { type Cells, cellsOf, locate, marksOf, readCells, readCosts } from './cells.ts'
import { LIKELY_WALLS, PLAIN_WALLS, type Roles } from './conventions.ts'
import { withHeader } from './header.ts'
import { type Layout, layOutDrawn, layOutSpaced, withMargins, withoutSpacing } from './layout.ts'
import { type Casting, castRoles, isDigits, isWalledMaze, reachesAny } from './roles.ts'
import type { Row } from './symbols.ts'

const WHICH_DIGIT = "This file doesn't say whether 0 or 1 is the wall."
const COST_ADVICE = 'A cell is a wall (#), floor (a dot or 1), a cost from 2 to 9, a start (S) or a goal (G).'
const MATRIX_ADVICE = 'A cell is 0 or 1, a start (S or 2) or a goal (G, F or 3).'

/** Reads a maze that has one symbol a cell. */
export function readGrid(block: Block, drawing: Drawing, digitsAreCosts: boolean): Reading | ImportRefusal {
  const casting = castRoles(block, drawing, digitsAreCosts)
  const laidOut = casting.isSpaced ? layOutSpaced(block, drawing) : layOutDrawn(block, drawing)
  if (!laidOut.ok) return laidOut
  const readAs = (layout: Layout): Reading | ImportRefusal =>
    readLayout(layout, block, drawing, casting, digitsAreCosts)
  const reading = readAs(withoutSpacing(laidOut))
  const wider = casting.isSpaced && reading.ok && withMargins(laidOut, drawing)
  // Spaces outside an outer wall are no way round it.
  if (!wider || !reading.ok || gapsInBorder(reading.maze) || joinsEnds(reading)) return reading
  const widened = readAs(wider)
  return widened.ok && joinsEnds(widened) ? widened : reading
}

function joinsEnds({ maze, start, goals }: Reading): boolean {
  return start !== null && reachesAny(maze, start, goals)
}

function readLayout(
  layout: Layout,
  block: Block,
  drawing: Drawing,
  casting: Casting,
  digitsAreCosts: boolean,
): Reading | ImportRefusal {
  const cells = cellsOf(layout.rows, layout.width)
  if (!cells.ok) return cells

  const read = (roles: Roles): Reading | ImportRefusal => {
    const reading = readCells(cells, roles, explainer(cells, roles, drawing, digitsAreCosts))
    if (!reading.ok) return reading
    if (digitsAreCosts)
      readCosts(
        layout.rows.map(({ symbols }) => symbols),
        reading.maze,
      )
    const has = (symbol: string, role: Role): boolean =>
      roles.get(symbol) === role && cells.kinds.some((kind) => kind.symbol === symbol)
    const tookDigits = (has('2', 'start') || has('3', 'goal')) && !drawing.named.has('2') && !drawing.named.has('3')
    const notes = [...layout.notes, ...(tookDigits ? ['Took 2 as the start and 3 as the goal.'] : [])]
    const hasDigits = cells.kinds.some(({ symbol }) => symbol === '0' || symbol === '1')
    const wall = ([1, 0] as const).find((digit) => hasDigits && roles.get(`${digit}`) === 'wall')
    return withHeader({ ...reading, wall, notes, isUncertain: layout.isUncertain }, block.captions)
  }
  if (casting.undecided) return chooseWall(casting.undecided, casting.roles, cells, read, digitsAreCosts)
  const reading = read(casting.roles)
  return reading.ok ? withAssumption(reading, casting) : reading
}

/** Reads with each symbol as the wall, and takes the one that plainly gives a maze. Asks if neither does. */
function chooseWall(
  pair: readonly [string, string],
  roles: Roles,
  cells: Cells,
  read: (roles: Roles) => Reading | ImportRefusal,
  digitsAreCosts: boolean,
): Reading | ImportRefusal {
  const marks = marksOf(cells, roles)
  const [first, second] = isDigits(pair) ? pair : pair.map(quote)
  for (const [wall, floor] of [pair, [pair[1], pair[0]]]) {
    const reading = read(new Map([...roles, [wall, 'wall'], [floor, 'floor']]))
    if (!reading.ok) return { ...reading, marks }
    if (!isWalledMaze(reading)) continue
    const note = `Took ${wall === pair[0] ? first : second} as the wall: it forms the border.`
    return { ...reading, isUncertain: reading.isUncertain || !isDigits(pair), notes: [...reading.notes, note] }
  }
  if (!isDigits(pair)) {
    const cause = `the maze is drawn with ${first} and ${second}, and the file doesn't say which is the wall.`
    return { ...refuseLine(cells.rows[0], cause), code: 'which-marks', marks }
  }
  const zero = digitsAreCosts && cells.kinds.find(({ symbol }) => symbol === '0')
  const cause = zero ? 'this row has a 0, which is not a cost.' : 'the rows from here on have no clear outer wall.'
  return { ...refuseLine(cells.rows[zero ? zero.first.y : 0], `${cause} ${WHICH_DIGIT}`), code: 'which-wall', marks }
}

/** Says which symbols became wall and floor, unless they are the plain ones. */
function withAssumption(reading: Reading, { roles, assumed }: Casting): Reading {
  const wall = assumed.find((symbol) => roles.get(symbol) === 'wall')
  if (wall === undefined || (assumed.length === 1 && PLAIN_WALLS.has(wall))) {
    return reading
  }
  const floor = reading.marks?.find(({ role }) => role === 'floor')?.mark
  const note = `Took ${quote(wall)} as the wall${floor ? ` and ${floor === ' ' ? 'spaces' : quote(floor)} as floor` : ''}.`
  const isUncertain = reading.isUncertain || !LIKELY_WALLS.has(wall) || gapsInBorder(reading.maze) === null
  return { ...reading, isUncertain, notes: [...reading.notes, note] }
}

function explainer(
  cells: Cells,
  roles: Roles,
  { isSeparated }: Drawing,
  digitsAreCosts: boolean,
): (symbol: string, row: Row, x: number) => string {
  const wall = marksOf(cells, roles).find(({ role }) => role === 'wall')?.mark ?? '#'
  const expected = `a wall (${quote(wall).slice(1, -1)}), floor, start or goal`
  const advice = digitsAreCosts ? COST_ADVICE : /^[01]$/.test(wall) ? MATRIX_ADVICE : `That is not ${expected}.`
  return (symbol, row, x) => {
    if (!isSeparated && !digitsAreCosts && symbol !== ' ') return `${locate(symbol, row)} is not ${expected}.`
    const found = symbol !== ' ' ? `holds ${quote(symbol)}` : isSeparated ? 'is empty' : 'is a space'
    return `column ${x + 1} ${found}. ${advice}`
  }
}
