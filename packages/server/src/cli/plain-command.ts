import { Command, type ErrorOptions } from 'commander'
import { harmless } from './terminal.ts'

type Wording = (parts: string[], command: Command) => string

const pathOf = (command: Command): string => (command.parent ? `${pathOf(command.parent)} ` : '') + command.name()
const seeHelp = (command: Command): string => `See "${pathOf(command)} --help".`

function guessOrHelp(guess: string | undefined, command: Command): string {
  return guess ? `Did you mean ${guess}?` : seeHelp(command)
}

function badValue(name: string, value: string, rule: string): string {
  return `${name} cannot be "${value}". ${rule.replace(/^Allowed choices are/, 'Choose from')}`
}

function aboutFlag(flags: string, command: Command): string {
  return `${flags} (${command.options.find((option) => option.flags === flags)?.description})`
}

/** Commander gives the parts of a mistake only inside its own sentence, so each is picked out of that. */
const WORDINGS: readonly (readonly [RegExp, Wording])[] = [
  [
    /^error: option '(\S+)[^']*' argument '(.*)' is invalid\. (.*)/s,
    ([flag, value, rule]) => badValue(flag, value, rule),
  ],
  [
    /^error: option '[^']*' value '(.*)' from env '(\w+)' is invalid\. (.*)/s,
    ([value, variable, rule]) => badValue(variable, value, rule),
  ],
  [/^error: option '(.*)' argument missing/, ([flags], command) => `Give a value for ${aboutFlag(flags, command)}.`],
  [/^error: required option '(.*)' not/, ([flags], command) => `This command needs ${aboutFlag(flags, command)}.`],
  [
    /^error: missing required argument '(.*)'/,
    ([name], { registeredArguments }) =>
      `This command needs <${name}> (${registeredArguments.find((each) => each.name() === name)?.description}).`,
  ],
  [
    /^error: unknown (option|command) '(.*)'(?:\n\(Did you mean (.*)\?\))?$/s,
    ([kind, name, guess], command) =>
      `There is no ${kind === 'option' ? 'flag' : kind} "${name}". ${guessOrHelp(guess, command)}`,
  ],
  [
    /^error: too many arguments/,
    (_, { args, registeredArguments }) =>
      `"${args[registeredArguments.length]}" is one word too many. Put quotes around a value that has spaces.`,
  ],
]

/** A command that words every mistake in its command line itself. Its subcommands are of this class too. */
export class PlainCommand extends Command {
  override createCommand(name?: string): Command {
    return new PlainCommand(name)
  }

  override error(message: string, options?: ErrorOptions): never {
    // Only Commander's own complaints come with a code.
    return super.error(options?.code ? harmless(this.reword(message)) : message, options)
  }

  private reword(complaint: string): string {
    for (const [pattern, wording] of WORDINGS) {
      const match = pattern.exec(complaint)
      if (match) return wording(match.slice(1), this)
    }
    return `That command line cannot be used. ${seeHelp(this)}`
  }
}
