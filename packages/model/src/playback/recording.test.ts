import { expect, test } from 'vitest'
import { carve, GENERATOR_NAMES, GENERATORS, prepareCarver } from '../generators/generators.ts'
import { Playback } from './playback.ts'
import { recordCarving, summarizeCarving } from './recording.ts'
import { StepLog } from './step-log.ts'

const size = { width: 12, height: 9, seed: 4 }

test.each(GENERATOR_NAMES)(
  'a recording of %s ends on the carved maze, and plays back to its beginning',
  (generator) => {
    const options = { ...size, generator }
    const recording = recordCarving(options)
    const playback = new Playback(recording)
    playback.seek(playback.length)
    expect(playback.states).toEqual(carve(options).cells)
    playback.seek(0)
    expect(playback.states).toEqual(prepareCarver(options).maze.cells)
    expect(summarizeCarving(options)).toEqual({ length: playback.length, checksum: recording.checksum })
  },
)

test.each(GENERATOR_NAMES.filter((name) => GENERATORS[name].usesStack))(
  'at every step of %s, the playback shows what the real stack held',
  (generator) => {
    const options = { ...size, generator, stack: 'ListStack' }
    const held = []
    const log = new StepLog()
    const carver = prepareCarver(options, log)
    const stack = carver.createStack()
    carver.createStack = () => stack
    log.note = () => held.push(stack.toArray().reverse())
    GENERATORS[generator].run(carver)

    const playback = new Playback(recordCarving(options))
    const shown = held.map((_, step) => {
      playback.seek(step + 1)
      return playback.container(1000).entries.map(({ cell }) => cell)
    })
    expect(shown).toEqual(held)
    expect(playback.step).toBe(playback.length)
    expect(playback.container(0).kind).toBe('ListStack')
  },
)
