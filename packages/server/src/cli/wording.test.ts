import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { LEVEL_NAMES } from '@mazemates/model/booklet/order'
import { type Command, CommanderError } from 'commander'
import { expect, test } from 'vitest'
import { libraryBehind } from '../testing/library-wording.ts'
import { tempFolder } from '../testing/test-server.ts'
import { createProgram } from './program.ts'

/** What the real program complains of. With `onlyParse`, no command is carried out. */
async function complaintOf(args: string[], { onlyParse = false } = {}): Promise<string> {
  const program = createProgram()
  let written = ''
  for (const command of [program, ...program.commands]) {
    command.exitOverride().configureOutput({ writeOut() {}, writeErr: (text) => (written += text) })
    if (onlyParse && command !== program) command.action(() => {})
  }
  await program.parseAsync(args, { from: 'user' }).catch((error) => {
    if (!(error instanceof CommanderError)) throw error
  })
  return written.trimEnd()
}

test.each([
  ['generate --seed -1', '--seed cannot be "-1". It must be a whole number from 0 to 4294967295.'],
  ['booklet --easiest 2', `--easiest cannot be "2". Choose from ${LEVEL_NAMES.join(', ')}.`],
  ["generate --size it's", `--size cannot be "it's". Give a width and a height, such as 31x21.`],
  ['generate --size \u001b[2J\r', '--size cannot be "?". Give a width and a height, such as 31x21.'],
  ['generate --title', 'Give a value for --title <text> (a title to go with the maze).'],
  ['generate --sead 1', 'There is no flag "--sead". Did you mean --seed?'],
  ['generate -x', 'There is no flag "-x". See "mazemates generate --help".'],
  ['generate', 'This command needs --size, such as --size 31x21, or else --shape or --word.'],
  ['booklet --count 2', 'This command needs --out <file> (where to save the PDF).'],
  ['restore', 'This command needs <file> (a backup).'],
  ['solve my maze.txt', '"maze.txt" is one word too many. Put quotes around a value that has spaces.'],
  ['slove', 'There is no command "slove". Did you mean solve?'],
])('"mazemates %s" is told: %s', async (line, complaint) => {
  expect(await complaintOf(line.split(' '))).toBe(complaint)
})

const BAD_VALUES = ['', '-1', '1.5', '1e99', 'lots', "'", 'a\nb']

test.each(createProgram().commands.map((command): [string, Command] => [command.name(), command]))(
  'no flag of %s is refused in the words of a library',
  async (name, { options }) => {
    const flags = options.map(({ long }) => long as string)
    const lines = flags.flatMap((flag) => [[flag], [`${flag}x`], ...BAD_VALUES.map((value) => [`${flag}=${value}`])])
    const complaints = []
    for (const line of [[], ['a', 'b', 'c'], ...lines]) {
      complaints.push(await complaintOf([name, ...line], { onlyParse: true }))
    }
    expect(complaints.filter(libraryBehind)).toEqual([])
    expect(complaints.filter(Boolean).length).toBeGreaterThan(flags.length)
  },
)

test('no path that leads nowhere, or to the wrong kind of file, is refused in the words of a library', async () => {
  const folder = tempFolder()
  const [maze, diary, data] = ['maze.txt', 'diary.json', 'data'].map((name) => join(folder, name))
  writeFileSync(maze, 'S..G')
  writeFileSync(diary, `{ "Dear diary": today ${'was long. '.repeat(200)}`)
  mkdirSync(data)
  writeFileSync(join(data, 'mazemates.sqlite'), 'Dear diary, today was long.')
  const unwritable = (ending: string): string[] => {
    mkdirSync(join(folder, `folder${ending}`), { recursive: true })
    return ['folder', 'none/a', 'maze.txt/a', 'a'.repeat(300)].map((name) => join(folder, name + ending))
  }
  const unreadable = [...unwritable('.txt'), diary]
  const lines = [
    ...unreadable.flatMap((path) => [
      ['solve', path],
      ['link', path],
      ['run', path, '--program', 'true'],
      ['grade', path, '--program', 'true'],
      ['generate', '--shape', path],
      ['booklet', '--count', '1', '--out', join(folder, 'a.pdf'), '--font', path],
      ['restore', path, '--data', join(folder, 'restored')],
      ['host-link', 'room', '--data', path],
    ]),
    ...unwritable('.txt').map((path) => ['generate', '--size', '3x3', '--out', path]),
    ...unwritable('.csv').map((path) => ['grade', maze, '--program', 'true', '--out', path]),
    ['backup', join(folder, 'backup.sqlite'), '--data', data],
    ['host-link', 'room', '--data', data],
  ]
  for (const line of lines) {
    const complaint = await complaintOf(line)
    expect.soft(complaint, line.join(' ')).toMatch(/\.$/)
    expect.soft(libraryBehind(complaint), complaint).toBeUndefined()
  }
})
