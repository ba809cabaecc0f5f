import { formatLink } from '@mazemates/protocol/links'
import { Download } from 'lucide-preact'
import type { JSX } from 'preact'
import { Button } from '../../ui/button.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { download, fileNameFor } from '../../ui/download.ts'
import { titleOf } from '../../ui/words.ts'
import { endHostLinkOffer } from '../host-link-offer.ts'
import { useSession } from '../session.ts'
import { LinkField } from './link-field.tsx'

const WARNING = 'Anyone with this link controls the room, so keep it to yourself.'

export function HostLinkDialog({ onClose }: { onClose(): void }): JSX.Element | null {
  const { room, invitation } = useSession()
  const key = invitation.value.keys.host
  if (!key) return null
  const link = formatLink({ base: document.baseURI, id: room.id, key })
  return (
    <Dialog title="Save your host link" onClose={onClose}>
      <p>
        Only this browser knows that the room is yours, and browsers forget: Safari does after a week away. The host
        link makes you the host again, on any device.
      </p>
      <div class="section">
        <LinkField label="Host link" link={link} covered />
        <DownloadHostLink link={link} />
      </div>
      <p class="muted">{WARNING} It is not shown here, in case your screen is projected.</p>
    </Dialog>
  )
}

export function DownloadHostLink({ link }: { link: string }): JSX.Element {
  const session = useSession()
  function save(): void {
    const title = titleOf(session.room.state)
    const text = `Open this link to host "${title}" in Mazemates:\n\n${link}\n\n${WARNING}\n`
    download(`${fileNameFor(title)}-host-link.txt`, text, 'text/plain')
    endHostLinkOffer(session)
  }
  return (
    <Button icon={Download} onClick={save}>
      Download as a file
    </Button>
  )
}
