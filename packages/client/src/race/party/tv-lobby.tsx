import { counted } from '@mazemates/model/words'
import { matchPlayers } from '@mazemates/protocol/match/players'
import type { JSX } from 'preact'
import { useRoomValue, useSession } from '../../room/session.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { Scroller } from '../../ui/blocks.tsx'
import { BusyButton } from '../../ui/button.tsx'
import { PartyFrame } from './frame.tsx'
import './tv-lobby.css'

/** The faces shrink once there are more than this many, so that a hundred fit. */
const MOST_AT_FULL_SIZE = 14

/** The big screen while people arrive. */
export function TvLobby(): JSX.Element {
  const { room, seats, whyNot, run } = useSession()
  const setup = useRoomValue(({ state }) => state.match.setup)
  const players = matchPlayers({ ...room.state, seats: seats.value, match: { ...room.state.match, setup } })
  const hasPeople = players.some(({ bot }) => !bot)
  const scale = Math.min(1, (MOST_AT_FULL_SIZE / players.length) ** 0.45)
  return (
    <PartyFrame world="garden">
      <div class="tv-lobby">
        <header>
          <h2>Game night</h2>
          <p aria-live="polite">{hasPeople ? `${counted(players.length, 'player')} here` : 'Join on your phone'}</p>
        </header>
        <Scroller aria-label="Players">
          <ul style={{ fontSize: `${1.35 * scale}em` }}>
            {players.map((seat) => (
              <li key={seat.id}>
                <Avatar seat={seat} />
                <bdi class="truncate">{seat.name}</bdi>
              </li>
            ))}
          </ul>
        </Scroller>
        <div class="party-buttons">
          {whyNot('run') ? (
            <p>The host starts the match</p>
          ) : (
            <>
              <BusyButton
                class="party-button"
                variant="primary"
                disabled={!hasPeople}
                send={(): Promise<unknown> => run('start-match', {})}
              >
                Start a match
              </BusyButton>
              <p>This screen takes no corner</p>
            </>
          )}
        </div>
      </div>
    </PartyFrame>
  )
}
