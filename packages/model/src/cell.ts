export type Cell = 'OPEN' | 'CLOSED' | 'VISITED'

const COLORS: Record<Cell, string> = { OPEN: 'yellow', CLOSED: 'brown', VISITED: 'aqua' }

export const Cell = {
  OPEN: 'OPEN',
  CLOSED: 'CLOSED',
  VISITED: 'VISITED',

  /** The labs' colour, as a CSS name. The page draws with its own theme. */
  getColor(cell: Cell): string {
    return COLORS[cell]
  },

  flip(cell: Cell): Cell {
    return cell === 'CLOSED' ? 'OPEN' : 'CLOSED'
  },

  canEnter(cell: Cell): boolean {
    return cell !== 'CLOSED'
  },
} as const
