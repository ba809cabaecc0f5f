import { nameCell, Position } from '@mazemates/model/position'
import { formatCount } from '@mazemates/model/words'
import { type Question, type Reveal, whyNotGuess } from '@mazemates/protocol/watch/state'
import { useLayoutEffect, useState } from 'preact/hooks'
import { say, sayForNow } from '../../room/message.ts'
import { useRoomValue, useSession } from '../../room/session.ts'
import { isProjecting } from '../projector/projecting.ts'

export const QUESTION = 'Which cell is visited next?'
const HOW_TO_ANSWER = 'Tap it, or use the arrow keys and Enter.'
const HOW_TO_REVEAL = 'Everyone taps a cell on their own screen. Page Down reveals.'

export interface ShownQuestion extends Question {
  /** Whoever asks does not answer, and nor does a projector: a click there points at a cell. */
  readonly mayGuess: boolean
  readonly myGuess: Position | null
  /** Whether the server has yet to get `myGuess`. */
  readonly isUnsent: boolean
  /** Returns false for a cell that cannot be guessed. */
  guess(cell: Position): boolean
}

interface Guess {
  readonly id: number
  readonly cell: Position | null
}

export function describeScore({ cell, heat }: Reveal, answered: number): string {
  if (answered === 0) return 'Nobody answered.'
  const right = heat.find((guessed) => Position.equals(guessed, cell))?.guesses ?? 0
  return `${formatCount(right)} of ${formatCount(answered)} got it.`
}

/** The room's question, with your own guess. Null for someone who has left the shared playhead to scrub alone. */
export function useQuestion(): ShownQuestion | null {
  const { room } = useSession()
  const { watch } = room
  const isLeading = useRoomValue((room) => room.watch.isLeading)
  const question = useRoomValue((room) => (room.watch.isAlone ? null : room.watch.question))
  const [mine, setMine] = useState<Guess | null>(null)
  const [unsent, setUnsent] = useState<Guess | null>(null)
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

  async function send(guess: Guess & { cell: Position }): Promise<void> {
    const chose = `You chose ${nameCell(guess.cell)}`
    setUnsent(guess)
    if (room.status !== 'connected') say(`${chose}. It is sent when the connection is back.`, 'warning')
    const answer = await watch.guess(guess.cell)
    setUnsent((latest) => (latest === guess ? null : latest))
    if (answer.ok) {
      setMine(guess)
      say(`${chose}. You can change it until the reveal.`)
    } else if (answer.code === 'stale') say(`${chose}, but that arrived after the question was over.`, 'warning')
    else say(answer.message, 'error')
  }

  if (!question) return null
  const isUnsent = unsent?.id === question.id && !reveal
  const guess = isUnsent ? unsent : mine
  return {
    ...question,
    mayGuess: !isLeading && !isProjecting.value,
    myGuess: guess?.id === question.id ? guess.cell : null,
    isUnsent,
    guess(cell): boolean {
      const refusal = whyNotGuess(room.state.built.puzzle, cell)
      if (refusal) say(refusal.message, 'error')
      else void send({ id: question.id, cell })
      return !refusal
    },
  }
}
