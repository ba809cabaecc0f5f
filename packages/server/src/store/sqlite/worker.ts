import { Piscina } from 'piscina'
import { Connection, type Outcome, type Request } from './connection.ts'

const connection = new Connection(Piscina.workerData)

export default function answer(request: Request): Outcome {
  return connection.answer(request)
}

export function close(): void {
  connection.close()
}
