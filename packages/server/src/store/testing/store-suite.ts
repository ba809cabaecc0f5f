import { expect, onTestFinished, test } from 'vitest'
import { UNCONFIRMED } from '../../errors.ts'
import type { Store, StoredRoom } from '../store.ts'

const bytes = (text: string) => new TextEncoder().encode(text)
const textsOf = ({ log }: StoredRoom) => log.map(({ seq, data }) => `${seq}:${new TextDecoder().decode(data)}`)
const accessFor = (code: string) => ({ code, keys: { host: `h${code}`, play: `p${code}`, watch: `w${code}` } })
const newRoom = (id: string, code: string, text: string, createdAt: number) => ({
  id,
  access: accessFor(code),
  checkpoint: bytes(text),
  createdAt,
})
const row = (seq: number) => ({ seq, data: bytes('a') })
const MAZE = { width: 2, height: 1, grid: Uint8Array.of(3), start: null, goal: null }

function version(id: string, savedAt: number, kept: number, kind: 'drawn' | 'named' = 'drawn') {
  const thumbnail = { width: 1, height: 1, shades: [9] }
  return { id, kind, label: `It's "${id}"; 🦦 -- $1 ?`, savedAt, width: 2, height: 1, thumbnail, maze: MAZE, kept }
}

/** What every store must do. `open` gives an empty one. */
export function storeSuite(open: () => Promise<Store>) {
  async function withRoom() {
    const store = await open()
    onTestFinished(() => store.close())
    await store.create(newRoom('room', 'AAA', 'first', 1000))
    const claim = async (now = 1000) => (await store.claim('room', now)) as StoredRoom
    return { store, claim, lease: (await claim()).lease }
  }

  test('a room comes back with its keys and its changes in order', async () => {
    const { store, claim, lease } = await withRoom()
    for (let seq = 1; seq <= 11; seq++) await lease.append({ seq, data: bytes('x') })
    const room = await claim()
    expect(room.log.map(({ seq }) => seq)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])
    expect(room.access).toEqual(accessFor('AAA'))
    expect(await store.findByCode('AAA')).toEqual({ id: 'room', key: 'pAAA' })
    expect(await store.findByCode('BBB')).toBeNull()
    expect(await store.claim('other', 0)).toBeNull()
  })

  test('half a megabyte of every byte comes back unchanged, and without its neighbours in the buffer', async () => {
    const { claim, lease } = await withRoom()
    const data = Uint8Array.from({ length: 600_000 }, (_, n) => n * 7).subarray(5, -5)
    await lease.append({ seq: 1, data })
    expect(Buffer.compare((await claim()).log[1].data, data)).toBe(0)
  })

  test('a checkpoint replaces the log of its own room only', async () => {
    const { store, claim, lease } = await withRoom()
    await store.create(newRoom('other', 'BBB', 'theirs', 0))
    await lease.append({ seq: 1, data: bytes('a') })
    await lease.checkpoint({ seq: 1, data: bytes('all') })
    await lease.append({ seq: 2, data: bytes('b') })
    expect(textsOf(await claim())).toEqual(['1:all', '2:b'])
    expect(textsOf((await store.claim('other', 0)) as StoredRoom)).toEqual(['0:theirs'])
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
      lease.append({ seq, data: bytes('a') }, { copy: newRoom(code, code, 'copy', 0) })
    await copy(1, 'BBB')
    await expect(copy(1, 'CCC')).rejects.toThrow(/unique/i)
    await expect(copy(2, 'AAA')).rejects.toThrow(/unique/i)
    expect(textsOf(await claim())).toEqual(['0:first', '1:a'])
    await expect(copy(2, 'DDD')).rejects.toMatchObject({ refusal: UNCONFIRMED })

    expect(textsOf((await store.claim('BBB', 0)) as StoredRoom)).toEqual(['0:copy'])
    expect([await store.findByCode('CCC'), await store.findByCode('DDD'), store.roomCount]).toEqual([null, null, 2])
  })

  test('a version and the change that tells of it are saved together or not at all', async () => {
    const { lease } = await withRoom()
    await lease.append(row(1), { newVersion: version('a', 1, 1) })
    await expect(lease.append(row(1), { newVersion: version('b', 2, 1) })).rejects.toThrow(/unique/i)
    await expect(lease.append(row(1), { deletedVersion: 'a' })).rejects.toThrow(/unique/i)
    expect(await lease.versions.list()).toMatchObject([{ id: 'a' }])
  })

  test('a room whose code is taken is not made', async () => {
    const { store } = await withRoom()
    await expect(store.create(newRoom('other', 'AAA', 'x', 0))).rejects.toThrow(/unique/i)
    expect(await store.claim('other', 0)).toBeNull()
  })

  const WRITES: Record<string, (room: StoredRoom) => Promise<void>> = {
    append: ({ lease }) => lease.append({ seq: 2, data: bytes('late') }, { access: accessFor('BBB') }),
    checkpoint: ({ lease }) => lease.checkpoint({ seq: 1, data: bytes('late') }),
    'save a version': ({ lease }) => lease.append(row(2), { newVersion: version('late', 2, 1) }),
    'delete a version': ({ lease }) => lease.append(row(2), { deletedVersion: 'kept' }),
    'delete the room': ({ lease }) => lease.deleteRoom(),
  }

  test.each(Object.keys(WRITES))('a server that has lost a room cannot %s', async (name) => {
    const { claim } = await withRoom()
    const old = await claim()
    await old.lease.append(row(1), { newVersion: version('kept', 1, 1) })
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
    await store.create(newRoom('other', 'BBB', 'x', 0))
    const { lease: deleted } = (await store.claim('other', 0)) as StoredRoom
    await store.deleteUnusedSince(1)
    await store.check([taken, held, deleted])
    expect([taken.status, held.status, deleted.status]).toEqual(['ended', 'held', 'ended'])
  })

  test('the newest versions of each kind are kept, and one saved again moves to the top', async () => {
    const { lease } = await withRoom()
    const { versions } = lease
    await lease.append(row(1), { newVersion: version('named', 0, 3, 'named') })
    for (const [time, id] of ['a', 'b', 'c', 'd', 'c'].entries())
      await lease.append(row(2 + time), { newVersion: version(id, 1.7e12 + time / 4, 3) })
    const list = await versions.list()
    expect(list.map(({ id }) => id)).toEqual(['c', 'd', 'b', 'named'])
    expect(list[0]).toMatchObject({ label: version('c', 0, 3).label, savedAt: 1.7e12 + 1, width: 2 })
    expect(await versions.load('a')).toBeNull()
    expect([...((await versions.load('b'))?.grid ?? [])]).toEqual([3])
    await lease.append(row(7), { deletedVersion: 'b' })
    expect(await versions.load('b')).toBeNull()
  })

  test('a deleted room leaves nothing behind', async () => {
    const { store, lease } = await withRoom()
    await lease.append(row(1), { newVersion: version('a', 1, 3) })
    await lease.deleteRoom()
    for (const table of ['rooms', 'changes', 'versions'] as const) {
      expect(await store.database.db.selectFrom(table).selectAll().execute()).toEqual([])
    }
  })

  test('rooms expire unless they were opened or marked since', async () => {
    const { store, claim } = await withRoom()
    for (let n = 0; n < 45; n++) await store.create(newRoom(`old${n}`, `C${n}`, 'x', 1000))
    await claim(3000)
    await store.markUsed(['old7'], 3000)
    expect(await store.deleteUnusedSince(2000)).toBe(44)
    await store.countRooms()
    expect(store.roomCount).toBe(2)
    expect(await store.findByCode('C7')).toMatchObject({ id: 'old7' })
  })
}
