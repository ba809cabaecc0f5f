import { lessonSuite } from '../store/testing/lesson-suite.ts'

lessonSuite(async () => ({}))
