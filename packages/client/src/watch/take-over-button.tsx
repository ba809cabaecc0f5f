import { Hand } from 'lucide-preact'
import type { JSX } from 'preact'
import { useRoomValue, useSession } from '../room/session.ts'
import { Button } from '../ui/button.tsx'
import { report } from './report.ts'

/** Shown only to one who may take the controls, and does not have them. */
export function TakeOverButton(): JSX.Element | null {
  const { watch } = useSession().room
  const isOffered = useRoomValue((room) => !room.watch.isLeading && room.watch.whyNotTakeOver() === null)
  if (!isOffered) return null
  return (
    <Button icon={Hand} onClick={(): unknown => report(watch.takeOver())}>
      Take over
    </Button>
  )
}
