/** Those with the clearest faces come first, and are dealt first. An animal is never taken out: rooms store them. */
// biome-ignore format: a table reads better in rows
export const ANIMALS = [
  'fox', 'panda', 'frog', 'tiger', 'rabbit', 'koala', 'lion', 'bear', 'cat', 'puppy',
  'raccoon', 'hamster', 'wolf', 'mouse', 'penguin', 'owl', 'unicorn', 'octopus', 'dragon', 'crab',
  'turtle', 'bee', 'ladybird', 'dolphin', 'parrot', 'duck', 'hedgehog', 'otter', 'shark', 'seal',
  'butterfly', 'zebra', 'giraffe', 'llama', 'horse', 'moose', 'flamingo', 'beaver', 'monkey', 'pig',
] as const
export type Animal = (typeof ANIMALS)[number]

/** Anyone may choose to be a monkey or a pig, but nobody is called one unasked. */
export const DEALT_ANIMALS: readonly Animal[] = ANIMALS.filter((animal) => animal !== 'monkey' && animal !== 'pig')

export function nameOfAnimal(animal: Animal): string {
  return animal[0].toUpperCase() + animal.slice(1)
}

/** The animal in a name that a room gives: "Fox", "Fox 2" or "Fox Bot". */
export function animalNamed(name: string): Animal | undefined {
  const word = name.replace(/( Bot)?( \d+)?$/, '')
  return ANIMALS.find((animal) => nameOfAnimal(animal) === word)
}

/** A seat from release 1.0.0 has no animal, so it gets one that fits its name, or else its id. */
export function animalOf({ id, name, animal }: { id: number; name: string; animal?: Animal }): Animal {
  return animal ?? animalNamed(name) ?? DEALT_ANIMALS[id % DEALT_ANIMALS.length]
}
