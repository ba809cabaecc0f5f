import { Position } from '@mazemates/model/position'
import { type Chasing, huntersOf, roleOf } from '@mazemates/model/rounds/minotaur/catches'
import type { JSX } from 'preact'
import { bearing, nearest } from '../bearing.ts'
import { Icon } from '../icon.tsx'
import type { Cue, RoundLook, View } from '../look.ts'
import { OnCell } from '../on-cell.tsx'
import { Hero, Picture, Prop, Rival, Sprite, takenAt } from '../picture.tsx'
import { headlineOf, isSeenToDoze, SCORING, stillRunning } from './minotaur-wording.ts'

/** A screen reader is told of a hunter who comes this close. */
const CLOSE_CELLS = 5
const HORNS = 'M-.7,-.2Q-1.4,-.5 -1,-1.2Q-.9,-.7 -.3,-.7ZM.7,-.2Q1.4,-.5 1,-1.2Q.9,-.7 .3,-.7Z'

type Chase = View<Chasing, never>

function MinotaurPicture(): JSX.Element {
  return (
    <Picture world="ruin" walls="M1 1H3V3H1Z M5 1H7V3 M5 3V5" still={0.3}>
      <Sprite beats={takenAt(0.72, 6, 4)}>
        <Rival />
      </Sprite>
      {/* biome-ignore format: one path */}
      <Sprite beats={[[0.05, 3, 0], [0.1, 4, 0], [0.35, 8, 0], [0.5, 8, 2], [0.72, 8, 2], [0.8, 8, 0], [0.98, 4, 0]]}>
        <Hero />
        <g transform="translate(0.75 -0.6)">
          <Prop icon="sweat" size={0.7} />
        </g>
      </Sprite>
      {/* biome-ignore format: one path */}
      <Sprite beats={[[0.05, 0, 0], [0.32, 4, 0], [0.45, 4, 2], [0.58, 6, 2], [0.72, 6, 4]]}>
        <path d={HORNS} fill="#fff6dc" stroke="#3a1a0c" stroke-width={0.07} />
        <circle r={0.8} fill="#ffffff" stroke="#b91c1c" stroke-width={0.2} />
        <Prop icon="minotaur" size={1.2} />
      </Sprite>
    </Picture>
  )
}

function Scoring(): JSX.Element {
  return <p class="round-scoring">{SCORING}</p>
}

function catchOf(now: Chase, seat: number, { cell, by }: NonNullable<Chasing['caught']>): Cue {
  const burst = { cell: now.puzzle.maze.positionOf(cell), kind: 'catch' } as const
  const left = stillRunning(now)
  if (seat === now.runner) {
    return { burst, sound: 'caught', words: `${now.nameOf(by)} caught you. Now catch the others! ${left}` }
  }
  if (by !== now.runner) return { burst, sound: now.runner === null ? 'catch' : 'rival' }
  return { burst: { ...burst, text: 'Got one!' }, sound: 'catch', words: `You caught ${now.nameOf(seat)}. ${left}` }
}

function catches(before: Chase, now: Chase): Cue[] {
  return now.racers.flatMap((seat) => {
    const caught = now.progress[seat]?.caught
    return caught && !before.progress[seat]?.caught ? catchOf(now, seat, caught) : []
  })
}

/** Where the nearest hunter is from the viewer, if it is close and they can still be caught. */
function threatIn(view: Chase): string | null {
  const { runner, positions, time } = view
  const at = runner === null || roleOf(view, runner, time) !== 'runner' ? undefined : positions.get(runner)
  const hunter =
    at &&
    nearest(
      at,
      huntersOf(view, time).flatMap((id) => positions.get(id) ?? []),
    )
  return hunter && Position.distance(at, hunter) <= CLOSE_CELLS ? bearing(at, hunter) : null
}

function dozing(before: Chase, now: Chase): Cue[] {
  const { runner } = now
  const hasDozedOff = runner !== null && isSeenToDoze(now, runner) && !isSeenToDoze(before, runner)
  return hasDozedOff ? [{ words: headlineOf(now, runner) }] : []
}

function warnings(before: Chase, now: Chase): Cue[] {
  const threat = threatIn(now)
  return threat && !threatIn(before) ? [{ words: `A hunter is ${threat}.` }] : []
}

export const minotaurLook: RoundLook<Chasing, never> = {
  world: 'ruin',
  Picture: MinotaurPicture,

  headline: (view) => headlineOf(view, view.runner),

  decor: (view) =>
    view.racers.map((seat) => {
      const cell = view.positions.get(seat)
      return (
        cell &&
        isSeenToDoze(view, seat) && (
          <OnCell key={seat} cell={cell} class="round-asleep round-dozing">
            <b>zZ</b>
          </OnCell>
        )
      )
    }),

  scene: () => ({ goal: null }),

  figure(view, id) {
    const role = roleOf(view, id, view.time)
    return { role: role === 'runner' ? undefined : role, faded: false }
  },

  tally: ({ progress }, { seat, score = 0 }) => (
    <>
      {progress[seat]?.caught && <Icon name="minotaur" label="hunting," />}
      {Math.floor(score)}
    </>
  ),
  describeScore: (score) => `score ${score.toFixed(1)}`,
  Results: Scoring,

  cues: (before, now) => [...dozing(before, now), ...warnings(before, now), ...catches(before, now)],
}
