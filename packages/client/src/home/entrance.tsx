import type { Answer } from '@mazemates/protocol/answer'
import { ArrowRight, LoaderCircle, Plus } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Notice } from '../ui/blocks.tsx'
import { Button } from '../ui/button.tsx'
import { findRoom, makeRoom } from './api.ts'
import './entrance.css'

/** The two ways into a room: making one, and typing a code. */
export function Entrance(): JSX.Element {
  const [code, setCode] = useState('')
  const [busy, setBusy] = useState<'make' | 'join' | null>(null)
  const [problem, setProblem] = useState('')
  async function enter(way: 'make' | 'join', ask: () => Promise<Answer<{ link: string }>>): Promise<void> {
    if (busy) return
    setBusy(way)
    setProblem('')
    const answer = await ask()
    setBusy(null)
    if (answer.ok) location.assign(answer.link)
    else setProblem(answer.message)
  }
  function join(event: Event): void {
    event.preventDefault()
    void enter('join', () => findRoom(code))
  }
  return (
    <div class="entrance">
      <Button variant="primary" large onClick={(): Promise<void> => enter('make', makeRoom)}>
        {busy === 'make' ? <LoaderCircle class="spin" aria-hidden /> : <Plus aria-hidden />}
        Make a room
      </Button>
      <form class="code-form" onSubmit={join}>
        <input
          class="input"
          aria-label="Room code"
          placeholder="Have a code?"
          autocapitalize="characters"
          autocomplete="off"
          enterkeyhint="go"
          spellcheck={false}
          required
          value={code}
          onInput={(event): void => setCode(event.currentTarget.value)}
        />
        <Button type="submit" large>
          Join
          {busy === 'join' ? <LoaderCircle class="spin" aria-hidden /> : <ArrowRight aria-hidden />}
        </Button>
      </form>
      {problem && <Notice tone="error">{problem}</Notice>}
    </div>
  )
}
