import type { JSX } from 'preact'
import type { Transfer } from './transfer.ts'
import './transfer-bar.css'

export const TRANSFER_LABELS: Record<Transfer['direction'], string> = { download: 'Loading', upload: 'Sending' }

export function TransferBar({ direction, percent }: Transfer): JSX.Element {
  return <progress class="transfer-bar" aria-label={TRANSFER_LABELS[direction]} max={100} value={percent} />
}
