import { BUILT_IN_LESSONS } from '@mazemates/model/lessons/built-in/lessons'
import type { Lesson } from '@mazemates/model/lessons/lesson'
import { readLessonFile, refuseIfLessonTooBig } from '@mazemates/model/lessons/lesson-file'
import { counted } from '@mazemates/model/words'
import { type Answer, refuse } from '@mazemates/protocol/answer'
import type { KeptLesson } from '@mazemates/protocol/lessons/state'
import { Camera, FolderOpen, Play } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { useCommands } from '../room/dialogs/use-commands.tsx'
import { useSession } from '../room/session.ts'
import { Notice, Section } from '../ui/blocks.tsx'
import { BusyButton, Button } from '../ui/button.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { FileButton } from '../ui/file-button.tsx'
import { addLesson, keepLesson, lessonInHand, startLesson, useLessons } from './kept-lessons.ts'
import { openLessonDialog } from './open-dialog.ts'
import './dialogs.css'

const UNREADABLE = refuse('failed', 'The browser could not read that file. Choose it again.')

function showSlides(kept: Answer<{ id: number }>): void {
  if (!kept.ok) return
  lessonInHand.value = kept.id
  openLessonDialog('slides')
}

export function LessonsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const lessons = useLessons()
  const { run, refusal } = useCommands()
  const sender = { room: useSession().room, run }
  const [fileFault, setFileFault] = useState('')
  const unused = BUILT_IN_LESSONS.filter(({ lesson }) => lessons?.every(({ title }) => title !== lesson.title))

  async function openFile(file: File): Promise<void> {
    const read =
      refuseIfLessonTooBig(file.size) ??
      (await file.arrayBuffer().then(
        (bytes) => readLessonFile(new Uint8Array(bytes)),
        () => UNREADABLE,
      ))
    setFileFault(read.ok ? '' : read.message)
    if (read.ok) showSlides(await addLesson(sender, read.lesson))
  }

  function row(lesson: Lesson | KeptLesson, about: string): JSX.Element {
    const { title, slides } = lesson
    const reached = 'id' in lesson ? lesson.slides.findIndex(({ id }) => id === lesson.reached) : 0
    const start = (slide?: number) => async (): Promise<void> => {
      if ((await startLesson(sender, lesson, slide)).ok) onClose()
    }
    return (
      <li key={'id' in lesson ? lesson.id : title} aria-label={title}>
        <div class="lesson-words">
          <b dir="auto">{title}</b>
          <p>{[counted(slides.length, 'slide'), about].filter(Boolean).join(' · ')}</p>
        </div>
        <div class="lesson-buttons">
          <BusyButton variant="ghost" send={() => keepLesson(sender, lesson).then(showSlides)}>
            Slides
          </BusyButton>
          {'id' in lesson && reached > 0 && reached < slides.length - 1 && (
            <BusyButton send={start(lesson.reached)}>Resume at {reached + 1}</BusyButton>
          )}
          <BusyButton icon={Play} disabled={slides.length === 0} send={start()}>
            Start
          </BusyButton>
        </div>
      </li>
    )
  }

  const actions = (
    <>
      <FileButton icon={FolderOpen} onFile={openFile}>
        Open a file
      </FileButton>
      <Button variant="primary" icon={Camera} onClick={(): void => openLessonDialog('moment')}>
        Add this moment
      </Button>
    </>
  )
  return (
    <Dialog title="Lessons" wide actions={actions} onClose={onClose}>
      {fileFault && <Notice tone="error">{fileFault}</Notice>}
      {refusal}
      {lessons && lessons.length > 0 && (
        <Section title="In this room">
          <ul class="lesson-list">{lessons.map((lesson) => row(lesson, ''))}</ul>
        </Section>
      )}
      {unused.length > 0 && (
        <Section title="Ready to give">
          <ul class="lesson-list">{unused.map(({ lesson, about }) => row(lesson, about))}</ul>
        </Section>
      )}
      <p class="muted">To make your own, bring a maze or a search to the point you want, and add that moment.</p>
    </Dialog>
  )
}
