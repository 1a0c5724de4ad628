// Builds one kit in this process and prints, as JSON, the milliseconds of each stage: `node bench/stages.js FILE`.
const stages = { 'start Node': performance.now() };

async function stage(name, work) {
  const began = performance.now();
  const result = await work();
  stages[name] = performance.now() - began;
  return result;
}

const [{ composeSolved, paint }, { review }, { loadScenario }, { shippedAssets }, { readInputFile }] = await stage(
  'import the code',
  () =>
    Promise.all(
      ['build/build', 'analysis/review', 'scenario/load', 'files/assets', 'files/scenarios', 'pdf/write'].map(
        (name) => import(`../dist/${name}.js`),
      ),
    ),
);
const { loaded } = await stage('load the scenario', () => loadScenario(readInputFile(process.argv[2])));
const { facts } = await stage('solve and review', () => review(loaded, loaded.scenario.plans));
const { composition } = await stage('fill templates and lay out', () =>
  composeSolved({ ...loaded, facts }, shippedAssets(), {}),
);
const files = await stage('write PDFs', () => paint(composition));
console.log(JSON.stringify({ stages, files: files.map(({ piece, pages }) => ({ piece, pages })) }));
