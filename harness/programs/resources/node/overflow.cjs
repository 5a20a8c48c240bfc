// The hooks of a program that reports overflow, pasted into it. See core/isolation/sanitizer_reports.hpp.
(({ process, Map, Set, Math, Number, Object }) => {
  const reported = new Set();
  const arrays = new Map(); // For each place, what it last stored into.
  const signed = (bits) => (value) => value >= -(2 ** (bits - 1)) && value < 2 ** (bits - 1);
  const unsigned = (bits) => (value) => value >= 0 && value < 2 ** bits;
  const HOLDS = Object.assign(Object.create(null), {
    Int8Array: signed(8),
    Int16Array: signed(16),
    Int32Array: signed(32),
    BigInt64Array: signed(64),
    Uint8Array: unsigned(8),
    Uint16Array: unsigned(16),
    Uint32Array: unsigned(32),
    BigUint64Array: unsigned(64),
    Float32Array: (value) => !Number.isInteger(value) || Math.fround(value) === value,
  });
  const report = (place, value, room, bits) => {
    if (reported.has(place) || !Number.isFinite(Number(value))) return;
    reported.add(place);
    process.stderr.write(`\n\x1f${bits}\x1f${place}: runtime error: integer overflow: ${value} does not fit in ${room}\n`);
  };
  return {
    exact(place, value) {
      if (typeof value === "number" && Math.abs(value) > 2 ** 53) report(place, value, "53 bits", 53);
      return value;
    },
    bits(place, most, value) {
      if (typeof value === "number" && (value >= 2 ** most || value < -(2 ** 31))) report(place, value, "the 32 bits of a bitwise operator", 32);
      return value;
    },
    into(place, array) {
      arrays.set(place, array);
      return array;
    },
    // `a[i]++` gives the value before its step.
    stored(place, step, value) {
      const type = arrays.get(place)?.constructor?.name;
      const stored = typeof value === "number" ? value + step : value;
      if (HOLDS[type]?.(stored) === false) report(place, stored, `a ${type}`, 8 * arrays.get(place).BYTES_PER_ELEMENT);
      return value;
    },
  };
})(globalThis)
