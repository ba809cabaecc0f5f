import { describe, expect, test } from 'vitest'
import { bytesOf, notesOn, read } from '../../../testing/files.ts'
import { importMaze } from '../import-maze.ts'

const ROWS = ['#########', '#S....#.#', '###.#.#.#', '#...#...#', '#.#####.#', '#.....#G#', '#########']
const MAZE = ROWS.join('/')
const BARE = MAZE.replace(/[SG]/g, '.')

/** The maze with other symbols for its wall, floor, start and goal. */
function spelt([wall, floor, start = 'S', goal = 'G']: readonly string[], between = '', maze = MAZE): string {
  const symbols = { '#': wall, '.': floor, S: start, G: goal }
  return `${maze
    .split('/')
    .map((row) => [...row].map((cell) => symbols[cell]).join(between))
    .join('\n')}\n`
}

const load = (file, options?) => importMaze(bytesOf(file), options)

describe('any two symbols are wall and floor', () => {
  test.each([
    ['W', '.', ''],
    ['x', ' ', ''],
    ['X', 'O', ''],
    ['X', '0', ' '],
    ['#', '-', ' '],
    ['#', '_', ''],
    ['#', ',', ''],
    ['#', ' ', ' '],
    ['+', '-', ''],
    ['o', ' ', ''],
    ['0', ' ', ''],
    ['1', ' ', ''],
    ['.', ' ', ''],
    ['|', ' ', ''],
    ['B', ' ', ''],
    ['W', 'P', ','],
    ['X', '', ','],
    ['X', '', '\t'],
    ['-1', '0', ' '],
    ['⬛️', '⬜', ''],
    ['🌲', '🟫', ' '],
    ['🧱', '  ', ''],
  ])('%j and %j, with %j between cells', (wall, floor, between) => {
    expect(read(spelt([wall, floor], between))).toBe(MAZE)
    expect(read(`My maze\n=======\n${spelt([wall, floor], between)}\nGood luck!`)).toBe(MAZE)
  })

  test('wide passages are not taken for two characters a cell', () => {
    const wide = spelt(['##', '  ', '  ', '  ']).replace(/.+\n/g, '$&$&')
    expect(load(wide).puzzle.maze).toMatchObject({ width: 18, height: 14 })
    expect(load(spelt(['██', '  ', 'S ', ' G'])).puzzle.maze.width).toBe(18)
    expect(load(spelt(['##', '..', 'S.', 'G.'])).puzzle.maze.width).toBe(18)
  })

  test("rows may be a program's strings", () => {
    expect(read(`maze = [\n${spelt('# ').replace(/.+/g, '    "$&",')}]`)).toBe(MAZE)
  })

  test('the marks come commonest first, and only an unusual wall is uncertain', () => {
    expect(load(spelt('W.'))).toMatchObject({
      isUncertain: false,
      notes: ['Took "W" as the wall and "." as floor.'],
      marks: [
        { mark: 'W', count: 40, role: 'wall' },
        { mark: '.', count: 21, role: 'floor' },
        { mark: 'S', count: 1, role: 'start' },
        { mark: 'G', count: 1, role: 'goal' },
      ],
    })
    expect(['+-', 'o ', '#.'].map((symbols) => load(spelt(symbols)).isUncertain)).toEqual([true, true, false])
  })

  test('it asks where neither symbol is plainly the wall', () => {
    const file = 'S+--\n-+-+\n--+G'
    const refusal = load(file)
    expect(refusal).toMatchObject({ code: 'which-marks', message: expect.stringMatching(/^Line 1: .*"-" and "\+"/) })
    expect(refusal.marks.map(({ role }) => role)).toEqual([null, null, 'start', 'goal'])
    expect(read(file, { legend: { '+': 'wall' } })).toBe('S#../.#.#/..#G')
    expect(read(file, { legend: { '+': 'floor' } })).toBe('S.##/#.#./##.G')
  })
})

