import type { JSX } from 'preact'
import { AllAnimals } from '../room/animal-choice.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { remember } from '../ui/storage.ts'
import { myAnimal } from './racers.ts'

/** The choice is remembered for rooms too. */
export function AnimalDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title="Your animal" onClose={onClose}>
      <AllAnimals
        chosen={myAnimal.value}
        onChoose={({ animal }): void => {
          myAnimal.value = animal
          remember('animal', animal)
          onClose()
        }}
      />
    </Dialog>
  )
}
