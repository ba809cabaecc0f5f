import { Command } from 'commander'
import manifest from '../../../../package.json' with { type: 'json' }
import { addBackupCommands } from './backups.ts'
import { addBookletCommand } from './booklet.ts'
import { addGenerateCommand } from './generate.ts'
import { addGradeCommand } from './grade.ts'
import { addHostLinkCommand } from './host-link.ts'
import { addLinkCommand } from './link.ts'
import { addRunCommand } from './run.ts'
import { addServeCommand } from './serve.ts'
import { addSolveCommand } from './solve.ts'

export function createProgram(): Command {
  const program = new Command('mazemates')
    .version(manifest.version)
    .description('Race, build and watch mazes together in the browser.')
  addServeCommand(program)
  addGenerateCommand(program)
  addSolveCommand(program)
  addLinkCommand(program)
  addBookletCommand(program)
  addRunCommand(program)
  addGradeCommand(program)
  addBackupCommands(program)
  addHostLinkCommand(program)
  return program
}
