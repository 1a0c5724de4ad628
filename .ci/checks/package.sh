#!/usr/bin/env bash
# The packed tool, installed in a folder outside the checkout, builds a kit.
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

npm pack --silent --pack-destination "$folder"
cp test/cases/tangle-02.yaml "$folder/game.yaml"
sed -i '/^claims:/,$d' "$folder/game.yaml"
cd "$folder"
npm init --yes >/dev/null
npm install --silent ./kitwright-*.tgz
npx kitwright build game.yaml 2>/dev/null
test -s out/game/kit.pdf
node --input-type=module -e "import { check } from 'kitwright'; process.exit(check({ name: 'a.yaml', content: '' }).diagnostics.length === 1 ? 0 : 1)"

# It runs from its bundles, which carry their packages' licences and print what the plain modules print.
installed=node_modules/kitwright
mkdir games
cp $installed/scenarios/{bells,town}.yaml games
node -e "assert(require('./$installed/dist/cli/bundled.cjs').includes('build'))"
grep -q '^pdfkit ' $installed/dist/bundles/LICENSES.txt
node --input-type=module -e "import { main } from './$installed/dist/cli/main.js'; await main(['build', 'games', '--out', 'plain'])"
npx kitwright build games --out bundled
diff -r plain bundled
npx kitwright build games --out threads --jobs 2
diff -r plain threads

# Compiling again sets the bundles aside.
cd "$OLDPWD"
npx tsc
node -e "assert.deepEqual(require('./dist/cli/bundled.cjs'), [])"
