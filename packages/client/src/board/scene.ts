import type { Direction } from '@mazemates/model/direction'
import type { Maze, Size } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import type { Rectangle } from '@mazemates/model/rectangle'
import type { Animal } from '@mazemates/protocol/people/animals'
import type { ThemeColor } from './theme.ts'
import type { WorldName } from './worlds.ts'

/** A name from the theme, which follows light and dark, or a hex, rgb() or hsl() colour. It may be translucent. */
export type BoardColor = ThemeColor | (string & {})

/** Where the maze's top left corner is on its board, and the side of a cell, in CSS pixels. */
export interface Placement {
  readonly left: number
  readonly top: number
  readonly cell: number
}

/** `dot` puts a dot on the cell, so that colour is not the only sign of its state. */
export type Paint = BoardColor | { readonly color: BoardColor; readonly dot: true } | null

/** Paints cell `i` with `palette[values[i]]`. A null or missing paint leaves the cell as it is. */
export interface Overlay {
  readonly values: Uint8Array
  readonly palette: readonly Paint[]
}

export interface BoardTrail {
  /** Cell indices, in order. The line breaks where two in a row are not adjacent. */
  readonly cells: ArrayLike<number>
  readonly color?: BoardColor
  /** As a share of a cell. */
  readonly width?: number
  readonly dotted?: boolean
}

export interface Mark extends Position, Partial<Size> {
  readonly shape: 'box' | 'tint' | 'brackets' | 'cross' | 'head'
  readonly color?: BoardColor
}

/** What is written on a cell. The two in the top corners need larger cells than the one in the middle. */
export interface CellLabel {
  readonly middle: string
  /** A CSS colour for the edge of `middle`, which is otherwise white. */
  readonly halo?: string
  readonly topLeft?: string
  readonly topRight?: string
}

export interface BoardExplorer {
  readonly id: string | number
  readonly position: Position
  readonly heading: Direction
  readonly color: BoardColor
  /** Its face, in a ring of its colour. An explorer without one shows an arrow. */
  readonly animal?: Animal
  /** Each has a shape of its own: the minotaur is a large ox, a hunter has horns, and the stunned see stars. */
  readonly role?: 'minotaur' | 'hunter' | 'stunned'
  readonly carries?: 'star'
  /** Draws a short, fading tail behind it while it runs. */
  readonly tail?: boolean
  /** Shown beside it where there is room. */
  readonly name?: string
  readonly mine?: boolean
  /** Draws it translucent, for someone who is away. */
  readonly faded?: boolean
  /** Shrinks to nothing once it has arrived, so that finishers do not bury the goal. */
  readonly finished?: boolean
  /** How long its step onto plain floor takes, if that is not `FLOOR_MS`. */
  readonly floorMs?: number
}

/** Something that lies on a cell. It pops in when its id joins the scene, and out when the id leaves. */
export interface Thing extends Position {
  readonly id: string | number
  /** A `wall-piece` stands on a closed cell, on top of the hedge. */
  readonly look: 'gem' | 'big-gem' | 'flag' | 'flag-done' | 'home' | 'wall-piece' | 'mud-piece'
  /** Whose it is. */
  readonly color?: BoardColor
  readonly faded?: boolean
}

/** Hides the maze but for a torch's light. Explorers, things and the goal stay visible. */
export interface Darkness {
  /** The explorers who hold a torch. */
  readonly torches: readonly BoardExplorer['id'][]
  /** The radius of a torch's light, in cells. */
  readonly reach: number
}

export type BurstKind = 'gem' | 'catch' | 'finish' | 'mud' | 'splash' | 'flag' | 'place'

/** Someone's pointer, in fractions of cells: the middle of the first cell is (0.5, 0.5). */
export interface BoardCursor extends Position {
  readonly id: string | number
  readonly name: string
  readonly color: BoardColor
}

