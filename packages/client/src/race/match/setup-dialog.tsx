import { MAX_ROUNDS, USUAL_ROUNDS } from '@mazemates/model/match/program'
import { membersOf, TEAM_COUNTS } from '@mazemates/model/match/teams'
import type { RoundKindName } from '@mazemates/model/rounds/round-kinds'
import { plannedTeams } from '@mazemates/protocol/match/players'
import { liveMatch } from '@mazemates/protocol/match/state'
import { Plus, Shuffle, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { useSession } from '../../room/session.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { Section } from '../../ui/blocks.tsx'
import { Button, IconButton } from '../../ui/button.tsx'
import { Segmented, Select, Switch } from '../../ui/choices.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { iconUrl } from '../../ui/faces.ts'
import { byName } from '../../ui/words.ts'
import { KIND_ICONS, KIND_OPTIONS, TEAMS } from './wording.ts'
import './setup-dialog.css'

/** Before a match the host sets all of this. During one, only who is in which team and whether they play too. */
export function SetupDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { me, match, run } = useSession()
  const isOn = liveMatch({ match: match.value }) !== null
  const done = (
    <Button variant="primary" onClick={onClose}>
      Done
    </Button>
  )
  return (
    <Dialog title={isOn ? 'Teams' : 'Rounds and teams'} actions={done} onClose={onClose}>
      <Switch
        label="I play too"
        hint="Turn it off to run the match from the big screen."
        checked={!match.value.setup.onlookers.includes(me.value.id)}
        onChange={(isPlaying): void => void run('set-playing', { isPlaying })}
      />
      {!isOn && <Rounds />}
      {!isOn && <TeamCount />}
      <Members />
    </Dialog>
  )
}

function Rounds(): JSX.Element {
  const { match, run } = useSession()
  const { rounds } = match.value.setup
  const change = (rounds: RoundKindName[] | null): void => void run('set-match', { rounds })
  const unused = KIND_OPTIONS.findLast(({ value }) => !rounds?.includes(value))?.value ?? 'dash'
  return (
    <Section title="Rounds" aside={<span class="muted">The last counts double</span>}>
      <Segmented
        label="Rounds"
        hideLabel
        options={[
          { value: 'usual', label: 'The usual five' },
          { value: 'chosen', label: 'Choose' },
        ]}
        value={rounds ? 'chosen' : 'usual'}
        onChange={(choice): void => change(choice === 'usual' ? null : [...USUAL_ROUNDS])}
      />
      {rounds && (
        <>
          <ol class="match-choices">
            {rounds.map((kind, place) => (
              <li key={place}>
                <img src={iconUrl(KIND_ICONS[kind])} alt="" />
                <Select
                  label={`Round ${place + 1}`}
                  hideLabel
                  options={KIND_OPTIONS}
                  value={kind}
                  onChange={(chosen): void => change(rounds.map((other, at) => (at === place ? chosen : other)))}
                />
                <IconButton
                  icon={X}
                  label={`Remove round ${place + 1}`}
                  variant="ghost"
                  disabled={rounds.length === 1}
                  onClick={(): void => change(rounds.filter((_, at) => at !== place))}
                />
              </li>
            ))}
          </ol>
          <Button icon={Plus} disabled={rounds.length >= MAX_ROUNDS} onClick={(): void => change([...rounds, unused])}>
            Add a round
          </Button>
        </>
      )}
    </Section>
  )
}

function TeamCount(): JSX.Element {
  const { match, run } = useSession()
  const { teams } = match.value.setup
  return (
    <Section title="Teams" aside={<span class="muted">Each scores its members' mean</span>}>
      <Segmented
        label="Teams"
        hideLabel
        options={TEAM_COUNTS.map((value) => ({ value, label: value === 0 ? 'No teams' : String(value) }))}
        value={teams}
        onChange={(teams): void => void run('set-match', { teams })}
      />
      {teams > 0 && (
        <Button icon={Shuffle} onClick={(): void => void run('set-match', { teams })}>
          Deal again
        </Button>
      )}
    </Section>
  )
}

function Members(): JSX.Element | null {
  const { room, seats, match, run } = useSession()
  const live = liveMatch({ match: match.value })
  const members = live ? membersOf(live.table) : plannedTeams(room.state)
  const options = TEAMS.slice(0, (live ?? match.value.setup).teams).map(({ name }, value) => ({
    value,
    label: `${name} (${members.filter(({ team }) => team === value).length})`,
  }))
  const people = seats.value.flatMap((seat) =>
    members.filter((member) => member.seat === seat.id).map(({ team }) => ({ ...seat, team })),
  )
  if (people.length === 0) return null
  return (
    <ul class="match-choices" aria-label="Who is in which team">
      {people.sort(byName).map((person) => (
        <li key={person.id}>
          <Avatar seat={person} />
          <bdi class="truncate">{person.name}</bdi>
          <img src={iconUrl(TEAMS[person.team].icon)} alt="" />
          <Select
            label={`Team of ${person.name}`}
            hideLabel
            options={options}
            value={person.team}
            onChange={(team): void => void run('set-team', { seat: person.id, team })}
          />
        </li>
      ))}
    </ul>
  )
}
