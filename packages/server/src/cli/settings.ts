import { type Command, InvalidArgumentError, Option } from 'commander'
import { reachOf, urlOf } from '../http/addresses.ts'
import { trustIn } from '../http/trust.ts'
import type { ServerOptions } from '../server.ts'
import type { Place } from '../store/place.ts'

export function setting(flags: string, variable: string, about: string): Option {
  return new Option(flags, about).env(variable)
}

export function wholeNumber(min: number, max: number): (text: string) => number {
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

export function proxyList(text: string): string[] {
  const proxies = text.split(',').map((proxy) => proxy.trim())
  try {
    // A bare number would be read as an address, though it is surely meant as a count of proxies.
    if (proxies.some((proxy) => /^\d+$/.test(proxy))) throw new TypeError()
    trustIn(proxies)
    return proxies
  } catch {
    throw new InvalidArgumentError('It must list addresses or subnets, such as loopback or 10.0.0.0/8.')
  }
}

export const portNumber = wholeNumber(0, 65535)

export type Address = Pick<ServerOptions, 'port' | 'host' | 'publicUrl'>

/** The address of a server with these settings, for when it has no public one. */
export function ownBase({ host = 'localhost', port }: Address): string {
  return `${urlOf(reachOf(host) === 'machine' ? 'localhost' : host, port)}/`
}

export function publicUrlSetting(): Option {
  return setting('--public-url <url>', 'MAZEMATES_PUBLIC_URL', 'the address to put in links').argParser(baseUrl)
}

/** Adds the settings that say where the game is served. */
export function withAddress(command: Command): Command {
  return command
    .addOption(
      setting('--port <number>', 'PORT', 'the port that the server listens on').argParser(portNumber).default(3000),
    )
    .addOption(setting('--host <address>', 'MAZEMATES_HOST', 'the address that it listens on (default: all)'))
    .addOption(publicUrlSetting())
}

/** Adds the settings that say where rooms are kept. */
export function withPlace(command: Command): Command {
  return (
    command
      .addOption(setting('--data <folder>', 'MAZEMATES_DATA', 'where rooms are kept, in SQLite').default('data'))
      .addOption(setting('--database-url <url>', 'DATABASE_URL', 'keep rooms in this PostgreSQL database instead'))
      // Not in a parser, whose complaint would repeat the value, password and all.
      .hook('preAction', () => {
        const { databaseUrl } = command.opts<Place>()
        if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
          command.error('The database URL (--database-url or DATABASE_URL) must start with postgres://.')
        }
      })
  )
}
