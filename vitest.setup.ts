import fc from 'fast-check'

// Every run tries the same cases. FAST_CHECK_SEED picks others.
const seed = Number(process.env.FAST_CHECK_SEED ?? 1)
if (!Number.isInteger(seed)) throw new Error('FAST_CHECK_SEED must be a whole number.')
fc.configureGlobal({ seed })
