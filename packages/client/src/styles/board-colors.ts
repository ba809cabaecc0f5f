import { THEMES } from '../board/theme.ts'

/** The colours of the board that style sheets use too. tokens.css picks each one's light or dark value. */
const SHARED = ['path', 'hedge', 'visited', 'waiting', 'trail', 'goal'] as const

for (const scheme of ['light', 'dark'] as const) {
  for (const name of SHARED) document.documentElement.style.setProperty(`--${scheme}-${name}`, THEMES[scheme][name])
}
