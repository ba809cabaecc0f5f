import { type Command, CommanderError } from 'commander'
import { PlainCommand } from '../plain-command.ts'

/** Returns a function that runs a command line, in a program with these commands, and gives what it wrote. */
export function runnerOf(...addCommands: ((program: Command) => void)[]) {
  return async (...args: string[]) => {
    const result = { out: '', err: '', exitCode: 0 }
    const program = new PlainCommand('mazemates').exitOverride().configureOutput({
      writeOut: (text) => (result.out += text),
      writeErr: (text) => (result.err += text),
    })
    for (const addCommand of addCommands) addCommand(program)
    await program.parseAsync(args, { from: 'user' }).catch((error) => {
      if (!(error instanceof CommanderError)) throw error
      result.exitCode = error.exitCode
    })
    return result
  }
}
