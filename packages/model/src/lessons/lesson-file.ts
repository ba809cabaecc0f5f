import { parseJson } from '../formats/import/json.ts'
import { type ImportRefusal, refuse, unreadable } from '../formats/import/reading.ts'
import { JSON_FORMAT } from '../formats/labels.ts'
import { checkLesson } from './check-lesson.ts'
import { isSameMaze, LESSON_FORMAT, LESSON_LIMITS, type Lesson } from './lesson.ts'

/** Raise it when a lesson gains a field, a search or an exercise, so that older releases say why they cannot read it. */
const VERSION = 1

const NOT_A_LESSON = unreadable('This file is not a lesson. If it holds a maze, use Import, in Build.')

/** JSON for people to read and edit too. A maze is left out where the slide before has the same. */
export function writeLessonFile({ title, slides }: Lesson): string {
  const written = slides.map(({ caption, watch, question, exercise, maze }, place) => {
    const isRepeated = place > 0 && isSameMaze(maze, slides[place - 1].maze)
    return { caption, watch, question, exercise, maze: isRepeated ? undefined : maze }
  })
  return `${JSON.stringify({ format: LESSON_FORMAT, version: VERSION, title, slides: written }, null, 2)}\n`
}

/** Callers that know a file's size can ask before they read it. */
export function refuseIfLessonTooBig(bytes: number): ImportRefusal | null {
  const limit = `A lesson's file has at most ${LESSON_LIMITS.fileBytes / 2 ** 20} MB, and this one is bigger.`
  return bytes > LESSON_LIMITS.fileBytes ? refuse('too-big', limit) : null
}

/** Never throws. */
export function readLessonFile(bytes: Uint8Array): { ok: true; lesson: Lesson } | ImportRefusal {
  const tooBig = refuseIfLessonTooBig(bytes.length)
  if (tooBig) return tooBig
  const text = new TextDecoder().decode(bytes)
  if (text.trim() === '') return unreadable('This file is empty.')
  if (/[\0\uFFFD]/.test(text) && text.replaceAll('\0', '').includes(LESSON_FORMAT)) {
    return unreadable('This lesson was not saved as UTF-8. Open it in an editor, and save it as that.')
  }
  if (!text.trimStart().startsWith('{') && !text.includes(LESSON_FORMAT)) return NOT_A_LESSON
  const parsed = parseJson(text)
  if (!parsed.ok) return parsed

  const { format, version } = Object(parsed.value)
  if (format === JSON_FORMAT) return unreadable('This file is a maze, not a lesson. Use Import, in Build.')
  if (format !== LESSON_FORMAT) {
    return unreadable(`This JSON is not a lesson: it needs "format": "${LESSON_FORMAT}".`)
  }
  if (!Number.isInteger(version) || version < 1) {
    return unreadable('"version" must be a whole number, such as 1.')
  }
  if (version > VERSION) {
    const known = `This one reads up to version ${VERSION}.`
    return unreadable(`This lesson is version ${version}, from a newer Mazemates. ${known}`)
  }
  return checkLesson(parsed.value)
}
