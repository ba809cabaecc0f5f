import type { Version } from '@mazemates/protocol/building/version'
import { LIMITS } from '@mazemates/protocol/limits'
import { Bookmark } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { useCommands } from '../../room/dialogs/use-commands.tsx'
import { sayReplaced } from '../../room/message.ts'
import { useSession } from '../../room/session.ts'
import { Notice } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import { confirm } from '../../ui/confirm.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { TextField } from '../../ui/fields.tsx'
import { isolate } from '../../ui/words.ts'
import { keptVersion } from '../unsent/news.ts'
import { type Entry, findVersions, groupByDay, NO_SEARCH, nameDay } from './search.ts'
import { SearchFields } from './search-fields.tsx'
import { VersionCard } from './version-card.tsx'
import './history-dialog.css'

/** So many versions can be taken in at a glance. More get a search, and a heading for each day. */
const MOST_UNSEARCHED = 8

export function HistoryDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { built, seats, whyNot, isConnected } = useSession()
  const { run, refusal } = useCommands()
  // Apart, so that a fresh list does not clear the reason why a restore was refused.
  const listing = useCommands()
  const [versions, setVersions] = useState<Version[] | null>(null)
  const [name, setName] = useState('')
  const [search, setSearch] = useState(NO_SEARCH)
  // The list takes the focus from a button that is about to be disabled or removed.
  const listed = useRef<HTMLUListElement>(null)
  const mayName = !whyNot('lead')
  const editRefusal = whyNot('edit')
  const entries = (versions ?? []).map((version) => ({
    ...version,
    person: seats.value.find(({ id }) => id === version.by)?.name ?? '',
  }))
  const isLong = entries.length > MOST_UNSEARCHED
  const found = findVersions(entries, search)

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
    // The new version must be seen to arrive.
    setSearch(NO_SEARCH)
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

  const cardOf = (entry: Entry): JSX.Element => (
    <VersionCard
      key={entry.id}
      entry={entry}
      isUnderDay={isLong}
      onRestore={editRefusal ? undefined : restore}
      onDelete={whyNot('host') ? undefined : remove}
    />
  )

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
      {!isConnected.value && (
        <Notice tone="warning">History is on the server. It answers when the connection is back.</Notice>
      )}
      {isConnected.value && !versions && !listing.refusal && <p class="muted">Fetching the history…</p>}
      {editRefusal && keptVersion.value && <Notice>You cannot restore it now. {editRefusal.message}</Notice>}
      {versions?.length === 0 && (
        <Notice>
          No versions yet. One is kept before the maze is replaced, and every few minutes while people draw.
        </Notice>
      )}
      {isLong && <SearchFields entries={entries} search={search} found={found.length} onChange={setSearch} />}
      {isLong && found.length === 0 && <Notice>No version matches. Try fewer words, or press Show all.</Notice>}
      <ul
        ref={listed}
        class={isLong ? 'history-days' : 'history-list'}
        tabIndex={editRefusal ? 0 : -1}
        aria-label="Versions"
      >
        {isLong
          ? groupByDay(found).map(([day, ofDay]) => (
              <li key={day}>
                <h3>{nameDay(day, new Date())}</h3>
                <ul class="history-list">{ofDay.map(cardOf)}</ul>
              </li>
            ))
          : entries.map(cardOf)}
      </ul>
    </Dialog>
  )
}
