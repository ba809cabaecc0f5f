import { TASKS, titleOf } from '@mazemates/model/exercises/task'
import { whyNoQuestion } from '@mazemates/model/lessons/check-lesson'
import { LESSON_LIMITS, type Slide } from '@mazemates/model/lessons/lesson'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { Select, Switch } from '../ui/choices.tsx'
import { QUESTION } from '../watch/question/use-question.ts'

const NO_EXERCISE = { value: '', label: 'None' }
const EXERCISES = TASKS.map((task) => ({ value: titleOf(task), label: titleOf(task), task }))

/** What a teacher may change of a slide. */
export type SlideWords = Pick<Slide, 'caption' | 'question' | 'exercise'>

interface SlideFieldsProps {
  slide: Slide
  onChange(changes: Partial<SlideWords>): void
}

export function SlideFields({ slide, onChange }: SlideFieldsProps): JSX.Element {
  const mayAsk = useMemo(() => whyNoQuestion(slide) === null, [slide.maze, slide.watch])
  return (
    <>
      <label class="field">
        <span class="field-label">Caption</span>
        <textarea
          class="input slide-caption-field"
          rows={3}
          dir="auto"
          autofocus
          maxLength={LESSON_LIMITS.captionLength}
          value={slide.caption}
          onInput={(event): void => onChange({ caption: event.currentTarget.value })}
        />
      </label>
      {mayAsk && (
        <Switch
          label="Ask the room"
          hint={QUESTION}
          checked={slide.question === true}
          onChange={(question): void => onChange({ question })}
        />
      )}
      <Select
        label="Exercise"
        options={[NO_EXERCISE, ...EXERCISES]}
        value={slide.exercise ? titleOf(slide.exercise) : NO_EXERCISE.value}
        onChange={(title): void => onChange({ exercise: EXERCISES.find(({ value }) => value === title)?.task })}
      />
    </>
  )
}
