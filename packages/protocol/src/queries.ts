import type { CommandName } from './commands.ts'

/** A command that is named so only reads. It gets no receipt, and is not unsaved work while it waits. */
export function isQuery(name: CommandName): boolean {
  return name.startsWith('get-') || name.startsWith('list-')
}
