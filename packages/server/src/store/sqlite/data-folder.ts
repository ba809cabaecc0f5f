import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { SetupError } from '../../errors.ts'
import { openFile } from './sqlite-file.ts'

export function databaseFileIn(folder: string): string {
  return join(folder, 'mazemates.sqlite')
}

/** This file says that the folder has had a database, so that the loss of it is not taken for a first start. */
const markerIn = (folder: string): string => join(folder, 'mazemates.created')

const sizeOf = (file: string): number | undefined => statSync(file, { throwIfNoEntry: false })?.size

/** SQLite takes a file of no bytes, or of one, for a new database. */
function isCutShort(folder: string): boolean {
  const size = sizeOf(databaseFileIn(folder))
  return size !== undefined && size <= 1
}

export function isMarked(folder: string): boolean {
  return existsSync(markerIn(folder))
}

/** Release 1.0.0 left no marker, but SQLite's log may show it. Opening an empty file would delete that log. */
export function hasHadDatabase(folder: string): boolean {
  return isMarked(folder) || Boolean(sizeOf(`${databaseFileIn(folder)}-wal`))
}

export function markDatabase(folder: string): void {
  writeFileSync(markerIn(folder), '')
}

export function lostDatabase(folder: string): SetupError {
  const file = databaseFileIn(resolve(folder))
  return new SetupError(
    `The database ${file} is ${existsSync(file) ? 'empty' : 'missing'}, so its rooms are lost; bring them back with "mazemates restore", or delete the folder to start afresh.`,
  )
}

/** Throws unless there is a database to open. */
export function requireDatabase(folder: string): void {
  const exists = existsSync(databaseFileIn(folder))
  if (exists ? isCutShort(folder) : hasHadDatabase(folder)) throw lostDatabase(folder)
  if (!exists) throw new SetupError(`There is no database in ${resolve(folder)}; name it with --data.`)
}

export function makeFolder(folder: string): void {
  // The database holds every room's keys.
  mkdirSync(folder, { recursive: true, mode: 0o700 })
}

/** Returns a function that unlocks the folder. The operating system holds the lock, so a crash leaves none behind. */
export function lockFolder(folder: string): () => void {
  const lock = openFile(join(folder, 'mazemates.lock'), 0)
  try {
    lock.run('pragma journal_mode = memory')
    lock.run('begin exclusive')
  } catch (error) {
    lock.close()
    const inUse = (error as { code?: string }).code === 'SQLITE_BUSY'
    throw inUse ? new SetupError(`A running server is using the data folder ${resolve(folder)}; stop it first.`) : error
  }
  return lock.close
}
