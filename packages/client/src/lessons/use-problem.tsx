import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Notice } from '../ui/blocks.tsx'

type Outcome = { readonly ok: true } | { readonly ok: false; readonly message: string }

/** A dialog covers the message line, so it shows its own refusals. `attempt` passes the answer on. */
export function useProblem(): {
  problem: JSX.Element | null
  attempt<Sent extends Outcome>(sending: Promise<Sent>): Promise<Sent>
} {
  const [message, setMessage] = useState('')
  return {
    problem: message ? <Notice tone="error">{message}</Notice> : null,
    async attempt<Sent extends Outcome>(sending: Promise<Sent>): Promise<Sent> {
      setMessage('')
      const answer: Outcome = await sending
      if (!answer.ok) setMessage(answer.message)
      return answer as Sent
    },
  }
}
