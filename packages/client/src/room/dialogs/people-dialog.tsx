import { ROLES, type Seat } from '@mazemates/protocol/people/seat'
import { Ellipsis, Handshake, UserMinus } from 'lucide-preact'
import type { JSX } from 'preact'
import { Avatar } from '../../ui/avatar.tsx'
import { Section } from '../../ui/blocks.tsx'
import { confirm } from '../../ui/confirm.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Menu, type MenuItem } from '../../ui/menu.tsx'
import { isolate, ROLE_LOOKS } from '../labels.ts'
import { type Session, useSession } from '../session.ts'
import { ProfileEditor } from './profile.tsx'
import { useCommands } from './use-commands.tsx'
import './people-dialog.css'

export function PeopleDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { people, seats, me } = useSession()
  const { run, refusal } = useCommands()
  // Their names stay on the scoreboard, so the host may still want to remove one.
  const gone = me.value.role === 'host' ? seats.value.filter(({ presence }) => presence === 'gone') : []
  return (
    <Dialog title="People" onClose={onClose}>
      <ProfileEditor />
      {refusal}
      <SeatList title="In this room" seats={people.value} run={run} />
      {gone.length > 0 && <SeatList title="Here before" seats={gone} run={run} />}
    </Dialog>
  )
}

function SeatList({ title, seats, run }: { title: string; seats: readonly Seat[]; run: Session['run'] }): JSX.Element {
  const me = useSession().me.value
  return (
    <Section title={`${title} · ${seats.length}`}>
      <ul class="people">
        {seats.map((seat) => (
          <li key={seat.id}>
            <Avatar seat={seat} size={34} />
            <div class="person">
              <bdi class="truncate">{seat.name}</bdi>
              <small class="muted">{describe(seat)}</small>
            </div>
            {seat.id === me.id && <span class="badge">You</span>}
            {seat.id !== me.id && me.role === 'host' && (
              <Menu
                label={`Manage ${seat.name}`}
                icon={Ellipsis}
                iconOnly
                variant="ghost"
                items={hostActions(seat, run)}
              />
            )}
          </li>
        ))}
      </ul>
    </Section>
  )
}

function describe({ bot, role, standIn, presence }: Seat): string {
  const what = bot ? `Bot, ${bot}` : standIn ? 'Standing in as host' : ROLE_LOOKS[role].label
  return presence === 'away' ? `${what} · Away` : what
}

function hostActions({ id: seat, name, role, bot, presence }: Seat, run: Session['run']): MenuItem[] {
  async function handOver(): Promise<void> {
    const title = `Hand over to ${isolate(name)}?`
    const message = 'They become the host, and you become a player.'
    if (await confirm({ title, message, action: 'Hand over' })) await run('hand-over', { seat })
  }
  async function remove(): Promise<void> {
    const title = `Remove ${isolate(name)}?`
    const message = 'They lose their seat and their points. To keep them out, also lock the room or replace the link.'
    if (bot || (await confirm({ title, message, action: 'Remove', danger: true }))) await run('remove-seat', { seat })
  }
  const removal: MenuItem = { label: 'Remove', icon: UserMinus, danger: true, onSelect: remove }
  if (bot || presence === 'gone') return [removal]
  return [
    ...ROLES.filter((other) => other !== role).map((other) => ({
      label: `Make a ${other}`,
      icon: ROLE_LOOKS[other].icon,
      onSelect: (): Promise<unknown> => run('set-role', { seat, role: other }),
    })),
    { label: 'Hand over', icon: Handshake, onSelect: handOver },
    removal,
  ]
}
