const LIGHT = {
  path: '#fbf7ea',
  hedge: '#1d3a31',
  /** Round a shaped maze. */
  outside: '#d3e0d8',
  visited: '#a9d3ee',
  waiting: '#f5b550',
  trail: '#0072b2',
  goal: '#f2b705',
  accent: '#0f9470',
  danger: '#e5484d',
  fog: '#587068',
  remembered: '#58706866',
  /** Dots and the outline of the goal. */
  outline: '#5c4004',
  /** It has the colour of a path, so it shows only on hedges. */
  grid: '#fbf7ea22',
  /** The same for a world's hedges, which are lighter. */
  hedgeGrid: '#f7efd666',
  /** An open field has few walls to show where its cells are. */
  fieldGrid: '#7d8f8738',
}

export type ThemeColor = keyof typeof LIGHT
export type Theme = Readonly<Record<ThemeColor, string>>

// Paths stay lighter than hedges, so that a maze reads the same way in both themes.
const DARK: Theme = {
  ...LIGHT,
  path: '#dfe3d2',
  outside: '#0c1613',
  visited: '#94c5e6',
  fog: '#3b5249',
  remembered: '#3b524966',
  grid: '#dfe3d222',
}

export const THEMES = { light: LIGHT, dark: DARK } as const

/** The CSS colour for a theme's name; any other colour as it is. */
export function cssColor(theme: Theme, color: string): string {
  return Object.hasOwn(theme, color) ? theme[color as ThemeColor] : color
}
