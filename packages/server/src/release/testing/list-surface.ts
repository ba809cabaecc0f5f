import * as model from '@mazemates/model/index'
import * as sdk from '@mazemates/sdk/index'
import { createProgram } from '../../cli/program.ts'
import { createApi } from '../../http/api.ts'
import { createApp } from '../../http/app.ts'
import { Metrics } from '../../metrics/metrics.ts'
import type { Rooms } from '../../room/rooms.ts'
import { listTypes } from './list-types.ts'

function routes(rooms: Rooms) {
  const options = { rooms, publicUrl: undefined, boundAddress: () => ({ address: '', family: '', port: 0 }) }
  const list = (prefix: string, stack: ReturnType<typeof createApi>['stack']) =>
    stack.flatMap(
      ({ route }) => route?.stack.map(({ method }) => `route ${method.toUpperCase()} ${prefix}${route.path}`) ?? [],
    )
  return [...list('', createApp(options, null, () => false).router.stack), ...list('/api', createApi(options).stack)]
}

function flags() {
  const program = createProgram()
  return [program, ...program.commands].flatMap((command) => {
    const settings = command.options.flatMap(({ long, envVar }) => (envVar ? [long, envVar] : [long]))
    return [`cli ${command.name()}`, ...settings.map((setting) => `cli ${command.name()} ${setting}`)]
  })
}

function metrics(rooms: Rooms) {
  return new Metrics(rooms).registry.getMetricsAsArray().map(({ name }) => `metric ${name}`)
}

/** Every name that a program may rely on, one a line. */
export function listSurface(rooms: Rooms) {
  const types = listTypes({
    'mazemates/model': 'packages/model/src/index.ts',
    'mazemates/sdk': 'packages/sdk/src/index.ts',
    wire: 'packages/server/src/release/wire.ts',
  })
  // The types alone would not tell `export` from `export type`.
  const values = [
    ...Object.keys(model).map((name) => `value mazemates/model ${name}`),
    ...Object.keys(sdk).map((name) => `value mazemates/sdk ${name}`),
  ]
  return [...new Set([...types, ...values, ...routes(rooms), ...flags(), ...metrics(rooms)])].sort()
}
