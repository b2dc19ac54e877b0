/** What to call when Node has nothing left to wait for. One listener serves every simulation. */
export const beforeExit = new Set<() => void>();

process.on('beforeExit', () => beforeExit.forEach((report) => report()));
