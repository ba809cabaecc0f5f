import { openQuestion } from '@mazemates/protocol/watch/state'
import { useLayoutEffect } from 'preact/hooks'
import { sayIfRefused } from '../room/message.ts'
import { type Session, useSession } from '../room/session.ts'
import { belongsToControl } from '../ui/keys.ts'
import { onWindow, stopAll } from '../ui/listen.ts'
import { DOUBLE_PRESS_MS } from '../ui/second-press.ts'
import { solve } from './panel/search-chooser.tsx'
import { isBlank, isProjecting, setProjecting } from './projector/projecting.ts'

type Keys = Partial<Record<string, () => unknown>>

/** With Shift, an arrow key moves this many steps. */
const LEAP = 10
const STEP_KEYS = /^(Arrow|Page)/
const CONTROLS = ':is(button, select, [type=range], [type=radio], [type=checkbox]):not(dialog *)'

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

/**
 * The control that must give this key up, if any. A control that was clicked keeps the focus, and would take the
 * clicker's keys. One that was reached by Tab keeps its own, but for Page Up, Page Down and the slider's.
 */
function yieldingControl({ target, key, defaultPrevented }: KeyboardEvent, wasClicked: boolean): HTMLElement | null {
  if (defaultPrevented || !(target instanceof HTMLElement) || !target.matches(CONTROLS)) return null
  return wasClicked || key.startsWith('Page') || target.matches('[type=range]') ? target : null
}

export function usePlaybackKeys(): void {
  const session = useSession()
  useLayoutEffect(() => {
    const isStray = strayKeyCheck(session)
    let wasClicked = false
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key === 'Tab') wasClicked = false
      const control = yieldingControl(event, wasClicked)
      if (event.ctrlKey || event.metaKey || event.altKey || (!control && belongsToControl(event))) return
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
      if (wasClicked) control?.blur()
      if (!isStray(event, key)) act()
    }
    return stopAll(
      onWindow('keydown', onKeyDown),
      onWindow('pointerdown', () => {
        wasClicked = true
      }),
    )
  }, [session])
}
