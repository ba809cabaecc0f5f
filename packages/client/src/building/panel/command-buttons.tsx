import { GENERATORS } from '@mazemates/model/generators/generators'
import { Dices, Flag, LoaderCircle, Play } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { say } from '../../room/message.ts'
import { useSession } from '../../room/session.ts'
import { Button, type ButtonProps } from '../../ui/button.tsx'
import { classes } from '../../ui/classes.ts'
import { sayReplaced } from '../say-replaced.ts'
import { changeOrder, order } from './order.ts'

/** A big maze takes the server a while, and a second press meanwhile would only make it start again. */
function CommandButton({ send, icon, ...button }: ButtonProps & { send(): Promise<unknown> }): JSX.Element {
  const [busy, setBusy] = useState(false)
  async function press(): Promise<void> {
    if (busy) return
    setBusy(true)
    await send()
    setBusy(false)
  }
  return (
    <Button
      {...button}
      class={classes('build-command', button.class)}
      icon={busy && icon ? LoaderCircle : icon}
      aria-busy={busy}
      onClick={press}
    />
  )
}

/** From now on the size fields show the size of the maze again, whoever changes it. */
function report(sentence: string): void {
  changeOrder({ width: undefined, height: undefined })
  sayReplaced(sentence)
}

export function RandomizeButton({ variant }: Pick<ButtonProps, 'variant'>): JSX.Element {
  const { run } = useSession()
  async function randomize(): Promise<void> {
    const { label } = GENERATORS[order.value.generator]
    const answer = await run('randomize', order.value)
    if (answer.ok) report(`You randomized the maze: ${label}, seed ${answer.seed}.`)
  }
  return (
    <CommandButton variant={variant} icon={Dices} send={randomize}>
      Randomize
    </CommandButton>
  )
}

export function ResetButton(): JSX.Element {
  const { run } = useSession()
  async function reset(): Promise<void> {
    const { width, height } = order.value
    if ((await run('reset', { width, height })).ok) report('You reset the maze.')
  }
  return <CommandButton send={reset}>Reset Maze</CommandButton>
}

export function ResizeButton(): JSX.Element {
  const { run, built } = useSession()
  const { maze } = built.value.puzzle
  const { width = maze.width, height = maze.height } = order.value
  async function resize(): Promise<void> {
    if ((await run('resize', { width, height })).ok) report('You resized the maze, keeping what fits.')
  }
  return (
    <CommandButton
      title="Change the size, and keep what fits."
      disabled={width === maze.width && height === maze.height}
      send={resize}
    >
      Resize
    </CommandButton>
  )
}

export function SolveButton(): JSX.Element {
  const { run } = useSession()
  const solve = (): Promise<unknown> => run('solve', { search: 'dfs', container: order.value.stack })
  return (
    <CommandButton variant="primary" icon={Play} send={solve}>
      Solve
    </CommandButton>
  )
}

/** A race is on a new maze unless it is told otherwise, which a builder would not expect. */
export function RaceButton(): JSX.Element {
  const { run, showTab } = useSession()
  async function offer(): Promise<void> {
    if (!(await run('set-race', { maze: 'built' })).ok) return
    showTab('race')
    say('The next race is on the maze from Build.')
    document.getElementById('activity')?.focus()
  }
  return (
    <CommandButton title="Have the next race on this maze." icon={Flag} send={offer}>
      Race it
    </CommandButton>
  )
}
