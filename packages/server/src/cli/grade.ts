import { writeFile } from 'node:fs/promises'
import { extname, resolve } from 'node:path'
import type { Course } from '@mazemates/model/solvers/course'
import { counted } from '@mazemates/model/words'
import { Command, CommanderError } from 'commander'
import { explain } from '../errors.ts'
import { readMaze, withMazeFile } from './read-maze.ts'
import { type Mark, markOf, marksToCsv, tableFor } from './running/marks.ts'
import { courseIn, parseProgram, type RunningFlags, withRunningFlags } from './running/run-arguments.ts'
import { runProgram } from './running/run-program.ts'
import { fail, harmless } from './terminal.ts'

interface GradeFlags extends RunningFlags {
  readonly program: readonly string[]
  readonly out?: string
}

interface NamedCourse {
  readonly name: string
  readonly course: Course
  /** What to say if its reading was a guess. */
  readonly guess: readonly string[]
}

export function addGradeCommand(program: Command): void {
  withRunningFlags(withMazeFile(program.command('grade')))
    .description('run many solvers on many mazes, and mark them')
    .argument('[more...]', 'more mazes')
    .requiredOption(
      '--program <command>',
      'what starts a solver, which runs with your rights; give it once for each',
      (text, earlier: string[] = []) => [...earlier, parseProgram(text)],
    )
    .option('--out <file>', 'also save the marks as CSV')
    .action((file, more, flags, command) => grade([file, ...more], flags, command))
}

async function grade(files: string[], flags: GradeFlags, command: Command): Promise<void> {
  const { program: programs, out } = flags
  const { writeOut, writeErr } = command.configureOutput()
  if (out !== undefined && files.some((file) => resolve(file) === resolve(out))) {
    fail(command, `${out} is one of the mazes. Save the marks under another name, or in another folder.`)
  }
  // With any other name, a slip such as `--out solver.py` would overwrite a pupil's work.
  if (out !== undefined && extname(out).toLowerCase() !== '.csv') {
    fail(command, 'The marks are saved as CSV, which any spreadsheet opens. End the name after --out with .csv.')
  }
  const { mazes, refusals } = await readMazes(files, flags)
  for (const { name, guess } of mazes) if (guess.length > 0) writeErr?.(`${harmless(name)}: ${guess.join('\n')}\n`)
  if (mazes.length === 0) fail(command, refusals.join('\n'))

  const marks: Mark[] = []
  // Saved before the first run and after each, so that a bad path is known at once and Ctrl+C loses nothing.
  let whyNotSaved = await save(marks, out)
  if (whyNotSaved) fail(command, whyNotSaved)
  const table = tableFor(
    programs,
    mazes.map(({ name }) => name),
  )
  writeOut?.(table.heading)
  for (const program of programs) {
    for (const { name, course } of mazes) {
      const mark = markOf(await runProgram(program, course, flags), name)
      marks.push(mark)
      writeOut?.(table.row(mark))
      whyNotSaved = await save(marks, out)
    }
  }

  writeOut?.('\n')
  for (const [index, program] of programs.entries()) {
    const own = marks.slice(index * mazes.length, (index + 1) * mazes.length)
    const solved = own.filter(({ verdict }) => verdict.outcome === 'solved').length
    writeOut?.(`${harmless(program)} solved ${solved} of ${counted(mazes.length, 'maze')}.\n`)
  }
  const problems = [
    ...refusals.map((refusal) => refusal.replace(/$/m, ' It was left out.')),
    ...(whyNotSaved ? [whyNotSaved] : []),
  ]
  if (problems.length > 0) fail(command, problems.join('\n'))
}

async function readMazes(files: string[], flags: GradeFlags): Promise<{ mazes: NamedCourse[]; refusals: string[] }> {
  // Reading fails through its command. This one throws where ours would exit, and keeps the importer's notes quiet.
  const reader = new Command().exitOverride().configureOutput({ writeErr: () => {} })
  const mazes: NamedCourse[] = []
  const refusals: string[] = []
  for (const [index, file] of files.entries()) {
    try {
      const maze = await readMaze(file, flags, reader)
      const name = maze.name === file ? file : (maze.title ?? `${maze.name} ${index + 1}`)
      mazes.push({ name, course: courseIn(maze, flags, reader), guess: maze.guess })
    } catch (error) {
      if (!(error instanceof CommanderError)) throw error
      refusals.push(error.message.split('\n').map(harmless).join('\n'))
    }
  }
  return { mazes, refusals }
}

/** Returns why the file could not be written, or null. */
async function save(marks: readonly Mark[], out: string | undefined): Promise<string | null> {
  if (out === undefined) return null
  return writeFile(out, marksToCsv(marks)).then(
    () => null,
    (error) => explain(error, `Can't write ${out}`),
  )
}
