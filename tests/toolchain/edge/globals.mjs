// The globals that js_edge.pyi declares.
import { runInNewContext } from "node:vm";

export function install() {
  const methods = ["get", "update", "clear", "replace", "remove", "find", "split", "sort"];
  const obj = Object.fromEntries(methods.map((name) => [name, () => `own ${name}`]));
  globalThis.anything = obj;
  globalThis.js = {
    obj,
    undef: undefined,
    word: "stopped",
    nullproto: Object.assign(Object.create(null), { a: 1 }),
    parsed: JSON.parse('{"__proto__": 1, "a": 2}'),
    otherFrame: runInNewContext("({a: [1]})"),
    form: { length: 0 },
    err: new DOMException("stopped", "AbortError"),
    boom() {
      throw new RangeError("boom");
    },
    Arrow: () => 1,
    call: (callback) => callback(1, 2, 3),
  };
}
