const TAKES_EVERY_KEY = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range])'
const TAKES_ARROWS = 'input[type=radio], input[type=range], [role=tab]'
const TAKES_PRESSES = 'button, a[href], summary, input'

/** WASD stands for the arrows. It is read from `event.code`, so it has the same place on every keyboard layout. */
export const WASD: Record<string, string> = {
  KeyW: 'ArrowUp',
  KeyA: 'ArrowLeft',
  KeyS: 'ArrowDown',
  KeyD: 'ArrowRight',
}

/** With Ctrl, Command or Alt, a key is the browser's or the system's. */
export function isChord({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey
}

/** Whether a key is meant for a field, a dialog or the focused control, and so must not walk or trigger a shortcut. */
export function belongsToControl({ target, key, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented || document.querySelector('dialog[open]')) return true
  if (!(target instanceof Element)) return false
  if (/^(Arrow|Home$|End$)/.test(key) && target.matches(TAKES_ARROWS)) return true
  if ((key === ' ' || key === 'Enter') && target.matches(TAKES_PRESSES)) return true
  return target.matches(TAKES_EVERY_KEY)
}

/** Moves the focus among the buttons of a menu or a tab list. */
export function moveFocus(event: KeyboardEvent, backKey: string, nextKey: string): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('button:enabled')]
  const at = buttons.indexOf(event.target as HTMLElement)
  const places: Partial<Record<string, number>> = { [backKey]: at - 1, [nextKey]: at + 1, Home: 0, End: -1 }
  const place = places[event.key]
  if (place === undefined) return
  event.preventDefault()
  buttons.at(place % buttons.length)?.focus()
}

/** Blurs a control after a click or a tap, so that the arrow keys go to the game. Keyboard users keep the focus. */
export function releaseKeys({ detail, currentTarget }: MouseEvent): void {
  if (detail > 0) (currentTarget as HTMLElement).blur()
}
