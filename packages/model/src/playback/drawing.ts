import { NO_CELL } from '../grid.ts'
import type { Maze } from '../maze.ts'
import { COLOR_NAMES, type ColorLetter, type RunEvent } from '../solvers/record.ts'
import { countUpTo } from './container-history.ts'

/** A program draws on three layers. In each, 0 is a cell with nothing drawn. */
const COLORS = 0
const WALLS = 1
const TEXTS = 2
const LAYER_COUNT = 3

/** A cell's colour is its place in this list, plus one. On a wall it is as many places further on again. */
export const COLOR_LETTERS = Object.keys(COLOR_NAMES) as ColorLetter[]
export const NOTED_WALL = 1
/** A wall that the program noted on an open cell. */
export const MISTAKEN_WALL = 2

/** Every change that a program made to its colours, noted walls and texts, in order. */
export interface Strokes {
  /** The step from which each shows. */
  readonly steps: Int32Array
  /** Its cell times LAYER_COUNT, plus its layer. */
  readonly places: Int32Array
  readonly before: Int32Array
  readonly after: Int32Array
  /** The value of a cell's text is its place in this list. */
  readonly texts: readonly string[]
}

/** Whether a program ever notes this kind of wall. */
export function notesWall({ places, after }: Strokes, wall: number): boolean {
  return places.some((place, stroke) => place % LAYER_COUNT === WALLS && after[stroke] === wall)
}

/** Collects what a program draws. */
export class StrokeLog {
  private readonly strokes: Record<Exclude<keyof Strokes, 'texts'>, number[]> = {
    steps: [],
    places: [],
    before: [],
    after: [],
  }
  /** For each layer, the cells that have something drawn. */
  private readonly drawn = Array.from({ length: LAYER_COUNT }, () => new Map<number, number>())
  private readonly texts = ['']

  constructor(private readonly maze: Maze) {}

  /** Passes over an event that draws nothing. */
  note(event: RunEvent, step: number): void {
    const cell = 'cell' in event ? this.maze.indexOf(event.cell) : NO_CELL
    const draw = (layer: number, value: number, at: number = cell): void => this.draw(step, at, layer, value)
    if (event.kind === 'color') {
      draw(COLORS, COLOR_LETTERS.indexOf(event.color) + 1 + (this.maze.isPassableAt(cell) ? 0 : COLOR_LETTERS.length))
    }
    if (event.kind === 'text') draw(TEXTS, this.texts.push(event.text) - 1)
    if (event.kind === 'wall') draw(WALLS, this.maze.isPassableAt(cell) ? MISTAKEN_WALL : NOTED_WALL)
    if (event.kind === 'clear-color') draw(COLORS, 0)
    if (event.kind === 'clear-text') draw(TEXTS, 0)
    if (event.kind === 'clear-wall') draw(WALLS, 0)
    if (event.kind === 'clear-colors') for (const at of this.drawn[COLORS].keys()) draw(COLORS, 0, at)
    if (event.kind === 'clear-texts') for (const at of this.drawn[TEXTS].keys()) draw(TEXTS, 0, at)
  }

  finish(): Strokes {
    const { steps, places, before, after } = this.strokes
    return {
      steps: Int32Array.from(steps),
      places: Int32Array.from(places),
      before: Int32Array.from(before),
      after: Int32Array.from(after),
      texts: this.texts,
    }
  }

  private draw(step: number, cell: number, layer: number, value: number): void {
    const { steps, places, before, after } = this.strokes
    const drawn = this.drawn[layer]
    steps.push(step)
    places.push(cell * LAYER_COUNT + layer)
    before.push(drawn.get(cell) ?? 0)
    after.push(value)
    if (value === 0) drawn.delete(cell)
    else drawn.set(cell, value)
  }
}

/** What a program has drawn by one step of its playback. `seek` changes the layers in place. */
export class Drawing {
  readonly colors: Uint8Array
  readonly walls: Uint8Array
  private readonly texts: Int32Array
  private done = 0

  constructor(
    private readonly strokes: Strokes,
    cellCount: number,
  ) {
    this.colors = new Uint8Array(cellCount)
    this.walls = new Uint8Array(cellCount)
    this.texts = new Int32Array(cellCount)
  }

  /** Empty for a cell with none. */
  textAt(cell: number): string {
    return this.strokes.texts[this.texts[cell]]
  }

  /** Adds the cells that it changes to `changed`. */
  seek(step: number, changed: number[] | null): void {
    const { steps, places, before, after } = this.strokes
    const layers = [this.colors, this.walls, this.texts]
    const set = (place: number, value: number): void => {
      const cell = Math.floor(place / LAYER_COUNT)
      layers[place % LAYER_COUNT][cell] = value
      changed?.push(cell)
    }
    const target = countUpTo(steps, step)
    for (; this.done < target; this.done++) set(places[this.done], after[this.done])
    for (; this.done > target; this.done--) set(places[this.done - 1], before[this.done - 1])
  }
}
