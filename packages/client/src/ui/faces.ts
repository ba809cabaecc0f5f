// Every picture is one of Microsoft's Fluent Emoji. The build makes a file of each, in `artwork.ts`.

import type { Animal } from '@mazemates/protocol/people/animals'

/** The emoji of each animal whose own name is not the name of its emoji. */
export const FACES: Partial<Record<Animal, string>> = {
  tiger: 'tiger-face',
  rabbit: 'rabbit-face',
  cat: 'cat-face',
  puppy: 'dog-face',
  mouse: 'mouse-face',
  dragon: 'dragon-face',
  bee: 'honeybee',
  ladybird: 'lady-beetle',
  horse: 'horse-face',
  monkey: 'monkey-face',
  pig: 'pig-face',
}

/** The emoji of each icon. Only those listed here are shipped. */
export const ICONS = {
  star: 'star',
  gem: 'gem-stone',
  'big-gem': 'gem-stone',
  brick: 'brick',
  minotaur: 'ox',
  flag: 'triangular-flag',
  house: 'house',
  torch: 'flashlight',
  sweat: 'sweat-droplets',
  bot: 'robot',
  trophy: 'trophy',
  crown: 'crown',
  medal: 'sports-medal',
  gold: '1st-place-medal',
  silver: '2nd-place-medal',
  bronze: '3rd-place-medal',
  party: 'party-popper',
  teach: 'light-bulb',
  clap: 'clapping-hands',
  laugh: 'face-with-tears-of-joy',
  wow: 'astonished-face',
  heart: 'red-heart',
  fire: 'fire',
  ghost: 'ghost',
  calendar: 'spiral-calendar',
  cry: 'loudly-crying-face',
} as const
export type IconName = keyof typeof ICONS

/** Relative to the page's base, as all its addresses are. */
function artworkUrl(file: string): string {
  return `${import.meta.env.ARTWORK_FOLDER}/${file}`
}

/** A square SVG. */
export function faceUrl(animal: Animal): string {
  return artworkUrl(`${animal}.svg`)
}

/** A square SVG. */
export function iconUrl(icon: IconName): string {
  return artworkUrl(`${icon}.svg`)
}

/** The licences of the pictures and the fonts, as plain text. */
export function licencesUrl(): string {
  return artworkUrl('licences.txt')
}
