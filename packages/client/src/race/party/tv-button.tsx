import { formatLink } from '@mazemates/protocol/links'
import { AppWindow, Tv } from 'lucide-preact'
import type { JSX } from 'preact'
import { say } from '../../room/message.ts'
import { type Session, useSession } from '../../room/session.ts'
import { Button, IconButton } from '../../ui/button.tsx'
import type { MenuItem } from '../../ui/menu.tsx'
import { openTvWindow, setTv } from './tv-mode.ts'

/** For someone who wants to play as well. Nothing for a spectator, or on a device that has no windows. */
export function tvWindowItem({ room, whyNot }: Session): MenuItem | false {
  if (whyNot('play') || !matchMedia('(pointer: fine)').matches) return false
  return {
    label: 'TV view in a new window',
    icon: AppWindow,
    onSelect(): void {
      const link = formatLink({ base: document.baseURI, id: room.id, key: room.invitation.keys.watch })
      if (!openTvWindow(room, link)) say('The browser blocked the new window. Allow pop-ups for this page.', 'error')
    },
  }
}

/** The ways to the big screen, for a corner of the Race tab. */
export function TvButtons(): JSX.Element {
  const session = useSession()
  const inWindow = tvWindowItem(session)
  return (
    <div class="race-tv">
      <Button icon={Tv} title="Make this page the big screen" onClick={(): void => setTv(session.room, true)}>
        <span>TV view</span>
      </Button>
      {inWindow && <IconButton icon={AppWindow} label={inWindow.label} onClick={inWindow.onSelect} />}
    </div>
  )
}
