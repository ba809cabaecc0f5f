import { execFile, spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, describe, expect, test } from 'vitest'
import { builtServer } from '../faults/testing/built-server.ts'

const cli = join(builtServer(), 'cli.js')
const folder = mkdtempSync(join(tmpdir(), 'mazemates-solvers-'))
afterAll(() => rmSync(folder, { recursive: true }))

function save(name, content) {
  writeFileSync(join(folder, name), content)
  return name
}

function start(...args) {
  const running = promisify(execFile)(process.execPath, [cli, ...args], { cwd: folder })
  const done = running
    .catch((error) => error)
    .then(({ stdout, stderr, code = 0, signal }) => ({ out: stdout, err: stderr, exitCode: code, signal }))
  return Object.assign(done, { child: running.child })
}

const MAZE = save('maze.txt', '...\nS#G\n')
const TRAIL = 'trail 0 1 0 0 1 0 2 0 2 1'
const RIGHT = `echo ${TRAIL}`

const run = (program, ...flags) => start('run', MAZE, '--program', program, '--seconds', '100', ...flags)
const report = async (program, ...flags) => JSON.parse((await run(program, '--json', ...flags)).out)

/** A dead process that nobody has collected yet is still listed, as Z. */
function isRunning(pidFile) {
  const pid = readFileSync(join(folder, pidFile), 'utf8').trim()
  return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout)
}

