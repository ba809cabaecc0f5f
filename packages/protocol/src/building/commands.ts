import { STACK_KINDS } from '@mazemates/model/containers/stack'
import { GENERATOR_NAMES } from '@mazemates/model/generators/generators'
import { LAYER_NAMES } from '@mazemates/model/layers'
import type { Position } from '@mazemates/model/position'
import { z } from 'zod'
import { mustBe } from '../check-message.ts'
import { LIMITS } from '../limits.ts'
import {
  bytesSchema,
  type CommandTable,
  costSchema,
  nothing,
  positionSchema,
  seedSchema,
  shapeSchema,
  sizeSchema,
  titleSchema,
  versionNameSchema,
} from '../schemas.ts'
import { AREA_TOOLS } from './pointer.ts'
import { TOOLS } from './stroke.ts'
import type { Version } from './version.ts'

const strokeCells = z
  .array(z.unknown())
  .min(1)
  .max(LIMITS.strokeCells, `A stroke has at most ${LIMITS.strokeCells.toLocaleString('en')} cells`)
  // Counted first, so that a huge stroke is refused without reading it.
  .pipe(z.array(positionSchema))

const hasCost = ({ tool, cost }: { tool: string; cost?: number }): boolean => tool !== 'terrain' || cost !== undefined

export const strokeSchema = z
  .object({ tool: z.enum(TOOLS), cost: costSchema.optional(), cells: strokeCells })
  .refine(hasCost, 'A stroke of terrain needs a cost')

const areaSchema = positionSchema
  .extend(sizeSchema.shape)
  .refine(({ width, height }) => width * height <= LIMITS.areaCells, {
    error: `A rectangle has at most ${LIMITS.areaCells.toLocaleString('en')} cells`,
    params: { tooBig: true },
  })

const areaEditSchema = z
  .object({ mazeId: z.int(), tool: z.enum(AREA_TOOLS), cost: costSchema.optional(), area: areaSchema })
  .refine(hasCost, 'A rectangle of terrain needs a cost')

const resetSchema = sizeSchema
  .partial()
  .extend({ open: z.boolean().optional(), ends: z.boolean().optional() })
  .refine(({ open, ends }) => open || !ends, 'Only an open field has cells for a start and a goal')

const packedPuzzleSchema = sizeSchema
  .extend({
    grid: bytesSchema,
    start: positionSchema.nullable(),
    goal: positionSchema.nullable(),
    layers: z
      .partialRecord(z.enum(LAYER_NAMES), bytesSchema, {
        error: mustBe(`bytes under the name of a layer: ${LAYER_NAMES.join(', ')}`),
      })
      .optional(),
    open: z.boolean().optional(),
  })
  .refine(
    ({ width, height, grid }) => grid.length === Math.ceil((width * height) / 8),
    'The grid does not fit the size',
  )

const versionSchema = z.object({ version: z.string().regex(/^[\w-]{1,40}$/, { error: mustBe('the id of a version') }) })

export const buildCommands = {
  edit: { power: 'edit', schema: strokeSchema.safeExtend({ mazeId: z.int() }) },
  'edit-area': { power: 'edit', schema: areaEditSchema },
  'set-open-field': { power: 'edit', actsOn: 'maze', schema: z.object({ open: z.boolean() }) },
  undo: { power: 'edit', actsOn: 'maze', schema: nothing },
  redo: { power: 'edit', actsOn: 'maze', schema: nothing },
  'get-undo': { power: 'watch', schema: nothing },
  reset: { power: 'edit', actsOn: 'maze', schema: resetSchema },
  resize: { power: 'edit', actsOn: 'maze', schema: sizeSchema },
  randomize: {
    power: 'edit',
    actsOn: 'maze',
    schema: sizeSchema.partial().extend({
      generator: z.enum(GENERATOR_NAMES).default('perfect'),
      seed: seedSchema.optional(),
      stack: z.enum(STACK_KINDS).optional(),
      terrain: z.boolean().optional(),
      shape: shapeSchema.optional(),
    }),
  },
  import: {
    power: 'edit',
    actsOn: 'maze',
    schema: z.object({ maze: packedPuzzleSchema, title: titleSchema.optional() }),
  },
  'list-versions': { power: 'watch', schema: nothing },
  'save-version': { power: 'lead', actsOn: 'maze', schema: z.object({ name: versionNameSchema }) },
  'keep-unsent': { power: 'play', schema: z.object({ maze: packedPuzzleSchema }) },
  'restore-version': { power: 'edit', actsOn: 'maze', schema: versionSchema },
  'delete-version': { power: 'host', schema: versionSchema },
} satisfies CommandTable

/** `refused` lists the cells that the rules did not allow. `message` gives the reason for the first of them. */
interface PartlyDone {
  refused: Position[]
  message?: string
}

export interface BuildResults {
  edit: PartlyDone
  'edit-area': PartlyDone
  /** `kept` counts the cells and ends that had to stay as they are. */
  undo: { kept: number }
  redo: { kept: number }
  /** Whether the sender has anything to undo, and anything to redo. */
  'get-undo': { undo: boolean; redo: boolean }
  randomize: { seed: number }
  /** The id of the version that holds it. */
  'keep-unsent': { version: string }
  /** Newest first. */
  'list-versions': { versions: Version[] }
}
