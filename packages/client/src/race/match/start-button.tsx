import { matchPlayers } from '@mazemates/protocol/match/players'
import { Check } from 'lucide-preact'
import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { say } from '../../room/message.ts'
import { useSession } from '../../room/session.ts'
import { listNames } from '../wording.ts'
import './start-button.css'

/** The one big button. It starts a match for a host or a stand-in, and lets any other player ask for one. */
export function StartButton({ again }: { again?: boolean }): JSX.Element {
  const { room, me, match, whyNot, run } = useSession()
  const starting = useRef(false)
  const mayStart = !whyNot('run') && !whyNot('edit')
  const isWaiting = !mayStart && match.value.wantedBy.includes(me.value.id)

  async function start(): Promise<void> {
    if (starting.current) return
    starting.current = true
    const answer = await room.match.start()
    // Another host's press came first. That match is what this press asked for too.
    if (!answer.ok && !room.match.isOn) say(answer.message, 'error')
    starting.current = false
  }

  const label = again ? 'Play again' : mayStart ? 'Start a match' : 'Count me in'
  return (
    <div class="match-start">
      {!whyNot('play') && (
        <button
          type="button"
          class="match-button"
          data-waiting={isWaiting || undefined}
          onClick={(): void => void (mayStart ? start() : run('want-match', { isWanted: !isWaiting }))}
        >
          {isWaiting && <Check aria-hidden />}
          {isWaiting ? 'You are in' : label}
        </button>
      )}
      <p aria-live="polite">
        <Wishes again={again} mayStart={mayStart} />
      </p>
    </div>
  )
}

function Wishes({ again, mayStart }: { again?: boolean; mayStart: boolean }): string {
  const { room, me, seats, settings, match, isLeaderless } = useSession()
  const people = matchPlayers({ ...room.state, seats: seats.value }).filter(({ bot }) => !bot)
  const keen = people.filter(({ id }) => id !== me.value.id && match.value.wantedBy.includes(id))
  if (isLeaderless.value) return 'The host is away'
  if (keen.length === 0) return mayStart ? '' : 'The host starts the match'
  // In a lesson no names are shown here: a pupil could use that to put any name on the teacher's projector.
  const who = settings.value.onlyHostLeads ? keen.length : listNames(keen)
  return `${who} ${keen.length > 1 ? 'want' : 'wants'} to play${again ? ' again' : ''}`
}