// The programs are lines of sh. Each that would linger ends by itself within three minutes.
describe.skipIf(process.platform === 'win32')('run', () => {
  test('answers a mouse line by line, and prints its outcome and score', async () => {
    const moves = 'moveForward turnRight moveForward moveForward turnRight moveForward'
    const mouse = `for command in ${moves}; do printf '%s\\r\\n' $command; read answer; [ $answer = ack ] || exit; done`
    expect(await run(mouse)).toMatchObject({
      out: 'Solved. The mouse reached the goal.\nScore 6.6, from 4 squares and 2 turns, with 0 crashes. Lower is better.\n',
      exitCode: 0,
    })
  })

  test("shows the program's error output, and keeps it and stray prints out of the JSON", async () => {
    const { out, err } = await run(`echo thinking > /dev/stderr; echo hello; printf '${TRAIL}'`, '--json')
    expect(JSON.parse(out)).toMatchObject({ outcome: 'solved', moves: 0, turns: 0, crashes: 0, steps: 4 })
    expect(err).toBe('thinking\nPassed over 1 line that is no command: "hello". Print messages to standard error.\n')
  })

  test('prints every field of the JSON that programs rely on, with no score for a search that crashed', async () => {
    expect(await report('echo maze; read size; exit 1')).toEqual({
      ...{ outcome: 'failed', moves: 0, turns: 0, crashes: 0, score: null, visits: 0 },
      ...{ steps: null, cost: null, cheapest: null, message: 'It crashed, with exit code 1.', notes: [] },
    })
  })

  test('lets a program open /dev/stdin, as the JavaScript starter of mms does', async () => {
    expect((await run('echo mazeWidth; head -n 1 /dev/stdin >&2')).err).toBe('3\n')
  })

  test.each([
    ['echo visit 1 1', 'illegal', 'It visits a wall at (1, 1).'],
    ['echo visit 0 1', 'unsolved', 'It gave neither trail nor noTrail.'],
    ['echo maze; read size', 'unsolved', 'It gave neither trail nor noTrail.'],
    ['echo turnLeft45', 'unsolved', 'nothing here moves diagonally.'],
    ['true', 'unsolved', 'It gave no commands.'],
    ['exit 3', 'failed', 'It crashed, with exit code 3.'],
    ['ulimit -c 0; kill -SEGV $$', 'failed', 'It crashed, with a segmentation fault.'],
    ['yes', 'failed', 'It flooded its output with lines that are no commands'],
    ['yes | tr -d "\\n"', 'failed', 'It flooded its output with one endless line'],
    ['yes >&2', 'failed', 'It flooded its error output'],
    ['yes turnLeft', 'unsolved', 'It was stopped at the limit of commands'],
    ['exec <&-; yes turnLeft', 'unsolved', 'It was stopped at the limit of commands'],
  ])('ends `%s` as %s', async (program, outcome, message) => {
    expect(await report(program)).toMatchObject({ outcome, message: expect.stringContaining(message) })
  })

  test.each([
    ['echo "visit (0, 1)"; echo visit 0,0; echo move_forward', /Write commands like "visit 3 4", "moveForward", and/],
    ['yes moveForward', /keeps driving into walls/],
    ['yes turnLeft', /keeps turning on the spot/],
  ])('names the likely mistake in `%s`', async (program, advice) => {
    expect((await report(program)).notes[0]).toMatch(advice)
  })

  test('says which ends it chose, and how to give those that it cannot choose', async () => {
    const { err } = await start('run', save('no-goal.txt', '..#\n...\nS..'), '--program', 'true')
    expect(err).toContain('This maze marks no goal, so that is the middle. To choose another, give --goal X,Y.')
    expect(await start('run', save('no-start.txt', '###\n#G#\n#.#\n#.#\n###'), '--program', 'true')).toMatchObject({
      err: expect.stringContaining('is a wall. Give --start X,Y, or --thin-walls'),
      exitCode: 2,
    })
  })

  test('stops a program that asks for the maze again and again, and never reads it', async () => {
    const big = save('big.txt', `S${'.'.repeat(198)}G\n${`${'.'.repeat(200)}\n`.repeat(199)}`)
    expect((await start('run', big, '--program', 'yes maze')).out).toMatch(/^Failed. .* never read the answers/)
  })

  test.concurrent.each([
    ['read answer', /It printed nothing. Flush .* slow to start/],
    ['printf wallFront; read answer', /"wallFront" with no line end/],
    ['echo wallfront; read answer', /"wallfront", which is no command, and so got no answer/],
    ['echo setColor 0 0 r; read answer', /which has no answer to wait for/],
  ])('says why `%s` hangs', async (program, advice) => {
    const { outcome, notes } = await report(program, '--seconds', '4')
    expect([outcome, notes.at(-1)]).toEqual(['timed-out', expect.stringMatching(advice)])
  })

  test.each([
    ['pyhton3 solver.py', /not found.\nCheck that "pyhton3" is installed/],
    [save('solver.py', ''), /name its interpreter/],
    [`sh ${save('my solver.sh', RIGHT)}`, /"my solver.sh" has a space in it/],
  ])('says why `%s` does not start', async (program, advice) => {
    expect(await run(program)).toMatchObject({ out: expect.stringMatching(advice), exitCode: 0 })
  })

  test('offers --thin-walls to a lost mouse in a maze of that shape, and then takes two cells for a square', async () => {
    const args = ['run', save('thin.txt', '###\n#G#\n#.#\n#S#\n###'), '--program', 'echo moveForward']
    expect((await start(...args)).out).toMatch(/^Unsolved.*add --thin-walls/s)
    expect((await start(...args, '--thin-walls')).out).toMatch(/^Solved/)
  })

  test('takes quotes inside the command, and asks for them around it', async () => {
    expect((await report('sh "my solver.sh"')).outcome).toBe('solved')
    for (const interpreter of ['python3', '/usr/bin/python3']) {
      expect((await start('run', MAZE, '--program', interpreter, 'solver.py')).err).toMatch(/whole command in quotes/)
    }
  })

  test('stops a grandchild that ignores SIGTERM and holds the pipes after the program has gone', async () => {
    const grandchild = `(sh -c "trap '' TERM; sleep 180" & echo $! > held.pid)`
    expect((await report(`${grandchild}; echo visit 0 1`)).outcome).toBe('unsolved')
    await expect.poll(() => isRunning('held.pid')).toBe(false)
  })

  test('stops a child that has made a process group of its own', async () => {
    const script = `const { pid } = require('child_process').spawn('sleep', ['180'], { detached: true })
      require('fs').writeFileSync('detached.pid', String(pid))
      console.log('${TRAIL}')`
    expect((await report(`"${process.execPath}" ${save('detach.cjs', script)}`)).outcome).toBe('solved')
    await expect.poll(() => isRunning('detached.pid')).toBe(false)
  })
})

