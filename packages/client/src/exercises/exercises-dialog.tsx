import { TASKS, type Task, titleOf } from '@mazemates/model/exercises/task'
import type { Exercise, Work } from '@mazemates/protocol/exercises/state'
import { Download } from 'lucide-preact'
import type { JSX } from 'preact'
import { useSession } from '../room/session.ts'
import { Section } from '../ui/blocks.tsx'
import { Button } from '../ui/button.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { downloadMarks } from './download-marks.ts'
import { useOwnWork } from './use-own-work.ts'
import { describeScores } from './wording.ts'
import './exercises.css'

const KINDS: Record<Task['kind'], string> = {
  order: 'Tap the cells in the order of visits',
  container: 'Say what is waiting',
  cheapest: 'Draw a trail over terrain',
}
const DAY = new Intl.DateTimeFormat('en', { day: 'numeric', month: 'short' })

/** The room's exercises. The owner sets new ones here. */
export function ExercisesDialog({ onClose }: { onClose(): void }): JSX.Element {
  const session = useSession()
  const { exercises, whyNot, run, showExercise } = session
  const work = useOwnWork()
  const isOwner = !whyNot('host')

  function show(id: number): void {
    onClose()
    showExercise(id)
  }
  async function set(task: Task): Promise<void> {
    onClose()
    const answer = await run('set-exercise', { task })
    if (answer.ok) showExercise(answer.exercise)
  }

  const choices = Object.entries(KINDS).map(([kind, title]) => (
    <Section key={kind} title={title}>
      <div class="exercise-choices">
        {TASKS.filter((task) => task.kind === kind).map((task) => (
          <Button key={titleOf(task)} onClick={(): unknown => set(task)}>
            {titleOf(task)}
          </Button>
        ))}
      </div>
    </Section>
  ))
  const list = (
    <ul class="exercise-list">
      {[...exercises.value].reverse().map((exercise) => (
        <li key={exercise.id}>
          <button type="button" onClick={(): void => show(exercise.id)}>
            <b>{titleOf(exercise.task)}</b>
            <small>{DAY.format(exercise.setAt)}</small>
            <span>{statusOf(exercise, isOwner ? null : work)}</span>
          </button>
        </li>
      ))}
    </ul>
  )
  const downloadAll = (
    <Button variant="ghost" icon={Download} onClick={(): unknown => downloadMarks(session)}>
      Download all marks
    </Button>
  )
  return (
    <Dialog title="Exercises" onClose={onClose}>
      {isOwner && <p class="muted">Choose one to set it. Each pupil gets a maze of their own, and it marks itself.</p>}
      {isOwner ? choices : list}
      {isOwner && exercises.value.length > 0 && (
        <Section title="Already set" aside={downloadAll}>
          {list}
        </Section>
      )}
    </Dialog>
  )
}

function statusOf({ id, isOpen }: Exercise, work: readonly Work[] | null): string {
  const own = work?.find(({ exercise }) => exercise === id)
  if (own?.scores) return describeScores(own.scores)
  if (!isOpen) return 'Closed'
  return own ? 'Started' : 'Open'
}
