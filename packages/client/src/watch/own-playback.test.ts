import { parseText } from '@mazemates/model/formats/text'
import { expect, test } from 'vitest'
import { OwnPlayback, searchOf } from './own-playback.ts'

test('it waits at its step, plays by the clock, stops at the end, and plays again from the start', async () => {
  let now = 5000
  const opening = 3
  const playback = new OwnPlayback(searchOf(parseText('S....G'), { search: 'bfs' }), opening, { now: () => now })
  now += 1000
  expect([playback.step, playback.isPlaying]).toEqual([opening, false])

  await playback.setSpeed(2)
  await playback.play()
  now += 1000
  expect([playback.step, playback.isPlaying]).toEqual([opening + 2, true])
  now += 60_000
  expect([playback.step, playback.isPlaying]).toEqual([playback.length, false])
  await playback.play()
  expect([playback.step, playback.isPlaying]).toEqual([0, true])
})
