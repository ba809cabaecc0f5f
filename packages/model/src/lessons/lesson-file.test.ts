import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { toJson } from '../formats/export/rows.ts'
import { importMaze } from '../formats/import/import-maze.ts'
import { parseText, toText } from '../formats/text.ts'
import { BUILT_IN_LESSONS } from './built-in/lessons.ts'
import { LESSON_LIMITS, puzzleOf } from './lesson.ts'
import { readLessonFile, writeLessonFile } from './lesson-file.ts'
import { momentAtStep, stepOfMoment } from './moment.ts'

/** As the first release with lessons wrote it. It must open for ever, so never change it. */
const VERSION_1 = readFileSync(new URL('fixtures/version-1.lesson.json', import.meta.url), 'utf8')

const read = (text: string) => readLessonFile(Buffer.from(text))
const lessonOf = (text: string) => {
  const reading = read(text)
  return reading.ok ? reading.lesson : expect.unreachable(reading.message)
}

function edited(change: (file) => unknown): string {
  const file = JSON.parse(VERSION_1)
  change(file)
  return JSON.stringify(file)
}

test('a file of version 1 opens with all that it holds, and is written back the same', () => {
  const lesson = lessonOf(VERSION_1)
  expect(lesson.title).toBe('Über stacks')
  expect(lesson.slides.map(({ maze, ...slide }) => [toText(puzzleOf(maze)), maze.open, slide])).toEqual([
    ['S..\n.#.\n..G', undefined, { caption: 'Walk to the goal.' }],
    [
      'S..\n.#.\n..G',
      undefined,
      { caption: 'Which is on top?', watch: { searches: ['dfs'], container: 'ListStack', visits: 1 }, question: true },
    ],
    [
      'S8G\n.2.',
      true,
      {
        caption: '',
        watch: { searches: ['bfs', 'astar'], heuristic: 'straight-line', weight: 1.5, visits: 'end' },
        exercise: { kind: 'order', search: 'astar' },
      },
    ],
  ])
  expect(writeLessonFile(lesson)).toBe(VERSION_1)
})

test.each(BUILT_IN_LESSONS)('"$lesson.title" comes back from its file', ({ lesson }) => {
  expect(lessonOf(writeLessonFile(lesson))).toEqual(lesson)
})

test('a byte order mark, Windows line ends, and a maze pasted from its own file change nothing', () => {
  const pasted = edited(({ slides }) => (slides[0].maze = JSON.parse(toJson(parseText('S..\n.#.\n..G'), 'Mine'))))
  for (const text of [`\uFEFF${VERSION_1}`, VERSION_1.replaceAll('\n', '\r\n'), pasted]) {
    expect(lessonOf(text)).toEqual(lessonOf(VERSION_1))
  }
})

const WIDE = { width: 101, height: 1, rows: ['.'.repeat(101)] }

