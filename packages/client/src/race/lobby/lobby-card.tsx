import type { Seat } from '@mazemates/protocol/people/seat'
import { Bot, Check, UserPlus } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { Button } from '../../ui/button.tsx'
import { classes } from '../../ui/classes.ts'
import { lazy } from '../../ui/lazy.tsx'
import { Card } from '../card.tsx'
import { describeCourse } from '../wording.ts'
import { useLobby } from './use-lobby.ts'

/** With more racers than this, each is shown small. */
const FEW = 12

const InviteDialog = lazy(async () => (await import('../../room/dialogs/invite-dialog.tsx')).InviteDialog)

export function LobbyCard(): JSX.Element {
  const { me, race, whyNot, run } = useSession()
  const { racers, slow } = useLobby()
  const [inviting, setInviting] = useState(false)
  const { setup, roundsPlayed } = race.value
  const isMe = (id: number): boolean => id === me.value.id
  const isCrowd = racers.length > FEW
  // In a crowd that scrolls, the ones to look for are those who are not ready.
  const order = (seat: Seat): number => (isMe(seat.id) ? 0 : isCrowd && slow.includes(seat) ? 1 : 2)
  return (
    <>
      <Card kicker={`Round ${roundsPlayed + 1}`} title="First to the star wins">
        <p class="muted">{describeCourse(setup)}</p>
        <ul class={classes('race-grid', isCrowd && 'crowd')} aria-label="Racers">
          {racers
            .toSorted((a, b) => order(a) - order(b))
            .map((seat) => (
              <li key={seat.id}>
                <Avatar seat={seat} />
                <bdi class="truncate">{isMe(seat.id) ? 'You' : seat.name}</bdi>
                {!slow.includes(seat) && <Check class="race-ready" role="img" aria-label="ready" />}
              </li>
            ))}
        </ul>
        {racers.length === 1 && !whyNot('host') && (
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
