import { Random } from '@mazemates/model/random'
import { handOf } from '@mazemates/model/rounds/trap/pieces'
import { PREPARING_MS } from '@mazemates/model/rounds/trap/trap'
import { nextPiece, placeLeftovers } from '@mazemates/model/rounds/trap/trapper'
import type { RoomEvent } from '@mazemates/protocol/events'
import { MAX_LAG_MS } from '@mazemates/protocol/moves'
import { countdownAt, liveRound, type Round } from '@mazemates/protocol/race/state'
import { planTrapMove, type TrapMove, trapsOf } from '@mazemates/protocol/race/traps'
import { findSeat } from '@mazemates/protocol/state'
import { accept, type Context, type Decision, type RoomFacts } from '../room/command.ts'

/** A bot looks at the maze for this long before its first piece, and has placed its last this long before the end. */
const BOT_MARGIN_MS = 2000

/** A move counts as made as early as it can have been, so one that is on its way at the deadline still lands. */
export function decideTrapMove({ state, seat, clock }: Context, move: TrapMove): Decision {
  const planned = planTrapMove(liveRound(state), seat.id, move, clock.now() - MAX_LAG_MS)
  return planned.ok ? accept({ type: 'progress-made', items: planned.items }) : planned
}

/**
 * When a round of traps starts, has its bots place their pieces one by one, and then places what anyone has left.
 * It does not wait its turn behind commands, so a slow store cannot put a wall down after the start.
 */
export function driveTraps(
  event: RoomEvent,
  { state, clock, newSeed }: RoomFacts,
  publish: (events: readonly RoomEvent[]) => void,
): void {
  const started = event.type === 'race-started' ? liveRound(state) : null
  if (started?.kind !== 'trap') return
  const random = new Random(newSeed())
  const deadline = countdownAt(started)
  const at = (time: number, act: (round: Round) => void): void => {
    clock.after(time - clock.now(), () => {
      const round = liveRound(state)
      if (round?.maze.id === started.maze.id) act(round)
    })
  }

  for (const seat of started.racers) {
    const level = findSeat(state, seat)?.bot
    if (!level) continue
    const { wall, mud } = handOf(trapsOf(started), seat)
    const turnMs = Math.floor((PREPARING_MS - 2 * BOT_MARGIN_MS) / (wall + mud))
    for (let turn = 0; turn < wall + mud; turn++) {
      at(deadline - PREPARING_MS + BOT_MARGIN_MS + turn * turnMs + random.below(turnMs), (round) => {
        const next = round.racers.includes(seat) && nextPiece(trapsOf(round), seat, level, random)
        if (next) publish([{ type: 'progress-made', items: { [next.cell]: { piece: next.piece, by: seat } } }])
      })
    }
  }
  at(deadline + MAX_LAG_MS, (round) =>
    publish([{ type: 'progress-made', items: placeLeftovers(trapsOf(round), random) }]),
  )
}
