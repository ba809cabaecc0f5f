import { LIMITS } from '@mazemates/protocol/limits'
import type { Seat } from '@mazemates/protocol/people/seat'
import type { JSX } from 'preact'
import { useId, useState } from 'preact/hooks'
import { Button } from '../../ui/button.tsx'
import { Switch } from '../../ui/choices.tsx'
import { Dialog } from '../../ui/dialog.tsx'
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
  const form = useId()
  async function rename(event: Event): Promise<void> {
    event.preventDefault()
    if ((await run('rename-seat', { seat: seat.id, name })).ok) onClose()
  }
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={form} variant="primary" disabled={name.trim() === ''}>
        Rename
      </Button>
    </>
  )
  return (
    <Dialog title={`Rename ${isolate(seat.name)}`} actions={actions} onClose={onClose}>
      <form id={form} onSubmit={rename}>
        <TextField label="New name" value={name} maxLength={LIMITS.nameLength} autofocus onChange={setName} />
      </form>
      <p class="muted">They keep their seat and their points, and cannot change the name again.</p>
      {refusal}
    </Dialog>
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
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="danger" onClick={remove}>
        Remove
      </Button>
    </>
  )
  return (
    <Dialog title={`Remove ${isolate(seat.name)}?`} actions={actions} onClose={onClose}>
      <p class="muted">They lose their seat and their points.</p>
      {!locked && (
        <Switch
          label="Lock the room too"
          hint="Otherwise they can come back in a private window."
          checked={lock}
          onChange={setLock}
        />
      )}
      {refusal}
    </Dialog>
  )
}
