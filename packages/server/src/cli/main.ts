#!/usr/bin/env node
import { debuglog } from 'node:util'
import { explain } from '../errors.ts'
import { createProgram } from './program.ts'

function giveUp(error: unknown, what: string): never {
  console.error(explain(error, what))
  debuglog('mazemates')('%O', error)
  process.exit(1)
}

// A reader such as `head` may stop before we do.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') giveUp(error, 'The output could not be written')
})

await createProgram()
  .parseAsync()
  .catch((error) => giveUp(error, 'The command could not be finished'))
