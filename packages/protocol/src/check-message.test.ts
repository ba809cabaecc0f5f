import { expect, test } from 'vitest'
import { checkMessage } from './check-message.ts'
import { COMMANDS } from './commands.ts'

test.each([
  ['set-profile', { name: ' ' }, 'A name needs a character that shows.'],
  ['rename-seat', { seat: 1, name: 'x'.repeat(25) }, 'A name can have at most 24 characters.'],
  ['save-version', { name: '\u200b' }, 'A name needs a character that shows.'],
  ['set-title', { title: 'x'.repeat(999) }, 'A title can have at most 80 characters.'],
  ['resize', { width: 0, height: 5 }, 'A maze has 1 to 2,048 cells a side.'],
  ['randomize', { seed: -1 }, 'A seed is a whole number from 0 to 4,294,967,295.'],
  ['set-ready', { ready: 1 }, 'The field "ready" must be true or false.'],
  ['set-ready', {}, 'The field "ready" is missing. It must be true or false.'],
  ['set-ready', 7, 'What is sent must be a set of fields between { and }.'],
  ['set-race', { limitSeconds: 4 }, 'The field "limitSeconds" must be a whole number from 5 to 900.'],
  ['set-race', { limitSeconds: '60' }, 'The field "limitSeconds" must be a whole number from 5 to 900.'],
  ['solve', { weight: 11 }, 'The field "weight" must be a number from 0 to 10.'],
  ['ask-room', { playback: 1, step: 0.5 }, 'The field "step" must be a whole number, 0 or more.'],
  ['reveal', { question: null }, 'The field "question" must be a whole number.'],
  ['set-role', { seat: 1, role: 'king' }, 'The field "role" must be one of host, player, spectator.'],
  ['edit', { tool: 'fill', cells: [] }, 'The field "cells" must be a list of at least 1 item.'],
  ['remove-submissions', { submissions: [1, 'two'] }, 'The field "submissions.1" must be a whole number.'],
  ['restore-version', { version: '../' }, 'The field "version" must be the id of a version.'],
])('a bad %s is refused in plain words that name the field and what it takes', (command, input, message) => {
  expect(checkMessage(COMMANDS[command].schema, input)).toMatchObject({ ok: false, message })
})

test.each([
  [{ limitSeconds: 901 }, 'too-big'],
  [{ limitSeconds: 4 }, 'malformed'],
])('%j is refused as %s', (input, code) => {
  expect(checkMessage(COMMANDS['set-race'].schema, input)).toMatchObject({ code })
})
