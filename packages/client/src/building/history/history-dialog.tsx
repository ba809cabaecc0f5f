import type { Version } from '@mazemates/protocol/building/version'
import { LIMITS } from '@mazemates/protocol/limits'
import { Bookmark, Trash2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { useCommands } from '../../room/dialogs/use-commands.tsx'
import { useSession } from '../../room/session.ts'
import { Notice } from '../../ui/blocks.tsx'
import { Button, IconButton } from '../../ui/button.tsx'
import { confirm } from '../../ui/confirm.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { TextField } from '../../ui/fields.tsx'
import { isolate } from '../../ui/words.ts'
import { sayReplaced } from '../say-replaced.ts'
import { Thumbnail } from './thumbnail.tsx'
import './history-dialog.css'

const WHEN = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' })

export function HistoryDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { built, whyNot } = useSession()
  const { run, refusal } = useCommands()
  const [versions, setVersions] = useState<Version[] | null>(null)
  const [name, setName] = useState('')
  // It takes the focus from a button that is about to be disabled or removed.
  const listed = useRef<HTMLUListElement>(null)
  const leads = !whyNot('lead')

  async function list(): Promise<void> {
    const answer = await run('list-versions', {})
    if (answer.ok) setVersions(answer.versions)
  }
  // Whoever replaces the maze adds a version.
  useEffect(() => void list(), [built.value.id])

  async function save(event: Event): Promise<void> {
    event.preventDefault()
    if (!(await run('save-version', { name })).ok) return
    setName('')
    await list()
    listed.current?.focus()
  }

  async function restore({ id, label }: Version): Promise<void> {
    if (!(await run('restore-version', { version: id })).ok) return
    sayReplaced(`You restored “${isolate(label)}”.`)
    onClose()
  }

  async function remove({ id, label }: Version): Promise<void> {
    const message = `“${isolate(label)}” will be gone for everyone. This cannot be undone.`
    if (!(await confirm({ title: 'Delete this version?', message, action: 'Delete', danger: true }))) return
    if (!(await run('delete-version', { version: id })).ok) return
    listed.current?.focus()
    await list()
  }

  return (
    <Dialog title="History" wide onClose={onClose}>
      {leads && (
        <form class="history-form" onSubmit={save}>
          <TextField
            label="Name the maze as it is now"
            value={name}
            maxLength={LIMITS.titleLength}
            onChange={setName}
          />
          <Button type="submit" variant="primary" icon={Bookmark} disabled={name.trim() === ''}>
            Save
          </Button>
        </form>
      )}
      {refusal}
      {!versions && !refusal && <p class="muted">Fetching the history…</p>}
      {versions?.length === 0 && (
        <Notice>
          No versions yet. One is kept before the maze is replaced, and every few minutes while people draw.
        </Notice>
      )}
      <ul ref={listed} class="history-list" tabIndex={leads ? -1 : 0} aria-label="Versions">
        {versions?.map((version) => (
          <li key={version.id}>
            <Thumbnail {...version.thumbnail} />
            <Caption {...version} />
            <div class="history-actions">
              {leads && (
                <Button aria-label={`Restore ${version.label}`} onClick={(): Promise<void> => restore(version)}>
                  Restore
                </Button>
              )}
              {!whyNot('host') && (
                <IconButton
                  icon={Trash2}
                  variant="ghost"
                  label={`Delete ${version.label}`}
                  onClick={(): Promise<void> => remove(version)}
                />
              )}
            </div>
          </li>
        ))}
      </ul>
    </Dialog>
  )
}

function Caption({ kind, label, width, height, savedAt }: Version): JSX.Element {
  return (
    <div class="history-caption">
      <h3>
        {kind === 'named' && <Bookmark role="img" aria-label="Named" />}
        <bdi>{label}</bdi>
      </h3>
      <p class="muted">
        {width} × {height} · {WHEN.format(savedAt)}
      </p>
    </div>
  )
}
