import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { LIMITS } from '@mazemates/protocol/limits'
import { joinRoom } from '@mazemates/sdk/join-room'
import type { Room } from '@mazemates/sdk/room'
import { figureBy, interleave, percentile } from '../harness/figure.ts'
import type { Report, Settings } from '../harness/report.ts'
import { accepted, createRoom, startMazemates } from '../harness/server.ts'

const STROKE_CELLS = 10

export async function benchStrokes({ tiny }: Settings): Promise<Report> {
  const sides = tiny ? [20, 128] : [20, 256, 2048]
  const strokes = tiny ? 4 : 60
  const server = await startMazemates()
  const rooms: Room[] = []
  for (const side of sides) {
    const room = await joinRoom((await createRoom(server.url)).host)
    await accepted(room.reset({ width: side, height: side }))
    rooms.push(room)
  }

  /** Clears a line and fills it again, all over the maze, so that every stroke changes all of its cells. */
  async function draw(room: Room, round: number): Promise<{ cpuMicros: number; answerMs: number }> {
    const side = room.puzzle.getWidth()
    const answers: number[] = []
    const before = await server.probe.call('usage')
    for (let stroke = 0; stroke < strokes; stroke++) {
      const place = (round * strokes + (stroke >> 1)) * 7919
      const [x, y] = [place % (side - STROKE_CELLS), place % side]
      const cells = Array.from({ length: STROKE_CELLS }, (_, along) => ({ x: x + along, y }))
      const began = performance.now()
      await accepted(room.edit({ tool: stroke % 2 === 0 ? 'clear' : 'fill', cells }))
      answers.push(performance.now() - began)
      assert.equal(room.puzzle.maze.count('OPEN'), stroke % 2 === 0 ? STROKE_CELLS : 0)
      await sleep(1000 / LIMITS.commandsPerSecond)
    }
    const after = await server.probe.call('usage')
    return { cpuMicros: (after.cpuMicros - before.cpuMicros) / strokes, answerMs: percentile(answers, 0.5) }
  }
  await interleave(rooms, 1, draw)
  const samples = await interleave(rooms, tiny ? 1 : 3, draw)
  for (const room of rooms) room.close()
  await server.stop()

  const cpu = samples.map((each) => figureBy(each, ({ cpuMicros }) => cpuMicros))
  const rows = sides.map((side, at) => [`${side}x${side}`, cpu[at], figureBy(samples[at], ({ answerMs }) => answerMs)])
  const columns = ['', 'server CPU µs', 'ms until saved and answered']
  return { tables: [{ title: `One stroke of ${STROKE_CELLS} cells.`, columns, rows }], targets: [] }
}
