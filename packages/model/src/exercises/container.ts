import { type Cells, type Mistake, nameSheetCell, type Rules, sharedLength } from './rules.ts'
import type { OpenSheet } from './sheet.ts'
import type { Slip } from './slips.ts'
import type { CONTAINER_SEARCHES } from './task.ts'
import { Working } from './working.ts'

type ContainerSearch = (typeof CONTAINER_SEARCHES)[number]

const VISITS = 6
/** It varies, so that a neighbour cannot pass on how many there are. */
const HELD = { least: 4, most: 5 }

function heldBy(search: ContainerSearch, sheet: OpenSheet): Cells {
  return new Working(sheet, search).waitingAfter(sheet.visits).map(({ cell }) => cell)
}

function isFair(search: ContainerSearch, sheet: OpenSheet): boolean {
  const working = new Working(sheet, search)
  if (working.order.length <= sheet.visits) return false
  const waiting = working.waitingAfter(sheet.visits)
  if (waiting.length < HELD.least || waiting.length > HELD.most) return false
  // No cell was added twice, so the answer is the same for a pupil who was taught to mark cells as they are added.
  const cells = [...working.order.slice(0, sheet.visits), ...waiting.map(({ cell }) => cell)]
  const added = Math.max(...waiting.map(({ id }) => id)) + 1
  if (new Set(cells).size !== cells.length || added > cells.length) return false
  // Some were added together and some apart, so both the neighbour order and the container's order count.
  const batches = new Set(waiting.map(({ addedAfter }) => addedAfter)).size
  return batches >= 3 && batches < waiting.length
}

function slipAt(search: ContainerSearch, sheet: OpenSheet, cells: Cells, place: number): Slip {
  const working = new Working(sheet, search)
  const waiting = working.waitingAfter(sheet.visits)
  const chosen = waiting.find(({ cell }) => cell === cells[place])
  if (place === cells.length) return 'left-out'
  if (working.order.slice(0, sheet.visits).includes(cells[place])) return 'kept-visited'
  if (!chosen) return 'not-waiting'
  if (cells.indexOf(chosen.cell) < place) return 'listed-twice'
  if (!cells.includes(waiting[place].cell)) return 'left-out'
  if (chosen.addedAfter === waiting[place].addedAfter) return search === 'dfs' ? 'push-order' : 'add-order'
  const isReversed = place === 0 && chosen.addedAfter === waiting[waiting.length - 1].addedAfter
  if (!isReversed) return 'out-of-order'
  return search === 'dfs' ? 'upside-down' : 'back-to-front'
}

function describe(search: ContainerSearch, sheet: OpenSheet, cells: Cells, { place, right }: Mistake): string {
  const name = (cell: number | undefined): string => (cell === undefined ? 'nothing' : nameSheetCell(sheet, cell))
  const [container, end] = search === 'dfs' ? ['stack', 'top'] : ['queue', 'front']
  return `In place ${place + 1} from the ${end} you put ${name(cells[place])}, but the ${container} holds ${name(right[place])} there.`
}

/** Say what the stack or the queue holds, from its top or its front. */
export function containerRules(search: ContainerSearch): Rules {
  return {
    search,
    hasTerrain: false,
    visits: VISITS,
    isFair: (sheet) => isFair(search, sheet),
    solve: (sheet) => heldBy(search, sheet),
    whyUnfinished: (_sheet, cells) => (cells.length > 0 ? null : 'Choose at least one cell.'),
    findMistake(sheet, cells) {
      const right = heldBy(search, sheet)
      const place = sharedLength(right, cells)
      const isRight = place === right.length && place === cells.length
      return isRight ? null : { place, right, slip: slipAt(search, sheet, cells, place) }
    },
    stepOf: (sheet) => new Working(sheet, search).stepAfter(sheet.visits),
    describe: (sheet, cells, mistake) => describe(search, sheet, cells, mistake),
  }
}
