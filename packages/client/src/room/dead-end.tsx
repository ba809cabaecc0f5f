import type { Refusal, RefusalCode } from '@mazemates/protocol/answer'
import {
  DoorClosed,
  Lock,
  type LucideIcon,
  RefreshCw,
  Signpost,
  Sparkles,
  Trash2,
  Unlink,
  Users,
  WifiOff,
} from 'lucide-preact'
import type { JSX } from 'preact'
import { Logo } from '../ui/blocks.tsx'
import { Button } from '../ui/button.tsx'
import { lazy } from '../ui/lazy.tsx'
import '../home/entrance.css'
import './dead-end.css'

/** It brings the schemas of stored progress, a tenth of what a room would fetch before it could join. */
const Entrance = lazy(async () => (await import('../home/entrance.tsx')).Entrance)

interface Ending {
  readonly icon: LucideIcon
  readonly title: string
  /** The label of the reload button, for cases in which a reload may help. */
  readonly retry?: string
}

const ENDINGS: Partial<Record<RefusalCode, Ending>> = {
  'no-room': { icon: Signpost, title: 'Room not found' },
  'bad-link': { icon: Unlink, title: 'This link does not work' },
  locked: { icon: Lock, title: 'This room is locked', retry: 'Try again' },
  full: { icon: Users, title: 'This room is full', retry: 'Try again' },
  // This code also ends the visit of someone whose link was replaced. The message says which it was.
  removed: { icon: DoorClosed, title: 'You are out of this room', retry: 'Try again' },
  deleted: { icon: Trash2, title: 'This room was deleted' },
  upgraded: { icon: Sparkles, title: 'Mazemates was upgraded', retry: 'Reload' },
}
const OTHER_ENDING: Ending = { icon: WifiOff, title: 'The room is out of reach', retry: 'Try again' }

/** The page for a visit that could not start, or cannot go on. */
export function DeadEnd({ refusal, hasEntrance = true }: { refusal: Refusal; hasEntrance?: boolean }): JSX.Element {
  const { icon: Icon, title, retry } = ENDINGS[refusal.code] ?? OTHER_ENDING
  return (
    <div class="front">
      <header>
        <Logo />
      </header>
      <main class="dead-end">
        <Icon aria-hidden />
        <h1>{title}</h1>
        <p class="front-lead" role="alert">
          {refusal.message}
        </p>
        {retry && (
          <Button large icon={RefreshCw} onClick={(): void => location.reload()}>
            {retry}
          </Button>
        )}
        {hasEntrance && refusal.code !== 'upgraded' && <Entrance />}
      </main>
    </div>
  )
}
