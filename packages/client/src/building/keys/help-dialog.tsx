import { Fragment, type JSX } from 'preact'
import { useSession } from '../../room/session.ts'
import { Section } from '../../ui/blocks.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { CHOICE_NAMES, CHOICES } from '../drawing/tools.ts'
import './help-dialog.css'

/** An action, then each shortcut for it. */
type Row = readonly [action: string, ...ways: string[]]

const CTRL = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl'

const TOOLS = CHOICE_NAMES.map((name, at): Row => {
  const { label, key } = CHOICES[name]
  return name === 'terrain' ? [label, key] : [label, key, String(at + 1)]
})

const EDITING: Row[] = [
  ['Undo', `${CTRL} + Z`],
  ['Redo', `${CTRL} + Shift + Z`],
  ['Straight line', 'Shift + drag'],
  ['Cost, while Terrain is on', '1 to 9'],
  ['Drop the stroke', 'Esc'],
]

const CURSOR: Row[] = [
  ['Show the cursor', 'K'],
  ['Move it', 'Arrows'],
  ['Move it ten cells', 'Alt + Arrows'],
  ['Use the tool', 'Space', 'Enter'],
  ['Draw as it moves', 'Shift + Arrows'],
  ['Put it away', 'Esc'],
]

const VIEW: Row[] = [
  ['Walk', 'Arrows', 'W A S D'],
  ['Pan', 'Space + drag'],
  ['Zoom', '+ and -', 'Wheel'],
  ['Fit the maze', '0'],
  ['Next overlay', 'O'],
  ['These shortcuts', '?'],
]

export function HelpDialog({ onClose }: { onClose(): void }): JSX.Element {
  const mayEdit = !useSession().whyNot('edit')
  return (
    <Dialog title="Shortcuts" wide onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds no control to focus */}
      <div class="build-help" tabIndex={0}>
        {mayEdit && <Keys title="Tools" rows={TOOLS} />}
        {mayEdit && <Keys title="Editing" rows={EDITING} />}
        <Keys title="Without a mouse" rows={CURSOR} />
        <Keys title="Getting around" rows={VIEW} />
      </div>
    </Dialog>
  )
}

function Keys({ title, rows }: { title: string; rows: readonly Row[] }): JSX.Element {
  return (
    <Section title={title}>
      <dl>
        {rows.map(([action, ...ways]) => (
          <div key={action}>
            <dt>{action}</dt>
            <dd>
              {ways.map((way, at) => (
                <Fragment key={way}>
                  {at > 0 && <span class="muted">or</span>}
                  <kbd>{way}</kbd>
                </Fragment>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  )
}
