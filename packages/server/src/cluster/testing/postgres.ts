import { execFileSync } from 'node:child_process'
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import pg from 'pg'
import { afterAll, beforeAll } from 'vitest'
import { findProgram, freePort, launch } from './programs.ts'

export const PASSWORD = 'a-password-for-no-log'

/** PostgreSQL will not run as root. */
function owner() {
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody']))
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : null
}

/** A PostgreSQL of its own, on loopback, for the tests of one file. With TLS it takes no other connection. */
export function testPostgres({ hasTls = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'mazemates-postgres-'))
  const data = join(folder, 'data')
  const user = owner()
  const options = { cwd: folder, ...user }
  let port = 0
  let databases = 0
  let running: Awaited<ReturnType<typeof launch>> | undefined

  const urlOf = (name: string) => `postgres://mazemates:${PASSWORD}@127.0.0.1:${port}/${name}`
  const postgres = {
    certificate: join(data, 'server.crt'),
    async query(url: string, text: string) {
      const client = new pg.Client(hasTls ? `${url}?sslmode=no-verify` : url).on('error', () => {})
      await client.connect()
      return client.query(text).finally(() => client.end())
    },
    async start() {
      const args = ['-D', data, '-h', '127.0.0.1', '-p', String(port), '-k', '', '-c', `ssl=${hasTls}`]
      running = await launch('postgres', args, () => postgres.query(urlOf('postgres'), 'select 1'), options)
    },
    /** A crash ends it with no checkpoint, so that it must recover from its log. */
    stop: (how: 'cleanly' | 'crash') => running?.stop(how === 'crash' ? 'SIGQUIT' : 'SIGINT'),
    /** Resolves with the URL of an empty one. */
    async createDatabase() {
      const name = `game${++databases}`
      await postgres.query(urlOf('postgres'), `create database ${name}`)
      return urlOf(name)
    },
  }

  beforeAll(async () => {
    if (user) chownSync(folder, user.uid, user.gid)
    writeFileSync(join(folder, 'password'), PASSWORD)
    const account = ['--username=mazemates', '--pwfile=password', '--auth=scram-sha-256']
    execFileSync(
      findProgram('initdb'),
      ['-D', data, '--no-sync', '--no-locale', '--encoding=UTF8', ...account],
      options,
    )
    if (hasTls) {
      const request =
        'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout data/server.key -out data/server.crt'
      execFileSync(findProgram('openssl'), request.split(' '), { ...options, stdio: 'pipe' })
      writeFileSync(join(data, 'pg_hba.conf'), 'hostssl all all all scram-sha-256')
    }
    port = await freePort()
    await postgres.start()
  })
  afterAll(async () => {
    await postgres.stop('crash')
    rmSync(folder, { recursive: true, force: true })
  })
  return postgres
}
