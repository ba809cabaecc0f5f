import { QUEUE_KINDS, STACK_KINDS } from '@mazemates/model/containers/kinds'
import { SEARCH_NAMES } from '@mazemates/model/search/searches'
import { z } from 'zod'
import type { CommandTable } from '../schemas.ts'

export const watchCommands = {
  solve: {
    power: 'lead',
    schema: z.object({
      search: z.enum(SEARCH_NAMES).default('dfs'),
      container: z.enum([...STACK_KINDS, ...QUEUE_KINDS]).optional(),
    }),
  },
} satisfies CommandTable

export interface WatchResults {
  solve: { steps: number | null; visited: number }
}
