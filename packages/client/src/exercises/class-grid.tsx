import { counted } from '@mazemates/model/words'
import type { Standing } from '@mazemates/protocol/exercises/state'
import { Check, Circle, type LucideIcon, Pencil, X } from 'lucide-preact'
import type { JSX } from 'preact'
import { useSession } from '../room/session.ts'
import { classes } from '../ui/classes.ts'
import { describeScores, verdictOf } from './wording.ts'

export const STAGES = {
  right: { label: 'Right', icon: Check },
  wrong: { label: 'Wrong', icon: X },
  working: { label: 'Working', icon: Pencil },
  waiting: { label: 'Not started', icon: Circle },
} satisfies Record<string, { label: string; icon: LucideIcon }>

export function stageOf({ step, latest }: Standing): keyof typeof STAGES {
  if (step !== null) return 'working'
  if (!latest) return 'waiting'
  return latest.wrong ? 'wrong' : 'right'
}

function placeOf({ step, latest }: Standing): string {
  if (step !== null) return step === 0 ? 'Started' : `At step ${step}`
  return latest ? verdictOf(latest) : STAGES.waiting.label
}

/** Nameless tiles are sorted by how far they are, so that a tile's place does not give its pupil away. */
function byStage(a: Standing, b: Standing): number {
  const order = Object.keys(STAGES)
  return (
    order.indexOf(stageOf(a)) - order.indexOf(stageOf(b)) ||
    placeOf(b).localeCompare(placeOf(a), 'en', { numeric: true })
  )
}

interface ClassGridProps {
  standings: readonly Standing[]
  /** Shows no names and no scores, for a screen that the class may see. */
  isNameless: boolean
  onChoose(pupil: Standing): void
}

/** Who is where. */
export function ClassGrid({ standings, isNameless, onChoose }: ClassGridProps): JSX.Element {
  const seats = useSession().seats.value
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no control to focus
    <ul class={classes('class-grid', isNameless && 'nameless')} aria-label="The class" tabIndex={0}>
      {(isNameless ? [...standings].sort(byStage) : standings).map((pupil, place) => {
        const { seat, name, isGone, tries, scores } = pupil
        const stage = stageOf(pupil)
        const Icon = STAGES[stage].icon
        const isAway = isGone || seats.find(({ id }) => id === seat)?.presence !== 'here'
        const opens = !isNameless && !isGone && tries > 0
        const Tile = opens ? 'button' : 'div'
        return (
          <li key={isNameless ? place : `${seat} ${isGone}`}>
            <Tile
              class={classes('class-tile', stage, isAway && !isNameless && 'away')}
              title={opens ? 'Play the last answer' : undefined}
              onClick={opens ? (): void => onChoose(pupil) : undefined}
            >
              {!isNameless && (
                <b>
                  <bdi class="truncate">{name}</bdi> {isAway && <small>away</small>}
                </b>
              )}
              <span>
                <Icon aria-hidden /> {placeOf(pupil)}
              </span>
              {!isNameless && scores && (
                <small>
                  {scores.first === scores.best
                    ? `${scores.best}%, ${counted(tries, 'try', 'tries')}`
                    : describeScores(scores)}
                </small>
              )}
            </Tile>
          </li>
        )
      })}
    </ul>
  )
}
