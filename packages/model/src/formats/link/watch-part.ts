import { estimateOf, isDefaultEstimate } from '../../search/heuristics.ts'
import { type SearchOptions, whyNotSearch } from '../../search/searches.ts'
import { type Coder, TooNew } from './coder.ts'

/** More than any maze in a link has cells. */
export const MAX_LINKED_VISITS = 1_000_000

/** A search, and the moment of it to show. */
export interface LinkedWatch extends SearchOptions {
  /**
   * How many cells it has visited. A step of pseudocode would not do: a release may change those. More visits than
   * the search makes stand for its end.
   */
  readonly visits: number
}

/** Names are spelled out, so that a new search needs nothing here. */
export function writeWatch(coder: Coder, watch: LinkedWatch): void {
  coder.text(watch.search)
  coder.number('visits', watch.visits)
  coder.text(watch.container ?? '')
  if (coder.flag('has an estimate', !isDefaultEstimate(watch))) {
    const { heuristic, weight } = estimateOf(watch)
    coder.text(heuristic)
    coder.text(String(weight))
  }
}

export function readWatch(coder: Coder): LinkedWatch {
  const search = coder.text()
  const visits = coder.number('visits')
  const container = coder.text()
  const estimate = coder.flag('has an estimate') && { heuristic: coder.text(), weight: Number(coder.text()) }
  const watch = { search, visits, ...(container && { container }), ...estimate } as LinkedWatch
  if (whyNotSearch(watch)) throw new TooNew()
  return watch
}
