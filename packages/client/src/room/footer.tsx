import { Check, CloudUpload, LoaderCircle, type LucideIcon, WifiOff } from 'lucide-preact'
import type { JSX } from 'preact'
import { TONE_ICONS } from '../ui/blocks.tsx'
import { classes } from '../ui/classes.ts'
import { message } from './message.ts'
import { type ConnectionState, useSession } from './session.ts'
import { type Transfer, transfer } from './transfer.ts'
import { TRANSFER_LABELS, TransferBar } from './transfer-bar.tsx'
import { Welcome } from './welcome.tsx'

const CONNECTION_LABELS: Record<ConnectionState, { label: string; icon: LucideIcon }> = {
  saved: { label: 'Saved', icon: Check },
  saving: { label: 'Saving', icon: CloudUpload },
  held: { label: 'Saves after the race', icon: CloudUpload },
  reconnecting: { label: 'Reconnecting', icon: LoaderCircle },
  offline: { label: 'Offline', icon: WifiOff },
}

export function Footer(): JSX.Element {
  const moving = transfer.value
  return (
    <footer class="footer">
      <MessageLine />
      <Welcome />
      {moving ? <TransferState {...moving} /> : <LinkState />}
    </footer>
  )
}

export function MessageLine(): JSX.Element {
  const { id, text, tone } = message.value
  const ToneIcon = TONE_ICONS[tone]
  return (
    <div class="message-line" role="status" data-testid="message">
      <p key={id} class={classes('message', tone)}>
        {tone !== 'info' && <ToneIcon aria-hidden />}
        {text}
      </p>
    </div>
  )
}

function LinkState(): JSX.Element {
  const state = useSession().connectionState.value
  const { label, icon: StateIcon } = CONNECTION_LABELS[state]
  const trouble = state === 'offline' || state === 'reconnecting'
  // Screen readers hear only of trouble, since Saving and Saved alternate with every stroke.
  return (
    <p
      class={classes('link-state', trouble && 'trouble')}
      aria-live={trouble ? 'polite' : 'off'}
      data-testid="link-state"
    >
      <StateIcon class={classes(state === 'reconnecting' && 'spin')} aria-hidden />
      {label}
    </p>
  )
}

function TransferState(moving: Transfer): JSX.Element {
  return (
    <p class="link-state" data-testid="link-state">
      <span aria-hidden>{TRANSFER_LABELS[moving.direction]}</span>
      <TransferBar {...moving} />
      <span class="transfer-percent" aria-hidden>
        {moving.percent}%
      </span>
    </p>
  )
}
