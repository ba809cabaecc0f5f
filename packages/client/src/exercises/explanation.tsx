import { explain, markAnswer } from '@mazemates/model/exercises/marking'
import type { Task } from '@mazemates/model/exercises/task'
import { parseText } from '@mazemates/model/formats/text'
import { systemClock } from '@mazemates/protocol/clock'
import type { Attempt } from '@mazemates/protocol/exercises/state'
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { Board } from '../board/board.ts'
import { BoardView } from '../board/board-view.tsx'
import type { BoardTrail, Mark } from '../board/scene.ts'
import { Layout } from '../room/layout.tsx'
import { Notice, Section } from '../ui/blocks.tsx'
import { stopAll } from '../ui/listen.ts'
import { prefersReducedMotion } from '../ui/reduced-motion.ts'
import { PlaybackAnimation } from '../watch/animation.ts'
import { OwnPlayback, searchOf } from '../watch/own-playback.ts'
import { Container, ContainerStrip } from '../watch/panel/container.tsx'
import { Pseudocode } from '../watch/panel/details.tsx'
import { PlaybackControls } from '../watch/playback-controls.tsx'
import { isProjecting } from '../watch/projector/projecting.ts'
import { usePlaybackBoard } from '../watch/stage/use-playback-board.ts'
import { listenForPlaybackKeys, steppingKeys } from '../watch/stepping-keys.ts'
import { WatchFrame } from '../watch/watch-frame.tsx'
import { AnswerStrip } from './answer-strip.tsx'
import { Heading } from './heading.tsx'
import { ruleCells } from './sheet-board.tsx'
import '../watch/panel/panel.css'
import '../watch/panel/container.css'

const RUN_UP_SECONDS = 3
const SPEEDS = [5, 10, 20, 50]

interface ExplanationProps {
  task: Task
  answer: Pick<Attempt, 'sheet' | 'cells'>
  title: string
  /** Follows the sentence. */
  note?: string
  /** Buttons beside the title. */
  children?: ComponentChildren
  leaveLabel?: string
  onLeave(): void
}

/** Pauses whenever playing reaches this step, at a speed that gets there in a few seconds. Returns a function that ends that. */
function pauseAt(animation: PlaybackAnimation, step: number): () => void {
  const { controls } = animation
  let before = 0
  const stop = animation.emitter.on('moved', (playback) => {
    if (controls.isPlaying && before < step && playback.step >= step) void controls.seek(step)
    before = playback.step
  })
  void controls.setSpeed(SPEEDS.find((speed) => speed * RUN_UP_SECONDS >= step) ?? Math.max(...SPEEDS))
  return stop
}

/** An answer, explained in Watch's own player: the search runs on the pupil's maze as far as the first wrong step. */
export function Explanation({ task, answer, title, note, children, ...leaving }: ExplanationProps): JSX.Element {
  const { sheet, cells } = answer
  const { animation, step, right, sentence, wrong } = useMemo(() => {
    const explained = explain(task, sheet, cells)
    const own = parseText(sheet.maze)
    ruleCells(own.maze)
    const source = new OwnPlayback(searchOf(own, { search: explained.search }), 0, systemClock)
    return { ...explained, ...markAnswer(task, sheet, cells), animation: new PlaybackAnimation(source) }
  }, [sheet.maze, String(cells)])
  const { controls, puzzle } = animation
  const { maze } = puzzle
  const playback = animation.playbacks.value.at(0)
  const [board, setBoard] = useState<Board | null>(null)
  const verdict = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    verdict.current?.focus()
    const keys = listenForPlaybackKeys((event, key) => steppingKeys(controls, event)[key])
    return stopAll(animation.open(), pauseAt(animation, step), keys)
  }, [animation])
  const isReady = board !== null && playback !== undefined
  useLayoutEffect(() => {
    const isStill = prefersReducedMotion()
    if (isReady) void (isStill ? controls.seek(step) : controls.play())
  }, [animation, isReady])

  const hasArrived = animation.step.value >= step
  const extras = useMemo(() => {
    const markAt = (cell: number | undefined, look: Pick<Mark, 'shape' | 'color'>): Mark[] =>
      cell === undefined || !hasArrived ? [] : [{ ...maze.positionOf(cell), ...look }]
    const place = wrong ? wrong.step - 1 : cells.length
    const marks = [
      // A heap's numbers cover much of the cross.
      ...markAt(cells[place], { shape: 'box', color: 'danger' }),
      ...markAt(cells[place], { shape: 'cross', color: 'danger' }),
      ...markAt(right[place], { shape: 'box', color: 'accent' }),
    ]
    const start = maze.indexOf(puzzle.getExplorerPosition() ?? { x: 0, y: 0 })
    const trails: BoardTrail[] = [
      { cells: [start, ...cells], color: 'danger', dotted: true },
      { cells: [start, ...right], color: 'accent' },
    ]
    return {
      overlays: [],
      marks,
      hidesHead: hasArrived,
      trails: task.kind === 'cheapest' && hasArrived ? trails : undefined,
    }
  }, [animation, hasArrived])
  usePlaybackBoard(board, animation, 0, extras)

  const strip = <AnswerStrip task={task} maze={maze} cells={cells} wrongStep={wrong?.step} />
  const above = (
    <div ref={verdict} class="exercise-verdict" tabIndex={-1}>
      <Heading title={title} {...leaving}>
        {children}
      </Heading>
      <Notice tone={sentence ? 'warning' : 'success'}>
        {sentence ?? 'Every step is right.'} {note}
      </Notice>
    </div>
  )
  const toolbar = (
    <>
      {task.kind !== 'cheapest' && <ContainerStrip animation={animation} />}
      <PlaybackControls animation={animation} />
    </>
  )
  const panel = playback && (
    <>
      <div class="watch-column">
        <Section title="The answer given">{strip}</Section>
        <Pseudocode animation={animation} playback={playback} />
      </div>
      <Container animation={animation} playback={playback} />
    </>
  )
  return (
    <WatchFrame animation={animation}>
      <Layout
        above={above}
        stage={<BoardView label="The search on this maze" onBoard={setBoard} minimap={false} axes />}
        toolbar={toolbar}
        panel={panel}
        panelTitle="Details"
        mode={isProjecting.value ? 'projector' : undefined}
        keepToolbar
        toolbarAside
      />
    </WatchFrame>
  )
}
