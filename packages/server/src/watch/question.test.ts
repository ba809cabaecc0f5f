import { COMMANDS } from '@mazemates/protocol/commands'
import { expect, test } from 'vitest'
import { sampleMessages } from '../testing/sample-messages.ts'
import { simulation } from '../testing/simulation.ts'
import { rawClient, testServer } from '../testing/test-server.ts'

const RIGHT = { x: 1, y: 0 }
const WRONG = { x: 3, y: 0 }

/** At step 5, depth-first has pushed both of the start's neighbours, the west one last. */
async function asked(step = 5) {
  const server = await testServer()
  const { host, links } = await server.hostRoom(`
    ..S..
    .###.
    ....G`)
  const player = await server.join(links.play, { name: 'Otter' })
  const spectator = await server.join(links.watch, { name: '=1+1, "Wren"' })
  await host.solve({ search: 'dfs' })
  void host.watch.seek(step)
  expect(await host.watch.ask()).toEqual({ ok: true })
  for (const room of [player, spectator]) await room.until(() => room.watch.question)
  return { server, links, host, player, spectator }
}

test('everyone guesses, the leader sees the count, and the reveal shows the heat and the right cell', async () => {
  const { host, player, spectator } = await asked()
  await player.watch.guess(RIGHT)
  await player.watch.guess(WRONG)
  await spectator.watch.guess(WRONG)
  await host.watch.guess(RIGHT)
  expect(host.watch.question).toMatchObject({ answered: 3, reveal: null })

  await host.watch.reveal()
  await spectator.until(() => spectator.watch.question.reveal)
  expect(spectator.watch.question.reveal).toEqual({
    cell: RIGHT,
    heat: [
      { ...WRONG, guesses: 2 },
      { ...RIGHT, guesses: 1 },
    ],
  })
  expect(spectator.watch.step).toBe(7)
  expect(await player.watch.guess(RIGHT)).toMatchObject({ ok: false, code: 'stale' })
  await host.watch.play()
  expect(host.watch.question).toBeNull()
})

test('before the reveal no guess and no answer is on the wire, even to a host who joins late', async () => {
  const { links, host, player, spectator } = await asked()
  const early = await rawClient(links.watch)
  await player.watch.guess(WRONG)
  await spectator.watch.guess({ x: 0, y: 2 })
  const late = await rawClient(links.host)
  const question = host.watch.question.id
  const answers = [
    await early.ask('get-guess', { question }),
    await late.ask('get-guess', { question }),
    await late.ask('get-guesses-csv', {}),
  ]
  const cellsSent = () => new Set(JSON.stringify([early.traffic, late.traffic, answers]).match(/"x":\d+,"y":\d+/g))
  const ends = ['"x":2,"y":0', '"x":4,"y":2']
  expect(cellsSent()).toEqual(new Set(ends))
  expect(late.snapshot.state.watch.playback.question).toEqual({ id: question, answered: 2, reveal: null })
  expect(answers[2].csv).not.toContain('Otter')

  await host.watch.reveal()
  await expect.poll(cellsSent).toEqual(new Set([...ends, '"x":3,"y":0', '"x":0,"y":2', '"x":1,"y":0']))
})

test('a question asked with the next cell already in hand goes back one step', async () => {
  const { host } = await asked(6)
  expect(host.watch.step).toBe(5)
})

test('a guess is still there after a reload', async () => {
  const { server, links, player } = await asked()
  await player.watch.guess(WRONG)
  const reloaded = await server.join(links.play, { token: player.token })
  expect(await reloaded.watch.getGuess()).toEqual({ ok: true, cell: WRONG })
})

test('only the host gets the CSV, with names kept as text, even after a restart', async () => {
  const { server, host, player, spectator } = await asked()
  await player.watch.guess(RIGHT)
  await spectator.watch.guess(WRONG)
  await host.watch.reveal()
  await server.restart()
  expect(await player.send('get-guesses-csv', {})).toMatchObject({ ok: false, code: 'forbidden' })
  expect((await host.send('get-guesses-csv', {})).csv.split('\n')).toEqual([
    '\ufeffquestion,search,step,name,guess_x,guess_y,right_x,right_y,correct,seat',
    '1,dfs,5,Otter,1,0,1,0,1,1',
    `1,dfs,5,"'=1+1, ""Wren""",3,0,1,0,0,2`,
    '',
  ])
})

