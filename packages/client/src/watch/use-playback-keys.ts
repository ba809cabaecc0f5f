import { openQuestion } from '@mazemates/protocol/watch/state'
import { useLayoutEffect } from 'preact/hooks'
import { type Session, useSession } from '../room/session.ts'
import { belongsToControl } from '../ui/keys.ts'
import { solve } from './panel/chooser.tsx'
import { isBlank, isProjecting, setProjecting } from './projector/projecting.ts'
import { report } from './report.ts'

type Keys = Partial<Record<string, () => unknown>>

/** Steps that Shift and an arrow pass. */
const LEAP = 10
const REPEATING = /^(Arrow|Page)/

function playbackKeys({ room }: Session, stride: number): Keys {
  const { watch } = room
  if (!watch.playback) return {}
  const isAsking = openQuestion(room.state.watch) !== null
  const next = (): unknown => report(isAsking && watch.isLeading ? watch.reveal() : watch.stepBy(stride))
  const back = (): unknown => report(watch.stepBy(-stride))
  return {
    ArrowRight: next,
    PageDown: next,
    ArrowLeft: back,
    PageUp: back,
    Home: () => report(watch.seek(0)),
    End: () => report(watch.seek(watch.length)),
    ' ': () => report(watch.isPlaying ? watch.pause() : watch.play()),
    q: () => !isAsking && report(watch.ask()),
  }
}

/** A clicker's start button sends F5 and Escape in turn, so those play and pause. */
function clickerKeys(session: Session, { ArrowLeft, ArrowRight }: Keys): Keys {
  const { watch } = session.room
  const begin = (): unknown => (watch.playback ? report(watch.play()) : solve(session, true))
  const blank = (): void => {
    isBlank.value = true
  }
  return {
    ...(watch.playback
      ? { ArrowUp: ArrowLeft, ArrowDown: ArrowRight }
      : { PageDown: () => solve(session), ' ': begin }),
    F5: begin,
    Escape: () => (watch.isPlaying ? report(watch.pause()) : setProjecting(false)),
    b: blank,
    '.': blank,
  }
}

/** A clicked button gives up the focus. Or Space, meant to play, would press Solve again. */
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
    addEventListener('keydown', onKeyDown)
    addEventListener('click', releaseButton)
    return (): void => {
      removeEventListener('keydown', onKeyDown)
      removeEventListener('click', releaseButton)
    }
  }, [session])
}
