import { constants, setPriority } from 'node:os'

// Big jobs run at a low priority, so that they yield to the rooms. Only on Linux does this lower one thread and not the whole process.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW)

export { runJob as default } from './jobs.ts'
