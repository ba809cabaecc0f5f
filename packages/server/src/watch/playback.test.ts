import { parseText } from '@mazemates/model/formats/text'
import { GENERATOR_NAMES } from '@mazemates/model/generators/generators'
import { Playback } from '@mazemates/model/playback/playback'
import { followRecipe } from '@mazemates/protocol/watch/follow-recipe'
import { expect, test } from 'vitest'
import { rawClient, testServer } from '../testing/test-server.ts'

const TWO_WAYS = `
  ..S..
  .###.
  .....
  ####G`

async function classroom(rows = TWO_WAYS) {
  const server = await testServer()
  const { host, links } = await server.hostRoom(rows)
  const player = await server.join(links.play, { name: 'Otter' })
  const spectator = await server.join(links.watch, { name: 'Wren' })
  return { server, links, host, player, spectator }
}

/** What this client would draw, from its own replica alone. */
function screensOf(room, step = room.watch.step) {
  return followRecipe(room.watch.playback.recipe, room.puzzle.maze).recordings.map((recording) => {
    const playback = new Playback(recording)
    playback.seek(step)
    return { step: playback.step, states: playback.states, counts: playback.counts, container: playback.container(99) }
  })
}

test('a leader, a spectator and a latecomer see the same step, board and stack', async () => {
  const { server, links, player, spectator } = await classroom()
  expect(await player.solve({ search: 'dfs', container: 'ListStack' })).toMatchObject({
    ok: true,
    steps: 9,
    visited: 9,
  })
  await player.watch.seek(12)
  await player.watch.stepBy(-1)
  const latecomer = await server.join(links.watch)
  await spectator.until(() => !spectator.watch.isPlaying && spectator.watch.step === 11)

  expect(screensOf(player)).toMatchObject([{ step: 11, counts: { visited: 3 }, container: { kind: 'ListStack' } }])
  expect(screensOf(spectator)).toEqual(screensOf(player))
  expect(screensOf(latecomer)).toEqual(screensOf(player))
  expect(latecomer.watch.leader.name).toBe('Otter')
  expect(latecomer.puzzle.maze.count('VISITED')).toBe(0)
})

test('the checksum catches a client that computed something else', async () => {
  const { host } = await classroom('.S.\n#.#\n#G#')
  await host.solve({ search: 'dfs' })
  const { recipe } = host.watch.playback
  expect(followRecipe(recipe, host.puzzle.maze).ok).toBe(true)
  expect(followRecipe(recipe, parseText('..#\n..#\n#.#').maze)).toMatchObject({ ok: false, code: 'stale' })
  expect(followRecipe({ ...recipe, checksum: recipe.checksum + 1 }, host.puzzle.maze).ok).toBe(false)
})

test('the wordiest comparison on the largest maze for it travels in under 500 bytes', async () => {
  const { host, links } = await classroom()
  await host.randomize({ width: 2048, height: 512, generator: 'loops', seed: 1 })
  const { traffic } = await rawClient(links.watch)
  await host.watch.compare({ searches: ['dead-end-filling', 'bidirectional', 'wall-follower', 'tremaux'] })
  const packets = () => traffic.map((packet) => JSON.stringify(packet)).filter((text) => text.includes('recipe'))
  await expect.poll(packets).toHaveLength(1)
  expect(packets()[0].length).toBeLessThan(500)
})

test('a comparison or a carving that a phone could not hold is refused, and the maze stays', async () => {
  const { host } = await classroom()
  expect(await host.watch.carve({ width: 1025, height: 1024 })).toEqual({
    ok: false,
    code: 'too-big',
    message:
      'Watching the carving of a 1025x1024 maze is more than a phone can hold. The most is 1024x1024, or as many cells.',
  })
  expect(host.puzzle.getWidth()).toBe(5)

  await host.randomize({ width: 1025, height: 1024, generator: 'eller' })
  expect(await host.watch.carve()).toMatchObject({ code: 'too-big' })
  expect(await host.watch.compare({ searches: ['dfs', 'bfs', 'astar', 'greedy'] })).toMatchObject({ code: 'too-big' })
  expect(await host.watch.compare({ searches: ['dfs', 'bfs', 'astar'] })).toMatchObject({ ok: true })
})

test('compared searches share one playhead that runs to the end of the longest', async () => {
  const { host, spectator } = await classroom()
  const { results } = await host.watch.compare({ searches: ['dfs', 'astar'] })
  expect(results).toEqual([
    { search: 'dfs', outcome: 'found', steps: 9, cost: 9, visited: 9, largestFrontier: 3 },
    { search: 'astar', outcome: 'found', steps: 5, cost: 5, visited: 5, largestFrontier: 3 },
  ])
  await spectator.until(() => spectator.watch.playback)
  expect(spectator.watch.results).toEqual(results)
  const [longer, shorter] = screensOf(spectator, spectator.watch.length)
  expect([longer.step, longer.counts.visited, shorter.counts.visited]).toEqual([spectator.watch.length, 9, 5])
})

test('every generator plays its carving, and ends on the maze that the room now has', async () => {
  const { host, spectator } = await classroom()
  for (const generator of GENERATOR_NAMES) {
    expect(await host.watch.carve({ generator, width: 9, stack: 'ListStack' })).toMatchObject({ ok: true })
    await spectator.until(() => spectator.watch.playback?.recipe.generator === generator)
    const [{ states }] = screensOf(spectator, spectator.watch.length)
    expect(states).toEqual(spectator.puzzle.maze.cells)
    expect([states.length, spectator.watch.ending]).toEqual([9 * 4, null])
  }
})

