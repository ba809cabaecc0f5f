// The stored format. It has types of its own, so that a change to the wire changes nothing on disk by accident.
// Everything passes through these schemas on its way in and out, and a field that is not listed here is not stored.
// Released data must keep opening: a new field is optional or has a default, and an old one keeps its meaning.

import { LAYER_NAMES } from '@mazemates/model/layers'
import { ROUND_KIND_NAMES } from '@mazemates/model/rounds/round-kinds'
import { SEARCH_NAMES } from '@mazemates/model/search/searches'
import { SHAPE_NAMES } from '@mazemates/model/shapes/built-in'
import { ANIMALS } from '@mazemates/protocol/people/animals'
import { decode, Encoder } from '@msgpack/msgpack'
import { z } from 'zod'
import { exerciseEventSchemas, storedExercise, storedWork, workEntry } from './stored-exercises.ts'
import { storedLesson, storedShownSlide } from './stored-lessons.ts'

export const FORMAT = 1

const number = z.number()
const text = z.string()
const flag = z.boolean()
const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array)
const position = z.object({ x: number, y: number })
const list = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> => z.array(item).readonly()
const level = z.enum(['easy', 'medium', 'hard'])
const roundKind = z.enum(ROUND_KIND_NAMES)
const origin = z.enum(['randomize', 'reset', 'resize', 'import', 'restore', 'undo', 'redo'])

export const storedMaze = z.object({
  width: number,
  height: number,
  grid: bytes,
  start: position.nullable(),
  goal: position.nullable(),
  layers: z.partialRecord(z.enum(LAYER_NAMES), bytes).optional(),
  open: flag.optional(),
})

/** What History lists of a version, so that listing reads no maze. */
export const storedSummary = z.object({
  width: number,
  height: number,
  thumbnail: z.object({ width: number, height: number, shades: list(number), costs: list(number).optional() }),
  /** The seat that named it, or else whose present name takes the place of "someone" in the label. */
  by: number.optional(),
  /** The title of the file that the maze came from. */
  title: text.optional(),
})

const seat = z.object({
  id: number,
  name: text,
  color: number,
  animal: z.enum(ANIMALS).optional(),
  role: z.enum(['host', 'player', 'spectator']),
  points: number,
  standIn: flag,
  bot: level.nullable(),
  isFiller: flag.optional(),
  namedByHost: flag.optional(),
  tab: z.enum(['build', 'race', 'watch']).optional(),
})

const settings = z.object({
  onlyHostLeads: flag,
  locked: flag,
  hideFogRaces: flag,
  noReactions: flag.optional(),
  names: z.enum(['any', 'filtered', 'animals']).optional(),
})

const silhouette = z.object({
  width: number,
  height: number,
  bits: bytes,
  word: z.object({ text, letterHeight: number, start: position, goal: position }).optional(),
})

const raceSetup = z.object({
  kind: roundKind.optional(),
  maze: z.enum(['fresh', 'same', 'built']),
  difficulty: level,
  terrain: flag.optional(),
  shape: z.union([z.enum(SHAPE_NAMES), silhouette]).nullish(),
  fog: flag,
  limitSeconds: number,
  graceSeconds: number,
})

const placing = seat.pick({ name: true, color: true, bot: true, points: true }).extend({
  seat: number,
  rank: number,
  time: number.nullable(),
  left: number.nullable(),
  steps: number,
  wasted: number,
  cost: number.optional(),
  costWasted: number.optional(),
  costLeft: number.optional(),
  score: number.optional(),
})

const results = z.object({
  number,
  kind: roundKind.default('classic'),
  startsAt: number.default(0),
  shortest: number,
  cheapest: number.optional(),
  placings: list(placing),
})

const teamCount = z.literal([0, 2, 3, 4])

const matchSetup = z.object({
  rounds: list(roundKind).nullable(),
  teams: teamCount,
  members: list(z.object({ seat: number, team: number })),
  onlookers: list(number),
})

const match = z.object({
  rounds: list(roundKind),
  played: number,
  teams: teamCount,
  table: list(
    z.object({ seat: number, points: number, gained: number.nullable(), worstRank: number, team: number.optional() }),
  ),
  feats: list(z.object({ award: text, seat: number, size: number, detail: text })),
  isPaused: flag,
  startedAt: number,
  endedAt: number.nullable(),
})

const edit = z.object({
  opened: list(number),
  closed: list(number),
  painted: list(z.tuple([z.enum(LAYER_NAMES), number, number]).readonly()).optional(),
  start: position.nullish(),
  goal: position.nullish(),
  open: flag.optional(),
})

/** How a seat is found again. Tokens and persons are hashed. */
const admission = z.object({
  seat: number,
  token: text,
  /** The link that it came by. */
  via: z.enum(['host', 'play', 'watch']),
  person: text.optional(),
  /** From the other links that the same browser has opened. */
  otherTokens: list(text).optional(),
  /** The latest runs of a page or a program that came by the host link. When one comes again, it is only reconnecting. */
  hostClients: list(text).optional(),
  /** Its link was replaced, so it needs a link that works to get back in. */
  revoked: flag.optional(),
})
/** The host has replaced a name in all that the room keeps. */
const renaming = z.object({ seat: number, from: text, to: text })
/** One client's commands alone led from the maze or round `since` to `latest`. */
const authorship = z.object({ subject: z.enum(['maze', 'round']), client: text, since: number, latest: number })
const receipt = z.object({ n: number, answer: z.looseObject({ ok: flag }) })
const guess = z.object({ seat: number.optional(), name: text, cell: position })
const question = z.object({ number, search: z.enum(SEARCH_NAMES), step: number, cell: position, guesses: list(guess) })

