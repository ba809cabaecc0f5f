import { Position } from '@mazemates/model/position'
import type { Question, Reveal } from '@mazemates/protocol/watch/state'
import { useLayoutEffect, useState } from 'preact/hooks'
import { say, sayForNow } from '../../room/message.ts'
import { useRoomValue, useSession } from '../../room/session.ts'
import { formatCount, nameCell } from '../../ui/words.ts'
import { sayIfRefused } from '../messages.ts'

export const QUESTION = 'Which cell is visited next?'
const HOW_TO_ANSWER = 'Tap it, or use the arrow keys and Enter.'
const HOW_TO_REVEAL = 'Everyone taps a cell on their own screen. Page Down reveals.'

export interface ShownQuestion extends Question {
  readonly myGuess: Position | null
  /** Resolves with whether the server accepted the guess. */
  guess(cell: Position): Promise<boolean>
}

export function describeScore({ cell, heat }: Reveal, answered: number): string {
  if (answered === 0) return 'Nobody answered.'
  const right = heat.find((guessed) => Position.equals(guessed, cell))?.guesses ?? 0
  return `${formatCount(right)} of ${formatCount(answered)} got it.`
}

/** The room's question, with your own guess. Null for someone who has left the shared playhead to scrub alone. */
export function useQuestion(): ShownQuestion | null {
  const { watch } = useSession().room
  const question = useRoomValue((room) => (room.watch.isAlone ? null : room.watch.question))
  const [mine, setMine] = useState<{ id: number; cell: Position | null } | null>(null)
  const [wasOpen, setWasOpen] = useState(false)
  const { id, reveal } = question ?? {}

  useLayoutEffect(() => {
    if (id === undefined) return
    // Fetch the guess made before a reload. One made while this request was under way is newer, and is kept.
    void watch.getGuess().then((answer) => {
      if (answer.ok) setMine((known) => (known?.id === id ? known : { id, cell: answer.cell }))
    })
  }, [id])

  useLayoutEffect(() => {
    setWasOpen(question !== null && !reveal)
    if (question && reveal) {
      return sayForNow(`The next cell was ${nameCell(reveal.cell)}. ${describeScore(reveal, question.answered)}`)
    }
    if (question) say(`${QUESTION} ${watch.isLeading ? HOW_TO_REVEAL : HOW_TO_ANSWER}`)
    else if (wasOpen && watch.playback) say('The question was withdrawn.')
    return undefined
  }, [id, Boolean(reveal)])

  if (!question) return null
  return {
    ...question,
    myGuess: mine?.id === question.id ? mine.cell : null,
    async guess(cell): Promise<boolean> {
      const { ok } = await sayIfRefused(watch.guess(cell))
      if (!ok) return false
      setMine({ id: question.id, cell })
      say(`You chose ${nameCell(cell)}. You can change it until the reveal.`)
      return true
    },
  }
}
