import type { Corner } from '@mazemates/model/rounds/arena/arena'
import { damageBy } from '@mazemates/model/rounds/trap/damage'
import { handOf, piecesOf, type TrapRound } from '@mazemates/model/rounds/trap/pieces'
import { cellsKeptClear, freeCells } from '@mazemates/model/rounds/trap/placing'
import { cornerOf, isInQuarter, quarterOf, victimOf } from '@mazemates/model/rounds/trap/quarters'
import { wayOf } from '@mazemates/model/rounds/trap/ways'
import type { Round } from '@mazemates/protocol/race/state'
import { trapsOf } from '@mazemates/protocol/race/traps'
import { useMemo } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import type { Mark, Scene, Thing } from '../../board/scene.ts'
import { useSession } from '../../room/session.ts'
import type { Preparing, View } from '../party/look.ts'
import { isRunning, viewOf } from '../party/view.ts'
import { BoardFeedback } from './feedback.ts'
import { HandControls } from './hand-controls.tsx'
import { Placer } from './placer.ts'
import { PlacingKeys } from './placing-keys.tsx'
import { pointerInput } from './pointing.ts'
import { thingsOf } from './things.ts'
import { useCloseUp } from './use-close-up.ts'
import { useCursors } from './use-cursors.ts'
import { nameCorner, seatsIn } from './victims.ts'

const KEPT_CLEAR = '#b5a982'

/** Brackets on the cell that a racer aims at, and a ghost of the piece that would go there. */
function aimOf(placer: Placer, traps: TrapRound, seat: number, victim: Corner): { marks: Mark[]; things: Thing[] } {
  const { maze } = traps.puzzle
  const { piece } = placer
  const aim = placer.aim.value
  if (!aim || !isInQuarter(maze, victim, aim)) return { marks: [], things: [] }
  const fits = handOf(traps, seat)[piece] > 0 && freeCells(traps, seat).includes(maze.indexOf(aim))
  return {
    marks: [{ ...aim, shape: 'brackets', color: '#1d352b' }],
    things: fits ? [{ ...aim, id: 'ghost', look: `${piece}-piece`, faded: true }] : [],
  }
}

/** The only trail that any page draws is that of its racer's victim. */
function sceneOf(placer: Placer, seat: number, colorOf: View['colorOf'], cause: readonly Mark[]): Partial<Scene> {
  const traps = trapsOf(placer.round)
  const { maze } = traps.puzzle
  const victim = victimOf(cornerOf(traps, seat))
  const aim = aimOf(placer, traps, seat, victim)
  const keptClear = cellsKeptClear(maze, victim).map(
    (cell): Mark => ({ ...maze.positionOf(cell), shape: 'tint', color: KEPT_CLEAR }),
  )
  return {
    maze,
    spotlight: quarterOf(maze, victim),
    trails: [{ cells: wayOf(traps.puzzle, victim), color: '#1f6fe0', dotted: true }],
    things: [...thingsOf(traps, colorOf), ...aim.things],
    marks: [...keptClear, ...cause, ...aim.marks],
  }
}

/** The 20 seconds in which pieces are placed. Racers can see a watcher's screen, so it shows only cursors and pieces. */
export function usePreparing(round: Round, board: Board | null): Preparing | null {
  const { room, phase, seats } = useSession()
  const seat = room.me.id
  const feedback = useMemo(() => new BoardFeedback(seat), [])
  const placer = useMemo(() => new Placer(room, feedback), [])
  const input = useMemo(() => board && pointerInput(room, board, placer), [board])
  const isPreparing = phase.value === 'preparing' && room.race.round?.maze.id === round.maze.id
  const corner = isPreparing && isRunning(room, round) ? cornerOf(trapsOf(round), seat) : null
  const { maze } = round.maze.puzzle
  feedback.board = board
  useCursors(room, board)
  useCloseUp(board, maze, corner === null ? null : quarterOf(maze, victimOf(corner)))
  if (!isPreparing) return null
  if (corner === null) return { headline: 'Each corner traps the next, clockwise.' }

  const traps = trapsOf(placer.round)
  const victim = victimOf(corner)
  const victims = seatsIn(seats.value, traps, victim)
  const refusal = feedback.refusal.value
  return {
    headline: `Slow ${nameCorner(victims, victim)} down.${victims.length > 1 ? '' : ' Then fetch the star.'}`,
    scene: { ...sceneOf(placer, seat, viewOf(room, round).colorOf, refusal?.marks ?? []), ...input },
    overlay: <PlacingKeys placer={placer} victim={victim} />,
    controls: (
      <HandControls
        placer={placer}
        hand={handOf(traps, seat)}
        placed={piecesOf(traps).filter(({ by }) => by === seat).length}
        victims={victims}
        refusal={refusal?.message}
        {...damageBy(traps, corner)}
      />
    ),
  }
}
