import type { JSX } from 'preact'
import { useSession } from '../../room/session.ts'
import { Section } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import { Switch } from '../../ui/choices.tsx'
import { SetupSection } from '../classic/setup-section.tsx'
import { PointsSection } from './points-section.tsx'
import { useLobby } from './use-lobby.ts'

export const PANEL_TITLE = 'Settings and points'

export function LobbyPanel(): JSX.Element {
  const { kind } = useSession().race.value.setup
  return (
    <>
      {kind === 'classic' && <SetupSection />}
      <ReadySection />
      <PointsSection />
    </>
  )
}

/** Lets the host wait until everyone is ready, or start with only those who are, which may leave the host out too. */
function ReadySection(): JSX.Element | null {
  const { race, whyNot } = useSession()
  const { racers, ready, unready, amReady, prepare } = useLobby()
  if (whyNot('run') || ready.length + unready.length < 2) return null
  return (
    <Section title="Ready" aside={<span class="muted">{`${racers.length - unready.length} of ${racers.length}`}</span>}>
      <Switch
        label="I am ready"
        hint="It starts by itself once everyone is."
        checked={amReady}
        onChange={(ready): void => void prepare('set-ready', { ready })}
      />
      <Button
        disabled={ready.length === 0 || whyNot('edit') !== null}
        onClick={(): void => void prepare('start-race', { kind: race.value.setup.kind, onlyReady: true })}
      >
        Start with only the ready
      </Button>
    </Section>
  )
}
