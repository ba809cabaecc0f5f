import { ArrayQueue } from './array-queue.ts'
import { ArrayStack } from './array-stack.ts'
import { ListQueue } from './list-queue.ts'
import { ListStack } from './list-stack.ts'
import type { Queue } from './queue.ts'
import type { Stack } from './stack.ts'

export const STACK_KINDS = ['ArrayStack', 'ListStack'] as const
export const QUEUE_KINDS = ['ArrayQueue', 'ListQueue'] as const
export type StackKind = (typeof STACK_KINDS)[number]
export type QueueKind = (typeof QUEUE_KINDS)[number]

export function createStack<E>(kind: StackKind = 'ArrayStack'): Stack<E> {
  return kind === 'ListStack' ? new ListStack() : new ArrayStack()
}

export function createQueue<E>(kind: QueueKind = 'ArrayQueue'): Queue<E> {
  return kind === 'ListQueue' ? new ListQueue() : new ArrayQueue()
}
