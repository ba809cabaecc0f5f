import type { Command } from 'commander'
import manifest from '../../../../package.json' with { type: 'json' }
import { addBackupCommands } from './backups.ts'
import { addBookletCommand } from './booklet.ts'
import { addGenerateCommand } from './generate.ts'
import { addGradeCommand } from './grade.ts'
import { addHostLinkCommand } from './host-link.ts'
import { addLinkCommand } from './link.ts'
import { PlainCommand } from './plain-command.ts'
import { addRunCommand } from './run.ts'
import { addServeCommand } from './serve.ts'
import { addSolveCommand } from './solve.ts'

export function createProgram(): Command {
  const program = new PlainCommand('mazemates')
    .version(manifest.version, '-V, --version', 'print which release this is')
    .helpOption('-h, --help', 'print this help')
    .helpCommand('help [command]', "print a command's help")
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
