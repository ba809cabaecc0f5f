import { openQuestion } from '@mazemates/protocol/watch/state'
import { useLayoutEffect } from 'preact/hooks'
import { type Session, useSession } from '../room/session.ts'
import { belongsToControl } from '../ui/keys.ts'
import { onWindow, stopAll } from '../ui/listen.ts'
import { sayIfRefused } from './messages.ts'
import { solve } from './panel/search-chooser.tsx'
import { isBlank, isProjecting, setProjecting } from './projector/projecting.ts'

type Keys = Partial<Record<string, () => unknown>>

/** With Shift, an arrow key moves this many steps. */
const LEAP = 10
const REPEATING = /^(Arrow|Page)/

function playbackKeys({ room }: Session, stride: number): Keys {
  const { watch } = room
  if (!watch.playback) return {}
  const isAsking = openQuestion(room.state.watch) !== null
  const next = (): unknown => sayIfRefused(isAsking && watch.isLeading ? watch.reveal() : watch.stepBy(stride))
  const back = (): unknown => sayIfRefused(watch.stepBy(-stride))
  return {
    ArrowRight: next,
    PageDown: next,
    ArrowLeft: back,
    PageUp: back,
    Home: () => sayIfRefused(watch.seek(0)),
    End: () => sayIfRefused(watch.seek(watch.length)),
    ' ': () => sayIfRefused(watch.isPlaying ? watch.pause() : watch.play()),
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

/** Takes the focus off a clicked button. Otherwise Space, meant to play, would press Solve again. */
function releaseButton({ detail }: MouseEvent): void {
  if (detail > 0) document.querySelector<HTMLElement>('.watch .button:focus:not(dialog *)')?.blur()
}

export function usePlaybackKeys(): void {
  const session = useSession()
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return
      if (isBlank.value) {
        event.preventDefault()
        isBlank.value = event.repeat
        return
      }
      const keys = playbackKeys(session, event.shiftKey ? LEAP : 1)
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key
      const act = { ...keys, ...(isProjecting.value && clickerKeys(session, keys)) }[key]
      if (!act) return
      event.preventDefault()
      if (!event.repeat || (REPEATING.test(key) && session.room.watch.playback)) act()
    }
    return stopAll(onWindow('keydown', onKeyDown), onWindow('click', releaseButton))
  }, [session])
}
