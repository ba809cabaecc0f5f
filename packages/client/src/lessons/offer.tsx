import { BUILT_IN_LESSONS } from '@mazemates/model/lessons/built-in/lessons'
import { Library, Play } from 'lucide-preact'
import type { JSX } from 'preact'
import { useSession } from '../room/session.ts'
import { BusyButton, Button } from '../ui/button.tsx'
import { startLesson } from './kept-lessons.ts'
import { openLessonDialog } from './open-dialog.ts'
import './slide-bar.css'

export function LessonOffer(): JSX.Element {
  const session = useSession()
  return (
    <section class="lesson-offer" aria-label="Start a lesson">
      <h2>Start a lesson</h2>
      {BUILT_IN_LESSONS.map(({ lesson, about }) => (
        <BusyButton key={lesson.title} icon={Play} title={about} send={() => startLesson(session, lesson)}>
          {lesson.title}
        </BusyButton>
      ))}
      <Button variant="ghost" icon={Library} onClick={(): void => openLessonDialog('lessons')}>
        Your lessons
      </Button>
    </section>
  )
}
