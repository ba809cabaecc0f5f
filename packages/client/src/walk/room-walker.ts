import { isTurn } from '@mazemates/model/move'
import { floorMsIn } from '@mazemates/protocol/moves'
import { mazeInPlay } from '@mazemates/protocol/state'
import type { Room } from '@mazemates/sdk/room'
import { say } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import type { Surroundings } from './surroundings.ts'
import { soundStep, Walker } from './walker.ts'

function surroundingsOf({ explorer, puzzle, race, state, me }: Room): Surroundings | null {
  if (!explorer) return null
  const { position, heading } = explorer
  const floorMs = floorMsIn(state, me.id)
  return { position, heading, floorMs, maze: puzzle.maze, onGoal: puzzle.isGoalAt(position), seen: race.fog?.seen }
}

function walkerIn(room: Room): Walker {
  const walker = new Walker({
    surroundings: () => surroundingsOf(room),
    mayMove: () => room.status === 'connected' && !room.whyNot('move'),
    move: (move) => room.move(move),
    explainRefusal(): void {
      const refusal = room.whyNot('move')
      if (refusal && refusal.code !== 'not-now') say(refusal.message, 'warning')
    },
  })
  let mazeId = mazeInPlay(room.state).id
  room.on('change', () => {
    const { id } = mazeInPlay(room.state)
    if (id !== mazeId) walker.dropPending()
    mazeId = id
    void walker.walk()
  })
  room.on('move', (seat, move, stepped) => {
    // Only races have sound, and the switch that mutes it.
    const around = seat === room.me.id && room.phase === 'racing' && surroundingsOf(room)
    if (around && !isTurn(move)) soundStep(around, stepped)
  })
  return walker
}

const walkers = new WeakMap<Room, Walker>()

/** The one walker of this room, which every control shares. */
export function useWalker(): Walker {
  const { room } = useSession()
  const walker = walkers.get(room) ?? walkerIn(room)
  walkers.set(room, walker)
  return walker
}
