import express, { type Express } from 'express'
import { collectDefaultMetrics } from 'prom-client'
import type { Metrics } from './metrics.ts'

/** For a port of its own, so that no proxy in front of the game gives it out by mistake. */
export function createMetricsApp({ registry }: Metrics): Express {
  collectDefaultMetrics({ register: registry })
  return express().get('/metrics', async (_request, response) => {
    response.type(registry.contentType).send(await registry.metrics())
  })
}
