import { describe, expect, test } from 'vitest'
import { MOVING_AI_SAMPLE, notesOn, read, SAMPLE_MAZE, SAMPLES } from '../../testing/files.ts'
import { MAX_FILE_BYTES } from './reading.ts'

const HABITS: Record<string, (text: string) => string> = {
  'nothing changed': (text) => text,
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'no last line end': (text) => text.trimEnd(),
  'lower case': (text) => text.toLowerCase(),
  'blank lines everywhere': (text) => `\n${text.replaceAll('\n', '\n\n')}`,
  'a line of spaces': (text) => text.replace('\n', '\n     \n'),
  'trailing spaces': (text) => text.replaceAll('\n', ' \n'),
  'one stray trailing space': (text) => text.replace('\n', ' \n'),
  indentation: (text) => text.replace(/^/gm, '    '),
  'indentation by tab': (text) => text.replace(/^/gm, '\t'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'a title': (text) => `My best maze, 2nd try\n${text}`,
  'an underlined title': (text) => `Maze\n-----\n${text}`,
  'a Markdown heading and fence': (text) => `# Maze 1\n\n\`\`\`text\n${text}\`\`\`\n`,
  'its size above': (text) => `5 5\n${text}`,
  'a number above': (text) => `10\n${text}`,
  'a note below': (text) => `${text}\nS = start, # = wall. Good luck...\n`,
}

describe.each(Object.entries(HABITS))('a file with %s', (habit, change) => {
  test.each(Object.entries(SAMPLES))('gives the same maze as a clean one: %s', (kind, text) => {
    const isShortRow = kind === 'packed' && habit === 'a number above'
    expect(read(change(text))).toBe(isShortRow ? 'Line 1: this row has 2 cells, but line 2 has 5.' : SAMPLE_MAZE)
  })

  test('gives the same Moving AI map', () => {
    expect(read(change(MOVING_AI_SAMPLE))).toBe('#..#/#..#')
  })
})

describe.each(Object.entries(SAMPLES))('in a file like %s', (_, text) => {
  test.each([1, 3, 5])('a slip on line %i is named, and the row is not dropped', (number) => {
    const lines = text.split('\n')
    lines[number - 1] = `${lines[number - 1].slice(0, -1)}?`
    expect(read(lines.join('\n'))).toMatch(new RegExp(`^Line ${number}: .*"\\?"`))
  })

  test('words between the rows are refused', () => {
    expect(read(text.replace('\n', '\nsecond floor\n'))).toMatch(/^Line 2: /)
  })
})

describe('character grids', () => {
  test('spaces are floor at the ends of rows, and short rows are open to the edge', () => {
    const file = '#  B\n# # \nA #'
    expect(read(file)).toBe('#..G/#.#./S.#.')
    expect(notesOn(file)).toEqual(['Took the missing ends of short rows as open, first on line 3.'])
  })

  test('a row of nothing but spaces is an open row', () => {
    expect(read('A## \n    \n ##B')).toBe('S##./..../.##G')
  })

  test('where spaces are the floor, a line of dots is not taken for a row', () => {
    expect(read('A# #\n#  B\n...')).toMatch(/^Line 3: /)
  })

  test('where dots are the floor, a short row is refused', () => {
    expect(read('S.#\n..\n#.G')).toBe('Line 2: this row has 2 cells, but line 1 has 3.')
  })

  test("Pacman's ghosts and capsules are floor", () => {
    expect(read('%%%%%%\n%PGo.%\n%%%%%%')).toBe('######/#S..G#/######')
  })

  test('dots are floor among percent signs when there is no Pacman', () => {
    expect(read('%%%%%\n%S.E%\n%%%%%')).toBe('#####/#S.G#/#####')
  })

  test("percent signs with a P in their border are not Pacman's", () => {
    expect(read('%%%%\nP..%\n%%G%')).toBe('####/S..#/##G#')
    expect(read('%%%%\n%  P\n %%%')).toBe('####/#..S/.###')
  })

  test('the spaces in a narrow maze are not taken for separators', () => {
    expect(read('%%%%%\n%P  %\n% % %\n% % %\n% % %\n% . %\n%%%%%')).toBe('#####/#S..#/#.#.#/#.#.#/#.#.#/#.G.#/#####')
  })

  test.each(['█', 'X', '*', '@'])('%s can be the wall', (wall) => {
    expect(read(SAMPLES.cs50.replaceAll('#', wall))).toBe(SAMPLE_MAZE)
  })

  test('a second start names both lines', () => {
    expect(read('S..\n.#.\nA.G')).toBe('Line 3: "A" is a second start, after the "S" on line 1. Keep one.')
  })
})

describe('matrices', () => {
  test.each([';', '\t', '|', ' ', ', ', '   '])('%j can separate cells', (separator) => {
    expect(read(SAMPLES.commas.replaceAll(',', separator))).toBe(SAMPLE_MAZE)
    expect(read(SAMPLES.ours.replace(/(.)(?=.)/g, `$1${separator}`))).toBe(SAMPLE_MAZE)
  })

  test.each([
    ['trailing commas', SAMPLES.commas.replaceAll('\n', ',\n')],
    ['quotes', SAMPLES.commas.replace(/\w/g, '"$&"')],
    ['decimals', SAMPLES.commas.replace(/\d/g, '$&.000e+00')],
    ['empty rows', `sep=,\n,,,,\n${SAMPLES.commas},,,,\n`],
    ['column numbers', `0,1,2,3,4\n${SAMPLES.commas}`],
    ['a list a line', `maze = [\n${SAMPLES.commas.replace(/.+/g, '  [$&],')}]`],
    ['braces', `int[][] maze = {${SAMPLES.commas.replace(/.+/g, '{$&},').slice(0, -2)}};`],
    ['lists on one line', '[[1,1,1,1,1],[1,2,0,0,1],[1,1,1,0,1],[1,3,0,0,1],[1,1,1,1,1]]'],
  ])('a matrix with %s gives the same maze', (_, file) => {
    expect(read(file)).toBe(SAMPLE_MAZE)
  })

  test('a size above is not a row of markers', () => {
    expect(read('3 2\nS 0 1\n1 0 G', { wall: 1 })).toBe('S.#/#.G')
  })

  test.each([
    ['no border', 'S,1,0\n0,1,1\n0,0,F'],
    ['a tiny maze with no ends', '0,0,0\n1,1,0\n0,0,0'],
    ['an open field', 'S,0,0,0\n0,1,1,0\n0,0,0,0\n0,0,0,F'],
    ['an open field with no ends', '0,0,0,0\n0,1,1,0\n0,0,0,0\n0,0,0,0'],
  ])('it asks which digit is the wall of %s', (_, file) => {
    expect(read(file)).toBe(
      "Line 1: the rows from here on have no clear outer wall. This file doesn't say whether 0 or 1 is the wall.",
    )
  })

  test('an outer wall round one thin-walled maze settles the wall without any ends', () => {
    expect(read(SAMPLES.zeroWalls.replace(/[23]/g, '1'))).toBe('#####/#...#/###.#/#...#/#####')
  })

  test('the answer, or else a legend, settles the wall', () => {
    expect(read('S,1\n0,F', { wall: 0 })).toBe('S./#G')
    expect(read('S,1\n0,F\nwall: 0')).toBe('S./#G')
    expect(read('S,1\n0,F\nwall: 0', { wall: 1 })).toBe('S#/.G')
  })

  test.each([
    ['1,0,1\n1,,1\n1,0,1', 'Line 2: column 2 is empty.'],
    ['1,0,1\n1,7,1\n1,0,1', 'Line 2: column 2 holds "7".'],
    ['1,NaN,1\n1,0,1\n1,0,1', 'Line 1: column 2 holds "NaN".'],
    ['1,0,1,top\n1,0,1,bottom', 'Line 1: column 4 holds "top".'],
    ['1,0,1\n1,0\n1,0,1', 'Line 2: this row has 2 cells, but line 1 has 3.'],
    ['1;0;1\n1,0,1\n1,0,1', 'Line 1: column 1 holds "1;0;1".'],
  ])('%j is refused by line', (file, message) => {
    expect(read(file, { wall: 1 })).toContain(message)
  })
})

describe('broken files', () => {
  test.each([
    [MOVING_AI_SAMPLE.replace('height 2', 'height 3'), 'Line 6: the map ends after 2 of its 3 rows.'],
    [MOVING_AI_SAMPLE.replace('height 2', 'height 1'), 'Line 6: the map goes on'],
    [MOVING_AI_SAMPLE.replace('width 4', 'width 5'), 'Line 5: this row has 4 cells, but the header says 5.'],
    [MOVING_AI_SAMPLE.replace('width 4', 'width 4096'), 'Line 4: this maze is 4096x2'],
    ['+--+--+\n|   | |\n+--+--+', 'Line 2: "| " from column 5 is out of line'],
    ['+--+--+\n|     |\n+--+--+\n|     |', 'Line 4: the maze stops here'],
    ['', 'This file is empty.'],
    ['Dear diary,\n...\nnothing happened.', 'Line 1: "Dear diary," is not a row of a maze.'],
    ['#\0.\0#\0', 'neither UTF-8 text nor a PNG'],
    ['<svg></svg>', 'importMaze does not decode this SVG picture. Save it as a PNG'],
    ['<!DOCTYPE html><svg></svg>', 'This is a web page'],
    ['// mine\n{"a": 1}', 'the JSON is broken'],
    ['{"a": 1}', 'not a Mazemates maze'],
    ['{"format": "mazemates", "version": 3}', 'from a newer Mazemates'],
    ['{"format": "mazemates",\n"version": 1 "width": 1}', 'Line 2: the JSON is broken'],
    ['{"format": "mazemates", "version": 1, "width": 2, "height": 1, "rows": ["#"]}', 'Row 1 has 1 cell, but'],
    ['S.\n.\u001b\n.G', 'Line 2: "\\u{1b}" in column 2'],
  ])('%j is refused with its cause', (file, message) => {
    expect(read(file)).toContain(message)
  })

  test('UTF-16 is refused, with how to save it', () => {
    expect(read(Buffer.from('\ufeffS#G', 'utf16le'))).toMatch(/neither UTF-8 text .* Save it as one of those/)
  })

  test('2,048 cells a side are the most', () => {
    expect(read('#'.repeat(2048))).toHaveLength(2048)
    expect(read('#'.repeat(2049))).toContain('at most 2,048 cells a side')
    expect(read('#.\n'.repeat(2049))).toContain('at most 2,048 cells a side')
    expect(read(new Uint8Array(MAX_FILE_BYTES + 1))).toBe('This file is over the limit of 16 MB.')
  })
})

describe('ends', () => {
  test('the nearest goal is the one with the fewest steps, and a note says so', () => {
    const file = 'G#S..G\n.#.###\n...###'
    expect(read(file)).toBe('.#S..G/.#.###/...###')
    expect(notesOn(file)).toEqual(['Took the nearest of 2 goals, at (5, 0).'])
    expect(read(file, { start: { x: 0, y: 2 } })).toBe('G#..../.#.###/S..###')
  })

  test('two gaps in the border become the ends, but three do not', () => {
    expect(read('#.###\n#...#\n###.#')).toBe('#S###/#...#/###G#')
    expect(read('#.###\n#....\n###.#')).toBe('#.###/#..../###.#')
  })

  test('a start in one gap leaves the other for the goal', () => {
    expect(read('#.###\n#...#\n###.#', { start: { x: 3, y: 2 } })).toBe('#G###/#...#/###S#')
  })

  test('an end in a wall or outside is refused', () => {
    expect(read('S#G', { start: { x: 1, y: 0 } })).toContain('The start (1, 0) is in a wall.')
    expect(read('S#G', { goal: { x: 3, y: 0 } })).toContain('The goal (3, 0) is outside this 3x1 maze.')
  })

  test('a line that was passed over is noted', () => {
    expect(notesOn(`Level 3\n${SAMPLES.ours}`)).toEqual(['Left out line 1 ("Level 3"): not part of the maze.'])
  })
})