/** A stroke starts inside the maze, but may leave it, and a fast one skips cells. */
interface StrokeInput {
  readonly mode: 'stroke'
  onStart(cell: Position, event: PointerEvent): void
  onMove(cell: Position, event: PointerEvent): void
  onEnd(): void
  onCancel(): void
}

/** What one finger or the left button does. In every mode but `none`, two fingers and the wheel move the camera. */
export type BoardInput =
  | StrokeInput
  | { readonly mode: 'tap'; onTap(cell: Position): void }
  | { readonly mode: 'swipe'; onSwipe(direction: Direction): void }
  | { readonly mode: 'pan' | 'none' }

/** Everything that a board shows, and the callbacks for its input. */
export interface Scene {
  readonly maze: Maze | null
  /** Draws walls as hedges, in this world's colours. Cells stay plain without one, far zoomed out, and under overlays. */
  readonly world: WorldName | null
  /** For a maze that is being built: explorers keep within their cells, and terrain shows its cost. */
  readonly editing: boolean
  /** The lights fade off and on as this comes and goes. */
  readonly darkness: Darkness | null
  /** Dims everything outside these cells. */
  readonly spotlight: Rectangle | null
  readonly things: readonly Thing[]
  readonly start: Position | null
  readonly goal: Position | null
  /** False draws all of the maze's terrain as plain floor. Otherwise it shows through every overlay but fog. */
  readonly terrain: boolean
  /** Bottom first. */
  readonly overlays: readonly Overlay[]
  readonly trails: readonly BoardTrail[]
  readonly marks: readonly Mark[]
  /** Asked of each cell in view, where cells are large enough to write on. */
  readonly labelOf: ((cell: number) => CellLabel | null) | null
  /** How many cells wide a label may be. Between thin walls it can spread over half of each. */
  readonly labelSpan: number
  readonly explorers: readonly BoardExplorer[]
  readonly cursors: readonly BoardCursor[]
  /** Faint lines between the cells of the hedges. An open field always has lines, on all its cells. */
  readonly grid: boolean
  /** Numbers the columns along the top, and the rows down the left. */
  readonly axes: boolean
  /** Shown only while part of the maze is out of view. */
  readonly minimap: boolean
  /** The explorer to keep in view at a readable size. */
  readonly follow: BoardExplorer['id'] | null
  readonly input: BoardInput
  /** The cell under the pointer and the exact point in it, or nulls when the pointer leaves the maze. */
  readonly onHover: ((cell: Position | null, point: Position | null) => void) | null
  /** The view is in cells. `byUser` is true for a gesture or a zoom button. */
  readonly onView: ((view: Rectangle, byUser: boolean) => void) | null
}

export const EMPTY_SCENE: Scene = {
  maze: null,
  world: null,
  editing: false,
  darkness: null,
  spotlight: null,
  things: [],
  start: null,
  goal: null,
  terrain: true,
  overlays: [],
  trails: [],
  marks: [],
  labelOf: null,
  labelSpan: 1,
  explorers: [],
  cursors: [],
  grid: false,
  axes: false,
  minimap: true,
  follow: null,
  input: { mode: 'pan' },
  onHover: null,
  onView: null,
}

/** The three states of a cell in fog: never seen, seen before, and in sight. */
export const FOG_PALETTE: readonly Paint[] = ['fog', 'remembered', null]

export function isFog({ palette }: Overlay): boolean {
  return palette.includes('fog')
}

/** Nothing for 0, then yellow to deep red. */
export const HEAT_PALETTE = ramp((share) => `hsl(${50 - 58 * share}, 92%, ${76 - 34 * share}%)`)

/** Nothing for 0, then pale green to violet. */
export const DISTANCE_PALETTE = ramp((share) => `hsl(${130 + 150 * share}, 64%, ${84 - 26 * share}%)`)

/** Each ramp darkens as it goes, so it can be read without telling hues apart. */
function ramp(colorAt: (share: number) => string): readonly Paint[] {
  return Array.from({ length: 256 }, (_, value) => (value === 0 ? null : colorAt((value - 1) / 254)))
}
