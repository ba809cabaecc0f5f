import type { Position } from '@mazemates/model/position'
import { clamp, toCanvas } from './camera.ts'
import { dotStamp } from './explorer-stamps.ts'
import type { Frame } from './frame-loop.ts'
import type { BurstKind } from './scene.ts'
import type { Stage, Stamp } from './stage.ts'
import { inUnits, line, polygon, STAR, shoutStamp, WHITE } from './stamps.ts'
import { pop } from './thing-layer.ts'

const TEXT_MS = 1000
/** Under reduced motion a burst is a still sign, which stays this long. */
const SIGN_MS = 700
/** The oldest give way, so that a crowd cannot slow the board down or bury it. */
const MOST_BURSTS = 16
/** In CSS pixels. A burst on smaller cells is as large as on these. */
const SMALLEST_UNIT = 18

interface Look {
  readonly ms: number
  /** How far the bits fly, in cells. */
  readonly reach: number
  readonly count: number
  readonly bit: 'dot' | 'star'
  readonly colors: readonly string[]
  readonly ring?: true
}

const CONFETTI = ['#ffd23f', '#ef476f', '#2f80ed', '#06c98f']
const LOOKS: Record<BurstKind | 'bump', Look> = {
  bump: { ms: 260, reach: 0.6, count: 4, bit: 'star', colors: ['#ffd23f'] },
  mud: { ms: 420, reach: 1, count: 7, bit: 'dot', colors: ['#6b4120', '#96622f'] },
  splash: { ms: 420, reach: 1, count: 7, bit: 'dot', colors: ['#5589bb', '#bfe3ff'] },
  place: { ms: 380, reach: 1.2, count: 8, bit: 'dot', colors: ['#c9b58a', WHITE], ring: true },
  gem: { ms: 480, reach: 1.3, count: 6, bit: 'star', colors: ['#35b6f2', '#bfe9ff'] },
  flag: { ms: 600, reach: 1.7, count: 10, bit: 'star', colors: ['#ef2f36', '#ffd23f'], ring: true },
  catch: { ms: 650, reach: 2.1, count: 10, bit: 'star', colors: ['#b3161b', '#ff9f1c'], ring: true },
  finish: { ms: 950, reach: 3.2, count: 24, bit: 'star', colors: CONFETTI, ring: true },
}

interface Burst {
  /** In cells. */
  readonly point: Position
  readonly look: Look
  readonly text: string | undefined
  readonly since: number
}

/** Short effects: bits that fly apart, a ring that spreads, and words that float up. */
export class BurstLayer {
  private bursts: Burst[] = []

  add(point: Position, kind: keyof typeof LOOKS, text?: string): void {
    this.bursts = [...this.bursts, { point, look: LOOKS[kind], text, since: performance.now() }].slice(-MOST_BURSTS)
  }

  /** Returns whether any is still showing. */
  draw(stage: Stage, frame: Frame): boolean {
    const isStill = frame.elapsed === Infinity
    const unit = Math.round(Math.max(frame.scale, SMALLEST_UNIT * frame.ratio))
    const now = performance.now()
    this.bursts = this.bursts.filter(({ point, look, text, since }) => {
      const at = toCanvas(frame, point)
      const share = (now - since) / (isStill ? SIGN_MS : look.ms)
      const textShare = text ? (now - since) / TEXT_MS : 1
      if (share < 1) drawBits(stage, at, unit, look, isStill ? 0.3 : share)
      if (text && textShare < 1) drawText(stage, frame, at, unit, text, isStill ? 0.4 : textShare)
      return share < 1 || textShare < 1
    })
    return this.bursts.length > 0
  }
}

function drawBits(stage: Stage, at: Position, unit: number, look: Look, share: number): void {
  const { reach, count, bit, colors, ring } = look
  const spread = 1 - (1 - share) ** 3
  const alpha = Math.min(1, 3 * (1 - share))
  if (ring) stage.stamp(ringStamp(2 * unit, colors[0]), at, { scale: spread * reach * 0.7, alpha: 1 - share })
  for (let place = 0; place < count; place++) {
    const angle = (2 * Math.PI * (place + 0.5)) / count
    const distance = unit * reach * spread * (place % 2 === 0 ? 1 : 0.72)
    const fall = unit * reach * 0.25 * share ** 2
    const color = colors[place % colors.length]
    const stamp = bit === 'star' ? sparkStamp(Math.round(unit * 0.6), color) : dotStamp(Math.round(unit * 0.3), color)
    const point = { x: at.x + distance * Math.cos(angle), y: at.y + distance * Math.sin(angle) + fall }
    stage.stamp(stamp, point, { scale: 1 - 0.5 * share, alpha })
  }
}

function drawText(stage: Stage, frame: Frame, at: Position, unit: number, text: string, share: number): void {
  const stamp = shoutStamp(frame, text, Math.round(clamp(unit, 20 * frame.ratio, 56 * frame.ratio)))
  const x = clamp(at.x, stamp.width / 2, frame.width - stamp.width / 2)
  const y = Math.max(stamp.height / 2, at.y - unit * (1 + share))
  stage.stamp(stamp, { x, y }, { scale: pop(Math.min(1, 5 * share)), alpha: Math.min(1, 4 * (1 - share)) })
}

function sparkStamp(size: number, color: string): Stamp {
  return inUnits(`spark ${color}`, size, (pen) => polygon(pen, 1, STAR, color, '#2a150880', 0.1))
}

function ringStamp(size: number, color: string): Stamp {
  return inUnits(`ring ${color}`, size, (pen) => line(pen, 'M.5,0A.5,.5 0 0 0 -.5,0A.5,.5 0 0 0 .5,0', color, 0.07))
}
