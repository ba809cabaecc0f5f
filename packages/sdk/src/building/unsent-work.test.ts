import { parseText, toText } from '@mazemates/model/formats/text'
import { packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { expect, test } from 'vitest'
import { fillDisk } from '../../../server/src/store/testing/disk.ts'
import { cells } from '../../../server/src/testing/drawing.ts'
import { simulation } from '../../../server/src/testing/simulation.ts'
import { looksAlike } from './drawing.ts'
import { UnsentWork } from './unsent-work.ts'

const MAZE = 'S..G\n####\n####'
const clear = (places: string) => ({ tool: 'clear', cells: cells(places) }) as const
const fill = (places: string) => ({ tool: 'fill', cells: cells(places) }) as const

/** A host, and a pupil who draws as the page does. */
async function classroom() {
  const sim = await simulation()
  const host = await sim.host(MAZE)
  const news: string[] = []
  async function visit(token?: string) {
    const room = await sim.join('play', { name: 'Otter', roundTripMs: 100, token })
    const work = new UnsentWork(room, sim.clock)
    work.emitter.on('waiting', ({ code }) => news.push(`waiting: ${code}`))
    work.emitter.on('kept', ({ code }) => news.push(`kept: ${code}`))
    work.emitter.on('drawn', () => news.push('drawn'))
    return { room, work }
  }
  const { room: pupil, work } = await visit()
  const settle = () => sim.clock.advance(2000)
  return {
    sim,
    host,
    pupil,
    work,
    news,
    visit,
    settle,
    done: async (command: Promise<object>) => expect(await sim.clock.during(command)).toMatchObject({ ok: true }),
    goOffline() {
      pupil.line.online = false
      pupil.line.cut()
    },
    comeBack() {
      pupil.line.online = true
      return settle()
    },
    /** Closes the pupil's page and opens a new one. */
    async reload(meanwhile?: () => Promise<unknown>) {
      pupil.close()
      await settle()
      const { saved } = work.save()
      await meanwhile?.()
      const next = await visit(pupil.token)
      next.work.resume(structuredClone(saved))
      await settle()
      expect(next.work.isEmpty).toBe(true)
    },
    /** The mazes that History holds as unsent work, newest first. */
    async kept() {
      const { versions } = (await sim.room()).lease
      const unsent = (await versions.list()).filter(({ kind }) => kind === 'unsent')
      return Promise.all(unsent.map(async ({ id }) => toText(unpackPuzzle(await versions.load(id)))))
    },
  }
}

type Classroom = Awaited<ReturnType<typeof classroom>>

test('work that comes back to a race waits, and is drawn in its order when the race is over', async () => {
  const { host, work, news, done, settle, goOffline, comeBack, kept } = await classroom()
  goOffline()
  for (let turn = 0; turn < 10; turn++) for (const stroke of [fill('0,1'), clear('0,1')]) void work.draw(stroke)
  void work.draw({ tool: 'fill', area: { x: 1, y: 0, width: 2, height: 1 } })
  await done(host.race.start())
  await comeBack()
  expect([work.isEmpty, news]).toEqual([false, ['waiting: racing']])

  await done(host.send('call-off-race', {}))
  await settle()
  expect([toText(host.puzzle), work.isEmpty, await kept()]).toEqual(['S##G\n.###\n####', true, []])
  expect(news).toEqual(['waiting: racing', 'drawn'])
})

test.each<[string, string, (room: Classroom) => Promise<unknown>]>([
  ['a new maze', 'stale', ({ host, done }) => done(host.reset({ width: 2, height: 2 }))],
  ['"Only I lead"', 'forbidden', ({ host, done }) => done(host.send('set-settings', { onlyHostLeads: true }))],
  ['a question', 'not-now', ({ host, done }) => done(host.solve().then(() => host.watch.ask()))],
  ['a race on a new maze', 'stale', ({ host, done }) => done(host.randomize().then(() => host.race.start()))],
])('work that comes back to %s is kept as one version', async (_, code, meanwhile) => {
  const room = await classroom()
  const { host, work, news } = room
  room.goOffline()
  void work.draw(clear('0,1 0,2'))
  void work.draw({ tool: 'goal', cells: cells('0,2') })
  void work.draw({ tool: 'fill', area: { x: 2, y: 0, width: 2, height: 1 } })
  await meanwhile(room)
  await room.comeBack()
  expect([await room.kept(), news, work.isEmpty]).toEqual([['S.##\n.###\nG###'], [`kept: ${code}`], true])
  expect(host.state.built.version).toBe(0)
})

test('a stroke that crosses a new maze on the wire is kept', async () => {
  const { host, work, settle, kept } = await classroom()
  void host.reset()
  const verdict = work.draw(clear('0,1'))
  await settle()
  expect([await verdict, await kept()]).toEqual([null, ['S..G\n.###\n####']])
})

test.each([
  { drawnOn: false, maze: 'S..G\n.###\n####', versions: [] },
  { drawnOn: true, maze: 'S..G\n###.\n####', versions: ['S..G\n.###\n####'] },
])('after Randomize and Undo, work is drawn unless the maze differs: $drawnOn', async ({ drawnOn, maze, versions }) => {
  const { host, work, done, goOffline, comeBack, kept } = await classroom()
  goOffline()
  void work.draw(clear('0,1'))
  await done(host.randomize())
  await done(host.undo())
  if (drawnOn) await done(host.edit(clear('3,1')))
  await comeBack()
  expect([toText(host.puzzle), await kept()]).toEqual([maze, versions])
})

test('while the store cannot save, work stays on my screen, and is drawn once it can', async () => {
  const { sim, host, pupil, work, news, settle } = await classroom()
  const free = await fillDisk(sim.store)
  void work.draw(clear('0,1'))
  await settle()
  void work.draw(clear('0,2'))
  await settle()
  expect([toText(pupil.puzzle), toText(host.puzzle)]).toEqual(['S..G\n.###\n.###', MAZE])
  await free()
  await sim.store.space.tend()
  await sim.clock.advance(20_000)
  expect([toText(host.puzzle), news]).toEqual(['S..G\n.###\n.###', ['waiting: not-saved', 'drawn']])
})

test('someone who was made a spectator holds their work until they may play again', async () => {
  const { host, pupil, work, news, done, settle, goOffline, comeBack, kept } = await classroom()
  goOffline()
  void work.draw(clear('0,1'))
  await done(host.send('set-role', { seat: pupil.me.id, role: 'spectator' }))
  await comeBack()
  expect([work.isEmpty, news]).toEqual([false, ['waiting: forbidden']])
  await done(host.send('set-role', { seat: pupil.me.id, role: 'player' }))
  await settle()
  expect(await kept()).toEqual(['S..G\n.###\n####'])
})

test('a stroke that breaks a rule is answered, and not kept', async () => {
  const { sim, work, kept } = await classroom()
  expect(await sim.clock.during(work.draw({ tool: 'goal', cells: cells('1,1') }))).toMatchObject({ code: 'wall' })
  expect([work.isEmpty, await kept()]).toEqual([true, []])
})

test('an import that is refused, or cut off by a reload, is kept and replaces nothing', async () => {
  const { host, work, done, goOffline, comeBack, reload, kept } = await classroom()
  goOffline()
  const answer = work.import({ maze: packPuzzle(parseText('S.G')) })
  await done(host.reset({ width: 2, height: 1 }))
  await comeBack()
  expect(await answer).toMatchObject({ code: 'stale' })
  goOffline()
  void work.import({ maze: packPuzzle(parseText('G.S')) })
  await reload()
  expect([toText(host.puzzle), await kept()]).toEqual(['##', ['G.S', 'S.G']])
})

test('offline, undo takes back the last stroke at once, and the server never hears of it', async () => {
  const { host, pupil, work, goOffline, comeBack } = await classroom()
  goOffline()
  for (const places of ['0,1', '0,2', '3,1']) void work.draw(clear(places))
  expect([work.undo(), work.undo(), work.redo(), toText(pupil.puzzle)]).toEqual([true, true, true, 'S..G\n.###\n.###'])
  await comeBack()
  expect([toText(host.puzzle), host.state.built.version]).toEqual(['S..G\n.###\n.###', 2])
})

test('a stroke that may have reached the server cannot be taken back here', async () => {
  const { work, goOffline } = await classroom()
  void work.draw(clear('0,1'))
  goOffline()
  void work.draw(clear('0,2'))
  expect([work.undo(), work.undo()]).toEqual([true, false])
})

test('a stroke keeps its place among my other commands that wait', async () => {
  const { host, pupil, work, goOffline, comeBack } = await classroom()
  goOffline()
  void work.draw(clear('0,1'))
  void pupil.send('resize', { width: 1, height: 2 })
  await comeBack()
  expect(toText(host.puzzle)).toBe('S\n.')
})

test("after a reload, work that was never sent is drawn beside the others' later work", async () => {
  const { host, work, done, goOffline, reload } = await classroom()
  goOffline()
  void work.draw(clear('0,1'))
  await reload(() => done(host.edit(clear('3,1'))))
  expect(toText(host.puzzle)).toBe('S..G\n.##.\n####')
})

test.each([
  { arrived: false, later: null, maze: 'S..G\n.###\n.###', versions: [] },
  { arrived: true, later: clear('3,1'), maze: 'S..G\n.##.\n.###', versions: [] },
  { arrived: true, later: fill('0,1'), maze: MAZE, versions: ['S..G\n.###\n.###'] },
])('after a reload, an unanswered stroke is never drawn twice: %#', async ({ arrived, later, maze, versions }) => {
  const { sim, host, work, done, goOffline, reload, kept } = await classroom()
  void work.draw(clear('0,1'))
  await sim.clock.advance(arrived ? 75 : 25)
  goOffline()
  void work.draw(clear('0,2'))
  await reload(async () => later && done(host.edit(later)))
  expect([toText(host.puzzle), await kept()]).toEqual([maze, versions])
})

test('work that another tab took up is let go, and what was drawn since is not', async () => {
  const { host, pupil, work, visit, done, settle, goOffline, comeBack } = await classroom()
  goOffline()
  void work.draw(clear('0,1'))
  const { saved, release } = work.save()
  void work.draw(clear('3,1'))
  const other = await visit(pupil.token)
  other.work.resume(saved)
  release()
  await settle()
  await done(host.edit(fill('0,1')))
  await comeBack()
  expect([toText(host.puzzle), host.state.built.version]).toEqual(['S..G\n###.\n####', 3])
})

test('terrain that was painted offline is drawn after a reload, with its costs', async () => {
  const { host, work, goOffline, reload } = await classroom()
  goOffline()
  void work.draw({ tool: 'terrain', cost: 8, area: { x: 1, y: 0, width: 2, height: 2 } })
  void work.draw({ tool: 'terrain', cost: 2, cells: cells('1,0') })
  await reload()
  expect(cells('1,0 2,0').map((cell) => host.puzzle.getCostFor(cell))).toEqual([2, 8])
})

test('mazes that differ only in terrain, or in the 2x2 rule, do not look alike', () => {
  const field = parseText('S.4G')
  field.maze.isOpenField = true
  const others = [parseText('S.4G'), parseText('S.5G'), parseText('S..G'), field]
  expect(others.map((other) => looksAlike(parseText('S.4G'), other))).toEqual([true, false, false, false])
})
