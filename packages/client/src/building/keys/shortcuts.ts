import { isCost } from '@mazemates/model/terrain'
import { WASD } from '../../ui/keys.ts'
import { CHOICE_NAMES, CHOICES, type Choice } from '../drawing/tools.ts'

export type Action = 'undo' | 'redo' | 'zoom-in' | 'zoom-out' | 'fit' | 'cursor' | 'overlay' | 'help'
/** A number is a cost for Terrain to paint. */
type Shortcut = Choice | Action | number

type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>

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

/** The character on the key or, in a script with no Latin letters, the letter in the same place on QWERTY. */
function letterOf({ key, code }: Keystroke): string {
  const isOtherScript = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key)
  return isOtherScript ? code.replace('Key', '') : key.toUpperCase()
}

/** The digits pick tools, or costs while `isPainting`. */
export function shortcutFor(keystroke: Keystroke, isPainting: boolean = false): Shortcut | null {
  const { code, ctrlKey, metaKey, altKey, shiftKey } = keystroke
  const mark = letterOf(keystroke)
  if (altKey) return null
  if (ctrlKey || metaKey) {
    if (mark === 'Z') return shiftKey ? 'redo' : 'undo'
    return mark === 'Y' ? 'redo' : null
  }
  // On Dvorak and Colemak some tools' letters are on the WASD keys, and walking wins. Digits work on every layout.
  if (code in WASD) return null
  const digit = /^Digit(\d)$/.exec(code)?.[1]
  const cost = Number(digit ?? mark)
  if (isPainting && isCost(cost)) return PLAIN_KEYS[mark] ?? cost
  const byDigit = digit === '0' ? 'fit' : CHOICE_NAMES[Number(digit) - 1]
  return PLAIN_KEYS[mark] ?? byDigit ?? null
}
