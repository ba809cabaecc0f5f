import { checksumOf } from '../playback/log-facts.ts'
import { createRecording, type Recording, type Run } from '../playback/recording.ts'
import { StepLog } from '../playback/step-log.ts'
import { type CarveOptions, GENERATORS, prepareCarver } from './generators.ts'

/** Runs the same code as `carve`, and keeps every step for a `Playback`. */
export function recordCarving(options: CarveOptions): Recording {
  return createRecording(logCarving(options))
}

/** The number of steps in that recording and its checksum, without the cost of making it playable. */
export function summarizeCarving(options: CarveOptions): { length: number; checksum: number } {
  const steps = logCarving(options).log.view()
  return { length: steps.length, checksum: checksumOf(steps) }
}

function logCarving(options: CarveOptions): Run {
  const { width, height, stack = 'ArrayStack' } = options
  const log = new StepLog()
  const carver = prepareCarver(options, log)
  const cells = carver.maze.cells.slice()
  const { run, pseudocode, usesStack } = GENERATORS[options.generator]
  run(carver)
  return { width, height, cells, log, pseudocode, container: usesStack ? stack : null }
}
