import { OctagonX } from 'lucide-preact'
import { useRoomValue, useSession } from '../../room/session.ts'
import { confirm } from '../../ui/confirm.tsx'
import type { MenuItem } from '../../ui/menu.tsx'

/** The menu item that ends the match under way, for those who may. */
export function useEndMatch(): MenuItem | false {
  const { room, whyNot, run } = useSession()
  const isOn = useRoomValue(({ match }) => match.isOn)
  async function ask(): Promise<void> {
    const sure = await confirm({
      title: 'End the match?',
      message: 'It ends for everyone, with the scores so far.',
      action: 'End the match',
      danger: true,
    })
    if (sure && room.match.isOn) await run('end-match', {})
  }
  return isOn && !whyNot('run') && { label: 'End the match', icon: OctagonX, danger: true, onSelect: ask }
}
