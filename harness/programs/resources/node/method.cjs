// Follows a method-style solution, which crosscheckLoad() evaluates, and calls it. See run/method.hpp.
function ListNode(val = 0, next = null) {
  Object.assign(this, { val, next });
}
function TreeNode(val = 0, left = null, right = null) {
  Object.assign(this, { val, left, right });
}

(() => {
  const lines = require("fs").readFileSync(0, "utf8").split("\n").slice(0, -1);
  const [call, firstCall] = (process.env.CROSSCHECK_CALL ?? "").split(" ");

  // Both kinds are filled in level order, a list having one place below each node.
  const linked = (Node, values, links) => {
    const above = { next: null };
    const places = [[above, "next"]];
    values.forEach((value, i) => {
      if (value === null) return;
      const node = (places[i][0][places[i][1]] = new Node(value));
      for (const link of links) places.push([node, link]);
    });
    return above.next;
  };
  const unlinked = (root) => {
    const isTree = "left" in root;
    const nodes = [root];
    const seen = new Set();
    for (const node of nodes) {
      if (!node) continue;
      // Subtrees may be shared, so only a tree that never ends has a cycle.
      if (isTree ? nodes.length > 1e7 : seen.has(node)) return [...[...seen].map((one) => one.val), "a cycle"];
      seen.add(node);
      nodes.push(...(isTree ? [node.left, node.right] : [node.next]));
    }
    while (!nodes.at(-1)) nodes.pop();
    return nodes.map((node) => node && contentOf(node));
  };
  // Its value, and any further members, which the judge's own two classes are known to lack.
  const contentOf = (node) => {
    const more = Object.keys(node).filter((key) => !["val", "next", "left", "right"].includes(key)).sort();
    if (more.length === 0 || ["ListNode", "TreeNode"].includes(node.constructor?.name)) return node.val;
    return [node.val, ...more.map((key) => node[key]?.val ?? node[key])];
  };
  const literal = (value) => {
    if (value === undefined || value === null) return "null";
    if (typeof value === "string") return `"${value.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
    if (typeof value !== "object" || typeof value.then === "function") return String(value);
    const byKey = ([a], [b]) => (a < b ? -1 : a > b ? 1 : 0);
    const items =
      "val" in value && ("next" in value || "left" in value) ? unlinked(value)
      : value instanceof Map ? [...value].sort(byKey)
      : Symbol.iterator in value ? [...value]
      : Object.entries(value).map(([key, item]) => [/^-?\d+$/.test(key) ? Number(key) : key, item]).sort(byKey);
    return `[${items.map(literal).join(",")}]`;
  };

  // Whatever the solution prints is not its answer.
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (...all) => process.stderr.write(...all);
  write("\x1e");
  const [solution, List, Tree] = crosscheckLoad();
  const revive = (_, item) =>
    item?.ListNode ? linked(List, item.ListNode, ["next"])
    : item?.TreeNode ? linked(Tree, item.TreeNode, ["left", "right"])
    : item;
  // What goes wrong outside the solution is not its failure, unless it gave a value with no end.
  const ours = (step) => {
    try {
      return step();
    } catch (error) {
      if (error instanceof RangeError) throw error;
      console.error(`crosscheck's driver failed: ${error}`);
      process.exit(1);
    }
  };
  const given = ours(() => lines.map((line) => JSON.parse(line, line.includes("{") ? revive : undefined)));
  const written = (value) => ours(() => literal(value));
  if (call === "class") {
    const made = new solution(...given.slice(0, firstCall));
    const results = given.slice(firstCall).map(([name, ...its]) => written(made[name](...its)));
    return write(`[${["null", ...results].join(",")}]\n\n`);
  }
  const value = solution(...given);
  const inPlace = call !== "" || value === undefined || value === null || given.includes(value);
  write(`${value === undefined ? "" : written(value)}\n${inPlace ? written(given) : ""}\n`);
})();
