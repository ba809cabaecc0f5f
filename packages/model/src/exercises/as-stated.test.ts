// Works each sheet as a pupil would, from only the rules that stand beside it and with none of our searches.

import { expect, test } from 'vitest'
import { deal } from './deal.ts'
import { markAnswer } from './marking.ts'
import { type OpenSheet, openSheet } from './sheet.ts'
import { TASKS, type Task } from './task.ts'

interface Entry {
  cell: number
  cost: number
  trail: number[]
}

function workThrough({ maze, start, goal }: OpenSheet, search: string, visits: number) {
  const hasHeap = search === 'dijkstra' || search === 'astar'
  const score = ({ cell, cost }: Entry) => {
    const { x, y } = maze.positionOf(cell)
    return cost + (search === 'astar' ? Math.abs(x - goal.x) + Math.abs(y - goal.y) : 0)
  }
  const waiting: Entry[] = [{ cell: maze.indexOf(start), cost: 0, trail: [] }]
  const visited: Entry[] = []
  while (visited.length < visits && waiting.length > 0) {
    const least = Math.min(...waiting.map(score))
    const place = search === 'bfs' ? 0 : waiting.findLastIndex((entry) => !hasHeap || score(entry) === least)
    const [taken] = waiting.splice(place, 1)
    if (visited.some(({ cell }) => cell === taken.cell)) continue
    visited.push(taken)
    const { x, y } = maze.positionOf(taken.cell)
    for (const side of [
      { x, y: y - 1 },
      { x, y: y + 1 },
      { x: x + 1, y },
      { x: x - 1, y },
    ]) {
      if (maze.getStateFor(side) === 'CLOSED') continue
      const cell = maze.indexOf(side)
      const cost = taken.cost + maze.costOf(cell)
      const isNeedless =
        visited.some((other) => other.cell === cell) ||
        (hasHeap && waiting.some((other) => other.cell === cell && other.cost <= cost))
      if (!isNeedless) waiting.push({ cell, cost, trail: [...taken.trail, cell] })
    }
  }
  return { visited, waiting }
}

function answerTo(task: Task, sheet: OpenSheet): number[] {
  if (task.kind === 'cheapest') {
    const { visited } = workThrough(sheet, 'dijkstra', Number.POSITIVE_INFINITY)
    return visited.find(({ cell }) => cell === sheet.maze.indexOf(sheet.goal))?.trail ?? []
  }
  if (task.kind === 'order')
    return workThrough(sheet, task.search, sheet.visits + 1)
      .visited.slice(1)
      .map(({ cell }) => cell)
  const held = workThrough(sheet, task.search, sheet.visits).waiting.map(({ cell }) => cell)
  return task.search === 'dfs' ? held.toReversed() : held
}

test.each(TASKS)('the stated rules earn full marks at %j', (task) => {
  for (let seed = 0; seed < 35; seed++) {
    const sheet = deal(task, seed)
    expect(markAnswer(task, sheet, answerTo(task, openSheet(sheet))), sheet.maze).toEqual({ score: 100, wrong: null })
  }
})
