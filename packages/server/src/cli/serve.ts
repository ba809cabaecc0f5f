import type { AddressInfo } from 'node:net'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { LIMITS } from '@mazemates/protocol/limits'
import type { Command } from 'commander'
import { pino } from 'pino'
import { explain } from '../errors.ts'
import { listAdapters } from '../http/adapters.ts'
import { listensEverywhere, networkHosts, reachOf, urlOf } from '../http/addresses.ts'
import { type RunningServer, type ServerOptions, startServer } from '../server.ts'
import { refuseDroppedDashes } from './dropped-dashes.ts'
import { portNumber, proxyList, setting, wholeNumber, withAddress, withPlace } from './settings.ts'
import { stopRequest } from './stop-request.ts'

type Flags = Omit<ServerOptions, 'log'> & { readonly logLevel?: string }

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent']
/** Longer than the store may take to give up on a write. */
const DRAIN_MS = 20_000
const NETWORK_CHECK_MS = 5000

/** A phone is unlikely to reach a virtual adapter, so those are printed only if there is nothing else. */
function networkLines(bound: AddressInfo): string[] {
  const adapters = listAdapters()
  const real = adapters.filter(({ kind }) => kind === 'real')
  const hosts = networkHosts(bound, () => (real.length > 0 ? real : adapters))
  return hosts.map((host) => `  Network: ${urlOf(host, bound.port)}`)
}

function announceNetworkChanges(bound: AddressInfo): void {
  let announced = networkLines(bound).join('\n')
  setInterval(() => {
    const lines = networkLines(bound).join('\n')
    if (lines !== announced) console.log(lines ? `The network has changed.\n${lines}` : 'The network is gone.')
    announced = lines
  }, NETWORK_CHECK_MS)
}

function greeting({ address, metricsAddress }: RunningServer, { publicUrl, data, databaseUrl }: Flags): string {
  const local = listensEverywhere(address) || reachOf(address.address) === 'machine'
  return [
    'Mazemates is running.',
    ...(local ? [`  Local:   ${urlOf('localhost', address.port)}`] : []),
    ...networkLines(address),
    ...(publicUrl ? [`  Public:  ${publicUrl}`] : []),
    ...(metricsAddress ? [`  Metrics: ${urlOf(metricsAddress.address, metricsAddress.port)}/metrics`] : []),
    `  Data:    ${databaseUrl ? 'PostgreSQL' : resolve(data)}`,
  ].join('\n')
}

async function serve(flags: Flags, command: Command): Promise<void> {
  // Someone at a terminal wants to see the links, and little else.
  const level = flags.logLevel ?? (process.stderr.isTTY ? 'warn' : 'info')
  // The log may be on the very disk that is full.
  process.stderr.on('error', () => {})
  const log = pino({ level, formatters: { level: (name) => ({ level: name }) } }, process.stderr)
  const stopped = stopRequest()

  const server = await startServer({
    ...flags,
    log,
    testSeed: Number(process.env.MAZEMATES_TEST_SEED) || undefined,
    pageFolder: fileURLToPath(new URL('./page', import.meta.url)),
    workerFile: new URL('./worker.js', import.meta.url).href,
    sqliteWorkerFile: new URL('./sqlite-worker.js', import.meta.url).href,
  }).catch((error) => command.error(explain(error, 'The server could not start')))
  console.log(greeting(server, flags))
  if (process.stdout.isTTY) announceNetworkChanges(server.address)
  log.info({ port: server.address.port, release: server.rooms.services.release }, 'started')

  log.info({ signal: await stopped }, 'stopping')
  setTimeout(() => {
    log.error('gave up waiting for the commands in hand')
    process.exit(1)
  }, DRAIN_MS)
  await server.close()
  log.info('stopped')
  process.exit(0)
}

export function addServeCommand(program: Command): void {
  const command = withAddress(program.command('serve')).description('run the game').action(serve)
  const settings = [
    setting('--trust-proxy <addresses>', 'MAZEMATES_TRUST_PROXY', 'proxies whose X-Forwarded headers count').argParser(
      proxyList,
    ),
    setting('--keep-days <number>', 'MAZEMATES_KEEP_DAYS', 'days of running for which a room that nobody opens is kept')
      .argParser(wholeNumber(1, 36500))
      .default(365),
    setting('--rooms-stored <number>', 'MAZEMATES_ROOMS_STORED', 'the most rooms that are kept')
      .argParser(wholeNumber(1, 1e9))
      .default(LIMITS.roomsStored),
    setting('--rooms-held <number>', 'MAZEMATES_ROOMS_HELD', 'the most rooms that are open at once')
      .argParser(wholeNumber(1, 1e9))
      .default(LIMITS.roomsHeld),
    setting('--memory-mb <number>', 'MAZEMATES_MEMORY_MB', 'the most memory that all open rooms may hold')
      .argParser(wholeNumber(1, 1e9))
      .default(LIMITS.serverMemoryMb),
    setting('--room-memory-mb <number>', 'MAZEMATES_ROOM_MEMORY_MB', 'the most memory that one room may hold')
      .argParser(wholeNumber(1, 1e9))
      .default(LIMITS.roomMemoryMb),
    setting('--disk-mb <number>', 'MAZEMATES_DISK_MB', 'the most that all stored rooms may take')
      .argParser(wholeNumber(1, 1e9))
      .default(LIMITS.diskMb),
    setting('--address-disk-mb <number>', 'MAZEMATES_ADDRESS_DISK_MB', 'the most that one address may add in a day')
      .argParser(wholeNumber(1, 1e9))
      .default(LIMITS.diskMbPerAddressPerDay),
    setting('--metrics-port <number>', 'MAZEMATES_METRICS_PORT', 'serve /metrics here').argParser(portNumber),
    setting('--metrics-host <address>', 'MAZEMATES_METRICS_HOST', 'and on this address').default('127.0.0.1'),
    setting(
      '--log-level <level>',
      'MAZEMATES_LOG_LEVEL',
      'the least that is logged (default: info, or warn at a terminal)',
    ).choices(LOG_LEVELS),
  ]
  for (const option of settings) command.addOption(option)
  withPlace(command)
  // Before the command line is read, which would refuse the values that npm passed on.
  program.hook('preSubcommand', (_, chosen) => {
    if (chosen === command) refuseDroppedDashes(command)
  })
}
