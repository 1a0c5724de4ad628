#!/usr/bin/env bash
# The samples in out/ are what their scenarios build today.
set -euo pipefail
node bin/kitwright.js build scenarios --only kit --check --strict
