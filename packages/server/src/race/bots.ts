import { extrasOf } from '@mazemates/model/rounds/outcome'
import type { RoundBot } from '@mazemates/model/rounds/round-kind'
import type { RoomEvent } from '@mazemates/protocol/events'
import { seenAt } from '@mazemates/protocol/explorers'
import { stepIn } from '@mazemates/protocol/moves'
import { hasFinished, liveRound, rulesOf } from '@mazemates/protocol/race/state'
import { findSeat } from '@mazemates/protocol/state'
import type { Walking } from '../moves/walking.ts'
import type { RoomFacts } from '../room/command.ts'

/** A bot waits this long after the countdown, as a person would. */
const REACTION_MS = 300

/** When a round starts, sets its bots and extras going. Their moves pass the same checks as a player's, and a refusal stops a bot. */
export function driveBots(event: RoomEvent, { state, clock, newSeed }: RoomFacts, walking: Walking): void {
  const started = event.type === 'race-started' && liveRound(state)
  if (!started) return
  const { id: mazeId, puzzle } = started.maze

  function planStep(seat: number, bot: RoundBot, readyAt: number): void {
    const round = liveRound(state)
    const explorer = state.explorers.get(seat)
    if (round?.maze.id !== mazeId || !explorer || hasFinished(round, seat)) return
    const { direction: move, pauseMs } = bot.next(explorer.position, seenAt(state, round, clock.now()))
    const time = Math.round(readyAt + pauseMs)
    const { ms } = stepIn(state, seat, explorer, move)
    clock.after(round.startsAt + time - clock.now(), () =>
      walking.receive(seat, { move, mazeId, time }, clock.now(), ({ ok }) => {
        if (ok) clock.after(round.startsAt + time + ms - clock.now(), () => planStep(seat, bot, time + ms))
      }),
    )
  }

  const levels = [
    ...started.racers.map((seat) => [seat, findSeat(state, seat)?.bot] as const),
    ...extrasOf(started).map((extra) => [extra, 'medium'] as const),
  ]
  for (const [seat, level] of levels) {
    if (!level) continue
    const bot = rulesOf(started).createBot({ puzzle, seat, level, fog: started.fog, seed: newSeed() })
    // Not before the start, since the maze may change until then.
    clock.after(started.startsAt - clock.now(), () => planStep(seat, bot, REACTION_MS))
  }
}
