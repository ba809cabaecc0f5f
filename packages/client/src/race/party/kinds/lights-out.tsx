import type { Fetching } from '@mazemates/model/rounds/arena/errand'
import { isLit, msToNextFlash, TORCH_REACH } from '@mazemates/model/rounds/lights-out/lights'
import type { JSX } from 'preact'
import { WORLDS } from '../../../board/worlds.ts'
import type { Cue, RoundLook, View } from '../look.ts'
import { type Beat, Hero, Picture, Prop, Sprite, takenAt } from '../picture.tsx'
import { FETCH_THE_STAR_LOOK, hasStar } from './fetch-the-star.tsx'

// biome-ignore format: one path
const THERE_AND_BACK: Beat[] = [
  [0.32, 0, 4], [0.41, 0, 0], [0.5, 4, 0], [0.55, 4, 2], [0.6, 6, 2], [0.64, 6, 2], [0.69, 4, 2], [0.74, 4, 0],
  [0.83, 0, 0], [0.92, 0, 4],
]
/** The dark is a ring round the torch. At the first beat its hole is wider than the picture. */
const DARKNESS: Beat[] = [[0.22, 0, 4, 8], [0.3, 0, 4], ...THERE_AND_BACK]

function LightsOutPicture(): JSX.Element {
  return (
    <Picture world="night" walls="M1 5V1H3V3H7V1H5V-1" still={0.52}>
      <svg x={-0.75} y={-0.75} width={9.5} height={5.5} viewBox="-0.75 -0.75 9.5 5.5" aria-hidden="true">
        <Sprite beats={DARKNESS}>
          <circle r={7.8} fill="none" stroke={WORLDS.night.page} stroke-width={12} />
          <circle r={1.8} fill="none" stroke={WORLDS.night.page} stroke-width={0.7} opacity={0.45} />
        </Sprite>
      </svg>
      <Sprite beats={[[0, 0, 4]]}>
        <Prop icon="house" />
      </Sprite>
      <Sprite beats={takenAt(0.6, 6, 2)}>
        <Prop icon="star" />
      </Sprite>
      <Sprite beats={THERE_AND_BACK}>
        <Hero />
      </Sprite>
    </Picture>
  )
}

/** A racer in the dark sees only those in their torch's light. Watching the others walk would map the maze. */
function isInSight({ runner, positions, time }: View, id: number): boolean {
  if (runner === null || isLit(time)) return true
  const [own, other] = [positions.get(runner), positions.get(id)]
  return Boolean(own && other && Math.hypot(own.x - other.x, own.y - other.y) < TORCH_REACH)
}

export const lightsOutLook: RoundLook<Fetching, never> = {
  ...FETCH_THE_STAR_LOOK,
  world: 'night',
  Picture: LightsOutPicture,
  hidesWay: true,

  headline(view) {
    if (view.time < 0) return null
    if (isLit(view.time)) return 'Lights on. Look!'
    const task = view.runner === null ? '' : hasStar(view, view.runner) ? 'Run home! ' : 'Fetch the star. '
    return `${task}The lights flash in ${Math.ceil(msToNextFlash(view.time) / 1000)}…`
  },

  scene: (view) => ({
    ...FETCH_THE_STAR_LOOK.scene(view),
    darkness: isLit(view.time) ? null : { torches: view.runner === null ? [] : [view.runner], reach: TORCH_REACH },
  }),

  figure: (view, id) => (isInSight(view, id) ? FETCH_THE_STAR_LOOK.figure(view, id) : null),

  cues(before, now) {
    const flash: Cue[] = isLit(now.time) && !isLit(before.time) ? [{ sound: 'flash' }] : []
    return [...FETCH_THE_STAR_LOOK.cues(before, now), ...flash]
  },
}
