import type { Mark, Role } from '@mazemates/model/formats/import/legend'
import type { ImportOptions } from '@mazemates/model/formats/import/reading'
import type { Ends } from './suggest-ends.ts'

/** A mark in the legend. Its count is of pixels or of cells, as the reading that found it had them. */
export interface ListedMark extends Mark {
  readonly unit: string
}

const END_NAMES = ['start', 'goal'] as const

/**
 * The options to read a file with. A mark that the user made the start overrules a cell picked earlier. That cell is
 * kept among the answers, since arrow keys pass through Start on their way to Goal.
 */
export function optionsToRead(answers: ImportOptions): ImportOptions {
  const roles = Object.values(answers.legend ?? {})
  const [start, goal] = END_NAMES.map((end) => (roles.includes(end) ? undefined : answers[end]))
  return { ...answers, start, goal }
}

/** A picked cell overrules the marks that the user made that end. */
export function withEnds(answers: ImportOptions, ends: Partial<Ends>): ImportOptions {
  const entries = Object.entries(answers.legend ?? {}).map(([mark, role]) => [mark, floorIfPicked(role, ends)])
  return { ...answers, ...ends, legend: answers.legend && Object.fromEntries(entries) }
}

/** The marks with the roles that the user gave them, which the next reading has yet to confirm. */
export function marksAsAnswered(marks: readonly ListedMark[], answers: ImportOptions): ListedMark[] {
  const picked = optionsToRead(answers)
  const legend = new Map(Object.entries(answers.legend ?? {}))
  return marks.map((found) => ({ ...found, role: legend.get(found.mark) ?? floorIfPicked(found.role, picked) }))
}

function floorIfPicked(role: Role | null, ends: Partial<Ends>): Role | null {
  return (role === 'start' || role === 'goal') && ends[role] ? 'floor' : role
}

/**
 * The marks to list after a new reading. Each keeps its row. One that the reading no longer finds stays if the user
 * gave it a role, or if the reading found none, so that every answer can be taken back.
 */
export function marksToList(
  listed: readonly ListedMark[],
  found: readonly ListedMark[],
  { legend = {} }: ImportOptions,
): ListedMark[] {
  const answered = Object.keys(legend)
  const staysAnyway = ({ mark }: Mark): boolean =>
    answered.includes(mark) || (found.length === 0 && answered.length > 0)
  const kept = listed.flatMap((old) => found.find(({ mark }) => mark === old.mark) ?? (staysAnyway(old) ? old : []))
  return [...kept, ...found.filter((mark) => !kept.includes(mark))]
}
