import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Notice } from '../../ui/blocks.tsx'
import { type Session, useSession } from '../session.ts'

/** `Session.run` for a dialog. A dialog covers the message line, so it must render `refusal` itself. */
export function useCommands(): { run: Session['run']; refusal: JSX.Element | null } {
  const session = useSession()
  const [problem, setProblem] = useState('')
  const run: Session['run'] = async (name, input) => {
    const answer = await session.run(name, input)
    setProblem(answer.ok ? '' : answer.message)
    return answer
  }
  return { run, refusal: problem ? <Notice tone="error">{problem}</Notice> : null }
}
