// What emitted code calls where JavaScript's own operation would not give CPython's answer.
// Nothing here runs at load time, so esbuild keeps only what a bundle uses.

const isArray = (x) => Array.isArray(x), isText = (x) => typeof x === "string";
const TUPLE = Symbol(), ARGS = Symbol(), QUOTED = Symbol();

// Exceptions keep their arguments, so only a program that asks for their text pays for `repr`.
export class Exception extends Error {
  constructor(...args) { super(); this[ARGS] = args; }
  // A subclass may keep a `message` field of its own, apart from the text that str() gives.
  get message() { return this[ARGS]?.find(isText); }
  set message(value) { define(this, "message", value); }
}
export class ArithmeticError extends Exception {}
export class AssertionError extends Exception {}
export class LookupError extends Exception {}
export class RuntimeError extends Exception {}
export class TypeError extends Exception {}
export class ValueError extends Exception {}
export class IndexError extends LookupError {}
export class KeyError extends LookupError {}
export class OverflowError extends ArithmeticError {}
export class ZeroDivisionError extends ArithmeticError {}
export const setArguments = (error, args) => (error[ARGS] = args);
export function errorText(error) {
  const args = error?.[ARGS], show = error instanceof KeyError ? repr : str;
  if (!args) return error?.message ?? String(error);
  if (error[QUOTED] !== undefined) return `${args[0]}: ${repr(error[QUOTED])}`;
  return args.length > 1 ? repr(tuple(args)) : args.map(show).join();
}
function raise(Class, text, quoted) { throw Object.assign(new Class(text), { [QUOTED]: quoted }); }

// What mypy cannot rule out
export const UNSET = Symbol();
export const checkSet = (value, name) =>
  value === UNSET ? raise(Exception, `name '${name}' is not defined`) : value;
export const checkCount = (args, least, most) =>
  args.length < least || args.length > most ? raise(TypeError, "wrong number of arguments") : args;
const define = (object, key, value) =>
  Object.defineProperties(object, Object.getOwnPropertyDescriptors({ [key]: value }));
export function checkFields(Class, name, fields) {
  for (const field of fields) Object.defineProperty(Class.prototype, field, {
    get: () => raise(Exception, `'${name}' object has no attribute '${field}'`),
    set(value) { define(this, field, value); },
  });
  return Class;
}

// Types, truth and equality
export const tuple = (items) => ((items[TUPLE] = true), items);
export const isTuple = (x) => isArray(x) && x[TUPLE] === true;
export const isList = (x) => isArray(x) && !x[TUPLE];
// By the length of the prototype chain, so that another frame's plain object counts.
export const isDict = (x) => typeof x === "object" && x !== null &&
  !Object.getPrototypeOf(Object.getPrototypeOf(x) ?? Object.prototype);
const isSet = (x) => x instanceof Set;
const isNumber = (x) => typeof x === "number" || typeof x === "boolean";
export const len = (x) => (isDict(x) ? Object.keys(x) : isSet(x) ? [...x] : x).length ??
  raise(TypeError, "object has no len()");
export function truthy(x) {
  if (isDict(x)) for (const _ in x) return true;
  return isArray(x) ? x.length > 0 : isSet(x) ? x.size > 0 : !isDict(x) && (!!x || x !== x);
}
export function equal(a, b) {
  if (a === b || a == null || (isNumber(a) && isNumber(b))) return a == b;
  if (isArray(a)) return isArray(b) && a[TUPLE] === b[TUPLE] && a.length === b.length &&
    a.every((x, i) => equal(x, b[i]));
  if (isSet(a)) return isSet(b) && a.size === b.size && [...a].every((x) => b.has(x));
  return isDict(a) && isDict(b) && Object.keys(a).length === Object.keys(b).length &&
    Object.keys(a).every((key) => has(key, b) && equal(a[key], b[key]));
}
export const contains = (x, all) =>
  isArray(all) ? all.some((one) => equal(one, x)) : isDict(all) ? has(x, all) :
    isSet(all) ? all.has(x) : all.includes(x);

// Order. `shift` moves surrogates above the rest of the BMP, so that `<` goes by code point.
const shift = (c) => String.fromCharCode(c.charCodeAt(0) + (c < "\ue000" ? 0x2000 : -0x800));
const isHigh = (x) => (isText(x) ? /[\ud800-\uffff]/.test(x) : isArray(x) && x.some(isHigh));
const sortable = (x) =>
  !isHigh(x) ? x : isArray(x) ? x.map(sortable) : x.replace(/[\ud800-\uffff]/g, shift);
