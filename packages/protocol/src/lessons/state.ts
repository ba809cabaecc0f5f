import type { Lesson, Slide } from '@mazemates/model/lessons/lesson'

/** A lesson as a room keeps it. Only the room's owner is sent one. */
export interface KeptLesson extends Lesson {
  readonly id: number
  /** How often it has been saved. */
  readonly revision: number
  readonly slides: readonly KeptSlide[]
  /** The id of the slide that the class last saw. */
  readonly reached?: number
}

export interface KeptSlide extends Slide {
  /** It stays the same when the slide is moved or changed. */
  readonly id: number
}

/** What a slide may ask of the class, in the order that the clicker brings them. */
export const ACTIVITIES = ['question', 'exercise'] as const
export type Activity = (typeof ACTIVITIES)[number]

/** The slide that the room is on. Everyone is sent this, so it says nothing of later slides. */
export interface ShownSlide {
  readonly lesson: number
  readonly title: string
  readonly slide: number
  /** Its place, counted from 1, among `count` slides. */
  readonly number: number
  readonly count: number
  readonly caption: string
  /** What this slide has yet to ask of the class. */
  readonly due: readonly Activity[]
  /** What has been asked since the lesson began, so that going back and forth asks nothing twice. */
  readonly done: readonly { readonly slide: number; readonly activity: Activity }[]
  /** Counts the moves through the lesson. A press names the one that it follows, so a repeated press does nothing. */
  readonly turn: number
  /** Whether the lesson turned on "Only I lead", and so turns it off when it ends. */
  readonly tookControls: boolean
}
