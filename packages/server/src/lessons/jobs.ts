import { checkLesson } from '@mazemates/model/lessons/check-lesson'

export const lessonJobs = { checkLesson }
