import { Keyboard } from 'lucide-preact'
import type { JSX } from 'preact'
import { Button, IconButton } from '../ui/button.tsx'
import type { Editor } from './drawing/editor.ts'
import { CHOICES, type Choice, choose, isChosen } from './drawing/tools.ts'
import { FollowMenu } from './others/follow.tsx'
import { UndoButtons } from './undo-buttons.tsx'

const MAIN_TOOLS: Choice[] = ['clear', 'fill', 'terrain', 'explorer', 'goal']
const RAIL_TOOLS: Choice[] = ['brush', 'line', 'rectangle', 'recarve', 'pan']

function ToolButton({ choice, iconOnly }: { choice: Choice; iconOnly?: boolean }): JSX.Element {
  const { label, icon, key, hint } = CHOICES[choice]
  const button = {
    icon,
    variant: 'ghost',
    pressed: isChosen(choice),
    title: `${label} (${key}). ${hint}`,
    'data-tool': choice,
    'aria-keyshortcuts': key,
    onClick: (): void => choose(choice),
  } as const
  return iconOnly ? <IconButton {...button} label={label} /> : <Button {...button}>{label}</Button>
}

/** The labs' four tools, under their own names, and Terrain. */
export function MainTools(): JSX.Element {
  return (
    <div class="build-tools">
      {MAIN_TOOLS.map((choice) => (
        <ToolButton key={choice} choice={choice} />
      ))}
    </div>
  )
}

/** The other tools, as icons: beside the board, or above it on a phone. */
export function Rail({ editor, onHelp }: { editor: Editor; onHelp(): void }): JSX.Element {
  return (
    <fieldset class="build-rail" aria-label="More tools">
      {RAIL_TOOLS.map((choice) => (
        <ToolButton key={choice} choice={choice} iconOnly />
      ))}
      <hr />
      <UndoButtons editor={editor} />
      <hr />
      <FollowMenu iconOnly />
      <IconButton class="build-shortcuts" variant="ghost" icon={Keyboard} label="Shortcuts" onClick={onHelp} />
    </fieldset>
  )
}

/** The rail's two buttons that someone who may not edit can still use, with their labels. */
export function ViewerTools({ onHelp }: { onHelp(): void }): JSX.Element {
  return (
    <>
      <FollowMenu />
      <Button class="build-shortcuts" variant="ghost" icon={Keyboard} onClick={onHelp}>
        Shortcuts
      </Button>
    </>
  )
}
