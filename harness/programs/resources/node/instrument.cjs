// Rewrites program.json so that the program calls the hooks in trace.cjs, and lists its lines.
// With no file for that list, it calls those in overflow.cjs instead.
"use strict";
const fs = require("fs");
const path = require("path");
// Node's own parser, which --expose-internals lets us use.
const acorn = require("internal/deps/acorn/acorn/dist/acorn");

const [source, listing] = process.argv.slice(2);
const file = path.join(__dirname, "program.json");
const program = JSON.parse(fs.readFileSync(file, "utf8"));
if (program.esModule) {
  console.error("an ES module cannot be traced");
  process.exit(1);
}
const lastLine = fs.readFileSync(source, "utf8").trimEnd().split("\n").length;
const tree = acorn.parse(program.text, { ecmaVersion: "latest", allowReturnOutsideFunction: true, locations: true });

const COMPARISONS = new Set(["<", "<=", ">", ">=", "==", "===", "!=", "!=="]);
const ARITHMETIC = new Set(["+", "-", "*", "+=", "-=", "*="]);
const BITWISE = new Set(["|", "&", "^", "<<", ">>", ">>>"]);
const inserts = []; // In the order in which they must appear.
const lines = [];
let places = 0;

const placeOf = ({ loc }, use) => JSON.stringify(`${path.basename(source)}:${loc.start.line}:${loc.start.column + 1}${use}`);
const storesInArray = (node) => /^(Assignment|Update)Expression$/.test(node?.type) && (node.left ?? node.argument).computed;
const stores = new Map(); // From each element that is stored into, to its place.

// The text to put before and after a child, in a program that reports overflow.
function checking(node, key, child) {
  const calls = [];
  if (node.type === "BinaryExpression" && BITWISE.has(node.operator))
    calls.push(`bits(${placeOf(child, ", an operand")},${node.operator === ">>>" ? 32 : 31},`);
  if (key === "object" && stores.has(node) && child.type !== "Super") calls.push(`into(${stores.get(node)},`);
  if (storesInArray(child)) {
    stores.set(child.left ?? child.argument, placeOf(child, ", a store"));
    calls.push(`stored(${placeOf(child, ", a store")},${child.prefix === false ? `${child.operator[0]}1` : 0},`);
  }
  if (ARITHMETIC.has(child.operator) && child.right) calls.push(`exact(${placeOf(child.right, "")},`);
  return [calls.map((call) => ` $crosscheck.${call}(`).join(""), "))".repeat(calls.length)];
}

// The same, in a program that is traced.
function wrapping(node, key, child, place) {
  if (place) {
    const hook = key === "left" ? "left" : node.operator === "%" ? "divisor" : "right";
    return [` $crosscheck.${hook}(${place},(`, "))"];
  }
  const runs = /Statement$|^VariableDeclaration$/.test(child.type) && !/^(Block|Empty)/.test(child.type);
  const inBody = ["body", "consequent", "alternate"].includes(key) && node.type !== "LabeledStatement";
  if (!runs || !inBody || child.directive || child.loc.start.line > lastLine) return ["", ""];
  lines.push(`${++places} ${child.loc.start.line}\n`);
  const step = `$crosscheck.step(${places});`;
  return Array.isArray(node[key]) ? [`;${step}`, ""] : [`{${step}`, "}"];
}

function walk(node) {
  const compares = node.type === "BinaryExpression" && (COMPARISONS.has(node.operator) || node.operator === "%");
  const place = compares ? ++places : 0;
  const children = Object.entries(node).flatMap(([key, value]) =>
    [value].flat().filter((child) => child instanceof acorn.Node).map((child) => [key, child]),
  );
  for (const [key, child] of children.sort((a, b) => a[1].start - b[1].start)) {
    const [before, after] = listing ? wrapping(node, key, child, place) : checking(node, key, child);
    inserts.push([child.start, before]);
    walk(child);
    inserts.push([child.end, after]);
  }
}

const hooks = fs.readFileSync(path.join(__dirname, listing ? "trace.cjs" : "overflow.cjs"), "utf8");
inserts.push([tree.body.find((node) => !node.directive)?.start ?? 0, `;const $crosscheck = ${hooks};`]);
walk(tree);
let text = "";
let copied = 0;
for (const [at, insert] of inserts.sort((a, b) => a[0] - b[0])) {
  text += program.text.slice(copied, at) + insert;
  copied = at;
}
fs.writeFileSync(file, JSON.stringify({ ...program, text: text + program.text.slice(copied) }));
if (listing) fs.writeFileSync(listing, lines.join(""));
