import { formatLink, normalizeCode, parseLink } from '@mazemates/protocol/links'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { findRoom } from '../../room/api.ts'
import { QrCode, useInvite } from '../../room/invite.tsx'
import { say } from '../../room/message.ts'
import { useSession } from '../../room/session.ts'
import { keepTvCode, keptTvCode } from './tv-mode.ts'
import './join-card.css'

interface PlayLink {
  readonly code: string
  readonly key: string
}

/** The play link that a spectator's big screen has been given the code of, and a way to give it one. */
function useKeptLink(): [PlayLink | null, (typed: string) => Promise<string | null>] {
  const { room, isConnected } = useSession()
  const [link, setLink] = useState<PlayLink | null>(null)

  /** Resolves to what is wrong with the code, if anything. */
  async function tryCode(typed: string): Promise<string | null> {
    const found = await findRoom(normalizeCode(typed))
    if (!found.ok && found.code === 'unreachable') return found.message
    const parts = found.ok ? parseLink(found.link) : null
    const checked = parts?.id === room.id ? { code: normalizeCode(typed), key: parts.key } : null
    keepTvCode(room, checked?.code ?? null)
    setLink(checked)
    return checked ? null : 'That is not the code of this room.'
  }
  useEffect(() => {
    function check(): void {
      const code = keptTvCode(room)
      if (code && isConnected.value && !room.invitation.code) void tryCode(code)
    }
    check()
    return room.on('event', ({ type }) => type === 'link-replaced' && check())
  }, [isConnected.value])
  return [link, tryCode]
}

/** On the big screen: how a latecomer gets in. Until a spectator's screen is given the code, it offers the watch link. */
export function JoinCard(): JSX.Element | null {
  const { room, settings, phase } = useSession()
  const invite = useInvite()
  const [kept, tryCode] = useKeptLink()
  const watchLink = invite?.links.watch && parseLink(invite.links.watch)
  if (!invite || !watchLink) return null
  const code = invite.code ?? kept?.code
  const link = invite.links.play ?? formatLink({ ...watchLink, key: kept?.key ?? watchLink.key })
  const isBetween = phase.value === 'open' || (phase.value === 'results' && !room.match.isOn)

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const wrong = await tryCode(String(new FormData(event.target as HTMLFormElement).get('code')))
    say(wrong ?? 'This screen now shows the code.', wrong ? 'error' : 'info')
  }
  return (
    <section class="party-sheet party-join" aria-label="Join this room">
      {settings.value.locked ? (
        <p>The room is locked</p>
      ) : (
        <>
          <QrCode text={link} label="QR code that opens this room" />
          <p>{!code ? 'Scan to watch' : isBetween ? 'Scan to play' : 'Join the next round'}</p>
          {code ? (
            <>
              <b data-testid="join-code">{code}</b>
              <small>{invite.reach === 'machine' ? 'This computer only' : invite.address}</small>
            </>
          ) : (
            <form onSubmit={submit}>
              <input name="code" aria-label="Room code, to show it here" placeholder="Type the code to show it" />
            </form>
          )}
        </>
      )}
    </section>
  )
}
