import { type BotLevel, createBot } from '@mazemates/model/race/bots'
import { STEP_MS } from '@mazemates/protocol/race/pace'
import type { Round } from '@mazemates/protocol/race/state'
import { mazeInPlay } from '@mazemates/protocol/state'
import type { Room } from '../room/room.ts'

/** Nobody is off the line the instant that a countdown ends. */
const REACTION_MS = 300

/** Runs a bot's race through the same checks as a player's moves. It stops at its first refusal. */
export function driveBot(room: Room, round: Round, seat: number, level: BotLevel): void {
  const { clock, newSeed } = room.services
  const { id: mazeId, puzzle } = round.maze
  const bot = createBot({ puzzle, level, fog: round.fog, seed: newSeed() })

  function planStep(readyAt: number): void {
    const explorer = room.state.explorers.get(seat)
    if (mazeInPlay(room.state).id !== mazeId || !explorer || puzzle.isGoalAt(explorer.position)) return
    const { direction, pauseMs } = bot.next(explorer.position)
    const time = Math.round(readyAt + pauseMs)
    room.after(round.startsAt + time - clock.now(), () =>
      room.walking.receive(seat, { move: direction, mazeId, time }, clock.now(), ({ ok }) => {
        if (ok) planStep(time + STEP_MS)
      }),
    )
  }

  planStep(REACTION_MS)
}
