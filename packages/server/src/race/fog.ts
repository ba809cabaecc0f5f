import type { Explorer } from '@mazemates/model/explorer'
import { CLOSED } from '@mazemates/model/maze'
import type { AnyMove } from '@mazemates/model/move'
import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import { cellsInSight, cellsToSend } from '@mazemates/model/race/sight'
import { type PackedExplorer, packExplorer } from '@mazemates/protocol/explorers'
import { encodeMove } from '@mazemates/protocol/moves'
import type { Sight } from '@mazemates/protocol/race/sight'
import type { Audience } from '../room/audience.ts'

interface Viewer {
  readonly known: Set<number>
  inSight: ReadonlySet<number>
  unsentCells: number[]
  unsentMoves: string
  /** The rivals last sent, as text to compare. */
  rivalsSent: string | null
}

/** What each racer in fog may know, and what of it is still to be sent. */
export class Fog {
  private readonly puzzle: Puzzle
  private readonly explorers: ReadonlyMap<number, Explorer>
  private readonly viewers = new Map<number, Viewer>()

  constructor(puzzle: Puzzle, explorers: ReadonlyMap<number, Explorer>, racers: readonly number[]) {
    this.puzzle = puzzle
    this.explorers = explorers
    for (const seat of racers) {
      const viewer: Viewer = {
        known: new Set(),
        inSight: new Set(),
        unsentCells: [],
        unsentMoves: '',
        rivalsSent: null,
      }
      this.viewers.set(seat, viewer)
      this.lookAround(viewer, puzzle.getExplorerPosition() as Position)
      // These go with the snapshot.
      viewer.unsentCells = []
    }
  }

  /** `reached` is null for a turn or a bump. */
  record(seat: number, move: AnyMove, reached: Position | null): void {
    const viewer = this.viewers.get(seat) as Viewer
    viewer.unsentMoves += encodeMove(seat, move)
    if (reached) this.lookAround(viewer, reached)
  }

  /** For a snapshot. */
  everything(seat: number): Sight {
    const viewer = this.viewers.get(seat) as Viewer
    viewer.rivalsSent = null
    return { moves: '', ...this.describe([...viewer.known]), rivals: this.rivalsInSight(seat, viewer) }
  }

  send(audience: Audience): void {
    const news = new Map<number, Sight>()
    for (const [seat, viewer] of this.viewers) {
      const rivals = this.rivalsInSight(seat, viewer)
      const rivalsText = rivals.join()
      const rivalsChanged = rivalsText !== viewer.rivalsSent
      if (!rivalsChanged && viewer.unsentMoves === '') continue
      news.set(seat, {
        moves: viewer.unsentMoves,
        ...this.describe(viewer.unsentCells),
        ...(rivalsChanged && { rivals }),
      })
      viewer.unsentCells = []
      viewer.unsentMoves = ''
      viewer.rivalsSent = rivalsText
    }
    audience.each('fog', (link, seat) => {
      const sight = news.get(seat)
      if (sight) link.send('sight', sight)
    })
  }

  private lookAround(viewer: Viewer, from: Position): void {
    viewer.inSight = new Set(cellsInSight(this.puzzle.maze, from))
    for (const cell of cellsToSend(this.puzzle.maze, from)) {
      if (viewer.known.has(cell)) continue
      viewer.known.add(cell)
      viewer.unsentCells.push(cell)
    }
  }

  private rivalsInSight(seat: number, { inSight }: Viewer): PackedExplorer[] {
    const rivals: PackedExplorer[] = []
    for (const [other, explorer] of this.explorers) {
      if (other !== seat && inSight.has(this.puzzle.maze.indexOf(explorer.position))) {
        rivals.push(packExplorer(other, explorer))
      }
    }
    return rivals
  }

  private describe(cells: readonly number[]): Pick<Sight, 'open' | 'closed' | 'goal'> {
    const { maze } = this.puzzle
    const goal = this.puzzle.getGoal() as Position
    return {
      open: cells.filter((cell) => maze.cells[cell] !== CLOSED),
      closed: cells.filter((cell) => maze.cells[cell] === CLOSED),
      ...(cells.includes(maze.indexOf(goal)) && { goal }),
    }
  }
}