function order(a, b) {
  if (isText(a)) return a < b ? -1 : a === b ? 0 : 1; // A branch a type keeps V8 on its fast path.
  if (!isArray(a)) return a - b || 0;
  for (let i = 0, by; i < a.length && i < b.length; i++) if ((by = order(a[i], b[i]))) return by;
  return a.length - b.length;
}
export const compare = (a, b) => order(sortable(a), sortable(b));
// Orders positions in `ranks`. Tuples are split into flat columns, which sort much faster.
function comparer(ranks) {
  const [first] = ranks;
  if (isArray(first) && first.length && ranks.every((rank) => rank.length === first.length))
    return first.map((_, c) => comparer(ranks.map((rank) => rank[c])))
      .reduce((by, next) => (i, j) => by(i, j) || next(i, j));
  const column = ranks.map(sortable);
  return (i, j) => order(column[i], column[j]);
}
export function sorted(rows, { key, reverse }) {
  const by = comparer(key ? rows.map((row) => key(row)) : rows);
  return rows.map((_, i) => i).sort(reverse ? (i, j) => by(j, i) : by).map((i) => rows[i]);
}
export const sortTexts = (texts) => texts.sort(isHigh(texts) ? compare : undefined);
export const sort = (items, options) => Object.assign(items, sorted(items, options));
export function extreme(name, items, options) {
  let best = options.default, bestRank;
  for (const item of items) {
    const rank = sortable(options.key ? options.key(item) : item), sign = name === "max" ? 1 : -1;
    if (bestRank === undefined || sign * order(rank, bestRank) > 0) best = item, bestRank = rank;
  }
  if (bestRank !== undefined || "default" in options) return best;
  raise(ValueError, `${name}() arg is an empty sequence`);
}
export const minNumber = (a, b) => (b < a ? b : a);
export const maxNumber = (a, b) => (b > a ? b : a);

// Numbers
export const nonzero = (x, message) => (x == 0 ? raise(ZeroDivisionError, message) : x);
const wraps = (a, b) => a % b !== 0 && a % b < 0 !== b < 0;
export const modulo = (a, b) => (a % b) + (wraps(a, b) ? b : 0);
export const floorDivide = (a, b) => Math.round((a - (a % b)) / b) - wraps(a, b) + 0;
export function whole(x) {
  if (Number.isFinite(x)) return x + 0;
  if (x !== x) raise(ValueError, "cannot convert float NaN to integer");
  raise(OverflowError, "cannot convert float infinity to integer");
}
export const round = (x) => whole(Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x));
// Unicode lays every script's digits out in runs from zero.
const digit = (at) => (/\p{Nd}/u.test(String.fromCodePoint(at - 1)) ? (digit(at - 1) + 1) % 10 : 0);
function parse(text, form, complaint) {
  const plain = text.replace(/\p{Nd}/gu, (d) => digit(d.codePointAt(0)))
    .replace(/(?<=\d)_(?=\d)/g, "").replace(/\p{White_Space}/gu, " ");
  return form.test(plain) ? plain : raise(ValueError, complaint, text);
}
export const parseWhole = (text) =>
  +parse(text, /^ *[+-]?\d+ *$/, "invalid literal for int() with base 10") + 0;
const REAL = /^ *[+-]?((\d+\.?\d*|\.\d+)(e[+-]?\d+)?|inf(inity)?|nan) *$/i;
export const parseReal = (text) =>
  +parse(text, REAL, "could not convert string to float").replace(/inf.*/i, "Infinity");

// Lists and tuples
function position(items, i, what) {
  if (i < items.length && i >= -items.length) return i < 0 ? i + items.length : +i;
  what ??= isList(items) ? "list" : isArray(items) ? "tuple" : "string";
  raise(IndexError, `${what} index out of range`);
}
export const at = (items, i) => items[position(items, i)];
export const lookUp = (x, key) => (isDict(x) ? item(x, key) : at(x, key));
export const storeAt = (value, x, key) =>
  isDict(x) ? store(value, x, key) : (x[position(x, key, "list assignment")] = value);
export const deleteAt = (items, i) => items.splice(position(items, i, "list assignment"), 1);
export const popAt = (xs, i) =>
  xs.length ? xs.splice(position(xs, i, "pop"), 1)[0] : raise(IndexError, "pop from empty list");
