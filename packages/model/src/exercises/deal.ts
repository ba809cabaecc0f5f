import { toText } from '../formats/text.ts'
import { carve } from '../generators/generators.ts'
import { Position } from '../position.ts'
import { Puzzle } from '../puzzle.ts'
import { MAX_SEED, Random } from '../random.ts'
import { MUD, SAND, WATER } from '../terrain.ts'
import { markAnswer, rulesOf, whyNotAnswer } from './marking.ts'
import type { Rules } from './rules.ts'
import type { OpenSheet, Sheet } from './sheet.ts'
import type { Task } from './task.ts'

/** Seven cells across a phone are each wide enough for a finger. */
export const SHEET_SIDE = 7
const LEAST_DISTANCE = 5
const TERRAIN_SHARE = 0.35
const TERRAIN_MIX = [SAND, SAND, SAND, MUD, MUD, WATER]

/** A maze with loops, and its ends anywhere. Terrain lies cell by cell, since lakes would cover a maze this small. */
function randomSheet({ hasTerrain, visits }: Rules, random: Random): OpenSheet {
  const maze = carve({ width: SHEET_SIDE, height: SHEET_SIDE, generator: 'loops', seed: random.below(MAX_SEED) })
  const open = [...maze.cells.keys()].filter((cell) => maze.isPassableAt(cell)).map((cell) => maze.positionOf(cell))
  const [start, goal] = [random.take(open), random.take(open)]
  for (const cell of hasTerrain ? open : []) {
    if (random.chance(TERRAIN_SHARE)) maze.setCostFor(cell, random.pick(TERRAIN_MIX).cost)
  }
  return { maze, start, goal, visits }
}

/** A fair sheet whose answer is wrong on every sheet that is already dealt. */
export function deal(task: Task, seed: number, dealt: readonly Sheet[] = []): Sheet {
  const rules = rulesOf(task)
  const random = new Random(seed)
  for (;;) {
    const sheet = randomSheet(rules, random)
    if (Position.distance(sheet.start, sheet.goal) < LEAST_DISTANCE || !rules.isFair(sheet)) continue
    const right = rules.solve(sheet)
    const isRightOn = (other: Sheet): boolean =>
      !whyNotAnswer(task, other, right) && !markAnswer(task, other, right).wrong
    if (dealt.some(isRightOn)) continue
    return { maze: toText(Puzzle.of(sheet.maze, sheet.start, sheet.goal)), visits: sheet.visits }
  }
}
