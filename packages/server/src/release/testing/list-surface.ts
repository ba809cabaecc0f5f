import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import * as model from '@mazemates/model/index'
import { COMMANDS } from '@mazemates/protocol/commands'
import * as sdk from '@mazemates/sdk/index'
import { z } from 'zod'
import { createApi } from '../../http/api.ts'
import { createApp } from '../../http/app.ts'
import type { Rooms } from '../../room/rooms.ts'

const ROOT = fileURLToPath(new URL('../../../../../', import.meta.url))
const TYPES = join(ROOT, 'packages')

const sources = ['model', 'protocol', 'sdk'].flatMap((name) =>
  readdirSync(join(TYPES, name, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !/\.test\.ts$|testing/.test(file))
    .map((file) => ({ name, text: readFileSync(join(TYPES, name, 'src', file), 'utf8') })),
)

const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1])

/** The public members of a class or an interface. Read from its source, since `private` is gone at run time. */
function membersOf(packageName: string, type: string) {
  const declaration = new RegExp(`^export (?:abstract )?(?:class|interface) ${type}\\b[^{]*\\{$(.*?)^\\}`, 'ms')
  const body = sources.map(({ name, text }) => name === packageName && declaration.exec(text)?.[1]).find(Boolean)
  const member = /^ {2}(?:(?:readonly|static|async|get|abstract|override) )*'?([\w-]+)'?\??(?:[(:<]| =)/gm
  return captures(body || '', member).filter((name) => name !== 'constructor')
}

function exportsOf(packageName: string, values: Record<string, unknown>, reachable: string[]) {
  const index = readFileSync(join(TYPES, packageName, 'src/index.ts'), 'utf8')
  const names = captures(index, /export (?:type )?\{([^}]*)\}/g).flatMap((list) => captures(list, /(\w+)\s*(?:,|$)/g))
  return [...names, ...reachable].flatMap((name) => {
    const value = values[name]
    const inner = Array.isArray(value) ? value : typeof value === 'object' && value ? Object.keys(value) : []
    const members = [...inner, ...membersOf(packageName, name)]
    return [name, ...members.map((member) => `${name}.${member}`)].map((line) => `mazemates/${packageName} ${line}`)
  })
}

function socketEvents() {
  const fields = (schema: z.ZodType) =>
    Object.keys(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }).properties ?? {})
  const protocol = sources.filter(({ name }) => name === 'protocol').map(({ text }) => text)
  const messages = protocol.find((text) => text.includes('export type ClientMessages')) ?? ''
  return [
    ...Object.entries(COMMANDS).flatMap(([name, { schema }]) => [
      `command ${name}`,
      ...fields(schema).map((field) => `command ${name}.${field}`),
    ]),
    ...captures(messages, /^ {2}'?([\w-]+)'?\(/gm).map((name) => `message ${name}`),
    ...membersOf('protocol', 'Handshake').map((field) => `handshake ${field}`),
    ...captures(protocol.join(''), /\{ type: '([\w-]+)'/g).map((type) => `event ${type}`),
  ]
}

function routes(rooms: Rooms) {
  const options = { rooms, publicUrl: undefined, boundAddress: () => ({ address: '', family: '', port: 0 }) }
  const list = (prefix: string, stack: ReturnType<typeof createApi>['stack']) =>
    stack.flatMap(
      ({ route }) => route?.stack.map(({ method }) => `route ${method.toUpperCase()} ${prefix}${route.path}`) ?? [],
    )
  return [...list('', createApp(options, null, () => false).router.stack), ...list('/api', createApi(options).stack)]
}

function flags() {
  const help = (...args: string[]) =>
    execFileSync(process.execPath, [join(ROOT, 'dist/cli.js'), ...args, '--help']).toString()
  const commands = captures(help().split('Commands:')[1], /^ {2}([\w-]+)/gm).filter((name) => name !== 'help')
  return commands.flatMap((command) => {
    const text = help(command)
    const settings = [...captures(text, /^ {2}(--[\w-]+)/gm), ...captures(text, /env:\s+(\w+)/g)]
    return [`cli ${command}`, ...settings.map((setting) => `cli ${command} ${setting}`)]
  })
}

/** Every name that a program may rely on, one a line. */
export function listSurface(rooms: Rooms) {
  const lines = [
    ...exportsOf('model', model, []),
    ...exportsOf('sdk', sdk, ['Race', 'Watch', 'RoomEvents']),
    ...socketEvents(),
    ...routes(rooms),
    ...flags(),
  ]
  return [...new Set(lines)].sort()
}
