import { SetupError } from '../errors.ts'

/**
 * To `pg` these modes mean `verify-full`. It prints a warning for each, since its next release is to weaken them.
 * Saying `verify-full` keeps the meaning, and needs no warning.
 */
export function withExplicitSslMode(url: string): string {
  if (/[?&]uselibpqcompat=true/.test(url)) return url
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/g, 'verify-full')
}

const OR_UNCHECKED = 'or use sslmode=no-verify to encrypt without checking it'

/** By the code of the error, or by its message where `pg` gives no code. None repeats any part of the URL. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [
    /^(DEPTH_ZERO_SELF_SIGNED_CERT|SELF_SIGNED_CERT_IN_CHAIN|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)|CERT_(UNTRUSTED|SIGNATURE))/,
    `its certificate is not from an authority that Node trusts, and here sslmode=require checks that, unlike in psql. Add &sslrootcert=FILE to the URL, with the file of the authority's certificate, ${OR_UNCHECKED}`,
  ],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID/,
    `its certificate is for another host name, and here sslmode=require checks that, unlike in psql. Put the certificate's name in the URL, add &uselibpqcompat=true to check only the authority in sslrootcert, ${OR_UNCHECKED}`,
  ],
  [
    /^CERT_(HAS_EXPIRED|NOT_YET_VALID)/,
    `its certificate is out of date. Renew it, check this computer's clock, ${OR_UNCHECKED}`,
  ],
  [/does not support SSL/, 'it does not offer encryption. Turn on its ssl setting, or use sslmode=disable'],
  [
    /^28000 .*(no encryption|SSL off)/,
    'it does not let this user in from here without encryption. Try sslmode=verify-full in the URL, or change its pg_hba.conf',
  ],
  [/^28000/, "it does not let this user in from here. Check the user's name, and its pg_hba.conf"],
  [/^28P01/, 'the user or the password is wrong'],
  [/password must be a/, 'it asks for a password, and the URL has none'],
  [/^3D000/, 'the server has no database of that name. Make it first, with createdb'],
  [/^42501/, 'this user has no right to connect to it'],
  [/^53300/, 'it has too many connections already'],
  [/^57P03/, 'it is starting or stopping. Try again in a moment'],
  [/^ECONNREFUSED/, 'nothing listens at that host and port. Check them, and that PostgreSQL is running'],
  [/^(ENOTFOUND|EAI_AGAIN)/, 'its host name was not found'],
  [/^(ETIMEDOUT|E(HOST|NET)UNREACH)|timeout/, 'it did not answer. Check the host, the port and any firewall between'],
  [
    /^ECONNRESET|terminated unexpectedly|establishing an SSL/,
    'the connection was cut. Check that PostgreSQL is what listens at that port',
  ],
  [/^E[A-Z]+ connect /, 'its socket cannot be reached. Check the host, and that PostgreSQL is running'],
  [/^(ENOENT|EACCES|EISDIR|ERR_OSSL)/, 'a file that sslrootcert, sslcert or sslkey names cannot be read'],
  [/requires specifying a CA/, 'sslmode=verify-ca needs &sslrootcert=FILE in the URL'],
  [
    /^ERR_INVALID_URL|URI malformed/,
    'its URL is malformed. It looks like postgres://user:password@host:5432/database, with %23 for a # in the password, %2F for / and %3F for ?',
  ],
]

/** Why no connection was made, and what to do. It keeps the code, by which a full disk is known. */
export function connectionFailure(error: unknown): SetupError {
  const { code, message } = error as NodeJS.ErrnoException
  const [, cause] = CAUSES.find(([pattern]) => pattern.test(`${code} ${message}`)) ?? []
  const why = cause ?? `the connection failed${code ? ` (code ${code})` : ''}`
  return Object.assign(new SetupError(`The PostgreSQL database cannot be opened: ${why}.`), { code })
}
