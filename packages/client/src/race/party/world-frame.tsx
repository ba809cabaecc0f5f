import { EllipsisVertical, Fullscreen } from 'lucide-preact'
import type { ComponentChildren, JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { WORLDS, type WorldName } from '../../board/worlds.ts'
import { classes } from '../../ui/classes.ts'
import { canFillScreen, toggleFullScreen } from '../../ui/full-screen.ts'
import { Menu, type MenuItem } from '../../ui/menu.tsx'
import { keepSoundsAwake } from '../../ui/sounds.ts'
import { MuteButton } from '../mute-button.tsx'
import './frame.css'

interface WorldFrameProps {
  world: WorldName
  class?: string
  menu: readonly (MenuItem | false)[]
  /** Placed after the box that holds the children. */
  around?: ComponentChildren
  children: ComponentChildren
}

/**
 * Fills its parent in a world's colour, with sound and a menu. Its children get a box of fixed size, which scrolls if
 * it must. Size them in `em`, which grows with the screen.
 */
export function WorldFrame({ world, class: extra, menu, around, children }: WorldFrameProps): JSX.Element {
  useEffect(keepSoundsAwake, [])
  return (
    <div class={classes('party', extra)} data-mode="party" style={{ '--page': WORLDS[world].page }}>
      <div class="party-body">{children}</div>
      {around}
      <div class="party-tools">
        <MuteButton />
        <Menu label="Game menu" variant="ghost" icon={EllipsisVertical} iconOnly items={menu} />
      </div>
    </div>
  )
}

export function fullScreenItem(): MenuItem | false {
  return canFillScreen() && { label: 'Full screen', icon: Fullscreen, onSelect: toggleFullScreen }
}
