import { SLIPS } from '@mazemates/model/exercises/slips'
import { titleOf } from '@mazemates/model/exercises/task'
import { counted } from '@mazemates/model/words'
import type { Attempt, CommonSlip, Exercise, Standing } from '@mazemates/protocol/exercises/state'
import { Download, Eye, Lock, LockOpen, Pencil, Play, Plus, Presentation, Trash2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Layout } from '../room/layout.tsx'
import { say } from '../room/message.ts'
import { type Session, useSession } from '../room/session.ts'
import { Notice, Section, Stat, Stats } from '../ui/blocks.tsx'
import { Button } from '../ui/button.tsx'
import { confirm } from '../ui/confirm.tsx'
import { isolate } from '../ui/words.ts'
import { isProjecting, setProjecting } from '../watch/projector/projecting.ts'
import { ClassGrid, STAGES, stageOf } from './class-grid.tsx'
import { downloadMarks } from './download-marks.ts'
import { Explanation } from './explanation.tsx'
import { Heading } from './heading.tsx'
import { PupilScreen } from './pupil-screen.tsx'
import { useClassMarks } from './use-class-marks.ts'

interface Played {
  readonly title: string
  readonly answer: Pick<Attempt, 'sheet' | 'cells'>
}

interface TeacherScreenProps {
  exercise: Exercise
  onList(): void
  onLeave(): void
}

/** An exercise as the room's owner sees it. */
export function TeacherScreen({ exercise, onList, onLeave }: TeacherScreenProps): JSX.Element {
  const session = useSession()
  const { id, task, isOpen } = exercise
  const marks = useClassMarks(id)
  const [played, setPlayed] = useState<Played | null>(null)
  const [isTrying, setTrying] = useState(false)
  // A lesson brings the teacher's screens here unasked, and one of them may be on the wall.
  const [holdsNamesBack, setHoldsNamesBack] = useState(session.room.lesson.slide !== null)
  if (isTrying) return <PupilScreen exercise={exercise} onLeave={(): void => setTrying(false)} />
  if (played) {
    return <Explanation task={task} {...played} leaveLabel="Back to the class" onLeave={(): void => setPlayed(null)} />
  }

  async function playAnswerOf({ seat, name }: Standing): Promise<void> {
    const found = await session.run('get-attempt', { exercise: id, seat })
    if (found.ok) setPlayed({ title: `${isolate(name)}, try ${found.attempt.number}`, answer: found.attempt })
  }
  const { standings = [], commonest = null } = marks ?? {}
  const projecting = isProjecting.value
  const playSlip = (slip: CommonSlip): void => setPlayed({ title: SLIPS[slip.slip].label, answer: slip })
  function toggleProjecting(): void {
    setProjecting(!projecting)
    say(projecting ? '' : 'Names and scores are hidden.')
  }
  const above = (
    <Heading title={titleOf(task)} onLeave={onLeave}>
      {!isOpen && <span class="badge">Closed</span>}
      <Button icon={Presentation} pressed={projecting} onClick={toggleProjecting}>
        Projector view
      </Button>
    </Heading>
  )
  const stage =
    marks && standings.length === 0 ? (
      <Notice>No pupil is here yet. Invite them with the play link, now or for homework.</Notice>
    ) : (
      <ClassGrid standings={standings} isNameless={projecting || holdsNamesBack} onChoose={playAnswerOf} />
    )
  const panel = (
    <>
      <Stats>
        {Object.entries(STAGES).map(([name, { label }]) => (
          <Stat key={name} label={label} value={standings.filter((pupil) => stageOf(pupil) === name).length} />
        ))}
      </Stats>
      {holdsNamesBack && !projecting && (
        <Button icon={Eye} onClick={(): void => setHoldsNamesBack(false)}>
          Show names
        </Button>
      )}
      <Section title="Commonest slip">
        {commonest ? (
          <>
            <p>
              <b>{counted(commonest.pupils, 'pupil')}:</b> {SLIPS[commonest.slip].label}
            </p>
            <Button variant="primary" icon={Play} onClick={(): void => playSlip(commonest)}>
              Play it, with no name
            </Button>
          </>
        ) : (
          <p class="muted">None so far.</p>
        )}
      </Section>
      <Section title="This exercise">
        <Button
          icon={isOpen ? Lock : LockOpen}
          onClick={(): unknown => session.run('change-exercise', { exercise: id, isOpen: !isOpen })}
        >
          {isOpen ? 'Close it' : 'Reopen it'}
        </Button>
        <Button icon={Download} onClick={(): unknown => downloadMarks(session, id)}>
          Download marks
        </Button>
        <Button icon={Pencil} disabled={!isOpen} onClick={(): void => setTrying(true)}>
          Try it yourself
        </Button>
        <Button icon={Plus} onClick={onList}>
          Set another
        </Button>
        <Button variant="danger" icon={Trash2} onClick={(): unknown => deleteExercise(session, id)}>
          Delete
        </Button>
      </Section>
    </>
  )
  return (
    <div class="class-screen">
      <Layout
        above={above}
        stage={stage}
        toolbar={null}
        panel={panel}
        panelTitle="Slips and marks"
        mode={projecting ? 'projector' : undefined}
      />
    </div>
  )
}

async function deleteExercise({ run }: Session, exercise: number): Promise<void> {
  const sure = await confirm({
    title: 'Delete this exercise?',
    message: "Every pupil's marks for it are deleted too. This cannot be undone.",
    action: 'Delete exercise',
    danger: true,
  })
  if (sure) await run('delete-exercise', { exercise })
}
