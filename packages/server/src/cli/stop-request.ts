/** Ctrl+C, a service manager, a terminal window that closes, and Ctrl+Break on Windows. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']

/** Resolves with what asked the server to stop. */
export function stopRequest(): Promise<string> {
  return new Promise((stop) => {
    // The listeners stay, since Ctrl+C under npm arrives twice and the second must not cut the closing short.
    for (const signal of SIGNALS) process.on(signal, stop)
    // On Windows a signal from another program kills at once, so a parent process sends this message instead.
    process.on('message', (message) => message === 'shutdown' && stop(message))
  })
}
