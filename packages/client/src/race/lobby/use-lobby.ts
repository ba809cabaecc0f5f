import type { Seat } from '@mazemates/protocol/people/seat'
import { entrants, isReady } from '@mazemates/protocol/race/lobby'
import { useSession } from '../../room/session.ts'

interface Lobby {
  /** Who would be in a race that started now. */
  readonly racers: readonly Seat[]
  /** The people among them who are ready. Bots are always ready, and are left out. */
  readonly ready: readonly Seat[]
  readonly unready: readonly Seat[]
  readonly amReady: boolean
}

export function useLobby(): Lobby {
  const { room, me, seats, race } = useSession()
  const state = { ...room.state, seats: seats.value, race: race.value }
  const racers = entrants(state)
  return {
    racers,
    ready: racers.filter((seat) => !seat.bot && isReady(state, seat)),
    unready: racers.filter((seat) => !isReady(state, seat)),
    amReady: isReady(state, me.value),
  }
}
