import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))

/**
 * Writes to stderr, so that the output of `npm pack --json` and the like stays clean.
 * @param {string} message
 */
export function say(message) {
  console.error(`[mazemates] ${message}`)
}

/** @typedef {import('node:child_process').SpawnOptions & { mayFail?: boolean }} Options */

/**
 * Runs a program to its end. If we are told to stop, or it fails without `mayFail`, this process ends too.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export async function run(program, args, { mayFail, ...options } = {}) {
  const child = spawn(program, args, { cwd: root, stdio: 'inherit', ...options })
  const stop = () => child.kill()
  process.on('SIGTERM', stop)
  const [code] = await once(child, 'exit')
  process.off('SIGTERM', stop)
  if ((code === 0 || mayFail) && !child.killed) return
  say(`${child.killed ? 'Stopped' : 'Failed'}: ${[program, ...args].join(' ')}`)
  process.exit(code || 1)
}

/**
 * @param {string[]} args
 * @param {Options} [options]
 */
export function node(args, options) {
  return run(process.execPath, args, options)
}

/**
 * Runs npm through the script that started this process, since on Windows the `npm` command needs a shell.
 * @param {string[]} args
 * @param {Options} [options]
 */
export function npm(args, options) {
  const script = process.env.npm_execpath
  if (!script) throw new Error('Run this through npm. `npm run` lists the commands.')
  return node([script, ...args], options)
}

/** Stops this process when its parent ends. npm sends SIGTERM only to its shell, and dash does not forward it. */
export function stopWithNpm() {
  const shell = process.ppid
  const watch = setInterval(() => {
    if (process.ppid === shell) return
    clearInterval(watch)
    process.kill(process.pid, 'SIGTERM')
  }, 200).unref()
}
