// Runs a program as the main script, in sloppy mode whatever a package.json near it says.
"use strict";
const Module = require("module");
const path = require("path");
const { text, esModule, filename } = require("./program.json");

// Node queues what does not fit in a pipe, and process.exit() would drop it.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);

// A program that looks for its input beside its source is told that it lies in the scratch folder.
const beside = "CROSSCHECK_BESIDE" in process.env;
const apparent = beside ? path.resolve(path.basename(filename)) : filename;

if (esModule) {
  if (beside) require("fs").writeFileSync(`${apparent}.mjs`, text);
  import(beside ? require("url").pathToFileURL(`${apparent}.mjs`) : "./program.mjs");
} else {
  const main = new Module(".");
  main.filename = filename;
  process.argv[1] = apparent;
  main.paths = Module._nodeModulePaths(path.dirname(filename));
  process.mainModule = main;
  main._compile(text, apparent);
}
