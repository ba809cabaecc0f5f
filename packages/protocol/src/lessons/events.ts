import type { EventRules } from '../state.ts'
import type { ShownSlide } from './state.ts'

export type LessonEvent = { type: 'slide-changed'; slide: ShownSlide | null }

/** A client that does not know lessons is sent none of these. It still gets each slide's maze and playback. */
export const lessonEvents: EventRules<LessonEvent> = {
  'slide-changed'(state, { slide }): void {
    state.slide = slide
  },
}
