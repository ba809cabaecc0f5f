import { expect, onTestFinished, test } from 'vitest'
import { DAMAGED, UNCONFIRMED } from '../../errors.ts'
import type { Store, StoredRoom } from '../store.ts'
import { DAMAGED_VERSION } from '../version-store.ts'
import { flipByte, passDays } from './harm.ts'

const bytes = (text: string) => new TextEncoder().encode(text)
const textsOf = ({ log }: StoredRoom) => log.map(({ seq, data }) => `${seq}:${new TextDecoder().decode(data)}`)
const accessFor = (code: string) => ({ code, keys: { host: `h${code}`, play: `p${code}`, watch: `w${code}` } })
const newRoom = (id: string, code: string, text: string) => ({
  id,
  access: accessFor(code),
  checkpoint: bytes(text),
})
const row = (seq: number) => ({ seq, data: bytes('a') })
const MAZE = { width: 2, height: 1, grid: Uint8Array.of(3), start: null, goal: null }

function version(id: string, savedAt: number) {
  const thumbnail = { width: 1, height: 1, shades: [9] }
  return {
    id,
    kind: 'drawn' as const,
    label: `It's "${id}"; 🦦 -- $1 ?`,
    savedAt,
    width: 2,
    height: 1,
    thumbnail,
    maze: MAZE,
  }
}