describe("the user's legend", () => {
  test('names symbols that mean nothing to us', () => {
    const file = spelt(['1', '0', 'm', '201'], ',')
    expect(load(file).marks).toContainEqual({ mark: 'm', count: 1, role: null })
    expect(read(file, { legend: { m: 'start', 201: 'goal' } })).toBe(MAZE)
  })

  test('overrules convention and the file, mark by mark', () => {
    expect(read('S#.\n.#G', { legend: { '#': 'floor', '.': 'wall' } })).toBe('S.#/#.G')
    expect(read('S#.\n.#G', { legend: { S: 'goal', G: 'start' } })).toBe('G#./.#S')
    expect(read('* = wall\nS#*\n.#G', { legend: { '*': 'floor', '#': 'wall' } })).toBe('S#./.#G')
    expect(read('S4#\n.5G', { legend: { S: 'floor' } })).toBe('.4#/.5G')
  })

  test('a wall digit changes nothing in a maze without digits', () => {
    expect(load(`10\n${spelt('#.')}`, { wall: 1 })).toMatchObject({ ok: true, wall: undefined })
  })
})

describe("a file's legend", () => {
  test.each([
    '~ = wall, # = path, m = start, c = exit',
    'Legend: wall: ~  floor: #  start: m  goal: c',
    "'~' is a wall\n'#' is an open cell\n'm' marks the start\n'c' marks the end",
    '// ~ wall, # corridor, m entrance, c finish',
    '~ - walls\nm - start\nc - goal',
    '7x9~#omc',
    'Wall (~), Path (#), Start (m), Exit (c)',
    '`~`  =  wall\n`m`  =  mouse\n`c`  =  cheese',
    '~\twall\nm\tstart\nc\tgoal',
    'wall,~\nstart,m\ngoal,c',
  ])('%j is obeyed, above or below', (legend) => {
    const rows = spelt('~#mc')
    expect([read(`${legend}\n${rows}`), read(`${rows}\n${legend}`)]).toEqual([MAZE, MAZE])
    expect(notesOn(`${legend}\n${rows}`)[0]).toBe('Followed the legend on line 1.')
  })

  test('beside the rows takes no row with it', () => {
    expect(read(spelt('#.m').replace('\n', '   m = start\n'))).toBe(MAZE)
    expect(read(spelt('01', ',').replace('\n', ',,0 = wall\n'))).toBe(MAZE)
  })

  test('naming the floor settles the wall', () => {
    expect(read('1 = path\nS,1\n0,F')).toBe('S./#G')
  })

  test.each([
    'Maze 1: open plan',
    'Level 1 - start here',
    'Exits: 1',
    'Shortest path: 1',
    '# Start',
    'Path: S to G',
    'Source: 1.txt',
    'Start: 0\nEnd: 62',
    'start 0\nend 1',
    '#1',
    '2021-03-04',
  ])('%j is no legend', (line) => expect(read(`${line}\n${spelt('10', ' ')}`)).toBe(MAZE))
})

