import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Trail } from '../trail.ts'
import { TrailFollower } from './trail-follower.ts'

test('whatever trails came before, each is the one that its parents give', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 40 }), fc.array(fc.nat()), (choices, ends) => {
      // Any earlier cell or none, so there may be several starts, as in a bidirectional search.
      const parents = Int16Array.from(choices, (choice, cell) => -(choice % (cell + 1)))
      const follower = new TrailFollower(parents)
      for (const end of ends.map((choice) => choice % parents.length)) {
        expect(follower.trailTo(end)).toEqual(new Trail(parents, 1, end).indices())
      }
    }),
  )
})
