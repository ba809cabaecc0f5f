import type { Explorer } from '@mazemates/model/explorer'
import { CLOSED } from '@mazemates/model/maze'
import type { AnyMove } from '@mazemates/model/move'
import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import { cellsInSight, cellsToSend } from '@mazemates/model/race/sight'
import type { Step } from '@mazemates/model/step'
import { painting } from '@mazemates/protocol/building/edit'
import { type PackedExplorer, packExplorer } from '@mazemates/protocol/explorers'
import { encodeMove } from '@mazemates/protocol/moves'
import type { Sight } from '@mazemates/protocol/snapshot'

class Viewer {
  readonly known = new Set<number>()
  inSight: ReadonlySet<number> = new Set()
  unsentCells: number[] = []
  unsentMoves = ''
  /** The rivals last sent, as text to compare. */
  rivalsSent: string | null = null
}

/** What each racer in fog may know, and what of it is still to be sent. */
export class Fog {
  private readonly viewers = new Map<number, Viewer>()

  constructor(
    private readonly puzzle: Puzzle,
    private readonly explorers: ReadonlyMap<number, Explorer>,
  ) {
    for (const [seat, { position }] of explorers) {
      const viewer = new Viewer()
      this.viewers.set(seat, viewer)
      this.lookAround(viewer, position)
      // The first cells go with the snapshot.
      viewer.unsentCells = []
    }
  }

  record(seat: number, move: AnyMove, step: Step): void {
    const viewer = this.viewers.get(seat) as Viewer
    viewer.unsentMoves += encodeMove(seat, move)
    if (step.ms > 0) this.lookAround(viewer, step.position)
  }

  /** All that this racer may know, for a snapshot. */
  everything(seat: number): Sight {
    const viewer = this.viewers.get(seat) as Viewer
    viewer.rivalsSent = null
    return { moves: '', ...this.describe([...viewer.known]), rivals: this.rivalsInSight(seat, viewer) }
  }

  /** What each racer has not been sent yet, by seat. From then on it counts as sent. */
  takeNews(): Map<number, Sight> {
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
    return news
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

  private describe(cells: readonly number[]): Pick<Sight, 'open' | 'closed' | 'painted' | 'goal'> {
    const { maze } = this.puzzle
    const goal = this.puzzle.getGoal()
    return {
      open: cells.filter((cell) => maze.cells[cell] !== CLOSED),
      closed: cells.filter((cell) => maze.cells[cell] === CLOSED),
      ...painting(cells.flatMap((cell) => maze.layers.valuesAt(cell))),
      ...(goal && cells.includes(maze.indexOf(goal)) && { goal }),
    }
  }
}