describe('lines of numbers', () => {
  test.each([
    ['9 7\n1 1\n7 5', 'column then row, counting from 0'],
    ['7 9\n1 1\n5 7', 'row then column, counting from 0'],
    ['7,9\n2,2\n6,8', 'row then column, counting from 1'],
    ['9\n7\n1 1 7 5', 'column then row, counting from 0'],
    ['1 1\n5 7\n7x9', 'row then column, counting from 0'],
    ['4 3\n0 0\n3 2', 'column then row, counting squares from 0'],
    ['7 9 // size\n1 1 // start\n5 7 # end', 'row then column, counting from 0'],
    ['Start: (1, 1)\nEnd: (5, 7)', 'row then column, counting from 0'],
  ])('%j gives the ends, as %s', (header, how) => {
    for (const rows of [spelt('10', ' ', BARE), spelt('10', '', BARE), spelt('# ', '', BARE), spelt('W.', '', BARE)]) {
      expect([read(`${header}\n${rows}`), read(`${rows}${header}`)]).toEqual([MAZE, MAZE])
      expect(notesOn(`${header}\n${rows}`).join()).toContain(`as ${how}: (1, 1) and (7, 5).`)
    }
  })

  test('ends that the grid does not bear out are left to the user', () => {
    const file = `9 7\n4 4\n20 20\n${spelt('#.', '', BARE)}`
    expect(read(file)).toBe(BARE)
    expect(notesOn(file)).toContain(
      'Did not take the start and the goal from lines 2 and 3: the numbers would be in a wall or outside the maze.',
    )
  })

  test('so are ends that could be counted in two ways', () => {
    const file = '3 3\n0 0\n1 2\n...\n.#.\n...'
    expect(read(file)).toBe('.../.#./...')
    expect(notesOn(file).join()).toContain('could mean (0, 0) and (2, 1), or (0, 0) and (1, 2).')
  })

  test('marked ends count for more', () => {
    expect(read(`9 7\n3 1\n5 3\n${spelt('#.')}`)).toBe(MAZE)
  })

  test('numbers that fit nothing leave the ends to the gaps in the border', () => {
    expect(read('5 3\n20 20\n30 30\n#.###\n#...#\n###.#')).toBe('#S###/#...#/###G#')
  })

  test.each(['0', '1', '1 0'])('%j above a wide matrix is no row', (line) => {
    expect(read(`${line}\n${spelt('10', ' ')}`)).toBe(MAZE)
  })

  test.each([
    ['A,B,C,D,E,F,G,H,I', () => ''],
    ['1,2,3,4,5,6,7,8,9', () => ''],
    [',0,1,2,3,4,5,6,7,8', (y) => `${y},`],
    ['"","V1","V2","V3","V4","V5","V6","V7","V8","V9"', (y) => `"${y + 1}",`],
  ])("a table's headings %j are left out", (headings, numberOf) => {
    const rows = spelt('10', ',').trim().split('\n')
    expect(read([headings, ...rows.map((row, y) => numberOf(y) + row)].join('\n'))).toBe(MAZE)
  })

  test('a row that is cut short is not taken for a header', () => {
    expect(read(`${spelt('10', ' ')}1 1`)).toBe('Line 8: this row has 2 cells, but line 1 has 9.')
  })
})

describe('a blank line among rows with spaces for floor', () => {
  const withRow = (row, above = '') => above + spelt('# ').replace('#   #   #', row)
  const OPEN = MAZE.replace('#...#...#', '.........')

  test.each([
    ['         ', 'Took the spaces on line 4 as an open row.'],
    ['', 'Took the blank line 4 as an open row.'],
  ])('%j is an open row, with a note', (row, note) => {
    expect([read(withRow(row)), notesOn(withRow(row))]).toEqual([OPEN, [note]])
  })

  test('is certain only where it is as wide as the maze, or the size settles it', () => {
    const files = [withRow('         '), withRow('', '9 7\n'), withRow(''), withRow('  '), withRow('\n#   #   #')]
    expect(files.map((file) => load(file).isUncertain)).toEqual([false, false, true, true, true])
    expect(read(withRow('  '))).toBe(OPEN)
  })

  test('is an open row just inside the outer wall, unless the maze is whole without it', () => {
    expect(read('#####\n     \n#S#G#\n     \n#####')).toBe('#####/...../#S#G#/...../#####')
    expect(read('#####\n     \n# # #\n#S#G#\n#####')).toBe('#####/...../#.#.#/#S#G#/#####')
    const stray = spelt('# ').replace('\n', '\n         \n')
    expect([read(stray), load(stray).isUncertain]).toEqual([MAZE, true])
  })

  test('is left out of a maze that is whole without it, with a note on how to keep it', () => {
    const file = withRow('\n#   #   #')
    expect(read(file)).toBe(MAZE)
    expect(notesOn(file)[0]).toMatch(/^Left out the blank line 4\. .*"9 8"/)
    expect(load(`9 8\n${file}`).puzzle.maze.height).toBe(8)
  })

  test('is an open row in a maze without an outer wall, unless the file keeps its spaces elsewhere', () => {
    expect(read('A##\n\n ##B')).toBe('S##./..../.##G')
    expect(read('A## \n\n ##B')).toBe('S##./.##G')
  })

  test('open rows at the top, and an open first column, are no margin if the size says so', () => {
    expect(read('4 4\n    \n    \n A##\n # B')).toBe('..../..../.S##/.#.G')
  })
})

