#!/usr/bin/env node
import { Command } from 'commander'
import { addBackupCommands } from './backups.ts'
import { addGenerateCommand } from './generate.ts'
import { addServeCommand } from './serve.ts'
import { addSolveCommand } from './solve.ts'

// A reader such as `head` may stop before we do.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

const program = new Command('mazemates').description('Race, build and watch mazes together in the browser.')
addServeCommand(program)
addGenerateCommand(program)
addSolveCommand(program)
addBackupCommands(program)
await program.parseAsync()
