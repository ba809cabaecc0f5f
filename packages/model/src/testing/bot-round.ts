import type { Position } from '../position.ts'
import type { BotLevel, Skill } from '../race/bots.ts'
import { MAX_SEED, Random } from '../random.ts'
import { Contacts } from '../rounds/contacts.ts'
import { extrasOf, floorMsOf, withOutcome } from '../rounds/outcome.ts'
import type { Outcome, RoundKind, RoundState, Run } from '../rounds/round-kind.ts'
import { stepFrom } from '../step.ts'

/** As on the server: how long a bot waits after the start, and how late a contact is settled. */
const REACTION_MS = 300
const SETTLED_MS = 250
const GRACE_MS = 30_000

/**
 * Plays a whole round between bots, with no server. Seat n has the nth level. One with a skill of its own stands for
 * a person, so its finish starts the grace time. `prepare` may change the round before the start.
 */
export function playBotRound(
  rules: RoundKind,
  levels: readonly (BotLevel | Skill)[],
  seed: number,
  prepare?: (round: RoundState, random: Random) => Outcome,
) {
  const random = new Random(seed)
  const racers = levels.map((_, seat) => seat)
  const asRacer = (seat: number) => ({ seat, isBot: typeof levels[seat] === 'string' })
  const puzzle = rules.makePuzzle({ difficulty: 'medium', seed: random.below(MAX_SEED), racerCount: racers.length })
  let round: RoundState = { puzzle, racers, finishes: [], progress: {}, items: {} }
  const apply = (outcome?: Outcome | null) => {
    if (outcome) round = withOutcome(rules, round, outcome)
  }
  apply(rules.deal?.(puzzle, racers.map(asRacer), random))
  apply(prepare?.(round, random))

  const { maze } = round.puzzle
  const judge = rules.createJudge?.(round, random)
  const contacts = judge && new Contacts(rules, judge, round)
  const positions = new Map<number, Position>()
  const walkers = [...racers, ...extrasOf(round)].map((seat) => {
    const start = rules.startOf(round, seat)
    const level = levels[seat] ?? 'medium'
    const bot = rules.createBot({ puzzle: round.puzzle, seat, level, fog: false, seed: random.below(MAX_SEED) })
    const run: Run = { seat, cells: [maze.indexOf(start)], times: [0] }
    positions.set(seat, start)
    return { seat, bot, run, dueAt: REACTION_MS, direction: null }
  })

  let endsAt = rules.limitMs ?? 300_000
  while (round.finishes.length < racers.length) {
    const walker = walkers.reduce((a, b) => (b.dueAt < a.dueAt ? b : a))
    const { seat, bot, run, dueAt: time, direction } = walker
    if (time >= endsAt) break
    apply(contacts?.settleBefore(time - SETTLED_MS, round))
    if (rules.isOver?.(round)) endsAt = time
    if (time === endsAt) break
    const position = positions.get(seat)
    if (!direction) {
      const step = bot.next(position, { ...round, positions, time })
      Object.assign(walker, { direction: step.direction, dueAt: time + step.pauseMs })
      continue
    }
    const step = stepFrom(maze, { position, heading: direction }, direction, floorMsOf(rules, seat))
    Object.assign(walker, { direction: null, dueAt: time + Math.max(1, step.ms) })
    if (step.ms === 0 || time + step.ms > endsAt) continue
    positions.set(seat, step.position)
    run.cells.push(maze.indexOf(step.position))
    run.times.push(time + step.ms)
    contacts?.note({ seat, to: maze.indexOf(step.position), time })
    apply(rules.afterStep(round, seat, step.position))
    if (!rules.isFinish(round, seat, step.position)) continue
    round = { ...round, finishes: [...round.finishes, { seat, time: time + step.ms }].sort((a, b) => a.time - b.time) }
    walker.dueAt = Infinity
    const stillRacing = racers.filter((other) => walkers[other].dueAt < Infinity).map(asRacer)
    endsAt = Math.min(endsAt, time + step.ms + rules.msLeftAfterFinish(asRacer(seat), stillRacing, GRACE_MS))
  }
  apply(contacts?.settleBefore(endsAt, round))
  const time = round.finishes.length === racers.length ? round.finishes.at(-1).time : endsAt
  return { round, time, runs: walkers.map(({ run }) => run), standings: rules.rank({ ...round, positions, time }) }
}
