import type { ShownSlide } from '@mazemates/protocol/lessons/state'
import { isRunningUp } from '@mazemates/protocol/watch/playhead'
import { openQuestion } from '@mazemates/protocol/watch/state'
import { Camera, ChevronLeft, ChevronRight, Ellipsis, ListOrdered, Presentation, RotateCcw, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { sayForNow } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { Button, IconButton } from '../ui/button.tsx'
import { classes } from '../ui/classes.ts'
import { Menu } from '../ui/menu.tsx'
import { useElapsed } from '../ui/use-elapsed.ts'
import { keepCellsWhole } from '../ui/words.ts'
import { isProjecting, setProjecting } from '../watch/projector/projecting.ts'
import { turnLesson } from './clicker.ts'
import { lessonInHand } from './kept-lessons.ts'
import { openLessonDialog } from './open-dialog.ts'
import './slide-bar.css'

const HOW_TO_GIVE = 'Page Down goes through the lesson, and Page Up goes back.'
const RUN_UP_CHECK_MS = 100
const ACTIVITY_LABELS = { question: 'Ask', exercise: 'Set exercise' }

export function SlideBar({ slide }: { slide: ShownSlide }): JSX.Element {
  const isTeacher = !useSession().whyNot('host')
  return (
    <section class={classes('slide-bar', slide.number === 1 && 'first')} aria-label="Lesson">
      <p class="slide-caption" dir="auto" aria-live="polite">
        {keepCellsWhole(slide.caption)}
      </p>
      <div class="slide-side">
        <p class="slide-place">
          <bdi class="truncate">{slide.title}</bdi>
          <span data-testid="slide">
            {slide.number} of {slide.count}
          </span>
        </p>
        {isTeacher && <SlideControls slide={slide} />}
      </div>
    </section>
  )
}

/** Whether the search is still on its way to the slide's moment. No event marks its arrival. */
function useIsRunningUp(): boolean {
  const { room, watch } = useSession()
  const playhead = watch.value.playback?.playhead
  const isOnItsWay = playhead !== undefined && isRunningUp(playhead, room.now())
  useElapsed(room, 0, RUN_UP_CHECK_MS, isOnItsWay ? Number.POSITIVE_INFINITY : 0)
  return isOnItsWay
}

function SlideControls({ slide }: { slide: ShownSlide }): JSX.Element {
  const session = useSession()
  const { run } = session
  const isAsking = openQuestion(session.watch.value) !== null
  const [due] = slide.due
  const nextUp = due ? ACTIVITY_LABELS[due] : 'Next slide'
  const forward = useIsRunningUp() ? 'Skip ahead' : nextUp
  const isOver = !isAsking && !due && slide.number === slide.count
  const end = (): unknown => run('end-lesson', {})
  useLayoutEffect(() => {
    // A phone has no Page Down.
    return matchMedia('(pointer: coarse)').matches ? undefined : sayForNow(HOW_TO_GIVE)
  }, [slide.lesson, isProjecting.value])
  function showSlides(): void {
    lessonInHand.value = slide.lesson
    openLessonDialog('slides')
  }
  const items = [
    !isProjecting.value && { label: 'Projector view', icon: Presentation, onSelect: (): void => setProjecting(true) },
    { label: 'Slides', icon: ListOrdered, onSelect: showSlides },
    {
      label: 'Show this slide again',
      icon: RotateCcw,
      onSelect: (): unknown => run('show-slide', { lesson: slide.lesson, slide: slide.slide }),
    },
    { label: 'Add this moment', icon: Camera, onSelect: (): void => openLessonDialog('moment') },
    { label: 'End the lesson', icon: X, onSelect: end },
  ]
  return (
    <div class="slide-controls">
      <Menu label="This lesson" variant="ghost" icon={Ellipsis} iconOnly items={items} />
      <IconButton
        icon={ChevronLeft}
        label="Previous slide"
        disabled={slide.number === 1 && !isAsking}
        onClick={(event): unknown => turnLesson(session, 'back', event)}
      />
      {isOver ? (
        <Button key="end" class="slide-next" onClick={end}>
          End the lesson
        </Button>
      ) : (
        <Button variant="primary" class="slide-next" onClick={(event): unknown => turnLesson(session, 'next', event)}>
          {isAsking ? 'Reveal' : forward}
          <ChevronRight aria-hidden />
        </Button>
      )}
    </div>
  )
}
