// The warm runner for JavaScript: a new context for each request, with stand-ins for process,
// console and require. It quits if the program wants more than they offer. See run/warm.hpp.
"use strict";
const { Console } = require("console");
const EventEmitter = require("events");
const fs = require("fs");
const path = require("path");
const { Readable, Writable } = require("stream");
const vm = require("vm");
const { text, esModule, filename: original } = require("./program.json");
const filename = "CROSSCHECK_BESIDE" in process.env ? path.resolve(path.basename(original)) : original;

const MODULES = new Set(["assert", "buffer", "events", "fs", "os", "path", "readline", "readline/promises", "util"]);
const GLOBALS = ["Buffer", "TextDecoder", "TextEncoder", "performance", "queueMicrotask", "structuredClone"];
const PROCESS = ["arch", "cpuUsage", "cwd", "hrtime", "memoryUsage", "nextTick", "platform", "uptime", "version", "versions"];
const EXITED = Symbol("exited");

const quit = () => process.reallyExit(0);
if (esModule || /\bimport\s*\(/.test(text)) quit();
const script = new vm.Script(`(function (exports, require, module, __filename, __dirname) {${text}\n})`, { filename });

function runArguments() {
  const given = process.argv.slice(2);
  if (!("CROSSCHECK_SEEDED" in process.env)) return given;
  const seed = Buffer.alloc(32);
  const size = fs.readSync(0, seed, 0, seed.length, 0);
  return given.map((word) => word.split("{seed}").join(seed.toString("utf8", 0, size).trim()));
}

class Run {
  status = 0;
  exited = false;
  timers = [];
  modules = new Map();

  constructor() {
    const sink = (fd) =>
      new Writable({
        write: (chunk, _, done) => {
          for (let at = 0; !this.exited && at < chunk.length; ) at += fs.writeSync(fd, chunk, at);
          done();
        },
      });
    let stdin;
    this.process = Object.assign(new EventEmitter(), {
      argv: [process.argv[0], filename, ...runArguments()],
      env: { ...ENVIRONMENT },
      exitCode: undefined,
      stdout: Object.assign(sink(1), { fd: 1 }),
      stderr: Object.assign(sink(2), { fd: 2 }),
      exit: (code) => {
        this.exit(code);
        throw EXITED;
      },
    });
    for (const name of PROCESS) this.process[name] = process[name];
    Object.defineProperty(this.process, "stdin", { get: () => (stdin ??= this.openInput()) });
  }

  openInput() {
    const input = new Readable({
      read: () =>
        setImmediate(() => {
          const chunk = Buffer.allocUnsafe(65536);
          const size = this.exited ? 0 : fs.readSync(0, chunk);
          if (!this.exited) input.push(size > 0 ? chunk.subarray(0, size) : null);
        }),
    });
    return Object.assign(input, { fd: 0 });
  }

  exit(code) {
    if (this.exited) return;
    this.process.exitCode = code ?? this.process.exitCode;
    if (!this.exiting) {
      this.exiting = true;
      this.process.emit("exit", this.process.exitCode ?? 0);
    }
    const given = this.process.exitCode ?? 0;
    this.status ||= Number.isInteger(given) ? (given & 255) << 8 : -1;
    this.exited = true;
    for (const clear of this.timers) clear();
  }

  require(id) {
    const name = id.replace(/^node:/, "");
    if (name === "process") return this.process;
    if (!MODULES.has(name)) quit();
    if (!this.modules.has(name)) {
      // What the program sets on a module lands on this proxy, and goes with it.
      const own = Object.create(null);
      // A program that catches its own exit must not go on writing with a function that it kept.
      const apply = (...call) => {
        if (this.exited) throw EXITED;
        return Reflect.apply(...call);
      };
      const get = (real, key) => {
        if (this.exited) throw EXITED;
        if (key in own) return own[key];
        return name === "fs" && typeof real[key] === "function" ? new Proxy(real[key], { apply }) : real[key];
      };
      this.modules.set(name, new Proxy(require(name), { get, set: (_, key, value) => Reflect.set(own, key, value) }));
    }
    return this.modules.get(name);
  }

  start() {
    const tracked = (set, clear) => (...all) => {
      const timer = set(...all);
      this.timers.push(() => clear(timer));
      if (this.exited) clear(timer);
      return timer;
    };
    const globals = {
      process: this.process,
      console: new Console({ stdout: this.process.stdout, stderr: this.process.stderr, colorMode: false }),
      setTimeout: tracked(setTimeout, clearTimeout),
      setInterval: tracked(setInterval, clearInterval),
      setImmediate: tracked(setImmediate, clearImmediate),
      clearTimeout,
      clearInterval,
      clearImmediate,
    };
    for (const name of GLOBALS) globals[name] = globalThis[name];
    const context = vm.createContext(globals);
    globals.global = GLOBAL.runInContext(context);
    const module = { exports: {}, filename };
    const load = Object.assign((id) => this.require(id), { main: module });
    script.runInContext(context).call(module.exports, module.exports, load, module, filename, path.dirname(filename));
  }
}

delete process.env.CROSSCHECK_WARM;
const ENVIRONMENT = { ...process.env };
const GLOBAL = new vm.Script("globalThis");
let run;

function fail(error) {
  if (error === EXITED || run.exited) return;
  // The program has thrown these on purpose. A cold run describes any other.
  const meant = ["Error", "AssertionError"].includes(error?.name) && (error.code ?? "ERR_ASSERTION") === "ERR_ASSERTION";
  if (meant) fs.writeSync(2, `${error.name}: ${error.message}\n`);
  run.status = meant ? 1 << 8 : -1;
  run.exiting = true;
  run.exit(1);
}
process.on("uncaughtException", fail);
process.on("unhandledRejection", fail);

// A run is over when the event loop has nothing left to do, just as a process would be.
process.on("beforeExit", () => {
  try {
    if (run?.process.listenerCount("beforeExit")) quit();
    run?.exit();
  } catch (error) {
    fail(error);
  }
  fs.writeSync(4, `${run?.status ?? 0} ${process.resourceUsage().maxRSS}\n`);
  if (fs.readSync(3, Buffer.alloc(1)) !== 1) quit();
  run = new Run();
  setImmediate(() => run.start());
});
