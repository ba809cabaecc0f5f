import type { Bot } from '@mazemates/model/race/bots'
import type { RoomEvent } from '@mazemates/protocol/events'
import { stepIn } from '@mazemates/protocol/moves'
import { hasFinished, liveRound, rulesOf } from '@mazemates/protocol/race/state'
import type { Walking } from '../moves/walking.ts'
import type { RoomFacts } from '../room/command.ts'

/** A bot waits this long after the countdown, as a person would. */
const REACTION_MS = 300

/** When a round starts, sets its bots going. Their moves pass the same checks as a player's, and a refusal stops a bot. */
export function driveBots(event: RoomEvent, { state, clock, newSeed }: RoomFacts, walking: Walking): void {
  const started = event.type === 'race-started' && liveRound(state)
  if (!started) return
  const { id: mazeId, puzzle } = started.maze

  function planStep(seat: number, bot: Bot, readyAt: number): void {
    const round = liveRound(state)
    const explorer = state.explorers.get(seat)
    if (round?.maze.id !== mazeId || !explorer || hasFinished(round, seat)) return
    const { direction: move, pauseMs } = bot.next(explorer.position, round.progress[seat])
    const time = Math.round(readyAt + pauseMs)
    const { ms } = stepIn(state, explorer, move)
    clock.after(round.startsAt + time - clock.now(), () =>
      walking.receive(seat, { move, mazeId, time }, clock.now(), ({ ok }) => {
        if (ok) planStep(seat, bot, time + ms)
      }),
    )
  }

  for (const { id, bot: level } of state.seats) {
    if (!level || !started.racers.includes(id)) continue
    planStep(id, rulesOf(started).createBot({ puzzle, level, fog: started.fog, seed: newSeed() }), REACTION_MS)
  }
}
