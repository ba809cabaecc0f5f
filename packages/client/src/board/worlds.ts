/** A wall has a `side`, a `top` and a `highlight`. `page` is the colour behind the board, and white text reads on it. */
export const WORLDS = {
  garden: { floor: '#f7efd6', side: '#1f6b45', top: '#3a9d5c', highlight: '#58b873', page: '#0f7a55' },
  night: { floor: '#f3d9a4', side: '#2a2550', top: '#4d4690', highlight: '#6f66bd', page: '#141225' },
  ruin: { floor: '#fbe9cf', side: '#8c3f1f', top: '#cf6a3c', highlight: '#e8895a', page: '#7a2e1c' },
} as const

/** Where no torch shines. */
export const DARK = WORLDS.night.page

export type WorldName = keyof typeof WORLDS
export type World = Readonly<Record<keyof (typeof WORLDS)[WorldName], string>>
