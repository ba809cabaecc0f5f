import { titleOf } from '@mazemates/model/exercises/task'
import type { Slide } from '@mazemates/model/lessons/lesson'
import { SEARCHES } from '@mazemates/model/search/searches'
import { counted } from '@mazemates/model/words'

/** As in "Depth-first after 3 visits, 11x9". */
export function describeScene({ watch, maze }: Slide): string {
  const size = `${maze.width}x${maze.height}`
  if (!watch) return `A maze to walk in, ${size}`
  const searches = watch.searches.map((search) => SEARCHES[search].label).join(' and ')
  return `${searches} ${watch.visits === 'end' ? 'at the end' : `after ${counted(watch.visits, 'visit')}`}, ${size}`
}

export function describeSlide(slide: Slide): string {
  const exercise = slide.exercise && `Exercise: ${titleOf(slide.exercise)}`
  return [describeScene(slide), slide.question && 'Question', exercise].filter(Boolean).join(' · ')
}
