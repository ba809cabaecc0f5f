import { ANIMALS, type Animal, nameOfAnimal } from '@mazemates/protocol/people/animals'
import type { JSX } from 'preact'
import { Credits } from '../ui/credits.tsx'
import { faceUrl } from '../ui/faces.ts'
import './animal-choice.css'

interface ChoiceProps {
  chosen: Animal
  onChoose(changes: { animal: Animal }): unknown
}

/** A face that makes you that animal. Your own has a ring. */
export function AnimalChoice({ animal, chosen, onChoose }: ChoiceProps & { animal: Animal }): JSX.Element {
  return (
    <button
      type="button"
      class="animal-choice"
      title={nameOfAnimal(animal)}
      aria-pressed={animal === chosen}
      onClick={(): unknown => onChoose({ animal })}
    >
      <img src={faceUrl(animal)} alt={nameOfAnimal(animal)} draggable={false} />
    </button>
  )
}

export function AllAnimals(props: ChoiceProps): JSX.Element {
  return (
    <fieldset class="animals" aria-label="Your animal">
      {ANIMALS.map((animal) => (
        <AnimalChoice key={animal} animal={animal} {...props} />
      ))}
      <Credits />
    </fieldset>
  )
}
