import { Ban } from 'lucide-preact'
import type { Session } from '../room/session.ts'
import { confirm } from '../ui/confirm.tsx'
import type { MenuItem } from '../ui/menu.tsx'

/** The menu item that calls off what is being run, for those who may. */
export function callOffItem({ whyNot, run }: Session, noun: 'race' | 'round'): MenuItem | false {
  async function ask(): Promise<void> {
    const sure = await confirm({
      title: `Call off this ${noun}?`,
      message: 'It ends for everyone, and nobody gets points.',
      action: 'Call it off',
      danger: true,
    })
    if (sure) await run('call-off-race', {})
  }
  return !whyNot('run') && { label: `Call off the ${noun}`, icon: Ban, danger: true, onSelect: ask }
}
