import { historySuite } from '../store/testing/history-suite.ts'

historySuite(async () => ({}))
