import { DIRECTIONS } from '@mazemates/model/direction'
import type { Explorer } from '@mazemates/model/explorer'
import { CLOSED } from '@mazemates/model/maze'
import type { AnyMove } from '@mazemates/model/move'
import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import { cellsInSight, cellsToSend } from '@mazemates/model/race/sight'
import { FLOOR_MS, type Step } from '@mazemates/model/step'
import { painting } from '@mazemates/protocol/building/edit'
import { type PackedExplorer, packExplorer } from '@mazemates/protocol/explorers'
import { encodeMove } from '@mazemates/protocol/moves'
import type { Sight } from '@mazemates/protocol/snapshot'

/**
 * In a pack, every racer is sent a list of all the others. So a list of more than a few is followed by a rest,
 * which is at most as long as a step. A racer's own moves and cells never wait for it.
 */
const FEW_RIVALS = 8
const REST_MS_A_RIVAL = 2
/** A packet costs more than what is in it. So a list may go with the racer's own move before its rest is over, and waits a little for one. */
const SHARE_OF_REST = { withOwnMove: 0.7, alone: 1.25 }

interface Placed {
  readonly seat: number
  readonly cell: number
  readonly packed: PackedExplorer
  /** The cell and the heading as one number, to compare. */
  readonly pose: number
}

class Viewer {
  readonly known = new Set<number>()
  lookedFrom: Position | undefined
  inSight: ReadonlySet<number> = new Set()
  unsentCells: number[] = []
  unsentMoves = ''
  rivalsSent: readonly Placed[] | null = null
  rivalsSentAt = 0
  restMs = 0
}

function rivalsInSight(seat: number, { inSight }: Viewer, everyone: readonly Placed[]): Placed[] {
  return everyone.filter((other) => other.seat !== seat && inSight.has(other.cell))
}

/** What each racer in fog may know, and what of it is still to be sent. */
export class Fog {
  /** Whether the last news may have left out some rivals' moves, so that more must be taken even if nobody moves. */
  isHoldingBack = false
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
    const rivals = rivalsInSight(seat, viewer, this.everyone()).map(({ packed }) => packed)
    return { moves: '', ...this.describe([...viewer.known]), rivals }
  }

  /** What each racer has not been sent yet, by seat. From then on it counts as sent. */
  takeNews(now: number): Map<number, Sight> {
    const news = new Map<number, Sight>()
    const everyone = this.everyone()
    this.isHoldingBack = false
    for (const [seat, viewer] of this.viewers) {
      const rivals = this.takeRivals(seat, viewer, everyone, now)
      if (!rivals && viewer.unsentMoves === '') continue
      news.set(seat, { moves: viewer.unsentMoves, ...this.describe(viewer.unsentCells), ...(rivals && { rivals }) })
      viewer.unsentCells = []
      viewer.unsentMoves = ''
    }
    return news
  }

  /** The rivals in sight, if they have changed and may be sent now. */
  private takeRivals(seat: number, viewer: Viewer, everyone: readonly Placed[], now: number): PackedExplorer[] | null {
    const share = viewer.unsentMoves === '' ? SHARE_OF_REST.alone : SHARE_OF_REST.withOwnMove
    if (now < viewer.rivalsSentAt + share * viewer.restMs) {
      this.isHoldingBack = true
      return null
    }
    const rivals = rivalsInSight(seat, viewer, everyone)
    const sent = viewer.rivalsSent
    if (
      sent?.length === rivals.length &&
      rivals.every(({ seat, pose }, at) => seat === sent[at].seat && pose === sent[at].pose)
    )
      return null
    viewer.rivalsSent = rivals
    viewer.rivalsSentAt = now
    viewer.restMs = rivals.length > FEW_RIVALS ? Math.min(FLOOR_MS, rivals.length * REST_MS_A_RIVAL) : 0
    return rivals.map(({ packed }) => packed)
  }

  private everyone(): Placed[] {
    return [...this.explorers].map(([seat, explorer]) => {
      const cell = this.puzzle.maze.indexOf(explorer.position)
      return { seat, cell, packed: packExplorer(seat, explorer), pose: 4 * cell + DIRECTIONS.indexOf(explorer.heading) }
    })
  }

  private lookAround(viewer: Viewer, from: Position): void {
    viewer.inSight = new Set(cellsInSight(this.puzzle.maze, from))
    for (const cell of cellsToSend(this.puzzle.maze, from, viewer.lookedFrom)) {
      if (viewer.known.has(cell)) continue
      viewer.known.add(cell)
      viewer.unsentCells.push(cell)
    }
    viewer.lookedFrom = from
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
