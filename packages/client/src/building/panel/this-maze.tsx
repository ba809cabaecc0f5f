import { counted, formatCount } from '@mazemates/model/words'
import { Flag, LoaderCircle } from 'lucide-preact'
import type { JSX } from 'preact'
import { say } from '../../room/message.ts'
import { useRoomValue, useSession } from '../../room/session.ts'
import { Notice, Section, Stat, Stats, TONE_ICONS, type Tone } from '../../ui/blocks.tsx'
import { BusyButton } from '../../ui/button.tsx'
import { classes } from '../../ui/classes.ts'
import { capitalized } from '../../ui/words.ts'
import type { Findings } from '../analysis/analyzer.ts'
import type { LiveAnalysis } from '../analysis/live-analysis.ts'

const UNKNOWN = '–'

function verdictOf(findings: Findings | null): { tone: Tone; sentence: string; brief: string } {
  if (!findings) return { tone: 'info', sentence: 'Looking the maze over…', brief: '' }
  const { steps, cost, hasStart, hasGoal, hasTerrain } = findings
  if (steps !== null && cost !== null && hasTerrain) {
    const cheapest = formatCount(cost)
    const sentence = `Solvable in ${counted(steps, 'step')}. Cheapest cost: ${cheapest}.`
    return { tone: 'success', sentence, brief: `Cost ${cheapest}` }
  }
  if (steps !== null) {
    return { tone: 'success', sentence: `Solvable in ${counted(steps, 'step')}`, brief: counted(steps, 'step') }
  }
  if (hasStart && hasGoal) return { tone: 'warning', sentence: 'No trail leads to the goal', brief: 'No trail' }
  if (hasStart) return { tone: 'info', sentence: 'It needs a goal', brief: 'No goal' }
  return { tone: 'info', sentence: `It needs an explorer${hasGoal ? '' : ' and a goal'}`, brief: 'No start' }
}

export function ThisMaze({ analysis }: { analysis: LiveAnalysis }): JSX.Element {
  const findings = analysis.findings.value
  const isStale = analysis.isStale.value
  const { tone, sentence } = verdictOf(findings)
  const open = useRoomValue(({ state }) => state.built.puzzle.maze.count('OPEN'))
  const closed = useRoomValue(({ state }) => state.built.puzzle.maze.count('CLOSED'))
  const mayLead = !useSession().whyNot('lead')
  const visited = findings?.marks?.visited ?? 0
  const size = useRoomValue(({ state }) => `${state.built.puzzle.getWidth()} × ${state.built.puzzle.getHeight()}`)
  return (
    <Section
      title="This maze"
      aside={
        <span class="build-aside">
          {isStale && <LoaderCircle aria-hidden />}
          {size}
        </span>
      }
    >
      <div class="build-verdict-row">
        <div class="build-verdict" data-testid="verdict" aria-busy={isStale}>
          <Notice tone={tone}>{sentence}</Notice>
        </div>
        {mayLead && Boolean(findings?.steps) && <RaceButton />}
      </div>
      <Stats>
        <Stat label="Open" value={Math.max(0, open - visited)} />
        <Stat label="Closed" value={closed} />
        <Stat label="Visited" value={visited} />
        <Stat label="Loops" value={findings?.loops ?? UNKNOWN} />
        <Stat label="Dead ends" value={findings?.deadEnds ?? UNKNOWN} />
        <Stat label="Difficulty" value={findings?.rating ? capitalized(findings.rating.difficulty) : UNKNOWN} />
      </Stats>
    </Section>
  )
}

/** Sets the next race to run on the built maze, where it would otherwise get a new one. */
function RaceButton(): JSX.Element {
  const { run, showTab } = useSession()
  async function offer(): Promise<void> {
    if (!(await run('set-race', { maze: 'built' })).ok) return
    showTab('race')
    say('The next race is on the maze from Build.')
    document.getElementById('activity')?.focus()
  }
  return (
    <BusyButton title="Have the next race on this maze." icon={Flag} send={offer}>
      Race it
    </BusyButton>
  )
}

/** The verdict in a word or two, for a phone whose bottom sheet is closed. */
export function BriefVerdict({ analysis }: { analysis: LiveAnalysis }): JSX.Element | null {
  const { tone, brief } = verdictOf(analysis.findings.value)
  const Icon = TONE_ICONS[tone]
  if (!brief) return null
  return (
    <p class={classes('build-brief', tone)}>
      <Icon aria-hidden />
      <span class="truncate">{brief}</span>
    </p>
  )
}
