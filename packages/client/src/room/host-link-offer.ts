import { recall, remember } from '../ui/storage.ts'
import type { Session } from './session.ts'

/** Whether to urge this owner to save the host link. A browser may clear its storage, and with it their only key. */
export function offersHostLink({ room, whyNot }: Session): boolean {
  return !whyNot('host') && !recall(`host-link-offered.${room.id}`, false)
}

export function endHostLinkOffer({ room }: Session): void {
  remember(`host-link-offered.${room.id}`, true)
}
