// Answers one call a line: {file, name, args} in, {value} or {error} out.
// Strings travel behind an "s", which leaves room for the numbers that JSON lacks.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const decode = (_, x) => (typeof x !== "string" ? x : x[0] === "s" ? x.slice(1) : Number(x));

function encode(_, x) {
  if (typeof x === "string") return `s${x}`;
  return typeof x === "number" && !Number.isFinite(x) ? String(x) : (x ?? null);
}

for await (const line of createInterface({ input: process.stdin })) {
  const { file, name, args } = JSON.parse(line, decode);
  try {
    const module = await import(pathToFileURL(file));
    console.log(JSON.stringify({ value: await module[name](...args) }, encode));
  } catch (error) {
    console.log(JSON.stringify({ error: `${error?.message}\n${error?.stack}` }, encode));
  }
}
