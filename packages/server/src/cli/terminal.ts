import { stripVTControlCharacters } from 'node:util'
import type { Command } from 'commander'

/** Ends the command, for input that it understood but cannot use. */
export function fail(command: Command, message: string): never {
  return command.error(message, { exitCode: 2 })
}

/** Text that cannot move a terminal's cursor, change its colours or reorder a line. */
export function harmless(text: string): string {
  return stripVTControlCharacters(text)
    .replaceAll('\t', '  ')
    .replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '?')
}
