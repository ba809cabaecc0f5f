import { resultsOf } from '@mazemates/protocol/watch/recipe'
import { effect } from '@preact/signals'
import { useLayoutEffect } from 'preact/hooks'
import { nameInSentence, say, sayForNow } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { stopAll } from '../ui/listen.ts'
import type { PlaybackAnimation } from './animation.ts'
import { describeCheaperWay, describeEnd, describeStart, fellShort } from './wording.ts'

/** Says the result at the last step, and a cheaper way when paused on one. Returns a function that takes it back. */
export function sayOfStep({
  recipe,
  puzzle,
  isSketch,
  isOver,
  isPlaying,
  cheaperWay,
}: PlaybackAnimation): (() => void) | undefined {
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
    if (!animation || !playback) return undefined

    const waits = room.watch.isLeading && !room.watch.isPlaying && room.watch.step === 0
    const hint = waits ? ' Page Down steps, and Space plays.' : ''
    say(`${nameInSentence(room, playback.leader)} ${describeStart(playback.recipe)}${hint}`)
    return stopAll(
      room.on(
        'event',
        (event) => event.type === 'controls-taken' && say(`${nameInSentence(room, event.by)} took the controls.`),
      ),
      effect(() => sayOfStep(animation)),
    )
  }, [room, animation])
}
