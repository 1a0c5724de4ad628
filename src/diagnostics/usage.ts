/** The caller asked for something that cannot be done, whatever the scenario says: an unknown plan, an unreadable file. */
export class UsageError extends Error {}
