// The commands that have a bundle. scripts/bundle.js names them in this file's output, and the compiler empties the
// list again, so a bundle older than dist/ is never run.
export = [];
