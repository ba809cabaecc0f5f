import { type Piece, piecesOf, type Trapping } from '@mazemates/model/rounds/trap/pieces'
import { cornerOf, victimOf } from '@mazemates/model/rounds/trap/quarters'
import { trap } from '@mazemates/model/rounds/trap/trap'
import { counted } from '@mazemates/model/words'
import { FETCH_THE_STAR_LOOK } from '../party/kinds/fetch-the-star.tsx'
import type { Cue, RoundLook, View } from '../party/look.ts'
import { thingsOf } from './things.ts'
import { TrapResults } from './trap-results.tsx'
import { GLIDE_MS } from './use-close-up.ts'
import { usePreparing } from './use-preparing.tsx'

type TrapView = View<Trapping, Piece>

/** By now the view has pulled back, and the last pieces are down. */
const REVEAL_AT = GLIDE_MS - trap.countdownMs

function traps(view: TrapView, trapper: number, victim: number): boolean {
  return victimOf(cornerOf(view, trapper)) === cornerOf(view, victim)
}

function headline(view: TrapView): string {
  const { runner, time, racers, nameOf } = view
  if (time >= 0) return FETCH_THE_STAR_LOOK.headline(view) ?? 'Fetch the star, and run home!'
  if (runner === null) return 'The traps are set!'
  const trappers = racers.filter((seat) => traps(view, seat, runner))
  return `Look what ${trappers.length === 1 ? nameOf(trappers[0]) : 'they'} did to you!`
}

/** The others' pieces land with a puff. A racer's own had theirs when they were placed. */
function landings(before: TrapView, now: TrapView): Cue[] {
  const landed = piecesOf(now).filter(({ cell }) => !before.items[cell])
  const placed = landed.filter(({ by, isLeftover }) => by !== now.runner && !isLeftover)
  const unspent = landed.filter(({ by, isLeftover }) => by === now.runner && isLeftover).length
  const sound = now.runner === null ? 'place' : undefined
  return [
    ...placed.map(({ cell }): Cue => ({ burst: { cell: now.puzzle.maze.positionOf(cell), kind: 'place' }, sound })),
    ...(unspent > 0 ? [{ words: `A bot placed your last ${counted(unspent, 'piece')}.` }] : []),
  ]
}

/** Points out the pieces that were set for the racer. */
function reveal(before: TrapView, now: TrapView): Cue[] {
  const { runner, puzzle } = now
  if (runner === null || before.time >= REVEAL_AT || now.time < REVEAL_AT) return []
  return piecesOf(now)
    .filter(({ by }) => traps(now, by, runner))
    .map(({ cell }) => ({ burst: { cell: puzzle.maze.positionOf(cell), kind: 'place' } }))
}

/** What Trap the maze adds to a round in which the star is fetched. */
export const TRAPS_LOOK = {
  ...FETCH_THE_STAR_LOOK,
  headline,
  usePreparing,
  Results: TrapResults,

  scene(view) {
    const scene = FETCH_THE_STAR_LOOK.scene(view)
    return { ...scene, things: [...scene.things, ...thingsOf(view, view.colorOf)] }
  },

  figure(view, id) {
    const isPlacing = id === view.runner && view.time < -trap.countdownMs
    return { ...FETCH_THE_STAR_LOOK.figure(view, id), ...(isPlacing && { name: 'You' }) }
  },

  cues: (before, now) => [...FETCH_THE_STAR_LOOK.cues(before, now), ...landings(before, now), ...reveal(before, now)],
} satisfies Partial<RoundLook<Trapping, Piece>>
