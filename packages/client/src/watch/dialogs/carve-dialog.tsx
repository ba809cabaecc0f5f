import { type CarveOptions, GENERATORS, whyNotCarve } from '@mazemates/model/generators/generators'
import { whyTooBigToCarve } from '@mazemates/protocol/watch/size-limits'
import { Play } from 'lucide-preact'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import {
  GeneratorField,
  SeedField,
  SizedShapeField,
  SizeFields,
  StackField,
} from '../../building/panel/maze-fields.tsx'
import { useCommands } from '../../room/dialogs/use-commands.tsx'
import { useSession } from '../../room/session.ts'
import { Notice } from '../../ui/blocks.tsx'
import { BusyButton } from '../../ui/button.tsx'
import { Switch } from '../../ui/choices.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { playsAtOnce } from '../projector/projecting.ts'
import './dialogs.css'

export function CarveDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { room } = useSession()
  const { run, refusal } = useCommands()
  const [options, setOptions] = useState<CarveOptions>(() => {
    const { width, height } = room.state.built.puzzle.maze
    const playing = room.watch.playback?.recipe
    const { generator = 'perfect', stack, shape } = playing?.kind === 'carve' ? playing : {}
    return { width, height, generator, stack, shape }
  })
  const change = (changes: Partial<CarveOptions>): void => setOptions({ ...options, ...changes })
  const { about, usesStack } = GENERATORS[options.generator]
  const problem = whyNotCarve(options) ?? whyTooBigToCarve(options)?.message
  const start = async (): Promise<unknown> =>
    (await run('carve', { ...options, playing: playsAtOnce() })).ok && onClose()
  return (
    <Dialog
      title="Carve a maze"
      onClose={onClose}
      actions={
        <BusyButton variant="primary" icon={Play} disabled={Boolean(problem)} send={start}>
          Carve
        </BusyButton>
      }
    >
      <div class="watch-fields">
        <GeneratorField options={options} onChange={change} />
        <SizeFields options={options} onChange={change} />
        <SeedField options={options} onChange={change} />
      </div>
      <p class="muted">{about}</p>
      <SizedShapeField options={options} onChange={change} />
      {usesStack && <StackField options={options} onChange={change} />}
      <Switch
        label="Add terrain"
        hint="Patches of sand, mud and water. The walls stay the same."
        checked={options.terrain ?? false}
        onChange={(terrain): void => change({ terrain })}
      />
      {problem ? (
        <Notice tone="error">{problem}</Notice>
      ) : (
        (refusal ?? <Notice>It replaces the room's maze. Undo, in Build, brings that back.</Notice>)
      )}
    </Dialog>
  )
}