test.each<[string, string]>(
  [
    ['', 'This file is empty.'],
    ['S.#\n#.G', 'This file is not a lesson. If it holds a maze, use Import, in Build.'],
    [toJson(parseText('S.G'), ''), 'This file is a maze, not a lesson. Use Import, in Build.'],
    ['{ "slides": [] }', 'This JSON is not a lesson: it needs "format": "mazemates-lesson".'],
    [VERSION_1.replace('"version": 1,', '"version": 1'), 'Line 4: the JSON is broken'],
    [edited((file) => (file.version = 2)), 'This lesson is version 2, from a newer Mazemates.'],
    [edited((file) => (file.version = '1')), '"version" must be a whole number'],
    [edited((file) => (file.title = ' ')), 'A lesson needs a title.'],
    [edited((file) => (file.title = 'x'.repeat(81))), "A lesson's title has at most 80 characters."],
    [edited((file) => (file.slides = {})), 'A lesson needs a list of "slides".'],
    [edited((file) => (file.slides = Array(61).fill(file.slides[0]))), 'A lesson has at most 60 slides.'],
    [edited(({ slides }) => (slides[1] = 'Hello')), 'Slide 2: It must be a set of fields'],
    [edited(({ slides }) => (slides[1].qestion = true)), 'Slide 2: There is no field called "qestion".'],
    [edited(({ slides }) => (slides[1].caption = 'x'.repeat(241))), 'Slide 2: A caption has at most 240 characters'],
    [
      edited(({ slides }) => (slides[1].watch.searches = ['DFS'])),
      'Slide 2: "searches" must be a list of 1 to 4 of dfs,',
    ],
    [edited(({ slides }) => (slides[1].watch.visits = -1)), 'Slide 2: "visits" must be a whole number, or "end".'],
    [edited(({ slides }) => (slides[1].watch.visits = 4)), 'still to be visited, and Depth-first stops after 4.'],
    [edited(({ slides }) => (slides[1].watch.container = 'ListQueue')), 'Slide 2: Depth-first uses ArrayStack or'],
    [edited(({ slides }) => (slides[1].watch.weight = 2)), 'Slide 2: Only A* takes a heuristic and a weight.'],
    [
      edited(({ slides }) => (slides[2].watch.searches = ['bfs', 'bfs'])),
      'Slide 3: A comparison takes each search once.',
    ],
    [edited(({ slides }) => (slides[2].question = true)), 'Slide 3: A question needs a single search.'],
    [edited(({ slides }) => (slides[2].exercise.kind = 'essay')), 'Slide 3: "exercise" must be a "kind"'],
    [edited(({ slides }) => (slides[0].maze = null)), 'Slide 1: It needs a "maze".'],
    [edited(({ slides }) => (slides[0].maze.rows[1] = '.#')), 'Slide 1: Row 2 has 2 cells, but "width" is 3.'],
    [edited(({ slides }) => (slides[0].maze.goal = null)), 'Slide 2: A search needs a maze with a start and a goal.'],
    [edited(({ slides }) => (slides[0].maze = WIDE)), 'at most 100 cells a side, and this one is 101x1.'],
    [VERSION_1.padEnd(LESSON_LIMITS.fileBytes + 1), "A lesson's file has at most 2 MB"],
  ].map(([text, sentence]) => [sentence, text]),
)('a slip gets a sentence: %s', (sentence, text) => {
  expect(read(text)).toMatchObject({ ok: false, message: expect.stringContaining(sentence) })
})

test.each(['utf16le', 'latin1'] as const)('a lesson saved as %s is told to be UTF-8', (encoding) => {
  expect(readLessonFile(Buffer.from(VERSION_1, encoding))).toMatchObject({ message: expect.stringMatching(/UTF-8/) })
})

test("the maze importer says where a lesson's file belongs", () => {
  expect(importMaze(Buffer.from(VERSION_1))).toMatchObject({ message: expect.stringMatching(/is a lesson.*Watch/) })
})

test('whatever one value is changed to, the file opens or gets a sentence', () => {
  const changes = fc.tuple(fc.nat(75), fc.jsonValue({ maxDepth: 2 }))
  fc.assert(
    fc.property(changes, ([target, junk]) => {
      let place = 0
      const reading = read(JSON.stringify(JSON.parse(VERSION_1, (_, value) => (place++ === target ? junk : value))))
      if (reading.ok) expect(lessonOf(writeLessonFile(reading.lesson))).toEqual(reading.lesson)
      else expect(reading.message).toMatch(/^(?!.*undefined).+\.$/)
    }),
    { numRuns: 200 },
  )
})

test('every step of a turn of the loop gives the moment at the end of that turn', () => {
  const { maze } = lessonOf(VERSION_1).slides[0]
  const shown = (step: number) => {
    const moment = momentAtStep(maze, { searches: ['dfs'] }, step)
    return [moment.visits, stepOfMoment(maze, moment)]
  }
  // Begin, take, visit, two pushes, take, visit, one push.
  expect([0, 1, 2, 3, 4, 5, 7].map(shown)).toEqual([
    [0, 1],
    [0, 1],
    [0, 1],
    [1, 5],
    [1, 5],
    [1, 5],
    [2, 8],
  ])
  expect(shown(99)[0]).toBe('end')
})
