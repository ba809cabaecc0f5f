import { render } from 'preact'
import { Button } from './button.tsx'
import { Dialog } from './dialog.tsx'

interface Question {
  title: string
  message: string
  /** The label of the button that says yes. */
  action: string
  danger?: boolean
}

export function confirm({ title, message, action, danger }: Question): Promise<boolean> {
  const holder = document.body.appendChild(document.createElement('div'))
  return new Promise((resolve) => {
    const answer = (yes: boolean) => (): void => {
      render(null, holder)
      holder.remove()
      resolve(yes)
    }
    const actions = (
      <>
        <Button onClick={answer(false)}>Cancel</Button>
        <Button variant={danger ? 'danger' : 'primary'} onClick={answer(true)}>
          {action}
        </Button>
      </>
    )
    render(
      <Dialog title={title} actions={actions} onClose={answer(false)}>
        <p class="muted">{message}</p>
      </Dialog>,
      holder,
    )
  })
}
