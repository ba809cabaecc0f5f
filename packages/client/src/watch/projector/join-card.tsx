import { counted } from '@mazemates/model/words'
import { Fullscreen, Lock, LockOpen, LogOut } from 'lucide-preact'
import type { JSX } from 'preact'
import { QrCode, useInvite } from '../../room/invite.tsx'
import { useSession } from '../../room/session.ts'
import { IconButton } from '../../ui/button.tsx'
import { classes } from '../../ui/classes.ts'
import { canFillScreen, toggleFullScreen } from '../../ui/full-screen.ts'
import { setProjecting } from './projecting.ts'

/** The projector view's join code and QR code. A spectator gets only a QR code, of the watch link. */
export function JoinCard({ large }: { large: boolean }): JSX.Element {
  const { people, settings, whyNot, run } = useSession()
  const invite = useInvite()
  const link = invite?.links.play ?? invite?.links.watch
  const here = people.value.filter(({ presence, bot }) => presence === 'here' && !bot).length
  const { locked } = settings.value
  const obstacle = !locked && invite?.reach === 'machine' && 'This computer only'
  return (
    <section class={classes('watch-join', large && 'large', locked && 'locked')} aria-label="Join this room">
      <div class="watch-join-buttons">
        <IconButton
          variant="ghost"
          icon={LogOut}
          label="Leave the projector view"
          onClick={() => setProjecting(false)}
        />
        {canFillScreen() && (
          <IconButton variant="ghost" icon={Fullscreen} label="Full screen" onClick={toggleFullScreen} />
        )}
        {!whyNot('host') && (
          <IconButton
            variant="ghost"
            icon={locked ? Lock : LockOpen}
            label="Lock the room"
            pressed={locked}
            onClick={(): unknown => run('set-settings', { locked: !locked })}
          />
        )}
      </div>
      <div class="watch-join-words">
        {invite?.code && large && <p class="muted">Scan, or type the code at</p>}
        <p>{invite?.code ? invite.address : 'Scan to watch'}</p>
        {invite?.code && <b data-testid="join-code">{invite.code}</b>}
        <p class="muted">{obstacle || `${counted(here, 'person', 'people')} here${locked ? ' · locked' : ''}`}</p>
      </div>
      {link && <QrCode text={link} label="QR code that opens this room" />}
    </section>
  )
}
