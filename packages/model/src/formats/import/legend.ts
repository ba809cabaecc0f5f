export const ROLES = ['wall', 'floor', 'start', 'goal'] as const
export type Role = (typeof ROLES)[number]

/** What each mark stands for. A mark is a symbol as the file has it, or a colour as `#rrggbb`. */
export type Legend = Readonly<Record<string, Role>>

/** A symbol or a colour that a file's cells are drawn with. */
export interface Mark {
  readonly mark: string
  /** How many cells have it. */
  readonly count: number
  /** How it was read, or null if that is not known. */
  readonly role: Role | null
}
