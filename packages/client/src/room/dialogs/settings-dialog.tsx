import { LIMITS } from '@mazemates/protocol/limits'
import type { Settings } from '@mazemates/protocol/state'
import type { JSX } from 'preact'
import { Button } from '../../ui/button.tsx'
import { Switch } from '../../ui/choices.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { titleOf } from '../../ui/words.ts'
import { useSession } from '../session.ts'
import { SavedField } from './saved-field.tsx'
import { useCommands } from './use-commands.tsx'

const SWITCHES: readonly { setting: Exclude<keyof Settings, 'names'>; label: string; hint: string }[] = [
  {
    setting: 'onlyHostLeads',
    label: 'Only I lead',
    hint: 'Others still walk and race, but only you edit, solve and start races.',
  },
  { setting: 'locked', label: 'Lock the room', hint: 'Nobody new gets in, except by the host link.' },
  {
    setting: 'hideFogRaces',
    label: 'Hide fog races from watchers',
    hint: 'Then no racer can peek at the maze in a second tab.',
  },
]

export function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { me, title, settings, whyNot } = useSession()
  const { run, refusal } = useCommands()
  const notLeading = whyNot('lead')
  const done = (
    <Button variant="primary" onClick={onClose}>
      Done
    </Button>
  )
  return (
    <Dialog title="Room settings" actions={done} onClose={onClose}>
      <SavedField
        label="Title"
        value={title.value}
        placeholder={titleOf({ title: '' })}
        maxLength={LIMITS.titleLength}
        disabled={notLeading !== null}
        onSave={(text): Promise<unknown> => run('set-title', { title: text })}
      />
      {notLeading && <p class="muted">{notLeading.message}</p>}
      {me.value.role === 'host' &&
        SWITCHES.map(({ setting, label, hint }) => (
          <Switch
            key={setting}
            label={label}
            hint={hint}
            checked={settings.value[setting]}
            onChange={(on): Promise<unknown> => run('set-settings', { [setting]: on })}
          />
        ))}
      {refusal}
    </Dialog>
  )
}
