import { GENERATORS } from '@mazemates/model/generators/generators'
import { MAX_SEED } from '@mazemates/model/random'
import {
  type Experiment,
  LAB_EXPERIMENT,
  MAX_EXPERIMENT_MAZES,
  trialsToCsv,
  whyNotExperiment,
} from '@mazemates/model/search/experiment'
import { GOAL_RULE_NAMES, GOAL_RULES, type GoalRuleName } from '@mazemates/model/search/experiment-goals'
import { counted, formatCount } from '@mazemates/model/words'
import { signal } from '@preact/signals'
import { Download, Play, Square } from 'lucide-preact'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { GeneratorField, SizeFields } from '../../building/panel/maze-fields.tsx'
import { Notice } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import { Segmented, Switch } from '../../ui/choices.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { download } from '../../ui/download.ts'
import { NumberField } from '../../ui/fields.tsx'
import { ExperimentChart } from './experiment-chart.tsx'
import { ExperimentRun } from './experiment-run.ts'
import { SearchPicker } from './search-picker.tsx'

const GOAL_OPTIONS = GOAL_RULE_NAMES.map((value) => ({ value, label: GOAL_RULES[value].label }))
const GOAL_WORDS: Record<GoalRuleName, string> = {
  random: 'Random goals',
  corner: 'Goals in the far corner',
  farthest: 'Goals on the farthest cell',
}

// The plan and the last run outlive the dialog, so that closing it loses neither.
const plan = signal(LAB_EXPERIMENT)
const lastRun = signal<ExperimentRun | null>(null)

function change(changes: Partial<Experiment>): void {
  plan.value = { ...plan.value, ...changes }
}

function start(): void {
  lastRun.value = new ExperimentRun(plan.value)
}

function save({ experiment, trials }: ExperimentRun): void {
  download('experiment.csv', trialsToCsv(experiment, trials.value), 'text/csv')
}

export function ExperimentDialog({ onClose }: { onClose(): void }): JSX.Element {
  const experiment = plan.value
  const run = lastRun.value
  const isRunning = run?.status.value === 'running'
  const problem = experiment.searches.length === 0 ? 'Choose one search or more.' : whyNotExperiment(experiment)
  useLayoutEffect(() => (): void => lastRun.value?.cancel(), [])
  return (
    <Dialog
      title="Experiment"
      wide
      onClose={onClose}
      actions={
        <>
          {problem && <Notice tone="error">{problem}</Notice>}
          <Button icon={Download} disabled={isRunning || !run?.mazesDone} onClick={(): unknown => run && save(run)}>
            Download CSV
          </Button>
          <Button
            variant={isRunning ? undefined : 'primary'}
            icon={isRunning ? Square : Play}
            disabled={!isRunning && problem !== null}
            onClick={isRunning ? (): void => run.cancel() : start}
          >
            {isRunning ? 'Cancel' : 'Run'}
          </Button>
        </>
      }
    >
      <SearchPicker label="Searches" chosen={experiment.searches} onChange={(searches): void => change({ searches })} />
      <div class="watch-fields">
        <GeneratorField options={experiment} onChange={change} />
        <SizeFields options={experiment} onChange={change} />
        <NumberField
          label="Mazes"
          min={1}
          max={MAX_EXPERIMENT_MAZES}
          value={experiment.mazes}
          onChange={(mazes): void => change({ mazes })}
        />
        <NumberField
          label="First seed"
          min={0}
          max={MAX_SEED}
          value={experiment.seed}
          onChange={(seed): void => change({ seed })}
        />
      </div>
      <div class="watch-conditions">
        <Segmented
          label="Goal"
          options={GOAL_OPTIONS}
          value={experiment.goalRule}
          onChange={(goalRule): void => change({ goalRule })}
        />
        <Switch
          label="Add terrain"
          hint="Try it on Field or Loops, which have many ways round."
          checked={experiment.terrain}
          onChange={(terrain): void => change({ terrain })}
        />
      </div>
      {run ? (
        <Results run={run} />
      ) : (
        <Notice>
          {experiment.terrain
            ? 'Which searches find a cheapest trail, and how much does each visit?'
            : 'How much of a maze does a stack visit, and how much a queue?'}{' '}
          Make a prediction, then run it. It runs on this screen alone, and leaves the room's maze as it is.
        </Notice>
      )}
    </Dialog>
  )
}

function Results({ run }: { run: ExperimentRun }): JSX.Element {
  const element = useRef<HTMLDivElement>(null)
  const { generator, width, height, mazes, goalRule, terrain } = run.experiment
  const status = run.status.value
  const trials = run.trials.value
  useLayoutEffect(() => void element.current?.scrollIntoView({ block: 'nearest' }), [run, trials.length > 0])
  const all = `${counted(mazes, 'maze')}: ${GENERATORS[generator].label}, ${width}x${height}`
  const some = `${formatCount(run.mazesDone)} of ${all}`
  const words = { running: some, done: all, cancelled: `Cancelled after ${some}`, failed: `Stopped after ${some}` }
  return (
    <div ref={element} class="watch-results">
      <div class="watch-progress">
        <p role="status" aria-busy={status === 'running'}>
          {words[status]}
        </p>
        <p class="muted">{`${GOAL_WORDS[goalRule]}, ${terrain ? 'with' : 'no'} terrain`}</p>
        {status === 'running' && <progress aria-label="Mazes done" max={mazes} value={run.mazesDone} />}
      </div>
      {status === 'failed' && (
        <Notice tone="error">The experiment failed. Check your connection, and run it again.</Notice>
      )}
      {trials.length > 0 && <ExperimentChart trials={trials} />}
    </div>
  )
}
