// What emitted code calls where JavaScript's own operation would not give CPython's answer.
// Nothing here runs at load time, so esbuild keeps only what a bundle uses.

const isArray = (x) => Array.isArray(x);
const TUPLE = /* @__PURE__ */ Symbol();
const TEXT = /* @__PURE__ */ Symbol();

// Exceptions

export class Exception extends Error {
  constructor(...args) { super(); setArguments(this, args); }
  // A subclass may keep a `message` field of its own, apart from the text that str() gives.
  get message() { return this[TEXT]; }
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

export function setArguments(error, args) {
  const show = error instanceof KeyError ? repr : str;
  error[TEXT] = args.length > 1 ? repr(tuple(args)) : args.map(show).join();
}
export const errorText = (error) => error?.[TEXT] ?? error?.message ?? String(error);
const raise = (Class, message) => { throw new Class(message); };

// What mypy cannot rule out

export const UNSET = /* @__PURE__ */ Symbol();
export const checkSet = (value, name) => (value === UNSET ? raise(Exception, `name '${name}' is not defined`) : value);
export const checkCount = (args, least, most) => (args.length < least || args.length > most ? raise(TypeError, "wrong number of arguments") : args);
const define = (object, key, value) => Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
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
export const isError = (x) => x instanceof Error;
// By the length of the prototype chain, so that another frame's plain object counts.
export const isDict = (x) =>
  typeof x === "object" && x !== null && !Object.getPrototypeOf(Object.getPrototypeOf(x) ?? Object.prototype);
const isNumber = (x) => typeof x === "number" || typeof x === "boolean";
export const len = (x) => (isDict(x) ? Object.keys(x) : x).length ?? raise(TypeError, "object has no len()");

export function truthy(x) {
  if (isDict(x)) for (const _ in x) return true;
  return isArray(x) ? x.length > 0 : !isDict(x) && (!!x || x !== x);
}

export function equal(a, b) {
  if (a === b) return true;
  if (a == null || (isNumber(a) && isNumber(b))) return a == b;
  if (isArray(a)) return isArray(b) && a[TUPLE] === b[TUPLE] && a.length === b.length && a.every((x, i) => equal(x, b[i]));
  return isDict(a) && isDict(b) && len(a) === len(b) && Object.keys(a).every((k) => has(k, b) && equal(a[k], b[k]));
}
export const contains = (x, items) =>
  isArray(items) ? items.some((item) => equal(item, x)) : isDict(items) ? has(x, items) : items.includes(x);

// Order

// Moves surrogates above the rest of the BMP, so that `<` orders by code point.
const shift = (unit) => String.fromCharCode(unit.charCodeAt(0) + (unit < "\ue000" ? 0x2000 : -0x800));
const HIGH = /[\ud800-\uffff]/;
const isHigh = (x) => (typeof x === "string" ? HIGH.test(x) : isArray(x) && x.some(isHigh));
const sortable = (x) => (!isHigh(x) ? x : isArray(x) ? x.map(sortable) : x.replace(/[\ud800-\uffff]/g, shift));
function order(a, b) {
  // A branch for each type keeps each `<` on V8's fast path.
  if (typeof a === "string") return a < b ? -1 : a === b ? 0 : 1;
  if (typeof a !== "object") return a - b || 0;
  for (let i = 0, step; i < a.length && i < b.length; i++) if ((step = order(a[i], b[i]))) return step;
  return a.length - b.length;
}
export const compare = (a, b) => order(sortable(a), sortable(b));
// Orders positions in `ranks`. Tuples are split into flat columns, which sort much faster.
function comparer(ranks) {
  const [first] = ranks;
  if (isArray(first) && first.length && ranks.every((rank) => rank.length === first.length))
    return first.map((_, c) => comparer(ranks.map((rank) => rank[c]))).reduce((by, next) => (i, j) => by(i, j) || next(i, j));
  const column = ranks.map(sortable);
  return (i, j) => order(column[i], column[j]);
}
export function sorted(items, { key, reverse }) {
  const rows = [...items], by = comparer(key ? rows.map((row) => key(row)) : rows);
  return rows.map((_, i) => i).sort(reverse ? (i, j) => by(j, i) : by).map((i) => rows[i]);
}
export const sort = (items, options) => sorted(items, options).forEach((item, i) => (items[i] = item));
function extreme(name, sign, items, options) {
  let best, bestRank;
  for (const item of items) {
    const rank = sortable(options.key ? options.key(item) : item);
    if (bestRank === undefined || sign * order(rank, bestRank) > 0) (best = item), (bestRank = rank);
  }
  if (bestRank !== undefined) return best;
  return "default" in options ? options.default : raise(ValueError, `${name}() arg is an empty sequence`);
}
export const min = (items, options) => extreme("min", -1, items, options);
export const max = (items, options) => extreme("max", 1, items, options);
export const minNumber = (a, b) => (b < a ? b : a);
export const maxNumber = (a, b) => (b > a ? b : a);

// Numbers

export const nonzero = (x, message) => (x == 0 ? raise(ZeroDivisionError, message) : x);
export const modulo = (a, b) => (a % b && a % b < 0 !== b < 0 ? (a % b) + b : a % b + 0);
export const floorDivide = (a, b) => Math.round((a - (a % b)) / b) - (a % b && a % b < 0 !== b < 0 ? 1 : 0) + 0;
export const power = (base, exponent) => Number(BigInt(base) ** BigInt(exponent));
export function whole(x) {
  if (x !== x) raise(ValueError, "cannot convert float NaN to integer");
  return Number.isFinite(x) ? x + 0 : raise(OverflowError, "cannot convert float infinity to integer");
}
export const round = (x) => whole(Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x));
export const sum = (items, start) => [...items].reduce((total, x) => total + x, start);
// Unicode lays every script's digits out in runs from zero.
const digit = (code) => (/\p{Nd}/u.test(chr(code - 1)) ? (digit(code - 1) + 1) % 10 : 0);
const numeral = (text) =>
  strip(text, SPACE.replace(/[\x1c-\x1f]/g, "")).replace(/\p{Nd}/gu, (d) => digit(ord(d))).replace(/(?<=\d)_(?=\d)/g, "");
