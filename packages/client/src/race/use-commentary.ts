import { isTurn } from '@mazemates/model/move'
import type { Round } from '@mazemates/protocol/race/state'
import { findSeat } from '@mazemates/protocol/state'
import type { Room } from '@mazemates/sdk/room'
import { useEffect } from 'preact/hooks'
import { say } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { counted, isolate } from '../ui/words.ts'
import { play, wakeSounds } from './sounds.ts'
import { describeResults, ordinal, stopwatch } from './wording.ts'

/** Says and sounds what happens in a round. The message line also reads it to screen readers. */
export function useCommentary(): void {
  const { room } = useSession()
  useEffect(() => {
    let before = room.race.round
    const listening = new AbortController()
    for (const type of ['pointerup', 'keydown']) addEventListener(type, wakeSounds, { signal: listening.signal })
    if (navigator.userActivation?.hasBeenActive) wakeSounds()
    if (before && !before.results) introduce(room, before)
    const listeners = [
      room.on('change', () => {
        const { round } = room.race
        if (round) comment(room, round, before)
        before = round
      }),
      room.on('move', (seat, move, stepped) => {
        if (seat === room.me.id && !stepped && !isTurn(move)) play('bump')
      }),
    ]
    return (): void => {
      listening.abort()
      for (const stop of listeners) stop()
    }
  }, [room])
}

function comment(room: Room, round: Round, before: Round | null): void {
  if (round.results) {
    if (before?.results?.number === round.number) return
    say(describeResults(round.results, room.me.id), 'success')
    play('podium')
  } else if (round.maze.id !== before?.maze.id) {
    introduce(room, round)
  } else if (round.finishes.length > before.finishes.length) {
    reportFinishes(room, round, before)
  }
}

function introduce({ me }: Room, { number, racers, fog }: Round): void {
  if (racers.includes(me.id)) say(`Round ${number}: ${fog ? 'find the star in the fog' : 'race to the star'}.`)
  else say(`You are watching round ${number}.${me.role === 'spectator' ? '' : ' You are in the next one.'}`)
}

/** Only your own finish, the first, and the one that starts the grace time: a class has 35 of them. */
function reportFinishes(room: Room, round: Round, before: Round): void {
  const news = round.finishes.filter(({ seat }) => !before.finishes.some((old) => old.seat === seat))
  const mine = news.find(({ seat }) => seat === room.me.id)
  const hurried = round.endsAt < before.endsAt
  if (mine) {
    const rank = room.race.standings().find(({ seat }) => seat === mine.seat)?.rank ?? 1
    say(`You finished ${ordinal(rank)} in ${stopwatch(mine.time, 2)}.`, 'success')
    play('finish')
  } else if (before.finishes.length === 0 || (hurried && !round.finishes.some(({ seat }) => seat === room.me.id))) {
    const name = isolate(findSeat(room.state, news[0].seat)?.name ?? 'Someone')
    const left = counted(Math.round((round.endsAt - room.now()) / 1000), 'second')
    say(`${name} has finished.${hurried ? ` ${left} left.` : ''}`, hurried ? 'warning' : 'info')
    play('rival')
  }
}
