import { mkdirSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { writeMazeLink } from '@mazemates/model/formats/link/maze-link'
import { parseText, toText } from '@mazemates/model/formats/text'
import { LIMITS } from '@mazemates/protocol/limits'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'
import { SUBMISSION_TYPE } from '@mazemates/protocol/watch/submitting'
import { joinRoom } from '@mazemates/sdk/join-room'
import { encode } from '@msgpack/msgpack'
import fc from 'fast-check'
import { io } from 'socket.io-client'
import { expect, onTestFinished, test } from 'vitest'
import type { ServerOptions } from '../server.ts'
import { tempFolder, testServer } from '../testing/test-server.ts'
import { createApp } from './app.ts'
import { CodeFinder } from './codes.ts'
import { loadPage } from './page.ts'
import { trustIn } from './trust.ts'

/** What differs here is the site that asks. Only the routes of a student's run take a key, in a packed body. */
const ROUTES = [
  { route: 'GET /healthz', path: '/healthz', otherSite: 200 },
  { route: 'POST /rooms', path: '/api/rooms', otherSite: 403 },
  { route: 'POST /rooms/from-link', path: '/api/rooms/from-link', otherSite: 403 },
  { route: 'POST /codes', path: '/api/codes', otherSite: 403 },
  { route: 'GET /sharing', path: '/api/sharing', otherSite: 403 },
  { route: 'POST /room-maze', path: '/api/room-maze', otherSite: 403, isPacked: true },
  { route: 'POST /submissions', path: '/api/submissions', otherSite: 403, isPacked: true },
  { route: 'GET /{*splat}', path: '/r/any', otherSite: 200 },
]

async function serverWithPage(options: Partial<ServerOptions> = {}) {
  const pageFolder = tempFolder()
  writeFileSync(join(pageFolder, 'index.html'), '<base href="./">')
  mkdirSync(join(pageFolder, 'assets'))
  writeFileSync(join(pageFolder, 'assets/worker-1a2b.js'), 'close()')
  return Object.assign(await testServer({ pageFolder, ...options }), { pageFolder })
}

const BOG = 'S.4\n##.\nG.8'
const mazeLink = (title: string): string =>
  writeMazeLink('https://mazes.example/', { puzzle: parseText(BOG), title }).link

type Layer = { route?: { path: string; methods: object }; handle: { stack?: Layer[] } }

function routesIn(stack: Layer[]): string[] {
  return stack.flatMap(({ route, handle }) =>
    route
      ? Object.keys(route.methods).map((method) => `${method.toUpperCase()} ${route.path}`)
      : routesIn(handle.stack ?? []),
  )
}

test('every route has a row in the table', async () => {
  const { rooms, pageFolder } = await serverWithPage()
  const app = createApp(
    { rooms, publicUrl: undefined, boundAddress: expect.unreachable },
    loadPage(pageFolder),
    trustIn([]),
  )
  expect(routesIn(app.router.stack as Layer[])).toEqual(ROUTES.map(({ route }) => route))
})

test.each(ROUTES)('$route answers its own page and programs, and another site with $otherSite', async (row) => {
  const server = await serverWithPage()
  const { host } = await server.hostRoom()
  const { code, keys } = host.invitation
  const [method] = row.route.split(' ')
  const record = { isThinWalled: false, events: '', ending: 'exited', isCut: false }
  const run = { key: keys.play, computer: 'a-computer-of-one-pupil', maze: packPuzzle(parseText(BOG)), record }
  const [type, body] = row.isPacked
    ? [SUBMISSION_TYPE, encode(run, { ignoreUndefined: true })]
    : ['application/json', JSON.stringify({ code, link: mazeLink('Bog') })]
  const ask = (headers: object) =>
    fetch(`${server.url}${row.path}?room=${host.id}`, {
      method,
      headers: { 'content-type': type, ...headers },
      body: method === 'POST' ? body : undefined,
    })

  const answers = await Promise.all(
    [{}, { origin: server.url }, { origin: 'https://other.example' }, { origin: 'null' }].map(ask),
  )
  expect(answers.map(({ status }) => status)).toEqual([200, 200, row.otherSite, row.otherSite])
  for (const answer of answers) {
    const policy = answer.headers.get('content-security-policy')
    expect(policy).toContain("default-src 'self'")
    expect(policy).not.toMatch(/unsafe|\*/)
    expect(answer.headers.get('referrer-policy')).toBe('no-referrer')
    expect(answer.headers.get('access-control-allow-origin')).toBeNull()
    expect(await answer.text()).not.toContain(keys.host)
  }
})

test.each([
  ['', 20, false],
  ['?purpose=play', 19, true],
  ['?purpose=build', 21, false],
  ['?purpose=teach', 21, true],
])('a room made by POST /api/rooms%s has a maze %i cells wide (loops: %s)', async (query, width, hasLoops) => {
  const server = await testServer()
  const { links } = await (await fetch(`${server.url}/api/rooms${query}`, { method: 'POST' })).json()
  const room = await joinRoom(links.host)
  onTestFinished(() => room.close())
  const { maze } = room.puzzle
  const open = [...maze.cells.keys()].filter((cell) => maze.isPassableAt(cell))
  const passages = open.flatMap((cell) => maze.exitsOf(cell)).length / 2
  expect([maze.width, passages >= open.length]).toEqual([width, hasLoops])
})

test('a room for an unknown purpose is refused', async () => {
  const answer = await fetch(`${(await testServer()).url}/api/rooms?purpose=sleep`, { method: 'POST' })
  expect([answer.status, (await answer.json()).message]).toEqual([
    400,
    "A room's purpose is one of play, build, teach.",
  ])
})

test('an asset is cached for good and confined, and one that is missing is not cached', async () => {
  const server = await serverWithPage()
  const [found, missing] = await Promise.all(
    ['1a2b', '3c4d'].map((id) => fetch(`${server.url}/assets/worker-${id}.js`)),
  )
  expect(await found.text()).toBe('close()')
  expect(Object.fromEntries(found.headers)).toMatchObject({
    'cache-control': 'public, max-age=31536000, immutable',
    'content-security-policy': "default-src 'self'",
    'x-content-type-options': 'nosniff',
  })
  expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, 'no-cache'])
})

