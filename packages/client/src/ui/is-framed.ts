/** Whether this page is embedded in another. */
export const isFramed = self !== top
