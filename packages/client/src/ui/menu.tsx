import { ChevronDown, type LucideIcon } from 'lucide-preact'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { Button, type ButtonProps } from './button.tsx'
import { classes } from './classes.ts'
import { useModal } from './dialog.tsx'
import { moveFocus } from './keys.ts'
import { onWindow } from './listen.ts'

const GAP = 6

export interface MenuItem {
  readonly label: string
  readonly icon?: LucideIcon
  readonly hint?: string
  readonly danger?: boolean
  readonly disabled?: boolean
  onSelect(): void
}

interface MenuProps extends ButtonProps {
  label: string
  /** False items are left out. */
  items: readonly (MenuItem | false)[]
  iconOnly?: boolean
}

/** A button that opens a list of actions. It shows its label unless it has children. */
export function Menu({ label, items, iconOnly, children, ...button }: MenuProps): JSX.Element {
  const [anchor, setAnchor] = useState<DOMRect | null>(null)
  return (
    <>
      <Button
        {...button}
        class={classes(iconOnly && 'icon-only', button.class)}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        onClick={(event): void => setAnchor(event.currentTarget.getBoundingClientRect())}
      >
        {!iconOnly && (children ?? label)}
        {!iconOnly && <ChevronDown class="muted" aria-hidden />}
      </Button>
      {anchor && <MenuList label={label} items={items} anchor={anchor} onClose={(): void => setAnchor(null)} />}
    </>
  )
}

interface MenuListProps extends Pick<MenuProps, 'label' | 'items'> {
  anchor: DOMRect
  onClose(): void
}

function MenuList({ label, items, anchor, onClose }: MenuListProps): JSX.Element {
  const ref = useModal(onClose)
  useLayoutEffect(() => {
    const { style, offsetWidth: width, offsetHeight: height } = ref.current as HTMLDialogElement
    const fitsBelow = anchor.bottom + height + 2 * GAP < innerHeight
    const fitsRight = anchor.left + width + GAP < innerWidth
    style.top = `${Math.max(GAP, fitsBelow ? anchor.bottom + GAP : anchor.top - height - GAP)}px`
    style.left = `${Math.max(GAP, fitsRight ? anchor.left : anchor.right - width)}px`
  }, [anchor])
  // Close when the window's width changes, since the button moves. A new height may only be a phone's keyboard closing.
  useLayoutEffect(() => {
    const width = innerWidth
    return onWindow('resize', () => innerWidth !== width && onClose())
  }, [])
  function select(item: MenuItem): void {
    ref.current?.close()
    onClose()
    item.onSelect()
  }
  return (
    <dialog ref={ref} class="menu" aria-label={label}>
      <div role="menu" aria-label={label} onKeyDown={(event): void => moveFocus(event, 'ArrowUp', 'ArrowDown')}>
        {items
          .filter((item) => item !== false)
          .map((item) => (
            <button
              key={item.label}
              type="button"
              role="menuitem"
              class={classes('menu-item', item.danger && 'danger')}
              disabled={item.disabled}
              onClick={(): void => select(item)}
            >
              {item.icon && <item.icon aria-hidden />}
              {item.label}
              {item.hint && <small>{item.hint}</small>}
            </button>
          ))}
      </div>
    </dialog>
  )
}
