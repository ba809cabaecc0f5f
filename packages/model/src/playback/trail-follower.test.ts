import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Grid } from '../grid.ts'
import { Trail } from '../trail.ts'
import { TrailFollower } from './trail-follower.ts'

test('whatever trails came before, each is the one that cameFrom gives', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 40 }), fc.array(fc.nat()), (choices, ends) => {
      // Any earlier cell or itself, so there may be several starts, as in a bidirectional search.
      const cameFrom = Int32Array.from(choices, (choice, cell) => cell - (choice % (cell + 1)))
      const follower = new TrailFollower(cameFrom)
      for (const end of ends.map((choice) => choice % cameFrom.length)) {
        expect(follower.trailTo(end)).toEqual(
          new Trail({ grid: new Grid(1, cameFrom.length), costs: new Uint8Array() }, cameFrom, end).indices(),
        )
      }
    }),
  )
})
