import { expect, test } from 'vitest'
import { openStore } from '../store/open-store.ts'
import { historySuite } from '../store/testing/history-suite.ts'
import { lessonSuite } from '../store/testing/lesson-suite.ts'
import { storeSuite } from '../store/testing/store-suite.ts'
import { upgradeSuite } from '../store/testing/upgrade-suite.ts'
import { testPostgres } from './testing/postgres.ts'

const postgres = testPostgres()

storeSuite(async () => openStore('unused', { databaseUrl: await postgres.createDatabase() }))

historySuite(async () => ({ databaseUrl: await postgres.createDatabase() }))
lessonSuite(async () => ({ databaseUrl: await postgres.createDatabase() }))
upgradeSuite(async () => ({ data: 'unused', databaseUrl: await postgres.createDatabase() }))

test('servers that start together on an empty database all come up', async () => {
  const databaseUrl = await postgres.createDatabase()
  const stores = await Promise.all([1, 2, 3, 4].map(() => openStore('unused', { databaseUrl })))
  for (const store of stores) {
    expect(await store.claim('none')).toBeNull()
    await store.close()
  }
})
