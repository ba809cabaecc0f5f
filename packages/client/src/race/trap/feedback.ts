import { distancesFrom, UNREACHABLE } from '@mazemates/model/analysis/distances'
import type { Position } from '@mazemates/model/position'
import { type Corner, cornerCell } from '@mazemates/model/rounds/arena/arena'
import { handOf, reshape, type TrapRound } from '@mazemates/model/rounds/trap/pieces'
import { cellsKeptClear } from '@mazemates/model/rounds/trap/placing'
import { cornerOf, quarterOf, victimOf } from '@mazemates/model/rounds/trap/quarters'
import { costOfWay } from '@mazemates/model/rounds/trap/ways'
import { counted } from '@mazemates/model/words'
import type { Refusal } from '@mazemates/protocol/answer'
import type { TrapMove } from '@mazemates/protocol/race/traps'
import { signal } from '@preact/signals'
import type { Board } from '../../board/board.ts'
import type { Mark } from '../../board/scene.ts'
import { say } from '../../room/message.ts'
import { play } from '../../ui/sounds.ts'
import type { Feedback } from './placer.ts'

const REFUSAL_MS = 2200

/** The cells that show why a piece was refused: the part that it would cut off, or those that are kept clear. */
function causeOf({ code }: Refusal, { puzzle }: TrapRound, victim: Corner, cell: Position): number[] {
  const { maze } = puzzle
  if (code === 'too-close') return cellsKeptClear(maze, victim)
  if (code !== 'cuts-off') return []
  const walled = reshape(puzzle, { [maze.indexOf(cell)]: { piece: 'wall' } })
  const distances = distancesFrom(walled.maze, cornerCell(maze, victim))
  return [...distances.keys()].filter((other) => distances[other] !== UNREACHABLE)
}

/** Shows, plays and says what became of a racer's moves. */
export class BoardFeedback implements Feedback {
  board: Board | null = null
  /** The latest refusal, for a moment. */
  readonly refusal = signal<{ readonly message: string; readonly marks: readonly Mark[] } | null>(null)
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly seat: number) {}

  made({ piece, cell }: TrapMove, before: TrapRound, after: TrapRound): void {
    const victim = victimOf(cornerOf(after, this.seat))
    const cost = costOfWay(after.puzzle, victim)
    const added = cost - costOfWay(before.puzzle, victim)
    const { wall, mud } = handOf(after, this.seat)
    this.refusal.value = null
    if (piece) this.board?.burst(cell, piece === 'mud' ? 'mud' : 'place', added > 0 ? `+${added}` : undefined)
    play(piece === 'mud' ? 'mud' : 'place')
    say(`${piece ? 'Placed' : 'Taken back'}. Their way is ${cost}. You have ${counted(wall, 'wall')} and ${mud} mud.`)
  }

  refused({ cell }: TrapMove, refusal: Refusal, traps: TrapRound): void {
    const { maze } = traps.puzzle
    const victim = victimOf(cornerOf(traps, this.seat))
    const cause = causeOf(refusal, traps, victim, cell).map(
      (other): Mark => ({ ...maze.positionOf(other), shape: 'tint', color: 'danger' }),
    )
    this.refusal.value = { message: refusal.message, marks: [...cause, { ...cell, shape: 'cross' }] }
    if (refusal.code === 'outside') this.board?.flash(quarterOf(maze, victim), '#ffd23f')
    play('bump')
    say(refusal.message)
    clearTimeout(this.timer)
    this.timer = setTimeout(() => {
      this.refusal.value = null
    }, REFUSAL_MS)
  }
}
