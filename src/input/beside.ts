/** Why a path cannot name a file in or below a folder, on any system, if it cannot. Links are left to what reads it. */
export function pathFault(path: string): { message: string; hint: string } | undefined {
  const parts = path.split(/[\\/]/);
  // Windows ignores the spaces after `..`.
  if (/^(~?[\\/]|[a-z][a-z\d+.-]*:)/i.test(path) || parts.some((part) => /^\.\.[. ]*$/.test(part)))
    return {
      message: 'is not a path within this file’s folder',
      hint: 'put the picture in that folder or one below it, and write its path from there: `art/cover.jpg`',
    };
  if (path.includes('\\'))
    return { message: 'has a backslash, which only Windows understands', hint: 'write `/` between folders' };
  if (/[:\p{Cc}]/u.test(path))
    return { message: 'has a colon or a control character, which not every system allows', hint: 'rename the file' };
  return undefined;
}
