packages:
  - packages/*
  - tools/*
  - docs

# Any script installs first, so that a fresh clone needs one command.
verifyDepsBeforeRun: install
# That install must not get into the output of `gatewright --json`.
useStderr: true

# Blocks go by their names anywhere in the checkout. The root cannot depend on them, because npm must
# be able to read its package.json to install from git.
publicHoistPattern:
  - '@gatewright/*'

ignoredBuiltDependencies:
  - nx