test.each([
  ['maze', 200, true],
  ['maze/?from=chat', 200, true],
  ['', 200, false],
  ['alone', 200, false],
  ['daily', 200, false],
  ['r/maze', 200, false],
  ['maze/r/room', 404, false],
  ['mazes', 404, false],
])('/%s has the status %i, and whether other sites may frame it is %s', async (path, status, mayBeFramed) => {
  const server = await serverWithPage()
  const { status: actual, headers } = await fetch(new URL(`/${path}`, server.url))
  expect(actual).toBe(status)
  expect(headers.get('x-frame-options')).toBe(mayBeFramed ? null : 'SAMEORIGIN')
  expect(headers.get('content-security-policy')).toContain("default-src 'self'")
  expect(headers.get('content-security-policy')?.includes("frame-ancestors 'self'")).toBe(!mayBeFramed)
})

test.each(['websocket', 'polling'])("another site's page cannot connect by %s", async (transport) => {
  const server = await testServer()
  const connects = (origin: string) =>
    new Promise((resolve) => {
      const socket = io(server.url, {
        transports: [transport],
        extraHeaders: { origin },
        reconnection: false,
        forceNew: true,
      })
      onTestFinished(() => void socket.disconnect())
      socket.on('connect', () => resolve(true)).on('connect_error', () => resolve(false))
    })
  expect([await connects(server.url), await connects('https://other.example')]).toEqual([true, false])
})

test('generated requests get no server error, and reach no file outside the page', async () => {
  const server = await serverWithPage()
  const piece = fc.oneof(
    fc.constantFrom(
      'api',
      'codes',
      'sharing',
      'r',
      'assets',
      '..',
      '%2e%2e',
      '%',
      '%00',
      '',
      'mazemates.sqlite',
      server.data.split('/').at(-1),
    ),
    fc.string({ unit: 'grapheme' }).map(encodeURIComponent),
  )
  const value = fc.string({ unit: 'grapheme-ascii' })
  const names = [
    'content-type',
    'content-encoding',
    'accept-encoding',
    'range',
    'if-match',
    'origin',
    'host',
    'x-forwarded-for',
  ]
  const requests = fc.record({
    method: fc.constantFrom('GET', 'POST', 'POST', 'PUT', 'HEAD', 'OPTIONS'),
    path: fc.oneof(
      fc.constantFrom(...ROUTES.map(({ path }) => path)),
      fc.array(piece, { maxLength: 4 }).map((pieces) => `/${pieces.join('/')}`),
    ),
    headers: fc.dictionary(fc.constantFrom(...names), fc.oneof(value, fc.constantFrom('gzip', 'br', 'bytes=9999-'))),
    body: fc.oneof(
      fc.json(),
      fc.jsonValue().map((code) => JSON.stringify({ code })),
      fc.string({ size: 'xlarge' }),
    ),
  })
  const statuses = new Set<number | undefined>()
  const property = fc.asyncProperty(requests, async ({ body, headers, ...target }) => {
    const allHeaders = { 'content-type': 'application/json', 'content-length': Buffer.byteLength(body), ...headers }
    const { status, answer } = await new Promise<{ status?: number; answer: string }>((resolve, reject) => {
      const place = { host: '127.0.0.1', port: new URL(server.url).port, servername: '', agent: false }
      request({ ...place, ...target, headers: allHeaders }, async (response) =>
        resolve({ status: response.statusCode, answer: await text(response) }),
      )
        .on('error', reject)
        .end(body)
    })
    statuses.add(status)
    expect(status).toBeLessThan(500)
    expect(answer).not.toMatch(/SQLite format|node_modules/)
  })
  await fc.assert(property, { numRuns: 400 })
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 403, 404]))
})

