import { clamp, middleOf, toCanvas } from './camera.ts'
import type { Frame } from './frame-loop.ts'
import type { Thing } from './scene.ts'
import type { Stage } from './stage.ts'
import { cssColor } from './theme.ts'
import { thingStamp } from './thing-stamps.ts'

const POP_MS = 260
/** In CSS pixels. */
const SMALLEST_THING = 14

interface Shown {
  readonly thing: Thing
  /** From 0, gone, to 1. */
  growth: number
}

/** Grows from 0 to a little over 1, and settles. */
export function pop(share: number): number {
  return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2
}

/** Gems, flags and the pieces of traps. One that changes its look pops in again. */
export class ThingLayer {
  private readonly shown = new Map<string, Shown>()

  /** Returns whether any is still popping in or out. */
  draw(stage: Stage, frame: Frame, things: readonly Thing[]): boolean {
    const wanted = new Map(things.map((thing) => [`${thing.id} ${thing.look}`, thing]))
    for (const [key, thing] of wanted) this.shown.set(key, { thing, growth: this.shown.get(key)?.growth ?? 0 })
    const size = Math.round(Math.max(frame.scale, SMALLEST_THING * frame.ratio))
    let popping = false
    for (const [key, shown] of this.shown) {
      shown.growth = clamp(shown.growth + (wanted.has(key) ? 1 : -2) * (frame.elapsed / POP_MS), 0, 1)
      const { thing, growth } = shown
      if (growth === 0 && !wanted.has(key)) {
        this.shown.delete(key)
        continue
      }
      popping ||= growth < 1 || !wanted.has(key)
      const stamp = thingStamp(size, thing.look, thing.color && cssColor(frame.theme, thing.color))
      stage.stamp(stamp, toCanvas(frame, middleOf(thing)), { scale: pop(growth), alpha: thing.faded ? 0.45 : 1 })
    }
    return popping
  }
}
