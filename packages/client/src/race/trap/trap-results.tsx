import { cornerCell } from '@mazemates/model/rounds/arena/arena'
import { type Blame, blameOf, secondsLost } from '@mazemates/model/rounds/trap/damage'
import { cornerOf, quarterOf } from '@mazemates/model/rounds/trap/quarters'
import { wayOf } from '@mazemates/model/rounds/trap/ways'
import { animalOf } from '@mazemates/protocol/people/animals'
import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import type { Round } from '@mazemates/protocol/race/state'
import { trapsOf } from '@mazemates/protocol/race/traps'
import type { JSX } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import { BoardView } from '../../board/board-view.tsx'
import type { BoardExplorer } from '../../board/scene.ts'
import { useSession } from '../../room/session.ts'
import { isolate } from '../../ui/words.ts'
import { useViewer } from '../party/tv-mode.ts'
import { PieceIcon } from './hand-controls.tsx'
import { thingsOf } from './things.ts'
import { closeUpOf } from './use-close-up.ts'
import { nameCorner, seatsIn } from './victims.ts'
import './trap.css'

/** Whose piece cost whom the most: each corner's cruellest, the worst first. Choosing one points it out on the maze. */
export function TrapResults({ round }: { round: Round }): JSX.Element | null {
  const { seats: everyone } = useSession()
  const viewerId = useViewer()
  const traps = trapsOf(round)
  const { maze } = traps.puzzle
  const worst = useMemo(
    () =>
      blameOf(traps).filter(
        ({ victim, added }, place, all) => added > 0 && place === all.findIndex((other) => other.victim === victim),
      ),
    [round.maze.id],
  )
  const [chosen, choose] = useState<Blame | undefined>(worst[0])
  const [board, setBoard] = useState<Board | null>(null)
  useEffect(() => {
    if (chosen) board?.setView(closeUpOf(quarterOf(maze, chosen.victim)))
  }, [board, chosen])
  if (!chosen) return null

  const seats = everyone.value.filter(({ id }) => round.racers.includes(id))
  const viewer = seats.find(({ id }) => id === viewerId)
  const seatOf = (id: number): (typeof seats)[number] | undefined => seats.find((seat) => seat.id === id)
  function describe({ by, piece, victim, isLeftover }: Blame): string {
    const owner = by === viewer?.id ? 'Your' : `${isolate(seatOf(by)?.name ?? 'Someone')}'s`
    const isHit = viewer && cornerOf(traps, viewer.id) === victim
    return `${isLeftover ? "A bot's" : owner} ${piece} cost ${isHit ? 'you' : nameCorner(seatsIn(seats, traps, victim), victim)}`
  }
  const faces = worst.flatMap(({ victim }): BoardExplorer[] => {
    const [seat] = seatsIn(viewer && cornerOf(traps, viewer.id) === victim ? [viewer] : seats, traps, victim)
    const position = cornerCell(maze, victim)
    return seat
      ? [{ id: seat.id, position, heading: 'SOUTH', color: SEAT_COLORS[seat.color], animal: animalOf(seat) }]
      : []
  })
  const at = maze.positionOf(chosen.cell)
  return (
    <section class="trap-results" aria-label="The cruellest traps">
      <div class="trap-map">
        <BoardView
          label="The quarter with the chosen piece"
          world="garden"
          maze={maze}
          goal={traps.puzzle.getGoal()}
          explorers={faces}
          things={thingsOf(traps, (seat) => SEAT_COLORS[seatOf(seat)?.color ?? 0])}
          trails={[{ cells: wayOf(traps.puzzle, chosen.victim), color: '#1f6fe0', dotted: true }]}
          marks={[{ x: at.x - 0.5, y: at.y - 0.5, width: 2, height: 2, shape: 'box', color: 'danger' }]}
          input={{ mode: 'none' }}
          minimap={false}
          onBoard={setBoard}
        />
      </div>
      <ol>
        {worst.map((blame) => (
          <li key={blame.cell}>
            <button
              type="button"
              class="party-sheet trap-choice"
              aria-pressed={blame === chosen}
              onClick={(): void => choose(blame)}
            >
              <PieceIcon piece={blame.piece} />
              <span>{`${describe(blame)} `}</span>
              <b>{`${secondsLost(blame.added).toFixed(1)} s`}</b>
            </button>
          </li>
        ))}
      </ol>
    </section>
  )
}
