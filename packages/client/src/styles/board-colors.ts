import { THEMES, type Theme } from '../board/theme.ts'

/** The colours of the board that style sheets use too, each as a variable of the same name. */
const SHARED = ['path', 'hedge', 'visited', 'waiting', 'trail', 'goal'] as const

function variablesOf(theme: Theme): string {
  return `:root { ${SHARED.map((name) => `--${name}: ${theme[name]};`).join(' ')} }`
}

const sheet = new CSSStyleSheet()
sheet.replaceSync(`${variablesOf(THEMES.light)} @media (prefers-color-scheme: dark) { ${variablesOf(THEMES.dark)} }`)
document.adoptedStyleSheets.push(sheet)
