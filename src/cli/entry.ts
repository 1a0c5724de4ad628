// scripts/bundle.js puts the bundles' loader in the place of this file's output, and the compiler puts it back.
// So whichever ran last is what bin/kitwright.js runs, and a bundle older than dist/ never is.
export { main } from './main.ts';