test('a guess on a wall or outside is refused, and the earlier one stands', async () => {
  const { player } = await asked()
  await player.watch.guess(RIGHT)
  expect(await player.watch.guess({ x: 1, y: 1 })).toMatchObject({ ok: false, code: 'wall' })
  expect(await player.watch.guess({ x: 5, y: 0 })).toMatchObject({ ok: false, code: 'outside' })
  expect(await player.watch.getGuess()).toEqual({ ok: true, cell: RIGHT })
})

test('a player can neither reveal, cancel nor solve over the question of another', async () => {
  const { player } = await asked()
  expect(await player.watch.reveal()).toMatchObject({ ok: false, code: 'forbidden' })
  expect(await player.watch.cancelQuestion()).toMatchObject({ ok: false, code: 'forbidden' })
  expect(await player.solve()).toMatchObject({ ok: false, code: 'not-now' })
})

test("nothing that a player may do to the maze ends the host's open question", async () => {
  const { host, links } = await asked()
  const player = await rawClient(links.play)
  const samples = sampleMessages(host.state.built.id, host.me.id)
  const edits = Object.keys(COMMANDS).filter((name) => COMMANDS[name].power === 'edit')
  expect(edits).toEqual(expect.arrayContaining(['randomize', 'edit', 'undo', 'carve', 'start-race']))
  for (const name of edits) expect(await player.ask(name, samples[name][1]), name).toMatchObject({ code: 'not-now' })
  expect(await host.watch.reveal()).toEqual({ ok: true })
  expect(await player.ask('randomize', {})).toMatchObject({ ok: true })
})

test("a player's Randomize does not end the host's question while the host's page reloads", async () => {
  const sim = await simulation()
  const [host, pupil] = [await sim.host('S..G'), await sim.join('play')]
  await sim.clock.during(host.solve({ playing: false }))
  await sim.clock.during(host.watch.ask())
  host.line.goOffline()
  await sim.clock.advance(5000)
  expect(await sim.clock.during(pupil.randomize())).toMatchObject({ code: 'not-now' })
})

test("the host takes the controls during a pupil's question, and during their reveal", async () => {
  const { host, player } = await asked()
  await host.watch.cancelQuestion()
  for (const reveals of [false, true]) {
    await host.send('stop-playback', { playback: host.state.watch.playback.id })
    await player.solve({ search: 'dfs', playing: false })
    await player.watch.ask()
    if (reveals) await player.watch.reveal()
    await host.until(() => host.watch.question && Boolean(host.watch.question.reveal) === reveals)
    expect(await host.send('take-controls', { playback: host.state.watch.playback.id })).toEqual({ ok: true })
    expect(host.watch.leader.id).toBe(host.me.id)
  }
})

test('a guess at a question from before a restart does not count for a new one', async () => {
  const { server, host, player } = await asked()
  const { id: question } = player.watch.question
  await server.restart()
  await host.solve({ search: 'dfs', playing: false })
  expect(await host.watch.ask()).toEqual({ ok: true })
  expect(await player.send('guess', { question, cell: RIGHT })).toMatchObject({ code: 'stale' })
})

test('guesses at a cancelled question do not count for the next', async () => {
  const { host, player } = await asked()
  const { id: question } = player.watch.question
  await player.watch.guess(RIGHT)
  await host.watch.cancelQuestion()
  await host.watch.ask()
  expect(await player.send('guess', { question, cell: RIGHT })).toMatchObject({ ok: false, code: 'stale' })
  await host.watch.reveal()
  expect(host.watch.question).toMatchObject({ answered: 0, reveal: { heat: [] } })
})

test('there is nothing to ask after the last visit, or of a comparison', async () => {
  const { host } = await asked()
  await host.watch.cancelQuestion()
  await host.watch.seek(host.watch.length)
  expect(await host.watch.ask()).toMatchObject({ ok: false, code: 'nothing-to-do' })
  await host.watch.compare({ searches: ['dfs', 'bfs'] })
  expect(await host.watch.ask()).toMatchObject({ ok: false, code: 'not-now' })
})
