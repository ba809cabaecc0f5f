import type { Size } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { clamp, toCanvas } from './camera.ts'
import type { Frame } from './frame-loop.ts'
import type { Darkness } from './scene.ts'
import { floorOf, grown } from './scenery-layer.ts'
import type { Stage } from './stage.ts'
import { fitSurface, type Surface } from './surface.ts'
import { DARK } from './worlds.ts'

const FADE_MS = 280
/** The dark has no fine detail, so it is drawn with this many pixels to a cell, and stretched. */
const GRAIN = 8
/** How bright a torch is, by the share of its reach. */
const BEAM = [
  [0.5, '#000000ff'],
  [0.7, '#000000c0'],
  [0.88, '#00000040'],
  [1, '#00000000'],
] as const

/** Covers the maze, but for the light of torches. */
export class DarknessLayer {
  /** From 0, lit, to 1. */
  private depth = 0
  private maze: Size | null = null
  private last: Darkness = { torches: [], reach: 0 }
  private surface: Surface | null = null
  private drawn = ''

  constructor(private readonly stage: Stage) {}

  get isShown(): boolean {
    return this.depth > 0
  }

  /** Returns whether the lights are still fading. */
  draw(
    frame: Frame,
    maze: Size,
    darkness: Darkness | null,
    pointOf: (id: string | number) => Position | undefined,
  ): boolean {
    const target = darkness ? 1 : 0
    const step = frame.elapsed / FADE_MS
    // A maze that arrives in the dark is never shown, even for the length of a fade.
    this.depth = maze === this.maze ? clamp(target, this.depth - step, this.depth + step) : target
    this.maze = maze
    this.last = darkness ?? this.last
    const torches = this.last.torches.flatMap((id) => pointOf(id) ?? [])
    if (this.isShown) this.cover(frame, maze, torches)
    return this.depth !== target
  }

  destroy(): void {
    if (this.surface) this.stage.retire(this.surface)
  }

  private cover(frame: Frame, maze: Size, torches: Position[]): void {
    const floor = frame.world ? floorOf(frame, maze) : grown(maze, 0)
    const from = toCanvas(frame, floor)
    const x = Math.max(0, Math.floor(from.x))
    const y = Math.max(0, Math.floor(from.y))
    const width = Math.min(frame.width, Math.ceil(from.x + floor.width * frame.scale)) - x
    const height = Math.min(frame.height, Math.ceil(from.y + floor.height * frame.scale)) - y
    if (width <= 0 || height <= 0) return
    const shrink = Math.max(1, frame.scale / GRAIN)
    const size = { width: Math.ceil(width / shrink), height: Math.ceil(height / shrink) }
    const surface = fitSurface(this.stage, this.surface, size, 'linear')
    const lights = torches.map((torch) => toCanvas(frame, torch))
    const reach = this.last.reach * frame.scale
    const picture = JSON.stringify([x, y, width, height, reach, lights])
    if (surface !== this.surface || picture !== this.drawn) {
      const { pen } = surface
      pen.resetTransform()
      Object.assign(pen, { globalCompositeOperation: 'source-over', fillStyle: DARK })
      pen.fillRect(0, 0, size.width, size.height)
      const beam = pen.createRadialGradient(0, 0, 0, 0, 0, reach)
      for (const [share, color] of BEAM) beam.addColorStop(share, color)
      Object.assign(pen, { globalCompositeOperation: 'destination-out', fillStyle: beam })
      const across = size.width / width
      const down = size.height / height
      for (const light of lights) {
        pen.setTransform(across, 0, 0, down, (light.x - x) * across, (light.y - y) * down)
        pen.fillRect(-reach, -reach, 2 * reach, 2 * reach)
      }
      surface.upload()
    }
    this.surface = surface
    this.drawn = picture
    this.stage.stretch(surface, { x, y, width, height }, this.depth)
  }
}
