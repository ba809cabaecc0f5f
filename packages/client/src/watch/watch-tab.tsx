import type { JSX } from 'preact'
import { LessonDialogs } from '../lessons/dialogs.tsx'
import { LessonTop } from '../lessons/lesson-top.tsx'
import { Layout, Toolbar } from '../room/layout.tsx'
import { useRoomValue, useSession } from '../room/session.ts'
import { Sharing } from '../share/share-request.tsx'
import { useWalker } from '../walk/room-walker.ts'
import { LabButtons } from '../walk/walk-buttons.tsx'
import { WalkKeys } from '../walk/walk-keys.tsx'
import type { PlaybackAnimation } from './animation.ts'
import { Dialogs } from './dialogs/dialogs.tsx'
import { Headline, IdleHeadline } from './headline.tsx'
import { BriefCounts } from './panel/details.tsx'
import { Panel } from './panel/panel.tsx'
import { SolveButton } from './panel/search-chooser.tsx'
import { ownView } from './programs/own-view.ts'
import { isBlank, isProjecting } from './projector/projecting.ts'
import { QuestionBar } from './question/question-bar.tsx'
import { useQuestion } from './question/use-question.ts'
import { useAnimation } from './room-playback.ts'
import { IdleBoard, Stage } from './stage/stage.tsx'
import { useCommentary } from './use-commentary.ts'
import { usePlaybackKeys } from './use-playback-keys.ts'
import { PlaybackTools, WatchFrame } from './watch-frame.tsx'
import './projector/projector.css'

export function WatchTab(): JSX.Element {
  const animation = useAnimation()
  useCommentary(animation)
  const roomsQuestion = useQuestion()
  const question = ownView.value ? null : roomsQuestion
  const isInLesson = useRoomValue((room) => room.lesson.slide !== null)
  const isQuestionDue = useRoomValue((room) => room.lesson.slide?.due[0] === 'question') && !animation?.isPlaying.value
  usePlaybackKeys()
  const headline = animation ? <Headline animation={animation} /> : !isInLesson && <IdleHeadline />
  return (
    <WatchFrame animation={animation}>
      <LessonTop />
      <Layout
        above={animation && question ? <QuestionBar animation={animation} question={question} /> : headline}
        stage={
          animation ? <Stage animation={animation} question={question} isQuestionDue={isQuestionDue} /> : <IdleBoard />
        }
        toolbar={animation ? <PlaybackTools animation={animation} question={question} /> : <WalkTools />}
        panel={<Panel animation={animation} />}
        panelTitle={animation ? 'Details' : 'Search'}
        peek={<Peek animation={animation} />}
        mode={isProjecting.value ? 'projector' : undefined}
        keepToolbar={animation !== null}
        toolbarAside
      />
      <Dialogs />
      <LessonDialogs />
      <Sharing />
      {isBlank.value && <Blank />}
    </WatchFrame>
  )
}

/** A solve runs from your explorer, so you can walk to where it should begin. */
function WalkTools(): JSX.Element | null {
  const { whyNot, built, puzzle } = useSession()
  const walker = useWalker()
  if (whyNot('play') || built.value.puzzle !== puzzle.value) return null
  if (isProjecting.value) return <WalkKeys walker={walker} />
  return (
    <Toolbar label="Walk">
      <LabButtons walker={walker} />
      <WalkKeys walker={walker} />
    </Toolbar>
  )
}

function Peek({ animation }: { animation: PlaybackAnimation | null }): JSX.Element | null {
  const { whyNot } = useSession()
  const playbacks = animation?.playbacks.value
  if (animation && playbacks?.length === 1) return <BriefCounts animation={animation} playback={playbacks[0]} />
  return whyNot('lead') ? null : <SolveButton />
}

function Blank(): JSX.Element {
  function show(): void {
    isBlank.value = false
  }
  return <button type="button" class="watch-blank" aria-label="Show the screen again" onClick={show} />
}
