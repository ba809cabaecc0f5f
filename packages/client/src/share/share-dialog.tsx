import { type LinkedMaze, writeMazeLink } from '@mazemates/model/formats/link/maze-link'
import { type LinkedWatch, MAX_LINKED_VISITS } from '@mazemates/model/formats/link/watch-part'
import { counted } from '@mazemates/model/words'
import { Code, Eye, Gamepad2, Link } from 'lucide-preact'
import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { LinkField } from '../room/dialogs/link-field.tsx'
import { QrCode, ReachNotice } from '../room/invite.tsx'
import { useSharing } from '../room/sharing.ts'
import { Notice, Row } from '../ui/blocks.tsx'
import { Segmented } from '../ui/choices.tsx'
import { classes } from '../ui/classes.ts'
import { Dialog } from '../ui/dialog.tsx'
import { NumberField } from '../ui/fields.tsx'
import { SearchFields } from '../watch/panel/search-fields.tsx'
import { embedCode } from './embed-code.ts'
import '../room/dialogs/invite-dialog.css'
import './share-dialog.css'

const FORMS = [
  { value: 'link', label: 'Link', icon: Link },
  { value: 'embed', label: 'Embed', icon: Code },
] as const
const OPENINGS = [
  { value: 'play', label: 'Play', icon: Gamepad2 },
  { value: 'watch', label: 'Watch', icon: Eye },
] as const

/** A longer link makes a QR code too fine for a camera to read from a screen. */
const LONGEST_SCANNED = 700
const LONGEST_SCANNED_SMALL = 200
/** Discord, for one, takes no longer message. */
const LONGEST_IN_CHAT = 2000

export function ShareDialog({ linked, onClose }: { linked: LinkedMaze; onClose(): void }): JSX.Element | null {
  const sharing = useSharing()
  const { puzzle, title } = linked
  const [form, setForm] = useState<'link' | 'embed'>('link')
  const [opening, setOpening] = useState<'play' | 'watch'>(linked.watch ? 'watch' : 'play')
  const [watch, setWatch] = useState<LinkedWatch>(linked.watch ?? { search: 'bfs', visits: 0 })
  const written = useMemo(
    () => sharing && writeMazeLink(sharing.base, { puzzle, title, watch: opening === 'watch' ? watch : undefined }),
    [sharing, opening, watch],
  )
  if (!sharing || !written) return null
  const hasEnds = puzzle.hasExplorer() && puzzle.getGoal() !== null
  return (
    <Dialog title="Share as a link" onClose={onClose}>
      {written.ok ? (
        <>
          <Segmented label="What to copy" hideLabel options={FORMS} value={form} onChange={setForm} />
          {form === 'link' ? <ShownLink link={written.link} /> : <Embed link={written.link} title={title} />}
        </>
      ) : (
        <Notice tone="warning">{written.message}</Notice>
      )}
      {hasEnds && (written.ok || opening === 'watch') && (
        <div class="section">
          <Segmented label="It opens to" options={OPENINGS} value={opening} onChange={setOpening} />
          {opening === 'watch' && <WatchFields watch={watch} onChange={setWatch} />}
        </div>
      )}
      {written.ok && !hasEnds && (
        <Notice tone="warning">
          Without a start and a goal, this maze can only be looked at, or made into a room.
        </Notice>
      )}
      {written.ok && <ReachNotice reach={sharing.reach} />}
    </Dialog>
  )
}

function ShownLink({ link }: { link: string }): JSX.Element {
  const about = <p class="muted">The link holds the whole maze as it is now. It needs no room, and never expires.</p>
  return (
    <div class="section">
      {link.length > LONGEST_SCANNED ? (
        about
      ) : (
        <div class={classes('invite-card', link.length > LONGEST_SCANNED_SMALL && 'fine')}>
          <QrCode text={link} label="QR code of the link" />
          {about}
        </div>
      )}
      <LinkField key={link} label="Maze link" link={link} />
      {link.length > LONGEST_SCANNED && (
        <Notice>
          At {counted(link.length, 'character')} it is too long for a QR code
          {link.length > LONGEST_IN_CHAT && ', and for some chat programs. A file from Export has no such limit'}.
        </Notice>
      )}
    </div>
  )
}

function Embed({ link, title }: { link: string; title?: string }): JSX.Element {
  return (
    <div class="section">
      <p class="muted">Paste this into the HTML of a course page or a blog.</p>
      <LinkField key={link} label="Embed code" link={embedCode(link, title)} action="Copy code" />
      {link.startsWith('http:') && <Notice>This server uses plain http, so a page on https cannot show it.</Notice>}
    </div>
  )
}

function WatchFields({ watch, onChange }: { watch: LinkedWatch; onChange(watch: LinkedWatch): void }): JSX.Element {
  const { visits, ...options } = watch
  const setVisits = (typed: number): void =>
    onChange({ ...options, visits: Math.max(0, Math.min(Math.round(typed) || 0, MAX_LINKED_VISITS)) })
  return (
    <>
      <SearchFields options={options} onChange={(options): void => onChange({ ...options, visits })} />
      <Row>
        <NumberField
          label="After this many visits"
          min={0}
          max={MAX_LINKED_VISITS}
          value={visits}
          onChange={setVisits}
        />
        <p class="muted">A count past its last visit shows the finished search.</p>
      </Row>
    </>
  )
}
