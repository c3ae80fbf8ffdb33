packages:
  - packages/*
  - apps/*

# Lets `npm start` and `npm test` work in a fresh clone, with no install step.
verifyDepsBeforeRun: install
confirmModulesPurge: false

onlyBuiltDependencies:
  - esbuild
ignoredBuiltDependencies:
  - msgpackr-extract
  - workerd
