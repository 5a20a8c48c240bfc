// Runs a program as the main script, in sloppy mode whatever a package.json near it says.
"use strict";
const Module = require("module");
const path = require("path");
const { text, esModule, filename } = require("./program.json");

// Node queues what does not fit in a pipe, and process.exit() would drop it.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);

if (esModule) {
  import("./program.mjs");
} else {
  const main = new Module(".");
  main.filename = process.argv[1] = filename;
  main.paths = Module._nodeModulePaths(path.dirname(filename));
  process.mainModule = main;
  main._compile(text, filename);
}
