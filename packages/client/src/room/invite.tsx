import type { Reach } from '@mazemates/protocol/http'
import { formatLink, type Keys } from '@mazemates/protocol/links'
import { Wifi } from 'lucide-preact'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { encode } from 'uqr'
import { Notice } from '../ui/blocks.tsx'
import { useSession } from './session.ts'
import { type LinkBase, useSharing } from './sharing.ts'

interface Invite extends LinkBase {
  /** The links that this seat may share, at an address that others can reach. */
  readonly links: Partial<Keys>
  readonly code: string | null
  /** The address at which to type the code, without the scheme. */
  readonly address: string
}

/** Null until the server has given its public address. */
export function useInvite(): Invite | null {
  const { room, invitation } = useSession()
  const sharing = useSharing()
  if (!sharing) return null
  const { base } = sharing
  const { keys, code } = invitation.value
  const links = Object.entries(keys).map(([kind, key]) => [kind, formatLink({ base, id: room.id, key })])
  const address = base.replace(/^https?:\/\/|\/$/g, '')
  return { ...sharing, links: Object.fromEntries(links), code, address }
}

/** Warns of a link that not everyone can open. */
export function ReachNotice({ reach }: { reach: Reach | null }): JSX.Element | null {
  if (!reach || reach === 'internet') return null
  return (
    <Notice icon={Wifi}>
      {reach === 'network'
        ? 'This works on this network only: use the same Wi-Fi.'
        : 'This works on this computer only: the server is not open to the network.'}
    </Notice>
  )
}

/** Dark on white in both themes, which every camera reads. */
export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { ecc: 'M', border: 3 }), [text])
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('')
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#ffffff" />
      <path d={modules} fill="#10241e" />
    </svg>
  )
}
