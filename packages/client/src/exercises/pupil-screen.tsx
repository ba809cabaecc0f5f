import { titleOf } from '@mazemates/model/exercises/task'
import type { Exercise } from '@mazemates/protocol/exercises/state'
import { Dices } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { useSession } from '../room/session.ts'
import { Notice } from '../ui/blocks.tsx'
import { BusyButton } from '../ui/button.tsx'
import { Explanation } from './explanation.tsx'
import { Heading } from './heading.tsx'
import { showWork, useOwnWork } from './use-own-work.ts'
import { verdictOf } from './wording.ts'
import { Worksheet } from './worksheet.tsx'

/** An exercise as its pupil sees it: their sheet, and then its marking. */
export function PupilScreen({ exercise, onLeave }: { exercise: Exercise; onLeave(): void }): JSX.Element {
  const { room } = useSession()
  const { id, task, isOpen } = exercise
  const allWork = useOwnWork()
  const work = allWork?.find((each) => each.exercise === id)
  const [refusal, setRefusal] = useState<string | null>(null)
  const start = async (): Promise<void> => setRefusal(await showWork(room.exercises.start(id, work)))
  const needsSheet = allWork !== null && !work && isOpen
  useEffect(() => {
    if (needsSheet) void start()
  }, [needsSheet])

  // Once it is closed, a marked try is of more use than one that cannot be finished.
  if (work?.sheet && (isOpen || !work.latest)) {
    return <Worksheet key={work.sheet.maze} exercise={exercise} work={work} sheet={work.sheet} onLeave={onLeave} />
  }
  if (work?.latest && work.scores) {
    const { mark, number } = work.latest
    return (
      <Explanation
        task={task}
        answer={work.latest}
        title={`${verdictOf(mark)} · ${mark.score}%`}
        note={number > 1 ? `Your first try got ${work.scores.first}%, and your best ${work.scores.best}%.` : undefined}
        onLeave={onLeave}
      >
        {isOpen && (
          <BusyButton variant={mark.wrong ? 'primary' : undefined} icon={Dices} send={start}>
            {mark.wrong ? 'Try again' : 'Try another'}
          </BusyButton>
        )}
      </Explanation>
    )
  }
  const text = isOpen ? (refusal ?? 'Your maze is on its way.') : 'The host has closed this exercise.'
  return <Note title={titleOf(task)} text={text} onLeave={onLeave} />
}

/** In the place of an exercise that cannot be shown. */
export function Note({ title, text, onLeave }: { title: string; text: string; onLeave(): void }): JSX.Element {
  return (
    <div class="exercise-note">
      <Heading title={title} onLeave={onLeave} />
      <Notice>{text}</Notice>
    </div>
  )
}
