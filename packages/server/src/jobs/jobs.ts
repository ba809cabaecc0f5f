import { buildJobs } from '../building/jobs.ts'
import { lessonJobs } from '../lessons/jobs.ts'
import { raceJobs } from '../race/jobs.ts'
import { watchJobs } from '../watch/jobs.ts'

/** Work that grows with the maze. Each job is a pure function of plain data, so it can run in a worker. */
const JOBS = { ...buildJobs, ...raceJobs, ...watchJobs, ...lessonJobs }

export type JobName = keyof typeof JOBS
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0]
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>

export function runJob<Name extends JobName>({ name, input }: { name: Name; input: JobInput<Name> }): JobOutput<Name> {
  return (JOBS[name] as (input: JobInput<Name>) => JobOutput<Name>)(input)
}
