import { execFileSync } from 'node:child_process'
import { constants, mkdtempSync, openSync, rmSync } from 'node:fs'
import { Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const { O_RDONLY, O_WRONLY, O_NONBLOCK } = constants

export interface Pipes {
  /** The descriptors of the program's standard input, output and error. Close them once it has them. */
  readonly theirs: number[]
  readonly stdin: Socket
  readonly stdout: Socket
  readonly stderr: Socket
}

/**
 * Real pipes, for Linux. Node would give the program sockets, which Linux will not open as /dev/stdin or /dev/stderr,
 * and mms's own JavaScript starter reads that way. Null if the system can make none, as when its temporary folder is full.
 */
export function openPipes(): Pipes | null {
  try {
    return openNamedPipes()
  } catch {
    return null
  }
}

function openNamedPipes(): Pipes {
  const folder = mkdtempSync(join(tmpdir(), 'mazemates-'))
  try {
    const paths = ['in', 'out', 'error'].map((name) => join(folder, name))
    execFileSync('mkfifo', paths, { stdio: 'ignore' })
    // Opening either end would otherwise wait for the other. Spawning makes the program's ends blocking again.
    const [input, output, error] = paths.map((path) => ({
      reader: openSync(path, O_RDONLY | O_NONBLOCK),
      writer: openSync(path, O_WRONLY),
    }))
    return {
      theirs: [input.reader, output.writer, error.writer],
      stdin: new Socket({ fd: input.writer, readable: false }),
      stdout: new Socket({ fd: output.reader, writable: false }),
      stderr: new Socket({ fd: error.reader, writable: false }),
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
}