test('spaces that fill the rows up are floor if the only trail leads through them', () => {
  expect(read('  S  \n ### \n  E  ')).toBe('..S../.###./..G..')
  expect(read('  S  \n ##  \n  E# ')).toBe('..S../.##../..G#.')
  expect(read('  S  \n #   \n  E# ')).toBe('.S./#../.G#')
})

test.each(['#.', '% P.'])('a line of spaces inside the outer wall of a maze drawn with %j is flagged', (symbols) => {
  for (const at of [1, 6]) {
    const file = spelt(symbols).split('\n').toSpliced(at, 0, ' '.repeat(9)).join('\n')
    expect(load(file)).toMatchObject({ isUncertain: true, notes: [`Left out line ${at + 1}, which is blank.`] })
  }
})

test('a blank line between two outer walls may part two mazes', () => {
  const file = `${spelt('#.', '', BARE)}\n${spelt('#.')}`
  expect(load(file).isUncertain).toBe(true)
  expect(notesOn(file)[0]).toMatch(/line 8.*second maze/)
})

test('a lone gap in the border is the missing end, except in the spellings that version 1.0.0 read', () => {
  expect(read('xSxxx\nx   x\nxxx x')).toBe('#S###/#...#/###G#')
  for (const symbols of ['#.', '# ', 'X ', '10']) {
    expect(read(spelt(symbols, '', '#S###/#...#/###.#'), { wall: 1 })).toBe('#S###/#...#/###.#')
  }
  expect(read('5 3\n1 0\n#.###\n#...#\n###.#')).toBe('#S###/#...#/###.#')
  expect(read('%%%%%%\n%PGoo%\n%%% %%')).toBe('######/#S...#/###.##')
})

test.each([
  ['# Title: Friday,,\n# 1 = wall,,\nS,1,G', 'Friday'],
  ['"# Title: a, ""b""","",""\n"# 1 = wall","",""\n"S",1,"G"', 'a, "b"'],
  ['# Title: a; b;,,\n# 1 = wall,,\nS,1,G', 'a; b;'],
  ['\ufeff# Title: Zoë,;;\n# 1 = wall;;\nS;1;G', 'Zoë,'],
  ['# Title: a\t\t\n# 1 = wall\t\t\nS\t1\tG', 'a'],
  ['"# Title: a, b"\n# 1 = wall\n"S,1,G"', 'a, b'],
])('our CSV keeps its title once a spreadsheet has saved it as %j', (file, title) => {
  expect(load(file)).toMatchObject({ title, notes: [] })
  expect(read(file)).toBe('S#G')
})

test.each([
  ['Digits are costs\n##7#\n#S##\n####', '##7#/#S##/####'],
  ['Maze\n------------\n000\n210\n030', '###/S.#/#G#'],
  ['"# Digits are costs"\n7,4', '74'],
  ['1 3\nS\n#\nG', 'S/#/G'],
  ['#1\n%G\nS%\n%%', '#G/S#/##'],
  ['6 1\nSGXXXX', 'SG####'],
  ['S\n \n \nX', 'S/././#'],
  ['1\n1, 0, G, S\nEND', '.#GS'],
])('the tiny maze %j is read', (file, maze) => expect(read(file, { wall: 0 })).toBe(maze))

test('a note says when a title was not saved as UTF-8', () => {
  const file = Uint8Array.from('Title: Zoë\nS#G', (letter) => letter.charCodeAt(0))
  expect(notesOn(file)).toEqual(['Some letters of the title were lost. To keep them, save the file as UTF-8.'])
})
