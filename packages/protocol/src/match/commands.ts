import { MAX_ROUNDS } from '@mazemates/model/match/program'
import { TEAM_COUNTS } from '@mazemates/model/match/teams'
import { ROUND_KIND_NAMES } from '@mazemates/model/rounds/round-kinds'
import { z } from 'zod'
import { type CommandTable, nothing, seatIdSchema } from '../schemas.ts'

const ROUNDS_RULE = `A match has 1 to ${MAX_ROUNDS} rounds`

const setupSchema = z
  .object({
    rounds: z.array(z.enum(ROUND_KIND_NAMES)).min(1, ROUNDS_RULE).max(MAX_ROUNDS, ROUNDS_RULE).nullable(),
    teams: z.literal(TEAM_COUNTS, 'A match has 2 to 4 teams, or 0 for none'),
  })
  .partial()

export const matchCommands = {
  'set-match': { power: 'run', schema: setupSchema },
  'set-team': { power: 'run', schema: z.object({ seat: seatIdSchema, team: z.int().min(0) }) },
  'set-playing': { power: 'play', schema: z.object({ isPlaying: z.boolean() }) },
  'want-match': { power: 'play', schema: z.object({ isWanted: z.boolean() }) },
  'start-match': { power: 'edit', actsOn: 'round', schema: setupSchema },
  'pause-match': { power: 'run', schema: z.object({ isPaused: z.boolean() }) },
  'start-next-round': { power: 'run', actsOn: 'round', schema: nothing },
  'end-match': { power: 'run', schema: nothing },
} satisfies CommandTable
