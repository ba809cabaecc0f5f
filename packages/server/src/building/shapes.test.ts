import { toText } from '@mazemates/model/formats/text'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import { Playback } from '@mazemates/model/playback/playback'
import { isShaped } from '@mazemates/model/shapes/outside'
import { fittingSize } from '@mazemates/model/shapes/shape'
import { drawnShape, wordShape } from '@mazemates/model/testing/silhouettes'
import { FEATURES } from '@mazemates/protocol/features'
import { followRecipe } from '@mazemates/protocol/watch/follow-recipe'
import { expect, test } from 'vitest'
import { run, shortestWay, whenResults } from '../testing/racing.ts'
import { simulation } from '../testing/simulation.ts'
import { testServer } from '../testing/test-server.ts'

const WORD = wordShape('Zoë')
const PICTURE = drawnShape(['##..##', '##..##', '......', '.####.'])

test.each([
  ['a built-in shape', 'heart'],
  ['a word', WORD],
  ['a picture', PICTURE],
])('a carving in %s gives the maze that the model does, and plays on another screen', async (_, shape) => {
  const server = await testServer()
  const { host, links } = await server.hostRoom()
  const watcher = await server.join(links.watch)
  const options = { ...fittingSize(shape), shape, generator: 'wilson', seed: 5, terrain: true }
  expect(await host.watch.carve(options)).toEqual({ ok: true, seed: 5 })
  await watcher.until(() => watcher.watch.playback)
  expect(toText(watcher.puzzle)).toBe(toText(randomPuzzle(options)))
  const playback = new Playback(followRecipe(watcher.watch.playback.recipe, watcher.puzzle.maze).recordings[0])
  playback.seek(watcher.watch.length)
  expect(playback.states).toEqual(watcher.puzzle.maze.cells)
})

test.each(['heart', PICTURE])(
  'a client from before shapes gets the maze, and sits out its carving (%#)',
  async (shape) => {
    const sim = await simulation()
    const host = await sim.host()
    const features = FEATURES.filter((feature) => !feature.startsWith('shape:'))
    const older = await sim.join('play', {
      tamper: (_name, payload) => (payload.features ? { ...payload, features } : payload),
    })
    await sim.clock.during(host.watch.carve({ width: 31, height: 31, shape }))
    await sim.clock.advance(100)
    expect([host.watch.playback.recipe.kind, older.watch.playback]).toEqual(['carve', null])
    expect(toText(older.puzzle)).toBe(toText(host.puzzle))
  },
)

test('a shape that cannot be carved is refused with the reason, and the maze stays', async () => {
  const { host } = await (await testServer()).hostRoom('S.G')
  const size = { width: 61, height: 61 }
  for (const [name, input, code, reason] of [
    ['randomize', { shape: 'star' }, 'bad-size', '3x1 is too small for the star. Choose 17x17 or more.'],
    ['randomize', { ...size, shape: 'star', generator: 'eller' }, 'malformed', 'Eller needs whole rows'],
    ['randomize', { ...size, shape: 'dragon' }, 'malformed', 'one of circle, heart, star'],
    ['randomize', { ...size, shape: drawnShape(['..']) }, 'malformed', 'empty'],
    ['randomize', { ...size, shape: { ...PICTURE, width: 99 } }, 'malformed', 'do not fit its size'],
    ['set-race', { shape: drawnShape(Array(257).fill('#'.repeat(256))) }, 'malformed', 'at most 65,536'],
    ['randomize', { width: 900, height: 101, shape: WORD, generator: 'wilson' }, 'bad-size', 'The most is 300x300'],
    ['carve', { width: 200, height: 99, shape: WORD, generator: 'aldous-broder' }, 'too-big', 'The most is 120x120'],
  ]) {
    expect(await host.send(name, input)).toEqual({ ok: false, code, message: expect.stringContaining(reason) })
  }
  expect(toText(host.puzzle)).toBe('S.G')
})

test.each(['star', WORD])(
  'Classic keeps its shape from round to round and over a restart, until it is cleared (%#)',
  async (shape) => {
    const sim = await simulation()
    const host = await sim.host()
    async function nextMaze(options = {}) {
      expect(await sim.clock.during(host.race.start(options))).toMatchObject({ ok: true })
      const { puzzle } = host
      await sim.clock.during(host.send('call-off-race', {}))
      return puzzle
    }
    await sim.clock.during(host.race.start({ shape, difficulty: 'easy' }))
    await sim.clock.during(host.until(() => host.phase === 'racing'))
    const first = host.puzzle
    await sim.clock.during(Promise.all([run(host, shortestWay(first)), whenResults(host)]))
    expect(host.race.standings()[0].time).toBeGreaterThan(0)

    await sim.restart()
    const kept = (await sim.room()).state.race.setup.shape
    expect(kept.bits ? { ...kept, bits: Uint8Array.from(kept.bits) } : kept).toEqual(shape)
    const [second, arena] = [await nextMaze(), await nextMaze({ kind: 'dash' })]
    expect(toText(second)).not.toBe(toText(first))
    const plain = await nextMaze({ shape: null })
    expect([first, second, arena, plain].map(({ maze }) => isShaped(maze))).toEqual([true, true, false, false])
  },
)
