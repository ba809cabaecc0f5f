import type { Position } from '@mazemates/model/position'
import { HEURISTIC_NAMES, MAX_WEIGHT } from '@mazemates/model/search/heuristics'
import { CONTAINER_KINDS } from '@mazemates/model/search/search'
import { MOST_COMPARED, SEARCH_NAMES, whyNotSearch } from '@mazemates/model/search/searches'
import { z } from 'zod'
import { buildCommands, strokeSchema } from '../building/commands.ts'
import { LIMITS } from '../limits.ts'
import { type CommandTable, nothing, positionSchema } from '../schemas.ts'
import { MAX_SPEED } from './playhead.ts'
import type { Result } from './recipe.ts'
import type { SubmittedRun } from './submissions.ts'

const COMPARE_RULE = `Compare takes 2 to ${MOST_COMPARED} different searches`
const SHOW_RULE = `Show 1 to ${MOST_COMPARED} different runs and searches, of which one at least is a run`

const searchSchema = z.enum(SEARCH_NAMES)
const stepSchema = z.int().min(0)
const speedSchema = z.number().min(1).max(MAX_SPEED).overwrite(Math.round)
const opening = z.object({ speed: speedSchema.optional(), playing: z.boolean().default(true) })
const searchOpening = opening.extend({
  /** Opens at the last step. */
  finished: z.boolean().optional(),
  heuristic: z.enum(HEURISTIC_NAMES).optional(),
  weight: z.number().min(0).max(MAX_WEIGHT).optional(),
})
// A command names its playback or question, since it may arrive long after that one has ended.
const forPlayback = z.object({ playback: z.int() })
const forQuestion = z.object({ question: z.int() })

function fewDifferent<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[], z.input<Item>[]> {
  const isEachOnce = (items: unknown[]): boolean => new Set(items).size === items.length
  return z.array(z.any()).max(MOST_COMPARED, SHOW_RULE).pipe(z.array(item).refine(isEachOnce, SHOW_RULE))
}

export const watchCommands = {
  solve: {
    power: 'edit',
    actsOn: 'maze',
    schema: searchOpening
      .extend({
        search: searchSchema.default('dfs'),
        container: z.enum(CONTAINER_KINDS).optional(),
      })
      .superRefine((options, context) => {
        const reason = whyNotSearch(options)
        if (reason) context.addIssue(reason.replace(/\.$/, ''))
      }),
  },
  compare: {
    power: 'edit',
    actsOn: 'maze',
    schema: searchOpening.extend({
      searches: z
        .array(z.unknown())
        .min(2, COMPARE_RULE)
        .max(MOST_COMPARED, COMPARE_RULE)
        .pipe(z.array(searchSchema).refine((searches) => new Set(searches).size === searches.length, COMPARE_RULE)),
    }),
  },
  carve: { power: 'edit', actsOn: 'maze', schema: buildCommands.randomize.schema.extend(opening.shape) },
  redraw: { power: 'edit', schema: strokeSchema.safeExtend(forPlayback.shape) },
  'set-playhead': {
    power: 'lead',
    schema: forPlayback.extend({ step: stepSchema, speed: speedSchema, playing: z.boolean(), at: z.number() }),
  },
  'take-controls': { power: 'lead', schema: forPlayback },
  'stop-playback': { power: 'lead', schema: forPlayback },
  'ask-room': { power: 'lead', schema: forPlayback.extend({ step: stepSchema }) },
  guess: { power: 'watch', schema: forQuestion.extend({ cell: positionSchema }) },
  'get-guess': { power: 'watch', schema: forQuestion },
  reveal: { power: 'lead', schema: forQuestion },
  'cancel-question': { power: 'lead', schema: forQuestion },
  'get-guesses-csv': { power: 'host', schema: nothing },
  'show-submissions': {
    power: 'edit',
    actsOn: 'maze',
    schema: opening
      .extend({ submissions: fewDifferent(z.int()), searches: fewDifferent(searchSchema).default([]) })
      .refine(
        ({ submissions: { length }, searches }) => length > 0 && length + searches.length <= MOST_COMPARED,
        SHOW_RULE,
      ),
  },
  'get-submission': { power: 'watch', schema: z.object({ submission: z.int() }) },
  'remove-submissions': {
    power: 'host',
    schema: z.object({ submissions: z.array(z.unknown()).max(LIMITS.submissions).pipe(z.array(z.int())) }),
  },
} satisfies CommandTable

export interface WatchResults {
  solve: Result
  compare: { results: Result[] }
  redraw: { results: Result[] }
  carve: { seed: number }
  /** The sender's own guess. */
  'get-guess': { cell: Position | null }
  'get-guesses-csv': { csv: string }
  'get-submission': { run: SubmittedRun }
}
