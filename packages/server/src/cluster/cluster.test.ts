import { fileURLToPath } from 'node:url'
import { expect, onTestFailed, onTestFinished, test } from 'vitest'
import { NOT_SAVED } from '../errors.ts'
import { builtServer } from '../faults/testing/built-server.ts'
import { createRoomAt, joinForTest, serverProcess } from '../faults/testing/server-process.ts'
import { PATIENCE, workload } from '../faults/testing/workload.ts'
import { run, shortestWay } from '../testing/racing.ts'
import { PASSWORD, testPostgres } from './testing/postgres.ts'
import { freePort, launch } from './testing/programs.ts'

const CONFIGURATION = fileURLToPath(new URL('../../../../deploy/haproxy.cfg', import.meta.url))
const ROOMS = 18
/** Light enough that the silences are the faults', and not a busy machine's. */
const PAUSE_MS = 250

const built = builtServer()
const postgres = testPostgres()

async function startCluster() {
  const flags = ['--database-url', await postgres.createDatabase(), '--trust-proxy', 'loopback', '--metrics-port', '0']
  const servers = await Promise.all([1, 2, 3].map(() => serverProcess(built, flags)))
  const listen = `127.0.0.1:${await freePort()}`
  const places = servers.map(({ port }, n) => [`MAZEMATES_SERVER_${n + 1}`, `127.0.0.1:${port}`])
  const env = { MAZEMATES_LISTEN: listen, ...Object.fromEntries(places) }
  const url = `http://${listen}`
  const isReady = async () => (await fetch(`${url}/healthz`)).ok
  const proxy = await launch('haproxy', ['-db', '-n', '1000', '-f', CONFIGURATION], isReady, { env })
  onTestFinished(() => proxy.stop('SIGKILL'))
  onTestFailed(() => console.log([proxy.output(), ...servers.map((server) => server.printed('stderr'))].join('\n')))
  /** Whether the proxy sends rooms to this one. */
  const isUp = (server: (typeof servers)[number]) => {
    const name = ['one', 'two', 'three'][servers.indexOf(server)]
    return [...proxy.output().matchAll(new RegExp(`servers/${name} is (UP|DOWN)`, 'g'))].at(-1)?.[1] !== 'DOWN'
  }
  const connections = () => Promise.all(servers.map((server) => server.metric('mazemates_connections')))
  async function busiest() {
    const counts = await connections()
    return servers[counts.indexOf(Math.max(...counts))]
  }
  return { servers, url, isUp, connections, busiest }
}

test('three servers lose and double no edit through kills, a pause and restarts of PostgreSQL', {
  timeout: 600_000,
}, async () => {
  const { servers, url, isUp, connections, busiest } = await startCluster()
  const load = await workload(url, ROOMS, PAUSE_MS)
  const silences: Record<string, number> = {}
  async function suffer(fault: string, cause: () => Promise<unknown> | undefined) {
    await load.everyoneSaves()
    load.takeSilence()
    await cause()
    await load.everyoneSaves()
    silences[fault] = load.takeSilence()
  }
  /** A room goes back to its own server when someone next connects to it. */
  async function rebalance(server: (typeof servers)[number]) {
    await expect.poll(() => isUp(server), PATIENCE).toBe(true)
    await Promise.all(load.rooms.map((room) => room.visit()))
    const held = () => Promise.all(servers.map((each) => each.metric('mazemates_rooms')))
    await expect.poll(async () => (await held()).reduce((a, b) => a + b), PATIENCE).toBe(ROOMS)
  }

  await suffer('no fault', () => undefined)
  expect((await connections()).filter((count) => count > 0).length).toBeGreaterThan(1)

  const killed = await busiest()
  await suffer('a server is killed', () => killed.end('SIGKILL'))
  await suffer('it comes back', () => killed.start().then(() => rebalance(killed)))

  const paused = await busiest()
  await suffer('a server is paused', async () => paused.signal('SIGSTOP'))
  await suffer('it wakes', async () => {
    paused.signal('SIGCONT')
    await expect.poll(() => paused.printed('stderr'), PATIENCE).toContain('room given up')
    await rebalance(paused)
  })

  const stopped = await busiest()
  await suffer('a server is stopped', async () => expect(await stopped.end('SIGTERM')).toBe(0))
  await stopped.start()
  await rebalance(stopped)

  for (const how of ['cleanly', 'crash'] as const) {
    await suffer(how === 'crash' ? 'PostgreSQL crashes and restarts' : 'PostgreSQL restarts', async () => {
      const before = load.refusals().length
      await postgres.stop(how)
      await expect.poll(() => load.refusals().length, PATIENCE).toBeGreaterThan(before)
      await postgres.start()
    })
  }

  await load.stop()
  await load.check()
  // And again from nothing but the database.
  await Promise.all(servers.map((server) => server.end('SIGKILL').then(server.start)))
  await load.check()

  expect(load.refusals().filter(({ code }) => code !== NOT_SAVED.code && code !== 'lost')).toEqual([])
  const printed = servers.map((server) => server.printed('stdout') + server.printed('stderr')).join()
  const secrets = load.rooms.flatMap(({ people: [host] }) => [
    host.token,
    host.invitation.code,
    ...Object.values(host.invitation.keys),
  ])
  expect([...secrets, PASSWORD, 'unexpected failure'].filter((text) => printed.includes(`${text}`))).toEqual([])
  console.log(`${load.acknowledged()} edits acknowledged and each kept once; ${load.refusals().length} refused.`)
  console.log('The longest that anyone went without a saved edit, in ms:', silences)
})

test('a match whose server dies goes on at another, from the start of the round that was cut', {
  timeout: 600_000,
}, async () => {
  const { url, busiest } = await startCluster()
  const { links } = await createRoomAt(url)
  const people = [await joinForTest(links.host)]
  for (const name of ['Ada', 'Bo', 'Cy']) people.push(await joinForTest(links.play, { name }))
  const [host] = people
  const everyone = (condition) => Promise.all(people.map((person) => person.until(() => condition(person))))
  const totalPoints = (person) => person.match.standings().reduce((sum, { points }) => sum + points, 0)
  async function playRound() {
    await everyone((person) => person.phase === 'racing')
    await Promise.all(people.map((person) => run(person, shortestWay(person.puzzle))))
    await everyone((person) => person.phase !== 'racing')
  }

  expect(await host.match.start({ rounds: ['classic', 'classic'], teams: 2 })).toEqual({ ok: true })
  await playRound()
  await everyone((person) => person.phase === 'racing')
  const before = structuredClone([host.match.standings(), host.match.teams()])
  expect(totalPoints(host)).toBe(100 + 70 + 40 + 10)

  await (await busiest()).end('SIGKILL')
  await everyone((person) => person.phase === 'countdown')
  for (const person of people) expect([person.match.standings(), person.match.teams()]).toEqual(before)
  expect(host.race.round.racers).toEqual(people.map(({ me }) => me.id))

  await playRound()
  await everyone((person) => person.match.isOver)
  // The last round counts double.
  expect(people.map(totalPoints)).toEqual(Array(4).fill(3 * (100 + 70 + 40 + 10)))
})
