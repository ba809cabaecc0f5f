import type { Difficulty } from '@mazemates/model/analysis/difficulty'
import type { BotLevel } from '@mazemates/model/race/bots'
import type {
  Finish,
  ItemsByCell,
  ProgressBySeat,
  RoundKind,
  RoundState,
  Standing,
} from '@mazemates/model/rounds/round-kind'
import { ROUND_KINDS, type RoundKindName } from '@mazemates/model/rounds/round-kinds'
import type { Shape } from '@mazemates/model/shapes/shape'
import { type MazeInPlay, type PackedPuzzle, type Unpack, unpackPuzzle } from '../packed-puzzle.ts'

/** `same` is the last round's maze, or a fresh one if there is none. */
export const RACE_MAZES = ['fresh', 'same', 'built'] as const

export interface RaceSetup {
  readonly kind: RoundKindName
  readonly maze: (typeof RACE_MAZES)[number]
  /** For a fresh maze. */
  readonly difficulty: Difficulty
  /** Whether a fresh maze has sand, mud and water. */
  readonly terrain?: boolean
  /** What a fresh Classic maze is carved inside. Other kinds of round have arenas of their own. */
  readonly shape?: Shape | null
  readonly fog: boolean
  readonly limitSeconds: number
  /** How long the others have after the first finish. */
  readonly graceSeconds: number
}

export const DEFAULT_RACE_SETUP: RaceSetup = {
  kind: 'classic',
  maze: 'fresh',
  difficulty: 'medium',
  fog: false,
  limitSeconds: 300,
  graceSeconds: 30,
}

/** A line of the results. It holds the racer's name, since results outlast seats. */
export interface Placing extends Standing {
  readonly name: string
  readonly color: number
  readonly bot: BotLevel | null
  readonly steps: number
  /** The steps of their wrong turns. */
  readonly wasted: number
  /** Only on terrain: what their steps cost, and how much of that was wasted. */
  readonly cost?: number
  readonly costWasted?: number
  readonly points: number
}

export interface RoundResults {
  readonly number: number
  readonly kind: RoundKindName
  /** The fewest steps in which a racer could have finished. */
  readonly shortest: number
  /** Only on terrain: the least cost at which a racer could have finished. */
  readonly cheapest?: number
  /** On the server's clock. */
  readonly startsAt: number
  readonly placings: readonly Placing[]
}

export interface Round {
  readonly number: number
  readonly kind: RoundKindName
  /** It is a round of the room's latest match. */
  readonly inMatch?: boolean
  readonly maze: MazeInPlay
  /** If the round is run on a copy of the built maze, that maze's id. */
  readonly builtId: number | null
  readonly fog: boolean
  /** This view of the round lacks the cells and racers that fog hides. Unknown cells read as closed. */
  readonly masked: boolean
  readonly racers: readonly number[]
  /** On the server's clock. */
  readonly startsAt: number
  /** The limit, or the end of the grace time once someone has finished. */
  readonly endsAt: number
  /** Fastest first. */
  readonly finishes: readonly Finish[]
  readonly progress: ProgressBySeat
  readonly items: ItemsByCell
  readonly results: RoundResults | null
}

export interface PackedRound extends Omit<Round, 'maze'> {
  readonly mazeId: number
  readonly maze: PackedPuzzle
}

export interface RaceState {
  readonly setup: RaceSetup
  readonly ready: readonly number[]
  readonly roundsPlayed: number
  /** The `startsAt` of the latest round, even one that was called off, or 0. It tells one round from the next. */
  readonly lastStartedAt: number
  /** The round under way, or the last one while its results show. */
  readonly round: Round | null
}

/** A later release may add phases, so test for the ones that you know and pass over any other. */
export type Phase = 'open' | 'preparing' | 'countdown' | 'racing' | 'results'

/** A server of release 1.0.0 sends no kind, progress or items. */
export function unpackRound(
  { mazeId, maze, kind = 'classic', progress = {}, items = {}, ...round }: PackedRound,
  unpack: Unpack = unpackPuzzle,
): Round {
  return { ...round, kind, progress, items, maze: { id: mazeId, puzzle: unpack(maze) } }
}

/** A bot keeps its name in the results, since nobody chose it. */
export function renamedIn(results: RoundResults, seat: number, name: string): RoundResults {
  const rename = (placing: Placing): Placing => (placing.seat === seat && !placing.bot ? { ...placing, name } : placing)
  return { ...results, placings: results.placings.map(rename) }
}

export function rulesOf({ kind }: { kind: RoundKindName }): RoundKind {
  return ROUND_KINDS[kind]
}

/** The round as its rules read it. */
export function stateOf({ maze, racers, finishes, progress, items }: Round): RoundState {
  return { puzzle: maze.puzzle, racers, finishes, progress, items }
}

/** On the server's clock. Any preparing ends then. */
export function countdownAt(round: Round): number {
  return round.startsAt - rulesOf(round).countdownMs
}

export function liveRound({ race: { round } }: { race: RaceState }): Round | null {
  return round && !round.results ? round : null
}

export function phaseAt({ race: { round } }: { race: RaceState }, serverTime: number): Phase {
  if (!round) return 'open'
  if (round.results) return 'results'
  if (rulesOf(round).preparingMs && serverTime < countdownAt(round)) return 'preparing'
  return serverTime < round.startsAt ? 'countdown' : 'racing'
}

/** When the clock alone next changes the room, as at the end of a countdown, or Infinity. No message marks that. */
export function nextChangeAt(state: { race: RaceState }, serverTime: number): number {
  const round = liveRound(state)
  if (!round) return Number.POSITIVE_INFINITY
  const { startsAt } = round
  if (serverTime < startsAt) return phaseAt(state, serverTime) === 'preparing' ? countdownAt(round) : startsAt
  return startsAt + (rulesOf(round).nextChangeAt?.(stateOf(round), serverTime - startsAt) ?? Number.POSITIVE_INFINITY)
}

export function hasFinished(round: Round, seat: number): boolean {
  return round.finishes.some((finish) => finish.seat === seat)
}
