import type { Edit } from '@mazemates/protocol/build/edit'
import { expose, transfer } from 'comlink'
import { Analyst, type Findings, type OverlayName } from './analyst.ts'

/** Hands an overlay over to the page, which would otherwise spend a frame copying it. */
class AnalystInWorker extends Analyst {
  override inspect(edit: Edit, overlay: OverlayName): Findings {
    const findings = super.inspect(edit, overlay)
    return transfer(findings, findings.shading ? [findings.shading.values.buffer] : [])
  }
}

expose(new AnalystInWorker())
