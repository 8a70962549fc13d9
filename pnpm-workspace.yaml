packages:
  - openapi
  - packages/*
  - tools

catalog:
  "@types/node": ^20.19.0
  ajv: ^8.20.0
  ajv-formats: ^3.0.1
  commander: ^14.0.0
  fast-check: ^4.0.0
  iconv-lite: ^0.7.3
  ipaddr.js: ^2.5.0
  libsql: ~0.5.29
  openapi-fetch: ^0.17.0
  tsdown: ~0.21.9
  tsx: ^4.20.0
  typescript: 5.9.3
  undici: ^7.30.0
  vitest: ~4.1.12
  yaml: ^2.9.1

# The last Prism releases that run on Node 20. Unpinned, its parts drift apart.
overrides:
  "@stoplight/prism-cli": 5.14.2
  "@stoplight/prism-core": 5.8.0
  "@stoplight/prism-http": 5.12.0
  "@stoplight/prism-http-server": 5.12.2

# Nothing here needs an install script, and one of these reports installs to its maker.
ignoredBuiltDependencies:
  - "@scarf/scarf"
  - core-js
  - esbuild
  - msw
  - protobufjs
