import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Answer } from '@mazemates/protocol/answer'
import { bundleOf, Child } from './child.ts'
import type { Probe } from './probe.child.ts'

const CLI = new URL('../../../dist/cli.js', import.meta.url)

export interface Server {
  readonly url: string
  readonly probe: Child<Probe>
  stop(): Promise<void>
}

/** Runs a server that prints its address on loopback. */
export async function startServer(file: URL, args: string[] = []): Promise<Server> {
  const probe = new Child<Probe>(file, args, ['--import', bundleOf('probe.child').href])
  const port = new Promise<string>((resolve) => {
    probe.process.stdout?.on('data', (text) => {
      const found = /Local:\s+http:\/\/\S+:(\d+)/.exec(String(text))
      if (found) resolve(found[1])
    })
  })
  return { url: `http://127.0.0.1:${await probe.whileAlive(port)}`, probe, stop: () => probe.stop() }
}

/** The built command, as `npm start` runs it, on a new SQLite store. */
export async function startMazemates(): Promise<Server> {
  const data = mkdtempSync(join(tmpdir(), 'mazemates-bench-'))
  process.on('exit', () => rmSync(data, { recursive: true, force: true }))
  return startServer(CLI, ['serve', '--port', '0', '--host', '127.0.0.1', '--data', data])
}

export async function createRoom(url: string): Promise<Record<'host' | 'play' | 'watch', string>> {
  const response = await fetch(`${url}/api/rooms`, { method: 'POST' })
  if (!response.ok) throw new Error(`No room was made: ${await response.text()}`)
  return (await response.json()).links
}

/** A refused command would make a benchmark measure nothing. */
export async function accepted<Given extends Answer>(answering: Promise<Given>): Promise<Extract<Given, { ok: true }>> {
  const answer: Answer = await answering
  if (!answer.ok) throw new Error(`Refused: ${answer.message}`)
  return answer as Extract<Given, { ok: true }>
}
