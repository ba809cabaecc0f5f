import { resultsOf } from '@mazemates/protocol/watch/recipe'
import { NO_SEAT } from '@mazemates/protocol/watch/submissions'
import { effect } from '@preact/signals'
import { useLayoutEffect } from 'preact/hooks'
import { nameInSentence, say, sayForNow } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { stopAll } from '../ui/listen.ts'
import type { PlaybackAnimation } from './animation.ts'
import { sayOfRuns } from './programs/differences.tsx'
import { ownView } from './programs/own-view.ts'
import { nameRun } from './programs/wording.ts'
import { describeCheaperWay, describeEnd, describeStart, fellShort } from './wording.ts'

const ONLY_YOURS = 'This is on your screen only.'

/** Says the result at the last step, and a cheaper way when paused on one. Returns a function that takes it back. */
export function sayOfStep(animation: PlaybackAnimation): (() => void) | undefined {
  const { recipe, puzzle, isSketch, isOver, isPlaying, cheaperWay } = animation
  if (recipe.kind === 'programs') return undefined
  if (isOver.value) {
    const isSolved = recipe.kind === 'carve' || !resultsOf(recipe).some((result) => fellShort(recipe, result))
    // Said for each cell of a drag, it would flood a screen reader.
    return isSketch ? undefined : sayForNow(describeEnd(recipe), isSolved ? 'success' : 'warning')
  }
  const way = isPlaying.value ? undefined : cheaperWay.value
  return way && sayForNow(describeCheaperWay(way, puzzle.maze))
}

/** Reports the playback's start, each change of leader, and its result in the message line. */
export function useCommentary(animation: PlaybackAnimation | null): void {
  const { room } = useSession()
  useLayoutEffect(() => {
    const { playback } = room.watch
    if (!animation) return undefined
    const { recipe } = animation
    const sayOfThisStep = (): (() => void) | undefined => sayOfRuns(animation, room.me.id) ?? sayOfStep(animation)
    if (animation.source === ownView.peek() || !playback) return stopAll(sayForNow(ONLY_YOURS), effect(sayOfThisStep))

    const waits = room.watch.isLeading && !room.watch.isPlaying && room.watch.step === 0
    const hint = waits ? ' Page Down steps, and Space plays.' : ''
    if (recipe.kind === 'programs') say(`Now showing ${animation.submissions.map(nameRun).join('; ')}.${hint}`)
    else if (playback.leader !== NO_SEAT)
      say(`${nameInSentence(room, playback.leader)} ${describeStart(recipe)}${hint}`)
    return stopAll(
      room.on(
        'event',
        (event) => event.type === 'controls-taken' && say(`${nameInSentence(room, event.by)} took the controls.`),
      ),
      effect(sayOfThisStep),
    )
  }, [room, animation])
}
