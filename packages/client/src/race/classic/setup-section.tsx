import { DIFFICULTIES } from '@mazemates/model/analysis/difficulty'
import { counted } from '@mazemates/model/words'
import type { RaceSetup } from '@mazemates/protocol/race/state'
import type { JSX } from 'preact'
import { useSession } from '../../room/session.ts'
import { ShapeField } from '../../shapes/shape-field.tsx'
import { Row, Section } from '../../ui/blocks.tsx'
import { type Option, Segmented, Select, Switch } from '../../ui/choices.tsx'
import { capitalized } from '../../ui/words.ts'
import { describeCourse } from './wording.ts'

const LIMIT_SECONDS = [30, 60, 120, 180, 300, 600, 900]
const GRACE_SECONDS = [5, 10, 20, 30, 60, 120, 300]

export function SetupSection(): JSX.Element {
  const { race, settings, whyNot, run } = useSession()
  const { setup, round } = race.value
  const change = (changes: Partial<RaceSetup>): void => void run('set-race', changes)
  if (whyNot('lead')) {
    return (
      <Section title="Next race">
        <p>
          {describeCourse(setup)}. It ends {duration(setup.graceSeconds)} after the first finish, or after{' '}
          {duration(setup.limitSeconds)} in all.
        </p>
      </Section>
    )
  }
  return (
    <Section title="Next race">
      <Segmented
        label="Maze"
        hideLabel
        options={[
          { value: 'fresh', label: 'New maze' },
          { value: 'same', label: 'Same', disabled: !round && setup.maze !== 'same' },
          { value: 'built', label: 'From Build' },
        ]}
        value={setup.maze}
        onChange={(maze): void => change({ maze })}
      />
      <Segmented
        label="Difficulty"
        hideLabel
        options={DIFFICULTIES.map((value) => ({ value, label: capitalized(value) }))}
        value={setup.difficulty}
        disabled={setup.maze !== 'fresh'}
        onChange={(difficulty): void => change({ difficulty })}
      />
      {setup.maze === 'fresh' && (
        <ShapeField
          shape={setup.shape ?? undefined}
          hint={setup.shape ? 'For a Classic race. Matches and other rounds have arenas of their own.' : undefined}
          onChange={(shape): void => change({ shape: shape ?? null })}
        />
      )}
      {setup.maze === 'fresh' && (
        <Switch
          label="Terrain"
          hint="Sand, mud and water slow you down."
          checked={setup.terrain ?? false}
          onChange={(terrain): void => change({ terrain })}
        />
      )}
      <Switch
        label="Fog"
        hint="See only what is in sight."
        checked={setup.fog}
        onChange={(fog): void => change({ fog })}
      />
      {setup.fog && !whyNot('host') && (
        <Switch
          label="Hide from watchers"
          hint="So that nobody peeks in a second tab."
          checked={settings.value.hideFogRaces}
          onChange={(hideFogRaces): void => void run('set-settings', { hideFogRaces })}
        />
      )}
      <Row>
        <Select
          label="Time limit"
          options={durations(LIMIT_SECONDS, setup.limitSeconds)}
          value={setup.limitSeconds}
          onChange={(limitSeconds): void => change({ limitSeconds })}
        />
        <Select
          label="After the first finish"
          options={durations(GRACE_SECONDS, setup.graceSeconds)}
          value={setup.graceSeconds}
          onChange={(graceSeconds): void => change({ graceSeconds })}
        />
      </Row>
    </Section>
  )
}

/** The usual choices, and the current one too, since a program may have set any time. */
function durations(usual: readonly number[], current: number): Option<number>[] {
  return [...new Set([...usual, current])].sort((a, b) => a - b).map((value) => ({ value, label: duration(value) }))
}

function duration(seconds: number): string {
  return seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second')
}
