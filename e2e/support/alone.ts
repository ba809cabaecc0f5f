import type { Course } from '@mazemates/model/alone/course'
import { Direction } from '@mazemates/model/direction'
import type { Position } from '@mazemates/model/position'
import { byCost, isBestStep } from '@mazemates/model/race/measure'
import type { Locator, Page } from '@playwright/test'

/** A cheapest trail, as `tapKeys` takes it. */
export function bestWay({ puzzle }: Course): string {
  const { maze } = puzzle
  const measure = byCost(puzzle)
  let ways = ''
  for (let cell = maze.indexOf(puzzle.getExplorerPosition() as Position); measure.toGoal[cell] > 0; ) {
    const next = maze.exitsOf(cell).find((exit) => isBestStep(measure, cell, exit)) as number
    ways += Direction.between(maze.positionOf(cell), maze.positionOf(next))[0]
    cell = next
  }
  return ways
}

export function resultOn(page: Page): Locator {
  return page.getByRole('region', { name: 'Result' })
}
