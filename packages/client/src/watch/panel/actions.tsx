import { submissionsOf } from '@mazemates/protocol/watch/submissions'
import {
  Camera,
  ChartBar,
  ClipboardCheck,
  Columns2,
  Download,
  Library,
  Link,
  Lock,
  LockOpen,
  type LucideIcon,
  Pickaxe,
  Presentation,
  SquareTerminal,
} from 'lucide-preact'
import type { JSX } from 'preact'
import { openExercises } from '../../exercises/parts.tsx'
import { openLessonDialog } from '../../lessons/open-dialog.ts'
import { say } from '../../room/message.ts'
import { useSession } from '../../room/session.ts'
import { linkedMoment } from '../../share/linked-moment.ts'
import { openShare } from '../../share/share-request.tsx'
import { Section } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import { download } from '../../ui/download.ts'
import { Menu, type MenuItem } from '../../ui/menu.tsx'
import type { PlaybackAnimation } from '../animation.ts'
import { openDialog } from '../dialogs/dialogs.tsx'
import { isProjecting, setProjecting } from '../projector/projecting.ts'
import { choice } from './search-chooser.tsx'

interface Action {
  readonly label: string
  readonly icon: LucideIcon
  readonly about: string
  onSelect(): void
}

const COMPARE: Action = {
  label: 'Compare',
  icon: Columns2,
  about: 'Two to four searches, side by side.',
  onSelect: () => openDialog('compare'),
}
const CARVE: Action = {
  label: 'Carve a maze',
  icon: Pickaxe,
  about: 'Watch a generator make a new one.',
  onSelect: () => openDialog('carve'),
}
const EXPERIMENT: Action = {
  label: 'Experiment',
  icon: ChartBar,
  about: 'Searches over many mazes, as a chart.',
  onSelect: () => openDialog('experiment'),
}
const RUNS: Action = {
  label: 'Runs',
  icon: SquareTerminal,
  about: 'Of your own solver, in any language.',
  onSelect: () => openDialog('runs'),
}
const PROJECTOR: Action = {
  label: 'Projector view',
  icon: Presentation,
  about: 'Large type, the join code, clicker keys.',
  onSelect: () => setProjecting(true),
}

function useRunsAction(): Action & { isEmpty: boolean } {
  const { length } = submissionsOf(useSession().watch.value)
  return { ...RUNS, label: length > 0 ? `Runs (${length})` : RUNS.label, isEmpty: length === 0 }
}

/** Once someone has sent a run, the list is one press away. */
export function RunsButton(): JSX.Element | null {
  const { label, icon, isEmpty, onSelect } = useRunsAction()
  if (isEmpty) return null
  return (
    <Button icon={icon} onClick={onSelect}>
      {label}
    </Button>
  )
}

function useShareAction(animation: PlaybackAnimation | null): Action {
  const { built, title } = useSession()
  function share(): void {
    const idle = { puzzle: built.value.puzzle, watch: { ...choice.value, visits: 0 } }
    openShare({ ...(animation ? linkedMoment(animation) : idle), title: title.value })
  }
  return { label: 'Share as a link', icon: Link, about: 'A search for a course page or a chat.', onSelect: share }
}

const LESSONS: Action = {
  label: 'Lessons',
  icon: Library,
  about: 'Give one of ours, or make your own.',
  onSelect: () => openLessonDialog('lessons'),
}
const SET_EXERCISE: Action = {
  label: 'Set an exercise',
  icon: ClipboardCheck,
  about: 'A maze each, and it marks itself.',
  onSelect: openExercises,
}
const ADD_MOMENT: MenuItem = { label: 'Add this moment', icon: Camera, onSelect: () => openLessonDialog('moment') }

function useTeachingActions(): Action[] {
  return useSession().whyNot('host') ? [] : [LESSONS, SET_EXERCISE]
}

function useHostActions(): Action[] {
  const { whyNot, run, settings } = useSession()
  if (whyNot('host')) return []
  const { onlyHostLeads } = settings.value
  async function downloadAnswers(): Promise<void> {
    const answer = await run('get-guesses-csv', {})
    if (!answer.ok) return
    if (answer.csv.trim().includes('\n')) download('answers.csv', answer.csv, 'text/csv')
    else say('There are no answers yet. Ask the room during a solve, then reveal.')
  }
  return [
    {
      label: onlyHostLeads ? 'Share the controls' : 'Keep the controls',
      icon: onlyHostLeads ? LockOpen : Lock,
      about: onlyHostLeads ? 'Turn off "Only I lead".' : 'Turn on "Only I lead".',
      onSelect: () => run('set-settings', { onlyHostLeads: !onlyHostLeads }),
    },
    { label: 'Download answers', icon: Download, about: 'From Ask the room, as CSV.', onSelect: downloadAnswers },
  ]
}

/** The actions as cards with a description each, for which there is space only while nothing plays. */
export function ActionCards(): JSX.Element {
  const mayLead = !useSession().whyNot('lead')
  const share = useShareAction(null)
  const runs = useRunsAction()
  const usual = [...(mayLead ? [COMPARE, CARVE] : []), ...useTeachingActions(), EXPERIMENT, PROJECTOR]
  const actions = [...(runs.isEmpty ? [...usual, runs] : [runs, ...usual]), share, ...useHostActions()]
  return (
    <Section title={mayLead ? 'More' : 'While you wait'}>
      {actions.map(({ label, icon: Icon, about, onSelect }) => (
        <button key={about} type="button" class="watch-card" onClick={onSelect}>
          <Icon aria-hidden />
          <b>{label}</b>
          <span>{about}</span>
        </button>
      ))}
    </Section>
  )
}

export function ActionButtons({ animation }: { animation: PlaybackAnimation | null }): JSX.Element {
  const { whyNot } = useSession()
  const mayLead = !whyNot('lead')
  const disabled = whyNot('edit') !== null
  const share = useShareAction(animation)
  const runs = useRunsAction()
  // A program is compared on its own maze, from the list of runs.
  const { onSelect } = animation?.recipe.kind === 'programs' ? RUNS : COMPARE
  const buttons: MenuItem[] = mayLead ? [{ ...COMPARE, onSelect, disabled }] : [EXPERIMENT, PROJECTOR]
  const more = [
    { ...CARVE, disabled },
    EXPERIMENT,
    !isProjecting.value && PROJECTOR,
    !whyNot('host') && ADD_MOMENT,
    ...useTeachingActions(),
    runs.isEmpty && runs,
    share,
    ...useHostActions(),
  ]
  return (
    <>
      {buttons.map(({ label, disabled, onSelect }) => (
        <Button key={label} disabled={disabled} onClick={onSelect}>
          {label}
        </Button>
      ))}
      {mayLead && <Menu label="More" items={more} />}
    </>
  )
}
