import { BIG_GEM, type Gathering, type Gem, gemsOn } from '@mazemates/model/rounds/gems/waves'
import { counted } from '@mazemates/model/words'
import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import type { Thing } from '../../../board/scene.ts'
import type { IconName } from '../../../ui/faces.ts'
import { bearing, nearest } from '../bearing.ts'
import { Icon } from '../icon.tsx'
import type { Cue, RoundLook, View } from '../look.ts'
import { OnCell } from '../on-cell.tsx'
import { Hero, Picture, Prop, placedAt, Rival, Sprite, takenAt } from '../picture.tsx'

/** A grab that the server has not settled by now never reached it, so the gem shows again. */
const UNSETTLED_MS = 2000

type Hunt = View<Gathering, Gem>

function GemsPicture(): JSX.Element {
  return (
    <Picture world="garden" walls="M1 1H3 M5 1H7 M1 3H3 M5 3H7" still={0.12}>
      {[takenAt(0.2, 2, 0), takenAt(0.32, 4, 0), takenAt(0.32, 6, 4), takenAt(0.8, 0, 2)].map((beats) => (
        <Sprite key={beats[0].join()} beats={beats}>
          <Prop icon="gem" size={1} />
        </Sprite>
      ))}
      <Sprite beats={[...placedAt(0.08, 4, 2), ...takenAt(0.48, 4, 2)]}>
        <Prop icon="big-gem" size={1.7} />
      </Sprite>
      {/* biome-ignore format: one path */}
      <Sprite beats={[[0.14, 8, 4], [0.5, 4, 4]]}>
        <Rival />
      </Sprite>
      {/* biome-ignore format: one path */}
      <Sprite beats={[[0.08, 0, 0], [0.32, 4, 0], [0.48, 4, 2], [0.8, 0, 2]]}>
        <Hero />
      </Sprite>
    </Picture>
  )
}

/** The name of a gem's picture and of its sound. */
function lookOf(value: number): 'gem' | 'big-gem' {
  return value >= BIG_GEM ? 'big-gem' : 'gem'
}

/** Whether the viewer has this gem, or has stepped on it and waits to hear. */
function isGrabbed({ runner, stoodAt, time }: Hunt, cell: number, { landsAt, takenBy }: Gem): boolean {
  const at = stoodAt.get(cell) ?? Number.NEGATIVE_INFINITY
  return runner !== null && (takenBy?.includes(runner) || (at >= landsAt && time - at < UNSETTLED_MS))
}

function gemsShown(view: Hunt): [cell: number, gem: Gem][] {
  return Object.entries(view.items as Record<number, Gem>)
    .map(([cell, gem]): [number, Gem] => [Number(cell), gem])
    .filter(([cell, gem]) => !isGrabbed(view, cell, gem))
}

/** The first wave lies there from the start. */
function isFalling({ time }: Hunt, { landsAt }: Gem): boolean {
  return landsAt > Math.max(0, time)
}

/** It keeps the time that it began with, however late its wave was heard of. */
function Falling({ icon, ms }: { icon: IconName; ms: number }): JSX.Element {
  return (
    <span style={{ '--fall': `${useRef(ms).current}ms` }}>
      <Icon name={icon} />
    </span>
  )
}

/** For someone who cannot see the board. */
function describeNearest(view: Hunt): string {
  const at = view.runner === null ? undefined : view.positions.get(view.runner)
  const gem = at && nearest(at, gemsOn(view, view.time))
  return gem ? `The nearest is ${bearing(at, gem)}.` : ''
}

function landings(before: Hunt, now: Hunt): Cue[] {
  const hasLanded = gemsShown(now).some(([, { landsAt }]) => landsAt > before.time && landsAt <= now.time)
  return hasLanded ? [{ sound: 'place', words: `Gems have landed. ${describeNearest(now)}` }] : []
}

function scoreOf({ progress }: Hunt, seat: number): number {
  return progress[seat]?.score ?? 0
}

function grabs(before: Hunt, now: Hunt): Cue[] {
  const { maze } = now.puzzle
  return gemsShown(before)
    .filter(([cell, gem]) => isGrabbed(now, cell, gem))
    .map(([cell, { value }]) => ({
      burst: { cell: maze.positionOf(cell), kind: 'gem' },
      sound: lookOf(value),
    }))
}

function scores(before: Hunt, now: Hunt): Cue[] {
  return (now.runner === null ? now.racers : [now.runner]).flatMap((seat): Cue[] => {
    const gain = scoreOf(now, seat) - scoreOf(before, seat)
    const cell = now.positions.get(seat)
    if (gain === 0 || !cell) return []
    const burst = { cell, kind: 'gem', text: `+${gain}` } as const
    if (seat === now.runner) return [{ burst, words: `${counted(scoreOf(now, seat), 'gem')}. ${describeNearest(now)}` }]
    return [{ burst, sound: lookOf(gain) }]
  })
}

export const gemsLook: RoundLook<Gathering, Gem> = {
  world: 'garden',
  Picture: GemsPicture,

  headline: () => `Grab the most gems. A big one is worth ${BIG_GEM}.`,

  scene: (view) => ({
    goal: null,
    things: gemsShown(view).map(
      ([cell, { value, landsAt }]): Thing => ({
        ...view.puzzle.maze.positionOf(cell),
        id: `${cell} ${landsAt}`,
        look: lookOf(value),
        faded: isFalling(view, { value, landsAt }),
      }),
    ),
  }),

  decor: (view) =>
    gemsShown(view)
      .filter(([, gem]) => isFalling(view, gem))
      .map(([cell, { value, landsAt }]) => (
        <OnCell key={cell} cell={view.puzzle.maze.positionOf(cell)} class="round-falling">
          <Falling icon={lookOf(value)} ms={landsAt - view.time} />
        </OnCell>
      )),

  tally: (_view, { score }) => (
    <>
      <Icon name="gem" label="gems:" />
      {score}
    </>
  ),
  describeScore: (score) => counted(score, 'gem'),
  cues: (before, now) => [...landings(before, now), ...grabs(before, now), ...scores(before, now)],
}