export const parseWhole = (text) =>
  /^[+-]?\d+$/.test(numeral(text)) ? +numeral(text) + 0 : raise(ValueError, `invalid literal for int() with base 10: ${repr(text)}`);
export const parseReal = (text) =>
  /^[+-]?((\d+\.?\d*|\.\d+)(e[+-]?\d+)?|inf(inity)?|nan)$/i.test(numeral(text))
    ? +numeral(text).replace(/inf.*/i, "Infinity")
    : raise(ValueError, `could not convert string to float: ${repr(text)}`);

// Lists and tuples

const nameOf = (items) => (isList(items) ? "list" : isArray(items) ? "tuple" : "string");
const position = (items, i, what) =>
  i < items.length && i >= -items.length ? (i < 0 ? i + items.length : +i) : raise(IndexError, `${what ?? nameOf(items)} index out of range`);
export const at = (items, i) => items[position(items, i)];
export const lookUp = (x, key) => (isDict(x) ? item(x, key) : at(x, key));
export const storeAt = (value, x, key) => (isDict(x) ? put(x, key, value) : (x[position(x, key, "list assignment")] = value));
export const deleteAt = (items, i) => items.splice(position(items, i, "list assignment"), 1);
export const popAt = (items, i) => (items.length ? items.splice(position(items, i, "pop"), 1)[0] : raise(IndexError, "pop from empty list"));
export const slice = (items, start, end) => (isTuple(items) ? tuple(items.slice(start, end)) : items.slice(start, end));
export function extend(items, more) { for (const x of [...more]) items.push(x); return items; }
export function indexOf(items, x, message) {
  const found = items.findIndex((item) => equal(item, x));
  if (found >= 0) return found;
  raise(ValueError, message ?? (isList(items) ? `${repr(x)} is not in list` : "tuple.index(x): x not in tuple"));
}
export const remove = (items, x) => items.splice(indexOf(items, x, "list.remove(x): x not in list"), 1);
export const repeat = (x, times) => (isArray(x) ? Array.from({ length: times }, () => x).flat() : x.repeat(maxNumber(times, 0)));
export function unpack(value, count) {
  const items = isArray(value) ? value : [...iterate(value)];
  if (items.length > count) raise(ValueError, `too many values to unpack (expected ${count})`);
  return items.length < count ? raise(ValueError, `not enough values to unpack (expected ${count}, got ${items.length})`) : items;
}

// Dicts

// How much each dict that was ever looped over has grown, for a loop to notice.
const growth = /* @__PURE__ */ new WeakMap();
function grow(dict, by) { const record = growth.get(dict); if (record) record.by += by; }
export const checkKey = (key) => (typeof key === "string" ? key : raise(TypeError, "dict keys must be str"));
export const has = (key, dict) => typeof key === "string" && Object.hasOwn(dict, key);
export const item = (dict, key) => (has(key, dict) ? dict[key] : raise(KeyError, key));
export const get = (dict, key, fallback) => (has(key, dict) ? dict[key] : fallback);
export function put(dict, key, value) {
  if (!has(checkKey(key), dict)) grow(dict, 1);
  if (key === "__proto__") define(dict, key, value);
  else dict[key] = value;
  return value;
}
export const store = (value, dict, key) => put(dict, key, value);
export function pop(dict, key) { const value = item(dict, key); delete dict[key]; grow(dict, -1); return value; }
export const popOr = (dict, key, fallback) => (has(key, dict) ? pop(dict, key) : fallback);
export const setDefault = (dict, key, value) => (has(key, dict) ? dict[key] : put(dict, key, value));
export const update = (dict, other) => Object.keys(other).forEach((key) => put(dict, key, other[key]));
export const clear = (dict) => Object.keys(dict).forEach((key) => pop(dict, key));
export function fromPairs(pairs) {
  const dict = {};
  for (const pair of pairs) put(dict, ...unpack(pair, 2));
  return dict;
}

// Iteration

