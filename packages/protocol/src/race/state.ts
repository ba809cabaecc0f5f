import type { Difficulty } from '@mazemates/model/analysis/difficulty'
import type { BotLevel } from '@mazemates/model/race/bots'
import type { MazeInPlay, RoomState } from '../state.ts'

export const COUNTDOWN_MS = 3000

/** `same` is the last round's maze, or a fresh one if there is none. */
export const RACE_MAZES = ['fresh', 'same', 'built'] as const

export interface RaceSetup {
  readonly maze: (typeof RACE_MAZES)[number]
  /** Of a fresh maze. */
  readonly difficulty: Difficulty
  readonly fog: boolean
  readonly limitSeconds: number
  /** How long the others have after the first finish. */
  readonly graceSeconds: number
}

export const DEFAULT_RACE_SETUP: RaceSetup = {
  maze: 'fresh',
  difficulty: 'medium',
  fog: false,
  limitSeconds: 300,
  graceSeconds: 30,
}

export interface Finish {
  readonly seat: number
  /** Milliseconds after the start. */
  readonly time: number
}

export interface Standing {
  readonly seat: number
  /** From 1. A tie shares its rank. */
  readonly rank: number
  /** Null for one who has not finished. */
  readonly time: number | null
  /** The fewest steps from where they are to the goal, or null where fog hides it. */
  readonly left: number | null
}

/** A line of the results. It carries the name, since it outlasts the seat. */
export interface Placing extends Standing {
  readonly name: string
  readonly color: number
  readonly bot: BotLevel | null
  readonly steps: number
  /** The steps of their wrong turns. */
  readonly wasted: number
  readonly points: number
}

export interface RoundResults {
  readonly number: number
  /** The fewest steps from the start to the goal. */
  readonly shortest: number
  readonly placings: readonly Placing[]
}

export interface Round {
  readonly number: number
  readonly maze: MazeInPlay
  /** If it is run on a copy of the built maze, that maze's id. */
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
  readonly results: RoundResults | null
}

export interface RaceState {
  readonly setup: RaceSetup
  readonly ready: readonly number[]
  readonly roundsPlayed: number
  /** The round under way, or the last one while its results show. */
  readonly round: Round | null
}

export type Phase = 'open' | 'countdown' | 'racing' | 'results'

export function liveRound({ race: { round } }: RoomState): Round | null {
  return round && !round.results ? round : null
}

export function phaseAt({ race: { round } }: RoomState, serverTime: number): Phase {
  if (!round) return 'open'
  if (round.results) return 'results'
  return serverTime < round.startsAt ? 'countdown' : 'racing'
}

export function hasFinished(round: Round, seat: number): boolean {
  return round.finishes.some((finish) => finish.seat === seat)
}
