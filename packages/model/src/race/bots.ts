import { Direction } from '../direction.ts'
import type { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import { Random } from '../random.ts'
import { FieldNavigator } from './field-navigator.ts'
import { Knowledge } from './knowledge.ts'
import { type Judgement, Navigator } from './navigator.ts'

export const BOT_LEVELS = ['easy', 'medium', 'hard'] as const
export type BotLevel = (typeof BOT_LEVELS)[number]

/** The times say how long a bot hesitates on average: before every step, and longer before a turn or a choice. */
export interface Skill extends Judgement {
  /** Whether it weighs the cost of cells. Terrain slows it either way. */
  readonly mindsTerrain: boolean
  readonly stepMs: number
  readonly turnMs: number
  readonly choiceMs: number
}

const SKILLS: Record<BotLevel, Skill> = {
  easy: { foresight: 4, instinct: 0.4, mindsTerrain: false, stepMs: 180, turnMs: 200, choiceMs: 700 },
  medium: { foresight: 8, instinct: 0.7, mindsTerrain: true, stepMs: 90, turnMs: 150, choiceMs: 500 },
  hard: { foresight: 20, instinct: 0.9, mindsTerrain: true, stepMs: 20, turnMs: 80, choiceMs: 280 },
}

export interface BotStep {
  readonly direction: Direction
  /** Hesitation, on top of the time that any step takes. */
  readonly pauseMs: number
}

export interface Bot {
  /** The bot's next step from where it stands. If the goal is out of reach, it turns on the spot. */
  next(at: Position): BotStep
}

export interface BotOptions {
  readonly puzzle: Puzzle
  /** A level, or a skill of your own. */
  readonly level: BotLevel | Skill
  readonly fog: boolean
  readonly seed: number
}

export function skillOf(level: BotLevel | Skill): Skill {
  return typeof level === 'string' ? SKILLS[level] : level
}

/** From half to one and a half times the skill's mean hesitation before such a step. */
export function pauseOf(skill: Skill, random: Random, isTurn: boolean, isChoice: boolean): number {
  const meanMs = skill.stepMs + (isTurn ? skill.turnMs : 0) + (isChoice ? skill.choiceMs : 0)
  return Math.round(meanMs / 2) + random.below(meanMs + 1)
}

export function createBot({ puzzle, level, fog, seed }: BotOptions): Bot {
  const { maze } = puzzle
  const skill = skillOf(level)
  const random = new Random(seed)
  const knowledge = new Knowledge(puzzle, fog, skill.mindsTerrain)
  const navigator = new (maze.isOpenField ? FieldNavigator : Navigator)(maze.grid, knowledge, skill, random)
  let heading: Direction = 'SOUTH'

  return {
    next(at: Position): BotStep {
      knowledge.lookFrom(at)
      const { next, isChoice } = navigator.stepFrom(maze.indexOf(at))
      const direction = next === null ? Direction.getClockwise(heading) : Direction.between(at, maze.positionOf(next))
      const pauseMs = pauseOf(skill, random, direction !== heading, isChoice)
      heading = direction
      return { direction, pauseMs }
    },
  }
}
