import { MOST_COMPARED, SEARCHES, type SearchName } from '@mazemates/model/search/searches'
import type { Answer } from '@mazemates/protocol/answer'
import { openQuestion } from '@mazemates/protocol/watch/state'
import { type Submission, submissionsOf } from '@mazemates/protocol/watch/submissions'
import { Eye, Play, Trash2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { LinkField } from '../../room/dialogs/link-field.tsx'
import { useInvite } from '../../room/invite.tsx'
import { useSession } from '../../room/session.ts'
import { Notice } from '../../ui/blocks.tsx'
import { BusyButton, IconButton } from '../../ui/button.tsx'
import { Segmented, Select } from '../../ui/choices.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { byName } from '../../ui/words.ts'
import { playsAtOnce } from '../projector/projecting.ts'
import { openOwnView, ownView } from './own-view.ts'
import { SEARCH_OR_NONE } from './run-details.tsx'
import { RunVerdict } from './run-verdict.tsx'
import { figuresOf, nameRun } from './wording.ts'
import './runs-dialog.css'

const SPANS = [
  { value: 'latest', label: "Each one's latest" },
  { value: 'all', label: 'All runs' },
] as const

/** By maze, with the maze of the newest run first. On each, your own come first, and then the others by name. */
function groupByMaze(runs: readonly Submission[], me: number): Submission[][] {
  const newestFirst = [...runs].reverse()
  const order = (a: Submission, b: Submission): number => Number(b.seat === me) - Number(a.seat === me) || byName(a, b)
  const mazes = new Set(newestFirst.map(({ maze }) => maze.id))
  return [...mazes].map((id) => newestFirst.filter(({ maze }) => maze.id === id).sort(order))
}

/** The runs of people's own programs, from which to watch or compare some. */
export function RunsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const session = useSession()
  const { room, whyNot, watch, me } = session
  const all = submissionsOf(watch.value)
  const showing = (ownView.value?.subject ?? watch.value.playback)?.recipe
  const [ticked, setTicked] = useState(showing?.kind === 'programs' ? showing.submissions : [])
  const [search, setSearch] = useState<SearchName | ''>('')
  const [span, setSpan] = useState<'latest' | 'all'>('latest')
  const [problem, setProblem] = useState('')

  const chosen = ticked.flatMap((id) => all.filter((run) => run.id === id))
  const submissions = chosen.map(({ id }) => id)
  const searches = search ? [search] : []
  const isLatest = (run: Submission): boolean =>
    !all.some(({ name, maze, id }) => name === run.name && maze.id === run.maze.id && id > run.id)
  const listed = all.filter((run) => span === 'all' || isLatest(run) || chosen.includes(run))
  const isTooMany = chosen.length + searches.length > MOST_COMPARED
  const disabled = chosen.length === 0 || isTooMany
  const warning = isTooMany ? `At most ${MOST_COMPARED} fit side by side. Untick a run.` : problem

  /** Runs on different mazes cannot be compared, so a tick on another maze begins afresh. */
  function toggle(run: Submission): void {
    const others = chosen.filter((other) => other !== run && other.maze.id === run.maze.id).map(({ id }) => id)
    setTicked(chosen.includes(run) ? others : [...others, run.id])
    setProblem('')
  }
  async function finish(sending: Promise<Answer>): Promise<void> {
    const answer = await sending
    if (answer.ok) onClose()
    else setProblem(answer.message)
  }
  const show = (): Promise<void> =>
    finish(room.send('show-submissions', { submissions, searches, playing: playsAtOnce() }))
  const mayShow = !whyNot('edit')

  const actions = (
    <>
      {warning && <Notice tone="error">{warning}</Notice>}
      <Select label="Side by side with" options={SEARCH_OR_NONE} value={search} onChange={setSearch} />
      <BusyButton
        variant={mayShow ? undefined : 'primary'}
        icon={Eye}
        disabled={disabled || openQuestion(watch.value) !== null}
        send={() => finish(openOwnView(session, submissions, searches))}
      >
        On my screen
      </BusyButton>
      {mayShow && (
        <BusyButton variant="primary" icon={Play} disabled={disabled} send={show}>
          Show everyone
        </BusyButton>
      )}
    </>
  )
  return (
    <Dialog title="Runs of your own programs" wide onClose={onClose} actions={all.length > 0 && actions}>
      <HowToSend isOpen={all.length === 0} />
      {!all.every(isLatest) && <Segmented label="List" hideLabel options={SPANS} value={span} onChange={setSpan} />}
      {groupByMaze(listed, me.value.id).map((runs) => (
        <fieldset key={runs[0].maze.id} class="runs">
          <legend class="field-label">
            Maze {runs[0].maze.id}, {runs[0].maze.width}x{runs[0].maze.height}. Tick one run to watch, or several to
            compare.
          </legend>
          {runs.map((run) => (
            <RunRow key={run.id} run={run} isTicked={chosen.includes(run)} onToggle={(): void => toggle(run)} />
          ))}
        </fieldset>
      ))}
    </Dialog>
  )
}

function RunRow({ run, isTicked, onToggle }: { run: Submission; isTicked: boolean; onToggle(): void }): JSX.Element {
  const session = useSession()
  const { claim, verdict } = run
  const claimed = claim && `${claim.difference ? 'differs from' : 'same as'} ${SEARCHES[claim.search].label}`
  return (
    <div class="runs-row">
      <label>
        <input type="checkbox" checked={isTicked} onChange={onToggle} />
        <b class="truncate">
          {nameRun(run)}
          {run.seat === session.me.value.id && ' (yours)'}
        </b>
        <RunVerdict run={run} />
        <span class="muted">{[figuresOf(verdict), claimed].filter(Boolean).join(' · ')}</span>
      </label>
      {!session.whyNot('host') && (
        <IconButton
          variant="ghost"
          icon={Trash2}
          label={`Remove ${nameRun(run)}`}
          onClick={(): unknown => session.run('remove-submissions', { submissions: [run.id] })}
        />
      )}
    </div>
  )
}

function HowToSend({ isOpen }: { isOpen: boolean }): JSX.Element {
  const { me } = useSession()
  const link = useInvite()?.links.play
  // Inside double quotes, every common shell leaves the other characters alone.
  const name = me.value.role === 'host' || /["$`\\!%]/.test(me.value.name) ? 'YOUR NAME' : me.value.name
  return (
    <details class="runs-how" open={isOpen}>
      <summary>How to send a run</summary>
      <p class="muted">
        Write a search or a micromouse in any language, and run it on your own computer. Only a record of what it did
        comes here. It runs on this room's maze, unless you name a maze file after <code>run</code>.
      </p>
      {me.value.role === 'spectator' && <p>You are watching. Ask for the play link to send one.</p>}
      {link && (
        <LinkField
          label="The command"
          action="Copy"
          link={`mazemates run --program "python3 solver.py" --name "${name}" --room "${link}"`}
        />
      )}
    </details>
  )
}
