import { expect, test } from 'vitest'
import { COMMANDS } from './commands.ts'
import { refuseMalformed } from './message-schemas.ts'

test.each([
  ['set-profile', { name: ' ' }, 'A name needs a character that shows.'],
  ['rename-seat', { seat: 1, name: 'x'.repeat(25) }, 'A name can have at most 24 characters.'],
  ['save-version', { name: '\u200b' }, 'A name needs a character that shows.'],
  ['set-title', { title: 'x'.repeat(999) }, 'A title can have at most 80 characters.'],
  ['resize', { width: 0, height: 5 }, 'A maze has 1 to 2,048 cells a side.'],
  ['randomize', { seed: -1 }, 'A seed is a whole number from 0 to 4,294,967,295.'],
  ['set-ready', { ready: 1 }, 'The field "ready" is not valid: expected boolean, received number.'],
])('a bad %s is refused in one plain sentence that names its subject', (command, input, message) => {
  expect(refuseMalformed(COMMANDS[command].schema.safeParse(input).error).message).toBe(message)
})
