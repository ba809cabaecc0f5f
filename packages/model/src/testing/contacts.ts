import { Random } from '../random.ts'
import { Contacts } from '../rounds/contacts.ts'
import { withOutcome } from '../rounds/outcome.ts'
import type { RoundKind, RoundState } from '../rounds/round-kind.ts'

/** A round under its judge, with nobody moving but as the test says. `starts` has each walker's first cell. */
export function judgedRound(rules: RoundKind, first: RoundState, starts: Record<number, number>) {
  const startOf = (_round, seat: number) => first.puzzle.maze.positionOf(starts[seat])
  const contacts = new Contacts({ ...rules, startOf }, rules.createJudge(first, new Random(1)), first)
  const judged = {
    round: first,
    step(seat: number, to: number, time: number) {
      contacts.note({ seat, to, time })
      return judged
    },
    settle(before: number) {
      judged.round = withOutcome(rules, judged.round, contacts.settleBefore(before, judged.round) ?? {})
      return judged
    },
    remove(seat: number) {
      judged.round = { ...judged.round, racers: judged.round.racers.filter((other) => other !== seat) }
      return judged
    },
    /** In the order of the racers. */
    scores(time: number) {
      const standings = rules.rank({ ...judged.round, positions: new Map(), time })
      return judged.round.racers.map((racer) => standings.find(({ seat }) => seat === racer).score)
    },
  }
  return judged
}
