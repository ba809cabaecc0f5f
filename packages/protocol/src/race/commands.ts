import { DIFFICULTIES } from '@mazemates/model/analysis/difficulty'
import { BOT_LEVELS } from '@mazemates/model/race/bots'
import type { Run } from '@mazemates/model/rounds/round-kind'
import { ROUND_KIND_NAMES } from '@mazemates/model/rounds/round-kinds'
import { PIECE_NAMES } from '@mazemates/model/rounds/trap/pieces'
import { z } from 'zod'
import { type CommandTable, nothing, positionSchema, shapeSchema } from '../schemas.ts'
import { RACE_MAZES } from './state.ts'

const setupSchema = z
  .object({
    kind: z.enum(ROUND_KIND_NAMES),
    maze: z.enum(RACE_MAZES),
    difficulty: z.enum(DIFFICULTIES),
    terrain: z.boolean(),
    shape: shapeSchema.nullable(),
    fog: z.boolean(),
    limitSeconds: z.int().min(5).max(900),
    graceSeconds: z.int().min(1).max(300),
  })
  .partial()

export const raceCommands = {
  'set-race': { power: 'lead', schema: setupSchema },
  'set-ready': { power: 'play', actsOn: 'round', schema: z.object({ ready: z.boolean() }) },
  'start-race': {
    power: 'edit',
    actsOn: 'round',
    schema: setupSchema.extend({ onlyReady: z.boolean().default(false) }),
  },
  'call-off-race': { power: 'run', actsOn: 'round', schema: nothing },
  'place-piece': {
    power: 'play',
    actsOn: 'round',
    schema: z.object({ piece: z.enum(PIECE_NAMES), cell: positionSchema }),
  },
  'take-back-piece': { power: 'play', actsOn: 'round', schema: z.object({ cell: positionSchema }) },
  'add-bot': { power: 'run', schema: z.object({ level: z.enum(BOT_LEVELS) }) },
  'clear-points': { power: 'host', actsOn: 'round', schema: nothing },
  'get-runs': { power: 'watch', schema: nothing },
  'get-results-csv': { power: 'host', schema: nothing },
} satisfies CommandTable

export interface RaceResults {
  'add-bot': { seat: number }
  /** For the round whose results are showing. */
  'get-runs': { mazeId: number; runs: Run[] }
  'get-results-csv': { csv: string }
}
