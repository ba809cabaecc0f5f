import { toText } from '@mazemates/model/formats/text'
import { aStar } from '@mazemates/model/lessons/built-in/a-star'
import { drawnMaze } from '@mazemates/model/lessons/built-in/drawn'
import { twoLabs } from '@mazemates/model/lessons/built-in/two-labs'
import { LESSON_LIMITS } from '@mazemates/model/lessons/lesson'
import { formatLink } from '@mazemates/protocol/links'
import type { Room } from '@mazemates/sdk/room'
import { expect, test } from 'vitest'
import type { ServerOptions } from '../../server.ts'
import { granted } from '../../testing/pupils.ts'
import { testServer } from '../../testing/test-server.ts'

const BIGGEST = drawnMaze(`${'.'.repeat(LESSON_LIMITS.side)}\n`.repeat(LESSON_LIMITS.side))
const bigLesson = (length: number) => ({
  title: 'Big',
  slides: Array.from({ length }, () => ({ caption: '', maze: BIGGEST })),
})

async function lessonsOf(room: Room) {
  const { lessons } = await granted(room.send('get-lessons', {}))
  return lessons.map(({ title, slides }) => ({ title, slides: slides.map(({ id: _, ...slide }) => slide) }))
}

/** What lessons and Make a copy must do on every store. `newPlace` gives the settings for an empty one. */
export function lessonSuite(newPlace: () => Promise<Partial<ServerOptions>>) {
  async function teachersRoom(options: Partial<ServerOptions> = {}) {
    const server = await testServer({ ...(await newPlace()), ...options })
    const room = await server.hostRoom('S.#\n#.G')
    await room.host.send('save-version', { name: 'Homework' })
    const { id: lesson } = await granted(room.host.send('save-lesson', twoLabs))
    await granted(room.host.send('save-lesson', aStar))
    await granted(room.host.send('show-slide', { lesson, slide: 4 }))
    const copyBy = async (sender: Room) =>
      server.join(formatLink({ ...(await granted(sender.send('copy-room', {}))), base: `${server.url}/` }))
    return { server, ...room, copyBy }
  }

  test('lessons and the place in one outlast a checkpoint and a restart', async () => {
    const { server, host } = await teachersRoom()
    // It outweighs the log, which is then replaced by a checkpoint.
    const { id: big } = await granted(host.send('save-lesson', bigLesson(10)))
    await granted(host.send('delete-lesson', { lesson: big }))
    const { slide } = host.lesson
    await server.restart()
    expect(await lessonsOf(host)).toEqual([twoLabs, aStar])
    expect([host.lesson.slide, host.watch.step]).toEqual([slide, 5])
  })

  test("the owner's copy has every lesson and the named versions, and keeps them when the room is deleted", async () => {
    const { server, host, copyBy } = await teachersRoom()
    const copy = await copyBy(host)
    await host.send('delete-room', {})
    await server.restart()
    expect([await lessonsOf(copy), copy.lesson.slide]).toEqual([[twoLabs, aStar], null])
    const { versions } = await granted(copy.send('list-versions', {}))
    expect(versions).toMatchObject([{ kind: 'named', label: 'Homework' }])
    await copy.send('restore-version', { version: versions[0].id })
    expect(toText(copy.puzzle)).toBe('S.#\n#.G')
  })

  test("a pupil's copy has a lesson only as far as the class has seen it", async () => {
    const { server, links, copyBy } = await teachersRoom()
    const copy = await copyBy(await server.join(links.watch))
    expect(await lessonsOf(copy)).toEqual([{ ...twoLabs, slides: twoLabs.slides.slice(0, 4) }])
    expect((await granted(copy.send('list-versions', {}))).versions).toMatchObject([{ label: 'Homework' }])
  })

  test('a lesson past a limit, or with a slip in it, is refused in a sentence and changes nothing', async () => {
    const { host } = await teachersRoom()
    const refusalOf = async (lesson: object) => Object(await host.send('save-lesson', lesson)).message
    expect(await refusalOf(bigLesson(LESSON_LIMITS.slides))).toMatch(/hold 600,000 cells in all/)
    expect(await refusalOf({ title: 'Odd', slides: [{ caption: 7 }] })).toBe('Slide 1: "caption" must be text.')
    expect(await lessonsOf(host)).toEqual([twoLabs, aStar])
    for (let count = 2; count < LESSON_LIMITS.lessons; count++)
      await granted(host.send('save-lesson', { title: 'Empty', slides: [] }))
    expect(await refusalOf(aStar)).toMatch(/A room keeps 30 lessons/)
  })

  test("lessons, and a copy's lessons and versions, count against what an address may store", async () => {
    const { host, copyBy } = await teachersRoom({ addressDiskMb: 1 })
    await granted(host.send('save-lesson', bigLesson(10)))
    await host.randomize({ width: 900, height: 900, generator: 'binary-tree' })
    await granted(host.send('save-version', { name: 'Big' }))
    await granted(
      host.send('restore-version', { version: (await granted(host.send('list-versions', {}))).versions.at(-1)?.id }),
    )
    await expect(copyBy(host)).rejects.toThrow(/from this address today/)
    expect(await host.send('save-lesson', bigLesson(40))).toMatchObject({ code: 'too-fast' })
  })
}
