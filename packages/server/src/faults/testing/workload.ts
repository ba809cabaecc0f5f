import { setTimeout } from 'node:timers/promises'
import { toText } from '@mazemates/model/formats/text'
import type { Refusal } from '@mazemates/protocol/answer'
import type { Room } from '@mazemates/sdk/room'
import { expect, onTestFinished } from 'vitest'
import { createRoomAt, joinForTest } from './server-process.ts'

const SIDE = 512
/** It only catches a hang. */
export const PATIENCE = { timeout: 90_000 }

/** No two touch, so the rules refuse none. */
const cellFor = (n: number) => ({ x: 2 * (n % (SIDE / 2)), y: 2 * Math.floor(n / (SIDE / 2)) })

/**
 * Two people who never stop changing a room. In some rooms they draw, each stroke on a cell of its own, which shows a
 * lost edit. In others the host carves, which numbers a new maze every time and so shows a doubled one too. There the
 * friend only changes colour, since a carve that crossed the host's would be refused as stale.
 */
async function busyRoom(url: string, work: 'draw' | 'carve', pauseMs: number) {
  const { id, links } = await createRoomAt(url)
  const people = [await joinForTest(links.host), await joinForTest(links.play)]
  expect(await people[0].reset({ width: SIDE, height: SIDE })).toEqual({ ok: true })
  await people[1].until(() => people[1].state.built.id === 2)
  const seats = people.map(({ me }) => me.id)

  const acknowledged: number[] = []
  const refusals: Refusal[] = []
  const lastHeard = new Map<Room, number>()
  let next = 0
  let running = true
  let longestSilence = 0

  const changeMaze = (person: Room, n: number) =>
    work === 'draw' ? person.edit({ tool: 'clear', cells: [cellFor(n)] }) : person.randomize({ width: 9, height: 9 })

  async function keepWorking(person: Room) {
    while (running && person.status !== 'closed') {
      const n = next++
      const changesMaze = work === 'draw' || person === people[0]
      const answer = await (changesMaze ? changeMaze(person, n) : person.send('set-profile', { color: n % 2 }))
      if (answer.ok) {
        if (changesMaze) acknowledged.push(n)
        const now = performance.now()
        longestSilence = Math.max(longestSilence, now - (lastHeard.get(person) ?? now))
        lastHeard.set(person, now)
      } else {
        refusals.push(answer)
      }
      await setTimeout(pauseMs)
    }
  }
  // Two each, so that a fault finds more than one command of a client in flight.
  const working = Promise.all([...people, ...people].map(keepWorking))
  onTestFinished(() => {
    running = false
  })

  return {
    id,
    links,
    people,
    acknowledged,
    refusals,
    /** Those who have had nothing saved since, with what may explain it. */
    waitingSince: (time: number) =>
      people
        .filter((person) => (lastHeard.get(person) ?? 0) <= time)
        .map(({ status, pending }) => ({ id, status, pending, lastRefusal: refusals.at(-1) })),
    takeSilence() {
      const longest = longestSilence
      longestSilence = 0
      return longest
    },
    /** A second tab of the host's comes and goes. */
    visit: async () => (await joinForTest(links.host, { token: people[0].token })).close(),
    async stop() {
      running = false
      await working
    },
    /** A new tab and both people must see what was acknowledged, and nothing else. */
    async check() {
      const tab = await joinForTest(links.host, { token: people[0].token })
      const { built } = tab.state
      if (work === 'draw') {
        expect(acknowledged.filter((n) => !built.puzzle.canEnter(cellFor(n)))).toEqual([])
        expect([built.puzzle.maze.count('OPEN'), built.version]).toEqual([acknowledged.length, acknowledged.length])
      } else {
        expect(built.id).toBe(2 + acknowledged.length)
      }
      const text = toText(built.puzzle)
      for (const person of people) {
        const seen = () => [person.status, person.state.built.id, person.state.built.version]
        await expect.poll(seen, PATIENCE).toEqual(['connected', built.id, built.version])
        expect(toText(person.puzzle) === text).toBe(true)
      }
      expect(people.map(({ me }) => me.id)).toEqual(seats)
      expect(tab.state.seats).toHaveLength(2)
      tab.close()
    },
  }
}

export async function workload(url: string, roomCount: number, pauseMs = 50) {
  const rooms = await Promise.all(
    Array.from({ length: roomCount }, (_, n) => busyRoom(url, n % 2 ? 'carve' : 'draw', pauseMs)),
  )
  return {
    rooms,
    acknowledged: () => rooms.reduce((sum, room) => sum + room.acknowledged.length, 0),
    refusals: () => rooms.flatMap((room) => room.refusals),
    /** Waits until everyone has had an edit saved, twice over, since the first may have been on its way already. */
    async everyoneSaves() {
      for (let round = 0; round < 2; round++) {
        const now = performance.now() + round * pauseMs
        await expect.poll(() => rooms.flatMap((room) => room.waitingSince(now)), PATIENCE).toEqual([])
      }
    },
    /** The longest that anyone went between two saved edits since the last call, in milliseconds. */
    takeSilence: () => Math.round(Math.max(...rooms.map((room) => room.takeSilence()))),
    stop: () => Promise.all(rooms.map((room) => room.stop())),
    check: () => Promise.all(rooms.map((room) => room.check())),
  }
}
