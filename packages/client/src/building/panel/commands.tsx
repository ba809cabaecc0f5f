import type { StackKind } from '@mazemates/model/containers/stack'
import { GENERATORS, type GeneratorName, whyNotInShape } from '@mazemates/model/generators/generators'
import { type Size, whyNotSize } from '@mazemates/model/maze'
import { whyNotSeed } from '@mazemates/model/random'
import { describeShape, fittingSize, holdsShape, type Shape } from '@mazemates/model/shapes/shape'
import { signal } from '@preact/signals'
import { Dices, Play } from 'lucide-preact'
import type { JSX } from 'preact'
import { say, sayReplaced } from '../../room/message.ts'
import { useSession } from '../../room/session.ts'
import { Notice, Row, Section } from '../../ui/blocks.tsx'
import { BusyButton, type ButtonProps } from '../../ui/button.tsx'
import { Switch } from '../../ui/choices.tsx'
import { GeneratorField, SeedField, SizedShapeField, SizeFields, StackField } from './maze-fields.tsx'
import { useOpenField } from './use-open-field.ts'

/** What Randomize, Reset Maze, Resize and Solve will ask for. A side that is left out stays as it is. */
interface Options extends Partial<Size> {
  readonly generator: GeneratorName
  readonly stack: StackKind
  readonly seed?: number
  readonly terrain?: boolean
  readonly shape?: Shape
}

/** The options are kept while another tab is open, since every Solve opens Watch. */
const options = signal<Options>({ generator: 'perfect', stack: 'ArrayStack' })

function change(changes: Partial<Options>): void {
  options.value = { ...options.value, ...changes }
}

/** Also forgets the typed size, so that the size fields follow the maze again, whoever changes it. */
function announceNewMaze(sentence: string): void {
  change({ width: undefined, height: undefined })
  sayReplaced(sentence)
}

function whyNotTypedSize({ puzzle: { maze } }: { puzzle: { maze: Size } }): string | null {
  const { width = maze.width, height = maze.height } = options.value
  return whyNotSize({ width, height })
}

function whyNotTypedSeed(): string | null {
  const { seed } = options.value
  return seed === undefined ? null : whyNotSeed(seed)
}

export function NewMazeSection(): JSX.Element {
  const { run, built } = useSession()
  const { maze } = built.value.puzzle
  const { width = maze.width, height = maze.height, generator, terrain = false, shape } = options.value
  const unable = shape && whyNotInShape(generator)
  const badSize = whyNotTypedSize(built.value)
  const badNumber = badSize ?? whyNotTypedSeed()
  const [isOpenField, setOpenField] = useOpenField()
  async function resize(): Promise<void> {
    if ((await run('resize', { width, height })).ok) announceNewMaze('You resized the maze, keeping what fits.')
  }
  async function reset(): Promise<void> {
    if (badSize) return say(badSize, 'error')
    const { width, height } = options.value
    const answer = await run('reset', { width, height, ...(isOpenField && { open: true, ends: true }) })
    if (answer.ok) announceNewMaze(isOpenField ? 'You reset the maze to an empty field.' : 'You reset the maze.')
  }
  return (
    <Section title="New maze">
      <Row>
        <SizeFields options={{ width, height }} onChange={change} />
        <BusyButton
          title="Change the size, and keep what fits."
          disabled={badSize !== null || (width === maze.width && height === maze.height)}
          send={resize}
        >
          Resize
        </BusyButton>
      </Row>
      <Row>
        <div title={GENERATORS[generator].about}>
          <GeneratorField options={options.value} onChange={change} />
        </div>
        <SeedField options={options.value} onChange={change} />
      </Row>
      <SizedShapeField options={options.value} onChange={change} />
      {badNumber && <Notice tone="error">{badNumber}</Notice>}
      {unable && <Notice tone="warning">{unable}</Notice>}
      <Row>
        <Switch
          label="Add terrain"
          hint="To Randomize"
          checked={terrain}
          onChange={(terrain): void => change({ terrain })}
        />
        <Switch label="Open field" hint="No 2x2 rule" checked={isOpenField} onChange={setOpenField} />
      </Row>
      <Row>
        <RandomizeButton variant="primary" />
        <BusyButton send={reset}>Reset Maze</BusyButton>
      </Row>
    </Section>
  )
}

export function RandomizeButton({ variant }: Pick<ButtonProps, 'variant'>): JSX.Element {
  const { run, built } = useSession()
  async function randomize(): Promise<void> {
    // On a phone this button shows while the fields do not, so it says what is wrong and is not just grey.
    const badNumber = whyNotTypedSize(built.value) ?? whyNotTypedSeed()
    if (badNumber) return say(badNumber, 'error')
    const { generator, terrain, shape, width, height } = options.value
    // With no size typed, a shape that has outgrown the maze gets a size of its own.
    const needsSize = shape && (width ?? height) === undefined && !holdsShape(built.value.puzzle.maze, shape)
    const answer = await run('randomize', { ...options.value, ...(needsSize && fittingSize(shape)) })
    const kind = [GENERATORS[generator].label, terrain && 'with terrain', shape && describeShape(shape)]
    if (answer.ok) announceNewMaze(`You randomized the maze: ${kind.filter(Boolean).join(' ')}, seed ${answer.seed}.`)
  }
  return (
    <BusyButton variant={variant} icon={Dices} send={randomize}>
      Randomize
    </BusyButton>
  )
}

export function SearchSection(): JSX.Element {
  return (
    <Section title="Depth-first search">
      <div class="build-search">
        <StackField hideLabel options={options.value} onChange={change} />
        <SolveButton />
      </div>
    </Section>
  )
}

export function SolveButton(): JSX.Element {
  const { run } = useSession()
  const solve = (): Promise<unknown> => run('solve', { search: 'dfs', container: options.value.stack })
  return (
    <BusyButton variant="primary" icon={Play} send={solve}>
      Solve
    </BusyButton>
  )
}
