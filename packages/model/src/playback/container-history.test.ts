import { expect, test } from 'vitest'
import { replayContainer } from './container-history.ts'
import { pseudocode } from './pseudocode.ts'
import { StepLog } from './step-log.ts'

test('a heap is replayed in the order of its priorities, even where they differ only by a fraction', () => {
  const { lines, line } = pseudocode({ add: ['add', 'add'], take: ['take', 'take'] })
  const log = new StepLog()
  log.note(line.add, 1)
  log.note(line.add, 2)
  log.note(line.take, 1)
  const { takenAt } = replayContainer(log.view(), lines, 'BinaryHeap', {
    costOf: () => 1,
    priorityOf: (cell) => cell / 10,
  })
  expect(takenAt[0]).toBe(3)
})
