// Reads process.stdin as an async iterator, then closes stdout.
(async () => {
  const chunks = [];
  for await (const chunk of process.stdin) chunks.push(chunk);
  const [, ...values] = Buffer.concat(chunks).toString().trim().split(/\s+/).map(Number);
  process.stdout.end(`${values.reduce((sum, value) => sum + value, 0)}\n`);
})();
