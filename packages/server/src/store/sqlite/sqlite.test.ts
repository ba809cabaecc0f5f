import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe } from 'vitest'
import { builtServer } from '../../faults/testing/built-server.ts'
import { tempFolder } from '../../testing/test-server.ts'
import { openStore } from '../open-store.ts'
import { storeSuite } from '../testing/store-suite.ts'

describe('SQLite on this thread', () => {
  storeSuite(() => openStore(tempFolder()))
})

describe('SQLite on a thread of its own', () => {
  const sqliteWorkerFile = pathToFileURL(join(builtServer(), 'sqlite-worker.js')).href
  storeSuite(() => openStore(tempFolder(), { sqliteWorkerFile }))
})
