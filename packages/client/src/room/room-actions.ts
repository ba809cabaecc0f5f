import { formatLink } from '@mazemates/protocol/links'
import { confirm } from '../ui/confirm.tsx'
import { remember } from '../ui/storage.ts'
import type { Session } from './session.ts'

export async function copyRoom({ run }: Session): Promise<void> {
  const answer = await run('copy-room', {})
  if (!answer.ok) return
  remember('copy', answer.id)
  location.assign(formatLink({ ...answer, base: document.baseURI }))
}

export async function deleteRoom({ run }: Session): Promise<void> {
  const sure = await confirm({
    title: 'Delete this room?',
    message:
      'Its maze, history and points are deleted for everyone, and its links stop working. This cannot be undone.',
    action: 'Delete room',
    danger: true,
  })
  if (sure) await run('delete-room', {})
}