test.each([
  ['Ada changed the maze, so the playback ended.', (host) => host.edit({ tool: 'fill', cells: [{ x: 0, y: 0 }] })],
  ['Ada randomized the maze, so the playback ended.', (host) => host.randomize()],
  ['A race started, so the playback ended.', (host) => host.race.start()],
  ['Ada ended the playback.', (host) => host.watch.stop()],
])('everyone is told "%s"', async (sentence, interrupt) => {
  const { host, player, spectator } = await classroom()
  await player.solve()
  await host.until(() => host.watch.playback)
  await interrupt(host)
  for (const room of [host, player, spectator]) {
    await room.until(() => room.watch.ending)
    expect([room.watch.playback, room.watch.ending]).toEqual([null, sentence])
  }
})

test('a stroke that changes nothing leaves the playback running', async () => {
  const { host } = await classroom()
  await host.solve()
  await host.edit({ tool: 'clear', cells: [{ x: 0, y: 0 }] })
  expect(host.watch.playback).not.toBeNull()
})

test.each([
  ['..G', { ok: false, code: 'no-start', message: 'This maze has no start yet. Use Place Explorer first.' }],
  ['S..', { ok: false, code: 'no-goal', message: 'This maze has no goal yet. Use Place Goal first.' }],
  ['S.#G', { ok: true, outcome: 'no-trail', steps: null, visited: 2 }],
])('solving %s gets a plain answer', async (rows, answer) => {
  const { host } = await classroom(rows)
  expect(await host.solve()).toMatchObject(answer)
})

test('a goal on the start gives a trail of 0 steps', async () => {
  const { host } = await classroom('S.G')
  await host.edit({ tool: 'goal', cells: [{ x: 0, y: 0 }] })
  expect(await host.solve()).toMatchObject({ ok: true, steps: 0, visited: 0 })
})

test('a solve runs from the context, unless they stand on the goal', async () => {
  const { host, player } = await classroom('S.G')
  const stepsAfterMoveTo = async (x) => {
    await player.move('EAST')
    await host.until(() => host.state.explorers.get(player.me.id).position.x === x)
    return (await player.solve()).steps
  }
  expect([await stepsAfterMoveTo(1), await stepsAfterMoveTo(2)]).toEqual([1, 2])
})

test.each([
  ['solve', { search: 'bfs', container: 'ListStack' }, 'Breadth-first uses ArrayQueue or ListQueue, not ListStack.'],
  ['solve', { search: 'guesswork', container: 'ListStack' }, 'The field "search"'],
  ['solve', { speed: 0 }, 'The field "speed"'],
  ['compare', { searches: ['dfs'] }, 'Compare takes 2 to 4 different searches'],
  ['compare', { searches: ['dfs', 'dfs'] }, 'Compare takes 2 to 4 different searches'],
  ['carve', { generator: 'braided', width: 2 }, 'A braided maze needs at least 3x3 cells'],
])('%s with %j is refused with the reason, and what was playing plays on', async (name, input, reason) => {
  const { host } = await classroom()
  await host.solve()
  const { playback } = host.watch
  expect(await host.send(name, input)).toMatchObject({ ok: false, message: expect.stringContaining(reason) })
  expect(host.watch.playback).toBe(playback)
})

test('only the leader moves the room, until the host takes over', async () => {
  const { host, player, spectator } = await classroom()
  await player.solve({ playing: false })
  const move = { playback: player.watch.playback.id, step: 5, speed: 1, playing: false, at: 0 }
  expect(await host.send('set-playhead', move)).toMatchObject({ ok: false, message: 'Otter has the controls.' })
  expect(await spectator.send('set-playhead', move)).toMatchObject({ ok: false, code: 'forbidden' })

  expect(await host.watch.takeOver()).toEqual({ ok: true })
  expect(await player.send('set-playhead', move)).toMatchObject({ ok: false, message: 'Ada has the controls.' })
  expect(await player.watch.takeOver()).toMatchObject({ ok: false, code: 'forbidden' })
  expect(await player.watch.stop()).toMatchObject({ ok: false, code: 'forbidden' })
  expect(await host.send('set-playhead', move)).toEqual({ ok: true })
  await spectator.until(() => spectator.watch.step === 5)
})

test('with "Only I lead" the host gets the controls and keeps them', async () => {
  const { host, player } = await classroom()
  await player.solve()
  await host.send('set-settings', { onlyHostLeads: true })
  expect(host.watch.isLeading).toBe(true)
  expect(await player.solve()).toMatchObject({ ok: false, code: 'forbidden' })
})

test('the controls fall to the host when the leader leaves', async () => {
  const { host, player } = await classroom()
  await player.solve()
  player.close()
  await host.until(() => host.watch.isLeading)
  expect(await host.watch.seek(3)).toEqual({ ok: true })
  expect(host.watch.playback.playhead.step).toBe(3)
})

test('a command for a playback that was replaced does not move the new one', async () => {
  const { host } = await classroom()
  await host.solve()
  const move = { playback: host.watch.playback.id, step: 5, speed: 1, playing: false, at: 0 }
  await host.solve({ playing: false })
  expect(await host.send('set-playhead', move)).toMatchObject({ ok: false, code: 'stale' })
  expect(host.watch.step).toBe(0)
})
