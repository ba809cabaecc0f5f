import type { Standing } from '@mazemates/model/rounds/round-kind'
import { counted } from '@mazemates/model/words'
import type { Placing, RoundResults } from '@mazemates/protocol/race/state'
import { isolate } from '../ui/words.ts'

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' })
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' }
const LIST = new Intl.ListFormat('en')

export function ordinal(rank: number): string {
  return `${rank}${ENDINGS[ORDINALS.select(rank)] ?? 'th'}`
}

function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

/** Whole seconds, rounded up, such as "0:42". */
export function clockFace(ms: number): string {
  return minutesAndSeconds(Math.max(0, Math.ceil(ms / 1000)))
}

/** Formats a time as a stopwatch does, such as "1:04.2", never rounding up. */
export function stopwatch(ms: number, decimals: 1 | 2 = 1): string {
  const fraction = String(Math.floor(ms % 1000)).padStart(3, '0')
  return `${minutesAndSeconds(Math.floor(ms / 1000))}.${fraction.slice(0, decimals)}`
}

/** Lists up to three names in full. Of more, it gives two and counts the others. */
export function listNames(people: readonly { name: string }[]): string {
  const names = people.map(({ name }) => isolate(name))
  return LIST.format(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names)
}

/** How far a racer is from the goal, in a few characters, if that may be known. */
export function describeToGo({ left, costLeft }: Standing, inFog: boolean): string {
  if (left === null) return inFog ? 'in fog' : 'running'
  return costLeft === undefined ? `${left} to go` : `cost ${costLeft} to go`
}

export function winnersOf({ placings }: RoundResults): Placing[] {
  return placings.filter(({ rank, time, score }) => rank === 1 && (time !== null || score))
}

/** Who won a round or a match. There must be a winner. `viewer` is null for the big screen. */
export function winnersTitle(winners: readonly { seat: number; name: string }[], viewer: number | null): string {
  const viewerWon = winners.some(({ seat }) => seat === viewer)
  if (winners.length > 1) return viewerWon ? 'You share the win!' : `${listNames(winners)} tie!`
  return viewerWon ? 'You win!' : `${listNames(winners)} wins!`
}

export function resultsTitle(results: RoundResults, viewer: number | null): string {
  const winners = winnersOf(results)
  return winners.length > 0 ? winnersTitle(winners, viewer) : 'Time is up'
}

/** The results in a sentence or two, for the message line and screen readers. */
export function describeResults(results: RoundResults, mySeat: number): string {
  const title = resultsTitle(results, mySeat).replace(/\w$/, '$&.')
  const mine = results.placings.find(({ seat }) => seat === mySeat)
  if (!mine) return title
  if (mine.time === null && mine.costLeft !== undefined) return `${title} You had a cost of ${mine.costLeft} to go.`
  if (mine.time === null) return `${title} You were ${counted(mine.left ?? 0, 'step')} from the goal.`
  return `${title} You came ${ordinal(mine.rank)} in ${stopwatch(mine.time, 2)}, for ${counted(mine.points, 'point')}.`
}
