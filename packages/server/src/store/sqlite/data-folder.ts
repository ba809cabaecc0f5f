import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { SetupError } from '../../errors.ts'
import { openFile } from './connection.ts'

export function databaseFileIn(folder: string): string {
  return join(folder, 'mazemates.sqlite')
}

export function makeFolder(folder: string): void {
  // The database holds every room's keys.
  mkdirSync(folder, { recursive: true, mode: 0o700 })
}

/** Returns a function that unlocks the folder. The operating system holds the lock, so a crash leaves none behind. */
export function lockFolder(folder: string): () => void {
  const lock = openFile(join(folder, 'mazemates.lock'), { timeout: 0 })
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive')
  } catch (error) {
    lock.close()
    const inUse = (error as { code?: string }).code === 'SQLITE_BUSY'
    throw inUse ? new SetupError(`A running server is using the data folder ${resolve(folder)}; stop it first.`) : error
  }
  return (): void => void lock.close()
}
