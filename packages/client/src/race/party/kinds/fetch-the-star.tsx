import { cornerCell, middleCell } from '@mazemates/model/rounds/arena/arena'
import type { Fetching } from '@mazemates/model/rounds/arena/errand'
import type { Thing } from '../../../board/scene.ts'
import { Icon } from '../icon.tsx'
import type { Cue, RoundLook, View } from '../look.ts'

export function hasStar({ progress }: View<Fetching>, seat: number | null): boolean {
  return seat !== null && progress[seat]?.hasStar === true
}

/** The look of a round that is run to the star and home again. It leaves no tails, which would show the way. */
export const FETCH_THE_STAR_LOOK = {
  headline: (view) => (hasStar(view, view.runner) ? 'You have the star. Run home!' : null),

  scene(view): { things: Thing[]; goal?: null } {
    const { runner, progress, puzzle } = view
    const own = runner === null ? undefined : progress[runner]
    if (runner === null || !own) return { things: [] }
    const home: Thing = {
      ...cornerCell(puzzle.maze, own.corner),
      id: 'home',
      look: 'home',
      color: view.colorOf(runner),
    }
    return own.hasStar ? { things: [home], goal: null } : { things: [home] }
  },

  figure: (view, id) => ({ tail: false, carries: hasStar(view, id) ? ('star' as const) : undefined }),

  marksOf: (view, seat) => Number(hasStar(view, seat)),

  tally: (view, { seat }) => (
    <Icon name="star" faded={!hasStar(view, seat)} label={hasStar(view, seat) ? 'has the star' : 'no star yet'} />
  ),

  cues(before, now): Cue[] {
    const burst = { cell: middleCell(now.puzzle.maze), kind: 'gem' } as const
    const fetchers = now.racers.filter((seat) => hasStar(now, seat) && !hasStar(before, seat))
    if (now.runner === null) return fetchers.length > 0 ? [{ burst, sound: 'star' }] : []
    return fetchers.includes(now.runner) ? [{ burst, sound: 'star', words: 'You have the star. Run home!' }] : []
  },
} satisfies Partial<RoundLook<Fetching>>
