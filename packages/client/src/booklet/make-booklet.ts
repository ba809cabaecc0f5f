import type { Booklet, NoFont } from '@mazemates/model/booklet/booklet'
import { type BookletOrder, titleOf } from '@mazemates/model/booklet/order'
import { proxy } from 'comlink'
import { inBookletWorker } from '../workers.ts'
import { drawTitle, missingOnDevice } from './title-picture.ts'

interface Making {
  readonly base: string | null
  readonly stop: AbortSignal
  onProgress(share: number): void
}

/** A title that our own fonts cannot set is drawn by the browser, which has the device's. */
export function makeBooklet(order: BookletOrder, { base, stop, onProgress }: Making): Promise<Booklet | NoFont> {
  return inBookletWorker(async (jobs) => {
    const booklet = await jobs.write(order, { base }, proxy(onProgress))
    if (booklet.ok) return booklet
    const title = titleOf(order)
    const missing = missingOnDevice(title)
    if (missing.length > 0) return { ok: false, missing }
    return jobs.write(order, { base, titlePicture: await drawTitle(title) }, proxy(onProgress))
  }, stop)
}