describe.skipIf(process.platform === 'win32')('grade', () => {
  const programs = (...commands) => commands.flatMap((command) => ['--program', command])
  const csvLines = (name) => readFileSync(join(folder, name), 'utf8').trim().split('\n')

  test('marks every program on every maze, whatever the others do', async () => {
    const crasher = save('crash.sh', 'seq 9 >&2; printf "\\033[2J=oops\\007" >&2; exit 1')
    const muddy = save('=muddy.txt', '...\nS9G\n')
    const all = programs(`sh ${crasher}`, 'echo trail 0 1 1 1 2 1')
    const { out, err, exitCode } = await start('grade', MAZE, muddy, ...all, '--out', 'marks.csv')
    const crash = ['    It crashed, with exit code 1.', ...[6, 7, 8, 9, '=oops?'].map((line) => `    | ${line}`)]
    expect([err, exitCode]).toEqual(['', 0])
    expect(out.split('\n')).toEqual([
      'program                 maze        outcome    solved  legal  cheapest  visits  score',
      'sh crash.sh             maze.txt    failed     no      yes    -         0       2000',
      ...crash,
      'sh crash.sh             =muddy.txt  failed     no      yes    -         0       2000',
      ...crash,
      'echo trail 0 1 1 1 2 1  maze.txt    illegal    no      no     -         0       -',
      '    Step 1 of its trail walks into a wall at (1, 1).',
      'echo trail 0 1 1 1 2 1  =muddy.txt  solved     yes     yes    no        0       -',
      '',
      'sh crash.sh solved 0 of 2 mazes.',
      'echo trail 0 1 1 1 2 1 solved 1 of 2 mazes.',
      '',
    ])
    const lines = csvLines('marks.csv')
    expect(lines).toHaveLength(5)
    expect(lines[0]).toBe(
      'program,maze,outcome,solved,legal,cheapest,visits,score,steps,cost,moves,turns,crashes,remark,error output',
    )
    expect(lines[1]).toMatch(/"It crashed, with exit code 1.",6 \| 7 \| 8 \| 9 \| =oops\?$/)
    expect(lines[4]).toBe("echo trail 0 1 1 1 2 1,'=muddy.txt,solved,yes,yes,no,0,,2,10,0,0,0,,")
  })

  test('leaves out a maze that it cannot read, and keeps the other marks', async () => {
    expect((await start('grade', '.', ...programs(RIGHT))).err).toBe("Can't read .: it is a folder.\n")
    const { err, exitCode } = await start('grade', 'gone.txt', MAZE, ...programs(RIGHT), '--out', 'some.csv')
    expect([err, exitCode]).toEqual(["Can't read gone.txt: that file or folder does not exist. It was left out.\n", 2])
    expect(csvLines('some.csv')[1]).toContain('maze.txt,solved')
  })

  test.each([
    ['nowhere/marks.csv', /Can't write/],
    [`./${MAZE}`, /is one of the mazes/],
    ['solver.py', /End the name after --out with .csv/],
  ])('runs nothing if the marks cannot go to %s', async (out, message) => {
    expect((await start('grade', MAZE, ...programs('touch ran'), '--out', out)).err).toMatch(message)
    expect(existsSync(join(folder, 'ran'))).toBe(false)
  })

  test('on Ctrl+C, stops the program and its children, and keeps the marks so far', async () => {
    const waiter = "trap '' INT TERM; sleep 180 & echo $! > next.pid; mv next.pid waiting.pid; wait"
    const grading = start('grade', MAZE, ...programs(RIGHT, waiter), '--seconds', '100', '--out', 'part.csv')
    await expect.poll(() => existsSync(join(folder, 'waiting.pid'))).toBe(true)
    expect(isRunning('waiting.pid')).toBe(true)
    grading.child.kill('SIGINT')
    expect((await grading).signal).toBe('SIGINT')
    await expect.poll(() => isRunning('waiting.pid')).toBe(false)
    expect(csvLines('part.csv')).toHaveLength(2)
  })
})
