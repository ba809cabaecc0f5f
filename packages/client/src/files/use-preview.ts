import { unitOf } from '@mazemates/model/formats/import/mark-names'
import { type ImportOptions, refuse } from '@mazemates/model/formats/import/reading'
import { withoutRivals } from '@mazemates/model/formats/import/swaps'
import { unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { useEffect, useState } from 'preact/hooks'
import { inFileWorker } from '../workers.ts'
import { type ListedMark, marksToList, optionsToRead } from './answers.ts'
import { decodeOnce } from './decode-file.ts'
import type { NoPreview, Preview } from './file-worker.ts'
import type { ImportRequest } from './import-request.ts'

const NO_WORKER = 'The importer could not be loaded. Check your connection, then try again.'
const SET_ASIDE = 'A cell that you picked is now a wall, so it is set aside.'

export interface Read {
  readonly request: ImportRequest
  readonly result: Preview | NoPreview
  /** The marks found in this file, by this reading or an earlier one. */
  readonly marks: readonly ListedMark[]
}

/** Reads the file again whenever the options change. Meanwhile, the last result for the same file stays. */
export function usePreview(request: ImportRequest): Read | null {
  const [read, setRead] = useState<Read | null>(null)
  const { file, options } = request
  useEffect(() => {
    if (!file) return undefined
    const stale = new AbortController()
    readFile(file, optionsToRead(options), stale.signal).then((result) => {
      if (stale.signal.aborted) return
      const found = (result.marks ?? []).map((each) => ({ ...each, unit: unitOf(each.mark, result.ok) }))
      setRead((last) => {
        const listed = last?.request.file === file ? last.marks : []
        return { request, result, marks: marksToList(listed, found, options) }
      })
    })
    return () => stale.abort()
  }, [request])
  return read?.request.file === file ? read : null
}

/** A picked cell that a later answer has made a wall is set aside, and counts again once it is open. */
async function readFile(file: File, options: ImportOptions, stop: AbortSignal): Promise<Preview | NoPreview> {
  const read = (choices: ImportOptions): Promise<Preview | NoPreview> =>
    decodeOnce(file)
      .then((decoded) => inFileWorker<Preview | NoPreview>((jobs) => jobs.preview(file, choices, decoded), stop))
      .catch(() => refuse('unreadable', NO_WORKER))
  const result = await read(options)
  const unrivalled = withoutRivals(result.marks ?? [], options, ['start'])
  if (unrivalled) return readFile(file, unrivalled, stop)
  if (result.ok || result.code !== 'bad-end' || !(options.start || options.goal)) return result
  const bare = await read({ ...options, start: undefined, goal: undefined })
  if (!bare.ok) return bare
  const puzzle = unpackPuzzle(bare.maze)
  const [start, goal] = [options.start, options.goal].map((end) => (end && puzzle.canEnter(end) ? end : undefined))
  const rest = start || goal ? await read({ ...options, start, goal }) : bare
  return rest.ok ? { ...rest, notes: [SET_ASIDE, ...rest.notes] } : rest
}

/** Whether the user should look at what the file's symbols or colours stand for. */
export function needsLegend({ result, marks }: Read): boolean {
  return marks.length > 0 && (result.ok ? result.isUncertain : result.code !== 'which-cell-size')
}
