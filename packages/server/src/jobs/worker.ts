import { constants, setPriority } from 'node:os'

// So that big jobs yield to the rooms. Only on Linux does this lower one thread and not the whole process.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW)

export { runJob as default } from './jobs.ts'