function* walk(dict, pick) {
  if (!growth.has(dict)) growth.set(dict, { by: 0 });
  const record = growth.get(dict), before = record.by;
  for (const key of Object.keys(dict)) {
    yield pick(key);
    if (record.by !== before) raise(RuntimeError, "dictionary changed size during iteration");
  }
}
export const keys = (dict) => walk(dict, (key) => key);
export const values = (dict) => walk(dict, (key) => dict[key]);
export const items = (dict) => walk(dict, (key) => tuple([key, dict[key]]));
export function View(dict, walker) { this[Symbol.iterator] = () => walker(dict); }
export const iterate = (x) => (isDict(x) ? keys(x) : x);
export function collect(items, pick, keep) { const all = []; for (const x of items) if (!keep || keep(x)) all.push(pick(x)); return all; }
export function some(items, test, keep) { for (const x of items) if ((!keep || keep(x)) && test(x)) return true; return false; }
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
  const uneven = (i, how) => raise(ValueError, `zip() argument ${i + 1} is ${how} than argument${i > 1 ? "s 1-" : " "}${i}`);
  while (cursors.length) {
    const row = [];
    for (const cursor of cursors) {
      const { done, value } = cursor.next();
      if (done && strict && row.length) uneven(row.length, "shorter");
      if (done) return strict && cursors.forEach((other, i) => other.next().done || uneven(i, "longer"));
      row.push(value);
    }
    yield tuple(row);
  }
}

// Text

const SPACE = "\t\n\v\f\r\x1c\x1d\x1e\x1f \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000";
export function lstrip(text, characters = SPACE) {
  let start = 0;
  for (const character of text) {
    if (!characters.includes(character)) break;
    start += character.length;
  }
  return text.slice(start);
}
export function rstrip(text, characters = SPACE) {
  for (let end = text.length, start; end; end = start) {
    start = end - (text.codePointAt(end - 2) > 0xffff ? 2 : 1);
    if (!characters.includes(text.slice(start, end))) return text.slice(0, end);
  }
  return "";
}
export const strip = (text, characters) => rstrip(lstrip(text, characters), characters);
export const words = (text) => text.match(/[^\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/g) ?? [];
export function split(text, separator, limit = -1) {
  const parts = text.split(separator || raise(ValueError, "empty separator"));
  if (limit >= 0 && parts.length > limit) parts.push(parts.splice(limit).join(separator));
  return parts;
}
export const join = (separator, items) => (isArray(items) ? items : [...items]).join(separator);
export const replace = (text, old, fresh) => (old ? text.split(old) : ["", ...text, ""]).join(fresh);
export const matchesAny = (text, options, method) => options.some((option) => text[method](option));
export const removePrefix = (text, prefix) => (text.startsWith(prefix) ? text.slice(prefix.length) : text);
export const removeSuffix = (text, suffix) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text);
export const normalize = (form, text) => text.normalize(form);
export const chr = (code) => (code >= 0 && code < 0x110000 ? String.fromCodePoint(code) : raise(ValueError, "chr() arg not in range(0x110000)"));
export function ord(text) {
  const code = text.codePointAt(0);
  if (text.length === (code > 0xffff ? 2 : 1)) return code;
  raise(TypeError, `ord() expected a character, but string of length ${[...text].length} found`);
}

export const str = (x) => (typeof x === "string" ? x : Number.isFinite(x) ? "" + x : isError(x) ? errorText(x) : repr(x));
export function repr(x, outer) {
  if (x == null) return "None";
  if (typeof x === "boolean") return x ? "True" : "False";
  if (typeof x === "number") return String(x).replace("Infinity", "inf").toLowerCase();
  if (typeof x === "string") return quote(x, x.includes("'") && !x.includes('"') ? '"' : "'");
  if (!isArray(x) && !isDict(x)) return String(x);
  const path = isArray(outer) ? outer : [], inner = (y) => repr(y, [...path, x]);
  const body = path.includes(x) ? "..." : (isArray(x) ? x.map(inner) : Object.keys(x).map((k) => `${repr(k)}: ${inner(x[k])}`)).join(", ");
  return isList(x) ? `[${body}]` : isArray(x) ? `(${body}${x.length === 1 ? "," : ""})` : `{${body}}`;
}
function escape(character) {
  const code = ord(character), [letter, width] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return "\\" + ("tnr\\"["\t\n\r\\".indexOf(character)] ?? letter + code.toString(16).padStart(width, "0"));
}
const quote = (text, mark) => mark + text.replace(/(?! )[\p{C}\p{Z}\\]/gu, escape).replaceAll(mark, "\\" + mark) + mark;

// Patterns

export function splitOn(pattern, text) {
  const parts = [];
  let start = 0;
  for (const match of text.matchAll(pattern)) {
    parts.push(text.slice(start, match.index), ...match.slice(1).map((group) => group ?? null));
    start = match.index + match[0].length;
  }
  return [...parts, text.slice(start)];
}
export const findGroups = (pattern, text) =>
  Array.from(text.matchAll(pattern), ([, ...groups]) => (groups.length > 1 ? tuple(groups.map((group) => group ?? "")) : groups[0] ?? ""));
