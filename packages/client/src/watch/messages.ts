import type { Answer } from '@mazemates/protocol/answer'
import { resultsOf } from '@mazemates/protocol/watch/recipe'
import { effect } from '@preact/signals'
import { useLayoutEffect } from 'preact/hooks'
import { nameInSentence, say, sayForNow } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { stopAll } from '../ui/listen.ts'
import type { PlaybackAnimation } from './animation.ts'
import { describeEnd, describeStart } from './wording.ts'

/** Reports the playback's start, each change of leader, and its result in the message line. */
export function useCommentary(animation: PlaybackAnimation | null): void {
  const { room } = useSession()
  useLayoutEffect(() => {
    const { playback } = room.watch
    if (!animation || !playback) return undefined

    const { recipe, isOver } = animation
    const isSolved = resultsOf(recipe).every(({ outcome }) => outcome === 'found')
    const waits = room.watch.isLeading && !room.watch.isPlaying && room.watch.step === 0
    const hint = waits ? ' Page Down steps, and Space plays.' : ''
    say(`${nameInSentence(room, playback.leader)} ${describeStart(recipe)}${hint}`)
    return stopAll(
      room.on(
        'event',
        (event) => event.type === 'controls-taken' && say(`${nameInSentence(room, event.by)} took the controls.`),
      ),
      effect(() => (isOver.value ? sayForNow(describeEnd(recipe), isSolved ? 'success' : 'warning') : undefined)),
    )
  }, [room, animation])
}

/** Waits for the answer to something that `room.watch` sent, and says why if it was refused. */
export async function sayIfRefused<Sent extends Answer>(sending: Promise<Sent>): Promise<Sent> {
  const answer: Answer = await sending
  if (!answer.ok) say(answer.message, 'error')
  return answer as Sent
}
