import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { closeSync } from 'node:fs'
import type { Readable, Writable } from 'node:stream'
import { openPipes } from './pipes.ts'

const IS_WINDOWS = process.platform === 'win32'
const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const

/** A command that runs in the system's shell, with all that it starts. None of them outlives us. */
export class ProcessTree {
  readonly root: ChildProcess
  readonly stdin: Writable
  readonly stdout: Readable
  readonly stderr: Readable
  private isStopped = false

  constructor(command: string) {
    const pipes = process.platform === 'linux' ? openPipes() : null
    // Detached, it leads a process group of its own, which Ctrl+C does not reach. So we pass that on.
    for (const signal of INTERRUPTIONS) process.on(signal, this.interrupt)
    process.on('exit', this.stop)
    this.root = spawn(command, { shell: true, detached: !IS_WINDOWS, windowsHide: true, stdio: pipes?.theirs })
    for (const descriptor of pipes?.theirs ?? []) closeSync(descriptor)
    const { stdin, stdout, stderr } = pipes ?? this.root
    this.stdin = stdin as Writable
    this.stdout = stdout as Readable
    this.stderr = stderr as Readable
    // A program may close its input, or exit, with answers still on their way.
    this.stdin.on('error', () => {})
  }

  /** Ends them all at once, by a signal that none can ignore. */
  readonly stop = (): void => {
    if (this.isStopped) return
    this.isStopped = true
    const { pid, exitCode } = this.root
    if (pid !== undefined && !IS_WINDOWS) killGroupsUnder(pid)
    if (pid !== undefined && IS_WINDOWS && exitCode === null) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'])
    for (const signal of INTERRUPTIONS) process.off(signal, this.interrupt)
    process.off('exit', this.stop)
  }

  private readonly interrupt = (signal: NodeJS.Signals): void => {
    this.stop()
    process.kill(process.pid, IS_WINDOWS ? 'SIGINT' : signal)
  }
}

/** Kills a process group, and every group that one of its descendants has made. */
function killGroupsUnder(leader: number): void {
  // Frozen first, so that it starts nothing after the list is made.
  if (!signalGroup(leader, 'SIGSTOP')) return
  const table = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid='], { encoding: 'utf8' }).stdout ?? ''
  const processes = table.split('\n').map((row) => row.trim().split(/\s+/).map(Number))
  const groups = new Set([leader])
  // A set's loop also reaches what is added on the way.
  for (const group of groups) {
    const members = new Set(processes.filter(([, , itsGroup]) => itsGroup === group).map(([pid]) => pid))
    for (const [, parent, itsGroup] of processes) if (members.has(parent) && itsGroup > 1) groups.add(itsGroup)
  }
  for (const group of groups) signalGroup(group, 'SIGKILL')
}

/** Returns false if the group has gone. */
function signalGroup(group: number, signal: NodeJS.Signals): boolean {
  try {
    return process.kill(-group, signal)
  } catch {
    return false
  }
}
