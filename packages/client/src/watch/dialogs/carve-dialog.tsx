import { STACK_KINDS } from '@mazemates/model/containers/kinds'
import { type CarveOptions, GENERATORS, whyNotCarve } from '@mazemates/model/generators/generators'
import { MAX_SEED } from '@mazemates/model/random'
import { whyTooBigToCarve } from '@mazemates/protocol/watch/size-limits'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { useCommands } from '../../room/dialogs/use-commands.tsx'
import { useSession } from '../../room/session.ts'
import { Notice } from '../../ui/blocks.tsx'
import { Segmented } from '../../ui/choices.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { NumberField } from '../../ui/fields.tsx'
import { MazeFields } from './maze-fields.tsx'
import { StartButton } from './start-button.tsx'
import './dialogs.css'

const STACKS = STACK_KINDS.map((value) => ({ value, label: value }))

export function CarveDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { room } = useSession()
  const { run, refusal } = useCommands()
  const [order, setOrder] = useState<CarveOptions>(() => {
    const { width, height } = room.state.built.puzzle.maze
    const playing = room.watch.playback?.recipe
    const { generator = 'perfect', stack } = playing?.kind === 'carve' ? playing : {}
    return { width, height, generator, stack }
  })
  const change = (changes: Partial<CarveOptions>): void => setOrder({ ...order, ...changes })
  const { about, usesStack } = GENERATORS[order.generator]
  const problem = whyNotCarve(order) ?? whyTooBigToCarve(order)?.message
  return (
    <Dialog
      title="Carve a maze"
      onClose={onClose}
      actions={
        <StartButton label="Carve" disabled={Boolean(problem)} send={() => run('carve', order)} onStarted={onClose} />
      }
    >
      <div class="watch-fields">
        <MazeFields order={order} onChange={change} />
        <NumberField
          label="Seed"
          placeholder="Any"
          min={0}
          max={MAX_SEED}
          value={order.seed ?? null}
          onChange={(seed): void => change({ seed })}
          onClear={(): void => change({ seed: undefined })}
        />
      </div>
      <p class="muted">{about}</p>
      {usesStack && (
        <Segmented
          label="Stack"
          options={STACKS}
          value={order.stack ?? STACK_KINDS[0]}
          onChange={(stack): void => change({ stack })}
        />
      )}
      {problem ? (
        <Notice tone="error">{problem}</Notice>
      ) : (
        (refusal ?? <Notice>It replaces the room's maze. Undo, in Build, brings that back.</Notice>)
      )}
    </Dialog>
  )
}
