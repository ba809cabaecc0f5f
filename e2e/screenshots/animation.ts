import { execFileSync } from 'node:child_process'
import { Direction } from '../../packages/model/src/direction.ts'
import { expect, test } from '../support/fixtures.ts'
import { button, enter, joinAs, openTab } from '../support/room.ts'

const FRAMES_A_SECOND = 12
/** The part of each round that is filmed: it begins this many seconds into the phase. */
const CLIPS = [
  { kind: 'dash', phase: 'racing', from: 2 },
  { kind: 'gems', phase: 'racing', from: 7 },
  { kind: 'minotaur', phase: 'racing', from: 8 },
  { kind: 'trap', phase: 'preparing', from: 5 },
]
const CLIP_SECONDS = 3
const WINNER_AFTER_SECONDS = 11.5
const TO_GIF = 'scale=800:-1:flags=lanczos,split[a][b];[a]palettegen=160[palette];[b][palette]paletteuse=dither=none'

/** A match needs a person. This one keeps a hand on the right wall. */
async function wander(room) {
  while (!room.match.isOver) {
    await room.until(() => room.phase === 'racing' || room.match.isOver)
    const { position, heading } = room.explorer ?? {}
    const right = heading && Direction.getClockwise(heading)
    const ways = heading ? [right, heading, Direction.getOpposite(right), Direction.getOpposite(heading)] : []
    await room.move(ways.find((way) => room.puzzle.canEnter(Direction.getNeighbor(way, position))) ?? 'LEFT')
  }
}

test("the README's animation", async ({ server, page }) => {
  test.setTimeout(600_000)
  const { links } = await server.createRoom()
  await enter(page, links.host)
  await openTab(page, 'Race')
  await button(page, 'TV view').click()

  const camera = await page.context().newCDPSession(page)
  let latest: Buffer
  camera.on('Page.screencastFrame', ({ data, sessionId }) => {
    latest = Buffer.from(data, 'base64')
    void camera.send('Page.screencastFrameAck', { sessionId })
  })
  const frames = []
  async function film(from) {
    await camera.send('Page.startScreencast', { format: 'png' })
    await page.waitForTimeout(from * 1000)
    const shutter = setInterval(() => frames.push(latest), 1000 / FRAMES_A_SECOND)
    await page.waitForTimeout(CLIP_SECONDS * 1000)
    clearInterval(shutter)
    await camera.send('Page.stopScreencast')
  }

  const host = await joinAs(links.host, 'Fox')
  await host.send('set-profile', { animal: 'fox' })
  const wandering = wander(host)
  await host.send('set-title', { title: 'Friday maze club' })
  for (const level of ['easy', 'medium', 'medium', 'medium', 'hard', 'hard', 'hard']) {
    await host.send('add-bot', { level })
  }
  expect(await host.match.start({ rounds: CLIPS.map(({ kind }) => kind) })).toMatchObject({ ok: true })
  for (const { kind, phase, from } of CLIPS) {
    await host.until(() => host.race.round?.kind === kind && host.phase === phase)
    await film(from)
  }
  await host.until(() => host.match.isOver)
  await film(WINNER_AFTER_SECONDS)
  await wandering
  host.close()

  const input = ['-f', 'image2pipe', '-framerate', `${FRAMES_A_SECOND}`, '-i', '-']
  execFileSync('ffmpeg', ['-y', '-loglevel', 'error', ...input, '-vf', TO_GIF, 'docs/images/match.gif'], {
    input: Buffer.concat(frames),
  })
})
