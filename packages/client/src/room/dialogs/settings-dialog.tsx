import { LIMITS } from '@mazemates/protocol/limits'
import { NAME_RULES, type NameRule } from '@mazemates/protocol/people/seat'
import type { Settings } from '@mazemates/protocol/state'
import { Check, DoorOpen } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Notice } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import { Segmented, Switch } from '../../ui/choices.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { titleOf } from '../../ui/words.ts'
import { STANDING_IN } from '../absent-host.ts'
import { type Session, useSession } from '../session.ts'
import { SavedField } from './saved-field.tsx'
import { useCommands } from './use-commands.tsx'

const SWITCHES: readonly { setting: Exclude<keyof Settings, 'names'>; label: string; hint: string }[] = [
  {
    setting: 'onlyHostLeads',
    label: 'Only I lead',
    hint: 'Others still walk and race, but only you edit, solve and start races. Nobody stands in while you are away.',
  },
  { setting: 'locked', label: 'Lock the room', hint: 'Nobody new gets in, except by the host link.' },
  {
    setting: 'hideFogRaces',
    label: 'Hide fog races from watchers',
    hint: 'Then no racer can peek at the maze in a second tab.',
  },
  { setting: 'noReactions', label: 'Turn reactions off', hint: 'Nobody can send emoji during game night.' },
]

const NAMES: Record<NameRule, { label: string; hint: string }> = {
  any: { label: 'Any', hint: 'Everyone chooses their own name.' },
  filtered: { label: 'Filtered', hint: 'Names with rude English words are refused, or swapped for an animal.' },
  animals: { label: 'Animals only', hint: "Everyone but you has an animal's name, unless you rename them." },
}

export function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { me, title, whyNot } = useSession()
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
      {me.value.standIn && <Notice>{STANDING_IN}</Notice>}
      {!whyNot('host') && <OwnerSettings run={run} />}
      {refusal}
    </Dialog>
  )
}

function OwnerSettings({ run }: Pick<Session, 'run'>): JSX.Element {
  const settings = useSession().settings.value
  const [forgiven, setForgiven] = useState(false)
  async function forgetRemovals(): Promise<void> {
    setForgiven((await run('forget-removals', {})).ok)
  }
  return (
    <>
      {SWITCHES.map(({ setting, label, hint }) => (
        <Switch
          key={setting}
          label={label}
          hint={hint}
          checked={settings[setting] === true}
          onChange={(on): Promise<unknown> => run('set-settings', { [setting]: on })}
        />
      ))}
      <div class="section">
        <Segmented
          label="Names"
          options={NAME_RULES.map((value) => ({ value, label: NAMES[value].label }))}
          value={settings.names}
          onChange={(names): Promise<unknown> => run('set-settings', { names })}
        />
        <p class="muted">{NAMES[settings.names].hint}</p>
      </div>
      <Button icon={forgiven ? Check : DoorOpen} aria-live="polite" onClick={forgetRemovals}>
        {forgiven ? 'Removed people can join again' : 'Let removed people back in'}
      </Button>
    </>
  )
}
