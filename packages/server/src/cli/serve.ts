import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type Command, InvalidArgumentError, Option } from 'commander'
import { pino } from 'pino'
import { listensEverywhere, networkHosts, reachOf, urlOf } from '../http/addresses.ts'
import { type RunningServer, type ServerOptions, startServer } from '../server.ts'

type Flags = Pick<ServerOptions, 'port' | 'host' | 'data' | 'publicUrl' | 'keepDays'>

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`)
  }
}

function baseUrl(text: string): string {
  const url = URL.parse(text)
  if (!url || !/^https?:$/.test(url.protocol)) throw new InvalidArgumentError('It must start with http:// or https://.')
  return `${url.origin}${url.pathname.replace(/\/?$/, '/')}`
}

function greeting({ address }: RunningServer, { publicUrl, data }: Flags): string {
  const local = listensEverywhere(address) || reachOf(address.address) === 'machine'
  return [
    'Mazemates is running.',
    ...(local ? [`  Local:   ${urlOf('localhost', address.port)}`] : []),
    ...networkHosts(address).map((host) => `  Network: ${urlOf(host, address.port)}`),
    ...(publicUrl ? [`  Public:  ${publicUrl}`] : []),
    `  Data:    ${resolve(data)}`,
  ].join('\n')
}

function whyNotStarted(error: NodeJS.ErrnoException, { port }: Flags): string {
  if (error.code === 'EADDRINUSE') return `Port ${port} is in use; choose another with --port.`
  return `The server could not start: ${error.message}`
}

async function serve(flags: Flags, command: Command): Promise<void> {
  const server = await startServer({
    ...flags,
    log: pino(process.stderr),
    pageFolder: fileURLToPath(new URL('./page', import.meta.url)),
    workerFile: new URL('./worker.js', import.meta.url).href,
  }).catch((error) => command.error(whyNotStarted(error, flags)))

  // It stays subscribed, since Ctrl-C under npm arrives twice and the second must not cut the closing short.
  const signalled = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop))
  console.log(greeting(server, flags))
  await signalled
  await server.close()
  process.exit(0)
}

export function addServeCommand(program: Command): void {
  const flag = (flags: string, env: string, about: string): Option => new Option(flags, about).env(env)
  program
    .command('serve')
    .description('run the game')
    .addOption(flag('--port <number>', 'PORT', 'the port to listen on').argParser(wholeNumber(0, 65535)).default(3000))
    .addOption(flag('--host <address>', 'MAZEMATES_HOST', 'the address to listen on (default: all)'))
    .addOption(flag('--data <folder>', 'MAZEMATES_DATA', 'where rooms are kept').default('data'))
    .addOption(flag('--public-url <url>', 'MAZEMATES_PUBLIC_URL', 'the address to put in links').argParser(baseUrl))
    .addOption(
      flag('--keep-days <number>', 'MAZEMATES_KEEP_DAYS', 'how long a room that nobody opens is kept')
        .argParser(wholeNumber(1, 36500))
        .default(365),
    )
    .action(serve)
}
