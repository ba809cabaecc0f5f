import { ROLES, type Seat } from '@mazemates/protocol/people/seat'
import { Ellipsis, Handshake, Pencil, UserMinus } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Avatar } from '../../ui/avatar.tsx'
import { Notice, Section } from '../../ui/blocks.tsx'
import { confirm } from '../../ui/confirm.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Menu, type MenuItem } from '../../ui/menu.tsx'
import { byName, isolate, ROLE_LABELS } from '../../ui/words.ts'
import { HOST_IS_AWAY, STANDING_IN } from '../absent-host.ts'
import { useSession } from '../session.ts'
import { ProfileEditor } from './profile.tsx'
import { RemoveDialog, RenameDialog } from './seat-dialogs.tsx'
import { useCommands } from './use-commands.tsx'
import './people-dialog.css'

/** With more people than this, the list is sorted by name and shown in columns. */
const CROWD = 12

export function PeopleDialog({ showsAnimals, onClose }: { showsAnimals?: boolean; onClose(): void }): JSX.Element {
  const { people, seats, me, whyNot, isLeaderless } = useSession()
  const { run, refusal } = useCommands()
  const [renaming, setRenaming] = useState<Seat | null>(null)
  const [removing, setRemoving] = useState<Seat | null>(null)
  // People who have left stay on the scoreboard, so the host may still want to rename or remove them.
  const gone = whyNot('host') ? [] : seats.value.filter(({ presence }) => presence === 'gone')
  const isCrowd = people.value.length > CROWD
  const [first, ...others] = people.value
  const listed = isCrowd ? [first, ...others.sort(byName)] : people.value

  function menuFor(person: Seat): JSX.Element | null {
    const { id: seat, name, role, bot, presence } = person
    if (whyNot(bot ? 'run' : 'host')) return null
    async function handOver(): Promise<void> {
      const title = `Hand over to ${isolate(name)}?`
      const message = 'They become the host, and you become a player.'
      if (await confirm({ title, message, action: 'Hand over' })) await run('hand-over', { seat })
    }
    const remove = (): unknown => (bot ? run('remove-seat', { seat }) : setRemoving(person))
    const isPresentPerson = !bot && presence !== 'gone'
    // The weakest role comes first, so that a misplaced click does not make someone a host.
    const otherRoles = isPresentPerson ? ROLES.filter((other) => other !== role).reverse() : []
    const items: (MenuItem | false)[] = [
      !bot && { label: 'Rename', icon: Pencil, onSelect: (): void => setRenaming(person) },
      ...otherRoles.map((other) => ({
        label: `Make a ${other}`,
        icon: ROLE_LABELS[other].icon,
        onSelect: (): unknown => run('set-role', { seat, role: other }),
      })),
      isPresentPerson && { label: 'Hand over', icon: Handshake, onSelect: handOver },
      { label: 'Remove', icon: UserMinus, danger: true, onSelect: remove },
    ]
    return <Menu label={`Manage ${name}`} icon={Ellipsis} iconOnly variant="ghost" items={items} />
  }

  return (
    <Dialog title="People" wide={isCrowd} onClose={onClose}>
      <ProfileEditor showsAnimals={showsAnimals} />
      {me.value.standIn && <Notice>{STANDING_IN}</Notice>}
      {isLeaderless.value && <Notice tone="warning">{HOST_IS_AWAY}</Notice>}
      {refusal}
      <SeatList title="In this room" seats={listed} menuFor={menuFor} />
      {gone.length > 0 && <SeatList title="Here before" seats={gone} menuFor={menuFor} />}
      {renaming && <RenameDialog seat={renaming} onClose={(): void => setRenaming(null)} />}
      {removing && <RemoveDialog seat={removing} onClose={(): void => setRemoving(null)} />}
    </Dialog>
  )
}

type SeatListProps = { title: string; seats: readonly Seat[]; menuFor(seat: Seat): JSX.Element | null }

function SeatList({ title, seats, menuFor }: SeatListProps): JSX.Element {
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
            {seat.id === me.id ? <span class="badge">You</span> : menuFor(seat)}
          </li>
        ))}
      </ul>
    </Section>
  )
}

function describe({ bot, role, standIn, presence }: Seat): string {
  const what = bot ? `Bot, ${bot}` : standIn ? 'Standing in as host' : ROLE_LABELS[role].label
  return presence === 'away' ? `${what} · Away` : what
}
