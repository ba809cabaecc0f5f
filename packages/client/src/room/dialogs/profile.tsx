import { LIMITS } from '@mazemates/protocol/limits'
import { cleanText, mayChooseName, SEAT_COLORS } from '@mazemates/protocol/people/seat'
import { Check } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Avatar } from '../../ui/avatar.tsx'
import { remember } from '../../ui/storage.ts'
import { isolate } from '../../ui/words.ts'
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
  const [numbered, setNumbered] = useState<string | null>(null)
  async function change(changes: { name?: string; color?: number }): Promise<void> {
    const answer = await run('set-profile', changes)
    if (!answer.ok || !changes.name) return
    // The name is remembered for other rooms as typed, with no number. The colour is not: someone there may have it.
    remember('name', changes.name)
    const given = session.room.me.name
    setNumbered(given === cleanText(changes.name) ? null : given)
  }
  return (
    <div class="profile">
      <div class="profile-name">
        <Avatar seat={me} size={56} />
        <SavedField
          label="Your name"
          disabled={!mayChoose}
          value={me.name}
          maxLength={LIMITS.nameLength}
          onSave={(name): Promise<void> => change({ name })}
        />
      </div>
      {!mayChoose && (
        <p class="muted">{me.namedByHost ? 'The host chose your name.' : 'The host has chosen animal names only.'}</p>
      )}
      {numbered === me.name && (
        <p class="muted" role="status">
          Someone in this room has that name, so you are {isolate(me.name)}.
        </p>
      )}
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
