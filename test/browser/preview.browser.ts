import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { previewing, saveByRenaming } from '../preview/support.ts';
import { scratch } from '../support/cli.ts';
import { fileOf } from '../support/scenarios.ts';
import { launch } from './chromium.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

const game = (word, more) =>
  fileOf({
    title: MARKUP,
    places: { hall: { name: 'Hall', gm: `The door is ${word}.\n\n`.repeat(200) } },
    endings: { home: { title: MARKUP, fallback: true } },
    ...more,
  }).content;

const eventually = (read) => expect.poll(read, { timeout: 30_000 });

it('draws the pages in view, and holds its place through saves and mistakes', async () => {
  const cwd = scratch();
  const path = join(cwd, 'game.yaml');
  writeFileSync(path, game('shut', { start: 'hal' }));
  const { url, child } = await previewing(['game.yaml'], cwd);
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1200, height: 700 } });
  const [requests, complaints] = [[], []];
  page.on('request', (request) => requests.push(request.url()));
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  const status = () => page.getByRole('status').textContent();
  const scrolled = () => page.locator('main').evaluate((table) => table.scrollTop);
  const fifth = page.getByRole('img', { name: /^Page 5 / });
  const picture = () => fifth.locator('canvas').evaluate((canvas) => canvas.toDataURL());

  await page.goto(url);
  await page.getByText('Pages will appear here').waitFor();
  expect(await page.locator('mark').textContent()).toBe('hal');

  saveByRenaming(path, game('shut'));
  await page.locator('canvas').first().waitFor();
  expect(await fifth.locator('canvas').count()).toBe(0);
  expect(await page.locator('h1, #endings h3').allTextContents()).toEqual([MARKUP, MARKUP]);
  await fifth.scrollIntoViewIfNeeded();
  const [shut, place] = [await picture(), await scrolled()];
  expect(place).toBeGreaterThan(2000);

  saveByRenaming(path, game('ajar'));
  await eventually(picture).not.toBe(shut);
  const ajar = await picture();
  expect(await scrolled()).toBe(place);

  saveByRenaming(path, game('wide', { start: MARKUP }));
  await eventually(status).toContain('showing the last good pages');
  expect(await page.locator('pre').textContent()).toContain(MARKUP);
  expect([await picture(), await scrolled()]).toEqual([ajar, place]);
  expect(new Set(requests.filter((each) => each.endsWith('.pdf')))).toEqual(new Set([`${url}pieces/booklet.pdf`]));

  await page.getByRole('link', { name: 'GM screen' }).click();
  await fifth.waitFor({ state: 'detached' });
  expect(await page.getByRole('link', { name: 'Open PDF' }).getAttribute('href')).toBe('/pieces/screen.pdf');
  await page.goBack();
  await eventually(scrolled).toBe(place);
  await page.reload();
  await eventually(scrolled).toBe(place);

  expect(await page.locator('img').count()).toBe(0);
  expect([requests.filter((each) => !each.startsWith(url)), complaints]).toEqual([[], []]);
  child.kill('SIGINT');
  await eventually(status).toBe('The preview has stopped');
});
