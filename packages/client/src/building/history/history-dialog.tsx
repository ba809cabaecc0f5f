import { FLOOR_COST, TERRAIN_COLORS } from '@mazemates/model/terrain'
import type { Version } from '@mazemates/protocol/building/version'
import { LIMITS } from '@mazemates/protocol/limits'
import { Bookmark, CloudOff, Trash2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { THEMES } from '../../board/theme.ts'
import { useCommands } from '../../room/dialogs/use-commands.tsx'
import { sayReplaced } from '../../room/message.ts'
import { useRoomValue, useSession } from '../../room/session.ts'
import { Notice } from '../../ui/blocks.tsx'
import { Button, IconButton } from '../../ui/button.tsx'
import { confirm } from '../../ui/confirm.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { TextField } from '../../ui/fields.tsx'
import { isolate } from '../../ui/words.ts'
import { keptVersion } from '../unsent/news.ts'
import './history-dialog.css'

const WHEN = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' })

export function HistoryDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { built, whyNot } = useSession()
  const { run, refusal } = useCommands()
  // Apart, so that a fresh list does not clear the reason why a restore was refused.
  const listing = useCommands()
  const [versions, setVersions] = useState<Version[] | null>(null)
  const [name, setName] = useState('')
  // The list takes the focus from a button that is about to be disabled or removed.
  const listed = useRef<HTMLUListElement>(null)
  const mayName = !whyNot('lead')
  const editRefusal = whyNot('edit')
  const isConnected = useRoomValue(({ status }) => status === 'connected')

  async function list(): Promise<void> {
    const answer = await listing.run('list-versions', {})
    if (answer.ok) setVersions(answer.versions)
  }
  // Replacing the maze adds a version, and so does work that came too late, so the list is fetched again.
  useEffect(() => void list(), [built.value.id, keptVersion.value])
  useEffect(
    () => (): void => {
      keptVersion.value = null
    },
    [],
  )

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
      {mayName && (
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
      {refusal ?? listing.refusal}
      {!isConnected && (
        <Notice tone="warning">History is on the server. It answers when the connection is back.</Notice>
      )}
      {isConnected && !versions && !listing.refusal && <p class="muted">Fetching the history…</p>}
      {editRefusal && keptVersion.value && <Notice>You cannot restore it now. {editRefusal.message}</Notice>}
      {versions?.length === 0 && (
        <Notice>
          No versions yet. One is kept before the maze is replaced, and every few minutes while people draw.
        </Notice>
      )}
      <ul ref={listed} class="history-list" tabIndex={editRefusal ? 0 : -1} aria-label="Versions">
        {versions?.map((version) => (
          <li key={version.id} data-kind={version.kind} aria-current={version.id === keptVersion.value || undefined}>
            <Thumbnail {...version.thumbnail} />
            <div class="history-caption">
              <h3>
                {version.kind === 'named' && <Bookmark role="img" aria-label="Named" />}
                {version.kind === 'unsent' && <CloudOff aria-hidden />}
                <bdi>{version.label}</bdi>
              </h3>
              <p class="muted">
                {version.width} × {version.height} · {WHEN.format(version.savedAt)}
              </p>
              {version.kind === 'unsent' && <p>It came too late to go on the maze.</p>}
            </div>
            <div class="history-actions">
              {!editRefusal && (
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

/** Draws floor or terrain, as opaque in each pixel as its cells are open. The canvas's background is the wall colour. */
function Thumbnail({ width, height, shades, costs }: Version['thumbnail']): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d') as CanvasRenderingContext2D
    pen.clearRect(0, 0, width, height)
    shades.forEach((shade, pixel) => {
      pen.fillStyle = TERRAIN_COLORS[costs?.[pixel] ?? FLOOR_COST] ?? THEMES.light.path
      pen.globalAlpha = shade / 255
      pen.fillRect(pixel % width, Math.floor(pixel / width), 1, 1)
    })
  }, [width, height, shades, costs])
  return <canvas ref={canvas} class="history-thumbnail" width={width} height={height} />
}