/** Guesses from each address in turn, and resolves with the statuses that came back. */
async function guess(server: Awaited<ReturnType<typeof testServer>>, count: number, from: (n: number) => string) {
  const statuses = new Set<number>()
  for (let n = 0; n < count; n++)
    statuses.add((await server.post('/api/codes', { code: 'AAAAAA' }, { 'x-forwarded-for': from(n) })).status)
  return [...statuses]
}

test('wrong codes are slowed, and a forwarded address does not help', async () => {
  const server = await testServer()
  expect(await guess(server, LIMITS.wrongCodesPerAddressPerMinute, (n) => `192.0.2.${n}`)).toEqual([404])
  expect(await guess(server, 1, () => '198.51.100.1')).toEqual([429])
})

test('350 pupils at one address who send the right code at once all get the link', async () => {
  const server = await testServer()
  const { code } = (await server.hostRoom()).host.invitation
  const finder = new CodeFinder(server.rooms.services.store)
  // Called directly as well, since only so is every look-up sure to begin before any has ended.
  await Promise.all(Array.from({ length: 350 }, () => finder.find({ code }, 'school')))
  const answers = await Promise.all(Array.from({ length: 350 }, () => server.post('/api/codes', { code })))
  expect(answers.filter(({ ok }) => !ok)).toEqual([])
})

test('of guesses that are sent at once only the allowed number are answered, even if a later one is right', async () => {
  const server = await testServer()
  const { code } = (await server.hostRoom()).host.invitation
  const finder = new CodeFinder(server.rooms.services.store)
  const guesses = [...Array(400).fill('AAAAAA'), code]
  const outcomes = await Promise.all(
    guesses.map((code) => finder.find({ code }, 'guesser').catch(({ refusal }) => refusal.code)),
  )
  expect(outcomes.filter((outcome) => outcome !== 'too-fast')).toEqual(
    Array(LIMITS.wrongCodesPerAddressPerMinute).fill('no-room'),
  )
})

test('behind a trusted proxy each client has its own allowance, by the address that the proxy saw', async () => {
  const server = await testServer({ trustProxy: ['loopback'] })
  expect(await guess(server, LIMITS.wrongCodesPerAddressPerMinute + 1, (n) => `192.0.2.${n}, 198.51.100.1`)).toEqual([
    404, 429,
  ])
  expect(await guess(server, 1, () => '198.51.100.2')).toEqual([404])
})

test.each([
  [[], 'http://127.0.0.1'],
  [['loopback'], 'https://maze.example/'],
])('trusting %j, links begin with %s', async (trustProxy, base) => {
  const server = await testServer({ trustProxy })
  const answer = await server.post(
    '/api/rooms',
    {},
    { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'maze.example' },
  )
  expect((await answer.json()).links.play.slice(0, base.length)).toBe(base)
})

test.each([
  ['Bog', 'Bog'],
  ['', ''],
  ['x'.repeat(200), 'x'.repeat(LIMITS.titleLength)],
])('a room made from a link opens on its maze, terrain and title (%#)', async (title, kept) => {
  const server = await testServer()
  const { links } = await (await server.post('/api/rooms/from-link', { link: mazeLink(title) })).json()
  const room = await joinRoom(links.host)
  onTestFinished(() => room.close())
  expect([toText(room.puzzle), room.state.title]).toEqual([BOG, kept])
})

test.each([{ link: mazeLink('Bog').slice(0, -1) }, { link: 7 }, {}])('no room is made from %j', async (body) => {
  const server = await testServer()
  const answer = await server.post('/api/rooms/from-link', body)
  expect([answer.status, (await answer.json()).message]).toEqual([400, expect.stringMatching(/link/)])
  expect(server.rooms.services.store.roomCount).toBe(0)
})