const unknownType = {
  error: ({ input }: { input: unknown }): string => `This release cannot read "${Object(input).type}".`,
}

/** The events that outlast a restart. All others live only in memory. */
const event = z.discriminatedUnion(
  'type',
  [
    z.object({ type: z.literal('seat-added'), seat }),
    z.object({ type: z.literal('seat-changed'), seat: number, changes: seat.partial() }),
    z.object({ type: z.literal('seat-removed'), seat: number }),
    z.object({ type: z.literal('settings-changed'), by: number, changes: settings.partial() }),
    z.object({ type: z.literal('title-changed'), by: number, title: text, fromFile: z.literal(true).optional() }),
    z.object({ type: z.literal('edited'), by: number, edit }),
    z.object({ type: z.literal('maze-replaced'), by: number, id: number, origin, maze: storedMaze }),
    z.object({ type: z.literal('race-setup-changed'), changes: raceSetup.partial() }),
    z.object({ type: z.literal('race-ended'), results }),
    z.object({ type: z.literal('points-cleared'), by: number }),
    z.object({ type: z.literal('match-setup-changed'), changes: matchSetup.partial() }),
    z.object({ type: z.literal('match-started'), match }),
    z.object({ type: z.literal('match-changed'), changes: match.partial() }),
    z.object({ type: z.literal('slide-changed'), slide: storedShownSlide.nullable() }),
    ...exerciseEventSchemas,
  ],
  unknownType,
)

/** What a room stores and does not show to everyone. */
const records = z.object({
  admissions: list(admission),
  /** The id of the newest seat. */
  lastSeat: number,
  /** The hashed tokens and persons of those whom the host removed. */
  barred: list(text),
  receipts: list(z.tuple([text, list(receipt)])),
  rounds: list(results),
  questions: list(question),
  renamings: list(renaming).default([]),
  authors: list(authorship).default([]),
  /** Such a title goes when its maze does. One that a person typed stays. */
  isTitleFromFile: flag.default(false),
  lessons: list(storedLesson).default([]),
  work: list(storedWork).default([]),
  lastExercise: number.default(0),
})

/** A change to a room's private records. */
const entry = z.discriminatedUnion(
  'type',
  [
    admission.extend({ type: z.literal('admitted') }),
    z.object({ type: z.literal('barred'), token: text }),
    z.object({ type: z.literal('bars-lifted') }),
    renaming.extend({ type: z.literal('renamed') }),
    z.object({ type: z.literal('question-revealed'), question }),
    z.object({ type: z.literal('lesson-saved'), lesson: storedLesson }),
    z.object({ type: z.literal('lesson-deleted'), lesson: number }),
    workEntry,
    receipt.extend({ type: z.literal('answered'), client: text, made: list(authorship).optional() }),
  ],
  unknownType,
)

/** The first row of a room's log. */
export const storedCheckpoint = z.object({
  format: z.literal(FORMAT),
  title: text,
  settings,
  seats: list(seat),
  built: z.object({ id: number, version: number, origin, maze: storedMaze }),
  raceSetup,
  roundsPlayed: number,
  match: z.object({ setup: matchSetup, latest: match.nullable() }).optional(),
  exercises: list(storedExercise).default([]),
  slide: storedShownSlide.nullable().default(null),
  /** Release 1.0.0 gave the records this name. */
  ledger: records,
})

/** Each later row. */
export const storedChange = z.object({ events: list(event), entries: list(entry) })

export const STORED_EVENT_TYPES: ReadonlySet<string> = new Set(event.options.map(({ shape }) => shape.type.value))

export type StoredMaze = z.output<typeof storedMaze>
export type StoredSummary = z.output<typeof storedSummary>
export type StoredEvent = z.output<typeof event>
export type StoredRecords = z.output<typeof records>
export type StoredEntry = z.output<typeof entry>
export type StoredAdmission = z.output<typeof admission>
export type StoredAuthorship = z.output<typeof authorship>
export type StoredReceipt = z.output<typeof receipt>
export type StoredQuestion = z.output<typeof question>

// One encoder is reused. A new one leaves twice a maze's size as garbage, and collecting that stalls every room.
const encoder = new Encoder({ ignoreUndefined: true })

/** Encodes as MessagePack, without any field that the schema does not list. */
export function encodeAs<Schema extends z.ZodType>(schema: Schema, value: z.input<Schema>): Uint8Array {
  return encoder.encode(schema.parse(value))
}

/** Throws if the bytes do not fit the schema. */
export function decodeAs<Schema extends z.ZodType>(schema: Schema, data: Uint8Array): z.output<Schema> {
  return schema.parse(decode(data))
}
