import { counted } from '@mazemates/model/words'
import type { Round } from '@mazemates/protocol/race/state'
import type { Room } from '@mazemates/sdk/room'
import { useEffect } from 'preact/hooks'
import { nameInSentence, say } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { keepSoundsAwake, play } from '../ui/sounds.ts'
import { describeTask } from './classic/wording.ts'
import { isClassicRace } from './party/shows-party.ts'
import { describeResults, ordinal, stopwatch } from './wording.ts'

/** Reports what happens in a round with sounds, and in the message line, which screen readers read too. */
export function useCommentary(): void {
  const { room } = useSession()
  useEffect(keepSoundsAwake, [])
  useEffect(() => {
    let before = room.race.round
    if (before && !before.results) introduce(room, before)
    return room.on('change', () => {
      const { round } = room.race
      if (isClassicRace(round)) comment(room, round, before)
      before = round
    })
  }, [room])
}

function comment(room: Room, round: Round, before: Round | null): void {
  if (round.results) {
    if (before?.results?.number === round.number) return
    say(describeResults(round.results, room.me.id), 'success')
    play('fanfare')
  } else if (round.maze.id !== before?.maze.id) {
    introduce(room, round)
  } else if (round.finishes.length > before.finishes.length) {
    reportFinishes(room, round, before)
  }
}

function introduce({ me }: Room, round: Round): void {
  const { number, racers } = round
  if (racers.includes(me.id)) say(`Round ${number}: ${describeTask(round)}.`)
  else say(`You are watching round ${number}.${me.role === 'spectator' ? '' : ' You are in the next one.'}`)
}

/**
 * Reports only your own finish, the first one, and the one that starts the grace time, since a class has 35 finishes.
 */
function reportFinishes(room: Room, round: Round, before: Round): void {
  const news = round.finishes.filter(({ seat }) => !before.finishes.some((old) => old.seat === seat))
  const mine = news.find(({ seat }) => seat === room.me.id)
  const hurried = round.endsAt < before.endsAt
  if (mine) {
    const rank = room.race.standings().find(({ seat }) => seat === mine.seat)?.rank ?? 1
    say(`You finished ${ordinal(rank)} in ${stopwatch(mine.time, 2)}.`, 'success')
    play('finish')
  } else if (before.finishes.length === 0 || (hurried && !round.finishes.some(({ seat }) => seat === room.me.id))) {
    const name = nameInSentence(room, news[0].seat)
    const left = counted(Math.round((round.endsAt - room.now()) / 1000), 'second')
    say(`${name} has finished.${hurried ? ` ${left} left.` : ''}`, hurried ? 'warning' : 'info')
    play('rival')
  }
}
