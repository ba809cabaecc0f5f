import { type ComponentChildren, type JSX, render } from 'preact'
import { Button } from './button.tsx'
import { Dialog } from './dialog.tsx'

interface Question {
  title: string
  /** The label of the button that confirms. */
  action: string
  danger?: boolean
}

interface ConfirmDialogProps extends Question {
  disabled?: boolean
  children: ComponentChildren
  onConfirm(): void
  onClose(): void
}

/** A dialog with Cancel and one action. */
export function ConfirmDialog({ action, danger, disabled, onConfirm, ...dialog }: ConfirmDialogProps): JSX.Element {
  const actions = (
    <>
      <Button onClick={dialog.onClose}>Cancel</Button>
      <Button variant={danger ? 'danger' : 'primary'} disabled={disabled} onClick={onConfirm}>
        {action}
      </Button>
    </>
  )
  return <Dialog {...dialog} actions={actions} />
}

/** Opens a `ConfirmDialog` from outside any component, and resolves to whether the user confirmed. */
export function confirm({ message, ...question }: Question & { message: string }): Promise<boolean> {
  const holder = document.body.appendChild(document.createElement('div'))
  return new Promise((resolve) => {
    const answer = (yes: boolean) => (): void => {
      render(null, holder)
      holder.remove()
      resolve(yes)
    }
    render(
      <ConfirmDialog {...question} onConfirm={answer(true)} onClose={answer(false)}>
        <p class="muted">{message}</p>
      </ConfirmDialog>,
      holder,
    )
  })
}
