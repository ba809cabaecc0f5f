import { z } from 'zod'
import { LIMITS } from '../limits.ts'
import { LINK_KINDS } from '../links.ts'
import { type CommandTable, colorSchema, nameSchema, nothing, seatIdSchema, textSchema } from '../schemas.ts'
import { ROLES, TABS } from './seat.ts'

export const peopleCommands = {
  'set-profile': { power: 'watch', schema: z.object({ name: nameSchema, color: colorSchema }).partial() },
  'set-tab': { power: 'host', schema: z.object({ tab: z.enum(TABS) }) },
  'set-title': { power: 'lead', schema: z.object({ title: textSchema(LIMITS.titleLength) }) },
  'set-settings': {
    power: 'host',
    schema: z.object({ onlyHostLeads: z.boolean(), locked: z.boolean(), hideFogRaces: z.boolean() }).partial(),
  },
  'set-role': { power: 'host', schema: z.object({ seat: seatIdSchema, role: z.enum(ROLES) }) },
  'rename-seat': { power: 'host', schema: z.object({ seat: seatIdSchema, name: nameSchema }) },
  'hand-over': { power: 'host', schema: z.object({ seat: seatIdSchema }) },
  'remove-seat': { power: 'host', schema: z.object({ seat: seatIdSchema }) },
  'replace-link': {
    power: 'host',
    schema: z.object({ link: z.enum(LINK_KINDS), keepPresent: z.boolean().default(false) }),
  },
  'copy-room': { power: 'watch', schema: nothing },
  'delete-room': { power: 'host', schema: nothing },
} satisfies CommandTable

export interface PeopleResults {
  /** The new room, and the key of its host link. */
  'copy-room': { id: string; key: string }
}
