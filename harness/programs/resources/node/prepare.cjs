// Checks a program's syntax, and records how cold.cjs and warm.cjs are to load it.
"use strict";
const { spawnSync } = require("child_process");
const fs = require("fs");
const path = require("path");
const vm = require("vm");

const [source, original, method] = process.argv.slice(2);
const name = path.basename(source);
let text = fs.readFileSync(source, "utf8").replace(/^#!/, "//");
let esModule = false;

if (method) {
  // The solution shares its scope with the driver, which is how a bare const can be reached.
  const driver = fs.readFileSync(path.join(__dirname, "method.cjs"), "utf8");
  const solution = text.replace(/^export (default )?/gm, "");
  const found = `typeof ${method} === "function" ? ${method} : (...all) => new Solution().${method}(...all)`;
  text = `const crosscheckLoad = () => { ${solution}\n;return [${found}, ListNode, TreeNode]; };\n${driver}`;
}
try {
  if (name.endsWith(".mjs") && !method) throw new SyntaxError("an ES module");
  vm.compileFunction(text, ["exports", "require", "module", "__filename", "__dirname"], { filename: source });
} catch (error) {
  const module = path.join(__dirname, "program.mjs");
  fs.writeFileSync(module, text);
  const check = spawnSync(process.execPath, ["--check", module], { encoding: "utf8" });
  if (check.status !== 0) {
    const said = name.endsWith(".mjs") ? check.stderr.replace(module, source) : error.stack;
    console.error(said.split("\n    at ")[0]);
    process.exit(1);
  }
  esModule = true;
}
const program = { text, esModule, filename: path.resolve(path.dirname(original), name) };
fs.writeFileSync(path.join(__dirname, "program.json"), JSON.stringify(program));
