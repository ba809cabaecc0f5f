import { formatLink } from '@mazemates/protocol/links'
import { X } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Section } from '../ui/blocks.tsx'
import { Button, IconButton } from '../ui/button.tsx'
import { ROLE_LABELS, titleOf } from '../ui/words.ts'
import { forgetRoom, type RecentRoom, recentRooms } from './recent-rooms.ts'
import './recent-list.css'

const SHOWN_AT_FIRST = 3
const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

export function RecentList(): JSX.Element | null {
  const [rooms, setRooms] = useState(recentRooms)
  const [all, setAll] = useState(false)
  if (rooms.length === 0) return null
  function forget({ id }: RecentRoom): void {
    forgetRoom(id)
    setRooms(recentRooms())
  }
  return (
    <Section title="Your recent rooms">
      <ul class="recent-rooms">
        {rooms.slice(0, all ? undefined : SHOWN_AT_FIRST).map((room) => {
          const { icon: Icon, label } = ROLE_LABELS[room.role]
          const title = titleOf(room)
          return (
            <li key={room.id}>
              <a href={formatLink({ ...room, base: document.baseURI })}>
                <Icon aria-hidden />
                <bdi class="truncate">{title}</bdi>
                <small class="muted truncate">
                  {label} · {dateFormat.format(room.visitedAt)}
                </small>
              </a>
              <IconButton icon={X} label={`Forget ${title}`} variant="ghost" onClick={(): void => forget(room)} />
            </li>
          )
        })}
      </ul>
      {!all && rooms.length > SHOWN_AT_FIRST && (
        <Button variant="ghost" onClick={(): void => setAll(true)}>
          Show all {rooms.length}
        </Button>
      )}
    </Section>
  )
}
