/** An exception that no input should have caused, in a line. */
export function bugMessage(error: unknown): string {
  return `Kitwright has a bug: ${String(error)}`;
}

/** The same for a terminal, with its stack or how to get it. */
export function bugReport(error: unknown, where = 'Set KITWRIGHT_DEBUG=1 to see where it happened.'): string {
  return `${bugMessage(error)}\nPlease report it. ${where}`;
}
