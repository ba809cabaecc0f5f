import { blankPuzzle } from '@mazemates/protocol/packed-puzzle'
import { expect, test } from 'vitest'
import { firstCheckpoint, restoreRoom } from './saved-room.ts'

test.each([
  { events: [{ type: 'from-a-later-release' }], entries: [] },
  { events: [], entries: [{ type: 'from-a-later-release' }] },
])('a log with a change that this release does not know is refused, and never opened without it (%#)', (change) => {
  const checkpoint = firstCheckpoint(blankPuzzle({ width: 1, height: 1 }), 'reset', '')
  expect(() => restoreRoom(checkpoint, [change as never])).toThrow('from-a-later-release')
})
