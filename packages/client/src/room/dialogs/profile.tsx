import { LIMITS } from '@mazemates/protocol/limits'
import { mayChooseName, SEAT_COLORS } from '@mazemates/protocol/people/seat'
import { Check } from 'lucide-preact'
import type { JSX } from 'preact'
import { Avatar } from '../../ui/avatar.tsx'
import { remember } from '../../ui/storage.ts'
import { useSession } from '../session.ts'
import { SavedField } from './saved-field.tsx'
import { useCommands } from './use-commands.tsx'

const COLOR_NAMES = [
  'Blue',
  'Orange',
  'Plum',
  'Green',
  'Violet',
  'Ochre',
  'Raspberry',
  'Teal',
  'Olive',
  'Indigo',
  'Brown',
  'Slate',
]

export function ProfileEditor(): JSX.Element {
  const session = useSession()
  const me = session.me.value
  const mayChoose = mayChooseName(me, session.settings.value.names)
  const { run, refusal } = useCommands()
  async function change(changes: { name?: string; color?: number }): Promise<void> {
    const answer = await run('set-profile', changes)
    // The name is remembered for other rooms. The colour is not, since someone there may have it.
    if (answer.ok && changes.name) remember('name', changes.name)
  }
  return (
    <div class="profile">
      <div class="profile-name">
        <Avatar seat={me} size={56} />
        <SavedField
          label={mayChoose ? 'Your name' : 'Your name, chosen by the host'}
          disabled={!mayChoose}
          value={me.name}
          maxLength={LIMITS.nameLength}
          onSave={(name): Promise<void> => change({ name })}
        />
      </div>
      <fieldset class="swatches" aria-label="Your colour">
        {SEAT_COLORS.map((hex, color) => (
          <label key={hex} class="swatch" style={{ color: hex }}>
            <input
              type="radio"
              name="color"
              aria-label={COLOR_NAMES[color]}
              checked={color === me.color}
              onChange={(): Promise<void> => change({ color })}
            />
            {color === me.color && <Check aria-hidden />}
          </label>
        ))}
      </fieldset>
      {refusal}
    </div>
  )
}
