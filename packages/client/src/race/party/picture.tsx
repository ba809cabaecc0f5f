import type { Animal } from '@mazemates/protocol/people/animals'
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { WORLDS, type WorldName } from '../../board/worlds.ts'
import { faceUrl, type IconName, iconUrl } from '../../ui/faces.ts'
import { prefersReducedMotion } from '../../ui/reduced-motion.ts'

// A card's picture is a loop on a small maze, whose corners are (0, 0) and (8, 4).

const LOOP_MS = 3600

/** At this share of the loop, the sprite is here, and this large. */
export type Beat = readonly [at: number, x: number, y: number, scale?: number]

interface PictureProps {
  world: WorldName
  /** An SVG path. */
  walls: string
  /** The share of the loop that is shown when motion is reduced. */
  still: number
  children: ComponentChildren
}

export function Picture({ world, walls, still, children }: PictureProps): JSX.Element {
  const { floor, side, top } = WORLDS[world]
  const svg = useRef<SVGSVGElement>(null)
  useLayoutEffect(() => {
    if (!prefersReducedMotion()) return
    for (const animation of svg.current?.getAnimations({ subtree: true }) ?? []) {
      animation.pause()
      animation.currentTime = still * LOOP_MS
    }
  }, [still])
  const hedges = `M-1 -1H9V5H-1Z ${walls}`
  return (
    <svg ref={svg} class="party-picture" viewBox="-1.3 -1.3 10.6 6.75" aria-hidden="true">
      <rect x={-1} y={-1} width={10} height={6} fill={floor} />
      <g fill="none" stroke-width={0.5} stroke-linecap="round" stroke-linejoin="round">
        <path d={hedges} stroke={side} transform="translate(0 0.16)" />
        <path d={hedges} stroke={top} />
      </g>
      {children}
    </svg>
  )
}

/** Moves its children through these beats, for ever. It rests before the first and after the last. */
export function Sprite({ beats, children }: { beats: readonly Beat[]; children: ComponentChildren }): JSX.Element {
  const group = useRef<SVGGElement>(null)
  useLayoutEffect(() => {
    const frames = beats.map(([offset, x, y, scale = 1]) => ({
      offset,
      transform: `translate(${x}px, ${y}px) scale(${scale})`,
    }))
    const loop = [{ ...frames[0], offset: 0 }, ...frames, { ...frames[frames.length - 1], offset: 1 }]
    group.current?.animate(loop, { duration: LOOP_MS, iterations: Number.POSITIVE_INFINITY })
  }, [])
  return <g ref={group}>{children}</g>
}

/** The beats of something that is taken from its place. */
export function takenAt(at: number, x: number, y: number): Beat[] {
  return [
    [at - 0.02, x, y],
    [at + 0.02, x, y - 0.6, 1.5],
    [at + 0.06, x, y - 0.8, 0],
  ]
}

/** The beats of something that pops up in its place. */
export function placedAt(at: number, x: number, y: number): Beat[] {
  return [
    [at - 0.04, x, y, 0],
    [at, x, y, 1.4],
    [at + 0.04, x, y],
  ]
}

function Art({ href, size }: { href: string; size: number }): JSX.Element {
  return <image href={href} x={-size / 2} y={-size / 2} width={size} height={size} />
}

export function Prop({ icon, size = 1.3 }: { icon: IconName; size?: number }): JSX.Element {
  return <Art href={iconUrl(icon)} size={size} />
}

function Face({ animal, ring }: { animal: Animal; ring: string }): JSX.Element {
  return (
    <>
      <circle r={0.72} fill="#ffffff" stroke={ring} stroke-width={0.16} />
      <Art href={faceUrl(animal)} size={1.05} />
    </>
  )
}

/** Stands for the viewer in every picture. */
export function Hero(): JSX.Element {
  return <Face animal="fox" ring="#c24f00" />
}

export function Rival(): JSX.Element {
  return <Face animal="panda" ring="#0072b2" />
}
