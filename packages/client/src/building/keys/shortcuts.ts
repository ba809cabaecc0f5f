import { CHOICE_NAMES, CHOICES, type Choice } from '../drawing/tools.ts'

export type Shortcut = Choice | 'undo' | 'redo' | 'zoom-in' | 'zoom-out' | 'fit' | 'cursor' | 'overlay' | 'help'

type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>

const WALKING_PLACES = ['KeyW', 'KeyA', 'KeyS', 'KeyD']

const PLAIN_KEYS: Partial<Record<string, Shortcut>> = {
  ...Object.fromEntries(CHOICE_NAMES.map((choice) => [CHOICES[choice].key, choice])),
  K: 'cursor',
  O: 'overlay',
  '+': 'zoom-in',
  '=': 'zoom-in',
  '-': 'zoom-out',
  '0': 'fit',
  '?': 'help',
}

/** What the key is marked with or, in a script that has no Latin letters, the letter in its place on QWERTY. */
function markOf({ key, code }: Keystroke): string {
  const isOtherScript = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key)
  return isOtherScript ? code.replace('Key', '') : key.toUpperCase()
}

export function shortcutFor(keystroke: Keystroke): Shortcut | null {
  const { code, ctrlKey, metaKey, altKey, shiftKey } = keystroke
  const mark = markOf(keystroke)
  if (altKey) return null
  if (ctrlKey || metaKey) {
    if (mark === 'Z') return shiftKey ? 'redo' : 'undo'
    return mark === 'Y' ? 'redo' : null
  }
  // On Dvorak and Colemak a tool's letter lies where one walks. The digits pick tools on every layout.
  if (WALKING_PLACES.includes(code)) return null
  const digit = /^Digit(\d)$/.exec(code)?.[1]
  const byDigit = digit === '0' ? 'fit' : CHOICE_NAMES[Number(digit) - 1]
  return PLAIN_KEYS[mark] ?? byDigit ?? null
}
