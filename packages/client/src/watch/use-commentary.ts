import { findSeat } from '@mazemates/protocol/state'
import { resultsOf } from '@mazemates/protocol/watch/recipe'
import { effect } from '@preact/signals'
import { useLayoutEffect } from 'preact/hooks'
import { say, sayForNow } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { isolate } from '../ui/words.ts'
import type { Screening } from './screening.ts'
import { describeEnd, describeStart } from './wording.ts'

/** Keeps the message line up with the playback: its start, its leader and its result. */
export function useCommentary(screening: Screening | null): void {
  const { room } = useSession()
  useLayoutEffect(() => {
    const { playback } = room.watch
    if (!screening || !playback) return undefined

    const { recipe, isOver } = screening
    const nameOf = (id: number): string =>
      id === room.me.id ? 'You' : isolate(findSeat(room.state, id)?.name ?? 'Someone')
    const isSolved = resultsOf(recipe).every(({ outcome }) => outcome === 'found')
    const waits = room.watch.isLeading && !room.watch.isPlaying && room.watch.step === 0
    say(`${nameOf(playback.leader)} ${describeStart(recipe)}${waits ? ' Page Down steps, and Space plays.' : ''}`)
    const stops = [
      room.on('event', (event) => event.type === 'controls-taken' && say(`${nameOf(event.by)} took the controls.`)),
      effect(() => (isOver.value ? sayForNow(describeEnd(recipe), isSolved ? 'success' : 'warning') : undefined)),
    ]
    return (): void => {
      for (const stop of stops) stop()
    }
  }, [room, screening])
}
