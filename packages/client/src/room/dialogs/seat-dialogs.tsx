import { LIMITS } from '@mazemates/protocol/limits'
import type { Seat } from '@mazemates/protocol/people/seat'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Switch } from '../../ui/choices.tsx'
import { ConfirmDialog } from '../../ui/confirm.tsx'
import { TextField } from '../../ui/fields.tsx'
import { isolate } from '../../ui/words.ts'
import { useSession } from '../session.ts'
import { useCommands } from './use-commands.tsx'

interface SeatDialogProps {
  seat: Seat
  onClose(): void
}

export function RenameDialog({ seat, onClose }: SeatDialogProps): JSX.Element {
  const { run, refusal } = useCommands()
  const [name, setName] = useState('')
  const isBlank = name.trim() === ''
  const title = `Rename ${isolate(seat.name)}`
  async function rename(event?: Event): Promise<void> {
    event?.preventDefault()
    if (!isBlank && (await run('rename-seat', { seat: seat.id, name })).ok) onClose()
  }
  return (
    <ConfirmDialog title={title} action="Rename" disabled={isBlank} onConfirm={rename} onClose={onClose}>
      <form onSubmit={rename}>
        <TextField label="New name" value={name} maxLength={LIMITS.nameLength} autofocus onChange={setName} />
      </form>
      <p class="muted">
        They keep their seat and their points, and cannot change the name again. Past results and History get the new
        name too.
      </p>
      {refusal}
    </ConfirmDialog>
  )
}

export function RemoveDialog({ seat, onClose }: SeatDialogProps): JSX.Element {
  const { locked } = useSession().settings.value
  const { run, refusal } = useCommands()
  const [lock, setLock] = useState(false)
  async function remove(): Promise<void> {
    if (lock && !(await run('set-settings', { locked: true })).ok) return
    if ((await run('remove-seat', { seat: seat.id })).ok) onClose()
  }
  return (
    <ConfirmDialog title={`Remove ${isolate(seat.name)}?`} action="Remove" danger onConfirm={remove} onClose={onClose}>
      <p class="muted">
        They lose their seat and their points, and their name leaves past results. Their browser is shut out, whichever
        link or code it uses, until you let removed people back in from Room settings.
      </p>
      {!locked && (
        <Switch
          label="Lock the room too"
          hint="Otherwise they can come back in a private window."
          checked={lock}
          onChange={setLock}
        />
      )}
      {refusal}
    </ConfirmDialog>
  )
}
