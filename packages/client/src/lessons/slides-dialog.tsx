import { LESSON_LIMITS } from '@mazemates/model/lessons/lesson'
import { writeLessonFile } from '@mazemates/model/lessons/lesson-file'
import { counted } from '@mazemates/model/words'
import type { KeptLesson, KeptSlide } from '@mazemates/protocol/lessons/state'
import { signal } from '@preact/signals'
import { ArrowDown, ArrowUp, Check, ChevronLeft, Download, Pencil, Presentation, Trash2, Undo2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { useCommands } from '../room/dialogs/use-commands.tsx'
import { sayIfRefused } from '../room/message.ts'
import { useRoomValue, useSession } from '../room/session.ts'
import { Notice } from '../ui/blocks.tsx'
import { BusyButton, Button, IconButton } from '../ui/button.tsx'
import { confirm } from '../ui/confirm.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { download, fileNameFor } from '../ui/download.ts'
import { TextField } from '../ui/fields.tsx'
import { changeLesson, type Draft, deleteLesson, GONE, lessonInHand, startLesson, useLessons } from './kept-lessons.ts'
import { openLessonDialog } from './open-dialog.ts'
import { SlideFields, type SlideWords } from './slide-fields.tsx'
import { describeSlide } from './wording.ts'
import './dialogs.css'

type Change = (lesson: KeptLesson) => Partial<Draft>

/** The slides that were deleted during this visit, oldest first, so that each can be put back. */
const deleted = signal<readonly { lesson: number; slide: KeptSlide; place: number }[]>([])

function without(slides: readonly KeptSlide[], slide: KeptSlide): KeptSlide[] {
  return slides.filter(({ id }) => id !== slide.id)
}

function placedAt(slides: readonly KeptSlide[], slide: KeptSlide, place: number): Partial<Draft> {
  const others = without(slides, slide)
  others.splice(Math.max(0, place), 0, slide)
  return { slides: others }
}

function moving(id: number, by: number): Change {
  return ({ slides }) => {
    const place = slides.findIndex((slide) => slide.id === id)
    return place < 0 ? {} : placedAt(slides, slides[place], place + by)
  }
}

function rewording(id: number, words: Partial<SlideWords>): Change {
  return ({ slides }) => ({ slides: slides.map((slide) => (slide.id === id ? { ...slide, ...words } : slide)) })
}

export function SlidesDialog({ onClose }: { onClose(): void }): JSX.Element | null {
  const lessons = useLessons()
  const lesson = lessons?.find(({ id }) => id === lessonInHand.value)
  if (lesson) return <LessonEditor lesson={lesson} onClose={onClose} />
  return (
    lessons && (
      <Dialog title="Slides" onClose={onClose}>
        <Notice>{GONE.message}</Notice>
      </Dialog>
    )
  )
}

function LessonEditor({ lesson, onClose }: { lesson: KeptLesson; onClose(): void }): JSX.Element {
  const { run, refusal } = useCommands()
  const sender = { room: useSession().room, run }
  const shown = useRoomValue((room) => room.lesson.slide)
  const [title, setTitle] = useState<string | null>(null)
  const [editing, setEditing] = useState<number | null>(null)
  const change = async (how: Change): Promise<boolean> => (await changeLesson(sender, lesson.id, how)).ok
  const undoable = deleted.value.filter((each) => each.lesson === lesson.id).at(-1)

  async function rename(): Promise<void> {
    if (title !== null && (await change(() => ({ title })))) setTitle(null)
  }
  async function deleteSlide(slide: KeptSlide, place: number): Promise<void> {
    if (await change(({ slides }) => ({ slides: without(slides, slide) }))) {
      deleted.value = [...deleted.value.filter((each) => each.slide !== slide), { lesson: lesson.id, slide, place }]
    }
  }
  async function putBack(): Promise<void> {
    if (undoable && (await change(({ slides }) => placedAt(slides, undoable.slide, undoable.place)))) {
      deleted.value = deleted.value.filter((each) => each !== undoable)
    }
  }
  async function show(slide: KeptSlide): Promise<void> {
    if ((await startLesson(sender, lesson, slide.id)).ok) onClose()
  }
  async function deleteAll(): Promise<void> {
    const message = `Its ${counted(lesson.slides.length, 'slide')} cannot be brought back, unless you have downloaded it.`
    const sure = await confirm({ title: 'Delete this lesson?', message, action: 'Delete lesson', danger: true })
    if (!sure || !(await deleteLesson(sender, lesson.id)).ok) return
    lessonInHand.value = null
    openLessonDialog('lessons')
  }
  function save(): void {
    download(`${fileNameFor(lesson.title, 'my')}.lesson.json`, writeLessonFile(lesson), 'application/json')
  }

  const actions = (
    <>
      <Button variant="ghost" class="lesson-back" icon={ChevronLeft} onClick={(): void => openLessonDialog('lessons')}>
        Lessons
      </Button>
      {undoable && (
        <BusyButton icon={Undo2} send={putBack}>
          Undo delete
        </BusyButton>
      )}
      <Button icon={Download} onClick={save}>
        Download
      </Button>
    </>
  )
  return (
    <Dialog title="Slides" wide actions={actions} onClose={onClose}>
      <div class="lesson-title">
        <TextField
          label="Title"
          value={title ?? lesson.title}
          maxLength={LESSON_LIMITS.titleLength}
          onChange={setTitle}
          onCommit={rename}
        />
        <IconButton variant="ghost" icon={Trash2} label="Delete lesson" onClick={deleteAll} />
      </div>
      {refusal}
      <ol class="lesson-list" tabIndex={-1}>
        {lesson.slides.map((slide, place) => (
          <li
            key={slide.id}
            tabIndex={-1}
            aria-label={`Slide ${place + 1}`}
            aria-current={shown?.lesson === lesson.id && shown.slide === slide.id}
          >
            <span class="lesson-number">{place + 1}</span>
            {editing === slide.id ? (
              <SlideEditor lesson={lesson.id} slide={slide} onDone={(): void => setEditing(null)} />
            ) : (
              <>
                <div class="lesson-words">
                  <span dir="auto">{slide.caption}</span>
                  <p>{describeSlide(slide)}</p>
                </div>
                <div class="lesson-buttons">
                  <IconButton variant="ghost" icon={Presentation} label="Show" onClick={() => show(slide)} />
                  <IconButton variant="ghost" icon={Pencil} label="Edit" onClick={() => setEditing(slide.id)} />
                  <IconButton
                    variant="ghost"
                    icon={ArrowUp}
                    label="Move up"
                    disabled={place === 0}
                    onClick={() => change(moving(slide.id, -1))}
                  />
                  <IconButton
                    variant="ghost"
                    icon={ArrowDown}
                    label="Move down"
                    disabled={place === lesson.slides.length - 1}
                    onClick={() => change(moving(slide.id, 1))}
                  />
                  <IconButton variant="ghost" icon={Trash2} label="Delete" onClick={() => deleteSlide(slide, place)} />
                </div>
              </>
            )}
          </li>
        ))}
      </ol>
      {lesson.slides.length === 0 && <p class="muted">This lesson has no slides. Add this moment makes one.</p>}
    </Dialog>
  )
}

/** It saves when it goes, for whatever reason, so that closing the dialog loses no typing. */
function SlideEditor({ lesson, slide, onDone }: { lesson: number; slide: KeptSlide; onDone(): void }): JSX.Element {
  const session = useSession()
  const [words, setWords] = useState<Partial<SlideWords> | null>(null)
  const holder = useRef<HTMLDivElement>(null)
  const latest = useRef(words)
  latest.current = words
  useLayoutEffect(() => {
    holder.current?.querySelector('textarea')?.focus()
    return (): void => {
      if (latest.current) void sayIfRefused(changeLesson(session, lesson, rewording(slide.id, latest.current)))
    }
  }, [])
  return (
    <div ref={holder} class="lesson-editing">
      <SlideFields slide={{ ...slide, ...words }} onChange={(changes): void => setWords({ ...words, ...changes })} />
      <Button variant="primary" icon={Check} onClick={onDone}>
        Done
      </Button>
    </div>
  )
}
