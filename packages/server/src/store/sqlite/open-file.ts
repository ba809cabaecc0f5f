import Sqlite from 'better-sqlite3'
import { Unfit } from '../../unfit.ts'

const NOT_BUILT =
  'SQLite is not built for this Node; let npm run the install script of better-sqlite3, and run "npm rebuild better-sqlite3".'

/** The library loads its binary only now, which fails after an install without scripts or a change of Node. */
export function openFile(file: string, options?: Sqlite.Options): Sqlite.Database {
  try {
    return new Sqlite(file, options)
  } catch (error) {
    // `tries` lists where the binary was looked for.
    const { code, tries } = error as { code?: string; tries?: string[] }
    throw tries || code === 'ERR_DLOPEN_FAILED' ? new Unfit(NOT_BUILT) : error
  }
}
