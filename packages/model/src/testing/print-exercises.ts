// Prints the figures in docs/exercises.md.

import { deal } from '../exercises/deal.ts'
import { FULL_MARKS, markAnswer, rulesOf, whyNotAnswer } from '../exercises/marking.ts'
import { openSheet, type Sheet } from '../exercises/sheet.ts'
import { TASKS, type Task, titleOf } from '../exercises/task.ts'

const CLASSES = 3

/** The score of each pupil for tapping the cells of each other pupil's right answer. What cannot be handed in gets 0. */
function copiedScores(task: Task, sheets: readonly Sheet[]): number[] {
  return sheets.flatMap((source) => {
    const cells = rulesOf(task).solve(openSheet(source))
    const others = sheets.filter((sheet) => sheet !== source)
    return others.map((sheet) => (whyNotAnswer(task, sheet, cells) ? 0 : markAnswer(task, sheet, cells).score))
  })
}

for (const task of TASKS) {
  for (const pupils of [35, 100]) {
    const began = performance.now()
    const classes = Array.from({ length: CLASSES }, (_, number) => {
      const sheets: Sheet[] = []
      while (sheets.length < pupils) sheets.push(deal(task, 1000 * number + sheets.length, sheets))
      return sheets
    })
    const dealMs = (performance.now() - began) / (CLASSES * pupils)
    const scores = classes.flatMap((sheets) => copiedScores(task, sheets))
    const right = scores.filter((score) => score === FULL_MARKS).length
    const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length
    console.log(
      `${titleOf(task)}, ${pupils} pupils: ${right} of ${scores.length} copies right,`,
      `mean score ${mean.toFixed(2)}, ${dealMs.toFixed(1)} ms a deal`,
    )
  }
}
