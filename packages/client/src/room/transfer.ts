import type { Progress } from '@mazemates/protocol/parts/part'
import { signal } from '@preact/signals'

/** A transfer that is over sooner than this is not shown, so that nothing flickers on a fast link. */
const UNSEEN_MS = 400

export interface Transfer {
  readonly direction: Progress['direction']
  readonly percent: number
}

/** The big message that is on its way over a slow link, if there is one. */
export const transfer = signal<Transfer | null>(null)

let latest: Transfer | null = null
let timer: ReturnType<typeof setTimeout> | undefined

export function showProgress(progress: Progress | null): void {
  const isNew = latest === null
  latest = progress && { direction: progress.direction, percent: Math.floor((100 * progress.bytes) / progress.total) }
  if (!latest) clearTimeout(timer)
  if (transfer.peek()) show()
  else if (latest && isNew) timer = setTimeout(show, UNSEEN_MS)
}

function show(): void {
  transfer.value = latest
}
