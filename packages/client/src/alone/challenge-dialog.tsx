import type { Course } from '@mazemates/model/alone/course'
import type { Runner } from '@mazemates/model/alone/runner'
import { writeMazeLink } from '@mazemates/model/formats/link/maze-link'
import { LIMITS } from '@mazemates/protocol/limits'
import { cleanText } from '@mazemates/protocol/people/seat'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { stopwatch } from '../race/wording.ts'
import { LinkField } from '../room/dialogs/link-field.tsx'
import { ReachNotice } from '../room/invite.tsx'
import { rememberedProfile } from '../room/profile.ts'
import { useSharing } from '../room/sharing.ts'
import { Notice } from '../ui/blocks.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { TextField } from '../ui/fields.tsx'
import { remember } from '../ui/storage.ts'
import { myAnimal } from './racers.ts'

interface ChallengeDialogProps {
  /** The dialog's own. */
  label: string
  course: Course
  title: string
  run: Runner
  onClose(): void
}

export function ChallengeDialog({ label, course, title, run, onClose }: ChallengeDialogProps): JSX.Element | null {
  const sharing = useSharing()
  const [name, setName] = useState(rememberedProfile().name ?? '')
  if (!sharing) return null
  const { puzzle, fog } = course
  const linked = { moves: run.moves, name: cleanText(name), animal: myAnimal.value, fog }
  const written = writeMazeLink(sharing.base, { puzzle, title, run: linked })
  function rename(typed: string): void {
    setName(typed)
    remember('name', typed)
  }
  return (
    <Dialog title={label} onClose={onClose}>
      <p>
        The link holds this maze and your best run, {stopwatch(run.time, 2)}. Whoever opens it races your ghost, and can
        send theirs back.
      </p>
      <TextField label="Your name" value={name} maxLength={LIMITS.nameLength} onChange={rename} />
      {written.ok ? (
        <LinkField key={written.link} label="Challenge link" link={written.link} />
      ) : (
        <Notice tone="warning">{written.message}</Notice>
      )}
      {written.ok && <ReachNotice reach={sharing.reach} />}
    </Dialog>
  )
}
