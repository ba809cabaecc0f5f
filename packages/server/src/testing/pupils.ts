import { rulesOf } from '@mazemates/model/exercises/marking'
import { openSheet, type Sheet } from '@mazemates/model/exercises/sheet'
import type { Task } from '@mazemates/model/exercises/task'
import type { Answer } from '@mazemates/protocol/answer'
import type { Work } from '@mazemates/protocol/exercises/state'

export const DEPTH_FIRST: Task = { kind: 'order', search: 'dfs' }
export const BREADTH_FIRST: Task = { kind: 'order', search: 'bfs' }

/** What a pupil taps who works this task out on their sheet without a slip. */
export function workOut(task: Task, { sheet }: Pick<Work, 'sheet'>): number[] {
  return [...rulesOf(task).solve(openSheet(sheet as Sheet))]
}

/** The result of a command that must not be refused. */
export async function granted<Result extends object>(sending: Promise<Answer<Result>>): Promise<Result> {
  const answer = await sending
  if (!answer.ok) throw new Error(answer.message)
  return answer
}
