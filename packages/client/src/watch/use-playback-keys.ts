import { openQuestion } from '@mazemates/protocol/watch/state'
import { useLayoutEffect } from 'preact/hooks'
import { lessonKeys } from '../lessons/clicker.ts'
import { sayIfRefused } from '../room/message.ts'
import { type Session, useSession } from '../room/session.ts'
import { DOUBLE_PRESS_MS } from '../ui/second-press.ts'
import { solve } from './panel/search-chooser.tsx'
import { ownView } from './programs/own-view.ts'
import { isBlank, isProjecting, setProjecting } from './projector/projecting.ts'
import { type Keys, listenForPlaybackKeys, steppingKeys } from './stepping-keys.ts'

const STEP_KEYS = /^(Arrow|Page)/

function playbackKeys({ room }: Session, event: KeyboardEvent): Keys {
  const { watch } = room
  if (!watch.playback) return {}
  const isAsking = openQuestion(room.state.watch) !== null
  const reveal = (): unknown => sayIfRefused(watch.reveal())
  return {
    ...steppingKeys(watch, event),
    ...(isAsking && watch.isLeading && { ArrowRight: reveal, PageDown: reveal }),
    q: () => !isAsking && sayIfRefused(watch.ask()),
  }
}

/** The projector view's extra keys. A clicker's start button sends F5 and Escape in turn, so those play and pause. */
function clickerKeys(session: Session, { ArrowLeft, ArrowRight }: Keys): Keys {
  const { watch } = session.room
  const begin = (): unknown => (watch.playback ? sayIfRefused(watch.play()) : solve(session, true))
  const blank = (): void => {
    isBlank.value = true
  }
  return {
    ...(watch.playback
      ? { ArrowUp: ArrowLeft, ArrowDown: ArrowRight }
      : { PageDown: () => solve(session), ' ': begin }),
    F5: begin,
    Escape: () => (watch.isPlaying ? sayIfRefused(watch.pause()) : setProjecting(false)),
    b: blank,
    '.': blank,
  }
}

/**
 * Makes a check for the tail of a held or doubled key. Only stepping repeats, and only while it is still stepping.
 * So one press cannot reveal and then step past the answer, nor step into a question and reveal it.
 */
function strayKeyCheck({ room }: Session): (event: KeyboardEvent, key: string) => boolean {
  let last = { key: '', steps: false, quietUntil: 0 }
  return ({ repeat, timeStamp }, key): boolean => {
    const isAsking = openQuestion(room.state.watch) !== null
    const steps = STEP_KEYS.test(key) && room.watch.playback !== null && !isAsking
    if (repeat) return !(steps && last.steps)
    if (key === last.key && timeStamp < last.quietUntil) return true
    last = { key, steps, quietUntil: isAsking || key === 'q' ? timeStamp + DOUBLE_PRESS_MS : 0 }
    return false
  }
}

export function usePlaybackKeys(): void {
  const session = useSession()
  useLayoutEffect(() => {
    const isStray = strayKeyCheck(session)
    return listenForPlaybackKeys((event, key) => {
      if (isBlank.value) {
        return (): void => {
          isBlank.value = event.repeat
        }
      }
      if (ownView.value) return steppingKeys(ownView.value.controls, event)[key]
      const keys = playbackKeys(session, event)
      const act = { ...keys, ...(isProjecting.value && clickerKeys(session, keys)), ...lessonKeys(session, event) }[key]
      return act && ((): unknown => isStray(event, key) || act())
    })
  }, [session])
}
