import { type Legend, ROLES, type Role } from '@mazemates/model/formats/import/legend'
import { isColor, isVisible, nameMark } from '@mazemates/model/formats/import/mark-names'
import { counted } from '@mazemates/model/words'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Button } from '../ui/button.tsx'
import { Segmented } from '../ui/choices.tsx'
import { classes } from '../ui/classes.ts'
import type { ListedMark } from './answers.ts'
import './legend-picker.css'

const ROLE_LABELS: Record<Role, string> = { wall: 'Wall', floor: 'Floor', start: 'Start', goal: 'Goal' }
const ROLE_OPTIONS = ROLES.map((value) => ({ value, label: ROLE_LABELS[value] }))
const MARKS_AT_A_TIME = 12

interface LegendPickerProps {
  marks: readonly ListedMark[]
  onChange(change: Legend): void
}

/** A row for each symbol or colour of a file, in which the user says what it stands for. */
export function LegendPicker({ marks, onChange }: LegendPickerProps): JSX.Element {
  const [shown, setShown] = useState(MARKS_AT_A_TIME)
  return (
    <>
      <ul class="legend-marks">
        {marks.slice(0, shown).map(({ mark, count, unit, role }) => {
          const name = nameMark(mark)
          const cells = counted(count, unit)
          return (
            <li key={mark} class={classes('legend-mark', role === null && 'unknown')}>
              <Sample mark={mark} />
              <span class="legend-name" aria-hidden>
                {name !== mark && <b>{name}</b>}
                {cells}
              </span>
              <Segmented<Role | 'unknown'>
                label={`${name}, ${cells}`}
                hideLabel
                options={ROLE_OPTIONS}
                value={role ?? 'unknown'}
                onChange={(chosen): void => onChange({ [mark]: chosen as Role })}
              />
            </li>
          )
        })}
      </ul>
      {marks.length > shown && (
        <Button onClick={(): void => setShown(shown + MARKS_AT_A_TIME)}>Show more ({marks.length - shown})</Button>
      )}
    </>
  )
}

function Sample({ mark }: { mark: string }): JSX.Element {
  return isColor(mark) ? (
    <span class="legend-sample swatch" style={{ background: mark }} title={mark} aria-hidden />
  ) : (
    <bdi class="legend-sample" aria-hidden>
      {isVisible(mark) && mark}
    </bdi>
  )
}
