/** What a line does to its cell. A playback knows an algorithm only by these actions. */
export type Action =
  /** Adds the cell to the container: as a new trail, as the last trail taken plus one step, or as a plain cell. */
  | 'begin'
  | 'extend'
  | 'add'
  /** Takes the container's next entry, which is this cell. */
  | 'take'
  /** Marks the cell visited. `fill` shows it as a dead end that was filled in. */
  | 'visit'
  | 'fill'
  /** Carves the cell, or builds a wall on it. */
  | 'open'
  | 'close'
  /** Shows the cell as waiting, or no longer, with no container involved. */
  | 'wait'
  | 'release'
  /** Changes nothing. */
  | 'look'

export interface Line {
  /** Indented by two spaces a level. */
  readonly text: string
  readonly action: Action
}

/** Numbers the lines, so that an algorithm can say by name which one it has just run. */
export function pseudocode<Name extends string>(
  source: Record<Name, readonly [text: string, action?: Action]>,
): { lines: readonly Line[]; line: Readonly<Record<Name, number>> } {
  const names = Object.keys(source) as Name[]
  return {
    lines: names.map((name) => ({ text: source[name][0], action: source[name][1] ?? 'look' })),
    line: Object.fromEntries(names.map((name, number) => [name, number])) as Record<Name, number>,
  }
}

/** What running this line does to the size of the container. */
export function sizeChange({ action }: Line): number {
  if (action === 'take') return -1
  return action === 'begin' || action === 'extend' || action === 'add' ? 1 : 0
}

export function marksVisited({ action }: Line): boolean {
  return action === 'visit' || action === 'fill'
}
