packages:
  - packages/*
  - apps/*
  - examples/*
  - tools/*
onlyBuiltDependencies:
  - esbuild
engineStrict: true
overrides:
  # nanoid 6 needs Node 22.
  docx>nanoid: ^5
