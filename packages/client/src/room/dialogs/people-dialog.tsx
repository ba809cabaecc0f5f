import { ROLES, type Seat } from '@mazemates/protocol/people/seat'
import { Ellipsis, Handshake, Pencil, UserMinus } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Avatar } from '../../ui/avatar.tsx'
import { Section } from '../../ui/blocks.tsx'
import { confirm } from '../../ui/confirm.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Menu, type MenuItem } from '../../ui/menu.tsx'
import { isolate, ROLE_LOOKS } from '../../ui/words.ts'
import { type Session, useSession } from '../session.ts'
import { ProfileEditor } from './profile.tsx'
import { RemoveDialog, RenameDialog } from './seat-dialogs.tsx'
import { useCommands } from './use-commands.tsx'
import './people-dialog.css'

/** Past this many, the list is a class register: in columns, and by name. */
const CROWD = 12

interface Managing {
  run: Session['run']
  onRename(seat: Seat): void
  onRemove(seat: Seat): void
}

export function PeopleDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { people, seats, me } = useSession()
  const { run, refusal } = useCommands()
  const [renaming, setRenaming] = useState<Seat | null>(null)
  const [removing, setRemoving] = useState<Seat | null>(null)
  const managing = { run, onRename: setRenaming, onRemove: setRemoving }
  // Their names stay on the scoreboard, so the host may still want to rename or remove one.
  const gone = me.value.role === 'host' ? seats.value.filter(({ presence }) => presence === 'gone') : []
  const isCrowd = people.value.length > CROWD
  const [first, ...others] = people.value
  const listed = isCrowd ? [first, ...others.sort((a, b) => a.name.localeCompare(b.name))] : people.value
  return (
    <Dialog title="People" wide={isCrowd} onClose={onClose}>
      <ProfileEditor />
      {refusal}
      <SeatList title="In this room" seats={listed} {...managing} />
      {gone.length > 0 && <SeatList title="Here before" seats={gone} {...managing} />}
      {renaming && <RenameDialog seat={renaming} onClose={(): void => setRenaming(null)} />}
      {removing && <RemoveDialog seat={removing} onClose={(): void => setRemoving(null)} />}
    </Dialog>
  )
}

function SeatList({ title, seats, ...managing }: Managing & { title: string; seats: readonly Seat[] }): JSX.Element {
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
                items={hostActions(seat, managing)}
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

function hostActions(person: Seat, { run, onRename, onRemove }: Managing): MenuItem[] {
  const { id: seat, name, role, bot, presence } = person
  async function handOver(): Promise<void> {
    const title = `Hand over to ${isolate(name)}?`
    const message = 'They become the host, and you become a player.'
    if (await confirm({ title, message, action: 'Hand over' })) await run('hand-over', { seat })
  }
  const remove = (): unknown => (bot ? run('remove-seat', { seat }) : onRemove(person))
  const removal: MenuItem = { label: 'Remove', icon: UserMinus, danger: true, onSelect: remove }
  const renaming: MenuItem = { label: 'Rename', icon: Pencil, onSelect: (): void => onRename(person) }
  if (bot) return [removal]
  if (presence === 'gone') return [renaming, removal]
  return [
    renaming,
    // The least power first, so that a slip gives nobody the room.
    ...ROLES.filter((other) => other !== role)
      .reverse()
      .map((other) => ({
        label: `Make a ${other}`,
        icon: ROLE_LOOKS[other].icon,
        onSelect: (): Promise<unknown> => run('set-role', { seat, role: other }),
      })),
    { label: 'Hand over', icon: Handshake, onSelect: handOver },
    removal,
  ]
}