export const slice = (xs, from, to) => (isTuple(xs) ? tuple : (x) => x)(xs.slice(from, to));
export function extend(items, more) { for (const x of [...more]) items.push(x); return items; }
function find(items, x, complain) {
  const found = items.findIndex((item) => equal(item, x));
  return found < 0 ? raise(ValueError, complain()) : found;
}
export const indexOf = (xs, x) =>
  find(xs, x, () => (isList(xs) ? `${repr(x)} is not in list` : "tuple.index(x): x not in tuple"));
export const remove = (xs, x) => xs.splice(find(xs, x, () => "list.remove(x): x not in list"), 1);
export const repeat = (x, times) =>
  isArray(x) ? Array.from({ length: times }, () => x).flat() : x.repeat(maxNumber(times, 0));
export function unpack(value, count) {
  const items = isArray(value) ? value : [...iterate(value)], got = items.length;
  if (got > count) raise(ValueError, `too many values to unpack (expected ${count})`);
  if (got < count) raise(ValueError, `not enough values to unpack (expected ${count}, got ${got})`);
  return items;
}

// Dicts. `growth` has how much each dict that was ever looped over has grown, for a loop to notice.
const growth = /* @__PURE__ */ new WeakMap();
const grow = (dict, by) => growth.has(dict) && growth.set(dict, growth.get(dict) + by);
export const checkKey = (key) => (isText(key) ? key : raise(TypeError, "dict keys must be str"));
export const has = (key, dict) => isText(key) && Object.hasOwn(dict, key);
export const item = (dict, key) => (has(key, dict) ? dict[key] : raise(KeyError, key));
export const get = (dict, key, fallback) => (has(key, dict) ? dict[key] : fallback);
export function store(value, dict, key) {
  if (growth.has(dict) && !has(key, dict)) grow(dict, 1);
  if (checkKey(key) === "__proto__") define(dict, key, value);
  else dict[key] = value;
  return value;
}
export function pop(dict, key, ...fallback) {
  if (!has(key, dict)) return fallback.length ? fallback[0] : raise(KeyError, key);
  const value = dict[key];
  return delete dict[key], grow(dict, -1), value;
}
export const setDefault = (dict, key, x) => (has(key, dict) ? dict[key] : store(x, dict, key));
export const update = (dict, other) => Object.keys(other).forEach((k) => store(other[k], dict, k));
export const clear = (dict) => Object.keys(dict).forEach((key) => pop(dict, key));
const checkPair = ([key, value]) => [checkKey(key), value];
export const fromPairs = (all) => Object.fromEntries(collect(all, (x) => checkPair(unpack(x, 2))));

// Sets
export function addAll(set, more) { for (const x of [...more]) set.add(x); }

// Iteration
function* walk(dict, pick) {
  const before = growth.get(dict) ?? 0;
  growth.set(dict, before);
  for (const key of Object.keys(dict)) {
    yield pick(key);
    if (growth.get(dict) - before) raise(RuntimeError, "dictionary changed size during iteration");
  }
}
export const keys = (dict) => walk(dict, (key) => key);
export const values = (dict) => walk(dict, (key) => dict[key]);
export const items = (dict) => walk(dict, (key) => tuple([key, dict[key]]));
export function View(dict, walker) { this[Symbol.iterator] = () => walker(dict); }
export const iterate = (x) =>
  isDict(x) ? keys(x) : isSet(x) ? raise(TypeError, "a set has no order") : x;
export function collect(items, pick, keep) {
  const all = [];
  for (const x of items) if (!keep || keep(x)) all.push(pick(x));
  return all;
}
export const gather = (items, pick, keep) => collect(items, pick, keep).reduce(extend, []);
export function some(items, test, keep) {
  for (const x of items) if ((!keep || keep(x)) && test(x)) return true;
  return false;
}
export function* range(start, stop, step = 1) {
  if (step == 0) raise(ValueError, "range() arg 3 must not be zero");
  for (let i = +start; step > 0 ? i < stop : i > stop; i += step) yield i;
}
export function* enumerate(items, i) { for (const x of items) yield tuple([i++, x]); }
export function* reversed(items) {
  const array = isArray(items) ? items : [...items];
  for (let i = array.length - 1; i >= 0 && i < array.length; i--) yield array[i];
}
export function* zip(sources, strict) {
  const cursors = sources.map((source) => source[Symbol.iterator]());
  const uneven = (i, how) =>
    raise(ValueError, `zip() argument ${i + 1} is ${how} than argument${i > 1 ? "s 1-" : " "}${i}`);
  for (let row = []; cursors.length; row = []) {
    for (const cursor of cursors) {
      const { done, value } = cursor.next();
      if (done && strict && row.length) uneven(row.length, "shorter");
      if (done) return strict && cursors.forEach((c, i) => c.next().done || uneven(i, "longer"));
      row.push(value);
    }
    yield tuple(row);
  }
}

