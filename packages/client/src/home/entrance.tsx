import type { Purpose } from '@mazemates/protocol/http'
import type { Tab } from '@mazemates/protocol/people/seat'
import { ArrowRight, LoaderCircle } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { findRoom, makeRoom } from '../room/api.ts'
import { useEntering } from '../room/use-entering.ts'
import { Notice } from '../ui/blocks.tsx'
import { Button } from '../ui/button.tsx'
import { type IconName, iconUrl } from '../ui/faces.ts'
import { AloneDoors } from './alone-doors.tsx'
import './entrance.css'

const DOORS: readonly { purpose: Purpose; tab: Tab; icon: IconName; label: string; hint: string }[] = [
  { purpose: 'play', tab: 'race', icon: 'party', label: 'Play with friends', hint: 'Five quick rounds. Bots fill in' },
  { purpose: 'build', tab: 'build', icon: 'brick', label: 'Build', hint: 'Draw a maze together' },
  { purpose: 'teach', tab: 'watch', icon: 'teach', label: 'Teach', hint: 'Four lessons, ready to give' },
]

/** The ways in: making a room, for one of three purposes, playing with no room, and typing a code. */
export function Entrance(): JSX.Element {
  const [code, setCode] = useState('')
  const { busy, problem, enter } = useEntering<Purpose | 'join'>()
  const entrance = useRef<HTMLDivElement>(null)
  // On a phone the doors fill the screen, and the problem comes below them.
  useEffect(() => {
    entrance.current?.querySelector('.notice')?.scrollIntoView({ block: 'nearest' })
  }, [problem])
  function join(event: Event): void {
    event.preventDefault()
    void enter('join', () => findRoom(code))
  }
  return (
    <div ref={entrance} class="entrance">
      {DOORS.map(({ purpose, tab, icon, label, hint }) => (
        <button
          key={purpose}
          type="button"
          class={`door door-${purpose}`}
          aria-label={label}
          aria-describedby={`door-${purpose}`}
          onClick={(): Promise<void> => enter(purpose, () => makeRoom(purpose, tab))}
        >
          {busy === purpose ? <LoaderCircle class="spin" aria-hidden /> : <img src={iconUrl(icon)} alt="" />}
          <strong>{label}</strong>
          <span id={`door-${purpose}`}>{hint}</span>
        </button>
      ))}
      <AloneDoors />
      <form class="code-form" onSubmit={join}>
        <input
          class="input"
          aria-label="Room code"
          placeholder="Have a code?"
          autocapitalize="characters"
          autocomplete="off"
          enterkeyhint="go"
          spellcheck={false}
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
