import { LIMITS } from '@mazemates/protocol/limits'
import { liveMatch } from '@mazemates/protocol/match/state'
import { type Animal, animalOf, DEALT_ANIMALS } from '@mazemates/protocol/people/animals'
import { mayChooseName, type Seat } from '@mazemates/protocol/people/seat'
import { liveRound } from '@mazemates/protocol/race/state'
import { openQuestion } from '@mazemates/protocol/watch/state'
import { Check, Ellipsis, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { IconButton } from '../ui/button.tsx'
import { classes } from '../ui/classes.ts'
import { lazy } from '../ui/lazy.tsx'
import { onWindow, stopAll } from '../ui/listen.ts'
import { recall, remember } from '../ui/storage.ts'
import { AnimalChoice } from './animal-choice.tsx'
import { SavedField } from './dialogs/saved-field.tsx'
import { message } from './message.ts'
import { changeProfile, type ProfileChanges, rememberedProfile } from './profile.ts'
import { useRoomValue, useSession } from './session.ts'
import './welcome.css'

/** A phone shows the first three. */
const OFFERED = 6
/** Where there is no space for both, a new message takes the offer's place for this long. */
const MESSAGE_MS = 5000

const PeopleDialog = lazy(async () => (await import('./dialogs/people-dialog.tsx')).PeopleDialog)

function isNewcomer(): boolean {
  const { name, animal } = rememberedProfile()
  return !recall('welcomed', false) && !name && !animal
}

/** Your own animal, and then those that nobody has. Each seat starts elsewhere, so that a class is not all offered the same. */
function animalsFor(me: Seat, seats: readonly Seat[]): Animal[] {
  const from = (me.id * OFFERED) % DEALT_ANIMALS.length
  const taken = new Set(seats.map(animalOf))
  const others = [...DEALT_ANIMALS.slice(from), ...DEALT_ANIMALS.slice(0, from)]
    .filter((animal) => animal !== animalOf(me))
    .sort((a, b) => Number(taken.has(a)) - Number(taken.has(b)))
  return [animalOf(me), ...others].slice(0, OFFERED)
}

/**
 * Offers a newcomer a name and an animal, once. It lies in the footer, so that it covers nothing and the board keeps its
 * size. It waits through a match, a race or a question, and ends when its person moves or sets to work.
 */
export function Welcome(): JSX.Element | null {
  const { room, me, tab, exercise } = useSession()
  const [isOpen, setOpen] = useState(isNewcomer)
  const isBusy = useRoomValue(({ state }) => Boolean(liveRound(state) || liveMatch(state) || openQuestion(state.watch)))
  const isOffered = isOpen && me.value.role !== 'spectator'
  function end(): void {
    remember('welcomed', true)
    setOpen(false)
  }
  function endIfAtWork({ target }: Event): void {
    // Pressing Ready does not count: the wait in the lobby is the best time to choose.
    // Nor does an exercise, whose marks need a name.
    if (exercise.peek() !== null) return
    if (tab.peek() !== 'race' && document.getElementById('activity')?.contains(target as Node)) end()
  }
  useEffect(() => {
    if (!isOffered) return undefined
    return stopAll(
      room.on('move', (seat) => seat === room.me.id && end()),
      onWindow('pointerup', endIfAtWork, { capture: true }),
    )
  }, [room, isOffered])
  return isOffered && !isBusy ? <Offer onEnd={end} /> : null
}

function Offer({ onEnd }: { onEnd(): void }): JSX.Element {
  const { me, seats, settings, run } = useSession()
  // They are dealt once, so that none changes under a finger when someone joins.
  const [animals] = useState(() => animalsFor(me.value, seats.value))
  const [hasChosen, setChosen] = useState(false)
  const [showsAll, setShowsAll] = useState(false)
  const givesWay = useIsMessageNew()
  async function choose(changes: ProfileChanges): Promise<void> {
    if (await changeProfile(run, changes)) setChosen(true)
  }
  if (showsAll) return <PeopleDialog showsAnimals onClose={onEnd} />
  return (
    <fieldset class={classes('welcome', givesWay && 'gives-way')} aria-label="Who are you?">
      {mayChooseName(me.value, settings.value.names) ? (
        <SavedField
          label="Who are you?"
          placeholder="Your name"
          value={rememberedProfile().name ? me.value.name : ''}
          maxLength={LIMITS.nameLength}
          onSave={async (name): Promise<void> => {
            // Give the keys back to the game, unless the focus has already moved on.
            document.querySelector<HTMLElement>('.welcome input:focus')?.blur()
            if (name) await choose({ name })
          }}
        />
      ) : (
        <p class="welcome-ask">Pick your animal</p>
      )}
      {animals.map((animal) => (
        <AnimalChoice key={animal} animal={animal} chosen={animalOf(me.value)} onChoose={choose} />
      ))}
      <IconButton variant="ghost" icon={Ellipsis} label="All animals" onClick={(): void => setShowsAll(true)} />
      <IconButton
        variant="ghost"
        icon={hasChosen ? Check : X}
        label={hasChosen ? 'That is me' : 'Skip'}
        onClick={onEnd}
      />
    </fieldset>
  )
}

/** Whether a message has just come. The greeting, which is there from the start, does not count. */
function useIsMessageNew(): boolean {
  const { id, text } = message.value
  const [readId, setReadId] = useState(id)
  useEffect(() => {
    const timer = setTimeout(() => setReadId(id), MESSAGE_MS)
    return (): void => clearTimeout(timer)
  }, [id])
  return id !== readId && text !== ''
}
