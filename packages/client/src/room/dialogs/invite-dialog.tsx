import type { AdapterKind, AddressChoice } from '@mazemates/protocol/http'
import type { LinkKind } from '@mazemates/protocol/links'
import { Eye, Lock, RefreshCw, WifiOff } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Notice } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import { Segmented, Select, Switch } from '../../ui/choices.tsx'
import { ConfirmDialog } from '../../ui/confirm.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { ROLE_LABELS } from '../../ui/words.ts'
import { QrCode, ReachNotice, useInvite } from '../invite.tsx'
import { useSession } from '../session.ts'
import { type LinkBase, pickAddress } from '../sharing.ts'
import { DownloadHostLink } from './host-link-dialog.tsx'
import { LinkField } from './link-field.tsx'
import { useCommands } from './use-commands.tsx'
import './invite-dialog.css'

const { host, player, spectator } = ROLE_LABELS
const LINKS = {
  play: { label: 'Play', icon: player.icon, about: 'Anyone with this link can walk, race and build.' },
  watch: { label: 'Watch', icon: spectator.icon, about: 'Anyone with this link can watch and answer questions.' },
  host: {
    label: 'Host',
    icon: host.icon,
    about: 'Anyone with this link controls the room. Save it, and keep it to yourself.',
  },
} satisfies Record<LinkKind, unknown>

export function InviteDialog({ onClose }: { onClose(): void }): JSX.Element | null {
  const { settings, whyNot } = useSession()
  const invite = useInvite()
  const [chosen, setChosen] = useState<LinkKind>('play')
  const [replacing, setReplacing] = useState(false)
  const [showsHostLink, setShowsHostLink] = useState(false)
  if (!invite) return null
  const { links, code, address } = invite
  const kinds = (Object.keys(LINKS) as LinkKind[]).filter((kind) => links[kind])
  const kind = kinds.includes(chosen) ? chosen : 'watch'
  const link = links[kind] as string
  const mayOnlyPlay = kind === 'play' && settings.value.onlyHostLeads
  // The host link starts hidden: this dialog is often projected, and anyone could scan or copy it.
  const covered = kind === 'host' && !showsHostLink
  return (
    <Dialog title="Invite" onClose={onClose}>
      {kinds.length > 1 && (
        <Segmented
          label="Kind of link"
          hideLabel
          options={kinds.map((value) => ({ value, ...LINKS[value] }))}
          value={kind}
          onChange={setChosen}
        />
      )}
      <div class="invite-card">
        {covered ? (
          <Button class="covered-code" icon={Eye} onClick={(): void => setShowsHostLink(true)}>
            Show link
          </Button>
        ) : (
          <QrCode text={link} label={`QR code of the ${kind} link`} />
        )}
        {kind === 'play' && code ? (
          <div>
            <p class="muted">
              Scan, or go to <b>{address}</b> and type
            </p>
            <p class="big-code" data-testid="code">
              {code}
            </p>
          </div>
        ) : (
          <p class="muted">Scan with a phone's camera to join as a {kind === 'host' ? 'host' : 'spectator'}.</p>
        )}
      </div>
      <div class="section">
        <LinkField key={link} label={`${LINKS[kind].label} link`} link={link} covered={covered} />
        {kind === 'host' && <DownloadHostLink link={link} />}
        <p class="muted">{mayOnlyPlay ? 'Anyone with this link can walk and race.' : LINKS[kind].about}</p>
      </div>
      {settings.value.locked && kind !== 'host' && (
        <Notice tone="warning" icon={Lock}>
          The room is locked, so nobody new gets in.
        </Notice>
      )}
      <Network {...invite} />
      {!whyNot('host') && (
        <Button variant="ghost" icon={RefreshCw} onClick={(): void => setReplacing(true)}>
          Replace this link
        </Button>
      )}
      {replacing && <ReplaceDialog link={kind} onClose={(): void => setReplacing(false)} />}
    </Dialog>
  )
}

const ADAPTER_REMARKS: Record<AdapterKind, string> = { real: '', virtual: ', virtual', 'link-local': ', no network' }

function labelOf({ base, adapter, kind }: AddressChoice): string {
  return `${new URL(base).hostname} (${adapter}${ADAPTER_REMARKS[kind]})`
}

/** Who can open the links. On a laptop with several addresses, its user picks the one to put in them. */
function Network({ base, reach, choices }: LinkBase): JSX.Element {
  const choiceAt = (wanted: string): AddressChoice => choices.find((choice) => choice.base === wanted) as AddressChoice
  const isDoubtful = choices.some((choice) => choice.base === base && choice.kind !== 'real')
  return (
    <>
      {choices.length > 1 && (
        <Select
          label="If phones cannot connect, try another address"
          options={choices.map((choice) => ({ value: choice.base, label: labelOf(choice) }))}
          value={base}
          onChange={(wanted): void => pickAddress(choiceAt(wanted))}
        />
      )}
      {isDoubtful ? (
        <Notice tone="warning" icon={WifiOff}>
          Phones probably cannot reach this address. They need one on the Wi-Fi.
        </Notice>
      ) : (
        <ReachNotice reach={reach} />
      )}
    </>
  )
}

function ReplaceDialog({ link, onClose }: { link: LinkKind; onClose(): void }): JSX.Element {
  const { run, refusal } = useCommands()
  const [keepPresent, setKeepPresent] = useState(true)
  async function replace(): Promise<void> {
    if ((await run('replace-link', { link, keepPresent })).ok) onClose()
  }
  return (
    <ConfirmDialog
      title={`Replace the ${link} link?`}
      action="Replace link"
      danger
      onConfirm={replace}
      onClose={onClose}
    >
      <p class="muted">
        {link === 'play' ? 'The old link and the old code stop' : 'The old link stops'} working, and you get a new one
        to {link === 'host' ? 'save' : 'share'}. Seats and points wait for those who come back by the new one.
      </p>
      <Switch
        label="Keep those who are here"
        hint="Turn this off to shut out everyone else who came by the old link, until you give them the new one."
        checked={keepPresent}
        onChange={setKeepPresent}
      />
      {refusal}
    </ConfirmDialog>
  )
}
