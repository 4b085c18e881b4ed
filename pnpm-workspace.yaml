packages:
  - packages/*
  - apps/*
  - examples/*
  - tools/*
onlyBuiltDependencies:
  - esbuild
engineStrict: true
