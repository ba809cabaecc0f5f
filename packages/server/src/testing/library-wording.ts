/** How each source of text that is not ours gives itself away. */
const LIBRARY_WORDINGS: Record<string, RegExp> = {
  Zod: /Invalid (input|option|string|key|element|discriminator|number)|Too (big|small):|Unrecognized key|expected \w+, received/,
  Commander: /^error:|is invalid\.|Allowed choices|\(Did you mean|not specified|argument missing/m,
  Express:
    /Cannot (GET|POST|PUT|DELETE)|<pre>|URI malformed|Failed to decode|entity too large|unsupported (charset|content)/i,
  Node: /\bE[A-Z]{4,}\b|\bERR_|no such file|permission denied|not a directory|illegal operation|\n +at /,
  SQLite: /SQLITE_|file is not a database\.|disk image|unable to open/,
  JavaScript:
    /\b(Type|Range|Syntax)?Error:|Unexpected (token|end)|in JSON|\[object |\bundefined\b|\bNaN\b|is not a function/,
  // What we say when a cause has no words of ours, which no bad input should lead to.
  'the last resort': /something unexpected went wrong|Something went wrong|does not know\.|command line cannot be used/,
}

/** Who wrote this message, if we did not. */
export function libraryBehind(message: string): string | undefined {
  return Object.keys(LIBRARY_WORDINGS).find((library) => LIBRARY_WORDINGS[library].test(message))
}
