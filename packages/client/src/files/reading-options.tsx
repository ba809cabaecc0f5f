import type { ImportOptions } from '@mazemates/model/formats/import/reading'
import type { JSX } from 'preact'
import { Segmented, Switch } from '../ui/choices.tsx'
import { NumberField } from '../ui/fields.tsx'
import type { NoPreview, Preview } from './file-worker.ts'

const WALLS = [
  { value: 0, label: '0' },
  { value: 1, label: '1' },
] as const

interface ReadingOptionsProps {
  result: Preview | NoPreview
  isPicture: boolean
  answers: ImportOptions
  onAnswer(change: ImportOptions): void
}

/** The choices that only some kinds of file have. */
export function ReadingOptions({ result, isPicture, answers, onAnswer }: ReadingOptionsProps): JSX.Element {
  // With cells of another size, a picked cell would be somewhere else.
  const setCellSize = (cellSize?: number): void => onAnswer({ cellSize, start: undefined, goal: undefined })
  return (
    <>
      {result.ok && result.wall !== undefined && result.marks.length === 0 && (
        <Segmented
          label="The wall is"
          options={WALLS}
          value={answers.wall ?? result.wall}
          onChange={(wall): void => onAnswer({ wall })}
        />
      )}
      {(result.mayBeCosts || answers.costs !== undefined) && (
        <Switch
          label="Digits are costs"
          hint="2 to 9 are terrain, not ends or a title."
          checked={answers.costs === true}
          onChange={(costs): void => onAnswer({ costs })}
        />
      )}
      {isPicture && (
        <NumberField
          label="Pixels a cell"
          placeholder={result.ok ? 'As measured' : undefined}
          min={1}
          max={10_000}
          value={answers.cellSize ?? null}
          onChange={(pixels): void => setCellSize(Number.isNaN(pixels) ? undefined : pixels)}
          onClear={setCellSize}
        />
      )}
    </>
  )
}
