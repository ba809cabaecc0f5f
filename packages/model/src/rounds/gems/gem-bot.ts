import type { Position } from '../../position.ts'
import type { BotStep } from '../../race/bots.ts'
import { measuresTo } from '../../race/measure.ts'
import { isCrowd } from '../arena/arena.ts'
import { Walker } from '../arena/walker.ts'
import type { RoundBot, RoundBotOptions, Seen } from '../round-kind.ts'
import { type Gathering, type Gem, gemsOn } from './waves.ts'

/** A gem that a rival will reach first seems this many times as far. */
const LOST_CAUSE = 4
/** About how many steps behind the first a racer may be, and still share a crowd's gem. */
const SHARED_STEPS = 4

/** Goes for the gem that is worth most for the walk, and keeps to it until it is gone or a new wave lands. */
export function gemBot(options: RoundBotOptions): RoundBot<Gathering, Gem> {
  const { seat } = options
  const walker = new Walker(options)
  const { skill, random } = walker
  /** A gem stays in the round until its grab is settled, so the bot notes those that it has stood on. */
  const grabbed = new Set<string>()
  let target: number | null = null
  let latestWave = 0

  function choose(seen: Seen<Gathering, Gem>, at: Position, cells: readonly number[]): number {
    const { puzzle, positions, items, racers } = seen
    const { maze } = puzzle
    const rivals = random.chance(skill.instinct) ? [...positions.values()].map((other) => maze.indexOf(other)) : []
    const slack = isCrowd(racers.length) ? SHARED_STEPS : 0
    return walker.cheapest(cells, (cell) => {
      const { toGoal } = measuresTo(puzzle, maze.positionOf(cell)).steps
      const steps = toGoal[maze.indexOf(at)]
      const isLost = rivals.some((rival) => toGoal[rival] + slack < steps)
      // Each bot misjudges in its own way, so those who stand together part.
      const misjudgement = 1 + (random.below(100) / 50) * (1 - skill.instinct)
      return (steps * misjudgement * (isLost ? LOST_CAUSE : 1)) / (items[cell] as Gem).value
    })
  }

  return {
    next(at, seen): BotStep {
      const { puzzle, items } = seen
      const { maze } = puzzle
      const landingOf = (cell: number): number => (items[cell] as Gem).landsAt
      const nameOf = (cell: number): string => `${cell} ${landingOf(cell)}`
      const landed = gemsOn(seen, seen.time).map((gem) => maze.indexOf(gem))
      if (landed.includes(maze.indexOf(at))) grabbed.add(nameOf(maze.indexOf(at)))
      const wanted = landed.filter((cell) => !grabbed.has(nameOf(cell)) && !items[cell]?.takenBy?.includes(seat))
      if (wanted.length === 0) return walker.roam(puzzle, at, () => 0)

      const wave = Math.max(latestWave, ...wanted.map(landingOf))
      if (target === null || !wanted.includes(target) || wave > latestWave) target = choose(seen, at, wanted)
      latestWave = wave
      return walker.towards(puzzle, at, maze.positionOf(target))
    },
  }
}
