import { LIMITS } from '@mazemates/protocol/limits'
import { animalOf } from '@mazemates/protocol/people/animals'
import { cleanText, mayChooseName, SEAT_COLORS } from '@mazemates/protocol/people/seat'
import { Check } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Avatar } from '../../ui/avatar.tsx'
import { Button } from '../../ui/button.tsx'
import { isolate } from '../../ui/words.ts'
import { AllAnimals } from '../animal-choice.tsx'
import { changeProfile, type ProfileChanges } from '../profile.ts'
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

export function ProfileEditor({ showsAnimals = false }: { showsAnimals?: boolean }): JSX.Element {
  const session = useSession()
  const me = session.me.value
  const mayChoose = mayChooseName(me, session.settings.value.names)
  const { run, refusal } = useCommands()
  const [numbered, setNumbered] = useState<string | null>(null)
  const [isPicking, setPicking] = useState(showsAnimals)
  async function change(changes: ProfileChanges): Promise<void> {
    if (!(await changeProfile(run, changes)) || !changes.name) return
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
        <Button data-toggles aria-expanded={isPicking} onClick={(): void => setPicking(!isPicking)}>
          Animal
        </Button>
      </div>
      {isPicking && <AllAnimals chosen={animalOf(me)} onChoose={change} />}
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