/** What every store must do. `open` gives an empty one. */
export function storeSuite(open: () => Promise<Store>) {
  async function withRoom() {
    const store = await open()
    onTestFinished(() => store.close())
    await store.create(newRoom('room', 'AAA', 'first'))
    const claim = async () => (await store.claim('room')) as StoredRoom
    return { store, claim, lease: (await claim()).lease }
  }

  test('a room comes back with its keys and its changes in order', async () => {
    const { store, claim, lease } = await withRoom()
    for (let seq = 1; seq <= 11; seq++) await lease.append({ seq, data: bytes('x') })
    const room = await claim()
    expect(room.log.map(({ seq }) => seq)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])
    expect(room.access).toEqual(accessFor('AAA'))
    expect(await store.findByCode('AAA')).toEqual({ id: 'room', key: 'pAAA', hasLapsed: false })
    expect(await store.findByCode('BBB')).toBeNull()
    expect(await store.claim('other')).toBeNull()
  })

  test('half a megabyte of every byte comes back unchanged, and without its neighbours in the buffer', async () => {
    const { claim, lease } = await withRoom()
    const data = Uint8Array.from({ length: 600_000 }, (_, n) => n * 7).subarray(5, -5)
    await lease.append({ seq: 1, data })
    expect(Buffer.compare((await claim()).log[1].data, data)).toBe(0)
  })

  test('a checkpoint replaces the log of its own room only', async () => {
    const { store, claim, lease } = await withRoom()
    await store.create(newRoom('other', 'BBB', 'theirs'))
    await lease.append({ seq: 1, data: bytes('a') })
    await lease.checkpoint({ seq: 1, data: bytes('all') })
    await lease.append({ seq: 2, data: bytes('b') })
    expect(textsOf(await claim())).toEqual(['1:all', '2:b'])
    expect(textsOf((await store.claim('other')) as StoredRoom)).toEqual(['0:theirs'])
  })

  test('new keys and the change that tells of them are saved together or not at all', async () => {
    const { claim, lease } = await withRoom()
    await lease.append({ seq: 1, data: bytes('a') }, { access: accessFor('BBB') })
    await expect(lease.append({ seq: 1, data: bytes('clash') }, { access: accessFor('CCC') })).rejects.toThrow(
      /unique/i,
    )
    expect(lease.status).toBe('held')
    const room = await claim()
    expect([room.access, textsOf(room)]).toEqual([accessFor('BBB'), ['0:first', '1:a']])
  })

  test('a copy and the change that tells of it are saved together or not at all', async () => {
    const { store, claim, lease } = await withRoom()
    const copy = (seq: number, code: string) =>
      lease.append({ seq, data: bytes('a') }, { copy: { ...newRoom(code, code, 'copy'), versions: [] } })
    await copy(1, 'BBB')
    await expect(copy(1, 'CCC')).rejects.toThrow(/unique/i)
    await expect(copy(2, 'AAA')).rejects.toThrow(/unique/i)
    expect(textsOf(await claim())).toEqual(['0:first', '1:a'])
    await expect(copy(2, 'DDD')).rejects.toMatchObject({ refusal: UNCONFIRMED })

    expect(textsOf((await store.claim('BBB')) as StoredRoom)).toEqual(['0:copy'])
    expect([await store.findByCode('CCC'), await store.findByCode('DDD'), store.roomCount]).toEqual([null, null, 2])
  })

  test('a version and the change that tells of it are saved together or not at all', async () => {
    const { lease } = await withRoom()
    await lease.append(row(1), { newVersions: [version('a', 1)] })
    await expect(lease.append(row(1), { newVersions: [version('b', 2)] })).rejects.toThrow(/unique/i)
    await expect(lease.append(row(1), { deletedVersions: ['a'] })).rejects.toThrow(/unique/i)
    expect(await lease.versions.list()).toMatchObject([{ id: 'a' }])
  })

  test('a room whose code is taken is not made', async () => {
    const { store } = await withRoom()
    await expect(store.create(newRoom('other', 'AAA', 'x'))).rejects.toThrow(/unique/i)
    expect(await store.claim('other')).toBeNull()
  })

  const WRITES: Record<string, (room: StoredRoom) => Promise<void>> = {
    append: ({ lease }) => lease.append({ seq: 2, data: bytes('late') }, { access: accessFor('BBB') }),
    checkpoint: ({ lease }) => lease.checkpoint({ seq: 1, data: bytes('late') }),
    'save a version': ({ lease }) => lease.append(row(2), { newVersions: [version('late', 2)] }),
    'delete a version': ({ lease }) => lease.append(row(2), { deletedVersions: ['kept'] }),
    'delete the room': ({ lease }) => lease.deleteRoom(),
  }

  test.each(Object.keys(WRITES))('a server that has lost a room cannot %s', async (name) => {
    const { claim } = await withRoom()
    const old = await claim()
    await old.lease.append(row(1), { newVersions: [version('kept', 1)] })
    await claim()

    await expect(WRITES[name](old)).rejects.toMatchObject({ refusal: UNCONFIRMED })
    expect(old.lease.status).toBe('ended')
    const room = await claim()
    expect([room.access, textsOf(room)]).toEqual([accessFor('AAA'), ['0:first', '1:a']])
    expect(await room.lease.versions.list()).toMatchObject([{ id: 'kept' }])
  })

  test('a write that races a claim is either read by the new owner or shut out', async () => {
    const { claim } = await withRoom()
    let owner = await claim()
    for (let round = 0; round < 40; round++) {
      const { lease, log } = owner
      const write = () =>
        lease.append({ seq: log.length, data: bytes('x') }).then(
          () => true,
          () => false,
        )
      const claiming = round % 2 === 0 ? claim() : null
      const wrote = write()
      owner = await (claiming ?? claim())
      expect(owner.log.length).toBe(log.length + Number(await wrote))
    }
  })

  test('a check ends the leases of rooms that were taken or deleted, and no others', async () => {
    const { store, claim, lease: taken } = await withRoom()
    const held = (await claim()).lease
    await store.create(newRoom('other', 'BBB', 'x'))
    const { lease: deleted } = (await store.claim('other')) as StoredRoom
    await store.database.db.deleteFrom('rooms').where('id', '=', 'other').execute()
    await store.check([taken, held, deleted])
    expect([taken.status, held.status, deleted.status]).toEqual(['ended', 'held', 'ended'])
  })

  test('versions are listed newest first, one saved again moves to the top, and one write saves and deletes several', async () => {
    const { lease } = await withRoom()
    const { versions } = lease
    await lease.append(row(1), { newVersions: ['a', 'b', 'c'].map((id, n) => version(id, 1.7e12 + n)) })
    const again = { ...version('b', 1.7e12 + 4.25), label: 'Half an otter: \ud83e', by: 3, title: 'File' }
    await lease.append(row(2), { newVersions: [version('d', 1.7e12 + 3), again], deletedVersions: ['a', 'none'] })
    const list = await versions.list()
    expect(list.map(({ id }) => id)).toEqual(['b', 'd', 'c'])
    expect(list[0]).toMatchObject({
      label: 'Half an otter: \ufffd',
      savedAt: 1.7e12 + 4,
      width: 2,
      by: 3,
      title: 'File',
    })
    expect(list[1].label).toBe(version('d', 0).label)
    expect(await versions.load('a')).toBeNull()
    expect([...((await versions.load('b'))?.grid ?? [])]).toEqual([3])
  })

  test.each([0, 1, 2])('a change to any byte of row %i of a log is noticed', async (seq) => {
    const { store, claim, lease } = await withRoom()
    await lease.append({ seq: 1, data: bytes('middle') })
    await lease.append({ seq: 2, data: bytes('last') })
    for (let at = 0; at < 8; at++) {
      await flipByte(store, { table: 'changes', column: 'data', where: { seq } }, at)
      await expect(claim()).rejects.toMatchObject({ refusal: DAMAGED })
      await flipByte(store, { table: 'changes', column: 'data', where: { seq } }, at)
    }
    expect(textsOf(await claim())).toEqual(['0:first', '1:middle', '2:last'])
  })

  test('a log that has lost its last row is noticed', async () => {
    const { store, claim, lease } = await withRoom()
    await lease.append(row(1))
    await store.database.db.deleteFrom('changes').where('seq', '=', 1).execute()
    await expect(claim()).rejects.toMatchObject({ refusal: DAMAGED })
  })

  test('a damaged version is named, and the others are not affected', async () => {
    const { store, lease } = await withRoom()
    await lease.append(row(1), { newVersions: ['sound', 'maze', 'label', 'summary'].map(version) })
    await flipByte(store, { table: 'versions', column: 'maze', where: { id: 'maze' } }, 22)
    await flipByte(store, { table: 'versions', column: 'summary', where: { id: 'summary' } }, 7)
    await store.database.db.updateTable('versions').set({ label: 'Other' }).where('id', '=', 'label').execute()

    const list = await lease.versions.list()
    expect(list.map(({ id }) => id)).toEqual(['maze', 'sound', 'summary', 'label'])
    expect(list.slice(2).map(({ label }) => label)).toEqual(['A damaged version', 'A damaged version'])
    await expect(lease.versions.load('maze')).rejects.toMatchObject({ refusal: DAMAGED_VERSION })
    expect(await lease.versions.load('sound')).toMatchObject({ width: 2 })
  })

  test('the count of bytes follows every kind of write, and is what a recount finds', async () => {
    const { store, claim, lease } = await withRoom()
    const big = { seq: 1, data: new Uint8Array(50_000) }
    const steps = [
      () =>
        lease.append(big, {
          newVersions: [version('a', 1), version('b', 2)],
          copy: { ...newRoom('copy', 'BBB', 'x'), versions: [version('c', 1)] },
        }),
      () => lease.append(row(2), { newVersions: [version('a', 3)], deletedVersions: ['b'] }),
      () => lease.checkpoint(row(2)),
      async () => (await claim()).lease.deleteRoom(),
    ]
    const tensOfKb = []
    for (const step of steps) {
      await step()
      const counted = store.bytes
      await store.recount()
      expect(store.bytes).toBe(counted)
      tensOfKb.push(Math.floor(counted / 10_000))
    }
    expect(tensOfKb).toEqual([5, 5, 0, 0])
  })

  test('a deleted room leaves nothing behind', async () => {
    const { store, lease } = await withRoom()
    await lease.append(row(1), { newVersions: [version('a', 1)] })
    await lease.deleteRoom()
    for (const table of ['rooms', 'changes', 'versions'] as const) {
      expect(await store.database.db.selectFrom(table).selectAll().execute()).toEqual([])
    }
  })

  test('rooms expire unless they were opened or marked since', async () => {
    const { store, claim } = await withRoom()
    for (let n = 0; n < 45; n++) await store.create(newRoom(`old${n}`, `C${n}`, 'x'))
    await passDays(store, 2)
    expect(await store.deleteUnused(2)).toBe(0)
    await claim()
    await store.markUsed(['old7'])
    await passDays(store, 1)
    expect(await store.deleteUnused(2)).toBe(44)
    await store.recount()
    expect(store.roomCount).toBe(2)
    expect(await store.findByCode('C7')).toMatchObject({ id: 'old7' })
  })

  test('an hour that several servers count is counted once', async () => {
    const { store } = await withRoom()
    const start = await store.countHour()
    expect(await Promise.all([1, 2, 3].map(() => store.countHour(start)))).toEqual([1, 1, 1])
    expect(await store.countHour(1)).toBe(2)
    expect(await store.countHour(start)).toBe(2)
  })

  test('a claim replaces a code that has lapsed, and no other', async () => {
    const { store, claim } = await withRoom()
    await passDays(store, 30)
    expect((await claim()).access).toEqual(accessFor('AAA'))
    await passDays(store, 31)
    expect(await store.findByCode('AAA')).toMatchObject({ hasLapsed: true })
    const { keys, code } = (await claim()).access
    expect([keys, await store.findByCode('AAA')]).toEqual([accessFor('AAA').keys, null])
    expect(await store.findByCode(code)).toMatchObject({ id: 'room', hasLapsed: false })
  })
}
