import type { Seat } from '@mazemates/protocol/people/seat'
import { Bot, Check, UserPlus } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { Button } from '../../ui/button.tsx'
import { classes } from '../../ui/classes.ts'
import { lazy } from '../../ui/lazy.tsx'
import { describeCourse, RULE } from '../classic/wording.ts'
import { Card, type Screen } from '../screen.tsx'
import { LobbyPanel, PANEL_TITLE } from './lobby-panel.tsx'
import { StartButtons } from './start-buttons.tsx'
import { useLobby } from './use-lobby.ts'
import './lobby.css'

/** With more racers than this, each is shown small. */
const MOST_SHOWN_LARGE = 12

const InviteDialog = lazy(async () => (await import('../../room/dialogs/invite-dialog.tsx')).InviteDialog)

export function lobbyScreen(): Screen {
  return {
    scene: { label: 'The maze from Build', explorers: [], input: { mode: 'none' } },
    overlay: <LobbyCard />,
    toolbar: <StartButtons />,
    panel: <LobbyPanel />,
    panelTitle: PANEL_TITLE,
    keepToolbar: true,
  }
}

function LobbyCard(): JSX.Element {
  const { me, race, whyNot, run } = useSession()
  const { racers, unready } = useLobby()
  const [inviting, setInviting] = useState(false)
  const { setup, roundsPlayed } = race.value
  const isMe = (id: number): boolean => id === me.value.id
  const isCrowd = racers.length > MOST_SHOWN_LARGE
  // You come first. In a list long enough to scroll, those who are not ready come next.
  const sortKey = (seat: Seat): number => (isMe(seat.id) ? 0 : isCrowd && unready.includes(seat) ? 1 : 2)
  return (
    <>
      <Card kicker={`Round ${roundsPlayed + 1}`} title={RULE}>
        <p class="muted">{describeCourse(setup)}</p>
        <ul class={classes('race-grid', isCrowd && 'crowd')} aria-label="Racers">
          {[...racers]
            .sort((a, b) => sortKey(a) - sortKey(b))
            .map((seat) => (
              <li key={seat.id}>
                <Avatar seat={seat} />
                <bdi class="truncate">{isMe(seat.id) ? 'You' : seat.name}</bdi>
                {!unready.includes(seat) && <Check class="race-ready" role="img" aria-label="ready" />}
              </li>
            ))}
        </ul>
        {racers.length === 1 && !whyNot('run') && (
          <div class="race-alone">
            <p class="muted">Nobody to beat yet</p>
            <Button icon={UserPlus} onClick={(): void => setInviting(true)}>
              Invite a friend
            </Button>
            <Button icon={Bot} onClick={(): void => void run('add-bot', { level: 'easy' })}>
              Add a bot
            </Button>
          </div>
        )}
      </Card>
      {inviting && <InviteDialog onClose={(): void => setInviting(false)} />}
    </>
  )
}
