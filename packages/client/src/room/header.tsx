import { formatLink } from '@mazemates/protocol/links'
import {
  ClipboardCheck,
  Copy,
  House,
  KeyRound,
  Menu as MenuIcon,
  Settings,
  Trash2,
  UserPlus,
  Users,
} from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { openExercises } from '../exercises/parts.tsx'
import { Avatar } from '../ui/avatar.tsx'
import { Logo } from '../ui/blocks.tsx'
import { Button } from '../ui/button.tsx'
import { confirm } from '../ui/confirm.tsx'
import { lazy } from '../ui/lazy.tsx'
import { Menu, type MenuItem } from '../ui/menu.tsx'
import { remember } from '../ui/storage.ts'
import { titleOf } from '../ui/words.ts'
import { endHostLinkOffer, offersHostLink } from './host-link-offer.ts'
import { type Session, useSession } from './session.ts'
import { Tabs } from './tabs.tsx'
import './header.css'

const FACES = 4

const DIALOGS = {
  hostLink: lazy(async () => (await import('./dialogs/host-link-dialog.tsx')).HostLinkDialog),
  invite: lazy(async () => (await import('./dialogs/invite-dialog.tsx')).InviteDialog),
  people: lazy(async () => (await import('./dialogs/people-dialog.tsx')).PeopleDialog),
  settings: lazy(async () => (await import('./dialogs/settings-dialog.tsx')).SettingsDialog),
}

export function preloadDialogs(): void {
  for (const dialog of Object.values(DIALOGS)) dialog.preload()
}

export function Header(): JSX.Element {
  const session = useSession()
  const { invitation, whyNot } = session
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null)
  const OpenDialog = dialog && DIALOGS[dialog]
  const title = titleOf({ title: session.title.value })
  const isOwner = !whyNot('host')
  const isOffering = offersHostLink(session)
  const { code } = invitation.value
  function saveHostLink(): void {
    endHostLinkOffer(session)
    setDialog('hostLink')
  }
  const menuItems: (MenuItem | false)[] = [
    !whyNot('play') && { label: 'Room settings', icon: Settings, onSelect: (): void => setDialog('settings') },
    session.exercises.value.length > 0 && { label: 'Exercises', icon: ClipboardCheck, onSelect: openExercises },
    isOwner && { label: 'Save host link', icon: KeyRound, onSelect: saveHostLink },
    { label: 'Make a copy', icon: Copy, onSelect: (): unknown => copyRoom(session) },
    { label: 'Home', icon: House, onSelect: (): void => location.assign(document.baseURI) },
    isOwner && {
      label: 'Delete room',
      icon: Trash2,
      danger: true,
      onSelect: (): unknown => deleteRoom(session),
    },
  ]
  return (
    <header class="header">
      <h1 class="visually-hidden">{title}</h1>
      <div class="header-side">
        <Logo />
        <Menu label={`Room menu: ${title}`} variant="ghost" class="room-menu" icon={MenuIcon} items={menuItems}>
          <bdi class="truncate">{title}</bdi>
        </Menu>
        {isOffering && (
          <Button class="host-link-offer" icon={KeyRound} onClick={saveHostLink}>
            Save host link
          </Button>
        )}
      </div>
      <Tabs />
      <div class="header-side">
        <Faces onClick={(): void => setDialog('people')} />
        <Button
          variant="primary"
          class="invite-button"
          icon={UserPlus}
          aria-label={`Invite ${code ?? ''}`}
          onClick={(): void => setDialog('invite')}
        >
          <span>Invite</span> {code && <span class="invite-code">{code}</span>}
        </Button>
      </div>
      {OpenDialog && <OpenDialog onClose={(): void => setDialog(null)} />}
    </header>
  )
}

function Faces({ onClick }: { onClick(): void }): JSX.Element {
  const people = useSession().people.value
  return (
    <Button variant="ghost" class="faces" aria-label={`People: ${people.length}`} title="Who is here" onClick={onClick}>
      {people.slice(0, FACES).map((seat) => (
        <Avatar key={seat.id} seat={seat} />
      ))}
      {people.length > FACES && <span class="avatar more">+{people.length - FACES}</span>}
      <span class="head-count">
        <Users aria-hidden />
        {people.length}
      </span>
    </Button>
  )
}

async function copyRoom({ run }: Session): Promise<void> {
  const answer = await run('copy-room', {})
  if (!answer.ok) return
  remember('copy', answer.id)
  remember('copy-lacks', answer.versionsLeftOut ?? 0)
  location.assign(formatLink({ ...answer, base: document.baseURI }))
}

async function deleteRoom({ run }: Session): Promise<void> {
  const sure = await confirm({
    title: 'Delete this room?',
    message:
      'Its maze, history and points are deleted for everyone, and its links stop working. This cannot be undone.',
    action: 'Delete room',
    danger: true,
  })
  if (sure) await run('delete-room', {})
}
