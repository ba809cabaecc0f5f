import { USUAL_ROUNDS } from '@mazemates/model/match/program'
import { ROUND_KINDS } from '@mazemates/model/rounds/round-kinds'
import { plannedTeams } from '@mazemates/protocol/match/players'
import type { Seat } from '@mazemates/protocol/people/seat'
import { Bot, Check, SlidersHorizontal, UserPlus } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { Scroller } from '../../ui/blocks.tsx'
import { classes } from '../../ui/classes.ts'
import { iconUrl } from '../../ui/faces.ts'
import { lazy } from '../../ui/lazy.tsx'
import { StartButton } from '../match/start-button.tsx'
import { KIND_ICONS, TEAMS } from '../match/wording.ts'
import type { Screen } from '../screen.ts'
import { LobbyPanel, PANEL_TITLE } from './lobby-panel.tsx'
import { StartButtons } from './start-buttons.tsx'
import { useLobby } from './use-lobby.ts'
import './lobby.css'

/** With more racers than this, each is shown small. */
const MOST_SHOWN_LARGE = 12

const InviteDialog = lazy(async () => (await import('../../room/dialogs/invite-dialog.tsx')).InviteDialog)
const SetupDialog = lazy(async () => (await import('../match/setup-dialog.tsx')).SetupDialog)

export function lobbyScreen(): Screen {
  return {
    scene: { label: 'The maze from Build', explorers: [], input: { mode: 'none' } },
    overlay: <GameNight />,
    toolbar: <StartButtons />,
    panel: <LobbyPanel />,
    panelTitle: PANEL_TITLE,
    keepToolbar: true,
  }
}

function GameNight(): JSX.Element {
  const { match, whyNot, run } = useSession()
  const { racers } = useLobby()
  const [dialog, setDialog] = useState<'invite' | 'setup' | null>(null)
  const close = (): void => setDialog(null)
  return (
    <>
      <Scroller class="lobby" aria-label="Game night">
        <h2>Game night</h2>
        <ol class="lobby-rounds" aria-label="Rounds">
          {(match.value.setup.rounds ?? USUAL_ROUNDS).map((kind, place) => (
            <li key={place}>
              <img src={iconUrl(KIND_ICONS[kind])} alt="" />
              {ROUND_KINDS[kind].label}
            </li>
          ))}
        </ol>
        <Racers />
        <StartButton />
        {!whyNot('run') && (
          <div class="lobby-links">
            <button type="button" class="match-link" onClick={(): void => setDialog('setup')}>
              <SlidersHorizontal aria-hidden /> Rounds and teams
            </button>
            {racers.length === 1 && (
              <>
                <button type="button" class="match-link" onClick={(): void => setDialog('invite')}>
                  <UserPlus aria-hidden /> Invite a friend
                </button>
                <button type="button" class="match-link" onClick={(): void => void run('add-bot', { level: 'easy' })}>
                  <Bot aria-hidden /> Add a bot
                </button>
              </>
            )}
          </div>
        )}
      </Scroller>
      {dialog === 'invite' && <InviteDialog onClose={close} />}
      {dialog === 'setup' && <SetupDialog onClose={close} />}
    </>
  )
}

function Racers(): JSX.Element {
  const { room, me, match } = useSession()
  const { racers, unready } = useLobby()
  const teams = new Map(plannedTeams(room.state).map(({ seat, team }) => [seat, TEAMS[team]]))
  const isMe = (id: number): boolean => id === me.value.id
  const isKeen = (seat: Seat): boolean => !unready.includes(seat) || match.value.wantedBy.includes(seat.id)
  const isCrowd = racers.length > MOST_SHOWN_LARGE
  // You come first. In a list long enough to scroll, those who are not ready come next.
  const sortKey = (seat: Seat): number => (isMe(seat.id) ? 0 : isCrowd && !isKeen(seat) ? 1 : 2)
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds no control to focus
    <ul class={classes('race-grid', isCrowd && 'crowd')} aria-label="Racers" tabIndex={0}>
      {[...racers]
        .sort((a, b) => sortKey(a) - sortKey(b))
        .map((seat) => {
          const team = teams.get(seat.id)
          return (
            <li key={seat.id}>
              <Avatar seat={seat} />
              <bdi class="truncate">{isMe(seat.id) ? 'You' : seat.name}</bdi>
              {team && <img class="lobby-team" src={iconUrl(team.icon)} alt={team.name} />}
              {isKeen(seat) && <Check class="race-ready" role="img" aria-label="ready" />}
            </li>
          )
        })}
    </ul>
  )
}
