import type { Answer } from '@mazemates/protocol/answer'
import type { CommandInput } from '@mazemates/protocol/commands'
import type { Seat } from '@mazemates/protocol/people/seat'
import { entrants, isReady } from '@mazemates/protocol/race/lobby'
import { say } from '../../room/message.ts'
import { useSession } from '../../room/session.ts'

type LobbyCommand = 'set-race' | 'set-ready' | 'start-race'

interface Lobby {
  /** Who would be in a race that started now. */
  readonly racers: readonly Seat[]
  /** The people among them who are ready. Bots are always ready, and are left out. */
  readonly ready: readonly Seat[]
  readonly unready: readonly Seat[]
  readonly amReady: boolean
  /** Players who have lost their connection. A round that everyone else is ready for waits a little for them. */
  readonly away: readonly Seat[]
  /** Sends a command for the coming round, and resolves to whether it was done. Once that round is on, it does nothing. */
  prepare<Name extends LobbyCommand>(name: Name, input: CommandInput<Name>): Promise<boolean>
}

export function useLobby(): Lobby {
  const { room, me, seats, race } = useSession()
  const state = { ...room.state, seats: seats.value, race: race.value }
  const racers = entrants(state)
  const hasBegun = (): boolean => room.state.race.lastStartedAt !== state.race.lastStartedAt
  return {
    racers,
    ready: racers.filter((seat) => !seat.bot && isReady(state, seat)),
    unready: racers.filter((seat) => !isReady(state, seat)),
    amReady: isReady(state, me.value),
    away: state.seats.filter(({ role, presence }) => role !== 'spectator' && presence === 'away'),
    async prepare(name, input): Promise<boolean> {
      if (hasBegun()) return false
      const answer: Answer = await room.send(name, input)
      // Someone else's press came first. The round is what this press asked for too, so that is no error.
      if (!answer.ok && !hasBegun()) say(answer.message, 'error')
      return answer.ok
    },
  }
}
