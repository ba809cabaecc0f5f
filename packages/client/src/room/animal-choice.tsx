import { type Animal, animalOf, nameOfAnimal } from '@mazemates/protocol/people/animals'
import type { JSX } from 'preact'
import { faceUrl } from '../ui/faces.ts'
import { useSession } from './session.ts'
import './animal-choice.css'

interface AnimalChoiceProps {
  animal: Animal
  onChoose(changes: { animal: Animal }): unknown
}

/** A face that makes you that animal. Your own has a ring. */
export function AnimalChoice({ animal, onChoose }: AnimalChoiceProps): JSX.Element {
  const { me } = useSession()
  return (
    <button
      type="button"
      class="animal-choice"
      title={nameOfAnimal(animal)}
      aria-pressed={animal === animalOf(me.value)}
      onClick={(): unknown => onChoose({ animal })}
    >
      <img src={faceUrl(animal)} alt={nameOfAnimal(animal)} draggable={false} />
    </button>
  )
}
