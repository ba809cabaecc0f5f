import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { useRoomValue, useSession } from '../room/session.ts'
import { lazy } from '../ui/lazy.tsx'
import { listenForPlaybackKeys } from '../watch/stepping-keys.ts'
import { lessonKeys } from './clicker.ts'
import { LessonDialogs } from './dialogs.tsx'
import { isTeachingRoom } from './teaching-room.ts'

const SlideBar = lazy(async () => (await import('./slide-bar.tsx')).SlideBar)
const LessonOffer = lazy(async () => (await import('./offer.tsx')).LessonOffer)

/** Across the top of Watch: the slide that the room is on or, for a teacher with nothing playing, lessons to start. */
export function LessonTop(): JSX.Element | null {
  const { room, whyNot, watch } = useSession()
  const slide = useRoomValue((room) => room.lesson.slide)
  if (slide) return <SlideBar slide={slide} />
  return isTeachingRoom(room) && !whyNot('host') && !watch.value.playback ? <LessonOffer /> : null
}

/** An exercise's marks take the place of Watch, and the lesson must go on from there too. */
export function LessonOverMarks(): JSX.Element | null {
  const session = useSession()
  const slide = useRoomValue((room) => room.lesson.slide)
  useLayoutEffect(() => listenForPlaybackKeys((event, key) => lessonKeys(session, event)[key]), [session])
  return (
    slide && (
      <>
        <SlideBar slide={slide} />
        <LessonDialogs />
      </>
    )
  )
}
