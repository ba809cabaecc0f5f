import type { LinkedWatch } from '@mazemates/model/formats/link/watch-part'
import { stepAfterVisits } from '@mazemates/model/playback/step-log'
import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import { runSearch, SEARCHES, type SearchOptions } from '@mazemates/model/search/searches'
import { systemClock } from '@mazemates/protocol/clock'
import { optionsOf, type SolveRecipe } from '@mazemates/protocol/watch/recipe'
import { effect } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { Board } from '../board/board.ts'
import { BoardView } from '../board/board-view.tsx'
import { Layout } from '../room/layout.tsx'
import { Section } from '../ui/blocks.tsx'
import { stopAll } from '../ui/listen.ts'
import { PlaybackAnimation } from '../watch/animation.ts'
import { OwnPlayback, searchOf } from '../watch/own-playback.ts'
import { Container } from '../watch/panel/container.tsx'
import { BriefCounts, Counts, Pseudocode } from '../watch/panel/details.tsx'
import { SearchFields } from '../watch/panel/search-fields.tsx'
import { RecordingStatus } from '../watch/stage/recording-status.tsx'
import { usePlaybackBoard } from '../watch/stage/use-playback-board.ts'
import { listenForPlaybackKeys, steppingKeys } from '../watch/stepping-keys.ts'
import { sayOfStep } from '../watch/use-commentary.ts'
import { PlaybackTools, WatchFrame } from '../watch/watch-frame.tsx'
import { nameRecipe } from '../watch/wording.ts'
import '../watch/panel/panel.css'
import '../watch/panel/container.css'

/** Opens after the link's visits. The puzzle must have both its ends. */
export function animate(puzzle: Puzzle, { visits, ...options }: LinkedWatch): PlaybackAnimation {
  const [start, goal] = [puzzle.getExplorerPosition(), puzzle.getGoal()] as [Position, Position]
  const steps = runSearch(puzzle.maze, start, goal, options).state.log.view()
  const step = stepAfterVisits(steps, SEARCHES[options.search].pseudocode, visits)
  return new PlaybackAnimation(new OwnPlayback(searchOf(puzzle, options), step, systemClock))
}

interface WatchMazeProps {
  animation: PlaybackAnimation
  onChange(animation: PlaybackAnimation): void
}

/** One search with no room: the Watch tab's board, controls and panel. */
export function WatchMaze({ animation, onChange }: WatchMazeProps): JSX.Element {
  const { puzzle, controls } = animation
  const recipe = animation.recipe as SolveRecipe
  const options = optionsOf(recipe, recipe.results[0][0])
  const playback = animation.playbacks.value.at(0)
  const run = playback && { animation, playback }
  const [board, setBoard] = useState<Board | null>(null)
  usePlaybackBoard(board, animation, 0)
  useLayoutEffect(
    () =>
      stopAll(
        animation.open(),
        effect(() => sayOfStep(animation)),
        listenForPlaybackKeys((event, key) => steppingKeys(controls, event)[key]),
      ),
    [animation],
  )

  /** A finished search gives way to a finished one, so that their trails can be compared. Any other starts to play. */
  function choose(options: SearchOptions): void {
    const isOver = animation.isOver.value
    const next = animate(puzzle, { ...options, visits: isOver ? Number.POSITIVE_INFINITY : 0 })
    if (!isOver) void next.controls.play()
    onChange(next)
  }

  return (
    <WatchFrame animation={animation}>
      <Layout
        stage={
          <>
            <BoardView label={`The maze. ${nameRecipe(recipe)}`} onBoard={setBoard} axes zoomButtons />
            <RecordingStatus animation={animation} />
          </>
        }
        toolbar={<PlaybackTools animation={animation} question={null} />}
        panel={
          <>
            <div class="watch-column">
              <Section title="Search">
                <SearchFields options={options} onChange={choose} />
                <p class="watch-note">{SEARCHES[options.search].promise}</p>
              </Section>
              {run && <Counts {...run} />}
              {run && <Pseudocode {...run} />}
            </div>
            {run && <Container {...run} />}
          </>
        }
        panelTitle={nameRecipe(recipe)}
        peek={run && <BriefCounts {...run} />}
        keepToolbar
        toolbarAside
      />
    </WatchFrame>
  )
}
