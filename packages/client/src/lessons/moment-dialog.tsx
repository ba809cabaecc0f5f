import { toJsonMaze } from '@mazemates/model/formats/export/rows'
import { whyTooBigForSlide } from '@mazemates/model/lessons/check-lesson'
import { LESSON_LIMITS, type Slide } from '@mazemates/model/lessons/lesson'
import { momentAtStep } from '@mazemates/model/lessons/moment'
import type { Answer } from '@mazemates/protocol/answer'
import { openQuestion } from '@mazemates/protocol/watch/state'
import type { Room } from '@mazemates/sdk/room'
import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { useCommands } from '../room/dialogs/use-commands.tsx'
import { say } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { Notice } from '../ui/blocks.tsx'
import { BusyButton, Button } from '../ui/button.tsx'
import { Select } from '../ui/choices.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { TextField } from '../ui/fields.tsx'
import { isolate } from '../ui/words.ts'
import { addLesson, changeLesson, GONE, lessonInHand, useLessons } from './kept-lessons.ts'
import { SlideFields } from './slide-fields.tsx'
import { describeScene } from './wording.ts'
import './dialogs.css'

const TITLE = 'Add this moment'
const NEW_LESSON = { value: 0, label: 'A new lesson' }

/** It outlasts the dialog, so that a stray Escape loses no typing. */
const caption = signal('')

/** What Watch shows, as a slide. Only a search can be kept with its maze. */
function captureSlide({ state, watch }: Room): Slide {
  const maze = toJsonMaze(state.built.puzzle)
  const recipe = watch.playback?.recipe
  if (recipe?.kind !== 'solve') return { caption: '', maze }
  const { start, goal, container, heuristic, weight, results } = recipe
  const searched = { ...maze, start, goal }
  const searches = { searches: results.map(([search]) => search), container, heuristic, weight }
  const question = openQuestion(state.watch) !== null
  return { caption: '', maze: searched, watch: momentAtStep(searched, searches, watch.step), question }
}

export function MomentDialog({ onClose }: { onClose(): void }): JSX.Element {
  const tooBig = whyTooBigForSlide(useSession().built.value.puzzle.maze)
  if (!tooBig) return <MomentForm onClose={onClose} />
  return (
    <Dialog title={TITLE} onClose={onClose}>
      <Notice tone="error">{tooBig}</Notice>
    </Dialog>
  )
}

function MomentForm({ onClose }: { onClose(): void }): JSX.Element {
  const { room } = useSession()
  const lessons = useLessons()
  const { run, refusal } = useCommands()
  const [captured, setCaptured] = useState(() => captureSlide(room))
  const [chosen, setChosen] = useState(room.lesson.slide?.lesson ?? lessonInHand.peek())
  const [title, setTitle] = useState('My lesson')
  const lesson = lessons?.find(({ id }) => id === chosen)
  const slide = { ...captured, caption: caption.value }

  /** During a lesson the new slide follows the one on the screen. Otherwise it goes last. */
  async function save(): Promise<Answer<{ id: number; number: number }>> {
    if (!lesson) {
      const added = await addLesson({ room, run }, { title, slides: [slide] })
      return added.ok ? { ...added, number: 1 } : added
    }
    const shown = room.lesson.slide
    let place = 0
    const changed = await changeLesson({ room, run }, lesson.id, ({ slides }) => {
      place = shown?.lesson === lesson.id ? shown.number : slides.length
      return { slides: [...slides.slice(0, place), slide, ...slides.slice(place)] }
    })
    return changed.ok ? { ok: true, id: lesson.id, number: place + 1 } : changed
  }

  async function add(): Promise<void> {
    const saved = await save()
    if (!saved.ok) return
    lessonInHand.value = saved.id
    caption.value = ''
    say(`That is now slide ${saved.number} of ${isolate(lesson?.title ?? title)}.`, 'success')
    onClose()
  }

  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <BusyButton variant="primary" disabled={!lessons} send={add}>
        Add slide
      </BusyButton>
    </>
  )
  return (
    <Dialog title={TITLE} actions={actions} onClose={onClose}>
      <p class="muted">{describeScene(slide)}</p>
      <SlideFields
        slide={slide}
        onChange={(changes): void => {
          caption.value = changes.caption ?? caption.value
          setCaptured({ ...captured, ...changes })
        }}
      />
      {lessons && lessons.length > 0 && (
        <Select
          label="Lesson"
          options={[...lessons.map(({ id, title }) => ({ value: id, label: title })), NEW_LESSON]}
          value={lesson?.id ?? NEW_LESSON.value}
          onChange={setChosen}
        />
      )}
      {lessons && !lesson && (
        <TextField
          label="Title of the new lesson"
          value={title}
          maxLength={LESSON_LIMITS.titleLength}
          onChange={setTitle}
        />
      )}
      {lessons && !lesson && Boolean(chosen) && <Notice>{GONE.message}</Notice>}
      {refusal}
    </Dialog>
  )
}
