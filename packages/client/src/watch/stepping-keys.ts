import { sayIfRefused } from '../room/message.ts'
import { belongsToControl, isChord } from '../ui/keys.ts'
import { onWindow, stopAll } from '../ui/listen.ts'
import type { Controls } from './playback-source.ts'

export type Keys = Partial<Record<string, () => unknown>>

/** With Shift, an arrow key moves this many steps. */
const LEAP = 10
const CONTROLS = ':is(button, select, [type=range], [type=radio], [type=checkbox]):not(dialog *)'

/** The keys that move any playback. */
export function steppingKeys(controls: Controls, { shiftKey }: KeyboardEvent): Keys {
  const stride = shiftKey ? LEAP : 1
  const next = (): unknown => sayIfRefused(controls.stepBy(stride))
  const back = (): unknown => sayIfRefused(controls.stepBy(-stride))
  return {
    ArrowRight: next,
    PageDown: next,
    ArrowLeft: back,
    PageUp: back,
    Home: () => sayIfRefused(controls.seek(0)),
    End: () => sayIfRefused(controls.seek(controls.length)),
    ' ': () => sayIfRefused(controls.isPlaying ? controls.pause() : controls.play()),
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

/** Runs what `actionFor` gives for each key that no control needs. Returns a function that stops listening. */
export function listenForPlaybackKeys(actionFor: (event: KeyboardEvent, key: string) => Keys[string]): () => void {
  let wasClicked = false
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Tab') wasClicked = false
    const control = yieldingControl(event, wasClicked)
    if (isChord(event) || (!control && belongsToControl(event))) return
    const act = actionFor(event, event.key.length === 1 ? event.key.toLowerCase() : event.key)
    if (!act) return
    event.preventDefault()
    if (wasClicked) control?.blur()
    act()
  }
  return stopAll(
    onWindow('keydown', onKeyDown),
    onWindow('pointerdown', () => {
      wasClicked = true
    }),
  )
}
