import type { Edit } from '@mazemates/protocol/building/edit'
import { expose, transfer } from 'comlink'
import { Analyst, type Findings, type OverlayName, type Solve } from './analyst.ts'

/** Hands overlays over to the page, which would otherwise spend a frame copying them. */
class AnalystInWorker extends Analyst {
  override inspect(edit: Edit, overlay: OverlayName, solve: Solve | null): Findings {
    const findings = super.inspect(edit, overlay, solve)
    const arrays = [findings.shading?.values, findings.marks?.values, findings.marks?.trail]
    return transfer(
      findings,
      arrays.flatMap((array) => array?.buffer ?? []),
    )
  }
}

expose(new AnalystInWorker())
