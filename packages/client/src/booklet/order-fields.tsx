import {
  type BookletOrder,
  LEVEL_NAMES,
  LEVELS,
  type LevelName,
  MAX_MAZES,
  PER_PAGE,
  USUAL_ORDER,
} from '@mazemates/model/booklet/order'
import { MAX_TITLE_LENGTH } from '@mazemates/model/formats/labels'
import { MAX_SEED } from '@mazemates/model/random'
import { SHAPE_NAMES } from '@mazemates/model/shapes/built-in'
import type { JSX } from 'preact'
import { Row } from '../ui/blocks.tsx'
import { Segmented, Select } from '../ui/choices.tsx'
import { NumberField, TextField } from '../ui/fields.tsx'
import { capitalized } from '../ui/words.ts'

/** An order whose seed may be left to chance. */
export type Draft = Omit<BookletOrder, 'seed'> & { readonly seed: number | null }

const PAPER_OPTIONS = [
  { value: 'a4', label: 'A4' },
  { value: 'letter', label: 'Letter' },
] as const
const PER_PAGE_OPTIONS = PER_PAGE.map((value) => ({ value, label: String(value) }))
const LEVEL_OPTIONS = LEVEL_NAMES.map((value) => ({ value, label: LEVELS[value].label }))
const SHAPE_OPTIONS = [
  { label: 'Rectangles', shapes: [] },
  { label: 'A mix of shapes', shapes: SHAPE_NAMES },
  ...SHAPE_NAMES.map((name) => ({ label: capitalized(name), shapes: [name] })),
].map((option, value) => ({ ...option, value }))

const isHarder = (a: LevelName, b: LevelName): boolean => LEVELS[a].least > LEVELS[b].least

export function OrderFields({
  draft,
  onChange,
}: {
  draft: Draft
  onChange(changes: Partial<Draft>): void
}): JSX.Element {
  const { easiest, hardest } = draft
  return (
    <>
      <TextField
        label="Title"
        value={draft.title}
        placeholder={USUAL_ORDER.title}
        maxLength={MAX_TITLE_LENGTH}
        onChange={(title): void => onChange({ title })}
      />
      <Row>
        <NumberField
          label="Mazes"
          value={draft.count}
          min={1}
          max={MAX_MAZES}
          onChange={(count): void => onChange({ count })}
        />
        <Select
          label="Shape"
          options={SHAPE_OPTIONS}
          value={SHAPE_OPTIONS.findIndex(({ shapes }) => shapes.join() === draft.shapes.join())}
          onChange={(place): void => onChange({ shapes: SHAPE_OPTIONS[place].shapes })}
        />
      </Row>
      <Row>
        <Select
          label="Easiest"
          options={LEVEL_OPTIONS}
          value={easiest}
          onChange={(level): void => onChange({ easiest: level, hardest: isHarder(level, hardest) ? level : hardest })}
        />
        <Select
          label="Hardest"
          options={LEVEL_OPTIONS}
          value={hardest}
          onChange={(level): void => onChange({ hardest: level, easiest: isHarder(easiest, level) ? level : easiest })}
        />
      </Row>
      <Row>
        <Segmented
          label="Mazes a page"
          options={PER_PAGE_OPTIONS}
          value={draft.perPage}
          onChange={(perPage): void => onChange({ perPage })}
        />
        <Segmented
          label="Paper"
          options={PAPER_OPTIONS}
          value={draft.paper}
          onChange={(paper): void => onChange({ paper })}
        />
      </Row>
      <NumberField
        label="Seed, for the same mazes again"
        value={draft.seed}
        placeholder="Any"
        min={0}
        max={MAX_SEED}
        onChange={(seed): void => onChange({ seed })}
        onClear={(): void => onChange({ seed: null })}
      />
    </>
  )
}
