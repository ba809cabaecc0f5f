import { Maze } from '@mazemates/model/maze'
import fc from 'fast-check'
import { expect } from 'vitest'

// Every run tries the same cases. FAST_CHECK_SEED picks others.
const seed = Number(process.env.FAST_CHECK_SEED ?? 1)
if (!Number.isInteger(seed)) throw new Error('FAST_CHECK_SEED must be a whole number.')
fc.configureGlobal({ seed })

// Two mazes are equal by their cells, whether or not either has been unpacked or counted yet.
expect.addEqualityTesters([
  (a, b) =>
    a instanceof Maze && b instanceof Maze ? a.width === b.width && Buffer.compare(a.cells, b.cells) === 0 : undefined,
])