// Text. The lookbehind keeps a long run of spaces from being tried at each of its positions.
export const trimStart = (text) => text.replace(/^[\p{White_Space}\x1c-\x1f]+/u, "");
export const trimEnd = (text) =>
  text.replace(/(?<![\p{White_Space}\x1c-\x1f])[\p{White_Space}\x1c-\x1f]+$/u, "");
export const trim = (text) => trimEnd(trimStart(text));
export function strip(text, characters, left = true, right = true) {
  const all = [...text], stays = (character) => !characters.includes(character);
  const from = left ? all.findIndex(stays) : 0, to = right ? all.findLastIndex(stays) + 1 : 1 / 0;
  return from < 0 ? "" : all.slice(from, to).join("");
}
export function split(text, separator, limit = -1) {
  const parts = text.split(separator || raise(ValueError, "empty separator"));
  if (limit >= 0 && parts.length > limit) parts.push(parts.splice(limit).join(separator));
  return parts;
}
export const join = (separator, items) => items.join(separator);
export const replace = (text, old, by) => (old ? text.split(old) : ["", ...text, ""]).join(by);
export const matchesAny = (text, options, method) => options.some((one) => text[method](one));
export const removePrefix = (text, x) => (text.startsWith(x) ? text.slice(x.length) : text);
export const removeSuffix = (text, x) => (x && text.endsWith(x) ? text.slice(0, -x.length) : text);
export const normalize = (form, text) => text.normalize(form);
export const chr = (code) => code >= 0 && code < 0x110000
  ? String.fromCodePoint(code) : raise(ValueError, "chr() arg not in range(0x110000)");
export function ord(text) {
  const code = text.codePointAt(0);
  if (text.length === (code > 0xffff ? 2 : 1)) return code;
  raise(TypeError, `ord() expected a character, but string of length ${[...text].length} found`);
}
export function scalarText(x) {
  if (Number.isFinite(x)) return "" + x;
  if (typeof x === "number") return String(x).replace("Infinity", "inf").replace("NaN", "nan");
  return x === true ? "True" : x === false ? "False" : String(x ?? "None");
}
export const str = (x) => (isText(x) ? x : x instanceof Error ? errorText(x) : repr(x));
export function repr(x, outer) {
  if (isText(x)) return quote(x, x.includes("'") && !x.includes('"') ? '"' : "'");
  if (!isArray(x) && !isDict(x)) return scalarText(x);
  const path = isArray(outer) ? outer : [], inner = (y) => repr(y, [...path, x]);
  const show = (key) => (isArray(x) ? "" : `${repr(key)}: `) + inner(x[key]);
  const body = path.includes(x) ? "..." : Object.keys(x).map(show).join(", ");
  return isList(x) ? `[${body}]` : isDict(x) ? `{${body}}` : `(${body}${x.length == 1 ? "," : ""})`;
}
function escape(character) {
  const code = ord(character), named = "tnr\\"["\t\n\r\\".indexOf(character)];
  const [letter, width] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return "\\" + (named ?? letter + code.toString(16).padStart(width, "0"));
}
const quote = (text, mark) =>
  mark + text.replace(/(?! )[\p{C}\p{Z}\\]/gu, escape).replaceAll(mark, "\\" + mark) + mark;

// Patterns
export function splitOn(pattern, text) {
  let parts = [], start = 0;
  for (const match of text.matchAll(pattern)) {
    parts.push(text.slice(start, match.index), ...match.slice(1).map((group) => group ?? null));
    start = match.index + match[0].length;
  }
  return [...parts, text.slice(start)];
}
export const findGroups = (pattern, text) => collect(text.matchAll(pattern), ([, ...groups]) =>
  groups.length > 1 ? tuple(groups.map((group) => group ?? "")) : groups[0] ?? "");
