import { Direction } from '@mazemates/model/direction'
import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { ease, Glide } from './glide.ts'
import type { BoardExplorer } from './scene.ts'

const BUMP_MS = 170
const BUMP_DEPTH = 0.22
const ARRIVAL_SCALE = 0.3
/** More explorers than this on one cell would cover each other's initials. */
const MOST_FANNED = 4
const DOT_SCALE = 0.34

/** An explorer's place among those who share its cell: an offset in cells, and a size. */
export interface Slot extends Position {
  readonly scale: number
  /** Set for the explorer on top of a crowd: how many others share its cell. */
  readonly others?: number
}

const ALONE: Slot = { x: 0, y: 0, scale: 1 }
export const VANISHED: Slot = { x: 0, y: 0, scale: 0 }

/** The slot of explorer `at` of `count` on one cell. A few stand side by side. In a crowd, all but one are dots. */
export function fanOut(at: number, count: number): Slot {
  if (count === 1) return ALONE
  if (count <= MOST_FANNED) return onRing((at + 1) / count, 0.26 + 0.06 * count, 0.85)
  return at === count - 1 ? { ...ALONE, others: count - 1 } : onRing(at / (count - 1), 0.62, DOT_SCALE)
}

function onRing(turns: number, radius: number, scale: number): Slot {
  const angle = Math.PI * (1.25 + 2 * turns)
  return { x: radius * Math.cos(angle), y: radius * Math.sin(angle), scale }
}

/** How one explorer looks at this moment: where it has glided to, how far it has turned, how large it is. */
export class Figure {
  slot = ALONE
  /** In radians. */
  rotation: number
  scale = ARRIVAL_SCALE
  hasWalked = false
  private readonly glide: Glide
  private offset: Position = ALONE
  private bumpTowards: Position = ALONE
  private bumpLeft = 0

  constructor(public explorer: BoardExplorer) {
    this.glide = new Glide(explorer.position)
    this.rotation = radians(explorer.heading)
  }

  /** The figure's centre, in cells, before `nudge` is added. */
  get point(): Position {
    return { x: this.glide.point.x + 0.5, y: this.glide.point.y + 0.5 }
  }

  /** The offset from `point`, in cells, that a bump or a slot in a crowd adds. */
  get nudge(): Position {
    const depth = BUMP_DEPTH * Math.sin((Math.PI * this.bumpLeft) / BUMP_MS)
    return { x: this.offset.x + this.bumpTowards.x * depth, y: this.offset.y + this.bumpTowards.y * depth }
  }

  /** Too small for initials or a name. */
  get isDot(): boolean {
    return this.scale < 2 * DOT_SCALE
  }

  update(explorer: BoardExplorer, maze: Maze): void {
    this.explorer = explorer
    const change = this.glide.moveTo(explorer.position, maze, explorer.floorMs)
    if (change !== 'stayed') this.hasWalked = change === 'walked'
    if (change === 'jumped') this.scale = ARRIVAL_SCALE
  }

  bump(direction: Direction = this.explorer.heading): void {
    if (this.bumpLeft > 0) return
    this.bumpTowards = Direction.getNeighbor(direction, { x: 0, y: 0 })
    this.bumpLeft = BUMP_MS
  }

  /** Returns whether the figure is still moving. */
  advance(elapsed: number): boolean {
    this.glide.advance(elapsed)
    const slot = this.glide.isMoving ? ALONE : this.slot
    const heading = radians(this.explorer.heading)
    const nearestHeading = heading + 2 * Math.PI * Math.round((this.rotation - heading) / (2 * Math.PI))
    this.rotation = ease(this.rotation, nearestHeading, elapsed)
    this.scale = ease(this.scale, slot.scale, elapsed)
    this.offset = { x: ease(this.offset.x, slot.x, elapsed), y: ease(this.offset.y, slot.y, elapsed) }
    this.bumpLeft = Math.max(0, this.bumpLeft - elapsed)
    const inPlace = this.scale === slot.scale && this.offset.x === slot.x && this.offset.y === slot.y
    return this.glide.isMoving || this.bumpLeft > 0 || this.rotation !== nearestHeading || !inPlace
  }
}

function radians(heading: Direction): number {
  return (Direction.getRotation(heading) * Math.PI) / 180
}
