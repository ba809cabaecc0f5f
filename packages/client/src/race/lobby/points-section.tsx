import { BOT_LEVELS } from '@mazemates/model/race/bots'
import { Bot, Check, Download, Eraser, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { type Session, useSession } from '../../room/session.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { Row, Section } from '../../ui/blocks.tsx'
import { Button, IconButton } from '../../ui/button.tsx'
import { confirm } from '../../ui/confirm.tsx'
import { download } from '../../ui/download.ts'
import { Menu } from '../../ui/menu.tsx'
import { capitalized } from '../../ui/words.ts'
import { useLobby } from './use-lobby.ts'

export function PointsSection(): JSX.Element {
  const session = useSession()
  const { me, seats, race, whyNot, run } = session
  const { ready } = useLobby()
  const mayRun = !whyNot('run')
  const scorers = seats.value
    .filter(
      ({ points, role, presence, isFiller }) =>
        points > 0 || (role !== 'spectator' && presence !== 'gone' && !isFiller),
    )
    .sort((a, b) => b.points - a.points)
  const botMenu = (
    <Menu
      label="Add bot"
      icon={Bot}
      items={BOT_LEVELS.map((level) => ({
        label: capitalized(level),
        onSelect: (): void => void run('add-bot', { level }),
      }))}
    />
  )
  return (
    <Section title="Points" aside={mayRun && botMenu}>
      {!whyNot('host') && race.value.roundsPlayed > 0 && (
        <Row>
          <Button icon={Download} onClick={(): void => void downloadResults(session)}>
            Results CSV
          </Button>
          <Button icon={Eraser} onClick={(): void => void clearPoints(session)}>
            Clear points
          </Button>
        </Row>
      )}
      <ol class="race-points" aria-label="Points">
        {scorers.map((seat) => (
          <li key={seat.id}>
            <Avatar seat={seat} size={26} />
            <bdi class="truncate">{seat.name}</bdi>
            {seat.id === me.value.id && <span class="badge">you</span>}
            {seat.bot && <span class="badge">{seat.bot}</span>}
            {ready.includes(seat) && <Check class="race-ready" role="img" aria-label="ready" />}
            {seat.bot && mayRun && (
              <IconButton
                icon={X}
                variant="ghost"
                label={`Remove ${seat.name}`}
                onClick={(): void => void run('remove-seat', { seat: seat.id })}
              />
            )}
            <b>{seat.points}</b>
          </li>
        ))}
      </ol>
    </Section>
  )
}

async function downloadResults({ run }: Session): Promise<void> {
  const answer = await run('get-results-csv', {})
  if (answer.ok) download('race-results.csv', answer.csv, 'text/csv')
}

async function clearPoints({ run }: Session): Promise<void> {
  const sure = await confirm({
    title: 'Clear all points?',
    message: 'Everyone goes back to 0. The results CSV keeps the rounds played so far.',
    action: 'Clear points',
    danger: true,
  })
  if (sure) await run('clear-points', {})
}
