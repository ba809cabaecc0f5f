import * as z from 'zod/mini'
import { TASKS } from '../exercises/task.ts'
import { type JsonMaze, toJsonMaze } from '../formats/export/rows.ts'
import { readJsonMaze } from '../formats/import/json.ts'
import { type ImportRefusal, quote, refuse, unreadable } from '../formats/import/reading.ts'
import { tidyLine } from '../formats/labels.ts'
import { Puzzle } from '../puzzle.ts'
import { HEURISTIC_NAMES, MAX_WEIGHT } from '../search/heuristics.ts'
import { CONTAINER_KINDS } from '../search/search.ts'
import { MOST_COMPARED, runSearch, SEARCH_NAMES, SEARCHES, takesEstimate, whyNotSearch } from '../search/searches.ts'
import { LESSON_LIMITS, type Lesson, type Moment, puzzleOf, type Slide } from './lesson.ts'

// The objects are strict, so that a misspelt field is named and not dropped.
const MomentShape = z.strictObject({
  searches: z.array(z.enum(SEARCH_NAMES)).check(z.minLength(1), z.maxLength(MOST_COMPARED)),
  container: z.optional(z.enum(CONTAINER_KINDS)),
  heuristic: z.optional(z.enum(HEURISTIC_NAMES)),
  weight: z.optional(z.number().check(z.gte(0), z.lte(MAX_WEIGHT))),
  visits: z.union([z.int().check(z.gte(0)), z.literal('end')]),
})
const SlideShape = z.strictObject({
  caption: z.nullish(z.string()),
  watch: z.nullish(MomentShape),
  question: z.nullish(z.boolean()),
  exercise: z.nullish(z.strictObject({ kind: z.string(), search: z.optional(z.string()) })),
  maze: z.nullish(z.looseObject({})),
})

const KNOWN_TASKS = TASKS.map((task) => Object.values(task).join(' with ')).join(', ')
const EXPECTED: Record<string, string> = {
  caption: 'text',
  watch: 'like { "searches": ["dfs"], "visits": 3 }',
  searches: `a list of 1 to ${MOST_COMPARED} of ${SEARCH_NAMES.join(', ')}`,
  container: `one of ${CONTAINER_KINDS.join(', ')}`,
  heuristic: `one of ${HEURISTIC_NAMES.join(', ')}`,
  weight: `a number from 0 to ${MAX_WEIGHT}`,
  visits: 'a whole number, or "end"',
  question: 'true or false',
  exercise: `a "kind", with a "search" if it takes one: ${KNOWN_TASKS}`,
  maze: 'a maze as its JSON file holds it',
}

function refuseField(field: string): ImportRefusal {
  return unreadable(`"${field}" must be ${EXPECTED[field]}.`)
}

function refuseShape(issue: z.core.$ZodIssue): ImportRefusal {
  if (issue.code === 'unrecognized_keys') return unreadable(`There is no field called ${quote(issue.keys[0])}.`)
  const field = issue.path.filter((name) => name in EXPECTED).pop()
  return field ? refuseField(String(field)) : unreadable('It must be a set of fields between { and }.')
}

/** Why a maze of this size cannot be on a slide, or null. */
export function whyTooBigForSlide({ width, height }: Pick<JsonMaze, 'width' | 'height'>): string | null {
  const { side } = LESSON_LIMITS
  if (width <= side && height <= side) return null
  return `A slide's maze has at most ${side} cells a side, and this one is ${width}x${height}.`
}

function checkMaze(value: object): { ok: true; maze: JsonMaze } | ImportRefusal {
  const reading = readJsonMaze(value, true)
  if (!reading.ok) return reading
  const tooBig = whyTooBigForSlide(reading.maze)
  if (tooBig) return refuse('too-big', tooBig)
  return { ok: true, maze: toJsonMaze(Puzzle.of(reading.maze, reading.start, reading.goals[0])) }
}

function whyNotWatch({ searches, visits: _, ...options }: Moment, maze: JsonMaze): string | null {
  if (!maze.start || !maze.goal) return 'A search needs a maze with a start and a goal.'
  if (new Set(searches).size < searches.length) return 'A comparison takes each search once.'
  if (searches.length > 1 && options.container) return 'A comparison takes no "container".'
  return whyNotSearch({ ...options, search: searches.find(takesEstimate) ?? searches[0] })
}

/** Why the room cannot be asked on this slide which cell is visited next, or null. */
export function whyNoQuestion({ watch, maze }: Pick<Slide, 'watch' | 'maze'>): string | null {
  if (watch?.searches.length !== 1 || !maze.start || !maze.goal) return 'A question needs a single search.'
  const [search] = watch.searches
  const { visited } = runSearch(puzzleOf(maze).maze, maze.start, maze.goal, { ...watch, search })
  if (watch.visits !== 'end' && watch.visits < visited) return null
  return `A question needs a cell that is still to be visited, and ${SEARCHES[search].label} stops after ${visited}.`
}

/** A slide that has no maze of its own is on that of the slide before. */
function checkSlide(value: unknown, mazeBefore?: JsonMaze): { ok: true; slide: Slide } | ImportRefusal {
  const { data, error } = SlideShape.safeParse(value)
  if (error) return refuseShape(error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0])
  const checked = data.maze ? checkMaze(data.maze) : mazeBefore && ({ ok: true, maze: mazeBefore } as const)
  if (!checked?.ok) return checked ?? unreadable('It needs a "maze".')

  const caption = tidyLine(data.caption ?? '')
  if (caption.length > LESSON_LIMITS.captionLength) {
    const limit = `A caption has at most ${LESSON_LIMITS.captionLength} characters`
    return refuse('too-big', `${limit}, and this one has ${caption.length}.`)
  }
  const { watch, question, exercise: wanted } = data
  const exercise = TASKS.find((task) => task.kind === wanted?.kind && Object(task).search === wanted.search)
  if (wanted && !exercise) return refuseField('exercise')

  const { maze } = checked
  const slide = { caption, ...(watch && { watch }), ...(question && { question }), ...(exercise && { exercise }), maze }
  const reason = (watch && whyNotWatch(watch, maze)) || (question && whyNoQuestion(slide))
  return reason ? unreadable(reason) : { ok: true, slide }
}

/** Takes a lesson from a file or a client. It gives a tidy one in which every slide can be shown, or says what is wrong. */
export function checkLesson(value: unknown): { ok: true; lesson: Lesson } | ImportRefusal {
  const given: { title?: unknown; slides?: unknown } = Object(value)
  const title = typeof given.title === 'string' ? tidyLine(given.title) : ''
  if (title === '') return unreadable('A lesson needs a title.')
  if (title.length > LESSON_LIMITS.titleLength) {
    return refuse('too-big', `A lesson's title has at most ${LESSON_LIMITS.titleLength} characters.`)
  }
  if (!Array.isArray(given.slides)) return unreadable('A lesson needs a list of "slides".')
  if (given.slides.length > LESSON_LIMITS.slides) {
    return refuse('too-big', `A lesson has at most ${LESSON_LIMITS.slides} slides.`)
  }
  const slides: Slide[] = []
  for (const slide of given.slides) {
    const checked = checkSlide(slide, slides.at(-1)?.maze)
    if (!checked.ok) return { ...checked, message: `Slide ${slides.length + 1}: ${checked.message}` }
    slides.push(checked.slide)
  }
  return { ok: true, lesson: { title, slides } }
}
