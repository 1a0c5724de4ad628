import type { Press, Typeset } from '../build/press.ts';
import { cached } from '../common/memo.ts';
import type { Theme } from '../theme/theme.ts';
import type { Job } from './bleed.ts';
import { type Book, interior, layOutBook } from './book.ts';
import { covers } from './cover.ts';
import { decks } from './decks.ts';
import type { Binding } from './options.ts';
import { type BookProfile, type Profile, profiles } from './profiles.ts';
import { gmSheets } from './sheets.ts';

/** All that is made for one shop, as frames. */
export interface Order {
  /** What the shop is sent. A book's inside comes first. */
  readonly jobs: readonly Job[];
  /** With a book: what its GM prints at home. */
  readonly sheets?: Typeset;
}

/** Gives the order for any profile. What several profiles have in common is laid out once. */
export function orders(home: Press, binding: Binding): (profile: Profile) => Order {
  const { trim, spine, pages } = binding;
  const pressWith = (changes: Partial<Theme>, pageNumbers = home.setting.pageNumbers): Press => ({
    ...home,
    setting: { ...home.setting, theme: { ...home.setting.theme, ...changes }, pageNumbers },
  });
  const forBook = ({ bleed, safe }: BookProfile): Partial<Theme> => ({ bleed, safe, page: trim, paper: trim });

  const books = new Map<string, { book: Book; sheets?: Typeset }>();
  const bound = (profile: BookProfile) =>
    cached(books, `${profile.bleed} ${profile.safe}`, () => ({ book: layOutBook(pressWith(forBook(profile))) }));

  return (profile) => {
    if (profile.makes !== 'book') {
      // People's cards cite the pages of the bound book, which are the same at every shop.
      const { pageNumbers } = bound(profiles.lulu).book;
      return { jobs: decks(pressWith({ bleed: profile.bleed, safe: profile.safe }, pageNumbers)) };
    }
    const made = bound(profile);
    const { book } = made;
    made.sheets ??= gmSheets(pressWith({}, book.pageNumbers));
    const press = pressWith(forBook(profile), book.pageNumbers);
    return {
      jobs: [interior(book, press, profile, pages), ...covers(book, press, profile, spine)],
      sheets: made.sheets,
    };
  };
}
