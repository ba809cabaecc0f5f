import { debuglog } from 'node:util'
import { NoAnswer } from './store/database.ts'

const NO_RIGHT = 'this user is not allowed to use it'
const DISK_FULL = 'the disk is full'
const DISK_FAULT = 'the disk did not read or write it'
const IN_USE = 'another program is using it'
const TOO_MANY_FILES = 'too many files are open on this computer'

/** By the code of an error from the operating system, SQLite or PostgreSQL. */
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'that file or folder does not exist',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is a file, not a folder',
  EEXIST: 'a file of that name is in the way',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its links lead in a circle',
  EINVAL: 'this computer does not allow that name',
  EACCES: NO_RIGHT,
  EPERM: NO_RIGHT,
  EROFS: 'its disk can only be read',
  ENOSPC: DISK_FULL,
  EDQUOT: "this user's share of the disk is full",
  EFBIG: 'it is bigger than this computer allows',
  ERR_FS_FILE_TOO_LARGE: 'it is too big',
  EIO: DISK_FAULT,
  EBUSY: IN_USE,
  EMFILE: TOO_MANY_FILES,
  ENFILE: TOO_MANY_FILES,
  SQLITE_NOTADB: 'the file is not a database of Mazemates',
  SQLITE_CORRUPT: 'the database is damaged',
  SQLITE_CANTOPEN: 'the database is not a file that this user may open',
  SQLITE_READONLY: 'this user may not change the database',
  SQLITE_PERM: NO_RIGHT,
  SQLITE_FULL: DISK_FULL,
  SQLITE_IOERR: DISK_FAULT,
  SQLITE_BUSY: IN_USE,
  '25006': 'the database can only be read',
  '3F000': 'this user has no schema to make tables in',
  '42501': 'this user has no right to make or change its tables',
  '42P07': 'another program has a table there with a name that Mazemates needs',
  '53100': DISK_FULL,
}

/** Why something failed, in our words, as it follows a colon. Of an unknown cause it gives the code, to look up. */
export function causeOf(error: unknown): string {
  debuglog('mazemates')('%s', Object(error).stack)
  if (error instanceof NoAnswer) return 'the database stopped answering'
  const { code = '' } = Object(error)
  // SQLite adds a detail to some codes, as in SQLITE_IOERR_WRITE.
  const known = CAUSES[`${code}`.replace(/^(SQLITE_[A-Z]+)_.*/, '$1')]
  const detail = code && ` (code ${code})`
  return known ?? `something unexpected went wrong${detail}. For the details, run it with NODE_DEBUG=mazemates`
}
