import { CONTAINER_SEARCHES, ORDER_SEARCHES, type Task } from '@mazemates/model/exercises/task'
import { z } from 'zod'

function oneOf<Name extends string>(kind: string, names: readonly Name[]): z.ZodType<Name, Name> {
  return z.enum(names, `An exercise of the kind "${kind}" takes one of the searches ${names.join(', ')}`)
}

export const taskSchema: z.ZodType<Task, Task> = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.literal('order'), search: oneOf('order', ORDER_SEARCHES) }),
    z.object({ kind: z.literal('container'), search: oneOf('container', CONTAINER_SEARCHES) }),
    z.object({ kind: z.literal('cheapest') }),
  ],
  'The kinds of exercise are order, container and cheapest',
)
