import { Direction } from '@mazemates/model/direction'
import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { FLOOR_COST } from '@mazemates/model/terrain'
import { ease, Glide } from './glide.ts'
import type { BoardExplorer } from './scene.ts'
import { Tail } from './tail.ts'

const BUMP_MS = 170
const BUMP_DEPTH = 0.22
const ARRIVAL_SCALE = 0.3
/** More explorers than this on one cell would cover each other's faces. */
const MOST_FANNED = 4
/** Round the one on top of a crowd there is room for this many small faces. */
const MOST_IN_RING = 8
const SMALL_SCALE = 0.66
/** How high a runner bounces with each step, as a share of its size. */
const HOP = 0.07
/** In radians. */
const WADING_TILT = 0.22
const BUMP_TILT = 0.25

/** An explorer's place among those who share its cell: an offset and a size, as shares of a figure's size. */
export interface Slot extends Position {
  readonly scale: number
  /** Set for the explorer on top of a crowd: how many others share its cell. */
  readonly others?: number
}

const ALONE: Slot = { x: 0, y: 0, scale: 1 }
export const VANISHED: Slot = { x: 0, y: 0, scale: 0 }

/** The slot of explorer `at` of `count` on one cell. A few stand side by side. A crowd is a ring round one. */
export function fanOut(at: number, count: number): Slot {
  if (count === 1) return ALONE
  if (count <= MOST_FANNED) return onRing((at + 1) / count, 0.24 + 0.06 * count, 0.8)
  if (at === count - 1) return { ...ALONE, others: count - 1 }
  return at < MOST_IN_RING ? onRing(at / Math.min(count - 1, MOST_IN_RING), 0.76, SMALL_SCALE) : VANISHED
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
  readonly tail = new Tail()
  private isWading = false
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

  /** The offset from `point`, as a share of a figure's size, that a bump or a slot in a crowd adds. */
  get nudge(): Position {
    const depth = BUMP_DEPTH * Math.sin((Math.PI * this.bumpLeft) / BUMP_MS)
    return { x: this.offset.x + this.bumpTowards.x * depth, y: this.offset.y + this.bumpTowards.y * depth }
  }

  /** How far it is off the ground, as a share of its size. */
  get hop(): number {
    return this.isWading ? 0 : HOP * Math.sin(Math.PI * this.stride)
  }

  /** In radians. It rocks from side to side as it wades, and when it bumps. */
  get tilt(): number {
    const wading = this.isWading ? WADING_TILT * Math.sin(4 * Math.PI * this.stride) : 0
    return wading + BUMP_TILT * Math.sin((2 * Math.PI * this.bumpLeft) / BUMP_MS)
  }

  /** Too small for a name. */
  get isSmall(): boolean {
    return this.scale <= SMALL_SCALE
  }

  /** How far it is between two cells, from 0 to 1. */
  private get stride(): number {
    return (this.glide.point.x + this.glide.point.y) % 1
  }

  update(explorer: BoardExplorer, maze: Maze): void {
    this.explorer = explorer
    const change = this.glide.moveTo(explorer.position, maze, explorer.floorMs)
    this.isWading = maze.getCostFor(explorer.position) > FLOOR_COST
    if (change !== 'stayed') this.hasWalked = change === 'walked'
    if (change === 'jumped') this.scale = ARRIVAL_SCALE
  }

  /** Returns where it meets the wall, in cells, or null if it is still recoiling from the last bump. */
  bump(direction: Direction = this.explorer.heading): Position | null {
    if (this.bumpLeft > 0) return null
    this.bumpTowards = Direction.getNeighbor(direction, { x: 0, y: 0 })
    this.bumpLeft = BUMP_MS
    const { x, y } = this.explorer.position
    return { x: x + 0.5 + 0.8 * this.bumpTowards.x, y: y + 0.5 + 0.8 * this.bumpTowards.y }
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
