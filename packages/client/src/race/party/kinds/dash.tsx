import { Position } from '@mazemates/model/position'
import { CORNERS, cornerCell, middleCell } from '@mazemates/model/rounds/arena/arena'
import type { Dashing } from '@mazemates/model/rounds/dash/dash'
import { counted } from '@mazemates/model/words'
import type { JSX } from 'preact'
import type { Thing } from '../../../board/scene.ts'
import { CORNER_NAMES } from '../bearing.ts'
import { Icon } from '../icon.tsx'
import type { Cue, RoundLook, View } from '../look.ts'
import { OnCell } from '../on-cell.tsx'
import { Hero, Picture, Prop, placedAt, Sprite, takenAt } from '../picture.tsx'

const FLAGS = CORNERS.length - 1

function DashPicture(): JSX.Element {
  return (
    <Picture world="garden" walls="M1 1H7V3H1 M-1 1H1" still={0.14}>
      {[takenAt(0.26, 8, 0), takenAt(0.38, 8, 4), takenAt(0.6, 0, 4)].map((beats) => (
        <Sprite key={beats[0][0]} beats={beats}>
          <Prop icon="flag" />
        </Sprite>
      ))}
      <Sprite beats={[[0, 4, 2, 0.6], [0.58, 4, 2, 0.6], ...placedAt(0.64, 4, 2).slice(1), ...takenAt(0.8, 4, 2)]}>
        <Prop icon="star" />
      </Sprite>
      {/* biome-ignore format: one path */}
      <Sprite beats={[[0.04, 0, 0], [0.26, 8, 0], [0.38, 8, 4], [0.6, 0, 4], [0.67, 0, 2], [0.8, 4, 2]]}>
        <Hero />
      </Sprite>
    </Picture>
  )
}

function mine({ progress, runner }: View<Dashing, never>): Dashing | undefined {
  return runner === null ? undefined : progress[runner]
}

function flagsOf({ progress }: View<Dashing, never>, seat: number): number {
  return FLAGS - (progress[seat]?.needs.length ?? FLAGS)
}

export const dashLook: RoundLook<Dashing, never> = {
  world: 'garden',
  Picture: DashPicture,

  headline(view) {
    const left = mine(view)?.needs.length ?? FLAGS
    if (left === FLAGS) return null
    return left > 0 ? `${counted(left, 'more flag')}, then the star` : 'The star is awake. Run to the middle!'
  },

  scene(view) {
    const { maze } = view.puzzle
    const own = mine(view)
    const things = CORNERS.filter((corner) => corner !== own?.corner).map((corner): Thing => {
      const look = !own || own.needs.includes(corner) ? 'flag' : 'flag-done'
      return { ...cornerCell(maze, corner), id: `${look} ${corner}`, look }
    })
    return own?.needs.length ? { things, goal: null } : { things }
  },

  decor(view) {
    const { maze } = view.puzzle
    const needs = mine(view)?.needs ?? []
    const animals = [...view.positions.values()]
    const covered = needs
      .map((corner) => cornerCell(maze, corner))
      .filter((cell) => animals.some((at) => Position.equals(at, cell)))
    return (
      <>
        {covered.map((cell) => (
          <OnCell key={maze.indexOf(cell)} cell={cell} class="round-raised">
            <Icon name="flag" />
          </OnCell>
        ))}
        {needs.length > 0 && (
          <OnCell cell={middleCell(maze)} class="round-asleep">
            <Icon name="star" />
            <b>zZ</b>
          </OnCell>
        )}
      </>
    )
  },

  marksOf: flagsOf,

  tally(view, { seat }) {
    const touched = flagsOf(view, seat)
    return (
      <span class="party-flags" role="img" aria-label={`${touched} of ${FLAGS} flags`}>
        {CORNERS.slice(1).map((flag) => (
          <Icon key={flag} name="flag" faded={flag > touched} />
        ))}
      </span>
    )
  },

  cues(before, now) {
    const { maze } = now.puzzle
    return now.racers.flatMap((seat): Cue[] => {
      const needs = now.progress[seat]?.needs ?? []
      const touched = before.progress[seat]?.needs.find((corner) => !needs.includes(corner))
      if (touched === undefined || (now.runner !== null && seat !== now.runner)) return []
      const burst = { cell: cornerCell(maze, touched), kind: 'flag' } as const
      if (seat !== now.runner) return [{ burst, sound: 'flag' }]
      const count = { burst: { ...burst, text: `${FLAGS - needs.length} of ${FLAGS}` } }
      if (needs.length > 0) {
        return [
          { ...count, sound: 'flag', words: `Flag! Left: ${needs.map((left) => CORNER_NAMES[left]).join(', ')}.` },
        ]
      }
      const words = 'Last flag! Now the star, in the middle.'
      return [count, { burst: { cell: middleCell(maze), kind: 'gem' }, sound: 'star', words }]
    })
  },
}
