import type { Command } from 'commander'

/**
 * PowerShell drops the `--` of `npm start -- --port 4000`. npm then keeps `--port` as a setting of its own, and passes
 * on only `4000`. That a value belongs to a flag is lost, so this says what to type.
 */
export function refuseDroppedDashes(command: Command): void {
  const { env } = process
  if (env.npm_package_name !== 'mazemates' || env.npm_lifecycle_event !== 'start') return
  const kept = command.options.filter((option) => `npm_config_${option.name().replaceAll('-', '_')}` in env)
  if (kept.length === 0) return
  command.error(
    `npm kept ${kept.map(({ long }) => long).join(' and ')} for itself, since the -- was missing or PowerShell dropped it. Type npm start "--" ${kept.map(({ flags }) => flags).join(' ')}, with the quotes.`,
  )
}
