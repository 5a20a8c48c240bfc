// The hooks of an instrumented program, pasted into it. guide/trace.hpp has the layout of the file.
(({ process, Buffer, Map, Math, BigInt, Number }) => {
  const [MOST_STEPS, MOST_SITES, MOST_TEXTS, TEXT_BYTES] = [300_000, 4096, 32, 32];
  const LARGEST = 2n ** 63n - 1n;
  const fs = require("fs");
  const sites = new Map();
  const texts = [];
  const lefts = [];
  let [previous, steps] = [0, 0];

  const visit = (id) => {
    if (++steps > MOST_STEPS) process.exit(0);
    if (!sites.has(id)) sites.set(id, [id, 0, 0, 0, 0]);
    sites.get(id)[1]++;
    return sites.get(id);
  };
  const size = (value) => (value < 0 ? -value : value);
  const record = (place, a, b) => {
    const site = visit(2 * place + 1);
    if (a === b) site[2]++;
    else if (!site[3] || size(a - b) < size(site[3])) site.splice(3, 2, a - b, b);
  };
  const divided = (place, nearest, by) => {
    const site = visit(2 ** 32 + 2 * place + 1);
    if (by > site[4]) site[4] = by;
    record(place, lefts[place], nearest);
  };
  const compare = (place, a, b) => {
    if (typeof a === "string" && typeof b === "string") {
      let at = 0;
      while (at < TEXT_BYTES && at < a.length && a[at] === b[at]) at++;
      record(place, a.charCodeAt(at) || 0, b.charCodeAt(at) || 0);
      if (a !== b && a.length + b.length > 2 && texts.length < 2 * MOST_TEXTS) texts.push(a, b);
    } else if (Number.isFinite(a) && Number.isFinite(b)) {
      const scale = (a % 1 || b % 1) && size(a) + size(b) < 1e9 ? 1e6 : 1;
      record(place, Math.trunc(a * scale), Math.trunc(b * scale));
    } else if ([a, b].every((one) => typeof one === "bigint" || Number.isInteger(one))) {
      record(place, BigInt(a), BigInt(b));
    }
  };

  process.on("exit", () => {
    const kept = [...sites.values()].slice(0, MOST_SITES);
    const start = 48 + 2 * MOST_TEXTS * TEXT_BYTES;
    const bytes = Buffer.alloc(start + 40 * kept.length);
    const put = (word, at) => bytes.writeBigInt64LE(size(word) > LARGEST ? (word < 0 ? -LARGEST : LARGEST) : BigInt(word), at);
    [kept.length, steps, texts.length / 2, +(steps > MOST_STEPS)].forEach((word, i) => put(word, 8 * i));
    texts.forEach((text, i) => bytes.write(text, 48 + i * TEXT_BYTES, TEXT_BYTES - 1));
    kept.flat().forEach((word, i) => put(word, start + 8 * i));
    fs.writeFileSync(process.env.CROSSCHECK_TRACE, bytes, { flag: "r+" });
  });
  return {
    step(place) {
      visit(previous * 2 ** 32 + 2 * place);
      previous = place;
    },
    left: (place, value) => (lefts[place] = value),
    right(place, value) {
      compare(place, lefts[place], value);
      return value;
    },
    // A remainder is a comparison with the nearest multiple.
    divisor(place, value) {
      const a = lefts[place];
      if (Number.isInteger(a) && Number.isInteger(value) && value > 2) divided(place, Math.round(a / value) * value, value);
      if (typeof a === "bigint" && typeof value === "bigint" && value > 2n) divided(place, ((a + value / 2n) / value) * value, value);
      return value;
    },
  };
})(globalThis)
