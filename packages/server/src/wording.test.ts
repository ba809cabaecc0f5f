import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseText } from '@mazemates/model/formats/text'
import { checkMessage } from '@mazemates/protocol/check-message'
import { COMMANDS } from '@mazemates/protocol/commands'
import * as messages from '@mazemates/protocol/message-schemas'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'
import { SUBMISSION_TYPE, senderSchema, submittingSchema } from '@mazemates/protocol/watch/submitting'
import { encode } from '@msgpack/msgpack'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { libraryBehind } from './testing/library-wording.ts'
import { sampleMessages } from './testing/sample-messages.ts'
import { rawClient, tempFolder, testServer } from './testing/test-server.ts'

const SCHEMAS: Record<string, z.ZodType> = {
  ...Object.fromEntries(Object.entries(COMMANDS).map(([name, { schema }]) => [name, schema])),
  ...messages,
  senderSchema,
  submittingSchema,
}

const BAD_VALUES = [
  ...[undefined, null, true, -1, 0.5, 2 ** 32, 2 ** 53, -1e308, Number.NaN, '', '?', 'x'.repeat(1000)],
  ...[[], [null], Array(10_001).fill(0), {}, { x: 'left' }, new Uint8Array(1)],
  ...fc.sample(fc.jsonValue({ maxDepth: 2 }), { seed: 1, numRuns: 10 }),
]

/** Each schema within this one. A message stops at its first bad field, so the later ones are asked by themselves. */
function partsOf(schema: z.core.$ZodType): z.core.$ZodType[] {
  if (schema instanceof z.ZodObject) return [schema, ...Object.values(schema.shape).flatMap(partsOf)]
  if (schema instanceof z.ZodPipe) return [schema, ...partsOf(schema.out)]
  if (schema instanceof z.ZodUnion) return [schema, ...schema.options.flatMap(partsOf)]
  if (schema instanceof z.ZodRecord) return [schema, ...partsOf(schema.valueType)]
  return [schema, ...('unwrap' in schema ? partsOf((schema as z.ZodOptional).unwrap()) : [])]
}

function expectOurs(sentences: Iterable<string>): void {
  expect([...sentences].filter((message) => libraryBehind(message) || !/^[A-Z"].*[^.]\.$/s.test(message))).toEqual([])
}

test('whatever is in any field of any message, the refusal is a sentence of ours', () => {
  const refusals = new Set<string>()
  for (const field of new Set(Object.values(SCHEMAS).flatMap(partsOf))) {
    for (const value of BAD_VALUES) {
      const checked = checkMessage(z.object({ field }), { field: value })
      if (!checked.ok) refusals.add(checked.message)
    }
  }
  expectOurs(refusals)
  expect(refusals.size).toBeGreaterThan(80)
})

/** The payload with each of its values in turn replaced. */
function spoil(payload: unknown, bad: unknown): unknown[] {
  if (typeof payload !== 'object' || payload === null || payload instanceof Uint8Array) return [bad]
  const spoilt = Object.entries(payload).flatMap(([name, value]) =>
    spoil(value, bad).map((inner) => Object.assign(structuredClone(payload), { [name]: inner })),
  )
  return [bad, ...spoilt]
}

test('a server words its refusal of every command and handshake itself', async () => {
  const server = await testServer()
  const refusals = new Set<string>()
  const { links } = await server.hostRoom('S..G')
  for (const [name, [, sample]] of Object.entries(sampleMessages(1, 0))) {
    const payloads = [-1, '?'].flatMap((bad) => spoil(sample, bad))
    // A connection for each, so that none reaches the rate limit.
    const { ask, socket } = await rawClient(links.host, { token: 't'.repeat(20) })
    for (const answer of await Promise.all(payloads.map((payload) => ask(name, payload)))) {
      if (!answer.ok) refusals.add(answer.message)
    }
    socket.disconnect()
  }
  for (const field of ['room', 'key', 'token', 'client', 'person', 'name', 'color', 'features']) {
    refusals.add((await rawClient(links.play, { [field]: -1 }).catch((refusal) => refusal)).message)
  }
  expectOurs(refusals)
  expect(refusals.size).toBeGreaterThan(80)
})

test('every route answers a bad request with a refusal of ours, and so does a route that there is not', async () => {
  const pageFolder = tempFolder()
  writeFileSync(join(pageFolder, 'index.html'), '<base href="./">')
  mkdirSync(join(pageFolder, 'assets'))
  const server = await testServer({ pageFolder })
  const { id, links } = await server.hostRoom('S..G')
  const post = (type: string, body: string | Uint8Array, headers = {}) => ({
    method: 'POST',
    headers: { 'content-type': type, ...headers },
    body,
  })
  const json = 'application/json'
  const sender = { key: links.play.split('#')[1], computer: 'c'.repeat(20), name: 'Bo' }
  const record = { isThinWalled: false, events: '', ending: 'exited', isCut: false }
  const run = { ...sender, maze: packPuzzle(parseText('S..G')), goals: [{ x: 3, y: 0 }], record, as: 'bfs' }
  const requests: [path: string, request?: object][] = [
    ['/assets/%'],
    ['/r/%E0%A4%A'],
    ['/api/nothing'],
    ['/nothing', { method: 'POST' }],
    ['/assets/x.js', { method: 'DELETE' }],
    ['/api/rooms?purpose=-1', { method: 'POST' }],
    ...['/api/codes', '/api/rooms/from-link', `/api/room-maze?room=${id}`].flatMap((path) =>
      [
        ...['{', '-1', '{"code":-1,"link":-1}', '{"code":"?","link":"?"}', ' '.repeat(30_000)].map((body) =>
          post(json, body),
        ),
        post(`${json}; charset=morse`, '{}'),
        post(json, '{}', { 'content-encoding': 'gzip' }),
        post(SUBMISSION_TYPE, new Uint8Array([0xc1])),
      ].map((request): [string, object] => [path, request]),
    ),
    ...spoil(run, -1.5).map((body): [string, object] => [
      `/api/submissions?room=${id}`,
      post(SUBMISSION_TYPE, encode(body)),
    ]),
  ]
  const refusals = new Set<string>()
  for (const [path, request] of requests) {
    const response = await fetch(server.url + path, request)
    expect([Math.floor(response.status / 100), response.headers.get('content-type')], path).toEqual([
      4,
      expect.stringContaining(json),
    ])
    refusals.add((await response.json()).message)
  }
  expectOurs(refusals)
})
