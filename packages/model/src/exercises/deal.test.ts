import { describe, expect, test } from 'vitest'
import { Random } from '../random.ts'
import { runSearch } from '../search/searches.ts'
import { deal } from './deal.ts'
import { explain, markAnswer, rulesOf, whyNotAnswer } from './marking.ts'
import { openSheet, type Sheet } from './sheet.ts'
import { TASKS, type Task, titleOf } from './task.ts'

const isRight = (task: Task, sheet: Sheet, cells: readonly number[]) =>
  !whyNotAnswer(task, sheet, cells) && !markAnswer(task, sheet, cells).wrong

/** What a pupil answers who runs the wrong search. */
function mistakenAnswer(task: Task, sheet: Sheet) {
  const opened = openSheet(sheet)
  if (task.kind === 'container') return rulesOf(task).solve(opened).toReversed()
  if (task.kind === 'order') return rulesOf({ ...task, search: task.search === 'bfs' ? 'dfs' : 'bfs' }).solve(opened)
  const { trail } = runSearch(opened.maze, opened.start, opened.goal, { search: 'bfs' })
  return [...(trail?.indices() ?? [])].slice(1)
}

describe.each(TASKS.map((task) => ({ task, title: titleOf(task) })))('$title', ({ task }) => {
  const sheets: Sheet[] = []
  while (sheets.length < 35) sheets.push(deal(task, sheets.length, sheets))
  const answers = sheets.map((sheet) => rulesOf(task).solve(openSheet(sheet)))

  test("in a class of 35, each pupil's answer is right on their own sheet alone", () => {
    const rightOn = answers.map((cells) =>
      sheets.flatMap((sheet, pupil) => (isRight(task, sheet, cells) ? [pupil] : [])),
    )
    expect(rightOn).toEqual(sheets.map((_, pupil) => [pupil]))
  })

  test('even the same seed deals another sheet to the next pupil', () => {
    expect(deal(task, 0)).toEqual(sheets[0])
    expect(deal(task, 0, [sheets[0]])).not.toEqual(sheets[0])
  })

  test('the wrong search is wrong on every sheet, and the right answers are about as long', () => {
    expect(sheets.filter((sheet) => isRight(task, sheet, mistakenAnswer(task, sheet)))).toEqual([])
    const lengths = answers.map(({ length }) => length)
    expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThanOrEqual(2)
  })

  test('whatever open cell takes the place of a right one, that step is the wrong one, and is explained', () => {
    const random = new Random(1)
    for (const [pupil, sheet] of sheets.entries()) {
      const { maze } = openSheet(sheet)
      const place = random.below(answers[pupil].length)
      const others = [...maze.cells.keys()].filter((cell) => maze.isPassableAt(cell) && cell !== answers[pupil][place])
      const cells =
        task.kind === 'cheapest' ? mistakenAnswer(task, sheet) : answers[pupil].with(place, random.pick(others))
      const { score, wrong } = markAnswer(task, sheet, cells)
      const { right, sentence } = explain(task, sheet, cells)
      if (task.kind !== 'cheapest') expect(wrong?.step).toBe(place + 1)
      expect(score).toBeLessThan(100)
      expect(isRight(task, sheet, right)).toBe(true)
      expect(sentence).not.toMatch(/undefined|NaN/)
    }
  })
})
