import { onWindow } from './listen.ts'

const CONTROLS = 'button, a[href], input, select, summary, label'
/** People switch these on and off quickly on purpose. */
const TOGGLES = 'input, [data-toggles]'
/** A mouse counts its own clicks. For a finger or a key, a press this soon after the last is the second of a pair. */
export const DOUBLE_PRESS_MS = 350
const DOUBLE_TAP_PX = 32
const BEFORE_THE_PAGE = { capture: true }

/** A control, and what it offered at the moment that it was pressed. */
interface Press {
  readonly control: Element
  readonly offer: string
}

/**
 * A double click, a double tap or a held Enter is meant for one control. This drops its second press if that control
 * has gone or now offers something else. A button that stays as it was, such as Undo, gets every press.
 */
export function dropStraySecondPresses(): void {
  guardPointer()
  guardKeys()
}

function guardPointer(): void {
  let first: Press | null = null
  let firstAt = { x: 0, y: 0 }
  let liftedAt = Number.NEGATIVE_INFINITY
  /** Null for a finger or a pen. */
  let mouseId: number | null = null
  let isSecond = false
  let isStray = false

  function hasMissed({ target }: Event): boolean {
    if (!isSecond || !first) return false
    // If the first control is still in its place, a press just beside it is meant for its neighbour, as on the pad.
    return !canRepeat(first, target) && !canRepeat(first, document.elementFromPoint(firstAt.x, firstAt.y))
  }
  function begin(event: MouseEvent, followsAnother: boolean): void {
    isSecond = followsAnother
    isStray = hasMissed(event)
    if (isStray) return
    first = pressOn(event.target)
    firstAt = { x: event.x, y: event.y }
  }
  function onPointerDown(event: PointerEvent): void {
    const followsTap = mouseId === null
    mouseId = event.pointerType === 'mouse' ? event.pointerId : null
    if (mouseId !== null) return
    const isNear = Math.hypot(event.x - firstAt.x, event.y - firstAt.y) < DOUBLE_TAP_PX
    begin(event, followsTap && isNear && event.timeStamp - liftedAt < DOUBLE_PRESS_MS)
    if (isStray) drop(event)
  }
  function onMouseDown(event: MouseEvent): void {
    if (mouseId === null) return
    // The count goes on rising for someone who keeps clicking, so after the second click only the pace tells.
    begin(event, event.detail === 2 || (event.detail > 2 && event.timeStamp - liftedAt < DOUBLE_PRESS_MS))
    if (!isStray) return
    drop(event)
    // The count of clicks comes only after `pointerdown`, on which the board has already begun a stroke.
    event.target?.dispatchEvent(new PointerEvent('pointercancel', { pointerId: mouseId, bubbles: true }))
  }
  function onPointerUp(event: PointerEvent): void {
    liftedAt = event.timeStamp
  }
  function onClick(event: MouseEvent): void {
    // A click with no count comes from a key or a screen reader. The control may have changed while it was held down.
    if (event.detail > 0 && (isStray || hasMissed(event))) drop(event)
  }
  onWindow('pointerdown', onPointerDown, BEFORE_THE_PAGE)
  onWindow('mousedown', onMouseDown, BEFORE_THE_PAGE)
  onWindow('pointerup', onPointerUp, BEFORE_THE_PAGE)
  onWindow('click', onClick, BEFORE_THE_PAGE)
}

function guardKeys(): void {
  let first: Press | null = null
  let pressedAt = Number.NEGATIVE_INFINITY
  let isStray = false

  function onKeyDown(event: KeyboardEvent): void {
    const { key, repeat, target, timeStamp } = event
    // A held Space presses a button only once, as it comes up.
    if (key === ' ' && repeat) return
    if (key !== 'Enter' && key !== ' ') first = null
    // A fresh press on another control is meant: Enter twice opens a menu and chooses its first item.
    const isSecond = repeat || (timeStamp - pressedAt < DOUBLE_PRESS_MS && target === first?.control)
    isStray = isSecond && first !== null && !canRepeat(first, target)
    if (isStray) drop(event)
    else if (key === 'Enter' || key === ' ') first = pressOn(target)
    pressedAt = timeStamp
  }
  onWindow('keydown', onKeyDown, BEFORE_THE_PAGE)
  onWindow('keyup', (event) => isStray && event.preventDefault(), BEFORE_THE_PAGE)
}

function pressOn(target: EventTarget | null): Press | null {
  const found = target instanceof Element ? target.closest(CONTROLS) : null
  const control = found instanceof HTMLLabelElement ? found.control : found
  if (!control) return null
  const shown = [control.textContent, control.getAttribute('aria-label'), control.getAttribute('aria-pressed')]
  return { control, offer: control.matches(TOGGLES) ? '' : shown.join() }
}

/** A dialog's button never repeats: it stays while the server answers, and would send its command again. */
function canRepeat({ control, offer }: Press, target: EventTarget | null): boolean {
  const now = pressOn(target)
  return now?.control === control && now.offer === offer && !control.matches('dialog button')
}

function drop(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}
