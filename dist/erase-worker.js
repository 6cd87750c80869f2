var __defProp = Object.defineProperty;
var __export = (target2, all) => {
  for (var name2 in all)
    __defProp(target2, name2, { get: all[name2], enumerable: true });
};

// dsh/erase/worker.ts
import { workerData } from "node:worker_threads";

// workspace/thread.ts
import { parentPort, Worker } from "node:worker_threads";
var reply = (message2) => parentPort?.postMessage(message2);
function serve(api) {
  parentPort?.on("message", async ({ id: id2, method, args }) => {
    try {
      reply({ id: id2, value: await Reflect.apply(Reflect.get(api, method), api, args) });
    } catch (error2) {
      const { message: message2, code } = error2;
      reply({ id: id2, error: { message: message2, code } });
    }
  });
}

// dsh/erase/disk.ts
import { existsSync as existsSync2, readdirSync as readdirSync3 } from "node:fs";
import { join as join4 } from "node:path";

// dsh/erase/folder.ts
import { closeSync as closeSync3, fsyncSync as fsyncSync3, openSync as openSync3, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, join as join2 } from "node:path";

// projection/log/message.ts
var sameRoute = (a, b) => a.provider === b.provider && a.model === b.model;
var withContent = (message2, content) => ({ ...message2, content });
function blocksOf(message2, type) {
  return message2.content.filter((block) => block.type === type);
}
function joined(message2, type) {
  let text2 = "";
  for (const block of message2.content) if (block.type === type) text2 += block.text;
  return text2;
}
var textOf = (message2) => joined(message2, "text");
var reasoningOf = (message2) => joined(message2, "reasoning");
var isBlank = (text2) => !/[^\s\u200b-\u200d\u2060]/u.test(text2);
var takesTurn = ({ role: role3 }) => role3 !== "system" && role3 !== "developer";
var textBlock = (text2) => ({ type: "text", text: text2 });
function writtenMessage(id2, role3, content) {
  const source = role3 === "user" ? { kind: "user" } : { kind: "model", provider: "dsh-retcon", model: "dsh-retcon" };
  return { id: id2, role: role3, content, source };
}
function withText(body, text2) {
  const at = body.findIndex((block) => block.type === "text" || block.type === "tool-call");
  const rest = body.filter((block) => block.type !== "text");
  return rest.toSpliced(at < 0 ? rest.length : at, 0, textBlock(text2));
}
function withReasoning(body, text2) {
  const rest = body.filter((block) => block.type !== "reasoning");
  return text2 ? [{ type: "reasoning", text: text2 }, ...rest] : rest;
}

// node_modules/zod/v4/core/util.js
var util_exports = {};
__export(util_exports, {
  BIGINT_FORMAT_RANGES: () => BIGINT_FORMAT_RANGES,
  CONSTANT_CATCH: () => CONSTANT_CATCH,
  Class: () => Class,
  NUMBER_FORMAT_RANGES: () => NUMBER_FORMAT_RANGES,
  aborted: () => aborted,
  allowsEval: () => allowsEval,
  assert: () => assert,
  assertEqual: () => assertEqual,
  assertIs: () => assertIs,
  assertNever: () => assertNever,
  assertNotEqual: () => assertNotEqual,
  assignProp: () => assignProp,
  attachSchema: () => attachSchema,
  base64ToUint8Array: () => base64ToUint8Array,
  base64urlToUint8Array: () => base64urlToUint8Array,
  cached: () => cached,
  captureStackTrace: () => captureStackTrace,
  cleanEnum: () => cleanEnum,
  cleanRegex: () => cleanRegex,
  clone: () => clone,
  cloneDef: () => cloneDef,
  codePointLength: () => codePointLength,
  constantCatch: () => constantCatch,
  createTransparentProxy: () => createTransparentProxy,
  defineLazy: () => defineLazy,
  defineLazyInternal: () => defineLazyInternal,
  derived: () => derived,
  esc: () => esc,
  escapeRegex: () => escapeRegex,
  explicitlyAborted: () => explicitlyAborted,
  extend: () => extend,
  finalizeIssue: () => finalizeIssue,
  floatSafeRemainder: () => floatSafeRemainder,
  getElementAtPath: () => getElementAtPath,
  getEnumValues: () => getEnumValues,
  getLengthableOrigin: () => getLengthableOrigin,
  getParsedType: () => getParsedType,
  getSizableOrigin: () => getSizableOrigin,
  hexToUint8Array: () => hexToUint8Array,
  hide: () => hide,
  installLazyProp: () => installLazyProp,
  isObject: () => isObject,
  isPlainObject: () => isPlainObject,
  issue: () => issue,
  joinValues: () => joinValues,
  jsonStringifyReplacer: () => jsonStringifyReplacer,
  members: () => members,
  merge: () => merge,
  mergeDefs: () => mergeDefs,
  normalizeParams: () => normalizeParams,
  nullish: () => nullish,
  numKeys: () => numKeys,
  objectClone: () => objectClone,
  omit: () => omit,
  optionalKeys: () => optionalKeys,
  own: () => own,
  parsedType: () => parsedType,
  partial: () => partial,
  pick: () => pick,
  prefixIssues: () => prefixIssues,
  primitiveTypes: () => primitiveTypes,
  promiseAllObject: () => promiseAllObject,
  propertyKeyTypes: () => propertyKeyTypes,
  randomString: () => randomString,
  rawShape: () => rawShape,
  required: () => required,
  safeExtend: () => safeExtend,
  shallowClone: () => shallowClone,
  sizeCaps: () => sizeCaps,
  slugify: () => slugify,
  stringifyPrimitive: () => stringifyPrimitive,
  toZod: () => toZod,
  uint8ArrayToBase64: () => uint8ArrayToBase64,
  uint8ArrayToBase64url: () => uint8ArrayToBase64url,
  uint8ArrayToHex: () => uint8ArrayToHex,
  unwrapMessage: () => unwrapMessage
});
function assertEqual(val) {
  return val;
}
function assertNotEqual(val) {
  return val;
}
function toZod() {
  return (schema) => schema;
}
function assertIs(_arg) {
}
function assertNever(_x) {
  throw new Error("Unexpected value in exhaustive check");
}
function assert(_) {
}
function getEnumValues(entries) {
  const numericValues = Object.values(entries).filter((v) => typeof v === "number");
  const values = Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
  return values;
}
function joinValues(array2, separator = "|") {
  return array2.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_, value) {
  if (typeof value === "bigint")
    return value.toString();
  return value;
}
var Cached = class {
  constructor(getter) {
    this._getter = getter;
    this._value = void 0;
  }
  get value() {
    const getter = this._getter;
    if (getter !== void 0) {
      this._value = getter();
      this._getter = void 0;
    }
    return this._value;
  }
};
function cached(getter) {
  return new Cached(getter);
}
function nullish(input) {
  return input === null || input === void 0;
}
function cleanRegex(source) {
  const start = source.startsWith("^") ? 1 : 0;
  const end = source.endsWith("$") ? source.length - 1 : source.length;
  return source.slice(start, end);
}
function floatSafeRemainder(val, step) {
  const ratio = val / step;
  const roundedRatio = Math.round(ratio);
  const tolerance = 4 * Number.EPSILON * Math.max(Math.abs(ratio), 1);
  if (Math.abs(ratio - roundedRatio) < tolerance)
    return 0;
  return ratio - roundedRatio;
}
var EVALUATING = /* @__PURE__ */ Symbol("evaluating");
function defineLazy(object3, key, getter) {
  let value = void 0;
  Object.defineProperty(object3, key, {
    get() {
      if (value === EVALUATING) {
        return void 0;
      }
      if (value === void 0) {
        value = EVALUATING;
        value = getter();
      }
      return value;
    },
    set(v) {
      Object.defineProperty(object3, key, {
        value: v
        // configurable: true,
      });
    },
    configurable: true
  });
}
function objectClone(obj) {
  return Object.create(Object.getPrototypeOf(obj), Object.getOwnPropertyDescriptors(obj));
}
function assignProp(target2, prop, value) {
  Object.defineProperty(target2, prop, {
    value,
    writable: true,
    enumerable: true,
    configurable: true
  });
}
function rawShape(def) {
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  return desc?.get ? desc.get.raw : desc?.value;
}
function sourceShape(schema) {
  return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
function deferProp(target2, key, getter) {
  Object.defineProperty(target2, key, {
    get() {
      const value = getter();
      assignProp(this, key, value);
      return value;
    },
    enumerable: true,
    configurable: true
  });
}
function putProp(target2, key, value) {
  if (key in target2)
    assignProp(target2, key, value);
  else
    target2[key] = value;
}
function mirrorShape(target2, source, keys2, wrap) {
  const raw = sourceShape(source);
  for (const key of keys2) {
    const desc = Object.getOwnPropertyDescriptor(raw, key);
    if (!desc.enumerable)
      continue;
    if (desc.get) {
      deferProp(target2, key, () => {
        const value = source._zod.def.shape[key];
        return wrap ? wrap(value, key) : value;
      });
    } else
      putProp(target2, key, wrap ? wrap(desc.value, key) : desc.value);
  }
}
function mirrorProps(target2, source) {
  for (const key of Reflect.ownKeys(source)) {
    const desc = Object.getOwnPropertyDescriptor(source, key);
    if (!desc.enumerable)
      continue;
    if (desc.get)
      deferProp(target2, key, () => source[key]);
    else
      putProp(target2, key, desc.value);
  }
}
function mergeDefs(...defs) {
  const mergedDescriptors = {};
  for (const def of defs) {
    const descriptors = Object.getOwnPropertyDescriptors(def);
    Object.assign(mergedDescriptors, descriptors);
  }
  return Object.defineProperties({}, mergedDescriptors);
}
function cloneDef(schema) {
  return mergeDefs(schema._zod.def);
}
function getElementAtPath(obj, path) {
  if (!path)
    return obj;
  return path.reduce((acc, key) => acc?.[key], obj);
}
function promiseAllObject(promisesObj) {
  const keys2 = Object.keys(promisesObj);
  const promises = keys2.map((key) => promisesObj[key]);
  return Promise.all(promises).then((results) => {
    const resolvedObj = {};
    for (let i = 0; i < keys2.length; i++) {
      resolvedObj[keys2[i]] = results[i];
    }
    return resolvedObj;
  });
}
function randomString(length = 10) {
  const chars = "abcdefghijklmnopqrstuvwxyz";
  let str = "";
  for (let i = 0; i < length; i++) {
    str += chars[Math.floor(Math.random() * chars.length)];
  }
  return str;
}
function esc(str) {
  return JSON.stringify(str);
}
function slugify(input) {
  return input.toLowerCase().trim().replace(/[^\w\s-]/g, "").replace(/[\s_-]+/g, "-").replace(/^-+|-+$/g, "");
}
var captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {
};
function isObject(data) {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}
var allowsEval = /* @__PURE__ */ cached(() => {
  if (globalConfig.jitless) {
    return false;
  }
  if (typeof navigator !== "undefined" && navigator?.userAgent?.includes("Cloudflare")) {
    return false;
  }
  try {
    const F = Function;
    new F("");
    return true;
  } catch (_) {
    return false;
  }
});
function isPlainObject(o) {
  if (isObject(o) === false)
    return false;
  const ctor = o.constructor;
  if (ctor === void 0)
    return true;
  if (typeof ctor !== "function")
    return true;
  const prot = ctor.prototype;
  if (isObject(prot) === false)
    return false;
  if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
    return false;
  }
  return true;
}
function shallowClone(o) {
  if (isPlainObject(o))
    return { ...o };
  if (Array.isArray(o))
    return [...o];
  if (o instanceof Map)
    return new Map(o);
  if (o instanceof Set)
    return new Set(o);
  return o;
}
function numKeys(data) {
  let keyCount = 0;
  for (const key in data) {
    if (Object.prototype.hasOwnProperty.call(data, key)) {
      keyCount++;
    }
  }
  return keyCount;
}
var getParsedType = (data) => {
  const t = typeof data;
  switch (t) {
    case "undefined":
      return "undefined";
    case "string":
      return "string";
    case "number":
      return Number.isNaN(data) ? "nan" : "number";
    case "boolean":
      return "boolean";
    case "function":
      return "function";
    case "bigint":
      return "bigint";
    case "symbol":
      return "symbol";
    case "object":
      if (Array.isArray(data)) {
        return "array";
      }
      if (data === null) {
        return "null";
      }
      if (data.then && typeof data.then === "function" && data.catch && typeof data.catch === "function") {
        return "promise";
      }
      if (typeof Map !== "undefined" && data instanceof Map) {
        return "map";
      }
      if (typeof Set !== "undefined" && data instanceof Set) {
        return "set";
      }
      if (typeof Date !== "undefined" && data instanceof Date) {
        return "date";
      }
      if (typeof File !== "undefined" && data instanceof File) {
        return "file";
      }
      return "object";
    default:
      throw new Error(`Unknown data type: ${t}`);
  }
};
var propertyKeyTypes = /* @__PURE__ */ new Set(["string", "number", "symbol"]);
var primitiveTypes = /* @__PURE__ */ new Set([
  "string",
  "number",
  "bigint",
  "boolean",
  "symbol",
  "undefined"
]);
function escapeRegex(str) {
  return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
  const cl = new inst._zod.constr(def ?? inst._zod.def);
  if (!def || params?.parent)
    cl._zod.parent = inst;
  return cl;
}
function normalizeParams(_params) {
  const params = _params;
  if (!params)
    return {};
  if (typeof params === "string")
    return { error: () => params };
  if (params?.message !== void 0) {
    if (params?.error !== void 0)
      throw new Error("Cannot specify both `message` and `error` params");
    params.error = params.message;
  }
  delete params.message;
  if (typeof params.error === "string")
    return { ...params, error: () => params.error };
  return params;
}
function createTransparentProxy(getter) {
  let target2;
  return new Proxy({}, {
    get(_, prop, receiver) {
      target2 ?? (target2 = getter());
      return Reflect.get(target2, prop, receiver);
    },
    set(_, prop, value, receiver) {
      target2 ?? (target2 = getter());
      return Reflect.set(target2, prop, value, receiver);
    },
    has(_, prop) {
      target2 ?? (target2 = getter());
      return Reflect.has(target2, prop);
    },
    deleteProperty(_, prop) {
      target2 ?? (target2 = getter());
      return Reflect.deleteProperty(target2, prop);
    },
    ownKeys(_) {
      target2 ?? (target2 = getter());
      return Reflect.ownKeys(target2);
    },
    getOwnPropertyDescriptor(_, prop) {
      target2 ?? (target2 = getter());
      return Reflect.getOwnPropertyDescriptor(target2, prop);
    },
    defineProperty(_, prop, descriptor) {
      target2 ?? (target2 = getter());
      return Reflect.defineProperty(target2, prop, descriptor);
    }
  });
}
function stringifyPrimitive(value) {
  if (typeof value === "bigint")
    return value.toString() + "n";
  if (typeof value === "string")
    return `"${value}"`;
  return `${value}`;
}
function optionalKeys(shape) {
  return Object.keys(shape).filter((k) => {
    return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
  });
}
var NUMBER_FORMAT_RANGES = /* @__PURE__ */ (() => ({
  safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  int32: [-2147483648, 2147483647],
  uint32: [0, 4294967295],
  float32: [-34028234663852886e22, 34028234663852886e22],
  float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
}))();
var BIGINT_FORMAT_RANGES = {
  int64: [/* @__PURE__ */ BigInt("-9223372036854775808"), /* @__PURE__ */ BigInt("9223372036854775807")],
  uint64: [/* @__PURE__ */ BigInt(0), /* @__PURE__ */ BigInt("18446744073709551615")]
};
function pick(schema, mask) {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(".pick() cannot be used on object schemas containing refinements");
  }
  const newShape = {};
  mirrorShape(newShape, schema, maskedKeys(schema, mask));
  return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function maskedKeys(schema, mask) {
  const raw = sourceShape(schema);
  const keys2 = [];
  for (const key of Reflect.ownKeys(mask)) {
    if (!Object.getOwnPropertyDescriptor(raw, key)?.enumerable) {
      throw new Error(`Unrecognized key: "${String(key)}"`);
    }
    if (mask[key])
      keys2.push(key);
  }
  return keys2;
}
function omit(schema, mask) {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(".omit() cannot be used on object schemas containing refinements");
  }
  const omitted = new Set(maskedKeys(schema, mask));
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)).filter((key) => !omitted.has(key)));
  return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function extend(schema, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to extend: expected a plain object");
  }
  const checks = schema._zod.def.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    const existingShape = sourceShape(schema);
    for (const key of Reflect.ownKeys(shape)) {
      if (Object.getOwnPropertyDescriptor(existingShape, key) !== void 0) {
        throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
      }
    }
  }
  return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function extended(schema, shape) {
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)));
  mirrorProps(newShape, shape);
  return newShape;
}
function safeExtend(schema, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to safeExtend: expected a plain object");
  }
  return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function merge(a, b) {
  if (!b?._zod?.def) {
    throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");
  }
  if (a._zod.def.checks?.length) {
    throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");
  }
  const newShape = {};
  mirrorShape(newShape, a, Reflect.ownKeys(sourceShape(a)));
  mirrorShape(newShape, b, Reflect.ownKeys(sourceShape(b)));
  const def = mergeDefs(a._zod.def, {
    shape: newShape,
    get catchall() {
      return b._zod.def.catchall;
    },
    checks: b._zod.def.checks ?? []
  });
  return clone(a, def);
}
function partial(Class2, schema, mask, name2 = "partial") {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(`.${name2}() cannot be used on object schemas containing refinements`);
  }
  const selected = mask ? new Set(maskedKeys(schema, mask)) : void 0;
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), Class2 && ((value, key) => selected && !selected.has(key) ? value : new Class2({ type: "optional", innerType: value })));
  return clone(schema, mergeDefs(schema._zod.def, { shape: newShape, checks: [] }));
}
function required(Class2, schema, mask) {
  const selected = mask ? new Set(maskedKeys(schema, mask)) : void 0;
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), (value, key) => (
    // overwrite with non-optional
    selected && !selected.has(key) ? value : new Class2({ type: "nonoptional", innerType: value })
  ));
  return clone(schema, mergeDefs(schema._zod.def, { shape: newShape }));
}
function aborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue !== true) {
      return true;
    }
  }
  return false;
}
function explicitlyAborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue === false) {
      return true;
    }
  }
  return false;
}
function prefixIssues(path, issues) {
  return issues.map((iss) => {
    var _a3;
    (_a3 = iss).path ?? (_a3.path = []);
    iss.path.unshift(path);
    return iss;
  });
}
function unwrapMessage(message2) {
  return typeof message2 === "string" ? message2 : message2?.message;
}
function sizeCaps(defChecks) {
  const caps = [];
  for (const ch of defChecks ?? []) {
    const d = ch._zod.def;
    if (!/_(length|size)$|_equals$/.test(d.check))
      break;
    const max = d.maximum ?? d.length ?? d.size;
    if (max >= 0)
      caps.push([max, ch]);
  }
  return caps;
}
function attachSchema(issues, start, inst) {
  var _a3;
  for (let i = start; i < issues.length; i++) {
    (_a3 = issues[i]).schema ?? (_a3.schema = inst);
  }
}
function finalizeIssue(iss, ctx, config2) {
  var _a3;
  const traits = iss.inst?._zod?.traits;
  if (traits?.has("$ZodType")) {
    if (traits.has("$ZodCheck"))
      (_a3 = iss).schema ?? (_a3.schema = iss.inst);
    else
      iss.schema = iss.inst;
  }
  const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
  const message2 = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config2.customError?.(iss)) ?? unwrapMessage(config2.localeError?.(iss)) ?? "Invalid input";
  const full = {};
  for (const k of Object.keys(iss)) {
    if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
      continue;
    full[k] = iss[k];
  }
  full.path ?? (full.path = []);
  full.message = message2;
  if (ctx?.reportInput) {
    full.input = iss.input;
  }
  return full;
}
function getSizableOrigin(input) {
  if (input instanceof Set)
    return "set";
  if (input instanceof Map)
    return "map";
  if (input instanceof File)
    return "file";
  return "unknown";
}
var highSurrogate = /[\uD800-\uDBFF]/;
function codePointLength(str) {
  const units = str.length;
  if (!highSurrogate.test(str))
    return units;
  let count = units;
  for (let i = 0; i < units - 1; i++) {
    if ((str.charCodeAt(i) & 64512) === 55296 && (str.charCodeAt(i + 1) & 64512) === 56320) {
      count--;
      i++;
    }
  }
  return count;
}
function getLengthableOrigin(input) {
  if (Array.isArray(input))
    return "array";
  if (typeof input === "string")
    return "string";
  return "unknown";
}
function parsedType(data) {
  const t = typeof data;
  switch (t) {
    case "number": {
      return Number.isNaN(data) ? "nan" : "number";
    }
    case "object": {
      if (data === null) {
        return "null";
      }
      if (Array.isArray(data)) {
        return "array";
      }
      const obj = data;
      if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) {
        return obj.constructor.name;
      }
    }
  }
  return t;
}
function issue(...args) {
  const [iss, input, inst] = args;
  if (typeof iss === "string") {
    return {
      message: iss,
      code: "custom",
      input,
      inst
    };
  }
  return { ...iss };
}
function cleanEnum(obj) {
  return Object.entries(obj).filter(([k, _]) => {
    return Number.isNaN(Number.parseInt(k, 10));
  }).map((el) => el[1]);
}
function base64ToUint8Array(base642) {
  const binaryString = atob(base642);
  const bytes = new Uint8Array(binaryString.length);
  for (let i = 0; i < binaryString.length; i++) {
    bytes[i] = binaryString.charCodeAt(i);
  }
  return bytes;
}
function uint8ArrayToBase64(bytes) {
  let binaryString = "";
  for (let i = 0; i < bytes.length; i++) {
    binaryString += String.fromCharCode(bytes[i]);
  }
  return btoa(binaryString);
}
function base64urlToUint8Array(base64url2) {
  const base642 = base64url2.replace(/-/g, "+").replace(/_/g, "/");
  const padding = "=".repeat((4 - base642.length % 4) % 4);
  return base64ToUint8Array(base642 + padding);
}
function uint8ArrayToBase64url(bytes) {
  return uint8ArrayToBase64(bytes).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}
function hexToUint8Array(hex) {
  const cleanHex = hex.replace(/^0x/, "");
  if (cleanHex.length % 2 !== 0) {
    throw new Error("Invalid hex string length");
  }
  const bytes = new Uint8Array(cleanHex.length / 2);
  for (let i = 0; i < cleanHex.length; i += 2) {
    bytes[i / 2] = Number.parseInt(cleanHex.slice(i, i + 2), 16);
  }
  return bytes;
}
function uint8ArrayToHex(bytes) {
  return Array.from(bytes).map((b) => b.toString(16).padStart(2, "0")).join("");
}
var Class = class {
  constructor(..._args) {
  }
};
function members(proto, table) {
  for (const key in table) {
    const desc = Object.getOwnPropertyDescriptor(table, key);
    if (desc.get)
      Object.defineProperty(proto, key, { ...desc, enumerable: false });
    else
      defineBound(proto, key, desc.value);
  }
}
function own(inst, key, value, enumerable = true) {
  Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
  return value;
}
function hide(inst, key, value) {
  return own(inst, key, value, false);
}
// @__NO_SIDE_EFFECTS__
function derived(computes, table) {
  for (const key in computes) {
    const compute = computes[key];
    Object.defineProperty(table, key, {
      configurable: true,
      enumerable: true,
      get() {
        return own(this, key, compute(this));
      },
      set(value) {
        own(this, key, value);
      }
    });
  }
  return table;
}
function defineBound(proto, key, fn) {
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      return this == null ? fn : own(this, key, fn.bind(this));
    },
    set(value) {
      own(this, key, value);
    }
  });
}
function claim(inst, sentinel) {
  const proto = Object.getPrototypeOf(inst);
  return sentinel in proto ? void 0 : proto;
}
var installing;
var broke = false;
var breaker = {
  configurable: true,
  get() {
    broke = true;
    return void 0;
  }
};
function defineLazyInternal(inst, key, compute) {
  const proto = Object.getPrototypeOf(inst._zod);
  if (key in proto && installing !== inst._zod) {
    installing = void 0;
    return;
  }
  installing = inst._zod;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      Object.defineProperty(this, key, breaker);
      const outer = broke;
      broke = false;
      try {
        const value = compute(this);
        if (broke)
          delete this[key];
        else
          Object.defineProperty(this, key, { configurable: true, writable: true, value });
        broke = broke || outer;
        return value;
      } catch (err) {
        delete this[key];
        broke = broke || outer;
        throw err;
      }
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, value });
    }
  });
}
function installLazyProp(inst, key, make, enumerable) {
  const proto = claim(inst, key);
  if (!proto)
    return;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      const desc = { configurable: true, writable: true, enumerable, value: void 0 };
      Object.defineProperty(this, key, desc);
      desc.value = make(this);
      Object.defineProperty(this, key, desc);
      return desc.value;
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
    }
  });
}
var CONSTANT_CATCH = "~constantCatch";
function constantCatch(value) {
  const fn = () => value;
  fn[CONSTANT_CATCH] = true;
  return fn;
}

// node_modules/zod/v4/core/core.js
var _a;
var _zodDesc = { value: void 0, enumerable: false };
var _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
  const E = _E;
  if (E) {
    const saved = E.stackTraceLimit;
    if (typeof saved === "number") {
      try {
        E.stackTraceLimit = 0;
      } catch {
        _E = null;
        return new Definition();
      }
      try {
        return new Definition();
      } finally {
        E.stackTraceLimit = saved;
      }
    }
  }
  return new Definition();
}
// @__NO_SIDE_EFFECTS__
function $constructor(name2, initializer3, proto, params) {
  const zodProto = {};
  function Internals(def) {
    this.def = def;
    this.constr = _;
    this.traits = /* @__PURE__ */ new Set();
  }
  Internals.prototype = zodProto;
  const protoMembers = proto;
  const initialized = protoMembers && /* @__PURE__ */ new WeakSet();
  function init(inst, def) {
    if (!inst._zod) {
      _zodDesc.value = new Internals(def);
      try {
        Object.defineProperty(inst, "_zod", _zodDesc);
      } finally {
        _zodDesc.value = void 0;
      }
    } else if (inst._zod.traits.has(name2)) {
      return;
    }
    inst._zod.traits.add(name2);
    initializer3(inst, def);
    if (initialized) {
      const own2 = Object.getPrototypeOf(inst);
      const ctorProto = inst._zod.constr.prototype;
      let up = own2;
      while (up && up !== ctorProto)
        up = Object.getPrototypeOf(up);
      const target2 = up ?? own2;
      if (!initialized.has(target2)) {
        initialized.add(target2);
        members(target2, protoMembers);
      }
    }
    const proto2 = _.prototype;
    for (const k in proto2) {
      if (!Object.prototype.hasOwnProperty.call(proto2, k))
        continue;
      if (!(k in inst)) {
        inst[k] = proto2[k].bind(inst);
      }
    }
  }
  const Parent = params?.Parent ?? Object;
  class Definition extends Parent {
  }
  Object.defineProperty(Definition, "name", { value: name2 });
  function _(def) {
    const inst = params?.Parent ? newError(Definition) : this;
    init(inst, def);
    const deferred = inst._zod.deferred;
    if (deferred) {
      for (const fn of deferred) {
        fn();
      }
      inst._zod.deferred = void 0;
    }
    const pp = globalThis.__zod_globalConfig?.postProcessor;
    if (pp)
      pp(inst);
    return inst;
  }
  Object.defineProperty(_, "init", { value: init });
  Object.defineProperty(_, Symbol.hasInstance, {
    value: (inst) => {
      if (params?.Parent && inst instanceof params.Parent)
        return true;
      return inst?._zod?.traits?.has(name2);
    }
  });
  Object.defineProperty(_, "name", { value: name2 });
  return _;
}
var $ZodAsyncError = class extends Error {
  constructor() {
    super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
  }
};
var $ZodEncodeError = class extends Error {
  constructor(name2) {
    super(`Encountered unidirectional transform during encode: ${name2}`);
    this.name = "ZodEncodeError";
  }
};
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
var globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
  if (newConfig)
    Object.assign(globalConfig, newConfig);
  return globalConfig;
}

// node_modules/zod/v4/core/errors.js
function _getMessage() {
  const internals = this._zod;
  internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
  return internals.message;
}
function _setMessage(value) {
  this._zod.message = value;
}
var _messageDesc = {
  get: _getMessage,
  set: _setMessage,
  enumerable: true,
  configurable: true
};
var _issuesDesc = { value: void 0, enumerable: false };
var _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
var initializer = (inst, def) => {
  inst.name = "$ZodError";
  _issuesDesc.value = def;
  Object.defineProperty(inst, "issues", _issuesDesc);
  _issuesDesc.value = void 0;
  Object.defineProperty(inst, "message", _messageDesc);
  const proto = Object.getPrototypeOf(inst);
  if (!_installedToString.has(proto)) {
    _installedToString.add(proto);
    Object.defineProperty(proto, "toString", {
      configurable: true,
      enumerable: false,
      get() {
        const value = () => this.message;
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
        return value;
      },
      set(value) {
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
      }
    });
  }
};
var $ZodError = $constructor("$ZodError", initializer);
var $ZodRealError = $constructor("$ZodError", initializer, void 0, {
  Parent: Error
});
function node(obj, key, make) {
  if (!Object.prototype.hasOwnProperty.call(obj, key)) {
    if (key === "__proto__") {
      Object.defineProperty(obj, key, { value: make(), writable: true, enumerable: true, configurable: true });
    } else {
      obj[key] = make();
    }
  }
  return obj[key];
}
function flattenError(error2, mapper = (issue2) => issue2.message) {
  const fieldErrors = {};
  const formErrors = [];
  for (const sub of error2.issues) {
    if (sub.path.length > 0) {
      node(fieldErrors, sub.path[0], () => []).push(mapper(sub));
    } else {
      formErrors.push(mapper(sub));
    }
  }
  return { formErrors, fieldErrors };
}
function formatError(error2, mapper = (issue2) => issue2.message) {
  const fieldErrors = { _errors: [] };
  const processError = (error3, path = []) => {
    for (const issue2 of error3.issues) {
      if (issue2.code === "invalid_union" && issue2.errors.length) {
        issue2.errors.map((issues) => processError({ issues }, [...path, ...issue2.path]));
      } else if (issue2.code === "invalid_key") {
        processError({ issues: issue2.issues }, [...path, ...issue2.path]);
      } else if (issue2.code === "invalid_element") {
        processError({ issues: issue2.issues }, [...path, ...issue2.path]);
      } else {
        const fullpath = [...path, ...issue2.path];
        if (fullpath.length === 0) {
          fieldErrors._errors.push(mapper(issue2));
        } else {
          let curr = fieldErrors;
          let i = 0;
          while (i < fullpath.length) {
            const el = fullpath[i];
            const terminal = i === fullpath.length - 1;
            if (el === "_errors") {
              if (terminal)
                curr._errors.push(mapper(issue2));
              i++;
              continue;
            }
            if (!Object.prototype.hasOwnProperty.call(curr, el)) {
              Object.defineProperty(curr, el, {
                value: { _errors: [] },
                enumerable: true,
                writable: true,
                configurable: true
              });
            }
            const node2 = curr[el];
            if (terminal) {
              node2._errors.push(mapper(issue2));
            }
            curr = node2;
            i++;
          }
        }
      }
    }
  };
  processError(error2);
  return fieldErrors;
}

// node_modules/zod/v4/core/parse.js
function finalizeParams(callee, params) {
  return { callee: params?.callee ?? callee, Err: params?.Err };
}
var _parse = (_Err) => {
  const fn = (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) {
      throw new $ZodAsyncError();
    }
    if (result.issues.length) {
      const e = new (_params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, _params?.callee ?? fn);
      throw e;
    }
    return result.value;
  };
  return fn;
};
var _parseAsync = (_Err) => {
  const fn = async (schema, value, _ctx, params) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
      result = await result;
    if (result.issues.length) {
      const e = new (params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, params?.callee ?? fn);
      throw e;
    }
    return result.value;
  };
  return fn;
};
var _safeParse = (_Err) => (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
  const result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
function failure(Err, issues, ctx) {
  let error2;
  return {
    success: false,
    get error() {
      if (!error2) {
        error2 = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
        issues = void 0;
        ctx = void 0;
      }
      return error2;
    },
    set error(e) {
      error2 = e;
      issues = void 0;
      ctx = void 0;
    }
  };
}
var _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
  let result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise)
    result = await result;
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
var COMPILE_INVALID = /* @__PURE__ */ Symbol.for("zod.compile.invalid");
var COMPILE_FALLBACK = /* @__PURE__ */ Symbol.for("zod.compile.fallback");
var validate = ((schema, value, _ctx) => {
  const validator = schema._zod.bag.validator;
  if (validator !== void 0) {
    if (validator(value) !== COMPILE_INVALID)
      return true;
    if (validator.definite === true && _ctx === void 0)
      return false;
  }
  return validateFallback(schema, value, _ctx);
});
function validateFallback(schema, value, _ctx) {
  const ctx = _ctx ? { ..._ctx, async: false, abortEarly: true } : { async: false, abortEarly: true };
  const fallbackRun = schema._zod.bag.fallbackRun;
  let result;
  if (fallbackRun) {
    ctx[COMPILE_FALLBACK] = true;
    result = fallbackRun({ value, issues: [] }, ctx);
  } else {
    result = schema._zod.run({ value, issues: [] }, ctx);
  }
  if (result instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result.issues.length === 0;
}
var validateAsync = async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true, abortEarly: true } : { async: true, abortEarly: true };
  let result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise)
    result = await result;
  return result.issues.length === 0;
};
var _encode = (_Err) => {
  const parse3 = _parse(_Err);
  const fn = (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return parse3(schema, value, ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _decode = (_Err) => {
  const parse3 = _parse(_Err);
  const fn = (schema, value, _ctx, _params) => {
    return parse3(schema, value, _ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _encodeAsync = (_Err) => {
  const parseAsync2 = _parseAsync(_Err);
  const fn = async (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return await parseAsync2(schema, value, ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _decodeAsync = (_Err) => {
  const parseAsync2 = _parseAsync(_Err);
  const fn = async (schema, value, _ctx, _params) => {
    return await parseAsync2(schema, value, _ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _safeEncode = (_Err) => (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
  return _safeParse(_Err)(schema, value, ctx);
};
var _safeDecode = (_Err) => (schema, value, _ctx) => {
  return _safeParse(_Err)(schema, value, _ctx);
};
var _safeEncodeAsync = (_Err) => async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
  return _safeParseAsync(_Err)(schema, value, ctx);
};
var _safeDecodeAsync = (_Err) => async (schema, value, _ctx) => {
  return _safeParseAsync(_Err)(schema, value, _ctx);
};

// node_modules/zod/v4/core/regexes.js
var cuid = /^[cC][0-9a-z]{6,}$/;
var cuid2 = /^[0-9a-z]+$/;
var ulid = /^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/;
var xid = /^[0-9a-vA-V]{20}$/;
var ksuid = /^[A-Za-z0-9]{27}$/;
var nanoid = /^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length) {
  return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`);
}
var duration = /^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;
var guid = /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/;
var uuid = (version2) => {
  if (!version2)
    return /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;
  return new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${version2}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`);
};
var email = /^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;
var _emoji = `^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`;
function emoji() {
  return new RegExp(_emoji, "u");
}
var ipv4 = /^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/;
var ipv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;
var cidrv4 = /^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/;
var cidrv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/;
var base64 = /^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/;
var base64url = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
var httpProtocol = /^https?$/;
var e164 = /^\+[1-9]\d{6,14}$/;
var dateSource = `(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`;
function anchor(source) {
  return new RegExp(`^${source}$`);
}
var date = /* @__PURE__ */ anchor(dateSource);
function timeSource(args) {
  const hhmm = `(?:[01]\\d|2[0-3]):[0-5]\\d`;
  const regex = typeof args.precision === "number" ? args.precision === -1 ? `${hhmm}` : args.precision === 0 ? `${hhmm}:[0-5]\\d` : `${hhmm}:[0-5]\\d\\.\\d{${args.precision}}` : args.seconds ? `${hhmm}:[0-5]\\d(?:\\.\\d+)?` : `${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`;
  return regex;
}
function time(args) {
  return new RegExp(`^${timeSource(args)}$`);
}
function datetime(args) {
  const opts = ["Z"];
  if (args.offset)
    opts.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);
  const qualified = `${timeSource({ precision: args.precision, seconds: true })}(?:${opts.join("|")})`;
  const timeRegex = args.local ? `${qualified}|${timeSource({ precision: args.precision })}` : qualified;
  return new RegExp(`^${dateSource}T(?:${timeRegex})$`);
}
var anyString = /^[\s\S]{0,}$/;
var integer = /^-?\d+$/;
var number = /^-?\d+(?:\.\d+)?$/;
var boolean = /^(?:true|false)$/i;
var lowercase = /^[^A-Z]*$/;
var uppercase = /^[^a-z]*$/;

// node_modules/zod/v4/core/checks.js
var $ZodCheck = /* @__PURE__ */ $constructor("$ZodCheck", (inst, def) => {
  var _a3;
  inst._zod ?? (inst._zod = {});
  inst._zod.def = def;
  (_a3 = inst._zod).onattach ?? (_a3.onattach = []);
});
var _whenHasLength = (payload) => {
  const val = payload.value;
  return !nullish(val) && val.length !== void 0;
};
var numericOriginMap = {
  number: "number",
  bigint: "bigint",
  object: "date"
};
var $ZodCheckLessThan = /* @__PURE__ */ $constructor("$ZodCheckLessThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value <= def.value : payload.value < def.value) {
      return;
    }
    payload.issues.push({
      origin: numericOriginMap[typeof payload.value] ?? origin,
      code: "too_big",
      maximum: typeof def.value === "object" ? def.value.getTime() : def.value,
      input: payload.value,
      inclusive: def.inclusive,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckGreaterThan = /* @__PURE__ */ $constructor("$ZodCheckGreaterThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value >= def.value : payload.value > def.value) {
      return;
    }
    payload.issues.push({
      origin: numericOriginMap[typeof payload.value] ?? origin,
      code: "too_small",
      minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
      input: payload.value,
      inclusive: def.inclusive,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckMultipleOf = /* @__PURE__ */ $constructor("$ZodCheckMultipleOf", (inst, def) => {
  $ZodCheck.init(inst, def);
  inst._zod.check = (payload) => {
    if (typeof payload.value !== typeof def.value)
      throw new Error("Cannot mix number and bigint in multiple_of check.");
    const isMultiple = typeof payload.value === "bigint" ? (
      // `value % 0n` throws, and nothing is a multiple of zero — the number branch already fails this way via NaN
      def.value !== BigInt(0) && payload.value % def.value === BigInt(0)
    ) : floatSafeRemainder(payload.value, def.value) === 0;
    if (isMultiple)
      return;
    payload.issues.push({
      origin: typeof payload.value,
      code: "not_multiple_of",
      divisor: def.value,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckNumberFormat = /* @__PURE__ */ $constructor("$ZodCheckNumberFormat", (inst, def) => {
  $ZodCheck.init(inst, def);
  def.format = def.format || "float64";
  const isInt = def.format?.includes("int");
  const origin = isInt ? "int" : "number";
  const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
  inst._zod.check = (payload) => {
    const input = payload.value;
    if (isInt) {
      if (!Number.isInteger(input)) {
        payload.issues.push({
          expected: origin,
          format: def.format,
          code: "invalid_type",
          continue: false,
          input,
          inst
        });
        return;
      }
      if (!Number.isSafeInteger(input)) {
        if (input > 0) {
          payload.issues.push({
            input,
            code: "too_big",
            maximum: Number.MAX_SAFE_INTEGER,
            note: "Integers must be within the safe integer range.",
            inst,
            origin,
            inclusive: true,
            continue: !def.abort
          });
        } else {
          payload.issues.push({
            input,
            code: "too_small",
            minimum: Number.MIN_SAFE_INTEGER,
            note: "Integers must be within the safe integer range.",
            inst,
            origin,
            inclusive: true,
            continue: !def.abort
          });
        }
        return;
      }
    }
    if (input < minimum) {
      payload.issues.push({
        origin: "number",
        input,
        code: "too_small",
        minimum,
        inclusive: true,
        inst,
        continue: !def.abort
      });
    }
    if (input > maximum) {
      payload.issues.push({
        origin: "number",
        input,
        code: "too_big",
        maximum,
        inclusive: true,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodCheckMaxLength = /* @__PURE__ */ $constructor("$ZodCheckMaxLength", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units > def.maximum ? codePointLength(input) : units;
    if (length <= def.maximum)
      return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({
      origin,
      code: "too_big",
      maximum: def.maximum,
      inclusive: true,
      input,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckMinLength = /* @__PURE__ */ $constructor("$ZodCheckMinLength", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units >= def.minimum && units < def.minimum * 2 ? codePointLength(input) : units;
    if (length >= def.minimum)
      return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({
      origin,
      code: "too_small",
      minimum: def.minimum,
      inclusive: true,
      input,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckLengthEquals = /* @__PURE__ */ $constructor("$ZodCheckLengthEquals", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units >= def.length && units <= def.length * 2 ? codePointLength(input) : units;
    if (length === def.length)
      return;
    const origin = getLengthableOrigin(input);
    const tooBig = length > def.length;
    payload.issues.push({
      origin,
      ...tooBig ? { code: "too_big", maximum: def.length } : { code: "too_small", minimum: def.length },
      inclusive: true,
      exact: true,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckStringFormat = /* @__PURE__ */ $constructor("$ZodCheckStringFormat", (inst, def) => {
  var _a3, _b;
  $ZodCheck.init(inst, def);
  if (def.pattern)
    (_a3 = inst._zod).check ?? (_a3.check = (payload) => {
      def.pattern.lastIndex = 0;
      if (def.pattern.test(payload.value))
        return;
      payload.issues.push({
        origin: "string",
        code: "invalid_format",
        format: def.format,
        input: payload.value,
        ...def.pattern ? { pattern: def.pattern.toString() } : {},
        inst,
        continue: !def.abort
      });
    });
  else
    (_b = inst._zod).check ?? (_b.check = () => {
    });
});
var $ZodCheckRegex = /* @__PURE__ */ $constructor("$ZodCheckRegex", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    def.pattern.lastIndex = 0;
    if (def.pattern.test(payload.value))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "regex",
      input: payload.value,
      pattern: def.pattern.toString(),
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckLowerCase = /* @__PURE__ */ $constructor("$ZodCheckLowerCase", (inst, def) => {
  def.pattern ?? (def.pattern = lowercase);
  $ZodCheckStringFormat.init(inst, def);
});
var $ZodCheckUpperCase = /* @__PURE__ */ $constructor("$ZodCheckUpperCase", (inst, def) => {
  def.pattern ?? (def.pattern = uppercase);
  $ZodCheckStringFormat.init(inst, def);
});
var $ZodCheckIncludes = /* @__PURE__ */ $constructor("$ZodCheckIncludes", (inst, def) => {
  $ZodCheck.init(inst, def);
  const escapedRegex = escapeRegex(def.includes);
  const pattern = new RegExp(typeof def.position === "number" ? `^.{${def.position},}${escapedRegex}` : escapedRegex);
  def.pattern = pattern;
  inst._zod.check = (payload) => {
    if (payload.value.includes(def.includes, def.position))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "includes",
      includes: def.includes,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckStartsWith = /* @__PURE__ */ $constructor("$ZodCheckStartsWith", (inst, def) => {
  $ZodCheck.init(inst, def);
  const pattern = new RegExp(`^${escapeRegex(def.prefix)}.*`);
  def.pattern ?? (def.pattern = pattern);
  inst._zod.check = (payload) => {
    if (payload.value.startsWith(def.prefix))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "starts_with",
      prefix: def.prefix,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckEndsWith = /* @__PURE__ */ $constructor("$ZodCheckEndsWith", (inst, def) => {
  $ZodCheck.init(inst, def);
  const pattern = new RegExp(`.*${escapeRegex(def.suffix)}$`);
  def.pattern ?? (def.pattern = pattern);
  inst._zod.check = (payload) => {
    if (payload.value.endsWith(def.suffix))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "ends_with",
      suffix: def.suffix,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckOverwrite = /* @__PURE__ */ $constructor("$ZodCheckOverwrite", (inst, def) => {
  $ZodCheck.init(inst, def);
  inst._zod.check = (payload) => {
    payload.value = def.tx(payload.value);
  };
});

// node_modules/zod/v4/core/doc.js
var Doc = class {
  constructor(args = [], closed = {}) {
    this.content = [];
    this.indent = 0;
    this.args = args;
    this.closed = closed;
  }
  // the compiler catches a child's throw and keeps writing into this doc, so the indent has to unwind with it
  indented(fn) {
    this.indent += 1;
    try {
      fn(this);
    } finally {
      this.indent -= 1;
    }
  }
  write(arg) {
    if (typeof arg === "function") {
      arg(this, { execution: "sync" });
      arg(this, { execution: "async" });
      return;
    }
    const content = arg;
    const lines = content.split("\n").filter((x) => x);
    const minIndent = Math.min(...lines.map((x) => x.length - x.trimStart().length));
    const dedented = lines.map((x) => x.slice(minIndent)).map((x) => " ".repeat(this.indent * 2) + x);
    for (const line of dedented) {
      this.content.push(line);
    }
  }
  compile() {
    const F = Function;
    const content = this?.content ?? [``];
    const factory = new F(...Object.keys(this.closed), `return function (${this.args.join(", ")}) {
${content.join("\n")}
};`);
    return factory(...Object.values(this.closed));
  }
};

// node_modules/zod/v4/core/versions.js
var version = {
  major: 4,
  minor: 6,
  patch: 7
};

// node_modules/zod/v4/core/schemas.js
var $ZodType = /* @__PURE__ */ $constructor("$ZodType", (inst, def) => {
  var _a3;
  inst ?? (inst = {});
  inst._zod.def = def;
  inst._zod.bag = inst._zod.bag || {};
  inst._zod.version = version;
  const defChecks = inst._zod.def.checks;
  const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
  for (const ch of checks) {
    for (const fn of ch._zod.onattach) {
      fn(inst);
    }
  }
  if (checks.length === 0) {
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred?.push(() => {
      inst._zod.run = inst._zod.parse;
    });
  } else {
    const runChecks = (payload, checks2, ctx) => {
      if (payload.memo)
        return payload;
      let isAborted = aborted(payload);
      let asyncResult;
      for (const ch of checks2) {
        if (ch._zod.def.when) {
          if (explicitlyAborted(payload))
            continue;
          const shouldRun = ch._zod.def.when(payload);
          if (!shouldRun)
            continue;
        } else if (isAborted) {
          continue;
        }
        const currLen = payload.issues.length;
        const _ = ch._zod.check(payload);
        if (_ instanceof Promise && ctx?.async === false) {
          throw new $ZodAsyncError();
        }
        if (asyncResult || _ instanceof Promise) {
          asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
            await _;
            const nextLen = payload.issues.length;
            if (nextLen === currLen)
              return;
            attachSchema(payload.issues, currLen, inst);
            if (!isAborted)
              isAborted = aborted(payload, currLen);
          });
        } else {
          const nextLen = payload.issues.length;
          if (nextLen === currLen)
            continue;
          attachSchema(payload.issues, currLen, inst);
          if (!isAborted)
            isAborted = aborted(payload, currLen);
        }
      }
      if (asyncResult) {
        return asyncResult.then(() => {
          return payload;
        });
      }
      return payload;
    };
    const handleCanaryResult = (canary, payload, ctx) => {
      if (aborted(canary)) {
        canary.aborted = true;
        return canary;
      }
      const checkResult = runChecks(payload, checks, ctx);
      if (checkResult instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return checkResult.then((checkResult2) => inst._zod.parse(checkResult2, ctx));
      }
      return inst._zod.parse(checkResult, ctx);
    };
    inst._zod.run = (payload, ctx) => {
      if (ctx.skipChecks) {
        return inst._zod.parse(payload, ctx);
      }
      if (ctx.direction === "backward") {
        const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
        if (canary instanceof Promise) {
          return canary.then((canary2) => {
            return handleCanaryResult(canary2, payload, ctx);
          });
        }
        return handleCanaryResult(canary, payload, ctx);
      }
      const result = inst._zod.parse(payload, ctx);
      if (result instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return result.then((result2) => runChecks(result2, checks, ctx));
      }
      return runChecks(result, checks, ctx);
    };
  }
}, {
  // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
  get "~standard"() {
    return hide(this, "~standard", standardProps(this));
  },
  set "~standard"(value) {
    own(this, "~standard", value);
  }
});
var toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync2(inst, value) {
  const ctx = { async: true };
  return toStandardResult(await inst._zod.run({ value, issues: [] }, ctx), ctx);
}
function standardProps(inst) {
  return {
    validate: (value) => {
      const ctx = { async: false };
      try {
        const r = inst._zod.run({ value, issues: [] }, ctx);
        if (!(r instanceof Promise))
          return toStandardResult(r, ctx);
      } catch (_) {
      }
      return validateAsync2(inst, value);
    },
    vendor: "zod",
    version: 1
  };
}
var $ZodString = /* @__PURE__ */ $constructor("$ZodString", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = def.pattern ?? anyString;
  inst._zod.parse = (payload, _) => {
    if (def.coerce)
      try {
        payload.value = String(payload.value);
      } catch (_2) {
      }
    if (typeof payload.value === "string")
      return payload;
    payload.issues.push({
      expected: "string",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodStringFormat = /* @__PURE__ */ $constructor("$ZodStringFormat", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  $ZodString.init(inst, def);
});
var $ZodGUID = /* @__PURE__ */ $constructor("$ZodGUID", (inst, def) => {
  def.pattern ?? (def.pattern = guid);
  $ZodStringFormat.init(inst, def);
});
var $ZodUUID = /* @__PURE__ */ $constructor("$ZodUUID", (inst, def) => {
  if (def.version) {
    const versionMap = {
      v1: 1,
      v2: 2,
      v3: 3,
      v4: 4,
      v5: 5,
      v6: 6,
      v7: 7,
      v8: 8
    };
    const v = versionMap[def.version];
    if (v === void 0)
      throw new Error(`Invalid UUID version: "${def.version}"`);
    def.pattern ?? (def.pattern = uuid(v));
  } else
    def.pattern ?? (def.pattern = uuid());
  $ZodStringFormat.init(inst, def);
});
var $ZodEmail = /* @__PURE__ */ $constructor("$ZodEmail", (inst, def) => {
  def.pattern ?? (def.pattern = email);
  $ZodStringFormat.init(inst, def);
});
var URL_BAD_FORMAT = 1;
var URL_UNPARSEABLE = 2;
function canParseURL(input) {
  try {
    if (typeof URL !== "undefined" && typeof URL.canParse === "function")
      return URL.canParse(input);
    new URL(input);
    return true;
  } catch {
    return false;
  }
}
function validateURL(trimmed, def) {
  if (!("normalize" in def) && !("hostname" in def) && !("protocol" in def)) {
    return canParseURL(trimmed) || URL_UNPARSEABLE;
  }
  return parseURLObject(trimmed, def);
}
function parseURLObject(trimmed, def) {
  if (!def.normalize && def.protocol?.source === httpProtocol.source && !/^https?:\/\//i.test(trimmed)) {
    return URL_BAD_FORMAT;
  }
  try {
    if (typeof URL !== "undefined") {
      const URLStatic = URL;
      if (typeof URLStatic.parse === "function")
        return URLStatic.parse(trimmed) ?? URL_UNPARSEABLE;
    }
    return new URL(trimmed);
  } catch {
    return URL_UNPARSEABLE;
  }
}
var asciiTabOrNewline = /[\t\n\r]/g;
function stripTabAndNewline(value) {
  return value.replace(asciiTabOrNewline, "");
}
function urlHostnameOk(url, hostname) {
  hostname.lastIndex = 0;
  return hostname.test(url.hostname);
}
function urlProtocolOk(url, protocol) {
  protocol.lastIndex = 0;
  return protocol.test(url.protocol.endsWith(":") ? url.protocol.slice(0, -1) : url.protocol);
}
var $ZodURL = /* @__PURE__ */ $constructor("$ZodURL", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    try {
      const trimmed = payload.value.trim();
      const url = validateURL(trimmed, def);
      if (url === URL_BAD_FORMAT) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid URL format",
          input: payload.value,
          inst,
          continue: !def.abort
        });
        return;
      }
      if (url === URL_UNPARSEABLE) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          input: payload.value,
          inst,
          continue: !def.abort
        });
        return;
      }
      if (url === true) {
        payload.value = stripTabAndNewline(trimmed);
        return;
      }
      if (def.hostname && !urlHostnameOk(url, def.hostname)) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid hostname",
          pattern: def.hostname.source,
          input: payload.value,
          inst,
          continue: !def.abort
        });
      }
      if (def.protocol && !urlProtocolOk(url, def.protocol)) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid protocol",
          pattern: def.protocol.source,
          input: payload.value,
          inst,
          continue: !def.abort
        });
      }
      payload.value = def.normalize ? url.href : stripTabAndNewline(trimmed);
      return;
    } catch (_) {
      payload.issues.push({
        code: "invalid_format",
        format: "url",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodEmoji = /* @__PURE__ */ $constructor("$ZodEmoji", (inst, def) => {
  def.pattern ?? (def.pattern = emoji());
  $ZodStringFormat.init(inst, def);
});
var $ZodNanoID = /* @__PURE__ */ $constructor("$ZodNanoID", (inst, def) => {
  if (def.length !== void 0 && (!Number.isInteger(def.length) || def.length < 1))
    throw new Error(`Invalid nanoid length: ${def.length}`);
  def.pattern ?? (def.pattern = def.length === void 0 ? nanoid : nanoidOfLength(def.length));
  $ZodStringFormat.init(inst, def);
});
var $ZodCUID = /* @__PURE__ */ $constructor("$ZodCUID", (inst, def) => {
  def.pattern ?? (def.pattern = cuid);
  $ZodStringFormat.init(inst, def);
});
var $ZodCUID2 = /* @__PURE__ */ $constructor("$ZodCUID2", (inst, def) => {
  def.pattern ?? (def.pattern = cuid2);
  $ZodStringFormat.init(inst, def);
});
var $ZodULID = /* @__PURE__ */ $constructor("$ZodULID", (inst, def) => {
  def.pattern ?? (def.pattern = ulid);
  $ZodStringFormat.init(inst, def);
});
var $ZodXID = /* @__PURE__ */ $constructor("$ZodXID", (inst, def) => {
  def.pattern ?? (def.pattern = xid);
  $ZodStringFormat.init(inst, def);
});
var $ZodKSUID = /* @__PURE__ */ $constructor("$ZodKSUID", (inst, def) => {
  def.pattern ?? (def.pattern = ksuid);
  $ZodStringFormat.init(inst, def);
});
var $ZodISODateTime = /* @__PURE__ */ $constructor("$ZodISODateTime", (inst, def) => {
  def.pattern ?? (def.pattern = datetime(def));
  $ZodStringFormat.init(inst, def);
});
var $ZodISODate = /* @__PURE__ */ $constructor("$ZodISODate", (inst, def) => {
  def.pattern ?? (def.pattern = date);
  $ZodStringFormat.init(inst, def);
});
var $ZodISOTime = /* @__PURE__ */ $constructor("$ZodISOTime", (inst, def) => {
  def.pattern ?? (def.pattern = time(def));
  $ZodStringFormat.init(inst, def);
});
var $ZodISODuration = /* @__PURE__ */ $constructor("$ZodISODuration", (inst, def) => {
  def.pattern ?? (def.pattern = duration);
  $ZodStringFormat.init(inst, def);
});
var $ZodIPv4 = /* @__PURE__ */ $constructor("$ZodIPv4", (inst, def) => {
  def.pattern ?? (def.pattern = ipv4);
  $ZodStringFormat.init(inst, def);
});
var ipv6Alphabet = /^[0-9a-fA-F:.]+$/;
function isValidIPv6(value) {
  if (!ipv6Alphabet.test(value))
    return false;
  return canParseURL(`http://[${value}]`);
}
var $ZodIPv6 = /* @__PURE__ */ $constructor("$ZodIPv6", (inst, def) => {
  def.pattern ?? (def.pattern = ipv6);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (!isValidIPv6(payload.value)) {
      payload.issues.push({
        code: "invalid_format",
        format: "ipv6",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodCIDRv4 = /* @__PURE__ */ $constructor("$ZodCIDRv4", (inst, def) => {
  def.pattern ?? (def.pattern = cidrv4);
  $ZodStringFormat.init(inst, def);
});
function isValidCIDRv6(value) {
  const parts = value.split("/");
  if (parts.length !== 2)
    return false;
  const [address, prefix] = parts;
  if (!prefix)
    return false;
  const prefixNum = Number(prefix);
  if (`${prefixNum}` !== prefix)
    return false;
  if (prefixNum < 0 || prefixNum > 128)
    return false;
  return isValidIPv6(address);
}
var $ZodCIDRv6 = /* @__PURE__ */ $constructor("$ZodCIDRv6", (inst, def) => {
  def.pattern ?? (def.pattern = cidrv6);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (!isValidCIDRv6(payload.value)) {
      payload.issues.push({
        code: "invalid_format",
        format: "cidrv6",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
function isValidBase64(data) {
  if (data === "")
    return true;
  if (/\s/.test(data))
    return false;
  if (data.length % 4 !== 0)
    return false;
  try {
    atob(data);
    return true;
  } catch {
    return false;
  }
}
var base64Charset = /^[0-9a-zA-Z+/]*={0,2}$/;
var $ZodBase64 = /* @__PURE__ */ $constructor("$ZodBase64", (inst, def) => {
  def.pattern ?? (def.pattern = base64Charset);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidBase64(payload.value))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "base64",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var base64urlCharset = /^[A-Za-z0-9_-]*$/;
function isValidBase64URL(data) {
  if (!base64urlCharset.test(data))
    return false;
  const base642 = data.replace(/[-_]/g, (c) => c === "-" ? "+" : "/");
  const padded = base642.padEnd(Math.ceil(base642.length / 4) * 4, "=");
  return isValidBase64(padded);
}
var $ZodBase64URL = /* @__PURE__ */ $constructor("$ZodBase64URL", (inst, def) => {
  def.pattern ?? (def.pattern = base64urlCharset);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidBase64URL(payload.value))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "base64url",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodE164 = /* @__PURE__ */ $constructor("$ZodE164", (inst, def) => {
  def.pattern ?? (def.pattern = e164);
  $ZodStringFormat.init(inst, def);
});
function isValidJWT(token, algorithm = null) {
  try {
    const tokensParts = token.split(".");
    if (tokensParts.length !== 3)
      return false;
    const [header] = tokensParts;
    if (!header)
      return false;
    const parsedHeader = JSON.parse(atob(header));
    if ("typ" in parsedHeader && parsedHeader?.typ !== "JWT")
      return false;
    if (!parsedHeader.alg)
      return false;
    if (algorithm && (!("alg" in parsedHeader) || parsedHeader.alg !== algorithm))
      return false;
    return true;
  } catch {
    return false;
  }
}
var $ZodJWT = /* @__PURE__ */ $constructor("$ZodJWT", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidJWT(payload.value, def.alg))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "jwt",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodNumber = /* @__PURE__ */ $constructor("$ZodNumber", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = number;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Number(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
      return payload;
    }
    const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
    payload.issues.push({
      expected: "number",
      code: "invalid_type",
      input,
      inst,
      ...received ? { received } : {}
    });
    return payload;
  };
});
var $ZodNumberFormat = /* @__PURE__ */ $constructor("$ZodNumberFormat", (inst, def) => {
  $ZodCheckNumberFormat.init(inst, def);
  $ZodNumber.init(inst, def);
});
var $ZodBoolean = /* @__PURE__ */ $constructor("$ZodBoolean", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = boolean;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Boolean(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "boolean")
      return payload;
    payload.issues.push({
      expected: "boolean",
      code: "invalid_type",
      input,
      inst
    });
    return payload;
  };
});
var $ZodUnknown = /* @__PURE__ */ $constructor("$ZodUnknown", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload) => payload;
});
var $ZodNever = /* @__PURE__ */ $constructor("$ZodNever", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _ctx) => {
    payload.issues.push({
      expected: "never",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
function capSize(inst, size) {
  const caps = sizeCaps(inst._zod.def.checks);
  if (!caps.length)
    return;
  const cap = Math.min(...caps.map((c) => c[0]));
  const parse3 = inst._zod.parse;
  inst._zod.parse = (payload, ctx) => {
    const n = size(payload.value);
    if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
      for (const [max, ch] of sizeCaps(inst._zod.def.checks)) {
        if (n > max && ch._zod.def.when(payload)) {
          const start = payload.issues.length;
          ch._zod.check(payload);
          payload.issues[start].continue = false;
          attachSchema(payload.issues, start, inst);
          return payload;
        }
      }
    }
    return parse3(payload, ctx);
  };
}
var arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
  if (result.issues.length) {
    final.issues.push(...prefixIssues(index, result.issues));
  }
  final.value[index] = result.value;
}
var $ZodArray = /* @__PURE__ */ $constructor("$ZodArray", (inst, def) => {
  $ZodType.init(inst, def);
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({
        expected: "array",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo2 ? memo2.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
    const proms = [];
    const abortEarly = ctx?.abortEarly;
    for (let i = 0; i < input.length; i++) {
      const item = input[i];
      const result = def.element._zod.run({
        value: item,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        proms.push(result.then((result2) => handleArrayResult(result2, payload, i)));
      } else {
        handleArrayResult(result, payload, i);
        if (abortEarly && result.issues.length !== 0 && aborted(result))
          break;
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
  capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
  const isPresent = key in input;
  const isOptionalOut = optout === "optional";
  if (!isPresent && isOptionalOut && optin === "optional") {
    return;
  }
  if (result.issues.length) {
    if (optin !== void 0 && isOptionalOut && !isPresent) {
      return;
    }
    final.issues.push(...prefixIssues(key, result.issues));
  }
  if (!isPresent && optin === void 0) {
    if (!result.issues.length) {
      final.issues.push({
        code: "invalid_type",
        expected: "nonoptional",
        input: void 0,
        path: [key]
      });
    }
    return;
  }
  if (result.value === void 0) {
    if (isPresent || optin === "defaulted" && !isOptionalOut) {
      final.value[key] = void 0;
    }
  } else {
    final.value[key] = result.value;
  }
}
var NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
  const keys2 = Object.keys(def.shape);
  const ownSymbols = Object.getOwnPropertySymbols(def.shape);
  const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
  const allKeys = symbolKeys.length ? [...keys2, ...symbolKeys] : keys2;
  for (const k of allKeys) {
    if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) {
      throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
    }
  }
  const okeys = optionalKeys(def.shape);
  return {
    ...def,
    allKeys,
    symbolKeys,
    // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
    keySet: new Set(keys2),
    numKeys: keys2.length,
    optionalKeys: new Set(okeys)
  };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
  const unrecognized = [];
  const keySet = def.keySet;
  const _catchall = def.catchall._zod;
  const t = _catchall.def.type;
  const optin = _catchall.optin;
  const optout = _catchall.optout;
  let seen = 0;
  for (const key in input) {
    if (abortEarly && payload.issues.length !== seen) {
      if (aborted(payload, seen))
        break;
      seen = payload.issues.length;
    }
    if (keySet.has(key))
      continue;
    if (key === "__proto__") {
      if (t === "never")
        unrecognized.push(key);
      continue;
    }
    if (t === "never") {
      unrecognized.push(key);
      continue;
    }
    const r = _catchall.run({ value: input[key], issues: [] }, ctx);
    if (r instanceof Promise) {
      proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
    } else {
      handlePropertyResult(r, payload, key, input, optin, optout);
    }
  }
  if (unrecognized.length) {
    payload.issues.push({
      code: "unrecognized_keys",
      keys: unrecognized,
      input,
      inst,
      // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
      continue: true
    });
  }
  if (!proms.length)
    return payload;
  return Promise.all(proms).then(() => {
    return payload;
  });
}
var $ZodObject = /* @__PURE__ */ $constructor("$ZodObject", (inst, def) => {
  $ZodType.init(inst, def);
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  const sh = desc?.get ? desc.get.raw : def.shape ?? {};
  if (sh) {
    const get = () => {
      const newSh = { ...sh };
      Object.defineProperty(def, "shape", { value: newSh });
      get.raw = newSh;
      return newSh;
    };
    get.raw = sh;
    Object.defineProperty(def, "shape", { get });
  }
  const _normalized = cached(() => normalizeDef(def));
  defineLazyInternal(inst, "propValues", (zod) => {
    const shape = zod.def.shape;
    const propValues = {};
    for (const key in shape) {
      const field = shape[key]._zod;
      if (field.values) {
        if (!Object.prototype.hasOwnProperty.call(propValues, key)) {
          assignProp(propValues, key, /* @__PURE__ */ new Set());
        }
        for (const v of field.values)
          propValues[key].add(v);
        if (field.optin !== void 0)
          propValues[key].add(void 0);
      }
    }
    return propValues;
  });
  const isObject4 = isObject;
  const catchall = def.catchall;
  let value;
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject4(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo2 ? memo2.alloc(inst, payload, {}, ctx) : {};
    const proms = [];
    const shape = value.shape;
    const abortEarly = ctx?.abortEarly;
    let seen = payload.issues.length;
    for (const key of value.allKeys) {
      if (abortEarly && payload.issues.length !== seen) {
        if (aborted(payload, seen))
          break;
        seen = payload.issues.length;
      }
      if (key === "__proto__")
        continue;
      const el = shape[key];
      const optin = el._zod.optin;
      const optout = el._zod.optout;
      const r = el._zod.run({ value: input[key], issues: [] }, ctx);
      if (r instanceof Promise) {
        proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
      } else {
        handlePropertyResult(r, payload, key, input, optin, optout);
      }
    }
    if (!catchall) {
      return proms.length ? Promise.all(proms).then(() => payload) : payload;
    }
    return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
  };
});
var $ZodObjectJIT = /* @__PURE__ */ $constructor("$ZodObjectJIT", (inst, def) => {
  $ZodObject.init(inst, def);
  const superParse = inst._zod.parse;
  const _normalized = cached(() => normalizeDef(def));
  const memo2 = globalConfig.memoizer;
  const generateFastpass = (shape) => {
    const normalized = _normalized.value;
    const syms = normalized.symbolKeys;
    const doc = new Doc(["payload", "ctx"], { shape, inst, memo: memo2, syms });
    const parseStr = (k) => `shape[${k}]._zod.run({ value: input[${k}], issues: [] }, ctx)`;
    const prefixStr = (id2, k) => `
          let ${id2}_ab = false;
          for (let i = 0; i < ${id2}.issues.length; i++) {
            const iss = ${id2}.issues[i];
            iss.path = iss.path ? [${k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${id2}_ab = true;
          }
          if (${id2}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;
    doc.write(`const input = payload.value;`);
    const ids = /* @__PURE__ */ Object.create(null);
    let counter = 0;
    for (const key of normalized.allKeys) {
      ids[key] = `key_${counter++}`;
    }
    doc.write(memo2 ? `const newResult = memo.alloc(inst, payload, {}, ctx);` : `const newResult = {};`);
    for (const key of normalized.allKeys) {
      if (key === "__proto__")
        continue;
      const id2 = ids[key];
      const k = typeof key === "symbol" ? `syms[${syms.indexOf(key)}]` : esc(key);
      const isPresent = `${k} in input`;
      const schema = shape[key];
      const optin = schema?._zod?.optin;
      const isOptionalIn = optin !== void 0;
      const isOptionalOut = schema?._zod?.optout === "optional";
      doc.write(`const ${id2} = ${parseStr(k)};`);
      if (isOptionalIn && isOptionalOut) {
        const assign = optin === "optional" ? `${id2}_present` : `${id2}.value !== undefined || ${id2}_present`;
        doc.write(`
        const ${id2}_present = ${isPresent};
        if (!${id2}.issues.length || ${id2}_present) {
          if (${id2}.issues.length) {${prefixStr(id2, k)}
          }

          if (${assign}) {
            newResult[${k}] = ${id2}.value;
          }
        }

      `);
      } else if (!isOptionalIn) {
        doc.write(`
        const ${id2}_present = ${isPresent};
        if (${id2}.issues.length) {${prefixStr(id2, k)}
        }
        if (!${id2}_present && !${id2}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${k}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${id2}_present) {
          newResult[${k}] = ${id2}.value;
        }

      `);
      } else {
        doc.write(`
        if (${id2}.issues.length) {${prefixStr(id2, k)}
        }
      `);
        if (optin === "defaulted") {
          doc.write(`newResult[${k}] = ${id2}.value;`);
        } else {
          doc.write(`
        if (${id2}.value !== undefined || ${isPresent}) {
          newResult[${k}] = ${id2}.value;
        }
      `);
        }
      }
    }
    doc.write(`payload.value = newResult;`);
    doc.write(`return payload;`);
    return doc.compile();
  };
  let fastpass;
  const isObject4 = isObject;
  const jit = !globalConfig.jitless;
  const allowsEval2 = allowsEval;
  const fastEnabled = jit && allowsEval2.value;
  const catchall = def.catchall;
  let value;
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject4(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    if (jit && fastEnabled && ctx?.async === false && ctx.jitless !== true) {
      if (!fastpass)
        fastpass = generateFastpass(def.shape);
      payload = fastpass(payload, ctx);
      if (!catchall)
        return payload;
      return handleCatchall([], input, payload, ctx, value, inst, ctx?.abortEarly === true);
    }
    return superParse(payload, ctx);
  };
});
function handleUnionResults(results, final, inst, ctx) {
  for (const result of results) {
    if (result.issues.length === 0) {
      final.value = result.value;
      return final;
    }
  }
  const nonaborted = results.filter((r) => !aborted(r));
  if (nonaborted.length === 1) {
    final.value = nonaborted[0].value;
    return nonaborted[0];
  }
  final.issues.push({
    code: "invalid_union",
    input: final.value,
    inst,
    errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config())))
  });
  return final;
}
var $ZodUnion = /* @__PURE__ */ $constructor("$ZodUnion", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
  defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
  defineLazyInternal(inst, "values", (zod) => {
    if (zod.def.options.every((o) => o._zod.values)) {
      return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
    }
    return void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    if (zod.def.options.every((o) => o._zod.pattern)) {
      const patterns = zod.def.options.map((o) => o._zod.pattern);
      return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
    }
    return void 0;
  });
  const first = def.options.length === 1 ? def.options[0]._zod.run : null;
  inst._zod.parse = (payload, ctx) => {
    if (first) {
      return first(payload, ctx);
    }
    let async = false;
    const results = [];
    for (const option of def.options) {
      const result = option._zod.run({
        value: payload.value,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        results.push(result);
        async = true;
      } else {
        if (result.issues.length === 0)
          return result;
        results.push(result);
      }
    }
    if (!async)
      return handleUnionResults(results, payload, inst, ctx);
    return Promise.all(results).then((results2) => {
      return handleUnionResults(results2, payload, inst, ctx);
    });
  };
});
function discriminatorMap(def) {
  const map = /* @__PURE__ */ new Map();
  for (const option of def.options) {
    const values = option._zod.propValues?.[def.discriminator];
    if (!values || values.size === 0)
      throw new Error(`Invalid discriminated union option at index "${def.options.indexOf(option)}"`);
    for (const value of values) {
      if (map.has(value)) {
        if (value !== void 0)
          throw new Error(`Duplicate discriminator value "${String(value)}"`);
        map.set(value, null);
      } else {
        map.set(value, option);
      }
    }
  }
  return map;
}
var $ZodDiscriminatedUnion = /* @__PURE__ */ $constructor("$ZodDiscriminatedUnion", (inst, def) => {
  def.inclusive = false;
  $ZodUnion.init(inst, def);
  const _super = inst._zod.parse;
  defineLazyInternal(inst, "propValues", (zod) => {
    const propValues = {};
    let undefinedCount = 0;
    for (const option of zod.def.options) {
      const pv = option._zod.propValues;
      if (!pv || Object.keys(pv).length === 0)
        throw new Error(`Invalid discriminated union option at index "${zod.def.options.indexOf(option)}"`);
      if (pv[zod.def.discriminator]?.has(void 0))
        undefinedCount++;
      for (const [k, v] of Object.entries(pv)) {
        if (!Object.prototype.hasOwnProperty.call(propValues, k)) {
          assignProp(propValues, k, /* @__PURE__ */ new Set());
        }
        for (const val of v) {
          propValues[k].add(val);
        }
      }
    }
    if (!zod.def.unionFallback && undefinedCount > 1)
      propValues[zod.def.discriminator]?.delete(void 0);
    return propValues;
  });
  def.options.forEach((option, i) => {
    const propShape = rawShape(option._zod.def);
    if (propShape && !Object.prototype.hasOwnProperty.call(propShape, def.discriminator)) {
      throw new Error(`Invalid discriminated union option at index "${i}"`);
    }
  });
  const disc = cached(() => discriminatorMap(def));
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!isObject(input)) {
      payload.issues.push({
        code: "invalid_type",
        expected: "object",
        input,
        inst
      });
      return payload;
    }
    const value = input?.[def.discriminator];
    const opt = disc.value.get(value);
    if (opt && (value !== void 0 || ctx.direction !== "backward")) {
      return opt._zod.run(payload, ctx);
    }
    if (def.unionFallback || ctx.direction === "backward") {
      return _super(payload, ctx);
    }
    payload.issues.push({
      code: "invalid_union",
      errors: [],
      note: "No matching discriminator",
      discriminator: def.discriminator,
      options: Array.from(disc.value.keys()).filter((value2) => disc.value.get(value2) !== null),
      input,
      path: [def.discriminator],
      inst
    });
    return payload;
  };
});
var $ZodIntersection = /* @__PURE__ */ $constructor("$ZodIntersection", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    const left = def.left._zod.run({ value: input, issues: [] }, ctx);
    const right = def.right._zod.run({ value: input, issues: [] }, ctx);
    const async = left instanceof Promise || right instanceof Promise;
    if (async) {
      return Promise.all([left, right]).then(([left2, right2]) => {
        return handleIntersectionResults(payload, left2, right2);
      });
    }
    return handleIntersectionResults(payload, left, right);
  };
});
function mergeValues(a, b) {
  if (a === b) {
    return { valid: true, data: a };
  }
  if (a instanceof Date && b instanceof Date && +a === +b) {
    return { valid: true, data: a };
  }
  if (isPlainObject(a) && isPlainObject(b)) {
    const bKeys = Object.keys(b);
    const sharedKeys = Object.keys(a).filter((key) => bKeys.indexOf(key) !== -1);
    const newObj = { ...a, ...b };
    if (Object.prototype.hasOwnProperty.call(newObj, "__proto__"))
      delete newObj.__proto__;
    for (const key of sharedKeys) {
      if (key === "__proto__")
        continue;
      const sharedValue = mergeValues(a[key], b[key]);
      if (!sharedValue.valid) {
        return {
          valid: false,
          mergeErrorPath: [key, ...sharedValue.mergeErrorPath]
        };
      }
      newObj[key] = sharedValue.data;
    }
    return { valid: true, data: newObj };
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) {
      return { valid: false, mergeErrorPath: [] };
    }
    const newArray = [];
    for (let index = 0; index < a.length; index++) {
      const itemA = a[index];
      const itemB = b[index];
      const sharedValue = mergeValues(itemA, itemB);
      if (!sharedValue.valid) {
        return {
          valid: false,
          mergeErrorPath: [index, ...sharedValue.mergeErrorPath]
        };
      }
      newArray.push(sharedValue.data);
    }
    return { valid: true, data: newArray };
  }
  return { valid: false, mergeErrorPath: [] };
}
function handleIntersectionResults(result, left, right) {
  const unrecKeys = /* @__PURE__ */ new Map();
  let unrecIssue;
  const keyIssues = /* @__PURE__ */ new Map();
  const collect = (iss, side) => {
    let keys2;
    if (iss.code === "unrecognized_keys" && !iss.path?.length) {
      unrecIssue ?? (unrecIssue = iss);
      keys2 = iss.keys;
    } else if (iss.code === "invalid_key" && iss.origin === "record" && iss.path?.length === 1) {
      const k = String(iss.path[0]);
      if (!keyIssues.has(k))
        keyIssues.set(k, iss);
      keys2 = [k];
    } else {
      return false;
    }
    for (const k of keys2) {
      if (!unrecKeys.has(k))
        unrecKeys.set(k, {});
      unrecKeys.get(k)[side] = true;
    }
    return true;
  };
  for (const iss of left.issues) {
    if (!collect(iss, "l"))
      result.issues.push(iss);
  }
  for (const iss of right.issues) {
    if (!collect(iss, "r"))
      result.issues.push(iss);
  }
  const bothKeys = [...unrecKeys].filter(([, f]) => f.l && f.r).map(([k]) => k);
  if (bothKeys.length) {
    const aggregated = unrecIssue ? bothKeys.filter((k) => unrecIssue.keys.includes(k)) : [];
    if (aggregated.length)
      result.issues.push({ ...unrecIssue, keys: aggregated });
    for (const k of bothKeys) {
      if (!aggregated.includes(k) && keyIssues.has(k))
        result.issues.push(keyIssues.get(k));
    }
  }
  const merged2 = mergeValues(left.value, right.value);
  if (!merged2.valid) {
    if (aborted(result))
      return result;
    throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(merged2.mergeErrorPath)}`);
  }
  result.value = merged2.data;
  return result;
}
var $ZodTuple = /* @__PURE__ */ $constructor("$ZodTuple", (inst, def) => {
  $ZodType.init(inst, def);
  const items = def.items;
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({
        input,
        inst,
        expected: "tuple",
        code: "invalid_type"
      });
      return payload;
    }
    payload.value = memo2 ? memo2.alloc(inst, payload, [], ctx) : [];
    const proms = [];
    const optinStart = getTupleOptStart(items, "optin");
    const optoutStart = getTupleOptStart(items, "optout");
    if (!def.rest) {
      if (input.length < optinStart) {
        payload.issues.push({
          code: "too_small",
          minimum: optinStart,
          inclusive: true,
          input,
          inst,
          origin: "array"
        });
        return payload;
      }
      if (input.length > items.length) {
        payload.issues.push({
          code: "too_big",
          maximum: items.length,
          inclusive: true,
          input,
          inst,
          origin: "array"
        });
      }
    }
    const itemResults = new Array(items.length);
    const abortEarly = def.rest ? ctx?.abortEarly : void 0;
    let itemAborted = false;
    for (let i = 0; i < items.length; i++) {
      const r = items[i]._zod.run({ value: input[i], issues: [] }, ctx);
      if (r instanceof Promise) {
        proms.push(r.then((rr) => {
          itemResults[i] = rr;
        }));
      } else {
        itemResults[i] = r;
        if (abortEarly && !itemAborted && r.issues.length)
          itemAborted = aborted(r);
      }
    }
    if (def.rest && !itemAborted) {
      let i = items.length - 1;
      const rest = input.slice(items.length);
      let seen = payload.issues.length;
      for (const el of rest) {
        if (abortEarly && payload.issues.length !== seen) {
          if (aborted(payload, seen))
            break;
          seen = payload.issues.length;
        }
        i++;
        const result = def.rest._zod.run({ value: el, issues: [] }, ctx);
        if (result instanceof Promise) {
          proms.push(result.then((r) => handleTupleResult(r, payload, i)));
        } else {
          handleTupleResult(result, payload, i);
        }
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => handleTupleResults(itemResults, payload, items, input, optoutStart));
    }
    return handleTupleResults(itemResults, payload, items, input, optoutStart);
  };
});
function getTupleOptStart(items, key) {
  for (let i = items.length - 1; i >= 0; i--) {
    const omittable = key === "optin" ? items[i]._zod.optin !== void 0 : items[i]._zod.optout === "optional";
    if (!omittable)
      return i + 1;
  }
  return 0;
}
function handleTupleResult(result, final, index) {
  if (result.issues.length) {
    final.issues.push(...prefixIssues(index, result.issues));
  }
  final.value[index] = result.value;
}
function handleTupleResults(itemResults, final, items, input, optoutStart) {
  for (let i = 0; i < items.length; i++) {
    const r = itemResults[i];
    const isPresent = i < input.length;
    if (!isPresent && i >= optoutStart && items[i]._zod.optin === "optional") {
      final.value.length = i;
      break;
    }
    if (r.issues.length) {
      if (!isPresent && i >= optoutStart) {
        final.value.length = i;
        break;
      }
      final.issues.push(...prefixIssues(i, r.issues));
    }
    final.value[i] = r.value;
  }
  for (let i = final.value.length - 1; i >= input.length; i--) {
    if (items[i]._zod.optout === "optional" && final.value[i] === void 0) {
      final.value.length = i;
    } else {
      break;
    }
  }
  return final;
}
var $ZodRecord = /* @__PURE__ */ $constructor("$ZodRecord", (inst, def) => {
  $ZodType.init(inst, def);
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!isPlainObject(input)) {
      payload.issues.push({
        expected: "record",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    const proms = [];
    const values = def.keyType._zod.values;
    if (values && !def.partial) {
      payload.value = memo2 ? memo2.alloc(inst, payload, {}, ctx) : {};
      const recordKeys = /* @__PURE__ */ new Set();
      for (const key of values) {
        if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
          recordKeys.add(typeof key === "number" ? key.toString() : key);
          if (key === "__proto__")
            continue;
          const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
          if (keyResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (keyResult.issues.length) {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key,
              path: [key],
              inst
            });
            continue;
          }
          const outKey = keyResult.value;
          if (outKey === "__proto__")
            continue;
          const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
          if (result instanceof Promise) {
            proms.push(result.then((result2) => {
              if (result2.issues.length) {
                payload.issues.push(...prefixIssues(key, result2.issues));
              }
              payload.value[outKey] = result2.value;
            }));
          } else {
            if (result.issues.length) {
              payload.issues.push(...prefixIssues(key, result.issues));
            }
            payload.value[outKey] = result.value;
          }
        }
      }
      let unrecognized;
      for (const key in input) {
        if (!recordKeys.has(key)) {
          if (def.mode === "loose") {
            if (key === "__proto__")
              continue;
            payload.value[key] = input[key];
          } else {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          }
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    } else {
      payload.value = memo2 ? memo2.alloc(inst, payload, {}, ctx) : {};
      let unrecognized;
      for (const key of Reflect.ownKeys(input)) {
        if (key === "__proto__")
          continue;
        if (!Object.prototype.propertyIsEnumerable.call(input, key))
          continue;
        let keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
        if (keyResult instanceof Promise) {
          throw new Error("Async schemas not supported in object keys currently");
        }
        const checkNumericKey = typeof key === "string" && number.test(key) && keyResult.issues.length;
        if (checkNumericKey) {
          const retryResult = def.keyType._zod.run({ value: Number(key), issues: [] }, ctx);
          if (retryResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (retryResult.issues.length === 0) {
            keyResult = retryResult;
          }
        }
        if (keyResult.issues.length) {
          if (def.mode === "loose") {
            payload.value[key] = input[key];
          } else if (values) {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          } else {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key,
              path: [key],
              inst
            });
          }
          continue;
        }
        const outKey = keyResult.value;
        if (outKey === "__proto__")
          continue;
        const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
        if (result instanceof Promise) {
          proms.push(result.then((result2) => {
            if (result2.issues.length) {
              payload.issues.push(...prefixIssues(key, result2.issues));
            }
            payload.value[outKey] = result2.value;
          }));
        } else {
          if (result.issues.length) {
            payload.issues.push(...prefixIssues(key, result.issues));
          }
          payload.value[outKey] = result.value;
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
});
var $ZodEnum = /* @__PURE__ */ $constructor("$ZodEnum", (inst, def) => {
  $ZodType.init(inst, def);
  const values = getEnumValues(def.entries);
  const valuesSet = new Set(values);
  inst._zod.values = valuesSet;
  defineLazyInternal(inst, "pattern", (zod) => {
    const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
    return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (valuesSet.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodLiteral = /* @__PURE__ */ $constructor("$ZodLiteral", (inst, def) => {
  $ZodType.init(inst, def);
  const values = new Set(def.values);
  inst._zod.values = values;
  defineLazyInternal(inst, "pattern", (zod) => {
    const vals = zod.def.values;
    return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (values.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values: def.values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodTransform = /* @__PURE__ */ $constructor("$ZodTransform", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "optional";
  globalConfig.memoizer?.guard(inst);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    const _out = def.transform(payload.value, payload);
    if (ctx.async) {
      const output = _out instanceof Promise ? _out : Promise.resolve(_out);
      return output.then((output2) => {
        payload.value = output2;
        return payload;
      });
    }
    if (_out instanceof Promise) {
      throw new $ZodAsyncError();
    }
    payload.value = _out;
    return payload;
  };
});
function handleOptionalResult(payload, result) {
  payload.value = result.issues.length ? void 0 : result.value;
  return payload;
}
var $ZodOptional = /* @__PURE__ */ $constructor("$ZodOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  inst._zod.optout = "optional";
  defineLazyInternal(inst, "values", (zod) => {
    const values = zod.def.innerType._zod.values;
    return values ? /* @__PURE__ */ new Set([...values, void 0]) : void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern = zod.def.innerType._zod.pattern;
    return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === void 0) {
      if (def.innerType._zod.optin !== "defaulted")
        return payload;
      const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
      if (result instanceof Promise)
        return result.then((result2) => handleOptionalResult(payload, result2));
      return handleOptionalResult(payload, result);
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodExactOptional = /* @__PURE__ */ $constructor("$ZodExactOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  defineLazyInternal(inst, "pattern", (zod) => zod.def.innerType._zod.pattern);
  inst._zod.parse = (payload, ctx) => {
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNullable = /* @__PURE__ */ $constructor("$ZodNullable", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern = zod.def.innerType._zod.pattern;
    return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : void 0;
  });
  defineLazyInternal(inst, "values", (zod) => {
    return zod.def.innerType._zod.values ? /* @__PURE__ */ new Set([...zod.def.innerType._zod.values, null]) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === null)
      return payload;
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodDefault = /* @__PURE__ */ $constructor("$ZodDefault", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "defaulted";
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    if (payload.value === void 0) {
      payload.value = def.defaultValue;
      return payload;
    }
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleDefaultResult(result2, def));
    }
    return handleDefaultResult(result, def);
  };
});
function handleDefaultResult(payload, def) {
  if (payload.value === void 0) {
    payload.value = def.defaultValue;
  }
  return payload;
}
var $ZodPrefault = /* @__PURE__ */ $constructor("$ZodPrefault", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "defaulted";
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    if (payload.value === void 0) {
      payload.value = def.defaultValue;
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNonOptional = /* @__PURE__ */ $constructor("$ZodNonOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => {
    const v = zod.def.innerType._zod.values;
    return v ? new Set([...v].filter((x) => x !== void 0)) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleNonOptionalResult(result2, inst));
    }
    return handleNonOptionalResult(result, inst);
  };
});
function handleNonOptionalResult(payload, inst) {
  if (!payload.issues.length && payload.value === void 0) {
    payload.issues.push({
      code: "invalid_type",
      expected: "nonoptional",
      input: payload.value,
      inst
    });
  }
  return payload;
}
function handleCatchResult(payload, result, def, ctx) {
  if (!result.issues.length) {
    payload.value = result.value;
    if (result.memo)
      payload.memo = true;
    return payload;
  }
  payload.value = def.catchValue({
    ...result,
    value: payload.value,
    error: {
      issues: result.issues.map((iss) => finalizeIssue(iss, ctx, config()))
    },
    input: payload.value
  });
  return payload;
}
var $ZodCatch = /* @__PURE__ */ $constructor("$ZodCatch", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleCatchResult(payload, result2, def, ctx));
    }
    return handleCatchResult(payload, result, def, ctx);
  };
});
var $ZodPipe = /* @__PURE__ */ $constructor("$ZodPipe", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      const right = def.out._zod.run(payload, ctx);
      if (right instanceof Promise) {
        return right.then((right2) => handlePipeResult(right2, def.in, ctx));
      }
      return handlePipeResult(right, def.in, ctx);
    }
    const left = def.in._zod.run(payload, ctx);
    if (left instanceof Promise) {
      return left.then((left2) => handlePipeResult(left2, def.out, ctx));
    }
    return handlePipeResult(left, def.out, ctx);
  };
});
function handlePipeResult(left, next, ctx) {
  if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
    left.aborted = true;
    return left;
  }
  return next._zod.run({ value: left.value, issues: left.issues }, ctx);
}
var $ZodCodec = /* @__PURE__ */ $constructor("$ZodCodec", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
  inst._zod.parse = (payload, ctx) => {
    const direction = ctx.direction || "forward";
    if (direction === "forward") {
      const left = def.in._zod.run(payload, ctx);
      if (left instanceof Promise) {
        return left.then((left2) => handleCodecAResult(left2, def, ctx));
      }
      return handleCodecAResult(left, def, ctx);
    } else {
      const right = def.out._zod.run(payload, ctx);
      if (right instanceof Promise) {
        return right.then((right2) => handleCodecAResult(right2, def, ctx));
      }
      return handleCodecAResult(right, def, ctx);
    }
  };
});
function handleCodecAResult(result, def, ctx) {
  if (result.issues.length) {
    result.aborted = true;
    return result;
  }
  const direction = ctx.direction || "forward";
  if (direction === "forward") {
    const transformed = def.transform(result.value, result);
    if (transformed instanceof Promise) {
      return transformed.then((value) => handleCodecTxResult(result, value, def.out, ctx));
    }
    return handleCodecTxResult(result, transformed, def.out, ctx);
  } else {
    const transformed = def.reverseTransform(result.value, result);
    if (transformed instanceof Promise) {
      return transformed.then((value) => handleCodecTxResult(result, value, def.in, ctx));
    }
    return handleCodecTxResult(result, transformed, def.in, ctx);
  }
}
function handleCodecTxResult(left, value, nextSchema, ctx) {
  if (left.issues.length) {
    left.aborted = true;
    return left;
  }
  return nextSchema._zod.run({ value, issues: left.issues }, ctx);
}
var $ZodPreprocess = /* @__PURE__ */ $constructor("$ZodPreprocess", (inst, def) => {
  $ZodPipe.init(inst, def);
});
var $ZodReadonly = /* @__PURE__ */ $constructor("$ZodReadonly", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.innerType._zod.propValues);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType?._zod?.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType?._zod?.optout);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then(handleReadonlyResult);
    }
    return handleReadonlyResult(result);
  };
});
function handleReadonlyResult(payload) {
  if (!payload.memo)
    payload.value = Object.freeze(payload.value);
  return payload;
}
var $ZodCustom = /* @__PURE__ */ $constructor("$ZodCustom", (inst, def) => {
  $ZodCheck.init(inst, def);
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _) => {
    return payload;
  };
  inst._zod.check = (payload) => {
    const input = payload.value;
    const r = def.fn(input);
    if (r instanceof Promise) {
      return r.then((r2) => handleRefineResult(r2, payload, input, inst));
    }
    handleRefineResult(r, payload, input, inst);
    return;
  };
});
function handleRefineResult(result, payload, input, inst) {
  if (!result) {
    const _iss = {
      code: "custom",
      input,
      inst,
      // incorporates params.error into issue reporting
      path: [...inst._zod.def.path ?? []],
      // incorporates params.error into issue reporting
      continue: !inst._zod.def.abort
      // params: inst._zod.def.params,
    };
    if (inst._zod.def.params)
      _iss.params = inst._zod.def.params;
    payload.issues.push(issue(_iss));
  }
}

// node_modules/zod/v4/core/memoizer.js
var $ZodCyclicError = class extends Error {
  constructor() {
    super(`Cannot parse a reference cycle that closes through a transform`);
    this.name = "ZodCyclicError";
  }
};
var STATE = "~memo";
var NO_ISSUES = [];
function isRef(value) {
  return value !== null && typeof value === "object";
}
function cloneIssues(issues) {
  return issues.map((iss) => iss.path ? { ...iss, path: iss.path.slice() } : { ...iss });
}
var recursive = /* @__PURE__ */ new WeakMap();
var NONE = 0;
var ASSUMED = 1;
var PROVEN = 2;
function isRecursive(inst, stack, resolve) {
  const cached2 = recursive.get(inst);
  if (cached2 !== void 0)
    return cached2 ? PROVEN : NONE;
  if (stack.has(inst))
    return PROVEN;
  stack.add(inst);
  let result = NONE;
  const check = (child) => {
    if (result !== PROVEN && child?._zod) {
      const answer = isRecursive(child, stack, resolve);
      if (answer > result)
        result = answer;
    }
  };
  const shape = (sh, spread) => {
    let answer = NONE;
    for (const key of Reflect.ownKeys(sh)) {
      const desc = Object.getOwnPropertyDescriptor(sh, key);
      if (spread && !desc.enumerable)
        continue;
      const child = desc.get ? ASSUMED : desc.value?._zod ? isRecursive(desc.value, stack, resolve) : NONE;
      if (child > answer)
        answer = child;
    }
    return answer;
  };
  const merge2 = (answer) => {
    if (answer > result)
      result = answer;
  };
  const def = inst._zod.def;
  const kind = def.type;
  switch (kind) {
    case "object": {
      const raw = rawShape(def);
      merge2(raw ? shape(raw, true) : ASSUMED);
      check(def.catchall);
      break;
    }
    case "array":
      check(def.element);
      break;
    case "tuple":
      for (const el of def.items)
        check(el);
      check(def.rest);
      break;
    case "record":
    case "map":
      check(def.keyType);
      check(def.valueType);
      break;
    case "set":
      check(def.valueType);
      break;
    case "union":
      for (const el of def.options)
        check(el);
      break;
    case "intersection":
      check(def.left);
      check(def.right);
      break;
    case "optional":
    case "nullable":
    case "default":
    case "prefault":
    case "catch":
    case "readonly":
    case "nonoptional":
    case "promise":
    case "success":
      check(def.innerType);
      break;
    case "pipe":
      check(def.in);
      check(def.out);
      break;
    case "function":
      check(def.input);
      check(def.output);
      break;
    // `$ZodLazy` caches its inner on the def, so a resolved edge is followed exactly
    case "lazy": {
      const inner = def._cachedInner ?? (resolve ? inst._zod.innerType : void 0);
      merge2(inner ? isRecursive(inner, stack, false) : ASSUMED);
      break;
    }
    // a leaf by choice: `parts` are regex fragments, not data positions
    case "template_literal":
    // leaves
    case "string":
    case "number":
    case "int":
    case "boolean":
    case "bigint":
    case "symbol":
    case "undefined":
    case "null":
    case "void":
    case "never":
    case "any":
    case "unknown":
    case "date":
    case "nan":
    case "enum":
    case "literal":
    case "file":
    case "transform":
    case "custom":
      break;
    default: {
      kind;
      for (const key in def) {
        const desc = Object.getOwnPropertyDescriptor(def, key);
        if (!desc || desc.get)
          continue;
        const value = desc.value;
        if (!value || typeof value !== "object")
          continue;
        if (value._zod)
          check(value);
        else if (Array.isArray(value))
          for (const el of value)
            check(el);
      }
    }
  }
  stack.delete(inst);
  return settle(inst, result);
}
function settle(inst, answer) {
  if (answer !== ASSUMED)
    recursive.set(inst, answer === PROVEN);
  return answer;
}
function bucketFor(state, inst) {
  let bucket = state.buckets.get(inst);
  if (!bucket) {
    bucket = /* @__PURE__ */ new WeakMap();
    state.buckets.set(inst, bucket);
  }
  return bucket;
}
var handoff;
var open = [];
var memo = {
  alloc(_inst, payload, empty) {
    const bucket = handoff;
    if (!bucket)
      return empty;
    handoff = void 0;
    const entry = { value: empty, issues: null };
    bucket.set(payload.value, entry);
    open.push(entry);
    return empty;
  },
  guard(inst) {
    var _a3;
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred.push(() => {
      const base = inst._zod.parse;
      const wrapped = (payload, ctx) => {
        if (ctx.direction !== "backward" && isBackEdge(ctx, payload.value))
          throw new $ZodCyclicError();
        return base(payload, ctx);
      };
      inst._zod.parse = wrapped;
      if (inst._zod.run === base)
        inst._zod.run = wrapped;
    });
  },
  attach(inst) {
    var _a3;
    let isRecursiveInst;
    let rechecked = false;
    let lastCtx;
    let lastBucket;
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred.push(() => {
      const base = inst._zod.parse;
      const wrapped = (payload, ctx) => {
        if (isRecursiveInst === void 0) {
          const walked = isRecursive(inst, /* @__PURE__ */ new Set(), false);
          if (walked === NONE) {
            inst._zod.parse = base;
            if (inst._zod.run === wrapped)
              inst._zod.run = base;
            return base(payload, ctx);
          }
          if (walked === PROVEN || rechecked)
            isRecursiveInst = true;
          else
            rechecked = true;
        }
        const input = payload.value;
        if (!isRef(input))
          return base(payload, ctx);
        let state = ctx[STATE];
        if (!state) {
          state = { buckets: /* @__PURE__ */ new WeakMap(), backEdges: void 0 };
          ctx[STATE] = state;
        }
        let bucket;
        if (lastCtx === ctx) {
          bucket = lastBucket;
        } else {
          bucket = bucketFor(state, inst);
          lastCtx = ctx;
          lastBucket = bucket;
        }
        const hit = bucket.get(input);
        if (hit) {
          payload.value = hit.value;
          if (hit.issues) {
            if (hit.issues.length)
              payload.issues.push(...cloneIssues(hit.issues));
          } else {
            payload.memo = true;
            state.backEdges ?? (state.backEdges = /* @__PURE__ */ new WeakSet());
            state.backEdges.add(hit.value);
          }
          return payload;
        }
        handoff = bucket;
        const depth = open.length;
        const result = base(payload, ctx);
        handoff = void 0;
        const entry = open.length > depth ? open.pop() : void 0;
        if (result instanceof Promise) {
          return result.then((r) => {
            if (entry)
              entry.issues = r.issues.length ? cloneIssues(r.issues) : NO_ISSUES;
            return r;
          });
        }
        if (entry)
          entry.issues = result.issues.length ? cloneIssues(result.issues) : NO_ISSUES;
        return result;
      };
      inst._zod.parse = wrapped;
      if (inst._zod.run === base)
        inst._zod.run = wrapped;
    });
  }
};
function memoizer() {
  return memo;
}
function isBackEdge(ctx, value) {
  const backEdges = ctx[STATE]?.backEdges;
  return backEdges !== void 0 && isRef(value) && backEdges.has(value);
}

// node_modules/zod/v4/locales/en.js
var error = () => {
  const Sizable = {
    string: { unit: "characters", verb: "to have" },
    file: { unit: "bytes", verb: "to have" },
    array: { unit: "items", verb: "to have" },
    set: { unit: "items", verb: "to have" },
    map: { unit: "entries", verb: "to have" }
  };
  function getSizing(origin) {
    return Sizable[origin] ?? null;
  }
  const FormatDictionary = {
    regex: "input",
    email: "email address",
    url: "URL",
    emoji: "emoji",
    uuid: "UUID",
    uuidv4: "UUIDv4",
    uuidv6: "UUIDv6",
    nanoid: "nanoid",
    guid: "GUID",
    cuid: "cuid",
    cuid2: "cuid2",
    ulid: "ULID",
    xid: "XID",
    ksuid: "KSUID",
    datetime: "ISO datetime",
    date: "ISO date",
    time: "ISO time",
    duration: "ISO duration",
    ipv4: "IPv4 address",
    ipv6: "IPv6 address",
    mac: "MAC address",
    cidrv4: "IPv4 range",
    cidrv6: "IPv6 range",
    base64: "base64-encoded string",
    base64url: "base64url-encoded string",
    json_string: "JSON string",
    e164: "E.164 number",
    currency_code: "currency code",
    credit_card: "credit card number",
    iban: "IBAN",
    jwt: "JWT",
    template_literal: "input"
  };
  const TypeDictionary = {
    // Compatibility: "nan" -> "NaN" for display
    nan: "NaN"
    // All other type names omitted - they fall back to raw values via ?? operator
  };
  function getTypeName(type, input) {
    if (type === "number" && typeof input === "number" && !Number.isFinite(input)) {
      return String(input);
    }
    return TypeDictionary[type] ?? type;
  }
  return (issue2) => {
    switch (issue2.code) {
      case "invalid_type": {
        const expected = getTypeName(issue2.expected);
        const receivedType = parsedType(issue2.input);
        const received = getTypeName(receivedType, issue2.input);
        return `Invalid input: expected ${expected}, received ${received}`;
      }
      case "invalid_value":
        if (issue2.values.length === 1)
          return `Invalid input: expected ${stringifyPrimitive(issue2.values[0])}`;
        return `Invalid option: expected one of ${joinValues(issue2.values, "|")}`;
      case "too_big": {
        const adj = issue2.exact ? "exactly " : issue2.inclusive ? "<=" : "<";
        const sizing = getSizing(issue2.origin);
        if (sizing)
          return `Too big: expected ${issue2.origin ?? "value"} to have ${adj}${issue2.maximum.toString()} ${sizing.unit ?? "elements"}`;
        return `Too big: expected ${issue2.origin ?? "value"} to be ${adj}${issue2.maximum.toString()}`;
      }
      case "too_small": {
        const adj = issue2.exact ? "exactly " : issue2.inclusive ? ">=" : ">";
        const sizing = getSizing(issue2.origin);
        if (sizing) {
          return `Too small: expected ${issue2.origin} to have ${adj}${issue2.minimum.toString()} ${sizing.unit}`;
        }
        return `Too small: expected ${issue2.origin} to be ${adj}${issue2.minimum.toString()}`;
      }
      case "invalid_format": {
        const _issue = issue2;
        if (_issue.format === "starts_with") {
          return `Invalid string: must start with "${_issue.prefix}"`;
        }
        if (_issue.format === "ends_with")
          return `Invalid string: must end with "${_issue.suffix}"`;
        if (_issue.format === "includes")
          return `Invalid string: must include "${_issue.includes}"`;
        if (_issue.format === "regex")
          return `Invalid string: must match pattern ${_issue.pattern}`;
        return `Invalid ${FormatDictionary[_issue.format] ?? issue2.format}`;
      }
      case "not_multiple_of":
        return `Invalid number: must be a multiple of ${issue2.divisor}`;
      case "unrecognized_keys":
        return `Unrecognized key${issue2.keys.length > 1 ? "s" : ""}: ${joinValues(issue2.keys, ", ")}`;
      case "invalid_key":
        return `Invalid key in ${issue2.origin}`;
      case "invalid_union":
        if (issue2.options && Array.isArray(issue2.options) && issue2.options.length > 0) {
          const opts = issue2.options.map((o) => `'${o}'`).join(" | ");
          return `Invalid discriminator value. Expected ${opts}`;
        }
        if (issue2.inclusive === false) {
          return "Invalid input: more than one option matched";
        }
        return "Invalid input";
      case "invalid_element":
        return `Invalid value in ${issue2.origin}`;
      default:
        return `Invalid input`;
    }
  };
};
function en_default() {
  return {
    localeError: error()
  };
}

// node_modules/zod/v4/core/registries.js
var _a2;
var $ZodRegistry = class {
  constructor() {
    this._map = /* @__PURE__ */ new WeakMap();
    this._idmap = /* @__PURE__ */ new Map();
  }
  add(schema, ..._meta) {
    const meta2 = _meta[0];
    this._map.set(schema, meta2);
    if (meta2 && typeof meta2 === "object" && "id" in meta2) {
      this._idmap.set(meta2.id, schema);
    }
    return this;
  }
  clear() {
    this._map = /* @__PURE__ */ new WeakMap();
    this._idmap = /* @__PURE__ */ new Map();
    return this;
  }
  remove(schema) {
    const meta2 = this._map.get(schema);
    if (meta2 && typeof meta2 === "object" && "id" in meta2) {
      this._idmap.delete(meta2.id);
    }
    this._map.delete(schema);
    return this;
  }
  get(schema) {
    const p = schema._zod.parent;
    if (p) {
      const pm = { ...this.get(p) ?? {} };
      delete pm.id;
      const f = { ...pm, ...this._map.get(schema) };
      return Object.keys(f).length ? f : void 0;
    }
    return this._map.get(schema);
  }
  has(schema) {
    return this._map.has(schema);
  }
};
function registry() {
  return new $ZodRegistry();
}
(_a2 = globalThis).__zod_globalRegistry ?? (_a2.__zod_globalRegistry = registry());
var globalRegistry = globalThis.__zod_globalRegistry;

// node_modules/zod/v4/core/api.js
function snapshotChecks(def) {
  if (def.checks)
    def.checks = [...def.checks];
  return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class2, params) {
  return new Class2(snapshotChecks({ type: "string", ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _email(Class2, params) {
  return new Class2({
    type: "string",
    format: "email",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _guid(Class2, params) {
  return new Class2({
    type: "string",
    format: "guid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v4",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v6",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv7(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v7",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _url(Class2, params) {
  return new Class2({
    type: "string",
    format: "url",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _emoji2(Class2, params) {
  return new Class2({
    type: "string",
    format: "emoji",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _nanoid(Class2, params) {
  return new Class2({
    type: "string",
    format: "nanoid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "cuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cuid2(Class2, params) {
  return new Class2({
    type: "string",
    format: "cuid2",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ulid(Class2, params) {
  return new Class2({
    type: "string",
    format: "ulid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _xid(Class2, params) {
  return new Class2({
    type: "string",
    format: "xid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ksuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "ksuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ipv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "ipv4",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ipv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "ipv6",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cidrv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "cidrv4",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cidrv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "cidrv6",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _base64(Class2, params) {
  return new Class2({
    type: "string",
    format: "base64",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _base64url(Class2, params) {
  return new Class2({
    type: "string",
    format: "base64url",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _e164(Class2, params) {
  return new Class2({
    type: "string",
    format: "e164",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _jwt(Class2, params) {
  return new Class2({
    type: "string",
    format: "jwt",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDateTime(Class2, params) {
  return new Class2({
    type: "string",
    format: "datetime",
    check: "string_format",
    offset: false,
    local: false,
    precision: null,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDate(Class2, params) {
  return new Class2({
    type: "string",
    format: "date",
    check: "string_format",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoTime(Class2, params) {
  return new Class2({
    type: "string",
    format: "time",
    check: "string_format",
    precision: null,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDuration(Class2, params) {
  return new Class2({
    type: "string",
    format: "duration",
    check: "string_format",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _number(Class2, params) {
  return new Class2(snapshotChecks({ type: "number", checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _int(Class2, params) {
  return new Class2({
    type: "number",
    check: "number_format",
    abort: false,
    format: "safeint",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class2, params) {
  return new Class2({
    type: "boolean",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class2) {
  return new Class2({
    type: "unknown"
  });
}
// @__NO_SIDE_EFFECTS__
function _never(Class2, params) {
  return new Class2({
    type: "never",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _lt(value, params) {
  return new $ZodCheckLessThan({
    check: "less_than",
    ...normalizeParams(params),
    value,
    inclusive: false
  });
}
// @__NO_SIDE_EFFECTS__
function _lte(value, params) {
  return new $ZodCheckLessThan({
    check: "less_than",
    ...normalizeParams(params),
    value,
    inclusive: true
  });
}
// @__NO_SIDE_EFFECTS__
function _gt(value, params) {
  return new $ZodCheckGreaterThan({
    check: "greater_than",
    ...normalizeParams(params),
    value,
    inclusive: false
  });
}
// @__NO_SIDE_EFFECTS__
function _gte(value, params) {
  return new $ZodCheckGreaterThan({
    check: "greater_than",
    ...normalizeParams(params),
    value,
    inclusive: true
  });
}
// @__NO_SIDE_EFFECTS__
function _multipleOf(value, params) {
  return new $ZodCheckMultipleOf({
    check: "multiple_of",
    ...normalizeParams(params),
    value
  });
}
// @__NO_SIDE_EFFECTS__
function _maxLength(maximum, params) {
  const ch = new $ZodCheckMaxLength({
    check: "max_length",
    ...normalizeParams(params),
    maximum
  });
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _minLength(minimum, params) {
  return new $ZodCheckMinLength({
    check: "min_length",
    ...normalizeParams(params),
    minimum
  });
}
// @__NO_SIDE_EFFECTS__
function _length(length, params) {
  return new $ZodCheckLengthEquals({
    check: "length_equals",
    ...normalizeParams(params),
    length
  });
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern, params) {
  return new $ZodCheckRegex({
    check: "string_format",
    format: "regex",
    ...normalizeParams(params),
    pattern
  });
}
// @__NO_SIDE_EFFECTS__
function _lowercase(params) {
  return new $ZodCheckLowerCase({
    check: "string_format",
    format: "lowercase",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uppercase(params) {
  return new $ZodCheckUpperCase({
    check: "string_format",
    format: "uppercase",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _includes(includes, params) {
  return new $ZodCheckIncludes({
    check: "string_format",
    format: "includes",
    ...normalizeParams(params),
    includes
  });
}
// @__NO_SIDE_EFFECTS__
function _startsWith(prefix, params) {
  return new $ZodCheckStartsWith({
    check: "string_format",
    format: "starts_with",
    ...normalizeParams(params),
    prefix
  });
}
// @__NO_SIDE_EFFECTS__
function _endsWith(suffix, params) {
  return new $ZodCheckEndsWith({
    check: "string_format",
    format: "ends_with",
    ...normalizeParams(params),
    suffix
  });
}
// @__NO_SIDE_EFFECTS__
function _overwrite(tx) {
  return new $ZodCheckOverwrite({
    check: "overwrite",
    tx
  });
}
// @__NO_SIDE_EFFECTS__
function _normalize(form) {
  return /* @__PURE__ */ _overwrite((input) => input.normalize(form));
}
// @__NO_SIDE_EFFECTS__
function _trim() {
  return /* @__PURE__ */ _overwrite((input) => input.trim());
}
// @__NO_SIDE_EFFECTS__
function _toLowerCase() {
  return /* @__PURE__ */ _overwrite((input) => input.toLowerCase());
}
// @__NO_SIDE_EFFECTS__
function _toUpperCase() {
  return /* @__PURE__ */ _overwrite((input) => input.toUpperCase());
}
// @__NO_SIDE_EFFECTS__
function _slugify() {
  return /* @__PURE__ */ _overwrite((input) => slugify(input));
}
// @__NO_SIDE_EFFECTS__
function _array(Class2, element, params) {
  return new Class2({
    type: "array",
    element,
    // get element() {
    //   return element;
    // },
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _custom(Class2, fn, _params) {
  const norm = normalizeParams(_params);
  norm.abort ?? (norm.abort = true);
  const schema = new Class2({
    type: "custom",
    check: "custom",
    fn,
    ...norm
  });
  return schema;
}
// @__NO_SIDE_EFFECTS__
function _refine(Class2, fn, _params) {
  const schema = new Class2({
    type: "custom",
    check: "custom",
    fn,
    ...normalizeParams(_params)
  });
  return schema;
}
// @__NO_SIDE_EFFECTS__
function _superRefine(fn, params) {
  const ch = /* @__PURE__ */ _check((payload) => {
    payload.addIssue = (issue2) => {
      if (typeof issue2 === "string") {
        payload.issues.push(issue(issue2, payload.value, ch._zod.def));
      } else {
        const _issue = issue2;
        if (_issue.fatal)
          _issue.continue = false;
        _issue.code ?? (_issue.code = "custom");
        if (!("input" in _issue))
          _issue.input = payload.value;
        _issue.inst ?? (_issue.inst = ch);
        _issue.continue ?? (_issue.continue = !ch._zod.def.abort);
        payload.issues.push(issue(_issue));
      }
    };
    return fn(payload.value, payload);
  }, params);
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _check(fn, params) {
  const ch = new $ZodCheck({
    check: "custom",
    ...normalizeParams(params)
  });
  ch._zod.check = fn;
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _stringbool(Classes, _params) {
  const params = normalizeParams(_params);
  let truthyArray = params.truthy ?? ["true", "1", "yes", "on", "y", "enabled"];
  let falsyArray = params.falsy ?? ["false", "0", "no", "off", "n", "disabled"];
  if (params.case !== "sensitive") {
    truthyArray = truthyArray.map((v) => typeof v === "string" ? v.toLowerCase() : v);
    falsyArray = falsyArray.map((v) => typeof v === "string" ? v.toLowerCase() : v);
  }
  const truthySet = new Set(truthyArray);
  const falsySet = new Set(falsyArray);
  const _Codec = Classes.Codec ?? $ZodCodec;
  const _Boolean = Classes.Boolean ?? $ZodBoolean;
  const _String = Classes.String ?? $ZodString;
  const stringSchema = new _String({ type: "string", error: params.error });
  const booleanSchema = new _Boolean({ type: "boolean", error: params.error });
  const codec = new _Codec({
    type: "pipe",
    in: stringSchema,
    out: booleanSchema,
    transform: ((input, payload) => {
      let data = input;
      if (params.case !== "sensitive")
        data = data.toLowerCase();
      if (truthySet.has(data)) {
        return true;
      } else if (falsySet.has(data)) {
        return false;
      } else {
        payload.issues.push({
          code: "invalid_value",
          expected: "stringbool",
          values: [...truthySet, ...falsySet],
          input: payload.value,
          inst: codec,
          continue: false
        });
        return {};
      }
    }),
    reverseTransform: ((input, _payload) => {
      if (input === true) {
        return truthyArray[0] || "true";
      } else {
        return falsyArray[0] || "false";
      }
    }),
    error: params.error
  });
  codec._zod.bag.truthy = truthyArray;
  codec._zod.bag.falsy = falsyArray;
  codec._zod.bag.case = params.case ?? "insensitive";
  return codec;
}

// node_modules/zod/v4/core/to-json-schema.js
function assignProps(target2, ...sources) {
  for (const source of sources) {
    for (const key of Reflect.ownKeys(source)) {
      if (Object.prototype.propertyIsEnumerable.call(source, key)) {
        assignProp(target2, key, source[key]);
      }
    }
  }
  return target2;
}
function initializeContext(params) {
  let target2 = params?.target ?? "draft-2020-12";
  if (target2 === "draft-4")
    target2 = "draft-04";
  if (target2 === "draft-7")
    target2 = "draft-07";
  return {
    processors: params.processors ?? {},
    metadataRegistry: params?.metadata ?? globalRegistry,
    target: target2,
    unrepresentable: params?.unrepresentable ?? "throw",
    override: params?.override ?? (() => {
    }),
    io: params?.io ?? "output",
    counter: 0,
    seen: /* @__PURE__ */ new Map(),
    sharedDefsExtractedFor: void 0,
    sharedEmitDoneFor: void 0,
    cycles: params?.cycles ?? "ref",
    reused: params?.reused ?? "inline",
    intersections: [],
    deferred: [],
    external: params?.external ?? void 0
  };
}
function handleUnrepresentable(schema, ctx, json, params, message2) {
  const result = typeof ctx.unrepresentable === "function" ? ctx.unrepresentable({ zodSchema: schema, path: params.path, message: message2 }) : ctx.unrepresentable;
  if (result === "any")
    return false;
  if (result === void 0 || result === "throw")
    throw new Error(message2);
  Object.assign(json, result);
  return true;
}
function processSchema(schema, ctx, _params = { path: [], schemaPath: [] }) {
  var _a3;
  const def = schema._zod.def;
  const seen = ctx.seen.get(schema);
  if (seen) {
    seen.count++;
    const isCycle = _params.schemaPath.includes(schema);
    if (isCycle) {
      seen.cycle = _params.path;
    }
    return seen.schema;
  }
  const result = { schema: {}, count: 1, cycle: void 0, path: _params.path };
  ctx.seen.set(schema, result);
  ctx.sharedDefsExtractedFor = void 0;
  ctx.sharedEmitDoneFor = void 0;
  const overrideSchema = schema._zod.toJSONSchema?.();
  if (overrideSchema) {
    result.schema = overrideSchema;
  } else {
    const params = {
      ..._params,
      schemaPath: [..._params.schemaPath, schema],
      path: _params.path
    };
    if (schema._zod.processJSONSchema) {
      schema._zod.processJSONSchema(ctx, result.schema, params);
    } else {
      const _json = result.schema;
      const processor = ctx.processors[def.type];
      if (!processor) {
        throw new Error(`[toJSONSchema]: Non-representable type encountered: ${def.type}`);
      }
      processor(schema, ctx, _json, params);
    }
    const parent = schema._zod.parent;
    if (parent) {
      if (!result.ref)
        result.ref = parent;
      processSchema(parent, ctx, params);
      ctx.seen.get(parent).isParent = true;
    }
  }
  const meta2 = ctx.metadataRegistry.get(schema);
  if (meta2)
    assignProps(result.schema, meta2);
  if (ctx.io === "input" && isTransforming(schema)) {
    delete result.schema.examples;
    delete result.schema.default;
  }
  if (ctx.io === "input" && "_prefault" in result.schema)
    (_a3 = result.schema).default ?? (_a3.default = result.schema._prefault);
  delete result.schema._prefault;
  const _result = ctx.seen.get(schema);
  return _result.schema;
}
function encodeJSONPointerSegment(segment) {
  return segment.replace(/~/g, "~0").replace(/\//g, "~1");
}
function extractDefs(ctx, schema) {
  const root = ctx.seen.get(schema);
  if (!root)
    throw new Error("Unprocessed schema. This is a bug in Zod.");
  if (ctx.external && ctx.sharedDefsExtractedFor === ctx.external)
    return;
  const idToSchema = /* @__PURE__ */ new Map();
  for (const entry of ctx.seen.entries()) {
    const id2 = ctx.metadataRegistry.get(entry[0])?.id;
    if (id2) {
      const existing = idToSchema.get(id2);
      if (existing && existing !== entry[0]) {
        throw new Error(`Duplicate schema id "${id2}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);
      }
      idToSchema.set(id2, entry[0]);
    }
  }
  const makeURI = (entry) => {
    const defsSegment = ctx.target === "draft-2020-12" ? "$defs" : "definitions";
    if (ctx.external) {
      const externalId = ctx.external.registry.get(entry[0])?.id;
      const uriGenerator = ctx.external.uri ?? ((id3) => id3);
      if (externalId) {
        return { ref: uriGenerator(externalId) };
      }
      const id2 = entry[1].defId ?? entry[1].schema.id ?? `schema${ctx.counter++}`;
      entry[1].defId = id2;
      return { defId: id2, ref: `${uriGenerator("__shared")}#/${defsSegment}/${encodeJSONPointerSegment(id2)}` };
    }
    const uriPrefix = `#`;
    const defUriPrefix = `${uriPrefix}/${defsSegment}/`;
    if (entry[1] === root && !entry[1].schema.id) {
      return { ref: uriPrefix };
    }
    const defId = entry[1].schema.id ?? `__schema${ctx.counter++}`;
    return { defId, ref: defUriPrefix + encodeJSONPointerSegment(defId) };
  };
  const extractToDef = (entry) => {
    if (entry[1].schema.$ref) {
      return;
    }
    const seen = entry[1];
    const { ref, defId } = makeURI(entry);
    seen.def = { ...seen.schema };
    if (defId)
      seen.defId = defId;
    const schema2 = seen.schema;
    for (const key in schema2) {
      delete schema2[key];
    }
    schema2.$ref = ref;
  };
  if (ctx.cycles === "throw") {
    for (const entry of ctx.seen.entries()) {
      const seen = entry[1];
      if (seen.cycle) {
        throw new Error(`Cycle detected: #/${seen.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`);
      }
    }
  }
  for (const entry of ctx.seen.entries()) {
    const seen = entry[1];
    if (schema === entry[0]) {
      extractToDef(entry);
      continue;
    }
    if (ctx.external) {
      const ext = ctx.external.registry.get(entry[0])?.id;
      if (schema !== entry[0] && ext) {
        extractToDef(entry);
        continue;
      }
    }
    const id2 = ctx.metadataRegistry.get(entry[0])?.id;
    if (id2) {
      extractToDef(entry);
      continue;
    }
    if (seen.cycle) {
      extractToDef(entry);
      continue;
    }
    if (seen.count > 1) {
      if (ctx.reused === "ref") {
        extractToDef(entry);
      }
    }
  }
  if (ctx.external)
    ctx.sharedDefsExtractedFor = ctx.external;
}
function compactTypeUnion(schema) {
  const options = schema.anyOf;
  if (!Array.isArray(options) || options.length === 0 || schema.type !== void 0)
    return;
  const types = [];
  for (const option of options) {
    if (!option || typeof option !== "object")
      return;
    compactTypeUnion(option);
    const keys2 = Object.keys(option);
    if (keys2.length !== 1 || keys2[0] !== "type")
      return;
    const type = option.type;
    for (const member2 of Array.isArray(type) ? type : [type]) {
      if (typeof member2 !== "string")
        return;
      if (!types.includes(member2))
        types.push(member2);
    }
  }
  delete schema.anyOf;
  schema.type = types.length === 1 ? types[0] : types;
}
var FOLDABLE_KEYS = /* @__PURE__ */ new Set(["type", "properties", "required", "additionalProperties"]);
var UNION_KEYS = ["oneOf", "anyOf"];
function undeclaredConstraint(member2) {
  const extra = member2.additionalProperties;
  if (extra === void 0 || extra === false || typeof extra !== "object" || extra === null)
    return null;
  return Object.keys(extra).length ? extra : null;
}
function foldObjects(members2) {
  const objects = [];
  for (const member2 of members2) {
    if (typeof member2 !== "object" || member2.type !== "object")
      return null;
    for (const key in member2) {
      if (!FOLDABLE_KEYS.has(key))
        return null;
    }
    objects.push(member2);
  }
  const properties = {};
  const required2 = /* @__PURE__ */ new Set();
  for (const object3 of objects) {
    for (const key in object3.properties) {
      if (Object.prototype.hasOwnProperty.call(properties, key))
        continue;
      const parts = [];
      for (const other of objects) {
        const part = other.properties?.[key] ?? undeclaredConstraint(other);
        if (part === null || part === void 0)
          continue;
        if (!parts.some((seen) => JSON.stringify(seen) === JSON.stringify(part)))
          parts.push(part);
      }
      const merged2 = parts.length === 1 ? parts[0] : foldObjects(parts) ?? { allOf: parts };
      assignProp(properties, key, merged2);
    }
    for (const key of object3.required ?? [])
      required2.add(key);
  }
  const folded2 = { type: "object", properties };
  if (required2.size)
    folded2.required = [...required2];
  if (objects.every((object3) => object3.additionalProperties === false)) {
    folded2.additionalProperties = false;
  } else {
    const constraints = [];
    for (const object3 of objects) {
      const constraint = undeclaredConstraint(object3);
      if (constraint && !constraints.some((seen) => JSON.stringify(seen) === JSON.stringify(constraint)))
        constraints.push(constraint);
    }
    if (constraints.length === 1)
      folded2.additionalProperties = constraints[0];
    else if (constraints.length > 1)
      folded2.additionalProperties = { allOf: constraints };
  }
  return folded2;
}
function foldIntersection(json) {
  const allOf2 = json.allOf;
  if (!Array.isArray(allOf2) || allOf2.length < 2)
    return;
  for (const key of FOLDABLE_KEYS)
    if (key in json)
      return;
  const unions = allOf2.filter((m) => UNION_KEYS.some((k) => Array.isArray(m[k])));
  let folded2 = null;
  if (!unions.length) {
    folded2 = foldObjects(allOf2);
  } else {
    const union2 = unions[0];
    const keyword = UNION_KEYS.find((k) => Array.isArray(union2[k]));
    if (Object.keys(union2).length !== 1)
      return;
    const rest = allOf2.filter((m) => m !== union2);
    const branches = union2[keyword].map((branch) => foldObjects([...rest, branch]));
    if (branches.some((b) => !b))
      return;
    folded2 = { [keyword]: branches };
  }
  if (!folded2)
    return;
  delete json.allOf;
  assignProps(json, folded2);
}
function finalize(ctx, schema) {
  const root = ctx.seen.get(schema);
  if (!root)
    throw new Error("Unprocessed schema. This is a bug in Zod.");
  const flattenRef = (zodSchema) => {
    const seen = ctx.seen.get(zodSchema);
    if (seen.ref === null)
      return;
    const schema2 = seen.def ?? seen.schema;
    const _cached = { ...schema2 };
    const ref = seen.ref;
    seen.ref = null;
    if (ref) {
      flattenRef(ref);
      const refSeen = ctx.seen.get(ref);
      const refSchema = refSeen.schema;
      if (refSchema.$ref && (ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0")) {
        schema2.allOf = schema2.allOf ?? [];
        schema2.allOf.push(refSchema);
      } else {
        assignProps(schema2, refSchema);
      }
      assignProps(schema2, _cached);
      const isParentRef = zodSchema._zod.parent === ref;
      if (isParentRef) {
        for (const key in schema2) {
          if (key === "$ref" || key === "allOf")
            continue;
          if (!(key in _cached)) {
            delete schema2[key];
          }
        }
      }
      if (refSchema.$ref && refSeen.def) {
        for (const key in schema2) {
          if (key === "$ref" || key === "allOf")
            continue;
          if (key in refSeen.def && JSON.stringify(schema2[key]) === JSON.stringify(refSeen.def[key])) {
            delete schema2[key];
          }
        }
      }
    }
    const parent = zodSchema._zod.parent;
    if (parent && parent !== ref) {
      flattenRef(parent);
      const parentSeen = ctx.seen.get(parent);
      if (parentSeen?.schema.$ref) {
        schema2.$ref = parentSeen.schema.$ref;
        if (parentSeen.def) {
          for (const key in schema2) {
            if (key === "$ref" || key === "allOf")
              continue;
            if (key in parentSeen.def && JSON.stringify(schema2[key]) === JSON.stringify(parentSeen.def[key])) {
              delete schema2[key];
            }
          }
        }
      }
    }
    ctx.override({
      zodSchema,
      jsonSchema: schema2,
      path: seen.path ?? []
    });
  };
  if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
    for (const entry of [...ctx.seen.entries()].reverse()) {
      flattenRef(entry[0]);
    }
    if (ctx.target !== "openapi-3.0") {
      for (const entry of ctx.seen.entries()) {
        compactTypeUnion(entry[1].def ?? entry[1].schema);
      }
    }
    for (const rewrite2 of ctx.deferred)
      rewrite2();
    if (ctx.intersections.length) {
      const carriers = /* @__PURE__ */ new Map();
      for (const seen of ctx.seen.values()) {
        for (const json of [seen.schema, seen.def]) {
          const allOf2 = json?.allOf;
          if (!Array.isArray(allOf2))
            continue;
          const existing = carriers.get(allOf2);
          if (existing)
            existing.push(json);
          else
            carriers.set(allOf2, [json]);
        }
      }
      for (const allOf2 of ctx.intersections) {
        for (const json of carriers.get(allOf2) ?? [])
          foldIntersection(json);
      }
    }
  }
  const result = {};
  if (ctx.target === "draft-2020-12") {
    result.$schema = "https://json-schema.org/draft/2020-12/schema";
  } else if (ctx.target === "draft-07") {
    result.$schema = "http://json-schema.org/draft-07/schema#";
  } else if (ctx.target === "draft-04") {
    result.$schema = "http://json-schema.org/draft-04/schema#";
  } else if (ctx.target === "openapi-3.0") {
  } else {
  }
  if (ctx.external?.uri) {
    const id2 = ctx.external.registry.get(schema)?.id;
    if (!id2)
      throw new Error("Schema is missing an `id` property");
    result.$id = ctx.external.uri(id2);
  }
  assignProps(result, root.defId ? root.schema : root.def ?? root.schema);
  const rootMetaId = ctx.metadataRegistry.get(schema)?.id;
  if (rootMetaId !== void 0 && result.id === rootMetaId)
    delete result.id;
  const defs = ctx.external?.defs ?? {};
  if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
    for (const entry of ctx.seen.entries()) {
      const seen = entry[1];
      if (seen.def && seen.defId) {
        if (seen.def.id === seen.defId)
          delete seen.def.id;
        assignProp(defs, seen.defId, seen.def);
      }
    }
  }
  if (ctx.external)
    ctx.sharedEmitDoneFor = ctx.external;
  if (ctx.external) {
  } else {
    if (Object.keys(defs).length > 0) {
      if (ctx.target === "draft-2020-12") {
        result.$defs = defs;
      } else {
        result.definitions = defs;
      }
    }
  }
  try {
    const finalized = JSON.parse(JSON.stringify(result));
    Object.defineProperty(finalized, "~standard", {
      value: {
        ...schema["~standard"],
        jsonSchema: {
          input: createStandardJSONSchemaMethod(schema, "input", ctx.processors),
          output: createStandardJSONSchemaMethod(schema, "output", ctx.processors)
        }
      },
      enumerable: false,
      writable: false
    });
    return finalized;
  } catch (_err) {
    throw new Error("Error converting schema to JSON.");
  }
}
function isTransforming(_schema, _ctx) {
  const ctx = _ctx ?? { seen: /* @__PURE__ */ new Set() };
  if (ctx.seen.has(_schema))
    return false;
  ctx.seen.add(_schema);
  const def = _schema._zod.def;
  if (def.type === "transform")
    return true;
  if (def.type === "array")
    return isTransforming(def.element, ctx);
  if (def.type === "set")
    return isTransforming(def.valueType, ctx);
  if (def.type === "lazy")
    return isTransforming(def.getter(), ctx);
  if (def.type === "promise" || def.type === "optional" || def.type === "nonoptional" || def.type === "nullable" || def.type === "readonly" || def.type === "default" || def.type === "prefault" || def.type === "catch") {
    return isTransforming(def.innerType, ctx);
  }
  if (def.type === "intersection") {
    return isTransforming(def.left, ctx) || isTransforming(def.right, ctx);
  }
  if (def.type === "record" || def.type === "map") {
    return isTransforming(def.keyType, ctx) || isTransforming(def.valueType, ctx);
  }
  if (def.type === "pipe") {
    if (_schema._zod.traits.has("$ZodCodec"))
      return true;
    return isTransforming(def.in, ctx) || isTransforming(def.out, ctx);
  }
  if (def.type === "object") {
    for (const key in def.shape) {
      if (isTransforming(def.shape[key], ctx))
        return true;
    }
    return false;
  }
  if (def.type === "union") {
    for (const option of def.options) {
      if (isTransforming(option, ctx))
        return true;
    }
    return false;
  }
  if (def.type === "tuple") {
    for (const item of def.items) {
      if (isTransforming(item, ctx))
        return true;
    }
    if (def.rest && isTransforming(def.rest, ctx))
      return true;
    return false;
  }
  return false;
}
var createToJSONSchemaMethod = (schema, processors = {}) => (params) => {
  const ctx = initializeContext({ ...params, processors });
  processSchema(schema, ctx);
  extractDefs(ctx, schema);
  return finalize(ctx, schema);
};
var createStandardJSONSchemaMethod = (schema, io, processors = {}) => (params) => {
  const { libraryOptions, target: target2 } = params ?? {};
  const ctx = initializeContext({ ...libraryOptions ?? {}, target: target2, io, processors });
  processSchema(schema, ctx);
  extractDefs(ctx, schema);
  return finalize(ctx, schema);
};

// node_modules/zod/v4/core/json-schema-processors.js
var narrowMin = (agg, key, value) => {
  if (agg[key] === void 0 || value > agg[key])
    agg[key] = value;
};
var narrowMax = (agg, key, value) => {
  if (agg[key] === void 0 || value < agg[key])
    agg[key] = value;
};
var narrowBoth = (agg, value) => {
  narrowMin(agg, "minimum", value);
  narrowMax(agg, "maximum", value);
};
var addDivisor = (agg, value) => {
  agg.multipleOf ?? (agg.multipleOf = []);
  if (!agg.multipleOf.includes(value))
    agg.multipleOf.push(value);
};
var addPattern = (agg, pattern) => {
  agg.patterns ?? (agg.patterns = /* @__PURE__ */ new Set());
  agg.patterns.add(pattern);
};
var intersectMime = (agg, mime) => {
  agg.mime = agg.mime ? agg.mime.filter((m) => mime.includes(m)) : [...mime];
};
var setFormat = (agg, format) => {
  agg.format = format;
  if (format.includes("int"))
    agg.isInt = true;
};
var minContributor = (agg, def) => narrowMin(agg, "minimum", def.minimum);
var maxContributor = (agg, def) => narrowMax(agg, "maximum", def.maximum);
var formatContributor = (ranges) => (agg, def) => {
  setFormat(agg, def.format);
  const [minimum, maximum] = ranges[def.format];
  narrowMin(agg, "minimum", minimum);
  narrowMax(agg, "maximum", maximum);
};
var contributors = {
  greater_than: (agg, def) => narrowMin(agg, def.inclusive ? "minimum" : "exclusiveMinimum", def.value),
  less_than: (agg, def) => narrowMax(agg, def.inclusive ? "maximum" : "exclusiveMaximum", def.value),
  multiple_of: (agg, def) => addDivisor(agg, def.value),
  number_format: formatContributor(NUMBER_FORMAT_RANGES),
  bigint_format: formatContributor(BIGINT_FORMAT_RANGES),
  min_length: minContributor,
  max_length: maxContributor,
  length_equals: (agg, def) => narrowBoth(agg, def.length),
  min_size: minContributor,
  max_size: maxContributor,
  size_equals: (agg, def) => narrowBoth(agg, def.size),
  string_format: (agg, def) => {
    setFormat(agg, def.format);
    if (def.pattern)
      addPattern(agg, def.pattern);
    if (def.format === "base64" || def.format === "base64url")
      agg.contentEncoding = def.format;
    if (def.local || def.precision === -1)
      agg.laxFormat = true;
  },
  mime_type: (agg, def) => intersectMime(agg, def.mime)
};
function aggregateChecks(schema) {
  const agg = {};
  const def = schema._zod.def;
  const list = schema._zod.traits.has("$ZodCheck") ? [schema, ...def.checks ?? []] : def.checks ?? [];
  for (const ch of list)
    contributors[ch._zod.def.check]?.(agg, ch._zod.def);
  const bag = schema._zod.bag;
  if (bag.minimum !== void 0)
    narrowMin(agg, "minimum", bag.minimum);
  if (bag.exclusiveMinimum !== void 0)
    narrowMin(agg, "exclusiveMinimum", bag.exclusiveMinimum);
  if (bag.maximum !== void 0)
    narrowMax(agg, "maximum", bag.maximum);
  if (bag.exclusiveMaximum !== void 0)
    narrowMax(agg, "exclusiveMaximum", bag.exclusiveMaximum);
  if (bag.multipleOf !== void 0)
    addDivisor(agg, bag.multipleOf);
  if (bag.format !== void 0) {
    agg.format ?? (agg.format = bag.format);
    if (bag.format.includes("int"))
      agg.isInt = true;
  }
  if (bag.mime)
    intersectMime(agg, bag.mime);
  for (const pattern of bag.patterns ?? [])
    addPattern(agg, pattern);
  return agg;
}
var formatMap = {
  guid: "uuid",
  url: "uri",
  datetime: "date-time",
  json_string: "json-string",
  regex: ""
  // do not set
};
var exactPatterns = /* @__PURE__ */ new Map([
  [base64Charset, base64],
  [base64urlCharset, base64url]
]);
var exactPattern = (p) => exactPatterns.get(p) ?? p;
var stringProcessor = (schema, ctx, _json, _params) => {
  const json = _json;
  json.type = "string";
  const { minimum, maximum, format, patterns, contentEncoding, laxFormat } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json.minLength = minimum;
  if (typeof maximum === "number")
    json.maxLength = maximum;
  if (format) {
    json.format = formatMap[format] ?? format;
    if (json.format === "")
      delete json.format;
    if (format === "time" || laxFormat) {
      delete json.format;
    }
  }
  if (contentEncoding)
    json.contentEncoding = contentEncoding;
  if (patterns && patterns.size > 0) {
    const patternList = [...patterns].map(exactPattern);
    if (patternList.length === 1)
      json.pattern = patternList[0].source;
    else if (patternList.length > 1) {
      json.allOf = [
        ...patternList.map((regex) => ({
          ...ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0" ? { type: "string" } : {},
          pattern: regex.source
        }))
      ];
    }
  }
};
var numberProcessor = (schema, ctx, _json, params) => {
  const json = _json;
  const { minimum, maximum, multipleOf, exclusiveMaximum, exclusiveMinimum, isInt } = aggregateChecks(schema);
  json.type = isInt ? "integer" : "number";
  const exMin = typeof exclusiveMinimum === "number" && exclusiveMinimum >= (minimum ?? Number.NEGATIVE_INFINITY);
  const exMax = typeof exclusiveMaximum === "number" && exclusiveMaximum <= (maximum ?? Number.POSITIVE_INFINITY);
  const legacy = ctx.target === "draft-04" || ctx.target === "openapi-3.0";
  if (exMin) {
    if (legacy) {
      json.minimum = exclusiveMinimum;
      json.exclusiveMinimum = true;
    } else {
      json.exclusiveMinimum = exclusiveMinimum;
    }
  } else if (typeof minimum === "number") {
    json.minimum = minimum;
  }
  if (exMax) {
    if (legacy) {
      json.maximum = exclusiveMaximum;
      json.exclusiveMaximum = true;
    } else {
      json.exclusiveMaximum = exclusiveMaximum;
    }
  } else if (typeof maximum === "number") {
    json.maximum = maximum;
  }
  if (multipleOf) {
    const divisors = /* @__PURE__ */ new Set();
    for (const divisor of multipleOf) {
      if (Number.isFinite(divisor) && divisor !== 0)
        divisors.add(Math.abs(divisor));
      else
        handleUnrepresentable(schema, ctx, json, params, `A multipleOf divisor of ${divisor} cannot be represented in JSON Schema`);
    }
    const [first, ...rest] = divisors;
    if (first !== void 0)
      json.multipleOf = first;
    if (rest.length)
      json.allOf = [...json.allOf ?? [], ...rest.map((m) => ({ multipleOf: m }))];
  }
};
var booleanProcessor = (_schema, _ctx, json, _params) => {
  json.type = "boolean";
};
var neverProcessor = (_schema, _ctx, json, _params) => {
  json.not = {};
};
var unknownProcessor = (_schema, _ctx, _json, _params) => {
};
var enumProcessor = (schema, _ctx, json, _params) => {
  const def = schema._zod.def;
  const values = getEnumValues(def.entries);
  if (values.length === 0) {
    json.not = {};
    return;
  }
  if (values.every((v) => typeof v === "number"))
    json.type = "number";
  if (values.every((v) => typeof v === "string"))
    json.type = "string";
  json.enum = values;
};
var literalProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  if (def.values.length === 0) {
    json.not = {};
    return;
  }
  const vals = [];
  for (const val of def.values) {
    if (val === void 0) {
      if (handleUnrepresentable(schema, ctx, json, params, "Literal `undefined` cannot be represented in JSON Schema"))
        return;
    } else if (typeof val === "bigint") {
      if (handleUnrepresentable(schema, ctx, json, params, "BigInt literals cannot be represented in JSON Schema"))
        return;
      vals.push(Number(val));
    } else {
      vals.push(val);
    }
  }
  if (vals.length === 0) {
  } else if (vals.length === 1) {
    const val = vals[0];
    json.type = val === null ? "null" : typeof val;
    if (ctx.target === "draft-04" || ctx.target === "openapi-3.0") {
      json.enum = [val];
    } else {
      json.const = val;
    }
  } else {
    if (vals.every((v) => typeof v === "number"))
      json.type = "number";
    if (vals.every((v) => typeof v === "string"))
      json.type = "string";
    if (vals.every((v) => typeof v === "boolean"))
      json.type = "boolean";
    if (vals.every((v) => v === null))
      json.type = "null";
    json.enum = vals;
  }
};
var customProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "Custom types cannot be represented in JSON Schema");
};
var transformProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "Transforms cannot be represented in JSON Schema");
};
var arrayProcessor = (schema, ctx, _json, params) => {
  const json = _json;
  const def = schema._zod.def;
  const { minimum, maximum } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json.minItems = minimum;
  if (typeof maximum === "number")
    json.maxItems = maximum;
  json.type = "array";
  json.items = processSchema(def.element, ctx, {
    ...params,
    path: [...params.path, "items"]
  });
};
function inputOptin(schema) {
  const def = schema._zod.def;
  if (def.type === "pipe" && def.in._zod.traits.has("$ZodTransform")) {
    return inputOptin(def.out);
  }
  if (def.type === "catch") {
    return inputOptin(def.innerType);
  }
  return schema._zod.optin;
}
var objectProcessor = (schema, ctx, _json, params) => {
  const json = _json;
  const def = schema._zod.def;
  const shape = def.shape;
  const symbolKeys = Object.getOwnPropertySymbols(shape);
  if (symbolKeys.length && handleUnrepresentable(schema, ctx, json, params, "Symbol keys cannot be represented in JSON Schema")) {
    return;
  }
  json.type = "object";
  json.properties = {};
  for (const key in shape) {
    assignProp(json.properties, key, processSchema(shape[key], ctx, {
      ...params,
      path: [...params.path, "properties", key]
    }));
  }
  const requiredKeys = [];
  for (const key of Object.keys(shape)) {
    const field = def.shape[key];
    if (ctx.io === "input" ? inputOptin(field) === void 0 : field._zod.optout === void 0) {
      requiredKeys.push(key);
    }
  }
  if (requiredKeys.length > 0) {
    json.required = requiredKeys;
  }
  if (def.catchall?._zod.def.type === "never") {
    json.additionalProperties = false;
  } else if (!def.catchall) {
    if (ctx.io === "output")
      json.additionalProperties = false;
  } else if (def.catchall) {
    json.additionalProperties = processSchema(def.catchall, ctx, {
      ...params,
      path: [...params.path, "additionalProperties"]
    });
  }
};
var unionProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  const isExclusive = def.inclusive === false;
  const options = def.options.map((x, i) => processSchema(x, ctx, {
    ...params,
    path: [...params.path, isExclusive ? "oneOf" : "anyOf", i]
  }));
  if (isExclusive) {
    json.oneOf = options;
  } else {
    json.anyOf = options;
  }
};
var intersectionProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  const a = processSchema(def.left, ctx, {
    ...params,
    path: [...params.path, "allOf", 0]
  });
  const b = processSchema(def.right, ctx, {
    ...params,
    path: [...params.path, "allOf", 1]
  });
  const isSimpleIntersection = (val) => "allOf" in val && Object.keys(val).length === 1;
  const allOf2 = [
    ...isSimpleIntersection(a) ? a.allOf : [a],
    ...isSimpleIntersection(b) ? b.allOf : [b]
  ];
  json.allOf = allOf2;
  ctx.intersections.push(allOf2);
};
var tupleProcessor = (schema, ctx, _json, params) => {
  const json = _json;
  const def = schema._zod.def;
  json.type = "array";
  const prefixPath = ctx.target === "draft-2020-12" ? "prefixItems" : "items";
  const restPath = ctx.target === "draft-2020-12" ? "items" : ctx.target === "openapi-3.0" ? "items" : "additionalItems";
  const prefixItems = def.items.map((x, i) => processSchema(x, ctx, {
    ...params,
    path: [...params.path, prefixPath, i]
  }));
  const rest = def.rest ? processSchema(def.rest, ctx, {
    ...params,
    path: [...params.path, restPath, ...ctx.target === "openapi-3.0" ? [def.items.length] : []]
  }) : null;
  let minItems = def.items.length;
  while (minItems > 0) {
    const item = def.items[minItems - 1];
    const optional2 = ctx.io === "input" ? inputOptin(item) !== void 0 : item._zod.optout === "optional";
    if (!optional2)
      break;
    minItems--;
  }
  const maxItems = def.items.length;
  const isClosed = !def.rest;
  if (ctx.target === "draft-2020-12") {
    json.prefixItems = prefixItems;
    if (isClosed) {
      json.items = false;
    } else if (rest) {
      json.items = rest;
    }
    if (minItems > 0)
      json.minItems = minItems;
    if (isClosed)
      json.maxItems = maxItems;
  } else if (ctx.target === "openapi-3.0") {
    json.items = {
      anyOf: prefixItems
    };
    if (rest) {
      json.items.anyOf.push(rest);
    }
    if (minItems > 0)
      json.minItems = minItems;
    if (isClosed)
      json.maxItems = maxItems;
  } else {
    json.items = prefixItems;
    if (isClosed) {
      json.additionalItems = false;
    } else if (rest) {
      json.additionalItems = rest;
    }
    if (minItems > 0)
      json.minItems = minItems;
    if (isClosed)
      json.maxItems = maxItems;
  }
  const { minimum, maximum } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json.minItems = minimum;
  if (typeof maximum === "number")
    json.maxItems = maximum;
};
function stringifyKeyNames(bySchema, json, visited) {
  if (json.$ref) {
    if (visited.has(json))
      return json;
    visited.add(json);
    const def = bySchema.get(json)?.def;
    if (!def)
      return json;
    const inlined = stringifyKeyNames(bySchema, def, visited);
    return inlined === def ? json : inlined;
  }
  for (const keyword of ["anyOf", "oneOf"]) {
    const branches = json[keyword];
    if (!Array.isArray(branches))
      continue;
    const mapped = branches.map((branch) => stringifyKeyNames(bySchema, branch, visited));
    if (mapped.some((branch, i) => branch !== branches[i]))
      json = { ...json, [keyword]: mapped };
  }
  const types = Array.isArray(json.type) ? json.type : [json.type];
  const numericType = !types.includes("string") && types.some((t) => t === "number" || t === "integer");
  const values = json.enum ?? (json.const !== void 0 ? [json.const] : void 0);
  if (!numericType && !values?.some((v) => typeof v === "number"))
    return json;
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, format, id: id2, ...rest } = json;
  if (rest.enum)
    rest.enum = rest.enum.map((v) => typeof v === "number" ? String(v) : v);
  else if (typeof rest.const === "number")
    rest.const = String(rest.const);
  if (!numericType)
    return rest;
  rest.type = "string";
  if (!values)
    rest.pattern = (types.includes("number") ? number : integer).source;
  return rest;
}
var pendingRecords = /* @__PURE__ */ new WeakMap();
function rewriteKeyNames(ctx) {
  const bySchema = /* @__PURE__ */ new Map();
  for (const entry of ctx.seen.values()) {
    if (entry.def && !bySchema.has(entry.schema))
      bySchema.set(entry.schema, entry);
  }
  const rewrites = /* @__PURE__ */ new Map();
  for (const record5 of pendingRecords.get(ctx) ?? []) {
    const seen = ctx.seen.get(record5);
    const names = (seen?.def ?? seen?.schema)?.propertyNames;
    if (!names || names === true || rewrites.has(names))
      continue;
    const rewritten3 = stringifyKeyNames(bySchema, names, /* @__PURE__ */ new Set());
    if (rewritten3 !== names)
      rewrites.set(names, rewritten3);
  }
  if (!rewrites.size)
    return;
  for (const entry of ctx.seen.values()) {
    for (const carrier of [entry.schema, entry.def]) {
      const rewritten3 = carrier && rewrites.get(carrier.propertyNames);
      if (rewritten3)
        carrier.propertyNames = rewritten3;
    }
  }
}
var recordProcessor = (schema, ctx, _json, params) => {
  const json = _json;
  const def = schema._zod.def;
  json.type = "object";
  const keyType = def.keyType;
  const patterns = aggregateChecks(keyType).patterns;
  if (def.mode === "loose" && patterns && patterns.size > 0) {
    const valueSchema = processSchema(def.valueType, ctx, {
      ...params,
      path: [...params.path, "patternProperties", "*"]
    });
    json.patternProperties = {};
    for (const pattern of patterns) {
      assignProp(json.patternProperties, exactPattern(pattern).source, valueSchema);
    }
  } else {
    if (ctx.target === "draft-07" || ctx.target === "draft-2020-12") {
      json.propertyNames = processSchema(def.keyType, ctx, {
        ...params,
        path: [...params.path, "propertyNames"]
      });
      let pending = pendingRecords.get(ctx);
      if (!pending) {
        pending = [];
        pendingRecords.set(ctx, pending);
        ctx.deferred.push(() => rewriteKeyNames(ctx));
      }
      pending.push(schema);
    }
    json.additionalProperties = processSchema(def.valueType, ctx, {
      ...params,
      path: [...params.path, "additionalProperties"]
    });
  }
  const keyValues = keyType._zod.values;
  const omittableOnInput = ctx.io === "input" && inputOptin(def.valueType) !== void 0;
  if (keyValues && !def.partial && !omittableOnInput) {
    const validKeyValues = [...keyValues].filter((v) => typeof v === "string" || typeof v === "number");
    if (validKeyValues.length > 0) {
      json.required = validKeyValues.map(String);
    }
  }
};
var nullableProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  const inner = processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  if (ctx.target === "openapi-3.0") {
    seen.ref = def.innerType;
    json.nullable = true;
  } else {
    json.anyOf = [inner, { type: "null" }];
  }
};
var nonoptionalProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
};
var UNREPRESENTABLE_DEFAULT = /* @__PURE__ */ Symbol();
function serializeDefaultValue(value, schema, ctx, json, params) {
  let unrepresentable = false;
  const serialized = JSON.stringify(value, (_, val) => {
    if (typeof val !== "bigint")
      return val;
    unrepresentable = true;
    return null;
  });
  if (!unrepresentable)
    return JSON.parse(serialized);
  handleUnrepresentable(schema, ctx, json, params, "BigInt defaults cannot be represented in JSON Schema");
  return UNREPRESENTABLE_DEFAULT;
}
var defaultProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  const value = serializeDefaultValue(def.defaultValue, schema, ctx, json, params);
  if (value !== UNREPRESENTABLE_DEFAULT)
    json.default = value;
};
var prefaultProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  if (ctx.io !== "input")
    return;
  const value = serializeDefaultValue(def.defaultValue, schema, ctx, json, params);
  if (value !== UNREPRESENTABLE_DEFAULT)
    json._prefault = value;
};
var catchProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  let catchValue;
  try {
    catchValue = def.catchValue(void 0);
  } catch {
    handleUnrepresentable(schema, ctx, json, params, "Dynamic catch values are not supported in JSON Schema");
    return;
  }
  json.default = catchValue;
};
var pipeProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  const inIsTransform = def.in._zod.traits.has("$ZodTransform");
  const innerType = ctx.io === "input" ? inIsTransform ? def.out : def.in : def.out;
  processSchema(innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = innerType;
};
var readonlyProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  json.readOnly = true;
};
var optionalProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
};

// node_modules/zod/v4/classic/errors.js
var _installedErrorProtos = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
function _lazyMethod(proto, key, make) {
  Object.defineProperty(proto, key, {
    configurable: true,
    enumerable: false,
    get() {
      const value = make(this);
      Object.defineProperty(this, key, { value, configurable: true, writable: true });
      return value;
    },
    set(value) {
      Object.defineProperty(this, key, { value, configurable: true, writable: true });
    }
  });
}
var initializer2 = (inst, issues) => {
  $ZodError.init(inst, issues);
  inst.name = "ZodError";
  const proto = Object.getPrototypeOf(inst);
  if (_installedErrorProtos.has(proto))
    return;
  _installedErrorProtos.add(proto);
  _lazyMethod(proto, "format", (self) => (mapper) => formatError(self, mapper));
  _lazyMethod(proto, "flatten", (self) => (mapper) => flattenError(self, mapper));
  _lazyMethod(proto, "addIssue", (self) => (issue2) => {
    self.issues.push(issue2);
    self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
  });
  _lazyMethod(proto, "addIssues", (self) => (issues2) => {
    self.issues.push(...issues2);
    self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
  });
  Object.defineProperty(proto, "isEmpty", {
    configurable: true,
    enumerable: false,
    get() {
      return this.issues.length === 0;
    }
  });
};
var ZodRealError = /* @__PURE__ */ $constructor("ZodError", initializer2, void 0, {
  Parent: Error
});

// node_modules/zod/v4/classic/parse.js
var parse = /* @__PURE__ */ _parse(ZodRealError);
var parseAsync = /* @__PURE__ */ _parseAsync(ZodRealError);
var safeParse = /* @__PURE__ */ _safeParse(ZodRealError);
var safeParseAsync = /* @__PURE__ */ _safeParseAsync(ZodRealError);
var encode = /* @__PURE__ */ _encode(ZodRealError);
var decode = /* @__PURE__ */ _decode(ZodRealError);
var encodeAsync = /* @__PURE__ */ _encodeAsync(ZodRealError);
var decodeAsync = /* @__PURE__ */ _decodeAsync(ZodRealError);
var safeEncode = /* @__PURE__ */ _safeEncode(ZodRealError);
var safeDecode = /* @__PURE__ */ _safeDecode(ZodRealError);
var safeEncodeAsync = /* @__PURE__ */ _safeEncodeAsync(ZodRealError);
var safeDecodeAsync = /* @__PURE__ */ _safeDecodeAsync(ZodRealError);

// node_modules/zod/v4/classic/schemas.js
function _ensureDefaultLocale() {
  if (!globalConfig.localeError)
    config(en_default());
}
function _ensureDefaultMemoizer() {
  if (!globalConfig.memoizer)
    config({ memoizer: memoizer() });
}
var ZodType = /* @__PURE__ */ $constructor("ZodType", (inst, def) => {
  _ensureDefaultLocale();
  $ZodType.init(inst, def);
  inst.def = def;
  inst.type = def.type;
  return inst;
}, {
  check(...chks) {
    const def = this.def;
    return this.clone(util_exports.mergeDefs(def, {
      checks: [
        ...def.checks ?? [],
        ...chks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)
      ]
    }), { parent: true });
  },
  with(...chks) {
    return this.check(...chks);
  },
  clone(def, params) {
    return clone(this, def, params);
  },
  brand() {
    return this;
  },
  register(reg, meta2) {
    reg.add(this, meta2);
    return this;
  },
  refine(check, params) {
    return this.check(refine(check, params));
  },
  superRefine(refinement, params) {
    return this.check(superRefine(refinement, params));
  },
  overwrite(fn) {
    return this.check(_overwrite(fn));
  },
  optional() {
    return optional(this);
  },
  exactOptional() {
    return exactOptional(this);
  },
  nullable() {
    return nullable(this);
  },
  nullish() {
    return optional(nullable(this));
  },
  nonoptional(params) {
    return nonoptional(this, params);
  },
  array() {
    return array(this);
  },
  or(arg) {
    return union([this, arg]);
  },
  and(arg) {
    return intersection(this, arg);
  },
  transform(tx) {
    return pipe(this, transform(tx));
  },
  default(d) {
    return _default(this, d);
  },
  prefault(d) {
    return prefault(this, d);
  },
  catch(params) {
    return _catch(this, params);
  },
  pipe(target2) {
    return pipe(this, target2);
  },
  readonly() {
    return readonly(this);
  },
  describe(description) {
    const cl = this.clone();
    globalRegistry.add(cl, { description });
    return cl;
  },
  meta(...args) {
    if (args.length === 0)
      return globalRegistry.get(this);
    const cl = this.clone();
    globalRegistry.add(cl, args[0]);
    return cl;
  },
  isOptional() {
    return this.safeParse(void 0).success;
  },
  isNullable() {
    return this.safeParse(null).success;
  },
  apply(fn, ...args) {
    return args.length === 0 ? fn(this) : fn(this, ...args);
  },
  // Overrides core's `~standard` to add `jsonSchema`. Must stay a prototype entry: redefining it per instance demotes instances to dictionary mode.
  get "~standard"() {
    return util_exports.hide(this, "~standard", {
      ...standardProps(this),
      jsonSchema: {
        input: createStandardJSONSchemaMethod(this, "input"),
        output: createStandardJSONSchemaMethod(this, "output")
      }
    });
  },
  set "~standard"(value) {
    util_exports.own(this, "~standard", value);
  },
  parse: function _parse2(data, params) {
    return parse(this, data, params, { callee: _parse2 });
  },
  parseAsync: async function _parseAsync2(data, params) {
    return await parseAsync(this, data, params, { callee: _parseAsync2 });
  },
  safeParse(data, params) {
    return safeParse(this, data, params);
  },
  async safeParseAsync(data, params) {
    return safeParseAsync(this, data, params);
  },
  // `spa` is an alias: same function object as `safeParseAsync`, as before.
  get spa() {
    return this?.safeParseAsync;
  },
  set spa(value) {
    util_exports.own(this, "spa", value);
  },
  validate(data, params) {
    return validate(this, data, params);
  },
  validateAsync(data, params) {
    return validateAsync(this, data, params);
  },
  encode: function _encode2(data, params) {
    return encode(this, data, params, { callee: _encode2 });
  },
  decode: function _decode2(data, params) {
    return decode(this, data, params, { callee: _decode2 });
  },
  encodeAsync: async function _encodeAsync2(data, params) {
    return await encodeAsync(this, data, params, { callee: _encodeAsync2 });
  },
  decodeAsync: async function _decodeAsync2(data, params) {
    return await decodeAsync(this, data, params, { callee: _decodeAsync2 });
  },
  safeEncode(data, params) {
    return safeEncode(this, data, params);
  },
  safeDecode(data, params) {
    return safeDecode(this, data, params);
  },
  async safeEncodeAsync(data, params) {
    return safeEncodeAsync(this, data, params);
  },
  async safeDecodeAsync(data, params) {
    return safeDecodeAsync(this, data, params);
  },
  toJSONSchema(params) {
    return createToJSONSchemaMethod(this, {})(params);
  },
  // Reads through to the registry on every access, so it must not cache.
  get description() {
    return globalRegistry.get(this)?.description;
  },
  // No setter: `schema._def = x` throws, as it did when `_def` was a non-writable own property.
  get _def() {
    return this._zod.def;
  }
});
var _ZodString = /* @__PURE__ */ $constructor(
  "_ZodString",
  (inst, def) => {
    $ZodString.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => stringProcessor(inst, ctx, json, params);
  },
  /* @__PURE__ */ util_exports.derived({
    format: (inst) => aggregateChecks(inst).format ?? null,
    minLength: (inst) => aggregateChecks(inst).minimum ?? null,
    maxLength: (inst) => aggregateChecks(inst).maximum ?? null
  }, {
    regex(...args) {
      return this.check(_regex(...args));
    },
    includes(...args) {
      return this.check(_includes(...args));
    },
    startsWith(...args) {
      return this.check(_startsWith(...args));
    },
    endsWith(...args) {
      return this.check(_endsWith(...args));
    },
    min(...args) {
      return this.check(_minLength(...args));
    },
    max(...args) {
      return this.check(_maxLength(...args));
    },
    length(...args) {
      return this.check(_length(...args));
    },
    nonempty(...args) {
      return this.check(_minLength(1, ...args));
    },
    lowercase(params) {
      return this.check(_lowercase(params));
    },
    uppercase(params) {
      return this.check(_uppercase(params));
    },
    trim() {
      return this.check(_trim());
    },
    normalize(...args) {
      return this.check(_normalize(...args));
    },
    toLowerCase() {
      return this.check(_toLowerCase());
    },
    toUpperCase() {
      return this.check(_toUpperCase());
    },
    slugify() {
      return this.check(_slugify());
    }
  })
);
var ZodString = /* @__PURE__ */ $constructor("ZodString", (inst, def) => {
  $ZodString.init(inst, def);
  _ZodString.init(inst, def);
}, {
  email(params) {
    return this.check(_email(ZodEmail, params));
  },
  url(params) {
    return this.check(_url(ZodURL, params));
  },
  jwt(params) {
    return this.check(_jwt(ZodJWT, params));
  },
  emoji(params) {
    return this.check(_emoji2(ZodEmoji, params));
  },
  guid(params) {
    return this.check(_guid(ZodGUID, params));
  },
  uuid(params) {
    return this.check(_uuid(ZodUUID, params));
  },
  uuidv4(params) {
    return this.check(_uuidv4(ZodUUID, params));
  },
  uuidv6(params) {
    return this.check(_uuidv6(ZodUUID, params));
  },
  uuidv7(params) {
    return this.check(_uuidv7(ZodUUID, params));
  },
  nanoid(params) {
    return this.check(_nanoid(ZodNanoID, params));
  },
  cuid(params) {
    return this.check(_cuid(ZodCUID, params));
  },
  cuid2(params) {
    return this.check(_cuid2(ZodCUID2, params));
  },
  ulid(params) {
    return this.check(_ulid(ZodULID, params));
  },
  base64(params) {
    return this.check(_base64(ZodBase64, params));
  },
  base64url(params) {
    return this.check(_base64url(ZodBase64URL, params));
  },
  xid(params) {
    return this.check(_xid(ZodXID, params));
  },
  ksuid(params) {
    return this.check(_ksuid(ZodKSUID, params));
  },
  ipv4(params) {
    return this.check(_ipv4(ZodIPv4, params));
  },
  ipv6(params) {
    return this.check(_ipv6(ZodIPv6, params));
  },
  cidrv4(params) {
    return this.check(_cidrv4(ZodCIDRv4, params));
  },
  cidrv6(params) {
    return this.check(_cidrv6(ZodCIDRv6, params));
  },
  e164(params) {
    return this.check(_e164(ZodE164, params));
  },
  datetime(params) {
    return this.check(_isoDateTime(ZodISODateTime, params));
  },
  date(params) {
    return this.check(_isoDate(ZodISODate, params));
  },
  time(params) {
    return this.check(_isoTime(ZodISOTime, params));
  },
  duration(params) {
    return this.check(_isoDuration(ZodISODuration, params));
  }
});
function string2(params) {
  return _string(ZodString, params);
}
var ZodStringFormat = /* @__PURE__ */ $constructor("ZodStringFormat", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  _ZodString.init(inst, def);
});
var ZodISODateTime = /* @__PURE__ */ $constructor("ZodISODateTime", (inst, def) => {
  $ZodISODateTime.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISODate = /* @__PURE__ */ $constructor("ZodISODate", (inst, def) => {
  $ZodISODate.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISOTime = /* @__PURE__ */ $constructor("ZodISOTime", (inst, def) => {
  $ZodISOTime.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISODuration = /* @__PURE__ */ $constructor("ZodISODuration", (inst, def) => {
  $ZodISODuration.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodEmail = /* @__PURE__ */ $constructor("ZodEmail", (inst, def) => {
  $ZodEmail.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodGUID = /* @__PURE__ */ $constructor("ZodGUID", (inst, def) => {
  $ZodGUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodUUID = /* @__PURE__ */ $constructor("ZodUUID", (inst, def) => {
  $ZodUUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodURL = /* @__PURE__ */ $constructor("ZodURL", (inst, def) => {
  $ZodURL.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodEmoji = /* @__PURE__ */ $constructor("ZodEmoji", (inst, def) => {
  $ZodEmoji.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodNanoID = /* @__PURE__ */ $constructor("ZodNanoID", (inst, def) => {
  $ZodNanoID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCUID = /* @__PURE__ */ $constructor("ZodCUID", (inst, def) => {
  $ZodCUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCUID2 = /* @__PURE__ */ $constructor("ZodCUID2", (inst, def) => {
  $ZodCUID2.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodULID = /* @__PURE__ */ $constructor("ZodULID", (inst, def) => {
  $ZodULID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodXID = /* @__PURE__ */ $constructor("ZodXID", (inst, def) => {
  $ZodXID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodKSUID = /* @__PURE__ */ $constructor("ZodKSUID", (inst, def) => {
  $ZodKSUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodIPv4 = /* @__PURE__ */ $constructor("ZodIPv4", (inst, def) => {
  $ZodIPv4.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodIPv6 = /* @__PURE__ */ $constructor("ZodIPv6", (inst, def) => {
  $ZodIPv6.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCIDRv4 = /* @__PURE__ */ $constructor("ZodCIDRv4", (inst, def) => {
  $ZodCIDRv4.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCIDRv6 = /* @__PURE__ */ $constructor("ZodCIDRv6", (inst, def) => {
  $ZodCIDRv6.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodBase64 = /* @__PURE__ */ $constructor("ZodBase64", (inst, def) => {
  $ZodBase64.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodBase64URL = /* @__PURE__ */ $constructor("ZodBase64URL", (inst, def) => {
  $ZodBase64URL.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodE164 = /* @__PURE__ */ $constructor("ZodE164", (inst, def) => {
  $ZodE164.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodJWT = /* @__PURE__ */ $constructor("ZodJWT", (inst, def) => {
  $ZodJWT.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodNumber = /* @__PURE__ */ $constructor(
  "ZodNumber",
  (inst, def) => {
    $ZodNumber.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => numberProcessor(inst, ctx, json, params);
    inst.isFinite = true;
  },
  /* @__PURE__ */ util_exports.derived({
    minValue: (inst) => {
      const { minimum, exclusiveMinimum } = aggregateChecks(inst);
      return Math.max(minimum ?? Number.NEGATIVE_INFINITY, exclusiveMinimum ?? Number.NEGATIVE_INFINITY);
    },
    maxValue: (inst) => {
      const { maximum, exclusiveMaximum } = aggregateChecks(inst);
      return Math.min(maximum ?? Number.POSITIVE_INFINITY, exclusiveMaximum ?? Number.POSITIVE_INFINITY);
    },
    isInt: (inst) => {
      const { isInt, multipleOf } = aggregateChecks(inst);
      return !!isInt || !!multipleOf?.some(Number.isSafeInteger);
    },
    format: (inst) => aggregateChecks(inst).format ?? null
  }, {
    gt(value, params) {
      return this.check(_gt(value, params));
    },
    gte(value, params) {
      return this.check(_gte(value, params));
    },
    min(value, params) {
      return this.check(_gte(value, params));
    },
    lt(value, params) {
      return this.check(_lt(value, params));
    },
    lte(value, params) {
      return this.check(_lte(value, params));
    },
    max(value, params) {
      return this.check(_lte(value, params));
    },
    int(params) {
      return this.check(int(params));
    },
    safe(params) {
      return this.check(int(params));
    },
    positive(params) {
      return this.check(_gt(0, params));
    },
    nonnegative(params) {
      return this.check(_gte(0, params));
    },
    negative(params) {
      return this.check(_lt(0, params));
    },
    nonpositive(params) {
      return this.check(_lte(0, params));
    },
    multipleOf(value, params) {
      return this.check(_multipleOf(value, params));
    },
    step(value, params) {
      return this.check(_multipleOf(value, params));
    },
    finite() {
      return this;
    }
  })
);
function number2(params) {
  return _number(ZodNumber, params);
}
var ZodNumberFormat = /* @__PURE__ */ $constructor("ZodNumberFormat", (inst, def) => {
  $ZodNumberFormat.init(inst, def);
  ZodNumber.init(inst, def);
});
function int(params) {
  return _int(ZodNumberFormat, params);
}
var ZodBoolean = /* @__PURE__ */ $constructor("ZodBoolean", (inst, def) => {
  $ZodBoolean.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => booleanProcessor(inst, ctx, json, params);
});
function boolean2(params) {
  return _boolean(ZodBoolean, params);
}
var ZodUnknown = /* @__PURE__ */ $constructor("ZodUnknown", (inst, def) => {
  $ZodUnknown.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => unknownProcessor(inst, ctx, json, params);
});
function unknown() {
  return _unknown(ZodUnknown);
}
var ZodNever = /* @__PURE__ */ $constructor("ZodNever", (inst, def) => {
  $ZodNever.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => neverProcessor(inst, ctx, json, params);
});
function never(params) {
  return _never(ZodNever, params);
}
var ZodArray = /* @__PURE__ */ $constructor("ZodArray", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodArray.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => arrayProcessor(inst, ctx, json, params);
  inst.element = def.element;
}, {
  min(n, params) {
    return this.check(_minLength(n, params));
  },
  nonempty(params) {
    return this.check(_minLength(1, params));
  },
  max(n, params) {
    return this.check(_maxLength(n, params));
  },
  length(n, params) {
    return this.check(_length(n, params));
  },
  unwrap() {
    return this.element;
  }
});
function array(element, params) {
  return _array(ZodArray, element, params);
}
var ZodObject = /* @__PURE__ */ $constructor("ZodObject", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodObjectJIT.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => objectProcessor(inst, ctx, json, params);
  util_exports.installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
}, {
  keyof() {
    return _enum(Object.keys(this._zod.def.shape));
  },
  catchall(catchall) {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall }));
  },
  passthrough() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: unknown() }));
  },
  loose() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: unknown() }));
  },
  strict() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: never() }));
  },
  strip() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: void 0 }));
  },
  extend(incoming) {
    return util_exports.extend(this, incoming);
  },
  safeExtend(incoming) {
    return util_exports.safeExtend(this, incoming);
  },
  merge(other) {
    return util_exports.merge(this, other);
  },
  pick(mask) {
    return util_exports.pick(this, mask);
  },
  omit(mask) {
    return util_exports.omit(this, mask);
  },
  partial(...args) {
    return util_exports.partial(ZodOptional, this, args[0]);
  },
  exactPartial(...args) {
    return util_exports.partial(ZodExactOptional, this, args[0], "exactPartial");
  },
  required(...args) {
    return util_exports.required(ZodNonOptional, this, args[0]);
  }
});
function object(shape, params) {
  const def = {
    type: "object",
    shape: shape ?? {},
    ...util_exports.normalizeParams(params)
  };
  return new ZodObject(def);
}
function looseObject(shape, params) {
  return new ZodObject({
    type: "object",
    shape,
    catchall: unknown(),
    ...util_exports.normalizeParams(params)
  });
}
var ZodUnion = /* @__PURE__ */ $constructor("ZodUnion", (inst, def) => {
  $ZodUnion.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => unionProcessor(inst, ctx, json, params);
  inst.options = def.options;
});
function union(options, params) {
  return new ZodUnion({
    type: "union",
    options,
    ...util_exports.normalizeParams(params)
  });
}
var ZodDiscriminatedUnion = /* @__PURE__ */ $constructor("ZodDiscriminatedUnion", (inst, def) => {
  ZodUnion.init(inst, def);
  $ZodDiscriminatedUnion.init(inst, def);
});
function discriminatedUnion(discriminator, options, params) {
  return new ZodDiscriminatedUnion({
    type: "union",
    options,
    discriminator,
    ...util_exports.normalizeParams(params)
  });
}
var ZodIntersection = /* @__PURE__ */ $constructor("ZodIntersection", (inst, def) => {
  $ZodIntersection.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => intersectionProcessor(inst, ctx, json, params);
});
function intersection(left, right) {
  return new ZodIntersection({
    type: "intersection",
    left,
    right
  });
}
var ZodTuple = /* @__PURE__ */ $constructor("ZodTuple", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodTuple.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => tupleProcessor(inst, ctx, json, params);
}, {
  rest(rest) {
    return this.clone({
      ...this._zod.def,
      rest
    });
  },
  partial() {
    const def = this._zod.def;
    if (def.checks?.length)
      throw new Error(".partial() cannot be used on tuple schemas containing refinements");
    return this.clone({
      ...def,
      items: def.items.map((item) => new ZodOptional({ type: "optional", innerType: item }))
    });
  }
});
function tuple(items, _paramsOrRest, _params) {
  const hasRest = _paramsOrRest instanceof $ZodType;
  const params = hasRest ? _params : _paramsOrRest;
  const rest = hasRest ? _paramsOrRest : null;
  return new ZodTuple({
    type: "tuple",
    items,
    rest,
    ...util_exports.normalizeParams(params)
  });
}
var ZodRecord = /* @__PURE__ */ $constructor("ZodRecord", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodRecord.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => recordProcessor(inst, ctx, json, params);
  inst.keyType = def.keyType;
  inst.valueType = def.valueType;
});
function record(keyType, valueType, params) {
  if (!valueType || !valueType._zod) {
    return new ZodRecord({
      type: "record",
      keyType: string2(),
      valueType: keyType,
      ...util_exports.normalizeParams(valueType)
    });
  }
  return new ZodRecord({
    type: "record",
    keyType,
    valueType,
    ...util_exports.normalizeParams(params)
  });
}
var ZodEnum = /* @__PURE__ */ $constructor("ZodEnum", (inst, def) => {
  $ZodEnum.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => enumProcessor(inst, ctx, json, params);
  inst.enum = def.entries;
  inst.options = [...inst._zod.values];
  const keys2 = new Set(Object.keys(def.entries));
  inst.extract = (values, params) => {
    const newEntries = {};
    for (const value of values) {
      if (keys2.has(value)) {
        newEntries[value] = def.entries[value];
      } else
        throw new Error(`Key ${value} not found in enum`);
    }
    return new ZodEnum({
      ...def,
      checks: [],
      ...util_exports.normalizeParams(params),
      entries: newEntries
    });
  };
  inst.exclude = (values, params) => {
    const newEntries = { ...def.entries };
    for (const value of values) {
      if (keys2.has(value)) {
        delete newEntries[value];
      } else
        throw new Error(`Key ${value} not found in enum`);
    }
    return new ZodEnum({
      ...def,
      checks: [],
      ...util_exports.normalizeParams(params),
      entries: newEntries
    });
  };
});
function _enum(values, params) {
  const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
  return new ZodEnum({
    type: "enum",
    entries,
    ...util_exports.normalizeParams(params)
  });
}
var ZodLiteral = /* @__PURE__ */ $constructor("ZodLiteral", (inst, def) => {
  $ZodLiteral.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => literalProcessor(inst, ctx, json, params);
  inst.values = new Set(def.values);
  Object.defineProperty(inst, "value", {
    get() {
      if (def.values.length > 1) {
        throw new Error("This schema contains multiple valid literal values. Use `.values` instead.");
      }
      return def.values[0];
    }
  });
});
function literal(value, params) {
  return new ZodLiteral({
    type: "literal",
    values: Array.isArray(value) ? value : [value],
    ...util_exports.normalizeParams(params)
  });
}
var ZodTransform = /* @__PURE__ */ $constructor("ZodTransform", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodTransform.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => transformProcessor(inst, ctx, json, params);
  inst._zod.parse = (payload, _ctx) => {
    if (_ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    payload.addIssue = (issue2) => {
      if (typeof issue2 === "string") {
        payload.issues.push(util_exports.issue(issue2, payload.value, def));
      } else {
        const _issue = issue2;
        if (_issue.fatal)
          _issue.continue = false;
        _issue.code ?? (_issue.code = "custom");
        if (!("input" in _issue))
          _issue.input = payload.value;
        _issue.inst ?? (_issue.inst = inst);
        payload.issues.push(util_exports.issue(_issue));
      }
    };
    const output = def.transform(payload.value, payload);
    if (output instanceof Promise) {
      return output.then((output2) => {
        payload.value = output2;
        return payload;
      });
    }
    payload.value = output;
    return payload;
  };
});
function transform(fn) {
  return new ZodTransform({
    type: "transform",
    transform: fn
  });
}
var ZodOptional = /* @__PURE__ */ $constructor("ZodOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => optionalProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function optional(innerType) {
  return new ZodOptional({
    type: "optional",
    innerType
  });
}
var ZodExactOptional = /* @__PURE__ */ $constructor("ZodExactOptional", (inst, def) => {
  $ZodExactOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => optionalProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function exactOptional(innerType) {
  return new ZodExactOptional({
    type: "optional",
    innerType
  });
}
var ZodNullable = /* @__PURE__ */ $constructor("ZodNullable", (inst, def) => {
  $ZodNullable.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => nullableProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function nullable(innerType) {
  return new ZodNullable({
    type: "nullable",
    innerType
  });
}
var ZodDefault = /* @__PURE__ */ $constructor("ZodDefault", (inst, def) => {
  $ZodDefault.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => defaultProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
  inst.removeDefault = inst.unwrap;
});
function _default(innerType, defaultValue) {
  return new ZodDefault({
    type: "default",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : util_exports.shallowClone(defaultValue);
    }
  });
}
var ZodPrefault = /* @__PURE__ */ $constructor("ZodPrefault", (inst, def) => {
  $ZodPrefault.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => prefaultProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function prefault(innerType, defaultValue) {
  return new ZodPrefault({
    type: "prefault",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : util_exports.shallowClone(defaultValue);
    }
  });
}
var ZodNonOptional = /* @__PURE__ */ $constructor("ZodNonOptional", (inst, def) => {
  $ZodNonOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => nonoptionalProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function nonoptional(innerType, params) {
  return new ZodNonOptional({
    type: "nonoptional",
    innerType,
    ...util_exports.normalizeParams(params)
  });
}
var ZodCatch = /* @__PURE__ */ $constructor("ZodCatch", (inst, def) => {
  $ZodCatch.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => catchProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
  inst.removeCatch = inst.unwrap;
});
function _catch(innerType, catchValue) {
  return new ZodCatch({
    type: "catch",
    innerType,
    catchValue: typeof catchValue === "function" ? catchValue : util_exports.constantCatch(catchValue)
  });
}
var ZodPipe = /* @__PURE__ */ $constructor("ZodPipe", (inst, def) => {
  $ZodPipe.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => pipeProcessor(inst, ctx, json, params);
  inst.in = def.in;
  inst.out = def.out;
});
function pipe(in_, out) {
  return new ZodPipe({
    type: "pipe",
    in: in_,
    out
    // ...util.normalizeParams(params),
  });
}
var ZodCodec = /* @__PURE__ */ $constructor("ZodCodec", (inst, def) => {
  ZodPipe.init(inst, def);
  $ZodCodec.init(inst, def);
});
var ZodPreprocess = /* @__PURE__ */ $constructor("ZodPreprocess", (inst, def) => {
  ZodPipe.init(inst, def);
  $ZodPreprocess.init(inst, def);
});
var ZodReadonly = /* @__PURE__ */ $constructor("ZodReadonly", (inst, def) => {
  $ZodReadonly.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => readonlyProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function readonly(innerType) {
  return new ZodReadonly({
    type: "readonly",
    innerType
  });
}
var ZodCustom = /* @__PURE__ */ $constructor("ZodCustom", (inst, def) => {
  $ZodCustom.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => customProcessor(inst, ctx, json, params);
});
function custom(fn, _params) {
  return _custom(ZodCustom, fn ?? (() => true), _params);
}
function refine(fn, _params = {}) {
  return _refine(ZodCustom, fn, _params);
}
function superRefine(fn, params) {
  return _superRefine(fn, params);
}
var stringbool = (...args) => _stringbool({
  Codec: ZodCodec,
  Boolean: ZodBoolean,
  String: ZodString
}, ...args);
function preprocess(fn, schema) {
  return new ZodPreprocess({
    type: "pipe",
    in: transform(fn),
    out: schema
  });
}

// projection/log/cuts.ts
var MARK = /\s{0,2}(?:\[\.\.\.\]|(?:\.\.\. )?[[(][^\])\n]{0,30}(?:truncated|pruned)[^\])\n]*[\])])\s{0,2}/g;
var STREAM_START = /^|\[stderr\]\n/g;
var MIN_PIECE = 8;
function piecesAtCuts(text2, find2, matchCase = false) {
  const marks = find2.length > MIN_PIECE ? [...text2.matchAll(MARK)] : [];
  if (marks.length === 0) return [];
  const fold2 = (some) => matchCase ? some : some.toLowerCase();
  const sought = fold2(find2);
  const longest = (holds) => {
    for (let length = sought.length - 1; length >= MIN_PIECE; length--) if (holds(length)) return [length];
    return [];
  };
  const starts = marks.flatMap(({ index }) => {
    const before = fold2(text2.slice(Math.max(0, index - sought.length), index));
    return longest((length) => before.endsWith(sought.slice(0, length))).map((length) => [index - length, index]);
  });
  const ends = [...marks, ...text2.matchAll(STREAM_START)].flatMap(({ index, 0: mark }) => {
    const at = index + mark.length;
    const after = fold2(text2.slice(at, at + sought.length));
    return longest((length) => after.startsWith(sought.slice(-length))).map((length) => [at, at + length]);
  });
  return [...starts, ...ends];
}

// projection/log/needle.ts
var PIECE = 500;
var LINE_BREAK = "(?:\\r\\n?|\\n)";
var LETTER = /[\p{L}\p{N}\p{M}_]/u;
var UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
var HANGUL = new RegExp("\\p{scx=Hang}", "u");
var CONTEXT = 24;
var dictionary;
function isInsideWord(text2, at) {
  const sides = [[...text2.slice(Math.max(0, at - 2), at)].at(-1) ?? "", [...text2.slice(at, at + 2)][0] ?? ""];
  if (!sides.every((side) => LETTER.test(side) && !HANGUL.test(side))) return false;
  const unspaced = sides.filter((side) => UNSPACED.test(side)).length;
  if (unspaced < 2) return unspaced === 0;
  const from = Math.max(0, at - CONTEXT);
  dictionary ??= new Intl.Segmenter("zh", { granularity: "word" });
  return dictionary.segment(text2.slice(from, at + CONTEXT)).containing(at - from)?.index !== at - from;
}
function piecesOf(atoms, flags) {
  const size = Math.ceil(atoms.length / Math.ceil(atoms.length / PIECE));
  const pieces = [];
  for (let at = 0; at < atoms.length; at += size) {
    pieces.push(new RegExp(atoms.slice(at, at + size).join(""), flags + (at === 0 ? "g" : "y")));
  }
  return pieces;
}
function endOf(pieces, text2, at) {
  let end = at;
  for (const piece of pieces) {
    piece.lastIndex = end;
    if (!piece.test(text2)) return void 0;
    end = piece.lastIndex;
  }
  return end;
}
function withoutOverlaps(spans) {
  let reached = 0;
  return spans.toSorted((a, b) => a[0] - b[0] || b[1] - a[1]).filter(([start, end]) => {
    if (start < reached) return false;
    reached = end;
    return true;
  });
}
var Needle = class {
  #forms;
  #options;
  /** Each of `forms` is one way to spell the text, as the patterns of its characters. */
  constructor(forms, options = {}) {
    const distinct = new Map(forms.map((atoms) => [atoms.join(""), atoms]));
    this.#forms = [...distinct.values()].map((atoms) => piecesOf(atoms, options.matchCase ? "u" : "iu"));
    this.#options = options;
  }
  /** One pattern, for code that takes no needle. Of a long text it matches each piece alone too. */
  get pattern() {
    const pieces = this.#forms.flat();
    return new RegExp(pieces.map(({ source }) => source).join("|"), pieces[0]?.flags);
  }
  /** In order, and without overlaps. */
  spansIn(text2) {
    const { cut = "", matchCase, wholeWord } = this.#options;
    const whole2 = this.#forms.flatMap((form) => this.#spansOf(form, text2));
    const isApart = ([from, to]) => whole2.every(([start, end]) => to <= start || end <= from);
    const pieces = wholeWord ? [] : piecesAtCuts(text2, cut, matchCase).filter(isApart);
    return this.#forms.length === 1 && pieces.length === 0 ? whole2 : withoutOverlaps([...whole2, ...pieces]);
  }
  #spansOf([first, ...rest], text2) {
    const spans = [];
    if (!first) return spans;
    first.lastIndex = 0;
    for (let match = first.exec(text2); match; match = first.exec(text2)) {
      const start = match.index;
      const end = endOf(rest, text2, first.lastIndex);
      const holds = end !== void 0 && !(this.#options.wholeWord && (isInsideWord(text2, start) || isInsideWord(text2, end)));
      if (holds) spans.push([start, end]);
      first.lastIndex = holds ? end : start + ((text2.codePointAt(start) ?? 0) > 65535 ? 2 : 1);
    }
    return spans;
  }
};
var formsOf = (find2, lineBreak = LINE_BREAK) => [find2, find2.normalize("NFC"), find2.normalize("NFD")].map(
  (form) => Array.from(
    form.replace(/\r\n?/g, "\n"),
    (character) => character === "\n" ? lineBreak : character.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&")
  )
);
var exactNeedle = (find2, matching) => new Needle(formsOf(find2), { ...matching, cut: find2 });
function splice(text2, spans, fill) {
  let spliced = "";
  let at = 0;
  for (const span of spans) {
    spliced += text2.slice(at, span[0]) + fill(span);
    at = span[1];
  }
  return spliced + text2.slice(at);
}

// projection/log/json-text.ts
var LITERAL = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
function parseJson(text2) {
  try {
    return JSON.parse(text2);
  } catch {
    return void 0;
  }
}
var isJson = (text2) => parseJson(text2) !== void 0;
function offsetsIn(literal2) {
  let [reached, offset] = [0, 1];
  return (position) => {
    for (; reached < position; reached++) offset += literal2[offset] !== "\\" ? 1 : literal2[offset + 1] === "u" ? 6 : 2;
    return offset;
  };
}
function spansInJson(json, needle2) {
  if (!isJson(json)) return needle2.spansIn(json);
  const spans = [];
  for (const { 0: literal2, index } of json.matchAll(LITERAL)) {
    const isString = literal2.startsWith('"');
    const offsetOf = isString ? offsetsIn(literal2) : (position) => position;
    for (const [start, end] of needle2.spansIn(isString ? JSON.parse(literal2) : literal2)) {
      spans.push([index + offsetOf(start), index + offsetOf(end)]);
    }
  }
  return spans;
}
function mapLiterals(json, spans, change) {
  let next = 0;
  return json.replace(LITERAL, (literal2, index) => {
    const own2 = [];
    for (let span = spans[next]; span && span[0] < index + literal2.length; span = spans[++next]) {
      own2.push([span[0] - index, span[1] - index]);
    }
    return own2.length > 0 ? change(literal2, own2) : literal2;
  });
}
function replaceInJson(json, spans, replacement) {
  if (!isJson(json)) return splice(json, spans, () => replacement);
  const escaped = JSON.stringify(replacement).slice(1, -1);
  return mapLiterals(json, spans, (literal2, own2) => {
    if (!literal2.startsWith('"')) {
      const replaced = splice(literal2, own2, () => replacement);
      return /^-?\d/.test(replaced) && isJson(replaced) ? replaced : JSON.stringify(replaced);
    }
    const inside = (at) => Math.min(Math.max(at, 1), literal2.length - 1);
    const within2 = own2.map(([start, end]) => [inside(start), inside(end)]);
    return splice(literal2, within2, () => escaped);
  });
}

// projection/log/upgrade.ts
var FORMAT_1 = {
  edit: "target part text role placeholder",
  retract: "target placeholder",
  delete: "target placeholder",
  "remove-image": "target index placeholder",
  replace: "target rest role text placeholder",
  restore: "target",
  mark: "target queued",
  regenerate: "target head wholeTurn",
  select: "target",
  undo: "of",
  redo: "of",
  cancel: "of",
  inherit: "head carried overlays"
};
var ADDED_BY_2 = {
  edit: "callId without",
  retract: "removedFiles",
  replace: "ends without",
  restore: "lastChange",
  regenerate: "instruction provider model keepLater",
  select: "head",
  undo: "head",
  inherit: "layered",
  continue: "target head instruction provider model seams",
  insert: "target role text after unless",
  pin: "target pinned",
  batch: "operations",
  substitute: "changes count placeholder alike",
  "clear-results": "results placeholder",
  files: "target of",
  adopt: "message kind inserted after unless",
  void: "of"
};
var pairs = array(tuple([string2(), unknown()]));
var CONVERSIONS = {
  regenerate: (fields2) => ({
    ...fields2,
    fresh: true,
    keepLater: fields2.keepLater === true ? "path" : fields2.keepLater
  }),
  continue: (fields2) => ({ ...fields2, join: "spaced" }),
  insert: (fields2) => ({ ...fields2, everywhere: true }),
  "clear-results": (fields2) => ({ ...fields2, whole: true }),
  adopt: ({ after, unless, message: message2, ...fields2 }) => ({
    ...fields2,
    message: upgradeMessage(message2),
    follows: { after, unless }
  }),
  inherit: ({ head, carried, overlays, layered: layered2 = [] }) => ({
    head: { id: head, carried },
    overlays: pairs.safeParse(overlays).data?.map(([id2, layer]) => [id2, { layers: [layer] }]).concat(layered2)
  })
};
function upgradeRecord(format, record5) {
  const op = String(record5.op);
  const tables = (format === 1 ? [FORMAT_1] : [FORMAT_1, ADDED_BY_2]).filter((table) => Object.hasOwn(table, op));
  if (tables.length === 0) return void 0;
  const names = tables.flatMap((table) => table[op]?.split(" ") ?? []);
  const fields2 = Object.fromEntries(names.map((name2) => [name2, record5[name2]]));
  return { ...CONVERSIONS[op]?.(fields2) ?? fields2, op };
}
var wrappedResult = looseObject({
  content: tuple([looseObject({ type: literal("tool-result") })])
});
var fromPlugin = looseObject({ source: looseObject({ kind: literal("plugin"), plugin: string2() }) });
function upgradeMessage(message2) {
  const result = wrappedResult.safeParse(message2).data;
  if (result) {
    const { type: _, ...fields2 } = result.content[0];
    return { ...result, ...fields2, role: "tool" };
  }
  const context = fromPlugin.safeParse(message2).data;
  if (!context) return message2;
  const { plugin, ...source } = context.source;
  return { ...context, source: { ...source, kind: plugin === "time-context" ? plugin : `plugin:${plugin}` } };
}

// projection/log/record.ts
var FORMAT = 3;
var id = string2();
var role = _enum(["user", "assistant"]);
var author = _enum(["user", "model"]);
var stored = {
  id,
  role,
  author,
  text: string2().refine((value) => !isBlank(value)),
  /** A place in the timeline. */
  place: object({
    /** The message. Null is the root. */
    id: id.nullable(),
    /** The graft that gave it this node, unless DSH logged it there; and those that copied that node, in turn. */
    in: id.optional(),
    via: array(id).optional(),
    /** Messages that follow that node. */
    carried: array(id).optional()
  })
};
var envelope = looseObject({ v: int().min(1), by: author.default("user"), manifest: string2().optional() });
function openRecord(text2) {
  const record5 = envelope.safeParse(parseJson(String(text2))).data;
  if (!record5) return "malformed";
  if (record5.v >= FORMAT) return record5.v > FORMAT ? "newer-version" : record5;
  const { v, by, manifest } = record5;
  const fields2 = upgradeRecord(v, record5);
  return fields2 ? { ...fields2, v, by, manifest } : "malformed";
}

// projection/state/overlay.ts
var DEFAULT_PLACEHOLDER = ".";
var layerSchema = object({
  state: _enum(["edited", "retracted", "deleted"]),
  author: stored.author,
  /** As configured when the change was made. It fills whatever gap the change leaves. */
  placeholder: stored.text,
  reply: stored.text.optional(),
  /** Empty when removed. */
  reasoning: string2().optional(),
  /** Set when the message is rewritten whole: it is then `reply` alone, in this role. */
  role: stored.role.optional(),
  /** Positions among the original's images. */
  removedImages: array(int()).optional(),
  removedFiles: literal(true).optional(),
  /** JSON text, by the id of the call. */
  arguments: record(string2(), string2()).optional(),
  /** By the id of the attachment. */
  names: record(string2(), string2()).optional(),
  /** On a prompt: the context that it no longer mentions. */
  without: array(stored.id).optional(),
  /** Part of a replaced range. The layer applies only on a path that holds the `ends`. */
  range: object({ id: stored.id, ends: array(stored.id) }).optional(),
  /** This summary and the older ones were changed alike, so the layer does not make them stale. */
  alike: stored.id.optional(),
  /** On a result: `reply` says that it was cleared, and is read with what its call is now about. */
  cleared: literal(true).optional()
});
var overlaySchema = object({
  /** Oldest first. */
  layers: array(layerSchema),
  /** A message that a record wrote exists while this is set. */
  inserted: literal(true).optional(),
  /** It is sent again after a summary that covers it. */
  pinned: literal(true).optional(),
  /** Summaries that keep a change which was made alike in this message, and has been taken back here. */
  opens: array(stored.id).optional()
});
var NO_OVERLAY = { layers: [] };
var roleOf = (logged, layer) => layer?.role ?? (logged.stored.role === "assistant" ? "assistant" : "user");
var isRemoved = (layer) => layer !== void 0 && layer.state !== "edited";
var WORDING = ["state", "placeholder", "reply", "reasoning", "role", "removedFiles"];
var LISTS = ["removedImages", "arguments", "names", "without"];
function sameLayer(a, b) {
  if (a === b || !a || !b) return a === b;
  return WORDING.every((key) => a[key] === b[key]) && LISTS.every((key) => JSON.stringify(a[key]) === JSON.stringify(b[key]));
}
function addsNothing({ message: message2 }, layer, before) {
  if (layer.state !== (before?.state ?? "edited") || String(layer.without ?? "") !== String(before?.without ?? ""))
    return false;
  if (layer.state === "deleted") return true;
  if (layer.reply !== void 0 && layer.reply !== (before?.reply ?? textOf(message2))) return false;
  const [now, then] = [applyLayer(message2, layer), applyLayer(message2, before)];
  return now.role === then.role && JSON.stringify(now.content) === JSON.stringify(then.content);
}
function applyLayer(message2, layer) {
  if (!layer) return message2;
  let body = layer.role ? [] : keptBlocks(message2.content, layer);
  if (layer.reply !== void 0) body = withText(body, layer.reply);
  if (layer.reasoning !== void 0) body = withReasoning(body, layer.reasoning);
  const keepsRole = !layer.role || layer.role === message2.role || message2.source.kind === "tool";
  return keepsRole ? withContent(message2, body) : writtenMessage(message2.id, layer.role, body);
}
function keptBlocks(body, layer) {
  if (!(layer.removedImages || layer.removedFiles || layer.arguments || layer.names)) return body;
  let images = 0;
  return body.flatMap((block) => {
    if (block.type === "image") return layer.removedImages?.includes(images++) ? [] : renamed(block, layer);
    if (block.type === "file") return layer.removedFiles ? [] : renamed(block, layer);
    const changed = block.type === "tool-call" && layer.arguments && Object.hasOwn(layer.arguments, block.id);
    return changed ? { ...block, arguments: layer.arguments?.[block.id] } : block;
  });
}
function renamed(block, layer) {
  const name2 = layer?.names?.[block.attachment.attachmentId];
  return name2 === void 0 ? block : { ...block, attachment: { ...block.attachment, name: name2 } };
}
function imagesOf({ message: message2 }, layer) {
  if (layer?.role) return [];
  return blocksOf(message2, "image").flatMap((block, index) => {
    const { attachmentId, mediaType, name: name2 } = renamed(block, layer).attachment;
    return layer?.removedImages?.includes(index) ? [] : { index, attachmentId, mediaType, name: name2 };
  });
}

// projection/log/fences.ts
var FENCE = /^[ \t]*(`{3,}(?=[^`]*$)|~{3,})(.*)$/;
function fenceOf(line) {
  const [, marker, info = ""] = FENCE.exec(line.trimEnd()) ?? [];
  return marker ? { marker, info: info.trim() } : void 0;
}
var closes = (fence, open2) => !fence.info && fence.marker.startsWith(open2.marker);
var fencesIn = (text2) => text2.split("\n").flatMap((line) => fenceOf(line) ?? []);
var openFence = (text2) => fencesIn(text2).reduce(
  (open2, fence) => !open2 ? fence : closes(fence, open2) ? void 0 : open2,
  void 0
);

// projection/log/gap.ts
var UNSPACED2 = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\u3000-\u303f\u30fc\uff00-\uffef]/u;
var WORD = /[\p{L}\p{M}\p{N}_]+/gu;
var ADDRESS = /:\/\/|^\W*www\.|\w@|^\W?[.~]{0,2}\/\w|\w[/\\][\w.-]+[/\\.]/;
var CODE_LINE = /:=|=>|[\w\])] [-+*/!=]?= |\w\(["'\w]*[.(]|[{}]/;
var KEYWORD = /^(async|await|case|class|const|def|else|export|extends|from|func|function|if|import|in|let|new|of|range|return|throw|type|var|while|yield)$/;
var ENDING = /^(s|es|ed|ing|ings|ly|er|ers|est|ness|ment|ments|tion|tions|sion|ous|ful|ive|ity|ize|ise|ally|ies)$/;
var LIST_ITEM = /^\s*([-*+]|\d+[.)]) /;
var NEAR = 4e3;
function gapBetween(old, more) {
  if (/\s/.test(old.at(-1) ?? " ") || /^\s|^$/.test(more)) return "";
  const [before, after] = [old.slice(-NEAR), more.slice(0, NEAR)];
  const [line = "", next = ""] = [before.split("\n").at(-1), after.split("\n")[0]];
  const inBlock = openFence(old) !== void 0;
  if (fenceOf(line)) return afterFence(inBlock, next);
  if (fenceOf(next)) return inBlock ? "\n" : "\n\n";
  const words2 = wordsAtCut(before, after);
  if (inBlock || isOpen(line, "`") || CODE_LINE.test(line.replace(/`[^`]*`/g, ""))) return inCode(line, next, words2);
  return betweenBlocks(line, next) ?? inProse(line, next, words2);
}
function afterFence(opened, next) {
  if (!opened) return "\n\n";
  return /^`*[a-z]*$/.test(next) ? "" : "\n";
}
function wordsAtCut(before, after) {
  const [earlier, later] = [before.match(WORD) ?? [], after.match(WORD) ?? []];
  const [left, right] = [earlier.at(-1), later[0]];
  if (!left || !right || !before.endsWith(left) || !after.startsWith(right)) return void 0;
  const known = new Set([...earlier.slice(0, -1), ...later.slice(1)].map((word) => word.toLowerCase()));
  return { left, right, isKnown: (word) => known.has(word.toLowerCase()) };
}
function inCode(line, next, cut) {
  if (isOpen(line, '"') || isOpen(line, "'") || isOpen(line, "`")) return "";
  if (!cut) return /[;{}]$/.test(line) && new RegExp("^\\p{L}", "u").test(next) ? "\n" : "";
  const { left, right, isKnown } = cut;
  if (isKnown(left + right)) return "";
  return KEYWORD.test(left) || KEYWORD.test(right) || isKnown(left) && isKnown(right) ? " " : "";
}
function betweenBlocks(line, next) {
  if (/^#{1,6} /.test(next)) return "\n\n";
  if (LIST_ITEM.test(next) && (LIST_ITEM.test(line) || /[:：]$/.test(line))) return "\n";
  return line.endsWith("|") && next.startsWith("|") ? "\n" : void 0;
}
function inProse(line, next, cut) {
  const [last = "", first = ""] = [[...line].at(-1), [...next][0]];
  if (UNSPACED2.test(last) || UNSPACED2.test(first) || ADDRESS.test(line.split(/\s/).at(-1) ?? "")) return "";
  if (cut) return isOneWord(cut) ? "" : " ";
  const opens = /[([“‘/—–-]/.test(last) || new RegExp("\\p{L}['\u2019]$", "u").test(line) || endsOnOpeningMark(line);
  const closes2 = /[.,;:!?)\]”’'…%/—–-]/.test(first) || startsOnClosingMark(line, next);
  const isInsideName = /\d[.,:]$/.test(line) && /\d/.test(first) || /\w\.$/.test(line) && new RegExp("\\p{Ll}", "u").test(first);
  const isChinese = UNSPACED2.test(line.slice(-2)) || UNSPACED2.test(next.slice(0, 2));
  return opens || closes2 || isInsideName || isChinese ? "" : " ";
}
var isOneWord = ({ left, right, isKnown }) => /\d$/.test(left) && /^\d/.test(right) || ENDING.test(right) || isKnown(left + right) && !(isKnown(left) && isKnown(right));
var TOGGLES = ['"', "**", "`"];
var isOpen = (line, mark) => line.split(mark).length % 2 === 0;
var endsOnOpeningMark = (line) => TOGGLES.some((mark) => line.endsWith(mark) && isOpen(line, mark));
var startsOnClosingMark = (line, next) => TOGGLES.some((mark) => next.startsWith(mark) && isOpen(line, mark));

// projection/log/join.ts
var LEAST_OVERLAP = 10;
var RESTART = 200;
var LONGEST_LAST_WORDS = 400;
var weightOf = (text2) => text2.replace(/\s/g, "").replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu, "123").length;
function sharedStart(one, other) {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}
function lastWords(reply2) {
  const text2 = reply2.trimEnd();
  const end = [...text2.slice(-LONGEST_LAST_WORDS)].slice(text2.length > LONGEST_LAST_WORDS ? 1 : 0).join("");
  const starts = [...end.matchAll(/(?<=^|[\s，。！？；：、])\S/gu)].map(({ index }) => end.slice(index));
  const isEnough = (words2) => weightOf(words2) >= 2 * LEAST_OVERLAP && text2.indexOf(words2) === text2.length - words2.length;
  return starts.findLast(isEnough) ?? end.trimStart();
}
function joinExactly(old, more) {
  const text2 = old.trimEnd();
  if (!text2) return more;
  for (const { answer, quoted } of openings(more)) {
    const overlap = overlapOf(text2, answer);
    const isWholeReply = overlap === text2.trimStart().length && /[\p{L}\p{N}]/u.test(text2);
    if (!isWholeReply && weightOf(answer.slice(0, overlap)) < LEAST_OVERLAP) continue;
    const rest = answer.slice(overlap);
    return goOn(old, quoted ? rest.replace(/^["”」]/, "") : rest);
  }
  const unfenced = withoutRepeatedFence(old, more);
  return restarted(old, more.trimStart()) ?? old + gapBetween(old, unfenced) + unfenced;
}
function joinAsReleased(old, more) {
  return old + (new RegExp(`\\p{L}[.!?,;:]["'\u201D\u2019]?$`, "u").test(old) && new RegExp(`^["'\u201C\u2018]?\\p{Lu}`, "u").test(more) ? " " : "") + more;
}
var joinAt = (old, more, [kept, gap, skipped]) => old.slice(0, kept) + gap + more.slice(skipped);
var PREFACE = /^(?=.{0,120}(continu|rest of|left off|sure\b|certainly|of course|apolog|sorry|继续|续写|好的|抱歉)).{0,120}?([:：]\s+|：|[.!。！]\n\n)/i;
var QUOTE = /^["“「]/;
var LEAD_INS = [PREFACE, /^(`{3,}|~{3,})[^`\n]*\n/, QUOTE, /^\[?(\.{3,}|…+)\]?/];
function openings(more) {
  let last = { answer: more.trimStart(), quoted: false };
  const all = [last];
  for (const leadIn of LEAD_INS) {
    if (!leadIn.test(last.answer)) continue;
    last = { answer: last.answer.replace(leadIn, "").trimStart(), quoted: last.quoted || leadIn === QUOTE };
    all.push(last);
  }
  return all;
}
var plain = (text2) => text2.replace(/[A-Z]/g, (letter) => letter.toLowerCase()).replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
function overlapOf(text2, answer) {
  const most = Math.min(text2.length, answer.length);
  const both = plain(answer.slice(0, most) + text2.slice(text2.length - most));
  const borders = new Uint32Array(both.length);
  for (let at = 1; at < both.length; at++) {
    let length = at === most ? 0 : borders[at - 1] ?? 0;
    while (length > 0 && both[at] !== both[length]) length = borders[length - 1] ?? 0;
    borders[at] = both[at] === both[length] ? length + 1 : 0;
  }
  return borders.at(-1) ?? 0;
}
function goOn(old, rest) {
  const text2 = old.trimEnd();
  const [had, has] = [old.slice(text2.length), rest.slice(0, rest.length - rest.trimStart().length)];
  const keepsSpacing = has.startsWith(had) || has.includes("\n") && rest.trim() !== "";
  return keepsSpacing ? text2 + rest : old + rest.trimStart();
}
function restarted(old, answer) {
  const text2 = old.trim();
  const same = sharedStart(text2, answer);
  if (same < Math.min(RESTART, text2.length / 2) || weightOf(text2.slice(0, same)) < 2 * LEAST_OVERLAP) return void 0;
  if (same >= answer.trimEnd().length) return old;
  const words2 = lastWords(old);
  const found = answer.indexOf(words2);
  if (found >= 0) return goOn(old, answer.slice(found + words2.length));
  const sentences = [...answer.slice(0, same).matchAll(/\n|[.!?] |[。！？]/g)];
  const last = sentences.at(-1);
  const rest = answer.slice(last ? last.index + last[0].length : 0);
  return `${old.trimEnd()}${openFence(old) ? "\n" : "\n\n"}${rest}`;
}
function withoutRepeatedFence(old, more) {
  const open2 = openFence(old);
  const lastLine = old.slice(old.lastIndexOf("\n") + 1).trimStart();
  const repeatsLine = fenceOf(lastLine) && more.startsWith(lastLine) && (open2 || fencesIn(more).length % 2 === 1);
  if (repeatsLine) return more.slice(lastLine.length);
  const [line = "", ...rest] = more.trimStart().split("\n");
  const fence = fenceOf(line);
  if (!open2 || !fence?.marker.startsWith(open2.marker)) return more;
  const later = fencesIn(rest.join("\n"));
  const isClosedLater = later.length % 2 === 1 && later[0] !== void 0 && closes(later[0], fence);
  return fence.info || isClosedLater ? rest.join("\n") : more;
}

// projection/compose/asks.ts
function askToContinue({ text: text2, thinking, instruction }) {
  const thought = thinking && `This is your thinking so far:

<thinking>
${thinking}
</thinking>`;
  const ask = isBlank(text2) ? "You were cut off before you answered. Go on from that thinking, and give your answer, with no word about the interruption." : `Your message was cut off. Continue it to its end, with no preface. Start by repeating "${lastWords(text2)}" and go straight on from there.`;
  return [thought, instruction, ask].filter(Boolean).join("\n\n");
}
var askToRewrite = (instruction) => `Write your last message again, whole, as the instruction below says. Keep what it does not ask you to change. Answer with the new message alone, as if it were your first.

${instruction}`;

// projection/log/replay.ts
var PLAIN = { binds: "nothing", checksSteps: false };
var GEMINI = { binds: "message", checksSteps: true };
var MANUAL_THINKING = { binds: "prefix", checksSteps: true };
var SIGNED = { binds: "prefix", checksSteps: false };
var RELAYED = { binds: "nothing", checksSteps: true };
var THINKS_ADAPTIVELY = /claude-[a-z]+-(4[-.][6-9]|[5-9])(?!\d)/;
var wantsOwnSteps = (model) => /gemini-(?![12]\b)/i.test(model);
function replayRuleOf({ source }) {
  if (source.replayState === void 0) return PLAIN;
  const { response, blocks } = source.replayState ?? {};
  if (response?.kind === "deepseek-messages") return PLAIN;
  switch (response?.api) {
    case "openai-completions":
      return Array.isArray(blocks) && blocks.some((block) => block?.thoughtSignature) ? RELAYED : PLAIN;
    case "google-generative-ai":
    case "google-vertex":
      return GEMINI;
    case "anthropic-messages":
    case "bedrock-converse-stream":
      return THINKS_ADAPTIVELY.test(String(response.model)) ? SIGNED : MANUAL_THINKING;
    default:
      return SIGNED;
  }
}
function unsign(message2) {
  const { replayState: _, ...source } = message2.source;
  return { ...message2, source, content: withReasoning(message2.content, "") };
}
var aligned = looseObject({
  response: looseObject({ api: string2().optional() }),
  blocks: array(looseObject({ type: string2(), thinkingSignature: string2().optional() }))
});
function resign(changed) {
  if (replayRuleOf(changed).binds !== "nothing") return unsign(changed);
  const state = aligned.safeParse(changed.source.replayState).data;
  if (!state) return changed;
  const signature = state.blocks.find(({ type }) => type === "reasoning")?.thinkingSignature ?? "reasoning_content";
  const field = state.response.api && { thinkingSignature: /^\w+$/.test(signature) ? signature : "reasoning" };
  const blocks = changed.content.map(({ type }) => ({ type, ...type === "reasoning" && field }));
  return { ...changed, source: { ...changed.source, replayState: { ...state, blocks } } };
}
function sendableAs(changed, original, placeholder) {
  const lostReasoning = blocksOf(changed, "tool-call").length > 0 && reasoningOf(original) && !reasoningOf(changed);
  return resign(lostReasoning ? withContent(changed, withReasoning(changed.content, placeholder)) : changed);
}

// projection/state/surface.ts
var familyOf = ({ source }) => `${source.kind} ${source.form === "catalog"}`;
var Surface = class {
  #order = [];
  /** A summary has a late seq and an early place in it. */
  order = this.#order;
  #summaries = /* @__PURE__ */ new Map();
  /** Oldest first. */
  summaries = this.#summaries;
  #standing = /* @__PURE__ */ new Map();
  lastStandingSeq = -1;
  /** The compaction that is under way. */
  compaction;
  compacting(basis) {
    this.compaction = basis;
  }
  append(logged) {
    this.#order.push(logged);
    if (logged.kind !== "standing") return;
    this.lastStandingSeq = logged.seq;
    const { source } = logged.stored;
    if (source.kind === "agent-instructions" && source.baseline !== true) return;
    const family = familyOf(logged.stored);
    this.#standing.set(family, [...this.#standing.get(family) ?? [], logged]);
  }
  replace(logged, startSeq, endSeq) {
    const start = this.#order.findIndex(({ seq }) => seq === startSeq);
    const end = this.#order.findIndex(({ seq }) => seq === endSeq);
    const covers = this.#order.splice(start, end - start + 1, logged);
    const [first, last] = [covers[0] ?? logged, covers.at(-1) ?? logged];
    logged.place = firstPlace(first);
    logged.covers = covers;
    const isAll = logged.kind === "summary" && this.#order.at(-1) === logged;
    logged.until = isAll ? logged.seq - 1 : lastPlace(last);
    for (const covered of covers) covered.coveredBy = logged;
    const basis = logged.kind === "summary" ? this.compaction : void 0;
    if (basis) this.#summaries.set(logged, { ...basis, last: lastUnder(logged, basis.head) });
  }
  /** The seq at which DSH made up for a standing message that `summary` took off its surface, if it has. */
  resentAt({ stored: stored2 }, summary) {
    if (!takesTurn(stored2)) return summary.seq;
    return this.#standing.get(familyOf(stored2))?.find(({ seq }) => seq > summary.seq)?.seq;
  }
};
var firstPlace = (logged) => logged.covers ? logged.place : logged.seq;
var lastPlace = (logged) => logged.until ?? logged.seq;
var lastUnder = (replacement, end) => end.lastThat(({ place }) => place <= lastPlace(replacement));

// projection/compose/quote.ts
function quote(messages) {
  return messages.flatMap((message2) => {
    const speaker = message2.source.kind === "tool" ? "tool result" : message2.role;
    const body = message2.content;
    const lines = body.flatMap((block) => {
      if (block.type === "text") return [block.text];
      return block.type === "tool-call" ? [`[calls ${block.name} with ${block.arguments}]`] : [];
    });
    const attached = body.filter((block) => block.type === "image" || block.type === "file");
    return [textBlock(`[${speaker}]
${lines.join("\n")}

`), ...attached];
  });
}

// projection/compose/by-event.ts
var ByEvent = class {
  /** By seq. A Map takes several times as long to fill. */
  #messages = [];
  /** The shares of the latest step and its results. Once a call is quoted its results must be, and the other way round. */
  #step = [];
  #event = 0;
  #line = 0;
  #quotedBefore = false;
  /** The last event, if it stands in for one that is still to come. */
  #standsIn;
  /** False once an event has come that lines which are read after the last one belong to. */
  holdsFor(surface) {
    return !this.#standsIn || this.#standsIn === surface.at(-1);
  }
  at(seq, lines, surface) {
    if (this.#line < lines.length) this.#extend(lines, surface);
    return this.#messages[seq];
  }
  #extend(lines, surface) {
    for (; this.#line < lines.length; this.#line++) {
      const { place, message: message2 } = lines[this.#line];
      while (this.#event < surface.length - 1 && lastPlace(surface[this.#event]) < place) this.#event++;
      const event = surface[this.#event];
      if (event && lastPlace(event) < place) this.#standsIn = event;
      const seq = event?.seq ?? -1;
      const share = this.#step.at(-1);
      if (share?.seq === seq) {
        share.messages.push(message2);
        continue;
      }
      if (message2.source.kind !== "tool") {
        if (this.#publish()) this.#quotedBefore = true;
        this.#step = [];
      }
      this.#step.push({ seq, messages: [message2] });
    }
    this.#publish();
  }
  /** Tells whether the step had to be quoted. */
  #publish() {
    const quoted = this.#step.some(({ messages }) => messages.length > 1);
    for (const { seq, messages } of this.#step) {
      const [first] = messages;
      const message2 = quoted ? writtenMessage(first.id, "user", quote(messages)) : this.#alone(first);
      if (message2) this.#messages[seq] = message2;
    }
    return quoted;
  }
  /** Quoting changes the prefix that the later replies were signed over. */
  #alone(message2) {
    if (!this.#quotedBefore || replayRuleOf(message2).binds !== "prefix") return message2;
    const bare2 = unsign(message2);
    return bare2.content.length > 0 ? bare2 : void 0;
  }
};

// projection/compose/note.ts
function withNote({ note: note2, state: { notes } }, lines) {
  if (!note2 && !notes.everSet) return lines;
  const prompts = note2 ? promptsAmong(lines) : [];
  const noteAt = note2 ? prompts.at(-note2.depth) ?? prompts[0] ?? startOfTurns(lines) : Infinity;
  const lastTurnAt = prompts.at(-1) ?? noteAt;
  const sent = [];
  for (const [at, line] of lines.entries()) {
    if (note2 && at === noteAt) sent.push(note2.logged);
    const { id: id2, anchor: anchor2, place, sources } = line;
    const isPassed = at >= noteAt && at < lastTurnAt;
    const holds = !isSigned(line) || !isPassed && notes.wasSentFor(anchor2, at < noteAt ? null : note2);
    const message2 = holds ? line.message : unsigned(line.message);
    if (message2) sent.push(holds ? line : { id: id2, message: message2, anchor: anchor2, place, sources });
  }
  if (note2 && noteAt === lines.length) sent.push(note2.logged);
  return sent;
}
function withoutNote({ state }, seq, message2) {
  const anchor2 = state.notes.everSet ? state.messages.bySeq(seq) : void 0;
  const holds = !anchor2 || !isSigned({ anchor: anchor2, message: message2 }) || state.notes.wasSentFor(anchor2, null);
  return holds ? message2 : unsigned(message2);
}
var isSigned = ({ anchor: anchor2, message: message2 }) => anchor2.replay.binds === "prefix" && message2 === anchor2.message;
function promptsAmong(lines) {
  const prompts = [];
  let spoken;
  for (const [at, { anchor: anchor2, message: message2, sources }] of lines.entries()) {
    if (anchor2.kind === "reply" || anchor2.kind === "result") spoken = anchor2;
    const steers = spoken?.kind === "result" && spoken.turn === anchor2.turn;
    if (anchor2.kind === "prompt" && message2.role === "user" && sources.length > 0 && !steers) prompts.push(at);
  }
  return prompts;
}
function startOfTurns(lines) {
  const summary = lines.findLastIndex(({ anchor: anchor2 }) => anchor2.kind === "summary");
  const first = summary < 0 ? lines.findIndex(({ message: message2 }) => takesTurn(message2)) : summary + 1;
  return first < 0 ? lines.length : first;
}
var bare = /* @__PURE__ */ new WeakMap();
function unsigned(signed) {
  const message2 = bare.get(signed) ?? unsign(signed);
  bare.set(signed, message2);
  return message2.content.length > 0 ? message2 : void 0;
}

// projection/state/logged.ts
var tellsModel = (steering) => Boolean(steering?.instruction ?? steering?.continued);
var steeredRoute = ({ provider, model } = {}) => provider && model ? { provider, model } : void 0;
var originOf = (turn) => turn.redoes ?? turn;
var LoggedMessage = class {
  seq;
  time;
  kind;
  /** As DSH would send it. */
  stored;
  turn;
  opens;
  /** Where its rows begin on screen. For a reply, that is where its request was built. */
  from;
  replay;
  /** What it cannot do without: the step of a tool result, the prompt of an invoked skill or a recalled session. */
  owner;
  /** Absent on what DSH logged. */
  written;
  /** As stored, or with the reply that it `continues` in front. */
  message;
  continues;
  /** Where among the events of the log it is read, unless the node before it is read later. */
  place;
  /** Of a replacement: what it took the place of on DSH's surface, and the last place among that. */
  covers;
  until;
  coveredBy;
  constructor(event, setting) {
    this.seq = event.seq;
    this.time = event.time;
    this.kind = event.kind;
    this.stored = event.message;
    this.turn = setting.turn;
    this.opens = setting.opens ?? false;
    this.from = setting.from ?? event.seq;
    this.replay = replayRuleOf(event.message);
    this.owner = setting.owner;
    this.written = setting.written;
    this.message = event.message;
    this.place = setting.written ? -1 : event.seq;
  }
  get id() {
    return this.stored.id;
  }
  get anchor() {
    return this;
  }
  get sources() {
    return this.continues ? [this.continues, this] : [this];
  }
  get isNotice() {
    return this.kind === "silent" && this.stored.role === "user";
  }
  get inTimeline() {
    return this.kind !== "standing" && this.kind !== "silent" && !this.covers;
  }
  /** Whether it stands at nodes, and DSH logged it and so has rows for it. */
  get isLogged() {
    return !this.written && this.inTimeline;
  }
  get inserted() {
    return this.written?.inserted === true;
  }
  /** The first of the wordings that take each other's place. A path holds at most one of them. */
  get firstWording() {
    return this.written?.rewords ? this.written.repeats?.firstWording ?? this : this;
  }
  /** The message that it goes back to through rewordings and replays. */
  get firstSent() {
    return this.written?.repeats?.firstSent ?? this;
  }
  /** The message that operations address. A pruned tool result stands for its original. */
  get original() {
    const covered = this.covers?.[0];
    return this.kind === "result" && covered?.id === this.id ? covered.original : this;
  }
  /** The pruned copy that DSH sends in place of a tool result, or the message itself. */
  get latest() {
    return this.coveredBy?.original === this.original ? this.coveredBy.latest : this;
  }
  /** What another plugin has put in its place, if any has. */
  get foreignReplacement() {
    let foreign;
    for (let over = this.coveredBy; over; over = over.coveredBy) {
      if (over.kind !== "summary" && over.original !== this) foreign = over;
    }
    return foreign;
  }
  /** Whether this replacement stands for a place. What is put before the first message is half a seq ahead of it. */
  spansPlace(place) {
    return place > this.place - 1 && place <= (this.until ?? -1);
  }
};

// projection/compose/staleness.ts
var Staleness = class {
  #view;
  #opened;
  #stamps;
  constructor(view, opened) {
    this.#view = view;
    this.#opened = /* @__PURE__ */ new Set([...opened, ...view.attempt?.expands ?? []]);
  }
  isStale(summary) {
    const { state, head } = this.#view;
    const basis = state.surface.summaries.get(summary);
    if (!basis) return false;
    if (this.#opened.has(summary)) return true;
    if (this.#pathDiffers(head, basis, summary) || this.#readAnotherAsk(summary)) return true;
    const view = this.#view;
    this.#stamps ??= view.stamps().filter(({ logged }) => view.holds(logged)).sort((a, b) => view.placeOf(a.logged) - view.placeOf(b.logged));
    for (const stamp of this.#stamps) {
      if (view.placeOf(stamp.logged) > (summary.until ?? -1)) break;
      if (view.spans(summary, stamp.logged) && this.#rewritten(stamp, summary, basis)) return true;
    }
    return false;
  }
  /** Whether other messages stand under the summary than when it was made. Two paths are compared until they meet. */
  #pathDiffers(head, basis, summary) {
    const view = this.#view;
    const existed = (logged) => !logged.inserted || view.stampOf(logged)?.at(basis.seq).inserted === true;
    const covered = (node2) => summary.spansPlace(node2.place) ? node2.logged : void 0;
    let [now, then] = [lastUnder(summary, head), basis.last];
    while (now !== then) {
      now = now.nearest((logged) => view.exists(logged));
      then = then.nearest(existed);
      if (covered(now) !== covered(then)) return true;
      if (now === then || !covered(now)) break;
      [now, then] = [now.parent, then.parent];
    }
    return false;
  }
  /** Whether the last thing that the summariser read was the instruction for a version that is not the visible one. */
  #readAnotherAsk({ covers, turn, seq }) {
    const view = this.#view;
    const last = covers?.findLast(({ kind }) => kind !== "standing");
    const isOwnNotice = last?.isNotice && last.turn === turn && seq < turn.endSeq;
    if (!isOwnNotice || !tellsModel(turn.steering)) return false;
    const answer = view.state.messages.restOfTurn(last).find(({ isLogged }) => isLogged);
    return view.attempt?.steering !== turn.steering && !(answer && view.holds(answer));
  }
  #rewritten(stamp, summary, basis) {
    const view = this.#view;
    const [then, now] = [stamp.at(basis.seq), stamp.overlay];
    if (stamp.logged.inserted) {
      const wasRead = then.inserted === true && view.state.timeline.holdsAt(basis.head, stamp.logged);
      if (!wasRead || !now.inserted) return wasRead || now.inserted === true;
    }
    if (now.opens?.includes(summary.id)) return true;
    if (then === now && now.layers.every(({ range }) => !range)) return false;
    const counts2 = ({ alike }) => !alike || (view.state.messages.byId(alike)?.seq ?? -1) < summary.seq;
    const layerIn = ({ layers }, head) => view.layerIn({ layers: layers.filter(counts2) }, head);
    return !sameLayer(layerIn(then, basis.head), layerIn(now));
  }
};

// projection/compose/order.ts
var ReadingOrder = class {
  /** The summaries whose messages are read instead. */
  expanded = [];
  #view;
  #sink;
  #staleness;
  /** The nodes that are read at another place than their event and are still to come, the next one last. */
  #placed;
  #placedReplacements = /* @__PURE__ */ new Set();
  #read = 0;
  /** `opened` are summaries to expand although they hold. */
  constructor(view, sink, opened = []) {
    this.#view = view;
    this.#sink = sink;
    this.#staleness = new Staleness(view, opened);
    this.#placed = [...view.moved.values()].filter((node2) => !node2.isInPlace).reverse();
  }
  /** Goes on over what has been appended to the surface. */
  extend() {
    const { order } = this.#view.state.surface;
    const [view, sink, placed] = [this.#view, this.#sink, this.#placed];
    for (let at = this.#read; at < order.length; at++) {
      const logged = order[at];
      if (!view.isUntouched(logged)) this.#visit(logged);
      else {
        if (placed.length > 0) this.#addPlaced((place) => place < logged.seq);
        sink.add(logged, true);
      }
    }
    this.#addPlaced(() => true);
    this.#read = order.length;
  }
  #visit(logged) {
    const first = firstPlace(logged);
    const isSummary = logged.kind === "summary";
    this.#addPlaced((place) => place < first && !(isSummary && logged.spansPlace(place)));
    if (isSummary && this.#staleness.isStale(logged)) this.#expand(logged);
    else if (this.#view.holds(logged, true)) this.#sink.add(logged);
    else return;
    const isRead = isSummary && !this.expanded.includes(logged);
    while (isRead && logged.spansPlace(this.#placed.at(-1)?.place ?? Infinity)) this.#placed.pop();
  }
  #expand(summary) {
    this.expanded.push(summary);
    const { surface } = this.#view.state;
    for (const covered of summary.covers ?? []) {
      const resent2 = covered.kind === "standing" ? surface.resentAt(covered, summary) : void 0;
      if (resent2 === void 0) this.#visit(covered);
      else this.#sink.differsUntil?.(resent2);
    }
  }
  #addPlaced(isDue) {
    for (let node2 = this.#placed.at(-1); node2?.logged && isDue(node2.place); node2 = this.#placed.at(-1)) {
      this.#placed.pop();
      const { logged } = node2;
      if (!this.#view.exists(logged)) continue;
      this.#sink.differsUntil?.(logged.from);
      const foreign = logged.foreignReplacement;
      if (!foreign) this.#sink.add(logged);
      else if (!this.#view.holds(foreign, true) && !this.#placedReplacements.has(foreign)) this.#sink.add(foreign);
      if (foreign) this.#placedReplacements.add(foreign);
    }
  }
};
function inReadingOrder(view, messages) {
  const moved = messages.length > 1 ? [...view.moved.keys()] : [];
  const isSummary = ({ kind }) => kind === "summary";
  const placeOf = (logged) => view.placeOf(logged) - (isSummary(logged) ? 0.75 : 0);
  const rank = (logged) => isSummary(logged) ? -logged.seq : moved.indexOf(logged);
  return messages.toSorted((a, b) => placeOf(a) - placeOf(b) || rank(a) - rank(b));
}

// projection/compose/signatures.ts
var Prefix = class {
  constructor(view) {
    this.view = view;
  }
  view;
  /** Latest first, so that each is taken once. */
  #stretches;
  #differsUntil = -1;
  differsUntil(seq) {
    this.#differsUntil = Math.max(this.#differsUntil, seq);
  }
  /** A step builds its request again on each retry, so all that was in force from its start to its reply counts. */
  holdsFor(reply2) {
    if (this.view.moved.has(reply2)) return false;
    this.#stretches ??= this.view.stamps().flatMap((stamp) => this.#stretchesOf(stamp)).sort((a, b) => b.from - a.from);
    while ((this.#stretches.at(-1)?.from ?? Infinity) < reply2.seq)
      this.differsUntil((this.#stretches.pop()?.to ?? 0) + 1);
    return reply2.from >= this.#differsUntil && this.#askedAlike(reply2);
  }
  /** An attempt's request has summaries expanded, and an instruction, that no other has. */
  #askedAlike({ seq, turn }) {
    const { attempt } = this.view;
    if (tellsModel(turn.steering) && turn.steering !== attempt?.steering) return false;
    const expands = attempt?.expands.filter((summary) => summary.seq < seq) ?? [];
    return expands.length === turn.expands.length && expands.every((summary) => turn.expands.includes(summary));
  }
  #stretchesOf(latest) {
    const view = this.view;
    const { logged, overlay: now } = latest;
    if (!view.holds(logged)) return [];
    const readsAsNow = (then) => then.inserted === now.inserted && sameLayer(view.layerIn(then), view.layerIn(now));
    const since = logged.covers ? -1 : view.placeOf(logged);
    const stretches = [];
    for (let stamp = latest; stamp; stamp = stamp.before) {
      const { seq = -1, overlay = NO_OVERLAY } = stamp.before ?? {};
      if (!readsAsNow(overlay)) stretches.push({ from: Math.max(seq, since), to: stamp.seq });
      else if (overlay.pinned !== now.pinned) {
        const summary = [...view.state.surface.summaries.keys()].find((one) => view.spans(one, logged));
        const wasPruned = logged.latest !== logged && (logged.coveredBy?.seq ?? Infinity) < stamp.seq;
        if (wasPruned) stretches.push({ from: Math.max(seq, since), to: stamp.seq });
        else if (summary && summary.seq < stamp.seq) stretches.push({ from: Math.max(seq, summary.seq), to: stamp.seq });
      }
    }
    return stretches;
  }
};

// projection/compose/sendable.ts
var Sendable = class {
  constructor(view) {
    this.view = view;
    this.prefix = new Prefix(view);
  }
  view;
  lines = [];
  messages = [];
  prefix;
  /** Where the turn-taking of user and assistant may have been broken since the last message. */
  #gap;
  /** Takes an untouched message as it is, unless its place or its signature needs looking at. */
  addAsLogged(logged) {
    this.#checkTurn(logged);
    if (this.#gap || logged.kind === "silent" || logged.replay.binds === "prefix") return false;
    this.lines.push(logged);
    this.messages.push(logged.message);
    return true;
  }
  add(logged) {
    const view = this.view;
    if (view.isOrphan(logged)) return;
    this.#checkTurn(logged);
    const layer = view.wordingOf(logged);
    const sent = view.copyOf(logged);
    const message2 = layer ? rewrite(sent, layer) : this.#untouched(sent);
    if (!message2) this.#open(logged, layer);
    else if (!layer && message2 === logged.message && !view.isPlaced(logged)) this.#push(logged);
    else {
      const line = {
        id: logged.id,
        message: message2,
        anchor: logged,
        place: view.placeOf(logged),
        sources: view.rangeOf(logged)
      };
      this.addLine(line, layer);
    }
  }
  /** A line that is not DSH's own. If it is a reply out of turn, it may need a prompt on either side. */
  addLine(line, layer, quoted = false) {
    const inTurn = line.anchor.kind === "reply" && !this.view.isPlaced(line.anchor) && !layer?.role && !quoted;
    const breaks = line.message.role === "assistant" && !inTurn;
    if (breaks) this.#open(line.anchor, layer);
    this.#push(line);
    if (breaks) this.#open(line.anchor, layer);
  }
  /**
   * The placeholder prompt that has to come before the model speaks here, if any. Providers refuse a history that
   * starts with a reply or has two in a row, and read one that ends on a reply as text to continue.
   */
  filler() {
    if (!this.#gap || this.#hasPrompt()) return void 0;
    const { anchor: anchor2, placeholder } = this.#gap;
    const id2 = `${anchor2.id}:${this.messages.length}:filler`;
    const message2 = writtenMessage(id2, "user", [textBlock(placeholder)]);
    return { id: id2, message: message2, anchor: anchor2, place: this.view.placeOf(anchor2), sources: [] };
  }
  #untouched(logged) {
    if (logged.kind === "silent") return void 0;
    const holds = logged.replay.binds !== "prefix" || this.prefix.holdsFor(logged);
    return holds ? logged.message : nonEmpty(unsign(logged.message));
  }
  /** A reply that was kept or brought over may have come without its prompt. */
  #checkTurn(logged) {
    const isMoved = logged.kind === "reply" && this.view.moved.has(logged);
    if (isMoved && !this.#hasPrompt()) this.#open(logged, this.view.layerOf(logged));
  }
  /** Whether it is the model's turn to speak. */
  #hasPrompt() {
    const last = this.messages.findLast(takesTurn);
    return last !== void 0 && last.role !== "assistant";
  }
  #open(anchor2, layer) {
    this.#gap ??= { anchor: anchor2, placeholder: layer?.placeholder ?? DEFAULT_PLACEHOLDER };
  }
  #push(line) {
    const { message: message2 } = line;
    if (this.#gap && takesTurn(message2)) {
      const filler = message2.role === "assistant" && this.filler();
      this.#gap = void 0;
      if (filler) this.#push(filler);
    }
    this.lines.push(line);
    this.messages.push(message2);
  }
};
function nonEmpty(message2) {
  const body = message2.content.filter((block) => block.type !== "text" || !isBlank(block.text));
  return body.some((block) => block.type !== "reasoning") ? withContent(message2, body) : void 0;
}
var rewritten = /* @__PURE__ */ new WeakMap();
function rewrite(logged, layer) {
  const known = rewritten.get(layer);
  if (known?.original === logged.message) return known.message;
  const message2 = mend(logged, layer);
  rewritten.set(layer, { original: logged.message, message: message2 });
  return message2;
}
function mend({ kind, message: original }, layer) {
  if (layer.state === "deleted" && kind !== "result") return void 0;
  const message2 = nonEmpty(applyLayer(original, layer)) ?? applyLayer(original, { ...layer, reply: layer.placeholder });
  return sendableAs(message2, original, layer.placeholder);
}

// projection/compose/composition.ts
var Composition = class {
  view;
  #sendable;
  #order;
  #byEvent;
  /** `opened` are summaries to expand although they hold. */
  constructor(view, opened) {
    this.view = view;
    this.#sendable = new Sendable(view);
    this.#order = new ReadingOrder(
      view,
      {
        add: (logged, untouched) => untouched && this.#sendable.addAsLogged(logged) || this.#add(logged),
        differsUntil: (seq) => this.#sendable.prefix.differsUntil(seq)
      },
      opened
    );
    this.extend();
  }
  get lines() {
    return this.#sendable.lines;
  }
  /** The lines of a request. */
  get sent() {
    return withNote(this.view, this.lines);
  }
  /** The message of each line of a request. */
  get messages() {
    const { sent } = this;
    return sent === this.lines ? this.#sendable.messages : sent.map(({ message: message2 }) => message2);
  }
  /** The stale summaries, whose messages are among the lines instead. */
  get expanded() {
    return this.#order.expanded;
  }
  /** Takes in what has been appended to the surface. */
  extend() {
    this.#order.extend();
  }
  /** A fresh list of the messages, closed with a placeholder prompt where the model is about to be asked. */
  request() {
    const filler = this.view.state.turns.awaitsReply && this.#sendable.filler();
    return filler ? withNote(this.view, [...this.lines, filler]).map(({ message: message2 }) => message2) : this.messages.slice();
  }
  /** What the surface event at `seq` stands for. */
  messageAt(seq) {
    const { order } = this.view.state.surface;
    if (!this.#byEvent?.holdsFor(order)) this.#byEvent = new ByEvent();
    const message2 = this.#byEvent.at(seq, this.lines, order);
    return message2 && withoutNote(this.view, seq, message2);
  }
  #add(logged) {
    this.#sendable.add(logged);
    if (logged.isNotice) this.#steer(logged);
    if (logged.kind === "summary") this.#repeatPinned(logged);
  }
  /** A pinned message follows the summary that covers it. A call or a result cannot stand alone, so those are quoted. */
  #repeatPinned(summary) {
    const { view } = this;
    const pinned = view.pinned().filter((logged) => view.spans(summary, logged));
    for (const logged of inReadingOrder(view, pinned)) {
      if (isRemoved(view.layerOf(logged)) || view.isOrphan(logged)) continue;
      const read = view.read(logged);
      const alone = logged.kind !== "result" && blocksOf(read, "tool-call").length === 0;
      const role3 = alone && read.role === "assistant" ? "assistant" : "user";
      const message2 = writtenMessage(logged.id, role3, alone ? withReasoning(read.content, "") : quote([read]));
      const line = { id: logged.id, message: message2, anchor: logged, place: summary.place, sources: [logged] };
      this.#sendable.addLine(line, void 0, true);
    }
  }
  /** The notice that woke the running attempt is where the model is told what that attempt alone is to know. */
  #steer(notice) {
    const { view } = this;
    const { attempt } = view;
    if (!attempt || notice.turn.steering !== attempt.steering) return;
    const say = (id2, role3, text2, sources) => {
      if (!text2 || isBlank(text2)) return;
      const message2 = writtenMessage(id2, role3, [textBlock(text2)]);
      this.#sendable.addLine({ id: id2, message: message2, anchor: notice, place: notice.place, sources });
    };
    const { ask, target: target2, continues, steering } = attempt;
    const instruction = view.state.sideEdits.instructionOf(steering);
    if (continues) {
      const { text: text2, reasoning, quotesReasoning } = continues;
      say(target2.id, "assistant", text2, [target2]);
      const thinking = quotesReasoning ? reasoning : void 0;
      say(notice.id, "user", askToContinue({ text: text2, thinking, instruction }), []);
    } else if (instruction && "showsReply" in ask && ask.showsReply && !isRemoved(view.layerOf(target2))) {
      say(target2.id, "assistant", textOf(view.read(target2)), [target2]);
      say(notice.id, "user", askToRewrite(instruction), []);
    } else say(notice.id, "user", instruction, []);
  }
};

// projection/log/file-tools.ts
var filePath = object({ file_path: string2() }).transform((input) => input.file_path);
var PATHS = /* @__PURE__ */ new Map([
  ["write", filePath],
  ["edit", filePath],
  [
    "str_replace_editor",
    object({ command: _enum(["create", "str_replace", "insert"]), path: string2() }).transform(({ path }) => path)
  ]
]);

// projection/log/legacy.ts
var LEGACY_SOURCES = ["nova.timeweaver", "xsj.rewind"];
var legacyRecord = discriminatedUnion("phase", [
  object({ phase: literal(["mark", "cancel"]) }),
  object({ phase: literal("commit"), hiddenFrom: number2(), hiddenTo: number2() }),
  object({ phase: literal("edit"), seq: number2(), content: string2() }),
  object({ phase: literal("retract"), seq: number2(), placeholder: string2().optional() }),
  object({ phase: literal("regenerate"), seq: number2() })
]);

// projection/state/messages.ts
var NEAR_THE_END = 32;
var lastUpTo = (list, seq) => list[countUpTo(list, seq) - 1];
function countUpTo(list, seq) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = low + high >>> 1;
    if ((list[middle]?.seq ?? seq) <= seq) low = middle + 1;
    else high = middle;
  }
  return low;
}
var Messages = class {
  #all = [];
  /** In log order. */
  all = this.#all;
  #byId = /* @__PURE__ */ new Map();
  #indexed = 0;
  #context = /* @__PURE__ */ new Map();
  add(logged) {
    const { kind, owner } = logged;
    this.#all.push(logged);
    if (kind === "context" && owner) this.#context.set(owner, [...this.#context.get(owner) ?? [], logged]);
  }
  /** Filling the Map is the dearest part of a fold, so it waits until a message far from the end is asked for. */
  byId(id2) {
    const all = this.#all;
    for (let at = all.length - 1; at >= Math.max(this.#indexed, all.length - NEAR_THE_END); at--) {
      if (all[at]?.id === id2) return all[at]?.original;
    }
    for (let next = all[this.#indexed]; next; next = all[++this.#indexed]) this.#byId.set(next.id, next.original);
    return this.#byId.get(id2);
  }
  /** What was fetched for one prompt, or for one that it repeats: invoked skills and recalled sessions. */
  contextOf(prompt) {
    const repeats = prompt.written?.repeats;
    return [...repeats ? this.contextOf(repeats) : [], ...this.#context.get(prompt) ?? []];
  }
  /** What was logged after a message, until DSH ended its turn. */
  restOfTurn({ seq, turn }) {
    return this.#all.slice(countUpTo(this.#all, seq), countUpTo(this.#all, turn.endSeq));
  }
  bySeq(seq) {
    const logged = lastUpTo(this.#all, seq);
    return logged?.seq === seq ? logged : void 0;
  }
};

// projection/state/node.ts
var LEAST_GAP = 2 ** -20;
var Node = class {
  /** Absent on the root. */
  logged;
  maker;
  source;
  #parent;
  #newestChild;
  #olderSibling;
  /** A copy gets its children when they are first asked for: copying all branches at once would double the tree. */
  #lacksChildren;
  /** Grows along a path. It is no index, since an inserted node takes a depth between two others. */
  #depth;
  #place;
  /** An ancestor at a skew-binary distance in `#rank`, which makes any ancestor a logarithmic number of steps away. */
  #jump;
  #rank;
  constructor(logged, parent, making) {
    this.logged = logged;
    this.maker = making?.maker;
    this.source = making?.source;
    this.#parent = parent;
    this.#lacksChildren = this.source !== void 0;
    this.#depth = parent ? parent.#depth + 1 : 0;
    this.#place = Math.max(parent ? parent.#place : -1, making?.place ?? logged?.place ?? -1);
    this.#rank = parent ? parent.#rank + 1 : 0;
    this.#jump = parent ?? this;
    if (!parent) return;
    const far = parent.#jump;
    if (parent.#rank - far.#rank === far.#rank - far.#jump.#rank) this.#jump = far.#jump;
  }
  get parent() {
    return this.#parent;
  }
  get seq() {
    return this.logged?.seq ?? -1;
  }
  /** The seq from which it has been in the timeline. */
  get since() {
    return this.maker?.seq ?? this.seq;
  }
  /** Where among the events of the log it is read. It never falls along a path. */
  get place() {
    return this.#place;
  }
  /** Whether it is read where DSH logged it. What is placed at its event comes after that, so none of it may precede. */
  get isInPlace() {
    return this.logged?.isLogged === true && this.#place === this.seq && (this.#parent?.place ?? -1) < this.seq;
  }
  get hasSeveralChildren() {
    this.#fill();
    return this.#newestChild !== void 0 && this.#newestChild.#olderSibling !== void 0;
  }
  readAt(place) {
    this.#place = place;
  }
  /** Oldest first. */
  children() {
    this.#fill();
    return this.#knownChildren();
  }
  /** The children, with those under a child that is `skipped` in its stead. */
  childrenPast(skipped) {
    const found = [];
    const waiting = this.children().reverse();
    for (let node2 = waiting.pop(); node2; node2 = waiting.pop()) {
      if (skipped(node2)) waiting.push(...node2.children().reverse());
      else found.push(node2);
    }
    return found;
  }
  /** Takes in a node that was made with this one as its parent. */
  take(child) {
    this.#fill();
    this.takeAhead(child);
  }
  /** As `take`, for a child that `childrenOf` will list again. */
  takeAhead(child) {
    child.#olderSibling = this.#newestChild;
    this.#newestChild = child;
  }
  /** Takes in a new node between itself and some of its children. */
  splice(node2, under) {
    const children = this.children();
    const at = under[0] ? children.indexOf(under[0]) : children.length;
    this.#setChildren(children.toSpliced(at, 0, node2).filter((child) => !under.includes(child)));
    node2.#setChildren(under);
    for (const child of under) {
      if (child.#depth - this.#depth < LEAST_GAP) child.#deepen();
      node2.#depth = Math.min(node2.#depth, (this.#depth + child.#depth) / 2);
    }
  }
  /** From the root's child down to this node. */
  path() {
    return this.below(void 0);
  }
  /** From the child of an ancestor down to this node. */
  below(ancestor) {
    const path = [];
    for (let node2 = this; node2.#parent && node2 !== ancestor; node2 = node2.#parent) path.push(node2);
    return path.reverse();
  }
  /** The last node of its path that passes a test, which all nodes above that one must pass too. At least the root. */
  lastThat(passes) {
    let node2 = this;
    while (node2.#parent && !passes(node2)) node2 = passes(node2.#jump) ? node2.#parent : node2.#jump;
    return node2;
  }
  /** Itself or its nearest ancestor that passes a test. At least the root. */
  nearest(passes) {
    let node2 = this;
    while (node2.logged && !passes(node2.logged, node2)) node2 = node2.#parent;
    return node2;
  }
  /** Whether the path to `other` leads through this node, or ends on it. */
  leadsTo(other) {
    return other.lastThat((node2) => node2.#depth <= this.#depth) === this;
  }
  forkWith(other) {
    return this.lastThat((node2) => node2.leadsTo(other));
  }
  #fill() {
    if (!this.#lacksChildren) return;
    this.#lacksChildren = false;
    this.#setChildren(this.maker?.childrenOf(this, this.source) ?? []);
  }
  #knownChildren() {
    const children = [];
    for (let child = this.#newestChild; child; child = child.#olderSibling) children.push(child);
    return children.reverse();
  }
  #setChildren(children) {
    this.#newestChild = void 0;
    for (const child of children) {
      child.#parent = this;
      this.takeAhead(child);
    }
  }
  #deepen() {
    const waiting = [this];
    for (let node2 = waiting.pop(); node2; node2 = waiting.pop()) {
      node2.#depth += 1;
      waiting.push(...node2.#knownChildren());
    }
  }
};
var messagesOf = (nodes) => nodes.map((node2) => node2.logged);
function diverge(from, to) {
  const fork = from.forkWith(to);
  const upFrom = (end) => messagesOf(end.below(fork)).reverse();
  const [left, entered] = [upFrom(from), upFrom(to)];
  let shared = 0;
  while (shared < left.length && left[shared] === entered[shared]) shared += 1;
  const only = (these, those) => {
    const others = new Set(shared < these.length ? those.slice(shared) : []);
    return these.slice(shared).filter((logged) => !others.has(logged));
  };
  return { left: only(left, entered), entered: only(entered, left) };
}

// projection/state/graft.ts
var mayOpenTurn = ({ logged }) => logged?.opens === true || logged?.inserted === true || logged?.kind === "prompt";
var Graft = class _Graft {
  constructor(id2, seq, onto) {
    this.id = id2;
    this.seq = seq;
    this.onto = onto;
    this.#end = onto;
  }
  id;
  seq;
  onto;
  /** The children that `onto` gains. */
  tops = [];
  #spine = /* @__PURE__ */ new Map();
  #copies = /* @__PURE__ */ new Map();
  #later;
  #end;
  /** Messages, one under the other, read no earlier than at `place`. */
  static of(by, onto, messages, place) {
    const graft = new _Graft(by.id, by.seq, onto);
    for (const logged of messages) {
      graft.#extend(new Node(logged, graft.#end, { maker: graft, place: Math.max(logged.place, place ?? -1) }));
    }
    graft.tops.push(...graft.#end.below(onto).slice(0, 1));
    return graft;
  }
  /** A copy of later turns, with all their branches. */
  static keeping(by, onto, later) {
    const graft = new _Graft(by.id, by.seq, onto);
    graft.#later = later;
    for (const source of later.end.below(later.after)) graft.#extend(graft.#copy(source, graft.#end));
    const kept = graft.#childrenThen(later.after).filter((source) => graft.#copies.has(source) || mayOpenTurn(source));
    graft.tops.push(...kept.map((source) => graft.#copy(source, onto)));
    return graft;
  }
  /** Where the head goes. */
  get end() {
    return this.#end;
  }
  /** The node of a message on the way to `end`. */
  nodeOf(logged) {
    return this.#spine.get(logged);
  }
  copyOf(source) {
    const known = source.nearest((_, node2) => this.#copies.has(node2));
    for (const node2 of [known, ...source.below(known)]) this.#copies.get(node2)?.children();
    return this.#copies.get(source);
  }
  childrenOf(copy, source) {
    return this.#childrenThen(source).map((child) => this.#copy(child, copy));
  }
  #extend(node2) {
    if (this.#end !== this.onto) this.#end.takeAhead(node2);
    this.#spine.set(node2.logged, node2);
    this.#end = node2;
  }
  #copy(source, parent) {
    const copy = this.#copies.get(source) ?? new Node(source.logged, parent, { maker: this, source, place: source.place });
    this.#copies.set(source, copy);
    return copy;
  }
  /** A message that was inserted since may stand between a node and the children that it had. */
  #childrenThen(source) {
    const { asOf, without: without2 } = this.#later;
    const children = source.childrenPast((node2) => node2.since > asOf && node2.logged?.inserted === true);
    return children.filter((node2) => node2.since <= asOf && !without2.has(node2));
  }
};

// projection/ops/refusal.ts
var Refusal = class _Refusal {
  constructor(code, details, index) {
    this.code = code;
    this.details = details;
    this.index = index;
  }
  code;
  details;
  index;
  within(index) {
    return new _Refusal(this.code, this.details, index);
  }
};
var refuse = (code, ...details) => new Refusal(code, details);

// projection/ops/fields.ts
var must = (...rule) => ({ error: JSON.stringify(rule) });
var plain2 = (typed) => typed.normalize("NFKC").trim().toLowerCase();
var MAX_FIELDS = 1e3;
var CROWDED = "crowded";
function between(min, max) {
  const rule = max === void 0 ? must("whole", min) : must("whole", min, max);
  const numberIn = (value) => {
    const digits = typeof value === "string" && /^[[【]?\s*(\d+)\s*[\]】]?$/.exec(plain2(value));
    return digits ? Number(digits[1]) : value;
  };
  const atLeast = int(rule).min(min, rule);
  return preprocess(numberIn, atLeast.max(max ?? Number.MAX_SAFE_INTEGER, rule));
}
var whole = between(0);
var choice = (...values) => preprocess(
  (value) => typeof value === "string" ? plain2(value) : value,
  _enum(values, must("choice", values))
);
var typedFlag = stringbool();
var flag = preprocess(
  (value) => typeof value === "object" ? value : typedFlag.safeParse(plain2(String(value))).data ?? value,
  boolean2(must("flag"))
);
var string3 = string2(must("string"));
var text = string3.overwrite((value) => value.toWellFormed());
var words = text.refine((value) => !isBlank(value), must("not-blank"));
var name = string3.trim().min(1, must("not-blank"));
var role2 = choice("user", "assistant");
var target = {
  seq: whole.optional(),
  messageId: string3.optional(),
  /** As `/tree` has it. One that is all digits may come as a number. */
  node: preprocess((value) => typeof value === "number" ? String(value) : value, name).optional(),
  label: name.optional(),
  /** The position of a visible turn. */
  turnAt: whole.optional()
};
var nameOf = (key) => plain2(key).replace(/[\s_-]/g, "");
var isObject2 = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
function object2(shape) {
  const spellings = new Map(Object.keys(shape).flatMap((field) => [field, nameOf(field)].map((key) => [key, field])));
  const known = (input, context) => {
    if (!isObject2(input)) return input;
    const keys2 = Object.keys(input);
    if (keys2.length > MAX_FIELDS) return context.addIssue({ code: "custom", message: CROWDED });
    const fields2 = {};
    for (const key of keys2) {
      const field = spellings.get(key) ?? spellings.get(nameOf(key));
      if (field === void 0 || input[key] === null || input[key] === void 0) continue;
      if (field in fields2 && fields2[field] !== input[key])
        context.addIssue({ code: "custom", path: [field], message: must("given-once").error });
      fields2[field] = input[key];
    }
    return fields2;
  };
  return preprocess(known, object(shape));
}
function parse2(schema, input) {
  const parsed2 = schema.safeParse(input, { reportInput: true });
  if (parsed2.success) return parsed2.data;
  const [issue2] = parsed2.error.issues;
  if (issue2?.message === CROWDED) return refuse("too-many-fields", MAX_FIELDS);
  if (!issue2?.path.length) return refuse("not-an-object");
  const field = issue2.path.join(".");
  if (issue2.code !== "custom" && issue2.input === void 0) return refuse("missing-field", field);
  return refuse("bad-field", field, issue2.message.startsWith("[") ? JSON.parse(issue2.message) : ["valid"]);
}

// projection/ops/operation.ts
function declare(declaration) {
  return { ...declaration, input: object2(declaration.request?.fields ?? {}) };
}

// projection/state/path.ts
var counts = (view, node2) => node2.logged !== void 0 && view.exists(node2.logged) && !view.ofBranch(node2).isReplaced(node2.logged);
var isClosingReply = (logged) => logged.kind === "reply" && blocksOf(logged.message, "tool-call").length === 0;
var makesTurn = (view, node2) => counts(view, node2) && (node2.logged?.kind !== "context" || node2.logged.opens === true);
function opensTurn(view, node2) {
  if (!node2.parent || !makesTurn(view, node2)) return false;
  const opens = node2.logged?.opens;
  const { logged: before } = node2.parent.nearest((_, one) => makesTurn(view, one));
  return !before || Boolean(opens) && before.kind !== "context" && (opens === true || isClosingReply(before));
}
function turnsTo(view) {
  const turns = [];
  for (const node2 of view.head.path()) {
    if (opensTurn(view, node2)) turns.push([]);
    turns.at(-1)?.push(node2);
  }
  return turns;
}
function turnAround(view, node2, end) {
  const first = node2.nearest((_, one) => opensTurn(view, one));
  const later = end.below(node2);
  const next = later.findIndex((one) => opensTurn(view, one));
  return [...node2.below(first.parent), ...next < 0 ? later : later.slice(0, next)];
}

// projection/state/versions.ts
var Versions = class {
  /** `withAside`: discarded versions and failed attempts count too. */
  constructor(view, withAside = false) {
    this.view = view;
    this.withAside = withAside;
  }
  view;
  withAside;
  isStop(node2) {
    const { logged } = node2;
    if (logged?.kind !== "prompt" && logged?.kind !== "reply") return false;
    return counts(this.view, node2) && (logged.kind === "prompt" || logged.inserted || this.#closes(node2));
  }
  /** The stop that a node comes after, or the root. */
  stopAbove(node2) {
    return node2.parent?.nearest((_, one) => this.isStop(one)) ?? node2;
  }
  /** Oldest first. */
  under(stop) {
    const versions = [];
    const waiting = this.#childrenOf(stop).reverse();
    for (let node2 = waiting.pop(); node2; node2 = waiting.pop()) {
      if (this.isStop(node2)) versions.push(node2);
      else waiting.push(...this.#childrenOf(node2).reverse());
    }
    return versions.sort((a, b) => a.since - b.since || a.seq - b.seq);
  }
  /** The stops of the path to `end` that have other versions. */
  choicesTo(end) {
    const choices = [];
    let forks = this.view.state.timeline.root.hasSeveralChildren;
    for (const node2 of end.path()) {
      if (forks && this.isStop(node2)) {
        const versions = this.under(this.stopAbove(node2));
        if (versions.length > 1) choices.push({ node: node2, versions });
        forks = false;
      }
      forks ||= node2.hasSeveralChildren;
    }
    return choices;
  }
  /** The end of the branch under a node that was shown last. In a copy that never was, that of its source. */
  lastEnd(node2) {
    const { timeline, aside } = this.view.state;
    const isShown2 = (end2) => aside.above(end2).every((top) => top.leadsTo(node2));
    const isEnd = (end2) => this.#nextOf(end2.nearest((logged) => this.view.exists(logged))).length === 0;
    const visited = timeline.lastVisited((end2) => node2.leadsTo(end2) && isEnd(end2) && isShown2(end2));
    if (visited) return visited;
    const wanted = new Set(
      node2.source && this.lastEnd(node2.source).below(node2.source).map(({ logged }) => logged)
    );
    let end = node2;
    for (let next = this.#nextOf(end); next.length > 0; next = this.#nextOf(end)) {
      end = next.findLast(({ logged }) => wanted.has(logged)) ?? next.at(-1);
    }
    return end;
  }
  #childrenOf(node2) {
    const { all } = this.view.state.aside;
    return this.withAside || all.size === 0 ? node2.children() : node2.children().filter((child) => !all.has(child));
  }
  /** The children, past those whose insertion was undone. */
  #nextOf(node2) {
    return this.#childrenOf(node2).flatMap(
      (child) => child.logged && this.view.exists(child.logged) ? child : this.#nextOf(child)
    );
  }
  /** Whether a reply is the last of the model's in its turn, on some branch. */
  #closes(reply2) {
    const view = this.view;
    const isAtHead = reply2 === view.head.nearest((logged) => view.exists(logged));
    if (isAtHead && reply2.logged && isClosingReply(reply2.logged)) return true;
    const waiting = [reply2];
    for (let node2 = waiting.pop(); node2; node2 = waiting.pop()) {
      const next = this.#nextOf(node2);
      if (next.length === 0) return true;
      for (const child of next) {
        const isReply = child.logged?.kind === "reply" && counts(view, child);
        if (opensTurn(view, child) || isReply && child.logged?.inserted) return true;
        if (!isReply) waiting.push(child);
      }
    }
    return false;
  }
};

// projection/ops/target.ts
var hasTarget = ({ seq, messageId, node: node2, label: label2, turnAt }) => [seq, messageId, node2, label2, turnAt].some((name2) => name2 !== void 0);
var sameLabel = (a, b) => plain2(a).replace(/\s+/g, " ") === plain2(b).replace(/\s+/g, " ");
var labelled = ({ state }, label2) => [...state.labels.all].find(([, name2]) => sameLabel(name2, label2))?.[0];
function nodeNamedBy(view, { node: node2, label: label2, turnAt }) {
  if (node2 === void 0 && label2 === void 0 && turnAt === void 0) return void 0;
  const { timeline, messages } = view.state;
  const promptOf = (turn = []) => turn.find(({ logged }) => logged?.kind === "prompt" && view.exists(logged)) ?? turn[0];
  const [first, ...more] = [
    node2 !== void 0 && (timeline.byId(node2, messages) ?? refuse("unknown-message", node2)),
    label2 !== void 0 && (labelled(view, label2) ?? refuse("unknown-label", label2)),
    turnAt !== void 0 && (promptOf(turnsTo(view)[turnAt - 1]) ?? refuse("unknown-turn", turnAt))
  ].filter((named) => named !== false);
  return more.some((other) => other !== first) ? refuse("two-targets") : first;
}
function findTarget(view, target2) {
  if (!hasTarget(target2)) return refuse("no-target");
  const { seq, messageId } = target2;
  const node2 = nodeNamedBy(view, target2);
  if (node2 instanceof Refusal) return node2;
  const named = [
    ...seq === void 0 ? [] : [messageAt(view.state, seq)],
    ...messageId === void 0 ? [] : [view.state.messages.byId(messageId)],
    ...node2 ? [node2.logged] : []
  ];
  const logged = named.find(Boolean);
  if (!logged || logged.kind === "silent") return refuse("unknown-message", seq ?? messageId ?? "");
  return named.some((other) => other !== logged) ? refuse("two-targets") : logged;
}
function messageAt({ messages, records }, seq) {
  const logged = messages.bySeq(seq);
  if (logged) return logged.original;
  const applied = lastUpTo(records.applied, seq);
  const rewrites = applied?.seq === seq && ["edit", "replace", "delete"].includes(applied.operation.op);
  return rewrites ? messages.byId(applied.operation.target ?? "") : void 0;
}
function targetNode(view, target2) {
  const logged = findTarget(view, target2);
  if (logged instanceof Refusal) return logged;
  if (!view.exists(logged)) return refuse("not-visible", logged.seq);
  return nodeNamedBy(view, target2) ?? nearestNode(view, logged) ?? refuse("not-in-a-turn", logged.seq);
}
function nearestNode(view, named) {
  const { timeline } = view.state;
  const logged = standingFor(named);
  if (view.holds(logged)) return timeline.nodeOf(logged);
  const offered = timeline.hasGrafts ? new Versions(view).choicesTo(view.head).flatMap(({ versions }) => versions) : [];
  const nodes = timeline.nodesOf(logged);
  const end = timeline.lastVisited((visited) => nodes.some((node2) => node2.leadsTo(visited)));
  return offered.findLast((node2) => node2.logged === logged) ?? nodes.find((node2) => !end || node2.leadsTo(end));
}
function standingFor(logged) {
  const [only, ...more] = logged.covers ?? [];
  return only && more.length === 0 && logged.kind !== "summary" ? standingFor(only) : logged;
}
var branchEnd = (view, node2) => node2.leadsTo(view.head) ? view.head : new Versions(view).lastEnd(node2);
function turnOf(view, node2) {
  const end = branchEnd(view, node2);
  return turnAround(view.at(end), node2, end).filter(({ logged }) => logged && view.exists(logged));
}
var isVisible = ({ view, composed }, logged) => view.shows(logged) && !(logged.kind === "summary" && composed().expanded.includes(logged));
function visibleTarget(planning, target2) {
  const logged = findTarget(planning.view, target2);
  if (logged instanceof Refusal) return logged;
  if (logged.kind === "standing") return refuse("standing-context", logged.seq);
  return isVisible(planning, logged) ? logged : refuse("not-visible", logged.seq);
}
function visibleNode(planning, target2) {
  const logged = visibleTarget(planning, target2);
  const node2 = logged instanceof Refusal ? logged : targetNode(planning.view, target2);
  return node2 instanceof Refusal || node2.leadsTo(planning.view.head) ? node2 : refuse("not-visible", node2.seq);
}
function overlayRefusal({ state }, logged) {
  const foreign = logged.foreignReplacement;
  if (foreign) return refuse("replaced", logged.seq, foreign.seq);
  const ofStep = logged.isLogged && (logged.kind === "reply" || logged.kind === "result");
  return ofStep && logged.seq > (state.turns.stepStart ?? Infinity) ? refuse("running-step", logged.seq) : void 0;
}
function rangeRefusal(before, after) {
  if (before.head === after.head) return void 0;
  const kept = new Set(after.attempt?.keeps);
  const stays = (logged) => logged !== void 0 && (after.holds(logged) || kept.has(logged));
  for (const { logged } of before.stamps()) {
    const range = before.layerOf(logged)?.range;
    if (!range || !stays(logged) || range.ends.every((id2) => stays(before.state.messages.byId(id2)))) continue;
    if (logged.kind === "summary") return refuse("summary-edited", logged.seq);
    return refuse("removed", (before.rangeOf(logged).find((one) => before.isReplaced(one)) ?? logged).seq);
  }
  return void 0;
}
function changeableTarget(planning, target2) {
  const logged = visibleTarget(planning, target2);
  return logged instanceof Refusal ? logged : overlayRefusal(planning.view, logged) ?? logged;
}
function namedNode({ state: { messages, timeline } }, id2) {
  const logged = id2 === null ? void 0 : messages.byId(id2);
  return id2 === null ? timeline.root : logged && timeline.nodeOf(logged);
}
var placeNamed = ({ state }, name2) => state.timeline.resolve(name2, state.messages);
function destinationNamed(view, name2) {
  const head = placeNamed(view, name2);
  return head && { head, along: name2.carried?.flatMap((id2) => view.state.messages.byId(id2) ?? []) };
}
function visibleRange(planning, startSeq, endSeq) {
  const { view } = planning;
  const start = findTarget(view, { seq: startSeq });
  if (start instanceof Refusal) return start;
  const end = findTarget(view, { seq: endSeq });
  if (end instanceof Refusal) return end;
  const hidden = [start, end].find((logged) => !isVisible(planning, logged));
  if (hidden) return refuse("not-visible", hidden.seq);
  const order = planning.order([start, end]);
  const [from, to] = [order.indexOf(start), order.indexOf(end)];
  if (from < 0 || to < from) {
    return overlayRefusal(view, start) ?? overlayRefusal(view, end) ?? refuse("bad-range", start.seq, end.seq);
  }
  const replaced = new Set(view.rangeOf(end));
  const last = order.findLastIndex((logged) => logged === end || replaced.has(logged));
  const range = order.slice(from, last + 1).filter(({ kind }) => kind !== "standing");
  return range.length > 0 ? range : refuse("standing-context", start.seq);
}
function placeBefore(view, input) {
  if (!hasTarget(input)) return { node: view.head };
  const node2 = targetNode(view, input);
  return node2 instanceof Refusal ? node2 : { target: node2.logged, node: node2.parent ?? node2 };
}

// projection/ops/insert.ts
var placement = object({
  /** The message that it follows. Null is the start. */
  after: stored.id.nullable(),
  /** In a converted record: the first messages of the branches that it stays out of. */
  unless: array(stored.id).optional()
});
var neighbourOf = ({ state: { messages } }, after) => after === null ? messages.all.find(({ isLogged }) => isLogged) : messages.byId(after);
var lastUnder2 = (logged) => logged.covers ? logged.covers.flatMap((one) => lastUnder2(one) ?? []).at(-1) : logged.inTimeline ? logged : void 0;
function followerOf(view, logged, record5) {
  const { messages } = view.state;
  const named = record5.after === null ? void 0 : messages.byId(record5.after);
  const unless = record5.unless?.flatMap((id2) => messages.byId(id2) ?? []) ?? [];
  return { logged, leader: named && (lastUnder2(named) ?? named), unless };
}
var insert = declare({
  name: "insert",
  record: placement.extend({
    /** The id of the new message. */
    target: stored.id,
    role: stored.role,
    text: stored.text,
    /** In a converted record: it follows `after` at all of that message's nodes, also at later ones. */
    everywhere: literal(true).optional()
  }),
  change(folding, { target: target2, role: role3, text: text2, everywhere, ...record5 }) {
    const { view, seq, time: time2 } = folding;
    const turn = neighbourOf(view, record5.after)?.turn;
    if (!turn) return void 0;
    const message2 = writtenMessage(target2, role3, [textBlock(text2)]);
    const kind = role3 === "user" ? "prompt" : "reply";
    const adds = new LoggedMessage(
      { seq, time: time2, kind, message: message2 },
      { turn, opens: "after-reply", written: { inserted: true } }
    );
    const made = { adds, overlays: [[adds, { layers: [], inserted: true }]] };
    if (everywhere) return { ...made, follower: followerOf(view, adds, record5) };
    const after = namedNode(view, record5.after);
    if (!after) return void 0;
    const under = after === view.head ? [] : after.children();
    return { ...made, splice: { graft: Graft.of(folding, after, [adds]), under } };
  },
  request: {
    fields: { ...target, role: role2, text, position: choice("after", "before").optional() },
    plan(planning, { role: role3, text: text2, position = "after", ...named }) {
      const { view } = planning;
      const neighbour = hasTarget(named) ? visibleTarget(planning, named) : void 0;
      if (neighbour instanceof Refusal) return neighbour;
      if (isBlank(text2)) return refuse("blank-text");
      if (view.state.timeline.isEmpty) return refuse("no-target");
      const after = neighbour ? leaderBeside(view, neighbour, position) : view.head;
      if (after instanceof Refusal) return after;
      const { logged: last } = after.nearest((logged) => view.exists(logged));
      const running = after === view.head && last && overlayRefusal(view, last);
      if (running && running.code === "running-step") return running;
      return { target: planning.newId(), after: after.logged?.id ?? null, role: role3, text: text2 };
    },
    answer({ state }, record5) {
      const logged = record5 && state.messages.byId(record5.target);
      return { messageId: logged?.id, seq: logged?.seq };
    }
  }
});
function leaderBeside(view, neighbour, position) {
  const path = view.head.path().filter(({ logged }) => logged && view.exists(logged));
  const isIt = ({ logged }) => (logged?.foreignReplacement ?? logged) === neighbour;
  const found = position === "after" ? path.findLastIndex(isIt) : path.findIndex(isIt);
  if (found < 0) return overlayRefusal(view, neighbour) ?? refuse("not-in-a-turn", neighbour.seq);
  let at = position === "after" ? found + 1 : found;
  while (path[at]?.logged?.owner && at > 0) at += position === "after" ? 1 : -1;
  return path[at]?.parent ?? view.head;
}

// projection/ops/adopt.ts
var message = looseObject({
  id: stored.id,
  role: string2(),
  content: array(looseObject({ type: string2() })),
  source: looseObject({ kind: string2() })
});
var record2 = object({
  message: custom((value) => message.safeParse(value).success),
  kind: _enum(["prompt", "reply", "result", "context"]),
  inserted: boolean2(),
  opens: literal([true, "after-reply"]).optional(),
  owner: stored.id.optional(),
  repeats: stored.id.optional(),
  rewords: literal(true).optional(),
  /** The last of DSH's events that is read before it. */
  at: stored.id.optional(),
  /** In a converted record, in place of `at` and `owner`: the message that it follows. */
  follows: placement.optional()
});
var adopt = declare({
  name: "adopt",
  record: record2,
  change({ view, seq, time: time2 }, { message: message2, kind, inserted, follows, ...links }) {
    const named = (id2) => id2 ? view.state.messages.byId(id2) : void 0;
    const near = neighbourOf(view, follows ? follows.after : links.at ?? null);
    if (!near) return void 0;
    const step = follows && kind === "result" ? near.owner ?? near : void 0;
    const adds = new LoggedMessage(
      { seq, time: time2, kind, message: message2 },
      {
        turn: near.turn,
        opens: inserted ? "after-reply" : links.opens,
        owner: step ?? named(links.owner),
        written: { inserted, repeats: named(links.repeats), rewords: links.rewords }
      }
    );
    if (follows && inserted) return { adds, follower: followerOf(view, adds, follows) };
    const withStep = kind === "result" ? named(links.repeats) ?? adds.owner : void 0;
    if (!inserted) adds.place = (named(follows?.after) ?? withStep)?.place ?? named(links.at)?.seq ?? -1;
    return { adds };
  },
  settle: () => {
  }
});

// projection/ops/index.ts
var ops_exports = {};
__export(ops_exports, {
  adopt: () => adopt,
  batch: () => batch,
  cancel: () => cancel,
  clearResults: () => clearResults,
  continuation: () => continuation,
  deletion: () => deletion,
  discard: () => discard,
  drop: () => drop,
  edit: () => edit,
  files: () => files,
  inherit: () => inherit,
  insert: () => insert,
  label: () => label,
  note: () => note,
  pick: () => pick2,
  pin: () => pin,
  redo: () => redo,
  regenerate: () => regenerate,
  removeImage: () => removeImage,
  replace: () => replace,
  replay: () => replay,
  restore: () => restore,
  resumeRun: () => resumeRun,
  retract: () => retract,
  retry: () => retry,
  rewind: () => rewind,
  select: () => select,
  stopRun: () => stopRun,
  substitute: () => substitute,
  undo: () => undo,
  voiding: () => voiding
});

// projection/log/subject.ts
var SUBJECTS = ["file_path", "path", "command", "pattern", "query", "url", "name", "description"];
function subjectOf(json) {
  const input = Object(parseJson(json));
  const values = [...SUBJECTS.map((key) => input[key]), ...Object.values(input)];
  const subject = values.find((value) => typeof value === "string") ?? "";
  const characters = [...subject.slice(0, 1e3).replace(/\s+/g, " ").trim()];
  return characters.length > 80 ? `${characters.slice(0, 79).join("")}\u2026` : characters.join("");
}
var clearedNote = (tool, tokens) => `[Cleared: the result of ${tool}, about ${tokens} tokens]`;
var isClearedNote = (text2) => text2.startsWith("[Cleared: ");
function withSubject(note2, json) {
  const subject = subjectOf(json);
  return subject ? note2.replace(", about ", () => ` ${subject}, about `) : note2;
}

// projection/state/batched.ts
import { enableArrayMethods, enableMapSet, Immer } from "immer";
enableMapSet();
enableArrayMethods();
var immer = new Immer({ autoFreeze: false });
var Batched = class {
  #value;
  #draft;
  constructor(initial) {
    this.#value = initial;
  }
  /** Between batches this is a snapshot, which no later batch alters. */
  get value() {
    return this.#draft ?? this.#value;
  }
  draft() {
    this.#draft ??= immer.createDraft(this.#value);
    return this.#draft;
  }
  commit() {
    if (this.#draft) this.#value = immer.finishDraft(this.#draft);
    this.#draft = void 0;
  }
};

// projection/state/overlays.ts
var Stamp = class {
  constructor(logged, seq, overlay, before) {
    this.logged = logged;
    this.seq = seq;
    this.overlay = overlay;
    this.before = before;
  }
  logged;
  seq;
  overlay;
  before;
  /** The overlay that the event at `seq` met. */
  at(seq) {
    let stamp = this;
    while (stamp && stamp.seq >= seq) stamp = stamp.before;
    return stamp?.overlay ?? NO_OVERLAY;
  }
};
var Overlays = class {
  #stamps = new Batched(/* @__PURE__ */ new Map());
  /** Of each message that has, or once had, an overlay; by its seq. */
  get stamps() {
    return this.#stamps.value;
  }
  /** Returns the overlay that it had. */
  set(logged, seq, overlay) {
    const stamps = this.#stamps.draft();
    const before = stamps.get(logged.seq);
    stamps.set(logged.seq, new Stamp(logged, seq, overlay, before));
    return before?.overlay ?? NO_OVERLAY;
  }
  commit() {
    this.#stamps.commit();
  }
};

// projection/state/perspective.ts
var Perspective = class _Perspective {
  constructor(state, change = {}) {
    this.state = state;
    this.change = change;
    const { timeline, overlays, attempts } = state;
    this.attempt = change.move ? change.attempt : attempts.running;
    this.#stamps = overlays.stamps;
    this.suppose(change);
    if (!change.move) return;
    const { left, entered } = diverge(timeline.head, change.move.head);
    this.#flipped = new Set([...left, ...entered].flatMap((logged) => logged === change.adds ? [] : logged.seq));
  }
  state;
  change;
  attempt;
  #stamps;
  /** By seq, as are the messages that the change would take on or off the path. */
  #proposed;
  #flipped;
  /** By seq: 1 where a message has an overlay, is read at another place than its own, or is or would be off the path. */
  #touched;
  #moved;
  #branches;
  #heldRanges;
  #ranges;
  get head() {
    return this.change.move?.head ?? this.state.timeline.head;
  }
  get note() {
    const { note: note2 = this.state.notes.current } = this.change;
    return note2;
  }
  /** The conversation as it reads on the path to another node. */
  at(head) {
    return head === this.head ? this : new _Perspective(this.state, { move: { head } });
  }
  /** The view in which a node of any branch is read. Only a replaced range can make that another than this one. */
  ofBranch(node2) {
    const hasRange = node2.logged && this.stampOf(node2.logged)?.overlay.layers.some(({ range }) => range);
    if (!hasRange || node2.leadsTo(this.head)) return this;
    this.#branches ??= /* @__PURE__ */ new Map();
    const known = this.#branches.get(node2);
    if (known) return known;
    let end = this.state.timeline.lastVisited((one) => node2.leadsTo(one)) ?? node2;
    for (let next = end.children().at(-1); next; next = end.children().at(-1)) end = next;
    const view = this.at(end);
    for (const one of end.below(node2.parent)) this.#branches.set(one, view);
    return view;
  }
  /** The visible nodes that are not where DSH logged their message, or not on its branch; in the order of the path. */
  get moved() {
    if (this.#moved) return this.#moved;
    const { move, splice: splice2 } = this.change;
    const path = this.state.timeline.hasGrafts || move?.graft || splice2 ? this.head.path() : [];
    if (splice2) path.splice(path.indexOf(splice2.graft.onto) + 1, 0, splice2.graft.end);
    this.#moved = /* @__PURE__ */ new Map();
    for (const node2 of path) if (node2.maker || !node2.isInPlace) this.#moved.set(node2.logged, node2);
    return this.#moved;
  }
  /** Whether a visible message is read at another place than its event. */
  isPlaced(logged) {
    return this.moved.get(logged)?.isInPlace === false;
  }
  placeOf(logged) {
    return this.moved.get(logged)?.place ?? logged.place;
  }
  /** Whether a replacement stands for the place of another message. */
  spans(replacement, other) {
    return replacement.spansPlace(this.placeOf(other)) && (!other.covers || other.seq < replacement.seq);
  }
  /** Adds overlays to those that are proposed. */
  suppose({ overlays = [] }) {
    for (const [logged, overlay] of overlays) {
      this.#proposed ??= /* @__PURE__ */ new Map();
      this.#proposed.set(logged.seq, new Stamp(logged, Infinity, overlay, this.#stamps.get(logged.seq)));
      this.#ranges = void 0;
      this.#touched = void 0;
    }
  }
  /** All overlays that are proposed, as one change. */
  supposed() {
    return { overlays: Array.from(this.#proposed?.values() ?? [], ({ logged, overlay }) => [logged, overlay]) };
  }
  /** Of each message that has, had or would have an overlay. */
  stamps() {
    return [...(this.#proposed ? new Map([...this.#stamps, ...this.#proposed]) : this.#stamps).values()];
  }
  stampOf(logged) {
    const { seq } = logged.covers ? logged.original : logged;
    return this.#proposed?.get(seq) ?? this.#stamps.get(seq);
  }
  overlayOf(logged) {
    return this.stampOf(logged)?.overlay ?? NO_OVERLAY;
  }
  layerOf(logged) {
    const stamp = this.stampOf(logged);
    return stamp && this.layerIn(stamp.overlay);
  }
  /** That layer as it is read. A cleared result names its call as that now reads, so a change of the call reaches it. */
  wordingOf(logged, layer = this.layerOf(logged)) {
    if (!layer?.cleared || !layer.reply) return layer;
    return { ...layer, reply: withSubject(layer.reply, this.callOf(logged)?.arguments ?? "") };
  }
  /** The call that a result answers, as it now reads. */
  callOf({ original: { owner, stored: stored2 } }) {
    return owner && blocksOf(this.read(owner), "tool-call").find(({ id: id2 }) => id2 === stored2.source.callId);
  }
  /** The layer that a message had before it was removed, or has if it is not. */
  lastWording(logged) {
    const layer = this.layerIn({ layers: this.overlayOf(logged).layers.filter((layer2) => !isRemoved(layer2)) });
    return layer && this.wordingOf(logged, layer);
  }
  /** The layer that applies to a summary, but for those that changed it together with the messages that it covers. */
  ownLayerOf(summary) {
    return this.layerIn({ layers: this.overlayOf(summary).layers.filter(({ alike }) => !alike) });
  }
  /** The newest layer of an overlay that applies here, or on the path to `head`. */
  layerIn({ layers }, head) {
    return layers.findLast(({ range }) => !range || this.holdsRange(range, head));
  }
  holdsRange({ id: id2, ends }, head) {
    const { messages, timeline } = this.state;
    const isHeld = (end) => {
      const logged = messages.byId(end);
      return logged !== void 0 && (head ? timeline.holdsAt(head, logged) : this.holds(logged));
    };
    if (head) return ends.every(isHeld);
    this.#heldRanges ??= /* @__PURE__ */ new Map();
    const held = this.#heldRanges.get(id2) ?? ends.every(isHeld);
    this.#heldRanges.set(id2, held);
    return held;
  }
  /** The messages that were replaced together with this one, that which holds the text first; or itself. */
  rangeOf(logged) {
    const id2 = this.layerOf(logged)?.range?.id;
    if (id2 === void 0) return logged.sources;
    const rank = (one) => this.#startsRange(one) ? -1 : this.placeOf(one);
    this.#ranges ??= Map.groupBy(
      this.stamps().map((stamp) => stamp.logged).sort((a, b) => rank(a) - rank(b)),
      (one) => this.layerOf(one)?.range?.id
    );
    return this.#ranges.get(id2) ?? [logged];
  }
  /** Whether it is in a replaced range, and another message stands for it. */
  isReplaced(logged) {
    const layer = this.layerOf(logged);
    return layer?.range !== void 0 && layer.state === "deleted" && !this.#startsRange(logged);
  }
  /**
   * Whether it is on the visible path. A replacement is, as long as a message that it stands for is. With `inPlace`, it
   * also has to be read where DSH has it.
   */
  holds(logged, inPlace = false) {
    if (!logged.covers) {
      const isHeld = this.state.timeline.holds(logged) !== (this.#flipped?.has(logged.seq) ?? false);
      return isHeld && !(inPlace && this.isPlaced(logged));
    }
    if (logged.kind === "summary" || logged.kind === "standing") return true;
    const covered = logged.covers.filter(({ kind }) => kind !== "standing" && kind !== "silent");
    return covered.length === 0 || covered.some((one) => this.holds(one, inPlace));
  }
  /** Whether it is visible and just as it was logged. Most are, and this is what makes composing anew quick. */
  isUntouched({ seq, covers, owner }) {
    this.#touched ??= this.#markTouched();
    return !covers && !this.#touched[seq] && !(owner && this.#touched[owner.seq]);
  }
  /** False for a message whose insertion was undone. */
  exists(logged) {
    return !logged.inserted || this.overlayOf(logged).inserted === true;
  }
  /** Whether it is part of the visible conversation, removed or not. */
  shows(logged) {
    return this.holds(logged) && this.exists(logged);
  }
  /** Whether the user has discarded every version that it is on. */
  isDiscarded(logged) {
    const { aside, timeline } = this.state;
    const nodes = aside.all.size > 0 ? timeline.nodesOf(logged) : [];
    const isGone = (node2) => aside.above(node2).some((top) => aside.all.get(top) === "discarded");
    return nodes.length > 0 && nodes.every(isGone);
  }
  /** What it cannot do without on this path. Context goes with whichever wording of its prompt it follows. */
  ownerOf(logged) {
    const { owner, kind } = logged.covers ? logged.original : logged;
    const node2 = owner && kind === "context" ? this.moved.get(logged) : void 0;
    return node2?.nearest(({ firstSent }) => firstSent === owner?.firstSent).logged ?? owner;
  }
  /**
   * Whether it went with another message. Every provider refuses a result without its call, and context that was
   * fetched for one prompt would give that prompt away.
   */
  isOrphan(logged) {
    const owner = this.ownerOf(logged);
    const layer = owner && this.layerOf(owner);
    if (!layer) return false;
    return logged.kind === "result" ? layer.role !== void 0 : isRemoved(layer) || layer.without?.includes(logged.id) === true;
  }
  /** A message as its overlay has it, wherever it stands. */
  read(logged) {
    return applyLayer(logged.message, this.wordingOf(logged));
  }
  /** The copy of a message that is sent: as DSH has pruned it, unless it is pinned. */
  copyOf(logged) {
    return this.overlayOf(logged).pinned ? logged.original : logged.latest;
  }
  /** As `read`, of that copy. */
  sent(logged) {
    return this.read(this.copyOf(logged));
  }
  pinned() {
    return this.stamps().flatMap(({ logged, overlay }) => overlay.pinned && this.shows(logged) ? logged : []);
  }
  #startsRange(logged) {
    const id2 = this.layerOf(logged)?.range?.id;
    return this.overlayOf(logged).layers.find(({ range }) => range && range.id === id2)?.state === "edited";
  }
  #markTouched() {
    const { messages, timeline } = this.state;
    const touched = new Uint8Array((messages.all.at(-1)?.seq ?? 0) + 1);
    for (const seqs of [this.#stamps.keys(), this.#proposed?.keys(), timeline.offPath, this.#flipped]) {
      for (const seq of seqs ?? []) touched[seq] = 1;
    }
    for (const node2 of this.moved.values()) if (!node2.isInPlace) touched[node2.seq] = 1;
    return touched;
  }
};

// projection/ops/layers.ts
function laidOver(view, logged, layer) {
  const overlay = view.overlayOf(logged);
  const before = view.layerIn(overlay);
  const at = before ? overlay.layers.lastIndexOf(before) + 1 : 0;
  const range = layer.range ?? before?.range;
  return [logged, { ...overlay, layers: overlay.layers.toSpliced(at, 0, range ? { ...layer, range } : layer) }];
}
function rewordable({ state }, id2) {
  const logged = state.messages.byId(id2);
  return logged?.kind === "standing" || logged?.kind === "silent" ? void 0 : logged;
}
function reword({ view, author: author2 }, { target: target2, placeholder }, next) {
  const logged = rewordable(view, target2);
  if (!logged) return void 0;
  const [before, own2] = [view.layerOf(logged), { state: "edited", author: author2, placeholder }];
  return { overlays: [laidOver(view, logged, next(before ? { ...wordingIn(before), ...own2 } : own2, logged))] };
}
var wordingIn = ({ alike: _, cleared: __, ...layer }) => layer;
function allOf(changes) {
  return changes.every((change) => change !== void 0) ? { overlays: changes.flatMap(({ overlays = [] }) => overlays) } : void 0;
}
var deleted = ({ author: author2, placeholder }, logged) => ({
  state: "deleted",
  author: author2,
  placeholder,
  reply: placeholder,
  role: roleOf(logged)
});
var retracted = (edited, logged) => ({
  ...edited,
  state: "retracted",
  reply: edited.placeholder,
  reasoning: "",
  removedImages: blocksOf(logged.message, "image").map((_, index) => index)
});
function rewritten2(edited, logged, reply2, role3 = roleOf(logged, edited)) {
  const { state, author: author2, placeholder } = edited;
  return { state, author: author2, placeholder, reply: reply2, role: logged.kind === "result" ? "user" : role3 };
}
var saysNothingNew = (view, { overlays = [] }) => overlays.every(([logged, overlay]) => {
  const layer = view.layerIn(overlay);
  return layer !== void 0 && addsNothing(logged.latest, layer, view.layerOf(logged));
});
function unmentioned(view, prompt, text2) {
  if (prompt.kind !== "prompt") return void 0;
  const ids = view.state.messages.contextOf(prompt).flatMap(({ id: id2, stored: stored2, owner = prompt }) => {
    const isGone = (mention) => mentionsIn(textOf(owner.message), mention) && !mentionsIn(text2, mention);
    const { name: name2, references = [] } = stored2.source;
    return [...name2 ? [`/${name2}`] : [], ...references.map(({ label: label2 }) => `@${label2}`)].some(isGone) ? [id2] : [];
  });
  return ids.length > 0 || view.layerOf(prompt)?.without?.length ? ids : void 0;
}
var mentionsIn = (text2, mention) => text2.split(mention).slice(1).some((after) => !/^[a-z0-9-]/.test(after));

// projection/ops/delete.ts
var deletion = declare({
  name: "delete",
  record: object({ target: stored.id, placeholder: stored.text }),
  change: (folding, record5) => reword(folding, record5, deleted),
  request: {
    fields: target,
    plan(planning, input) {
      const logged = changeableTarget(planning, input);
      return logged instanceof Refusal ? logged : { target: logged.id, placeholder: planning.placeholder };
    },
    idle: saysNothingNew
  }
});

// projection/ops/passage.ts
var LONGEST = 2e4;
var LENGTH = must("length", 1, LONGEST);
var passageFields = {
  passage: text.max(LONGEST, LENGTH).refine((passage) => passage.trim() !== "", must("not-blank")),
  /** Counted from 1. */
  occurrence: between(1).optional()
};
function findPassage(source, { passage, occurrence, before }, seq) {
  const exact = spansOf(source, passage);
  const shown = before !== void 0 || exact.length === 0 ? shownSpans(source, passage, before) : [];
  const spans = shown.length > 0 ? shown : exact;
  if (spans.length > 1 && occurrence === void 0 && before === void 0)
    return refuse("passage-repeats", seq, spans.length);
  return spans[(occurrence ?? 1) - 1] ?? refuse("no-such-passage", seq, spans.length);
}
function spansOf(text2, part) {
  const spans = [];
  for (let at = part ? text2.indexOf(part) : -1; at >= 0; at = text2.indexOf(part, at + 1))
    spans.push([at, at + part.length]);
  return spans;
}
var UNSHOWN = /^[ \t>]*(?:(?:`{3,}|~{3,})[^`\n]*|[-=|:][-=|: ]{2,})\r?$|^[ \t>]*(?:[-+*]|\d+[.)]) (?:\[[ x]\] )?|\]\((?:[^()\n]|\([^()\n]*\)){0,2000}\)|\[\^[^\]\s]{1,50}\]:?|(?<=&)amp;|&(?:lt|gt|nbsp);|\\[()]|[\s*_~`$\\<>#|[\]]/gm;
function shownOf(text2) {
  const blanked = text2.replace(UNSHOWN, (marks) => " ".repeat(marks.length));
  return { letters: blanked.replaceAll(" ", ""), places: Array.from(blanked.matchAll(/[^ ]/g), ({ index }) => index) };
}
function shownSpans(source, passage, before) {
  const { letters, places } = shownOf(source);
  const readings = [shownOf(`.${passage}`).letters.slice(1), shownOf(passage).letters];
  let found = readings.map((reading) => spansOf(letters, reading)).find((spans) => spans.length > 0) ?? [];
  if (before !== void 0 && found.length > 0) {
    let fit2 = function([at]) {
      let length = 0;
      while (length < lead.length && letters[at - length - 1] === lead[lead.length - length - 1]) length++;
      return length;
    };
    var fit = fit2;
    const lead = shownOf(before.slice(-LONGEST)).letters;
    found = [found.reduce((best, span) => fit2(span) > fit2(best) ? span : best)];
  }
  const pairs2 = pairsIn(source);
  return found.map(
    ([from, to]) => balanced(withEdges(source, [places[from] ?? 0, (places[to - 1] ?? 0) + 1], passage), pairs2)
  );
}
function withEdges(source, [start, end], passage) {
  const [lead = "", trail = ""] = [/^[*_~$\\<>#|[\]]+/, /[*_~$\\<>#|[\]]{1,20}$/].map(
    (edge) => edge.exec(passage.trim())?.[0]
  );
  return [
    source.endsWith(lead, start) ? start - lead.length : start,
    source.startsWith(trail, end) ? end + trail.length : end
  ];
}
var PAIRS = [
  /(?<!`)(`{1,2})[^`\n]{1,500}\1(?!`)/g,
  /\$\$[^$]{1,2000}\$\$|\$(?!\s)[^$\n]{1,500}(?<!\s)\$(?!\d)|\\\(.{1,500}?\\\)|\\\[[\s\S]{1,2000}?\\\]/g,
  /!?\[[^[\]\n]{0,500}\]\((?:[^()\n]|\([^()\n]*\)){0,2000}\)/g,
  /(\*{2,3}|__|~~)(?=\S)[^\n]{1,2000}?(?<=\S)\1/g,
  /(?<![*\\])\*(?![\s*])[^\n]{1,2000}?(?<![\s*])\*(?!\*)|(?<![\w\\])_(?![\s_])[^_\n]{1,2000}(?<!\s)_(?!\w)/g
];
var pairsIn = (source) => PAIRS.flatMap(
  (pair) => Array.from(source.matchAll(pair), ({ index, 0: marked }) => [index, index + marked.length])
);
function balanced([start, end], pairs2) {
  const crossed = pairs2.find(
    ([from, to]) => from < start && start < to && to < end || start < from && from < end && end < to
  );
  return crossed ? balanced([Math.min(start, crossed[0]), Math.max(end, crossed[1])], pairs2) : [start, end];
}

// projection/ops/edit.ts
var hasText = ({ part, text: text2 }) => part === "thinking" || !isBlank(text2);
var edit = declare({
  name: "edit",
  record: object({
    target: stored.id,
    text: string2(),
    role: stored.role.optional(),
    placeholder: stored.text,
    part: _enum(["reply", "thinking", "all", "arguments"]),
    callId: string2().optional(),
    /** On a prompt: the context that the text no longer mentions. */
    without: array(stored.id).optional()
  }).refine(hasText),
  change: (folding, { part, text: text2, role: role3, callId = "", without: without2, target: target2, placeholder }) => reword(folding, { target: target2, placeholder }, (edited, logged) => {
    if (part === "thinking") return { ...edited, reasoning: isBlank(text2) ? "" : text2 };
    if (part === "arguments") return { ...edited, arguments: { ...edited.arguments, [callId]: text2 } };
    const layer = part === "all" ? rewritten2(edited, logged, text2, role3) : { ...edited, reply: text2 };
    return without2 ? { ...layer, without: without2 } : layer;
  }),
  request: {
    fields: {
      ...target,
      text,
      part: choice("reply", "thinking", "all", "arguments").optional(),
      role: role2.optional(),
      callId: name.optional(),
      ...passageFields,
      passage: passageFields.passage.optional()
    },
    plan(planning, input) {
      const { view, placeholder } = planning;
      const logged = changeableTarget(planning, input);
      if (logged instanceof Refusal) return logged;
      const layer = view.layerOf(logged);
      const role3 = roleOf(logged, layer);
      const changesRole = input.role !== void 0 && input.role !== role3 && logged.kind !== "result";
      const { part = changesRole ? "all" : "reply" } = input;
      const text2 = wholeText(view, logged, { ...input, part });
      if (text2 instanceof Refusal) return text2;
      const record5 = { target: logged.id, placeholder, part, text: text2 };
      if (changesRole && part !== "all") return refuse("role-needs-all");
      if (part === "reply" || part === "all") {
        if (isBlank(text2)) return refuse("blank-text");
        return {
          ...record5,
          role: part === "all" ? input.role ?? role3 : void 0,
          without: unmentioned(view, logged, text2)
        };
      }
      if (isRemoved(layer)) return refuse("removed", logged.seq);
      if (part === "arguments") {
        const callId = callOf(view, logged, input.callId);
        return callId instanceof Refusal ? callId : argumentsRefusal(text2) ?? { ...record5, callId };
      }
      if (role3 !== "assistant") return refuse("not-a-reply", logged.seq);
      return logged.replay.binds === "nothing" ? record5 : refuse("signed-reasoning");
    },
    idle: saysNothingNew
  }
});
function wholeText(view, logged, { text: text2, part, passage, occurrence }) {
  if (passage === void 0) return text2;
  if (part === "arguments") return refuse("bad-field", "passage", ["valid"]);
  if (isRemoved(view.layerOf(logged))) return refuse("removed", logged.seq);
  const source = (part === "thinking" ? reasoningOf : textOf)(view.read(logged));
  const span = findPassage(source, { passage, occurrence }, logged.seq);
  return span instanceof Refusal ? span : source.slice(0, span[0]) + text2 + source.slice(span[1]);
}
function callOf(view, step, callId) {
  const ids = blocksOf(view.read(step), "tool-call").map(({ id: id2 }) => id2);
  const named = callId ?? (ids.length === 1 ? ids[0] : void 0);
  return named !== void 0 && ids.includes(named) ? named : refuse("no-such-call", step.seq, ids.join(", "));
}
function argumentsRefusal(text2) {
  try {
    return isObject2(JSON.parse(text2)) ? void 0 : refuse("bad-arguments", "{\u2026}");
  } catch (error2) {
    return refuse("bad-arguments", error2.message);
  }
}

// projection/ops/pin.ts
var pin = declare({
  name: "pin",
  record: object({ target: stored.id, pinned: boolean2() }),
  change({ view }, { target: target2, pinned }) {
    const logged = rewordable(view, target2);
    return logged && { overlays: [[logged, { ...view.overlayOf(logged), pinned: pinned || void 0 }]] };
  },
  request: {
    fields: { ...target, pinned: flag.optional() },
    plan(planning, { pinned = true, ...named }) {
      const logged = changeableTarget(planning, named);
      if (logged instanceof Refusal) return logged;
      return pinned === (planning.view.overlayOf(logged).pinned ?? false) ? void 0 : { target: logged.id, pinned };
    }
  }
});

// projection/ops/restore.ts
var restore = declare({
  name: "restore",
  record: object({ target: stored.id, lastChange: literal(true).optional(), opens: array(stored.id).optional() }),
  change({ view }, { target: target2, lastChange, opens }) {
    const logged = view.state.messages.byId(target2);
    if (!logged) return void 0;
    const overlays = lastChange ? withoutLastChange(view, logged) : without(view, [logged], () => true);
    if (!opens) return { overlays };
    return { overlays: overlays.map(([one, left]) => [one, { ...left, opens: [...left.opens ?? [], ...opens] }]) };
  },
  request: {
    fields: { ...target, lastChange: flag.optional() },
    plan({ view }, input) {
      const logged = findTarget(view, input);
      if (logged instanceof Refusal) return logged;
      const layer = view.layerOf(logged);
      const comesWithRange = input.lastChange && layer?.range;
      if (logged.kind === "result" && logged.owner && view.isOrphan(logged) && !comesWithRange) {
        return refuse("step-removed", logged.seq, logged.owner.seq);
      }
      const { layers } = view.overlayOf(logged);
      if (!(input.lastChange ? layer : layers[0])) return refuse("unchanged", logged.seq);
      const isAll = layers.length === 1 && !layer?.range;
      const opens = (input.lastChange ? [layer] : layers).some((one) => one?.alike) ? changedAlike(view, logged) : [];
      return {
        target: logged.id,
        lastChange: input.lastChange && !isAll || void 0,
        opens: opens.length > 0 ? opens : void 0
      };
    },
    bringsBack: true
  }
});
var changedAlike = (view, logged) => [...view.state.surface.summaries.keys()].filter((summary) => view.spans(summary, logged) && view.overlayOf(summary).layers.some(({ alike }) => alike)).map(({ id: id2 }) => id2);
function withoutLastChange(view, logged) {
  const last = view.layerOf(logged);
  const ofRange = (layer) => last?.range !== void 0 && layer.range?.id === last.range.id;
  if (view.overlayOf(logged).layers.find(ofRange) !== last) return without(view, [logged], (layer) => layer === last);
  const members2 = view.stamps().flatMap((stamp) => stamp.overlay.layers.some(ofRange) ? stamp.logged : []);
  return without(view, members2, ofRange);
}
function without(view, messages, goes) {
  return messages.map((logged) => {
    const overlay = view.overlayOf(logged);
    return [logged, { ...overlay, layers: overlay.layers.filter((layer) => !goes(layer)) }];
  });
}

// projection/ops/retract.ts
var retract = declare({
  name: "retract",
  /** Without `removedFiles`, a prompt's files stay in the request. */
  record: object({ target: stored.id, placeholder: stored.text, removedFiles: literal(true).optional() }),
  change: (folding, { removedFiles, ...record5 }) => reword(folding, record5, (edited, logged) => ({
    ...retracted(edited, logged),
    ...removedFiles && { removedFiles }
  })),
  request: {
    fields: { ...target, placeholder: words.optional() },
    plan(planning, input) {
      const logged = changeableTarget(planning, input);
      if (logged instanceof Refusal) return logged;
      const removedFiles = blocksOf(logged.message, "file").length > 0 || void 0;
      return { target: logged.id, placeholder: input.placeholder ?? planning.placeholder, removedFiles };
    },
    idle: saysNothingNew,
    answer({ state }, record5) {
      const logged = record5 && state.messages.byId(record5.target);
      return { originalText: logged && textOf(logged.message) };
    }
  }
});

// projection/ops/batch.ts
var LIMIT = 5e3;
var MEMBERS = { edit, retract, delete: deletion, restore, pin };
var NAMES = ["edit", "retract", "delete", "restore", "pin"];
var member = object2({ op: choice(...NAMES) });
var recordOf = (op) => MEMBERS[op].record.safeExtend({ op: literal(op) });
var memberRecord = discriminatedUnion("op", [recordOf(NAMES[0]), ...NAMES.slice(1).map(recordOf)]);
var LIST = must("list", 0, LIMIT);
var fromText = (value) => typeof value === "string" ? parseJson(value) ?? value : value;
var planned = /* @__PURE__ */ new WeakMap();
var batch = declare({
  name: "batch",
  record: object({ operations: array(memberRecord) }),
  change(folding, { operations }) {
    const known = planned.get(operations);
    if (planned.delete(operations)) return known;
    const view = new Perspective(folding.view.state);
    const within2 = { ...folding, view };
    for (const operation of operations) {
      const made = MEMBERS[operation.op].change(within2, operation);
      if (!made) return void 0;
      view.suppose(made);
    }
    return view.supposed();
  },
  request: {
    fields: { operations: preprocess(fromText, array(unknown(), LIST).max(LIMIT, LIST)) },
    plan(before, input) {
      const view = new Perspective(before.view.state);
      const planning = { ...before, view };
      const folding = { view, id: "", seq: Infinity, time: 0, author: before.author };
      const operations = [];
      for (const [index, given] of input.operations.entries()) {
        const named = parse2(member, given);
        if (named instanceof Refusal) return named.within(index);
        const { input: input2, request, change } = MEMBERS[named.op];
        const fields2 = parse2(input2, given);
        const record5 = fields2 instanceof Refusal ? fields2 : request?.plan(planning, fields2);
        if (record5 instanceof Refusal) return record5.within(index);
        const made = record5 && change(folding, record5);
        if (!made || request?.idle?.(view, made)) continue;
        view.suppose(made);
        operations.push({ op: named.op, ...record5 });
      }
      planned.set(operations, view.supposed());
      return operations.length > 0 ? { operations } : void 0;
    },
    answer: (_, record5) => ({ count: record5?.operations.length ?? 0 })
  }
});

// projection/state/change.ts
var isReport = ({ kind, stored: stored2 }) => kind === "context" && (stored2.source.form === "notice" || stored2.source.form === "relay");
function withReports(change, from, since) {
  if (!change.move) return change;
  const after = Math.max(since, change.move.head.nearest(({ inserted }) => !inserted).seq);
  const { left } = diverge(from, change.move.head);
  const carried = left.filter((logged) => logged.seq > after && isReport(logged)).reverse();
  return { ...change, move: { ...change.move, carried } };
}

// projection/state/undo.ts
var UndoStep = class {
  of;
  change;
  /** The seq of the record that put it on its stack, and the revision that this led to. */
  seq;
  revision;
  #restores;
  /** The restores that `by` was told to leave as they are. They are due again once this step has been turned over. */
  #spared;
  /** `by` puts it on its stack. An undo or a redo does so by turning over another step. */
  constructor(of, change, by, revision, turned) {
    this.of = of;
    this.change = change;
    this.seq = by.seq;
    this.revision = revision;
    this.#restores = by.files ? [by.files] : turned ? [...turned.#spared] : [];
    this.#spared = by.files ? [] : turned?.restores ?? [];
  }
  /** The manifests of the restores of files that are reversed with it, newest first. */
  get restores() {
    return this.#restores;
  }
  /** Whether files that belonged with it were left where they were. */
  get hasSparedFiles() {
    return this.#spared.length > 0;
  }
  get isRun() {
    const { operation } = this.of;
    return operation.op === "replay" || "tries" in operation || "replays" in operation;
  }
  /** A run is one step, with the restores of all its attempts. */
  addRestore({ files: files2 }) {
    if (files2) this.#restores.unshift(files2);
  }
};
var UndoStack = class {
  #stacks = new Batched({ done: [], undone: [] });
  #pushed = [];
  /** What there was to redo until the newest step came. */
  #forgotten;
  /** Oldest first. */
  get steps() {
    return this.#stacks.value.done;
  }
  /** What Undo takes back. */
  get last() {
    return this.steps.at(-1);
  }
  /** What Redo repeats. */
  get next() {
    return this.#stacks.value.undone.at(-1);
  }
  stepOf(id2) {
    return this.steps.findLast(({ of }) => of.id === id2);
  }
  push(step) {
    this.#stacks.draft().done.push(step);
    this.#pushed.push(step.of);
    const undone = [...this.#stacks.value.undone];
    this.forgetRedo();
    this.#forgotten = { by: step, undone };
  }
  /** The operations that were a step and no longer are. */
  takenBack() {
    const standing = new Set(this.steps.map(({ of }) => of));
    return new Set(this.#pushed.filter((applied) => !standing.has(applied)));
  }
  /** Takes an operation off the stack, wherever it stands. */
  withdraw(id2) {
    const at = this.steps.findLastIndex((step) => step.of.id === id2);
    return at < 0 ? void 0 : this.#stacks.draft().done.splice(at, 1)[0];
  }
  /** The attempt at `seq` came to nothing, so the stacks are as if it had not been made. */
  giveUp(seq) {
    const step = this.steps.findLast((one) => one.seq === seq);
    if (!step) return;
    this.withdraw(step.of.id);
    if (this.#forgotten?.by === step && !this.next) this.#stacks.draft().undone = this.#forgotten.undone;
  }
  offerRedo(step) {
    this.#stacks.draft().undone.push(step);
  }
  redone(step) {
    const { done, undone } = this.#stacks.draft();
    undone.pop();
    done.push(step);
  }
  forgetRedo() {
    this.#forgotten = void 0;
    if (this.next) this.#stacks.draft().undone = [];
  }
  clear() {
    this.#stacks.draft().done = [];
    this.#pushed = [];
    this.forgetRedo();
  }
  commit() {
    this.#stacks.commit();
  }
};

// projection/ops/cancel.ts
var cancel = declare({
  name: "cancel",
  /** `of` is the last record of the pending rewind. */
  record: object({ of: stored.id }),
  change({ view: { state, head } }, { of }) {
    const { rewind: rewind2, undo: undo2 } = state;
    if (!rewind2?.records.includes(of)) return void 0;
    const first = undo2.steps.find((step) => rewind2.records.includes(step.of.id));
    return first?.change.move && withReports({ move: { head: first.change.move.head } }, head, first.of.seq);
  },
  settle({ undo: undo2, revision }, applied, inverse) {
    const [first] = (inverse.move?.rewind?.records ?? []).flatMap((id2) => undo2.withdraw(id2) ?? []);
    if (!first) return;
    const restores = undo2.steps.filter(
      ({ of }) => applied.files && of.operation.op === "files" && of.seq > first.of.seq
    );
    for (const { of } of restores) undo2.withdraw(of.id);
    undo2.offerRedo(new UndoStep(first.of, inverse, applied, revision, first));
  },
  request: {
    fields: {},
    plan({ view }) {
      const of = view.state.rewind?.records.at(-1);
      return of ? { of } : refuse("nothing-to-cancel");
    },
    waits: true,
    bringsBack: true
  }
});

// projection/ops/clear-results.ts
var clearResults = declare({
  name: "clear-results",
  record: object({
    results: array(tuple([stored.id, stored.text])),
    placeholder: stored.text,
    /** In a converted record: each text has the subject of its call in it. */
    whole: literal(true).optional()
  }),
  change: (folding, { results, placeholder, whole: whole2 }) => allOf(
    results.map(
      ([target2, text2]) => reword(folding, { target: target2, placeholder }, (edited, logged) => ({
        ...rewritten2(edited, logged, text2),
        ...!whole2 && { cleared: true }
      }))
    )
  ),
  request: {
    fields: { keepLast: whole.optional(), minTokens: whole.optional() },
    plan({ view, composed, price, placeholder }, { keepLast = 3, minTokens = 200 }) {
      const all = composed().lines.filter(({ message: message2 }) => message2.source.kind === "tool");
      const results = all.slice(0, Math.max(0, all.length - keepLast)).flatMap(({ anchor: { original }, message: message2 }) => {
        const tokens = price([message2]);
        const stays = view.overlayOf(original).pinned || overlayRefusal(view, original) || isClearedNote(textOf(message2));
        if (tokens < minTokens || stays) return [];
        return [[original.id, clearedNote(view.callOf(original)?.name ?? "tool", tokens)]];
      });
      return results.length > 0 ? { results, placeholder } : void 0;
    },
    answer: (_, record5) => ({ count: record5?.results.length ?? 0 })
  }
});

// projection/log/positions.ts
var positions = array(int().min(0));
var positionsOf = (spans) => spans.flatMap(([start, end], index) => [start - (spans[index - 1]?.[1] ?? 0), end - start]);
function spansAt(at) {
  const spans = [];
  for (let index = 0, end = 0; index + 1 < at.length; index += 2) {
    const start = end + at[index];
    end = start + at[index + 1];
    spans.push([start, end]);
  }
  return spans;
}

// projection/state/side-edits.ts
var sideEditSchema = object({ id: string2(), at: positions, replace: string2() });
var withSideEdits = (edits, id2, text2) => edits.reduce((read, edit2) => edit2.id === id2 ? splice(read, spansAt(edit2.at), () => edit2.replace) : read, text2);
var askedId = (what, { source }) => `${what} ${source}`;
var SideEdits = class {
  all = [];
  /** The record that last changed them, and what they were until then. */
  latest;
  read(id2, text2) {
    return withSideEdits(this.all, id2, text2);
  }
  /** As it now reads. */
  instructionOf(steering) {
    return steering.instruction && this.read(askedId("instruction", steering), steering.instruction);
  }
  /** Returns those that these take the place of. */
  set(seq, edits) {
    const before = this.all;
    this.latest = { seq, before };
    this.all = edits;
    return before;
  }
};

// projection/ops/attempt.ts
var routeRecord = { provider: string2().optional(), model: string2().optional() };
var steeringRecord = { instruction: stored.text.optional(), ...routeRecord };
var attemptRecord = object({
  /** The last message of what is redone. */
  target: stored.id,
  /** Where the new turn goes on from. */
  head: stored.id.nullable(),
  ...steeringRecord,
  /** `path`, in a converted record, keeps the later turns without their other versions. */
  keepLater: literal([true, "path"]).optional(),
  text: stored.text.optional()
});
var routeFields = { provider: name.optional(), model: name.optional() };
var steeringFields = { instruction: words.optional(), ...routeFields };
var routeRefusal = (route) => route.provider !== void 0 && route.model === void 0 ? refuse("missing-field", "model") : void 0;
var hasLater = (view, node2) => view.head.nearest((logged) => view.exists(logged)) !== node2;
function redoingOf(view, record5) {
  const { instruction, provider, model, keepLater } = record5;
  const [from, last] = [namedNode(view, record5.head), namedNode(view, record5.target)];
  if (!from || !last) return void 0;
  const keeps = keepLater && last.leadsTo(view.head) ? { end: view.head, branches: keepLater === true } : void 0;
  return { from, last, keeps, steering: { instruction, provider, model } };
}
function attemptChange(folding, asked) {
  const { view } = folding;
  const ask = { ...asked, steering: { source: folding.id, ...asked.steering } };
  if ("prompt" in ask) {
    const { adds: adds2, graft: graft2 } = replayed(folding, ask);
    return { adds: adds2, move: { head: graft2.end, graft: graft2 }, attempt: planOf(view, ask, adds2) };
  }
  const attempt = planOf(view, ask, ask.last.logged);
  if (!ask.wording) return { move: { head: ask.from }, attempt };
  const { adds, graft } = reworded(folding, ask.from, {
    ...ask.wording,
    text: wordingAsked(view, ask, ask.wording.text)
  });
  return { adds, move: { head: graft.end, graft }, attempt };
}
var wordingAsked = ({ state }, { steering }, text2) => state.sideEdits.read(askedId("wording", steering), text2);
function planOf(view, ask, target2) {
  const steering = { ...ask.steering };
  if ("prompt" in ask) return { ask, target: target2, steering, redoes: void 0, expands: [] };
  const { from, last, wording, continues, keeps } = ask;
  return {
    ask,
    target: target2,
    steering,
    redoes: originOf(target2.turn),
    // No summary has read a new wording, so one that covers its place gives way for good.
    expands: wording?.node.logged?.kind === "prompt" ? [] : swallowing(view, from, target2),
    continues: continues && continued(view, target2, { ...continues, text: continues.text && wordingAsked(view, ask, continues.text) }),
    keeps: keeps && messagesOf(keeps.end.below(last)).filter(({ inserted }) => keeps.branches || !inserted)
  };
}
function settleAttempt(state, applied, inverse) {
  const { attempts, records, undo: undo2, revision } = state;
  const of = records.applied.findLast(({ id: id2 }) => id2 === attempts.running?.run) ?? applied;
  const step = undo2.stepOf(of.id);
  if (step) step.addRestore(applied);
  else undo2.push(new UndoStep(of, inverse, applied, revision));
}
function continued(view, reply2, how) {
  const read = view.read(reply2);
  const [text2, reasoning] = [how.text ?? textOf(read), reasoningOf(read)];
  const quotesReasoning = isBlank(text2) || reasoning !== reasoningOf(reply2.message);
  return { ...how, reply: reply2, text: text2, reasoning, quotesReasoning };
}
function reworded(folding, from, { node: node2, text: text2 }) {
  const { view, id: id2, seq, time: time2 } = folding;
  const old = node2.logged;
  const content = withText(withReasoning(view.read(old).content, ""), text2);
  const message2 = old.kind === "result" ? { ...old.message, id: id2, content } : writtenMessage(id2, "user", content);
  const setting = { turn: old.turn, opens: old.opens, owner: old.owner, written: { repeats: old, rewords: true } };
  const adds = new LoggedMessage({ seq, time: time2, kind: old.kind, message: message2 }, setting);
  adds.place = old.kind === "result" ? old.place : node2.place;
  const gone = new Set(unmentioned(view, old, text2));
  const following = messagesOf(from.below(node2)).filter((logged) => !gone.has(logged.id));
  return { adds, graft: Graft.of(folding, node2.parent, [adds, ...following]) };
}
function replayed(folding, { prompt, readOn }) {
  const { view, id: id2, seq, time: time2 } = folding;
  const old = prompt.logged;
  const message2 = writtenMessage(id2, "user", view.at(readOn).read(old).content);
  const setting = { turn: old.turn, opens: true, written: { repeats: old } };
  const adds = new LoggedMessage({ seq, time: time2, kind: "prompt", message: message2 }, setting);
  const gone = new Set(unmentioned(view, old, textOf(message2)));
  const context = view.state.messages.contextOf(old.firstSent).filter((one) => !view.holds(one) && !gone.has(one.id));
  return { adds, graft: Graft.of(folding, view.head, [adds, ...context], seq) };
}
function swallowing({ state }, from, { turn }) {
  if (state.surface.summaries.size === 0) return [];
  const head = from.nearest(({ inserted }) => !inserted);
  const answers = head.childrenPast(({ logged }) => logged?.inserted === true);
  const answeredAt = Math.min(...answers.map(({ seq }) => seq), head.logged?.turn.endSeq ?? Infinity);
  const opensHere = (node2) => !node2.parent?.logged || originOf(node2.parent.logged.turn) !== originOf(turn);
  const prompt = head.nearest((logged, node2) => !logged.inserted && (logged.kind === "prompt" || opensHere(node2)));
  const summaries = prompt.logged ? [...state.surface.summaries.keys()] : [];
  return summaries.filter((summary) => summary.seq > answeredAt && summary.spansPlace(prompt.place));
}

// projection/ops/continue.ts
var seam = tuple([int().min(0), string2(), int().min(0)]);
var continuation = declare({
  name: "continue",
  record: attemptRecord.extend({ join: _enum(["exact", "spaced"]), seams: record(string2(), seam).optional() }),
  change(folding, { join: join5, seams, ...record5 }) {
    const redoing = redoingOf(folding.view, record5);
    if (!redoing) return void 0;
    const steering = { ...redoing.steering, continued: true };
    return attemptChange(folding, { ...redoing, steering, continues: { text: record5.text, join: join5, seams } });
  },
  request: {
    fields: { ...target, ...steeringFields, text: text.optional(), keepLater: flag.optional() },
    plan(planning, { instruction, provider, model, text: text2, keepLater, ...named }) {
      const { view } = planning;
      const node2 = replyNamed(planning, named);
      if (node2 instanceof Refusal) return node2;
      const reply2 = node2.logged;
      if (!reply2) return refuse("nothing-to-continue");
      const [layer, read] = [view.layerOf(reply2), view.read(reply2)];
      if (isRemoved(layer)) return refuse("removed", reply2.seq);
      if (text2 !== void 0 && isBlank(text2)) return refuse("blank-text");
      const isReply = isClosingReply(reply2) && roleOf(reply2, layer) === "assistant" && !layer?.range;
      if (!isReply || isBlank(text2 ?? textOf(read) + reasoningOf(read))) return refuse("not-a-closing-reply", reply2.seq);
      const record5 = { target: reply2.id, head: node2.parent?.logged?.id ?? null, join: "exact", text: text2 };
      const keeps = keepLater && hasLater(view, node2) || void 0;
      return routeRefusal({ provider, model }) ?? { ...record5, keepLater: keeps, instruction, provider, model };
    },
    waits: true,
    answer: () => ({ started: true })
  }
});
function replyNamed(planning, named) {
  const { view } = planning;
  if (!hasTarget(named)) return view.head.nearest((logged) => logged.kind === "reply" && view.exists(logged));
  const node2 = visibleNode(planning, named);
  if (node2 instanceof Refusal || named.turnAt === void 0) return node2;
  return turnOf(view, node2).findLast(({ logged }) => logged?.kind === "reply") ?? node2;
}

// projection/ops/discard.ts
var discard = declare({
  name: "discard",
  /** `at` is the first node of the version, and `head` is where the head goes if it is on that version. */
  record: object({ target: stored.id, at: stored.place, head: stored.place.optional() }),
  change({ view }, record5) {
    const [node2, head] = [placeNamed(view, record5.at), record5.head && placeNamed(view, record5.head)];
    if (!node2?.logged || record5.head && !head) return void 0;
    return { aside: [[node2, "discarded"]], ...head && { move: { head } } };
  },
  request: {
    fields: target,
    plan({ view }, input) {
      const { timeline, aside } = view.state;
      const node2 = targetNode(view, input);
      if (node2 instanceof Refusal) return node2;
      if (aside.above(node2).length > 0) return void 0;
      const first = firstOfVersion(view, node2);
      if (!first.logged) return refuse("not-in-a-turn", node2.seq);
      const head = first.leadsTo(view.head) ? timeline.name(neighbourOf2(view, first)) : void 0;
      return { target: first.logged.id, at: timeline.name(first), head };
    },
    waits: true,
    bringsBack: true
  }
});
function firstOfVersion(view, node2) {
  const [opening] = turnOf(view, node2);
  const versions = new Versions(view);
  const hasOthers = (one) => one.parent !== void 0 && versions.under(one.parent).some((stop) => !one.leadsTo(stop));
  return node2.nearest((_, one) => one === opening || hasOthers(one));
}
function neighbourOf2(view, first) {
  const versions = new Versions(view);
  const others = versions.under(versions.stopAbove(first)).filter((stop) => !first.leadsTo(stop));
  const visited = view.state.timeline.lastVisited((end) => others.some((stop) => stop.leadsTo(end)));
  const other = others.findLast((stop) => !visited || stop.leadsTo(visited));
  return other ? versions.lastEnd(other) : first.parent;
}

// projection/ops/drop.ts
var drop = declare({
  name: "drop",
  /** The first and the last message of the turn. */
  record: object({ target: stored.id, last: stored.id }),
  change(folding, record5) {
    const { view, seq } = folding;
    const [first, last] = [namedNode(view, record5.target), namedNode(view, record5.last)];
    if (!first?.parent || !last?.leadsTo(view.head) || !first.leadsTo(last)) return void 0;
    if (!hasLater(view, last)) return { move: { head: first.parent } };
    const later = { after: last, end: view.head, asOf: seq, without: new Set(view.state.aside.all.keys()) };
    const graft = Graft.keeping(folding, first.parent, later);
    return { move: { head: graft.end, graft } };
  },
  request: {
    fields: target,
    plan(planning, input) {
      const node2 = visibleNode(planning, input);
      if (node2 instanceof Refusal) return node2;
      const turn = turnOf(planning.view, node2);
      const [first, last] = [turn[0]?.logged, turn.at(-1)?.logged];
      return first && last ? { target: first.id, last: last.id } : refuse("not-in-a-turn", node2.seq);
    },
    waits: true
  }
});

// projection/ops/files.ts
var files = declare({
  name: "files",
  record: object({
    /** The files went to just before this message. Without it, to the head. */
    target: stored.id.optional(),
    /** The attempt that came to nothing, and whose restore this takes back. Like that attempt, it is no step. */
    of: stored.id.optional()
  }),
  change: () => ({}),
  settle({ undo: undo2, attempts, revision }, applied, inverse, { of }) {
    if (of === void 0) undo2.push(new UndoStep(applied, inverse, applied, revision));
    else undo2.stepOf(attempts.all.findLast(({ id: id2 }) => id2 === of)?.run)?.addRestore(applied);
  },
  request: {
    fields: target,
    plan({ view }, input) {
      const place = placeBefore(view, input);
      return place instanceof Refusal ? place : { target: place.target?.id };
    },
    // Only the workspace can tell whether there is anything to record.
    idle: () => true,
    waits: true,
    answer: () => ({ restored: [], skipped: [] })
  }
});

// projection/ops/note.ts
var LONGEST2 = 5e4;
var DEEPEST = 100;
var storedNote = object({ text: stored.text, depth: int().min(1) });
function noteOf({ view, id: id2, seq, time: time2 }, { text: text2, depth }) {
  const message2 = writtenMessage(`${id2}:note`, "user", [textBlock(text2)]);
  const logged = new LoggedMessage({ seq, time: time2, kind: "standing", message: message2 }, { turn: view.state.turns.current });
  return { text: text2, depth, logged };
}
var note = declare({
  name: "note",
  /** Without a note, none stands any more. */
  record: object({ note: storedNote.optional() }),
  change: (folding, { note: note2 }) => ({ note: note2 ? noteOf(folding, note2) : null }),
  request: {
    fields: { text: text.max(LONGEST2, must("length", 0, LONGEST2)), depth: between(1, DEEPEST).optional() },
    plan({ view }, { text: text2, depth = 1 }) {
      if (isBlank(text2)) return view.note ? {} : void 0;
      return text2 === view.note?.text && depth === view.note.depth ? void 0 : { note: { text: text2, depth } };
    }
  }
});

// projection/ops/inherit.ts
var record3 = object({
  head: stored.place,
  overlays: array(tuple([stored.id, overlaySchema])),
  /** A point of the path is named by its message, since its node may be new. */
  labels: array(object({ at: union([stored.id, stored.place]), name: stored.text })).optional(),
  discarded: array(stored.place).optional(),
  note: storedNote.optional(),
  sideEdits: array(sideEditSchema).optional()
});
var inherit = declare({
  name: "inherit",
  record: record3,
  change(folding, { head, overlays, note: note2, sideEdits = [] }) {
    const { view } = folding;
    const move = destinationNamed(view, head);
    const all = new Map(view.stamps().map(({ logged }) => [logged, NO_OVERLAY]));
    for (const [id2, overlay] of overlays) {
      const logged = view.state.messages.byId(id2);
      if (logged) all.set(logged, overlay);
    }
    return move && { overlays: [...all], move, sideEdits, note: note2 ? noteOf(folding, note2) : null };
  },
  settle(state, _applied, _inverse, { labels = [], discarded = [] }) {
    const view = new Perspective(state);
    const nodeAt = (at) => [(typeof at === "string" ? namedNode(view, at) : placeNamed(view, at)) ?? []].flat();
    state.labels.set([...state.labels.all.keys()].map((node2) => [node2, void 0]));
    state.labels.set(labels.flatMap(({ at, name: name2 }) => nodeAt(at).map((node2) => [node2, name2])));
    state.aside.set([...state.aside.all].map(([node2, why]) => [node2, why === "void" ? why : void 0]));
    for (const node2 of discarded.flatMap(nodeAt)) {
      const first = firstOfVersion(view, node2);
      const top = node2.below(node2.forkWith(view.head)).find((one) => first.leadsTo(one));
      if (top) state.aside.set([[top, "discarded"]]);
    }
    state.undo.clear();
  }
});

// projection/ops/label.ts
var MOST_CHARACTERS = 100;
var isNumber = (name2) => /^[[【]?\s*t?\d+\s*[\]】]?$/.test(plain2(name2));
var label = declare({
  name: "label",
  /** Without a name, the point has none any more. */
  record: object({ target: stored.id, at: stored.place, name: stored.text.optional() }),
  change({ view }, { at, name: name2 }) {
    const node2 = placeNamed(view, at);
    return node2 && { labels: [[node2, name2]] };
  },
  request: {
    fields: { ...target, name: text.max(MOST_CHARACTERS, must("length", 0, MOST_CHARACTERS)) },
    plan({ view }, { name: typed, ...input }) {
      const { labels, timeline, turns } = view.state;
      const named = targetNode(view, input);
      if (named instanceof Refusal) return named;
      const turn = input.label === void 0 ? turnOf(view, named) : [named];
      const node2 = turn.findLast((one) => labels.all.has(one)) ?? turn.at(-1);
      if (!node2?.logged) return refuse("not-in-a-turn", named.seq);
      if (node2 === view.head && turns.current.endSeq === Infinity && !labels.all.has(node2))
        return refuse("running-step", named.seq);
      const name2 = isBlank(typed) ? void 0 : typed.trim().replace(/\s+/g, " ");
      if (name2 === labels.all.get(node2)) return void 0;
      if (name2 !== void 0 && isNumber(name2)) return refuse("bad-label", name2);
      const holder = name2 === void 0 ? void 0 : labelled(view, name2);
      if (holder && holder !== node2) return refuse("label-taken", name2 ?? "", holder.seq);
      return { target: node2.logged.id, at: timeline.name(node2), name: name2 };
    }
  }
});

// projection/ops/pick.ts
var pick2 = declare({
  name: "pick",
  /** The first message of the turn, and the others. */
  record: object({ target: stored.id, rest: array(stored.id) }),
  change(folding, { target: target2, rest }) {
    const { view, seq } = folding;
    const turn = [target2, ...rest].flatMap((id2) => view.state.messages.byId(id2) ?? []);
    if (turn.length <= rest.length || turn.some((logged) => view.holds(logged))) return void 0;
    const graft = Graft.of(folding, view.head, turn, seq);
    return { move: { head: graft.end, graft } };
  },
  request: {
    fields: target,
    plan({ view }, input) {
      const node2 = targetNode(view, input);
      if (node2 instanceof Refusal) return node2;
      const visible = new Set(messagesOf(view.head.path()).map(({ firstWording }) => firstWording));
      const turn = messagesOf(turnOf(view, node2));
      const [first, ...rest] = turn.filter(({ firstWording }) => !visible.has(firstWording));
      const isNeeded = ({ kind }) => kind !== "context" || first?.kind === "reply";
      const repeated = turn.find((logged) => visible.has(logged.firstWording) && isNeeded(logged));
      if (repeated || !first) return refuse("already-visible", repeated?.seq ?? node2.seq);
      return { target: first.id, rest: rest.map(({ id: id2 }) => id2) };
    },
    waits: true
  }
});

// projection/ops/redo.ts
var redo = declare({
  name: "redo",
  record: object({ of: stored.id }),
  change({ view }, { of }) {
    const step = view.state.undo.next;
    return step?.of.id === of ? step.change : void 0;
  },
  settle({ undo: undo2, revision }, applied, inverse) {
    if (undo2.next) undo2.redone(new UndoStep(undo2.next.of, inverse, applied, revision, undo2.next));
  },
  request: {
    fields: {},
    plan({ view }) {
      const of = view.state.undo.next?.of.id;
      return of ? { of } : refuse("nothing-to-redo");
    },
    waits: true,
    bringsBack: true
  }
});

// projection/ops/replay.ts
var MOST_PROMPTS = 200;
var PROMPTS = must("list", 1, MOST_PROMPTS);
function isReplayable(view, { logged }) {
  if (logged?.kind !== "prompt" || !view.exists(logged) || logged.foreignReplacement) return false;
  const layer = view.layerOf(logged);
  return !isRemoved(layer) && roleOf(logged, layer) === "user";
}
var replay = declare({
  name: "replay",
  /** Each prompt is sent as it reads on the path to `on`. */
  record: object({ prompts: array(object({ at: stored.place, on: stored.place })).min(1) }),
  change(folding, { prompts }) {
    const asks = prompts.flatMap(({ at, on }) => {
      const [prompt, readOn] = [placeNamed(folding.view, at), placeNamed(folding.view, on)];
      return prompt?.logged && readOn ? [{ prompt, readOn, steering: {} }] : [];
    });
    if (!asks[0] || asks.length < prompts.length) return void 0;
    return { ...attemptChange(folding, asks[0]), run: { kind: "replay", asks } };
  },
  request: {
    fields: { prompts: array(whole, PROMPTS).min(1, PROMPTS).max(MOST_PROMPTS, PROMPTS) },
    plan({ view }, input) {
      const { timeline } = view.state;
      const prompts = [];
      for (const seq of input.prompts) {
        const node2 = targetNode(view, { seq });
        if (node2 instanceof Refusal) return node2;
        if (node2.logged?.kind !== "prompt") return refuse("not-a-prompt", seq);
        const end = branchEnd(view, node2);
        if (!isReplayable(view.at(end), node2)) return refuse("removed", seq);
        prompts.push({ at: timeline.name(node2), on: timeline.name(end) });
      }
      return { prompts };
    },
    waits: true,
    answer: (_, record5) => ({ started: true, total: record5?.prompts.length ?? 0 })
  }
});

// projection/ops/regenerate.ts
var [LEAST_TRIES, MOST_TRIES] = [2, 8];
var TRIES = must("list", LEAST_TRIES, MOST_TRIES);
var fields = {
  ...target,
  ...steeringFields,
  turn: whole.optional(),
  scope: choice("reply", "turn", "step").optional(),
  keepLater: flag.optional(),
  text: text.optional(),
  fresh: flag.optional(),
  replayLater: flag.optional(),
  tries: array(object2(steeringFields), TRIES).min(LEAST_TRIES, TRIES).max(MOST_TRIES, TRIES).optional()
};
var CONFLICTS = [
  ["replayLater", "keepLater"],
  ["tries", "replayLater"],
  ["tries", "text"],
  ["tries", "instruction"],
  ["tries", "model"]
];
var regenerate = declare({
  name: "regenerate",
  record: attemptRecord.extend({
    /** It only tells why `head` is further back than was asked for. */
    wholeTurn: literal(true).optional(),
    /** The model is given the instruction without the reply that it is about. */
    fresh: literal(true).optional(),
    /** The message that has `text` on the new version. */
    reworded: stored.id.optional(),
    tries: array(object(steeringRecord)).min(1).optional(),
    /** The prompts that are sent again afterwards. */
    replays: array(stored.id).optional()
  }),
  change(folding, { fresh, reworded: reworded2, tries, replays, ...record5 }) {
    const { view } = folding;
    const redoing = redoingOf(view, record5);
    const node2 = reworded2 === void 0 ? void 0 : namedNode(view, reworded2);
    if (!redoing || reworded2 !== void 0 && !node2?.leadsTo(redoing.from)) return void 0;
    const wording = node2 && record5.text !== void 0 ? { node: node2, text: record5.text } : void 0;
    const ask = { ...redoing, steering: { ...redoing.steering, source: folding.id }, wording, showsReply: !fresh };
    const prompts = replays?.flatMap((id2) => namedNode(view, id2) ?? []);
    const later = prompts?.map((prompt) => ({ prompt, readOn: view.head, steering: {} }));
    const run = tries ? {
      kind: "tries",
      asks: tries.map((steering, rank) => ({ ...ask, steering: { ...steering, source: `${folding.id} ${rank}` } }))
    } : later && { kind: "replay", asks: [ask, ...later] };
    return { ...attemptChange(folding, run?.asks[0] ?? ask), run };
  },
  request: {
    fields,
    plan(planning, input) {
      const { view } = planning;
      const { instruction, provider, model, text: text2, tries } = input;
      const refusal = inputRefusal(input);
      if (refusal) return refusal;
      const redone = redoneBy(planning, input);
      if (redone instanceof Refusal) return redone;
      const { named, last, from, wholeTurn } = redone;
      if (text2 !== void 0 && named?.logged) {
        const refusal2 = wordingRefusal(view, named.logged, wholeTurn);
        if (refusal2) return refusal2;
      }
      const later = input.replayLater ? view.head.below(from).filter((node2) => isReplayable(view, node2)) : [];
      if (later.length > MOST_PROMPTS) return refuse("too-many-prompts", later.length, MOST_PROMPTS);
      const isOfReply = text2 === void 0 && input.scope !== "step" && (wholeTurn || from === last.parent);
      const showsReply = !input.fresh && isOfReply && hasWords(view, last);
      return {
        target: last.logged.id,
        head: from.logged?.id ?? null,
        wholeTurn: wholeTurn || void 0,
        keepLater: input.keepLater && hasLater(view, last) || void 0,
        instruction,
        provider,
        model,
        fresh: tries || instruction && !showsReply ? true : void 0,
        text: text2,
        reworded: text2 === void 0 ? void 0 : named?.logged?.id,
        tries,
        replays: later.length > 0 ? messagesOf(later).map(({ id: id2 }) => id2) : void 0
      };
    },
    waits: true,
    answer: ({ state }, record5) => ({
      started: true,
      wholeTurn: record5?.wholeTurn,
      /** That of the new wording. */
      seq: record5?.reworded === void 0 ? void 0 : state.messages.byId(state.attempts.all.at(-1)?.id ?? "")?.seq
    })
  }
});
function inputRefusal(input) {
  const conflict = CONFLICTS.find((pair) => pair.every((field) => input[field] !== void 0 && input[field] !== false));
  if (conflict) return refuse("conflicting-fields", conflict[0], conflict[1]);
  if (input.text !== void 0 && isBlank(input.text)) return refuse("blank-text");
  return [input, ...input.tries ?? []].map(routeRefusal).find(Boolean);
}
function wordingRefusal(view, logged, wholeTurn) {
  if (logged.kind !== "prompt" && logged.kind !== "result") return refuse("no-new-wording", logged.seq);
  if (logged.owner && view.isOrphan(logged)) return refuse("step-removed", logged.seq, logged.owner.seq);
  if (view.isReplaced(logged)) return refuse("removed", logged.seq);
  return wholeTurn ? refuse("needs-whole-turn", logged.seq) : overlayRefusal(view, logged);
}
function hasWords(view, { logged }) {
  if (!logged || !isClosingReply(logged)) return false;
  const layer = view.layerOf(logged);
  return !isRemoved(layer) && roleOf(logged, layer) === "assistant" && !isBlank(textOf(view.read(logged)));
}
function redoneBy(planning, input) {
  const { view } = planning;
  const scope = input.text !== void 0 ? "step" : input.tries ? "turn" : input.scope;
  const named = hasTarget(input) || scope === "step" ? visibleNode(planning, input) : void 0;
  if (named instanceof Refusal) return named;
  const inTurn = named ?? (input.turn === void 0 ? view.head : nodeOfTurn(view, input.turn));
  const nodes = inTurn ? turnOf(view, inTurn) : [];
  const last = nodes.at(-1);
  if (!last) return refuse("nothing-to-regenerate");
  const isReply = ({ logged }) => logged?.kind === "reply" && !view.isReplaced(logged);
  const isLeft = (node2) => isReply(node2) || input.text !== void 0 && view.layerOf(node2.logged)?.range !== void 0;
  const beforeReply = (index) => nodes.slice(index).find(isLeft)?.parent ?? last;
  const asked = beforeReply(scope === "turn" ? 0 : named && scope === "step" ? nodes.indexOf(named) + 1 : -1);
  if (scope === "step" && isReply(asked)) return refuse("ends-on-reply", asked.seq);
  const steps = nodes.filter((node2) => node2.leadsTo(asked));
  const wholeTurn = lacksSignatures(planning, steps, steeredRoute(input) ?? planning.route);
  return { named, last, from: wholeTurn ? beforeReply(0) : asked, wholeTurn };
}
function nodeOfTurn(view, number3) {
  const turn = view.state.turns.all.findLast((one) => one.number === number3);
  const isOf = ({ logged }) => turn !== void 0 && logged?.inserted === false && originOf(logged.turn) === originOf(turn);
  return view.head.path().findLast(isOf);
}
function lacksSignatures({ view, composed }, turn, asked) {
  const steps = messagesOf(turn).filter(({ message: message2 }) => blocksOf(message2, "tool-call").length > 0);
  const own2 = steps.filter(({ message: message2 }) => !asked || sameRoute(message2.source, asked));
  if (asked && own2.length < steps.length && wantsOwnSteps(asked.model)) return true;
  const signed = own2.filter(
    ({ replay: replay2, message: message2 }) => replay2.checksSteps && (replay2.binds !== "prefix" || reasoningOf(message2))
  );
  if (signed.some((step) => step.replay.binds === "prefix" && !view.state.notes.wasSentFor(step, view.note)))
    return true;
  return signed.length > 0 && composed().lines.some(({ anchor: anchor2, message: message2 }) => message2 !== anchor2.message && signed.includes(anchor2));
}

// projection/ops/remove-image.ts
var removeImage = declare({
  name: "remove-image",
  record: object({ target: stored.id, index: int(), placeholder: stored.text }),
  change: (folding, record5) => reword(folding, record5, (edited) => ({
    ...edited,
    removedImages: [...edited.removedImages ?? [], record5.index].sort((a, b) => a - b)
  })),
  request: {
    fields: { ...target, index: whole },
    plan(planning, { index, ...input }) {
      const logged = changeableTarget(planning, input);
      if (logged instanceof Refusal) return logged;
      const held = imagesOf(logged, planning.view.layerOf(logged)).some((image2) => image2.index === index);
      return held ? { target: logged.id, placeholder: planning.placeholder, index } : refuse("no-such-image", logged.seq, index);
    }
  }
});

// projection/ops/replace.ts
var replace = declare({
  name: "replace",
  record: object({
    target: stored.id,
    rest: array(stored.id),
    role: stored.role,
    text: stored.text,
    placeholder: stored.text,
    /** A path holds the whole range when it holds these. Without them, every path does. */
    ends: array(stored.id).optional(),
    without: array(stored.id).optional()
  }),
  change(folding, { rest, ends = [], without: without2, ...record5 }) {
    const range = rest.length > 0 ? { range: { id: folding.id, ends } } : {};
    return allOf([
      reword(folding, record5, (edited, logged) => ({
        ...rewritten2(edited, logged, record5.text, record5.role),
        ...without2 && { without: without2 },
        ...range
      })),
      ...rest.map((target2) => reword(folding, { ...record5, target: target2 }, (...args) => ({ ...deleted(...args), ...range })))
    ]);
  },
  request: {
    fields: { start: whole, end: whole, role: role2, text },
    plan(planning, { start, end, role: role3, text: text2 }) {
      const { view, placeholder } = planning;
      const range = visibleRange(planning, start, end);
      if (range instanceof Refusal) return range;
      if (isBlank(text2)) return refuse("blank-text");
      const [first, ...rest] = range;
      if (first.kind === "result") return refuse("range-at-result", first.seq);
      for (const logged of range) {
        const refusal = overlayRefusal(view, logged);
        if (refusal) return refusal;
      }
      const record5 = { target: first.id, rest: rest.map(({ id: id2 }) => id2), role: role3, text: text2, placeholder };
      return rest.length > 0 ? { ...record5, ends: endsOf(view, range) } : { ...record5, without: unmentioned(view, first, text2) };
    },
    idle: saysNothingNew
  }
});
function endsOf(view, range) {
  const among = new Set(range);
  const nodes = view.head.path().filter(({ logged }) => among.has(logged));
  const isEnd = (index) => index === 0 || index === nodes.length - 1;
  const parts = ({ logged, parent }) => {
    const own2 = logged && view.state.timeline.ownNode(logged)?.parent;
    return own2?.logged !== parent?.logged || [own2, parent].some((node2) => node2?.hasSeveralChildren);
  };
  return messagesOf(nodes.filter((node2, index) => isEnd(index) || parts(node2))).map(({ id: id2 }) => id2);
}

// projection/ops/resume-run.ts
var resumeRun = declare({
  name: "resume-run",
  record: object({ of: stored.id }),
  change(folding, { of }) {
    const { current, next } = folding.view.state.runs;
    return next && current?.id === of ? { ...attemptChange(folding, next), run: "resumed" } : void 0;
  },
  settle: settleAttempt,
  request: {
    fields: {},
    plan({ view: { state } }) {
      const run = state.runs.current;
      if (!run) return refuse("no-run");
      return state.attempts.running ? refuse("run-under-way") : { of: run.id };
    },
    waits: true,
    answer: () => ({ started: true })
  }
});

// projection/ops/retry.ts
var retry = declare({
  name: "retry",
  /** `head` is where the whole turn is redone from, when the model would refuse to go on from its steps. */
  record: object({ of: stored.id, ...routeRecord, head: stored.id.optional() }),
  change({ view }, { of, provider, model, head }) {
    const { attempts, runs } = view.state;
    const failed = attempts.all.findLast(({ id: id2 }) => id2 === of);
    const from = head === void 0 ? void 0 : namedNode(view, head);
    if (!failed || head !== void 0 && !from) return void 0;
    const steering = model ? { ...failed.ask.steering, provider, model } : failed.ask.steering;
    const resumes = runs.current?.kind === "replay" && runs.current.id === failed.run;
    return {
      // A wording that the attempt wrote is at its start, with whatever was done to it since.
      move: { head: from ?? failed.start },
      attempt: planOf(view, { ...failed.ask, ...from && { from }, steering }, failed.target),
      run: resumes ? "resumed" : void 0
    };
  },
  settle: settleAttempt,
  request: {
    fields: routeFields,
    plan(planning, { provider, model }) {
      const failed = planning.view.state.failedAttempt;
      const refusal = routeRefusal({ provider, model });
      if (refusal || !failed) return refusal ?? refuse("nothing-to-retry");
      const { ask } = failed;
      const record5 = { of: failed.id, provider, model };
      if ("prompt" in ask || ask.continues) return record5;
      const steps = turnOf(planning.view, ask.last).filter((node2) => node2.leadsTo(ask.from));
      if (!lacksSignatures(planning, steps, steeredRoute(model ? record5 : ask.steering) ?? planning.route))
        return record5;
      if (ask.wording) return refuse("needs-whole-turn", ask.wording.node.seq);
      return { ...record5, head: steps.find(({ logged }) => logged?.kind === "reply")?.parent?.logged?.id };
    },
    waits: true,
    answer: (_, record5) => ({ started: true, wholeTurn: record5?.head !== void 0 || void 0 })
  }
});

// projection/ops/rewind.ts
var file = looseObject({ attachmentId: string2(), name: string2().optional() });
var image = file.extend({ mediaType: string2() });
var attachment = union([
  object({ type: literal("image"), attachment: image }),
  object({ type: literal("file"), attachment: file })
]);
var record4 = object({
  target: stored.id,
  /** Its node, where that is not the visible one. */
  at: stored.place.optional(),
  /** The prompts that it took from the inbox. */
  queued: array(object({ text: string2(), images: array(image), attachments: array(attachment).optional() }))
});
function resent(view, prompt, cut) {
  const logged = prompt.logged;
  const then = view.at(prompt.leadsTo(cut) ? cut : branchEnd(view, prompt));
  const layer = then.layerOf(logged);
  return { message: isRemoved(layer) ? void 0 : then.read(logged), images: imagesOf(logged, layer) };
}
var rewind = declare({
  name: "mark",
  record: record4,
  change({ view, id: id2 }, { target: target2, at, queued }) {
    const node2 = at ? placeNamed(view, at) : namedNode(view, target2);
    if (!node2?.logged || !node2.parent) return void 0;
    const earlier = view.state.rewind;
    const rewind2 = {
      records: [...earlier?.records ?? [], id2],
      prompt: node2,
      queued: [...earlier?.queued ?? [], ...queued],
      cut: earlier?.cut ?? view.head,
      since: 0
    };
    return { move: { head: node2.parent, rewind: rewind2 } };
  },
  request: {
    fields: { ...target, anyBranch: flag.optional() },
    plan(planning, input) {
      const { view, queued } = planning;
      const node2 = input.anyBranch ? targetNode(view, input) : visibleNode(planning, input);
      if (node2 instanceof Refusal)
        return node2.code === "not-in-a-turn" ? refuse("not-a-prompt", Number(node2.details[0])) : node2;
      const prompt = node2.logged;
      const isPrompt = prompt?.kind === "prompt" || prompt?.kind === "reply" && roleOf(prompt, view.layerOf(prompt)) === "user";
      if (!isPrompt) return refuse("not-a-prompt", node2.seq);
      const refusal = rangeRefusal(view.at(branchEnd(view, node2)), view.at(node2.parent));
      if (refusal) return refusal;
      const at = node2.leadsTo(view.head) ? void 0 : view.state.timeline.name(node2);
      return { target: prompt.id, at, queued };
    },
    waits: true,
    answer(view, record5) {
      const node2 = record5?.at && placeNamed(view, record5.at);
      const pending = view.state.rewind?.prompt.logged?.id === record5?.target ? view.state.rewind : void 0;
      const prompt = node2 ?? pending?.prompt ?? namedNode(view, record5?.target ?? null);
      const { message: message2, images } = resent(view, prompt, pending?.cut ?? view.head);
      return { text: message2 ? textOf(message2) : "", images, queued: record5?.queued.map(({ text: text2 }) => text2) ?? [] };
    }
  }
});

// projection/ops/select.ts
var select = declare({
  name: "select",
  record: object({
    target: stored.id,
    /** Absent in a converted record, which goes to the leaf last visited under the target. */
    head: stored.place.optional(),
    /** It is more than paging. */
    step: literal(true).optional()
  }),
  change({ view }, { target: target2, head }) {
    const node2 = namedNode(view, target2);
    const move = node2 && (head ? destinationNamed(view, head) : { head: lastLeaf(view.state.timeline, node2) });
    return move && { move };
  },
  settle({ undo: undo2, revision }, applied, inverse, { step }) {
    if (step || applied.files) undo2.push(new UndoStep(applied, inverse, applied, revision));
    else undo2.forgetRedo();
  },
  request: {
    fields: { ...target, exact: flag.optional() },
    plan({ view }, input) {
      const { timeline, aside } = view.state;
      const node2 = targetNode(view, input);
      if (node2 instanceof Refusal) return node2;
      const exact = input.label !== void 0 ? node2 : input.exact && turnOf(view, node2).at(-1);
      const end = exact || branchEnd(view, node2);
      const lastRead2 = (one) => one.nearest((logged) => view.exists(logged));
      if (lastRead2(end) === lastRead2(view.head)) return void 0;
      const revives = aside.above(end).some((top) => aside.all.get(top) === "discarded");
      return { target: node2.logged?.id ?? "", head: timeline.name(end), step: Boolean(exact) || revives || void 0 };
    },
    waits: true,
    bringsBack: true
  }
});
function lastLeaf(timeline, node2) {
  const isInserted2 = ({ logged }) => logged?.inserted === true;
  const isLeaf = (end) => end.nearest(({ inserted }) => !inserted).childrenPast(isInserted2).length === 0;
  return timeline.lastVisited((end) => node2.leadsTo(end) && isLeaf(end)) ?? node2;
}

// projection/ops/stop-run.ts
var stopRun = declare({
  name: "stop-run",
  /** `ends` leaves nothing to resume, for a run that is undone before any attempt has brought text. */
  record: object({ of: stored.id, ends: literal(true).optional() }),
  change: ({ view }, { of, ends }) => view.state.runs.current?.id === of ? { run: ends ? "ended" : "stopped" } : {},
  settle: () => {
  },
  request: {
    fields: {},
    plan({ view }) {
      const run = view.state.runs.current;
      if (!run) return refuse("no-run");
      return run.running ? { of: run.id } : void 0;
    }
  }
});

// projection/log/attachment-name.ts
var MAX_LENGTH = 85;
function storableName(wanted) {
  const safe = wanted.replace(/[\p{Cc}<>:"|?*/\\]/gu, "_").trim();
  const name2 = safe.replace(/^(?=(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\.|$))/i, "_");
  const fits = new TextEncoder().encode(name2).length <= 3 * MAX_LENGTH;
  return (fits ? name2 : name2.slice(0, MAX_LENGTH).toWellFormed()).replace(/[.\s]+$/, "") || "file";
}

// projection/ops/own-texts.ts
var NOTE = "note";
var labelId = (rank) => `label ${rank}`;
var wordingOf = (ask) => "last" in ask ? ask.wording?.text ?? ask.continues?.text : void 0;
function ownTexts({ state, note: note2 }) {
  const { attempts, runs, labels, sideEdits, failedAttempt } = state;
  const waiting = runs.current?.asks.slice(runs.current.done) ?? [];
  const texts = /* @__PURE__ */ new Map();
  const add = (id2, text2, isCurrent) => {
    if (text2) texts.set(id2, { id: id2, where: "instruction", text: sideEdits.read(id2, text2), isCurrent });
  };
  for (const { steering } of [...attempts.all.map(({ ask }) => ask), ...waiting]) {
    add(askedId("instruction", steering), steering.instruction, true);
  }
  for (const ask of failedAttempt ? [failedAttempt.ask, ...waiting] : waiting) {
    add(askedId("wording", ask.steering), wordingOf(ask), false);
  }
  const named = [...labels.all.values()].map(
    (text2, rank) => ({ id: labelId(rank), where: "label", text: text2, isCurrent: true })
  );
  if (note2) texts.set(NOTE, { id: NOTE, where: "note", text: note2.text, isCurrent: true });
  return [...texts.values(), ...named];
}
function sideChange(folding, edits) {
  const { state, note: note2 } = folding.view;
  const named = [...state.labels.all].map(([node2, name2], rank) => ({ id: labelId(rank), node: node2, name: name2 }));
  const labels = named.flatMap(({ id: id2, node: node2, name: name2 }) => {
    const renamed2 = withSideEdits(edits, id2, name2);
    return renamed2 === name2 ? [] : [[node2, isBlank(renamed2) ? void 0 : renamed2.trim()]];
  });
  const changedInPlace = /* @__PURE__ */ new Set([NOTE, ...named.map(({ id: id2 }) => id2)]);
  const change = { labels, sideEdits: [...state.sideEdits.all, ...edits.filter(({ id: id2 }) => !changedInPlace.has(id2))] };
  const text2 = note2 && withSideEdits(edits, NOTE, note2.text);
  if (!note2 || text2 === null || text2 === note2.text) return change;
  return { ...change, note: isBlank(text2) ? null : noteOf(folding, { text: text2, depth: note2.depth }) };
}

// projection/ops/search.ts
var MAX_LENGTH2 = 1e4;
var needle = text.min(1, must("length", 1, MAX_LENGTH2)).max(MAX_LENGTH2, must("length", 1, MAX_LENGTH2));
var searchable = (view) => view.state.messages.all.filter(
  (logged) => logged.kind !== "standing" && logged.kind !== "silent" && logged.original === logged && view.exists(logged)
);
var PARTS = ["reply", "thinking", "arguments", "name"];
function partsOf(message2) {
  const parts = [
    { part: "reply", text: textOf(message2) },
    { part: "thinking", text: reasoningOf(message2) }
  ];
  for (const [index, block] of message2.content.entries()) {
    if (block.type === "tool-call") parts.push({ part: "arguments", of: block.id, text: block.arguments });
    else if ("attachment" in block) parts.push({ part: "name", of: String(index), text: block.attachment.name ?? "" });
  }
  return parts;
}
var spansIn = ({ part, text: text2 }, sought) => part === "arguments" ? spansInJson(text2, sought) : sought.spansIn(text2);
var SIDES = ["title", "goal", "todos", "error", "instruction", "label", "note"];
function originOf2({ role: role3, source }) {
  const files2 = source.changes?.map(({ path }) => path).join(", ");
  if (source.kind === "agent-instructions") return files2 || "AGENTS.md";
  if (role3 !== "user") return "system";
  return source.form === "catalog" ? "skills" : "runtime";
}
var toSubagents = ({ stored: stored2 }) => blocksOf(stored2, "tool-call").flatMap(
  (call) => /^(subagent(_fork)?|send_message)$/.test(call.name) ? call.arguments : []
);
function unchangedIn(view, sought, queued) {
  const standing = view.state.surface.order.filter(({ kind }) => kind === "standing");
  const texts = [
    ...standing.map(({ message: message2 }) => ({ where: originOf2(message2), text: textOf(message2) })),
    ...queued.map((text2) => ({ where: "queue", text: text2 })),
    ...view.state.messages.all.flatMap(toSubagents).map((text2) => ({ where: "subagent", text: text2 }))
  ];
  return [...Map.groupBy(texts, ({ where }) => where)].map(([where, own2]) => ({ where, count: own2.reduce((sum, { text: text2 }) => sum + sought.spansIn(text2).length, 0) })).filter(({ count }) => count > 0);
}

// projection/ops/substitute.ts
var MAX_MATCHES = 1e5;
var MAX_GROWTH = 4e6;
var rewording = object({
  target: stored.id,
  /** How many of the message's layers lie under the new one. */
  over: int().min(0),
  /** In the message as it reads under the new layer. */
  matches: array(object({ part: _enum(PARTS), of: string2().optional(), at: positions })).optional(),
  /** Format 2 has the new texts instead. */
  reply: stored.text.optional(),
  reasoning: string2().optional(),
  arguments: record(string2(), string2()).optional()
});
var substitute = declare({
  name: "substitute",
  record: object({
    replace: string2().optional(),
    /** Of one message, the uppermost comes first. */
    changes: array(rewording),
    sides: array(object({ id: string2(), at: positions })).optional(),
    placeholder: stored.text,
    count: int(),
    /** The newest summary, when all messages and summaries were changed alike. */
    alike: stored.id.optional()
  }),
  change(folding, { replace: replace2 = "", changes, sides, placeholder, alike }) {
    const { view, author: author2 } = folding;
    const overlays = /* @__PURE__ */ new Map();
    for (const { target: target2, over, matches, ...given } of changes) {
      const logged = rewordable(view, target2);
      if (!logged) return void 0;
      const overlay = overlays.get(logged) ?? view.overlayOf(logged);
      const under = overlay.layers[over - 1];
      const replaced = matches ? replacedIn(wordingUnder(view.copyOf(logged), under), matches, replace2, placeholder) : given;
      const { arguments: calls, names, ...texts } = replaced;
      const inPlace = under?.state === "retracted";
      const layer = inPlace ? { ...under } : { ...under, ...texts, state: "edited", author: author2, placeholder, alike };
      if (calls) layer.arguments = { ...under?.arguments, ...calls };
      if (names) layer.names = { ...under?.names, ...names };
      const layers = inPlace ? overlay.layers.with(over - 1, layer) : overlay.layers.toSpliced(over, 0, layer);
      overlays.set(logged, { ...overlay, layers });
    }
    const edits = sides?.map((side) => ({ ...side, replace: replace2 }));
    return { overlays: [...overlays], ...edits && sideChange(folding, edits) };
  },
  request: {
    fields: {
      find: needle,
      replace: text,
      matchCase: flag.optional(),
      wholeWord: flag.optional(),
      only: array(string3, must("list")).optional()
    },
    plan({ view, placeholder, sideTexts }, { find: find2, replace: replace2, only, ...matching }) {
      const { messages, surface } = view.state;
      const unknown2 = only?.find((id2) => !messages.byId(id2) && !SIDES.some((where) => where === id2));
      if (unknown2 !== void 0) return refuse("unknown-message", unknown2);
      const chosen = only && new Set(only);
      const sought = exactNeedle(find2, matching);
      const tally = new Tally(replace2);
      const changes = [];
      for (const logged of searchable(view).filter(({ id: id2 }) => chosen?.has(id2) ?? true)) {
        for (const { over, message: message2, unpruned, isRead } of wordings(view, logged)) {
          const refusal = overlayRefusal(view, logged);
          if (refusal?.code === "replaced") break;
          const matches = partsOf(message2).flatMap(({ text: text2, ...part }) => {
            const at = tally.take(text2, spansIn({ ...part, text: text2 }, sought), isRead);
            return at.length > 0 ? [{ ...part, at }] : [];
          });
          const prunedAway = countPruned(unpruned, message2, sought);
          if (isRead) tally.count += prunedAway;
          if (prunedAway > 0 && matches.length === 0) matches.push({ part: "reply", at: [] });
          if (matches.length === 0) continue;
          const objection = refusal ?? tally.refusal();
          if (objection instanceof Refusal) return objection;
          changes.push({ target: logged.id, over, matches });
        }
      }
      const sides = [...sideTexts?.() ?? [], ...ownTexts(view)].flatMap(({ id: id2, where, text: text2, isCurrent }) => {
        const at = chosen?.has(where) ?? true ? tally.take(text2, sought.spansIn(text2), isCurrent) : [];
        return at.length > 0 ? [{ id: id2, at }] : [];
      });
      if (changes.length + sides.length === 0) return void 0;
      const alike = only ? void 0 : [...surface.summaries.keys()].at(-1)?.id;
      const record5 = { replace: replace2, changes, placeholder, count: tally.count, alike };
      return tally.refusal() ?? (sides.length > 0 ? { ...record5, sides } : record5);
    },
    answer: (view, record5, { input, queued }) => ({
      count: record5?.count ?? 0,
      unchanged: unchangedIn(view, exactNeedle(input.find, input), queued())
    })
  }
});
function replacedBy({ state }, { seq, operation }) {
  const { replace: replace2 = "", changes } = substitute.record.parse(operation);
  const texts = changes.flatMap(({ target: target2, over, matches = [] }) => {
    const logged = state.messages.byId(target2);
    const parts = partsOf(wordingUnder(logged, state.overlays.stamps.get(logged.seq)?.at(seq).layers[over - 1]));
    return matches.flatMap(
      ({ part, of, at }) => parts.flatMap((one) => one.part === part && one.of === of ? { ...one, spans: spansAt(at) } : [])
    );
  });
  return { replace: replace2, texts };
}
function countPruned(unpruned, sent, sought) {
  if (unpruned === sent) return 0;
  return Math.max(0, sought.spansIn(textOf(unpruned)).length - sought.spansIn(textOf(sent)).length);
}
var Tally = class {
  constructor(replacement) {
    this.replacement = replacement;
  }
  replacement;
  /** The matches in what is read now. */
  count = 0;
  #all = 0;
  #growth = 0;
  /** The positions to store: those of the matches that differ from the replacement. */
  take(text2, found, isRead) {
    const spans = found.filter((span) => text2.slice(...span) !== this.replacement);
    for (const [start, end] of spans) this.#growth += this.replacement.length - (end - start);
    this.#all += spans.length;
    if (isRead) this.count += spans.length;
    return positionsOf(spans);
  }
  refusal() {
    if (this.#growth > MAX_GROWTH) return refuse("grows-too-much", MAX_GROWTH);
    return this.#all > MAX_MATCHES ? refuse("too-many-matches", MAX_MATCHES) : void 0;
  }
};
function wordings(view, logged) {
  const { layers } = view.overlayOf(logged);
  const applies = view.layerOf(logged);
  const seen = /* @__PURE__ */ new Set();
  return [void 0, ...layers].map((layer, over) => ({ layer, over })).reverse().filter(
    ({ layer }) => isRemoved(layer) ? layer?.state === "retracted" : !seen.has(layer?.range?.id) && seen.add(layer?.range?.id)
  ).map(({ layer, over }) => ({
    over,
    message: wordingUnder(view.copyOf(logged), layer),
    unpruned: wordingUnder(logged, layer),
    isRead: layer === applies && !view.isOrphan(logged)
  }));
}
function wordingUnder({ message: message2 }, layer) {
  const read = applyLayer(message2, layer);
  return isRemoved(layer) ? withContent(read, blocksOf(read, "tool-call")) : read;
}
function replacedIn(message2, matches, replacement, placeholder) {
  const parts = partsOf(message2);
  const texts = {};
  for (const { part, of = "", at } of matches) {
    const old = parts.find((one) => one.part === part && (one.of ?? "") === of)?.text;
    if (old === void 0) continue;
    if (part === "arguments") {
      texts.arguments = { ...texts.arguments, [of]: replaceInJson(old, spansAt(at), replacement) };
      continue;
    }
    const text2 = splice(old, spansAt(at), () => replacement);
    const block = part === "name" ? message2.content[Number(of)] : void 0;
    if (part === "reply") texts.reply = isBlank(text2) ? placeholder : text2;
    if (part === "thinking") texts.reasoning = isBlank(text2) ? "" : text2;
    if (block && "attachment" in block) {
      texts.names = { ...texts.names, [block.attachment.attachmentId]: storableName(text2) };
    }
  }
  return texts;
}

// projection/ops/undo.ts
var undo = declare({
  name: "undo",
  /**
   * `of` is the operation's id, so that a skipped record cannot make this take back another one. Without `head`, it goes
   * to the very head that the operation left.
   */
  record: object({ of: stored.id, head: stored.place.optional() }),
  change({ view }, { of, head }) {
    const { undo: undo2, rewind: rewind2 } = view.state;
    const step = undo2.last;
    if (step?.of.id !== of) return void 0;
    const change = { ...step.change, aside: [...copiesOf(view.state, step), ...step.change.aside ?? []] };
    if (head) {
      const move = destinationNamed(view, head);
      return move && { ...change, move };
    }
    return step.of.operation.op === "mark" && rewind2 ? withReports(change, view.head, step.of.seq) : change;
  },
  settle({ undo: undo2, revision }, applied, inverse, { of }) {
    const step = undo2.withdraw(of);
    if (step) undo2.offerRedo(new UndoStep(step.of, inverse, applied, revision, step));
  },
  request: {
    fields: { operationId: string3.optional() },
    plan({ view: { state } }, { operationId }) {
      const step = state.undo.last;
      if (!step) return refuse("nothing-to-undo");
      const of = step.of.id;
      if ((operationId ?? of) !== of) return refuse("not-the-latest");
      const point = state.timeline.returnPoint(step.seq);
      return { of, head: point && point !== step.change.move?.head ? state.timeline.name(point) : void 0 };
    },
    waits: true,
    bringsBack: true
  }
});
function copiesOf({ messages, timeline }, { of }) {
  const isUntouched = (messages.all.findLast(({ inTimeline }) => inTimeline)?.seq ?? -1) < of.seq;
  return isUntouched ? timeline.graftedBy(of.id).map((node2) => [node2, "void"]) : [];
}

// projection/ops/void.ts
var voiding = declare({
  name: "void",
  record: object({ of: stored.id }),
  change: () => ({}),
  settle: ({ records }, _applied, _inverse, { of }) => records.void(of)
});

// projection/ops/catalogue.ts
var OPERATIONS = Object.values(ops_exports);
var BY_NAME = new Map(
  OPERATIONS.map((declared) => [declared.name, declared])
);
var declarationOf = (name2) => BY_NAME.get(name2);
var WRITE_NAMES = OPERATIONS.flatMap(
  ({ name: name2, request }) => request ? [name2] : []
);
function decodeRecord(text2) {
  const envelope2 = openRecord(text2);
  if (typeof envelope2 === "string") return envelope2;
  const fields2 = BY_NAME.get(envelope2.op)?.record.safeParse(envelope2).data;
  if (!fields2) return "malformed";
  const operation = { op: envelope2.op, ...fields2 };
  return { operation, author: envelope2.by, format: envelope2.v, ...envelope2.manifest && { files: envelope2.manifest } };
}

// projection/ops/legacy.ts
function legacyChange(view, data) {
  const record5 = legacyRecord.safeParse(data).data;
  if (!record5) return "malformed";
  const { messages } = view.state;
  const lay = (logged2, next, placeholder = DEFAULT_PLACEHOLDER) => reword({ view, author: "user" }, { target: logged2.id, placeholder }, next) ?? {};
  if (record5.phase === "commit") {
    const hidden = messages.all.filter(
      ({ seq, isLogged }) => isLogged && seq >= record5.hiddenFrom && seq <= record5.hiddenTo
    );
    return allOf(hidden.map((logged2) => lay(logged2, deleted))) ?? {};
  }
  if (!("seq" in record5)) return {};
  const logged = messages.bySeq(record5.seq);
  if (!logged) return "missing-message";
  if (record5.phase === "regenerate") return lay(logged, deleted);
  const text2 = (record5.phase === "edit" ? record5.content : record5.placeholder) ?? "";
  if (isBlank(text2)) return lay(logged, retracted);
  return record5.phase === "retract" ? lay(logged, retracted, text2) : lay(logged, (edited) => ({ ...edited, reply: text2 }));
}

// projection/ops/fold.ts
function fold(state, events) {
  for (const event of events) {
    if (event.type !== "record" && event.type !== "legacy") state.follow(event);
    else {
      const reason = event.type === "record" ? foldRecord(state, event) : foldLegacy(state, event);
      if (reason) state.records.skip(event.seq, reason);
    }
  }
  state.commit();
}
function foldRecord(state, { seq, id: id2, time: time2, text: text2 }) {
  if (state.records.voided.has(id2)) {
    state.apply(seq, {});
    return;
  }
  const record5 = decodeRecord(text2);
  if (typeof record5 === "string") return record5;
  const { format, ...authored } = record5;
  const { operation, author: author2 } = authored;
  if (format === FORMAT) state.followers.release();
  const declared = declarationOf(operation.op);
  const change = declared.change({ view: new Perspective(state), id: id2, seq, time: time2, author: author2 }, operation);
  if (!change) return "missing-message";
  const applied = { id: id2, seq, time: time2, ...authored };
  const inverse = state.apply(seq, change, id2);
  state.records.add(applied);
  if (declared.settle) declared.settle(state, applied, inverse, operation);
  else state.undo.push(new UndoStep(applied, inverse, applied, state.revision));
}
function foldLegacy(state, { seq, data }) {
  const change = legacyChange(new Perspective(state), data);
  if (typeof change === "string") return change;
  state.apply(seq, change);
}

// projection/state/attempts.ts
var Attempts = class {
  #all = [];
  all = this.#all;
  running;
  /** The prompt that the running one sends, if it is a resend or a replay. */
  get prompt() {
    const { ask, start } = this.running ?? {};
    const old = (ask && "prompt" in ask ? ask.prompt : ask?.wording?.node)?.logged;
    return old?.kind === "prompt" ? start?.nearest(({ written }) => written?.repeats === old) : void 0;
  }
  begin(attempt) {
    this.#all.push(attempt);
    this.running = attempt;
  }
  /** A new turn of DSH's, which is the running attempt's if there is one. */
  turnAt(startSeq, number3) {
    const attempt = this.running;
    const { redoes, expands = NONE2, steering } = attempt ?? {};
    const turn = { number: number3, startSeq, redoes, expands, steering, endSeq: Infinity };
    if (!attempt) return turn;
    attempt.turn = turn;
    if (!redoes) attempt.target.turn = turn;
    return turn;
  }
  noteNotice() {
    if (this.running) this.running.woken = true;
  }
  end() {
    const attempt = this.running;
    this.running = void 0;
    return attempt;
  }
};
var NONE2 = [];
var hasText2 = ({ kind, stored: stored2 }) => kind === "reply" && !isBlank(textOf(stored2));
function joinedText({ text: text2, join: join5, seams }, { id: id2, stored: stored2 }) {
  const [more, seam2] = [textOf(stored2), seams?.[id2]];
  return seam2 ? joinAt(text2, more, seam2) : (join5 === "exact" ? joinExactly : joinAsReleased)(text2, more);
}
var addsNothing2 = (continued2, next) => continued2.join === "exact" && blocksOf(next.stored, "tool-call").length === 0 && joinedText(continued2, next).trim() === continued2.text.trim();
function join(continued2, next) {
  const { reply: reply2, text: text2, reasoning } = continued2;
  const { stored: stored2 } = next;
  const both = joinedText(continued2, next);
  const own2 = reasoningOf(stored2);
  const thought = isBlank(text2) ? [reasoning, own2].filter(Boolean).join("\n\n") : reasoning || (blocksOf(stored2, "tool-call").length > 0 ? own2 : "");
  next.message = resign({ ...stored2, content: withReasoning(withText(stored2.content, both), thought) });
  next.continues = reply2;
}

// projection/state/followers.ts
var isInserted = ({ logged }) => logged?.inserted === true;
var Followers = class {
  constructor(timeline) {
    this.timeline = timeline;
  }
  timeline;
  /** By their leader, newest first. */
  #all = /* @__PURE__ */ new Map();
  add(cause, follower) {
    const timeline = this.timeline;
    const { logged, leader, unless } = follower;
    this.#all.set(leader, [follower, ...this.#all.get(leader) ?? []]);
    const isBarred = (child) => messagesOf(isInserted(child) ? child.childrenPast(isInserted) : [child]).some((one) => unless.includes(one));
    for (const [index, node2] of (leader ? timeline.nodesOf(leader) : [timeline.root]).entries()) {
      const under = node2.children().filter((child) => !isBarred(child));
      timeline.splice(Graft.of({ ...cause, id: `${cause.id}/${index}` }, node2, [logged]), under);
    }
    timeline.shiftHead(cause, this.corrected({ head: timeline.head }));
  }
  /** From now on each stays where it stands. */
  release() {
    this.#all.clear();
  }
  /** The same destination, on the path that has each follower after its leader. */
  corrected(destination) {
    if (this.#all.size === 0) return destination;
    const { head, along = [], carried = [] } = destination;
    const path = head.path();
    const wanted = this.#withFollowers([...messagesOf(path), ...along, ...carried].filter(({ inserted }) => !inserted));
    const firstCarried = carried.find(({ inserted }) => !inserted);
    const end = firstCarried ? wanted.indexOf(firstCarried) : wanted.length;
    let shared = 0;
    while (shared < end && path[shared]?.logged === wanted[shared]) shared += 1;
    return {
      head: path[shared - 1] ?? this.timeline.root,
      along: wanted.slice(shared, end),
      carried: wanted.slice(end)
    };
  }
  #withFollowers(leaders) {
    const held = new Set(leaders);
    const after = (leader) => (this.#all.get(leader) ?? []).flatMap(
      ({ logged, unless }) => unless.some((one) => held.has(one)) ? [] : [logged, ...after(logged)]
    );
    return [...after(void 0), ...leaders.flatMap((leader) => [leader, ...after(leader)])];
  }
};

// projection/state/marks.ts
var Marks = class {
  #values = /* @__PURE__ */ new Map();
  all = this.#values;
  /** Returns the marking that takes this one back. */
  set(marking) {
    const before = marking.map(([node2]) => [node2, this.#values.get(node2)]);
    for (const [node2, value] of marking) {
      if (value === void 0) this.#values.delete(node2);
      else this.#values.set(node2, value);
    }
    return before;
  }
  above(end) {
    return [...this.#values.keys()].filter((node2) => node2.leadsTo(end));
  }
};

// projection/state/notes.ts
var sameNote = (a, b) => a?.text === b?.text && a?.depth === b?.depth;
var Notes = class {
  #history = [];
  get current() {
    return this.#history.at(-1)?.note ?? null;
  }
  get everSet() {
    return this.#history.length > 0;
  }
  /** Returns the one that stood before. */
  set(seq, note2) {
    const before = this.current;
    if (note2 !== before) this.#history.push({ seq, note: note2 });
    return before;
  }
  /** Whether a reply was asked for with just this note. A step builds its request again on each retry. */
  wasSentFor({ from, seq }, note2) {
    const last = this.#history.findLast((entry) => entry.seq < seq);
    return last ? last.seq < from && sameNote(last.note, note2) : note2 === null;
  }
};

// projection/state/records.ts
var Records = class {
  #applied = [];
  applied = this.#applied;
  #skipped = [];
  skipped = this.#skipped;
  #void = /* @__PURE__ */ new Set();
  voided = this.#void;
  /** Whether a record was applied that turned out void, so that the log has to be folded anew. */
  outdated = false;
  /** `voided` are the records that a later one of this log calls void. */
  constructor(voided) {
    for (const id2 of voided) this.#void.add(id2);
  }
  add(record5) {
    this.#applied.push(record5);
  }
  skip(seq, reason) {
    this.#skipped.push({ seq, reason });
  }
  void(id2) {
    this.outdated ||= !this.#void.has(id2);
    this.#void.add(id2);
  }
};

// projection/state/runs.ts
var Runs = class {
  current;
  /** What its next attempt is to ask. */
  get next() {
    return this.current?.asks[this.current.done];
  }
  begin(id2, plan) {
    this.current = { ...plan, id: id2, done: 0, running: true };
  }
  setRunning(running) {
    this.current &&= { ...this.current, running };
  }
  /** A failed try is behind the run. A replay cannot go on past a prompt that has no answer. */
  attemptEnded(answered, stopped) {
    const run = this.current;
    if (!run) return;
    const isBehind = answered || run.kind === "tries" && !stopped;
    const done = run.done + (isBehind ? 1 : 0);
    this.current = done < run.asks.length ? { ...run, done, running: run.running && isBehind && !stopped } : void 0;
  }
  end() {
    this.current = void 0;
  }
};

// projection/state/timeline.ts
var Timeline = class {
  root = new Node();
  #head = this.root;
  #moves = [];
  moves = this.#moves;
  /** In log order. */
  #own = [];
  /** The other nodes of each message, as far as the head has been under them. */
  #grafted = /* @__PURE__ */ new Map();
  #visited = /* @__PURE__ */ new Set();
  #grafts = [];
  #graftNumbers = /* @__PURE__ */ new Map();
  /** The seqs of the messages that the path to the head does not hold. */
  #offPath = /* @__PURE__ */ new Set();
  offPath = this.#offPath;
  get head() {
    return this.#head;
  }
  get isEmpty() {
    return this.#own.length === 0;
  }
  get hasGrafts() {
    return this.#grafts.length > 0;
  }
  grow(logged) {
    if (this.isEmpty) this.root.readAt(logged.seq - 0.5);
    const node2 = new Node(logged, this.#head);
    this.#head.take(node2);
    this.#head = node2;
    this.#own.push(node2);
  }
  /** For a message that has no node yet. */
  setAside(logged) {
    this.#offPath.add(logged.seq);
  }
  /** Puts a graft of one node between a node and some of its children. At the head, the head goes on to it. */
  splice(graft, under) {
    const { onto, end } = graft;
    onto.splice(end, under);
    this.#number(graft);
    this.#visit(end);
    if (this.#head === onto) this.#head = end;
    if (end.leadsTo(this.#head)) this.#offPath.delete(end.seq);
  }
  moveHead(cause, destination) {
    const left = this.#head;
    this.shiftHead(cause, destination);
    this.#moves.push({ seq: cause.seq, left, head: this.#head });
  }
  /** As `moveHead`, where the conversation stays on its branch, so that nothing has to follow. */
  shiftHead(cause, { head, graft, along = [], carried = [] }) {
    if (graft) this.#plant(graft);
    let end = this.#goAlong(cause, head, along);
    if (carried.length > 0) end = this.#plant(Graft.of(this.#unused(cause), end, carried));
    const { left, entered } = diverge(this.#head, end);
    for (const { seq } of left) this.#offPath.add(seq);
    for (const { seq } of entered) this.#offPath.delete(seq);
    for (const node2 of end.below(end.forkWith(this.#head))) if (node2.maker) this.#visit(node2);
    this.#head = end;
  }
  /** Whether the path to the head holds a message. True for one that is in no branch. */
  holds(logged) {
    return !this.#offPath.has(logged.seq);
  }
  holdsAt(head, logged) {
    return this.nodesOf(logged).some((node2) => node2.leadsTo(head));
  }
  wasVisited(node2) {
    return !node2.maker || this.#visited.has(node2);
  }
  /** The first nodes of the branches that a record grafted. */
  graftedBy(id2) {
    return this.#graft(id2)?.tops ?? [];
  }
  ownNode(logged) {
    const node2 = lastUpTo(this.#own, logged.seq);
    return node2?.logged === logged ? node2 : void 0;
  }
  /** Those that were visited, its own first. */
  nodesOf(logged) {
    const own2 = this.ownNode(logged);
    return [...own2 ? [own2] : [], ...this.#grafted.get(logged) ?? []];
  }
  /** The node on the visible path, or else the message's first. */
  nodeOf(logged) {
    const nodes = this.nodesOf(logged);
    return nodes.findLast((node2) => node2.leadsTo(this.#head)) ?? nodes[0];
  }
  /** Where the head stood when the event at `seq` was logged, or above the messages that were inserted there. */
  headAt(seq) {
    const grown = lastUpTo(this.#own, seq) ?? this.root;
    const move = lastUpTo(this.#moves, seq);
    return move && move.seq > grown.seq ? move.head : grown;
  }
  /** The head, or the place that it left last, among those that are accepted. */
  lastVisited(accept, since = -1) {
    return accept(this.#head) ? this.#head : this.#moves.findLast(({ seq, left }) => seq >= since && accept(left))?.left;
  }
  /**
   * Where undoing the move at `seq` leads: to the head that it left, or below that as far as the branch is visible now
   * or has grown since. A move that did not leave its branch, such as a retry, has only its own result below.
   */
  returnPoint(seq) {
    const move = lastUpTo(this.#moves, seq);
    if (move?.seq !== seq) return void 0;
    const { left, head } = move;
    const below = left.leadsTo(head) ? void 0 : this.lastVisited((visited) => left.leadsTo(visited), seq);
    return below === this.#head || below?.below(left).some(({ since }) => since > seq) ? below : left;
  }
  /** For a record. It is made of ids, so no migration of the log can move it. */
  name(node2) {
    const { first, copiedBy } = this.#lineage(node2);
    const via = copiedBy.length > 0 ? copiedBy : void 0;
    return { id: node2.logged?.id ?? null, in: first.maker?.id, via };
  }
  resolve({ id: id2, in: graft, via = [] }, messages) {
    if (id2 === null) return this.root;
    const numbers = [graft, ...via].map((one) => one === void 0 ? void 0 : this.#graftNumbers.get(one) ?? -1);
    return this.#find(messages.byId(id2), numbers);
  }
  /** For a reader: the message's seq, `.` and the graft that made its first node, `~` and each that copied that. */
  idOf(node2) {
    const { first, copiedBy } = this.#lineage(node2);
    const numberOf = (graft) => this.#graftNumbers.get(graft);
    return [first.maker ? `${node2.seq}.${numberOf(first.maker.id)}` : node2.seq, ...copiedBy.map(numberOf)].join("~");
  }
  byId(id2, messages) {
    const [, seq, graft, via = ""] = /^(\d+)(?:\.(\d+))?((?:~\d+)*)$/.exec(id2) ?? [];
    const numbers = [graft, ...via.split("~").slice(1)].map((one) => one === void 0 ? void 0 : Number(one));
    return this.#find(messages.bySeq(Number(seq ?? -1)), numbers);
  }
  #find(logged, [first, ...copiedBy]) {
    let node2 = logged && (first === void 0 ? this.ownNode(logged) : this.#grafts[first - 1]?.nodeOf(logged));
    for (const number3 of copiedBy) node2 = node2 && this.#grafts[(number3 ?? 0) - 1]?.copyOf(node2);
    return node2;
  }
  /** A graft finds the nodes on the way to its end by their message, and its other copies by their source. */
  #lineage(node2) {
    const copiedBy = [];
    let first = node2;
    for (; first.source && first.maker instanceof Graft; first = first.source) {
      if (first.maker.nodeOf(first.logged) === first) break;
      copiedBy.push(first.maker.id);
    }
    return { first, copiedBy: copiedBy.reverse() };
  }
  /** An inserted message that is new to the timeline goes in above the branches that are there. */
  #goAlong(cause, start, messages) {
    const isNew = (logged) => logged.inserted && !this.#grafted.has(logged);
    let node2 = start;
    for (const [index, logged] of messages.entries()) {
      const children = node2.children();
      const child = children.findLast((one) => one.logged === logged);
      const next = !child && isNew(logged) && messages.slice(index).find((one) => !isNew(one));
      if (child) node2 = child;
      else if (children.some((one) => one.logged === next)) {
        const graft = Graft.of(this.#unused(cause), node2, [logged]);
        this.splice(graft, children);
        node2 = graft.end;
      } else return this.#plant(Graft.of(this.#unused(cause), node2, messages.slice(index)));
    }
    return node2;
  }
  #plant(graft) {
    if (this.#graft(graft.id) === graft) return graft.end;
    for (const top of graft.tops) graft.onto.take(top);
    this.#number(graft);
    return graft.end;
  }
  #graft(id2) {
    return this.#grafts[(this.#graftNumbers.get(id2) ?? 0) - 1];
  }
  #number(graft) {
    this.#graftNumbers.set(graft.id, this.#grafts.push(graft));
  }
  /** Of the grafts of one cause, each has an id of its own. */
  #unused({ id: id2, seq }) {
    let count = 1;
    while (this.#graftNumbers.has(`${id2}:${count}`)) count += 1;
    return { id: `${id2}:${count}`, seq };
  }
  #visit(node2) {
    if (this.#visited.has(node2) || !node2.logged) return;
    this.#visited.add(node2);
    const nodes = this.#grafted.get(node2.logged);
    if (nodes) nodes.push(node2);
    else this.#grafted.set(node2.logged, [node2]);
  }
};

// projection/state/turns.ts
var Turns = class {
  #all = [];
  all = this.#all;
  #breakdowns = [];
  breakdowns = this.#breakdowns;
  current = { number: 0, startSeq: 0, expands: [], endSeq: 0 };
  /** The seq at which the running step began. */
  stepStart;
  #lastMessageSeq = -1;
  /** Whether the running turn has a message in the timeline. */
  isOpened = false;
  lastPrompt;
  /** The newest reply, also one without content. */
  lastReply;
  /** Whether a request is being built or answered. */
  get awaitsReply() {
    return this.stepStart !== void 0 && (this.lastReply?.seq ?? -1) < this.stepStart;
  }
  /** Whether the running turn has logged a message. */
  get hasSpoken() {
    return this.#lastMessageSeq > this.current.startSeq;
  }
  /** The seq after the newest message, or after the start of the running step. */
  get boundary() {
    return Math.max(this.#lastMessageSeq, this.stepStart ?? -1) + 1;
  }
  /** Whether the next message may begin a turn. A prompt may also after context, since it can be brought over without. */
  isOpenedBy(kind) {
    const hasOnlyContext = this.lastPrompt?.turn !== this.current && this.lastReply?.turn !== this.current;
    return !this.isOpened || kind === "prompt" && hasOnlyContext;
  }
  start(turn) {
    this.current = turn;
    this.isOpened = false;
    this.#all.push(turn);
  }
  step(startSeq) {
    this.stepStart = startSeq;
  }
  note(logged) {
    this.#lastMessageSeq = logged.seq;
    if (logged.covers) return;
    if (logged.inTimeline) this.isOpened = true;
    if (logged.kind === "prompt") this.lastPrompt = logged;
    if (logged.stored.role === "assistant") this.lastReply = logged;
  }
  end(seq, stopped) {
    this.current.endSeq = seq;
    this.stepStart = void 0;
    if (stopped) this.current.ending = "stopped";
  }
  abandon() {
    this.current.ending = "abandoned";
  }
  brokeDown(head, error2) {
    this.#breakdowns.push({ turn: this.current, from: this.boundary, to: this.current.endSeq + 1, head, error: error2 });
  }
};

// projection/state/session.ts
var belongsToPrompt = (source) => source.kind === "skill-invocation" || source.form === "recall";
var SessionState = class {
  messages = new Messages();
  surface = new Surface();
  timeline = new Timeline();
  followers = new Followers(this.timeline);
  turns = new Turns();
  overlays = new Overlays();
  labels = new Marks();
  aside = new Marks();
  notes = new Notes();
  sideEdits = new SideEdits();
  undo = new UndoStack();
  attempts = new Attempts();
  runs = new Runs();
  records;
  #rewind;
  #revision = 0;
  #reshapedAt = -1;
  constructor(voided = []) {
    this.records = new Records(voided);
  }
  /** Grows with each change, and not with messages. */
  get revision() {
    return this.#revision;
  }
  /** The seq of the last event that changed the conversation other than at its end. */
  get reshapedAt() {
    return this.#reshapedAt;
  }
  /** The rewind that no human prompt has followed yet. */
  get rewind() {
    return this.#rewind && this.#rewind.since > (this.turns.lastPrompt?.seq ?? -1) ? this.#rewind : void 0;
  }
  /** The attempt that came to nothing, until the conversation moves on. */
  get failedAttempt() {
    const { current, breakdowns } = this.turns;
    const [breakdown, attempt] = [breakdowns.at(-1), this.attempts.all.at(-1)];
    const isLatest = breakdown?.turn === current && attempt?.turn === current;
    return isLatest && current.ending === "abandoned" && breakdown.head === this.timeline.head ? attempt : void 0;
  }
  /** The manifests of the restores of files that an operation takes back, newest first. */
  restoresUndoneBy(op) {
    const { undo: undo2, rewind: rewind2 } = this;
    if (op === "undo" || op === "redo") return (op === "undo" ? undo2.last : undo2.next)?.restores ?? [];
    const first = op === "cancel" ? undo2.steps.findIndex(({ of }) => rewind2?.records.includes(of.id)) : -1;
    const cancelled = first < 0 ? [] : undo2.steps.slice(first);
    return cancelled.reverse().flatMap(({ restores }) => restores);
  }
  /** Takes in one of DSH's own events. */
  follow(event) {
    const { seq } = event;
    const { attempts, surface, timeline, turns } = this;
    switch (event.type) {
      case "message":
        this.#append(event);
        break;
      case "replacement":
        this.#replace(event);
        break;
      case "turn-start":
        turns.start(attempts.turnAt(seq, event.turn));
        break;
      case "turn-end":
        this.#endTurn(event);
        break;
      case "step-start":
      case "step-end":
        turns.step(event.type === "step-start" ? seq : void 0);
        break;
      case "compaction-start":
      case "compaction-end":
        surface.compacting(event.type === "compaction-start" ? { id: event.id, seq, head: timeline.head } : void 0);
        break;
      case "resume":
        surface.compacting(void 0);
        turns.step(void 0);
        this.#abandonAttempt(seq);
        this.runs.setRunning(false);
        break;
    }
  }
  /** Makes the change of the record `id`, and returns its inverse. */
  apply(seq, change, id2 = "") {
    const { move, attempt, run } = change;
    const inverse = this.#make({ id: id2, seq }, change);
    if (typeof run === "object") this.runs.begin(id2, run);
    else if (run === "resumed" || run === "stopped") this.runs.setRunning(run === "resumed");
    else if (move || run === "ended") this.runs.end();
    if (attempt) {
      const start = this.timeline.head;
      this.attempts.begin({ ...attempt, id: id2, seq, start, fallback: inverse, run: this.runs.current?.id });
    }
    return inverse;
  }
  /** Ends a batch of events. */
  commit() {
    this.overlays.commit();
    this.undo.commit();
  }
  #make(cause, change) {
    const { adds, splice: splice2, follower, move } = change;
    const { seq } = cause;
    this.#revision += 1;
    this.#reshapedAt = seq;
    if (adds) {
      this.messages.add(adds);
      this.timeline.setAside(adds);
      this.#passPin(adds.written?.repeats, adds, seq);
    }
    if (splice2) this.timeline.splice(splice2.graft, splice2.under);
    if (follower) this.followers.add(cause, follower);
    const inverse = {
      overlays: change.overlays?.map(([logged, overlay]) => [logged, this.overlays.set(logged, seq, overlay)]),
      labels: change.labels && this.labels.set(change.labels),
      aside: change.aside && this.aside.set(change.aside),
      note: change.note === void 0 ? void 0 : this.notes.set(seq, change.note),
      sideEdits: change.sideEdits && this.sideEdits.set(seq, change.sideEdits)
    };
    if (!move) return inverse;
    const back = this.#move(cause, move);
    const revived = this.aside.set(this.aside.above(this.timeline.head).map((node2) => [node2, void 0]));
    return { ...inverse, aside: [...revived, ...inverse.aside ?? []], move: back };
  }
  #move(cause, move) {
    const back = { head: this.timeline.head, rewind: this.rewind };
    this.timeline.moveHead(cause, this.followers.corrected(move));
    this.#rewind = move.rewind && { ...move.rewind, since: cause.seq };
    this.attempts.end();
    return back;
  }
  /** A new wording or a replay of a pinned message is pinned. That is part of its version, and so no part of any undo. */
  #passPin(from, to, seq) {
    const { stamps } = this.overlays;
    if (!from || !stamps.get(from.seq)?.overlay.pinned) return;
    this.overlays.set(to, seq, { layers: stamps.get(to.seq)?.overlay.layers ?? [], pinned: true });
  }
  #append(event) {
    const { turns, attempts } = this;
    const { seq, kind, message: message2 } = event;
    if (kind === "prompt") {
      if (attempts.running && !attempts.running.woken) this.#abandonAttempt(seq, false);
      this.runs.end();
    }
    const prompt = belongsToPrompt(message2.source) && (turns.lastPrompt?.turn === turns.current ? turns.lastPrompt : attempts.prompt?.logged);
    const logged = new LoggedMessage(event, {
      turn: turns.current,
      opens: turns.isOpenedBy(kind) && (attempts.running ? "after-reply" : true),
      from: message2.role === "assistant" ? turns.boundary : seq,
      owner: kind === "result" ? turns.lastReply : kind === "context" && prompt || void 0
    });
    this.messages.add(logged);
    this.surface.append(logged);
    turns.note(logged);
    if (logged.isNotice) attempts.noteNotice();
    if (logged.inTimeline) this.timeline.grow(logged);
  }
  #replace(event) {
    const kind = event.kind === "context" && this.surface.compaction ? "summary" : event.kind;
    const logged = new LoggedMessage({ ...event, kind }, { turn: this.turns.current });
    this.messages.add(logged);
    this.surface.replace(logged, event.start, event.end);
    this.turns.note(logged);
    this.#reshapedAt = event.seq;
  }
  #endTurn({ seq, outcome, error: error2 = "", crashed = false }) {
    const { turns, timeline, runs } = this;
    const stopped = outcome === "stopped";
    turns.end(seq, stopped);
    const attempt = this.attempts.running;
    const made = attempt ? timeline.head.below(timeline.head.forkWith(attempt.start)) : [];
    const isAnswer = (one) => one.isLogged && hasText2(one) && !(attempt?.continues && addsNothing2(attempt.continues, one));
    const answer = outcome === "failed" ? void 0 : messagesOf(made).find(isAnswer);
    if (attempt && answer) this.#finishAttempt(seq, attempt, made, answer);
    else this.#abandonAttempt(seq);
    if (attempt?.run) runs.attemptEnded(answer !== void 0, stopped || crashed);
    else if (stopped) runs.setRunning(false);
    if (outcome !== "completed" || attempt && !answer) turns.brokeDown(timeline.head, stopped ? null : error2);
  }
  #finishAttempt(seq, attempt, made, answer) {
    const { expands, steering, continues } = attempt;
    this.attempts.end();
    if (expands.length > 0 || tellsModel(steering)) this.#reshapedAt = seq;
    if (continues) {
      join(continues, answer);
      attempt.joined = answer;
      if (continues.join === "exact") this.#passPin(continues.reply, answer, seq);
    }
    this.#keepLater({ id: `${attempt.id}:end`, seq }, attempt, made);
  }
  /** The new version is read where the old one ended, so the later turns stay where DSH has them. */
  #keepLater(cause, attempt, made) {
    const { ask, keeps: carried } = attempt;
    if (!("keeps" in ask) || !ask.keeps || !carried?.length) return;
    const { head } = this.timeline;
    const { end, branches } = ask.keeps;
    const shared = head.forkWith(end);
    const after = ask.last.leadsTo(shared) ? shared : ask.last;
    for (const node2 of made.filter((one) => !one.leadsTo(shared))) {
      node2.readAt(after.place);
      if (node2.logged?.isLogged) node2.logged.place = after.place;
    }
    const later = { after, end, asOf: attempt.seq - 1, without: new Set(this.aside.all.keys()) };
    const graft = branches && Graft.keeping(cause, head, later);
    this.#make(cause, { move: graft ? { head: graft.end, graft } : { head, carried } });
    attempt.landed = this.timeline.head;
  }
  #abandonAttempt(seq, ownsTurn = true) {
    const attempt = this.attempts.end();
    if (!attempt?.fallback.move) return;
    if (ownsTurn && attempt.turn) this.turns.abandon();
    this.undo.giveUp(attempt.seq);
    const { head } = this.timeline;
    const { move, aside = [] } = attempt.fallback;
    const fork = head.forkWith(move.head);
    const left = head.below(fork);
    const inserted = fork === move.head ? left.filter((node2) => node2.nearest((one) => !one.inserted).leadsTo(fork)) : [];
    const firsts = [left, left.filter((node2) => !node2.leadsTo(attempt.start))].flatMap(
      (nodes) => nodes.find(({ logged }) => !logged?.inserted) ?? []
    );
    const back = {
      move: { ...move, head: inserted.at(-1) ?? move.head },
      aside: [...aside, ...firsts.map((node2) => [node2, "void"])]
    };
    this.#make({ id: `${attempt.id}:end`, seq }, withReports(back, head, attempt.seq));
  }
};

// projection/projector.ts
var Projector = class {
  /** `log` gives all events so far. */
  constructor(log) {
    this.log = log;
    this.#state = this.#foldAll([]);
  }
  log;
  #state;
  #cache;
  #answers;
  get state() {
    const { records } = this.#state;
    if (records.outdated) this.#state = this.#foldAll(records.voided);
    return this.#state;
  }
  /** False until the first operation. Until then DSH's own history is the right one. */
  get inUse() {
    return this.#state.revision > 0;
  }
  get view() {
    return this.#valid()?.view ?? new Perspective(this.state);
  }
  get lines() {
    return this.composition().lines;
  }
  follow(event) {
    fold(this.#state, [event]);
    this.#valid()?.extend();
    this.#answers = void 0;
  }
  composition() {
    const known = this.#valid();
    if (known) return known;
    const { state } = this;
    const composition = new Composition(new Perspective(state));
    this.#cache = { reshapedAt: state.reshapedAt, standingSeq: state.surface.lastStandingSeq, composition };
    return composition;
  }
  /** A view that walks the whole conversation, worked out once until the log grows. Its readers share the answer. */
  remembered(name2, view) {
    const composition = this.composition();
    if (this.#answers?.composition !== composition) this.#answers = { composition, byName: /* @__PURE__ */ new Map() };
    const { byName } = this.#answers;
    if (!byName.has(name2)) byName.set(name2, view(composition));
    return byName.get(name2);
  }
  /** Whether the event at `seq`, of whatever type, happened at a place of the visible path. */
  shows(seq) {
    const { timeline } = this.state;
    const { logged } = timeline.headAt(seq);
    return !logged || timeline.holds(logged);
  }
  /** The request that was built at `seq`, if the conversation has only grown since. */
  requestAt(seq) {
    const { reshapedAt, surface } = this.state;
    if (reshapedAt >= seq) return void 0;
    const { view, lines, expanded } = this.composition();
    if (expanded.length > 0 && surface.lastStandingSeq >= seq) return void 0;
    const end = lines.findLastIndex(({ anchor: anchor2 }) => anchor2.seq < seq);
    if (lines[end]?.message.role === "assistant") return void 0;
    return withNote(view, lines.slice(0, end + 1)).map(({ message: message2 }) => message2);
  }
  /** Every change of the revision also reshapes, so that one number tells whether the lines still hold. */
  #valid() {
    const cache = this.#cache;
    const { reshapedAt, surface } = this.#state;
    if (cache?.reshapedAt !== reshapedAt) return void 0;
    const holds = cache.standingSeq === surface.lastStandingSeq || cache.composition.expanded.length === 0;
    return holds ? cache.composition : void 0;
  }
  #foldAll(voided) {
    const state = new SessionState(voided);
    fold(state, this.log());
    return state;
  }
};

// projection/views/find.ts
var MAX_LISTED = 1e3;
var AROUND = 40;
function find(view, sought, among = searchable(view)) {
  const found = { total: 0, matches: [] };
  for (const logged of among) {
    const layer = view.layerOf(logged);
    if (layer?.state === "deleted" || view.isOrphan(logged) || view.isDiscarded(logged)) continue;
    const parts = partsOf(view.read(logged)).filter(({ part }) => part === "arguments" || !isRemoved(layer));
    const hits = parts.map((part) => ({ ...part, spans: spansIn(part, sought) })).filter(({ spans }) => spans.length > 0);
    for (const [part, own2] of Map.groupBy(hits, (hit) => hit.part)) {
      found.total += countOf(own2);
      if (found.matches.length >= MAX_LISTED) continue;
      found.matches.push({ seq: logged.seq, messageId: logged.id, part, ...hitOf(own2), visible: view.shows(logged) });
    }
  }
  return found;
}
var countOf = (texts) => texts.reduce((sum, { spans }) => sum + spans.length, 0);
function hitOf(texts) {
  const around = aroundOf(texts[0]?.text ?? "", texts[0]?.spans[0] ?? [0, 0]);
  return { count: countOf(texts), excerpt: around.join(""), around };
}
function aroundOf(input, [index, end]) {
  const inLine = (text2) => text2.toWellFormed().replace(/^\ufffd|\ufffd$/g, "").replace(/\s+/g, " ");
  const before = `${index > AROUND ? "\u2026" : ""}${inLine(input.slice(Math.max(0, index - AROUND), index))}`;
  const after = `${inLine(input.slice(end, end + AROUND))}${end + AROUND < input.length ? "\u2026" : ""}`;
  return [before, inLine(input.slice(index, Math.min(end, index + 200))), after];
}

// projection/views/pieces.ts
function sharedEnd(one, other) {
  let length = 0;
  while (length < other.length && one.at(-1 - length) === other.at(-1 - length)) length++;
  return new RegExp("^\\p{Cs}", "u").test(other.slice(other.length - length)) ? length - 1 : length;
}
function continuations({ state }) {
  return state.attempts.all.flatMap(({ continues, turn }) => {
    if (!continues) return [];
    const replies = state.messages.all.filter((one) => one.turn === turn && one.isLogged && hasText2(one));
    return replies.map((next) => {
      const [old, more, whole2] = [continues.text, textOf(next.stored), joinedText(continues, next)];
      return { next, reply: continues.reply, old, more, whole: whole2 };
    });
  });
}
function seamsOf(view) {
  const seams = /* @__PURE__ */ new Map();
  for (const { next, reply: reply2, old, more, whole: whole2 } of continuations(view)) {
    const kept = sharedStart(whole2, old);
    const taken = sharedEnd(whole2.slice(kept), more);
    const seam2 = [kept, whole2.slice(kept, whole2.length - taken), more.length - taken];
    seams.set(reply2.id, { ...seams.get(reply2.id), [next.id]: seam2 });
  }
  return seams;
}
function within({ source, from, at, length }, spans) {
  return spans.flatMap(([start, end]) => {
    const [first, last] = [from + Math.max(start - at, 0), from + Math.min(end - at, length)];
    const piece = first < last ? source.slice(first, last) : "";
    return piece.trim() ? [[last - piece.trimStart().length, first + piece.trimEnd().length]] : [];
  });
}
function piecesOf2(view, sought) {
  const pieces = /* @__PURE__ */ new Map();
  const add = (text2, spans) => {
    if (spans.length > 0) pieces.set(text2, [...pieces.get(text2) ?? [], ...spans]);
  };
  function traceJoin(old, more, whole2) {
    const spans = [...sought.spansIn(whole2), ...pieces.get(whole2) ?? []];
    const length = sharedEnd(whole2, more);
    add(old, within({ source: old, from: 0, at: 0, length: sharedStart(whole2, old) }, spans));
    add(more, within({ source: more, from: more.length - length, at: whole2.length - length, length }, spans));
  }
  function traceReplacement(record5) {
    const { replace: replace2, texts } = replacedBy(view, record5);
    const uses = [];
    for (const { spans: replaced, ...part } of texts) {
      const inJson = part.part === "arguments" && isJson(part.text);
      const put = inJson ? JSON.stringify(replace2).slice(1, -1) : replace2;
      const stretches = [];
      let [text2, from] = ["", 0];
      for (const [start, end] of [...replaced, [part.text.length, -1]]) {
        stretches.push({ source: part.text, from, at: text2.length, length: start - from });
        text2 += part.text.slice(from, start) + (end < 0 ? "" : put);
        from = end;
      }
      const isTraceable = part.part !== "name" && (!inJson || isJson(text2));
      const spans = isTraceable ? [...spansIn({ ...part, text: text2 }, sought), ...pieces.get(text2) ?? []] : [];
      const inSource = stretches.flatMap((stretch) => within(stretch, spans));
      add(part.text, inSource);
      for (const { at, length } of stretches.slice(0, -1)) {
        uses.push(put === replace2 ? within({ source: put, from: 0, at: at + length, length: put.length }, spans) : []);
      }
    }
    if (uses.every(({ length }) => length > 0)) add(replace2, uses.flat());
  }
  const steps = [
    ...continuations(view).flatMap(
      ({ next: { seq }, old, more, whole: whole2 }) => (
        // The join may have put a space into the text.
        [whole2, old + more].map((text2) => ({ seq, trace: () => traceJoin(old, more, text2) }))
      )
    ),
    ...view.state.records.applied.filter(({ operation }) => operation.op === "substitute").map((record5) => ({ seq: record5.seq, trace: () => traceReplacement(record5) }))
  ];
  for (const { trace } of steps.sort((a, b) => b.seq - a.seq)) trace();
  return pieces;
}

// projection/views/revision.ts
var LEANINGS = ["", " Change few words.", " Word it freely.", " Avoid the most obvious wording."];
var MOST_ALTERNATIVES = LEANINGS.length;

// dsh/erase/content.ts
var isObject3 = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var parsed = (json) => parseJson(json);
var keys = (list) => new Set(list.trim().split(/\s+/));
var CONTENT = keys(`
  args aside content description detail draft error instruction label line message name names newText note objective
  oldText persona placeholder prompt queued reasoning replace reply subject summary system text title typed
`);
var STRUCTURE = keys(`
  agentModel agentPreset agentProvider agentReasoningEffort allow blockedBy clientTimeZone code cwd deny digest kind
  manifest mediaType model op owner plugin point policyKey preset provider reasoningEffort role scope source
  titleProvider toolName type version
`);
var ID_OR_TIME = /^id$|[a-z](Ids?|At)$/;
var BY_ID = keys("arguments names");
var SKIPPED = keys("config replayState stream tools");
var EXCERPTS = keys("label summary title");
var KEYWORD2 = /^[a-z]+([A-Z][a-z]+)*([-_/:][a-z]+)*$/;
var GENERATED_ID = /^\S*[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\S*$/;
var Content = class {
  constructor(mask) {
    this.mask = mask;
  }
  mask;
  /** Ids seen so far. A record names messages under many keys. */
  #ids = /* @__PURE__ */ new Set();
  #excerpts = [];
  event(data) {
    this.#object(data, "dsh");
  }
  record(record5) {
    this.#object(record5, "record");
  }
  /** Masks the starts of the text at which excerpts were cut. Only a log that holds the whole text proves them that. */
  finishExcerpts() {
    for (const finish of this.#excerpts) finish();
  }
  #object(object3, author2) {
    for (const [key, value] of Object.entries(object3)) {
      if (author2 === "dsh" && SKIPPED.has(key)) continue;
      if (author2 === "dsh" && /^names?$/.test(key) && !("attachmentId" in object3)) continue;
      if (key === "lines" && Array.isArray(value)) this.#lines(value);
      this.#member(object3, key, key, author2);
    }
  }
  #member(holder, at, key, author2) {
    const value = Reflect.get(holder, at);
    const inner = author2 === "dsh" && (key === "meta" || key === "arguments") ? key : author2;
    if (inner === "arguments" && typeof value !== "string") {
      Reflect.set(holder, at, JSON.parse(this.mask.json(JSON.stringify(value))));
    } else if (Array.isArray(value)) {
      for (const index of value.keys()) this.#member(value, index, key, inner);
    } else if (isObject3(value)) {
      const isAdopted = author2 === "record" && key === "message";
      if (BY_ID.has(key)) for (const id2 of Object.keys(value)) this.#member(value, id2, key, inner);
      else this.#object(value, isAdopted ? "dsh" : inner);
    } else if (typeof value === "string" && this.#isContent(key, value, author2)) {
      Reflect.set(holder, at, key === "arguments" ? this.mask.json(value) : this.mask.text(value));
      const isExcerpt = EXCERPTS.has(key) || author2 === "record" && value.includes("\u2026");
      if (isExcerpt) this.#excerpts.push(() => Reflect.set(holder, at, this.mask.excerpt(Reflect.get(holder, at))));
    }
  }
  #isContent(key, value, author2) {
    if (CONTENT.has(key) || key === "arguments") return true;
    if (author2 !== "meta" && ID_OR_TIME.test(key)) this.#ids.add(value);
    if (author2 !== "meta" && (STRUCTURE.has(key) || ID_OR_TIME.test(key))) return false;
    return !(KEYWORD2.test(value) || GENERATED_ID.test(value) || author2 === "record" && this.#ids.has(value));
  }
  /** The `read` tool keeps a file line by line. */
  #lines(lines) {
    const holders = lines.filter((line) => isObject3(line) && typeof line.text === "string");
    const masked = this.mask.text(holders.map(({ text: text2 }) => text2).join("\n"));
    let at = 0;
    for (const holder of holders) {
      holder.text = masked.slice(at, at + holder.text.length);
      at += holder.text.length + 1;
    }
  }
};

// dsh/sources.ts
var PLUGIN = "dsh-retcon";
var NOTICE_SOURCE = { kind: `plugin:${PLUGIN}`, form: "notice", summary: "Regenerate" };

// dsh/sessions/events.ts
function storedMessage({ data }) {
  return "message" in data ? data.message : data;
}
var readStored = (event) => {
  const message2 = storedMessage(event);
  return message2.content.length > 0 || message2.role === "user" || message2.role === "tool" ? message2 : null;
};
function isRecord(event) {
  if (event.type !== "hook/invoked") return false;
  const data = event.data;
  return data?.point === PLUGIN || LEGACY_SOURCES.includes(data?.source);
}
var EventDecoder = class {
  constructor(read) {
    this.read = read;
  }
  read;
  unknown = /* @__PURE__ */ new Map();
  envelope = { tools: [], contextWindow: void 0 };
  one(event) {
    try {
      const read = toLogEvent(event, this.read) ?? this.#noteEnvelope(event);
      if (read?.type !== "replacement" || !(this.unknown.has(read.start) || this.unknown.has(read.end))) return read;
    } catch {
    }
    this.unknown.set(event.seq, event);
    return void 0;
  }
  *all(events) {
    for (const event of events) {
      const read = this.one(event);
      if (read) yield read;
    }
  }
  #noteEnvelope(event) {
    if (event.type === "request/context") this.envelope.contextWindow = event.data.contextWindow;
    if (event.type === "model/selection") this.envelope.chosen = event.data;
    if (event.type !== "request/header") return;
    const { tools = [], config: config2 } = event.data.header;
    Object.assign(this.envelope, { tools, config: config2 });
    if (sameRoute(config2, this.envelope.chosen ?? {})) this.envelope.chosen = void 0;
  }
};
function toLogEvent(event, read) {
  const { seq } = event;
  switch (event.type) {
    case "turn/start":
      return { seq, type: "turn-start", turn: event.data.turn };
    case "turn/end": {
      const { reason } = event.data;
      return {
        seq,
        type: "turn-end",
        outcome: outcomeOf(reason.kind),
        error: reason.kind === "error" ? reason.error?.message : void 0,
        crashed: reason.kind === "interrupted"
      };
    }
    case "step/start":
      return { seq, type: "step-start" };
    case "step/end":
      return { seq, type: "step-end" };
    case "compaction/start":
      return { seq, type: "compaction-start", id: event.data.compactionId };
    case "compaction/end":
      return { seq, type: "compaction-end" };
    case "session/end-seed":
      return { seq, type: "resume" };
    case "hook/invoked": {
      if (!isRecord(event)) return void 0;
      const { data, time: time2 } = event;
      if (data.point !== PLUGIN) return { seq, type: "legacy", data };
      return { seq, type: "record", id: data.handlerId, time: time2, text: data.matcher };
    }
  }
  if (!("surfaceOp" in event) || !event.surfaceOp) return void 0;
  if (event.ignorable && !/\/(message|result)$/.test(event.type)) return void 0;
  const derived2 = read(event);
  const message2 = derived2 ?? storedMessage(event);
  if (typeof message2.id !== "string" || !Array.isArray(message2.content) || typeof message2.source.kind !== "string") {
    throw new TypeError("Not a message.");
  }
  const kind = derived2 ? kindOf(message2) : "silent";
  const { surfaceOp } = event;
  if (surfaceOp === "append") return { seq, type: "message", time: event.time, kind, message: message2 };
  if (surfaceOp.op !== "replace" || !(surfaceOp.startSeq >= 0)) throw new TypeError("Not a replacement.");
  return { seq, type: "replacement", time: event.time, kind, message: message2, start: surfaceOp.startSeq, end: surfaceOp.endSeq };
}
function outcomeOf(reason) {
  if (reason === "completed" || reason === "max-tokens") return "completed";
  return reason === "aborted" || reason === "forked" ? "stopped" : "failed";
}
function kindOf({ role: role3, source }) {
  if (role3 === "assistant") return "reply";
  if (role3 === "system" || role3 === "developer") return "standing";
  if (source.kind === "user") return "prompt";
  if (source.kind === "tool") return "result";
  if (source.kind === NOTICE_SOURCE.kind) return "silent";
  const standing = ["agent-instructions", "runtime-context"].includes(source.kind) || source.form === "catalog";
  return standing ? "standing" : "context";
}

// dsh/sessions/conversation.ts
var Conversation = class {
  constructor(header, read) {
    this.header = header;
    this.read = read;
    this.decoder = new EventDecoder(read);
  }
  header;
  read;
  decoder;
  #lastRequest;
  /** False until the first operation. */
  get inUse() {
    return this.hasRecords && this.projector.inUse;
  }
  /** Nobody knows how such a conversation reads. */
  get hasNewerRecord() {
    return this.hasRecords && this.projector.state.records.skipped.some(({ reason }) => reason === "newer-version");
  }
  get isSubagent() {
    return this.header.origin === "subagent";
  }
  /** What keeps the fold from mirroring DSH's surface, as the end of the sentence "This DSH lacks …". */
  unreadable() {
    const types = new Set([...this.#folded().unknown.values()].map((event) => event.type));
    return [...types].map((type) => `a known shape of ${type} events`);
  }
  /** What the request for the newest reply carried. Where the history has changed since, the log is folded up to there. */
  lastRequest() {
    const seq = this.projector.state.turns.lastReply?.from;
    if (seq === void 0) return [];
    this.noteLastRequest(this.projector);
    if (this.#lastRequest?.seq === seq) return this.#lastRequest.messages;
    const then = () => new EventDecoder(this.read).all(this.events().slice(0, seq));
    this.#lastRequest = { seq, messages: new Projector(then).composition().request() };
    return this.#lastRequest.messages;
  }
  /** Takes that request from the lines, if they still hold it. */
  noteLastRequest(projector) {
    const seq = projector.state.turns.lastReply?.from;
    if (seq === void 0 || seq === this.#lastRequest?.seq) return;
    const messages = projector.requestAt(seq);
    if (messages) this.#lastRequest = { seq, messages };
  }
  envelope() {
    return this.#folded().envelope;
  }
  /** The model that the session's next turn goes to. Undefined before the first. */
  nextRoute() {
    const { chosen, config: config2 } = this.envelope();
    return chosen ?? config2;
  }
  /** The decoder, once it has been over the log. */
  #folded() {
    return this.projector && this.decoder;
  }
};
var StoredConversation = class extends Conversation {
  hasRecords;
  #events;
  #projector;
  constructor(header, events) {
    super(header, readStored);
    this.#events = events;
    this.hasRecords = events.some(isRecord);
  }
  get projector() {
    const [decoder, events] = [this.decoder, this.#events];
    this.#projector ??= new Projector(function* () {
      yield* decoder.all(events);
      yield { seq: events.length, type: "resume" };
    });
    return this.#projector;
  }
  events(from = 0) {
    return from === 0 ? this.#events : this.#events.slice(from);
  }
};

// dsh/erase/stream.ts
var Stream = class {
  #blocks = /* @__PURE__ */ new Map();
  #others = [];
  /** A run of chunks of one block, as DSH packs them. */
  addRun(run) {
    const isJson2 = Array.isArray(run.args);
    const texts = isJson2 ? run.args : run.texts;
    if (Array.isArray(texts)) for (const key of texts.keys()) this.#add(run.index, isJson2, { holder: texts, key });
  }
  addChunk(chunk) {
    const key = ["text", "argumentsDelta"].find((name2) => typeof chunk[name2] === "string");
    if (key) this.#add(chunk.index, key !== "text", { holder: chunk, key });
    else this.#others.push(chunk);
  }
  addRecord(record5) {
    if (!isObject3(record5)) return;
    if (isObject3(record5.chunk)) this.addChunk(record5.chunk);
    else this.addRun(record5);
  }
  /** The last chunk repeats the reply's signatures. */
  get finish() {
    return this.#others.findLast(({ type }) => type === "finish");
  }
  mask(mask, content) {
    for (const chunk of this.#others) content.event(chunk);
    for (const { isJson: isJson2, pieces } of this.#blocks.values()) {
      const texts = pieces.map(({ holder, key }) => String(Reflect.get(holder, key)));
      const whole2 = texts.join("");
      const masked = isJson2 ? mask.json(whole2) : mask.text(whole2);
      if (masked === whole2) continue;
      let at = 0;
      for (const [index, { holder, key }] of pieces.entries()) {
        const { length } = texts[index];
        Reflect.set(holder, key, masked.slice(at, at + length));
        at += length;
      }
    }
  }
  #add(index, isJson2, piece) {
    const name2 = `${index} ${isJson2}`;
    const block = this.#blocks.get(name2) ?? { isJson: isJson2, pieces: [] };
    this.#blocks.set(name2, block);
    block.pieces.push(piece);
  }
};

// dsh/erase/rows.ts
var PACKED_RUN = /^(text|reasoning|tool-call)-chunks$/;
var SENT = /\/message$|^tool\/result$|^hook\/invoked$|^request\/header$/;
function maskRows(rows, mask) {
  const pass = new Pass(mask);
  for (const row of rows) if (isObject3(row) && isObject3(row.data)) pass.row(String(row.type), row.data);
  return pass.finish();
}
var Pass = class {
  constructor(mask) {
    this.mask = mask;
    this.#content = new Content(mask);
    this.#start = mask.count;
  }
  mask;
  #content;
  #start;
  #records = [];
  #stream = new Stream();
  #repeats = 0;
  #historyChanged = false;
  row(type, data) {
    if (PACKED_RUN.test(type)) this.#stream.addRun(data);
    else if (type === "assistant/chunk") this.#chunk(data);
    else if (type === "assistant/message" || type === "assistant/attempt") this.#reply(data);
    else {
      if (type === "step/end" || type === "llm/retry") this.#endAttempt();
      const before = this.mask.count;
      if (type === "hook/invoked" && typeof data.matcher === "string") this.#record(data, data.matcher);
      else if (type === "session/title-llm-request") this.#titleRequest(data);
      else this.#content.event(data);
      this.#historyChanged ||= this.mask.count > before && SENT.test(type);
    }
  }
  finish() {
    this.#endAttempt();
    const count = this.mask.count - this.#start - this.#repeats;
    if (count > 0) this.#content.finishExcerpts();
    for (const { event, record: record5, before } of this.#records) {
      const after = JSON.stringify(record5);
      if (after !== before) event.matcher = after;
    }
    return count;
  }
  #chunk({ chunk }) {
    if (this.#stream.finish) this.#endAttempt();
    if (isObject3(chunk)) this.#stream.addChunk(chunk);
  }
  #endAttempt() {
    const before = this.mask.count;
    const { finish } = this.#stream;
    this.#stream.mask(this.mask, this.#content);
    if (finish && this.mask.count > before) delete finish.replayState;
    this.#stream = new Stream();
  }
  #reply(data) {
    const stream = this.#stream;
    if (Array.isArray(data.stream)) for (const record5 of data.stream) stream.addRecord(record5);
    const before = this.mask.count;
    this.#content.event(data);
    const own2 = this.mask.count - before;
    const source = isObject3(data.message) ? data.message.source : void 0;
    if (!isObject3(source)) {
      this.#endAttempt();
      return;
    }
    stream.mask(this.mask, this.#content);
    this.#stream = new Stream();
    if (own2 > 0) this.#repeats += this.mask.count - before - own2;
    const message2 = data.message;
    const changed = this.mask.count > before;
    if (changed || this.#historyChanged && replayRuleOf(message2).binds === "prefix") {
      dropSignatures(message2, [source, stream.finish ?? {}]);
    }
    this.#historyChanged ||= changed;
  }
  #record(event, matcher) {
    const record5 = parsed(matcher);
    if (!isObject3(record5)) {
      this.#content.event(event);
      return;
    }
    this.#records.push({ event, record: record5, before: JSON.stringify(record5) });
    const before = this.mask.count;
    this.#content.record(record5);
    const source = isObject3(record5.message) ? record5.message.source : void 0;
    if (this.mask.count > before && isObject3(source)) dropSignatures(record5.message, [source]);
  }
  /** DSH's migration builds this request again from the prompts, a line of its own and then JSON, and compares. */
  #titleRequest(data) {
    const [message2] = Array.isArray(data.messages) ? data.messages : [];
    const [block] = isObject3(message2) && Array.isArray(message2.content) ? message2.content : [];
    const [, line, json = ""] = /^(.*?\n)(.*)$/s.exec(isObject3(block) ? String(block.text) : "") ?? [];
    const prompts = parsed(json);
    if (isObject3(block) && Array.isArray(prompts)) {
      this.#content.event({ prompts });
      block.text = line + JSON.stringify(prompts);
    } else this.#content.event(data);
  }
};
function dropSignatures(message2, holders) {
  const resigned = resign(message2);
  const left = resigned.content.length === message2.content.length ? resigned.source.replayState : void 0;
  for (const holder of holders) {
    if (left === void 0) delete holder.replayState;
    else if ("replayState" in holder) holder.replayState = left;
  }
}

// dsh/erase/joined.ts
var JOINS = /"op":"(continue|substitute)"/;
var dataIn = (rows) => rows.flatMap((row) => isObject3(row) && isObject3(row.data) ? [row.data] : []);
var isJoining = ({ matcher }) => typeof matcher === "string" && JOINS.test(matcher);
function folded(rows, reader) {
  if (!dataIn(rows).some(isJoining)) return void 0;
  try {
    const { header, events } = reader.open(structuredClone(rows));
    return new StoredConversation(header, events).projector.view;
  } catch {
    return void 0;
  }
}
function cutText({ interrupted, stream, message: message2 }) {
  const isCut = interrupted || Array.isArray(stream) && JSON.stringify(stream.at(-1) ?? "").includes('"max-tokens"');
  const last = isCut && isObject3(message2) && Array.isArray(message2.content) ? message2.content.at(-1) : void 0;
  return isObject3(last) && typeof last.text === "string" ? last.text : void 0;
}
function fixSeams(rows, view) {
  const seams = seamsOf(view);
  for (const data of dataIn(rows).filter(isJoining)) {
    const record5 = parsed(String(data.matcher));
    const own2 = isObject3(record5) && record5.op === "continue" && seams.get(String(record5.target));
    if (own2) data.matcher = JSON.stringify({ ...record5, seams: own2 });
  }
}
function maskWithPieces(rows, mask, reader) {
  const view = folded(rows, reader);
  const pieces = view ? piecesOf2(view, mask.needle) : /* @__PURE__ */ new Map();
  for (const text2 of dataIn(rows).flatMap((data) => cutText(data) ?? [])) {
    const spans = mask.spansBeforeCut(text2);
    if (spans.length > 0) pieces.set(text2, [...pieces.get(text2) ?? [], ...spans]);
  }
  const count = maskRows(rows, mask.with(pieces));
  if (view && count > 0) fixSeams(rows, view);
  return count;
}
function countJoined(rows, mask, reader) {
  const view = folded(rows, reader);
  return view ? find(view, mask.needle).total : 0;
}

// dsh/erase/log-file.ts
import { closeSync, fchmodSync, fsyncSync, openSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { constants, zstdCompressSync, zstdDecompressSync } from "node:zlib";
var FRAME_CHARACTERS = 1 << 20;
var isCompressed = (path) => /\.jsonl\.zstd(\.\w+)*$/.test(path);
function* framesOf(bytes) {
  const options = { info: true, finishFlush: constants.ZSTD_e_flush };
  for (let offset = 0; offset < bytes.length; ) {
    const frame = zstdDecompressSync(bytes.subarray(offset), options);
    yield frame.buffer;
    offset += frame.engine.bytesWritten || bytes.length;
  }
}
function readLogFile(path) {
  const bytes = readFileSync(path);
  const log = { rows: [], rest: "", isDamaged: false };
  let open2 = Buffer.alloc(0);
  try {
    for (const frame of isCompressed(path) ? framesOf(bytes) : [bytes]) {
      open2 = open2.length > 0 ? Buffer.concat([open2, frame]) : frame;
      for (let end = open2.indexOf("\n"); end >= 0; end = open2.indexOf("\n")) {
        addLine(log, open2.toString("utf8", 0, end));
        open2 = open2.subarray(end + 1);
      }
    }
  } catch (cause) {
    throw new Error("it cannot be decompressed", { cause });
  }
  log.rest += open2.toString();
  return log;
}
function addLine(log, line) {
  try {
    log.rows.push(JSON.parse(line));
  } catch {
    log.rest += `${line}
`;
    log.isDamaged = true;
  }
}
function writeLogFile(path, rows, like) {
  const options = { params: { [constants.ZSTD_c_checksumFlag]: 1 } };
  const file2 = openSync(path, "wx", 384);
  try {
    let frame = "";
    for (const [index, row] of rows.entries()) {
      frame += `${JSON.stringify(row)}
`;
      if (index > 0 && index < rows.length - 1 && frame.length < FRAME_CHARACTERS) continue;
      writeFileSync(file2, isCompressed(path) ? zstdCompressSync(frame, options) : frame);
      frame = "";
    }
    fchmodSync(file2, statSync(like).mode);
    fsyncSync(file2);
  } finally {
    closeSync(file2);
  }
}

// dsh/erase/not-erased.ts
var notErased = (code, message2 = code) => Object.assign(new Error(message2), { code });

// dsh/erase/spill.ts
import { isUtf8 } from "node:buffer";
import { closeSync as closeSync2, fsyncSync as fsyncSync2, lstatSync, openSync as openSync2, readFileSync as readFileSync2, writeSync } from "node:fs";

// dsh/erase/mask.ts
var MASK = "X";
var MIN_LENGTH = 4;
var NUMBERED_BREAK = "(?:\\r\\n?|\\n)(?: *\\d+: )?";
var cover = ([start, end]) => MASK.repeat(end - start);
function united(spans) {
  const all = [];
  for (const [start, end] of spans.toSorted(([a], [b]) => a - b)) {
    const last = all.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else all.push([start, end]);
  }
  return all;
}
var Mask = class _Mask {
  constructor(sought, pieces) {
    this.sought = sought;
    this.pieces = pieces;
    const { find: find2, matchCase } = sought;
    const quoted = ["\n", "\r\n"].map((end) => JSON.stringify(find2.replace(/\r\n?|\n/g, end)).slice(1, -1));
    const forms = [...formsOf(find2, NUMBERED_BREAK), ...quoted.flatMap((form) => formsOf(form))];
    this.needle = new Needle(forms, { matchCase, cut: find2 });
    this.#fold = matchCase ? (text2) => text2 : (text2) => text2.toLowerCase();
    this.#inLine = this.#fold(find2.replace(/\s+/g, " "));
  }
  sought;
  pieces;
  needle;
  #count = 0;
  #fold;
  /** As a title or an excerpt would have it: on one line. */
  #inLine;
  get count() {
    return this.#count;
  }
  /** One that covers `pieces` too, and counts for itself. */
  with(pieces) {
    return pieces.size > 0 ? new _Mask(this.sought, pieces) : this;
  }
  text(text2) {
    return splice(text2, this.#counted(text2, this.needle.spansIn(text2)), cover);
  }
  /** The start of what is sought, if `text` was cut off inside that. */
  spansBeforeCut(text2) {
    const { length } = text2.trimEnd();
    return this.needle.spansIn(`${text2.trimEnd()}[...]`).filter(([, end]) => end === length);
  }
  /** JSON text stays valid: a number becomes a string. */
  json(json) {
    const spans = this.#counted(json, spansInJson(json, this.needle));
    if (spans.length === 0 || !isJson(json)) return splice(json, spans, cover);
    return mapLiterals(
      json,
      spans,
      (literal2, own2) => literal2.startsWith('"') ? splice(literal2, own2, cover) : `"${MASK.repeat(literal2.length - 2)}"`
    );
  }
  /** For a title or another excerpt, which is on one line and may have been cut in the middle of the text. */
  excerpt(excerpt) {
    const spans = [];
    for (let at = 0; at <= excerpt.length - MIN_LENGTH; at++) {
      const length = this.#sharedAt(excerpt, at);
      const isCut = /^(…|\.\.\.|$)/.test(excerpt.slice(at + length, at + length + 3));
      if (length < MIN_LENGTH || !(isCut || length === this.#inLine.length)) continue;
      spans.push([at, at + length]);
      at += length - 1;
    }
    return splice(excerpt, spans, cover);
  }
  title(title) {
    return this.excerpt(this.text(title));
  }
  /** Whether `text` could hold an excerpt of what is sought. */
  mayBeIn(text2) {
    const folded2 = this.#fold(text2);
    return [this.#inLine.slice(0, MIN_LENGTH), this.#inLine.slice(-MIN_LENGTH)].some((end) => folded2.includes(end));
  }
  #sharedAt(text2, at) {
    let length = 0;
    while (at + length < text2.length && this.#fold(text2.charAt(at + length)) === this.#inLine[length]) length++;
    return length;
  }
  /** With the pieces in `text`, and without what is masked already. */
  #counted(text2, whole2) {
    const pieces = this.pieces?.get(text2);
    const spans = pieces ? united([...whole2, ...pieces]) : whole2;
    const open2 = spans.filter((span) => text2.slice(...span) !== cover(span));
    this.#count += open2.length;
    return open2;
  }
};

// dsh/erase/spill.ts
var RESULT = String.raw`session-[0-9a-f]{12}[\\/][0-9a-f]{12}-[\w.~-]*\w`;
var OUTPUT = String.raw`dsh-subprocess-\w{6}[\\/]dsh-subprocess-\d+-\d+-[0-9a-f]{12}-\w+\.log`;
var NAME = new RegExp(`${RESULT}|${OUTPUT}`);
var PATH = new RegExp(String.raw`(?<=^|[:,] )(?:[A-Za-z]:)?[\\/][^\n,:]{0,400}?(?:${RESULT}|${OUTPUT})`, "g");
function spillFilesOf(rows) {
  const paths = /* @__PURE__ */ new Set();
  const visit = (value) => {
    if (typeof value === "string" && NAME.test(value)) for (const [path] of value.matchAll(PATH)) paths.add(path);
    else if (Array.isArray(value) || isObject3(value)) Object.values(value).forEach(visit);
  };
  rows.forEach(visit);
  return [...paths].filter((path) => lstatSync(path, { throwIfNoEntry: false })?.isFile());
}
function spansInFile(path, sought) {
  const bytes = readFileSync2(path);
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  const text2 = bytes.toString(encoding);
  const { needle: needle2 } = new Mask({ ...sought, find: Buffer.from(sought.find).toString(encoding) });
  let [reached, offset] = [0, 0];
  const offsetOf = (position) => {
    offset += Buffer.byteLength(text2.slice(reached, position), encoding);
    reached = position;
    return offset;
  };
  return needle2.spansIn(text2).map(([start, end]) => [offsetOf(start), offsetOf(end)]);
}
function maskFile(path, sought) {
  const spans = spansInFile(path, sought);
  if (spans.length === 0) return;
  const file2 = openSync2(path, "r+");
  try {
    for (const [start, end] of spans) writeSync(file2, MASK.repeat(end - start), start);
    fsyncSync2(file2);
  } finally {
    closeSync2(file2);
  }
}

// dsh/erase/folder.ts
var STAGED = ".erase.tmp";
var isLog = (name2) => /\.jsonl(\.\w+)*$/.test(name2);
var isLeftover = (path) => path.endsWith(".tmp");
var formatOf = (name2) => Number(/^session\.v(\d+)\./.exec(name2)?.[1] ?? 0);
var logsIn = (folder) => readdirSync(folder).filter(isLog).sort((a, b) => formatOf(a) - formatOf(b)).map((name2) => join2(folder, name2));
var sessionIdOf = (folder) => basename(folder).replace(/~([0-9A-F]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
function maskLog({ rows, rest }, mask, reader) {
  return maskWithPieces(rows, mask, reader) + mask.needle.spansIn(rest).length;
}
function titleOf(rows) {
  const row = rows.findLast((one) => isObject3(one) && one.type === "session/title");
  return isObject3(row) && isObject3(row.data) ? String(row.data.title) : void 0;
}
function survey(folder, sought, mask, reader) {
  const found = { sessionId: sessionIdOf(folder), title: null, count: 0, inLogs: 0, unchanged: [] };
  const spills = /* @__PURE__ */ new Set();
  let joined2 = 0;
  for (const path of logsIn(folder)) {
    try {
      const log = readLogFile(path);
      for (const spill of spillFilesOf(log.rows)) spills.add(spill);
      const count = maskLog(log, mask, reader);
      if (log.isDamaged && !isLeftover(path)) {
        if (count > 0) found.unchanged.push({ where: "damaged", path, count });
        continue;
      }
      found.inLogs = Math.max(found.inLogs, count);
      found.title = titleOf(log.rows) ?? found.title;
      joined2 = Math.max(joined2, countJoined(log.rows, mask, reader));
      const before = mask.count;
      for (const row of log.rows) mask.text(JSON.stringify(row));
      if (mask.count > before) found.unchanged.push({ where: "structure", count: mask.count - before });
    } catch {
      found.unchanged.push({ where: "damaged", path });
    }
  }
  if (joined2 > 0) found.unchanged.push({ where: "joined", path: folder, count: joined2 });
  found.count = found.inLogs;
  for (const path of spills) {
    try {
      found.count += spansInFile(path, sought).length;
    } catch {
      found.unchanged.push({ where: "file", path });
    }
  }
  return found;
}
function* soundLogsIn(folder) {
  for (const path of logsIn(folder).filter((one) => !isLeftover(one))) {
    let log;
    try {
      log = readLogFile(path);
    } catch (error2) {
      if (error2.syscall) throw error2;
      continue;
    }
    if (!log.isDamaged) yield [path, log];
  }
}
function maskSpills(folder, sought) {
  for (const [, { rows }] of soundLogsIn(folder)) for (const path of spillFilesOf(rows)) maskFile(path, sought);
}
function discardLeftovers(folder) {
  for (const path of logsIn(folder).filter(isLeftover)) rmSync(path);
}
function stage(folder, mask, reader) {
  discardLeftovers(folder);
  for (const [path, log] of soundLogsIn(folder)) {
    if (maskLog(log, mask, reader) === 0) continue;
    writeLogFile(path + STAGED, log.rows, path);
    const { rows, rest } = readLogFile(path + STAGED);
    try {
      if (rest || rows.length !== log.rows.length) throw new Error("it was not written whole");
      const odd = reader.check(rows);
      if (odd > 0 && odd > reader.check(readLogFile(path).rows)) throw new Error("a reply differs from its stream");
    } catch (cause) {
      throw notErased("refused", `${path}: ${cause.message}`);
    }
  }
}
function commit(folder) {
  for (const path of logsIn(folder)) if (path.endsWith(STAGED)) renameSync(path, path.slice(0, -STAGED.length));
  if (process.platform === "win32") return;
  const handle = openSync3(folder, "r");
  try {
    fsyncSync3(handle);
  } finally {
    closeSync3(handle);
  }
}

// dsh/erase/home.ts
import { existsSync, linkSync, readdirSync as readdirSync2, readFileSync as readFileSync3, rmSync as rmSync2 } from "node:fs";
import { basename as basename2, dirname, join as join3 } from "node:path";
var CACHE = join3("storages", "session_projcache");
var SCHEDULES = join3("storages", "schedule.json");
var ATTACHED = join3("attachments", "v1", "files");
function filesUnder(folder) {
  const entries = existsSync(folder) ? readdirSync2(folder, { recursive: true, withFileTypes: true }) : [];
  return entries.flatMap((entry) => entry.isFile() ? [join3(entry.parentPath, entry.name)] : []);
}
var isCache = (home, path) => path.startsWith(join3(home, CACHE));
function filesHolding(home, sought, mask, masksSchedules) {
  const paths = [...filesUnder(join3(home, ATTACHED)), ...filesUnder(join3(home, "storages"))];
  return paths.flatMap((path) => {
    try {
      const isReached = isCache(home, path) || masksSchedules && path === join3(home, SCHEDULES);
      const count = isReached ? 0 : spansInFile(path, sought).length;
      return count > 0 ? [{ where: "file", path: join3(dirname(path), mask.text(basename2(path))), count }] : [];
    } catch {
      return [{ where: "file", path }];
    }
  });
}
function renameAttached(home, mask, keepOld) {
  for (const path of filesUnder(join3(home, ATTACHED))) {
    const masked = join3(dirname(path), mask.text(basename2(path)));
    if (masked === path) continue;
    if (!existsSync(masked)) linkSync(path, masked);
    if (!keepOld) rmSync2(path);
  }
}
function textIfThere(path) {
  try {
    return readFileSync3(path, "utf8");
  } catch (error2) {
    if (error2.code === "ENOENT") return "";
    throw error2;
  }
}
function sweepCache(home, mask) {
  const cached2 = [];
  for (const path of filesUnder(join3(home, "storages")).filter((one) => isCache(home, one))) {
    const text2 = textIfThere(path);
    const isCurrent = dirname(path) === join3(home, CACHE, "sessions") && path.endsWith(".json");
    if (isCurrent && mask.needle.spansIn(text2).length > 0) cached2.push(basename2(path, ".json"));
    if (!isCurrent && mask.mayBeIn(text2)) rmSync2(path, { force: true });
  }
  return cached2;
}
function dropCached(home, sessionId) {
  rmSync2(join3(home, CACHE, "sessions", `${basename2(sessionId)}.json`), { force: true });
}

// dsh/erase/reader.ts
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
function pathOf(anchor2, name2) {
  const find2 = (from, name3) => createRequire(from).resolve(`@deepseek-ai/dsh-${name3}`);
  return find2(find2(find2(anchor2, "base/package.json"), "session-persistence-jsonl"), name2);
}
async function loadReader(anchor2) {
  const load = (name2) => import(pathToFileURL(pathOf(anchor2, name2)).href);
  const formats = await load("session-format-catalog");
  const streams = await load("llm");
  const catalog = formats.createSessionFormatCatalogWithChildren([]);
  function addsUp({ type, data }) {
    if (type !== "assistant/message" || data.stream.length === 0) return true;
    const assembler = new streams.BlockAssembler();
    for (const { chunk } of streams.expandAssistantStream(data.stream)) assembler.push(chunk);
    return isDeepStrictEqual(data.message.content, data.interrupted ? assembler.interruptedBlocks() : assembler.blocks()) && isDeepStrictEqual(data.message.source.replayState, assembler.replayState);
  }
  const open2 = ([header, ...rows]) => {
    const restore2 = catalog.createRestore(header, { recovery: "strict", validation: "current" });
    for (const row of rows) restore2.decodeRow(row);
    return restore2.finish();
  };
  return { open: open2, check: (rows) => open2(rows).events.filter((event) => !addsUp(event)).length };
}

// dsh/erase/disk.ts
var foldersIn = (folder) => readdirSync3(folder, { withFileTypes: true }).flatMap((entry) => entry.isDirectory() ? join4(folder, entry.name) : []);
function diskOf({ sought, home, sessions, anchor: anchor2 }) {
  const mask = new Mask(sought);
  let loading;
  const reader = () => loading ??= loadReader(anchor2);
  return {
    /** One for each session. */
    folders: () => existsSync2(sessions) ? foldersIn(sessions).flatMap(foldersIn) : [],
    survey: async (folder) => survey(folder, sought, mask, await reader()),
    maskSpills: (folder) => maskSpills(folder, sought),
    stage: async (folder) => stage(folder, mask, await reader()),
    commit,
    discardLeftovers,
    filesHolding: (masksSchedules) => filesHolding(home, sought, mask, masksSchedules),
    renameAttached: (keepOld) => renameAttached(home, mask, keepOld),
    dropCached: (sessionId) => dropCached(home, sessionId),
    sweepCache: () => sweepCache(home, mask)
  };
}

// dsh/erase/worker.ts
serve(diskOf(workerData));
