import { z } from 'zod'
import { LINK_KINDS } from '../links.ts'
import {
  animalSchema,
  type CommandTable,
  colorSchema,
  nameSchema,
  nothing,
  seatIdSchema,
  titleSchema,
} from '../schemas.ts'
import { NAME_RULES, ROLES, TABS } from './seat.ts'

export const peopleCommands = {
  'set-profile': {
    power: 'watch',
    schema: z.object({ name: nameSchema, color: colorSchema, animal: animalSchema }).partial(),
  },
  'set-tab': { power: 'run', schema: z.object({ tab: z.enum(TABS) }) },
  'set-title': { power: 'lead', schema: z.object({ title: titleSchema }) },
  'set-settings': {
    power: 'host',
    schema: z
      .object({
        onlyHostLeads: z.boolean(),
        locked: z.boolean(),
        hideFogRaces: z.boolean(),
        names: z.enum(NAME_RULES),
        noReactions: z.boolean(),
      })
      .partial(),
  },
  'set-role': { power: 'host', schema: z.object({ seat: seatIdSchema, role: z.enum(ROLES) }) },
  'rename-seat': { power: 'host', schema: z.object({ seat: seatIdSchema, name: nameSchema }) },
  'hand-over': { power: 'host', schema: z.object({ seat: seatIdSchema }) },
  'remove-seat': { power: 'run', schema: z.object({ seat: seatIdSchema }) },
  'forget-removals': { power: 'host', schema: nothing },
  'replace-link': {
    power: 'host',
    schema: z.object({ link: z.enum(LINK_KINDS), keepPresent: z.boolean().default(false) }),
  },
  'copy-room': { power: 'watch', actsOn: 'maze', schema: nothing },
  'delete-room': { power: 'host', schema: nothing },
} satisfies CommandTable

export interface PeopleResults {
  /**
   * The new room, and the key of its host link. `versionsLeftOut` counts the named versions that were too big to copy,
   * or damaged, if there were any.
   */
  'copy-room': { id: string; key: string; versionsLeftOut?: number }
}
