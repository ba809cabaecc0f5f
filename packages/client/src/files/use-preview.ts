import type { ImportOptions } from '@mazemates/model/formats/import/reading'
import { useEffect, useState } from 'preact/hooks'
import { inFileWorker } from '../workers.ts'
import type { NoPreview, Preview } from './file-worker.ts'
import type { ImportRequest } from './import-request.ts'

const NO_WORKER: NoPreview = {
  ok: false,
  code: 'unreadable',
  message: 'The importer could not be loaded. Check your connection, then reload the page.',
}
const NO_OPTIONS: ImportOptions = {}

interface Previewing {
  /** The latest result for this file. It stays while a new one is worked out. */
  readonly result: Preview | NoPreview | null
  readonly busy: boolean
  readonly options: ImportOptions
  setOptions(options: ImportOptions): void
}

/** Reads the file again whenever the user answers a question. Another file starts afresh. */
export function usePreview(request: ImportRequest): Previewing {
  const [chosen, setChosen] = useState({ request, options: NO_OPTIONS })
  const [read, setRead] = useState<(typeof chosen & { result: Preview | NoPreview }) | null>(null)
  const options = chosen.request === request ? chosen.options : NO_OPTIONS
  useEffect(() => {
    const { file } = request
    if (!file) return undefined
    const stale = new AbortController()
    inFileWorker<Preview | NoPreview>((jobs) => jobs.preview(file, options), stale.signal)
      .catch(() => NO_WORKER)
      .then((result) => setRead({ request, options, result }))
    return () => stale.abort()
  }, [request, options])
  const result = read?.request === request ? read.result : null
  return {
    result,
    busy: request.file !== null && (result === null || read?.options !== options),
    options,
    setOptions: (next): void => setChosen({ request, options: next }),
  }
}
