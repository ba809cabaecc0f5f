import { type Answer, refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import { bytesOfPacked, type PackedPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { Seat } from '@mazemates/protocol/people/seat'
import { whyNot } from '@mazemates/protocol/powers'
import type { RoomState } from '@mazemates/protocol/state'
import { whyTooBigToSubmit } from '@mazemates/protocol/watch/size-limits'
import { openQuestion, shownSubmissions } from '@mazemates/protocol/watch/state'
import { type Author, NO_SEAT, type Submission, submissionsOf } from '@mazemates/protocol/watch/submissions'
import type { Sender, Submitted, Submitting } from '@mazemates/protocol/watch/submitting'
import type { JobPool } from '../jobs/job-pool.ts'
import type { Decision } from '../room/command.ts'
import { packedMaze } from '../room/packed-maze.ts'
import type { Room } from '../room/room.ts'
import type { Checked } from './check-submission.ts'
import { toMakeSpace } from './make-space.ts'
import type { Polls } from './polls.ts'
import { type Admitted, admitSender, type SenderNeeds } from './senders.ts'
import { playbackStarted } from './start.ts'
import { workOf } from './submissions.ts'

const TOO_FAST = refuse('too-fast', 'Too many runs came just now. Wait a few seconds, and send it again.')
const NO_MEMORY = 'The server has no memory to spare for this run. The host can make space by removing other runs.'
/** What a run takes beside its record and its maze. */
const ENTRY_BYTES = 1000

/** The room's built maze, for someone who may send a run on it. */
export function fetchMaze(room: Room, sender: Sender): Promise<Answer<{ maze: PackedPuzzle }>> {
  return room.answerVisitor((needs): Decision<{ maze: PackedPuzzle }> => {
    const admitted = admitSender(needs, sender)
    if (!admitted.ok) return admitted
    const { built } = needs.state
    return whyTooBigToSubmit(built.puzzle.maze) ?? { ok: true, result: { maze: packedMaze(built) } }
  })
}

/** Checks a run and adds it to the room's list. The room goes on with its commands while the record is checked. */
export async function submit(room: Room, jobs: JobPool, sent: Submitting): Promise<Answer<Submitted>> {
  const { maze, record, goals, as } = sent
  const turn = await room.answerVisitor((needs): Decision => {
    const admitted = admitSender(needs, sent)
    if (!admitted.ok) return admitted
    return whyTooBigToSubmit(maze) ?? (needs.shelf.takeTurn(admitted.origin) ? { ok: true } : TOO_FAST)
  })
  if (!turn.ok) return turn
  const checked = await jobs.run('checkSubmission', { maze, record, goals, as }, workOf([sent]))
  if (!checked.ok) return checked
  const added = await room.answerVisitor((needs): Decision<Submitted> => {
    const admitted = admitSender(needs, sent)
    return admitted.ok ? add(needs, admitted, checked) : admitted
  })
  // The memory budget's own sentences are about mazes.
  return !added.ok && (added.code === 'too-big' || added.code === 'too-many') ? { ...added, message: NO_MEMORY } : added
}

function add(needs: SenderNeeds & { polls: Polls }, admitted: Admitted, checked: Checked): Decision<Submitted> {
  const { state, shelf, polls } = needs
  const { author, origin } = admitted
  const { run, politeEvents, mazeHash, verdict, claim } = checked
  const { width, height } = run.maze
  const listed = submissionsOf(state.watch)
  const id = polls.freeId
  const mazeId = shelf.all.find((kept) => kept.mazeHash === mazeHash)?.submission.maze.id
  const submission: Submission = {
    id,
    ...author,
    number: (listed.filter(({ name }) => name === author.name).at(-1)?.number ?? 0) + 1,
    maze: { id: mazeId ?? Math.max(0, ...listed.map(({ maze }) => maze.id)) + 1, width, height },
    verdict,
    ...(claim && { claim }),
    isCut: run.record.isCut,
    bytes: ENTRY_BYTES + bytesOfPacked(run.maze) + run.record.events.length + (politeEvents?.length ?? 0),
  }

  const whyNotShown = whyNotShow(state, admitted)
  const events: RoomEvent[] = [{ type: 'submission-added', submission }]
  const recipe = { ...checked.recipe, submissions: [id] }
  if (!whyNotShown) events.push(playbackStarted(needs.clock, id, author.seat ?? NO_SEAT, recipe, { playing: true }))
  const spared = whyNotShown ? [id, ...shownSubmissions(state.watch)] : [id]
  const dropped = toMakeSpace([...shelf.all, { submission, origin }], spared)
  if (dropped.length > 0) events.push({ type: 'submissions-removed', submissions: dropped })
  return {
    ok: true,
    events,
    result: { submission, whyNotShown },
    afterwards: () => shelf.put(id, { origin, run, politeEvents, mazeHash }),
  }
}

/** A run takes the screens only where that interrupts nobody, or by the host link. Otherwise a leader picks it. */
function whyNotShow(state: RoomState, { author, hasHostLink }: Admitted): string | null {
  const asSeat = { id: NO_SEAT, role: hasHostLink ? 'host' : 'player', standIn: false } as Seat
  const refusal = whyNot(state, asSeat, 'lead')
  if (refusal) return refusal.code === 'racing' ? 'A race or a match is under way.' : refusal.message
  if (openQuestion(state.watch)) return 'The room is answering a question.'
  if (hasHostLink) return null
  if (state.slide) return 'A lesson is under way.'
  if (isShowingOwnRun(state, author)) return null
  if (state.watch.playback) return 'Something else is playing.'
  return submissionsOf(state.watch).every(({ name }) => name === author.name) ? null : 'Others are sending runs too.'
}

/** Not if someone else chose to show it, or has taken its controls. */
function isShowingOwnRun({ watch }: RoomState, { name, seat }: Author): boolean {
  const { playback } = watch
  if (playback?.recipe.kind !== 'programs' || playback.recipe.results.length > 0) return false
  const isOwn = (id: number): boolean => submissionsOf(watch).some((run) => run.id === id && run.name === name)
  return [seat, NO_SEAT].includes(playback.leader) && playback.recipe.submissions.every(isOwn)
}
