var __defProp = Object.defineProperty;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __knownSymbol = (name3, symbol) => (symbol = Symbol[name3]) ? symbol : /* @__PURE__ */ Symbol.for("Symbol." + name3);
var __typeError = (msg) => {
  throw TypeError(msg);
};
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __export = (target2, all) => {
  for (var name3 in all)
    __defProp(target2, name3, { get: all[name3], enumerable: true });
};
var __using = (stack, value, async) => {
  if (value != null) {
    if (typeof value !== "object" && typeof value !== "function") __typeError("Object expected");
    var dispose, inner;
    if (async) dispose = value[__knownSymbol("asyncDispose")];
    if (dispose === void 0) {
      dispose = value[__knownSymbol("dispose")];
      if (async) inner = dispose;
    }
    if (typeof dispose !== "function") __typeError("Object not disposable");
    if (inner) dispose = function() {
      try {
        inner.call(this);
      } catch (e) {
        return Promise.reject(e);
      }
    };
    stack.push([async, dispose, value]);
  } else if (async) {
    stack.push([async]);
  }
  return value;
};
var __callDispose = (stack, error2, hasError) => {
  var E = typeof SuppressedError === "function" ? SuppressedError : function(e, s, m, _) {
    return _ = Error(m), _.name = "SuppressedError", _.error = e, _.suppressed = s, _;
  };
  var fail = (e) => error2 = hasError ? new E(e, error2, "An error was suppressed during disposal") : (hasError = true, e);
  var next = (it) => {
    while (it = stack.pop()) {
      try {
        var result = it[1] && it[1].call(it[2]);
        if (it[0]) return Promise.resolve(result).then(next, (e) => (fail(e), next()));
      } catch (e) {
        fail(e);
      }
    }
    if (hasError) throw error2;
  };
  return next();
};

// api/export/inert.ts
function parserOf(html) {
  const parser = markdownIt({ html, maxNesting: DEEPEST2 });
  parser.disable("text_join");
  parser.validateLink = () => true;
  return parser;
}
function inert(message3, speakers) {
  const text2 = linesOf(message3).join("\n");
  const isSpeaker = (title) => speakers.some((speaker) => lettersOf(speaker) === lettersOf(title));
  const isSafe = (candidate) => VIEWERS.every((viewer) => staysInside(viewer, candidate, isSpeaker));
  if (isSafe(text2)) return text2;
  const mended = mend2(text2, isSpeaker);
  return isSafe(mended) ? mended : fenced(text2);
}
function fenced(text2, language = "") {
  const longest = (text2.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}
${text2}
${fence}`;
}
function staysInside(viewer, text2, isSpeaker) {
  const found2 = {};
  const tokens = viewer.parse(`${text2}

# next`, found2);
  const [next] = tokens.splice(-3);
  const passesForTurn = (token, at) => token.type === "heading_open" && (token.tag < "h3" || isSpeaker(shownText(tokens[at + 1])));
  const reachesOut = (token) => ["html_block", "html_inline", "image"].includes(token.type) || token.type === "text" && ALMOST_A_TAG.test(token.content) || token.level >= DEEPEST2 - 2 || !isHarmlessLink(String(token.attrGet("href") ?? "")) || (token.children ?? []).some(reachesOut);
  return next?.type === "heading_open" && !found2.references && !tokens.some(passesForTurn) && !tokens.some(reachesOut);
}
function mend2(text2, isSpeaker) {
  const lines = text2.split("\n");
  const tokens = MENDER.parse(`${text2}

### next`, {});
  const last = tokens.at(-1);
  const demotes = tokens.some(({ type, tag }) => type === "heading_open" && tag < "h3");
  function rewrite2([from, to], change) {
    if (from >= lines.length) return;
    for (const [at, line] of change(lines.slice(from, to).join("\n")).split("\n").entries()) lines[from + at] = line;
  }
  for (const [at, { type, map, markup }] of tokens.entries()) {
    if (!map) continue;
    if (["paragraph_open", "heading_open", "tr_open"].includes(type))
      rewrite2(map, (block) => block.replace(INLINE, (match2, kept) => kept ?? `\\${match2}`));
    if (type !== "heading_open") continue;
    if (!markup.startsWith("#")) rewrite2(map, (block) => block.replace(/[=-]+\s*$/, "\\$&"));
    else if (isSpeaker(shownText(tokens[at + 1]))) rewrite2(map, (line) => line.replace("#", "\\#"));
    else if (demotes) rewrite2(map, (line) => line.replace(markup, `${markup}##`.slice(0, 6)));
  }
  return [...lines, ...last?.type === "fence" ? [last.markup] : []].join("\n");
}
var markdownIt, DEEPEST2, VIEWERS, MENDER, linesOf, literal2, lettersOf, isHarmlessLink, ALMOST_A_TAG, shownText, INLINE;
var init_inert = __esm({
  async "api/export/inert.ts"() {
    "use strict";
    ({ default: markdownIt } = await import("markdown-it"));
    DEEPEST2 = 40;
    VIEWERS = [parserOf(true), parserOf(true).disable("table")];
    MENDER = parserOf(false).disable("reference");
    linesOf = (text2) => text2.split(/\r\n|[\r\n\u2028\u2029]/);
    literal2 = (name3) => name3.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&|~]/g, "\\$&");
    lettersOf = (title) => title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    isHarmlessLink = (address) => /^(https?:|mailto:|[^:]*$|[^:]*[/?#])/i.test(address);
    ALMOST_A_TAG = /<[a-z!?/]/i;
    shownText = (inline) => (inline?.children ?? []).map(({ content }) => content).join("");
    INLINE = /(\\.|(?<!`)(`+)(?!`).*?(?<!`)\2(?!`)|<https?:\/\/[^\s<>]*>)|<|(?<=!)\[|(?<=\]):|(?<=\])\((?!https?:|mailto:)(?=\s*<?[^\s)/]*:)/gs;
  }
});

// api/export/markdown.ts
var markdown_exports = {};
__export(markdown_exports, {
  sectionOf: () => sectionOf
});
function sectionOf(message3, pictures) {
  const { kind, text: text2, reasoning, calls, attachments } = message3;
  const attached = attachments.map(({ type, attachment: { attachmentId, name: name3 = type } }) => {
    const picture = pictures.get(attachmentId);
    return picture ? `![${literal2(name3)}](data:${picture.mediaType};base64,${picture.data})` : `Attached: ${literal2(name3)}`;
  });
  const parts = [
    `## ${HEADINGS[kind]}`,
    reasoning && inert(`> ${linesOf(reasoning).join("\n> ")}`, SPEAKERS),
    kind === "result" ? fenced(text2) : inert(text2, SPEAKERS),
    ...attached,
    ...calls.map((call) => `Calls ${nameOfTool(call.name)}:

${fenced(call.arguments, "json")}`)
  ];
  return `${parts.filter(Boolean).join("\n\n")}
`;
}
var HEADINGS, SPEAKERS, nameOfTool;
var init_markdown = __esm({
  async "api/export/markdown.ts"() {
    "use strict";
    await init_inert();
    HEADINGS = {
      prompt: "User",
      reply: "Assistant",
      result: "Tool result",
      summary: "Summary",
      report: "Report"
    };
    SPEAKERS = Object.values(HEADINGS);
    nameOfTool = (name3) => /^[\w.-]+$/.test(name3) ? `\`${name3}\`` : literal2(name3);
  }
});

// projection/log/message.ts
var sameRoute = (a, b) => a.provider === b.provider && a.model === b.model;
var withContent = (message3, content) => ({ ...message3, content });
function blocksOf(message3, type) {
  return message3.content.filter((block) => block.type === type);
}
function joined(message3, type) {
  let text2 = "";
  for (const block of message3.content) if (block.type === type) text2 += block.text;
  return text2;
}
var textOf = (message3) => joined(message3, "text");
var reasoningOf = (message3) => joined(message3, "reasoning");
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
  const start2 = source.startsWith("^") ? 1 : 0;
  const end = source.endsWith("$") ? source.length - 1 : source.length;
  return source.slice(start2, end);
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
function mirrorShape(target2, source, keys2, wrap2) {
  const raw2 = sourceShape(source);
  for (const key of keys2) {
    const desc = Object.getOwnPropertyDescriptor(raw2, key);
    if (!desc.enumerable)
      continue;
    if (desc.get) {
      deferProp(target2, key, () => {
        const value = source._zod.def.shape[key];
        return wrap2 ? wrap2(value, key) : value;
      });
    } else
      putProp(target2, key, wrap2 ? wrap2(desc.value, key) : desc.value);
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
function getElementAtPath(obj, path2) {
  if (!path2)
    return obj;
  return path2.reduce((acc, key) => acc?.[key], obj);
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
  const raw2 = sourceShape(schema);
  const keys2 = [];
  for (const key of Reflect.ownKeys(mask)) {
    if (!Object.getOwnPropertyDescriptor(raw2, key)?.enumerable) {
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
function partial(Class2, schema, mask, name3 = "partial") {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(`.${name3}() cannot be used on object schemas containing refinements`);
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
function prefixIssues(path2, issues) {
  return issues.map((iss) => {
    var _a3;
    (_a3 = iss).path ?? (_a3.path = []);
    iss.path.unshift(path2);
    return iss;
  });
}
function unwrapMessage(message3) {
  return typeof message3 === "string" ? message3 : message3?.message;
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
function attachSchema(issues, start2, inst) {
  var _a3;
  for (let i = start2; i < issues.length; i++) {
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
  const message3 = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config2.customError?.(iss)) ?? unwrapMessage(config2.localeError?.(iss)) ?? "Invalid input";
  const full = {};
  for (const k of Object.keys(iss)) {
    if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
      continue;
    full[k] = iss[k];
  }
  full.path ?? (full.path = []);
  full.message = message3;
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
function $constructor(name3, initializer3, proto, params) {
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
    } else if (inst._zod.traits.has(name3)) {
      return;
    }
    inst._zod.traits.add(name3);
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
  Object.defineProperty(Definition, "name", { value: name3 });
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
      return inst?._zod?.traits?.has(name3);
    }
  });
  Object.defineProperty(_, "name", { value: name3 });
  return _;
}
var $ZodAsyncError = class extends Error {
  constructor() {
    super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
  }
};
var $ZodEncodeError = class extends Error {
  constructor(name3) {
    super(`Encountered unidirectional transform during encode: ${name3}`);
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
  const processError = (error3, path2 = []) => {
    for (const issue2 of error3.issues) {
      if (issue2.code === "invalid_union" && issue2.errors.length) {
        issue2.errors.map((issues) => processError({ issues }, [...path2, ...issue2.path]));
      } else if (issue2.code === "invalid_key") {
        processError({ issues: issue2.issues }, [...path2, ...issue2.path]);
      } else if (issue2.code === "invalid_element") {
        processError({ issues: issue2.issues }, [...path2, ...issue2.path]);
      } else {
        const fullpath = [...path2, ...issue2.path];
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
          const start2 = payload.issues.length;
          ch._zod.check(payload);
          payload.issues[start2].continue = false;
          attachSchema(payload.issues, start2, inst);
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
function isRecursive(inst, stack, resolve3) {
  const cached2 = recursive.get(inst);
  if (cached2 !== void 0)
    return cached2 ? PROVEN : NONE;
  if (stack.has(inst))
    return PROVEN;
  stack.add(inst);
  let result = NONE;
  const check = (child) => {
    if (result !== PROVEN && child?._zod) {
      const answer = isRecursive(child, stack, resolve3);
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
      const child = desc.get ? ASSUMED : desc.value?._zod ? isRecursive(desc.value, stack, resolve3) : NONE;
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
      const raw2 = rawShape(def);
      merge2(raw2 ? shape(raw2, true) : ASSUMED);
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
      const inner = def._cachedInner ?? (resolve3 ? inst._zod.innerType : void 0);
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
function bucketFor(state2, inst) {
  let bucket = state2.buckets.get(inst);
  if (!bucket) {
    bucket = /* @__PURE__ */ new WeakMap();
    state2.buckets.set(inst, bucket);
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
        let state2 = ctx[STATE];
        if (!state2) {
          state2 = { buckets: /* @__PURE__ */ new WeakMap(), backEdges: void 0 };
          ctx[STATE] = state2;
        }
        let bucket;
        if (lastCtx === ctx) {
          bucket = lastBucket;
        } else {
          bucket = bucketFor(state2, inst);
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
            state2.backEdges ?? (state2.backEdges = /* @__PURE__ */ new WeakSet());
            state2.backEdges.add(hit.value);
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
function handleUnrepresentable(schema, ctx, json2, params, message3) {
  const result = typeof ctx.unrepresentable === "function" ? ctx.unrepresentable({ zodSchema: schema, path: params.path, message: message3 }) : ctx.unrepresentable;
  if (result === "any")
    return false;
  if (result === void 0 || result === "throw")
    throw new Error(message3);
  Object.assign(json2, result);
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
  const folded = { type: "object", properties };
  if (required2.size)
    folded.required = [...required2];
  if (objects.every((object3) => object3.additionalProperties === false)) {
    folded.additionalProperties = false;
  } else {
    const constraints = [];
    for (const object3 of objects) {
      const constraint = undeclaredConstraint(object3);
      if (constraint && !constraints.some((seen) => JSON.stringify(seen) === JSON.stringify(constraint)))
        constraints.push(constraint);
    }
    if (constraints.length === 1)
      folded.additionalProperties = constraints[0];
    else if (constraints.length > 1)
      folded.additionalProperties = { allOf: constraints };
  }
  return folded;
}
function foldIntersection(json2) {
  const allOf2 = json2.allOf;
  if (!Array.isArray(allOf2) || allOf2.length < 2)
    return;
  for (const key of FOLDABLE_KEYS)
    if (key in json2)
      return;
  const unions = allOf2.filter((m) => UNION_KEYS.some((k) => Array.isArray(m[k])));
  let folded = null;
  if (!unions.length) {
    folded = foldObjects(allOf2);
  } else {
    const union2 = unions[0];
    const keyword = UNION_KEYS.find((k) => Array.isArray(union2[k]));
    if (Object.keys(union2).length !== 1)
      return;
    const rest = allOf2.filter((m) => m !== union2);
    const branches = union2[keyword].map((branch) => foldObjects([...rest, branch]));
    if (branches.some((b) => !b))
      return;
    folded = { [keyword]: branches };
  }
  if (!folded)
    return;
  delete json2.allOf;
  assignProps(json2, folded);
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
        for (const json2 of [seen.schema, seen.def]) {
          const allOf2 = json2?.allOf;
          if (!Array.isArray(allOf2))
            continue;
          const existing = carriers.get(allOf2);
          if (existing)
            existing.push(json2);
          else
            carriers.set(allOf2, [json2]);
        }
      }
      for (const allOf2 of ctx.intersections) {
        for (const json2 of carriers.get(allOf2) ?? [])
          foldIntersection(json2);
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
  const json2 = _json;
  json2.type = "string";
  const { minimum, maximum, format, patterns, contentEncoding, laxFormat } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json2.minLength = minimum;
  if (typeof maximum === "number")
    json2.maxLength = maximum;
  if (format) {
    json2.format = formatMap[format] ?? format;
    if (json2.format === "")
      delete json2.format;
    if (format === "time" || laxFormat) {
      delete json2.format;
    }
  }
  if (contentEncoding)
    json2.contentEncoding = contentEncoding;
  if (patterns && patterns.size > 0) {
    const patternList = [...patterns].map(exactPattern);
    if (patternList.length === 1)
      json2.pattern = patternList[0].source;
    else if (patternList.length > 1) {
      json2.allOf = [
        ...patternList.map((regex) => ({
          ...ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0" ? { type: "string" } : {},
          pattern: regex.source
        }))
      ];
    }
  }
};
var numberProcessor = (schema, ctx, _json, params) => {
  const json2 = _json;
  const { minimum, maximum, multipleOf, exclusiveMaximum, exclusiveMinimum, isInt } = aggregateChecks(schema);
  json2.type = isInt ? "integer" : "number";
  const exMin = typeof exclusiveMinimum === "number" && exclusiveMinimum >= (minimum ?? Number.NEGATIVE_INFINITY);
  const exMax = typeof exclusiveMaximum === "number" && exclusiveMaximum <= (maximum ?? Number.POSITIVE_INFINITY);
  const legacy = ctx.target === "draft-04" || ctx.target === "openapi-3.0";
  if (exMin) {
    if (legacy) {
      json2.minimum = exclusiveMinimum;
      json2.exclusiveMinimum = true;
    } else {
      json2.exclusiveMinimum = exclusiveMinimum;
    }
  } else if (typeof minimum === "number") {
    json2.minimum = minimum;
  }
  if (exMax) {
    if (legacy) {
      json2.maximum = exclusiveMaximum;
      json2.exclusiveMaximum = true;
    } else {
      json2.exclusiveMaximum = exclusiveMaximum;
    }
  } else if (typeof maximum === "number") {
    json2.maximum = maximum;
  }
  if (multipleOf) {
    const divisors = /* @__PURE__ */ new Set();
    for (const divisor of multipleOf) {
      if (Number.isFinite(divisor) && divisor !== 0)
        divisors.add(Math.abs(divisor));
      else
        handleUnrepresentable(schema, ctx, json2, params, `A multipleOf divisor of ${divisor} cannot be represented in JSON Schema`);
    }
    const [first, ...rest] = divisors;
    if (first !== void 0)
      json2.multipleOf = first;
    if (rest.length)
      json2.allOf = [...json2.allOf ?? [], ...rest.map((m) => ({ multipleOf: m }))];
  }
};
var booleanProcessor = (_schema, _ctx, json2, _params) => {
  json2.type = "boolean";
};
var bigintProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "BigInt cannot be represented in JSON Schema");
};
var symbolProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Symbols cannot be represented in JSON Schema");
};
var nullProcessor = (_schema, ctx, json2, _params) => {
  if (ctx.target === "openapi-3.0") {
    json2.type = "string";
    json2.nullable = true;
    json2.enum = [null];
  } else {
    json2.type = "null";
  }
};
var undefinedProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Undefined cannot be represented in JSON Schema");
};
var voidProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Void cannot be represented in JSON Schema");
};
var neverProcessor = (_schema, _ctx, json2, _params) => {
  json2.not = {};
};
var anyProcessor = (_schema, _ctx, _json, _params) => {
};
var unknownProcessor = (_schema, _ctx, _json, _params) => {
};
var dateProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Date cannot be represented in JSON Schema");
};
var enumProcessor = (schema, _ctx, json2, _params) => {
  const def = schema._zod.def;
  const values = getEnumValues(def.entries);
  if (values.length === 0) {
    json2.not = {};
    return;
  }
  if (values.every((v) => typeof v === "number"))
    json2.type = "number";
  if (values.every((v) => typeof v === "string"))
    json2.type = "string";
  json2.enum = values;
};
var literalProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  if (def.values.length === 0) {
    json2.not = {};
    return;
  }
  const vals = [];
  for (const val of def.values) {
    if (val === void 0) {
      if (handleUnrepresentable(schema, ctx, json2, params, "Literal `undefined` cannot be represented in JSON Schema"))
        return;
    } else if (typeof val === "bigint") {
      if (handleUnrepresentable(schema, ctx, json2, params, "BigInt literals cannot be represented in JSON Schema"))
        return;
      vals.push(Number(val));
    } else {
      vals.push(val);
    }
  }
  if (vals.length === 0) {
  } else if (vals.length === 1) {
    const val = vals[0];
    json2.type = val === null ? "null" : typeof val;
    if (ctx.target === "draft-04" || ctx.target === "openapi-3.0") {
      json2.enum = [val];
    } else {
      json2.const = val;
    }
  } else {
    if (vals.every((v) => typeof v === "number"))
      json2.type = "number";
    if (vals.every((v) => typeof v === "string"))
      json2.type = "string";
    if (vals.every((v) => typeof v === "boolean"))
      json2.type = "boolean";
    if (vals.every((v) => v === null))
      json2.type = "null";
    json2.enum = vals;
  }
};
var nanProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "NaN cannot be represented in JSON Schema");
};
var templateLiteralProcessor = (schema, _ctx, json2, _params) => {
  const _json = json2;
  const pattern = schema._zod.pattern;
  if (!pattern)
    throw new Error("Pattern not found in template literal");
  _json.type = "string";
  _json.pattern = pattern.source;
};
var fileProcessor = (schema, _ctx, json2, _params) => {
  const _json = json2;
  _json.type = "string";
  _json.format = "binary";
  _json.contentEncoding = "binary";
  const { minimum, maximum, mime } = aggregateChecks(schema);
  if (minimum !== void 0)
    _json.minLength = minimum;
  if (maximum !== void 0)
    _json.maxLength = maximum;
  if (!mime)
    return;
  if (mime.length === 0)
    _json.not = {};
  else if (mime.length === 1)
    _json.contentMediaType = mime[0];
  else
    _json.anyOf = mime.map((m) => ({ contentMediaType: m }));
};
var successProcessor = (_schema, _ctx, json2, _params) => {
  json2.type = "boolean";
};
var customProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Custom types cannot be represented in JSON Schema");
};
var functionProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Function types cannot be represented in JSON Schema");
};
var transformProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Transforms cannot be represented in JSON Schema");
};
var mapProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Map cannot be represented in JSON Schema");
};
var setProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Set cannot be represented in JSON Schema");
};
var arrayProcessor = (schema, ctx, _json, params) => {
  const json2 = _json;
  const def = schema._zod.def;
  const { minimum, maximum } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json2.minItems = minimum;
  if (typeof maximum === "number")
    json2.maxItems = maximum;
  json2.type = "array";
  json2.items = processSchema(def.element, ctx, {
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
  const json2 = _json;
  const def = schema._zod.def;
  const shape = def.shape;
  const symbolKeys = Object.getOwnPropertySymbols(shape);
  if (symbolKeys.length && handleUnrepresentable(schema, ctx, json2, params, "Symbol keys cannot be represented in JSON Schema")) {
    return;
  }
  json2.type = "object";
  json2.properties = {};
  for (const key in shape) {
    assignProp(json2.properties, key, processSchema(shape[key], ctx, {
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
    json2.required = requiredKeys;
  }
  if (def.catchall?._zod.def.type === "never") {
    json2.additionalProperties = false;
  } else if (!def.catchall) {
    if (ctx.io === "output")
      json2.additionalProperties = false;
  } else if (def.catchall) {
    json2.additionalProperties = processSchema(def.catchall, ctx, {
      ...params,
      path: [...params.path, "additionalProperties"]
    });
  }
};
var unionProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  const isExclusive = def.inclusive === false;
  const options = def.options.map((x, i) => processSchema(x, ctx, {
    ...params,
    path: [...params.path, isExclusive ? "oneOf" : "anyOf", i]
  }));
  if (isExclusive) {
    json2.oneOf = options;
  } else {
    json2.anyOf = options;
  }
};
var intersectionProcessor = (schema, ctx, json2, params) => {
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
  json2.allOf = allOf2;
  ctx.intersections.push(allOf2);
};
var tupleProcessor = (schema, ctx, _json, params) => {
  const json2 = _json;
  const def = schema._zod.def;
  json2.type = "array";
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
    json2.prefixItems = prefixItems;
    if (isClosed) {
      json2.items = false;
    } else if (rest) {
      json2.items = rest;
    }
    if (minItems > 0)
      json2.minItems = minItems;
    if (isClosed)
      json2.maxItems = maxItems;
  } else if (ctx.target === "openapi-3.0") {
    json2.items = {
      anyOf: prefixItems
    };
    if (rest) {
      json2.items.anyOf.push(rest);
    }
    if (minItems > 0)
      json2.minItems = minItems;
    if (isClosed)
      json2.maxItems = maxItems;
  } else {
    json2.items = prefixItems;
    if (isClosed) {
      json2.additionalItems = false;
    } else if (rest) {
      json2.additionalItems = rest;
    }
    if (minItems > 0)
      json2.minItems = minItems;
    if (isClosed)
      json2.maxItems = maxItems;
  }
  const { minimum, maximum } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json2.minItems = minimum;
  if (typeof maximum === "number")
    json2.maxItems = maximum;
};
function stringifyKeyNames(bySchema, json2, visited) {
  if (json2.$ref) {
    if (visited.has(json2))
      return json2;
    visited.add(json2);
    const def = bySchema.get(json2)?.def;
    if (!def)
      return json2;
    const inlined = stringifyKeyNames(bySchema, def, visited);
    return inlined === def ? json2 : inlined;
  }
  for (const keyword of ["anyOf", "oneOf"]) {
    const branches = json2[keyword];
    if (!Array.isArray(branches))
      continue;
    const mapped = branches.map((branch) => stringifyKeyNames(bySchema, branch, visited));
    if (mapped.some((branch, i) => branch !== branches[i]))
      json2 = { ...json2, [keyword]: mapped };
  }
  const types = Array.isArray(json2.type) ? json2.type : [json2.type];
  const numericType = !types.includes("string") && types.some((t) => t === "number" || t === "integer");
  const values = json2.enum ?? (json2.const !== void 0 ? [json2.const] : void 0);
  if (!numericType && !values?.some((v) => typeof v === "number"))
    return json2;
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, format, id: id2, ...rest } = json2;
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
  const json2 = _json;
  const def = schema._zod.def;
  json2.type = "object";
  const keyType = def.keyType;
  const patterns = aggregateChecks(keyType).patterns;
  if (def.mode === "loose" && patterns && patterns.size > 0) {
    const valueSchema = processSchema(def.valueType, ctx, {
      ...params,
      path: [...params.path, "patternProperties", "*"]
    });
    json2.patternProperties = {};
    for (const pattern of patterns) {
      assignProp(json2.patternProperties, exactPattern(pattern).source, valueSchema);
    }
  } else {
    if (ctx.target === "draft-07" || ctx.target === "draft-2020-12") {
      json2.propertyNames = processSchema(def.keyType, ctx, {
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
    json2.additionalProperties = processSchema(def.valueType, ctx, {
      ...params,
      path: [...params.path, "additionalProperties"]
    });
  }
  const keyValues = keyType._zod.values;
  const omittableOnInput = ctx.io === "input" && inputOptin(def.valueType) !== void 0;
  if (keyValues && !def.partial && !omittableOnInput) {
    const validKeyValues = [...keyValues].filter((v) => typeof v === "string" || typeof v === "number");
    if (validKeyValues.length > 0) {
      json2.required = validKeyValues.map(String);
    }
  }
};
var nullableProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  const inner = processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  if (ctx.target === "openapi-3.0") {
    seen.ref = def.innerType;
    json2.nullable = true;
  } else {
    json2.anyOf = [inner, { type: "null" }];
  }
};
var nonoptionalProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
};
var UNREPRESENTABLE_DEFAULT = /* @__PURE__ */ Symbol();
function serializeDefaultValue(value, schema, ctx, json2, params) {
  let unrepresentable = false;
  const serialized = JSON.stringify(value, (_, val) => {
    if (typeof val !== "bigint")
      return val;
    unrepresentable = true;
    return null;
  });
  if (!unrepresentable)
    return JSON.parse(serialized);
  handleUnrepresentable(schema, ctx, json2, params, "BigInt defaults cannot be represented in JSON Schema");
  return UNREPRESENTABLE_DEFAULT;
}
var defaultProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  const value = serializeDefaultValue(def.defaultValue, schema, ctx, json2, params);
  if (value !== UNREPRESENTABLE_DEFAULT)
    json2.default = value;
};
var prefaultProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  if (ctx.io !== "input")
    return;
  const value = serializeDefaultValue(def.defaultValue, schema, ctx, json2, params);
  if (value !== UNREPRESENTABLE_DEFAULT)
    json2._prefault = value;
};
var catchProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  let catchValue;
  try {
    catchValue = def.catchValue(void 0);
  } catch {
    handleUnrepresentable(schema, ctx, json2, params, "Dynamic catch values are not supported in JSON Schema");
    return;
  }
  json2.default = catchValue;
};
var pipeProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  const inIsTransform = def.in._zod.traits.has("$ZodTransform");
  const innerType = ctx.io === "input" ? inIsTransform ? def.out : def.in : def.out;
  processSchema(innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = innerType;
};
var readonlyProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  json2.readOnly = true;
};
var promiseProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
};
var optionalProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
};
var lazyProcessor = (schema, ctx, _json, params) => {
  const innerType = schema._zod.innerType;
  processSchema(innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = innerType;
};
var allProcessors = {
  string: stringProcessor,
  number: numberProcessor,
  boolean: booleanProcessor,
  bigint: bigintProcessor,
  symbol: symbolProcessor,
  null: nullProcessor,
  undefined: undefinedProcessor,
  void: voidProcessor,
  never: neverProcessor,
  any: anyProcessor,
  unknown: unknownProcessor,
  date: dateProcessor,
  enum: enumProcessor,
  literal: literalProcessor,
  nan: nanProcessor,
  template_literal: templateLiteralProcessor,
  file: fileProcessor,
  success: successProcessor,
  custom: customProcessor,
  function: functionProcessor,
  transform: transformProcessor,
  map: mapProcessor,
  set: setProcessor,
  array: arrayProcessor,
  object: objectProcessor,
  union: unionProcessor,
  intersection: intersectionProcessor,
  tuple: tupleProcessor,
  record: recordProcessor,
  nullable: nullableProcessor,
  nonoptional: nonoptionalProcessor,
  default: defaultProcessor,
  prefault: prefaultProcessor,
  catch: catchProcessor,
  pipe: pipeProcessor,
  readonly: readonlyProcessor,
  promise: promiseProcessor,
  optional: optionalProcessor,
  lazy: lazyProcessor
};
function toJSONSchema(input, params) {
  if ("_idmap" in input) {
    const registry2 = input;
    const ctx2 = initializeContext({ ...params, processors: allProcessors });
    const defs = {};
    for (const entry of registry2._idmap.entries()) {
      const [_, schema] = entry;
      processSchema(schema, ctx2);
    }
    const schemas = {};
    const external = {
      registry: registry2,
      uri: params?.uri,
      defs
    };
    ctx2.external = external;
    for (const entry of registry2._idmap.entries()) {
      const [key, schema] = entry;
      extractDefs(ctx2, schema);
      assignProp(schemas, key, finalize(ctx2, schema));
    }
    if (Object.keys(defs).length > 0) {
      const defsSegment = ctx2.target === "draft-2020-12" ? "$defs" : "definitions";
      schemas.__shared = {
        [defsSegment]: defs
      };
    }
    return { schemas };
  }
  const ctx = initializeContext({ ...params, processors: allProcessors });
  processSchema(input, ctx);
  extractDefs(ctx, input);
  return finalize(ctx, input);
}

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
    inst._zod.processJSONSchema = (ctx, json2, params) => stringProcessor(inst, ctx, json2, params);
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
    inst._zod.processJSONSchema = (ctx, json2, params) => numberProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => booleanProcessor(inst, ctx, json2, params);
});
function boolean2(params) {
  return _boolean(ZodBoolean, params);
}
var ZodUnknown = /* @__PURE__ */ $constructor("ZodUnknown", (inst, def) => {
  $ZodUnknown.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => unknownProcessor(inst, ctx, json2, params);
});
function unknown() {
  return _unknown(ZodUnknown);
}
var ZodNever = /* @__PURE__ */ $constructor("ZodNever", (inst, def) => {
  $ZodNever.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => neverProcessor(inst, ctx, json2, params);
});
function never(params) {
  return _never(ZodNever, params);
}
var ZodArray = /* @__PURE__ */ $constructor("ZodArray", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodArray.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => arrayProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => objectProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => unionProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => intersectionProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => tupleProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => recordProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => enumProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => literalProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => transformProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => optionalProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => optionalProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => nullableProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => defaultProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => prefaultProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => nonoptionalProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => catchProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => pipeProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => readonlyProcessor(inst, ctx, json2, params);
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
  inst._zod.processJSONSchema = (ctx, json2, params) => customProcessor(inst, ctx, json2, params);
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
  const fold2 = (some2) => matchCase ? some2 : some2.toLowerCase();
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
  return spans.toSorted((a, b) => a[0] - b[0] || b[1] - a[1]).filter(([start2, end]) => {
    if (start2 < reached) return false;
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
    const isApart = ([from, to]) => whole2.every(([start2, end]) => to <= start2 || end <= from);
    const pieces = wholeWord ? [] : piecesAtCuts(text2, cut, matchCase).filter(isApart);
    return this.#forms.length === 1 && pieces.length === 0 ? whole2 : withoutOverlaps([...whole2, ...pieces]);
  }
  #spansOf([first, ...rest], text2) {
    const spans = [];
    if (!first) return spans;
    first.lastIndex = 0;
    for (let match2 = first.exec(text2); match2; match2 = first.exec(text2)) {
      const start2 = match2.index;
      const end = endOf(rest, text2, first.lastIndex);
      const holds = end !== void 0 && !(this.#options.wholeWord && (isInsideWord(text2, start2) || isInsideWord(text2, end)));
      if (holds) spans.push([start2, end]);
      first.lastIndex = holds ? end : start2 + ((text2.codePointAt(start2) ?? 0) > 65535 ? 2 : 1);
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
var WIDE = 65248;
function eitherWidth(character) {
  const code = character.codePointAt(0);
  const narrow = code > 65280 && code < 65375 ? code - WIDE : code;
  const forms = narrow > 32 && narrow < 127 ? [narrow, narrow + WIDE] : [code];
  return `[${forms.map((form) => `\\u{${form.toString(16)}}`).join("")}]`;
}
function looseNeedle(find2) {
  const words2 = find2.trim().replace(/\s+/g, " ");
  const atomOf = (character) => words2 && character === " " ? "\\s+" : eitherWidth(character);
  return new Needle(["NFC", "NFD"].map((form) => Array.from((words2 || find2).normalize(form), atomOf)));
}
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
function offsetsIn(literal3) {
  let [reached, offset] = [0, 1];
  return (position) => {
    for (; reached < position; reached++) offset += literal3[offset] !== "\\" ? 1 : literal3[offset + 1] === "u" ? 6 : 2;
    return offset;
  };
}
function spansInJson(json2, needle2) {
  if (!isJson(json2)) return needle2.spansIn(json2);
  const spans = [];
  for (const { 0: literal3, index } of json2.matchAll(LITERAL)) {
    const isString = literal3.startsWith('"');
    const offsetOf = isString ? offsetsIn(literal3) : (position) => position;
    for (const [start2, end] of needle2.spansIn(isString ? JSON.parse(literal3) : literal3)) {
      spans.push([index + offsetOf(start2), index + offsetOf(end)]);
    }
  }
  return spans;
}
function mapLiterals(json2, spans, change) {
  let next = 0;
  return json2.replace(LITERAL, (literal3, index) => {
    const own2 = [];
    for (let span = spans[next]; span && span[0] < index + literal3.length; span = spans[++next]) {
      own2.push([span[0] - index, span[1] - index]);
    }
    return own2.length > 0 ? change(literal3, own2) : literal3;
  });
}
function replaceInJson(json2, spans, replacement) {
  if (!isJson(json2)) return splice(json2, spans, () => replacement);
  const escaped = JSON.stringify(replacement).slice(1, -1);
  return mapLiterals(json2, spans, (literal3, own2) => {
    if (!literal3.startsWith('"')) {
      const replaced2 = splice(literal3, own2, () => replacement);
      return /^-?\d/.test(replaced2) && isJson(replaced2) ? replaced2 : JSON.stringify(replaced2);
    }
    const inside = (at) => Math.min(Math.max(at, 1), literal3.length - 1);
    const within = own2.map(([start2, end]) => [inside(start2), inside(end)]);
    return splice(literal3, within, () => escaped);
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
  adopt: ({ after, unless, message: message3, ...fields2 }) => ({
    ...fields2,
    message: upgradeMessage(message3),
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
  const fields2 = Object.fromEntries(names.map((name3) => [name3, record5[name3]]));
  return { ...CONVERSIONS[op]?.(fields2) ?? fields2, op };
}
var wrappedResult = looseObject({
  content: tuple([looseObject({ type: literal("tool-result") })])
});
var fromPlugin = looseObject({ source: looseObject({ kind: literal("plugin"), plugin: string2() }) });
function upgradeMessage(message3) {
  const result = wrappedResult.safeParse(message3).data;
  if (result) {
    const { type: _, ...fields2 } = result.content[0];
    return { ...result, ...fields2, role: "tool" };
  }
  const context2 = fromPlugin.safeParse(message3).data;
  if (!context2) return message3;
  const { plugin, ...source } = context2.source;
  return { ...context2, source: { ...source, kind: plugin === "time-context" ? plugin : `plugin:${plugin}` } };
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
function sealRecord(operation, by, manifest) {
  return JSON.stringify({ v: FORMAT, ...operation, by, manifest });
}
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
var roleOf = (logged2, layer) => layer?.role ?? (logged2.stored.role === "assistant" ? "assistant" : "user");
var isRemoved = (layer) => layer !== void 0 && layer.state !== "edited";
var WORDING = ["state", "placeholder", "reply", "reasoning", "role", "removedFiles"];
var LISTS = ["removedImages", "arguments", "names", "without"];
function sameLayer(a, b) {
  if (a === b || !a || !b) return a === b;
  return WORDING.every((key) => a[key] === b[key]) && LISTS.every((key) => JSON.stringify(a[key]) === JSON.stringify(b[key]));
}
function addsNothing({ message: message3 }, layer, before) {
  if (layer.state !== (before?.state ?? "edited") || String(layer.without ?? "") !== String(before?.without ?? ""))
    return false;
  if (layer.state === "deleted") return true;
  if (layer.reply !== void 0 && layer.reply !== (before?.reply ?? textOf(message3))) return false;
  const [now, then] = [applyLayer(message3, layer), applyLayer(message3, before)];
  return now.role === then.role && JSON.stringify(now.content) === JSON.stringify(then.content);
}
function applyLayer(message3, layer) {
  if (!layer) return message3;
  let body = layer.role ? [] : keptBlocks(message3.content, layer);
  if (layer.reply !== void 0) body = withText(body, layer.reply);
  if (layer.reasoning !== void 0) body = withReasoning(body, layer.reasoning);
  const keepsRole = !layer.role || layer.role === message3.role || message3.source.kind === "tool";
  return keepsRole ? withContent(message3, body) : writtenMessage(message3.id, layer.role, body);
}
function keptBlocks(body, layer) {
  if (!(layer.removedImages || layer.removedFiles || layer.arguments || layer.names)) return body;
  let images = 0;
  return body.flatMap((block) => {
    if (block.type === "image") return layer.removedImages?.includes(images++) ? [] : renamed(block, layer);
    if (block.type === "file") return layer.removedFiles ? [] : renamed(block, layer);
    const changed2 = block.type === "tool-call" && layer.arguments && Object.hasOwn(layer.arguments, block.id);
    return changed2 ? { ...block, arguments: layer.arguments?.[block.id] } : block;
  });
}
function renamed(block, layer) {
  const name3 = layer?.names?.[block.attachment.attachmentId];
  return name3 === void 0 ? block : { ...block, attachment: { ...block.attachment, name: name3 } };
}
function imagesOf({ message: message3 }, layer) {
  if (layer?.role) return [];
  return blocksOf(message3, "image").flatMap((block, index) => {
    const { attachmentId, mediaType, name: name3 } = renamed(block, layer).attachment;
    return layer?.removedImages?.includes(index) ? [] : { index, attachmentId, mediaType, name: name3 };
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
function lastWords(reply) {
  const text2 = reply.trimEnd();
  const end = [...text2.slice(-LONGEST_LAST_WORDS)].slice(text2.length > LONGEST_LAST_WORDS ? 1 : 0).join("");
  const starts = [...end.matchAll(/(?<=^|[\s，。！？；：、])\S/gu)].map(({ index }) => end.slice(index));
  const isEnough = (words2) => weightOf(words2) >= 2 * LEAST_OVERLAP && text2.indexOf(words2) === text2.length - words2.length;
  return starts.findLast(isEnough) ?? end.trimStart();
}
function joinExactly(old, more) {
  const text2 = old.trimEnd();
  if (!text2) return more;
  for (const { answer, quoted: quoted2 } of openings(more)) {
    const overlap = overlapOf(text2, answer);
    const isWholeReply = overlap === text2.trimStart().length && /[\p{L}\p{N}]/u.test(text2);
    if (!isWholeReply && weightOf(answer.slice(0, overlap)) < LEAST_OVERLAP) continue;
    const rest = answer.slice(overlap);
    return goOn(old, quoted2 ? rest.replace(/^["”」]/, "") : rest);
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
  const [had, has2] = [old.slice(text2.length), rest.slice(0, rest.length - rest.trimStart().length)];
  const keepsSpacing = has2.startsWith(had) || has2.includes("\n") && rest.trim() !== "";
  return keepsSpacing ? text2 + rest : old + rest.trimStart();
}
function restarted(old, answer) {
  const text2 = old.trim();
  const same = sharedStart(text2, answer);
  if (same < Math.min(RESTART, text2.length / 2) || weightOf(text2.slice(0, same)) < 2 * LEAST_OVERLAP) return void 0;
  if (same >= answer.trimEnd().length) return old;
  const words2 = lastWords(old);
  const found2 = answer.indexOf(words2);
  if (found2 >= 0) return goOn(old, answer.slice(found2 + words2.length));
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
function unsign(message3) {
  const { replayState: _, ...source } = message3.source;
  return { ...message3, source, content: withReasoning(message3.content, "") };
}
var aligned = looseObject({
  response: looseObject({ api: string2().optional() }),
  blocks: array(looseObject({ type: string2(), thinkingSignature: string2().optional() }))
});
function resign(changed2) {
  if (replayRuleOf(changed2).binds !== "nothing") return unsign(changed2);
  const state2 = aligned.safeParse(changed2.source.replayState).data;
  if (!state2) return changed2;
  const signature = state2.blocks.find(({ type }) => type === "reasoning")?.thinkingSignature ?? "reasoning_content";
  const field = state2.response.api && { thinkingSignature: /^\w+$/.test(signature) ? signature : "reasoning" };
  const blocks = changed2.content.map(({ type }) => ({ type, ...type === "reasoning" && field }));
  return { ...changed2, source: { ...changed2.source, replayState: { ...state2, blocks } } };
}
function sendableAs(changed2, original, placeholder) {
  const lostReasoning = blocksOf(changed2, "tool-call").length > 0 && reasoningOf(original) && !reasoningOf(changed2);
  return resign(lostReasoning ? withContent(changed2, withReasoning(changed2.content, placeholder)) : changed2);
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
  append(logged2) {
    this.#order.push(logged2);
    if (logged2.kind !== "standing") return;
    this.lastStandingSeq = logged2.seq;
    const { source } = logged2.stored;
    if (source.kind === "agent-instructions" && source.baseline !== true) return;
    const family = familyOf(logged2.stored);
    this.#standing.set(family, [...this.#standing.get(family) ?? [], logged2]);
  }
  replace(logged2, startSeq, endSeq) {
    const start2 = this.#order.findIndex(({ seq }) => seq === startSeq);
    const end = this.#order.findIndex(({ seq }) => seq === endSeq);
    const covers2 = this.#order.splice(start2, end - start2 + 1, logged2);
    const [first, last] = [covers2[0] ?? logged2, covers2.at(-1) ?? logged2];
    logged2.place = firstPlace(first);
    logged2.covers = covers2;
    const isAll = logged2.kind === "summary" && this.#order.at(-1) === logged2;
    logged2.until = isAll ? logged2.seq - 1 : lastPlace(last);
    for (const covered of covers2) covered.coveredBy = logged2;
    const basis = logged2.kind === "summary" ? this.compaction : void 0;
    if (basis) this.#summaries.set(logged2, { ...basis, last: lastUnder(logged2, basis.head) });
  }
  /** The seq at which DSH made up for a standing message that `summary` took off its surface, if it has. */
  resentAt({ stored: stored2 }, summary) {
    if (!takesTurn(stored2)) return summary.seq;
    return this.#standing.get(familyOf(stored2))?.find(({ seq }) => seq > summary.seq)?.seq;
  }
};
var firstPlace = (logged2) => logged2.covers ? logged2.place : logged2.seq;
var lastPlace = (logged2) => logged2.until ?? logged2.seq;
var lastUnder = (replacement, end) => end.lastThat(({ place }) => place <= lastPlace(replacement));

// projection/compose/quote.ts
function quote(messages) {
  return messages.flatMap((message3) => {
    const speaker = message3.source.kind === "tool" ? "tool result" : message3.role;
    const body = message3.content;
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
      const { place, message: message3 } = lines[this.#line];
      while (this.#event < surface.length - 1 && lastPlace(surface[this.#event]) < place) this.#event++;
      const event = surface[this.#event];
      if (event && lastPlace(event) < place) this.#standsIn = event;
      const seq = event?.seq ?? -1;
      const share = this.#step.at(-1);
      if (share?.seq === seq) {
        share.messages.push(message3);
        continue;
      }
      if (message3.source.kind !== "tool") {
        if (this.#publish()) this.#quotedBefore = true;
        this.#step = [];
      }
      this.#step.push({ seq, messages: [message3] });
    }
    this.#publish();
  }
  /** Tells whether the step had to be quoted. */
  #publish() {
    const quoted2 = this.#step.some(({ messages }) => messages.length > 1);
    for (const { seq, messages } of this.#step) {
      const [first] = messages;
      const message3 = quoted2 ? writtenMessage(first.id, "user", quote(messages)) : this.#alone(first);
      if (message3) this.#messages[seq] = message3;
    }
    return quoted2;
  }
  /** Quoting changes the prefix that the later replies were signed over. */
  #alone(message3) {
    if (!this.#quotedBefore || replayRuleOf(message3).binds !== "prefix") return message3;
    const bare2 = unsign(message3);
    return bare2.content.length > 0 ? bare2 : void 0;
  }
};

// projection/compose/note.ts
function withNote({ note: note2, state: { notes } }, lines) {
  if (!note2 && !notes.everSet) return lines;
  const prompts2 = note2 ? promptsAmong(lines) : [];
  const noteAt = note2 ? prompts2.at(-note2.depth) ?? prompts2[0] ?? startOfTurns(lines) : Infinity;
  const lastTurnAt = prompts2.at(-1) ?? noteAt;
  const sent = [];
  for (const [at, line] of lines.entries()) {
    if (note2 && at === noteAt) sent.push(note2.logged);
    const { id: id2, anchor: anchor2, place, sources } = line;
    const isPassed = at >= noteAt && at < lastTurnAt;
    const holds = !isSigned(line) || !isPassed && notes.wasSentFor(anchor2, at < noteAt ? null : note2);
    const message3 = holds ? line.message : unsigned(line.message);
    if (message3) sent.push(holds ? line : { id: id2, message: message3, anchor: anchor2, place, sources });
  }
  if (note2 && noteAt === lines.length) sent.push(note2.logged);
  return sent;
}
function withoutNote({ state: state2 }, seq, message3) {
  const anchor2 = state2.notes.everSet ? state2.messages.bySeq(seq) : void 0;
  const holds = !anchor2 || !isSigned({ anchor: anchor2, message: message3 }) || state2.notes.wasSentFor(anchor2, null);
  return holds ? message3 : unsigned(message3);
}
var isSigned = ({ anchor: anchor2, message: message3 }) => anchor2.replay.binds === "prefix" && message3 === anchor2.message;
function promptsAmong(lines) {
  const prompts2 = [];
  let spoken;
  for (const [at, { anchor: anchor2, message: message3, sources }] of lines.entries()) {
    if (anchor2.kind === "reply" || anchor2.kind === "result") spoken = anchor2;
    const steers = spoken?.kind === "result" && spoken.turn === anchor2.turn;
    if (anchor2.kind === "prompt" && message3.role === "user" && sources.length > 0 && !steers) prompts2.push(at);
  }
  return prompts2;
}
function startOfTurns(lines) {
  const summary = lines.findLastIndex(({ anchor: anchor2 }) => anchor2.kind === "summary");
  const first = summary < 0 ? lines.findIndex(({ message: message3 }) => takesTurn(message3)) : summary + 1;
  return first < 0 ? lines.length : first;
}
var bare = /* @__PURE__ */ new WeakMap();
function unsigned(signed) {
  const message3 = bare.get(signed) ?? unsign(signed);
  bare.set(signed, message3);
  return message3.content.length > 0 ? message3 : void 0;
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
    const { state: state2, head } = this.#view;
    const basis = state2.surface.summaries.get(summary);
    if (!basis) return false;
    if (this.#opened.has(summary)) return true;
    if (this.#pathDiffers(head, basis, summary) || this.#readAnotherAsk(summary)) return true;
    const view = this.#view;
    this.#stamps ??= view.stamps().filter(({ logged: logged2 }) => view.holds(logged2)).sort((a, b) => view.placeOf(a.logged) - view.placeOf(b.logged));
    for (const stamp of this.#stamps) {
      if (view.placeOf(stamp.logged) > (summary.until ?? -1)) break;
      if (view.spans(summary, stamp.logged) && this.#rewritten(stamp, summary, basis)) return true;
    }
    return false;
  }
  /** Whether other messages stand under the summary than when it was made. Two paths are compared until they meet. */
  #pathDiffers(head, basis, summary) {
    const view = this.#view;
    const existed = (logged2) => !logged2.inserted || view.stampOf(logged2)?.at(basis.seq).inserted === true;
    const covered = (node2) => summary.spansPlace(node2.place) ? node2.logged : void 0;
    let [now, then] = [lastUnder(summary, head), basis.last];
    while (now !== then) {
      now = now.nearest((logged2) => view.exists(logged2));
      then = then.nearest(existed);
      if (covered(now) !== covered(then)) return true;
      if (now === then || !covered(now)) break;
      [now, then] = [now.parent, then.parent];
    }
    return false;
  }
  /** Whether the last thing that the summariser read was the instruction for a version that is not the visible one. */
  #readAnotherAsk({ covers: covers2, turn, seq }) {
    const view = this.#view;
    const last = covers2?.findLast(({ kind }) => kind !== "standing");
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
    const { order: order2 } = this.#view.state.surface;
    const [view, sink, placed] = [this.#view, this.#sink, this.#placed];
    for (let at = this.#read; at < order2.length; at++) {
      const logged2 = order2[at];
      if (!view.isUntouched(logged2)) this.#visit(logged2);
      else {
        if (placed.length > 0) this.#addPlaced((place) => place < logged2.seq);
        sink.add(logged2, true);
      }
    }
    this.#addPlaced(() => true);
    this.#read = order2.length;
  }
  #visit(logged2) {
    const first = firstPlace(logged2);
    const isSummary = logged2.kind === "summary";
    this.#addPlaced((place) => place < first && !(isSummary && logged2.spansPlace(place)));
    if (isSummary && this.#staleness.isStale(logged2)) this.#expand(logged2);
    else if (this.#view.holds(logged2, true)) this.#sink.add(logged2);
    else return;
    const isRead2 = isSummary && !this.expanded.includes(logged2);
    while (isRead2 && logged2.spansPlace(this.#placed.at(-1)?.place ?? Infinity)) this.#placed.pop();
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
  #addPlaced(isDue2) {
    for (let node2 = this.#placed.at(-1); node2?.logged && isDue2(node2.place); node2 = this.#placed.at(-1)) {
      this.#placed.pop();
      const { logged: logged2 } = node2;
      if (!this.#view.exists(logged2)) continue;
      this.#sink.differsUntil?.(logged2.from);
      const foreign = logged2.foreignReplacement;
      if (!foreign) this.#sink.add(logged2);
      else if (!this.#view.holds(foreign, true) && !this.#placedReplacements.has(foreign)) this.#sink.add(foreign);
      if (foreign) this.#placedReplacements.add(foreign);
    }
  }
};
function readingOrder(view, ends) {
  const order2 = [];
  const opened = [...view.state.surface.summaries.keys()].filter(
    (summary) => ends?.some((end) => view.spans(summary, end)) ?? true
  );
  new ReadingOrder(view, { add: (logged2) => logged2.kind !== "silent" && order2.push(logged2.original) }, opened).extend();
  return order2;
}
function inReadingOrder(view, messages) {
  const moved = messages.length > 1 ? [...view.moved.keys()] : [];
  const isSummary = ({ kind }) => kind === "summary";
  const placeOf = (logged2) => view.placeOf(logged2) - (isSummary(logged2) ? 0.75 : 0);
  const rank = (logged2) => isSummary(logged2) ? -logged2.seq : moved.indexOf(logged2);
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
  holdsFor(reply) {
    if (this.view.moved.has(reply)) return false;
    this.#stretches ??= this.view.stamps().flatMap((stamp) => this.#stretchesOf(stamp)).sort((a, b) => b.from - a.from);
    while ((this.#stretches.at(-1)?.from ?? Infinity) < reply.seq)
      this.differsUntil((this.#stretches.pop()?.to ?? 0) + 1);
    return reply.from >= this.#differsUntil && this.#askedAlike(reply);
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
    const { logged: logged2, overlay: now } = latest;
    if (!view.holds(logged2)) return [];
    const readsAsNow = (then) => then.inserted === now.inserted && sameLayer(view.layerIn(then), view.layerIn(now));
    const since = logged2.covers ? -1 : view.placeOf(logged2);
    const stretches = [];
    for (let stamp = latest; stamp; stamp = stamp.before) {
      const { seq = -1, overlay = NO_OVERLAY } = stamp.before ?? {};
      if (!readsAsNow(overlay)) stretches.push({ from: Math.max(seq, since), to: stamp.seq });
      else if (overlay.pinned !== now.pinned) {
        const summary = [...view.state.surface.summaries.keys()].find((one) => view.spans(one, logged2));
        const wasPruned = logged2.latest !== logged2 && (logged2.coveredBy?.seq ?? Infinity) < stamp.seq;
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
  addAsLogged(logged2) {
    this.#checkTurn(logged2);
    if (this.#gap || logged2.kind === "silent" || logged2.replay.binds === "prefix") return false;
    this.lines.push(logged2);
    this.messages.push(logged2.message);
    return true;
  }
  add(logged2) {
    const view = this.view;
    if (view.isOrphan(logged2)) return;
    this.#checkTurn(logged2);
    const layer = view.wordingOf(logged2);
    const sent = view.copyOf(logged2);
    const message3 = layer ? rewrite(sent, layer) : this.#untouched(sent);
    if (!message3) this.#open(logged2, layer);
    else if (!layer && message3 === logged2.message && !view.isPlaced(logged2)) this.#push(logged2);
    else {
      const line = {
        id: logged2.id,
        message: message3,
        anchor: logged2,
        place: view.placeOf(logged2),
        sources: view.rangeOf(logged2)
      };
      this.addLine(line, layer);
    }
  }
  /** A line that is not DSH's own. If it is a reply out of turn, it may need a prompt on either side. */
  addLine(line, layer, quoted2 = false) {
    const inTurn = line.anchor.kind === "reply" && !this.view.isPlaced(line.anchor) && !layer?.role && !quoted2;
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
    const message3 = writtenMessage(id2, "user", [textBlock(placeholder)]);
    return { id: id2, message: message3, anchor: anchor2, place: this.view.placeOf(anchor2), sources: [] };
  }
  #untouched(logged2) {
    if (logged2.kind === "silent") return void 0;
    const holds = logged2.replay.binds !== "prefix" || this.prefix.holdsFor(logged2);
    return holds ? logged2.message : nonEmpty(unsign(logged2.message));
  }
  /** A reply that was kept or brought over may have come without its prompt. */
  #checkTurn(logged2) {
    const isMoved = logged2.kind === "reply" && this.view.moved.has(logged2);
    if (isMoved && !this.#hasPrompt()) this.#open(logged2, this.view.layerOf(logged2));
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
    const { message: message3 } = line;
    if (this.#gap && takesTurn(message3)) {
      const filler = message3.role === "assistant" && this.filler();
      this.#gap = void 0;
      if (filler) this.#push(filler);
    }
    this.lines.push(line);
    this.messages.push(message3);
  }
};
function nonEmpty(message3) {
  const body = message3.content.filter((block) => block.type !== "text" || !isBlank(block.text));
  return body.some((block) => block.type !== "reasoning") ? withContent(message3, body) : void 0;
}
var rewritten = /* @__PURE__ */ new WeakMap();
function rewrite(logged2, layer) {
  const known = rewritten.get(layer);
  if (known?.original === logged2.message) return known.message;
  const message3 = mend(logged2, layer);
  rewritten.set(layer, { original: logged2.message, message: message3 });
  return message3;
}
function mend({ kind, message: original }, layer) {
  if (layer.state === "deleted" && kind !== "result") return void 0;
  const message3 = nonEmpty(applyLayer(original, layer)) ?? applyLayer(original, { ...layer, reply: layer.placeholder });
  return sendableAs(message3, original, layer.placeholder);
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
        add: (logged2, untouched) => untouched && this.#sendable.addAsLogged(logged2) || this.#add(logged2),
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
    return sent === this.lines ? this.#sendable.messages : sent.map(({ message: message3 }) => message3);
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
    return filler ? withNote(this.view, [...this.lines, filler]).map(({ message: message3 }) => message3) : this.messages.slice();
  }
  /** What the surface event at `seq` stands for. */
  messageAt(seq) {
    const { order: order2 } = this.view.state.surface;
    if (!this.#byEvent?.holdsFor(order2)) this.#byEvent = new ByEvent();
    const message3 = this.#byEvent.at(seq, this.lines, order2);
    return message3 && withoutNote(this.view, seq, message3);
  }
  #add(logged2) {
    this.#sendable.add(logged2);
    if (logged2.isNotice) this.#steer(logged2);
    if (logged2.kind === "summary") this.#repeatPinned(logged2);
  }
  /** A pinned message follows the summary that covers it. A call or a result cannot stand alone, so those are quoted. */
  #repeatPinned(summary) {
    const { view } = this;
    const pinned = view.pinned().filter((logged2) => view.spans(summary, logged2));
    for (const logged2 of inReadingOrder(view, pinned)) {
      if (isRemoved(view.layerOf(logged2)) || view.isOrphan(logged2)) continue;
      const read3 = view.read(logged2);
      const alone = logged2.kind !== "result" && blocksOf(read3, "tool-call").length === 0;
      const role3 = alone && read3.role === "assistant" ? "assistant" : "user";
      const message3 = writtenMessage(logged2.id, role3, alone ? withReasoning(read3.content, "") : quote([read3]));
      const line = { id: logged2.id, message: message3, anchor: logged2, place: summary.place, sources: [logged2] };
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
      const message3 = writtenMessage(id2, role3, [textBlock(text2)]);
      this.#sendable.addLine({ id: id2, message: message3, anchor: notice, place: notice.place, sources });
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
    object({ command: _enum(["create", "str_replace", "insert"]), path: string2() }).transform(({ path: path2 }) => path2)
  ]
]);
var isFileTool = (tool) => PATHS.has(tool);
var pathNamedBy = (call) => PATHS.get(call.name)?.safeParse(parseJson(call.arguments)).data;
var isFailure = (result) => [result, ...result.content].some((part) => "isError" in part && part.isError === true);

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
  add(logged2) {
    const { kind, owner } = logged2;
    this.#all.push(logged2);
    if (kind === "context" && owner) this.#context.set(owner, [...this.#context.get(owner) ?? [], logged2]);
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
    const logged2 = lastUpTo(this.#all, seq);
    return logged2?.seq === seq ? logged2 : void 0;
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
  constructor(logged2, parent, making) {
    this.logged = logged2;
    this.maker = making?.maker;
    this.source = making?.source;
    this.#parent = parent;
    this.#lacksChildren = this.source !== void 0;
    this.#depth = parent ? parent.#depth + 1 : 0;
    this.#place = Math.max(parent ? parent.#place : -1, making?.place ?? logged2?.place ?? -1);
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
    const found2 = [];
    const waiting2 = this.children().reverse();
    for (let node2 = waiting2.pop(); node2; node2 = waiting2.pop()) {
      if (skipped(node2)) waiting2.push(...node2.children().reverse());
      else found2.push(node2);
    }
    return found2;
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
    const path2 = [];
    for (let node2 = this; node2.#parent && node2 !== ancestor; node2 = node2.#parent) path2.push(node2);
    return path2.reverse();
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
    const waiting2 = [this];
    for (let node2 = waiting2.pop(); node2; node2 = waiting2.pop()) {
      node2.#depth += 1;
      waiting2.push(...node2.#knownChildren());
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
    return these.slice(shared).filter((logged2) => !others.has(logged2));
  };
  return { left: only(left, entered), entered: only(entered, left) };
}

// projection/state/graft.ts
var mayOpenTurn = ({ logged: logged2 }) => logged2?.opens === true || logged2?.inserted === true || logged2?.kind === "prompt";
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
    for (const logged2 of messages) {
      graft.#extend(new Node(logged2, graft.#end, { maker: graft, place: Math.max(logged2.place, place ?? -1) }));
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
  nodeOf(logged2) {
    return this.#spine.get(logged2);
  }
  copyOf(source) {
    const known = source.nearest((_, node2) => this.#copies.has(node2));
    for (const node2 of [known, ...source.below(known)]) this.#copies.get(node2)?.children();
    return this.#copies.get(source);
  }
  childrenOf(copy2, source) {
    return this.#childrenThen(source).map((child) => this.#copy(child, copy2));
  }
  #extend(node2) {
    if (this.#end !== this.onto) this.#end.takeAhead(node2);
    this.#spine.set(node2.logged, node2);
    this.#end = node2;
  }
  #copy(source, parent) {
    const copy2 = this.#copies.get(source) ?? new Node(source.logged, parent, { maker: this, source, place: source.place });
    this.#copies.set(source, copy2);
    return copy2;
  }
  /** A message that was inserted since may stand between a node and the children that it had. */
  #childrenThen(source) {
    const { asOf: asOf2, without: without3 } = this.#later;
    const children = source.childrenPast((node2) => node2.since > asOf2 && node2.logged?.inserted === true);
    return children.filter((node2) => node2.since <= asOf2 && !without3.has(node2));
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
var spells = (key, field) => nameOf(key) === nameOf(field);
var isObject2 = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
function object2(shape) {
  const spellings = new Map(Object.keys(shape).flatMap((field) => [field, nameOf(field)].map((key) => [key, field])));
  const known = (input, context2) => {
    if (!isObject2(input)) return input;
    const keys2 = Object.keys(input);
    if (keys2.length > MAX_FIELDS) return context2.addIssue({ code: "custom", message: CROWDED });
    const fields2 = {};
    for (const key of keys2) {
      const field = spellings.get(key) ?? spellings.get(nameOf(key));
      if (field === void 0 || input[key] === null || input[key] === void 0) continue;
      if (field in fields2 && fields2[field] !== input[key])
        context2.addIssue({ code: "custom", path: [field], message: must("given-once").error });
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
var isClosingReply = (logged2) => logged2.kind === "reply" && blocksOf(logged2.message, "tool-call").length === 0;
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
function turnsWith(view, messages) {
  const among = new Set(messages);
  return among.size > 0 ? turnsTo(view).filter((turn) => turn.some(({ logged: logged2 }) => among.has(logged2))) : [];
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
    const { logged: logged2 } = node2;
    if (logged2?.kind !== "prompt" && logged2?.kind !== "reply") return false;
    return counts(this.view, node2) && (logged2.kind === "prompt" || logged2.inserted || this.#closes(node2));
  }
  /** The stop that a node comes after, or the root. */
  stopAbove(node2) {
    return node2.parent?.nearest((_, one) => this.isStop(one)) ?? node2;
  }
  /** Oldest first. */
  under(stop2) {
    const versions = [];
    const waiting2 = this.#childrenOf(stop2).reverse();
    for (let node2 = waiting2.pop(); node2; node2 = waiting2.pop()) {
      if (this.isStop(node2)) versions.push(node2);
      else waiting2.push(...this.#childrenOf(node2).reverse());
    }
    return versions.sort((a, b) => a.since - b.since || a.seq - b.seq);
  }
  /** The stops of the path to `end` that have other versions. */
  choicesTo(end) {
    const choices2 = [];
    let forks = this.view.state.timeline.root.hasSeveralChildren;
    for (const node2 of end.path()) {
      if (forks && this.isStop(node2)) {
        const versions = this.under(this.stopAbove(node2));
        if (versions.length > 1) choices2.push({ node: node2, versions });
        forks = false;
      }
      forks ||= node2.hasSeveralChildren;
    }
    return choices2;
  }
  /** The end of the branch under a node that was shown last. In a copy that never was, that of its source. */
  lastEnd(node2) {
    const { timeline, aside } = this.view.state;
    const isShown2 = (end2) => aside.above(end2).every((top) => top.leadsTo(node2));
    const isEnd = (end2) => this.#nextOf(end2.nearest((logged2) => this.view.exists(logged2))).length === 0;
    const visited = timeline.lastVisited((end2) => node2.leadsTo(end2) && isEnd(end2) && isShown2(end2));
    if (visited) return visited;
    const wanted2 = new Set(
      node2.source && this.lastEnd(node2.source).below(node2.source).map(({ logged: logged2 }) => logged2)
    );
    let end = node2;
    for (let next = this.#nextOf(end); next.length > 0; next = this.#nextOf(end)) {
      end = next.findLast(({ logged: logged2 }) => wanted2.has(logged2)) ?? next.at(-1);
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
  #closes(reply) {
    const view = this.view;
    const isAtHead = reply === view.head.nearest((logged2) => view.exists(logged2));
    if (isAtHead && reply.logged && isClosingReply(reply.logged)) return true;
    const waiting2 = [reply];
    for (let node2 = waiting2.pop(); node2; node2 = waiting2.pop()) {
      const next = this.#nextOf(node2);
      if (next.length === 0) return true;
      for (const child of next) {
        const isReply = child.logged?.kind === "reply" && counts(view, child);
        if (opensTurn(view, child) || isReply && child.logged?.inserted) return true;
        if (!isReply) waiting2.push(child);
      }
    }
    return false;
  }
};

// projection/ops/target.ts
var hasTarget = ({ seq, messageId, node: node2, label: label3, turnAt: turnAt2 }) => [seq, messageId, node2, label3, turnAt2].some((name3) => name3 !== void 0);
var sameLabel = (a, b) => plain2(a).replace(/\s+/g, " ") === plain2(b).replace(/\s+/g, " ");
var labelled = ({ state: state2 }, label3) => [...state2.labels.all].find(([, name3]) => sameLabel(name3, label3))?.[0];
function nodeNamedBy(view, { node: node2, label: label3, turnAt: turnAt2 }) {
  if (node2 === void 0 && label3 === void 0 && turnAt2 === void 0) return void 0;
  const { timeline, messages } = view.state;
  const promptOf = (turn = []) => turn.find(({ logged: logged2 }) => logged2?.kind === "prompt" && view.exists(logged2)) ?? turn[0];
  const [first, ...more] = [
    node2 !== void 0 && (timeline.byId(node2, messages) ?? refuse("unknown-message", node2)),
    label3 !== void 0 && (labelled(view, label3) ?? refuse("unknown-label", label3)),
    turnAt2 !== void 0 && (promptOf(turnsTo(view)[turnAt2 - 1]) ?? refuse("unknown-turn", turnAt2))
  ].filter((named2) => named2 !== false);
  return more.some((other) => other !== first) ? refuse("two-targets") : first;
}
function findTarget(view, target2) {
  if (!hasTarget(target2)) return refuse("no-target");
  const { seq, messageId } = target2;
  const node2 = nodeNamedBy(view, target2);
  if (node2 instanceof Refusal) return node2;
  const named2 = [
    ...seq === void 0 ? [] : [messageAt(view.state, seq)],
    ...messageId === void 0 ? [] : [view.state.messages.byId(messageId)],
    ...node2 ? [node2.logged] : []
  ];
  const logged2 = named2.find(Boolean);
  if (!logged2 || logged2.kind === "silent") return refuse("unknown-message", seq ?? messageId ?? "");
  return named2.some((other) => other !== logged2) ? refuse("two-targets") : logged2;
}
function messageAt({ messages, records }, seq) {
  const logged2 = messages.bySeq(seq);
  if (logged2) return logged2.original;
  const applied = lastUpTo(records.applied, seq);
  const rewrites = applied?.seq === seq && ["edit", "replace", "delete"].includes(applied.operation.op);
  return rewrites ? messages.byId(applied.operation.target ?? "") : void 0;
}
function targetNode(view, target2) {
  const logged2 = findTarget(view, target2);
  if (logged2 instanceof Refusal) return logged2;
  if (!view.exists(logged2)) return refuse("not-visible", logged2.seq);
  return nodeNamedBy(view, target2) ?? nearestNode(view, logged2) ?? refuse("not-in-a-turn", logged2.seq);
}
function nearestNode(view, named2) {
  const { timeline } = view.state;
  const logged2 = standingFor(named2);
  if (view.holds(logged2)) return timeline.nodeOf(logged2);
  const offered = timeline.hasGrafts ? new Versions(view).choicesTo(view.head).flatMap(({ versions }) => versions) : [];
  const nodes = timeline.nodesOf(logged2);
  const end = timeline.lastVisited((visited) => nodes.some((node2) => node2.leadsTo(visited)));
  return offered.findLast((node2) => node2.logged === logged2) ?? nodes.find((node2) => !end || node2.leadsTo(end));
}
function standingFor(logged2) {
  const [only, ...more] = logged2.covers ?? [];
  return only && more.length === 0 && logged2.kind !== "summary" ? standingFor(only) : logged2;
}
var branchEnd = (view, node2) => node2.leadsTo(view.head) ? view.head : new Versions(view).lastEnd(node2);
function turnOf(view, node2) {
  const end = branchEnd(view, node2);
  return turnAround(view.at(end), node2, end).filter(({ logged: logged2 }) => logged2 && view.exists(logged2));
}
var isVisible = ({ view, composed }, logged2) => view.shows(logged2) && !(logged2.kind === "summary" && composed().expanded.includes(logged2));
function visibleTarget(planning, target2) {
  const logged2 = findTarget(planning.view, target2);
  if (logged2 instanceof Refusal) return logged2;
  if (logged2.kind === "standing") return refuse("standing-context", logged2.seq);
  return isVisible(planning, logged2) ? logged2 : refuse("not-visible", logged2.seq);
}
function visibleNode(planning, target2) {
  const logged2 = visibleTarget(planning, target2);
  const node2 = logged2 instanceof Refusal ? logged2 : targetNode(planning.view, target2);
  return node2 instanceof Refusal || node2.leadsTo(planning.view.head) ? node2 : refuse("not-visible", node2.seq);
}
function overlayRefusal({ state: state2 }, logged2) {
  const foreign = logged2.foreignReplacement;
  if (foreign) return refuse("replaced", logged2.seq, foreign.seq);
  const ofStep = logged2.isLogged && (logged2.kind === "reply" || logged2.kind === "result");
  return ofStep && logged2.seq > (state2.turns.stepStart ?? Infinity) ? refuse("running-step", logged2.seq) : void 0;
}
function rangeRefusal(before, after) {
  if (before.head === after.head) return void 0;
  const kept = new Set(after.attempt?.keeps);
  const stays = (logged2) => logged2 !== void 0 && (after.holds(logged2) || kept.has(logged2));
  for (const { logged: logged2 } of before.stamps()) {
    const range = before.layerOf(logged2)?.range;
    if (!range || !stays(logged2) || range.ends.every((id2) => stays(before.state.messages.byId(id2)))) continue;
    if (logged2.kind === "summary") return refuse("summary-edited", logged2.seq);
    return refuse("removed", (before.rangeOf(logged2).find((one) => before.isReplaced(one)) ?? logged2).seq);
  }
  return void 0;
}
function changeableTarget(planning, target2) {
  const logged2 = visibleTarget(planning, target2);
  return logged2 instanceof Refusal ? logged2 : overlayRefusal(planning.view, logged2) ?? logged2;
}
function namedNode({ state: { messages, timeline } }, id2) {
  const logged2 = id2 === null ? void 0 : messages.byId(id2);
  return id2 === null ? timeline.root : logged2 && timeline.nodeOf(logged2);
}
var placeNamed = ({ state: state2 }, name3) => state2.timeline.resolve(name3, state2.messages);
function destinationNamed(view, name3) {
  const head = placeNamed(view, name3);
  return head && { head, along: name3.carried?.flatMap((id2) => view.state.messages.byId(id2) ?? []) };
}
function visibleRange(planning, startSeq, endSeq) {
  const { view } = planning;
  const start2 = findTarget(view, { seq: startSeq });
  if (start2 instanceof Refusal) return start2;
  const end = findTarget(view, { seq: endSeq });
  if (end instanceof Refusal) return end;
  const hidden = [start2, end].find((logged2) => !isVisible(planning, logged2));
  if (hidden) return refuse("not-visible", hidden.seq);
  const order2 = planning.order([start2, end]);
  const [from, to] = [order2.indexOf(start2), order2.indexOf(end)];
  if (from < 0 || to < from) {
    return overlayRefusal(view, start2) ?? overlayRefusal(view, end) ?? refuse("bad-range", start2.seq, end.seq);
  }
  const replaced2 = new Set(view.rangeOf(end));
  const last = order2.findLastIndex((logged2) => logged2 === end || replaced2.has(logged2));
  const range = order2.slice(from, last + 1).filter(({ kind }) => kind !== "standing");
  return range.length > 0 ? range : refuse("standing-context", start2.seq);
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
var lastUnder2 = (logged2) => logged2.covers ? logged2.covers.flatMap((one) => lastUnder2(one) ?? []).at(-1) : logged2.inTimeline ? logged2 : void 0;
function followerOf(view, logged2, record5) {
  const { messages } = view.state;
  const named2 = record5.after === null ? void 0 : messages.byId(record5.after);
  const unless = record5.unless?.flatMap((id2) => messages.byId(id2) ?? []) ?? [];
  return { logged: logged2, leader: named2 && (lastUnder2(named2) ?? named2), unless };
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
    const message3 = writtenMessage(target2, role3, [textBlock(text2)]);
    const kind = role3 === "user" ? "prompt" : "reply";
    const adds = new LoggedMessage(
      { seq, time: time2, kind, message: message3 },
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
    plan(planning, { role: role3, text: text2, position = "after", ...named2 }) {
      const { view } = planning;
      const neighbour = hasTarget(named2) ? visibleTarget(planning, named2) : void 0;
      if (neighbour instanceof Refusal) return neighbour;
      if (isBlank(text2)) return refuse("blank-text");
      if (view.state.timeline.isEmpty) return refuse("no-target");
      const after = neighbour ? leaderBeside(view, neighbour, position) : view.head;
      if (after instanceof Refusal) return after;
      const { logged: last } = after.nearest((logged2) => view.exists(logged2));
      const running = after === view.head && last && overlayRefusal(view, last);
      if (running && running.code === "running-step") return running;
      return { target: planning.newId(), after: after.logged?.id ?? null, role: role3, text: text2 };
    },
    answer({ state: state2 }, record5) {
      const logged2 = record5 && state2.messages.byId(record5.target);
      return { messageId: logged2?.id, seq: logged2?.seq };
    }
  }
});
function leaderBeside(view, neighbour, position) {
  const path2 = view.head.path().filter(({ logged: logged2 }) => logged2 && view.exists(logged2));
  const isIt = ({ logged: logged2 }) => (logged2?.foreignReplacement ?? logged2) === neighbour;
  const found2 = position === "after" ? path2.findLastIndex(isIt) : path2.findIndex(isIt);
  if (found2 < 0) return overlayRefusal(view, neighbour) ?? refuse("not-in-a-turn", neighbour.seq);
  let at = position === "after" ? found2 + 1 : found2;
  while (path2[at]?.logged?.owner && at > 0) at += position === "after" ? 1 : -1;
  return path2[at]?.parent ?? view.head;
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
  change({ view, seq, time: time2 }, { message: message3, kind, inserted, follows, ...links }) {
    const named2 = (id2) => id2 ? view.state.messages.byId(id2) : void 0;
    const near = neighbourOf(view, follows ? follows.after : links.at ?? null);
    if (!near) return void 0;
    const step = follows && kind === "result" ? near.owner ?? near : void 0;
    const adds = new LoggedMessage(
      { seq, time: time2, kind, message: message3 },
      {
        turn: near.turn,
        opens: inserted ? "after-reply" : links.opens,
        owner: step ?? named2(links.owner),
        written: { inserted, repeats: named2(links.repeats), rewords: links.rewords }
      }
    );
    if (follows && inserted) return { adds, follower: followerOf(view, adds, follows) };
    const withStep = kind === "result" ? named2(links.repeats) ?? adds.owner : void 0;
    if (!inserted) adds.place = (named2(follows?.after) ?? withStep)?.place ?? named2(links.at)?.seq ?? -1;
    return { adds };
  },
  settle: () => {
  }
});
function forkedPath(parent, fork) {
  const holds = ({ id: id2 }) => fork.messages.byId(id2) !== void 0;
  const isRead2 = (logged2) => parent.exists(logged2) && !parent.isOrphan(logged2);
  const path2 = parent.head.path().filter(({ logged: logged2 }) => logged2 && (holds(logged2) || isRead2(logged2)));
  const lastEnded = parent.state.turns.all.findLast(({ endSeq }) => endSeq < Infinity);
  const newest = fork.messages.all.findLast(({ isLogged }) => isLogged);
  const isEarlier = (lastEnded?.number ?? 0) > fork.turns.current.number;
  let end = isEarlier ? path2.findIndex(({ logged: logged2 }) => logged2?.id === newest?.id) : -1;
  if (end < 0) end = path2.findLastIndex(({ logged: logged2 }) => logged2 && !logged2.inserted && holds(logged2));
  while (path2[end + 1]?.logged?.inserted || path2[end + 1]?.logged?.owner) end += 1;
  return path2.slice(0, end + 1);
}
function adoptions(parent, fork) {
  const heldId = (logged2) => logged2 && fork.messages.byId(logged2.id)?.id;
  const events = fork.messages.all.filter(({ written, covers: covers2 }) => !written && !covers2);
  return forkedPath(parent, fork).flatMap(({ logged: logged2, place }) => {
    if (!logged2 || heldId(logged2)) return [];
    const reworded3 = logged2.written?.rewords ? heldId(logged2.firstWording) : void 0;
    return [
      {
        message: asRead(parent, logged2),
        kind: logged2.kind,
        inserted: logged2.inserted,
        opens: logged2.opens || void 0,
        owner: parent.ownerOf(logged2)?.id,
        repeats: reworded3 ?? (logged2.written?.repeats && logged2.firstSent.id),
        rewords: reworded3 === void 0 ? void 0 : true,
        at: lastUpTo(events, place)?.id
      }
    ];
  });
}
function asRead(parent, logged2) {
  const layer = parent.layerOf(logged2);
  const { message: message3, replay: replay2 } = logged2;
  if (!layer) return replay2.binds === "prefix" ? unsign(message3) : message3;
  return sendableAs(applyLayer(message3, layer), message3, layer.placeholder);
}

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
function subjectOf(json2) {
  const input = Object(parseJson(json2));
  const values = [...SUBJECTS.map((key) => input[key]), ...Object.values(input)];
  const subject = values.find((value) => typeof value === "string") ?? "";
  const characters = [...subject.slice(0, 1e3).replace(/\s+/g, " ").trim()];
  return characters.length > 80 ? `${characters.slice(0, 79).join("")}\u2026` : characters.join("");
}
var clearedNote = (tool, tokens) => `[Cleared: the result of ${tool}, about ${tokens} tokens]`;
var isClearedNote = (text2) => text2.startsWith("[Cleared: ");
function withSubject(note2, json2) {
  const subject = subjectOf(json2);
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
  constructor(logged2, seq, overlay, before) {
    this.logged = logged2;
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
  set(logged2, seq, overlay) {
    const stamps = this.#stamps.draft();
    const before = stamps.get(logged2.seq);
    stamps.set(logged2.seq, new Stamp(logged2, seq, overlay, before));
    return before?.overlay ?? NO_OVERLAY;
  }
  commit() {
    this.#stamps.commit();
  }
};

// projection/state/perspective.ts
var Perspective = class _Perspective {
  constructor(state2, change = {}) {
    this.state = state2;
    this.change = change;
    const { timeline, overlays, attempts } = state2;
    this.attempt = change.move ? change.attempt : attempts.running;
    this.#stamps = overlays.stamps;
    this.suppose(change);
    if (!change.move) return;
    const { left, entered } = diverge(timeline.head, change.move.head);
    this.#flipped = new Set([...left, ...entered].flatMap((logged2) => logged2 === change.adds ? [] : logged2.seq));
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
    const path2 = this.state.timeline.hasGrafts || move?.graft || splice2 ? this.head.path() : [];
    if (splice2) path2.splice(path2.indexOf(splice2.graft.onto) + 1, 0, splice2.graft.end);
    this.#moved = /* @__PURE__ */ new Map();
    for (const node2 of path2) if (node2.maker || !node2.isInPlace) this.#moved.set(node2.logged, node2);
    return this.#moved;
  }
  /** Whether a visible message is read at another place than its event. */
  isPlaced(logged2) {
    return this.moved.get(logged2)?.isInPlace === false;
  }
  placeOf(logged2) {
    return this.moved.get(logged2)?.place ?? logged2.place;
  }
  /** Whether a replacement stands for the place of another message. */
  spans(replacement, other) {
    return replacement.spansPlace(this.placeOf(other)) && (!other.covers || other.seq < replacement.seq);
  }
  /** Adds overlays to those that are proposed. */
  suppose({ overlays = [] }) {
    for (const [logged2, overlay] of overlays) {
      this.#proposed ??= /* @__PURE__ */ new Map();
      this.#proposed.set(logged2.seq, new Stamp(logged2, Infinity, overlay, this.#stamps.get(logged2.seq)));
      this.#ranges = void 0;
      this.#touched = void 0;
    }
  }
  /** All overlays that are proposed, as one change. */
  supposed() {
    return { overlays: Array.from(this.#proposed?.values() ?? [], ({ logged: logged2, overlay }) => [logged2, overlay]) };
  }
  /** Of each message that has, had or would have an overlay. */
  stamps() {
    return [...(this.#proposed ? new Map([...this.#stamps, ...this.#proposed]) : this.#stamps).values()];
  }
  stampOf(logged2) {
    const { seq } = logged2.covers ? logged2.original : logged2;
    return this.#proposed?.get(seq) ?? this.#stamps.get(seq);
  }
  overlayOf(logged2) {
    return this.stampOf(logged2)?.overlay ?? NO_OVERLAY;
  }
  layerOf(logged2) {
    const stamp = this.stampOf(logged2);
    return stamp && this.layerIn(stamp.overlay);
  }
  /** That layer as it is read. A cleared result names its call as that now reads, so a change of the call reaches it. */
  wordingOf(logged2, layer = this.layerOf(logged2)) {
    if (!layer?.cleared || !layer.reply) return layer;
    return { ...layer, reply: withSubject(layer.reply, this.callOf(logged2)?.arguments ?? "") };
  }
  /** The call that a result answers, as it now reads. */
  callOf({ original: { owner, stored: stored2 } }) {
    return owner && blocksOf(this.read(owner), "tool-call").find(({ id: id2 }) => id2 === stored2.source.callId);
  }
  /** The layer that a message had before it was removed, or has if it is not. */
  lastWording(logged2) {
    const layer = this.layerIn({ layers: this.overlayOf(logged2).layers.filter((layer2) => !isRemoved(layer2)) });
    return layer && this.wordingOf(logged2, layer);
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
      const logged2 = messages.byId(end);
      return logged2 !== void 0 && (head ? timeline.holdsAt(head, logged2) : this.holds(logged2));
    };
    if (head) return ends.every(isHeld);
    this.#heldRanges ??= /* @__PURE__ */ new Map();
    const held = this.#heldRanges.get(id2) ?? ends.every(isHeld);
    this.#heldRanges.set(id2, held);
    return held;
  }
  /** The messages that were replaced together with this one, that which holds the text first; or itself. */
  rangeOf(logged2) {
    const id2 = this.layerOf(logged2)?.range?.id;
    if (id2 === void 0) return logged2.sources;
    const rank = (one) => this.#startsRange(one) ? -1 : this.placeOf(one);
    this.#ranges ??= Map.groupBy(
      this.stamps().map((stamp) => stamp.logged).sort((a, b) => rank(a) - rank(b)),
      (one) => this.layerOf(one)?.range?.id
    );
    return this.#ranges.get(id2) ?? [logged2];
  }
  /** Whether it is in a replaced range, and another message stands for it. */
  isReplaced(logged2) {
    const layer = this.layerOf(logged2);
    return layer?.range !== void 0 && layer.state === "deleted" && !this.#startsRange(logged2);
  }
  /**
   * Whether it is on the visible path. A replacement is, as long as a message that it stands for is. With `inPlace`, it
   * also has to be read where DSH has it.
   */
  holds(logged2, inPlace = false) {
    if (!logged2.covers) {
      const isHeld = this.state.timeline.holds(logged2) !== (this.#flipped?.has(logged2.seq) ?? false);
      return isHeld && !(inPlace && this.isPlaced(logged2));
    }
    if (logged2.kind === "summary" || logged2.kind === "standing") return true;
    const covered = logged2.covers.filter(({ kind }) => kind !== "standing" && kind !== "silent");
    return covered.length === 0 || covered.some((one) => this.holds(one, inPlace));
  }
  /** Whether it is visible and just as it was logged. Most are, and this is what makes composing anew quick. */
  isUntouched({ seq, covers: covers2, owner }) {
    this.#touched ??= this.#markTouched();
    return !covers2 && !this.#touched[seq] && !(owner && this.#touched[owner.seq]);
  }
  /** False for a message whose insertion was undone. */
  exists(logged2) {
    return !logged2.inserted || this.overlayOf(logged2).inserted === true;
  }
  /** Whether it is part of the visible conversation, removed or not. */
  shows(logged2) {
    return this.holds(logged2) && this.exists(logged2);
  }
  /** Whether the user has discarded every version that it is on. */
  isDiscarded(logged2) {
    const { aside, timeline } = this.state;
    const nodes = aside.all.size > 0 ? timeline.nodesOf(logged2) : [];
    const isGone = (node2) => aside.above(node2).some((top) => aside.all.get(top) === "discarded");
    return nodes.length > 0 && nodes.every(isGone);
  }
  /** What it cannot do without on this path. Context goes with whichever wording of its prompt it follows. */
  ownerOf(logged2) {
    const { owner, kind } = logged2.covers ? logged2.original : logged2;
    const node2 = owner && kind === "context" ? this.moved.get(logged2) : void 0;
    return node2?.nearest(({ firstSent }) => firstSent === owner?.firstSent).logged ?? owner;
  }
  /**
   * Whether it went with another message. Every provider refuses a result without its call, and context that was
   * fetched for one prompt would give that prompt away.
   */
  isOrphan(logged2) {
    const owner = this.ownerOf(logged2);
    const layer = owner && this.layerOf(owner);
    if (!layer) return false;
    return logged2.kind === "result" ? layer.role !== void 0 : isRemoved(layer) || layer.without?.includes(logged2.id) === true;
  }
  /** A message as its overlay has it, wherever it stands. */
  read(logged2) {
    return applyLayer(logged2.message, this.wordingOf(logged2));
  }
  /** The copy of a message that is sent: as DSH has pruned it, unless it is pinned. */
  copyOf(logged2) {
    return this.overlayOf(logged2).pinned ? logged2.original : logged2.latest;
  }
  /** As `read`, of that copy. */
  sent(logged2) {
    return this.read(this.copyOf(logged2));
  }
  pinned() {
    return this.stamps().flatMap(({ logged: logged2, overlay }) => overlay.pinned && this.shows(logged2) ? logged2 : []);
  }
  #startsRange(logged2) {
    const id2 = this.layerOf(logged2)?.range?.id;
    return this.overlayOf(logged2).layers.find(({ range }) => range && range.id === id2)?.state === "edited";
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
function laidOver(view, logged2, layer) {
  const overlay = view.overlayOf(logged2);
  const before = view.layerIn(overlay);
  const at = before ? overlay.layers.lastIndexOf(before) + 1 : 0;
  const range = layer.range ?? before?.range;
  return [logged2, { ...overlay, layers: overlay.layers.toSpliced(at, 0, range ? { ...layer, range } : layer) }];
}
function rewordable({ state: state2 }, id2) {
  const logged2 = state2.messages.byId(id2);
  return logged2?.kind === "standing" || logged2?.kind === "silent" ? void 0 : logged2;
}
function reword({ view, author: author2 }, { target: target2, placeholder }, next) {
  const logged2 = rewordable(view, target2);
  if (!logged2) return void 0;
  const [before, own2] = [view.layerOf(logged2), { state: "edited", author: author2, placeholder }];
  return { overlays: [laidOver(view, logged2, next(before ? { ...wordingIn(before), ...own2 } : own2, logged2))] };
}
var wordingIn = ({ alike: _, cleared: __, ...layer }) => layer;
function allOf(changes2) {
  return changes2.every((change) => change !== void 0) ? { overlays: changes2.flatMap(({ overlays = [] }) => overlays) } : void 0;
}
var deleted = ({ author: author2, placeholder }, logged2) => ({
  state: "deleted",
  author: author2,
  placeholder,
  reply: placeholder,
  role: roleOf(logged2)
});
var retracted = (edited, logged2) => ({
  ...edited,
  state: "retracted",
  reply: edited.placeholder,
  reasoning: "",
  removedImages: blocksOf(logged2.message, "image").map((_, index) => index)
});
function rewritten2(edited, logged2, reply, role3 = roleOf(logged2, edited)) {
  const { state: state2, author: author2, placeholder } = edited;
  return { state: state2, author: author2, placeholder, reply, role: logged2.kind === "result" ? "user" : role3 };
}
var saysNothingNew = (view, { overlays = [] }) => overlays.every(([logged2, overlay]) => {
  const layer = view.layerIn(overlay);
  return layer !== void 0 && addsNothing(logged2.latest, layer, view.layerOf(logged2));
});
function unmentioned(view, prompt, text2) {
  if (prompt.kind !== "prompt") return void 0;
  const ids = view.state.messages.contextOf(prompt).flatMap(({ id: id2, stored: stored2, owner = prompt }) => {
    const isGone = (mention) => mentionsIn(textOf(owner.message), mention) && !mentionsIn(text2, mention);
    const { name: name3, references = [] } = stored2.source;
    return [...name3 ? [`/${name3}`] : [], ...references.map(({ label: label3 }) => `@${label3}`)].some(isGone) ? [id2] : [];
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
      const logged2 = changeableTarget(planning, input);
      return logged2 instanceof Refusal ? logged2 : { target: logged2.id, placeholder: planning.placeholder };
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
  const shown2 = before !== void 0 || exact.length === 0 ? shownSpans(source, passage, before) : [];
  const spans = shown2.length > 0 ? shown2 : exact;
  if (spans.length > 1 && occurrence === void 0 && before === void 0)
    return refuse("passage-repeats", seq, spans.length);
  return spans[(occurrence ?? 1) - 1] ?? refuse("no-such-passage", seq, spans.length);
}
function nameOfSpan(source, [start2, end]) {
  const passage = source.slice(start2, end);
  return { passage, occurrence: spansOf(source, passage).findIndex(([at]) => at === start2) + 1 };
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
  let found2 = readings.map((reading2) => spansOf(letters, reading2)).find((spans) => spans.length > 0) ?? [];
  if (before !== void 0 && found2.length > 0) {
    let fit2 = function([at]) {
      let length = 0;
      while (length < lead.length && letters[at - length - 1] === lead[lead.length - length - 1]) length++;
      return length;
    };
    var fit = fit2;
    const lead = shownOf(before.slice(-LONGEST)).letters;
    found2 = [found2.reduce((best, span) => fit2(span) > fit2(best) ? span : best)];
  }
  const pairs2 = pairsIn(source);
  return found2.map(
    ([from, to]) => balanced(withEdges(source, [places[from] ?? 0, (places[to - 1] ?? 0) + 1], passage), pairs2)
  );
}
function withEdges(source, [start2, end], passage) {
  const [lead = "", trail = ""] = [/^[*_~$\\<>#|[\]]+/, /[*_~$\\<>#|[\]]{1,20}$/].map(
    (edge) => edge.exec(passage.trim())?.[0]
  );
  return [
    source.endsWith(lead, start2) ? start2 - lead.length : start2,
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
function balanced([start2, end], pairs2) {
  const crossed2 = pairs2.find(
    ([from, to]) => from < start2 && start2 < to && to < end || start2 < from && from < end && end < to
  );
  return crossed2 ? balanced([Math.min(start2, crossed2[0]), Math.max(end, crossed2[1])], pairs2) : [start2, end];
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
  change: (folding, { part, text: text2, role: role3, callId = "", without: without3, target: target2, placeholder }) => reword(folding, { target: target2, placeholder }, (edited, logged2) => {
    if (part === "thinking") return { ...edited, reasoning: isBlank(text2) ? "" : text2 };
    if (part === "arguments") return { ...edited, arguments: { ...edited.arguments, [callId]: text2 } };
    const layer = part === "all" ? rewritten2(edited, logged2, text2, role3) : { ...edited, reply: text2 };
    return without3 ? { ...layer, without: without3 } : layer;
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
      const logged2 = changeableTarget(planning, input);
      if (logged2 instanceof Refusal) return logged2;
      const layer = view.layerOf(logged2);
      const role3 = roleOf(logged2, layer);
      const changesRole = input.role !== void 0 && input.role !== role3 && logged2.kind !== "result";
      const { part = changesRole ? "all" : "reply" } = input;
      const text2 = wholeText(view, logged2, { ...input, part });
      if (text2 instanceof Refusal) return text2;
      const record5 = { target: logged2.id, placeholder, part, text: text2 };
      if (changesRole && part !== "all") return refuse("role-needs-all");
      if (part === "reply" || part === "all") {
        if (isBlank(text2)) return refuse("blank-text");
        return {
          ...record5,
          role: part === "all" ? input.role ?? role3 : void 0,
          without: unmentioned(view, logged2, text2)
        };
      }
      if (isRemoved(layer)) return refuse("removed", logged2.seq);
      if (part === "arguments") {
        const callId = callOf(view, logged2, input.callId);
        return callId instanceof Refusal ? callId : argumentsRefusal(text2) ?? { ...record5, callId };
      }
      if (role3 !== "assistant") return refuse("not-a-reply", logged2.seq);
      return logged2.replay.binds === "nothing" ? record5 : refuse("signed-reasoning");
    },
    idle: saysNothingNew
  }
});
function wholeText(view, logged2, { text: text2, part, passage, occurrence }) {
  if (passage === void 0) return text2;
  if (part === "arguments") return refuse("bad-field", "passage", ["valid"]);
  if (isRemoved(view.layerOf(logged2))) return refuse("removed", logged2.seq);
  const source = (part === "thinking" ? reasoningOf : textOf)(view.read(logged2));
  const span = findPassage(source, { passage, occurrence }, logged2.seq);
  return span instanceof Refusal ? span : source.slice(0, span[0]) + text2 + source.slice(span[1]);
}
function callOf(view, step, callId) {
  const ids = blocksOf(view.read(step), "tool-call").map(({ id: id2 }) => id2);
  const named2 = callId ?? (ids.length === 1 ? ids[0] : void 0);
  return named2 !== void 0 && ids.includes(named2) ? named2 : refuse("no-such-call", step.seq, ids.join(", "));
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
    const logged2 = rewordable(view, target2);
    return logged2 && { overlays: [[logged2, { ...view.overlayOf(logged2), pinned: pinned || void 0 }]] };
  },
  request: {
    fields: { ...target, pinned: flag.optional() },
    plan(planning, { pinned = true, ...named2 }) {
      const logged2 = changeableTarget(planning, named2);
      if (logged2 instanceof Refusal) return logged2;
      return pinned === (planning.view.overlayOf(logged2).pinned ?? false) ? void 0 : { target: logged2.id, pinned };
    }
  }
});

// projection/ops/restore.ts
var restore = declare({
  name: "restore",
  record: object({ target: stored.id, lastChange: literal(true).optional(), opens: array(stored.id).optional() }),
  change({ view }, { target: target2, lastChange, opens }) {
    const logged2 = view.state.messages.byId(target2);
    if (!logged2) return void 0;
    const overlays = lastChange ? withoutLastChange(view, logged2) : without(view, [logged2], () => true);
    if (!opens) return { overlays };
    return { overlays: overlays.map(([one, left]) => [one, { ...left, opens: [...left.opens ?? [], ...opens] }]) };
  },
  request: {
    fields: { ...target, lastChange: flag.optional() },
    plan({ view }, input) {
      const logged2 = findTarget(view, input);
      if (logged2 instanceof Refusal) return logged2;
      const layer = view.layerOf(logged2);
      const comesWithRange = input.lastChange && layer?.range;
      if (logged2.kind === "result" && logged2.owner && view.isOrphan(logged2) && !comesWithRange) {
        return refuse("step-removed", logged2.seq, logged2.owner.seq);
      }
      const { layers } = view.overlayOf(logged2);
      if (!(input.lastChange ? layer : layers[0])) return refuse("unchanged", logged2.seq);
      const isAll = layers.length === 1 && !layer?.range;
      const opens = (input.lastChange ? [layer] : layers).some((one) => one?.alike) ? changedAlike(view, logged2) : [];
      return {
        target: logged2.id,
        lastChange: input.lastChange && !isAll || void 0,
        opens: opens.length > 0 ? opens : void 0
      };
    },
    bringsBack: true
  }
});
var changedAlike = (view, logged2) => [...view.state.surface.summaries.keys()].filter((summary) => view.spans(summary, logged2) && view.overlayOf(summary).layers.some(({ alike }) => alike)).map(({ id: id2 }) => id2);
function withoutLastChange(view, logged2) {
  const last = view.layerOf(logged2);
  const ofRange = (layer) => last?.range !== void 0 && layer.range?.id === last.range.id;
  if (view.overlayOf(logged2).layers.find(ofRange) !== last) return without(view, [logged2], (layer) => layer === last);
  const members2 = view.stamps().flatMap((stamp) => stamp.overlay.layers.some(ofRange) ? stamp.logged : []);
  return without(view, members2, ofRange);
}
function without(view, messages, goes) {
  return messages.map((logged2) => {
    const overlay = view.overlayOf(logged2);
    return [logged2, { ...overlay, layers: overlay.layers.filter((layer) => !goes(layer)) }];
  });
}

// projection/ops/retract.ts
var retract = declare({
  name: "retract",
  /** Without `removedFiles`, a prompt's files stay in the request. */
  record: object({ target: stored.id, placeholder: stored.text, removedFiles: literal(true).optional() }),
  change: (folding, { removedFiles, ...record5 }) => reword(folding, record5, (edited, logged2) => ({
    ...retracted(edited, logged2),
    ...removedFiles && { removedFiles }
  })),
  request: {
    fields: { ...target, placeholder: words.optional() },
    plan(planning, input) {
      const logged2 = changeableTarget(planning, input);
      if (logged2 instanceof Refusal) return logged2;
      const removedFiles = blocksOf(logged2.message, "file").length > 0 || void 0;
      return { target: logged2.id, placeholder: input.placeholder ?? planning.placeholder, removedFiles };
    },
    idle: saysNothingNew,
    answer({ state: state2 }, record5) {
      const logged2 = record5 && state2.messages.byId(record5.target);
      return { originalText: logged2 && textOf(logged2.message) };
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
    const within = { ...folding, view };
    for (const operation of operations) {
      const made = MEMBERS[operation.op].change(within, operation);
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
        const named2 = parse2(member, given);
        if (named2 instanceof Refusal) return named2.within(index);
        const { input: input2, request, change } = MEMBERS[named2.op];
        const fields2 = parse2(input2, given);
        const record5 = fields2 instanceof Refusal ? fields2 : request?.plan(planning, fields2);
        if (record5 instanceof Refusal) return record5.within(index);
        const made = record5 && change(folding, record5);
        if (!made || request?.idle?.(view, made)) continue;
        view.suppose(made);
        operations.push({ op: named2.op, ...record5 });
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
  const carried = left.filter((logged2) => logged2.seq > after && isReport(logged2)).reverse();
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
  addRestore({ files: files4 }) {
    if (files4) this.#restores.unshift(files4);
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
    const { done: done3, undone } = this.#stacks.draft();
    undone.pop();
    done3.push(step);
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
  change({ view: { state: state2, head } }, { of }) {
    const { rewind: rewind2, undo: undo2 } = state2;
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
      ([target2, text2]) => reword(folding, { target: target2, placeholder }, (edited, logged2) => ({
        ...rewritten2(edited, logged2, text2),
        ...!whole2 && { cleared: true }
      }))
    )
  ),
  request: {
    fields: { keepLast: whole.optional(), minTokens: whole.optional() },
    plan({ view, composed, price, placeholder }, { keepLast = 3, minTokens = 200 }) {
      const all = composed().lines.filter(({ message: message3 }) => message3.source.kind === "tool");
      const results = all.slice(0, Math.max(0, all.length - keepLast)).flatMap(({ anchor: { original }, message: message3 }) => {
        const tokens = price([message3]);
        const stays = view.overlayOf(original).pinned || overlayRefusal(view, original) || isClearedNote(textOf(message3));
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
var positionsOf = (spans) => spans.flatMap(([start2, end], index) => [start2 - (spans[index - 1]?.[1] ?? 0), end - start2]);
function spansAt(at) {
  const spans = [];
  for (let index = 0, end = 0; index + 1 < at.length; index += 2) {
    const start2 = end + at[index];
    end = start2 + at[index + 1];
    spans.push([start2, end]);
  }
  return spans;
}

// projection/state/side-edits.ts
var sideEditSchema = object({ id: string2(), at: positions, replace: string2() });
var withSideEdits = (edits, id2, text2) => edits.reduce((read3, edit2) => edit2.id === id2 ? splice(read3, spansAt(edit2.at), () => edit2.replace) : read3, text2);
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
var hasLater = (view, node2) => view.head.nearest((logged2) => view.exists(logged2)) !== node2;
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
var wordingAsked = ({ state: state2 }, { steering }, text2) => state2.sideEdits.read(askedId("wording", steering), text2);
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
function settleAttempt(state2, applied, inverse) {
  const { attempts, records, undo: undo2, revision } = state2;
  const of = records.applied.findLast(({ id: id2 }) => id2 === attempts.running?.run) ?? applied;
  const step = undo2.stepOf(of.id);
  if (step) step.addRestore(applied);
  else undo2.push(new UndoStep(of, inverse, applied, revision));
}
function continued(view, reply, how) {
  const read3 = view.read(reply);
  const [text2, reasoning] = [how.text ?? textOf(read3), reasoningOf(read3)];
  const quotesReasoning = isBlank(text2) || reasoning !== reasoningOf(reply.message);
  return { ...how, reply, text: text2, reasoning, quotesReasoning };
}
function reworded(folding, from, { node: node2, text: text2 }) {
  const { view, id: id2, seq, time: time2 } = folding;
  const old = node2.logged;
  const content = withText(withReasoning(view.read(old).content, ""), text2);
  const message3 = old.kind === "result" ? { ...old.message, id: id2, content } : writtenMessage(id2, "user", content);
  const setting = { turn: old.turn, opens: old.opens, owner: old.owner, written: { repeats: old, rewords: true } };
  const adds = new LoggedMessage({ seq, time: time2, kind: old.kind, message: message3 }, setting);
  adds.place = old.kind === "result" ? old.place : node2.place;
  const gone = new Set(unmentioned(view, old, text2));
  const following = messagesOf(from.below(node2)).filter((logged2) => !gone.has(logged2.id));
  return { adds, graft: Graft.of(folding, node2.parent, [adds, ...following]) };
}
function replayed(folding, { prompt, readOn }) {
  const { view, id: id2, seq, time: time2 } = folding;
  const old = prompt.logged;
  const message3 = writtenMessage(id2, "user", view.at(readOn).read(old).content);
  const setting = { turn: old.turn, opens: true, written: { repeats: old } };
  const adds = new LoggedMessage({ seq, time: time2, kind: "prompt", message: message3 }, setting);
  const gone = new Set(unmentioned(view, old, textOf(message3)));
  const context2 = view.state.messages.contextOf(old.firstSent).filter((one) => !view.holds(one) && !gone.has(one.id));
  return { adds, graft: Graft.of(folding, view.head, [adds, ...context2], seq) };
}
function swallowing({ state: state2 }, from, { turn }) {
  if (state2.surface.summaries.size === 0) return [];
  const head = from.nearest(({ inserted }) => !inserted);
  const answers = head.childrenPast(({ logged: logged2 }) => logged2?.inserted === true);
  const answeredAt = Math.min(...answers.map(({ seq }) => seq), head.logged?.turn.endSeq ?? Infinity);
  const opensHere = (node2) => !node2.parent?.logged || originOf(node2.parent.logged.turn) !== originOf(turn);
  const prompt = head.nearest((logged2, node2) => !logged2.inserted && (logged2.kind === "prompt" || opensHere(node2)));
  const summaries = prompt.logged ? [...state2.surface.summaries.keys()] : [];
  return summaries.filter((summary) => summary.seq > answeredAt && summary.spansPlace(prompt.place));
}

// projection/ops/continue.ts
var seam = tuple([int().min(0), string2(), int().min(0)]);
var continuation = declare({
  name: "continue",
  record: attemptRecord.extend({ join: _enum(["exact", "spaced"]), seams: record(string2(), seam).optional() }),
  change(folding, { join: join8, seams, ...record5 }) {
    const redoing = redoingOf(folding.view, record5);
    if (!redoing) return void 0;
    const steering = { ...redoing.steering, continued: true };
    return attemptChange(folding, { ...redoing, steering, continues: { text: record5.text, join: join8, seams } });
  },
  request: {
    fields: { ...target, ...steeringFields, text: text.optional(), keepLater: flag.optional() },
    plan(planning, { instruction, provider, model, text: text2, keepLater, ...named2 }) {
      const { view } = planning;
      const node2 = replyNamed(planning, named2);
      if (node2 instanceof Refusal) return node2;
      const reply = node2.logged;
      if (!reply) return refuse("nothing-to-continue");
      const [layer, read3] = [view.layerOf(reply), view.read(reply)];
      if (isRemoved(layer)) return refuse("removed", reply.seq);
      if (text2 !== void 0 && isBlank(text2)) return refuse("blank-text");
      const isReply = isClosingReply(reply) && roleOf(reply, layer) === "assistant" && !layer?.range;
      if (!isReply || isBlank(text2 ?? textOf(read3) + reasoningOf(read3))) return refuse("not-a-closing-reply", reply.seq);
      const record5 = { target: reply.id, head: node2.parent?.logged?.id ?? null, join: "exact", text: text2 };
      const keeps = keepLater && hasLater(view, node2) || void 0;
      return routeRefusal({ provider, model }) ?? { ...record5, keepLater: keeps, instruction, provider, model };
    },
    waits: true,
    answer: () => ({ started: true })
  }
});
function replyNamed(planning, named2) {
  const { view } = planning;
  if (!hasTarget(named2)) return view.head.nearest((logged2) => logged2.kind === "reply" && view.exists(logged2));
  const node2 = visibleNode(planning, named2);
  if (node2 instanceof Refusal || named2.turnAt === void 0) return node2;
  return turnOf(view, node2).findLast(({ logged: logged2 }) => logged2?.kind === "reply") ?? node2;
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
  const hasOthers = (one) => one.parent !== void 0 && versions.under(one.parent).some((stop2) => !one.leadsTo(stop2));
  return node2.nearest((_, one) => one === opening || hasOthers(one));
}
function neighbourOf2(view, first) {
  const versions = new Versions(view);
  const others = versions.under(versions.stopAbove(first)).filter((stop2) => !first.leadsTo(stop2));
  const visited = view.state.timeline.lastVisited((end) => others.some((stop2) => stop2.leadsTo(end)));
  const other = others.findLast((stop2) => !visited || stop2.leadsTo(visited));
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
  const message3 = writtenMessage(`${id2}:note`, "user", [textBlock(text2)]);
  const logged2 = new LoggedMessage({ seq, time: time2, kind: "standing", message: message3 }, { turn: view.state.turns.current });
  return { text: text2, depth, logged: logged2 };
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
    const all = new Map(view.stamps().map(({ logged: logged2 }) => [logged2, NO_OVERLAY]));
    for (const [id2, overlay] of overlays) {
      const logged2 = view.state.messages.byId(id2);
      if (logged2) all.set(logged2, overlay);
    }
    return move && { overlays: [...all], move, sideEdits, note: note2 ? noteOf(folding, note2) : null };
  },
  settle(state2, _applied, _inverse, { labels = [], discarded = [] }) {
    const view = new Perspective(state2);
    const nodeAt = (at) => [(typeof at === "string" ? namedNode(view, at) : placeNamed(view, at)) ?? []].flat();
    state2.labels.set([...state2.labels.all.keys()].map((node2) => [node2, void 0]));
    state2.labels.set(labels.flatMap(({ at, name: name3 }) => nodeAt(at).map((node2) => [node2, name3])));
    state2.aside.set([...state2.aside.all].map(([node2, why]) => [node2, why === "void" ? why : void 0]));
    for (const node2 of discarded.flatMap(nodeAt)) {
      const first = firstOfVersion(view, node2);
      const top = node2.below(node2.forkWith(view.head)).find((one) => first.leadsTo(one));
      if (top) state2.aside.set([[top, "discarded"]]);
    }
    state2.undo.clear();
  }
});
function inheritance(parent, fork) {
  const { timeline, labels, aside } = parent.state;
  const path2 = forkedPath(parent, fork);
  const onPath = new Set(path2);
  const inFork = (node2) => [timeline.name(node2)].filter((at) => fork.timeline.resolve(at, fork.messages));
  return {
    head: headOf(parent.state, path2, fork),
    overlays: overlaysOf(parent, fork),
    note: storedNote.safeParse(parent.note).data,
    sideEdits: [...parent.state.sideEdits.all],
    labels: [...labels.all].flatMap(
      ([node2, name3]) => (node2.logged && onPath.has(node2) ? [node2.logged.id] : inFork(node2)).map((at) => ({ at, name: name3 }))
    ),
    discarded: [...aside.all].flatMap(([node2, why]) => why === "discarded" ? inFork(node2) : [])
  };
}
function headOf({ timeline }, path2, fork) {
  let head = fork.timeline.root;
  let shared = 0;
  for (const node2 of path2) {
    const alike = head.children().filter((child) => child.logged?.id === node2.logged?.id);
    const same = alike.length > 1 && fork.timeline.resolve(timeline.name(node2), fork.messages);
    const next = alike.find((child) => child === same) ?? alike.at(-1);
    if (!next) break;
    head = next;
    shared += 1;
  }
  return { ...fork.timeline.name(head), carried: path2.slice(shared).flatMap(({ logged: logged2 }) => logged2?.id ?? []) };
}
function overlaysOf(parent, fork) {
  const holds = (id2) => fork.messages.byId(id2) !== void 0;
  const adopted = new Set(
    fork.records.applied.flatMap(({ seq, id: id2 }) => {
      const isNew = parent.state.records.applied.every((own2) => own2.id !== id2);
      return isNew && fork.messages.bySeq(seq)?.id || [];
    })
  );
  const newestSummary = [...fork.surface.summaries.keys()].at(-1)?.id;
  const inFork = ({ range, alike, ...layer }) => ({
    ...layer,
    ...range && { range: parent.holdsRange(range) ? { ...range, ends: range.ends.filter(holds) } : range },
    ...alike && newestSummary && { alike: holds(alike) ? alike : newestSummary }
  });
  const layersOf = (logged2, { layers }) => {
    if (!adopted.has(logged2.id)) return layers;
    const layer = parent.layerOf(logged2);
    return layer ? [{ ...layer, reasoning: void 0, removedImages: void 0 }] : [];
  };
  return parent.stamps().flatMap(({ logged: logged2, overlay }) => {
    const layers = holds(logged2.id) ? layersOf(logged2, overlay).map(inFork) : [];
    const saysSomething = layers.length > 0 || overlay.inserted || overlay.pinned || overlay.opens;
    return holds(logged2.id) && saysSomething ? [[logged2.id, { ...overlay, layers }]] : [];
  });
}

// projection/ops/label.ts
var MOST_CHARACTERS = 100;
var isNumber = (name3) => /^[[【]?\s*t?\d+\s*[\]】]?$/.test(plain2(name3));
var label = declare({
  name: "label",
  /** Without a name, the point has none any more. */
  record: object({ target: stored.id, at: stored.place, name: stored.text.optional() }),
  change({ view }, { at, name: name3 }) {
    const node2 = placeNamed(view, at);
    return node2 && { labels: [[node2, name3]] };
  },
  request: {
    fields: { ...target, name: text.max(MOST_CHARACTERS, must("length", 0, MOST_CHARACTERS)) },
    plan({ view }, { name: typed, ...input }) {
      const { labels, timeline, turns } = view.state;
      const named2 = targetNode(view, input);
      if (named2 instanceof Refusal) return named2;
      const turn = input.label === void 0 ? turnOf(view, named2) : [named2];
      const node2 = turn.findLast((one) => labels.all.has(one)) ?? turn.at(-1);
      if (!node2?.logged) return refuse("not-in-a-turn", named2.seq);
      if (node2 === view.head && turns.current.endSeq === Infinity && !labels.all.has(node2))
        return refuse("running-step", named2.seq);
      const name3 = isBlank(typed) ? void 0 : typed.trim().replace(/\s+/g, " ");
      if (name3 === labels.all.get(node2)) return void 0;
      if (name3 !== void 0 && isNumber(name3)) return refuse("bad-label", name3);
      const holder = name3 === void 0 ? void 0 : labelled(view, name3);
      if (holder && holder !== node2) return refuse("label-taken", name3 ?? "", holder.seq);
      return { target: node2.logged.id, at: timeline.name(node2), name: name3 };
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
    if (turn.length <= rest.length || turn.some((logged2) => view.holds(logged2))) return void 0;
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
      const repeated = turn.find((logged2) => visible.has(logged2.firstWording) && isNeeded(logged2));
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
function isReplayable(view, { logged: logged2 }) {
  if (logged2?.kind !== "prompt" || !view.exists(logged2) || logged2.foreignReplacement) return false;
  const layer = view.layerOf(logged2);
  return !isRemoved(layer) && roleOf(logged2, layer) === "user";
}
var replay = declare({
  name: "replay",
  /** Each prompt is sent as it reads on the path to `on`. */
  record: object({ prompts: array(object({ at: stored.place, on: stored.place })).min(1) }),
  change(folding, { prompts: prompts2 }) {
    const asks = prompts2.flatMap(({ at, on }) => {
      const [prompt, readOn] = [placeNamed(folding.view, at), placeNamed(folding.view, on)];
      return prompt?.logged && readOn ? [{ prompt, readOn, steering: {} }] : [];
    });
    if (!asks[0] || asks.length < prompts2.length) return void 0;
    return { ...attemptChange(folding, asks[0]), run: { kind: "replay", asks } };
  },
  request: {
    fields: { prompts: array(whole, PROMPTS).min(1, PROMPTS).max(MOST_PROMPTS, PROMPTS) },
    plan({ view }, input) {
      const { timeline } = view.state;
      const prompts2 = [];
      for (const seq of input.prompts) {
        const node2 = targetNode(view, { seq });
        if (node2 instanceof Refusal) return node2;
        if (node2.logged?.kind !== "prompt") return refuse("not-a-prompt", seq);
        const end = branchEnd(view, node2);
        if (!isReplayable(view.at(end), node2)) return refuse("removed", seq);
        prompts2.push({ at: timeline.name(node2), on: timeline.name(end) });
      }
      return { prompts: prompts2 };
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
  change(folding, { fresh, reworded: reworded3, tries, replays, ...record5 }) {
    const { view } = folding;
    const redoing = redoingOf(view, record5);
    const node2 = reworded3 === void 0 ? void 0 : namedNode(view, reworded3);
    if (!redoing || reworded3 !== void 0 && !node2?.leadsTo(redoing.from)) return void 0;
    const wording = node2 && record5.text !== void 0 ? { node: node2, text: record5.text } : void 0;
    const ask = { ...redoing, steering: { ...redoing.steering, source: folding.id }, wording, showsReply: !fresh };
    const prompts2 = replays?.flatMap((id2) => namedNode(view, id2) ?? []);
    const later = prompts2?.map((prompt) => ({ prompt, readOn: view.head, steering: {} }));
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
      const { named: named2, last, from, wholeTurn } = redone;
      if (text2 !== void 0 && named2?.logged) {
        const refusal2 = wordingRefusal(view, named2.logged, wholeTurn);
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
        reworded: text2 === void 0 ? void 0 : named2?.logged?.id,
        tries,
        replays: later.length > 0 ? messagesOf(later).map(({ id: id2 }) => id2) : void 0
      };
    },
    waits: true,
    answer: ({ state: state2 }, record5) => ({
      started: true,
      wholeTurn: record5?.wholeTurn,
      /** That of the new wording. */
      seq: record5?.reworded === void 0 ? void 0 : state2.messages.byId(state2.attempts.all.at(-1)?.id ?? "")?.seq
    })
  }
});
function inputRefusal(input) {
  const conflict = CONFLICTS.find((pair) => pair.every((field) => input[field] !== void 0 && input[field] !== false));
  if (conflict) return refuse("conflicting-fields", conflict[0], conflict[1]);
  if (input.text !== void 0 && isBlank(input.text)) return refuse("blank-text");
  return [input, ...input.tries ?? []].map(routeRefusal).find(Boolean);
}
function wordingRefusal(view, logged2, wholeTurn) {
  if (logged2.kind !== "prompt" && logged2.kind !== "result") return refuse("no-new-wording", logged2.seq);
  if (logged2.owner && view.isOrphan(logged2)) return refuse("step-removed", logged2.seq, logged2.owner.seq);
  if (view.isReplaced(logged2)) return refuse("removed", logged2.seq);
  return wholeTurn ? refuse("needs-whole-turn", logged2.seq) : overlayRefusal(view, logged2);
}
function hasWords(view, { logged: logged2 }) {
  if (!logged2 || !isClosingReply(logged2)) return false;
  const layer = view.layerOf(logged2);
  return !isRemoved(layer) && roleOf(logged2, layer) === "assistant" && !isBlank(textOf(view.read(logged2)));
}
function redoneBy(planning, input) {
  const { view } = planning;
  const scope = input.text !== void 0 ? "step" : input.tries ? "turn" : input.scope;
  const named2 = hasTarget(input) || scope === "step" ? visibleNode(planning, input) : void 0;
  if (named2 instanceof Refusal) return named2;
  const inTurn = named2 ?? (input.turn === void 0 ? view.head : nodeOfTurn(view, input.turn));
  const nodes = inTurn ? turnOf(view, inTurn) : [];
  const last = nodes.at(-1);
  if (!last) return refuse("nothing-to-regenerate");
  const isReply = ({ logged: logged2 }) => logged2?.kind === "reply" && !view.isReplaced(logged2);
  const isLeft2 = (node2) => isReply(node2) || input.text !== void 0 && view.layerOf(node2.logged)?.range !== void 0;
  const beforeReply = (index) => nodes.slice(index).find(isLeft2)?.parent ?? last;
  const asked = beforeReply(scope === "turn" ? 0 : named2 && scope === "step" ? nodes.indexOf(named2) + 1 : -1);
  if (scope === "step" && isReply(asked)) return refuse("ends-on-reply", asked.seq);
  const steps = nodes.filter((node2) => node2.leadsTo(asked));
  const wholeTurn = lacksSignatures(planning, steps, steeredRoute(input) ?? planning.route);
  return { named: named2, last, from: wholeTurn ? beforeReply(0) : asked, wholeTurn };
}
function nodeOfTurn(view, number3) {
  const turn = view.state.turns.all.findLast((one) => one.number === number3);
  const isOf = ({ logged: logged2 }) => turn !== void 0 && logged2?.inserted === false && originOf(logged2.turn) === originOf(turn);
  return view.head.path().findLast(isOf);
}
function lacksSignatures({ view, composed }, turn, asked) {
  const steps = messagesOf(turn).filter(({ message: message3 }) => blocksOf(message3, "tool-call").length > 0);
  const own2 = steps.filter(({ message: message3 }) => !asked || sameRoute(message3.source, asked));
  if (asked && own2.length < steps.length && wantsOwnSteps(asked.model)) return true;
  const signed = own2.filter(
    ({ replay: replay2, message: message3 }) => replay2.checksSteps && (replay2.binds !== "prefix" || reasoningOf(message3))
  );
  if (signed.some((step) => step.replay.binds === "prefix" && !view.state.notes.wasSentFor(step, view.note)))
    return true;
  return signed.length > 0 && composed().lines.some(({ anchor: anchor2, message: message3 }) => message3 !== anchor2.message && signed.includes(anchor2));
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
      const logged2 = changeableTarget(planning, input);
      if (logged2 instanceof Refusal) return logged2;
      const held = imagesOf(logged2, planning.view.layerOf(logged2)).some((image3) => image3.index === index);
      return held ? { target: logged2.id, placeholder: planning.placeholder, index } : refuse("no-such-image", logged2.seq, index);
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
  change(folding, { rest, ends = [], without: without3, ...record5 }) {
    const range = rest.length > 0 ? { range: { id: folding.id, ends } } : {};
    return allOf([
      reword(folding, record5, (edited, logged2) => ({
        ...rewritten2(edited, logged2, record5.text, record5.role),
        ...without3 && { without: without3 },
        ...range
      })),
      ...rest.map((target2) => reword(folding, { ...record5, target: target2 }, (...args) => ({ ...deleted(...args), ...range })))
    ]);
  },
  request: {
    fields: { start: whole, end: whole, role: role2, text },
    plan(planning, { start: start2, end, role: role3, text: text2 }) {
      const { view, placeholder } = planning;
      const range = visibleRange(planning, start2, end);
      if (range instanceof Refusal) return range;
      if (isBlank(text2)) return refuse("blank-text");
      const [first, ...rest] = range;
      if (first.kind === "result") return refuse("range-at-result", first.seq);
      for (const logged2 of range) {
        const refusal = overlayRefusal(view, logged2);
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
  const nodes = view.head.path().filter(({ logged: logged2 }) => among.has(logged2));
  const isEnd = (index) => index === 0 || index === nodes.length - 1;
  const parts = ({ logged: logged2, parent }) => {
    const own2 = logged2 && view.state.timeline.ownNode(logged2)?.parent;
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
    plan({ view: { state: state2 } }) {
      const run = state2.runs.current;
      if (!run) return refuse("no-run");
      return state2.attempts.running ? refuse("run-under-way") : { of: run.id };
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
      return { ...record5, head: steps.find(({ logged: logged2 }) => logged2?.kind === "reply")?.parent?.logged?.id };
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
  const logged2 = prompt.logged;
  const then = view.at(prompt.leadsTo(cut) ? cut : branchEnd(view, prompt));
  const layer = then.layerOf(logged2);
  return { message: isRemoved(layer) ? void 0 : then.read(logged2), images: imagesOf(logged2, layer) };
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
      const isPrompt2 = prompt?.kind === "prompt" || prompt?.kind === "reply" && roleOf(prompt, view.layerOf(prompt)) === "user";
      if (!isPrompt2) return refuse("not-a-prompt", node2.seq);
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
      const { message: message3, images } = resent(view, prompt, pending?.cut ?? view.head);
      return { text: message3 ? textOf(message3) : "", images, queued: record5?.queued.map(({ text: text2 }) => text2) ?? [] };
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
      const lastRead2 = (one) => one.nearest((logged2) => view.exists(logged2));
      if (lastRead2(end) === lastRead2(view.head)) return void 0;
      const revives = aside.above(end).some((top) => aside.all.get(top) === "discarded");
      return { target: node2.logged?.id ?? "", head: timeline.name(end), step: Boolean(exact) || revives || void 0 };
    },
    waits: true,
    bringsBack: true
  }
});
function lastLeaf(timeline, node2) {
  const isInserted2 = ({ logged: logged2 }) => logged2?.inserted === true;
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
function storableName(wanted2) {
  const safe = wanted2.replace(/[\p{Cc}<>:"|?*/\\]/gu, "_").trim();
  const name3 = safe.replace(/^(?=(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\.|$))/i, "_");
  const fits2 = new TextEncoder().encode(name3).length <= 3 * MAX_LENGTH;
  return (fits2 ? name3 : name3.slice(0, MAX_LENGTH).toWellFormed()).replace(/[.\s]+$/, "") || "file";
}

// projection/ops/own-texts.ts
var NOTE = "note";
var labelId = (rank) => `label ${rank}`;
var wordingOf = (ask) => "last" in ask ? ask.wording?.text ?? ask.continues?.text : void 0;
function ownTexts({ state: state2, note: note2 }) {
  const { attempts, runs, labels, sideEdits, failedAttempt } = state2;
  const waiting2 = runs.current?.asks.slice(runs.current.done) ?? [];
  const texts = /* @__PURE__ */ new Map();
  const add = (id2, text2, isCurrent) => {
    if (text2) texts.set(id2, { id: id2, where: "instruction", text: sideEdits.read(id2, text2), isCurrent });
  };
  for (const { steering } of [...attempts.all.map(({ ask }) => ask), ...waiting2]) {
    add(askedId("instruction", steering), steering.instruction, true);
  }
  for (const ask of failedAttempt ? [failedAttempt.ask, ...waiting2] : waiting2) {
    add(askedId("wording", ask.steering), wordingOf(ask), false);
  }
  const named2 = [...labels.all.values()].map(
    (text2, rank) => ({ id: labelId(rank), where: "label", text: text2, isCurrent: true })
  );
  if (note2) texts.set(NOTE, { id: NOTE, where: "note", text: note2.text, isCurrent: true });
  return [...texts.values(), ...named2];
}
function sideChange(folding, edits) {
  const { state: state2, note: note2 } = folding.view;
  const named2 = [...state2.labels.all].map(([node2, name3], rank) => ({ id: labelId(rank), node: node2, name: name3 }));
  const labels = named2.flatMap(({ id: id2, node: node2, name: name3 }) => {
    const renamed2 = withSideEdits(edits, id2, name3);
    return renamed2 === name3 ? [] : [[node2, isBlank(renamed2) ? void 0 : renamed2.trim()]];
  });
  const changedInPlace = /* @__PURE__ */ new Set([NOTE, ...named2.map(({ id: id2 }) => id2)]);
  const change = { labels, sideEdits: [...state2.sideEdits.all, ...edits.filter(({ id: id2 }) => !changedInPlace.has(id2))] };
  const text2 = note2 && withSideEdits(edits, NOTE, note2.text);
  if (!note2 || text2 === null || text2 === note2.text) return change;
  return { ...change, note: isBlank(text2) ? null : noteOf(folding, { text: text2, depth: note2.depth }) };
}

// projection/ops/search.ts
var MAX_LENGTH2 = 1e4;
var needle = text.min(1, must("length", 1, MAX_LENGTH2)).max(MAX_LENGTH2, must("length", 1, MAX_LENGTH2));
var searchable = (view) => view.state.messages.all.filter(
  (logged2) => logged2.kind !== "standing" && logged2.kind !== "silent" && logged2.original === logged2 && view.exists(logged2)
);
var PARTS = ["reply", "thinking", "arguments", "name"];
function partsOf(message3) {
  const parts = [
    { part: "reply", text: textOf(message3) },
    { part: "thinking", text: reasoningOf(message3) }
  ];
  for (const [index, block] of message3.content.entries()) {
    if (block.type === "tool-call") parts.push({ part: "arguments", of: block.id, text: block.arguments });
    else if ("attachment" in block) parts.push({ part: "name", of: String(index), text: block.attachment.name ?? "" });
  }
  return parts;
}
var spansIn = ({ part, text: text2 }, sought) => part === "arguments" ? spansInJson(text2, sought) : sought.spansIn(text2);
var SIDES = ["title", "goal", "todos", "error", "instruction", "label", "note"];
function originOf2({ role: role3, source }) {
  const files4 = source.changes?.map(({ path: path2 }) => path2).join(", ");
  if (source.kind === "agent-instructions") return files4 || "AGENTS.md";
  if (role3 !== "user") return "system";
  return source.form === "catalog" ? "skills" : "runtime";
}
var toSubagents = ({ stored: stored2 }) => blocksOf(stored2, "tool-call").flatMap(
  (call) => /^(subagent(_fork)?|send_message)$/.test(call.name) ? call.arguments : []
);
function unchangedIn(view, sought, queued) {
  const standing = view.state.surface.order.filter(({ kind }) => kind === "standing");
  const texts = [
    ...standing.map(({ message: message3 }) => ({ where: originOf2(message3), text: textOf(message3) })),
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
  change(folding, { replace: replace2 = "", changes: changes2, sides, placeholder, alike }) {
    const { view, author: author2 } = folding;
    const overlays = /* @__PURE__ */ new Map();
    for (const { target: target2, over, matches, ...given } of changes2) {
      const logged2 = rewordable(view, target2);
      if (!logged2) return void 0;
      const overlay = overlays.get(logged2) ?? view.overlayOf(logged2);
      const under = overlay.layers[over - 1];
      const replaced2 = matches ? replacedIn(wordingUnder(view.copyOf(logged2), under), matches, replace2, placeholder) : given;
      const { arguments: calls, names, ...texts } = replaced2;
      const inPlace = under?.state === "retracted";
      const layer = inPlace ? { ...under } : { ...under, ...texts, state: "edited", author: author2, placeholder, alike };
      if (calls) layer.arguments = { ...under?.arguments, ...calls };
      if (names) layer.names = { ...under?.names, ...names };
      const layers = inPlace ? overlay.layers.with(over - 1, layer) : overlay.layers.toSpliced(over, 0, layer);
      overlays.set(logged2, { ...overlay, layers });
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
      const unknown3 = only?.find((id2) => !messages.byId(id2) && !SIDES.some((where) => where === id2));
      if (unknown3 !== void 0) return refuse("unknown-message", unknown3);
      const chosen = only && new Set(only);
      const sought = exactNeedle(find2, matching);
      const tally = new Tally(replace2);
      const changes2 = [];
      for (const logged2 of searchable(view).filter(({ id: id2 }) => chosen?.has(id2) ?? true)) {
        for (const { over, message: message3, unpruned, isRead: isRead2 } of wordings(view, logged2)) {
          const refusal = overlayRefusal(view, logged2);
          if (refusal?.code === "replaced") break;
          const matches = partsOf(message3).flatMap(({ text: text2, ...part }) => {
            const at = tally.take(text2, spansIn({ ...part, text: text2 }, sought), isRead2);
            return at.length > 0 ? [{ ...part, at }] : [];
          });
          const prunedAway = countPruned(unpruned, message3, sought);
          if (isRead2) tally.count += prunedAway;
          if (prunedAway > 0 && matches.length === 0) matches.push({ part: "reply", at: [] });
          if (matches.length === 0) continue;
          const objection = refusal ?? tally.refusal();
          if (objection instanceof Refusal) return objection;
          changes2.push({ target: logged2.id, over, matches });
        }
      }
      const sides = [...sideTexts?.() ?? [], ...ownTexts(view)].flatMap(({ id: id2, where, text: text2, isCurrent }) => {
        const at = chosen?.has(where) ?? true ? tally.take(text2, sought.spansIn(text2), isCurrent) : [];
        return at.length > 0 ? [{ id: id2, at }] : [];
      });
      if (changes2.length + sides.length === 0) return void 0;
      const alike = only ? void 0 : [...surface.summaries.keys()].at(-1)?.id;
      const record5 = { replace: replace2, changes: changes2, placeholder, count: tally.count, alike };
      return tally.refusal() ?? (sides.length > 0 ? { ...record5, sides } : record5);
    },
    answer: (view, record5, { input, queued }) => ({
      count: record5?.count ?? 0,
      unchanged: unchangedIn(view, exactNeedle(input.find, input), queued())
    })
  }
});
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
  take(text2, found2, isRead2) {
    const spans = found2.filter((span) => text2.slice(...span) !== this.replacement);
    for (const [start2, end] of spans) this.#growth += this.replacement.length - (end - start2);
    this.#all += spans.length;
    if (isRead2) this.count += spans.length;
    return positionsOf(spans);
  }
  refusal() {
    if (this.#growth > MAX_GROWTH) return refuse("grows-too-much", MAX_GROWTH);
    return this.#all > MAX_MATCHES ? refuse("too-many-matches", MAX_MATCHES) : void 0;
  }
};
function wordings(view, logged2) {
  const { layers } = view.overlayOf(logged2);
  const applies = view.layerOf(logged2);
  const seen = /* @__PURE__ */ new Set();
  return [void 0, ...layers].map((layer, over) => ({ layer, over })).reverse().filter(
    ({ layer }) => isRemoved(layer) ? layer?.state === "retracted" : !seen.has(layer?.range?.id) && seen.add(layer?.range?.id)
  ).map(({ layer, over }) => ({
    over,
    message: wordingUnder(view.copyOf(logged2), layer),
    unpruned: wordingUnder(logged2, layer),
    isRead: layer === applies && !view.isOrphan(logged2)
  }));
}
function wordingUnder({ message: message3 }, layer) {
  const read3 = applyLayer(message3, layer);
  return isRemoved(layer) ? withContent(read3, blocksOf(read3, "tool-call")) : read3;
}
function replacedIn(message3, matches, replacement, placeholder) {
  const parts = partsOf(message3);
  const texts = {};
  for (const { part, of = "", at } of matches) {
    const old = parts.find((one) => one.part === part && (one.of ?? "") === of)?.text;
    if (old === void 0) continue;
    if (part === "arguments") {
      texts.arguments = { ...texts.arguments, [of]: replaceInJson(old, spansAt(at), replacement) };
      continue;
    }
    const text2 = splice(old, spansAt(at), () => replacement);
    const block = part === "name" ? message3.content[Number(of)] : void 0;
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
    plan({ view: { state: state2 } }, { operationId }) {
      const step = state2.undo.last;
      if (!step) return refuse("nothing-to-undo");
      const of = step.of.id;
      if ((operationId ?? of) !== of) return refuse("not-the-latest");
      const point = state2.timeline.returnPoint(step.seq);
      return { of, head: point && point !== step.change.move?.head ? state2.timeline.name(point) : void 0 };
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
var declarationOf = (name3) => BY_NAME.get(name3);
var requestOf = (name3) => declarationOf(name3).request;
var WRITE_NAMES = OPERATIONS.flatMap(
  ({ name: name3, request }) => request ? [name3] : []
);
var isShown = (name3) => name3 === "inherit" || BY_NAME.get(name3)?.request !== void 0;
function parseIntent(op, input) {
  const fields2 = parse2(declarationOf(op).input, input);
  return fields2 instanceof Refusal ? fields2 : { ...fields2, op };
}
var encodeRecord = ({ operation, author: author2, files: files4 }) => sealRecord(operation, author2, files4);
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
  const lay = (logged3, next, placeholder = DEFAULT_PLACEHOLDER) => reword({ view, author: "user" }, { target: logged3.id, placeholder }, next) ?? {};
  if (record5.phase === "commit") {
    const hidden = messages.all.filter(
      ({ seq, isLogged }) => isLogged && seq >= record5.hiddenFrom && seq <= record5.hiddenTo
    );
    return allOf(hidden.map((logged3) => lay(logged3, deleted))) ?? {};
  }
  if (!("seq" in record5)) return {};
  const logged2 = messages.bySeq(record5.seq);
  if (!logged2) return "missing-message";
  if (record5.phase === "regenerate") return lay(logged2, deleted);
  const text2 = (record5.phase === "edit" ? record5.content : record5.placeholder) ?? "";
  if (isBlank(text2)) return lay(logged2, retracted);
  return record5.phase === "retract" ? lay(logged2, retracted, text2) : lay(logged2, (edited) => ({ ...edited, reply: text2 }));
}

// projection/ops/fold.ts
function fold(state2, events) {
  for (const event of events) {
    if (event.type !== "record" && event.type !== "legacy") state2.follow(event);
    else {
      const reason = event.type === "record" ? foldRecord(state2, event) : foldLegacy(state2, event);
      if (reason) state2.records.skip(event.seq, reason);
    }
  }
  state2.commit();
}
function foldRecord(state2, { seq, id: id2, time: time2, text: text2 }) {
  if (state2.records.voided.has(id2)) {
    state2.apply(seq, {});
    return;
  }
  const record5 = decodeRecord(text2);
  if (typeof record5 === "string") return record5;
  const { format, ...authored } = record5;
  const { operation, author: author2 } = authored;
  if (format === FORMAT) state2.followers.release();
  const declared = declarationOf(operation.op);
  const change = declared.change({ view: new Perspective(state2), id: id2, seq, time: time2, author: author2 }, operation);
  if (!change) return "missing-message";
  const applied = { id: id2, seq, time: time2, ...authored };
  const inverse = state2.apply(seq, change, id2);
  state2.records.add(applied);
  if (declared.settle) declared.settle(state2, applied, inverse, operation);
  else state2.undo.push(new UndoStep(applied, inverse, applied, state2.revision));
}
function foldLegacy(state2, { seq, data }) {
  const change = legacyChange(new Perspective(state2), data);
  if (typeof change === "string") return change;
  state2.apply(seq, change);
}

// projection/state/attempts.ts
var Attempts = class {
  #all = [];
  all = this.#all;
  running;
  /** The prompt that the running one sends, if it is a resend or a replay. */
  get prompt() {
    const { ask, start: start2 } = this.running ?? {};
    const old = (ask && "prompt" in ask ? ask.prompt : ask?.wording?.node)?.logged;
    return old?.kind === "prompt" ? start2?.nearest(({ written }) => written?.repeats === old) : void 0;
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
function joinedText({ text: text2, join: join8, seams }, { id: id2, stored: stored2 }) {
  const [more, seam2] = [textOf(stored2), seams?.[id2]];
  return seam2 ? joinAt(text2, more, seam2) : (join8 === "exact" ? joinExactly : joinAsReleased)(text2, more);
}
var addsNothing2 = (continued2, next) => continued2.join === "exact" && blocksOf(next.stored, "tool-call").length === 0 && joinedText(continued2, next).trim() === continued2.text.trim();
function join(continued2, next) {
  const { reply, text: text2, reasoning } = continued2;
  const { stored: stored2 } = next;
  const both = joinedText(continued2, next);
  const own2 = reasoningOf(stored2);
  const thought = isBlank(text2) ? [reasoning, own2].filter(Boolean).join("\n\n") : reasoning || (blocksOf(stored2, "tool-call").length > 0 ? own2 : "");
  next.message = resign({ ...stored2, content: withReasoning(withText(stored2.content, both), thought) });
  next.continues = reply;
}

// projection/state/followers.ts
var isInserted = ({ logged: logged2 }) => logged2?.inserted === true;
var Followers = class {
  constructor(timeline) {
    this.timeline = timeline;
  }
  timeline;
  /** By their leader, newest first. */
  #all = /* @__PURE__ */ new Map();
  add(cause, follower) {
    const timeline = this.timeline;
    const { logged: logged2, leader, unless } = follower;
    this.#all.set(leader, [follower, ...this.#all.get(leader) ?? []]);
    const isBarred = (child) => messagesOf(isInserted(child) ? child.childrenPast(isInserted) : [child]).some((one) => unless.includes(one));
    for (const [index, node2] of (leader ? timeline.nodesOf(leader) : [timeline.root]).entries()) {
      const under = node2.children().filter((child) => !isBarred(child));
      timeline.splice(Graft.of({ ...cause, id: `${cause.id}/${index}` }, node2, [logged2]), under);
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
    const path2 = head.path();
    const wanted2 = this.#withFollowers([...messagesOf(path2), ...along, ...carried].filter(({ inserted }) => !inserted));
    const firstCarried = carried.find(({ inserted }) => !inserted);
    const end = firstCarried ? wanted2.indexOf(firstCarried) : wanted2.length;
    let shared = 0;
    while (shared < end && path2[shared]?.logged === wanted2[shared]) shared += 1;
    return {
      head: path2[shared - 1] ?? this.timeline.root,
      along: wanted2.slice(shared, end),
      carried: wanted2.slice(end)
    };
  }
  #withFollowers(leaders) {
    const held = new Set(leaders);
    const after = (leader) => (this.#all.get(leader) ?? []).flatMap(
      ({ logged: logged2, unless }) => unless.some((one) => held.has(one)) ? [] : [logged2, ...after(logged2)]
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
    const done3 = run.done + (isBehind ? 1 : 0);
    this.current = done3 < run.asks.length ? { ...run, done: done3, running: run.running && isBehind && !stopped } : void 0;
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
  grow(logged2) {
    if (this.isEmpty) this.root.readAt(logged2.seq - 0.5);
    const node2 = new Node(logged2, this.#head);
    this.#head.take(node2);
    this.#head = node2;
    this.#own.push(node2);
  }
  /** For a message that has no node yet. */
  setAside(logged2) {
    this.#offPath.add(logged2.seq);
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
  holds(logged2) {
    return !this.#offPath.has(logged2.seq);
  }
  holdsAt(head, logged2) {
    return this.nodesOf(logged2).some((node2) => node2.leadsTo(head));
  }
  wasVisited(node2) {
    return !node2.maker || this.#visited.has(node2);
  }
  /** The first nodes of the branches that a record grafted. */
  graftedBy(id2) {
    return this.#graft(id2)?.tops ?? [];
  }
  ownNode(logged2) {
    const node2 = lastUpTo(this.#own, logged2.seq);
    return node2?.logged === logged2 ? node2 : void 0;
  }
  /** Those that were visited, its own first. */
  nodesOf(logged2) {
    const own2 = this.ownNode(logged2);
    return [...own2 ? [own2] : [], ...this.#grafted.get(logged2) ?? []];
  }
  /** The node on the visible path, or else the message's first. */
  nodeOf(logged2) {
    const nodes = this.nodesOf(logged2);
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
  #find(logged2, [first, ...copiedBy]) {
    let node2 = logged2 && (first === void 0 ? this.ownNode(logged2) : this.#grafts[first - 1]?.nodeOf(logged2));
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
  #goAlong(cause, start2, messages) {
    const isNew = (logged2) => logged2.inserted && !this.#grafted.has(logged2);
    let node2 = start2;
    for (const [index, logged2] of messages.entries()) {
      const children = node2.children();
      const child = children.findLast((one) => one.logged === logged2);
      const next = !child && isNew(logged2) && messages.slice(index).find((one) => !isNew(one));
      if (child) node2 = child;
      else if (children.some((one) => one.logged === next)) {
        const graft = Graft.of(this.#unused(cause), node2, [logged2]);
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
  note(logged2) {
    this.#lastMessageSeq = logged2.seq;
    if (logged2.covers) return;
    if (logged2.inTimeline) this.isOpened = true;
    if (logged2.kind === "prompt") this.lastPrompt = logged2;
    if (logged2.stored.role === "assistant") this.lastReply = logged2;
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
      const start2 = this.timeline.head;
      this.attempts.begin({ ...attempt, id: id2, seq, start: start2, fallback: inverse, run: this.runs.current?.id });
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
      overlays: change.overlays?.map(([logged2, overlay]) => [logged2, this.overlays.set(logged2, seq, overlay)]),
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
    const { seq, kind, message: message3 } = event;
    if (kind === "prompt") {
      if (attempts.running && !attempts.running.woken) this.#abandonAttempt(seq, false);
      this.runs.end();
    }
    const prompt = belongsToPrompt(message3.source) && (turns.lastPrompt?.turn === turns.current ? turns.lastPrompt : attempts.prompt?.logged);
    const logged2 = new LoggedMessage(event, {
      turn: turns.current,
      opens: turns.isOpenedBy(kind) && (attempts.running ? "after-reply" : true),
      from: message3.role === "assistant" ? turns.boundary : seq,
      owner: kind === "result" ? turns.lastReply : kind === "context" && prompt || void 0
    });
    this.messages.add(logged2);
    this.surface.append(logged2);
    turns.note(logged2);
    if (logged2.isNotice) attempts.noteNotice();
    if (logged2.inTimeline) this.timeline.grow(logged2);
  }
  #replace(event) {
    const kind = event.kind === "context" && this.surface.compaction ? "summary" : event.kind;
    const logged2 = new LoggedMessage({ ...event, kind }, { turn: this.turns.current });
    this.messages.add(logged2);
    this.surface.replace(logged2, event.start, event.end);
    this.turns.note(logged2);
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
      (nodes) => nodes.find(({ logged: logged2 }) => !logged2?.inserted) ?? []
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
    const { state: state2 } = this;
    const composition = new Composition(new Perspective(state2));
    this.#cache = { reshapedAt: state2.reshapedAt, standingSeq: state2.surface.lastStandingSeq, composition };
    return composition;
  }
  /** A view that walks the whole conversation, worked out once until the log grows. Its readers share the answer. */
  remembered(name3, view) {
    const composition = this.composition();
    if (this.#answers?.composition !== composition) this.#answers = { composition, byName: /* @__PURE__ */ new Map() };
    const { byName } = this.#answers;
    if (!byName.has(name3)) byName.set(name3, view(composition));
    return byName.get(name3);
  }
  /** Whether the event at `seq`, of whatever type, happened at a place of the visible path. */
  shows(seq) {
    const { timeline } = this.state;
    const { logged: logged2 } = timeline.headAt(seq);
    return !logged2 || timeline.holds(logged2);
  }
  /** The request that was built at `seq`, if the conversation has only grown since. */
  requestAt(seq) {
    const { reshapedAt, surface } = this.state;
    if (reshapedAt >= seq) return void 0;
    const { view, lines, expanded } = this.composition();
    if (expanded.length > 0 && surface.lastStandingSeq >= seq) return void 0;
    const end = lines.findLastIndex(({ anchor: anchor2 }) => anchor2.seq < seq);
    if (lines[end]?.message.role === "assistant") return void 0;
    return withNote(view, lines.slice(0, end + 1)).map(({ message: message3 }) => message3);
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
    const state2 = new SessionState(voided);
    fold(state2, this.log());
    return state2;
  }
};

// projection/views/excerpt.ts
function preview(text2, length) {
  const start2 = text2.trimStart().slice(0, 16 * length);
  const line = start2.replace(/\s{2,}|[^\S ]/g, " ").trimEnd();
  if (line.length <= length) return line;
  if (!/[\ud800-\udbff]/.test(line.slice(0, length))) return `${line.slice(0, length - 1)}\u2026`;
  const characters = [...line.slice(0, 2 * length + 1)];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}\u2026` : line;
}
var Trimmer = class {
  constructor(length) {
    this.length = length;
  }
  length;
  cut = false;
  trim(text2) {
    if (text2 === void 0 || text2.length <= this.length) return text2;
    this.cut = true;
    return text2.slice(0, this.length).replace(/[\ud800-\udbff]$/, "");
  }
};

// projection/views/returning.ts
var MAX_EXCERPTS = 5;
var LEAD = 24;
var LENGTH2 = 120;
var textsOf = ({ message: message3 }) => partsOf(message3).flatMap(({ text: text2 }) => text2 || []);
function wordStart(text2, at) {
  const word = /[\w-]*$/.exec(text2.slice(Math.max(0, at - LENGTH2), at));
  return at - (word?.[0].length ?? 0);
}
function excerptOf(text2, present) {
  const from = Math.max(0, ...present.map((one) => sharedStart(text2, one) - LEAD));
  const at = wordStart(text2, from);
  return (at > 0 ? "\u2026" : "") + preview(text2.slice(at, from + 16 * LENGTH2).toWellFormed(), LENGTH2);
}
function returningIn(before, after, note2) {
  const present = new Map(before.map((line) => [line.message.id, line]));
  const returning = { messages: 0, excerpts: [] };
  for (const line of after) {
    const now = present.get(line.message.id);
    if (now?.message === line.message || line.anchor.kind === "standing" && line !== note2) continue;
    const read3 = now ? textsOf(now) : [];
    const gained = textsOf(line).find((text2) => !read3.includes(text2));
    if (gained === void 0) continue;
    returning.messages += 1;
    if (returning.excerpts.length < MAX_EXCERPTS) returning.excerpts.push(excerptOf(gained, read3));
  }
  return returning;
}

// projection/window.ts
var usableOf = (window) => Math.floor(window * 0.95);
var asksOf = ({ attempt, run }) => typeof run === "object" ? run.asks : attempt ? [attempt.ask] : [];
function windowFor({ steering }, { window = Infinity, windowOf }) {
  const route = steeredRoute(steering);
  return (route && windowOf?.(route)) ?? window;
}
function sizeRefusal(projector, after, change, budget) {
  const { price, window } = budget;
  if (!window) return void 0;
  const before = projector.view;
  const usable = usableOf(window);
  const smallest = Math.min(window, ...asksOf(change).map((ask) => windowFor(ask, budget)));
  const sentOf = (view, logged2) => view.shows(logged2) ? price([view.sent(logged2)]) : 0;
  const brought = /* @__PURE__ */ new Set([...(change.overlays ?? []).map(([logged2]) => logged2), ...broughtBy(change)]);
  const note2 = noteTokens(after, budget);
  const noteGrowth = note2 - noteTokens(before, budget);
  let growth = noteGrowth;
  for (const logged2 of brought) {
    const [now, then] = [sentOf(after, logged2), logged2 === change.adds ? 0 : sentOf(before, logged2)];
    if (now > smallest && now > then) return refuse("text-too-large", now, smallest);
    growth += now - then;
  }
  const pins = price(pinnedIn(after));
  const lasting = () => budget.overhead() + pins + note2;
  if (noteGrowth > 0 && lasting() > usable) return refuse("window-full", "note", lasting(), usable);
  if (pins > 0 && pins > price(pinnedIn(before)) && lasting() > usable)
    return refuse("window-full", "pins", lasting(), usable);
  for (const ask of asksOf(change)) {
    const [told, room] = [toldTokens(ask, budget), usableOf(windowFor(ask, budget))];
    const isTighter = told > 0 || room < usable && pins + note2 > 0;
    const cause = told > 0 ? "instruction" : note2 > pins ? "note" : "pins";
    if (isTighter && lasting() + told > room) return refuse("window-full", cause, lasting() + told, room);
  }
  if (growth <= 0 || change.attempt) return void 0;
  const tokensOf = ({ messages }) => budget.overhead() + price(messages);
  const present = tokensOf(projector.composition());
  const tokens = present + growth > window ? tokensOf(new Composition(after)) : 0;
  return tokens > window && tokens > present ? refuse("window-full", "texts", tokens, window) : void 0;
}
function broughtBy({ adds, move }) {
  const fetched = move?.graft && !move.head.source ? messagesOf(move.head.below(move.graft.onto)) : [];
  return adds ? [adds, ...fetched] : fetched;
}
var pinnedIn = (view) => view.pinned().flatMap((logged2) => isRemoved(view.layerOf(logged2)) || view.isOrphan(logged2) ? [] : view.read(logged2));
var noteTokens = ({ note: note2 }, { price }) => note2 ? price([note2.logged.message]) : 0;
function toldTokens(ask, { price }) {
  const text2 = [ask.steering.instruction, "last" in ask ? ask.continues?.text : ""].join("");
  return text2 ? price([writtenMessage("", "user", [textBlock(text2)])]) : 0;
}
function expansionRefusal(projector, view, change, budget) {
  const { summaries } = view.state.surface;
  if (summaries.size === 0) return void 0;
  const before = projector.composition();
  const { attempt, ...lasting } = change;
  const window = attempt && Math.min(...asksOf(change).map((ask) => windowFor(ask, budget)));
  const isLarger = (window ?? 0) > (budget.window ?? Infinity);
  const refusal = openingRefusal(before, new Composition(view), budget, window) ?? (isLarger ? openingRefusal(before, new Composition(new Perspective(view.state, lasting)), budget) : void 0);
  const kept = new Set(view.head === before.view.head ? [] : view.attempt?.keeps);
  if (refusal || kept.size === 0) return refusal;
  const redone = diverge(before.view.head, view.head).left.filter((logged2) => !kept.has(logged2));
  const stale = [...summaries.keys()].filter((summary) => redone.some((logged2) => before.view.spans(summary, logged2)));
  return openingRefusal(before, new Composition(before.view, stale), budget);
}
function openingRefusal(before, after, budget, window = budget.window ?? Infinity) {
  const open2 = new Set(before.expanded);
  const opened = after.expanded.filter((summary) => !open2.has(summary));
  const edited = opened.find((summary) => after.view.ownLayerOf(summary));
  if (edited) return refuse("summary-edited", edited.seq);
  const outermost = opened[0] ?? after.expanded[0];
  if (!outermost || window === Infinity) return void 0;
  const usable = usableOf(window);
  const tokens = budget.overhead() + budget.price(after.messages);
  const overflows = tokens > usable && tokens > budget.overhead() + budget.price(before.messages);
  return overflows ? refuse("window-exceeded", outermost.seq, tokens, usable) : void 0;
}

// projection/proposal.ts
function planningOf(projector, circumstances) {
  const { view } = projector;
  return { ...circumstances, view, composed: () => projector.composition(), order: (ends) => readingOrder(view, ends) };
}
function propose(projector, intent, budget) {
  const planning = planningOf(projector, budget);
  const { view } = planning;
  const { op, ...input } = intent;
  const request = requestOf(op);
  const record5 = request.plan(planning, input);
  if (record5 instanceof Refusal) return record5;
  const operation = record5 && { op, ...record5 };
  const folding = { view, id: budget.newId(), seq: Number.MAX_SAFE_INTEGER, time: 0, author: budget.author };
  const change = record5 && declarationOf(op).change(folding, record5);
  if (!change || request.idle?.(view, change)) return { operation, change: void 0, view };
  const after = new Perspective(view.state, change);
  const refusal = request.bringsBack ? void 0 : rangeRefusal(view, after) ?? sizeRefusal(projector, after, change, budget);
  return refusal ?? expansionRefusal(projector, after, change, budget) ?? { operation, change, view: after };
}
function previewOf(projector, { view, operation }, budget) {
  const before = projector.view;
  const { target: target2, keeps = [] } = view.attempt ?? {};
  const kept = /* @__PURE__ */ new Set([target2, ...keeps]);
  const left = diverge(before.head, view.head).left.filter((logged2) => before.exists(logged2));
  const turns = turnsWith(before, left).filter((turn) => !turn.some(({ logged: logged2 }) => kept.has(logged2)));
  const [now, then] = [projector.composition(), new Composition(view)];
  const tokens = budget.price(then.messages) - budget.price(now.messages);
  const retraces = operation?.op === "undo" || operation?.op === "redo";
  return {
    tokens,
    hiddenTurns: turns.length,
    ...retraces && { returning: returningIn(now.sent, then.sent, view.note?.logged) }
  };
}

// projection/views/attachments.ts
var attachmentsIn = (blocks) => blocks.filter((block) => block.type === "image" || block.type === "file");
var queuedAttachments = (queued) => queued.flatMap(
  ({ images, attachments }) => attachments ?? images.map((attachment3) => ({ type: "image", attachment: attachment3 }))
);
function findAttachment({ state: state2 }, attachmentId) {
  const queued = state2.records.applied.flatMap(
    ({ operation }) => operation.op === "mark" ? operation.queued : []
  );
  return [
    ...state2.messages.all.flatMap(({ message: message3 }) => attachmentsIn(message3.content)),
    ...queuedAttachments(queued)
  ].find(({ attachment: attachment3 }) => attachment3.attachmentId === attachmentId);
}

// projection/views/hidden.ts
var rowOf = ({ seq }) => [seq, seq + 1];
function rewordingsIn(view) {
  const reworded3 = [...view.moved.keys()].filter((logged2) => logged2.written && logged2.firstWording.isLogged);
  return new Map(reworded3.map((logged2) => [logged2.firstWording, logged2]));
}
function hiddenRanges({ view, expanded }) {
  const { messages, timeline, turns, surface } = view.state;
  const rewordings2 = rewordingsIn(view);
  const ranges = expanded.map(rowOf);
  const switches = timeline.moves.map(({ seq, head }) => {
    const { logged: logged2 } = head.nearest(({ inserted }) => !inserted);
    return { from: seq, shown: !logged2 || view.holds(logged2) };
  });
  const shownTurns = /* @__PURE__ */ new Set();
  for (const logged2 of messages.all) {
    if (logged2.isNotice || logged2.written && !view.holds(logged2)) ranges.push(rowOf(logged2));
    if (!logged2.isLogged) continue;
    const drawn = rewordings2.get(logged2) ?? logged2;
    const shown2 = view.holds(drawn) || logged2 === view.attempt?.continues?.reply;
    if (shown2 && logged2.turn.steering) shownTurns.add(logged2.turn);
    const step = logged2.kind === "result" ? logged2.owner : logged2;
    const lostCalls = step && view.layerOf(step)?.role && step.stored.content.some(({ type }) => type === "tool-call");
    switches.push({ from: logged2.from, shown: shown2 && (!lostCalls || logged2 === step) });
    if (lostCalls || drawn !== logged2) switches.push({ from: logged2.seq + 1, shown: false });
    if (logged2.kind !== "result" && (isRemoved(view.layerOf(drawn)) || view.isOrphan(drawn)))
      ranges.push([logged2.from, logged2.seq + 1]);
  }
  for (const attempt of view.state.attempts.all) {
    if (attempt.turn)
      switches.push({ from: attempt.turn.startSeq, shown: attempt === view.attempt || shownTurns.has(attempt.turn) });
  }
  const summaries = [...surface.summaries.keys()];
  const sent = summaries.filter((summary) => !expanded.includes(summary) && !isRemoved(view.layerOf(summary)));
  ranges.push(...summaries.map(rowOf), ...spentErrors(view, shownTurns));
  switches.sort((a, b) => a.from - b.from);
  for (const [index, { from, shown: shown2 }] of switches.entries()) {
    if (!shown2) ranges.push([from, switches[index + 1]?.from ?? Math.max(turns.boundary, endOf2(turns.current))]);
  }
  return merged(ranges).flatMap((range) => without2(range, sent));
}
var endOf2 = ({ endSeq, steering }) => steering && endSeq < Infinity ? endSeq + 1 : 0;
function spentErrors({ state: state2, attempt: running }, shownTurns) {
  const { breakdowns, current } = state2.turns;
  const attempts = Map.groupBy(state2.attempts.all, ({ start: start2 }) => start2.nearest(({ inserted }) => !inserted).logged);
  return breakdowns.flatMap(({ turn, head, from, to }) => {
    const retried = attempts.get(head.nearest(({ inserted }) => !inserted).logged)?.some((attempt) => {
      const stands = attempt === running || attempt.turn === current && current.ending === "abandoned";
      return attempt.seq > from && (stands || attempt.turn !== void 0 && shownTurns.has(attempt.turn));
    });
    return turn.ending === "abandoned" || retried ? [[from, to]] : [];
  });
}
function merged(ranges) {
  const result = [];
  for (const [from, to] of ranges.filter(([from2, to2]) => from2 < to2).sort((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else result.push([from, to]);
  }
  return result;
}
function without2([from, to], messages) {
  const seqs = messages.flatMap(({ seq }) => from <= seq && seq < to ? seq : []);
  const pieces = [from - 1, ...seqs].map((seq, index) => [seq + 1, seqs[index] ?? to]);
  return pieces.filter(([start2, end]) => start2 < end);
}

// projection/views/changes.ts
var STATE_LENGTH = 2e3;
function layered(view) {
  return view.stamps().flatMap(({ logged: logged2, overlay }) => {
    const layer = view.layerIn(overlay);
    return layer && view.shows(logged2) ? [{ logged: logged2, layer }] : [];
  }).sort((a, b) => a.logged.seq - b.logged.seq);
}
function changesOf(view) {
  const joined2 = view.state.attempts.all.flatMap(({ joined: joined3 }) => joined3 && view.shows(joined3) ? joined3 : []);
  const all = /* @__PURE__ */ new Set([...layered(view).map(({ logged: logged2 }) => logged2), ...joined2, ...rewordingsIn(view).values()]);
  const changes2 = [...all].map((logged2) => changed(view, logged2));
  return [...changes2, ...beingContinued(view)].sort((a, b) => a.seq - b.seq);
}
function beingContinued(view) {
  const continues = view.attempt?.continues;
  if (!continues || view.shows(continues.reply)) return [];
  const { reply, text: text2, reasoning } = continues;
  return [{ ...changed(view, reply), state: "continued", reply: text2, reasoning, cut: false }];
}
function changed(view, logged2) {
  const layer = view.wordingOf(logged2);
  const { message: message3, firstWording } = logged2;
  const row = firstWording !== logged2 && firstWording.isLogged ? firstWording : void 0;
  const trimmer = new Trimmer(STATE_LENGTH);
  const differs = row !== void 0 || message3 !== logged2.stored;
  const wording = (one) => ({
    reply: trimmer.trim(one?.reply ?? (differs ? textOf(message3) : void 0)),
    reasoning: trimmer.trim(one?.reasoning ?? (logged2.continues && !one?.role ? reasoningOf(message3) : void 0)),
    removedImages: row ? missingImages(row, imagesOf(logged2, one)) : one?.removedImages ?? [],
    whole: one?.role !== void 0
  });
  const under = isRemoved(layer) ? view.lastWording(logged2) : void 0;
  const calls = layer?.arguments && Object.entries(layer.arguments).map(([id2, json2]) => [id2, trimmer.trim(json2)]);
  const lostFiles = row && blocksOf(row.message, "file").length > blocksOf(message3, "file").length;
  return {
    seq: logged2.seq,
    messageId: logged2.id,
    ...row && { row: row.seq, images: imagesOf(logged2, layer) },
    kind: logged2.kind,
    state: layer?.state ?? (row ? "reworded" : "continued"),
    author: layer?.author ?? "user",
    role: roleOf(logged2, layer),
    callId: message3.source.callId,
    ...wording(layer),
    arguments: calls && Object.fromEntries(calls),
    inRange: layer?.range !== void 0,
    removedFiles: layer?.removedFiles ?? lostFiles ?? false,
    beneath: under || differs && isRemoved(layer) ? wording(under) : void 0,
    cut: trimmer.cut,
    stamp: view.stampOf(logged2)?.seq ?? 0
  };
}
var missingImages = (row, left) => imagesOf(row, void 0).flatMap(
  ({ attachmentId, index }) => left.some((image3) => image3.attachmentId === attachmentId) ? [] : index
);

// projection/views/labels.ts
function labelOf({ anchor: anchor2, message: message3, sources }) {
  if (sources.length === 0) return anchor2.isNotice ? "note" : "filler";
  if (anchor2.kind === "result" || anchor2.kind === "summary") return anchor2.kind;
  if (message3.role === "assistant") return "reply";
  if (message3.role !== "user") return message3.role === "system" ? "system" : "tools";
  if (anchor2.kind === "prompt" || anchor2.kind === "reply") return "prompt";
  return contextLabel(message3.source) ?? (anchor2.kind === "standing" ? "runtime" : "note");
}
function contextLabel({ kind, form }) {
  if (kind === "time-context") return "time";
  if (kind === "agent-instructions") return "instructions";
  if (kind === "skill-invocation") return "skill";
  if (form === "catalog") return "skills";
  if (form === "recall") return "recall";
  return form === "relay" || /subagent|jobs|schedule/.test(kind) ? "report" : void 0;
}
function unwrapSummary(text2) {
  const [, before = "", body = text2, after = ""] = /^(.*?<compacted-summary>\s*)(.*?)(\s*<\/compacted-summary>\s*)$/s.exec(text2) ?? [];
  return { frame: [before, after], body };
}
function gistOf(line, length) {
  const { message: message3 } = line;
  const text2 = textOf(message3);
  let gist = line.anchor.kind === "summary" ? unwrapSummary(text2).body : text2;
  for (const block of message3.content) {
    const name3 = nameOf2(block);
    if (name3) gist += ` [${name3}]`;
  }
  return preview(gist, length) || "[empty]";
}
function nameOf2(block) {
  if (block.type === "image") return "image";
  if (block.type === "file") return block.attachment.name ?? "file";
  if (block.type === "tool-call") return block.name;
  return "toolName" in block ? String(block.toolName) : void 0;
}

// projection/views/pagers.ts
var INSTRUCTION_LENGTH = 300;
function pagersOf(view) {
  const { timeline, revision } = view.state;
  const choices2 = revision > 0 ? new Versions(view).choicesTo(view.head) : [];
  return choices2.map(({ node: node2, versions }) => ({
    seq: node2.seq,
    messageId: node2.logged.id,
    node: timeline.idOf(node2),
    prompt: turnAround(view, node2, node2).find((one) => one.logged?.kind === "prompt" && counts(view, one))?.seq,
    versions: versions.map(({ seq }) => seq),
    nodes: versions.map((version2) => timeline.idOf(version2)),
    made: versions.map((version2) => makingOf(view, version2)),
    instruction: [...versions, node2].map((version2) => instructionOf(view, version2)).findLast(Boolean),
    current: versions.indexOf(node2)
  }));
}
function instructionOf({ state: state2 }, { logged: logged2 }) {
  const steering = logged2?.kind === "reply" && !logged2.written ? logged2.turn.steering : void 0;
  return steering && state2.sideEdits.instructionOf(steering);
}
function makingOf(view, version2) {
  const { logged: logged2 } = version2;
  if (logged2?.kind !== "reply" || logged2.written) return {};
  const { steering, ending } = logged2.turn;
  const { provider, model, continued: continued2 } = steering ?? {};
  const instruction = instructionOf(view, version2);
  const stopped = ending === "stopped" || void 0;
  return { instruction: instruction && preview(instruction, INSTRUCTION_LENGTH), provider, model, continued: continued2, stopped };
}
function versionsOf(view, logged2) {
  const node2 = view.state.timeline.nodeOf(logged2);
  const versions = new Versions(view);
  const isSpoken = logged2.kind === "prompt" || logged2.kind === "reply";
  const all = node2 && isSpoken ? versions.under(versions.stopAbove(node2)) : [];
  return all.length > 1 && all.some((version2) => node2?.leadsTo(version2)) ? all.map(({ seq }) => seq) : [logged2.seq];
}

// projection/views/messages.ts
function rowOf2({ anchor: anchor2, message: message3 }) {
  const role3 = message3.source.kind === "tool" ? "tool" : message3.role;
  const type = role3 === "tool" ? "tool/result" : `${role3}/message`;
  return { seq: anchor2.original.seq, messageId: message3.id, type, role: role3, text: textOf(message3) };
}
function listOf({ lines }, limit) {
  return { total: lines.length, rows: lines.slice(-limit).map(rowOf2) };
}
var callsOf = (message3) => blocksOf(message3, "tool-call").map(({ id: id2, name: name3, arguments: json2 }) => ({ id: id2, name: name3, arguments: json2 }));
function canEditReasoning(view, logged2) {
  const layer = view.layerOf(logged2);
  return logged2.replay.binds === "nothing" && roleOf(logged2, layer) === "assistant" && !isRemoved(layer);
}
var lastRead = (view, logged2) => applyLayer(logged2.message, view.lastWording(logged2));
function detailOf(view, logged2) {
  const message3 = view.read(logged2);
  const { text: text2, ...row } = rowOf2({ anchor: logged2, message: message3 });
  const reasoning = reasoningOf(message3);
  const gone = view.layerOf(logged2)?.state === "deleted" && logged2.kind !== "result";
  return {
    revision: view.state.revision,
    ...row,
    reply: gone ? "" : text2,
    reasoning,
    hasReasoning: reasoning !== "",
    reasoningEditable: canEditReasoning(view, logged2),
    pinned: view.overlayOf(logged2).pinned === true,
    calls: callsOf(message3),
    sent: gone ? "" : textOf(view.sent(logged2)),
    lastText: textOf(lastRead(view, logged2)),
    originalText: textOf(logged2.message),
    originalReasoning: reasoningOf(logged2.message),
    versions: versionsOf(view, logged2),
    stamp: view.stampOf(logged2)?.seq ?? 0
  };
}

// projection/views/context.ts
var EXCERPT_LENGTH = 300;
function contextOf({ view, sent: lines, messages }, metering, previews2 = false) {
  const { overhead, contextWindow, price, sent } = metering;
  const { revision, surface } = view.state;
  const entries = lines.map((line) => entryOf(view, line, price([line.message]), new Trimmer(EXCERPT_LENGTH)));
  const differs = (message3, at) => at < sent.length && message3 !== sent[at] && JSON.stringify(message3) !== JSON.stringify(sent[at]);
  const raw2 = surface.order.map(({ stored: stored2 }) => stored2).filter(({ content }) => content.length > 0);
  return {
    revision,
    entries,
    overhead,
    contextWindow,
    removed: layered(view).flatMap(({ logged: logged2, layer }) => removedOf(view, logged2, layer, previews2) ?? []),
    operations: operationsOf(view),
    cost: {
      tokensFreed: price(raw2) - price(messages),
      cacheLostFrom: entries[messages.findIndex(differs)]?.seq ?? null
    }
  };
}
function entryOf(view, line, tokens, trimmer) {
  const { anchor: anchor2, message: message3 } = line;
  const isNote = anchor2 === view.note?.logged;
  const filler = line.sources.length === 0 || anchor2.isNotice;
  const layer = filler ? void 0 : view.layerOf(anchor2);
  const row = rowOf2(line);
  const summary = !filler && anchor2.kind === "summary" && unwrapSummary(row.text);
  const editable = !filler && anchor2.kind !== "standing" && !overlayRefusal(view, anchor2.original);
  return {
    ...row,
    text: isNote ? row.text : trimmer.trim(row.text),
    kind: filler ? "filler" : anchor2.kind,
    label: isNote ? "standingNote" : labelOf(line),
    ...!filler && toolOf(view, anchor2),
    ...summary && { frame: summary.frame, body: trimmer.trim(summary.body) },
    partOf: filler ? void 0 : view.ownerOf(anchor2)?.seq,
    state: layer?.state ?? (anchor2.latest === anchor2.original || view.overlayOf(anchor2).pinned ? "original" : "pruned"),
    author: layer?.author ?? null,
    tokens,
    reasoning: trimmer.trim(reasoningOf(message3)),
    calls: callsOf(message3).map((call) => ({
      ...call,
      arguments: trimmer.trim(call.arguments),
      subject: subjectOf(call.arguments)
    })),
    images: filler ? [] : imagesOf(anchor2, layer),
    files: blocksOf(message3, "file").map(({ attachment: attachment3 }) => attachment3.name ?? ""),
    editable,
    reasoningEditable: editable && canEditReasoning(view, anchor2),
    inserted: !filler && anchor2.inserted,
    pinned: !filler && view.overlayOf(anchor2).pinned === true,
    cut: trimmer.cut,
    stamp: view.stampOf(anchor2)?.seq ?? 0
  };
}
function removedOf(view, logged2, { state: state2, author: author2 }, previews2) {
  if (state2 === "edited") return void 0;
  const row = rowOf2(logged2);
  const last = lastRead(view, logged2);
  const [call] = callsOf(last);
  const trimmer = new Trimmer(previews2 ? EXCERPT_LENGTH : 0);
  return {
    ...row,
    text: trimmer.trim(textOf(last)),
    kind: logged2.kind,
    label: labelOf(logged2),
    ...previews2 && (call ? { tool: call.name, subject: subjectOf(call.arguments) } : toolOf(view, logged2)),
    state: state2,
    author: author2,
    restoredWith: (view.layerOf(logged2)?.range && view.rangeOf(logged2)[0]?.seq) ?? logged2.seq,
    cut: trimmer.cut,
    stamp: view.stampOf(logged2)?.seq ?? 0
  };
}
function operationsOf({ state: { records, undo: undo2, messages } }) {
  const undone = undo2.takenBack();
  return records.applied.flatMap((applied) => {
    const { id: id2, time: time2, author: author2, operation } = applied;
    if (!isShown(operation.op)) return [];
    const target2 = operation.target ? messages.byId(operation.target) : void 0;
    return {
      id: id2,
      op: operation.op,
      seq: target2?.seq ?? null,
      time: time2,
      author: author2,
      undone: undone.has(applied)
    };
  });
}
function toolOf(view, logged2) {
  const call = logged2.kind === "result" ? view.callOf(logged2) : callsOf(view.read(logged2))[0];
  return call && { tool: call.name, subject: subjectOf(call.arguments) };
}

// projection/views/draft.ts
var RULES = "Write in the language of those messages. Answer with that text alone: no preface, and no tool calls.";
var TASKS = {
  summary: "Above is a part of a conversation. Write a summary that can stand in its place. Keep what later work needs: requests, decisions, facts, names, paths and what is still open.",
  lesson: "Above is an attempt that was given up. The conversation will go on from before it, without these messages. In a few sentences, note what the attempt found out that is worth keeping: what was tried, what failed and why."
};
function draftPrompt(current, { purpose, ...ends }) {
  const { state: state2 } = current.view;
  const rewind2 = purpose === "lesson" ? state2.rewind : void 0;
  const { start: start2 = rewind2?.prompt.seq, end = rewind2?.cut.nearest((logged2) => current.view.exists(logged2)).seq } = ends;
  if (start2 === void 0 || end === void 0) return refuse("missing-field", start2 === void 0 ? "start" : "end");
  const last = findTarget(current.view, { seq: end });
  if (last instanceof Refusal) return last;
  const isCut = rewind2?.cut.logged === last;
  const head = purpose === "lesson" && !current.view.holds(last) && (isCut ? rewind2?.cut : state2.timeline.nodeOf(last));
  const view = head ? current.view.at(head) : current.view;
  const planning = {
    ...current,
    view,
    composed: () => new Composition(view),
    order: (ends2) => readingOrder(view, ends2)
  };
  const range = visibleRange(planning, start2, end);
  if (range instanceof Refusal) return range;
  const within = new Set(range);
  const opened = [...state2.surface.summaries.keys()].filter(
    (summary) => !within.has(summary) && range.some((one) => view.spans(summary, one))
  );
  const lines = new Composition(view, opened).lines.filter(
    ({ anchor: anchor2, sources }) => sources.length > 0 && within.has(anchor2.original)
  );
  const quoted2 = textOf(writtenMessage("", "user", quote(lines.map(({ message: message3 }) => message3))));
  return writtenMessage("draft", "user", [textBlock(`${quoted2}${TASKS[purpose]} ${RULES}`)]);
}

// projection/views/export.ts
var SAID = ["prompt", "reply", "result", "summary", "report"];
function wholeLines(view) {
  const summaries = [...view.state.surface.summaries.keys()];
  const opened = summaries.filter((summary) => !view.ownLayerOf(summary));
  return new Composition(view, opened).lines;
}
function saidIn(view, prose = false) {
  return wholeLines(view).flatMap((line) => {
    const { message: message3, anchor: anchor2 } = line;
    const label3 = labelOf(line);
    const kind = SAID.find((said) => said === label3);
    const calls = callsOf(message3);
    const isWork = kind === "result" || kind === "report" || calls.length > 0;
    if (!kind || prose && (isWork || isRemoved(view.layerOf(anchor2)) || !hasBody(line))) return [];
    return {
      kind,
      role: kind === "result" ? "tool" : message3.role,
      text: kind === "summary" ? unwrapSummary(textOf(message3)).body : textOf(message3),
      // A provider that signs is not sent the reasoning of every reply, but the reader may see it.
      reasoning: kind === "reply" && !prose && reasoningOf(view.read(anchor2)) || void 0,
      calls,
      callId: message3.source.callId,
      attachments: attachmentsIn(message3.content)
    };
  });
}
var hasBody = ({ message: message3 }) => message3.content.some(({ type }) => type !== "reasoning");

// projection/views/find.ts
var MAX_LISTED = 1e3;
var AROUND = 40;
function find(view, sought, among = searchable(view)) {
  const found2 = { total: 0, matches: [] };
  for (const logged2 of among) {
    const layer = view.layerOf(logged2);
    if (layer?.state === "deleted" || view.isOrphan(logged2) || view.isDiscarded(logged2)) continue;
    const parts = partsOf(view.read(logged2)).filter(({ part }) => part === "arguments" || !isRemoved(layer));
    const hits = parts.map((part) => ({ ...part, spans: spansIn(part, sought) })).filter(({ spans }) => spans.length > 0);
    for (const [part, own2] of Map.groupBy(hits, (hit) => hit.part)) {
      found2.total += countOf(own2);
      if (found2.matches.length >= MAX_LISTED) continue;
      found2.matches.push({ seq: logged2.seq, messageId: logged2.id, part, ...hitOf(own2), visible: view.shows(logged2) });
    }
  }
  return found2;
}
function findBeside(texts, sought) {
  const hits = texts.map((side) => ({ ...side, spans: side.isCurrent ? sought.spansIn(side.text) : [] })).filter(({ spans }) => spans.length > 0);
  return [...Map.groupBy(hits, ({ where }) => where)].map(([where, own2]) => ({ where, ...hitOf(own2) }));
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

// projection/views/outline.ts
var PROMPT_LENGTH = 50;
var RESPONSE_LENGTH = 120;
function outlineOf(composition, price, request) {
  const { view } = composition;
  const { messages, turns, surface, records } = view.state;
  const spoken = messages.all.filter(
    ({ kind, inTimeline, inserted }) => inTimeline && !inserted && (kind === "prompt" || kind === "reply")
  );
  const exchanges = Map.groupBy(spoken, ({ turn }) => originOf(turn));
  const counts2 = (logged2) => view.shows(logged2) && view.layerOf(logged2)?.state !== "deleted";
  const isDropped = (turn) => turn.redoes !== void 0 || exchanges.get(turn)?.some(counts2) === false;
  const textIn = (logged2) => logged2 && counts2(logged2) && !isRemoved(view.layerOf(logged2)) ? textOf(view.read(logged2)) : "";
  const dropped = turns.all.filter(isDropped);
  const previews2 = turns.all.flatMap((turn) => {
    const own2 = exchanges.get(turn) ?? [];
    const differs = (logged2) => logged2.turn !== turn || logged2.written || !view.shows(logged2) || view.layerOf(logged2);
    if (isDropped(turn) || !own2.some(differs)) return [];
    return {
      turn: turn.number,
      prompt: preview(textIn(own2.find((one) => one.kind === "prompt" && view.shows(one))), PROMPT_LENGTH),
      response: preview(textIn(own2.findLast((one) => one.kind === "reply" && textIn(one))), RESPONSE_LENGTH)
    };
  });
  const failed = turns.breakdowns.filter(({ turn, error: error2 }) => error2 && isDropped(turn));
  const steps = spoken.filter((logged2) => logged2.kind === "reply" && logged2.isLogged && !counts2(logged2)).length + failed.length;
  const raw2 = surface.order.filter(({ stored: stored2 }) => stored2.content.length > 0).map(({ stored: stored2 }) => stored2);
  const tokens = price(raw2) - price(composition.messages);
  const outdated = (records.applied.at(-1)?.seq ?? -1) > (turns.lastReply?.from ?? Infinity);
  return {
    dropped: merged(dropped.map(({ number: number3 }) => [number3, number3 + 1])),
    previews: previews2,
    surplus: { turns: dropped.filter(({ endSeq }) => endSeq < Infinity).length, steps, tokens },
    request: outdated ? request() : void 0
  };
}

// projection/views/removed-names.ts
var MASKED = /X{4,}/g;
function has(parts, text2) {
  const sought = exactNeedle(text2, { wholeWord: true });
  return parts.some((part) => spansIn(part, sought).length > 0);
}
function removedNames(view, paths2) {
  const read3 = searchable(view).flatMap(
    (logged2) => view.layerOf(logged2)?.state === "deleted" || view.isOrphan(logged2) ? [] : partsOf(view.read(logged2))
  );
  const originals = view.stamps().flatMap(({ logged: logged2 }) => partsOf(logged2.message));
  const masks = read3.flatMap(({ text: text2 }) => text2.match(MASKED) ?? []);
  const isRemoved2 = (name3) => (masks.some((mask) => mask.length <= name3.length) || has(originals, name3)) && !has(read3, name3);
  const namesIn2 = (path2) => [/[^/]+/g, /[\p{L}\p{N}]+/gu].flatMap((piece) => path2.match(piece) ?? []);
  return paths2.filter((path2) => namesIn2(path2).some(isRemoved2));
}

// projection/views/revision.ts
var CONTEXT2 = 4e3;
var ASK = "Rewrite only the passage below, as the instruction says. Answer with its replacement and nothing else.";
var LEANINGS = ["", " Change few words.", " Word it freely.", " Avoid the most obvious wording."];
var USUAL_ALTERNATIVES = 3;
var MOST_ALTERNATIVES = LEANINGS.length;
function revisionOf(planning, input) {
  const logged2 = changeableTarget(planning, input);
  if (logged2 instanceof Refusal) return logged2;
  const { view } = planning;
  if (isRemoved(view.layerOf(logged2))) return refuse("removed", logged2.seq);
  const source = textOf(view.read(logged2));
  const span = findPassage(source, input, logged2.seq);
  if (span instanceof Refusal) return span;
  const { passage, occurrence } = nameOfSpan(source, span);
  const [before, after] = [source.slice(0, span[0]), source.slice(span[1])];
  const [earlier, lead] = [saidBefore(planning, logged2), before.slice(-CONTEXT2)];
  const shown2 = lead + passage + after.slice(0, CONTEXT2);
  const repeats = shown2.indexOf(passage) !== shown2.lastIndexOf(passage);
  const context2 = [
    earlier && `<conversation>
${earlier}
</conversation>`,
    view.note && `<note>
${view.note.text}
</note>`,
    `For context, the whole text:
${shown2}`,
    repeats && lead.trim() && `The passage that is meant follows "${lastWords(lead)}".`
  ];
  const prompts2 = LEANINGS.slice(0, input.count ?? USUAL_ALTERNATIVES).map((leaning) => {
    const ask = `${ASK}${leaning}

Passage: ${passage.trim()}
Instruction: ${input.instruction}
Replacement:`;
    const text2 = [...context2, ask].filter(Boolean).join("\n\n");
    return writtenMessage("revision", "user", [textBlock(text2.toWellFormed())]);
  });
  return { seq: logged2.seq, passage, occurrence, before, after, prompts: prompts2 };
}
function saidBefore({ composed }, logged2) {
  const { lines } = composed();
  const at = lines.findIndex(({ anchor: anchor2 }) => anchor2.original === logged2);
  const said = lines.slice(0, Math.max(0, at)).filter((line) => ["prompt", "reply", "summary"].includes(labelOf(line)));
  const quoted2 = said.slice(-20).map(({ message: message3 }) => `[${message3.role}]
${textOf(message3)}`);
  return quoted2.join("\n\n").slice(-CONTEXT2);
}
var WRAPPERS = [
  /^(?:Passage:.*\n)?Replacement:\s*(\S.*)$/s,
  /^Passage:(.*?)(?:\n(?:Instruction|Replacement):.*)?$/s,
  /^(`{3,})[^`\n]*\n(.*)\n\1$/s,
  /^"(.*)"$/s,
  /^“(.*)”$/s,
  /^「(.*)」$/s
];
function alternativeIn(answer, { passage, before, after }) {
  const own2 = passage.trim();
  let text2 = answer.trim().replace(/^(here|sure|好的|以下)[^\n]{0,80}[:：]\n\s*/i, (preface) => /[:：]\n/.test(own2) ? preface : "");
  text2 = withoutEcho(text2, before, after);
  for (const wrapper of WRAPPERS) {
    if (!wrapper.test(own2)) text2 = withoutEcho(wrapper.exec(text2)?.at(-1)?.trim() ?? text2, before, after);
  }
  return text2 && passage.replace(own2, () => text2);
}
var LEAST_ECHO = 12;
function withoutEcho(text2, before, after) {
  const [lead, trail] = [before.slice(-CONTEXT2).trim(), after.slice(0, CONTEXT2).trim()];
  const repeated = (side, holds) => {
    const [most, least] = [Math.min(side.length, text2.length - 1), Math.min(LEAST_ECHO, side.length || 1)];
    for (let length = most; length >= least; length--) if (holds(length)) return length;
    return 0;
  };
  const isInWord = (at) => /^\w\w$/.test(text2.slice(at - 1, at + 1));
  const start2 = repeated(lead, (length) => text2.startsWith(lead.slice(-length)) && !isInWord(length));
  const end = repeated(trail, (length) => text2.endsWith(trail.slice(0, length)) && !isInWord(text2.length - length));
  return text2.slice(start2, text2.length - end).trim();
}

// projection/views/pending.ts
var pendingAttachment = ({ type, attachment: attachment3 }, queued) => ({
  attachmentId: attachment3.attachmentId,
  name: attachment3.name,
  mediaType: type === "image" ? attachment3.mediaType : void 0,
  queued
});
function pendingOf(view) {
  const { rewind: rewind2, messages } = view.state;
  if (!rewind2) return null;
  const { queued } = rewind2;
  const prompt = rewind2.prompt.logged;
  const { message: message3, images } = resent(view, rewind2.prompt, rewind2.cut);
  const cut = diverge(rewind2.cut, view.head).left.reverse();
  const own2 = attachmentsIn(message3?.content ?? []);
  const spoken = cut.filter((logged2) => (logged2.kind === "prompt" || logged2.kind === "reply") && view.exists(logged2));
  const counted = spoken.filter((logged2) => view.layerOf(logged2)?.state !== "deleted");
  return {
    id: rewind2.records.at(-1) ?? "",
    seq: prompt.seq,
    messageId: prompt.id,
    node: view.state.timeline.idOf(rewind2.prompt),
    text: message3 ? textOf(message3) : "",
    images,
    queued: queued.map(({ text: text2 }) => text2),
    attachments: [
      ...own2.map((block) => pendingAttachment(block, false)),
      ...queuedAttachments(queued).map((block) => pendingAttachment(block, true))
    ],
    sessions: messages.contextOf(prompt).flatMap(({ stored: stored2 }) => stored2.source.references ?? []).map(({ sessionId, label: label3 }) => ({ sessionId, label: label3 })),
    cut: {
      messages: spoken.length,
      turns: turnsWith(view.at(rewind2.cut), counted).length
    },
    effects: { files: filesWritten(cut) }
  };
}
function filesWritten(cut) {
  const files4 = /* @__PURE__ */ new Set();
  let calls = [];
  for (const { kind, message: message3 } of cut) {
    if (kind === "reply") calls = blocksOf(message3, "tool-call");
    const call = kind === "result" && !isFailure(message3) && calls.find(({ id: id2 }) => id2 === message3.source.callId);
    const path2 = call && pathNamedBy(call);
    if (path2) files4.add(path2);
  }
  return [...files4];
}

// projection/views/placed.ts
function placedOf(view) {
  const hasRow = ({ firstWording }) => firstWording.isLogged;
  let after = null;
  return [...view.moved].flatMap(([logged2, node2]) => {
    if (hasRow(logged2)) return [];
    const before = node2.parent?.logged;
    if (before && hasRow(before)) after = before.firstWording.seq;
    if (!view.exists(logged2) || view.isOrphan(logged2)) return [];
    const message3 = view.read(logged2);
    const { seq, messageId, role: role3 } = rowOf2({ anchor: logged2, message: message3 });
    const trimmer = new Trimmer(STATE_LENGTH);
    const call = view.callOf(logged2);
    return [
      {
        seq,
        messageId,
        node: view.state.timeline.idOf(node2),
        kind: logged2.kind,
        role: role3,
        after,
        opens: opensTurn(view, node2),
        text: trimmer.trim(textOf(message3)),
        reasoning: trimmer.trim(reasoningOf(message3)),
        calls: blocksOf(message3, "tool-call").map(({ name: name3 }) => name3),
        call: call && {
          id: call.id,
          name: call.name,
          arguments: trimmer.trim(call.arguments),
          failed: isFailure(message3)
        },
        images: imagesOf(logged2, view.layerOf(logged2)),
        files: blocksOf(message3, "file").map(({ attachment: attachment3 }) => attachment3.name ?? ""),
        inserted: logged2.inserted,
        cut: trimmer.cut,
        stamp: view.stampOf(logged2)?.seq ?? 0
      }
    ];
  });
}

// projection/views/row-order.ts
function rowOrder(view) {
  if (view.moved.size === 0) return [];
  const { messages, timeline } = view.state;
  const rows = messagesOf(view.head.path()).map(({ firstWording }) => firstWording);
  const logged2 = rows.filter(({ isLogged }) => isLogged);
  if (logged2.every(({ seq }, index) => seq > (logged2[index - 1]?.seq ?? -1))) return [];
  const ranks = /* @__PURE__ */ new Map([[void 0, -1]]);
  for (const [rank, row] of rows.entries()) ranks.set(row, rank);
  const stretches = [{ from: 0, rank: -1 }];
  const note2 = (from, message3) => {
    const rank = ranks.get(message3?.firstWording);
    if (rank !== void 0) stretches.push({ from, rank });
  };
  for (const { seq, head } of timeline.moves) note2(seq + 1, head.logged);
  let turn;
  for (const message3 of messages.all.filter(({ isLogged }) => isLogged)) {
    note2(message3.turn === turn ? message3.from : message3.turn.startSeq, message3);
    turn = message3.turn;
  }
  const ranges = [];
  const inLog = stretches.sort((a, b) => a.from - b.from);
  const bounded = inLog.map(({ from, rank }, index) => ({
    from,
    rank,
    to: inLog[index + 1]?.from ?? Number.MAX_SAFE_INTEGER
  }));
  for (const { from, to } of bounded.filter(({ from: from2, to: to2 }) => from2 < to2).sort((a, b) => a.rank - b.rank)) {
    const last = ranges.at(-1);
    if (last?.[1] === from) last[1] = to;
    else ranges.push([from, to]);
  }
  return ranges;
}

// projection/views/state.ts
function stateOf(composition) {
  const { view } = composition;
  const { revision, undo: undo2, records, messages } = view.state;
  const { last, next } = undo2;
  const run = view.state.runs.current;
  const turns = revision > 0 ? turnsTo(view) : [];
  const replies = messages.all.filter(({ kind }) => kind === "reply");
  const unsent = new Set(composition.sent.filter((line) => losesReasoning(view, line)).map(({ anchor: anchor2 }) => anchor2));
  return {
    revision,
    pending: pendingOf(view),
    canUndo: last !== void 0,
    canRedo: next !== void 0,
    lastOperation: last ? stepOf(last) : null,
    nextRedo: next ? stepOf(next) : null,
    hidden: revision > 0 ? hiddenRanges(composition) : [],
    order: rowOrder(view),
    changes: changesOf(view),
    placed: placedOf(view),
    pinned: view.pinned().map(({ seq }) => seq),
    note: view.note && { text: view.note.text, depth: view.note.depth },
    pagers: pagersOf(view),
    positions: positionsOf2(turns),
    turnCount: revision > 0 ? turns.length : view.state.turns.all.length,
    run: run ? { id: run.id, kind: run.kind, done: run.done, total: run.asks.length, running: run.running } : null,
    failures: failuresOf(view),
    signed: runsOf(replies, ({ replay: replay2 }) => replay2.binds !== "nothing"),
    unsent: runsOf(replies, (reply) => unsent.has(reply)),
    problems: records.skipped
  };
}
function losesReasoning(view, { anchor: anchor2, message: message3 }) {
  if (message3 === anchor2.message || anchor2.replay.binds === "nothing" || message3.id !== anchor2.id) return false;
  return reasoningOf(view.read(anchor2)) !== "";
}
function failuresOf({ state: state2, head }) {
  const attempt = state2.failedAttempt;
  if (!attempt) return [];
  const { ask, steering, target: target2 } = attempt;
  const { source: _, ...asked } = steering;
  const instruction = state2.sideEdits.instructionOf(steering);
  const before = attempt.redoes ? target2 : head.logged ?? target2;
  return [
    {
      seq: before.seq,
      turn: before.turn.number,
      error: state2.turns.breakdowns.at(-1)?.error ?? null,
      ...asked,
      instruction: instruction && preview(instruction, INSTRUCTION_LENGTH),
      reworded: "last" in ask && (ask.wording ?? ask.continues?.text) !== void 0 || void 0
    }
  ];
}
function positionsOf2(turns) {
  const runs = [];
  const seen = /* @__PURE__ */ new Set();
  for (const [index, nodes] of turns.entries()) {
    for (const { turn, firstWording } of messagesOf(nodes)) {
      if (!firstWording.isLogged || seen.has(turn)) continue;
      seen.add(turn);
      const last = runs.at(-1);
      if (last && last.turn + last.count === turn.number && last.position + last.count === index + 1) last.count += 1;
      else runs.push({ turn: turn.number, position: index + 1, count: 1 });
    }
  }
  return runs;
}
var stepOf = ({ of, revision, isRun }) => ({
  id: of.id,
  op: of.operation.op,
  author: of.author,
  revision,
  ...isRun && { isRun }
});
function runsOf(messages, qualifies) {
  const runs = [];
  let open2;
  for (const logged2 of messages) {
    if (!qualifies(logged2)) open2 = void 0;
    else if (open2) open2[1] = logged2.seq + 1;
    else {
      open2 = [logged2.seq, logged2.seq + 1];
      runs.push(open2);
    }
  }
  return runs;
}

// projection/views/tree.ts
var PREVIEW_LENGTH = 100;
var UNSHOWN_LIMIT = 2e3;
function treeOf(view, options = {}) {
  const { discarded = false, last, filesOf = () => [] } = options;
  const { timeline, labels, aside } = view.state;
  const [versions, offered] = [new Versions(view, discarded), new Versions(view)];
  const top = last ? topOfLast(view, versions, last) : { stop: timeline.root, since: -1 };
  const visible = new Set(view.head.below(top.stop));
  const names = new Map([...labels.all].map(([node2, name3]) => [node2.nearest((_, one) => versions.isStop(one)), name3]));
  const listed2 = [top];
  let unshown = 0;
  for (const { stop: above, since, entry, parent = entry } of listed2) {
    const stops = versions.under(above);
    if (entry && !timeline.wasVisited(above) && above.logged?.kind === "reply" && ++unshown > UNSHOWN_LIMIT) {
      entry.more = stops.length > 0;
      continue;
    }
    const numbered = discarded ? offered.under(above) : stops;
    for (const stop2 of stops) {
      const way = stop2.below(above);
      const opened = way.filter((node2) => opensTurn(view, node2)).length;
      const child = {
        node: timeline.idOf(stop2),
        parentNode: parent?.node ?? null,
        parent: parent?.seq ?? null,
        ...describe2(view.ofBranch(stop2), messagesOf(way), filesOf),
        position: Math.max(1, (parent?.position ?? 0) + opened),
        version: numbered.indexOf(stop2) + 1,
        versions: numbered.length,
        label: names.get(stop2) ?? null,
        visible: visible.has(stop2),
        discarded: parent?.discarded === true || way.some((node2) => aside.all.has(node2)),
        more: false
      };
      listed2.push({ stop: stop2, entry: child, since: Math.max(since, stop2.since) });
    }
  }
  return listed2.sort((a, b) => a.since - b.since).flatMap(({ entry }) => entry ?? []);
}
function topOfLast(view, versions, last) {
  const { timeline } = view.state;
  const turns = turnsTo(view);
  const above = turns.at(-last)?.[0]?.parent ?? timeline.root;
  const stop2 = above.nearest(({ kind }, node2) => kind === "reply" && versions.isStop(node2));
  if (!stop2.logged) return { stop: stop2, since: -1 };
  const position = turns.findLastIndex((turn) => turn.includes(stop2)) + 1;
  return { stop: stop2, since: -1, parent: { node: timeline.idOf(stop2), seq: stop2.seq, position, discarded: false } };
}
function describe2(view, way, filesOf) {
  const logged2 = way.at(-1);
  const layer = view.layerOf(logged2);
  const isReply = logged2.kind === "reply";
  const steps = rangesOf(way.slice(0, -1).filter(({ kind }) => kind !== "context"));
  return {
    seq: logged2.seq,
    messageId: logged2.id,
    role: layer?.range ? roleOf(logged2, layer) : roleOf(logged2),
    preview: isRemoved(layer) ? "" : gistOf({ anchor: logged2, message: view.read(logged2) }, PREVIEW_LENGTH),
    turn: originOf(logged2.turn).number,
    time: logged2.time,
    model: logged2.written ? null : logged2.stored.source.model ?? null,
    inserted: logged2.inserted,
    ...isReply && { first: way.find(({ kind, turn }) => kind === "reply" && turn === logged2.turn)?.seq },
    ...steps.length > 0 && { steps },
    files: isReply ? filesOf(way) : []
  };
}
function rangesOf(messages) {
  const stretches = Map.groupBy(messages, (logged2) => logged2.written ? logged2 : logged2.turn);
  return [...stretches.values()].map((stretch) => [stretch[0]?.seq ?? 0, (stretch.at(-1)?.seq ?? 0) + 1]);
}

// api/sentences/en.ts
function demand(rule) {
  switch (rule[0]) {
    case "whole":
      return `must be a whole number, ${rule[2] ? `from ${rule[1]} to ${rule[2]}` : `${rule[1]} or more`}`;
    case "choice":
      return `must be one of ${rule[1].join(", ")}`;
    case "list":
      return rule[2] ? `must be a list of ${rule[1] ? `${rule[1]} to` : "at most"} ${rule[2]} items` : "must be a list";
    case "length":
      return `must have ${rule[1] ? `at least ${rule[1]} and ` : ""}at most ${rule[2]} characters`;
    default:
      return DEMANDS[rule[0]];
  }
}
var WHOLE_TURN = "Redoing the whole turn, since this model refuses steps that are changed or not its own.";
var TARGETS = "A target is a seq, the number of a turn as in t6, or the name of a point";
var DEMANDS = {
  flag: "must be true or false",
  string: "must be a string",
  "not-blank": "must not be blank",
  "given-once": "is given twice, with different values",
  valid: "is not valid"
};
var settings = {
  placeholder: "Placeholder",
  removedRows: "Removed messages",
  restoreFiles: "Restore files when going back",
  fileStoreMiB: "Space for copies of files, in MiB",
  modelTools: "Let the model change the conversation"
};
var FILLING = {
  pins: "The pinned messages together",
  note: "The standing note, with what is always sent,",
  instruction: "The instruction, with what is always sent,",
  texts: "With this text, the conversation"
};
var firstOf = (names, comma) => names.slice(0, 10).join(comma) + (names.length > 10 ? "\u2026" : "");
var refusals = {
  "not-an-object": () => "The input must be a JSON object.",
  "missing-field": (field) => `The field "${field}" is missing.`,
  "bad-field": (field, rule, setting) => `${setting ? `\u201C${settings[setting]}\u201D ("${field}")` : `The field "${field}"`} ${demand(rule)}.`,
  "no-target": () => 'Name a message with "seq" or "messageId", or a "node", a "turnAt" or a "label".',
  "two-targets": () => "The fields of the target name different messages.",
  "blank-text": () => "The text is blank, and providers refuse a blank message. To remove the message, delete it.",
  "standing-context": (seq) => `Message ${seq} is standing context, such as AGENTS.md, which DSH manages and every version needs.`,
  "not-visible": (seq) => `Message ${seq} is not in the visible conversation. Select its version first.`,
  replaced: (seq, by) => `Another plugin has replaced message ${seq}. Change message ${by} instead.`,
  "not-a-prompt": (seq) => `Message ${seq} is not a human prompt, so there is nothing to resend.`,
  "not-a-reply": (seq) => `Message ${seq} is not a reply, and only replies have reasoning.`,
  "not-in-a-turn": (seq) => `Message ${seq} belongs to no turn or version of its own.`,
  removed: (seq) => `Message ${seq} is retracted or deleted. Restore it first.`,
  "role-needs-all": () => 'A change of role rewrites the whole message, so it needs "part" to be "all".',
  "signed-reasoning": () => "This provider signs its reasoning and refuses any that was changed. Editing the reply removes the reasoning.",
  unchanged: (seq) => `Message ${seq} has no change to restore.`,
  "no-such-image": (seq, index) => `Message ${seq} has no image ${index}.`,
  "bad-range": (start2, end) => `Message ${start2} does not come before message ${end} in what the model reads.`,
  "range-at-result": (seq) => `A range cannot start at tool result ${seq}, which its call needs. Start at the call, or edit the result.`,
  "nothing-to-regenerate": () => "There is no turn to regenerate.",
  "unknown-message": (name3) => `This session has no message ${JSON.stringify(name3)}.`,
  "nothing-to-undo": () => "There is nothing to undo.",
  "nothing-to-redo": () => "There is nothing to redo.",
  "nothing-to-cancel": () => "No rewind is pending.",
  "not-the-latest": () => "That operation is no longer the latest one.",
  "running-step": (seq) => `Message ${seq} belongs to the step that is running. Wait for it to end, or stop it.`,
  "window-exceeded": (summary, tokens, window) => `This reaches behind a summary, and the summarised messages would not fit the model's window (about ${tokens} of ${window} tokens). The summary itself can be edited: it is message ${summary}.`,
  "summary-edited": (summary) => `This reaches behind a summary that has been edited, and would drop that edit. Restore message ${summary} first.`,
  "too-many-fields": (limit) => `The input has more than ${limit} fields.`,
  "step-removed": (seq, step) => `Tool result ${seq} went with its call. Restore message ${step} first.`,
  "too-many-matches": (limit) => `That would replace more than ${limit} matches. Look for a longer text.`,
  "grows-too-much": (limit) => `That would add more than ${limit} characters, which no model can read.`,
  "text-too-large": (tokens, window) => `The text alone would not fit the model's window (about ${tokens} of ${window} tokens).`,
  "no-such-call": (seq, calls) => `"callId" must name one of the calls of message ${seq}: ${calls || "it has none"}.`,
  "bad-arguments": (cause) => `A call's arguments must be a JSON object (${cause}).`,
  "nothing-to-continue": () => "There is no reply to continue.",
  "not-a-closing-reply": (seq) => `Message ${seq} is not a reply of the model that ends in text, so it cannot be continued.`,
  "ends-on-reply": (seq) => `Message ${seq} closes its turn, so there is nothing to answer. Continue it instead.`,
  "conflicting-fields": (one, other) => `"${one}" and "${other}" cannot be given together.`,
  "no-new-wording": (seq) => `Message ${seq} is neither a prompt nor a tool result. To go on from a changed reply, continue it with "text".`,
  "needs-whole-turn": (seq) => `This model refuses to go on from changed steps, so message ${seq} cannot be reworded. Redo the whole turn instead.`,
  "nothing-to-retry": () => "No attempt has just failed. To answer a failed prompt of yours again, regenerate.",
  "already-visible": (seq) => `Message ${seq} is in the visible conversation already.`,
  "unknown-label": (label3) => `No point is named ${JSON.stringify(label3)}.`,
  "unknown-turn": (position) => `The visible conversation has no turn ${position}.`,
  "bad-label": (name3) => `${JSON.stringify(name3)} would be read as a number. Choose another name.`,
  "label-taken": (name3, seq) => `The point after message ${seq} is named ${JSON.stringify(name3)} already.`,
  "too-many-prompts": (count, limit) => `That is ${count} prompts, and a replay takes at most ${limit}.`,
  "no-run": () => "No replay or series of tries is left to stop or resume.",
  "run-under-way": () => "The run is going on already.",
  "window-full": (of, tokens, window) => `${FILLING[of]} would not fit the model's window (about ${tokens} of ${window} tokens).`,
  "bad-json": () => "The body is not valid JSON in UTF-8.",
  "unknown-subcommand": (name3, command3) => `There is no subcommand "${name3}". /${command3} help lists them.`,
  "late-option": (option) => `Put ${option} right after the subcommand. If it is part of the text, end that with a full stop.`,
  "bad-word": (word, rule, usage) => `${word} ${demand(rule)}.
Usage: ${usage}`,
  "no-such-target": (cause) => `${cause} ${TARGETS}.`,
  "not-listed": (path2) => `${JSON.stringify(path2)} is not among the files to restore. Give the path as /context list-files shows it.`,
  "doubt-options": (cause) => `${cause} Add --no-unsure to restore what is sure, --unsure for the rest too, or --no-files.`,
  usage: (line) => `Usage: ${line}`,
  login: (_status) => "DSH's login refused this request.",
  "login-unavailable": () => "DSH's login cannot be asked just now, so the API is closed. If this lasts, run /retcon doctor.",
  "foreign-host": () => "The Host header is neither loopback nor among DSH's trusted hosts.",
  "foreign-peer": () => "The Host header names loopback, but the request came from another machine.",
  "foreign-origin": () => "The Origin of the request is another site.",
  "unknown-session": (id2) => `There is no session "${id2}".`,
  "unknown-attachment": () => "DSH holds no such attachment of this session.",
  "unknown-image": () => "This session refers to no such image.",
  "unknown-route": (route) => `There is no route ${route}.`,
  "stale-revision": (expected, actual) => `The conversation has changed: it is at revision ${actual}, not ${expected}.`,
  subagent: () => "This is a subagent's session, which follows its parent and takes no changes.",
  compacting: () => "A compaction is in progress. Try again when it ends.",
  "unsupported-host": (missing) => `This DSH lacks ${missing}, so changes could not be kept from the model. Update DSH or the plugin; /retcon doctor has the details. With the plugin switched off, the model reads the original text.`,
  "old-host": () => "dsh-retcon needs DSH 0.2.1-rc.2 or later. Update DSH: sessions and their changes come along. Until then, a changed conversation is not sent to the model.",
  "fork-incomplete": (cause) => `This fork lacks the changes of the session that it was forked from (${cause}), so nothing is sent. Update the plugin, or fork again once that session opens. With the plugin switched off, the model reads the original text.`,
  bypassed: () => "Another plugin has put changed or removed text back into this request, so nothing was sent. Switch that plugin off, or go on in a clean copy.",
  "config-unreadable": (path2, cause) => `${path2} cannot be read (${cause}). It is left as it is. Until it is mended or removed the last good settings hold, and without any, files are not captured.`,
  "config-unwritable": (path2, cause) => `${path2} cannot be written (${cause}). The settings are as they were.`,
  "tools-off": () => "The user has switched these tools off.",
  "too-large": () => "The body is over 4 MiB.",
  "not-json": () => "A POST must be sent as application/json.",
  internal: (cause) => `dsh-retcon failed: ${cause}`,
  "newer-record": () => "A newer dsh-retcon has changed this conversation. Update the plugin to go on with it. With the plugin switched off, the model reads the original text.",
  "log-unwritable": (cause) => `The session's log cannot be written (${cause}). Nothing was changed.`,
  "log-unreadable": (cause) => `DSH cannot read this session's log (${cause}). It is left as it is.`,
  archived: () => "This session is archived, and DSH starts no turn in an archived session. Unarchive it first.",
  "export-too-large": (megabytes) => `The pictures come to more than ${megabytes} MB. Export without them, with "pictures" set to false.`,
  "no-such-passage": (seq, found2) => found2 > 0 ? `Message ${seq} has that passage only ${found2 === 1 ? "once" : `${found2} times`}.` : `Message ${seq} does not have that passage, as it now reads.`,
  "passage-repeats": (seq, found2) => `Message ${seq} has that passage ${found2} times. Give more of its words, or an "occurrence" from 1 to ${found2}.`,
  "revise-failed": (cause) => `The model wrote no alternative: ${cause}`,
  "no-alternative": () => "The model gave the passage back unchanged. Try another instruction.",
  "draft-failed": (cause) => `The model wrote no draft: ${cause}`,
  "nothing-to-copy": () => "The conversation has no messages to copy.",
  "copy-while-running": () => "A turn is running. Copy the conversation when it has ended.",
  "unknown-model": (asked, known) => `DSH has no one model "${asked}". It has: ${known}.`,
  "takes-no-images": (model, seq) => `${model} takes no images, so it would answer without seeing the one in message ${seq}. Choose another model, or ask without images ("withoutImages", or --without-images in a command).`,
  "own-turn": () => "This operation can stop the running turn, so that turn cannot ask for it. Ask again once the agent is idle.",
  "run-gives-way": () => "A prompt of yours is waiting, so the run does not go on by itself.",
  "not-parked": (id2) => `No parked background work has the id ${id2}.`,
  "not-confirmed": () => 'Erasing cannot be undone. Look at it with "dryRun": true, and then send "confirm": true.',
  erasing: () => "Another erasure is under way. Wait until it has ended.",
  "at-work": (sessions) => `Nothing was erased, since these sessions are at work: ${sessions}. Stop their turns, background commands and subagents first.`,
  "erase-unfinished": (reasons) => `The text is not gone everywhere. ${reasons} Then erase it again. GET /erasure names the sessions.`,
  "search-stopped": () => "The search was stopped, and nothing was changed.",
  "disk-full": () => "The disk is full, so nothing was changed. Free some space and try again.",
  "files-unavailable": (cause) => files2.unavailable[cause],
  "files-in-doubt": (staying) => `The next try would not start from the same files, because ${staying.length > 0 ? `these would stay or still run: ${firstOf(staying, ", ")}` : "not all changes were captured"}. Choose what to restore, or go on without files.`,
  "stops-work": (work) => `${files2.stops(work)} Nothing was changed. Send the command again to go ahead.`,
  "files-store": (detail) => `${files2.storeFault(detail)} Nothing was changed.`
};
var help = {
  list: "the last 10 (or n) messages that the model reads",
  prompts: "every prompt, also those behind a summary",
  turns: "the turns with their numbers and names, and what is on other branches",
  edit: "change the text of a message",
  think: "change the reasoning of a reply",
  "clear-think": "remove the reasoning of a reply",
  rewrite: "rewrite a whole message, in that role",
  arguments: "change the arguments of a step's only call, as JSON",
  delete: "remove a message",
  replace: "put one message in place of a range",
  retract: "leave only the placeholder",
  "remove-image": "take an image out of a message; the first is 0",
  insert: "add a message after that one",
  "insert-before": "add a message before that one",
  pin: "keep a message word for word when it is summarised",
  unpin: "let a summary stand for it again",
  substitute: "replace a word, or words in quotes, on every branch",
  "clear-results": "cut large tool results, but for the last 3, to one line",
  batch: "make the changes of a JSON list as one",
  rewind: "go back to a prompt, to send it again",
  cancel: "take back a pending rewind",
  regenerate: "answer the last (or that) turn again",
  resend: "send a prompt in other words, as a new version",
  steer: "answer the last turn again, with an instruction",
  "regenerate-with": "answer the last turn again, with that model",
  "go-on": "let the turn go on from that message",
  continue: "let the model carry on from the last (or that) reply",
  retry: "make the attempt that failed again, with that model if one is named",
  try: "redo the last turn 2 to 8 times: a count, or instructions parted by |, each of which may start with model=<name>",
  "try-at": "the same for that turn",
  replay: "send these prompts again, one after the other",
  "stop-run": "stop a replay or a series of tries",
  "resume-run": "go on with what is left of it",
  drop: "take a turn out, and keep the later ones",
  pick: "bring a turn of another branch here",
  select: "show the version that has this message, or go to a named point",
  discard: "put a version out of sight, with all that follows it",
  label: "name the point after a turn",
  unlabel: "take that name away",
  restore: "bring back the original of a message",
  "restore-last": "take back only the latest change of a message",
  files: "restore the files to match the conversation, or to just before a message",
  overwrite: "restore one file although it is in conflict",
  undo: "take back the last operation",
  redo: "repeat what was undone",
  "stop-parked": "stop the background work of turns that were left",
  draft: "let the model draft a summary, or a lesson, of a range",
  copy: "make a new session that holds no original",
  find: "list the messages of every branch that hold this text",
  export: "the conversation as it now reads, in markdown or json",
  note: "set the standing note, which is sent before the last prompt of every request",
  "note-at": "the same, before the prompt that is so many from the end",
  "clear-note": "take the standing note away",
  revise: 'let the model offer other wordings for a "passage" of a message',
  reword: 'put this text in the place of a "passage" of a message',
  "export-prose": "the same for reading: prompts and closing replies only",
  changes: "list what a turn, or the whole conversation, did to the files",
  "changes-from": "list how the files differ from those of another version",
  "list-files": "show what `files` would do, and change nothing",
  doctor: "report the hooks into DSH, for a bug report",
  help: `this list, or one line of it. ${TARGETS}`
};
var done = {
  edit: (seq) => `Edited [${seq}].`,
  delete: (seq) => `Deleted [${seq}].`,
  replace: (seq) => `Replaced the range with one message, [${seq}].`,
  retract: (seq) => `Retracted [${seq}].`,
  "remove-image": (seq) => `Removed the image from [${seq}].`,
  insert: (seq) => `Inserted [${seq}].`,
  pin: (seq, { pinned }) => `${pinned ? "Pinned" : "Unpinned"} [${seq}].`,
  note: (_, { note: note2 }) => note2 ? "The standing note is set." : "The standing note is gone.",
  substitute: (_, { count }) => `Replaced ${count} ${count === 1 ? "match" : "matches"}.`,
  "clear-results": (_, { results: { length } }) => `Cleared ${length} tool ${length === 1 ? "result" : "results"}.`,
  batch: (_, { operations }) => `Made ${operations.length} changes.`,
  mark: (seq, { queued }) => `Rewound to [${seq}]. Send a prompt to go on from there, or cancel.` + (queued.length > 0 ? `
Taken from the queue:
${queued.map(({ text: text2 }) => text2).join("\n")}` : ""),
  cancel: () => "Cancelled the rewind.",
  regenerate(_, { wholeTurn, tries, replays, reworded: reworded3 }) {
    if (tries) return `Trying ${tries.length} versions, one after the other.`;
    const first = reworded3 === void 0 ? "Regenerating." : "Sent the new wording.";
    const then = replays ? ` Later prompts to replay: ${replays.length}.` : "";
    return (wholeTurn ? WHOLE_TURN : first) + then;
  },
  continue: () => "Continuing.",
  retry: (_, { head }) => head ? WHOLE_TURN : "Trying again.",
  replay: (_, { prompts: { length } }) => `Replaying ${length} ${length === 1 ? "prompt" : "prompts"}.`,
  "stop-run": () => "Stopped the run.",
  "resume-run": () => "Going on with the run.",
  drop: (seq) => `Took out the turn of [${seq}].`,
  pick: (seq) => `Brought the turn of [${seq}] here.`,
  select: (seq) => `Showing the version with [${seq}].`,
  discard: (seq) => `Discarded the version from [${seq}] on.`,
  label: (seq, { name: name3 }) => name3 ? `Named the point after [${seq}].` : `The point after [${seq}] has no name now.`,
  restore: (seq) => `Restored [${seq}].`,
  undo: () => "Undid the last operation.",
  redo: () => "Redid the operation."
};
var command = {
  description: "List, edit, delete or rewind the messages that the model reads",
  unchanged: "Nothing needed changing.",
  listed: (shown2, total2) => shown2 > 0 ? `The last ${shown2} of ${total2} messages that the model reads:` : "The conversation has no messages yet.",
  skipped: (seqs) => `Stored changes that could not be applied were skipped, at seq ${seqs}.`,
  prompts: (count) => `${count} ${count === 1 ? "prompt" : "prompts"}, summarised ones included:`,
  turns: (shown2, total2) => shown2 < total2 ? `The last ${shown2} of ${total2} turns:` : `Turns: ${total2}`,
  otherBranches: (shown2, total2) => shown2 < total2 ? `On other branches, the newest ${shown2} of ${total2}:` : "On other branches:",
  found: (total2) => `Matches: ${total2}. `,
  copied: (sessionId) => `The clean copy is ${sessionId}.`,
  stopped: (labels) => labels ? `Stopped background work:${labels}` : "No background work of a turn that was left is running."
};
var approval = {
  delete: (which) => `The model wants to delete message ${which} from this conversation.`,
  reply: (which) => `The model wants to change the text of message ${which}.`,
  thinking: (which) => `The model wants to change the reasoning of message ${which}.`,
  all: (which) => `The model wants to rewrite message ${which}.`,
  replace: (which) => `The model wants to replace messages ${which} with one.`,
  arguments: (which) => `The model wants to change the arguments of a call in message ${which}.`,
  otherRole: " That changes the message's role.",
  user: " It would read the new text as yours.",
  assistant: " It would read the new text as its own.",
  quote: (text2) => ` New text: \u201C${text2}\u201D`
};
var NAMED_FILES = 3;
var some = (paths2, comma) => [...paths2.slice(0, NAMED_FILES), ...paths2.length > NAMED_FILES ? ["\u2026"] : []].join(comma);
var followed = {
  reads: {
    name: "files read",
    detail: ({ paths: paths2 }) => `The model must read ${some(paths2, ", ")} again before it can make changes there.`
  },
  todos: {
    name: "todos",
    detail: ({ count }) => count > 0 ? "The todo list is as it was then." : "The todo list is empty again."
  },
  planMode: { name: "plan mode", detail: ({ active }) => `Plan mode is ${active ? "on" : "off"} again.` },
  goal: {
    name: "goal",
    detail: ({ objective }) => objective ? `The goal \u201C${objective}\u201D is as it was then. It does not go on by itself.` : "There is no goal again."
  },
  directory: { name: "working directory", detail: ({ path: path2 }) => `The working directory is ${path2} again.` },
  title: { name: "title", detail: ({ title }) => `The title is now \u201C${title}\u201D.` },
  permissions: {
    name: "permissions",
    detail: ({ was, now }) => `Permissions stay as they are (${now}). At that time they were: ${was}.`
  }
};
var ONLY_TOOLS = "so only the changes of file tools were captured.";
var files2 = {
  hindrances: {
    overlap: "The same lines have been changed since.",
    "not-text": "It has been changed since, and only text files of up to 8 MiB can be merged.",
    replaced: "It has been changed, made or deleted since.",
    "read-only": "It has been made read-only.",
    "too-different": "It has been changed since, and the versions differ in too many places to be merged.",
    unsure: "It changed while a command ran, so it may be someone else\u2019s work.",
    kept: "An earlier branch changed it, and you kept that.",
    branch: "Another git branch is checked out now, on which it differs.",
    unstashed: "It came out of a git stash that is gone, so this may be its only copy.",
    "last-form": "It may be all that is left of something that cannot be brought back.",
    "no-room": "There is no room for a copy of it, so overwriting it could not be undone.",
    "disk-low": "The disk had too little room for a copy.",
    "moved-in": "It was moved here from a place that is not captured, so this may be its only copy.",
    changed: "It changed during the restore.",
    unwritable: "It cannot be written.",
    "too-large": "It is too large: no copy is kept above 50 MiB.",
    ignored: "Git ignores it and no call named it, so no copy was kept.",
    unreadable: "It could not be read.",
    outside: "It is outside the workspace.",
    git: "Nothing in .git is restored.",
    uncaptured: "Its earlier content was not captured.",
    pruned: "The copy that it needs has been pruned from the store, or is damaged.",
    obstructed: "It is a folder now, or a folder above it has become a file or a link."
  },
  gaps: {
    uncaptured: "Some tool calls were not captured, or their record is gone.",
    interrupted: "The capture of a tool call was cut short.",
    late: "A tool call went ahead before the capture was ready.",
    "too-many-files": `The workspace has more than 200,000 files, ${ONLY_TOOLS}`,
    "too-many-bytes": `The workspace is larger than 2 GiB or than the store, ${ONLY_TOOLS}`,
    home: `The workspace is or holds a home folder, ${ONLY_TOOLS}`,
    "disk-low": `The disk has too little room for a copy of the workspace, ${ONLY_TOOLS}`,
    background: "A command is still running, and may change more.",
    "lost-restore": "The record of the restore is gone from the store, so its files cannot be put back.",
    elsewhere: "A command ran outside the workspace, where nothing is captured."
  },
  unavailable: {
    off: "Files are not captured, because the setting restoreFiles is off.",
    remote: "Files cannot be restored, because this session\u2019s tools work on another machine or file system.",
    "no-workspace": "Files cannot be restored, because the workspace\u2019s folder is not there."
  },
  git: {
    checkout: (to, from) => `the checkout of ${to} (from ${from})`,
    commit: (branch, commit) => `commit ${commit} on ${branch}`,
    branch: (name3, commit) => `the new branch ${name3} at ${commit}`,
    "branch-deleted": (name3, commit) => `the deletion of the branch ${name3} at ${commit}`,
    stash: (id2, _) => `the new stash ${id2}`,
    "stash-dropped": (id2, _) => `the removal of the stash ${id2}`,
    worktree: (branch, _) => `the new worktree ${branch}`.trim()
  },
  gitStays: (events) => `What was done in git stays: ${events.join("; ")}.`,
  stops: (work) => `A restore first stops this background work: ${work.join("; ")}.`,
  noSettings: "Files are not captured, because config.json cannot be read.",
  storeFault: (detail) => `The store of file copies cannot be used (${detail}).`,
  actions: { modify: "modify", create: "create", delete: "delete" },
  merged: "merged",
  byCommand: (command3) => `during: ${command3}`,
  more: (count) => `\u2026 and ${count} more`,
  changes: "Changes:",
  noChanges: "No changes to files.",
  restored: "Restored files:",
  would: "A restore would:",
  leftAlone: "Left as they are:",
  overwrite: "/context overwrite <path> replaces a file that is in conflict.",
  takeUnsure: "/context files --unsure also takes the changes that may be someone else\u2019s.",
  none: "No file needs restoring."
};
var notErased = {
  held: "Another DSH has the session open: quit that one.",
  "at-work": "The session began to work: stop it.",
  restart: "DSH cannot unload the session: restart DSH.",
  refused: "DSH would not open the new log, so the old one stays. Its terminal says why.",
  "disk-full": "The disk is full: free some space.",
  failed: "A file could not be changed. DSH\u2019s terminal says why.",
  interrupted: "DSH ended during the erasure."
};
var en = {
  refusals,
  inList: (position, sentence) => `Operation ${position}: ${sentence}`,
  /** What stands between two sentences. */
  space: " ",
  settings,
  help,
  done,
  command,
  approval,
  followed,
  notErased,
  notFollowed: (name3, wanted2) => `DSH could not set the ${name3} back${wanted2 && ` to ${wanted2}`}.`,
  files: files2
};

// api/sentences/zh.ts
function demand2(rule) {
  switch (rule[0]) {
    case "whole":
      return rule[2] ? `\u5FC5\u987B\u662F ${rule[1]} \u5230 ${rule[2]} \u4E4B\u95F4\u7684\u6574\u6570` : `\u5FC5\u987B\u662F\u4E0D\u5C0F\u4E8E ${rule[1]} \u7684\u6574\u6570`;
    case "choice":
      return `\u5FC5\u987B\u662F ${rule[1].join("\u3001")} \u4E4B\u4E00`;
    case "list":
      return rule[2] ? `\u5FC5\u987B\u662F${rule[1] ? `\u542B ${rule[1]} \u5230` : "\u4E0D\u8D85\u8FC7"} ${rule[2]} \u9879\u7684\u5217\u8868` : "\u5FC5\u987B\u662F\u5217\u8868";
    case "length":
      return rule[1] ? `\u5FC5\u987B\u6709 ${rule[1]} \u5230 ${rule[2]} \u4E2A\u5B57\u7B26` : `\u4E0D\u80FD\u8D85\u8FC7 ${rule[2]} \u4E2A\u5B57\u7B26`;
    default:
      return DEMANDS2[rule[0]];
  }
}
var WHOLE_TURN2 = "\u8BE5\u6A21\u578B\u4E0D\u63A5\u53D7\u88AB\u4FEE\u6539\u8FC7\u6216\u7531\u5176\u4ED6\u6A21\u578B\u751F\u6210\u7684\u6B65\u9AA4\uFF0C\u6B63\u5728\u91CD\u8DD1\u6574\u8F6E\u3002";
var TARGETS2 = "target \u53EF\u4EE5\u662F\u6D88\u606F\u5E8F\u53F7\u3001\u8F6E\u6B21\u7F16\u53F7\uFF08\u5982 t6\uFF09\u6216\u4F4D\u7F6E\u7684\u540D\u79F0";
var DEMANDS2 = {
  flag: "\u5FC5\u987B\u662F true \u6216 false",
  string: "\u5FC5\u987B\u662F\u5B57\u7B26\u4E32",
  "not-blank": "\u4E0D\u80FD\u4E3A\u7A7A",
  "given-once": "\u51FA\u73B0\u4E86\u4E24\u6B21\uFF0C\u4E14\u53D6\u503C\u4E0D\u540C",
  valid: "\u65E0\u6548"
};
var settings2 = {
  placeholder: "\u5360\u4F4D\u6587\u672C",
  removedRows: "\u5DF2\u79FB\u9664\u7684\u6D88\u606F",
  restoreFiles: "\u56DE\u9000\u65F6\u6062\u590D\u6587\u4EF6",
  fileStoreMiB: "\u6587\u4EF6\u526F\u672C\u7684\u7A7A\u95F4\u4E0A\u9650\uFF08MiB\uFF09",
  modelTools: "\u5141\u8BB8\u6A21\u578B\u4FEE\u6539\u5BF9\u8BDD"
};
var refusals2 = {
  "not-an-object": () => "\u8F93\u5165\u5FC5\u987B\u662F JSON \u5BF9\u8C61\u3002",
  "missing-field": (field) => `\u7F3A\u5C11\u5B57\u6BB5\u201C${field}\u201D\u3002`,
  "bad-field": (field, rule, setting) => `${setting ? `\u201C${settings2[setting]}\u201D` : `\u5B57\u6BB5\u201C${field}\u201D`}${demand2(rule)}\u3002`,
  "no-target": () => "\u8BF7\u7528\u201Cseq\u201D\u6216\u201CmessageId\u201D\u6307\u5B9A\u4E00\u6761\u6D88\u606F\uFF0C\u6216\u7ED9\u51FA\u201Cnode\u201D\u201CturnAt\u201D\u6216\u201Clabel\u201D\u3002",
  "two-targets": () => "\u76EE\u6807\u7684\u5404\u4E2A\u5B57\u6BB5\u6307\u5411\u4E0D\u540C\u7684\u6D88\u606F\u3002",
  "blank-text": () => "\u6587\u672C\u4E3A\u7A7A\uFF0C\u800C\u6A21\u578B\u670D\u52A1\u4E0D\u63A5\u53D7\u7A7A\u6D88\u606F\u3002\u5982\u9700\u53BB\u6389\u8FD9\u6761\u6D88\u606F\uFF0C\u8BF7\u5220\u9664\u5B83\u3002",
  "standing-context": (seq) => `\u6D88\u606F ${seq} \u662F\u5E38\u9A7B\u4E0A\u4E0B\u6587\uFF08\u5982 AGENTS.md\uFF09\uFF0C\u7531 DSH \u7BA1\u7406\uFF0C\u6BCF\u4E2A\u7248\u672C\u90FD\u9700\u8981\u5B83\u3002`,
  "not-visible": (seq) => `\u6D88\u606F ${seq} \u4E0D\u5728\u5F53\u524D\u53EF\u89C1\u7684\u5BF9\u8BDD\u4E2D\u3002\u8BF7\u5148\u5207\u6362\u5230\u5B83\u6240\u5728\u7684\u7248\u672C\u3002`,
  replaced: (seq, by) => `\u6D88\u606F ${seq} \u5DF2\u88AB\u5176\u4ED6\u63D2\u4EF6\u66FF\u6362\u3002\u8BF7\u6539\u4E3A\u4FEE\u6539\u6D88\u606F ${by}\u3002`,
  "not-a-prompt": (seq) => `\u6D88\u606F ${seq} \u4E0D\u662F\u7528\u6237\u53D1\u51FA\u7684\u63D0\u95EE\uFF0C\u65E0\u6CD5\u91CD\u65B0\u53D1\u9001\u3002`,
  "not-a-reply": (seq) => `\u6D88\u606F ${seq} \u4E0D\u662F\u56DE\u590D\uFF0C\u53EA\u6709\u56DE\u590D\u624D\u6709\u601D\u8003\u5185\u5BB9\u3002`,
  "not-in-a-turn": (seq) => `\u6D88\u606F ${seq} \u4E0D\u5C5E\u4E8E\u4EFB\u4F55\u4E00\u8F6E\u6216\u4EFB\u4F55\u7248\u672C\u3002`,
  removed: (seq) => `\u6D88\u606F ${seq} \u5DF2\u88AB\u5C4F\u853D\u6216\u5220\u9664\u3002\u8BF7\u5148\u6062\u590D\u5B83\u3002`,
  "role-needs-all": () => "\u66F4\u6539\u89D2\u8272\u4F1A\u91CD\u5199\u6574\u6761\u6D88\u606F\uFF0C\u56E0\u6B64\u201Cpart\u201D\u5FC5\u987B\u4E3A\u201Call\u201D\u3002",
  "signed-reasoning": () => "\u8BE5\u6A21\u578B\u670D\u52A1\u4F1A\u4E3A\u601D\u8003\u5185\u5BB9\u7B7E\u540D\uFF0C\u5E76\u62D2\u7EDD\u88AB\u6539\u52A8\u8FC7\u7684\u601D\u8003\u3002\u7F16\u8F91\u56DE\u590D\u4F1A\u4E00\u5E76\u53BB\u6389\u601D\u8003\u5185\u5BB9\u3002",
  unchanged: (seq) => `\u6D88\u606F ${seq} \u6CA1\u6709\u53EF\u6062\u590D\u7684\u6539\u52A8\u3002`,
  "no-such-image": (seq, index) => `\u6D88\u606F ${seq} \u6CA1\u6709\u7B2C ${index} \u53F7\u56FE\u7247\u3002`,
  "bad-range": (start2, end) => `\u5728\u6A21\u578B\u8BFB\u5230\u7684\u5185\u5BB9\u4E2D\uFF0C\u6D88\u606F ${start2} \u5E76\u4E0D\u5728\u6D88\u606F ${end} \u4E4B\u524D\u3002`,
  "range-at-result": (seq) => `\u8303\u56F4\u4E0D\u80FD\u4ECE\u5DE5\u5177\u7ED3\u679C ${seq} \u5F00\u59CB\uFF0C\u56E0\u4E3A\u5BF9\u5E94\u7684\u8C03\u7528\u9700\u8981\u5B83\u3002\u8BF7\u4ECE\u8C03\u7528\u5F00\u59CB\uFF0C\u6216\u76F4\u63A5\u7F16\u8F91\u8BE5\u7ED3\u679C\u3002`,
  "nothing-to-regenerate": () => "\u6CA1\u6709\u53EF\u4EE5\u91CD\u65B0\u751F\u6210\u7684\u8F6E\u6B21\u3002",
  "unknown-message": (name3) => `\u6B64\u4F1A\u8BDD\u4E2D\u6CA1\u6709\u6D88\u606F ${JSON.stringify(name3)}\u3002`,
  "nothing-to-undo": () => "\u6CA1\u6709\u53EF\u64A4\u9500\u7684\u64CD\u4F5C\u3002",
  "nothing-to-redo": () => "\u6CA1\u6709\u53EF\u91CD\u505A\u7684\u64CD\u4F5C\u3002",
  "nothing-to-cancel": () => "\u5F53\u524D\u6CA1\u6709\u5F85\u5B8C\u6210\u7684\u56DE\u9000\u3002",
  "not-the-latest": () => "\u8BE5\u64CD\u4F5C\u5DF2\u4E0D\u662F\u6700\u8FD1\u7684\u4E00\u6B21\u64CD\u4F5C\u3002",
  "running-step": (seq) => `\u6D88\u606F ${seq} \u5C5E\u4E8E\u6B63\u5728\u8FD0\u884C\u7684\u6B65\u9AA4\u3002\u8BF7\u7B49\u5B83\u7ED3\u675F\uFF0C\u6216\u5148\u505C\u6B62\u5B83\u3002`,
  "window-exceeded": (summary, tokens, window) => `\u6B64\u64CD\u4F5C\u6D89\u53CA\u5DF2\u88AB\u6458\u8981\u7684\u6D88\u606F\uFF0C\u800C\u5C55\u5F00\u540E\u4F1A\u8D85\u51FA\u6A21\u578B\u7684\u4E0A\u4E0B\u6587\u7A97\u53E3\uFF08\u7EA6 ${tokens} / ${window} token\uFF09\u3002\u53EF\u4EE5\u6539\u4E3A\u7F16\u8F91\u6458\u8981\u672C\u8EAB\uFF0C\u5373\u6D88\u606F ${summary}\u3002`,
  "summary-edited": (summary) => `\u6B64\u64CD\u4F5C\u6D89\u53CA\u4E00\u4EFD\u5DF2\u88AB\u7F16\u8F91\u7684\u6458\u8981\uFF0C\u4F1A\u4F7F\u8BE5\u7F16\u8F91\u5931\u6548\u3002\u8BF7\u5148\u6062\u590D\u6D88\u606F ${summary}\u3002`,
  "too-many-fields": (limit) => `\u8F93\u5165\u7684\u5B57\u6BB5\u8D85\u8FC7\u4E86 ${limit} \u4E2A\u3002`,
  "step-removed": (seq, step) => `\u5DE5\u5177\u7ED3\u679C ${seq} \u5DF2\u968F\u5176\u8C03\u7528\u4E00\u8D77\u79FB\u9664\u3002\u8BF7\u5148\u6062\u590D\u6D88\u606F ${step}\u3002`,
  "too-many-matches": (limit) => `\u8981\u66FF\u6362\u7684\u5339\u914D\u9879\u8D85\u8FC7 ${limit} \u5904\u3002\u8BF7\u67E5\u627E\u66F4\u957F\u7684\u6587\u5B57\u3002`,
  "grows-too-much": (limit) => `\u8FD9\u4F1A\u589E\u52A0 ${limit} \u4E2A\u4EE5\u4E0A\u7684\u5B57\u7B26\uFF0C\u4EFB\u4F55\u6A21\u578B\u90FD\u65E0\u6CD5\u8BFB\u53D6\u3002`,
  "text-too-large": (tokens, window) => `\u4EC5\u8FD9\u6BB5\u6587\u672C\u5C31\u8D85\u51FA\u4E86\u6A21\u578B\u7684\u4E0A\u4E0B\u6587\u7A97\u53E3\uFF08\u7EA6 ${tokens} / ${window} token\uFF09\u3002`,
  "no-such-call": (seq, calls) => `\u201CcallId\u201D\u5FC5\u987B\u662F\u6D88\u606F ${seq} \u7684\u67D0\u4E2A\u8C03\u7528\uFF1A${calls || "\u5B83\u6CA1\u6709\u4EFB\u4F55\u8C03\u7528"}\u3002`,
  "bad-arguments": (cause) => `\u8C03\u7528\u53C2\u6570\u5FC5\u987B\u662F JSON \u5BF9\u8C61\uFF08${cause}\uFF09\u3002`,
  "nothing-to-continue": () => "\u6CA1\u6709\u53EF\u4EE5\u7EED\u5199\u7684\u56DE\u590D\u3002",
  "not-a-closing-reply": (seq) => `\u6D88\u606F ${seq} \u4E0D\u662F\u6A21\u578B\u7ED9\u51FA\u7684\u3001\u4EE5\u6587\u672C\u7ED3\u5C3E\u7684\u56DE\u590D\uFF0C\u65E0\u6CD5\u7EED\u5199\u3002`,
  "ends-on-reply": (seq) => `\u6D88\u606F ${seq} \u662F\u8FD9\u4E00\u8F6E\u7684\u7ED3\u5C3E\uFF0C\u6CA1\u6709\u53EF\u56DE\u7B54\u7684\u5185\u5BB9\u3002\u8BF7\u6539\u7528\u7EED\u5199\u3002`,
  "conflicting-fields": (one, other) => `\u201C${one}\u201D\u548C\u201C${other}\u201D\u4E0D\u80FD\u540C\u65F6\u63D0\u4F9B\u3002`,
  "no-new-wording": (seq) => `\u6D88\u606F ${seq} \u65E2\u4E0D\u662F\u63D0\u95EE\u4E5F\u4E0D\u662F\u5DE5\u5177\u7ED3\u679C\u3002\u8981\u4ECE\u6539\u8FC7\u7684\u56DE\u590D\u63A5\u7740\u5199\uFF0C\u8BF7\u7528\u5E26\u201Ctext\u201D\u7684\u7EED\u5199\u3002`,
  "needs-whole-turn": (seq) => `\u6B64\u6A21\u578B\u4E0D\u63A5\u53D7\u4ECE\u6539\u8FC7\u7684\u6B65\u9AA4\u7EE7\u7EED\uFF0C\u56E0\u6B64\u4E0D\u80FD\u6539\u5199\u6D88\u606F ${seq}\u3002\u8BF7\u6539\u4E3A\u91CD\u505A\u6574\u8F6E\u3002`,
  "nothing-to-retry": () => "\u6CA1\u6709\u521A\u521A\u5931\u8D25\u7684\u5C1D\u8BD5\u3002\u5982\u9700\u91CD\u65B0\u56DE\u7B54\u5931\u8D25\u7684\u63D0\u95EE\uFF0C\u8BF7\u91CD\u65B0\u751F\u6210\u3002",
  "already-visible": (seq) => `\u6D88\u606F ${seq} \u5DF2\u5728\u5F53\u524D\u53EF\u89C1\u7684\u5BF9\u8BDD\u4E2D\u3002`,
  "unknown-label": (label3) => `\u6CA1\u6709\u540D\u4E3A\u201C${label3}\u201D\u7684\u4F4D\u7F6E\u3002`,
  "unknown-turn": (position) => `\u5F53\u524D\u53EF\u89C1\u7684\u5BF9\u8BDD\u6CA1\u6709\u7B2C ${position} \u8F6E\u3002`,
  "bad-label": (name3) => `\u201C${name3}\u201D\u4F1A\u88AB\u5F53\u4F5C\u7F16\u53F7\u3002\u8BF7\u6362\u4E00\u4E2A\u540D\u79F0\u3002`,
  "label-taken": (name3, seq) => `\u6D88\u606F ${seq} \u4E4B\u540E\u7684\u4F4D\u7F6E\u5DF2\u547D\u540D\u4E3A\u201C${name3}\u201D\u3002`,
  "too-many-prompts": (count, limit) => `\u5171\u6709 ${count} \u6761\u63D0\u95EE\uFF0C\u800C\u4E00\u6B21\u6700\u591A\u91CD\u653E ${limit} \u6761\u3002`,
  "no-run": () => "\u6CA1\u6709\u53EF\u505C\u6B62\u6216\u7EE7\u7EED\u7684\u91CD\u653E\u6216\u591A\u6B21\u5C1D\u8BD5\u3002",
  "run-under-way": () => "\u5DF2\u7ECF\u5728\u8FDB\u884C\u4E2D\u3002",
  "window-full": (of, tokens, window) => `${{ pins: "\u56FA\u5B9A\u7684\u6D88\u606F\u5408\u8BA1", note: "\u5E38\u9A7B\u5907\u6CE8\u8FDE\u540C\u59CB\u7EC8\u53D1\u9001\u7684\u5185\u5BB9", instruction: "\u8FD9\u6761\u8981\u6C42\u8FDE\u540C\u59CB\u7EC8\u53D1\u9001\u7684\u5185\u5BB9", texts: "\u52A0\u4E0A\u8FD9\u6BB5\u6587\u5B57\u540E\uFF0C\u5BF9\u8BDD" }[of]}\u5C06\u8D85\u51FA\u6A21\u578B\u7684\u4E0A\u4E0B\u6587\u7A97\u53E3\uFF08\u7EA6 ${tokens} / ${window} \u4E2A token\uFF09\u3002`,
  "bad-json": () => "\u8BF7\u6C42\u4F53\u4E0D\u662F\u6709\u6548\u7684 UTF-8 JSON\u3002",
  "unknown-subcommand": (name3, command3) => `\u6CA1\u6709\u201C${name3}\u201D\u8FD9\u4E2A\u5B50\u547D\u4EE4\u3002\u8F93\u5165 /${command3} help \u67E5\u770B\u5217\u8868\u3002`,
  "late-option": (option) => `\u8BF7\u628A ${option} \u7D27\u63A5\u5728\u5B50\u547D\u4EE4\u4E4B\u540E\u3002\u5982\u679C\u5B83\u662F\u6587\u672C\u7684\u4E00\u90E8\u5206\uFF0C\u8BF7\u5728\u672B\u5C3E\u52A0\u4E0A\u53E5\u53F7\u3002`,
  "bad-word": (word, rule, usage) => `${word} ${demand2(rule)}\u3002
\u7528\u6CD5\uFF1A${usage}`,
  "no-such-target": (cause) => `${cause}${TARGETS2}\u3002`,
  "not-listed": (path2) => `${JSON.stringify(path2)} \u4E0D\u5728\u5F85\u6062\u590D\u7684\u6587\u4EF6\u4E2D\u3002\u8BF7\u6309 /context list-files \u663E\u793A\u7684\u5199\u6CD5\u7ED9\u51FA\u8DEF\u5F84\u3002`,
  "doubt-options": (cause) => `${cause}\u52A0 --no-unsure \u53EA\u6062\u590D\u786E\u5B9A\u7684\u6539\u52A8\uFF0C\u52A0 --unsure \u8FDE\u540C\u4E0D\u786E\u5B9A\u7684\u6539\u52A8\u4E00\u8D77\u6062\u590D\uFF0C\u6216\u52A0 --no-files\u3002`,
  usage: (line) => `\u7528\u6CD5\uFF1A${line}`,
  login: () => "DSH \u7684\u767B\u5F55\u9A8C\u8BC1\u62D2\u7EDD\u4E86\u6B64\u8BF7\u6C42\u3002",
  "login-unavailable": () => "\u6682\u65F6\u65E0\u6CD5\u901A\u8FC7 DSH \u7684\u767B\u5F55\u9A8C\u8BC1\uFF0C\u56E0\u6B64\u63A5\u53E3\u5DF2\u5173\u95ED\u3002\u5982\u6301\u7EED\u51FA\u73B0\uFF0C\u8BF7\u8FD0\u884C /retcon doctor\u3002",
  "foreign-host": () => "Host \u8BF7\u6C42\u5934\u65E2\u4E0D\u662F\u672C\u673A\u56DE\u73AF\u5730\u5740\uFF0C\u4E5F\u4E0D\u5728 DSH \u7684\u53D7\u4FE1\u4EFB\u4E3B\u673A\u4E4B\u5217\u3002",
  "foreign-peer": () => "Host \u8BF7\u6C42\u5934\u662F\u56DE\u73AF\u5730\u5740\uFF0C\u4F46\u8BF7\u6C42\u6765\u81EA\u53E6\u4E00\u53F0\u673A\u5668\u3002",
  "foreign-origin": () => "\u8BF7\u6C42\u7684 Origin \u662F\u5176\u4ED6\u7AD9\u70B9\u3002",
  "unknown-session": (id2) => `\u627E\u4E0D\u5230\u4F1A\u8BDD\u201C${id2}\u201D\u3002`,
  "unknown-attachment": () => "DSH \u4E2D\u6CA1\u6709\u6B64\u4F1A\u8BDD\u7684\u8FD9\u4E2A\u9644\u4EF6\u3002",
  "unknown-image": () => "\u6B64\u4F1A\u8BDD\u6CA1\u6709\u5F15\u7528\u8FD9\u5F20\u56FE\u7247\u3002",
  "unknown-route": (route) => `\u6CA1\u6709 ${route} \u8FD9\u4E2A\u63A5\u53E3\u3002`,
  "stale-revision": (expected, actual) => `\u5BF9\u8BDD\u5DF2\u88AB\u66F4\u6539\uFF1A\u5F53\u524D\u4FEE\u8BA2\u53F7\u662F ${actual}\uFF0C\u800C\u4E0D\u662F ${expected}\u3002`,
  subagent: () => "\u8FD9\u662F\u5B50\u4EE3\u7406\u7684\u4F1A\u8BDD\uFF0C\u5B83\u6CBF\u7528\u7236\u4F1A\u8BDD\u7684\u5185\u5BB9\uFF0C\u4E0D\u63A5\u53D7\u4FEE\u6539\u3002",
  compacting: () => "\u6B63\u5728\u538B\u7F29\u4E0A\u4E0B\u6587\uFF0C\u8BF7\u5728\u7ED3\u675F\u540E\u91CD\u8BD5\u3002",
  "unsupported-host": (missing) => `\u6B64\u7248\u672C\u7684 DSH \u7F3A\u5C11 ${missing}\uFF0C\u65E0\u6CD5\u4FDD\u8BC1\u6539\u52A8\u5BF9\u6A21\u578B\u751F\u6548\u3002\u8BF7\u66F4\u65B0 DSH \u6216\u63D2\u4EF6\uFF0C\u8BE6\u60C5\u89C1 /retcon doctor\u3002\u5173\u95ED\u63D2\u4EF6\u540E\uFF0C\u6A21\u578B\u5C06\u8BFB\u5230\u539F\u6587\u3002`,
  "old-host": () => "dsh-retcon \u9700\u8981 DSH 0.2.1-rc.2 \u6216\u66F4\u9AD8\u7248\u672C\u3002\u8BF7\u66F4\u65B0 DSH\uFF0C\u4F1A\u8BDD\u53CA\u5176\u6539\u52A8\u90FD\u4F1A\u4FDD\u7559\u3002\u5728\u6B64\u4E4B\u524D\uFF0C\u6539\u52A8\u8FC7\u7684\u5BF9\u8BDD\u4E0D\u4F1A\u53D1\u9001\u7ED9\u6A21\u578B\u3002",
  "fork-incomplete": (cause) => `\u6B64\u5206\u652F\u4F1A\u8BDD\u7F3A\u5C11\u6765\u6E90\u4F1A\u8BDD\u7684\u6539\u52A8\uFF08${cause}\uFF09\uFF0C\u56E0\u6B64\u4E0D\u4F1A\u53D1\u9001\u4EFB\u4F55\u5185\u5BB9\u3002\u8BF7\u66F4\u65B0\u63D2\u4EF6\uFF0C\u6216\u5728\u6765\u6E90\u4F1A\u8BDD\u80FD\u6253\u5F00\u540E\u91CD\u65B0\u521B\u5EFA\u5206\u652F\u3002\u5173\u95ED\u63D2\u4EF6\u540E\uFF0C\u6A21\u578B\u5C06\u8BFB\u5230\u539F\u6587\u3002`,
  bypassed: () => "\u53E6\u4E00\u4E2A\u63D2\u4EF6\u628A\u5DF2\u4FEE\u6539\u6216\u5DF2\u79FB\u9664\u7684\u6587\u672C\u653E\u56DE\u4E86\u8BF7\u6C42\uFF0C\u56E0\u6B64\u672A\u53D1\u9001\u4EFB\u4F55\u5185\u5BB9\u3002\u8BF7\u5173\u95ED\u8BE5\u63D2\u4EF6\uFF0C\u6216\u5728\u5E72\u51C0\u526F\u672C\u4E2D\u7EE7\u7EED\u3002",
  "config-unreadable": (path2, cause) => `\u65E0\u6CD5\u8BFB\u53D6 ${path2}\uFF08${cause}\uFF09\u3002\u6587\u4EF6\u4FDD\u6301\u539F\u6837\uFF1B\u5728\u4FEE\u590D\u6216\u5220\u9664\u5B83\u4E4B\u524D\uFF0C\u6CBF\u7528\u4E0A\u4E00\u6B21\u8BFB\u5230\u7684\u8BBE\u7F6E\uFF1B\u82E5\u4ECE\u672A\u8BFB\u5230\uFF0C\u5219\u4E0D\u8BB0\u5F55\u6587\u4EF6\u3002`,
  "config-unwritable": (path2, cause) => `\u65E0\u6CD5\u5199\u5165 ${path2}\uFF08${cause}\uFF09\u3002\u8BBE\u7F6E\u4FDD\u6301\u4E0D\u53D8\u3002`,
  "tools-off": () => "\u7528\u6237\u5DF2\u5173\u95ED\u8FD9\u4E9B\u5DE5\u5177\u3002",
  "too-large": () => "\u8BF7\u6C42\u4F53\u8D85\u8FC7\u4E86 4 MiB\u3002",
  "not-json": () => "POST \u8BF7\u6C42\u5FC5\u987B\u4F7F\u7528 application/json\u3002",
  internal: (cause) => `dsh-retcon \u51FA\u9519\uFF1A${cause}`,
  "newer-record": () => "\u6B64\u5BF9\u8BDD\u66FE\u88AB\u66F4\u65B0\u7248\u672C\u7684 dsh-retcon \u4FEE\u6539\u3002\u8BF7\u66F4\u65B0\u63D2\u4EF6\u540E\u518D\u7EE7\u7EED\u3002\u5173\u95ED\u63D2\u4EF6\u540E\uFF0C\u6A21\u578B\u5C06\u8BFB\u5230\u539F\u6587\u3002",
  "log-unwritable": (cause) => `\u65E0\u6CD5\u5199\u5165\u4F1A\u8BDD\u65E5\u5FD7\uFF08${cause}\uFF09\u3002\u672A\u505A\u4EFB\u4F55\u4FEE\u6539\u3002`,
  "log-unreadable": (cause) => `DSH \u65E0\u6CD5\u8BFB\u53D6\u6B64\u4F1A\u8BDD\u7684\u65E5\u5FD7\uFF08${cause}\uFF09\u3002\u65E5\u5FD7\u4FDD\u6301\u539F\u6837\u3002`,
  archived: () => "\u6B64\u4F1A\u8BDD\u5DF2\u5F52\u6863\uFF0CDSH \u4E0D\u4F1A\u5728\u5DF2\u5F52\u6863\u7684\u4F1A\u8BDD\u4E2D\u5F00\u59CB\u65B0\u7684\u4E00\u8F6E\u3002\u8BF7\u5148\u53D6\u6D88\u5F52\u6863\u3002",
  "export-too-large": (megabytes) => `\u56FE\u7247\u603B\u8BA1\u8D85\u8FC7 ${megabytes} MB\u3002\u8BF7\u628A "pictures" \u8BBE\u4E3A false\uFF0C\u5BFC\u51FA\u4E0D\u542B\u56FE\u7247\u7684\u7248\u672C\u3002`,
  "no-such-passage": (seq, found2) => found2 > 0 ? `\u8FD9\u6BB5\u6587\u5B57\u5728\u6D88\u606F ${seq} \u4E2D\u53EA\u51FA\u73B0 ${found2} \u6B21\u3002` : `\u6D88\u606F ${seq} \u73B0\u5728\u7684\u5185\u5BB9\u4E2D\u6CA1\u6709\u8FD9\u6BB5\u6587\u5B57\u3002`,
  "passage-repeats": (seq, found2) => `\u8FD9\u6BB5\u6587\u5B57\u5728\u6D88\u606F ${seq} \u4E2D\u51FA\u73B0\u4E86 ${found2} \u6B21\u3002\u8BF7\u591A\u7ED9\u51FA\u4E00\u4E9B\u6587\u5B57\uFF0C\u6216\u7528 "occurrence" \u6307\u5B9A\u7B2C\u51E0\u5904\uFF081 \u5230 ${found2}\uFF09\u3002`,
  "revise-failed": (cause) => `\u6A21\u578B\u672A\u80FD\u5199\u51FA\u5907\u9009\uFF1A${cause}`,
  "no-alternative": () => "\u6A21\u578B\u539F\u6837\u8FD4\u56DE\u4E86\u8FD9\u6BB5\u6587\u5B57\u3002\u8BF7\u6362\u4E00\u4E2A\u8981\u6C42\u518D\u8BD5\u3002",
  "draft-failed": (cause) => `\u6A21\u578B\u672A\u80FD\u5199\u51FA\u8349\u7A3F\uFF1A${cause}`,
  "nothing-to-copy": () => "\u5BF9\u8BDD\u4E2D\u6CA1\u6709\u53EF\u590D\u5236\u7684\u6D88\u606F\u3002",
  "copy-while-running": () => "\u6709\u4E00\u8F6E\u6B63\u5728\u8FD0\u884C\u3002\u8BF7\u5728\u5B83\u7ED3\u675F\u540E\u518D\u590D\u5236\u5BF9\u8BDD\u3002",
  "unknown-model": (asked, known) => `DSH \u4E2D\u6CA1\u6709\u552F\u4E00\u5BF9\u5E94\u201C${asked}\u201D\u7684\u6A21\u578B\u3002\u53EF\u7528\u7684\u6709\uFF1A${known}\u3002`,
  "takes-no-images": (model, seq) => `${model} \u4E0D\u63A5\u53D7\u56FE\u7247\uFF0C\u56DE\u7B54\u65F6\u770B\u4E0D\u5230\u6D88\u606F ${seq} \u4E2D\u7684\u56FE\u7247\u3002\u8BF7\u6362\u4E00\u4E2A\u6A21\u578B\uFF0C\u6216\u4E0D\u5E26\u56FE\u7247\u63D0\u95EE\uFF08\u201CwithoutImages\u201D\uFF0C\u547D\u4EE4\u4E2D\u4E3A --without-images\uFF09\u3002`,
  "own-turn": () => "\u6B64\u64CD\u4F5C\u53EF\u80FD\u4F1A\u505C\u6B62\u6B63\u5728\u8FDB\u884C\u7684\u8F6E\u6B21\uFF0C\u56E0\u6B64\u4E0D\u80FD\u7531\u8BE5\u8F6E\u6B21\u53D1\u8D77\u3002\u8BF7\u5728\u667A\u80FD\u4F53\u7A7A\u95F2\u540E\u518D\u8BD5\u3002",
  "run-gives-way": () => "\u4F60\u6709\u4E00\u6761\u63D0\u95EE\u5728\u6392\u961F\uFF0C\u56E0\u6B64\u4E0D\u4F1A\u81EA\u52A8\u7EE7\u7EED\u3002",
  "not-parked": (id2) => `\u6CA1\u6709 id \u4E3A ${id2} \u7684\u5DF2\u6401\u7F6E\u540E\u53F0\u4EFB\u52A1\u3002`,
  "not-confirmed": () => '\u62B9\u9664\u65E0\u6CD5\u64A4\u9500\u3002\u8BF7\u5148\u7528 "dryRun": true \u67E5\u770B\uFF0C\u518D\u53D1\u9001 "confirm": true\u3002',
  erasing: () => "\u53E6\u4E00\u6B21\u62B9\u9664\u6B63\u5728\u8FDB\u884C\uFF0C\u8BF7\u7B49\u5B83\u7ED3\u675F\u3002",
  "at-work": (sessions) => `\u4EE5\u4E0B\u4F1A\u8BDD\u6B63\u5728\u8FD0\u884C\uFF0C\u56E0\u6B64\u6CA1\u6709\u62B9\u9664\u4EFB\u4F55\u5185\u5BB9\uFF1A${sessions}\u3002\u8BF7\u5148\u505C\u6B62\u5B83\u4EEC\u7684\u5BF9\u8BDD\u3001\u540E\u53F0\u547D\u4EE4\u548C\u5B50\u4EE3\u7406\u3002`,
  "erase-unfinished": (reasons) => `\u8FD9\u6BB5\u6587\u5B57\u5C1A\u672A\u5168\u90E8\u62B9\u9664\u3002${reasons}\u7136\u540E\u518D\u6B21\u62B9\u9664\u3002GET /erasure \u4F1A\u5217\u51FA\u8FD9\u4E9B\u4F1A\u8BDD\u3002`,
  "search-stopped": () => "\u641C\u7D22\u5DF2\u505C\u6B62\uFF0C\u6CA1\u6709\u505A\u4EFB\u4F55\u4FEE\u6539\u3002",
  "disk-full": () => "\u78C1\u76D8\u5DF2\u6EE1\uFF0C\u56E0\u6B64\u6CA1\u6709\u505A\u4EFB\u4F55\u4FEE\u6539\u3002\u8BF7\u91CA\u653E\u7A7A\u95F4\u540E\u91CD\u8BD5\u3002",
  "files-unavailable": (cause) => files3.unavailable[cause],
  "files-in-doubt": (staying) => `\u4E0B\u4E00\u6B21\u5C1D\u8BD5\u5C06\u65E0\u6CD5\u4ECE\u76F8\u540C\u7684\u6587\u4EF6\u5F00\u59CB\uFF0C\u56E0\u4E3A${staying.length > 0 ? `\u8FD9\u4E9B\u5185\u5BB9\u4F1A\u4FDD\u7559\u6216\u4ECD\u5728\u8FD0\u884C\uFF1A${firstOf(staying, "\u3001")}` : "\u6709\u4E9B\u6539\u52A8\u6CA1\u6709\u88AB\u8BB0\u5F55"}\u3002\u8BF7\u9009\u62E9\u8981\u6062\u590D\u7684\u5185\u5BB9\uFF0C\u6216\u4E0D\u6062\u590D\u6587\u4EF6\u7EE7\u7EED\u3002`,
  "stops-work": (work) => `${files3.stops(work)}\u6CA1\u6709\u505A\u4EFB\u4F55\u4FEE\u6539\u3002\u518D\u6B21\u53D1\u9001\u8BE5\u547D\u4EE4\u5373\u53EF\u7EE7\u7EED\u3002`,
  "files-store": (detail) => `${files3.storeFault(detail)}\u6CA1\u6709\u505A\u4EFB\u4F55\u4FEE\u6539\u3002`
};
var help2 = {
  list: "\u6A21\u578B\u8BFB\u5230\u7684\u6700\u540E 10 \u6761\uFF08\u6216 n \u6761\uFF09\u6D88\u606F",
  prompts: "\u6240\u6709\u63D0\u95EE\uFF0C\u542B\u5DF2\u88AB\u6458\u8981\u7684",
  turns: "\u5217\u51FA\u5404\u8F6E\u7684\u7F16\u53F7\u548C\u540D\u79F0\uFF0C\u4EE5\u53CA\u5176\u4ED6\u5206\u652F\u4E0A\u7684\u5185\u5BB9",
  edit: "\u7F16\u8F91\u6D88\u606F\u7684\u6587\u672C",
  think: "\u7F16\u8F91\u56DE\u590D\u7684\u601D\u8003",
  "clear-think": "\u53BB\u6389\u56DE\u590D\u7684\u601D\u8003",
  rewrite: "\u4EE5\u6307\u5B9A\u89D2\u8272\u91CD\u5199\u6574\u6761\u6D88\u606F",
  arguments: "\u4EE5 JSON \u7F16\u8F91\u67D0\u4E00\u6B65\u9AA4\u552F\u4E00\u8C03\u7528\u7684\u53C2\u6570",
  delete: "\u5220\u9664\u4E00\u6761\u6D88\u606F",
  replace: "\u7528\u4E00\u6761\u6D88\u606F\u66FF\u6362\u4E00\u6BB5\u8303\u56F4",
  retract: "\u5C4F\u853D\u6D88\u606F\uFF0C\u53EA\u7559\u4E0B\u5360\u4F4D\u6587\u672C",
  "remove-image": "\u79FB\u9664\u6D88\u606F\u4E2D\u7684\u4E00\u5F20\u56FE\u7247\uFF0C\u7B2C\u4E00\u5F20\u4E3A 0",
  insert: "\u5728\u8BE5\u6D88\u606F\u4E4B\u540E\u63D2\u5165\u4E00\u6761\u6D88\u606F",
  "insert-before": "\u5728\u8BE5\u6D88\u606F\u4E4B\u524D\u63D2\u5165\u4E00\u6761\u6D88\u606F",
  pin: "\u56FA\u5B9A\u6D88\u606F\uFF0C\u4F7F\u5B83\u5728\u88AB\u6458\u8981\u540E\u4ECD\u539F\u6837\u4FDD\u7559",
  unpin: "\u53D6\u6D88\u56FA\u5B9A",
  substitute: "\u5728\u6240\u6709\u5206\u652F\u4E2D\u66FF\u6362\u4E00\u4E2A\u8BCD\uFF0C\u6216\u5F15\u53F7\u5185\u7684\u6587\u5B57",
  "clear-results": "\u628A\u8F83\u5927\u7684\u5DE5\u5177\u7ED3\u679C\uFF08\u6700\u540E 3 \u6761\u9664\u5916\uFF09\u7F29\u6210\u4E00\u884C",
  batch: "\u628A JSON \u5217\u8868\u4E2D\u7684\u4FEE\u6539\u4F5C\u4E3A\u4E00\u6B21\u64CD\u4F5C\u5B8C\u6210",
  rewind: "\u56DE\u9000\u5230\u67D0\u6761\u63D0\u95EE\uFF0C\u4EE5\u4FBF\u91CD\u65B0\u53D1\u9001",
  cancel: "\u53D6\u6D88\u5C1A\u672A\u5B8C\u6210\u7684\u56DE\u9000",
  regenerate: "\u91CD\u65B0\u751F\u6210\u6700\u540E\u4E00\u8F6E\uFF08\u6216\u6307\u5B9A\u7684\u4E00\u8F6E\uFF09",
  resend: "\u6362\u4E00\u79CD\u8BF4\u6CD5\u91CD\u65B0\u53D1\u9001\u63D0\u95EE\uFF0C\u4F5C\u4E3A\u65B0\u7248\u672C",
  steer: "\u6309\u4E00\u6761\u6307\u793A\u91CD\u65B0\u751F\u6210\u6700\u540E\u4E00\u8F6E",
  "regenerate-with": "\u7528\u6307\u5B9A\u7684\u6A21\u578B\u91CD\u65B0\u751F\u6210\u6700\u540E\u4E00\u8F6E",
  "go-on": "\u8BA9\u8FD9\u4E00\u8F6E\u4ECE\u8BE5\u6D88\u606F\u5904\u7EE7\u7EED",
  continue: "\u8BA9\u6A21\u578B\u7EED\u5199\u6700\u540E\u4E00\u6761\uFF08\u6216\u6307\u5B9A\u7684\uFF09\u56DE\u590D",
  retry: "\u91CD\u8BD5\u521A\u624D\u5931\u8D25\u7684\u5C1D\u8BD5\uFF0C\u53EF\u6307\u5B9A\u53E6\u4E00\u4E2A\u6A21\u578B",
  try: "\u628A\u6700\u540E\u4E00\u8F6E\u91CD\u8DD1 2 \u5230 8 \u6B21\uFF1A\u7ED9\u51FA\u6B21\u6570\uFF0C\u6216\u7528 | \u5206\u9694\u7684\u6307\u793A\uFF0C\u6BCF\u6761\u53EF\u4EE5 model=<\u540D\u79F0> \u5F00\u5934",
  "try-at": "\u540C\u4E0A\uFF0C\u9488\u5BF9\u6307\u5B9A\u7684\u4E00\u8F6E",
  replay: "\u4F9D\u6B21\u91CD\u65B0\u53D1\u9001\u8FD9\u4E9B\u63D0\u95EE",
  "stop-run": "\u505C\u6B62\u91CD\u653E\u6216\u591A\u6B21\u5C1D\u8BD5",
  "resume-run": "\u7EE7\u7EED\u5269\u4E0B\u7684\u90E8\u5206",
  drop: "\u53D6\u51FA\u4E00\u8F6E\uFF0C\u4FDD\u7559\u4E4B\u540E\u7684\u5404\u8F6E",
  pick: "\u628A\u5176\u4ED6\u5206\u652F\u4E0A\u7684\u4E00\u8F6E\u5E26\u5230\u8FD9\u91CC",
  select: "\u5207\u6362\u5230\u8FD9\u6761\u6D88\u606F\u6240\u5728\u7684\u7248\u672C\uFF0C\u6216\u524D\u5F80\u5DF2\u547D\u540D\u7684\u4F4D\u7F6E",
  discard: "\u4E22\u5F03\u4E00\u4E2A\u7248\u672C\u53CA\u5176\u4E4B\u540E\u7684\u5185\u5BB9",
  label: "\u4E3A\u67D0\u4E00\u8F6E\u4E4B\u540E\u7684\u4F4D\u7F6E\u547D\u540D",
  unlabel: "\u53BB\u6389\u8BE5\u540D\u79F0",
  restore: "\u6062\u590D\u6D88\u606F\u7684\u539F\u6587",
  "restore-last": "\u53EA\u53D6\u6D88\u6D88\u606F\u6700\u8FD1\u7684\u4E00\u6B21\u4FEE\u6539",
  files: "\u628A\u6587\u4EF6\u6062\u590D\u5230\u4E0E\u5BF9\u8BDD\u4E00\u81F4\uFF0C\u6216\u6062\u590D\u5230\u67D0\u6761\u6D88\u606F\u4E4B\u524D",
  overwrite: "\u6062\u590D\u4E00\u4E2A\u6709\u51B2\u7A81\u7684\u6587\u4EF6",
  undo: "\u64A4\u9500\u4E0A\u4E00\u6B21\u64CD\u4F5C",
  redo: "\u91CD\u505A\u88AB\u64A4\u9500\u7684\u64CD\u4F5C",
  "stop-parked": "\u505C\u6B62\u5DF2\u79BB\u5F00\u7684\u8F6E\u6B21\u7684\u540E\u53F0\u4EFB\u52A1",
  draft: "\u8BA9\u6A21\u578B\u4E3A\u4E00\u6BB5\u8303\u56F4\u8D77\u8349\u6458\u8981\uFF08summary\uFF09\u6216\u7ECF\u9A8C\uFF08lesson\uFF09",
  copy: "\u65B0\u5EFA\u4E00\u4E2A\u4E0D\u542B\u4EFB\u4F55\u539F\u6587\u7684\u4F1A\u8BDD\u526F\u672C",
  find: "\u5217\u51FA\u6240\u6709\u5206\u652F\u4E2D\u542B\u6709\u8FD9\u6BB5\u6587\u5B57\u7684\u6D88\u606F",
  export: "\u4EE5 markdown \u6216 json \u5BFC\u51FA\u5F53\u524D\u7684\u5BF9\u8BDD",
  note: "\u8BBE\u7F6E\u5E38\u9A7B\u5907\u6CE8\uFF1A\u6BCF\u6B21\u8BF7\u6C42\u90FD\u4F1A\u628A\u5B83\u653E\u5728\u6700\u540E\u4E00\u6761\u63D0\u95EE\u4E4B\u524D",
  "note-at": "\u540C\u4E0A\uFF0C\u653E\u5728\u5012\u6570\u7B2C\u51E0\u6761\u63D0\u95EE\u4E4B\u524D",
  "clear-note": "\u79FB\u9664\u5E38\u9A7B\u5907\u6CE8",
  revise: "\u8BA9\u6A21\u578B\u4E3A\u6D88\u606F\u4E2D\u7684\u201C\u4E00\u6BB5\u6587\u5B57\u201D\u7ED9\u51FA\u51E0\u79CD\u6539\u6CD5",
  reword: "\u7528\u8FD9\u6BB5\u6587\u672C\u66FF\u6362\u6D88\u606F\u4E2D\u7684\u201C\u4E00\u6BB5\u6587\u5B57\u201D",
  "export-prose": "\u540C\u4E0A\uFF0C\u4F9B\u9605\u8BFB\uFF1A\u53EA\u542B\u63D0\u95EE\u548C\u6BCF\u8F6E\u7684\u6700\u7EC8\u56DE\u590D",
  changes: "\u5217\u51FA\u67D0\u4E00\u8F6E\u6216\u6574\u4E2A\u5BF9\u8BDD\u5BF9\u6587\u4EF6\u7684\u6539\u52A8",
  "changes-from": "\u5217\u51FA\u6587\u4EF6\u4E0E\u53E6\u4E00\u4E2A\u7248\u672C\u7684\u5DEE\u5F02",
  "list-files": "\u5217\u51FA files \u5C06\u4F1A\u505A\u7684\u4FEE\u6539\uFF0C\u4E0D\u6539\u52A8\u4EFB\u4F55\u6587\u4EF6",
  doctor: "\u5217\u51FA\u4E0E DSH \u7684\u5BF9\u63A5\u60C5\u51B5\uFF0C\u4FBF\u4E8E\u63D0\u4EA4\u95EE\u9898",
  help: `\u663E\u793A\u672C\u5217\u8868\u6216\u5176\u4E2D\u4E00\u884C\u3002${TARGETS2}`
};
var done2 = {
  edit: (seq) => `\u5DF2\u7F16\u8F91 [${seq}]\u3002`,
  delete: (seq) => `\u5DF2\u5220\u9664 [${seq}]\u3002`,
  replace: (seq) => `\u5DF2\u5C06\u8BE5\u8303\u56F4\u66FF\u6362\u4E3A\u4E00\u6761\u6D88\u606F [${seq}]\u3002`,
  retract: (seq) => `\u5DF2\u5C4F\u853D [${seq}]\u3002`,
  "remove-image": (seq) => `\u5DF2\u79FB\u9664 [${seq}] \u4E2D\u7684\u56FE\u7247\u3002`,
  insert: (seq) => `\u5DF2\u63D2\u5165 [${seq}]\u3002`,
  pin: (seq, { pinned }) => `${pinned ? "\u5DF2\u56FA\u5B9A" : "\u5DF2\u53D6\u6D88\u56FA\u5B9A"} [${seq}]\u3002`,
  note: (_, { note: note2 }) => note2 ? "\u5DF2\u8BBE\u7F6E\u5E38\u9A7B\u5907\u6CE8\u3002" : "\u5DF2\u79FB\u9664\u5E38\u9A7B\u5907\u6CE8\u3002",
  substitute: (_, { count }) => `\u5DF2\u66FF\u6362 ${count} \u5904\u3002`,
  "clear-results": (_, { results }) => `\u5DF2\u6E05\u7406 ${results.length} \u6761\u5DE5\u5177\u7ED3\u679C\u3002`,
  batch: (_, { operations }) => `\u5DF2\u5B8C\u6210 ${operations.length} \u9879\u4FEE\u6539\u3002`,
  mark: (seq, { queued }) => `\u5DF2\u56DE\u9000\u5230 [${seq}]\u3002\u53D1\u9001\u63D0\u95EE\u5373\u53EF\u4ECE\u8FD9\u91CC\u7EE7\u7EED\uFF0C\u4E5F\u53EF\u4EE5\u53D6\u6D88\u3002` + (queued.length > 0 ? `
\u5DF2\u4ECE\u961F\u5217\u4E2D\u53D6\u51FA\uFF1A
${queued.map(({ text: text2 }) => text2).join("\n")}` : ""),
  cancel: () => "\u5DF2\u53D6\u6D88\u56DE\u9000\u3002",
  regenerate(_, { wholeTurn, tries, replays, reworded: reworded3 }) {
    if (tries) return `\u6B63\u5728\u4F9D\u6B21\u5C1D\u8BD5 ${tries.length} \u4E2A\u7248\u672C\u3002`;
    const first = reworded3 === void 0 ? "\u6B63\u5728\u91CD\u65B0\u751F\u6210\u3002" : "\u5DF2\u53D1\u9001\u65B0\u7684\u63AA\u8F9E\u3002";
    const then = replays ? `\u968F\u540E\u5C06\u91CD\u653E ${replays.length} \u6761\u63D0\u95EE\u3002` : "";
    return (wholeTurn ? WHOLE_TURN2 : first) + then;
  },
  continue: () => "\u6B63\u5728\u7EED\u5199\u3002",
  retry: (_, { head }) => head ? WHOLE_TURN2 : "\u6B63\u5728\u91CD\u8BD5\u3002",
  replay: (_, { prompts: prompts2 }) => `\u6B63\u5728\u91CD\u653E ${prompts2.length} \u6761\u63D0\u95EE\u3002`,
  "stop-run": () => "\u5DF2\u505C\u6B62\u3002",
  "resume-run": () => "\u6B63\u5728\u7EE7\u7EED\u5269\u4E0B\u7684\u90E8\u5206\u3002",
  drop: (seq) => `\u5DF2\u53D6\u51FA [${seq}] \u6240\u5728\u7684\u4E00\u8F6E\u3002`,
  pick: (seq) => `\u5DF2\u628A [${seq}] \u6240\u5728\u7684\u4E00\u8F6E\u5E26\u5230\u8FD9\u91CC\u3002`,
  select: (seq) => `\u5DF2\u5207\u6362\u5230 [${seq}] \u6240\u5728\u7684\u7248\u672C\u3002`,
  discard: (seq) => `\u5DF2\u4E22\u5F03\u4ECE [${seq}] \u8D77\u7684\u7248\u672C\u3002`,
  label: (seq, { name: name3 }) => name3 ? `\u5DF2\u4E3A [${seq}] \u4E4B\u540E\u7684\u4F4D\u7F6E\u547D\u540D\u3002` : `\u5DF2\u53BB\u6389 [${seq}] \u4E4B\u540E\u4F4D\u7F6E\u7684\u540D\u79F0\u3002`,
  restore: (seq) => `\u5DF2\u6062\u590D [${seq}]\u3002`,
  undo: () => "\u5DF2\u64A4\u9500\u4E0A\u4E00\u6B21\u64CD\u4F5C\u3002",
  redo: () => "\u5DF2\u91CD\u505A\u8BE5\u64CD\u4F5C\u3002"
};
var command2 = {
  description: "\u5217\u51FA\u3001\u7F16\u8F91\u3001\u5220\u9664\u6216\u56DE\u9000\u6A21\u578B\u8BFB\u5230\u7684\u6D88\u606F",
  unchanged: "\u6CA1\u6709\u9700\u8981\u4FEE\u6539\u7684\u5185\u5BB9\u3002",
  listed: (shown2, total2) => shown2 > 0 ? `\u6A21\u578B\u8BFB\u5230\u7684 ${total2} \u6761\u6D88\u606F\u4E2D\u7684\u6700\u540E ${shown2} \u6761\uFF1A` : "\u5BF9\u8BDD\u4E2D\u8FD8\u6CA1\u6709\u6D88\u606F\u3002",
  skipped: (seqs) => `\u6709\u4E9B\u5DF2\u4FDD\u5B58\u7684\u6539\u52A8\u65E0\u6CD5\u5E94\u7528\uFF0C\u5DF2\u8DF3\u8FC7\uFF0C\u5E8F\u53F7\u4E3A ${seqs}\u3002`,
  prompts: (count) => `\u5171 ${count} \u6761\u63D0\u95EE\uFF0C\u542B\u5DF2\u88AB\u6458\u8981\u7684\uFF1A`,
  turns: (shown2, total2) => shown2 < total2 ? `${total2} \u8F6E\u4E2D\u7684\u6700\u540E ${shown2} \u8F6E\uFF1A` : `\u5171 ${total2} \u8F6E`,
  otherBranches: (shown2, total2) => shown2 < total2 ? `\u5176\u4ED6\u5206\u652F\uFF08${total2} \u6761\u4E2D\u6700\u65B0\u7684 ${shown2} \u6761\uFF09\uFF1A` : "\u5176\u4ED6\u5206\u652F\uFF1A",
  found: (total2) => `\u5171 ${total2} \u5904\u3002`,
  copied: (sessionId) => `\u5E72\u51C0\u526F\u672C\u662F ${sessionId}\u3002`,
  stopped: (labels) => labels ? `\u5DF2\u505C\u6B62\u540E\u53F0\u4EFB\u52A1\uFF1A${labels}` : "\u5DF2\u79BB\u5F00\u7684\u8F6E\u6B21\u6CA1\u6709\u4ECD\u5728\u8FD0\u884C\u7684\u540E\u53F0\u4EFB\u52A1\u3002"
};
var approval2 = {
  delete: (which) => `\u6A21\u578B\u60F3\u8981\u4ECE\u5BF9\u8BDD\u4E2D\u5220\u9664\u6D88\u606F ${which}\u3002`,
  reply: (which) => `\u6A21\u578B\u60F3\u8981\u4FEE\u6539\u6D88\u606F ${which} \u7684\u6587\u672C\u3002`,
  thinking: (which) => `\u6A21\u578B\u60F3\u8981\u4FEE\u6539\u6D88\u606F ${which} \u7684\u601D\u8003\u5185\u5BB9\u3002`,
  all: (which) => `\u6A21\u578B\u60F3\u8981\u91CD\u5199\u6D88\u606F ${which}\u3002`,
  replace: (which) => `\u6A21\u578B\u60F3\u8981\u7528\u4E00\u6761\u6D88\u606F\u66FF\u6362\u6D88\u606F ${which}\u3002`,
  arguments: (which) => `\u6A21\u578B\u60F3\u8981\u4FEE\u6539\u6D88\u606F ${which} \u4E2D\u67D0\u4E2A\u8C03\u7528\u7684\u53C2\u6570\u3002`,
  otherRole: "\u8FD9\u4F1A\u66F4\u6539\u6D88\u606F\u7684\u89D2\u8272\u3002",
  user: "\u5B83\u4F1A\u628A\u65B0\u6587\u672C\u5F53\u4F5C\u4F60\u8BF4\u7684\u8BDD\u3002",
  assistant: "\u5B83\u4F1A\u628A\u65B0\u6587\u672C\u5F53\u4F5C\u81EA\u5DF1\u8BF4\u7684\u8BDD\u3002",
  quote: (text2) => `\u65B0\u6587\u672C\uFF1A\u201C${text2}\u201D`
};
var followed2 = {
  reads: { name: "\u5DF2\u8BFB\u6587\u4EF6", detail: ({ paths: paths2 }) => `\u6A21\u578B\u987B\u91CD\u65B0\u8BFB\u53D6 ${some(paths2, "\u3001")} \u624D\u80FD\u4FEE\u6539\u3002` },
  todos: { name: "\u5F85\u529E", detail: ({ count }) => count > 0 ? "\u5F85\u529E\u5217\u8868\u5DF2\u56DE\u5230\u5F53\u65F6\u7684\u72B6\u6001\u3002" : "\u5F85\u529E\u5217\u8868\u5DF2\u6E05\u7A7A\u3002" },
  planMode: { name: "\u8BA1\u5212\u6A21\u5F0F", detail: ({ active }) => `\u8BA1\u5212\u6A21\u5F0F\u5DF2\u91CD\u65B0${active ? "\u5F00\u542F" : "\u5173\u95ED"}\u3002` },
  goal: {
    name: "\u76EE\u6807",
    detail: ({ objective }) => objective ? `\u76EE\u6807\u201C${objective}\u201D\u5DF2\u56DE\u5230\u5F53\u65F6\u7684\u72B6\u6001\uFF0C\u4E0D\u4F1A\u81EA\u52A8\u7EE7\u7EED\u3002` : "\u76EE\u6807\u5DF2\u6E05\u9664\u3002"
  },
  directory: { name: "\u5DE5\u4F5C\u76EE\u5F55", detail: ({ path: path2 }) => `\u5DE5\u4F5C\u76EE\u5F55\u5DF2\u56DE\u5230 ${path2}\u3002` },
  title: { name: "\u6807\u9898", detail: ({ title }) => `\u6807\u9898\u73B0\u4E3A\u201C${title}\u201D\u3002` },
  permissions: { name: "\u6743\u9650", detail: ({ was, now }) => `\u6743\u9650\u4FDD\u6301\u4E0D\u53D8\uFF08${now}\uFF09\u3002\u5F53\u65F6\u7684\u6743\u9650\u4E3A\uFF1A${was}\u3002` }
};
var ONLY_TOOLS2 = "\u56E0\u6B64\u53EA\u8BB0\u5F55\u4E86\u6587\u4EF6\u5DE5\u5177\u7684\u4FEE\u6539\u3002";
var files3 = {
  hindrances: {
    overlap: "\u540C\u4E00\u5904\u5185\u5BB9\u540E\u6765\u53C8\u88AB\u4FEE\u6539\u8FC7\u3002",
    "not-text": "\u5B83\u540E\u6765\u53C8\u88AB\u4FEE\u6539\u8FC7\uFF0C\u800C\u53EA\u6709 8 MiB \u4EE5\u5185\u7684\u6587\u672C\u6587\u4EF6\u624D\u80FD\u5408\u5E76\u3002",
    replaced: "\u5B83\u540E\u6765\u88AB\u4FEE\u6539\u3001\u65B0\u5EFA\u6216\u5220\u9664\u8FC7\u3002",
    "read-only": "\u5B83\u5DF2\u88AB\u8BBE\u4E3A\u53EA\u8BFB\u3002",
    "too-different": "\u5B83\u540E\u6765\u53C8\u88AB\u4FEE\u6539\u8FC7\uFF0C\u4E14\u5404\u7248\u672C\u5DEE\u5F02\u8FC7\u591A\uFF0C\u65E0\u6CD5\u5408\u5E76\u3002",
    unsure: "\u5B83\u5728\u547D\u4EE4\u8FD0\u884C\u671F\u95F4\u53D1\u751F\u53D8\u5316\uFF0C\u53EF\u80FD\u662F\u4ED6\u4EBA\u6539\u7684\u3002",
    kept: "\u5148\u524D\u7684\u5206\u652F\u4FEE\u6539\u8FC7\u5B83\uFF0C\u800C\u4F60\u4FDD\u7559\u4E86\u90A3\u4E9B\u6539\u52A8\u3002",
    branch: "\u73B0\u5728\u68C0\u51FA\u7684\u662F\u53E6\u4E00\u4E2A git \u5206\u652F\uFF0C\u5B83\u5728\u8BE5\u5206\u652F\u4E0A\u5185\u5BB9\u4E0D\u540C\u3002",
    unstashed: "\u5B83\u6765\u81EA\u5DF2\u4E0D\u5B58\u5728\u7684 git stash\uFF0C\u8FD9\u53EF\u80FD\u662F\u552F\u4E00\u7684\u4E00\u4EFD\u3002",
    "last-form": "\u5B83\u53EF\u80FD\u662F\u67D0\u4E2A\u65E0\u6CD5\u627E\u56DE\u7684\u5185\u5BB9\u4EC5\u5B58\u7684\u5F62\u5F0F\u3002",
    "no-room": "\u6CA1\u6709\u7A7A\u95F4\u4FDD\u5B58\u5B83\u7684\u526F\u672C\uFF0C\u8986\u76D6\u540E\u5C06\u65E0\u6CD5\u64A4\u9500\u3002",
    "disk-low": "\u5F53\u65F6\u78C1\u76D8\u7A7A\u95F4\u4E0D\u8DB3\uFF0C\u6CA1\u6709\u4FDD\u7559\u526F\u672C\u3002",
    "moved-in": "\u5B83\u662F\u4ECE\u672A\u88AB\u8BB0\u5F55\u7684\u4F4D\u7F6E\u79FB\u6765\u7684\uFF0C\u8FD9\u53EF\u80FD\u662F\u552F\u4E00\u7684\u4E00\u4EFD\u3002",
    changed: "\u5B83\u5728\u6062\u590D\u8FC7\u7A0B\u4E2D\u88AB\u4FEE\u6539\u4E86\u3002",
    unwritable: "\u65E0\u6CD5\u5199\u5165\u3002",
    "too-large": "\u6587\u4EF6\u8FC7\u5927\uFF1A\u8D85\u8FC7 50 MiB \u4E0D\u4FDD\u7559\u526F\u672C\u3002",
    ignored: "\u5B83\u88AB git \u5FFD\u7565\uFF0C\u4E5F\u6CA1\u6709\u8C03\u7528\u6307\u660E\u5B83\uFF0C\u56E0\u6B64\u6CA1\u6709\u526F\u672C\u3002",
    unreadable: "\u65E0\u6CD5\u8BFB\u53D6\u3002",
    outside: "\u5B83\u4E0D\u5728\u5DE5\u4F5C\u533A\u5185\u3002",
    git: ".git \u4E2D\u7684\u5185\u5BB9\u4E0D\u4F1A\u88AB\u6062\u590D\u3002",
    uncaptured: "\u5B83\u5148\u524D\u7684\u5185\u5BB9\u6CA1\u6709\u88AB\u8BB0\u5F55\u3002",
    pruned: "\u6240\u9700\u7684\u526F\u672C\u5DF2\u88AB\u6E05\u7406\u6216\u5DF2\u635F\u574F\u3002",
    obstructed: "\u5B83\u73B0\u5728\u662F\u6587\u4EF6\u5939\uFF0C\u6216\u8005\u5B83\u7684\u4E0A\u7EA7\u6587\u4EF6\u5939\u53D8\u6210\u4E86\u6587\u4EF6\u6216\u94FE\u63A5\u3002"
  },
  gaps: {
    uncaptured: "\u6709\u4E9B\u5DE5\u5177\u8C03\u7528\u6CA1\u6709\u88AB\u8BB0\u5F55\uFF0C\u6216\u8BB0\u5F55\u5DF2\u4E0D\u5B58\u5728\u3002",
    interrupted: "\u6709\u4E00\u6B21\u5DE5\u5177\u8C03\u7528\u7684\u8BB0\u5F55\u88AB\u4E2D\u65AD\u4E86\u3002",
    late: "\u6709\u4E00\u6B21\u5DE5\u5177\u8C03\u7528\u5728\u8BB0\u5F55\u5C31\u7EEA\u4E4B\u524D\u5C31\u5F00\u59CB\u4E86\u3002",
    "too-many-files": `\u5DE5\u4F5C\u533A\u8D85\u8FC7 200,000 \u4E2A\u6587\u4EF6\uFF0C${ONLY_TOOLS2}`,
    "too-many-bytes": `\u5DE5\u4F5C\u533A\u8D85\u8FC7 2 GiB \u6216\u526F\u672C\u5B58\u50A8\u7684\u4E0A\u9650\uFF0C${ONLY_TOOLS2}`,
    home: `\u5DE5\u4F5C\u533A\u662F\u4E3B\u76EE\u5F55\u6216\u5305\u542B\u4E3B\u76EE\u5F55\uFF0C${ONLY_TOOLS2}`,
    "disk-low": "\u78C1\u76D8\u7A7A\u95F4\u4E0D\u8DB3\u4EE5\u4FDD\u5B58\u5DE5\u4F5C\u533A\u7684\u526F\u672C\uFF0C\u56E0\u6B64\u53EA\u8BB0\u5F55\u4E86\u6587\u4EF6\u5DE5\u5177\u7684\u4FEE\u6539\u3002",
    background: "\u6709\u547D\u4EE4\u4ECD\u5728\u8FD0\u884C\uFF0C\u53EF\u80FD\u8FD8\u4F1A\u4FEE\u6539\u6587\u4EF6\u3002",
    "lost-restore": "\u90A3\u6B21\u6062\u590D\u7684\u8BB0\u5F55\u5DF2\u4E0D\u5728\u526F\u672C\u5E93\u4E2D\uFF0C\u56E0\u6B64\u65E0\u6CD5\u628A\u6587\u4EF6\u6539\u56DE\u53BB\u3002",
    elsewhere: "\u6709\u547D\u4EE4\u5728\u5DE5\u4F5C\u533A\u4E4B\u5916\u8FD0\u884C\uFF0C\u90A3\u91CC\u7684\u4FEE\u6539\u4E0D\u4F1A\u88AB\u8BB0\u5F55\u3002"
  },
  unavailable: {
    off: "\u8BBE\u7F6E restoreFiles \u4E3A off\uFF0C\u56E0\u6B64\u4E0D\u8BB0\u5F55\u6587\u4EF6\u3002",
    remote: "\u6B64\u4F1A\u8BDD\u7684\u5DE5\u5177\u5728\u53E6\u4E00\u53F0\u673A\u5668\u6216\u6587\u4EF6\u7CFB\u7EDF\u4E0A\u5DE5\u4F5C\uFF0C\u65E0\u6CD5\u6062\u590D\u6587\u4EF6\u3002",
    "no-workspace": "\u5DE5\u4F5C\u533A\u6587\u4EF6\u5939\u4E0D\u5B58\u5728\uFF0C\u65E0\u6CD5\u6062\u590D\u6587\u4EF6\u3002"
  },
  git: {
    checkout: (to, from) => `\u4ECE ${from} \u68C0\u51FA\u5230 ${to}`,
    commit: (branch, commit) => `${branch} \u4E0A\u7684\u63D0\u4EA4 ${commit}`,
    branch: (name3, commit) => `\u65B0\u5206\u652F ${name3}\uFF08${commit}\uFF09`,
    "branch-deleted": (name3, commit) => `\u5220\u9664\u5206\u652F ${name3}\uFF08${commit}\uFF09`,
    stash: (id2) => `\u65B0\u7684 stash ${id2}`,
    "stash-dropped": (id2) => `\u79FB\u9664 stash ${id2}`,
    worktree: (branch) => `\u65B0\u7684\u5DE5\u4F5C\u6811 ${branch}`.trim()
  },
  gitStays: (events) => `git \u4E2D\u7684\u64CD\u4F5C\u4F1A\u4FDD\u7559\uFF1A${events.join("\uFF1B")}\u3002`,
  stops: (work) => `\u6062\u590D\u524D\u4F1A\u5148\u505C\u6B62\u8FD9\u4E9B\u540E\u53F0\u4EFB\u52A1\uFF1A${work.join("\uFF1B")}\u3002`,
  noSettings: "\u65E0\u6CD5\u8BFB\u53D6 config.json\uFF0C\u56E0\u6B64\u4E0D\u8BB0\u5F55\u6587\u4EF6\u3002",
  storeFault: (detail) => `\u65E0\u6CD5\u4F7F\u7528\u6587\u4EF6\u526F\u672C\u5B58\u50A8\uFF08${detail}\uFF09\u3002`,
  actions: { modify: "\u4FEE\u6539", create: "\u65B0\u5EFA", delete: "\u5220\u9664" },
  merged: "\u5DF2\u5408\u5E76",
  byCommand: (command3) => `\u671F\u95F4\u8FD0\u884C\uFF1A${command3}`,
  more: (count) => `\u2026\u2026\u8FD8\u6709 ${count} \u4E2A`,
  restored: "\u5DF2\u6062\u590D\u6587\u4EF6\uFF1A",
  would: "\u6062\u590D\u6587\u4EF6\u5C06\u4F1A\uFF1A",
  changes: "\u6539\u52A8\uFF1A",
  noChanges: "\u6587\u4EF6\u6CA1\u6709\u6539\u52A8\u3002",
  leftAlone: "\u4FDD\u6301\u4E0D\u53D8\uFF1A",
  overwrite: "\u7528 /context overwrite <\u8DEF\u5F84> \u53EF\u8986\u76D6\u6709\u51B2\u7A81\u7684\u6587\u4EF6\u3002",
  takeUnsure: "/context files --unsure \u4F1A\u4E00\u5E76\u6062\u590D\u53EF\u80FD\u51FA\u81EA\u4ED6\u4EBA\u7684\u6539\u52A8\u3002",
  none: "\u6CA1\u6709\u9700\u8981\u6062\u590D\u7684\u6587\u4EF6\u3002"
};
var notErased2 = {
  held: "\u53E6\u4E00\u4E2A DSH \u6253\u5F00\u7740\u8BE5\u4F1A\u8BDD\uFF1A\u8BF7\u5148\u9000\u51FA\u5B83\u3002",
  "at-work": "\u8BE5\u4F1A\u8BDD\u5F00\u59CB\u8FD0\u884C\u4E86\uFF1A\u8BF7\u5148\u505C\u6B62\u5B83\u3002",
  restart: "DSH \u65E0\u6CD5\u5378\u8F7D\u8BE5\u4F1A\u8BDD\uFF1A\u8BF7\u91CD\u542F DSH\u3002",
  refused: "DSH \u65E0\u6CD5\u6253\u5F00\u65B0\u65E5\u5FD7\uFF0C\u56E0\u6B64\u4FDD\u7559\u4E86\u65E7\u65E5\u5FD7\u3002\u539F\u56E0\u89C1\u5B83\u7684\u7EC8\u7AEF\u3002",
  "disk-full": "\u78C1\u76D8\u5DF2\u6EE1\uFF1A\u8BF7\u91CA\u653E\u7A7A\u95F4\u3002",
  failed: "\u6709\u6587\u4EF6\u65E0\u6CD5\u4FEE\u6539\u3002\u539F\u56E0\u89C1 DSH \u7684\u7EC8\u7AEF\u3002",
  interrupted: "DSH \u5728\u62B9\u9664\u8FC7\u7A0B\u4E2D\u9000\u51FA\u4E86\u3002"
};
var zh = {
  refusals: refusals2,
  inList: (position, sentence) => `\u7B2C ${position} \u4E2A\u64CD\u4F5C\uFF1A${sentence}`,
  space: "",
  settings: settings2,
  help: help2,
  done: done2,
  command: command2,
  approval: approval2,
  followed: followed2,
  notErased: notErased2,
  notFollowed: (name3, wanted2) => `DSH \u65E0\u6CD5\u5C06${name3}\u6539\u56DE${wanted2 ? ` ${wanted2}` : "\u5F53\u65F6\u7684\u72B6\u6001"}\u3002`,
  files: files3
};

// api/sentences/index.ts
var SENTENCES = { en, zh };
var languageOfTag = (tag) => tag?.toLowerCase().startsWith("zh") ? "zh" : "en";
var refuse2 = (code, ...details) => new Refusal(code, details);
function sentenceOf({ code, details, index }, language) {
  const { refusals: refusals3, inList } = SENTENCES[language];
  const worded2 = (detail) => detail instanceof Refusal ? sentenceOf(detail, language) : detail;
  const sentence = Reflect.apply(refusals3[code], void 0, details.map(worded2));
  return index === void 0 ? sentence : inList(index + 1, sentence);
}
var failureOf = (refusal, language) => ({
  ok: false,
  code: refusal.code,
  error: sentenceOf(refusal, language)
});
var languageOfMachine = () => languageOfTag(Intl.DateTimeFormat().resolvedOptions().locale);
var explain = ({ code, detail }, language) => sentenceOf(refuse2(code, detail), language);

// api/files/input.ts
var path = string3.transform((typed) => typed.replace(/^(\.\/)+/, ""));
var paths = preprocess((value) => typeof value === "string" ? [value] : value, array(path, must("list")));
var choiceFields = {
  paths: paths.optional(),
  overwrite: paths.optional(),
  unsure: flag.optional(),
  path: path.optional()
};
var listInput = object2({ ...target, path: path.optional() });
var changesInput = object2({
  ...target,
  against: preprocess((value) => typeof value === "number" ? String(value) : value, name).optional(),
  path: path.optional()
});
var progressInput = object2({ seen: whole.optional() });

// api/input.ts
var session = { sessionId: name, ifRevision: whole.optional(), dryRun: flag.optional() };
var sessionInput = object2(session);
function sessionOf(input) {
  const parsed2 = parse2(sessionInput, input);
  return parsed2 instanceof Refusal ? {} : { sessionId: parsed2.sessionId };
}
var writeOptions = object2({
  ...session,
  files: flag.optional(),
  ...choiceFields,
  withoutImages: flag.optional()
});
var noInput = object2({});
var treeInput = object2({ discarded: flag.optional(), last: whole.optional() });
var dryRunInput = object2({ dryRun: flag.optional() });
var targetInput = object2(target);
var listInput2 = object2({ limit: whole.optional() });
var contextInput = object2({ previews: flag.optional() });
var contentInput = object2({ ...session, ...target, content: text });
var attachmentInput = object2({ attachmentId: string3 });
var findInput = object2({
  text: needle,
  matchCase: flag.optional(),
  wholeWord: flag.optional(),
  loose: flag.optional()
});
var exportInput = object2({
  format: choice("markdown", "json").optional(),
  prose: flag.optional(),
  pictures: flag.optional()
});
var draftInput = object2({
  start: whole.optional(),
  end: whole.optional(),
  purpose: choice("summary", "lesson").optional()
});
var ERASABLE = must("length", 4, 1e4);
var eraseInput = object2({
  // Space that was copied along would hide each place where other signs stand around the text.
  find: text.trim().min(4, ERASABLE).max(1e4, ERASABLE),
  matchCase: flag.optional(),
  sessions: array(name, must("list")).min(1, must("not-blank")).optional(),
  confirm: flag.optional(),
  dryRun: flag.optional()
});
var dismissInput = object2({ startedAt: whole, dryRun: flag.optional() });
var draftsInput = object2({ drafts: array(string3, must("list")) });
var reviseInput = object2({
  ...target,
  ...passageFields,
  before: text.optional(),
  instruction: words,
  count: between(1, MOST_ALTERNATIVES).optional()
});
var stopInput = object2({ ids: array(name, must("list")).optional() });
var configInput = object2({
  placeholder: words.optional(),
  modelTools: choice("off", "ask", "on").optional(),
  restoreFiles: choice("ask", "always", "off").optional(),
  fileStoreMiB: between(1).optional(),
  removedRows: choice("line", "dimmed", "none").optional()
});
var label2 = string3.transform((value) => value.slice(0, 200));
var diagnosticInput = object2({
  event: label2.default("client"),
  hooks: array(object2({ name: label2, found: boolean2() })).max(100).optional(),
  detail: label2.optional()
});

// api/command/words.ts
var ROLES = /* @__PURE__ */ new Map([
  ["you", "user"],
  ["\u7528\u6237", "user"],
  ["ai", "assistant"],
  ["\u52A9\u624B", "assistant"]
]);
var NUMBERED = /^[[【]?\s*(t)?(\d+)\s*[\]】]?$/;
var MOST_COUNTED = 100;
var isNumbered = (typed) => NUMBERED.test(plain2(typed));
function targetOf(typed) {
  const [, turn, digits] = NUMBERED.exec(plain2(typed)) ?? [];
  if (digits === void 0) return { label: typed };
  return turn ? { turnAt: digits } : { seq: digits };
}
function triesOf(typed) {
  if (/^\d+$/.test(plain2(typed)))
    return Array.from({ length: Math.min(Number(plain2(typed)), MOST_COUNTED) }, () => ({}));
  const tries = typed.split(typed.trim().includes("\n") ? "\n" : /[|｜]/).map((one) => one.trim());
  return tries.filter(Boolean).map((one) => {
    const [prefix = "", quoted2, model = quoted2] = /^model\s*[=＝]\s*(?:["“]([^"”]+)["”]|(\S+))\s*/i.exec(one) ?? [];
    return { model, instruction: one.slice(prefix.length) || void 0 };
  });
}
function fieldsOf(word, typed) {
  switch (word) {
    case "target":
      return targetOf(typed);
    case "targets":
      return { targets: typed.match(/[[［【][^\]］】]*[\]］】]|[^\s,，、]+/gu)?.map(targetOf) ?? [] };
    case "against":
      return { against: NUMBERED.exec(plain2(typed))?.slice(1).join("") ?? typed };
    case "tries":
      return { tries: triesOf(typed) };
    case "name":
      return { name: /^["“「](.*)["”」]$/su.exec(typed)?.[1] ?? typed };
    case "format":
      return { format: plain2(typed) === "md" ? "markdown" : typed };
    case "role":
      return { role: ROLES.get(plain2(typed)) ?? typed };
    default:
      return { [word]: typed };
  }
}

// api/command/parse.ts
var ALIASES = /* @__PURE__ */ new Map([
  ["", "list"],
  ["ls", "list"],
  ["?", "list"]
]);
var ASKS_FOR_HELP = /^\s*(?:(\S+)\s+)?(?:[-–—]{1,2}help|-h)\s*$/i;
var REMOVE_WHEN_EMPTY = ["think", "reword", "note", "note-at"];
var FLAG = /^\s*(?:[-－]{2}|[–—]+)(no-)?(\S+)/iu;
var QUOTED = /^\s*("[^"\n]*"(?!\w)|“[^”\n]*”|「[^」\n]*」|『[^』\n]*』|["“「][^"”」\n]*["”」])/u;
var WORD2 = /^\s*([[［【][^\]］】\n]*[\]］】]|\S+)/u;
var PATH_FIELDS = ["overwrite", "path"];
var QUOTED_PATH = /^\s*("(?:\\(?:["\\/bfnrt]|u[\da-f]{4})|[^"\\\p{Cc}]|\x7f)*")/u;
var SEPARATOR = /^[^\S\n]*\n?/u;
function parseCommand(line, subcommands) {
  let rest = line.replace(/\r\n?/g, "\n").replace(ASKS_FOR_HELP, "help $1");
  let wasQuoted = false;
  const nextWord = () => {
    wasQuoted = QUOTED.test(rest);
    const [whole2 = "", word = ""] = (wasQuoted ? QUOTED : WORD2).exec(rest) ?? [];
    rest = rest.slice(whole2.length);
    return wasQuoted ? word.slice(1, -1) : word;
  };
  const nextPath = () => {
    const [whole2 = "", path2] = QUOTED_PATH.exec(rest) ?? [];
    rest = rest.slice(whole2.length);
    return path2 === void 0 ? nextWord() : JSON.parse(path2);
  };
  const restOfLine = () => {
    const text2 = rest.replace(SEPARATOR, "").trimEnd();
    rest = "";
    return text2;
  };
  const name3 = plain2(nextWord());
  const subcommand = subcommands.find((one) => one.name === (ALIASES.get(name3) ?? name3));
  if (!subcommand) return { kind: "unknown", name: name3 };
  const input = { ...subcommand.fixed };
  const flagAt = (text2) => {
    const [{ length } = "", negated, typed = ""] = FLAG.exec(text2) ?? [];
    const field = subcommand.flags?.find((flag2) => spells(typed, flag2));
    return field ? { field, value: !negated, length } : void 0;
  };
  const hasMore = () => {
    for (let flag2 = flagAt(rest); flag2; flag2 = flagAt(rest)) {
      input[flag2.field] = flag2.value;
      rest = rest.slice(flag2.length);
    }
    return rest.trim() !== "";
  };
  for (const word of subcommand.words) {
    const field = word.replace(/[…?]/g, "");
    const next = word.startsWith("\u2026") ? restOfLine : PATH_FIELDS.includes(field) ? nextPath : nextWord;
    if (field === "target" && hasMore() && FLAG.test(rest)) return { kind: "misused", subcommand };
    let value = hasMore() ? next() : "";
    const last = value.split(/\s/).at(-1) ?? "";
    if (next === restOfLine && flagAt(last)) return { kind: "late-option", subcommand, option: last };
    const takesRest = field === "target" && word === subcommand.words.at(-1) && !isNumbered(value);
    while (takesRest && hasMore()) value += ` ${nextWord()}`;
    const isTerm = next === restOfLine && subcommand.quotes && (wasQuoted || word === subcommand.words[0] || value.length === 2);
    if (isTerm && QUOTED.exec(value)?.[1] === value) input[field] = value.slice(1, -1);
    else if (value) Object.assign(input, fieldsOf(field, value));
    else if (word === "\u2026text" && !REMOVE_WHEN_EMPTY.includes(subcommand.name)) input.text = "";
    else if (!word.endsWith("?")) return { kind: "misused", subcommand };
  }
  return hasMore() ? { kind: "misused", subcommand } : { kind: "call", subcommand, input };
}
var SHOWN = { role: "user|assistant", limit: "n", overwrite: "path", operations: "json" };
var WORD_OF = { seq: "target", turnAt: "target", label: "target", prompts: "targets" };
function shown(word) {
  const field = word.replace(/[…?]/g, "");
  return word.endsWith("?") ? `[${SHOWN[field] ?? field}]` : `<${SHOWN[field] ?? field}>`;
}
var optionOf = ({ fixed }, flag2) => `--${fixed?.[flag2] ? "no-" : ""}${flag2.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
function usageOf(subcommand) {
  const { name: name3, words: words2, flags = [] } = subcommand;
  return [name3, ...flags.map((flag2) => `[${optionOf(subcommand, flag2)}]`), ...words2.map(shown)].join(" ");
}
function typedAs(subcommand, field) {
  if (subcommand.flags?.includes(field)) return optionOf(subcommand, field);
  const word = subcommand.words.find((one) => [field, WORD_OF[field]].includes(one.replace(/[…?]/g, "")));
  return word && shown(word);
}

// api/command/files.ts
var MAX_LISTED2 = 50;
var quoted = (path2) => /^[\p{L}\p{M}\p{N}_./@+-]+$/u.test(path2) ? path2 : JSON.stringify(path2).replace(
  /[\u0085\u2028\u2029]/g,
  (end) => `\\u${end.charCodeAt(0).toString(16).padStart(4, "0")}`
);
function listed(heading, rows, words2) {
  const lines = rows.slice(0, MAX_LISTED2).map(({ action, path: path2, added, removed, status, command: command3, reason }) => {
    const marks = [
      added + removed > 0 && `+${added} \u2212${removed}`,
      status === "merged" && words2.merged,
      command3 !== void 0 && words2.byCommand(command3.replace(/\s+/g, " ").slice(0, 60))
    ].filter(Boolean);
    return `- ${words2.actions[action]} ${quoted(path2)}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}${reason ? ` \u2014 ${reason}` : ""}`;
  });
  const more = rows.length - MAX_LISTED2;
  return rows.length > 0 ? [heading, ...lines, ...more > 0 ? [words2.more(more)] : []] : [];
}
function report(heading, { restored, skipped, incomplete }, words2) {
  const hint = [
    ...skipped.some(({ status }) => status === "conflict") ? [words2.overwrite] : [],
    ...skipped.some(({ unsure }) => unsure) ? [words2.takeUnsure] : []
  ];
  const lines = [...listed(heading, restored, words2), ...listed(words2.leftAlone, skipped, words2), ...hint];
  return [lines.join("\n") || words2.none, ...incomplete ? [incomplete] : []].join("\n");
}
var restoredText = ({ restored = [], skipped = [], incomplete }, words2) => incomplete === void 0 ? "" : report(words2.restored, { restored, skipped, incomplete }, words2);
function previewText({ files: files4, incomplete, stops }, words2) {
  const [restored, skipped] = [files4.filter(({ reason }) => !reason), files4.filter(({ reason }) => reason)];
  const text2 = report(words2.would, { restored, skipped, incomplete }, words2);
  return stops ? `${text2}
${words2.stops(stops.map(({ label: label3 }) => label3))}` : text2;
}
var changesText = ({ files: files4, incomplete }, words2) => [listed(words2.changes, files4, words2).join("\n") || words2.noChanges, ...incomplete ? [incomplete] : []].join("\n");

// api/command/operations.ts
var FILES = ["files", "unsure"];
var ASKING = ["withoutImages"];
var REDOING = ["keepLater", "replayLater", ...FILES, ...ASKING];
var OPERATIONS2 = [
  { name: "edit", op: "edit", words: ["seq", "\u2026text"] },
  { name: "reword", op: "edit", words: ["seq", "passage", "\u2026text"], quotes: true },
  { name: "think", op: "edit", words: ["seq", "\u2026text"], fixed: { part: "thinking" } },
  { name: "clear-think", op: "edit", words: ["seq"], fixed: { part: "thinking", text: "" } },
  { name: "rewrite", op: "edit", words: ["seq", "role", "\u2026text"], fixed: { part: "all" } },
  { name: "arguments", op: "edit", words: ["seq", "\u2026text"], fixed: { part: "arguments" } },
  { name: "delete", op: "delete", words: ["seq"] },
  { name: "replace", op: "replace", words: ["start", "end", "role", "\u2026text"] },
  { name: "retract", op: "retract", words: ["seq"] },
  { name: "remove-image", op: "remove-image", words: ["seq", "index"] },
  { name: "insert", op: "insert", words: ["seq", "role", "\u2026text"] },
  { name: "insert-before", op: "insert", words: ["seq", "role", "\u2026text"], fixed: { position: "before" } },
  { name: "pin", op: "pin", words: ["seq"] },
  { name: "unpin", op: "pin", words: ["seq"], fixed: { pinned: false } },
  { name: "note", op: "note", words: ["\u2026text"] },
  { name: "note-at", op: "note", words: ["depth", "\u2026text"] },
  { name: "clear-note", op: "note", words: [], fixed: { text: "" } },
  { name: "substitute", op: "substitute", words: ["find", "\u2026replace"], seeks: true, quotes: true },
  { name: "clear-results", op: "clear-results", words: ["keepLast?", "minTokens?"] },
  { name: "batch", op: "batch", words: ["\u2026operations"] },
  { name: "rewind", op: "mark", words: ["target"], flags: FILES },
  { name: "cancel", op: "cancel", words: [] },
  { name: "regenerate", op: "regenerate", words: ["target?"], flags: REDOING },
  { name: "resend", op: "regenerate", words: ["target", "\u2026text"], flags: REDOING },
  { name: "steer", op: "regenerate", words: ["\u2026instruction"], flags: ["fresh", ...FILES, ...ASKING] },
  {
    name: "regenerate-with",
    op: "regenerate",
    words: ["model", "\u2026instruction?"],
    flags: ["fresh", ...FILES, ...ASKING]
  },
  { name: "go-on", op: "regenerate", words: ["seq"], flags: REDOING, fixed: { scope: "step" } },
  { name: "continue", op: "continue", words: ["seq?"], flags: ["keepLater", ...ASKING], fixed: { keepLater: true } },
  { name: "retry", op: "retry", words: ["model?"], flags: [...FILES, ...ASKING] },
  { name: "try", op: "regenerate", words: ["\u2026tries"], flags: [...FILES, ...ASKING], fixed: { files: true } },
  {
    name: "try-at",
    op: "regenerate",
    words: ["target", "\u2026tries"],
    flags: ["keepLater", ...FILES, ...ASKING],
    fixed: { files: true }
  },
  { name: "replay", op: "replay", words: ["\u2026targets"], flags: ASKING },
  { name: "stop-run", op: "stop-run", words: [] },
  { name: "resume-run", op: "resume-run", words: [], flags: [...FILES, ...ASKING] },
  { name: "drop", op: "drop", words: ["target"], flags: FILES },
  { name: "pick", op: "pick", words: ["target"], flags: FILES },
  { name: "select", op: "select", words: ["target"], flags: ["exact", ...FILES] },
  { name: "discard", op: "discard", words: ["target"], flags: FILES },
  { name: "label", op: "label", words: ["target", "\u2026name"] },
  { name: "unlabel", op: "label", words: ["target"], fixed: { name: "" } },
  { name: "restore", op: "restore", words: ["seq"] },
  { name: "restore-last", op: "restore", words: ["seq"], fixed: { lastChange: true } },
  { name: "files", op: "files", words: ["target?"], flags: ["unsure"] },
  { name: "overwrite", op: "files", words: ["overwrite", "target?"], fixed: { paths: [] } },
  { name: "undo", op: "undo", words: [], flags: FILES },
  { name: "redo", op: "redo", words: [] }
];

// api/command/turns.ts
var MOST_TURNS = 50;
var MOST_OTHERS = 50;
function lineOf({ seq, role: role3, version: version2, versions, label: label3, preview: preview2 }) {
  const parts = [`[${seq}]`, role3 === "user" ? "YOU" : "AI", versions > 1 && `${version2}/${versions}`];
  return [...parts, label3 !== null && `\u201C${label3}\u201D`, preview2].filter(Boolean).join(" ");
}
function turnsText({ nodes }, { command: command3 }) {
  const visible = nodes.filter((node2) => node2.visible);
  const count = visible.at(-1)?.position ?? 0;
  const shown2 = visible.filter(({ position }) => position > count - MOST_TURNS);
  const listed2 = new Set(visible.map(({ seq }) => seq));
  const others = nodes.filter(
    ({ seq, visible: visible2, label: label3 }) => !visible2 && (label3 !== null || !listed2.has(seq)) && listed2.add(seq)
  );
  const otherLines = others.slice(-MOST_OTHERS).map(lineOf);
  return [
    command3.turns(Math.min(count, MOST_TURNS), count),
    ...shown2.map((node2) => `t${node2.position} ${lineOf(node2)}`),
    ...others.length > 0 ? [command3.otherBranches(otherLines.length, others.length), ...otherLines] : []
  ].join("\n");
}

// api/command/subcommands.ts
var reading = (name3, wording) => async (service, input, caller) => {
  const answer = await service.read(name3, input, caller);
  return answer instanceof Refusal ? answer : wording(answer, SENTENCES[caller.language]);
};
var writing = (name3, wording) => async (service, input, caller) => {
  const answer = await service.write(name3, input, caller);
  return answer instanceof Refusal ? answer : wording(answer, SENTENCES[caller.language]);
};
async function seqsOf(service, { sessionId, targets = [] }, caller) {
  const seqs = [];
  for (const target2 of targets) {
    const message3 = await service.read("message", { ...target2, sessionId }, caller);
    if (message3 instanceof Refusal) return message3;
    seqs.push(message3.seq);
  }
  return seqs;
}
var performing = (op) => async (service, input, caller) => {
  const prompts2 = input.targets && await seqsOf(service, input, caller);
  if (prompts2 instanceof Refusal) return prompts2;
  const performed2 = await service.perform(op, { ...input, prompts: prompts2 }, caller);
  if (performed2 instanceof Refusal) return performed2;
  const { answer, operation, seq } = performed2;
  const { restored = [], skipped = [] } = answer;
  if (input.overwrite && restored.length + skipped.length === 0) return refuse2("not-listed", input.overwrite);
  const { done: done3, files: files4, command: command3 } = SENTENCES[caller.language];
  const lines = [operation && done3[op]?.(seq, operation), restoredText(answer, files4)];
  return lines.filter(Boolean).join("\n") || command3.unchanged;
};
var itsText = ({ text: text2 }) => text2;
var listingChanges = reading("changes", (changes2, { files: files4 }) => changesText(changes2, files4));
var SUBCOMMANDS = [
  { name: "list", words: ["limit?"], run: reading("listing", itsText) },
  { name: "prompts", words: [], run: reading("prompts", itsText) },
  { name: "turns", words: [], run: reading("tree", turnsText) },
  ...OPERATIONS2.map((subcommand) => ({ ...subcommand, run: performing(subcommand.op) })),
  {
    name: "stop-parked",
    words: [],
    run: writing(
      "stop-parked",
      ({ stopped }, { command: command3 }) => command3.stopped(stopped.map(({ label: label3 }) => `
- ${label3}`).join(""))
    )
  },
  { name: "draft", words: ["start", "end", "purpose?"], run: writing("draft", itsText) },
  {
    name: "revise",
    words: ["seq", "passage", "\u2026instruction"],
    run: writing("revise", ({ alternatives }) => alternatives.map((text2, at) => `${at + 1}. ${text2}`).join("\n"))
  },
  { name: "copy", words: [], run: writing("copy", ({ sessionId }, { command: command3 }) => command3.copied(sessionId)) },
  {
    name: "find",
    words: ["\u2026text"],
    seeks: true,
    quotes: true,
    // A command's answer goes into the log, so it does not quote what may be a secret.
    run: reading("find", ({ total: total2, matches }, { command: command3 }) => {
      const seqs = new Set(matches.map(({ seq }) => `[${seq}]`));
      return (command3.found(total2) + [...seqs].join(" ")).trimEnd();
    })
  },
  // A command's answer goes into the log, so its pictures are only named.
  { name: "export", words: ["format?"], fixed: { pictures: false }, run: reading("export", itsText) },
  {
    name: "export-prose",
    words: ["format?"],
    fixed: { pictures: false, prose: true },
    run: reading("export", itsText)
  },
  {
    name: "list-files",
    words: ["target?"],
    run: reading("files", (preview2, { files: files4 }) => previewText(preview2, files4))
  },
  { name: "changes", words: ["target?"], run: listingChanges },
  { name: "changes-from", words: ["against", "target?"], run: listingChanges },
  { name: "doctor", words: [], run: reading("doctor", itsText) },
  { name: "help", words: ["subcommand?"] }
];

// api/command/index.ts
var HINT = "list | edit <seq> <text> | delete <seq> | rewind <seq> | undo | help";
function logged(line) {
  const parsed2 = parseCommand(line, SUBCOMMANDS);
  if (parsed2.kind === "unknown") return " \u2026";
  return parsed2.subcommand.seeks ? ` ${parsed2.subcommand.name} \u2026` : line;
}
function asTyped(refusal, subcommand, usage) {
  if (refusal.code === "files-in-doubt") return refuse2("doubt-options", refusal);
  const takesTarget = subcommand.words.some((word2) => word2.includes("target"));
  if (takesTarget && ["unknown-message", "unknown-label"].includes(refusal.code))
    return refuse2("no-such-target", refusal);
  const [first, second] = refusal.details;
  const [word, other] = [first, second].map((field) => typedAs(subcommand, String(field)));
  if (refusal.code === "bad-field" && word) return refuse2("bad-word", word, second, usage);
  return refusal.code === "conflicting-fields" && word && other ? refuse2(refusal.code, word, other) : refusal;
}
function offerCommand(service, frontEnds, name3) {
  async function answer(sessionId, line, language) {
    const helpOf = (one) => `/${name3} ${usageOf(one)} \u2014 ${SENTENCES[language].help[one.name]}`;
    const parsed2 = parseCommand(line, SUBCOMMANDS);
    if (parsed2.kind === "unknown") return refuse2("unknown-subcommand", parsed2.name, name3);
    if (parsed2.kind === "late-option") return refuse2("late-option", parsed2.option);
    const { subcommand } = parsed2;
    if (parsed2.kind === "misused") return refuse2("usage", helpOf(subcommand));
    if (subcommand.run) {
      const caller = { author: "user", language, byCommand: true };
      const result = await subcommand.run(service, { ...parsed2.input, sessionId }, caller);
      return result instanceof Refusal ? asTyped(result, subcommand, helpOf(subcommand)) : result;
    }
    if (parsed2.input.subcommand === void 0) return SUBCOMMANDS.map(helpOf).join("\n");
    const asked = parseCommand(String(parsed2.input.subcommand), SUBCOMMANDS);
    return asked.kind === "unknown" ? refuse2("unknown-subcommand", asked.name, name3) : helpOf(asked.subcommand);
  }
  let withdraw;
  service.language.subscribe((language) => {
    withdraw?.();
    withdraw = frontEnds.command(name3, {
      description: SENTENCES[language].command.description,
      hint: HINT,
      logged,
      async run(sessionId, line) {
        const language2 = service.language.current();
        const result = await answer(sessionId, line, language2);
        if (!(result instanceof Refusal)) return { kind: "success", text: result };
        service.diagnostics.refused(`/${name3}`, result);
        return { kind: "error", text: sentenceOf(result, language2) };
      }
    });
  });
}

// api/config.ts
import { mkdirSync, readFileSync, watch } from "node:fs";
import { join as join2 } from "node:path";

// api/replace-file.ts
import { accessSync, chmodSync, constants, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
function replaceFile(path2, content) {
  const old = statSync(path2, { throwIfNoEntry: false });
  if (old && !(old.mode & 146)) throw new Error("the file is read-only");
  if (old) accessSync(path2, constants.W_OK);
  const target2 = old ? realpathSync(path2) : path2;
  const temporary = `${target2}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, content, { flush: true });
    if (old) chmodSync(temporary, old.mode);
    renameSync(temporary, target2);
  } finally {
    rmSync(temporary, { force: true });
  }
}

// api/config.ts
var FILE = "config.json";
var DEFAULTS = {
  placeholder: DEFAULT_PLACEHOLDER,
  modelTools: "off",
  restoreFiles: "ask",
  fileStoreMiB: 2048,
  removedRows: "line"
};
var UNKNOWN = { ...DEFAULTS, restoreFiles: "off" };
var SAVING_MS = 1e3;
function withLabel(refusal) {
  const [field] = refusal.details;
  const isSetting = refusal.code === "bad-field" && Object.hasOwn(DEFAULTS, String(field));
  return isSetting ? new Refusal(refusal.code, [...refusal.details, field]) : refusal;
}
var Settings = class {
  constructor(folder) {
    this.folder = folder;
    this.#path = join2(folder, FILE);
  }
  folder;
  #path;
  #listeners = [];
  #inForce;
  #lastGood;
  /** When the file was first seen without settings, if it still has none. */
  #blankSince;
  /** Calls the listener now, and after each read or write of the file. */
  subscribe(listener) {
    this.#listeners.push(listener);
    this.read();
  }
  /** Reads the file whenever it is saved, and reports each new fault in it. Returns what ends that. */
  follow(report2) {
    let reported;
    const check = () => {
      const config2 = this.read();
      const fault = config2 instanceof Refusal ? sentenceOf(config2, "en") : void 0;
      if (config2 instanceof Refusal && fault !== reported) report2(config2);
      reported = fault;
    };
    check();
    try {
      mkdirSync(this.folder, { recursive: true });
      const watcher = watch(this.folder, { persistent: false }, (_, name3) => name3 === FILE && check());
      watcher.on("error", () => watcher.close());
      return () => watcher.close();
    } catch {
      return () => {
      };
    }
  }
  /** While the file cannot be read, the last good settings hold. Undefined when none were ever read. */
  known() {
    this.read();
    return this.#inForce;
  }
  current() {
    return this.known() ?? UNKNOWN;
  }
  /** A typo in the file must not shrink a large store to the default. */
  forFiles() {
    const config2 = this.known();
    return { isOn: config2 !== void 0 && config2.restoreFiles !== "off", storeMiB: config2?.fileStoreMiB };
  }
  read() {
    const file2 = this.#load();
    const isBlank2 = !(file2 instanceof Refusal) && Object.keys(file2.stored).length === 0;
    this.#blankSince = isBlank2 ? this.#blankSince ?? Date.now() : void 0;
    const maybeSaving = this.#blankSince !== void 0 && Date.now() - this.#blankSince < SAVING_MS;
    this.#inForce = file2 instanceof Refusal ? this.#lastGood : file2.config;
    if (!maybeSaving) this.#lastGood = this.#inForce;
    for (const listener of this.#listeners) listener(this.#inForce ?? UNKNOWN);
    return file2 instanceof Refusal ? file2 : { config: file2.config };
  }
  /** Changes only the keys that it names. The others stay as they are spelled, also those that this version does not know. */
  update(change, dryRun = false) {
    const file2 = this.#load();
    if (file2 instanceof Refusal) return file2;
    const named2 = Object.keys(change);
    if (dryRun || named2.length === 0) return { config: { ...file2.config, ...change } };
    const stored2 = Object.entries(file2.stored).map(([key, value]) => [
      named2.find((setting) => spells(key, setting)) ?? key,
      value
    ]);
    try {
      mkdirSync(this.folder, { recursive: true });
      replaceFile(this.#path, `${JSON.stringify({ ...Object.fromEntries(stored2), ...change }, null, 2)}
`);
    } catch (error2) {
      return refuse2("config-unwritable", this.#path, error2.message);
    }
    return this.read();
  }
  #load() {
    let stored2;
    try {
      stored2 = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(this.#path)).trim() || "{}");
    } catch (error2) {
      if (error2.code === "ENOENT") return { stored: {}, config: DEFAULTS };
      return refuse2("config-unreadable", this.#path, error2.message.replace(/\s+/g, " "));
    }
    const known = parse2(configInput, stored2);
    if (known instanceof Refusal) return refuse2("config-unreadable", this.#path, known);
    return { stored: stored2, config: { ...DEFAULTS, ...known } };
  }
};

// api/diagnostics.ts
import { appendFileSync, mkdirSync as mkdirSync2, readFileSync as readFileSync2, statSync as statSync2 } from "node:fs";
import { join as join3 } from "node:path";
var MAX_BYTES = 512 * 1024;
var Diagnostics = class {
  constructor(folder, warn2) {
    this.folder = folder;
    this.warn = warn2;
  }
  folder;
  warn;
  /** Empty until a browser has reported. */
  browserHooks = /* @__PURE__ */ new Map();
  #reported = /* @__PURE__ */ new Map();
  browser(diagnostic) {
    if (diagnostic.hooks) this.browserHooks.clear();
    for (const hook of diagnostic.hooks ?? []) this.browserHooks.set(hook.name, hook);
    this.#write({ from: "browser", ...diagnostic });
  }
  refused(via, { code }) {
    this.#write({ from: "host", event: "refusal", via, code });
  }
  /** The sentence can quote the file, so it goes to the terminal, and only its code into the log. */
  unreadable(refusal) {
    this.warn(`dsh-retcon: ${sentenceOf(refusal, "en")}`);
    this.refused("config.json", refusal);
  }
  fault(error2) {
    this.warn(`dsh-retcon failed: ${error2.stack}`);
    return refuse2("internal", error2.message);
  }
  /** Each skipped record is logged once for each run of DSH. */
  skipped(sessionId, problems) {
    if (problems.length === 0) return;
    const fresh = problems.slice(this.#reported.get(sessionId) ?? 0);
    this.#reported.set(sessionId, problems.length);
    for (const problem of fresh) this.#write({ from: "host", event: "skipped-record", sessionId, ...problem });
  }
  #write(record5) {
    const path2 = join3(this.folder, "diag.log");
    const line = `${JSON.stringify({ time: (/* @__PURE__ */ new Date()).toISOString(), ...record5 })}
`;
    try {
      mkdirSync2(this.folder, { recursive: true });
      if ((statSync2(path2, { throwIfNoEntry: false })?.size ?? 0) + Buffer.byteLength(line) >= MAX_BYTES) {
        const newer = readFileSync2(path2).subarray(-MAX_BYTES / 2);
        replaceFile(path2, newer.subarray(newer.indexOf("\n") + 1));
      }
      appendFileSync(path2, line);
    } catch (error2) {
      this.warn(`dsh-retcon cannot write ${path2}: ${error2.message}`);
    }
  }
};

// dsh/files/calls.ts
import { resolve } from "node:path";

// workspace/paths.ts
import { isAbsolute, relative, sep } from "node:path";
var pathIn = (root, absolute) => relative(root, absolute).split(sep).join("/");

// dsh/follow/reminders.ts
import { randomUUID } from "node:crypto";

// dsh/types.ts
var toDsh = (message3) => message3;
var fromDsh = (message3) => message3;

// dsh/follow/reminders.ts
var REMINDER = /\nschedule_id_json: "([^"]+)"/;
var BATCH = /(?<=\nreminders_json: )[^\n]+/;
var remindersOf = (message3) => message3.source.kind === "schedule" ? JSON.parse(BATCH.exec(textOf(fromDsh(message3)))?.[0] ?? "[]") : [];
function schedulesOf(reminder) {
  const id2 = REMINDER.exec(textOf(fromDsh(reminder)))?.[1];
  return id2 ? [id2] : remindersOf(reminder).map((each) => each.schedule_id);
}
function unbatch(message3) {
  const reminders = remindersOf(message3);
  if (reminders.length < 2) return [message3];
  return reminders.map((reminder) => {
    const text2 = textOf(fromDsh(message3)).replace(BATCH, () => JSON.stringify([reminder]));
    return { ...message3, id: randomUUID(), content: [{ type: "text", text: text2 }] };
  });
}

// dsh/follow/work-log.ts
var SCHEDULE = /"id":"(schedule-[^"]+)"/;
function argumentsOf(call) {
  return Object(typeof call?.arguments === "string" ? parseJson(call.arguments) : call?.arguments);
}
var WorkLog = class {
  /** By the id of the work, oldest first. */
  #starts = /* @__PURE__ */ new Map();
  #withdrawn = /* @__PURE__ */ new Map();
  #calls = /* @__PURE__ */ new Map();
  #inbox = /* @__PURE__ */ new Map();
  /** A job's report names its job only in a sentence, but DSH sends it in the tick in which it logs the job's end. */
  #jobOfReport = /* @__PURE__ */ new Map();
  #lastSettled;
  /** The subagents whose call has not been answered yet. */
  #unclaimed = /* @__PURE__ */ new Set();
  starts() {
    return [...this.#starts.values()].flatMap((starts) => starts.slice(-1));
  }
  startOf(id2, before = Infinity) {
    return this.#starts.get(id2)?.findLast(({ seq }) => seq < before);
  }
  queued() {
    return [...this.#inbox.values()].flat();
  }
  /** Oldest first. */
  withdrawn() {
    return [...this.#withdrawn.values()];
  }
  /** The ids of the work that a message reports on: none for any other message, several for a batch of reminders. */
  reportedBy(message3) {
    const { source, id: id2 } = message3;
    if ("senderSessionId" in source) return [source.senderSessionId];
    if (source.kind === "schedule") return schedulesOf(message3);
    if (source.kind !== "tool-jobs") return [];
    if (!this.#jobOfReport.has(id2)) this.#jobOfReport.set(id2, this.#lastSettled);
    return [this.#jobOfReport.get(id2) ?? []].flat();
  }
  add(event) {
    const { seq, type, data } = event;
    switch (type) {
      case "tool/call":
        this.#calls.set(data.callId, { ...data, seq });
        break;
      case "tool/result": {
        const call = this.#calls.get(data.message.toolCallId);
        this.#calls.delete(data.message.toolCallId);
        if (call) this.#answer(call, data.message.content);
        break;
      }
      case "tool/ptc-dispatch":
        this.#answer({ ...data, seq, callId: data.rootCallId }, data.content);
        break;
      case "job/registered": {
        const { jobId: id2, label: label3, toolCall } = data;
        this.#start({ id: id2, kind: "job", texts: [label3], seq, callId: toolCall?.rootCallId ?? toolCall?.callId });
        break;
      }
      case "job/settled":
        this.#lastSettled = data.jobId;
        break;
      case "subagent/catalog":
        this.#unclaimed.add(
          this.#start({ id: data.childId, kind: "subagent", texts: [data.label ?? ""], seq, callId: void 0 })
        );
        break;
      case "turn/end":
        this.#unclaimed.clear();
        break;
      case "agent/inbox/spliced":
        this.#splice(event);
    }
  }
  #answer(call, result) {
    const { seq, callId, name: name3 } = call;
    const texts = result.flatMap((block) => block.type === "text" ? block.text : []);
    if (name3 === "send_message") {
      const { agent_id, subagent_id } = argumentsOf(call);
      const child = this.startOf(String(agent_id ?? subagent_id));
      if (child) this.#start({ ...child, seq, callId, origin: child.origin ?? child });
    }
    const id2 = name3 === "schedule_create" && SCHEDULE.exec(texts.join(""))?.[1];
    if (id2) {
      const { title = id2, prompt = "" } = argumentsOf(call);
      this.#start({ id: id2, kind: "schedule", texts: [String(title), String(prompt)], seq, callId });
    }
    for (const child of this.#unclaimed) {
      if (texts.some((text2) => text2.includes(child.id)) && this.#unclaimed.delete(child)) child.callId = callId;
    }
  }
  #start(start2) {
    this.#starts.set(start2.id, [...this.#starts.get(start2.id) ?? [], start2]);
    return start2;
  }
  #splice({ seq, data }) {
    const queue = this.#inbox.get(data.target) ?? [];
    this.#inbox.set(data.target, queue);
    const removed = queue.splice(data.start, data.removedCount ?? 0, ...data.inserted);
    for (const message3 of data.inserted) if (this.reportedBy(message3).length > 0) this.#withdrawn.delete(message3.id);
    if (data.outcome !== "canceled") return;
    for (const message3 of removed) {
      if (this.reportedBy(message3).length > 0) this.#withdrawn.set(message3.id, { seq, message: message3 });
    }
  }
};

// dsh/readers/call-texts.ts
var GONE = "[removed]";
var LABEL_LENGTH = 200;
var callIn = (message3, id2) => blocksOf(message3, "tool-call").find((call) => call.id === id2);
function textsOf2(call) {
  const texts = argumentsOf(call);
  return call?.name === "terminal_send" ? { label: `${texts.sessionId}: ${texts.text}` } : texts;
}
function asCallReads(view, step, id2, text2) {
  if (!step) return text2;
  if (view.layerOf(step)?.state === "deleted") return GONE;
  const [logged2, read3] = [callIn(step.stored, id2), callIn(view.read(step), id2)];
  if (logged2?.arguments === read3?.arguments) return text2;
  const [then, now] = [textsOf2(logged2), textsOf2(read3)];
  const wording = now[Object.keys(then).find((key) => then[key] === text2) ?? ""];
  return typeof wording === "string" ? wording : GONE;
}
function workTexts(view, start2) {
  const { seq, callId, texts } = start2.origin ?? start2;
  const step = view.state.timeline.headAt(seq).nearest(({ stored: stored2 }) => callIn(stored2, callId) !== void 0).logged;
  return texts.filter(Boolean).map((text2) => [text2, asCallReads(view, step, callId, text2)]);
}
function workLabel(view, start2) {
  const [, label3 = ""] = workTexts(view, start2)[0] ?? [];
  return label3.replace(/\s+/g, " ").trim().slice(0, LABEL_LENGTH);
}

// dsh/files/tools.ts
var namesIn = (text2) => new Set(text2.split(/\s+/));
var HARMLESS = namesIn(`read read_image glob grep lsp web_fetch web_search skill present todo_write ask_user_question
  exit_plan_mode create_goal get_goal update_goal job_list job_output job_kill terminal_list terminal_read
  working_directory report
  structured_output wait_agent interrupt_agent list_agents list_subagent_models
  team_task_create team_task_get team_task_list team_task_update
  schedule_create schedule_delete schedule_list schedule_update
  session_search session_trace session_event_read session_event_search session_event_trace
  list_mcp_resources list_mcp_resource_templates read_mcp_resource
  cordis_inspect_list cordis_inspect_query cordis_inspect_self`);
var DELEGATING = namesIn("subagent subagent_fork workflow ralph send_message spawn_teammate");
var mayWrite = (tool) => !HARMLESS.has(tool);
var isCommand = (tool) => mayWrite(tool) && !DELEGATING.has(tool) && !isFileTool(tool);
var SHELLS = namesIn("bash pwsh");
var shellInput = object({
  command: string2(),
  workdir: string2().nullish(),
  run_in_background: boolean2().nullish()
});
var commandLineOf = (tool, input) => SHELLS.has(tool) ? shellInput.safeParse(input).data : void 0;
var jobResult = object({ value: object({ jobId: string2() }) });
var jobOf = (result) => jobResult.safeParse(result).data?.value.jobId;
var callKey = (stepId, callId) => `${stepId} ${callId}`;

// dsh/files/calls.ts
function callOf2(result) {
  const step = result?.kind === "result" ? result.owner : void 0;
  const call = step && blocksOf(step.stored, "tool-call").find(({ id: id2 }) => id2 === result?.stored.source.callId);
  return result && step && call && mayWrite(call.name) ? { ...call, key: callKey(step.id, call.id), result } : [];
}
var callsOf2 = (messages) => messages.flatMap(callOf2);
var callKeysOf = (messages) => callsOf2(messages).map(({ key }) => key);
var callKeysTo = (node2) => callKeysOf(node2.path().map(({ logged: logged2 }) => logged2));
function commandOf(view, key, stored2) {
  const [, stepId = "", callId] = /^(\S+) (.*)$/.exec(key) ?? [];
  return asCallReads(view, view.state.messages.byId(stepId), callId, stored2);
}
function crossed(call, folder) {
  const failed = isFailure(call.result.stored);
  const named2 = failed ? void 0 : pathNamedBy(call);
  const path2 = named2 === void 0 ? void 0 : pathIn(folder, resolve(folder, named2));
  return { call: call.key, expected: !failed && (isCommand(call.name) || path2 !== void 0), path: path2 };
}

// dsh/files/destination.ts
var isStray = (logged2) => logged2.turn.ending === "abandoned";
function placeAfter({ attempts, timeline }, logged2) {
  const landed = attempts.all.findLast(({ turn }) => turn === logged2?.turn)?.landed;
  return landed ?? (logged2 && timeline.ownNode(logged2)) ?? timeline.root;
}
function crossingTo(state2, { node: node2, keeps, only }) {
  if (only) return { left: callsOf2(only.left), entered: callsOf2(only.entered), hasMoved: false, recent: [] };
  const [{ all }, { applied }] = [state2.messages, state2.records];
  const at = all.findLastIndex((logged2) => logged2.isLogged && !isStray(logged2));
  const { left, entered } = diverge(placeAfter(state2, all[at]), node2);
  const staying = new Set(keeps);
  return {
    left: callsOf2([...left, ...all.slice(at + 1).filter(isStray)].filter((logged2) => !staying.has(logged2))),
    entered: callsOf2(entered),
    hasMoved: left.length > 0,
    recent: applied.slice(applied.findLastIndex(({ seq }) => seq < (all[at]?.seq ?? -1)) + 1)
  };
}
function laterCalls({ messages, timeline }, { node: node2, keeps }) {
  const staying = new Set(keeps);
  const isWanted = (logged2) => callsOf2([logged2]).length > 0 && (staying.has(logged2) || timeline.holdsAt(node2, logged2));
  return callsOf2(messages.all.slice(messages.all.findLastIndex(isWanted) + 1));
}
var manifestsOf = (records) => records.flatMap(({ files: files4 }) => files4 ?? []);
function mayDiffer(state2, target2) {
  const { left, entered, hasMoved, recent } = crossingTo(state2, target2);
  const isCrossed = left.length + entered.length + manifestsOf(recent).length > 0;
  return target2.reverse !== void 0 || isCrossed || hasMoved && laterCalls(state2, target2).length > 0;
}
function callsLeft(state2, target2) {
  if (target2.isUnasked || target2.reverse?.follow === false) return /* @__PURE__ */ new Set();
  const { left, entered } = crossingTo(state2, target2);
  const staying = new Set(entered.map(({ key }) => key));
  return new Set(left.flatMap(({ key, id: id2 }) => staying.has(key) ? [] : [id2]));
}
var isRearranged = (state2) => crossingTo(state2, { node: state2.timeline.head }).recent.some(
  ({ operation: { op } }) => op === "drop" || op === "pick"
);
var TAKING_BACK = ["undo", "redo", "cancel"];
function destinationOf(state2, target2, folder) {
  const { node: node2, keeps = [], reverse } = target2;
  const { left, entered, hasMoved, recent } = crossingTo(state2, target2);
  const others = reverse ? callsOf2(state2.messages.all) : hasMoved ? laterCalls(state2, target2) : [];
  const undone = recent.findLast(({ operation, files: files4 }) => files4 && TAKING_BACK.includes(operation.op));
  const { head, moves } = state2.timeline;
  const isAsUndoLeftIt = undone && node2 === head && (moves.at(-1)?.seq ?? -1) <= undone.seq;
  return {
    wanted: [...callKeysTo(node2), ...callKeysOf(keeps)],
    crossed: [...left, ...entered].map((call) => crossed(call, folder)),
    kept: others.map(({ key }) => key),
    recent: manifestsOf(recent),
    reverse,
    isBrought: target2.only !== void 0 && entered.length > 0,
    unfinished: isAsUndoLeftIt ? undone.files : void 0
  };
}

// api/files/moves.ts
var choiceOf = ({ paths: paths2, overwrite, unsure }) => ({ paths: paths2, overwrite, unsure });
var undoesRun = ({ operation, view }) => operation?.op === "undo" && view.state.undo.last?.isRun === true;
function targetOf2(proposal, { intent, files: files4 }) {
  const { operation, change, view } = proposal;
  const { state: state2, head: node2 } = view;
  if (operation?.op === "files") {
    const place = placeBefore(view, { messageId: operation.target });
    return place instanceof Refusal ? void 0 : place;
  }
  if (operation?.op === "drop" || operation?.op === "pick") return { node: node2, only: diverge(state2.timeline.head, node2) };
  const manifests = operation ? state2.restoresUndoneBy(operation.op) : [];
  const tools = undoesRun(proposal) ? files4 ? "go" : "stay" : void 0;
  if (manifests.length > 0) return { node: node2, reverse: { manifests, follow: change?.move !== void 0, tools } };
  return change?.move || intent.op === "select" ? { node: node2, keeps: change?.attempt?.keeps } : void 0;
}
function resumesWithFiles({ runs, records }, { intent }) {
  const run = intent.op === "resume-run" ? runs.current : void 0;
  if (!run || run.kind !== "tries" && run.done > 0) return false;
  return records.applied.findLast(({ id: id2 }) => id2 === run.id)?.files !== void 0;
}
function restoreRepeatedBy({ runs, records, attempts }, { intent }) {
  const id2 = intent.op === "resume-run" ? runs.current?.id : void 0;
  if (id2 === void 0 || attempts.all.some(({ run, turn }) => run === id2 && turn?.ending !== "abandoned"))
    return void 0;
  return records.applied.findLast((record5) => record5.id === id2)?.files;
}
function mustBeWhole({ operation, view }, request) {
  if (Object.values(choiceOf(request)).some((chosen) => chosen !== void 0)) return false;
  if (operation?.op === "regenerate") return operation.tries !== void 0;
  return request.files === void 0 && resumesWithFiles(view.state, request);
}
function wereRestoredAlone({ undo: undo2, timeline }) {
  const step = undo2.steps.findLast(({ restores }) => restores.length > 0);
  return step?.of.operation.op === "files" && Boolean(step.of.operation.target) && step.seq > (timeline.moves.at(-1)?.seq ?? -1);
}

// api/files/strings.ts
import { basename } from "node:path";
var MAX_EVENTS = 20;
var MAX_COMMAND_LENGTH = 300;
function rowOf3(view, { why, code, call = "", ...row }, language) {
  row.command &&= commandOf(view, call, row.command);
  if (row.command && row.command.length > MAX_COMMAND_LENGTH)
    row.command = `${row.command.slice(0, MAX_COMMAND_LENGTH).toWellFormed()}\u2026`;
  return why ? { ...row, reason: SENTENCES[language].files.hindrances[why] + (code ? ` (${code})` : "") } : row;
}
var changedRowOf = ({ why, ...row }, language) => why ? { ...row, reason: SENTENCES[language].files.hindrances[why] } : row;
function incompleteOf({ gaps, git }, cause, language) {
  const { files: files4, space } = SENTENCES[language];
  const isSeveral = new Set(git.map(({ repository }) => repository)).size > 1;
  const events = git.map(
    ({ kind, name: name3, detail = "", repository }) => (isSeveral ? `${basename(repository)}: ` : "") + files4.git[kind](name3, detail)
  );
  const named2 = events.length > MAX_EVENTS ? [...events.slice(0, MAX_EVENTS), files4.more(events.length - MAX_EVENTS)] : events;
  const sentences = [cause, ...gaps.map((gap) => files4.gaps[gap]), named2.length > 0 && files4.gitStays(named2)];
  return sentences.filter(Boolean).join(space) || null;
}

// api/files/files.ts
var GOING_BACK = ["mark", "regenerate", "retry", "select", "drop", "pick", "discard"];
var NONE_WENT_ALONG = { restored: 0, left: 0, mayLack: true };
var Files = class {
  constructor(workspaces, restores, settings3) {
    this.workspaces = workspaces;
    this.restores = restores;
    this.settings = settings3;
  }
  workspaces;
  restores;
  settings;
  /** What each conversation's latest restore did. The log names only its manifest. */
  #outcomes = /* @__PURE__ */ new WeakMap();
  /** The paths that the user chose for the latest restore outside a run, which may have begun one. */
  #chosen = /* @__PURE__ */ new WeakMap();
  /** The ids of the background work that a command has said a restore would stop. */
  #announced = /* @__PURE__ */ new WeakMap();
  async state(conversation, language) {
    const { view, state: state2 } = conversation.projector;
    const record5 = state2.records.applied.at(-1);
    const latest = this.#outcomes.get(conversation);
    const isSpared = [state2.undo.last, state2.undo.next].some((step) => step?.hasSparedFiles && step.seq === record5?.seq);
    const outcome = isSpared ? NONE_WENT_ALONG : latest?.manifest === record5?.files && latest?.outcome;
    const last = outcome ? { last: outcome } : void 0;
    const { root = "", unavailable } = this.workspaces.placeOf(conversation.header);
    if (unavailable) return { changed: 0, unavailable: this.#cause(unavailable, language), ...last };
    try {
      const differences = await this.restores.differing(conversation, root, { node: view.head });
      const due = differences.filter(({ isKnown }) => isKnown || !record5?.files);
      const isBehind = due.length > 0 && wereRestoredAlone(state2);
      return { changed: due.length, unavailable: null, ...isBehind && { isBehind }, ...last };
    } catch (error2) {
      return { changed: 0, unavailable: SENTENCES[language].files.storeFault(error2.message), ...last };
    }
  }
  async list(conversation, query, language) {
    const place = placeBefore(conversation.projector.view, query);
    return place instanceof Refusal ? place : this.#preview(conversation, place, { path: query.path }, language);
  }
  async preview(conversation, proposal, request, language) {
    const target2 = targetOf2(proposal, request);
    if (!target2) return { files: [], incomplete: null };
    return this.#preview(conversation, target2, { ...choiceOf(request), path: request.path }, language);
  }
  async progress(sessionId, seen, signal) {
    return { progress: await this.workspaces.nextProgress(sessionId, seen, signal) };
  }
  /** From the files that the messages `left` made to those that the messages `entered` made. */
  async changes(conversation, { left, entered }, path2, language) {
    const callsIn = (messages) => callsOf2(messages).map((call) => crossed(call, conversation.header.cwd ?? ""));
    const [from, to] = [callsIn(left), callsIn(entered)];
    if (from.length + to.length === 0) return { files: [], incomplete: null, ...path2 !== void 0 && { diff: "" } };
    await this.settled(conversation.header.id);
    try {
      const { files: files4, diff, gaps } = await this.workspaces.thread.ask("changes", { from, to }, path2);
      const incomplete = incompleteOf({ gaps, git: [] }, void 0, language);
      return { files: files4.map((file2) => changedRowOf(file2, language)), incomplete, diff };
    } catch (error2) {
      return { files: [], incomplete: SENTENCES[language].files.storeFault(error2.message) };
    }
  }
  /** What tells the files that some steps changed. */
  async changedBy({ projector }) {
    const calls = callKeysOf(projector.state.messages.all);
    const changed2 = calls.length > 0 ? await this.workspaces.thread.ask("changedBy", calls).catch(() => []) : [];
    const byCall = Map.groupBy(changed2, ([call]) => call);
    return (steps) => [...new Set(callKeysOf(steps).flatMap((call) => byCall.get(call)?.map(([, path2]) => path2) ?? []))];
  }
  /** Resolves once the files of a turn that has ended are where they belong. */
  settled(sessionId) {
    return this.restores.settled(sessionId);
  }
  /** The restore that goes along with a proposal, if one does. */
  moveFor(conversation, proposal, request, { author: author2, byCommand }) {
    const { intent } = request;
    const goesBack = GOING_BACK.includes(intent.op) || undoesRun(proposal);
    const isAlways = byCommand && goesBack && this.settings.current().restoreFiles === "always";
    const target2 = targetOf2(proposal, { ...request, files: request.files ?? isAlways });
    if (!target2 || author2 !== "user" || request.files === false && intent.op !== "files") return void 0;
    const isAsked = intent.op === "files" || request.files === true || resumesWithFiles(proposal.view.state, request);
    if (!isAsked && !isAlways && !target2.reverse) return void 0;
    const { unavailable } = this.workspaces.placeOf(conversation.header);
    if (unavailable && unavailable !== "off")
      return isAsked && !request.dryRun ? refuse2("files-unavailable", unavailable) : void 0;
    const hasWork = proposal.change !== void 0 || mayDiffer(conversation.projector.state, target2);
    const chosen = this.#chosen.get(conversation);
    const isRepeated = chosen && chosen.manifest === restoreRepeatedBy(proposal.view.state, request);
    const choice2 = { ...choiceOf(request), paths: request.paths ?? (isRepeated ? chosen.paths : void 0) };
    return hasWork ? { target: target2, choice: choice2, mustBeWhole: mustBeWhole(proposal, request) } : void 0;
  }
  /** Why the user has to be asked before a restore, if they have to. */
  async objection(conversation, move, { byCommand, byDriver }) {
    const doubt = move.mustBeWhole ? await this.#doubtAbout(conversation, move) : void 0;
    if (doubt) return doubt;
    const stops = byCommand || byDriver ? await this.restores.stoppedBy(conversation, move.target) : [];
    const [ids, labels] = [stops.map(({ id: id2 }) => id2), stops.map(({ label: label3 }) => label3)];
    if (byDriver && stops.length > 0) return refuse2("files-in-doubt", labels);
    if (ids.every((id2) => this.#announced.get(conversation)?.includes(id2))) return void 0;
    this.#announced.set(conversation, ids);
    return refuse2("stops-work", labels);
  }
  async write(writer, { target: target2, choice: choice2 }, language) {
    const restore2 = await this.restores.restore(writer, target2, choice2);
    if ("aborted" in restore2)
      return restore2.aborted === "disk-full" ? refuse2("disk-full") : refuse2("files-store", restore2.detail);
    const { restored, skipped, gaps, manifest: files4 } = restore2;
    const { view } = writer.conversation.projector;
    const outcome = {
      restored: restored.length,
      left: skipped.filter(({ kept }) => !kept).length,
      mayLack: gaps.length > 0
    };
    if (choice2.paths && !target2.reverse && !writer.conversation.projector.state.runs.current)
      this.#chosen.set(writer.conversation, { manifest: files4, paths: choice2.paths });
    this.#outcomes.set(writer.conversation, { manifest: files4, outcome });
    return {
      rows: {
        restored: restored.map((verdict) => rowOf3(view, verdict, language)),
        skipped: skipped.map((verdict) => rowOf3(view, verdict, language)),
        incomplete: incompleteOf(restore2, void 0, language)
      },
      // Paging and a restore alone are steps only when they write. Any other names even an empty restore, so that its
      // undo takes along the files of the turns that follow it.
      recordFor({ operation, change }) {
        const wrote = restored.length > 0;
        if (operation && change) return wrote || operation.op !== "select" ? { operation, files: files4 } : void 0;
        return wrote ? { operation: operation?.op === "files" ? operation : { op: "files" }, files: files4 } : void 0;
      },
      [Symbol.asyncDispose]: restore2[Symbol.asyncDispose]
    };
  }
  async #doubtAbout(conversation, { target: target2, choice: choice2 }) {
    const { root = "" } = this.workspaces.placeOf(conversation.header);
    const preview2 = await this.restores.preview(conversation, root, target2, choice2).catch(() => void 0);
    const staying = preview2?.verdicts.filter(({ why, kept }) => why && !kept).map(({ path: path2 }) => path2) ?? [];
    if (preview2?.git.length) staying.push(".git");
    return staying.length > 0 || preview2?.gaps.length ? refuse2("files-in-doubt", staying) : void 0;
  }
  async #preview(conversation, target2, { path: path2, ...choice2 }, language) {
    const { root, unavailable } = this.workspaces.placeOf(conversation.header);
    const cause = unavailable && this.#cause(unavailable, language);
    if (root === void 0) return { files: [], incomplete: cause ?? null };
    try {
      const [preview2, stops] = await Promise.all([
        this.restores.preview(conversation, root, target2, choice2, path2),
        this.restores.stoppedBy(conversation, target2)
      ]);
      const { verdicts, diff } = preview2;
      const rows = verdicts.map((verdict) => rowOf3(conversation.projector.view, verdict, language));
      return {
        files: rows,
        incomplete: incompleteOf(preview2, cause, language),
        diff,
        ...stops.length > 0 && { stops }
      };
    } catch (error2) {
      return { files: [], incomplete: SENTENCES[language].files.storeFault(error2.message) };
    }
  }
  #cause(unavailable, language) {
    const { files: files4 } = SENTENCES[language];
    return unavailable === "off" && !this.settings.known() ? files4.noSettings : files4.unavailable[unavailable];
  }
};

// node_modules/@hono/node-server/dist/constants-BLSFu_RU.mjs
var X_ALREADY_SENT = "x-hono-already-sent";

// node_modules/@hono/node-server/dist/index.mjs
import { STATUS_CODES, ServerResponse, createServer } from "node:http";
import { Http2ServerRequest, constants as constants2 } from "node:http2";
import { Readable } from "node:stream";

// node_modules/hono/dist/helper/websocket/index.js
var defineWebSocketHelper = (handler) => {
  return ((...args) => {
    if (typeof args[0] === "function") {
      const [createEvents, options] = args;
      return async function upgradeWebSocket2(c, next) {
        const result = await handler(c, await createEvents(c), options);
        if (result) return result;
        await next();
      };
    } else {
      const [c, events, options] = args;
      return (async () => {
        const upgraded = await handler(c, events, options);
        if (!upgraded) throw new Error("Failed to upgrade WebSocket");
        return upgraded;
      })();
    }
  });
};

// node_modules/@hono/node-server/dist/index.mjs
var RequestError = class extends Error {
  constructor(message3, options) {
    super(message3, options);
    this.name = "RequestError";
  }
};
var nonJoinedHeaders = /* @__PURE__ */ new Set([
  "age",
  "authorization",
  "content-length",
  "content-type",
  "etag",
  "expires",
  "from",
  "host",
  "if-modified-since",
  "if-unmodified-since",
  "last-modified",
  "location",
  "max-forwards",
  "proxy-authorization",
  "referer",
  "retry-after",
  "server",
  "user-agent"
]);
var validHeaderName = /^[!#$%&'*+\-.^_`|~\dA-Za-z]+$/;
var isHttpWhitespace = (code) => code === 9 || code === 10 || code === 13 || code === 32;
var normalizeHeaderValue = (value) => {
  if (!isHttpWhitespace(value.charCodeAt(0)) && !isHttpWhitespace(value.charCodeAt(value.length - 1))) return value;
  let start2 = 0;
  let end = value.length;
  while (start2 < end && isHttpWhitespace(value.charCodeAt(start2))) start2++;
  while (end > start2 && isHttpWhitespace(value.charCodeAt(end - 1))) end--;
  return value.slice(start2, end);
};
var forbiddenHeaderValue = /[\0\r\n]/;
var GlobalHeaders = globalThis.Headers;
var materializeHeaders = (rawHeaders, HeadersCtor = GlobalHeaders) => {
  const headers = new HeadersCtor();
  for (let i = 0; i < rawHeaders.length; i += 2) {
    const name3 = rawHeaders[i];
    if (!name3.startsWith(":")) headers.append(name3, rawHeaders[i + 1]);
  }
  return headers;
};
var RequestHeaders = class {
  #incoming;
  #rawHeaders;
  #headers;
  #invalidValue;
  constructor(incoming) {
    this.#incoming = incoming;
    if (incoming instanceof Http2ServerRequest) this.#rawHeaders = incoming.rawHeaders.slice();
  }
  get #lazyRawHeaders() {
    return this.#rawHeaders ??= this.#incoming.rawHeaders.slice();
  }
  get #native() {
    if (!this.#headers) {
      this.#headers = materializeHeaders(this.#lazyRawHeaders);
      this.#rawHeaders = void 0;
    }
    return this.#headers;
  }
  #normalizedName(name3) {
    if (typeof name3 !== "string") return;
    if (!validHeaderName.test(name3)) throw new TypeError(`Invalid header name: ${name3}`);
    return name3.toLowerCase();
  }
  #lookupHttp1(lowerName) {
    const headers = this.#incoming instanceof Http2ServerRequest ? void 0 : this.#incoming.headers;
    if (!headers || nonJoinedHeaders.has(lowerName) || lowerName === "set-cookie" || lowerName === "__proto__") return;
    if (!Object.hasOwn(headers, lowerName)) return null;
    const rawValue = headers[lowerName];
    if (typeof rawValue === "string") {
      const value = normalizeHeaderValue(rawValue);
      return forbiddenHeaderValue.test(value) ? void 0 : value;
    }
  }
  #lookup(rawHeaders, lowerName) {
    const separator = lowerName === "cookie" ? "; " : ", ";
    let value = null;
    for (let i = 0; i < rawHeaders.length; i += 2) {
      const rawName = rawHeaders[i];
      if (rawName.length === lowerName.length && rawName.toLowerCase() === lowerName) {
        const rawValue = normalizeHeaderValue(rawHeaders[i + 1]);
        if (forbiddenHeaderValue.test(rawValue)) {
          this.#invalidValue = true;
          return;
        }
        value = value === null ? rawValue : value + separator + rawValue;
      }
    }
    return value;
  }
  append(name3, value) {
    this.#native.append(name3, value);
  }
  delete(name3) {
    this.#native.delete(name3);
  }
  get(name3) {
    const lowerName = this.#normalizedName(name3);
    if (lowerName && !this.#headers && !this.#invalidValue) {
      const http1Value = this.#lookupHttp1(lowerName);
      if (http1Value !== void 0) return http1Value;
      const value = this.#lookup(this.#lazyRawHeaders, lowerName);
      if (value !== void 0) return value;
    }
    return this.#native.get(name3);
  }
  has(name3) {
    const lowerName = this.#normalizedName(name3);
    if (lowerName && !this.#headers && !this.#invalidValue) {
      const http1Value = this.#lookupHttp1(lowerName);
      if (http1Value !== void 0) return http1Value !== null;
      const value = this.#lookup(this.#lazyRawHeaders, lowerName);
      if (value !== void 0) return value !== null;
    }
    return this.#native.has(name3);
  }
  set(name3, value) {
    this.#native.set(name3, value);
  }
  getSetCookie() {
    return this.#native.getSetCookie();
  }
  keys() {
    return this.#native.keys();
  }
  values() {
    return this.#native.values();
  }
  entries() {
    return this.#native.entries();
  }
  forEach(callback, thisArg) {
    this.#native.forEach((value, key) => {
      callback.call(thisArg, value, key, this);
    });
  }
  [Symbol.iterator]() {
    return this.entries();
  }
};
Object.defineProperty(RequestHeaders.prototype, /* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom"), { value: function(depth, options, inspectFn) {
  return `Headers (lightweight) ${inspectFn(Object.fromEntries(this), {
    ...options,
    depth: depth == null ? null : depth - 1
  })}`;
} });
Object.setPrototypeOf(RequestHeaders.prototype, GlobalHeaders.prototype);
var newHeadersFromIncoming = (incoming) => globalThis.Headers === GlobalHeaders ? new RequestHeaders(incoming) : materializeHeaders(incoming.rawHeaders, globalThis.Headers);
var reValidRequestUrl = /^\/[!#$&-;=?-\[\]_a-z~]*$/;
var reDotSegment = /\/\.\.?(?:[/?#]|$)/;
var reValidHost = /^[a-z0-9._-]+(?::(?:[1-5]\d{3,4}|[6-9]\d{3}))?$/;
var reEncodedDotSegment = /\/(?:%2e(?:\.|%2e)?|\.%2e)(?=[/?#]|$)/i;
var validateRequestTarget = (target2) => {
  const query = target2.indexOf("?");
  const backslash = target2.indexOf("\\");
  if (backslash !== -1 && (query === -1 || backslash < query)) throw new RequestError("Backslash in request path");
  const path2 = query === -1 ? target2 : target2.slice(0, query);
  if (path2.includes("%") && reEncodedDotSegment.test(path2)) throw new RequestError("Encoded dot segment in request path");
};
var buildUrl = (scheme, host, incomingUrl) => {
  const url = `${scheme}://${host}${incomingUrl}`;
  if (!reValidHost.test(host)) {
    validateRequestTarget(incomingUrl);
    const urlObj = new URL(url);
    if (urlObj.hostname !== (host.includes(":") ? host.replace(/:\d+$/, "") : host).toLowerCase()) throw new RequestError("Invalid host header");
    return urlObj.href;
  } else if (incomingUrl.length === 0) return url + "/";
  else {
    if (incomingUrl.charCodeAt(0) !== 47) throw new RequestError("Invalid URL");
    if (!reValidRequestUrl.test(incomingUrl) || reDotSegment.test(incomingUrl)) {
      validateRequestTarget(incomingUrl);
      return new URL(url).href;
    }
    return url;
  }
};
var toRequestError = (e) => {
  if (e instanceof RequestError) return e;
  return new RequestError(e.message, { cause: e });
};
var GlobalRequest = global.Request;
var Request$1 = class Request$12 extends GlobalRequest {
  static [Symbol.hasInstance](instance) {
    if (this === Request$12) return instance instanceof GlobalRequest || Function.prototype[Symbol.hasInstance].call(this, instance);
    return Function.prototype[Symbol.hasInstance].call(this, instance);
  }
  constructor(input, options) {
    if (typeof input === "object" && getRequestCache in input) {
      const hasReplacementBody = options !== void 0 && "body" in options && options.body != null;
      if (input[bodyConsumedDirectlyKey] && !hasReplacementBody) throw new TypeError("Cannot construct a Request with a Request object that has already been used.");
      input = input[getRequestCache]();
    }
    if (typeof options?.body?.getReader !== "undefined") options.duplex ??= "half";
    super(input, options);
  }
};
var wrapBodyStream = /* @__PURE__ */ Symbol("wrapBodyStream");
var byteExactEncodings = /* @__PURE__ */ new Set([
  "latin1",
  "binary",
  "hex",
  "base64",
  "base64url"
]);
var isByteExactEncoding = (encoding) => encoding === null || byteExactEncodings.has(encoding);
var bodyBufferedBeforeDisconnectKey = /* @__PURE__ */ Symbol("bodyBufferedBeforeDisconnect");
var bodyBufferedLengthBeforeDisconnectKey = /* @__PURE__ */ Symbol("bodyBufferedLengthBeforeDisconnect");
var toBufferChunk = (chunk, encoding) => Buffer.isBuffer(chunk) ? chunk : Buffer.from(chunk, encoding ?? "utf8");
var isRecoverableDisconnectedIncoming = (incoming) => !(incoming instanceof Http2ServerRequest) && !!incoming.complete && !!incoming.readableAborted && typeof incoming.read === "function" && isByteExactEncoding(incoming.readableEncoding);
var recordBodyBufferedBeforeDisconnect = (incoming) => {
  if (incoming.readableDidRead || !isRecoverableDisconnectedIncoming(incoming)) return;
  const incomingWithRecovery = incoming;
  incomingWithRecovery[bodyBufferedLengthBeforeDisconnectKey] ??= incoming.readableLength;
};
var readBodyBufferedBeforeDisconnect = (incoming, chunks) => {
  if (incoming.readableDidRead && !chunks || !isRecoverableDisconnectedIncoming(incoming)) return;
  const incomingWithRecovery = incoming;
  if (incomingWithRecovery[bodyBufferedBeforeDisconnectKey] !== void 0) return incomingWithRecovery[bodyBufferedBeforeDisconnectKey];
  let result;
  const errored = incoming.errored;
  if (errored && errored.code !== "ECONNRESET") result = errored;
  else if (incomingWithRecovery[bodyBufferedLengthBeforeDisconnectKey] !== void 0 && incoming.readableLength !== incomingWithRecovery[bodyBufferedLengthBeforeDisconnectKey]) result = newBodyUnusableError();
  else {
    const bodyChunks = chunks ?? [];
    let chunk;
    while ((chunk = incoming.read()) !== null) bodyChunks.push(toBufferChunk(chunk, incoming.readableEncoding));
    const buffer = bodyChunks.length === 1 ? bodyChunks[0] : Buffer.concat(bodyChunks);
    result = buffer;
    const contentLength = incoming.headers["content-length"];
    if (typeof contentLength === "string" && /^\d+$/.test(contentLength)) {
      const expectedLength = Number(contentLength);
      if (Number.isSafeInteger(expectedLength) && buffer.length !== expectedLength) result = newBodyUnusableError();
    }
  }
  incomingWithRecovery[bodyBufferedBeforeDisconnectKey] = result;
  return result;
};
var enqueueBufferedBody = (controller, buffered) => {
  if (buffered instanceof Error) {
    controller.error(buffered);
    return;
  }
  if (buffered.length > 0) controller.enqueue(buffered);
  controller.close();
};
var newRequestFromIncoming = (method, url, headers, incoming, abortController) => {
  const init = {
    method,
    headers,
    signal: abortController.signal
  };
  if (method === "TRACE") {
    init.method = "GET";
    const req = new Request$1(url, init);
    Object.defineProperty(req, "method", { get() {
      return "TRACE";
    } });
    return req;
  }
  if (!(method === "GET" || method === "HEAD")) if ("rawBody" in incoming && incoming.rawBody instanceof Buffer) init.body = new ReadableStream({ start(controller) {
    controller.enqueue(incoming.rawBody);
    controller.close();
  } });
  else if (incoming[wrapBodyStream]) {
    let reader;
    init.body = new ReadableStream({ async pull(controller) {
      try {
        if (!reader) {
          const buffered = readBodyBufferedBeforeDisconnect(incoming);
          if (buffered !== void 0) {
            enqueueBufferedBody(controller, buffered);
            return;
          }
        }
        reader ||= Readable.toWeb(incoming).getReader();
        const { done: done3, value } = await reader.read();
        if (done3) controller.close();
        else controller.enqueue(value);
      } catch (error2) {
        controller.error(error2);
      }
    } });
  } else {
    const buffered = readBodyBufferedBeforeDisconnect(incoming);
    if (buffered !== void 0) init.body = new ReadableStream({ start(controller) {
      enqueueBufferedBody(controller, buffered);
    } });
    else init.body = Readable.toWeb(incoming);
  }
  return new Request$1(url, init);
};
var getRequestCache = /* @__PURE__ */ Symbol("getRequestCache");
var requestCache = /* @__PURE__ */ Symbol("requestCache");
var incomingKey = /* @__PURE__ */ Symbol("incomingKey");
var urlKey = /* @__PURE__ */ Symbol("urlKey");
var methodKey = /* @__PURE__ */ Symbol("methodKey");
var headersKey = /* @__PURE__ */ Symbol("headersKey");
var abortControllerKey = /* @__PURE__ */ Symbol("abortControllerKey");
var signalControllerKey = /* @__PURE__ */ Symbol("signalControllerKey");
var getAbortController = /* @__PURE__ */ Symbol("getAbortController");
var abortRequest = /* @__PURE__ */ Symbol("abortRequest");
var bodyBufferKey = /* @__PURE__ */ Symbol("bodyBuffer");
var bodyReadPromiseKey = /* @__PURE__ */ Symbol("bodyReadPromise");
var bodyConsumedDirectlyKey = /* @__PURE__ */ Symbol("bodyConsumedDirectly");
var bodyLockReaderKey = /* @__PURE__ */ Symbol("bodyLockReader");
var abortReasonKey = /* @__PURE__ */ Symbol("abortReason");
var newBodyUnusableError = () => {
  return /* @__PURE__ */ new TypeError("Body is unusable");
};
var rejectBodyUnusable = () => {
  return Promise.reject(newBodyUnusableError());
};
var textDecoder = new TextDecoder();
var consumeBodyDirectOnce = (request) => {
  if (request[bodyConsumedDirectlyKey]) return rejectBodyUnusable();
  request[bodyConsumedDirectlyKey] = true;
};
var toArrayBuffer = (buf) => {
  return buf.buffer.slice(buf.byteOffset, buf.byteOffset + buf.byteLength);
};
var contentType = (request) => {
  return (request[headersKey] ||= newHeadersFromIncoming(request[incomingKey])).get("content-type") || "";
};
var methodTokenRegExp = /^[!#$%&'*+\-.^_`|~0-9A-Za-z]+$/;
var normalizeIncomingMethod = (method) => {
  if (typeof method !== "string" || method.length === 0) return "GET";
  switch (method) {
    case "DELETE":
    case "GET":
    case "HEAD":
    case "OPTIONS":
    case "PATCH":
    case "POST":
    case "PUT":
    case "QUERY":
      return method;
  }
  const upper = method.toUpperCase();
  switch (upper) {
    case "DELETE":
    case "GET":
    case "HEAD":
    case "OPTIONS":
    case "POST":
    case "PUT":
      return upper;
    default:
      return method;
  }
};
var validateDirectReadMethod = (method) => {
  if (!methodTokenRegExp.test(method)) return /* @__PURE__ */ new TypeError(`'${method}' is not a valid HTTP method.`);
  const normalized = method.toUpperCase();
  if (normalized === "CONNECT" || normalized === "TRACK" || normalized === "TRACE" && method !== "TRACE") return /* @__PURE__ */ new TypeError(`'${method}' HTTP method is unsupported.`);
};
var readBodyWithFastPath = (request, method, fromBuffer) => {
  if (request[bodyConsumedDirectlyKey]) return rejectBodyUnusable();
  const methodName = request.method;
  if (methodName === "GET" || methodName === "HEAD") return request[getRequestCache]()[method]();
  const methodValidationError = validateDirectReadMethod(methodName);
  if (methodValidationError) return Promise.reject(methodValidationError);
  if (request[requestCache]) {
    if (methodName !== "TRACE") return request[requestCache][method]();
  }
  const alreadyUsedError = consumeBodyDirectOnce(request);
  if (alreadyUsedError) return alreadyUsedError;
  const raw2 = readRawBodyIfAvailable(request);
  if (raw2) {
    const result = Promise.resolve(fromBuffer(raw2, request));
    request[bodyBufferKey] = void 0;
    return result;
  }
  return readBodyDirect(request).then((buf) => {
    const result = fromBuffer(buf, request);
    request[bodyBufferKey] = void 0;
    return result;
  });
};
var readRawBodyIfAvailable = (request) => {
  const incoming = request[incomingKey];
  if ("rawBody" in incoming && incoming.rawBody instanceof Buffer) return incoming.rawBody;
};
var normalizeAbortError = (request, incoming) => {
  if (incoming.errored) return incoming.errored;
  const reason = request[abortReasonKey];
  if (reason !== void 0) return reason instanceof Error ? reason : new Error(String(reason));
  return /* @__PURE__ */ new Error("Client connection prematurely closed.");
};
var readBodyDirect = (request) => {
  if (request[bodyBufferKey]) return Promise.resolve(request[bodyBufferKey]);
  if (request[bodyReadPromiseKey]) return request[bodyReadPromiseKey];
  const incoming = request[incomingKey];
  if (incoming.readableDidRead) return rejectBodyUnusable();
  const buffered = readBodyBufferedBeforeDisconnect(incoming);
  if (buffered !== void 0) {
    if (buffered instanceof Error) return Promise.reject(buffered);
    request[bodyBufferKey] = buffered;
    return Promise.resolve(buffered);
  }
  const promise = new Promise((resolve3, reject) => {
    const chunks = [];
    let settled = false;
    const finish = (callback) => {
      if (settled) return;
      settled = true;
      cleanup();
      callback();
    };
    const recoverCompleteBodyAfterDisconnect = (error2) => {
      const streamError = incoming.errored ?? error2;
      if (!isRecoverableDisconnectedIncoming(incoming) || streamError && streamError.code !== "ECONNRESET") return false;
      finish(() => {
        const recovered = readBodyBufferedBeforeDisconnect(incoming, chunks);
        if (recovered instanceof Error) reject(recovered);
        else if (recovered === void 0) reject(error2 ?? normalizeAbortError(request, incoming));
        else {
          request[bodyBufferKey] = recovered;
          resolve3(recovered);
        }
      });
      return true;
    };
    const onData = (chunk) => {
      chunks.push(toBufferChunk(chunk, incoming.readableEncoding));
    };
    const onEnd = () => {
      finish(() => {
        const buffer = chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
        request[bodyBufferKey] = buffer;
        resolve3(buffer);
      });
    };
    const onError = (error2) => {
      if (recoverCompleteBodyAfterDisconnect(error2)) return;
      finish(() => {
        reject(error2);
      });
    };
    const onClose = () => {
      if (incoming.readableEnded) {
        onEnd();
        return;
      }
      if (recoverCompleteBodyAfterDisconnect()) return;
      finish(() => {
        reject(normalizeAbortError(request, incoming));
      });
    };
    const cleanup = () => {
      incoming.off("data", onData);
      incoming.off("end", onEnd);
      incoming.off("error", onError);
      incoming.off("close", onClose);
      request[bodyReadPromiseKey] = void 0;
    };
    incoming.on("data", onData);
    incoming.on("end", onEnd);
    incoming.on("error", onError);
    incoming.on("close", onClose);
    queueMicrotask(() => {
      if (settled) return;
      if (incoming.readableEnded) onEnd();
      else if (incoming.errored) onError(incoming.errored);
      else if (incoming.destroyed) onClose();
    });
  });
  request[bodyReadPromiseKey] = promise;
  return promise;
};
var requestPrototype = {
  get method() {
    return this[methodKey];
  },
  get url() {
    return this[urlKey];
  },
  get headers() {
    return this[headersKey] ||= newHeadersFromIncoming(this[incomingKey]);
  },
  [abortRequest](reason) {
    if (this[abortReasonKey] === void 0) this[abortReasonKey] = reason;
    for (const key of [abortControllerKey, signalControllerKey]) {
      const abortController = this[key];
      if (abortController && !abortController.signal.aborted) abortController.abort(reason);
    }
  },
  [getAbortController]() {
    this[abortControllerKey] ||= new AbortController();
    if (this[abortReasonKey] !== void 0 && !this[abortControllerKey].signal.aborted) this[abortControllerKey].abort(this[abortReasonKey]);
    return this[abortControllerKey];
  },
  [getRequestCache]() {
    const abortController = this[getAbortController]();
    if (this[requestCache]) return this[requestCache];
    const method = this.method;
    if (this[bodyConsumedDirectlyKey] && !(method === "GET" || method === "HEAD")) {
      this[bodyBufferKey] = void 0;
      const init = {
        method: method === "TRACE" ? "GET" : method,
        headers: this.headers,
        signal: abortController.signal
      };
      if (method !== "TRACE") {
        init.body = new ReadableStream({ start(c) {
          c.close();
        } });
        init.duplex = "half";
      }
      const req = new Request$1(this[urlKey], init);
      if (method === "TRACE") Object.defineProperty(req, "method", { get() {
        return "TRACE";
      } });
      return this[requestCache] = req;
    }
    return this[requestCache] = newRequestFromIncoming(this.method, this[urlKey], this.headers, this[incomingKey], abortController);
  },
  get body() {
    if (!this[bodyConsumedDirectlyKey]) return this[getRequestCache]().body;
    const request = this[getRequestCache]();
    if (!this[bodyLockReaderKey] && request.body) this[bodyLockReaderKey] = request.body.getReader();
    return request.body;
  },
  get bodyUsed() {
    if (this[bodyConsumedDirectlyKey]) return true;
    if (this[requestCache]) return this[requestCache].bodyUsed;
    return false;
  }
};
Object.defineProperty(requestPrototype, "signal", { get() {
  const abortController = this[signalControllerKey] ||= new AbortController();
  if (this[abortReasonKey] !== void 0 && !abortController.signal.aborted) abortController.abort(this[abortReasonKey]);
  return abortController.signal;
} });
[
  "cache",
  "credentials",
  "destination",
  "duplex",
  "integrity",
  "mode",
  "redirect",
  "referrer",
  "referrerPolicy",
  "keepalive"
].forEach((k) => {
  Object.defineProperty(requestPrototype, k, { get() {
    return this[getRequestCache]()[k];
  } });
});
["clone", "formData"].forEach((k) => {
  Object.defineProperty(requestPrototype, k, { value: function() {
    if (this[bodyConsumedDirectlyKey]) {
      if (k === "clone") throw newBodyUnusableError();
      return rejectBodyUnusable();
    }
    return this[getRequestCache]()[k]();
  } });
});
Object.defineProperty(requestPrototype, "text", { value: function() {
  return readBodyWithFastPath(this, "text", (buf) => textDecoder.decode(buf));
} });
Object.defineProperty(requestPrototype, "arrayBuffer", { value: function() {
  return readBodyWithFastPath(this, "arrayBuffer", (buf) => toArrayBuffer(buf));
} });
Object.defineProperty(requestPrototype, "blob", { value: function() {
  return readBodyWithFastPath(this, "blob", (buf, request) => {
    const type = contentType(request);
    const init = type ? { headers: { "content-type": type } } : void 0;
    return new Response(buf, init).blob();
  });
} });
Object.defineProperty(requestPrototype, "bytes", { value: function() {
  return this.arrayBuffer().then((buf) => new Uint8Array(buf));
} });
Object.defineProperty(requestPrototype, "json", { value: function() {
  if (this[bodyConsumedDirectlyKey]) return rejectBodyUnusable();
  return this.text().then(JSON.parse);
} });
Object.defineProperty(requestPrototype, /* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom"), { value: function(depth, options, inspectFn) {
  return `Request (lightweight) ${inspectFn({
    method: this.method,
    url: this.url,
    headers: this.headers,
    nativeRequest: this[requestCache]
  }, {
    ...options,
    depth: depth == null ? null : depth - 1
  })}`;
} });
Object.setPrototypeOf(requestPrototype, Request$1.prototype);
var newRequest = (incoming, defaultHostname) => {
  const req = Object.create(requestPrototype);
  req[incomingKey] = incoming;
  req[methodKey] = normalizeIncomingMethod(incoming.method);
  const incomingUrl = incoming.url || "";
  if (incomingUrl[0] !== "/" && (incomingUrl.startsWith("http://") || incomingUrl.startsWith("https://"))) {
    if (incoming instanceof Http2ServerRequest) throw new RequestError("Absolute URL for :path is not allowed in HTTP/2");
    try {
      validateRequestTarget(incomingUrl);
      req[urlKey] = new URL(incomingUrl).href;
    } catch (e) {
      throw new RequestError("Invalid absolute URL", { cause: e });
    }
    return req;
  }
  const host = (incoming instanceof Http2ServerRequest ? incoming.authority : incoming.headers.host) || defaultHostname;
  if (!host) throw new RequestError("Missing host header");
  let scheme;
  if (incoming instanceof Http2ServerRequest) {
    scheme = incoming.scheme;
    if (!(scheme === "http" || scheme === "https")) throw new RequestError("Unsupported scheme");
  } else scheme = incoming.socket && incoming.socket.encrypted ? "https" : "http";
  try {
    req[urlKey] = buildUrl(scheme, host, incomingUrl);
  } catch (e) {
    if (e instanceof RequestError) throw e;
    else throw new RequestError("Invalid URL", { cause: e });
  }
  return req;
};
var defaultContentType = "text/plain; charset=UTF-8";
var responseCache = /* @__PURE__ */ Symbol("responseCache");
var getResponseCache = /* @__PURE__ */ Symbol("getResponseCache");
var cacheKey = /* @__PURE__ */ Symbol("cache");
var GlobalResponse = global.Response;
var Response$1 = class Response$12 {
  #body;
  #init;
  static [Symbol.hasInstance](instance) {
    if (this === Response$12) return instance instanceof GlobalResponse || Function.prototype[Symbol.hasInstance].call(this, instance);
    return Function.prototype[Symbol.hasInstance].call(this, instance);
  }
  [getResponseCache]() {
    const cache = this[cacheKey];
    const liveHeaders = cache && cache[2] instanceof Headers ? cache[2] : void 0;
    delete this[cacheKey];
    return this[responseCache] ||= new GlobalResponse(this.#body, liveHeaders ? {
      status: this.#init?.status,
      statusText: this.#init?.statusText,
      headers: liveHeaders
    } : this.#init);
  }
  constructor(body, init) {
    let headers;
    this.#body = body;
    if (init instanceof GlobalResponse) {
      const cachedGlobalResponse = init[responseCache];
      if (cachedGlobalResponse) {
        this.#init = cachedGlobalResponse;
        this[getResponseCache]();
        return;
      }
      this.#init = #init in init ? init.#init : init;
      headers = new Headers(init.headers);
    } else this.#init = init;
    if (body == null || typeof body === "string" || typeof body?.getReader !== "undefined" || body instanceof Blob && !body.type || body instanceof Uint8Array) this[cacheKey] = [
      init?.status || 200,
      body ?? null,
      headers || init?.headers
    ];
  }
  get headers() {
    const cache = this[cacheKey];
    if (cache) {
      if (!(cache[2] instanceof Headers)) cache[2] = new Headers(cache[2] || (cache[1] === null ? void 0 : { "content-type": defaultContentType }));
      return cache[2];
    }
    return this[getResponseCache]().headers;
  }
  get status() {
    return this[cacheKey]?.[0] ?? this[getResponseCache]().status;
  }
  get ok() {
    const status = this.status;
    return status >= 200 && status < 300;
  }
};
[
  "body",
  "bodyUsed",
  "redirected",
  "statusText",
  "trailers",
  "type",
  "url"
].forEach((k) => {
  Object.defineProperty(Response$1.prototype, k, { get() {
    return this[getResponseCache]()[k];
  } });
});
[
  "arrayBuffer",
  "blob",
  "bytes",
  "clone",
  "formData",
  "json",
  "text"
].forEach((k) => {
  Object.defineProperty(Response$1.prototype, k, { value: function() {
    return this[getResponseCache]()[k]();
  } });
});
Object.defineProperty(Response$1.prototype, /* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom"), { value: function(depth, options, inspectFn) {
  return `Response (lightweight) ${inspectFn({
    status: this.status,
    headers: this.headers,
    ok: this.ok,
    nativeResponse: this[responseCache]
  }, {
    ...options,
    depth: depth == null ? null : depth - 1
  })}`;
} });
Object.setPrototypeOf(Response$1, GlobalResponse);
Object.setPrototypeOf(Response$1.prototype, GlobalResponse.prototype);
var validRedirectUrl = /^https?:\/\/[!#-;=?-[\]_a-z~A-Z]+$/;
var parseRedirectUrl = (url) => {
  if (url instanceof URL) return url.href;
  if (validRedirectUrl.test(url)) return url;
  return new URL(url).href;
};
var validRedirectStatuses = /* @__PURE__ */ new Set([
  301,
  302,
  303,
  307,
  308
]);
Object.defineProperty(Response$1, "redirect", {
  value: function redirect(url, status = 302) {
    if (!validRedirectStatuses.has(status)) throw new RangeError("Invalid status code");
    return new Response$1(null, {
      status,
      headers: { location: parseRedirectUrl(url) }
    });
  },
  writable: true,
  configurable: true
});
Object.defineProperty(Response$1, "json", {
  value: function json(data, init) {
    const body = JSON.stringify(data);
    if (body === void 0) throw new TypeError("The data is not JSON serializable");
    const initHeaders = init?.headers;
    let headers;
    if (initHeaders) {
      headers = new Headers(initHeaders);
      if (!headers.has("content-type")) headers.set("content-type", "application/json");
    } else headers = { "content-type": "application/json" };
    return new Response$1(body, {
      status: init?.status ?? 200,
      statusText: init?.statusText,
      headers
    });
  },
  writable: true,
  configurable: true
});
async function readWithoutBlocking(readPromise) {
  return Promise.race([readPromise, Promise.resolve().then(() => Promise.resolve(void 0))]);
}
function writeFromReadableStreamDefaultReader(reader, writable, currentReadPromise) {
  const cancel2 = (error2) => {
    reader.cancel(error2).catch(() => {
    });
  };
  const stream = writable.stream;
  if (writable.destroyed || stream?.closed || stream?.destroyed) {
    cancel2();
    return reader.closed;
  }
  writable.on("close", cancel2);
  writable.on("error", cancel2);
  (currentReadPromise ?? reader.read()).then(flow, handleStreamError);
  return reader.closed.finally(() => {
    writable.off("close", cancel2);
    writable.off("error", cancel2);
  });
  function handleStreamError(error2) {
    if (error2) writable.destroy(error2);
  }
  function onDrain() {
    reader.read().then(flow, handleStreamError);
  }
  function flow({ done: done3, value }) {
    try {
      if (done3) writable.end();
      else if (!writable.write(value)) writable.once("drain", onDrain);
      else reader.read().then(flow, handleStreamError);
    } catch (e) {
      handleStreamError(e);
    }
  }
}
function writeFromReadableStream(stream, writable) {
  if (stream.locked) throw new TypeError("ReadableStream is locked.");
  else if (writable.destroyed) {
    stream.cancel().catch(() => {
    });
    return;
  }
  return writeFromReadableStreamDefaultReader(stream.getReader(), writable);
}
var buildOutgoingHttpHeaders = (headers, defaultContentType2) => {
  const res = {};
  if (!(headers instanceof Headers)) headers = new Headers(headers ?? void 0);
  if (headers.has("set-cookie")) {
    const cookies = [];
    for (const [k, v] of headers) if (k === "set-cookie") cookies.push(v);
    else res[k] = v;
    if (cookies.length > 0) res["set-cookie"] = cookies;
  } else for (const [k, v] of headers) res[k] = v;
  if (defaultContentType2) res["content-type"] ??= defaultContentType2;
  return res;
};
var outgoingEnded = /* @__PURE__ */ Symbol("outgoingEnded");
var incomingDraining = /* @__PURE__ */ Symbol("incomingDraining");
var DRAIN_TIMEOUT_MS = 500;
var MAX_DRAIN_BYTES = 64 * 1024 * 1024;
var drainIncoming = (incoming) => {
  const incomingWithDrainState = incoming;
  if (incoming.destroyed || incomingWithDrainState[incomingDraining]) return;
  incomingWithDrainState[incomingDraining] = true;
  if (incoming instanceof Http2ServerRequest) {
    try {
      incoming.stream?.close?.(constants2.NGHTTP2_NO_ERROR);
    } catch {
    }
    return;
  }
  let bytesRead = 0;
  const cleanup = () => {
    clearTimeout(timer);
    incoming.off("data", onData);
    incoming.off("end", cleanup);
    incoming.off("error", cleanup);
  };
  const forceClose = () => {
    cleanup();
    const socket = incoming.socket;
    if (socket && !socket.destroyed) {
      if (typeof socket.destroySoon === "function") socket.destroySoon();
      else if (typeof socket.destroy === "function") socket.destroy();
    }
  };
  const timer = setTimeout(forceClose, DRAIN_TIMEOUT_MS);
  timer.unref?.();
  const onData = (chunk) => {
    bytesRead += chunk.length;
    if (bytesRead > MAX_DRAIN_BYTES) forceClose();
  };
  incoming.on("data", onData);
  incoming.on("end", cleanup);
  incoming.on("error", cleanup);
  incoming.resume();
};
var makeCloseHandler = (req, incoming, outgoing, needsBodyCleanup) => () => {
  if (incoming.errored) {
    recordBodyBufferedBeforeDisconnect(incoming);
    req[abortRequest](incoming.errored.toString());
  } else if (!outgoing.writableFinished || incoming instanceof Http2ServerRequest && incoming.aborted) {
    recordBodyBufferedBeforeDisconnect(incoming);
    req[abortRequest]("Client connection prematurely closed.");
  }
  if (needsBodyCleanup && !incoming.readableEnded) setTimeout(() => {
    if (!incoming.readableEnded) setTimeout(() => {
      drainIncoming(incoming);
    });
  });
};
var isImmediateCacheableResponse = (res) => {
  if (!(cacheKey in res)) return false;
  const body = res[cacheKey][1];
  return body === null || typeof body === "string" || body instanceof Uint8Array;
};
var handleRequestError = () => new Response(null, { status: 400 });
var handleFetchError = (e) => new Response(null, { status: e instanceof Error && (e.name === "TimeoutError" || e.constructor.name === "TimeoutError") ? 504 : 500 });
var handleResponseError = (e, outgoing) => {
  const err = e instanceof Error ? e : new Error("unknown error", { cause: e });
  if (err.code === "ERR_STREAM_PREMATURE_CLOSE") console.info("The user aborted a request.");
  else {
    console.error(e);
    if (!outgoing.headersSent) {
      if (outgoing instanceof ServerResponse) outgoing._contentLength = null;
      outgoing.writeHead(500, { "Content-Type": "text/plain" });
      outgoing.end("Internal Server Error");
    }
    outgoing.destroy(err);
  }
};
var flushHeaders = (outgoing) => {
  if ("flushHeaders" in outgoing && outgoing.writable) outgoing.flushHeaders();
};
var trySetContentLength = (outgoing, status, length) => {
  const http1 = outgoing;
  if (http1._contentLength === null && http1._hasBody && http1.useChunkedEncodingByDefault && !http1._removedContLen && status >= 200 && status !== 204 && status !== 304 && !outgoing.hasHeader("content-length") && !outgoing.hasHeader("transfer-encoding") && !outgoing.hasHeader("trailer")) {
    http1._contentLength = length;
    return true;
  }
  return false;
};
var writeDefaultHeaders = (outgoing, status, length) => {
  if (trySetContentLength(outgoing, status, length)) outgoing.writeHead(status, { "Content-Type": defaultContentType });
  else outgoing.writeHead(status, {
    "Content-Type": defaultContentType,
    "Content-Length": length
  });
};
var responseViaCache = async (res, outgoing) => {
  let [status, body, header] = res[cacheKey];
  if (!header) {
    if (body === null) {
      outgoing.writeHead(status);
      outgoing.end();
    } else if (typeof body === "string") {
      writeDefaultHeaders(outgoing, status, Buffer.byteLength(body));
      outgoing.end(body);
    } else if (body instanceof Uint8Array) {
      writeDefaultHeaders(outgoing, status, body.byteLength);
      outgoing.end(body);
    } else if (body instanceof Blob) {
      writeDefaultHeaders(outgoing, status, body.size);
      outgoing.end(new Uint8Array(await body.arrayBuffer()));
    } else {
      outgoing.writeHead(status, { "Content-Type": defaultContentType });
      flushHeaders(outgoing);
      await writeFromReadableStream(body, outgoing)?.catch((e) => handleResponseError(e, outgoing));
    }
    outgoing[outgoingEnded]?.();
    return;
  }
  let hasContentLength = false;
  let plainHeaders = false;
  let canAutoLength = true;
  if (header instanceof Headers) {
    hasContentLength = header.has("content-length");
    header = buildOutgoingHttpHeaders(header, body === null ? void 0 : defaultContentType);
  } else if (Array.isArray(header)) {
    const headerObj = new Headers(header);
    hasContentLength = headerObj.has("content-length");
    header = buildOutgoingHttpHeaders(headerObj, body === null ? void 0 : defaultContentType);
  } else {
    plainHeaders = true;
    for (const key in header) {
      if (key.length === 14 && key.toLowerCase() === "content-length") {
        hasContentLength = true;
        break;
      }
      if (key.length === 17 && key.toLowerCase() === "transfer-encoding" || key.length === 7 && key.toLowerCase() === "trailer") canAutoLength = false;
    }
  }
  if (!hasContentLength) {
    let length;
    if (typeof body === "string") length = Buffer.byteLength(body);
    else if (body instanceof Uint8Array) length = body.byteLength;
    else if (body instanceof Blob) length = body.size;
    if (length !== void 0 && (!plainHeaders || !canAutoLength || !trySetContentLength(outgoing, status, length))) {
      if (plainHeaders) header = { ...header };
      header["Content-Length"] = length;
    }
  }
  outgoing.writeHead(status, header);
  if (body == null) outgoing.end();
  else if (typeof body === "string" || body instanceof Uint8Array) outgoing.end(body);
  else if (body instanceof Blob) outgoing.end(new Uint8Array(await body.arrayBuffer()));
  else {
    flushHeaders(outgoing);
    await writeFromReadableStream(body, outgoing)?.catch((e) => handleResponseError(e, outgoing));
  }
  outgoing[outgoingEnded]?.();
};
var isPromise = (res) => typeof res.then === "function";
var responseViaResponseObject = async (res, outgoing, options = {}) => {
  if (isPromise(res)) if (options.errorHandler) try {
    res = await res;
  } catch (err) {
    const errRes = await options.errorHandler(err);
    if (!errRes) return;
    res = errRes;
  }
  else res = await res.catch(handleFetchError);
  if (cacheKey in res) return responseViaCache(res, outgoing);
  const resHeaderRecord = buildOutgoingHttpHeaders(res.headers, res.body === null ? void 0 : defaultContentType);
  if (res.body) {
    const reader = res.body.getReader();
    const values = [];
    let done3 = false;
    let currentReadPromise = void 0;
    if (resHeaderRecord["transfer-encoding"] !== "chunked") {
      let maxReadCount = 2;
      for (let i = 0; i < maxReadCount; i++) {
        currentReadPromise ||= reader.read();
        const chunk = await readWithoutBlocking(currentReadPromise);
        if (!chunk) {
          if (i === 1) {
            await new Promise((resolve3) => setTimeout(resolve3));
            maxReadCount = 3;
            continue;
          }
          break;
        }
        currentReadPromise = void 0;
        if (chunk.value) values.push(chunk.value);
        if (chunk.done) {
          done3 = true;
          break;
        }
      }
      if (done3 && !("content-length" in resHeaderRecord)) resHeaderRecord["content-length"] = values.reduce((acc, value) => acc + value.length, 0);
    }
    outgoing.writeHead(res.status, resHeaderRecord);
    values.forEach((value) => {
      outgoing.write(value);
    });
    if (done3) outgoing.end();
    else {
      if (values.length === 0) flushHeaders(outgoing);
      await writeFromReadableStreamDefaultReader(reader, outgoing, currentReadPromise);
    }
  } else if (resHeaderRecord[X_ALREADY_SENT]) {
  } else {
    outgoing.writeHead(res.status, resHeaderRecord);
    outgoing.end();
  }
  outgoing[outgoingEnded]?.();
};
var getRequestListener = (fetchCallback, options = {}) => {
  const autoCleanupIncoming = options.autoCleanupIncoming ?? true;
  if (options.overrideGlobalObjects !== false && global.Request !== Request$1) {
    Object.defineProperty(global, "Request", { value: Request$1 });
    Object.defineProperty(global, "Response", { value: Response$1 });
  }
  return async (incoming, outgoing) => {
    let res, req;
    let needsBodyCleanup = false;
    let closeHandlerAttached = false;
    const ensureCloseHandler = () => {
      if (!req || closeHandlerAttached) return;
      closeHandlerAttached = true;
      outgoing.on("close", makeCloseHandler(req, incoming, outgoing, needsBodyCleanup));
    };
    try {
      req = newRequest(incoming, options.hostname);
      needsBodyCleanup = autoCleanupIncoming && !(incoming.method === "GET" || incoming.method === "HEAD");
      if (needsBodyCleanup) {
        incoming[wrapBodyStream] = true;
        if (incoming instanceof Http2ServerRequest) outgoing[outgoingEnded] = () => {
          if (!incoming.readableEnded) setTimeout(() => {
            if (!incoming.readableEnded) setTimeout(() => {
              incoming.destroy();
              outgoing.destroy();
            });
          });
        };
      }
      res = fetchCallback(req, {
        incoming,
        outgoing
      });
      if (!isPromise(res) && isImmediateCacheableResponse(res)) {
        if (needsBodyCleanup && !incoming.readableEnded) outgoing.once("finish", () => {
          if (!incoming.readableEnded) drainIncoming(incoming);
        });
        return await responseViaCache(res, outgoing);
      }
      ensureCloseHandler();
    } catch (e) {
      if (!res) if (options.errorHandler) {
        ensureCloseHandler();
        res = await options.errorHandler(req ? e : toRequestError(e));
        if (!res) return;
      } else if (!req) res = handleRequestError();
      else res = handleFetchError(e);
      else return handleResponseError(e, outgoing);
    }
    try {
      return await responseViaResponseObject(res, outgoing, options);
    } catch (e) {
      return handleResponseError(e, outgoing);
    }
  };
};
var CloseEvent = globalThis.CloseEvent ?? class extends Event {
  #eventInitDict;
  constructor(type, eventInitDict = {}) {
    super(type, eventInitDict);
    this.#eventInitDict = eventInitDict;
  }
  get wasClean() {
    return this.#eventInitDict.wasClean ?? false;
  }
  get code() {
    return this.#eventInitDict.code ?? 0;
  }
  get reason() {
    return this.#eventInitDict.reason ?? "";
  }
};
var ErrorEvent = globalThis.ErrorEvent ?? class extends Event {
  #eventInitDict;
  constructor(type, eventInitDict = {}) {
    super(type, eventInitDict);
    this.#eventInitDict = eventInitDict;
  }
  get message() {
    return this.#eventInitDict.message ?? "";
  }
  get filename() {
    return this.#eventInitDict.filename ?? "";
  }
  get lineno() {
    return this.#eventInitDict.lineno ?? 0;
  }
  get colno() {
    return this.#eventInitDict.colno ?? 0;
  }
  get error() {
    return this.#eventInitDict.error ?? null;
  }
};
var generateConnectionSymbol = () => /* @__PURE__ */ Symbol("connection");
var CONNECTION_SYMBOL_KEY = /* @__PURE__ */ Symbol("CONNECTION_SYMBOL_KEY");
var WAIT_FOR_WEBSOCKET_SYMBOL = /* @__PURE__ */ Symbol("WAIT_FOR_WEBSOCKET_SYMBOL");
var upgradeWebSocket = defineWebSocketHelper(async (c, events, options) => {
  if (c.req.header("upgrade")?.toLowerCase() !== "websocket") return;
  const env = c.env;
  const waitForWebSocket = env[WAIT_FOR_WEBSOCKET_SYMBOL];
  if (!waitForWebSocket || !env.incoming) return new Response(null, { status: 500 });
  const connectionSymbol = generateConnectionSymbol();
  env[CONNECTION_SYMBOL_KEY] = connectionSymbol;
  (async () => {
    let ws;
    try {
      ws = await waitForWebSocket(env.incoming, connectionSymbol);
    } catch {
      return;
    }
    const messagesReceivedInStarting = [];
    const bufferMessage = (data, isBinary) => {
      messagesReceivedInStarting.push([data, isBinary]);
    };
    ws.on("message", bufferMessage);
    const ctx = {
      binaryType: "arraybuffer",
      close(code, reason) {
        ws.close(code, reason);
      },
      protocol: ws.protocol,
      raw: ws,
      get readyState() {
        return ws.readyState;
      },
      send(source, opts) {
        ws.send(source, { compress: opts?.compress });
      },
      url: new URL(c.req.url)
    };
    try {
      events?.onOpen?.(new Event("open"), ctx);
    } catch (e) {
      (options?.onError ?? console.error)(e);
    }
    const handleMessage = (data, isBinary) => {
      const datas = Array.isArray(data) ? data : [data];
      for (const data2 of datas) try {
        events?.onMessage?.(new MessageEvent("message", { data: isBinary ? data2 instanceof ArrayBuffer ? data2 : data2.buffer.slice(data2.byteOffset, data2.byteOffset + data2.byteLength) : typeof data2 === "string" ? data2 : Buffer.from(data2).toString("utf-8") }), ctx);
      } catch (e) {
        (options?.onError ?? console.error)(e);
      }
    };
    ws.off("message", bufferMessage);
    for (const message3 of messagesReceivedInStarting) handleMessage(...message3);
    ws.on("message", (data, isBinary) => {
      handleMessage(data, isBinary);
    });
    ws.on("close", (code, reason) => {
      try {
        events?.onClose?.(new CloseEvent("close", {
          code,
          reason: reason.toString()
        }), ctx);
      } catch (e) {
        (options?.onError ?? console.error)(e);
      }
    });
    ws.on("error", (error2) => {
      try {
        events?.onError?.(new ErrorEvent("error", { error: error2 }), ctx);
      } catch (e) {
        (options?.onError ?? console.error)(e);
      }
    });
  })();
  return new Response();
});

// node_modules/hono/dist/http-exception.js
var HTTPException = class extends Error {
  res;
  status;
  /**
  * Creates an instance of `HTTPException`.
  * @param status - HTTP status code for the exception. Defaults to 500.
  * @param options - Additional options for the exception.
  */
  constructor(status = 500, options) {
    super(options?.message, { cause: options?.cause });
    this.res = options?.res;
    this.status = status;
  }
  /**
  * Returns the response object associated with the exception.
  * If a response object is not provided, a new response is created with the error message and status code.
  * @returns The response object.
  */
  getResponse() {
    if (this.res) return new Response(this.res.body, {
      status: this.status,
      headers: this.res.headers
    });
    return new Response(this.message, { status: this.status });
  }
};

// node_modules/hono/dist/request/constants.js
var GET_MATCH_RESULT = /* @__PURE__ */ Symbol();

// node_modules/hono/dist/utils/buffer.js
var bufferToFormData = (arrayBuffer, contentType2) => {
  return new Response(arrayBuffer, { headers: { "Content-Type": contentType2.replace(/^[^;]+/, (mediaType) => mediaType.toLowerCase()) } }).formData();
};

// node_modules/hono/dist/utils/body.js
var MAX_NESTED_OBJECTS = 1e4;
var isRawRequest = (request) => "headers" in request;
var parseBody = async (request, options = /* @__PURE__ */ Object.create(null)) => {
  const { all = false, dot = false } = options;
  const mediaType = (isRawRequest(request) ? request.headers : request.raw.headers).get("Content-Type")?.split(";")[0].trim().toLowerCase();
  if (mediaType === "multipart/form-data" || mediaType === "application/x-www-form-urlencoded") return parseFormData(request, {
    all,
    dot
  });
  return {};
};
async function parseFormData(request, options) {
  if (!isRawRequest(request) && request.bodyCache.formData) return convertFormDataToBodyData(await request.bodyCache.formData, options);
  const headers = isRawRequest(request) ? request.headers : request.raw.headers;
  const arrayBuffer = await request.arrayBuffer();
  const formDataPromise = bufferToFormData(arrayBuffer, headers.get("Content-Type") || "");
  if (!isRawRequest(request)) request.bodyCache.formData = formDataPromise;
  const formData = await formDataPromise;
  if (formData) return convertFormDataToBodyData(formData, options);
  return {};
}
function convertFormDataToBodyData(formData, options) {
  const form = /* @__PURE__ */ Object.create(null);
  const nestingState = { count: 0 };
  formData.forEach((value, key) => {
    if (!(options.all || key.endsWith("[]"))) form[key] = value;
    else handleParsingAllValues(form, key, value);
  });
  if (options.dot) Object.entries(form).forEach(([key, value]) => {
    if (key.includes(".")) {
      handleParsingNestedValues(form, key, value, nestingState);
      delete form[key];
    }
  });
  return form;
}
var handleParsingAllValues = (form, key, value) => {
  if (form[key] !== void 0) {
    if (Array.isArray(form[key])) form[key].push(value);
    else form[key] = [form[key], value];
  } else if (!key.endsWith("[]")) form[key] = value;
  else form[key] = [value];
};
var handleParsingNestedValues = (form, key, value, state2) => {
  if (/(?:^|\.)(?:__proto__|constructor\.prototype)\./.test(key)) return;
  let nestedForm = form;
  const keys2 = key.split(".", 34);
  if (keys2.length > 33) throwNestingLimitExceeded();
  keys2.forEach((key2, index) => {
    if (index === keys2.length - 1) nestedForm[key2] = value;
    else {
      if (!nestedForm[key2] || typeof nestedForm[key2] !== "object" || Array.isArray(nestedForm[key2]) || nestedForm[key2] instanceof File) {
        if (state2.count++ >= MAX_NESTED_OBJECTS) throwNestingLimitExceeded();
        nestedForm[key2] = /* @__PURE__ */ Object.create(null);
      }
      nestedForm = nestedForm[key2];
    }
  });
};
var throwNestingLimitExceeded = () => {
  throw new Error("Nesting limit exceeded");
};

// node_modules/hono/dist/utils/url.js
var splitPath = (path2) => {
  const paths2 = path2.split("/");
  if (paths2[0] === "") paths2.shift();
  return paths2;
};
var splitRoutingPath = (routePath2) => {
  const { groups, path: path2 } = extractGroupsFromPath(routePath2);
  const paths2 = splitPath(path2);
  return replaceGroupMarks(paths2, groups);
};
var extractGroupsFromPath = (path2) => {
  const groups = [];
  path2 = path2.replace(/\{[^}]+\}/g, (match2, index) => {
    const mark = `@${index}`;
    groups.push([mark, match2]);
    return mark;
  });
  return {
    groups,
    path: path2
  };
};
var replaceGroupMarks = (paths2, groups) => {
  for (let i = groups.length - 1; i >= 0; i--) {
    const [mark] = groups[i];
    for (let j = paths2.length - 1; j >= 0; j--) if (paths2[j].includes(mark)) {
      paths2[j] = paths2[j].replace(mark, groups[i][1]);
      break;
    }
  }
  return paths2;
};
var patternCache = {};
var getPattern = (label3, next) => {
  if (label3 === "*") return "*";
  const match2 = label3.match(/^\:([^\{\}]+)(?:\{(.+)\})?$/);
  if (match2) {
    const cacheKey2 = `${label3}#${next}`;
    if (!patternCache[cacheKey2]) {
      if (match2[2]) patternCache[cacheKey2] = next === "" ? [
        cacheKey2,
        match2[1],
        new RegExp(`^(?:${match2[2]})(?=/$)`)
      ] : next && next[0] !== ":" && next[0] !== "*" ? [
        cacheKey2,
        match2[1],
        new RegExp(`^(?:${match2[2]})(?=/${next})`)
      ] : [
        label3,
        match2[1],
        new RegExp(`^(?:${match2[2]})$`)
      ];
      else patternCache[cacheKey2] = [
        label3,
        match2[1],
        true
      ];
    }
    return patternCache[cacheKey2];
  }
  return null;
};
var tryDecode = (str, decoder) => {
  try {
    return decoder(str);
  } catch {
    return str.replace(/(?:%[0-9A-Fa-f]{2})+/g, (match2) => {
      try {
        return decoder(match2);
      } catch {
        return match2;
      }
    });
  }
};
var decodeURIWithPreservedPercent = (value) => decodeURI(value.includes("%25") ? value.replace(/%25/g, "%2525") : value);
var getPath = (request) => {
  const url = request.url;
  const start2 = url.charCodeAt(0) === 47 ? 0 : url.indexOf("/", url.indexOf(":") + 4);
  let i = start2;
  for (; i < url.length; i++) {
    const charCode = url.charCodeAt(i);
    if (charCode === 37) {
      const queryIndex = url.indexOf("?", i);
      const hashIndex = url.indexOf("#", i);
      const end = queryIndex === -1 ? hashIndex === -1 ? void 0 : hashIndex : hashIndex === -1 ? queryIndex : Math.min(queryIndex, hashIndex);
      const path2 = url.slice(start2, end);
      const decoded = tryDecode(path2, decodeURIWithPreservedPercent);
      if (/%(?![0-9A-Fa-f]{2})/.test(path2)) {
        const rewritten3 = new URL("http://localhost");
        rewritten3.pathname = decoded.replace(/[\\\t\n\r]/g, encodeURIComponent);
        if (tryDecode(rewritten3.pathname, decodeURIWithPreservedPercent) !== decoded) return tryDecode(path2.replace(/%(?![0-9A-Fa-f]{2})/g, "%25"), decodeURIWithPreservedPercent);
      }
      return decoded;
    } else if (charCode === 63 || charCode === 35) break;
  }
  return url.slice(start2, i);
};
var getPathNoStrict = (request) => {
  const result = getPath(request);
  return result.length > 1 && result.at(-1) === "/" ? result.slice(0, -1) : result;
};
var mergePath = (base, sub, ...rest) => {
  if (rest.length) sub = mergePath(sub, ...rest);
  return `${base?.[0] === "/" ? "" : "/"}${base}${sub === "/" ? "" : `${base?.at(-1) === "/" ? "" : "/"}${sub?.[0] === "/" ? sub.slice(1) : sub}`}`;
};
var checkOptionalParameter = (path2) => {
  if (path2.charCodeAt(path2.length - 1) !== 63 || !path2.includes(":")) return null;
  const segments = path2.split("/");
  const results = [];
  let basePath = "";
  segments.forEach((segment) => {
    if (segment !== "" && !/\:/.test(segment)) basePath += "/" + segment;
    else if (/\:/.test(segment)) {
      if (segment.charCodeAt(segment.length - 1) === 63) {
        if (results.length === 0 && basePath === "") results.push("/");
        else results.push(basePath);
        const optionalSegment = segment.slice(0, -1);
        basePath += "/" + optionalSegment;
        results.push(basePath);
      } else basePath += "/" + segment;
    }
  });
  return results.filter((v, i, a) => a.indexOf(v) === i);
};
var tryDecodeURIComponent = (str) => str.indexOf("%") !== -1 ? tryDecode(str, decodeURIComponent_) : str;
var _decodeURI = (value) => {
  if (value.indexOf("+") !== -1) value = value.replace(/\+/g, " ");
  return tryDecodeURIComponent(value);
};
var _getQueryParam = (url, key, multiple) => {
  const hashIndex = url.indexOf("#", 8);
  if (hashIndex !== -1) url = url.slice(0, hashIndex);
  let encoded;
  if (!multiple && key && !/[%+&=]/.test(key)) {
    const queryIndex = url.indexOf("?", 8);
    let keyIndex2 = queryIndex;
    if (keyIndex2 === -1) return;
    if (!url.startsWith(key, keyIndex2 + 1)) keyIndex2 = url.indexOf(`&${key}`, keyIndex2 + 1);
    while (keyIndex2 !== -1) {
      const trailingKeyCode = url.charCodeAt(keyIndex2 + key.length + 1);
      if (trailingKeyCode === 61 || trailingKeyCode === 38 || isNaN(trailingKeyCode)) {
        if (keyIndex2 > queryIndex && /(?:^|&)[^=&]*[%+]/.test(url.slice(queryIndex + 1, keyIndex2))) break;
        if (trailingKeyCode === 61) {
          const valueIndex = keyIndex2 + key.length + 2;
          const endIndex = url.indexOf("&", valueIndex);
          return _decodeURI(url.slice(valueIndex, endIndex === -1 ? void 0 : endIndex));
        }
        return "";
      }
      keyIndex2 = url.indexOf(`&${key}`, keyIndex2 + 1);
    }
    encoded = /[%+]/.test(url);
    if (!encoded) return;
  }
  const results = /* @__PURE__ */ Object.create(null);
  encoded ??= /[%+]/.test(url);
  let keyIndex = url.indexOf("?", 8);
  while (keyIndex !== -1) {
    const nextKeyIndex = url.indexOf("&", keyIndex + 1);
    let valueIndex = url.indexOf("=", keyIndex);
    if (valueIndex > nextKeyIndex && nextKeyIndex !== -1) valueIndex = -1;
    let name3 = url.slice(keyIndex + 1, valueIndex === -1 ? nextKeyIndex === -1 ? void 0 : nextKeyIndex : valueIndex);
    if (encoded) name3 = _decodeURI(name3);
    keyIndex = nextKeyIndex;
    if (name3 === "") continue;
    let value;
    if (valueIndex === -1) value = "";
    else {
      value = url.slice(valueIndex + 1, nextKeyIndex === -1 ? void 0 : nextKeyIndex);
      if (encoded) value = _decodeURI(value);
    }
    if (multiple) {
      if (!(results[name3] && Array.isArray(results[name3]))) results[name3] = [];
      results[name3].push(value);
    } else results[name3] ??= value;
  }
  return key ? results[key] : results;
};
var getQueryParam = _getQueryParam;
var getQueryParams = (url, key) => {
  return _getQueryParam(url, key, true);
};
var decodeURIComponent_ = decodeURIComponent;

// node_modules/hono/dist/request.js
var HonoRequest = class {
  /**
  * `.raw` can get the raw Request object.
  *
  * @see {@link https://hono.dev/docs/api/request#raw}
  *
  * @example
  * ```ts
  * // For Cloudflare Workers
  * app.post('/', async (c) => {
  *   const metadata = c.req.raw.cf?.hostMetadata?
  *   ...
  * })
  * ```
  */
  raw;
  #validatedData;
  #matchResult;
  routeIndex = 0;
  /**
  * `.path` can get the pathname of the request.
  *
  * @see {@link https://hono.dev/docs/api/request#path}
  *
  * @example
  * ```ts
  * app.get('/about/me', (c) => {
  *   const pathname = c.req.path // `/about/me`
  * })
  * ```
  */
  path;
  bodyCache = {};
  constructor(request, path2 = "/", matchResult = [[]]) {
    this.raw = request;
    this.path = path2;
    this.#matchResult = matchResult;
  }
  param(key) {
    return key ? this.#getDecodedParam(key) : this.#getAllDecodedParams();
  }
  #getDecodedParam(key) {
    const paramKey = this.#matchResult[0][this.routeIndex]?.[1][key];
    const param = this.#getParamValue(paramKey);
    return param && tryDecodeURIComponent(param);
  }
  #getAllDecodedParams() {
    const decoded = {};
    const keys2 = Object.keys(this.#matchResult[0][this.routeIndex]?.[1] ?? {});
    for (const key of keys2) {
      const value = this.#getParamValue(this.#matchResult[0][this.routeIndex][1][key]);
      if (value !== void 0) decoded[key] = tryDecodeURIComponent(value);
    }
    return decoded;
  }
  #getParamValue(paramKey) {
    return this.#matchResult[1] ? this.#matchResult[1][paramKey] : paramKey;
  }
  query(key) {
    return getQueryParam(this.url, key);
  }
  queries(key) {
    return getQueryParams(this.url, key);
  }
  header(name3) {
    if (name3) return this.raw.headers.get(name3) ?? void 0;
    const headerData = /* @__PURE__ */ Object.create(null);
    this.raw.headers.forEach((value, key) => {
      headerData[key] = value;
    });
    return headerData;
  }
  async parseBody(options) {
    return parseBody(this, options);
  }
  #cachedBody = (key) => {
    const { bodyCache, raw: raw2 } = this;
    const cachedBody = bodyCache[key];
    if (cachedBody) return cachedBody;
    for (const anyCachedKey in bodyCache) return bodyCache[anyCachedKey].then((body) => {
      if (anyCachedKey === "json") body = JSON.stringify(body);
      const contentType2 = anyCachedKey === "formData" ? void 0 : raw2.headers.get("content-type");
      return new Response(body, { headers: contentType2 ? { "Content-Type": contentType2 } : void 0 })[key]();
    });
    return bodyCache[key] = raw2[key]();
  };
  /**
  * `.json()` can parse Request body of type `application/json`
  *
  * @see {@link https://hono.dev/docs/api/request#json}
  *
  * @example
  * ```ts
  * app.post('/entry', async (c) => {
  *   const body = await c.req.json()
  * })
  * ```
  */
  json() {
    return this.#cachedBody("text").then((text2) => JSON.parse(text2));
  }
  /**
  * `.text()` can parse Request body of type `text/plain`
  *
  * @see {@link https://hono.dev/docs/api/request#text}
  *
  * @example
  * ```ts
  * app.post('/entry', async (c) => {
  *   const body = await c.req.text()
  * })
  * ```
  */
  text() {
    return this.#cachedBody("text");
  }
  /**
  * `.arrayBuffer()` parse Request body as an `ArrayBuffer`
  *
  * @see {@link https://hono.dev/docs/api/request#arraybuffer}
  *
  * @example
  * ```ts
  * app.post('/entry', async (c) => {
  *   const body = await c.req.arrayBuffer()
  * })
  * ```
  */
  arrayBuffer() {
    return this.#cachedBody("arrayBuffer");
  }
  /**
  * `.bytes()` parses the request body as a `Uint8Array`.
  *
  * @see {@link https://hono.dev/docs/api/request#bytes}
  *
  * @example
  * ```ts
  * app.post('/entry', async (c) => {
  *   const body = await c.req.bytes()
  * })
  * ```
  */
  bytes() {
    return this.#cachedBody("arrayBuffer").then((buffer) => new Uint8Array(buffer));
  }
  /**
  * Parses the request body as a `Blob`.
  * @example
  * ```ts
  * app.post('/entry', async (c) => {
  *   const body = await c.req.blob();
  * });
  * ```
  * @see https://hono.dev/docs/api/request#blob
  */
  blob() {
    return this.#cachedBody("blob");
  }
  /**
  * Parses the request body as `FormData`.
  * @example
  * ```ts
  * app.post('/entry', async (c) => {
  *   const body = await c.req.formData();
  * });
  * ```
  * @see https://hono.dev/docs/api/request#formdata
  */
  formData() {
    return this.#cachedBody("formData");
  }
  /**
  * Adds validated data to the request.
  *
  * @param target - The target of the validation.
  * @param data - The validated data to add.
  */
  addValidatedData(target2, data) {
    (this.#validatedData ??= {})[target2] = data;
  }
  valid(target2) {
    return this.#validatedData?.[target2];
  }
  /**
  * `.url` can get the request url strings.
  *
  * @see {@link https://hono.dev/docs/api/request#url}
  *
  * @example
  * ```ts
  * app.get('/about/me', (c) => {
  *   const url = c.req.url // `http://localhost:8787/about/me`
  *   ...
  * })
  * ```
  */
  get url() {
    return this.raw.url;
  }
  /**
  * `.method` can get the method name of the request.
  *
  * @see {@link https://hono.dev/docs/api/request#method}
  *
  * @example
  * ```ts
  * app.get('/about/me', (c) => {
  *   const method = c.req.method // `GET`
  * })
  * ```
  */
  get method() {
    return this.raw.method;
  }
  get [GET_MATCH_RESULT]() {
    return this.#matchResult;
  }
  /**
  * `.matchedRoutes` can return a matched route in the handler
  *
  * @deprecated
  *
  * Use matchedRoutes helper defined in "hono/route" instead.
  *
  * @see {@link https://hono.dev/docs/api/request#matchedroutes}
  *
  * @example
  * ```ts
  * app.use('*', async function logger(c, next) {
  *   await next()
  *   c.req.matchedRoutes.forEach(({ handler, method, path }, i) => {
  *     const name = handler.name || (handler.length < 2 ? '[handler]' : '[middleware]')
  *     console.log(
  *       method,
  *       ' ',
  *       path,
  *       ' '.repeat(Math.max(10 - path.length, 0)),
  *       name,
  *       i === c.req.routeIndex ? '<- respond from here' : ''
  *     )
  *   })
  * })
  * ```
  */
  get matchedRoutes() {
    return this.#matchResult[0].map(([[, route]]) => route);
  }
  /**
  * `.routePath` can retrieve the path registered within the handler
  *
  * @deprecated
  *
  * Use routePath helper defined in "hono/route" instead.
  *
  * @see {@link https://hono.dev/docs/api/request#routepath}
  *
  * @example
  * ```ts
  * app.get('/posts/:id', (c) => {
  *   return c.json({ path: c.req.routePath })
  * })
  * ```
  */
  get routePath() {
    return this.#matchResult[0].map(([[, route]]) => route)[this.routeIndex].path;
  }
};

// node_modules/hono/dist/utils/html.js
var HtmlEscapedCallbackPhase = {
  Stringify: 1,
  BeforeStream: 2,
  Stream: 3
};
var raw = (value, callbacks) => {
  const escapedString = new String(value);
  escapedString.isEscaped = true;
  escapedString.callbacks = callbacks;
  return escapedString;
};
var resolveCallback = async (str, phase, preserveCallbacks, context2, buffer) => {
  if (typeof str === "object" && !(str instanceof String)) {
    if (!(str instanceof Promise)) str = str.toString();
    if (str instanceof Promise) str = await str;
  }
  const callbacks = str.callbacks;
  if (!callbacks?.length) return Promise.resolve(str);
  if (buffer) buffer[0] += str;
  else buffer = [str];
  const resStr = Promise.all(callbacks.map((c) => c({
    phase,
    buffer,
    context: context2
  }))).then((res) => Promise.all(res.filter(Boolean).map((str2) => resolveCallback(str2, phase, false, context2, buffer))).then(() => buffer[0]));
  if (preserveCallbacks) return raw(await resStr, callbacks);
  else return resStr;
};

// node_modules/hono/dist/context.js
var TEXT_PLAIN = "text/plain; charset=UTF-8";
var setDefaultContentType = (contentType2, headers) => {
  return {
    "Content-Type": contentType2,
    ...headers
  };
};
var createResponseInstance = (body, init) => new Response(body, init);
var Context = class {
  #rawRequest;
  #req;
  /**
  * `.env` can get bindings (environment variables, secrets, KV namespaces, D1 database, R2 bucket etc.) in Cloudflare Workers.
  *
  * @see {@link https://hono.dev/docs/api/context#env}
  *
  * @example
  * ```ts
  * // Environment object for Cloudflare Workers
  * app.get('*', async c => {
  *   const counter = c.env.COUNTER
  * })
  * ```
  */
  env = {};
  #var;
  finalized = false;
  /**
  * `.error` can get the error object from the middleware if the Handler throws an error.
  *
  * @see {@link https://hono.dev/docs/api/context#error}
  *
  * @example
  * ```ts
  * app.use('*', async (c, next) => {
  *   await next()
  *   if (c.error) {
  *     // do something...
  *   }
  * })
  * ```
  */
  error;
  #status;
  #executionCtx;
  #res;
  #layout;
  #renderer;
  #notFoundHandler;
  #preparedHeaders;
  #matchResult;
  #path;
  /**
  * Creates an instance of the Context class.
  *
  * @param req - The Request object.
  * @param options - Optional configuration options for the context.
  */
  constructor(req, options) {
    this.#rawRequest = req;
    if (options) {
      this.#executionCtx = options.executionCtx;
      this.env = options.env;
      this.#notFoundHandler = options.notFoundHandler;
      this.#path = options.path;
      this.#matchResult = options.matchResult;
    }
  }
  /**
  * `.req` is the instance of {@link HonoRequest}.
  */
  get req() {
    this.#req ??= new HonoRequest(this.#rawRequest, this.#path, this.#matchResult);
    return this.#req;
  }
  /**
  * @see {@link https://hono.dev/docs/api/context#event}
  * The FetchEvent associated with the current request.
  *
  * @throws Will throw an error if the context does not have a FetchEvent.
  */
  get event() {
    if (this.#executionCtx && "respondWith" in this.#executionCtx) return this.#executionCtx;
    else throw Error("This context has no FetchEvent");
  }
  /**
  * @see {@link https://hono.dev/docs/api/context#executionctx}
  * The ExecutionContext associated with the current request.
  *
  * @throws Will throw an error if the context does not have an ExecutionContext.
  */
  get executionCtx() {
    if (this.#executionCtx) return this.#executionCtx;
    else throw Error("This context has no ExecutionContext");
  }
  /**
  * @see {@link https://hono.dev/docs/api/context#res}
  * The Response object for the current request.
  */
  get res() {
    return this.#res ||= createResponseInstance(null, { headers: this.#preparedHeaders ??= new Headers() });
  }
  /**
  * Sets the Response object for the current request.
  *
  * @param _res - The Response object to set.
  */
  set res(_res) {
    if (this.#res && _res) {
      _res = createResponseInstance(_res.body, _res);
      for (const [k, v] of this.#res.headers.entries()) {
        if (k === "content-type") continue;
        if (k === "set-cookie") {
          const cookies = this.#res.headers.getSetCookie();
          _res.headers.delete("set-cookie");
          for (const cookie of cookies) _res.headers.append("set-cookie", cookie);
        } else _res.headers.set(k, v);
      }
    }
    this.#res = _res;
    this.finalized = true;
  }
  /**
  * `.render()` can create a response within a layout.
  *
  * @see {@link https://hono.dev/docs/api/context#render-setrenderer}
  *
  * @example
  * ```ts
  * app.get('/', (c) => {
  *   return c.render('Hello!')
  * })
  * ```
  */
  render = (...args) => {
    this.#renderer ??= (content) => this.html(content);
    return this.#renderer(...args);
  };
  /**
  * Sets the layout for the response.
  *
  * @param layout - The layout to set.
  * @returns The layout function.
  */
  setLayout = (layout) => this.#layout = layout;
  /**
  * Gets the current layout for the response.
  *
  * @returns The current layout function.
  */
  getLayout = () => this.#layout;
  /**
  * `.setRenderer()` can set the layout in the custom middleware.
  *
  * @see {@link https://hono.dev/docs/api/context#render-setrenderer}
  *
  * @example
  * ```tsx
  * app.use('*', async (c, next) => {
  *   c.setRenderer((content) => {
  *     return c.html(
  *       <html>
  *         <body>
  *           <p>{content}</p>
  *         </body>
  *       </html>
  *     )
  *   })
  *   await next()
  * })
  * ```
  */
  setRenderer = (renderer) => {
    this.#renderer = renderer;
  };
  /**
  * `.header()` can set headers.
  *
  * @see {@link https://hono.dev/docs/api/context#header}
  *
  * @example
  * ```ts
  * app.get('/welcome', (c) => {
  *   // Set headers
  *   c.header('X-Message', 'Hello!')
  *   c.header('Content-Type', 'text/plain')
  *
  *   // Append multiple headers using the append option (e.g. Vary)
  *   c.header('Vary', 'Accept-Encoding', { append: true })
  *   c.header('Vary', 'User-Agent', { append: true })
  *
  *   return c.body('Thank you for coming')
  * })
  * ```
  */
  header = (name3, value, options) => {
    if (this.finalized && !this.#res.bodyUsed) this.#res = createResponseInstance(this.#res.body, this.#res);
    const headers = this.#res ? this.#res.headers : this.#preparedHeaders ??= new Headers();
    if (value === void 0) headers.delete(name3);
    else if (options?.append) headers.append(name3, value);
    else headers.set(name3, value);
  };
  status = (status) => {
    this.#status = status;
  };
  /**
  * `.set()` can set the value specified by the key.
  *
  * @see {@link https://hono.dev/docs/api/context#set-get}
  *
  * @example
  * ```ts
  * app.use('*', async (c, next) => {
  *   c.set('message', 'Hono is hot!!')
  *   await next()
  * })
  * ```
  */
  set = (key, value) => {
    this.#var ??= /* @__PURE__ */ new Map();
    this.#var.set(key, value);
  };
  /**
  * `.get()` can use the value specified by the key.
  *
  * @see {@link https://hono.dev/docs/api/context#set-get}
  *
  * @example
  * ```ts
  * app.get('/', (c) => {
  *   const message = c.get('message')
  *   return c.text(`The message is "${message}"`)
  * })
  * ```
  */
  get = (key) => {
    return this.#var ? this.#var.get(key) : void 0;
  };
  /**
  * `.var` can access the value of a variable.
  *
  * @see {@link https://hono.dev/docs/api/context#var}
  *
  * @example
  * ```ts
  * const result = c.var.client.oneMethod()
  * ```
  */
  get var() {
    if (!this.#var) return {};
    return Object.fromEntries(this.#var);
  }
  #newResponse(data, arg, headers) {
    let responseHeaders = this.#res ? new Headers(this.#res.headers) : this.#preparedHeaders;
    if (typeof arg === "object" && arg.headers) {
      responseHeaders ??= new Headers();
      for (const [key, value] of new Headers(arg.headers)) if (key === "set-cookie") responseHeaders.append(key, value);
      else responseHeaders.set(key, value);
    }
    if (headers) {
      if (!responseHeaders) {
        let count = 0;
        for (const k in headers) if (++count > 1 || typeof headers[k] !== "string") {
          responseHeaders = new Headers();
          break;
        }
      }
      if (responseHeaders) for (const k in headers) {
        const v = headers[k];
        if (typeof v === "string") responseHeaders.set(k, v);
        else {
          responseHeaders.delete(k);
          for (const v2 of v) responseHeaders.append(k, v2);
        }
      }
    }
    const status = typeof arg === "number" ? arg : arg?.status ?? this.#status;
    return createResponseInstance(data, {
      status,
      headers: responseHeaders ?? headers
    });
  }
  newResponse = (...args) => this.#newResponse(...args);
  /**
  * `.body()` can return the HTTP response.
  * You can set headers with `.header()` and set HTTP status code with `.status`.
  * This can also be set in `.text()`, `.json()` and so on.
  *
  * @see {@link https://hono.dev/docs/api/context#body}
  *
  * @example
  * ```ts
  * app.get('/welcome', (c) => {
  *   // Set headers
  *   c.header('X-Message', 'Hello!')
  *   c.header('Content-Type', 'text/plain')
  *   // Set HTTP status code
  *   c.status(201)
  *
  *   // Return the response body
  *   return c.body('Thank you for coming')
  * })
  * ```
  */
  body = (data, arg, headers) => this.#newResponse(data, arg, headers);
  /**
  * `.text()` can render text as `Content-Type:text/plain`.
  *
  * @see {@link https://hono.dev/docs/api/context#text}
  *
  * @example
  * ```ts
  * app.get('/say', (c) => {
  *   return c.text('Hello!')
  * })
  * ```
  */
  text = (text2, arg, headers) => {
    return !this.#preparedHeaders && !this.#status && !arg && !headers && !this.finalized ? new Response(text2) : this.#newResponse(text2, arg, setDefaultContentType(TEXT_PLAIN, headers));
  };
  /**
  * `.json()` can render JSON as `Content-Type:application/json`.
  *
  * @see {@link https://hono.dev/docs/api/context#json}
  *
  * @example
  * ```ts
  * app.get('/api', (c) => {
  *   return c.json({ message: 'Hello!' })
  * })
  * ```
  */
  json = (object3, arg, headers) => {
    return this.#newResponse(JSON.stringify(object3), arg, setDefaultContentType("application/json", headers));
  };
  html = (html, arg, headers) => {
    const res = (html2) => this.#newResponse(html2, arg, setDefaultContentType("text/html; charset=UTF-8", headers));
    return typeof html === "object" ? resolveCallback(html, HtmlEscapedCallbackPhase.Stringify, false, {}).then(res) : res(html);
  };
  /**
  * `.redirect()` can Redirect, default status code is 302.
  *
  * @see {@link https://hono.dev/docs/api/context#redirect}
  *
  * @example
  * ```ts
  * app.get('/redirect', (c) => {
  *   return c.redirect('/')
  * })
  * app.get('/redirect-permanently', (c) => {
  *   return c.redirect('/', 301)
  * })
  * ```
  */
  redirect = (location, status) => {
    const locationString = String(location);
    this.header("Location", !/[^\x00-\xFF]/.test(locationString) ? locationString : encodeURI(locationString));
    return this.newResponse(null, status ?? 302);
  };
  /**
  * `.notFound()` can return the Not Found Response.
  *
  * @see {@link https://hono.dev/docs/api/context#notfound}
  *
  * @example
  * ```ts
  * app.get('/notfound', (c) => {
  *   return c.notFound()
  * })
  * ```
  */
  notFound = () => {
    this.#notFoundHandler ??= () => createResponseInstance();
    return this.#notFoundHandler(this);
  };
};

// node_modules/hono/dist/compose.js
var compose = (middleware, onError, onNotFound) => {
  return (context2, next) => {
    let index = -1;
    return dispatch(0);
    async function dispatch(i) {
      if (i <= index) throw new Error("next() called multiple times");
      index = i;
      let res;
      let isError = false;
      let handler;
      if (middleware[i]) {
        handler = middleware[i][0][0];
        context2.req.routeIndex = i;
      } else handler = i === middleware.length && next || void 0;
      if (handler) try {
        res = await handler(context2, () => dispatch(i + 1));
      } catch (err) {
        if (err instanceof Error && onError) {
          context2.error = err;
          res = await onError(err, context2);
          isError = true;
        } else throw err;
      }
      else if (context2.finalized === false && onNotFound) res = await onNotFound(context2);
      if (res && (context2.finalized === false || isError)) context2.res = res;
      return context2;
    }
  };
};

// node_modules/hono/dist/helper/route/index.js
var matchedRoutes = (c) => c.req[GET_MATCH_RESULT][0].map(([[, route]]) => route);
var routePath = (c, index) => matchedRoutes(c).at(index ?? c.req.routeIndex)?.path ?? "";

// node_modules/hono/dist/router.js
var METHODS = [
  "get",
  "post",
  "put",
  "delete",
  "options",
  "patch",
  "query"
];
var MESSAGE_MATCHER_IS_ALREADY_BUILT = "Can not add a route since the matcher is already built.";
var UnsupportedPathError = class extends Error {
};

// node_modules/hono/dist/utils/constants.js
var COMPOSED_HANDLER = "__COMPOSED_HANDLER";

// node_modules/hono/dist/utils/mount.js
var countTrailingSlashes = (path2) => {
  let index = path2.length;
  while (index > 0 && path2.charCodeAt(index - 1) === 47) index--;
  return path2.length - index;
};
var getPathPrefixLength = (c, pathPrefix, routePath2) => {
  if (!/[:*]/.test(pathPrefix)) return pathPrefix.length;
  const path2 = c.req.path;
  const matchResult = c.req[GET_MATCH_RESULT];
  const paramNames = /* @__PURE__ */ new Set();
  let length = 0;
  for (const part of splitRoutingPath(pathPrefix)) {
    if (part[0] === ":" && part.endsWith("}?")) throw new Error(`mount(): Optional regular expression parameters are not supported in "${routePath2}".`);
    const pattern = getPattern(part);
    if (pattern && pattern !== "*") {
      const name3 = pattern[1];
      if (paramNames.has(name3)) throw new Error(`mount(): Duplicate path parameter "${name3}" in "${routePath2}".`);
      paramNames.add(name3);
    }
    if (pattern && pattern !== "*" && pattern[2] !== true) {
      const value = matchResult.length === 2 ? matchResult[1][matchResult[0][c.req.routeIndex][1][pattern[1]]] : matchResult[0][c.req.routeIndex][1][pattern[1]];
      length += value.length + 1;
    } else if (pattern || part.endsWith("*")) {
      const end = path2.indexOf("/", length + 1);
      length = end === -1 ? path2.length : end;
    } else length += part.length + 1;
  }
  return length;
};
var createMountedRequest = (c, pathPrefix, routePath2) => {
  if (/[^/]\*$/.test(routePath2)) throw new Error(`mount(): Wildcard must follow "/" in "${routePath2}".`);
  const prefixLength = getPathPrefixLength(c, pathPrefix, routePath2);
  const path2 = c.req.path.slice(prefixLength) || "/";
  if (prefixLength > c.req.path.length || path2[0] !== "/" || /\/(?:\.|%2e){1,2}(?:\/|$)/i.test(path2)) throw new HTTPException(400, { message: "Invalid mounted path" });
  const rawUrl = c.req.raw.url;
  if (/^[^/?#]*\/\/[^/?#\\]*[?#\\]/.test(rawUrl)) throw new HTTPException(400, { message: "Invalid mounted path" });
  const rawPathEnd = rawUrl.search(/[?#]/);
  const rawTrailingSlashes = countTrailingSlashes(rawPathEnd === -1 ? rawUrl : rawUrl.slice(0, rawPathEnd));
  if (rawTrailingSlashes > 1 && countTrailingSlashes(c.req.path) === rawTrailingSlashes - 1) throw new HTTPException(400, { message: "Invalid mounted path" });
  const url = new URL(rawUrl);
  url.pathname = path2.replace(/[\\\t\n\r]/g, encodeURIComponent);
  if (path2.includes("%")) {
    let decoded;
    try {
      decoded = decodeURI(path2);
    } catch {
    }
    if (decoded === void 0) {
      if (tryDecode(url.pathname, (value) => decodeURI(value.replace(/%25/g, "%2525"))) !== path2) throw new HTTPException(400, { message: "Invalid mounted path" });
    }
  }
  return new Request(url, c.req.raw);
};

// node_modules/hono/dist/hono-base.js
var notFoundHandler = (c) => {
  return c.text("404 Not Found", 404);
};
var errorHandler = (err, c) => {
  if ("getResponse" in err) {
    const res = err.getResponse();
    return c.newResponse(res.body, res);
  }
  console.error(err);
  return c.text("Internal Server Error", 500);
};
var Hono = class Hono2 {
  get;
  post;
  put;
  delete;
  options;
  patch;
  query;
  all;
  on;
  use;
  router;
  getPath;
  _basePath = "/";
  #path = "/";
  routes = [];
  constructor(options = {}) {
    [...METHODS, "all"].forEach((method) => {
      this[method] = (args1, ...args) => {
        const methodName = method.toUpperCase();
        if (typeof args1 === "string") this.#path = args1;
        else this.#addRoute(methodName, this.#path, args1);
        args.forEach((handler) => {
          this.#addRoute(methodName, this.#path, handler);
        });
        return this;
      };
    });
    this.on = (method, path2, ...handlers) => {
      for (const p of [path2].flat()) {
        this.#path = p;
        for (const m of [method].flat()) {
          const methodName = m.toUpperCase();
          for (const handler of handlers) this.#addRoute(methodName, this.#path, handler);
        }
      }
      return this;
    };
    this.use = (arg1, ...handlers) => {
      if (typeof arg1 === "string") this.#path = arg1;
      else {
        this.#path = "*";
        handlers.unshift(arg1);
      }
      handlers.forEach((handler) => {
        this.#addRoute("ALL", this.#path, handler);
      });
      return this;
    };
    const { strict, ...optionsWithoutStrict } = options;
    Object.assign(this, optionsWithoutStrict);
    this.getPath = strict ?? true ? options.getPath ?? getPath : getPathNoStrict;
  }
  #clone() {
    const clone2 = new Hono2({
      router: this.router,
      getPath: this.getPath
    });
    clone2.errorHandler = this.errorHandler;
    clone2.#notFoundHandler = this.#notFoundHandler;
    clone2.routes = this.routes;
    return clone2;
  }
  #notFoundHandler = notFoundHandler;
  errorHandler = errorHandler;
  /**
  * `.route()` allows grouping other Hono instance in routes.
  *
  * @see {@link https://hono.dev/docs/api/routing#grouping}
  *
  * @param {string} path - base Path
  * @param {Hono} app - other Hono instance
  * @returns {Hono} routed Hono instance
  *
  * @example
  * ```ts
  * const app = new Hono()
  * const app2 = new Hono()
  *
  * app2.get("/user", (c) => c.text("user"))
  * app.route("/api", app2) // GET /api/user
  * ```
  */
  route(path2, app) {
    const subApp = this.basePath(path2);
    app.routes.map((r) => {
      let handler;
      if (app.errorHandler === errorHandler) handler = r.handler;
      else {
        handler = async (c, next) => (await compose([], app.errorHandler)(c, () => r.handler(c, next))).res;
        handler[COMPOSED_HANDLER] = r.handler;
      }
      subApp.#addRoute(r.method, r.path, handler, r.basePath);
    });
    return this;
  }
  /**
  * `.basePath()` allows base paths to be specified.
  *
  * @see {@link https://hono.dev/docs/api/routing#base-path}
  *
  * @param {string} path - base Path
  * @returns {Hono} changed Hono instance
  *
  * @example
  * ```ts
  * const api = new Hono().basePath('/api')
  * ```
  */
  basePath(path2) {
    const subApp = this.#clone();
    subApp._basePath = mergePath(this._basePath, path2);
    return subApp;
  }
  /**
  * `.onError()` handles an error and returns a customized Response.
  *
  * @see {@link https://hono.dev/docs/api/hono#error-handling}
  *
  * @param {ErrorHandler} handler - request Handler for error
  * @returns {Hono} changed Hono instance
  *
  * @example
  * ```ts
  * app.onError((err, c) => {
  *   console.error(`${err}`)
  *   return c.text('Custom Error Message', 500)
  * })
  * ```
  */
  onError = (handler) => {
    this.errorHandler = handler;
    return this;
  };
  /**
  * `.notFound()` allows you to customize a Not Found Response.
  *
  * @see {@link https://hono.dev/docs/api/hono#not-found}
  *
  * @param {NotFoundHandler} handler - request handler for not-found
  * @returns {Hono} changed Hono instance
  *
  * @example
  * ```ts
  * app.notFound((c) => {
  *   return c.text('Custom 404 Message', 404)
  * })
  * ```
  */
  notFound = (handler) => {
    this.#notFoundHandler = handler;
    return this;
  };
  /**
  * `.mount()` allows you to mount applications built with other frameworks into your Hono application.
  *
  * @deprecated Use `mount()` from `hono/mount` instead. `.mount()` will be removed in v5.
  *
  * @see {@link https://hono.dev/docs/api/hono#mount}
  *
  * @param {string} path - base Path
  * @param {Function} applicationHandler - other Request Handler
  * @param {MountOptions} [options] - options of `.mount()`
  * @returns {Hono} mounted Hono instance
  * @throws {Error} If automatic request rewriting encounters duplicate path parameter names or an optional regular expression parameter.
  * @throws {HTTPException} With status 400 if automatic request rewriting cannot safely preserve the routed path.
  *
  * @example
  * ```ts
  * import { Router as IttyRouter } from 'itty-router'
  * import { Hono } from 'hono'
  * // Create itty-router application
  * const ittyRouter = IttyRouter()
  * // GET /itty-router/hello
  * ittyRouter.get('/hello', () => new Response('Hello from itty-router'))
  *
  * const app = new Hono()
  * app.mount('/itty-router', ittyRouter.handle)
  * ```
  *
  * @example
  * ```ts
  * const app = new Hono()
  * // Send the request to another application without modification.
  * app.mount('/app', anotherApp, {
  *   replaceRequest: (req) => req,
  * })
  * ```
  */
  mount(path2, applicationHandler, options) {
    let replaceRequest;
    let optionHandler;
    if (options) {
      if (typeof options === "function") optionHandler = options;
      else {
        optionHandler = options.optionHandler;
        if (options.replaceRequest === false) replaceRequest = (request) => request;
        else replaceRequest = options.replaceRequest;
      }
    }
    const getOptions = optionHandler ? (c) => {
      const options2 = optionHandler(c);
      return Array.isArray(options2) ? options2 : [options2];
    } : (c) => {
      let executionContext = void 0;
      try {
        executionContext = c.executionCtx;
      } catch {
      }
      return [c.env, executionContext];
    };
    const defaultReplaceRequest = (c) => {
      const mountedRoutePath = routePath(c);
      return createMountedRequest(c, mountedRoutePath.replace(/\/?\*$/, ""), mountedRoutePath);
    };
    const handler = async (c, next) => {
      const res = await applicationHandler(replaceRequest ? replaceRequest(c.req.raw) : defaultReplaceRequest(c), ...getOptions(c));
      if (res) return res;
      await next();
    };
    this.#addRoute("ALL", /(?:^|\/)\*$/.test(path2) ? path2 : mergePath(path2, "*"), handler);
    return this;
  }
  #addRoute(method, path2, handler, baseRoutePath) {
    path2 = mergePath(this._basePath, path2);
    const r = {
      basePath: baseRoutePath !== void 0 ? mergePath(this._basePath, baseRoutePath) : this._basePath,
      path: path2,
      method,
      handler
    };
    this.router.add(method, path2, [handler, r]);
    this.routes.push(r);
  }
  #handleError(err, c) {
    if (err instanceof Error) return this.errorHandler(err, c);
    throw err;
  }
  #dispatch(request, executionCtx, env, method) {
    if (method === "HEAD") return (async () => {
      const res = await this.#dispatch(request, executionCtx, env, "GET");
      const headRes = new Response(null, res);
      res.body?.cancel().catch(() => {
      });
      return headRes;
    })();
    const path2 = this.getPath(request, { env });
    const matchResult = this.router.match(method, path2);
    const c = new Context(request, {
      path: path2,
      matchResult,
      env,
      executionCtx,
      notFoundHandler: this.#notFoundHandler
    });
    if (matchResult[0].length === 1) {
      let res;
      try {
        res = matchResult[0][0][0][0](c, async () => {
          c.res = await this.#notFoundHandler(c);
        });
      } catch (err) {
        return this.#handleError(err, c);
      }
      return res instanceof Promise ? res.then((resolved) => resolved || (c.finalized ? c.res : this.#notFoundHandler(c))).catch((err) => this.#handleError(err, c)) : res ?? this.#notFoundHandler(c);
    }
    const composed = compose(matchResult[0], this.errorHandler, this.#notFoundHandler);
    return (async () => {
      try {
        const context2 = await composed(c);
        if (!context2.finalized) throw new Error("Context is not finalized. Did you forget to return a Response object or `await next()`?");
        return context2.res;
      } catch (err) {
        return this.#handleError(err, c);
      }
    })();
  }
  /**
  * `.fetch()` will be entry point of your app.
  *
  * @see {@link https://hono.dev/docs/api/hono#fetch}
  *
  * @param {Request} request - request Object of request
  * @param {Env} env - env Object
  * @param {ExecutionContext} executionCtx - context of execution
  * @returns {Response | Promise<Response>} response of request
  *
  */
  fetch = (request, ...rest) => {
    return this.#dispatch(request, rest[1], rest[0], request.method);
  };
  /**
  * `.request()` is a useful method for testing.
  * You can pass a URL or pathname to send a GET request.
  * app will return a Response object.
  * ```ts
  * test('GET /hello is ok', async () => {
  *   const res = await app.request('/hello')
  *   expect(res.status).toBe(200)
  * })
  * ```
  * @see https://hono.dev/docs/api/hono#request
  */
  request = (input, requestInit, Env, executionCtx) => {
    if (input instanceof Request) return this.fetch(requestInit ? new Request(input, requestInit) : input, Env, executionCtx);
    input = input.toString();
    return this.fetch(new Request(/^https?:\/\//.test(input) ? input : `http://localhost${mergePath("/", input)}`, requestInit), Env, executionCtx);
  };
  /**
  * `.fire()` automatically adds a global fetch event listener.
  * This can be useful for environments that adhere to the Service Worker API, such as non-ES module Cloudflare Workers.
  * @deprecated
  * Use `fire` from `hono/service-worker` instead.
  * ```ts
  * import { Hono } from 'hono'
  * import { fire } from 'hono/service-worker'
  *
  * const app = new Hono()
  * // ...
  * fire(app)
  * ```
  * @see https://hono.dev/docs/api/hono#fire
  * @see https://developer.mozilla.org/en-US/docs/Web/API/Service_Worker_API
  * @see https://developers.cloudflare.com/workers/reference/migrate-to-module-workers/
  */
  fire = () => {
    addEventListener("fetch", (event) => {
      event.respondWith(this.#dispatch(event.request, event, void 0, event.request.method));
    });
  };
};

// node_modules/hono/dist/router/utils.js
var createNullObject = () => /* @__PURE__ */ Object.create(null);

// node_modules/hono/dist/router/reg-exp-router/matcher.js
var emptyParam = [];
function match(method, path2) {
  const matchers = this.buildAllMatchers();
  const match2 = ((method2, path3) => {
    const matcher = matchers[method2] || matchers["ALL"];
    const staticMatch = matcher[2][path3];
    if (staticMatch) return staticMatch;
    const match3 = path3.match(matcher[0]);
    if (!match3) return [[], emptyParam];
    const index = match3.indexOf("", 1);
    return [matcher[1][index], match3];
  });
  this.match = match2;
  return match2(method, path2);
}

// node_modules/hono/dist/router/reg-exp-router/node.js
var LABEL_REG_EXP_STR = "[^/]+";
var ONLY_WILDCARD_REG_EXP_STR = "[^]*";
var TAIL_WILDCARD_REG_EXP_STR = "(?:|/[^]*)";
var PATH_ERROR = /* @__PURE__ */ Symbol();
var regExpMetaChars = /* @__PURE__ */ new Set(".\\+*[^]$()");
function compareKey(a, b) {
  if (a.length === 1) return b.length === 1 ? a < b ? -1 : 1 : -1;
  if (b.length === 1) return 1;
  if (a === "[^]*" || a === "(?:|/[^]*)") return b === "[^]*" ? -1 : 1;
  else if (b === "[^]*" || b === "(?:|/[^]*)") return -1;
  if (a === "[^/]+") return 1;
  else if (b === "[^/]+") return -1;
  return a.length === b.length ? a < b ? -1 : 1 : b.length - a.length;
}
var Node2 = class Node3 {
  #index;
  #varIndex;
  #children = createNullObject();
  insert(tokens, index, paramMap, context2, keys2) {
    let node2 = this;
    for (let i = 0, len = tokens.length; i < len; i++) {
      const token = tokens[i];
      const pattern = token.length === 1 ? token === "*" ? i === len - 1 ? [
        "",
        "",
        ONLY_WILDCARD_REG_EXP_STR
      ] : [
        "",
        "",
        LABEL_REG_EXP_STR
      ] : null : token === "/*" ? [
        "",
        "",
        TAIL_WILDCARD_REG_EXP_STR
      ] : token.match(/^\:([^\{\}]+)(?:\{(.+)\})?$/);
      let nextNode;
      if (pattern) {
        const name3 = pattern[1];
        let regexpStr = pattern[2] || "[^/]+";
        if (name3 && pattern[2]) {
          if (new RegExp(regexpStr).test("")) throw PATH_ERROR;
          regexpStr = regexpStr.replace(/^\((?!\?:)(?=[^)]+\)$)/, "(?:");
          if (/\((?!\?:)/.test(regexpStr)) throw PATH_ERROR;
          if (regexpStr.length === 1 && regExpMetaChars.has(regexpStr)) throw PATH_ERROR;
        }
        keys2.push(regexpStr);
        nextNode = node2.#children[regexpStr];
        if (!nextNode) {
          if (regexpStr !== "[^]*" && regexpStr !== "(?:|/[^]*)") {
            for (const k in node2.#children) if ((regexpStr.length > 1 || k.length > 1) && k !== "[^]*" && k !== "(?:|/[^]*)") throw PATH_ERROR;
          }
          nextNode = node2.#children[regexpStr] = new Node3();
        }
        if (name3 !== "") {
          nextNode.#varIndex ??= context2.varIndex++;
          paramMap.push([name3, nextNode.#varIndex]);
        }
      } else {
        keys2.push(token);
        nextNode = node2.#children[token];
        if (!nextNode) {
          for (const k in node2.#children) if (k.length > 1 && k !== "[^]*" && k !== "(?:|/[^]*)") throw PATH_ERROR;
          nextNode = node2.#children[token] = new Node3();
        }
      }
      node2 = nextNode;
    }
    if (node2.#index !== void 0) throw PATH_ERROR;
    node2.#index = index;
  }
  buildRegExpStr() {
    const strList = Object.keys(this.#children).sort(compareKey).map((k) => {
      const c = this.#children[k];
      const childStr = c.buildRegExpStr();
      return childStr === "" ? "" : (typeof c.#varIndex === "number" ? `(${k})@${c.#varIndex}` : regExpMetaChars.has(k) ? `\\${k}` : k) + childStr;
    }).filter(Boolean);
    if (typeof this.#index === "number" && this.#index !== -1) strList.unshift(`#${this.#index}`);
    if (strList.length === 0) return "";
    if (strList.length === 1) return strList[0];
    return "(?:" + strList.join("|") + ")";
  }
};

// node_modules/hono/dist/router/reg-exp-router/trie.js
var Trie = class {
  #context = { varIndex: 0 };
  #root = new Node2();
  #index = 0;
  paths = createNullObject();
  insert(path2, isStatic) {
    const keys2 = [];
    if (isStatic) {
      this.#root.insert(path2.split(""), -1, [], this.#context, keys2);
      this.paths[path2] = [
        -1,
        [],
        keys2
      ];
      return;
    }
    const paramAssoc = [];
    const groups = [];
    let markedPath = path2;
    for (let i = 0; ; ) {
      let replaced2 = false;
      markedPath = markedPath.replace(/\{(?:\{[\d,]+\}|[^}])+\}/g, (m) => {
        const mark = `@\\${i}`;
        groups[i] = [mark, m];
        i++;
        replaced2 = true;
        return mark;
      });
      if (!replaced2) break;
    }
    const tokens = markedPath.match(/(?::[^\/]+)|(?:\/\*$)|./gs) || [];
    for (let i = groups.length - 1; i >= 0; i--) {
      const [mark] = groups[i];
      for (let j = tokens.length - 1; j >= 0; j--) if (tokens[j].indexOf(mark) !== -1) {
        tokens[j] = tokens[j].replace(mark, groups[i][1]);
        break;
      }
    }
    this.#root.insert(tokens, this.#index, paramAssoc, this.#context, keys2);
    this.paths[path2] = [
      this.#index++,
      paramAssoc,
      keys2
    ];
  }
  buildRegExp() {
    let regexp = this.#root.buildRegExpStr();
    if (regexp === "") return [
      /^$/,
      [],
      []
    ];
    let captureIndex = 0;
    const indexReplacementMap = [];
    const paramReplacementMap = [];
    regexp = regexp.replace(/#(\d+)|@(\d+)|\.\*\$/g, (_, handlerIndex, paramIndex) => {
      if (handlerIndex !== void 0) {
        indexReplacementMap[++captureIndex] = Number(handlerIndex);
        return "$()";
      }
      if (paramIndex !== void 0) {
        paramReplacementMap[Number(paramIndex)] = ++captureIndex;
        return "";
      }
      return "";
    });
    return [
      new RegExp(`^${regexp}`),
      indexReplacementMap,
      paramReplacementMap
    ];
  }
};

// node_modules/hono/dist/router/reg-exp-router/router.js
function endsWithWildcard(keys2) {
  const tail = keys2[keys2.length - 1];
  return tail === "[^]*" || tail === "(?:|/[^]*)";
}
function covers(wildcard, target2) {
  const last = wildcard.length - 1;
  for (let i = 0; i < last; i++) if (wildcard[i] !== target2[i]) return false;
  return wildcard[last] === "[^]*" || target2.length === last || target2[last] === "/";
}
var RegExpRouter = class {
  name = "RegExpRouter";
  #handlers;
  #tries;
  constructor() {
    this.#handlers = { ["ALL"]: [] };
    this.#tries = { ["ALL"]: new Trie() };
  }
  #insertPath(method, path2) {
    try {
      this.#tries[method].insert(path2, !/\*|\/:/.test(path2));
    } catch (e) {
      throw e === PATH_ERROR ? new UnsupportedPathError(path2) : e;
    }
  }
  add(method, path2, handler) {
    const handlers = this.#handlers;
    if (!handlers) throw new Error(MESSAGE_MATCHER_IS_ALREADY_BUILT);
    const tries = this.#tries;
    if (!handlers[method]) {
      tries[method] = new Trie();
      handlers[method] = [...handlers["ALL"]];
      for (const p in tries["ALL"].paths) this.#insertPath(method, p);
    }
    if (path2 === "/*") path2 = "*";
    const methods = method === "ALL" ? Object.keys(handlers) : [method];
    const paths2 = checkOptionalParameter(path2) || [path2];
    for (const path3 of paths2) for (const m of methods) {
      if (!tries[m].paths[path3]) this.#insertPath(m, path3);
      handlers[m].push([handler, path3]);
    }
  }
  match = match;
  buildAllMatchers() {
    const matchers = createNullObject();
    for (const method of Object.keys(this.#handlers)) matchers[method] = this.#buildMatcher(method);
    this.#handlers = this.#tries = void 0;
    return matchers;
  }
  #buildMatcher(method) {
    const handlers = this.#handlers[method];
    const trie = this.#tries[method];
    const staticMap = createNullObject();
    const handlerData = [];
    const [regexp, indexReplacementMap, paramReplacementMap] = trie.buildRegExp();
    const own2 = createNullObject();
    const entries = handlers.map(([h, p], i) => {
      (own2[p] ??= []).push(i);
      return [h, trie.paths[p][1].reduceRight((map, [key, varIndex]) => {
        map[key] = paramReplacementMap[varIndex];
        return map;
      }, createNullObject())];
    });
    const wildcards = Object.keys(own2).filter((p) => endsWithWildcard(trie.paths[p][2]));
    for (const path2 in trie.paths) {
      const [index, , keys2] = trie.paths[path2];
      const indexes = [...own2[path2]];
      for (const p of wildcards) if (p !== path2 && covers(trie.paths[p][2], keys2)) indexes.push(...own2[p]);
      const data = indexes.sort((a, b) => a - b).map((i) => entries[i]);
      if (index === -1) {
        const last = Math.max(-1, ...data.flatMap(([, map]) => Object.values(map)));
        staticMap[path2] = [data, last === -1 ? emptyParam : path2.match(regexp).slice(0, last + 1)];
      } else handlerData[index] = data;
    }
    return [
      regexp,
      indexReplacementMap.map((i) => handlerData[i]),
      staticMap
    ];
  }
};

// node_modules/hono/dist/router/smart-router/router.js
var SmartRouter = class {
  name = "SmartRouter";
  #routers = [];
  #routes = [];
  constructor(init) {
    this.#routers = init.routers;
  }
  add(method, path2, handler) {
    if (!this.#routes) throw new Error(MESSAGE_MATCHER_IS_ALREADY_BUILT);
    this.#routes.push([
      method,
      path2,
      handler
    ]);
  }
  match(method, path2) {
    if (!this.#routes) throw new Error("Fatal error");
    const routers = this.#routers;
    const routes = this.#routes;
    const len = routers.length;
    let i = 0;
    let res;
    for (; i < len; i++) {
      const router = routers[i];
      try {
        for (let i2 = 0, len2 = routes.length; i2 < len2; i2++) router.add(...routes[i2]);
        res = router.match(method, path2);
      } catch (e) {
        if (e instanceof UnsupportedPathError) continue;
        throw e;
      }
      this.match = router.match.bind(router);
      this.#routers = [router];
      this.#routes = void 0;
      break;
    }
    if (i === len) throw new Error("Fatal error");
    this.name = `SmartRouter + ${this.activeRouter.name}`;
    return res;
  }
  get activeRouter() {
    if (this.#routes || this.#routers.length !== 1) throw new Error("No active router has been determined yet.");
    return this.#routers[0];
  }
};

// node_modules/hono/dist/router/trie-router/node.js
var emptyParams = createNullObject();
var order = 0;
var Node4 = class Node5 {
  #methods = [];
  #children = createNullObject();
  #patterns = [];
  #pattern;
  #params = emptyParams;
  insert(method, path2, handler) {
    let curNode = this;
    const parts = splitRoutingPath(path2);
    const possibleKeys = /* @__PURE__ */ new Set();
    let i = 0;
    for (const p of parts) {
      const nextP = parts[++i];
      const pattern = getPattern(p, nextP) || (nextP === void 0 && p && p.indexOf("*") === p.length - 1 ? p : null);
      const isParam = Array.isArray(pattern);
      const key = isParam ? pattern[0] : pattern || p;
      const child = curNode.#children[key] ||= new Node5();
      if (pattern && !child.#pattern) {
        child.#pattern = pattern;
        curNode.#patterns.push(child);
      }
      curNode = child;
      if (isParam) possibleKeys.add(pattern[1]);
    }
    const methodMap = createNullObject();
    methodMap[method] = {
      handler,
      possibleKeys: [...possibleKeys],
      score: ++order
    };
    curNode.#methods.push(methodMap);
  }
  #pushHandlerSets(handlerSets, node2, method, nodeParams, params) {
    for (let i = 0, len = node2.#methods.length; i < len; i++) {
      const m = node2.#methods[i];
      const handlerSet = m[method] || m["ALL"];
      if (handlerSet) {
        handlerSet.params = createNullObject();
        handlerSets.push(handlerSet);
        for (let i2 = 0, len2 = handlerSet.possibleKeys.length; i2 < len2; i2++) {
          const key = handlerSet.possibleKeys[i2];
          handlerSet.params[key] = params?.[key] && !i2 ? params[key] : nodeParams[key] ?? params?.[key];
        }
      }
    }
  }
  search(method, path2) {
    const handlerSets = [];
    this.#params = emptyParams;
    let curNodes = [this];
    const parts = splitPath(path2);
    const curNodesQueue = [];
    const len = parts.length;
    let partOffsets = null;
    for (let i = 0; i < len; i++) {
      const part = parts[i];
      const isLast = i === len - 1;
      const tempNodes = [];
      for (let j = 0, len2 = curNodes.length; j < len2; j++) {
        const node2 = curNodes[j];
        const nextNode = node2.#children[part];
        if (nextNode) {
          nextNode.#params = node2.#params;
          if (isLast) {
            if (nextNode.#children["*"]) this.#pushHandlerSets(handlerSets, nextNode.#children["*"], method, node2.#params);
            this.#pushHandlerSets(handlerSets, nextNode, method, node2.#params);
          } else tempNodes.push(nextNode);
        }
        for (const child of node2.#patterns) {
          const pattern = child.#pattern;
          const params = node2.#params === emptyParams ? {} : { ...node2.#params };
          if (typeof pattern === "string") {
            if (pattern === "*" || part.startsWith(pattern.slice(0, -1))) {
              this.#pushHandlerSets(handlerSets, child, method, node2.#params);
              if (pattern === "*" && part !== "") {
                child.#params = params;
                tempNodes.push(child);
              }
            }
            continue;
          }
          const [, name3, matcher] = pattern;
          if (!part && matcher === true) continue;
          if (matcher !== true) {
            if (!partOffsets) {
              partOffsets = [];
              let offset = path2[0] === "/" ? 1 : 0;
              for (let p = 0; p < len; p++) {
                partOffsets[p] = offset;
                offset += parts[p].length + 1;
              }
            }
            const restPathString = path2.slice(partOffsets[i]);
            const m = matcher.exec(restPathString);
            if (m) {
              if (!Object.hasOwn(params, name3)) params[name3] = m[0];
              this.#pushHandlerSets(handlerSets, child, method, node2.#params, params);
              if (m[0].length === restPathString.length && child.#children["*"]) this.#pushHandlerSets(handlerSets, child.#children["*"], method, node2.#params, params);
              for (const _ in child.#children) {
                child.#params = params;
                const componentCount = m[0].match(/\//g)?.length ?? 0;
                (curNodesQueue[componentCount] ||= []).push(child);
                break;
              }
              continue;
            }
          }
          if (matcher === true || matcher.test(part)) {
            if (!Object.hasOwn(params, name3)) params[name3] = part;
            if (isLast) {
              this.#pushHandlerSets(handlerSets, child, method, params, node2.#params);
              if (child.#children["*"]) this.#pushHandlerSets(handlerSets, child.#children["*"], method, params, node2.#params);
            } else {
              child.#params = params;
              tempNodes.push(child);
            }
          }
        }
      }
      const shifted = curNodesQueue.shift();
      curNodes = shifted ? tempNodes.concat(shifted) : tempNodes;
    }
    if (handlerSets[1]) handlerSets.sort((a, b) => {
      return a.score - b.score;
    });
    return [handlerSets.map(({ handler, params }) => [handler, params])];
  }
};

// node_modules/hono/dist/router/trie-router/router.js
var TrieRouter = class {
  name = "TrieRouter";
  #node = new Node4();
  add(method, path2, handler) {
    for (const result of checkOptionalParameter(path2) || [path2]) this.#node.insert(method, result, handler);
  }
  match(method, path2) {
    return this.#node.search(method, path2);
  }
};

// node_modules/hono/dist/hono.js
var Hono3 = class extends Hono {
  /**
  * Creates an instance of the Hono class.
  *
  * @param options - Optional configuration options for the Hono instance.
  */
  constructor(options = {}) {
    super(options);
    this.router = options.router ?? new SmartRouter({ routers: [new RegExpRouter(), new TrieRouter()] });
  }
};

// api/http/status.ts
var CODES = [
  [403, ["foreign-host", "foreign-peer", "foreign-origin"]],
  [
    404,
    [
      "unknown-message",
      "unknown-label",
      "unknown-turn",
      "unknown-session",
      "unknown-attachment",
      "unknown-image",
      "unknown-route",
      "not-parked"
    ]
  ],
  [
    409,
    [
      "nothing-to-undo",
      "nothing-to-redo",
      "nothing-to-cancel",
      "not-the-latest",
      "running-step",
      "own-turn",
      "window-exceeded",
      "window-full",
      "nothing-to-retry",
      "no-run",
      "run-under-way",
      "label-taken",
      "summary-edited",
      "text-too-large",
      "stale-revision",
      "subagent",
      "compacting",
      "unsupported-host",
      "config-unreadable",
      "config-unwritable",
      "tools-off",
      "newer-record",
      "fork-incomplete",
      "log-unwritable",
      "log-unreadable",
      "archived",
      "takes-no-images",
      "copy-while-running",
      "at-work",
      "erasing",
      "erase-unfinished",
      "files-unavailable",
      "files-in-doubt",
      "stops-work"
    ]
  ],
  [413, ["too-large"]],
  [415, ["not-json"]],
  [500, ["internal", "disk-full", "files-store"]],
  [502, ["draft-failed", "revise-failed", "no-alternative"]],
  [503, ["login-unavailable"]]
];
function statusOf({ code, details }) {
  if (code === "login") return details[0] === 401 ? 401 : 403;
  return CODES.find(([, codes]) => codes.some((one) => one === code))?.[0] ?? 400;
}

// api/http/app.ts
var MAX_BODY_BYTES = 4 * 1024 * 1024;
var BYTES = { "content-type": "application/octet-stream", "x-content-type-options": "nosniff" };
function listenerFor(service, api, guard2) {
  const { diagnostics } = service;
  const languageOf = (c) => languageOfTag(c.req.query("lang"));
  const fail = (c, refusal) => {
    diagnostics.refused(refusal.code === "unknown-route" ? api.prefix : c.req.path.slice(0, 80), refusal);
    return c.json(failureOf(refusal, languageOf(c)), api.status?.(refusal, c.req.method) ?? statusOf(refusal));
  };
  const answer = async (c, handler, input) => {
    const language = languageOf(c);
    if (c.req.query("lang")) service.language.heard(language);
    const caller = { author: "user", language, signal: c.req.raw.signal };
    const result = input instanceof Refusal ? input : await handler(input, caller, c.req.query());
    if (result instanceof Refusal) return fail(c, result);
    const bytes = "bytes" in result && result.bytes;
    return bytes instanceof ReadableStream ? c.body(bytes, 200, BYTES) : c.json({ ok: true, ...result });
  };
  const app = new Hono3({ strict: false }).basePath(api.prefix);
  app.use(async (c, next) => {
    c.header("cache-control", "no-store");
    const refusal = await guard2(c.env.incoming);
    return refusal ? fail(c, refusal) : next();
  });
  for (const [name3, handler] of Object.entries(api.get)) app.get(`/${name3}`, (c) => answer(c, handler, queryOf(c)));
  for (const [name3, handler] of Object.entries(api.post)) {
    app.post(`/${name3}`, async (c) => answer(c, handler, await bodyOf(c)));
  }
  app.notFound((c) => fail(c, refuse2("unknown-route", `${c.req.method} ${c.req.path}`)));
  app.onError((error2, c) => fail(c, diagnostics.fault(error2)));
  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
}
var queryOf = (c) => Object.fromEntries(Object.entries(c.req.query()).filter(([, value]) => value !== ""));
async function bodyOf(c) {
  if (!/^\s*application\/json\s*(;|$)/i.test(c.req.header("content-type") ?? "")) return refuse2("not-json");
  const chunks = [];
  let size = 0;
  for await (const chunk of c.env.incoming) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  if (size > MAX_BODY_BYTES) return refuse2("too-large");
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks)));
  } catch {
    return refuse2("bad-json");
  }
}

// api/surgery.ts
async function operate(service, op, input, caller) {
  const done3 = await service.perform(op, input, caller);
  if (done3 instanceof Refusal) return done3;
  const { answer, operation, seq, recordSeq: replacementSeq = seq } = done3;
  const message3 = await service.read("message", { ...sessionOf(input), seq }, caller);
  if (message3 instanceof Refusal) return answer;
  const { role: role3 } = message3;
  const fields2 = operation?.op === "replace" ? { role: role3, text: operation.text } : { shadowedSeq: seq, ...operation?.op === "edit" && { role: role3, part: operation.part, text: operation.text } };
  return Object.assign({ ...answer, replacementSeq }, fields2);
}

// api/http/context-surgery.ts
var MALFORMED = [
  "bad-json",
  "not-an-object",
  "missing-field",
  "bad-field",
  "no-target",
  "two-targets",
  "too-large",
  "too-many-fields"
];
var INAPPLICABLE = ["unknown-message", "running-step", "window-exceeded", "summary-edited"];
function contextSurgeryApi(service) {
  const reading2 = (name3) => async (input, caller) => {
    const answer = await service.read(name3, input, caller);
    return answer instanceof Refusal ? answer : { ...sessionOf(input), ...answer };
  };
  const writing2 = (op) => (input, caller) => operate(service, op, input, caller);
  return {
    prefix: "/api/dsh-context-surgery",
    get: { list: reading2("list"), message: reading2("message") },
    post: { edit: writing2("edit"), delete: writing2("delete"), replace: writing2("replace") },
    // There, an operation that does not apply answers 200 with `ok: false`.
    status: (refusal, method) => {
      const [{ code }, status] = [refusal, statusOf(refusal)];
      if (MALFORMED.includes(code)) return 400;
      return method === "POST" && (status === 400 || INAPPLICABLE.includes(code)) ? 200 : status;
    }
  };
}

// api/http/guard.ts
import { BlockList, isIP } from "node:net";
var LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");
function isLoopback(name3) {
  const address = name3.replace(/^\[|\]$/g, "");
  const family = isIP(address);
  return family ? LOOPBACK.check(address, family === 6 ? "ipv6" : "ipv4") : name3 === "localhost";
}
function isTrusted(url, trusted) {
  const names = [url.hostname, `${url.hostname}:${url.port || 80}`];
  return trusted.some((entry) => names.includes(entry.toLowerCase()));
}
async function guard(host, request) {
  const login = await host.login(request);
  if (login === "owner") return void 0;
  if (login === "unavailable") return refuse2("login-unavailable");
  return login === 403 && strangeness(host, request) || refuse2("login", login);
}
function strangeness(host, { headers, socket }) {
  const url = URL.parse(`http://${headers.host ?? ""}`);
  if (!url) return refuse2("foreign-host");
  if (isLoopback(url.hostname)) {
    if (!isLoopback(socket.remoteAddress ?? "")) return refuse2("foreign-peer");
  } else if (!isTrusted(url, host.trustedHosts())) return refuse2("foreign-host");
  const foreign = headers.origin !== void 0 && URL.parse(headers.origin)?.host !== url.host;
  return foreign || headers["sec-fetch-site"] === "cross-site" ? refuse2("foreign-origin") : void 0;
}

// api/http/retcon.ts
function retconApi(service) {
  const writing2 = (name3) => async (input, caller, query) => {
    const answer = await service.write(name3, input, caller);
    if (answer instanceof Refusal || query.state !== "1" || !("revision" in answer)) return answer;
    const state2 = await service.read("state", sessionOf(input), caller);
    return state2 instanceof Refusal ? answer : { ...answer, state: state2 };
  };
  return {
    prefix: "/api/retcon",
    get: Object.fromEntries(service.reads.map((name3) => [name3, service.read.bind(service, name3)])),
    post: Object.fromEntries(service.writes.map((name3) => [name3, writing2(name3)]))
  };
}

// api/http/time-weaver.ts
function timeWeaverApi(service) {
  const performing2 = (op) => async (input, caller) => {
    const done3 = await service.perform(op, input, caller);
    if (done3 instanceof Refusal) return done3.code === "nothing-to-cancel" ? {} : done3;
    const { answer, operation, seq, recordSeq } = done3;
    const common = { revision: answer.revision, preview: answer.preview };
    if (op === "mark") return { ...common, targetSeq: seq, markSeq: recordSeq };
    const message3 = await service.read("weaverMessage", { ...sessionOf(input), seq }, caller);
    if (message3 instanceof Refusal) return common;
    const about2 = { ...common, seq, turn: message3.turn, originalText: message3.originalText };
    if (operation?.op === "edit") return { ...about2, content: operation.text };
    if (operation?.op === "retract") return { ...about2, placeholder: operation.placeholder };
    return { ...about2, started: !answer.preview };
  };
  return {
    prefix: "/api/time-weaver",
    get: {
      message: (input, caller) => service.read("weaverMessage", input, caller),
      state: (input, caller) => service.read("weaverState", input, caller),
      image: (input, caller) => service.read("image", input, caller),
      config: (input, caller) => service.read("config", input, caller)
    },
    post: {
      mark: performing2("mark"),
      cancel: performing2("cancel"),
      retract: performing2("retract"),
      regenerate: performing2("regenerate"),
      async edit(input, ...call) {
        const parsed2 = parse2(contentInput, input);
        return parsed2 instanceof Refusal ? parsed2 : performing2("edit")({ ...parsed2, text: parsed2.content }, ...call);
      },
      config: (input, caller) => service.write("config", input, caller),
      diag: (input, caller) => service.write("diag", input, caller)
    }
  };
}

// api/plugins/index.ts
function retconOf(service) {
  const front = (names, route) => async (name3, input, { language = "en", signal } = {}) => {
    const caller = { author: "user", language, signal };
    const answer = names.includes(name3) ? await route(name3, input, caller) : refuse2("unknown-route", name3);
    if (answer instanceof Refusal) {
      service.diagnostics.refused("ctx.retcon", answer);
      return failureOf(answer, language);
    }
    return { ok: true, ..."bytes" in answer ? answer : structuredClone(answer) };
  };
  return {
    read: front(service.reads, (...call) => service.read(...call)),
    write: front(service.writes, (...call) => service.write(...call))
  };
}

// dsh/sessions/errors.ts
var UnreadableLog = class extends Error {
};
var UnwritableLog = class extends Error {
  constructor(cause) {
    const { code, message: message3 } = cause;
    super(code ? message3.replace(/, \w+( '.*)?$/, "") : message3, { cause });
  }
};

// workspace/queues.ts
var Queues = class {
  #last = /* @__PURE__ */ new Map();
  run(key, job) {
    const done3 = this.ended(key).then(job);
    const last = Promise.allSettled([done3]).then(
      () => this.#last.get(key) === last && this.#last.delete(key)
    );
    this.#last.set(key, last);
    return done3;
  }
  /** Resolves once the jobs that are queued now have ended. */
  ended(key) {
    return this.#last.get(key) ?? Promise.resolve();
  }
};

// api/language.ts
var UserLanguage = class {
  constructor(about2) {
    this.about = about2;
    about2.onLocale(() => this.#announce());
  }
  about;
  #listeners = [];
  #announced;
  #browser;
  current() {
    return languageOfTag(this.about.locale() ?? this.#browser ?? languageOfMachine());
  }
  /** A page has called in this language. */
  heard(language) {
    if (language === this.#browser) return;
    this.#browser = language;
    this.#announce();
  }
  /** Calls the listener now, and whenever the language has become another. */
  subscribe(listener) {
    this.#announce();
    this.#listeners.push(listener);
    listener(this.current());
  }
  #announce() {
    const language = this.current();
    if (language === this.#announced) return;
    this.#announced = language;
    for (const listener of this.#listeners) listener(language);
  }
};

// dsh/readers/evidence.ts
var COMMAND_LENGTH = 300;
var EXIT_CODE = /\[exit code: (-?\d+)\]$/;
var UNFINISHED = /^started background job|\[(killed by signal|still running after|timed out after|stopped)[^\]\n]*\]$/m;
function exitCodeOf({ message: message3 }) {
  const output = textOf(message3);
  const code = EXIT_CODE.exec(output)?.[1];
  if (code !== void 0) return Number(code);
  return isFailure(message3) || UNFINISHED.test(output) ? null : 0;
}
function evidenceOf(conversation, turn) {
  const { view } = conversation.projector;
  const events = conversation.events();
  const logged2 = turn.flatMap(({ sources }) => sources).filter(({ isLogged }) => isLogged);
  const evidence2 = { tokens: { input: 0, output: 0 }, milliseconds: 0, commands: [] };
  for (const messages of Map.groupBy(logged2, ({ turn: turn2 }) => turn2).values()) {
    const start2 = events[messages[0]?.from ?? 0]?.time ?? 0;
    evidence2.milliseconds += (messages.at(-1)?.time ?? start2) - start2;
  }
  for (const step of logged2) {
    const event = events[step.seq];
    const usage = event?.type === "assistant/message" ? event.data.usage : void 0;
    const { inputTokens = 0, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens = 0 } = usage ?? {};
    evidence2.tokens.input += inputTokens + cacheReadTokens + cacheWriteTokens;
    evidence2.tokens.output += outputTokens;
    for (const call of blocksOf(view.read(step), "tool-call")) {
      const command3 = commandLineOf(call.name, parseJson(call.arguments))?.command;
      const result = turn.find(({ owner, message: message3 }) => owner === step && message3.source.callId === call.id);
      if (!command3) continue;
      const exitCode = result && !result.written ? exitCodeOf(result) : null;
      evidence2.commands.push({ command: preview(command3, COMMAND_LENGTH), exitCode });
    }
  }
  return evidence2;
}

// api/route.ts
var taking = (schema, answer) => (unchecked, call) => {
  const input = parse2(schema, unchecked);
  return input instanceof Refusal ? input : answer(input, call);
};
var inSession = (schema, answer) => async (unchecked, call) => {
  const session2 = parse2(sessionInput, unchecked);
  if (session2 instanceof Refusal) return session2;
  const input = parse2(schema, unchecked);
  if (input instanceof Refusal) return input;
  const conversation = await conversationOf(call, session2.sessionId);
  if (conversation instanceof Refusal) return conversation;
  return staleness(conversation, session2.ifRevision) ?? answer(conversation, { ...input, ...session2 }, call);
};
async function conversationOf({ host, diagnostics }, sessionId) {
  const conversation = await host.conversations.read(sessionId);
  if (!conversation) return refuse2("unknown-session", sessionId);
  diagnostics.skipped(sessionId, conversation.projector.state.records.skipped);
  return conversation;
}
function staleness({ projector }, ifRevision) {
  if (ifRevision === void 0) return void 0;
  const { revision } = projector.state;
  return ifRevision === revision ? void 0 : refuse2("stale-revision", ifRevision, revision);
}

// api/attachments.ts
var attachment2 = inSession(attachmentInput, async ({ projector }, { attachmentId }, { host }) => {
  const block = findAttachment(projector.view, attachmentId);
  const chunks = block && host.readAttachment(block);
  const first = await chunks?.next().catch(() => void 0);
  if (!chunks || !first) return refuse2("unknown-attachment");
  const bytes = new ReadableStream({
    start: (stream) => void (first.done || stream.enqueue(first.value)),
    async pull(stream) {
      const next = await chunks.next();
      if (next.done) stream.close();
      else stream.enqueue(next.value);
    },
    cancel: async () => void await chunks.return()
  });
  return { bytes };
});
var image2 = inSession(attachmentInput, async ({ projector }, { attachmentId }, { host }) => {
  const block = findAttachment(projector.view, attachmentId);
  const stored2 = block?.type === "image" && block.attachment;
  const bytes = stored2 && await host.readImage(stored2);
  if (!bytes) return refuse2("unknown-image");
  return { mediaType: stored2.mediaType, name: stored2.name, data: Buffer.from(bytes).toString("base64") };
});

// api/export/index.ts
import { setImmediate as nextTick } from "node:timers/promises";
var MOST_MEGABYTES = 200;
async function exportOf(view, input, readImage) {
  const messages = saidIn(view, input.prose);
  const pictures = await picturesOf(input.pictures === false ? [] : messages, readImage);
  if (pictures instanceof Refusal) return pictures;
  const summaries = messages.filter(({ kind }) => kind === "summary").length;
  if (input.format === "json")
    return {
      text: JSON.stringify({ messages: messages.map((message3) => jsonOf(message3, pictures)) }, null, 2),
      summaries
    };
  const { sectionOf: sectionOf2 } = await init_markdown().then(() => markdown_exports);
  const sections = [];
  for (const message3 of messages) {
    if (sections.push(sectionOf2(message3, pictures)) % 20 === 0) await nextTick();
  }
  return { text: sections.join("\n"), summaries };
}
async function picturesOf(messages, readImage) {
  const pictures = /* @__PURE__ */ new Map();
  let bytes = 0;
  for (const { type, attachment: attachment3 } of messages.flatMap(({ attachments }) => attachments)) {
    if (type !== "image" || !/^image\/(png|jpeg|gif|webp)$/.test(attachment3.mediaType)) continue;
    const image3 = await readImage(attachment3).catch(() => void 0);
    if (!image3) continue;
    bytes += image3.length;
    if (bytes > MOST_MEGABYTES * 1e6) return refuse2("export-too-large", MOST_MEGABYTES);
    const { attachmentId, mediaType } = attachment3;
    pictures.set(attachmentId, { mediaType, data: Buffer.from(image3).toString("base64") });
  }
  return pictures;
}
var jsonOf = ({ attachments, ...message3 }, pictures) => ({
  ...message3,
  attachments: attachments.map(({ type, attachment: attachment3 }) => attachment3.name ?? type),
  images: attachments.flatMap(({ type, attachment: { attachmentId, name: name3 = type } }) => {
    const picture = pictures.get(attachmentId);
    return picture ? { name: name3, ...picture } : [];
  })
});

// api/plan.ts
import { randomUUID as randomUUID2 } from "node:crypto";

// dsh/sources.ts
var PLUGIN = "dsh-retcon";
var NOTICE_SOURCE = { kind: `plugin:${PLUGIN}`, form: "notice", summary: "Regenerate" };
var noteSource = (topic) => ({ kind: `plugin:${PLUGIN}-${topic}` });

// dsh/follow/state-log.ts
var LISTED = [
  "turn/start",
  "turn/end",
  "llm/retry",
  "todo/write",
  "plan/mode",
  "goal/change",
  "working-directory/change",
  "session/title",
  "sandbox/mode",
  "approval/policy"
];
var StateLog = class _StateLog {
  work = new WorkLog();
  timeNotes = [];
  /** The first prompt or reply of each turn that the plugin did not start. */
  openings = [];
  #lists = new Map(LISTED.map((type) => [type, []]));
  #length = 0;
  #opening = false;
  static #all = /* @__PURE__ */ new WeakMap();
  static of(conversation) {
    const log = _StateLog.#all.get(conversation) ?? new _StateLog();
    _StateLog.#all.set(conversation, log);
    for (const event of conversation.events(log.#length)) {
      log.#length += 1;
      try {
        log.#add(event);
      } catch {
      }
    }
    return log;
  }
  /** In log order. */
  list(type) {
    return this.#lists.get(type);
  }
  #add(event) {
    this.#lists.get(event.type)?.push(event);
    this.work.add(event);
    if (event.type === "turn/start") this.#opening = true;
    else if (event.type === "assistant/message") this.#open(event);
    else if (event.type === "user/message") this.#addInput(event, event.data);
  }
  #addInput(event, { source }) {
    if (source.kind === "time-context") this.timeNotes.push(event);
    else if (source.kind === NOTICE_SOURCE.kind) this.#opening = false;
    else if (source.kind === "user") this.#open(event);
  }
  #open(event) {
    if (this.#opening) this.openings.push(event);
    this.#opening = false;
  }
};

// dsh/follow/side-texts.ts
var BLANK = "\u2026";
var KINDS = {
  "session/title": { where: "title", map: (data, read3) => ({ ...data, title: read3(data.title) }) },
  "goal/change": {
    where: "goal",
    map(data, read3) {
      if (!("goal" in data)) return data;
      const goal = { ...data.goal, objective: read3(data.goal.objective) };
      if (goal.blockedReason) goal.blockedReason = { ...goal.blockedReason, message: read3(goal.blockedReason.message) };
      return { ...data, goal };
    }
  },
  "todo/write": {
    where: "todos",
    map: (data, read3) => ({ ...data, todos: data.todos.map((todo) => ({ ...todo, content: read3(todo.content) })) })
  },
  "turn/end": {
    where: "error",
    map(data, read3) {
      if (data.reason.kind !== "error") return data;
      return {
        ...data,
        reason: { ...data.reason, error: { ...data.reason.error, message: read3(data.reason.error.message) } }
      };
    }
  },
  "llm/retry": {
    where: "error",
    map: (data, read3) => ({ ...data, failure: { ...data.failure, message: read3(data.failure.message) } })
  }
};
function mapTexts(event, rank, read3) {
  let item = 0;
  return KINDS[event.type].map(event.data, (text2) => read3(text2, `${event.type} ${rank} ${event.time} ${item++}`));
}
function replaced(conversation, event, edits = conversation.projector.state.sideEdits.all) {
  if (edits.length === 0) return event.data;
  const rank = StateLog.of(conversation).list(event.type).lastIndexOf(event);
  return mapTexts(event, rank, (text2, id2) => {
    const read3 = withSideEdits(edits, id2, text2);
    return read3 === text2 ? text2 : isBlank(read3) ? BLANK : read3.trim();
  });
}
function textsOf3(conversation, type) {
  const { where } = KINDS[type];
  const { sideEdits } = conversation.projector.state;
  const texts = [];
  const events = StateLog.of(conversation).list(type);
  for (const [rank, event] of events.entries()) {
    const isCurrent = where === "error" || rank === events.length - 1;
    mapTexts(event, rank, (logged2, id2) => {
      texts.push({ id: id2, where, isCurrent, seq: event.seq, logged: logged2, text: withSideEdits(sideEdits.all, id2, logged2) });
      return logged2;
    });
  }
  return texts;
}
var sideTextsOf = (conversation) => Object.keys(KINDS).flatMap((type) => textsOf3(conversation, type));
function replacedErrors(conversation) {
  if (conversation.projector.state.sideEdits.all.length === 0) return [];
  return [...textsOf3(conversation, "turn/end"), ...textsOf3(conversation, "llm/retry")].flatMap(
    ({ seq, logged: logged2, text: text2 }) => text2 === logged2 ? [] : [{ seq, message: text2 }]
  );
}

// api/runs.ts
var DRIVER = { author: "user", language: "en", byDriver: true };
var halts = /* @__PURE__ */ new WeakMap();
var lastAttempt = ({ projector }) => projector.state.attempts.all.at(-1) ?? projector;
function isDue(host, { header, projector }) {
  const { runs, attempts } = projector.state;
  return runs.current?.running === true && !attempts.running && !host.isRunning(header.id);
}
var haltOf = (conversation) => conversation.projector.state.runs.current?.running === false ? halts.get(lastAttempt(conversation)) : void 0;
function driveRuns(host, write2) {
  host.onIdle(async (conversation) => {
    const input = { sessionId: conversation.header.id };
    while (isDue(host, conversation)) {
      const refusal = await write2("resume-run", input, DRIVER);
      if (!(refusal instanceof Refusal) || !isDue(host, conversation)) return;
      if (refusal.code === "stale-revision") continue;
      halts.set(lastAttempt(conversation), refusal);
      await write2("stop-run", input, DRIVER);
      return;
    }
  });
}
async function stopAttempt(host, sessionId) {
  var _stack = [];
  try {
    const writer = host.isRunning(sessionId) ? await host.open(sessionId) : void 0;
    if (!writer?.conversation.projector.state.attempts.running?.run) return;
    const _ = __using(_stack, await writer.quiet(), true);
  } catch (_2) {
    var _error = _2, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}

// api/plan.ts
function readOnly({ host }, conversation) {
  const obstacle = host.obstacleIn(conversation);
  if (obstacle) return refuse2(obstacle.code, obstacle.detail);
  return conversation.isSubagent ? refuse2("subagent") : void 0;
}
function budgetOf({ host, settings: settings3, author: author2 }, conversation, queued = []) {
  const { config: config2, contextWindow } = conversation.envelope();
  return {
    author: author2,
    queued,
    sideTexts: () => sideTextsOf(conversation),
    placeholder: settings3.current().placeholder,
    price: host.pricer.counted,
    newId: randomUUID2,
    // DSH tells a model that was just chosen so, in a note that opens a new turn: that one need redo no steps.
    route: config2,
    window: contextWindow,
    overhead: () => host.pricer.tools(conversation)
  };
}
function planOf2(call, conversation, request, queued = []) {
  const { projector } = conversation;
  const refusal = readOnly(call, conversation) ?? staleness(conversation, request.ifRevision);
  if (refusal) return refusal;
  if (call.byDriver && !isDue(call.host, conversation)) return refuse2("run-gives-way");
  if (projector.state.surface.compaction) return refuse2("compacting");
  const proposal = propose(projector, request.intent, { ...budgetOf(call, conversation, queued), ...request.windows });
  if (proposal instanceof Refusal) return proposal;
  if (proposal.change?.attempt) {
    if (call.host.isArchived(request.sessionId)) return refuse2("archived");
    if (call.byDriver && queued.length > 0) return refuse2("run-gives-way");
  }
  const fileMove = call.files.moveFor(conversation, proposal, request, call);
  return fileMove instanceof Refusal ? fileMove : { ...proposal, fileMove };
}
var needsQuiet = ({ change, fileMove }) => change?.move !== void 0 || fileMove !== void 0;
async function previewPlan(call, conversation, plan, request) {
  const { host, files: files4, language } = call;
  const own2 = previewOf(conversation.projector, plan, budgetOf(call, conversation));
  const stopsTurn = needsQuiet(plan) && host.isRunning(request.sessionId);
  const [jobs, listed2] = await Promise.all([
    host.follower.parking.leftBy(conversation, plan.view.head),
    files4.preview(conversation, plan, request, language)
  ]);
  return { ...own2, stopsTurn, movesFiles: plan.fileMove !== void 0, jobs, ...listed2 };
}

// api/curating.ts
var exported = inSession(
  exportInput,
  ({ projector }, input, { host }) => exportOf(projector.view, input, (attachment3) => host.readImage(attachment3))
);
var draft = inSession(draftInput, async (conversation, { start: start2, end, purpose = "summary", dryRun }, call) => {
  const budget = budgetOf(call, conversation);
  const prompt = draftPrompt(planningOf(conversation.projector, budget), { start: start2, end, purpose });
  if (prompt instanceof Refusal) return prompt;
  const tokens = budget.price([prompt]);
  if (budget.window && tokens > budget.window) return refuse2("text-too-large", tokens, budget.window);
  if (dryRun) return { text: "" };
  const answer = await call.host.models.ask(conversation, prompt, call.signal);
  return "error" in answer ? refuse2("draft-failed", answer.error) : answer;
});
var copy = inSession(noInput, async (conversation, { sessionId, dryRun }, { host }) => {
  const { state: state2, lines, view } = conversation.projector;
  if (host.isRunning(sessionId) && state2.turns.current.endSeq === Infinity) return refuse2("copy-while-running");
  if (!lines.some((line) => ["prompt", "reply", "summary"].includes(labelOf(line)))) return refuse2("nothing-to-copy");
  const summaries = wholeLines(view).filter((line) => labelOf(line) === "summary").length;
  if (dryRun) return { sessionId: "", summaries };
  const copied = await host.copy(conversation);
  return copied ? { sessionId: copied, summaries } : refuse2("unsupported-host", "agents.create");
});

// package.json
var package_default = {
  name: "dsh-retcon",
  version: "0.1.0",
  description: "Rewind, edit, retract and regenerate a DeepSeek Harness conversation in place, and undo any of it.",
  icon: "./icon.svg",
  license: "MIT",
  type: "module",
  exports: {
    ".": {
      types: "./dist/types/api/plugins/types.d.ts",
      default: "./dist/host.js"
    },
    "./client": "./dist/client.js",
    "./locale/*.json": "./locale/*.json",
    "./package.json": "./package.json"
  },
  files: [
    "dist",
    "locale",
    "icon.svg",
    "cordis.patch.yml"
  ],
  engines: {
    dsh: ">=0.1.0-rc.8"
  },
  dsh: {
    bundle: {
      patch: "./cordis.patch.yml"
    },
    client: {
      platform: "web",
      inject: [
        "@deepseek-ai/dsh-client-locale",
        "@deepseek-ai/dsh-client-ui-conversation"
      ]
    }
  },
  scripts: {
    start: "node scripts/bootstrap.mjs scripts/demo/main.ts",
    test: "node scripts/bootstrap.mjs scripts/test.ts",
    "test:pure": "node scripts/bootstrap.mjs scripts/test.ts --project=pure",
    bench: "node scripts/bootstrap.mjs scripts/bench/main.ts",
    soak: "node scripts/bootstrap.mjs scripts/soak/main.ts",
    setup: "node scripts/bootstrap.mjs",
    check: "biome check --error-on-warnings && tsc",
    build: "node scripts/bootstrap.mjs scripts/build.ts",
    "check:dist": "node scripts/bootstrap.mjs scripts/build.ts --check"
  },
  dependencies: {
    "@hono/node-server": "^2.1.13",
    "@napi-rs/xattr": "^1.0.3",
    diff: "^10.0.1",
    hono: "^4.13.28",
    ignore: "^7.0.18",
    immer: "^11.2.26",
    "markdown-it": "^15.2.2",
    zod: "^4.6.7"
  },
  devDependencies: {
    "@biomejs/biome": "^2.6.11",
    "@deepseek-ai/cordis": "4.0.4",
    "@types/node": "^22.20.8",
    "@types/react": "^18.3.33",
    "@types/react-dom": "^18.3.7",
    "axe-core": "^4.14.1",
    commonmark: "^0.31.2",
    esbuild: "^0.28.2",
    "fast-check": "^5.0.1",
    "idb-keyval": "^6.3.0",
    "playwright-core": "^1.66.1",
    pnpm: "^10.34.10",
    typescript: "^7.1.2",
    vitest: "^5.1.2"
  }
};

// api/doctor.ts
var UPLOAD = { changed: "withheld, since this session has changes", unchanged: "on, until this session is changed" };
function section(half, hooks) {
  const sorted = hooks.toSorted((a, b) => Number(a.found) - Number(b.found) || a.name.localeCompare(b.name, "en"));
  return [
    `${half}: ${hooks.filter((hook) => hook.found).length} of ${hooks.length} hooks found`,
    ...sorted.map(
      ({ name: name3, found: found2, vital }) => found2 ? `  found   ${name3}` : `  MISSING ${name3}${vital ? " (writes need it)" : ""}`
    )
  ];
}
var choices = ({ placeholder: _, ...config2 }) => Object.entries(config2).map((setting) => setting.join(" ")).join(", ");
var doctor = inSession(noInput, (conversation, _, call) => {
  const { host, diagnostics, settings: settings3 } = call;
  const { state: state2 } = conversation.projector;
  const file2 = settings3.read();
  const refusal = readOnly(call, conversation);
  const browser = [...diagnostics.browserHooks.values()];
  const lines = [
    `${package_default.name} ${package_default.version}, DSH ${host.about.version() ?? "of unknown version"}, Node ${process.versions.node}, ${process.platform}`,
    `Session: log format ${conversation.header.version}, revision ${state2.revision}, ${state2.records.skipped.length} skipped records`,
    `Config: ${file2 instanceof Refusal ? "config.json cannot be read" : choices(file2.config)}`,
    `Log upload: ${host.about.uploadsLogs() ? UPLOAD[conversation.hasRecords ? "changed" : "unchanged"] : "off"}`,
    `Writes: ${refusal ? sentenceOf(refusal, "en") : "accepted"}`,
    ...section("Host half", host.hooks.list()),
    ...browser.length > 0 ? section("Browser half", browser) : ["Browser half: no browser has reported since DSH started"]
  ];
  return { text: lines.join("\n") };
});

// dsh/erase/not-erased.ts
var notErased3 = (code, message3 = code) => Object.assign(new Error(message3), { code });
function causeOf(error2) {
  const { name: name3, code, message: message3 } = error2;
  if (name3 === "SessionAlreadyOwnedError") return "held";
  if (code === "at-work" || code === "restart" || code === "refused") return code;
  return code === "ENOSPC" || code === "EDQUOT" || /disk is full|ENOSPC/.test(message3) ? "disk-full" : "failed";
}

// api/erase.ts
var erase = taking(eraseInput, async (input, { eraser, signal, language }) => {
  var _stack = [];
  try {
    const { sessions, confirm, dryRun, ...sought } = input;
    if (!dryRun && !confirm) return refuse2("not-confirmed");
    if (eraser.isErasing) return refuse2("erasing");
    const job = __using(_stack, eraser.job(sought, sessions, dryRun ? signal : void 0), true);
    if (!job) return refuse2("unsupported-host", "logs that are kept in files");
    try {
      await job.search();
      const found2 = await job.found();
      const [unknown3] = job.unknown;
      if (unknown3 !== void 0) return refuse2("unknown-session", unknown3);
      if (dryRun) return found2;
      const atWork = found2.sessions.filter((session2) => session2.atWork);
      if (atWork.length > 0) return refuse2("at-work", atWork.map(({ title, sessionId }) => title ?? sessionId).join(", "));
      if (eraser.isErasing) return refuse2("erasing");
      const { erasure: erasure2, unfinished } = await eraser.erase(job, found2);
      const reasons = new Set(unfinished.map(({ cause }) => SENTENCES[language].notErased[cause]));
      return unfinished.length > 0 ? refuse2("erase-unfinished", [...reasons].join(" ")) : erasure2;
    } catch (error2) {
      if (error2.name === "AbortError") return refuse2("search-stopped");
      if (causeOf(error2) === "disk-full") return refuse2("disk-full");
      throw error2;
    }
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
});
var erasure = taking(noInput, async (_, { eraser, language }) => {
  const left = await eraser.unfinished();
  const unfinished = left.map((one) => ({ ...one, reason: SENTENCES[language].notErased[one.cause] }));
  return { unfinished, last: eraser.last };
});
var dismissErasure = taking(dismissInput, async ({ startedAt, dryRun }, { eraser }) => {
  if (!dryRun) await eraser.dismiss(startedAt);
  return {};
});
var erasedDrafts = taking(draftsInput, ({ drafts }, { eraser }) => ({ drafts: eraser.maskDrafts(drafts) }));

// api/files/changes.ts
function otherVersion(against, { node: node2 }) {
  const [, turn, digits] = /^(t?)(\d+)$/i.exec(against) ?? [];
  if (turn) return { turnAt: Number(digits) };
  if (digits !== void 0 && node2 === void 0) return { seq: Number(digits) };
  return /^\d[\d.~]*$/.test(against) ? { node: against } : { label: against };
}
function turnAt(view, target2) {
  const node2 = targetNode(view, target2);
  return node2 instanceof Refusal ? node2 : turnOf(view, node2);
}
function compared(view, input) {
  const own2 = hasTarget(input) ? turnAt(view, input) : view.head.path();
  if (own2 instanceof Refusal) return own2;
  if (input.against === void 0) return { left: [], entered: messagesOf(own2) };
  const other = turnAt(view, otherVersion(input.against, input));
  const { root } = view.state.timeline;
  return other instanceof Refusal ? other : diverge(other.at(-1) ?? root, own2.at(-1) ?? root);
}
var changes = inSession(changesInput, (conversation, input, { files: files4, language }) => {
  const sides = compared(conversation.projector.view, input);
  return sides instanceof Refusal ? sides : files4.changes(conversation, sides, input.path, language);
});

// dsh/sessions/inbox.ts
var waiting = ({ inbox }) => [...inbox.nextStep, ...inbox.nextTurn];
function dropNoticesOf(agent, kind) {
  for (const { id: id2, source } of waiting(agent)) if (source.kind === kind) agent.inbox.remove(id2);
}
function queuedIn(conversation) {
  const messages = StateLog.of(conversation).work.queued();
  return messages.flatMap((message3) => message3.source.kind === "user" ? textOf(fromDsh(message3)) : []);
}

// api/find.ts
var found = inSession(findInput, (conversation, { text: text2, loose, ...matching }) => {
  const { view } = conversation.projector;
  if (loose) {
    const standing = view.state.surface.order.filter(({ kind }) => kind === "standing");
    return { ...find(view, looseNeedle(text2), [...standing, ...searchable(view)]), beside: [], unchanged: [] };
  }
  const sought = exactNeedle(text2, matching);
  const { total: total2, matches } = find(view, sought);
  const beside = findBeside([...sideTextsOf(conversation), ...ownTexts(view)], sought);
  return {
    total: beside.reduce((sum, { count }) => sum + count, total2),
    matches,
    beside,
    unchanged: unchangedIn(view, sought, queuedIn(conversation))
  };
});
function errorsOf(conversation, failures) {
  const errors = replacedErrors(conversation);
  const latest = errors.find(({ seq }) => seq === conversation.projector.state.turns.current.endSeq);
  return { errors, failures: failures.map((failure2) => ({ ...failure2, error: latest?.message ?? failure2.error })) };
}

// api/follow.ts
function worded(difference, { followed: followed3, notFollowed }) {
  const { kind, outcome } = difference;
  const { name: name3, detail } = followed3[kind];
  const wanted2 = kind === "directory" ? difference.path : "";
  return { kind, outcome, name: name3, detail: outcome === "failed" ? notFollowed(name3, wanted2) : detail(difference) };
}
var followState = async ({ host, language }, conversation) => ({
  followed: (await host.follower.differences(conversation)).map((one) => worded(one, SENTENCES[language])),
  parked: await host.follower.parking.list(conversation)
});
var stopParked = inSession(stopInput, async (conversation, { sessionId, ids, dryRun }, { host }) => {
  const parked = await host.follower.parking.list(conversation);
  const unknown3 = ids?.find((id2) => !parked.some((work) => work.id === id2));
  if (unknown3 !== void 0) return refuse2("not-parked", unknown3);
  const chosen = parked.filter(({ id: id2, running }) => running && (ids?.includes(id2) ?? true));
  if (dryRun || chosen.length === 0) return { stopped: chosen };
  const writer = await host.open(sessionId);
  if (!writer) return refuse2("unsupported-host", "a way to load a session");
  return { stopped: await host.follower.parking.stopParked(writer, ids) };
});

// api/listing.ts
var DEFAULT_LIMIT = 10;
var PREVIEW_LENGTH2 = 120;
var SPEAKERS2 = {
  prompt: "YOU",
  filler: "YOU",
  reply: "AI",
  result: "TOOL",
  summary: "SUMMARY",
  system: "SYSTEM",
  tools: "SYSTEM",
  time: "TIME"
};
var lineOf2 = (line) => `[${line.anchor.original.seq}] ${SPEAKERS2[labelOf(line)] ?? "CONTEXT"} ${gistOf(line, PREVIEW_LENGTH2)}`;
var listing = inSession(listInput2, ({ projector }, { limit = DEFAULT_LIMIT }, { language }) => {
  const { view, lines } = projector.composition();
  const rows = lines.slice(-limit).map(lineOf2);
  const skipped = view.state.records.skipped.map(({ seq }) => seq).join(", ");
  const { command: command3 } = SENTENCES[language];
  const notes = skipped ? [command3.skipped(skipped)] : [];
  return { text: [command3.listed(rows.length, lines.length), ...rows, ...notes].join("\n") };
});
var prompts = inSession(noInput, ({ projector: { view } }, _, { language }) => {
  const rows = view.head.path().flatMap(({ logged: logged2 }) => {
    if (logged2?.kind !== "prompt") return [];
    return `[${logged2.seq}] YOU ${gistOf({ anchor: logged2, message: view.read(logged2) }, PREVIEW_LENGTH2)}`;
  });
  return { text: [SENTENCES[language].command.prompts(rows.length), ...rows].join("\n") };
});
var LENGTH_FOR_MODEL = 200;
var previews = inSession(listInput2, ({ projector }, { sessionId, limit = 0 }) => {
  const { total: total2, rows } = listOf(projector.composition(), limit);
  return { sessionId, total: total2, rows: rows.map((row) => ({ ...row, text: preview(row.text, LENGTH_FOR_MODEL) })) };
});

// api/revise.ts
var revise = inSession(reviseInput, async (conversation, input, call) => {
  const budget = budgetOf(call, conversation);
  const revision = revisionOf(planningOf(conversation.projector, budget), input);
  if (revision instanceof Refusal) return revision;
  const { seq, passage, occurrence, prompts: prompts2 } = revision;
  const tokens = budget.price(prompts2.slice(-1));
  if (budget.window && tokens > budget.window) return refuse2("text-too-large", tokens, budget.window);
  if (input.dryRun) return { alternatives: [], seq, passage, occurrence };
  const answers = await Promise.all(prompts2.map((prompt) => call.host.models.ask(conversation, prompt, call.signal)));
  const texts = answers.flatMap((answer) => "text" in answer ? alternativeIn(answer.text, revision) : []);
  const alternatives = [...new Set(texts)].filter((one) => one !== "" && one !== passage);
  if (alternatives.length > 0) return { alternatives, seq, passage, occurrence };
  const failed = answers.find((answer) => "error" in answer);
  return failed ? refuse2("revise-failed", failed.error) : refuse2("no-alternative");
});

// dsh/sessions/events.ts
function storedMessage({ data }) {
  return "message" in data ? data.message : data;
}
var readStored = (event) => {
  const message3 = storedMessage(event);
  return message3.content.length > 0 || message3.role === "user" || message3.role === "tool" ? message3 : null;
};
function isRecord(event) {
  if (event.type !== "hook/invoked") return false;
  const data = event.data;
  return data?.point === PLUGIN || LEGACY_SOURCES.includes(data?.source);
}
var EventDecoder = class {
  constructor(read3) {
    this.read = read3;
  }
  read;
  unknown = /* @__PURE__ */ new Map();
  envelope = { tools: [], contextWindow: void 0 };
  one(event) {
    try {
      const read3 = toLogEvent(event, this.read) ?? this.#noteEnvelope(event);
      if (read3?.type !== "replacement" || !(this.unknown.has(read3.start) || this.unknown.has(read3.end))) return read3;
    } catch {
    }
    this.unknown.set(event.seq, event);
    return void 0;
  }
  *all(events) {
    for (const event of events) {
      const read3 = this.one(event);
      if (read3) yield read3;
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
function toLogEvent(event, read3) {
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
  const derived2 = read3(event);
  const message3 = derived2 ?? storedMessage(event);
  if (typeof message3.id !== "string" || !Array.isArray(message3.content) || typeof message3.source.kind !== "string") {
    throw new TypeError("Not a message.");
  }
  const kind = derived2 ? kindOf(message3) : "silent";
  const { surfaceOp } = event;
  if (surfaceOp === "append") return { seq, type: "message", time: event.time, kind, message: message3 };
  if (surfaceOp.op !== "replace" || !(surfaceOp.startSeq >= 0)) throw new TypeError("Not a replacement.");
  return { seq, type: "replacement", time: event.time, kind, message: message3, start: surfaceOp.startSeq, end: surfaceOp.endSeq };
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

// api/time-weaver.ts
var about = (logged2) => ({
  seq: logged2.seq,
  turn: logged2.turn.number,
  originalText: textOf(logged2.message)
});
var isRead = (view, logged2) => view.holds(logged2) && view.layerOf(logged2)?.state !== "deleted";
function rangesOf2(view, spared) {
  const all = view.state.messages.all.filter(({ isLogged }) => isLogged);
  return runsOf(all, (logged2) => !spared(logged2) && !isRead(view, logged2)).map(([start2, to]) => ({
    start: start2,
    end: to - 1
  }));
}
function regeneratedOf(conversation) {
  const { view } = conversation.projector;
  const { messages, attempts } = view.state;
  const theirs = conversation.events().filter(isRecord).map(({ data }) => {
    const record5 = legacyRecord.safeParse(data).data;
    return record5?.phase === "regenerate" ? messages.bySeq(record5.seq) : void 0;
  });
  const named2 = /* @__PURE__ */ new Set([...theirs, ...attempts.all.map(({ target: target2 }) => target2)]);
  return messages.all.filter((logged2) => named2.has(logged2) && logged2.kind === "reply" && !isRead(view, logged2));
}
var weaverState = inSession(noInput, (conversation, _, { settings: settings3 }) => {
  const { view } = conversation.projector;
  const { rewind: rewind2 } = view.state;
  const changed2 = layered(view);
  const regenerated = regeneratedOf(conversation);
  const pendingCut = new Set(rewind2?.cut.path().map(({ logged: logged2 }) => logged2));
  return {
    pending: rewind2 ? { targetSeq: rewind2.prompt.seq, markSeq: rewind2.since } : null,
    ranges: rangesOf2(view, (logged2) => pendingCut.has(logged2) || regenerated.includes(logged2)),
    edits: changed2.flatMap(
      ({ logged: logged2, layer }) => layer.state === "edited" && layer.reply ? [{ ...about(logged2), content: layer.reply }] : []
    ),
    retractions: changed2.flatMap(
      ({ logged: logged2, layer }) => layer.state === "retracted" ? [{ ...about(logged2), placeholder: layer.placeholder }] : []
    ),
    regenerates: regenerated.map(about),
    config: settings3.current()
  };
});
var weaverMessage = inSession(targetInput, ({ projector: { view } }, target2) => {
  const logged2 = findTarget(view, target2);
  if (logged2 instanceof Refusal) return logged2;
  const state2 = view.layerOf(logged2)?.state;
  const text2 = state2 === "retracted" ? textOf(logged2.message) : detailOf(view, logged2).reply;
  return { ...about(logged2), text: text2, isEdited: state2 === "edited", isRetracted: state2 === "retracted" };
});

// api/routes.ts
var state = inSession(noInput, async (conversation, _, call) => {
  const { host, language } = call;
  const [followed3, files4] = await Promise.all([
    followState(call, conversation),
    call.files.state(conversation, language)
  ]);
  const { projector } = conversation;
  const folded = projector.remembered("state", (composition) => ({
    ...stateOf(composition),
    outline: projector.inUse ? outlineOf(composition, host.pricer.of, () => host.pricer.request(conversation)) : void 0
  }));
  const [refusal, halt] = [readOnly(call, conversation), haltOf(conversation)];
  return {
    ...folded,
    ...errorsOf(conversation, folded.failures),
    readOnly: refusal ? sentenceOf(refusal, language) : null,
    runHalt: halt ? failureOf(halt, language) : null,
    ...followed3,
    files: files4
  };
});
var context = inSession(contextInput, (conversation, { previews: previews2 }, { host }) => {
  const metering = {
    price: host.pricer.counted,
    // The system prompt is among the entries.
    overhead: { system: 0, tools: host.pricer.tools(conversation) },
    contextWindow: conversation.envelope().contextWindow ?? null,
    sent: conversation.lastRequest()
  };
  return contextOf(conversation.projector.composition(), metering, previews2);
});
var message2 = inSession(targetInput, ({ projector: { view } }, target2) => {
  const logged2 = findTarget(view, target2);
  return logged2 instanceof Refusal ? logged2 : detailOf(view, logged2);
});
var tree = inSession(treeInput, async (conversation, { discarded, last }, { files: files4 }) => {
  const filesOf = await files4.changedBy(conversation);
  return { nodes: treeOf(conversation.projector.view, { discarded, last, filesOf }) };
});
var evidence = inSession(targetInput, (conversation, target2) => {
  const { view } = conversation.projector;
  const node2 = targetNode(view, target2);
  return node2 instanceof Refusal ? node2 : evidenceOf(conversation, messagesOf(turnOf(view, node2)));
});
function saveConfig(input, { settings: settings3 }) {
  const parsed2 = parse2(configInput.and(dryRunInput), input);
  if (parsed2 instanceof Refusal) return withLabel(parsed2);
  const { dryRun, ...change } = parsed2;
  return settings3.update(change, dryRun);
}
var READS = {
  list: inSession(listInput2, ({ projector }, { limit = 0 }) => listOf(projector.composition(), limit)),
  message: message2,
  state,
  context,
  tree,
  evidence,
  find: found,
  export: exported,
  attachment: attachment2,
  models: async (_, { host }) => ({ models: await host.models.list() }),
  files: inSession(listInput, (conversation, input, { files: files4, language }) => files4.list(conversation, input, language)),
  changes,
  "files/progress": inSession(
    progressInput,
    (_, { sessionId, seen }, { files: files4, signal }) => files4.progress(sessionId, seen, signal)
  ),
  erasure,
  config: (_, { settings: settings3 }) => settings3.read()
};
var ACTIONS = {
  draft,
  revise,
  copy,
  erase,
  "erasure/dismiss": dismissErasure,
  "erasure/drafts": erasedDrafts,
  // A long text does not fit into an address, and a secret should not stand in one.
  find: found,
  "stop-parked": stopParked,
  config: saveConfig,
  diag: taking(diagnosticInput.and(dryRunInput), ({ dryRun, ...diagnostic }, { diagnostics }) => {
    if (!dryRun) diagnostics.browser(diagnostic);
    return {};
  })
};
var PRIVATE_READS = { listing, previews, prompts, doctor, weaverState, weaverMessage, image: image2 };

// dsh/sessions/offloaded.ts
var OffloadedImages = class {
  #images = /* @__PURE__ */ new Set();
  #revision = 0;
  /** Takes those of the `count` oldest images that are not in an event of the `surface`. Tells whether there were any. */
  take(lines, surface, count) {
    const sent = lines.flatMap(
      ({ anchor: anchor2, message: message3 }) => blocksOf(message3, "image").flatMap(
        (image3) => "offloaded" in image3 || this.#images.has(image3) ? [] : { anchor: anchor2, image: image3 }
      )
    );
    const covered = sent.slice(0, count).filter(({ anchor: anchor2 }) => !surface.has(anchor2.seq));
    for (const { image: image3 } of covered) this.#images.add(image3);
    return covered.length > 0;
  }
  /** An operation may have made room, so each starts afresh. */
  at(revision) {
    if (revision !== this.#revision) this.#images.clear();
    this.#revision = revision;
    return this;
  }
  markAll(messages) {
    return this.#images.size > 0 ? messages.map((message3) => this.mark(message3)) : messages;
  }
  mark(message3) {
    const isTaken = (block) => this.#images.has(block);
    if (this.#images.size === 0 || !message3.content.some(isTaken)) return message3;
    const content = message3.content.map((block) => isTaken(block) ? { ...block, offloaded: true } : block);
    return withContent(message3, content);
  }
};

// dsh/sessions/repair.ts
function forRepair(stored2, sent) {
  if (!stored2 || stored2 === sent || stored2.role !== "user" && stored2.role !== "tool") return sent;
  if (!sent) return withContent(stored2, []);
  const isImage = (block) => block.type === "image";
  const rest = stored2.source.kind === "tool" ? [] : sent.content.filter((block) => !isImage(block));
  const images = stored2.content.filter(isImage).map((image3) => sent.content.includes(image3) ? image3 : { ...image3, offloaded: true });
  return withContent(sent, [...rest, ...images]);
}

// dsh/sessions/conversation.ts
var Conversation = class {
  constructor(header, read3) {
    this.header = header;
    this.read = read3;
    this.decoder = new EventDecoder(read3);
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
var LiveConversation = class extends Conversation {
  session;
  #unwrap;
  #offloaded = new OffloadedImages();
  #hasRecords;
  /** Absent until someone asks. */
  #projector;
  /** How often DSH's own message projections had changed what an old event says, at the last whole fold. */
  #rewrites = 0;
  /** How many events the last whole fold took in. DSH commits an event before it publishes it. */
  #folded = 0;
  #repairing = false;
  #derived;
  constructor(session2, patches) {
    super(session2.header, session2.deriveEventMessage.bind(session2));
    this.session = session2;
    this.#hasRecords = this.events().some(isRecord);
    this.#unwrap = [
      patches.on(
        "session.deriveMessages",
        session2,
        (native) => this.inUse ? this.#derive() : native()
      ),
      patches.on(
        "session.deriveEventMessage",
        session2,
        (native, event) => this.inUse ? this.#messageOf(event) ?? null : native(event)
      )
    ];
  }
  get hasRecords() {
    return this.#hasRecords;
  }
  get projector() {
    const { contentGeneration, replaceGeneration } = this.session.surface;
    const rewrites = contentGeneration - replaceGeneration;
    if (this.#projector && this.#rewrites === rewrites) return this.#projector;
    this.#rewrites = rewrites;
    this.#projector = new Projector(() => {
      const events = this.events();
      this.#folded = events.length;
      return this.decoder.all(events);
    });
    return this.#projector;
  }
  events(from = 0) {
    return this.session.snapshotEvents(from);
  }
  eventAt(seq) {
    return this.session.eventAt(seq);
  }
  unreadable() {
    const events = super.unreadable();
    const mirrored = this.session.surface.nodes.length === this.projector.state.surface.order.length;
    return events.length > 0 || mirrored ? events : ["a surface that follows from its log"];
  }
  follow(event) {
    this.#hasRecords ||= isRecord(event);
    if (this.#hasRecords && this.#projector) this.noteLastRequest(this.#projector);
    const read3 = this.#projector && event.seq >= this.#folded && this.decoder.one(event);
    if (read3) this.#projector?.follow(read3);
  }
  /** Runs a repair that DSH makes in the middle of a compaction. */
  repair(job) {
    this.#repairing = true;
    try {
      return job();
    } finally {
      this.#repairing = false;
    }
  }
  /** Leaves out those of the `count` oldest images that DSH cannot offload itself. Tells whether there were any. */
  offloadCovered(count) {
    return this.#images.take(this.projector.composition().lines, new Set(this.session.surface.nodes), count);
  }
  get #images() {
    return this.#offloaded.at(this.projector.state.revision);
  }
  release() {
    for (const unwrap of this.#unwrap) unwrap();
  }
  /** Whether these are the very messages that the projection last gave. */
  derived(messages) {
    return messages === this.#derived;
  }
  #derive() {
    this.#derived = this.#messages();
    return this.#derived;
  }
  #messages() {
    const composition = this.projector.composition();
    const { unknown: unknown3 } = this.decoder;
    if (unknown3.size === 0) return this.#images.markAll(composition.request());
    return this.session.surface.nodes.flatMap((seq) => {
      const event = unknown3.get(seq);
      return (event ? this.read(event) : composition.messageAt(seq)) ?? [];
    });
  }
  #messageOf(event) {
    const { projector } = this;
    if (this.decoder.unknown.has(event.seq)) return this.read(event);
    const composed = projector.composition().messageAt(event.seq);
    const sent = composed && this.#images.mark(composed);
    const summarising = projector.state.surface.compaction && !this.#repairing;
    return summarising ? sent : forRepair(this.read(event), sent);
  }
};

// api/models.ts
var MAX_LISTED3 = 30;
var inFull = ({ provider, model }) => `${provider}/${model}`;
function withKnownModel(all, asked) {
  const { provider, model } = asked;
  if (model === void 0) return asked;
  const isAsked = (name3) => plain2(name3) === plain2(model);
  const [choice2, other] = all.filter(
    (one) => provider === void 0 ? [one.model, one.name, inFull(one)].some(isAsked) : plain2(one.provider) === plain2(provider) && [one.model, one.name].some(isAsked)
  );
  if (choice2 && !other) return { ...asked, provider: choice2.provider, model: choice2.model };
  const known = all.slice(0, MAX_LISTED3).map(inFull).join(", ");
  return refuse2("unknown-model", provider ? inFull({ provider, model }) : model, known);
}
async function withKnownModels(host, intent) {
  const { tries, ...own2 } = intent;
  if (![own2, ...tries ?? []].some(({ model }) => model !== void 0)) return intent;
  const all = await host.models.list();
  const [known, knownTries] = [withKnownModel(all, own2), tries?.map((one) => withKnownModel(all, one))];
  if (known instanceof Refusal) return known;
  return knownTries?.find((one) => one instanceof Refusal) ?? { ...known, tries: knownTries };
}
async function windowsFor(host, conversation, intent) {
  const { runs, failedAttempt } = conversation.projector.state;
  const { chosen, contextWindow } = conversation.envelope();
  const named2 = [chosen, intent, ...intent.tries ?? [], runs.next?.steering, failedAttempt?.steering];
  const windows = /* @__PURE__ */ new Map();
  for (const route of named2.flatMap((one) => steeredRoute(one) ?? []))
    windows.set(inFull(route), (await host.models.capacityOf(route)).window);
  const windowOf = (route) => windows.get(inFull(route));
  return { window: (chosen && windowOf(chosen)) ?? contextWindow, windowOf };
}
function pictureIn(visible, ask) {
  const [view, nodes] = "prompt" in ask ? [visible.at(ask.readOn), [ask.prompt]] : [visible, turnOf(visible, ask.last).filter((node2) => node2.leadsTo(ask.from))];
  return nodes.find(({ logged: logged2 }) => logged2 && blocksOf(view.read(logged2), "image").length > 0)?.seq;
}
async function pictureRefusal({ host, byDriver }, conversation, { change }, { withoutImages }) {
  if (!change?.attempt || withoutImages || byDriver) return void 0;
  for (const ask of typeof change.run === "object" ? change.run.asks : [change.attempt.ask]) {
    const seq = pictureIn(conversation.projector.view, ask);
    const route = steeredRoute(ask.steering) ?? conversation.nextRoute();
    if (seq !== void 0 && route && !(await host.models.capacityOf(route)).takesImages)
      return refuse2("takes-no-images", route.model, seq);
  }
  return void 0;
}

// api/write.ts
async function write(call, asked) {
  var _stack = [];
  try {
    const { host, files: files4, author: author2 } = call;
    const { sessionId } = asked;
    const intent = await withKnownModels(host, asked.intent);
    if (intent instanceof Refusal) return intent;
    const found2 = await conversationOf(call, sessionId);
    if (found2 instanceof Refusal) return found2;
    const request = { ...asked, intent, windows: await windowsFor(host, found2, intent) };
    if (request.dryRun || !(found2 instanceof LiveConversation)) {
      const foreseen = planOf2(call, found2, request);
      if (foreseen instanceof Refusal) return foreseen;
      const unseen2 = await pictureRefusal(call, found2, foreseen, request);
      if (unseen2) return unseen2;
      if (request.dryRun) {
        const preview2 = await previewPlan(call, found2, foreseen, request);
        return performed(found2, request, foreseen.operation, { preview: preview2 });
      }
      if (!foreseen.change && !foreseen.fileMove) return performed(found2, request, foreseen.operation);
    }
    host.assertWritable(found2);
    const writer = await host.open(sessionId);
    if (!writer) return readOnly(call, found2) ?? refuse2("unsupported-host", "a way to load a session");
    const { conversation } = writer;
    const planned2 = { logLength: writer.logLength, records: recordCount(conversation) };
    let plan = planOf2(call, conversation, request, writer.queued());
    if (plan instanceof Refusal) return plan;
    const unseen = plan.change?.attempt && await pictureRefusal(call, conversation, plan, request);
    if (unseen) return unseen;
    const objection = plan.fileMove && await files4.objection(conversation, plan.fileMove, call);
    if (objection) return objection;
    const quiet = __using(_stack, needsQuiet(plan) ? await writer.quiet({ stopsTurn: !call.byDriver }) : null, true);
    if (quiet === void 0) return refuse2("compacting");
    if (quiet) await files4.settled(sessionId);
    if (writer.logLength > planned2.logLength) {
      if (plan.operation?.op === "undo") {
        const { of } = plan.operation;
        const { undo: undo2, runs } = conversation.projector.state;
        const isUndone = !undo2.steps.some((step) => step.of.id === of);
        if (isUndone && runs.current?.id === of)
          await writer.write({ operation: { op: "stop-run", of, ends: true }, author: author2 });
        if (isUndone) return performed(conversation, request, plan.operation);
        request.intent = { ...intent, operationId: of };
      }
      if (recordCount(conversation) === planned2.records) request.ifRevision = void 0;
      plan = planOf2(call, conversation, request, writer.queued());
      if (plan instanceof Refusal) return plan;
    }
    const beforeFiles = { logLength: writer.logLength, revision: conversation.projector.state.revision };
    const written = plan.fileMove && await files4.write(writer, plan.fileMove, call.language);
    if (written instanceof Refusal) return written;
    const restore2 = __using(_stack, written, true);
    if (writer.logLength > beforeFiles.logLength) {
      plan = planOf2(call, conversation, { ...request, ifRevision: beforeFiles.revision }, writer.queued());
      if (plan instanceof Refusal) return plan;
    }
    const record5 = restore2?.recordFor(plan) ?? (plan.change && plan.operation && { operation: plan.operation });
    if (!record5) return performed(conversation, request, plan.operation, restore2?.rows);
    const { seq } = await writer.write({ ...record5, author: author2 });
    const done3 = { ...performed(conversation, request, record5.operation, restore2?.rows), recordSeq: seq };
    try {
      await host.follower.reconcile(writer.agent);
    } finally {
      if (plan.change?.attempt) writer.wake();
    }
    return done3;
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}
var recordCount = ({ projector }) => projector.state.records.applied.length;
function performed(conversation, { intent, dryRun }, operation, more) {
  const { projector } = conversation;
  const { revision, messages } = projector.state;
  const { answer, waits } = requestOf(intent.op);
  const own2 = operation?.op === intent.op ? operation : void 0;
  const target2 = own2 && "target" in own2 ? messages.byId(own2.target ?? "") : void 0;
  const fields2 = dryRun && waits ? void 0 : answer?.(projector.view, own2, { input: intent, queued: () => queuedIn(conversation) });
  return { answer: { revision, ...fields2, ...more }, operation: own2, seq: target2?.seq };
}

// api/service.ts
var isOperation = (name3) => !Object.hasOwn(ACTIONS, name3);
var Service = class {
  constructor(parts) {
    this.parts = parts;
    this.settings = parts.settings;
    this.diagnostics = parts.diagnostics;
    this.language = new UserLanguage(parts.host.about);
    driveRuns(parts.host, (...call) => this.write(...call));
  }
  parts;
  reads = Object.keys(READS);
  writes = [...WRITE_NAMES, ...Object.keys(ACTIONS)];
  settings;
  diagnostics;
  language;
  /** By session: the operations that may stop a turn. */
  #queues = new Queues();
  read(name3, input, caller) {
    return this.#run({ ...READS, ...PRIVATE_READS }[name3], input, caller);
  }
  async write(name3, input, caller) {
    if (!isOperation(name3))
      return this.#run(ACTIONS[name3], input, caller);
    const done3 = await this.perform(name3, input, caller);
    return done3 instanceof Refusal ? done3 : done3.answer;
  }
  /** As `write`, for a front end that words the operation's record in its own way. */
  async perform(op, unchecked, caller) {
    const options = parse2(writeOptions, unchecked);
    if (options instanceof Refusal) return options;
    const intent = parseIntent(op, unchecked);
    if (intent instanceof Refusal) return intent;
    const run = () => this.#run((_, call) => write(call, { ...options, intent }), unchecked, caller);
    const { sessionId, dryRun } = options;
    if (dryRun) return run();
    const { waits } = requestOf(op);
    if ((waits || op === "stop-run") && this.parts.host.isWithinTurn(sessionId)) return refuse2("own-turn");
    const done3 = await (waits ? this.#queues.run(sessionId, run) : run());
    if (op === "stop-run" && !(done3 instanceof Refusal))
      await this.#queues.run(
        sessionId,
        () => this.#run((_, { host }) => stopAttempt(host, sessionId), unchecked, caller)
      );
    return done3;
  }
  /** Never rejects: a fault is printed, and answered as a refusal. */
  async #run(handler, input, caller) {
    try {
      return await handler(input, { ...this.parts, ...caller });
    } catch (error2) {
      if (error2 instanceof UnwritableLog) return refuse2("log-unwritable", error2.message);
      if (error2 instanceof UnreadableLog) return refuse2("log-unreadable", error2.message);
      return this.diagnostics.fault(error2);
    }
  }
};

// api/tools/approval.ts
function approvalReason(language, intent, role3) {
  const words2 = SENTENCES[language].approval;
  const which = intent.op === "replace" ? `[${intent.start}]\u2013[${intent.end}]` : `[${intent.seq ?? intent.messageId}]`;
  if (intent.op === "delete") return words2.delete(which);
  const changesRole = intent.role !== void 0 && role3 !== void 0 && intent.role !== role3;
  const action = intent.op === "replace" ? "replace" : intent.part ?? (changesRole ? "all" : "reply");
  const reading2 = intent.role ? words2[intent.role] : "";
  return words2[action](which) + (changesRole ? words2.otherRole : "") + reading2 + words2.quote(intent.text);
}

// api/tools/index.ts
var MODEL = { author: "model", language: "en" };
var SEQ = "The seq of a message, as context_list shows it.";
var MEANINGS = {
  seq: SEQ,
  start: SEQ,
  end: SEQ,
  text: "The new text.",
  role: "The role in which the new text is read.",
  part: "reply (default): the text. thinking: the reasoning. all: the whole message, with its tool calls.",
  limit: "Only the last N messages."
};
function parameters(schema, fields2, required2) {
  const { properties = {} } = toJSONSchema(schema);
  const described = fields2.map((field) => {
    const { type, enum: values } = properties[field];
    const offered = values && { enum: values.filter((value) => value !== "arguments") };
    return [field, { type, ...offered, description: MEANINGS[field] }];
  });
  return { type: "object", properties: Object.fromEntries(described), required: required2 };
}
function toolsOf(service) {
  const tool = (name3, answer) => ({
    name: name3,
    run: async (sessionId, input) => {
      const off = service.settings.current().modelTools === "off";
      const result = off ? refuse2("tools-off") : await answer(sessionId, input);
      if (!(result instanceof Refusal)) return { ok: true, ...result };
      service.diagnostics.refused(name3, result);
      return failureOf(result, "en");
    }
  });
  function writing2(op, fields2, required2 = fields2) {
    const offered = object2(Object.fromEntries([...fields2, "messageId"].map((field) => [field, unknown().optional()])));
    const intentOf = (input) => {
      const known = parse2(offered, input);
      return known instanceof Refusal ? known : parseIntent(op, known);
    };
    return {
      parameters: parameters(declarationOf(op).input, fields2, required2),
      ...tool(`context_${op}`, async (sessionId, input) => {
        const intent = intentOf(input);
        const answer = intent instanceof Refusal ? intent : await operate(service, op, { ...intent, sessionId }, MODEL);
        if (answer instanceof Refusal) return answer;
        const { revision: _, ...fields3 } = answer;
        return fields3;
      }),
      async approval(sessionId, input) {
        const intent = intentOf(input);
        if (service.settings.current().modelTools !== "ask" || intent instanceof Refusal) return void 0;
        const target2 = intent.op === "replace" ? { seq: intent.start } : intent;
        const message3 = await service.read("message", { ...target2, sessionId }, MODEL);
        if (message3 instanceof Refusal && message3.code === "no-target") return void 0;
        const role3 = message3 instanceof Refusal || message3.role === "tool" ? void 0 : message3.role;
        return approvalReason(service.language.current(), intent, role3);
      }
    };
  }
  return [
    {
      ...tool("context_list", async (sessionId, input) => {
        const query = parse2(listInput2, input);
        return query instanceof Refusal ? query : service.read("previews", { ...query, sessionId }, MODEL);
      }),
      description: "List the messages of this conversation as you read them, each with its seq and the start of its text.",
      parameters: parameters(listInput2, ["limit"], []),
      approval: async () => void 0
    },
    {
      ...writing2("edit", ["seq", "text", "role", "part"], ["seq", "text"]),
      description: "Change an earlier message of this conversation, from the next step on. The user sees it and can undo it."
    },
    {
      ...writing2("delete", ["seq"]),
      description: "Remove an earlier message from this conversation. A step that goes takes its tool results along."
    },
    {
      ...writing2("replace", ["start", "end", "role", "text"]),
      description: "Replace the earlier messages from start to end, both included, with one message."
    }
  ];
}
function offerTools(service, frontEnds) {
  let withdraw;
  service.settings.subscribe(({ modelTools }) => {
    if (modelTools !== "off") {
      withdraw ??= toolsOf(service).map((tool) => frontEnds.tool(tool));
      return;
    }
    for (const one of withdraw ?? []) one();
    withdraw = void 0;
  });
}

// dsh/about.ts
import { readFileSync as readFileSync3 } from "node:fs";

// dsh/services.ts
function serviceOf(ctx, name3, agent) {
  return ctx.get("agentPresets")?.serviceFor(agent, name3) ?? ctx.get(name3);
}
var agentOf = (ctx, sessionId) => ctx.get("agents")?.get(sessionId);
var listen = (ctx, name3, listener) => ctx.on(name3, listener, { global: true });
var listenFirst = (ctx, name3, listener) => ctx.on(name3, listener, { global: true, prepend: true });

// dsh/about.ts
var folderIn = (ctx) => ctx.get("dshHomePath")("retcon");
var About = class {
  constructor(ctx) {
    this.ctx = ctx;
  }
  ctx;
  /** For bug reports only. */
  version() {
    try {
      return JSON.parse(readFileSync3(this.ctx.get("profileContext")?.installAnchor ?? "", "utf8")).version;
    } catch {
      return void 0;
    }
  }
  /** The language chosen in DSH's settings. Without a choice, each browser follows its own. */
  locale() {
    return this.#row("locale")?.options.config?.preference;
  }
  /** Calls the listener when the locale may have changed, and once DSH has loaded the plugin that holds it. */
  onLocale(listener) {
    const { ctx } = this;
    listen(ctx, "settings/document-updated", (namespace) => namespace === "locale" && listener());
    ctx.effect(() => {
      let loaded = true;
      const booted = ctx.get("loader")?.await();
      booted?.then(
        () => loaded && listener(),
        () => {
        }
      );
      return () => {
        loaded = false;
      };
    });
  }
  /** Whether DSH adds the raw log to its requests to DeepSeek. A row that is switched off as a whole has no fiber. */
  uploadsLogs() {
    return Boolean(this.#row("session-log-deepseek")?.fiber?.config?.enabled?.get());
  }
  /** DSH keeps a setting in its plugin's row. `settings.describe` would reread the whole profile. */
  #row(id2) {
    const rows = this.ctx.get("configEditor")?.entries();
    return rows?.find(({ options }) => options.id === id2);
  }
};

// dsh/erase/eraser.ts
import { dirname } from "node:path";

// dsh/warn.ts
function warn(message3) {
  console.warn(message3);
}

// dsh/erase/cache.ts
function stringsIn(value) {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
async function purgeCache(ctx, sessionId, mask) {
  const table = ctx.get("sessionProjectionCache")?.table;
  try {
    await table?.update(sessionId, ({ rows: { title, ...others }, ...record5 }) => {
      const kept = Object.entries(others).filter(([, { val }]) => !stringsIn(val).some((text2) => mask.mayBeIn(text2)));
      const rows = Object.fromEntries(kept);
      if (title) rows.title = { ...title, val: typeof title.val === "string" ? mask.title(title.val) : title.val };
      return { ...record5, rows };
    });
    return table !== void 0;
  } catch (error2) {
    if (error2.code !== "missing-key") throw error2;
    return false;
  }
}
function cachedTitle(ctx, sessionId) {
  const title = ctx.get("sessionProjectionCache")?.table?.get(sessionId)?.rows.title?.val;
  return typeof title === "string" ? title : null;
}

// dsh/erase/content.ts
var isObject3 = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var parsed = (json2) => parseJson(json2);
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
    const masked2 = this.mask.text(holders.map(({ text: text2 }) => text2).join("\n"));
    let at = 0;
    for (const holder of holders) {
      holder.text = masked2.slice(at, at + holder.text.length);
      at += holder.text.length + 1;
    }
  }
};

// dsh/erase/drafts.ts
function maskDraft(stored2, mask) {
  const draft2 = parsed(stored2);
  if (!isObject3(draft2)) return mask.text(stored2);
  const before = mask.count;
  new Content(mask).record(draft2);
  return mask.count > before ? JSON.stringify(draft2) : stored2;
}

// dsh/erase/folder.ts
import { basename as basename2, join as join4 } from "node:path";

// dsh/erase/log-file.ts
var FRAME_CHARACTERS = 1 << 20;

// dsh/erase/mask.ts
var MASK = "X";
var MIN_LENGTH = 4;
var NUMBERED_BREAK = "(?:\\r\\n?|\\n)(?: *\\d+: )?";
var cover = ([start2, end]) => MASK.repeat(end - start2);
function united(spans) {
  const all = [];
  for (const [start2, end] of spans.toSorted(([a], [b]) => a - b)) {
    const last = all.at(-1);
    if (last && start2 < last[1]) last[1] = Math.max(last[1], end);
    else all.push([start2, end]);
  }
  return all;
}
var Mask = class _Mask {
  constructor(sought, pieces) {
    this.sought = sought;
    this.pieces = pieces;
    const { find: find2, matchCase } = sought;
    const quoted2 = ["\n", "\r\n"].map((end) => JSON.stringify(find2.replace(/\r\n?|\n/g, end)).slice(1, -1));
    const forms = [...formsOf(find2, NUMBERED_BREAK), ...quoted2.flatMap((form) => formsOf(form))];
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
  json(json2) {
    const spans = this.#counted(json2, spansInJson(json2, this.needle));
    if (spans.length === 0 || !isJson(json2)) return splice(json2, spans, cover);
    return mapLiterals(
      json2,
      spans,
      (literal3, own2) => literal3.startsWith('"') ? splice(literal3, own2, cover) : `"${MASK.repeat(literal3.length - 2)}"`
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
    const folded = this.#fold(text2);
    return [this.#inLine.slice(0, MIN_LENGTH), this.#inLine.slice(-MIN_LENGTH)].some((end) => folded.includes(end));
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

// dsh/erase/folder.ts
var sessionIdOf = (folder) => basename2(folder).replace(/~([0-9A-F]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

// dsh/erase/schedules.ts
function masked(task, mask) {
  const copy2 = structuredClone(task);
  copy2.record.title = mask.text(copy2.record.title);
  for (const holder of [copy2.record, ...copy2.deliveryHistory?.records ?? []]) {
    holder.prompt &&= mask.text(holder.prompt);
  }
  return copy2;
}
async function maskSchedules(ctx, sessionId, mask, dryRun = false) {
  const schedule = ctx.get("schedule");
  if (!schedule) return 0;
  const tasks = (await schedule.getDomain()).table("tasks");
  async function maskAll() {
    let count = 0;
    for (const [id2, task] of [...tasks.entries()].filter(([, one]) => one.sessionId === sessionId)) {
      const before = mask.count;
      const after = masked(task, mask);
      count += mask.count - before;
      if (mask.count > before && !dryRun) await tasks.put(id2, after);
    }
    return count;
  }
  return dryRun ? maskAll() : schedule.serialize(maskAll);
}

// dsh/erase/thread.ts
import { fileURLToPath } from "node:url";
import { Worker as Worker2 } from "node:worker_threads";

// workspace/thread.ts
import { parentPort, Worker } from "node:worker_threads";
var workerFor = (role3) => new Worker(new URL("./worker.js", import.meta.url), { workerData: role3, execArgv: ["--no-warnings"] });
var Thread = class {
  constructor(spawn, report2 = () => {
  }) {
    this.spawn = spawn;
    this.report = report2;
  }
  spawn;
  report;
  #waiting = /* @__PURE__ */ new Map();
  #worker;
  #asked = 0;
  #closed = false;
  get isStarted() {
    return this.#worker !== void 0;
  }
  get isClosed() {
    return this.#closed;
  }
  async ask(method, ...args) {
    if (this.#closed) throw new Error("The plugin has been unloaded");
    this.#worker ??= this.#start();
    const id2 = ++this.#asked;
    const answer = Promise.withResolvers();
    this.#waiting.set(id2, answer);
    this.#worker.postMessage({ id: id2, method, args });
    return await answer.promise;
  }
  async close() {
    this.#closed = true;
    await this.#worker?.terminate();
  }
  #start() {
    const worker = this.spawn();
    let failure2 = new Error("The thread for files has stopped");
    worker.on("message", (reply) => {
      if ("progress" in reply) return this.report(reply.progress);
      const answer = this.#waiting.get(reply.id);
      this.#waiting.delete(reply.id);
      if (reply.error === void 0) answer?.resolve(reply.value);
      else answer?.reject(Object.assign(new Error(reply.error.message), reply.error));
    });
    worker.on("error", (error2) => {
      failure2 = error2;
    });
    worker.on("exit", () => {
      this.#worker = void 0;
      for (const answer of this.#waiting.values()) answer.reject(failure2);
      this.#waiting.clear();
    });
    worker.unref();
    return worker;
  }
};

// dsh/erase/reader.ts
import { createRequire } from "node:module";
function pathOf(anchor2, name3) {
  const find2 = (from, name4) => createRequire(from).resolve(`@deepseek-ai/dsh-${name4}`);
  return find2(find2(find2(anchor2, "base/package.json"), "session-persistence-jsonl"), name3);
}

// dsh/erase/thread.ts
var DiskThread = class extends Thread {
  constructor(options) {
    const execArgv = ["--no-warnings", "--require", fileURLToPath(new URL("./erase-worker.js", import.meta.url))];
    super(() => new Worker2(pathOf(options.anchor, "session-format-catalog"), { workerData: options, execArgv }));
  }
};

// dsh/erase/job.ts
var NEVER_SEARCHED = [
  { where: "workspace" },
  { where: "settings" },
  { where: "browser" },
  { where: "provider" }
];
var ErasureJob = class {
  constructor(parts, options) {
    this.parts = parts;
    this.options = options;
    const { only, signal, ...disk } = options;
    this.mask = new Mask(options.sought);
    this.scope = options;
    this.#disk = new DiskThread(disk);
  }
  parts;
  options;
  mask;
  scope;
  #disk;
  /** By folder. Only the sessions in which something was found have a survey. */
  #surveys = /* @__PURE__ */ new Map();
  #unfinished = [];
  #files = [];
  #names = 0;
  #copies = { count: 0, last: [] };
  /** Of `only`, those that the search did not come across. */
  get unknown() {
    const seen = new Set([...this.#surveys.keys()].map(sessionIdOf));
    return this.options.only?.filter((id2) => !seen.has(id2)) ?? [];
  }
  /** Changes nothing. */
  async search() {
    await this.#surveyNew((done3, total2) => this.parts.report({ phase: "search", done: done3, total: total2 }));
    this.#files = await this.#disk.ask("filesHolding", this.parts.ctx.get("schedule") !== void 0);
    await this.#eraseCopies(true);
  }
  async found() {
    const surveys = [...this.#surveys.values()].filter((survey) => survey !== void 0);
    const sessions = [];
    for (const { sessionId, title, count } of surveys) {
      if (count > 0) sessions.push({ sessionId, title, count, atWork: await this.parts.locks.isAtWork(sessionId) });
    }
    const left = surveys.flatMap(({ unchanged: unchanged2 }) => unchanged2);
    const inStructure = left.reduce((sum, { where, count = 0 }) => sum + (where === "structure" ? count : 0), 0);
    const unchanged = [
      ...inStructure > 0 ? [{ where: "structure", count: inStructure }] : [],
      ...left.filter(({ where }) => where !== "structure"),
      ...this.#files,
      ...this.#names > 0 ? [{ where: "names", count: this.#names }] : [],
      ...NEVER_SEARCHED
    ];
    return { count: sessions.reduce((sum, { count }) => sum + count, 0), sessions, copies: this.#copies, unchanged };
  }
  /** After a search. Never rejects: it answers what it could not do. */
  async erase() {
    const { only } = this.options;
    await this.#attempt(null, () => this.#disk.ask("renameAttached", true));
    const [failure2] = this.#unfinished;
    if (failure2) return [...(await this.found()).sessions.map(({ sessionId }) => ({ ...failure2, sessionId })), failure2];
    let folders = [...this.#surveys.keys()];
    while (folders.length > 0) {
      await this.#eraseSessions(folders);
      folders = [];
      await this.#attempt(null, async () => {
        folders = await this.#surveyNew();
      });
    }
    await this.#attempt(null, () => this.#eraseCopies(false));
    await this.#attempt(null, async () => {
      const cached2 = await this.#disk.ask("sweepCache");
      const left = new Set(this.#unfinished.map(({ sessionId }) => sessionId));
      for (const id2 of cached2) {
        if (!left.has(id2) && (only?.includes(id2) ?? true)) await this.#purgeCache(id2);
      }
      if (!only && left.size === 0) await this.#disk.ask("renameAttached", false);
    });
    return this.#unfinished;
  }
  [Symbol.asyncDispose]() {
    return this.#disk.close();
  }
  /** Searches the sessions that this erasure has not yet seen, and returns their folders. */
  async #surveyNew(onProgress) {
    const { only, signal } = this.options;
    const { sessions } = this.parts.ctx;
    const chosen = only && new Set(only);
    const spoken = sessions.list().filter(({ surface }) => surface.nodes.length > 0);
    await Promise.allSettled(spoken.map((session2) => sessions.flush(session2)));
    const all = await this.#disk.ask("folders");
    const folders = all.filter((folder) => !this.#surveys.has(folder) && (chosen?.has(sessionIdOf(folder)) ?? true));
    for (const [index, folder] of folders.entries()) {
      signal.throwIfAborted();
      onProgress?.(index, folders.length);
      const survey = await this.#disk.ask("survey", folder);
      survey.count += await maskSchedules(this.parts.ctx, survey.sessionId, this.mask, true);
      this.#surveys.set(folder, survey.count > 0 || survey.unchanged.length > 0 ? survey : void 0);
    }
    return folders;
  }
  async #eraseSessions(folders) {
    const holding = folders.filter((folder) => this.#surveys.get(folder)?.count);
    for (const [index, folder] of holding.entries()) {
      this.parts.report({ phase: "erase", done: index, total: holding.length });
      await this.#attempt(sessionIdOf(folder), () => this.#eraseSession(folder));
    }
  }
  async #eraseSession(folder) {
    const id2 = sessionIdOf(folder);
    await maskSchedules(this.parts.ctx, id2, this.mask);
    if (this.#surveys.get(folder)?.inLogs === 0) return this.#disk.ask("maskSpills", folder);
    await this.parts.locks.hold(id2, folder, async () => {
      try {
        await this.#disk.ask("stage", folder);
        await this.#disk.ask("maskSpills", folder);
        await this.#purgeCache(id2);
        await this.#disk.ask("commit", folder);
      } finally {
        await this.#disk.ask("discardLeftovers", folder);
      }
      await this.#purgeCache(id2);
    });
  }
  /** This DSH knows nothing of a record that another one has written since it started. */
  async #purgeCache(id2) {
    if (!await purgeCache(this.parts.ctx, id2, this.mask)) await this.#disk.ask("dropCached", id2);
  }
  async #eraseCopies(dryRun) {
    const { copies, last, names } = await this.parts.workspaces.erase(this.mask.needle.pattern, {
      sessions: this.options.only,
      dryRun
    });
    this.#names = names;
    this.#copies = { count: copies, last: [...new Set(last.map(({ path: path2 }) => this.mask.text(path2)))] };
  }
  async #attempt(sessionId, step) {
    const { signal } = this.options;
    try {
      signal.throwIfAborted();
      await step();
    } catch (error2) {
      const cause = signal.aborted ? "interrupted" : causeOf(error2);
      const isUnexplained = cause === "failed" || cause === "refused";
      if (isUnexplained) warn(`dsh-retcon could not erase ${sessionId ?? "all"}: ${this.mask.text(String(error2))}`);
      if (!this.#unfinished.some((one) => one.sessionId === sessionId)) this.#unfinished.push({ sessionId, cause });
    }
  }
};

// dsh/erase/locks.ts
var LogLocks = class {
  constructor(ctx, patches, conversations) {
    this.ctx = ctx;
    this.patches = patches;
    this.conversations = conversations;
    patches.onService(
      "agents.resume",
      (native, options) => this.#queues.run(options.resumeSessionId, () => native(options))
    );
  }
  ctx;
  patches;
  conversations;
  /** By session: its loads and rewrites. */
  #queues = new Queues();
  /** Whether unloading the session would cut something short: a turn, a run, a compaction, a command or a subagent. */
  async isAtWork(id2) {
    const agent = agentOf(this.ctx, id2);
    if (!agent) return false;
    const asked = { sessionId: agent.id };
    const activities = await this.ctx.waterfall("workspace/session-activity", asked, async () => []);
    return activities.some(({ kind }) => kind !== "schedule") || this.#isBusy(agent);
  }
  /** Runs `rewrite` while no process can write to the log in `folder`. */
  hold(id2, folder, rewrite2) {
    return this.#queues.run(id2, async () => {
      if (await this.isAtWork(id2)) throw notErased3("at-work");
      await this.#unload(id2);
      const lease = await this.ctx.get("sessionPersistence")?.acquireLease?.(id2, void 0, folder);
      if (!lease) throw notErased3("failed");
      try {
        await rewrite2();
      } finally {
        await lease.release();
      }
    });
  }
  /** DSH unloads a subagent as soon as it has nothing left to do. */
  #isBusy(agent) {
    const conversation = this.conversations.of(agent.session);
    const isInRun = conversation?.inUse && conversation.projector.state.runs.current?.running;
    return Boolean(agent.phase.kind !== "idle" || isInRun || conversation?.isSubagent);
  }
  async #unload(id2) {
    const agent = agentOf(this.ctx, id2);
    if (!agent && !this.ctx.sessions.get(id2)) return;
    const dispose = this.ctx.get("sessionController") && lifecycleOf(this.ctx, id2);
    if (!agent || !dispose) throw notErased3("restart");
    await this.ctx.sessions.flush(agent.session);
    if (this.#isBusy(agent)) throw notErased3("at-work");
    const restores = [
      this.patches.on("agent.cancel", agent, (native, cause) => native(cause, { keepInbox: true })),
      // DSH would accept a prompt for an agent that is half gone, and lose it.
      this.patches.on("agent.send", agent, () => {
        throw new Error("The log of this session is being rewritten. Send the message again.");
      })
    ];
    try {
      await dispose();
    } finally {
      for (const restore2 of restores) restore2();
    }
  }
};
function lifecycleOf(ctx, id2) {
  const fibers = [...ctx.registry.values()].flatMap((runtime) => [...runtime.fibers]);
  const effects = fibers.flatMap((fiber) => [...fiber._disposables]);
  return effects.find(
    (effect) => Reflect.get(effect, /* @__PURE__ */ Symbol.for("cordis.effect"))?.label === `agentLoop.lifecycle(${id2})`
  );
}

// dsh/erase/remainder.ts
import { randomUUID as randomUUID3, scrypt } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join as join5 } from "node:path";
import { promisify } from "node:util";
var FILE2 = /^(\d+)\.json$/;
var UNKNOWN_TEXT = { only: void 0, salt: "", hash: "", matchCase: false };
async function hashOf(find2, { salt, matchCase }) {
  const text2 = find2.replace(/\r\n?/g, "\n").normalize();
  const hash = await promisify(scrypt)(matchCase ? text2 : text2.toLowerCase(), salt, 2);
  return hash.toString("hex");
}
async function beyond({ sought, only }, earlier) {
  const isSame2 = (earlier.matchCase || !sought.matchCase) && earlier.hash === await hashOf(sought.find, earlier);
  if (!isSame2) return earlier.left;
  if (!only) return [];
  const reaches = (id2) => only.includes(id2);
  return earlier.left.filter(({ sessionId }) => !(sessionId ? reaches(sessionId) : earlier.only?.every(reaches)));
}
var Remainder = class {
  #folder;
  /** Truer than the files, where a full disk has kept one from being written. */
  #known = /* @__PURE__ */ new Map();
  constructor(folder) {
    this.#folder = join5(folder, "unfinished-erasures");
  }
  /** Oldest first. */
  async read() {
    return (await this.#entries()).flatMap(({ startedAt, left }) => left.map((one) => ({ ...one, startedAt })));
  }
  /** Throws where the file cannot be written, and `erase` is then not run. */
  async around(scope, sessionIds, erase2) {
    const earlier = await this.#entries();
    const startedAt = Math.max(Date.now(), (earlier.at(-1)?.startedAt ?? 0) + 1);
    const hashing = { salt: randomUUID3(), matchCase: scope.sought.matchCase === true };
    const entry = { startedAt, only: scope.only, ...hashing, hash: await hashOf(scope.sought.find, hashing), left: [] };
    await this.#write({
      ...entry,
      left: [...sessionIds, null].map((sessionId) => ({ sessionId, cause: "interrupted" }))
    });
    this.#known.set(startedAt, entry);
    for (const one of earlier) {
      const left2 = await beyond(scope, one);
      if (left2.length < one.left.length) await this.#keep({ ...one, left: left2 });
    }
    const left = await erase2();
    await this.#keep({ ...entry, left });
    return left;
  }
  async dismiss(startedAt) {
    const entry = (await this.#entries()).find((one) => one.startedAt === startedAt);
    if (entry?.left.length) await this.#keep({ ...entry, left: [] });
  }
  async #entries() {
    const names = await readdir(this.#folder).catch(() => []);
    const times = names.flatMap((name3) => FILE2.exec(name3)?.slice(1).map(Number) ?? []);
    return Promise.all(times.sort((a, b) => a - b).map((time2) => this.#known.get(time2) ?? this.#stored(time2)));
  }
  async #stored(startedAt) {
    const left = [{ sessionId: null, cause: "interrupted" }];
    const stored2 = await readFile(this.#pathOf(startedAt), "utf8").then(JSON.parse).catch(() => void 0);
    return { ...UNKNOWN_TEXT, startedAt, left, ...stored2 };
  }
  /** Where this cannot be stored, the file goes on saying that more is left. */
  async #keep(entry) {
    this.#known.set(entry.startedAt, entry);
    const stored2 = entry.left.length > 0 ? this.#write(entry) : rm(this.#pathOf(entry.startedAt), { force: true });
    await stored2.then(() => this.#known.delete(entry.startedAt)).catch(() => {
    });
  }
  async #write(entry) {
    const draft2 = join5(this.#folder, `${process.pid}.tmp`);
    await mkdir(this.#folder, { recursive: true });
    await writeFile(draft2, JSON.stringify(entry), { flush: true, mode: 384 });
    await rename(draft2, this.#pathOf(entry.startedAt));
  }
  #pathOf(startedAt) {
    return join5(this.#folder, `${startedAt}.json`);
  }
};

// dsh/erase/eraser.ts
var ADDRESS2 = "dsh-retcon-erasure";
var REPORT_EVERY_MS = 100;
var DRAFTS_WITHIN_MS = 3e4;
var Eraser = class {
  #ctx;
  #parts;
  #remainder;
  #unloaded = new AbortController();
  #running;
  #last = null;
  #recentMask;
  #reported = { phase: "done", at: 0 };
  constructor(ctx, { patches, conversations }, workspaces) {
    this.#ctx = ctx;
    const locks = new LogLocks(ctx, patches, conversations);
    this.#parts = { ctx, locks, workspaces, report: (signal) => this.#report(signal) };
    this.#remainder = new Remainder(folderIn(ctx));
    ctx.effect(() => async () => {
      this.#unloaded.abort();
      await this.#running;
    });
    void this.#remainder.read().then(({ length }) => {
      if (length > 0) warn("dsh-retcon: an erasure did not finish. Erase the same text again.");
    });
  }
  get isErasing() {
    return this.#running !== void 0;
  }
  get last() {
    return this.#last;
  }
  async unfinished() {
    const left = await this.#remainder.read();
    return left.map((one) => ({ ...one, title: one.sessionId && cachedTitle(this.#ctx, one.sessionId) }));
  }
  dismiss(startedAt) {
    return this.#remainder.dismiss(startedAt);
  }
  /** Undefined where DSH does not keep its logs in files. The caller disposes of the job. */
  job(sought, only, signal) {
    const { root, acquireLease } = this.#ctx.get("sessionPersistence") ?? {};
    const anchor2 = this.#ctx.get("profileContext")?.installAnchor;
    if (!root || !acquireLease || !anchor2) return void 0;
    const home = dirname(folderIn(this.#ctx));
    const ended = AbortSignal.any([this.#unloaded.signal, ...signal ? [signal] : []]);
    return new ErasureJob(this.#parts, { sought, only, home, sessions: root, anchor: anchor2, signal: ended });
  }
  /** Erases what the job has `found`. It rejects only before the first change. */
  erase(job, found2) {
    const done3 = this.#erase(job, found2).finally(() => {
      this.#running = void 0;
    });
    this.#running = Promise.allSettled([done3]);
    return done3;
  }
  /** For a short while after an erasure. Later they come back as they are. */
  maskDrafts(drafts) {
    const mask = this.#recentMask;
    return drafts.map((draft2) => mask ? maskDraft(draft2, mask) : draft2);
  }
  async #erase(job, found2) {
    const sessionIds = found2.sessions.map(({ sessionId }) => sessionId);
    const unfinished = await this.#remainder.around(job.scope, sessionIds, () => job.erase());
    const erasure2 = await job.found();
    this.#last = { ...erasure2, unfinished };
    const { mask } = job;
    this.#recentMask = mask;
    setTimeout(() => {
      if (this.#recentMask === mask) this.#recentMask = void 0;
    }, DRAFTS_WITHIN_MS).unref();
    this.#report({ phase: "done", touchedSessions: erasure2.count > 0 });
    return { erasure: erasure2, unfinished };
  }
  #report(signal) {
    const { phase } = signal;
    const at = performance.now();
    const isTooSoon = phase !== "done" && phase === this.#reported.phase && at - this.#reported.at < REPORT_EVERY_MS;
    if (isTooSoon || this.#unloaded.signal.aborted) return;
    this.#reported = { phase, at };
    this.#ctx.emit("api-session/error", ADDRESS2, JSON.stringify(signal));
  }
};

// dsh/files/restores.ts
import { join as join6 } from "node:path";

// dsh/files/note.ts
import { randomUUID as randomUUID4 } from "node:crypto";
var MAX_NAMED = 20;
function named(view, paths2) {
  const listed2 = paths2.slice(0, MAX_NAMED);
  const removed = removedNames(view, listed2);
  const names = listed2.map((path2) => removed.includes(path2) ? GONE : JSON.stringify(path2));
  return names.join(", ") + (paths2.length > MAX_NAMED ? ` and ${paths2.length - MAX_NAMED} more` : "");
}
function noteOf2(view, differences) {
  if (differences.length === 0) return void 0;
  const kept = differences.flatMap(({ path: path2, kind }) => kind === "lacking" ? [] : [path2]);
  const lacking2 = differences.flatMap(({ path: path2, kind }) => kind === "lacking" ? [path2] : []);
  const text2 = [
    kept.length > 0 && `Turns that are no longer part of this conversation left these files changed: ${named(view, kept)}.`,
    lacking2.length > 0 && `These files do not hold changes that were made earlier in this conversation: ${named(view, lacking2)}.`
  ].filter(Boolean).join("\n");
  return toDsh({ id: randomUUID4(), role: "user", content: [textBlock(text2)], source: noteSource("files") });
}

// dsh/files/upkeep.ts
async function forgetGoneSessions(ctx, { thread }) {
  const persistence = ctx.get("sessionPersistence");
  if (!persistence) return;
  const isMissing = async (id2) => !ctx.sessions.get(id2) && await persistence.stat(id2).catch(() => "unreadable") === void 0;
  const known = (await thread.ask("sessions")).filter((id2) => !ctx.sessions.get(id2));
  const stored2 = known.length > 0 ? await persistence.list() : [];
  if (stored2.length === 0) return;
  const inUse = new Set(stored2.flatMap(({ header }) => [header.id, header.parentSession]));
  const gone = [];
  for (const id2 of known) if (!inUse.has(id2) && await isMissing(id2)) gone.push(id2);
  if (gone.length > 0) await thread.ask("forget", gone);
}
function keepStoreTidy(ctx, files4) {
  const stopListening = listen(ctx, "session/event", (_, event) => {
    if (event.type !== "turn/end" || !files4.thread.isStarted) return;
    stopListening();
    forgetGoneSessions(ctx, files4).catch((error2) => files4.report(error2));
  });
}
var NAMING = ["label", "undo", "redo", "inherit"];
function keepNamedPoints(ctx, conversations, files4) {
  async function tell(session2, isRecord2) {
    const conversation = conversations.of(session2);
    if (!conversation?.inUse) return;
    const { labels, records } = conversation.projector.state;
    if (isRecord2 && !NAMING.includes(records.applied.at(-1)?.operation.op ?? "")) return;
    const hadPoints = isRecord2 && records.applied.some(({ operation }) => operation.op === "label");
    if (labels.all.size === 0 && !hadPoints || files4.placeOf(session2.header).unavailable) return;
    const owner = await files4.accounts.ownerOf(session2);
    await files4.thread.ask("setPoints", owner, [...labels.all.keys()].map(callKeysTo));
  }
  listen(ctx, "session/event", (session2, { type }) => {
    if (type !== "turn/start" && type !== "hook/invoked") return;
    queueMicrotask(() => tell(session2, type === "hook/invoked").catch((error2) => files4.report(error2)));
  });
}

// dsh/files/restores.ts
var isRecorded = ({ projector }, manifest) => manifest !== void 0 && projector.state.records.applied.some(({ files: files4 }) => files4 === manifest);
var destinationTo = ({ projector, header }, target2) => destinationOf(projector.state, target2, header.cwd ?? "");
var NOTHING = { verdicts: [], gaps: [], git: [] };
var Restores = class {
  #host;
  #files;
  #recovered;
  /** By session: the files of a failed attempt on their way back. */
  #returning = new Queues();
  constructor(ctx, host, files4) {
    this.#host = host;
    this.#files = files4;
    ctx.inject(["sessionQuery", "sessionPersistence"], () => void this.#recover());
    listen(ctx, "session/event", (session2, event) => {
      if (event.type === "turn/end" && host.conversations.of(session2)?.inUse) this.#returnFromAttempt(session2);
    });
    keepStoreTidy(ctx, files4);
    keepNamedPoints(ctx, host.conversations, files4);
    host.preStep.before("files settle", ({ agent }) => this.settled(agent.id));
    host.preStep.after("note on files", async (decision, { agent }) => {
      const isPrompted = decision.messages.some(({ source }) => source.kind === "user");
      const note2 = await this.#goOn(agent, isPrompted).catch((error2) => files4.report(error2));
      return note2 ? { ...decision, messages: [...decision.messages, note2] } : decision;
    });
  }
  /** Resolves once no restore that nobody waits for is under way in the session. */
  async settled(sessionId) {
    await this.#recovered;
    await this.#returning.ended(sessionId);
    await this.#files.capture.caughtUp();
  }
  /** By hashes alone. With `isGoingOn`, what the user has put back by hand counts as restored from now on. */
  async differing(conversation, root, target2, isGoingOn = false) {
    if (!mayDiffer(conversation.projector.state, target2)) return [];
    return this.#files.thread.ask("differing", root, destinationTo(conversation, target2), isGoingOn);
  }
  stoppedBy(conversation, target2) {
    return this.#host.follower.parking.startedBy(conversation, callsLeft(conversation.projector.state, target2));
  }
  async preview(conversation, root, target2, choice2, diffOf) {
    await this.settled(conversation.header.id);
    if (!mayDiffer(conversation.projector.state, target2))
      return diffOf === void 0 ? NOTHING : { ...NOTHING, diff: "" };
    return this.#files.thread.ask("preview", root, destinationTo(conversation, target2), choice2, diffOf);
  }
  /** Writes the files. Disposing of the answer puts them back, unless a record names their manifest by then. */
  async restore(writer, target2, choice2) {
    const { thread, accounts, capture } = this.#files;
    const { agent, conversation } = writer;
    const { follower } = this.#host;
    await this.#recover();
    const owner = await accounts.ownerOf(agent.session);
    if ((await this.stoppedBy(conversation, target2)).length > 0) {
      const aborted2 = await thread.ask("rehearse", owner, destinationTo(conversation, target2), choice2);
      if (aborted2) return aborted2;
      await follower.parking.stopStartedBy(writer, callsLeft(conversation.projector.state, target2));
    }
    await capture.caughtUp();
    const restore2 = await thread.ask("restore", owner, destinationTo(conversation, target2), choice2);
    if ("aborted" in restore2) return restore2;
    const settle2 = async () => {
      const stands = restore2.restored.length === 0 || isRecorded(conversation, restore2.manifest);
      await thread.ask("settle", restore2.id, stands).catch((error2) => this.#files.report(error2));
    };
    const paths2 = restore2.restored.map(({ path: path2 }) => join6(owner.root, path2));
    try {
      await follower.reads.forget(agent, paths2);
    } catch (error2) {
      await settle2();
      throw error2;
    }
    return { ...restore2, [Symbol.asyncDispose]: settle2 };
  }
  /** Settles what a crash or a failed rollback has left. What cannot be settled now is tried before the next restore. */
  #recover() {
    const { thread } = this.#files;
    const recover = async () => {
      for (const { id: id2, session: session2, manifest } of this.#files.mayHaveUnsettled ? await thread.ask("unsettled") : []) {
        const conversation = session2 && manifest ? await this.#host.conversations.read(session2) : void 0;
        await thread.ask("settle", id2, conversation ? isRecorded(conversation, manifest) : manifest !== void 0);
      }
    };
    this.#recovered = Promise.resolve(this.#recovered).then(recover).catch((error2) => this.#files.report(error2));
    return this.#recovered;
  }
  /** When an attempt comes to nothing the head goes back, and files that went along with it go back too. */
  #returnFromAttempt(session2) {
    const putBack = async () => {
      var _stack = [];
      try {
        const { attempts, turns, records, timeline } = this.#host.conversations.of(session2)?.projector.state ?? {};
        const attempt = attempts?.all.at(-1);
        if (!attempt || !timeline || attempt.turn !== turns?.current || attempt.turn?.ending !== "abandoned") return;
        const manifest = records?.applied.findLast(({ id: id2 }) => id2 === attempt.id)?.files;
        const writer = manifest && await this.#host.open(session2.id);
        if (!writer) return;
        const target2 = { node: timeline.head, reverse: { manifests: [manifest], follow: true }, isUnasked: true };
        const outcome = await this.restore(writer, target2, {});
        if ("aborted" in outcome) return;
        const restore2 = __using(_stack, outcome, true);
        if (restore2.restored.length > 0)
          await writer.write({ operation: { op: "files", of: attempt.id }, author: "user", files: restore2.manifest });
      } catch (_) {
        var _error = _, _hasError = true;
      } finally {
        var _promise = __callDispose(_stack, _error, _hasError);
        _promise && await _promise;
      }
    };
    this.#returning.run(session2.id, putBack).catch((error2) => this.#files.report(error2));
  }
  /** As a turn starts, finds out which files are not as the conversation has them. Returns what the model is to be told. */
  async #goOn({ session: session2 }, isPrompted) {
    const conversation = this.#host.conversations.of(session2);
    if (!conversation?.inUse || conversation.isSubagent) return void 0;
    const { state: state2, view } = conversation.projector;
    const attempt = state2.turns.isOpened ? void 0 : state2.attempts.running;
    const target2 = { node: view.head, keeps: attempt?.keeps };
    if (!(isPrompted || attempt) || !mayDiffer(state2, target2)) return void 0;
    const { root, unavailable } = this.#files.placeOf(session2.header);
    if (root === void 0 || unavailable) return void 0;
    const differences = await this.differing(conversation, root, target2, true);
    const isNewRequest = state2.runs.current?.kind === "replay" || !attempt?.continues && isRearranged(state2);
    return isPrompted || isNewRequest ? noteOf2(view, differences) : void 0;
  }
};

// dsh/files/workspace-files.ts
import { existsSync as existsSync2, realpathSync as realpathSync2 } from "node:fs";
import { dirname as dirname2, join as join7 } from "node:path";

// workspace/limits.ts
var MIB = 1024 * 1024;
var LIMITS = {
  fileBytes: 50 * MIB,
  workspaceFiles: 2e5,
  workspaceBytes: 2048 * MIB,
  ignoredFolderNames: 5e3,
  ignoredNames: 2e4,
  storeBytes: 2048 * MIB,
  sureMs: 2e3,
  userMs: 6e5
};
var TEXT_BYTES = 8 * MIB;

// workspace/restore/markers.ts
import { existsSync, readdirSync, rmSync as rmSync2, writeFileSync as writeFileSync2 } from "node:fs";
function markersIn(folder) {
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name3) => {
    const [, pid, restore2] = /^restoring-(\d+)-(.+)$/.exec(name3) ?? [];
    return pid && restore2 ? [{ name: name3, pid: Number(pid), restore: restore2 }] : [];
  });
}

// dsh/files/accounts.ts
import { realpath } from "node:fs/promises";
var isSubagent = (session2) => session2.header.origin === "subagent";
var Accounts = class {
  constructor(ctx) {
    this.ctx = ctx;
    listen(ctx, "session/event", (session2, event) => {
      if (event.type === "assistant/message") this.#steps.set(session2, event.data.message.id);
    });
    listen(ctx, "session/created", (session2) => this.#delegate(session2));
  }
  ctx;
  #steps = /* @__PURE__ */ new WeakMap();
  #latest = /* @__PURE__ */ new WeakMap();
  #delegated = /* @__PURE__ */ new WeakMap();
  #families = /* @__PURE__ */ new WeakMap();
  /** Notes a call as it starts. What it returns finds the account, which most tools never need. */
  enter({ agent, name: name3, rootCallId, arguments: input }) {
    const session2 = agent?.session;
    if (!session2) return void 0;
    const step = this.#steps.get(session2);
    const call = isSubagent(session2) ? this.#delegated.get(session2) : step && { session: session2, key: callKey(step, rootCallId) };
    if (!call) return void 0;
    if (mayWrite(name3)) this.#latest.set(session2, call);
    if (name3 === "send_message") {
      const named2 = Object.values(input ?? {});
      for (const child of this.ctx.sessions.list()) {
        if (child.header.parentSession === session2.id && named2.includes(child.id)) this.#delegate(child);
      }
    }
    return async () => ({
      ...await this.ownerOf(call.session),
      directory: await this.directoryOf(session2),
      call: call.key
    });
  }
  /** Rejects when the session has no workspace. */
  async ownerOf(session2) {
    if (session2.header.cwd === void 0) throw new Error("The session has no workspace");
    return { root: await realpath(session2.header.cwd), session: session2.id, family: this.#familyOf(session2) };
  }
  /** The real path of the folder that a session has moved to, such as a worktree. */
  async directoryOf(session2) {
    const directory = this.ctx.get("workingDirectory")?.get(session2);
    return directory === void 0 ? void 0 : realpath(directory).catch(() => void 0);
  }
  #delegate(child) {
    const { parentSession } = child.header;
    const parent = isSubagent(child) && parentSession ? this.ctx.sessions.get(parentSession) : void 0;
    const call = parent && this.#latest.get(parent);
    if (call) this.#delegated.set(child, call);
  }
  /** A fork starts with its parent's first prompt. */
  #familyOf(session2) {
    const known = this.#families.get(session2) ?? session2.snapshotEvents().find((event) => event.type === "user/message")?.data.id;
    if (known !== void 0) this.#families.set(session2, known);
    return known ?? session2.id;
  }
};

// dsh/files/capture.ts
import { resolve as resolve2 } from "node:path";
var PATIENCE_MS = 1e4;
var Capture = class {
  constructor(ctx, options) {
    this.ctx = ctx;
    this.options = options;
    listen(ctx, "session/event", (session2, event) => {
      if (event.type !== "turn/start" || session2.header.origin === "subagent") return;
      if (options.isOn(session2.header.cwd)) this.#prepare(session2).catch(options.report);
    });
    listenFirst(ctx, "tools/execute", (exec, next) => this.#around(exec, next));
    listenFirst(ctx, "approval/request", async ({ agent, callId }, next) => {
      const execution = [...this.#executions.values()].find(
        ({ exec }) => exec.agent === agent && exec.callId === callId
      );
      if (!execution?.account || !isCommand(execution.exec.name)) return next();
      await this.#after(execution);
      const outcome = await next();
      if (!this.#executions.has(execution.exec.token)) return outcome;
      await this.#beforeCommand(execution);
      return outcome;
    });
    listenFirst(ctx, "fs/write-intent", (target2, actor, next) => this.#beforeWrite(target2, actor, next));
    listenFirst(ctx, "fs/edit-intent", (target2, actor, next) => this.#beforeWrite(target2, actor, next));
  }
  ctx;
  options;
  #executions = /* @__PURE__ */ new Map();
  #endingJobs = /* @__PURE__ */ new Set();
  #tickets = 0;
  /** Resolves once the changes of the jobs that have ended are in the journal. */
  async caughtUp() {
    await Promise.all(this.#endingJobs);
  }
  async #prepare(session2) {
    const { accounts, thread } = this.options;
    const owner = await accounts.ownerOf(session2);
    await thread.ask("prepare", { ...owner, directory: await accounts.directoryOf(session2) });
    await thread.ask("prune", owner.root);
  }
  async #around(exec, next) {
    const { accounts, isOn } = this.options;
    const accountOf = accounts.enter(exec);
    if (!accountOf) return next();
    const execution = { tickets: {}, exec, accountOf };
    this.#executions.set(exec.token, execution);
    if (isCommand(exec.name) && isOn(exec.agent?.session.header.cwd)) await this.#beforeCommand(execution);
    let result;
    try {
      result = await next();
      return result;
    } finally {
      this.#executions.delete(exec.token);
      if (execution.account && !this.#followJob(execution, jobOf(result))) await this.#after(execution);
    }
  }
  /** False when there is no such job, or it has ended already. */
  #followJob(execution, id2) {
    const { agent } = execution.exec;
    const jobs = agent && id2 !== void 0 ? serviceOf(this.ctx, "jobs", agent) : void 0;
    if (!agent || !jobs?.list(agent.id).some((job) => job.id === id2 && job.finishedAt === void 0)) return false;
    const unsubscribe = jobs.events.subscribe({ owner: agent.id }, (event) => {
      if (event.type !== "settled" || event.job.id !== id2) return;
      unsubscribe();
      const ending = this.#after(execution).finally(() => this.#endingJobs.delete(ending));
      this.#endingJobs.add(ending);
    });
    return true;
  }
  #beforeCommand(execution) {
    const { name: name3, arguments: input } = execution.exec;
    const line = commandLineOf(name3, input);
    return this.#before(
      execution,
      "command",
      (ticket, account) => this.options.thread.ask("beforeCommand", ticket, account, {
        text: line?.command ?? name3,
        isShell: line !== void 0,
        isBackground: line?.run_in_background === true,
        directory: resolve2(account.directory ?? account.root, line?.workdir ?? "")
      })
    );
  }
  async #beforeWrite(target2, actor, next) {
    const { thread, isOn } = this.options;
    const intent = await next();
    const execution = actor && "token" in actor ? this.#executions.get(actor.token) : void 0;
    if (execution && isOn(execution.exec.agent?.session.header.cwd)) {
      const path2 = () => this.ctx.get("fs")?.processPath(target2) ?? target2.displayPath;
      await this.#before(execution, "writes", (ticket, account) => thread.ask("beforeWrite", ticket, account, path2()));
    }
    return intent;
  }
  async #before(execution, part, tell) {
    const { thread, report: report2 } = this.options;
    const { tickets, exec } = execution;
    const ticket = tickets[part] ?? String(++this.#tickets);
    tickets[part] = ticket;
    execution.account ??= execution.accountOf();
    const told = execution.account.then((account) => tell(ticket, account));
    if (await this.#patiently(told, exec.signal)) return;
    execution.account.then(() => thread.ask("giveUp", ticket)).catch(report2);
  }
  #after(execution) {
    const { tickets, account } = execution;
    execution.tickets = {};
    const { thread, report: report2 } = this.options;
    async function tell({ root }) {
      for (const ticket of [tickets.writes, tickets.command]) if (ticket) await thread.ask("after", ticket);
      thread.ask("prune", root).catch(report2);
    }
    return this.#patiently(Promise.resolve(account?.then(tell)));
  }
  /** False if the work failed, took too long or was not waited for. */
  #patiently(work, signal) {
    const outcome = Promise.withResolvers();
    const giveUp = () => outcome.resolve(false);
    const timer = setTimeout(giveUp, PATIENCE_MS);
    signal?.addEventListener("abort", giveUp);
    work.then(() => outcome.resolve(true), this.options.report).then(giveUp);
    return outcome.promise.finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
    });
  }
};

// dsh/files/workspace-files.ts
var HOLD_MS = 25e3;
function isLocalFolder(ctx, folder) {
  const fs = ctx.get("fs");
  return !fs || fs.processPathFromHostPath(folder) !== void 0;
}
var WorkspaceFiles = class {
  constructor(ctx, settings3) {
    this.ctx = ctx;
    this.settings = settings3;
    const own2 = folderIn(ctx);
    this.#folder = join7(own2, "files");
    const options = () => ({
      folder: this.#folder,
      excluded: [dirname2(own2)],
      limits: { storeBytes: this.#storeBytes }
    });
    this.thread = new Thread(
      () => workerFor({ role: "workspaces", options: options() }),
      (progress) => {
        for (const listener of this.#listeners) listener(progress);
      }
    );
    ctx.effect(() => () => void this.thread.close());
    this.accounts = new Accounts(ctx);
    this.capture = new Capture(ctx, {
      accounts: this.accounts,
      thread: this.thread,
      isOn: (folder) => folder !== void 0 && this.#isOn() && isLocalFolder(ctx, folder),
      report: (error2) => this.report(error2)
    });
  }
  ctx;
  settings;
  thread;
  capture;
  accounts;
  #listeners = /* @__PURE__ */ new Set();
  #folder;
  #storeBytes = Number.POSITIVE_INFINITY;
  #warned = "";
  /** The real path of a session's workspace. With capture off, what was captured before can still be restored. */
  placeOf({ cwd }) {
    if (cwd !== void 0 && !isLocalFolder(this.ctx, cwd)) return { unavailable: "remote" };
    if (cwd === void 0 || !existsSync2(cwd)) return { unavailable: "no-workspace" };
    return { root: realpathSync2.native(cwd), ...!this.#isOn() && { unavailable: "off" } };
  }
  /** Whether a restore may have been cut short. The store is not opened for this. */
  get mayHaveUnsettled() {
    return markersIn(this.#folder).length > 0;
  }
  /** Deletes each stored copy of a file in which a pattern matches. */
  erase({ source, flags }, options) {
    return this.thread.ask("erase", { source, flags, ...options });
  }
  /** The next report of a restore in this session that says something other than `seen`. Null if none comes soon. */
  async nextProgress(sessionId, seen, signal) {
    const { promise, resolve: resolve3 } = Promise.withResolvers();
    const listener = ({ session: session2, done: done3, total: total2 }) => session2 === sessionId && done3 !== seen && resolve3({ done: done3, total: total2 });
    const timer = setTimeout(resolve3, HOLD_MS, null).unref();
    signal?.addEventListener("abort", () => resolve3(null));
    this.#listeners.add(listener);
    await promise;
    clearTimeout(timer);
    this.#listeners.delete(listener);
    return promise;
  }
  /** A fault that lasts would otherwise be printed for every call. */
  report({ message: message3 }) {
    if (message3 !== this.#warned && !this.thread.isClosed) warn(`dsh-retcon could not keep track of files: ${message3}`);
    this.#warned = message3;
  }
  #isOn() {
    const { isOn, storeMiB } = this.settings();
    const storeBytes = (storeMiB ?? Number.POSITIVE_INFINITY) * MIB;
    if (storeBytes !== this.#storeBytes && this.thread.isStarted)
      this.thread.ask("limit", { storeBytes }).catch(() => {
      });
    this.#storeBytes = storeBytes;
    return isOn;
  }
};

// dsh/gate.ts
import { isDeepStrictEqual } from "node:util";
var LOG_FORMAT = 4;
function gateRequests(ctx, objection) {
  listenFirst(ctx, "llm/stream", (request, next) => {
    const session2 = request.sessionId && ctx.sessions.get(request.sessionId);
    const sentence = session2 && objection(session2, request);
    if (sentence) throw new Error(sentence);
    return next();
  });
}
var specimen = (ctx) => ctx.sessions.prepare("dsh-retcon-probe");
function isOldHost(ctx) {
  try {
    return specimen(ctx).header.version < LOG_FORMAT;
  } catch {
    return false;
  }
}
function standDown(ctx, explain2) {
  const sentence = explain2({ code: "old-host", detail: "" });
  warn(sentence);
  gateRequests(ctx, (session2) => mayHaveRecords(session2) ? sentence : void 0);
}
function mayHaveRecords(session2) {
  return (session2.snapshotEvents?.() ?? session2.events)?.some(isRecord) ?? true;
}
function bypasses(conversation, messages) {
  if (!conversation.inUse || conversation.derived(messages)) return false;
  const { lines, state: state2, view } = conversation.projector;
  const sent = new Set(lines.map(({ message: message3 }) => message3.id));
  return messages.some(({ id: id2, content }) => {
    const logged2 = state2.messages.byId(id2);
    if (!logged2?.inTimeline) return false;
    const holds = (message3) => isDeepStrictEqual(content, message3.content);
    const isOriginal = view.layerOf(logged2) !== void 0 && holds(logged2.stored) && !holds(view.read(logged2));
    return isOriginal || !sent.has(id2);
  });
}

// dsh/host.ts
import { closeSync, openSync } from "node:fs";

// dsh/follow/date.ts
function lastTimeNote(conversation) {
  const { projector } = conversation;
  const note2 = StateLog.of(conversation).timeNotes.findLast(({ seq }) => projector.shows(seq));
  if (!note2) return null;
  const { attempts, records } = projector.state;
  const record5 = attempts.running && records.applied.findLast(({ id: id2 }) => id2 === attempts.running?.id);
  return Math.max(note2.time, record5?.time ?? 0);
}
function followDate({ patches, conversations }) {
  patches.onService("sessionProjections.stateOf", (native, session2, key) => {
    const state2 = native(session2, key);
    const conversation = key === "timeContext" && state2 && conversations.changed(session2);
    return conversation ? { ...state2, lastInjectionTime: lastTimeNote(conversation) } : state2;
  });
}

// dsh/follow/setting.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
var lastBefore = (events, seq) => lastUpTo(events, seq - 1);
function implied(setting, conversation, seq = Infinity) {
  for (let before = seq; ; ) {
    const word = setting.read(conversation, before);
    const move = moveBefore(conversation, before);
    if (!move || word.seq < 0 || word.seq > move.seq) return word.value;
    const known = moments.get(move) ?? /* @__PURE__ */ new Map();
    before = known.get(setting) ?? momentOf(setting, conversation, move);
    moments.set(move, known.set(setting, before));
  }
}
var moments = /* @__PURE__ */ new WeakMap();
function moveBefore(conversation, seq) {
  const move = lastBefore(conversation.projector.state.timeline.moves, seq);
  const turn = lastBefore(StateLog.of(conversation).list("turn/start"), seq);
  return move && move.seq > (turn?.seq ?? -1) ? move : void 0;
}
function momentOf(setting, conversation, { seq, left, head }) {
  const { read: read3, same = isDeepStrictEqual2 } = setting;
  const { timeline } = conversation.projector.state;
  const leftAt = new Map(timeline.moves.flatMap((move) => move.seq <= seq ? [[move.left, move.seq]] : []));
  function wasSet(after, before) {
    const word = read3(conversation, before);
    const move = word.seq > after && moveBefore(conversation, word.seq);
    return word.seq > after && !(move && same(word.value, implied(setting, conversation, move.seq + 1)));
  }
  let isLast = true;
  for (let node2 = head; node2; node2 = node2.parent) {
    if (node2 === left) return seq;
    const grown = node2.children().filter((child) => !child.maker && child.seq < seq);
    const leftVersion = grown.find((child) => child.leadsTo(left));
    const departure = leftVersion?.seq ?? Math.max(leftAt.get(node2) ?? -1, grown.at(-1)?.seq ?? -1);
    if (departure >= 0) return departure;
    const logged2 = node2.logged?.firstWording;
    const own2 = logged2 && logged2.kind !== "context" && timeline.ownNode(logged2);
    if (!own2) continue;
    const end = isLast ? Math.max(...timeline.nodesOf(logged2).map((place) => leftAt.get(place) ?? -1)) : -1;
    const until = Math.max(end, own2.seq + 1);
    const arrived = lastBefore(timeline.moves, own2.seq)?.seq ?? -1;
    const start2 = Math.max(arrived, own2.parent?.nearest(({ kind }) => kind !== "context").seq ?? -1);
    if (wasSet(start2, until)) return until;
    isLast = false;
  }
  return seq;
}
function recentMoves(conversation) {
  const log = StateLog.of(conversation);
  const since = Math.max(log.list("turn/start").at(-1)?.seq ?? -1, log.list("turn/end").at(-1)?.seq ?? -1);
  const { moves } = conversation.projector.state.timeline;
  const [first, last] = [moves.find(({ seq }) => seq > since), moves.at(-1)];
  return first && last && { first, last };
}
function follow(setting) {
  const { read: read3, same = isDeepStrictEqual2, current = (conversation) => read3(conversation, Infinity).value } = setting;
  return {
    reconcile(changed2) {
      const wanted2 = setting.demanded?.(changed2.conversation) ?? implied(setting, changed2.conversation);
      if (!same(wanted2, current(changed2.conversation))) return setting.set(changed2, wanted2);
    },
    difference(conversation) {
      const moves = recentMoves(conversation);
      if (!moves) return void 0;
      const wanted2 = implied(setting, conversation, moves.last.seq + 1);
      const changedByHand = !same(wanted2, implied(setting, conversation));
      if (changedByHand || same(wanted2, implied(setting, conversation, moves.first.seq))) return void 0;
      return setting.describe(wanted2, same(wanted2, current(conversation)) ? "back" : "failed");
    }
  };
}

// dsh/follow/directory.ts
function followDirectory(ctx) {
  return follow({
    read(conversation, before) {
      const changes2 = StateLog.of(conversation).list("working-directory/change");
      const event = lastBefore(changes2, before);
      const first = conversation.header.cwd ?? changes2[0]?.data.cwd ?? "";
      return { seq: event?.seq ?? -1, value: event?.data.cwd ?? first };
    },
    async set({ agent }, path2) {
      const set = await serviceOf(ctx, "workingDirectory", agent)?.set(agent, path2).catch(() => void 0);
      if (set) dropNoticesOf(agent, "working-directory");
    },
    describe: (path2, outcome) => ({ kind: "directory", outcome, path: path2 })
  });
}

// dsh/follow/followed-state.ts
async function tolerate(session2, job) {
  try {
    await job();
  } catch (error2) {
    warn(`dsh-retcon could not take back all of ${session2.id}: ${error2.stack}`);
  }
}

// dsh/follow/goal.ts
var sameTerms = (one, other) => one?.objective === other?.objective && one?.maxGoalRounds === other?.maxGoalRounds;
var goalIn = (data) => data && "goal" in data ? data.goal : void 0;
function setGoal(goals, agent, wanted2) {
  let goal = goals.get(agent);
  const spent = goal?.phase === "complete" || (goal?.roundsStarted ?? 0) >= (wanted2?.maxGoalRounds ?? 0);
  if (goal && (spent || goal.id !== wanted2?.id)) {
    goals.clear(agent, goal);
    goal = void 0;
  }
  if (!wanted2) return;
  goal ??= goals.create(agent, wanted2);
  if (!sameTerms(goal, wanted2)) goal = goals.edit(agent, goal, wanted2);
  if (goal.phase === wanted2.phase) return;
  if (goal.phase !== "active") goal = goals.resume(agent, goal);
  if (wanted2.phase === "paused") goals.pause(agent, goal);
  if (wanted2.blockedReason) goals.block(agent, goal, wanted2.blockedReason);
  if (wanted2.phase === "complete") goals.complete(agent, goal);
}
function followGoal(ctx) {
  const goal = follow({
    read(conversation, before) {
      const event = lastBefore(StateLog.of(conversation).list("goal/change"), before);
      return { seq: event?.seq ?? -1, value: goalIn(event && replaced(conversation, event)) };
    },
    current: (conversation) => goalIn(StateLog.of(conversation).list("goal/change").at(-1)?.data),
    same: (one, other) => sameTerms(one, other) && one?.phase === other?.phase,
    set({ agent }, wanted2) {
      const goals = serviceOf(ctx, "goals", agent);
      if (goals) setGoal(goals, agent, wanted2);
    },
    describe: (wanted2, outcome) => ({ kind: "goal", outcome, objective: wanted2?.objective })
  });
  return {
    difference: goal.difference,
    reconcile(changed2) {
      const { agent, conversation } = changed2;
      const log = StateLog.of(conversation);
      const moved = conversation.projector.state.timeline.moves.at(-1)?.seq ?? -1;
      if (log.list("goal/change").length === 0 || (log.list("turn/start").at(-1)?.seq ?? -1) > moved) return;
      goal.reconcile(changed2);
      serviceOf(ctx, "goals", agent)?.disarm(agent);
    }
  };
}

// dsh/follow/human-turn.ts
var PROMPT = { id: "dsh-retcon-prompt", role: "user", content: [], source: { kind: "user" } };
var GOAL_TOOLS = ["create_goal", "update_goal"];
function redoesPrompt(conversation) {
  for (let node2 = conversation.projector.state.attempts.running?.start; node2?.logged; node2 = node2.parent) {
    const { kind, message: message3 } = node2.logged;
    if (kind === "prompt") return true;
    if (kind === "reply" && !message3.content.some(({ type }) => type === "tool-call")) return false;
  }
  return false;
}
function followHumanTurn(ctx, { patches, preStep, conversations }) {
  listen(ctx, "tools/execute", async ({ name: name3, agent }, next) => {
    const conversation = agent && GOAL_TOOLS.includes(name3) && conversations.changed(agent.session);
    const tool = conversation && redoesPrompt(conversation) && ctx.get("tools")?.get(name3, agent);
    if (!tool) return next();
    const unwrapTool = patches.on("tool.execute", tool, (execute, input, call) => {
      if (call.agent !== agent) return execute(input, call);
      const unwrapSession = patches.on("session.snapshotEvents", agent.session, (native) => {
        unwrapSession();
        return [...native(), { type: "user/message", data: toDsh(PROMPT) }];
      });
      try {
        return execute(input, call);
      } finally {
        unwrapSession();
      }
    });
    return next().finally(unwrapTool);
  });
  const viewAtStart = ({ agent, step }) => step === 1 ? conversations.changed(agent.session)?.projector.view : void 0;
  preStep.before("an attempt counts as a prompt", (proposed) => {
    const view = viewAtStart(proposed);
    if (!view?.attempt) return;
    const prompt = view.state.attempts.prompt?.logged;
    proposed.messages = [...proposed.messages, toDsh({ ...PROMPT, content: prompt ? view.read(prompt).content : [] })];
  });
  preStep.after("a prompt has each skill once", (decision, proposed) => {
    const view = viewAtStart(proposed);
    const prompt = view?.state.attempts.prompt;
    if (!prompt) return decision;
    const loaded = messagesOf(view.head.below(prompt)).map(({ stored: stored2 }) => stored2.source.name);
    const isLoaded = ({ source }) => source.kind === "skill-invocation" && loaded.includes(source.name);
    return { ...decision, messages: decision.messages.filter((message3) => !isLoaded(fromDsh(message3))) };
  });
}

// dsh/follow/running.ts
var JOB_END_MS = 15e3;
var RUNNERS = {
  job: {
    running(ctx, sessionId, ids) {
      const agent = agentOf(ctx, sessionId);
      const jobs = agent && serviceOf(ctx, "jobs", agent);
      const alive = jobs?.list(sessionId).filter(({ status }) => status === "running" || status === "stopping") ?? [];
      return ids.filter((id2) => alive.some((job) => job.id === id2));
    },
    async stop(ctx, agent, id2) {
      const jobs = serviceOf(ctx, "jobs", agent);
      jobs?.kill(id2, agent.id, "its turn was left");
      return jobs?.wait(id2, JOB_END_MS, agent.id);
    }
  },
  subagent: {
    running: (ctx, _sessionId, ids) => ids.filter((id2) => agentOf(ctx, id2)),
    stop: async (ctx, agent, id2) => serviceOf(ctx, "subagents", agent)?.drainChildren(agent, [id2])
  },
  schedule: {
    async running(ctx, sessionId, ids) {
      const active = await ctx.get("schedule")?.list({ sessionId }) ?? [];
      return ids.filter((id2) => active.some((schedule) => schedule.id === id2));
    },
    stop: async (ctx, agent, id2) => ctx.get("schedule")?.delete({ sessionId: agent.id, id: id2 })
  }
};
async function stillRunning(ctx, sessionId, starts) {
  const ids = Object.entries(RUNNERS).map(([kind, runner]) => {
    const own2 = starts.flatMap((start2) => start2.kind === kind ? [start2.id] : []);
    return own2.length > 0 ? runner.running(ctx, sessionId, own2) : [];
  });
  const running = new Set((await Promise.all(ids)).flat());
  return starts.filter(({ id: id2 }) => running.has(id2));
}
var stop = (ctx, agent, { kind, id: id2 }) => RUNNERS[kind].stop(ctx, agent, id2);

// dsh/follow/parking.ts
function leadsTo({ projector }, { seq }, head) {
  const { timeline } = projector.state;
  const { logged: logged2 } = timeline.headAt(seq);
  return !logged2 || timeline.holdsAt(head, logged2);
}
var workOf = (conversation, message3) => StateLog.of(conversation).work.reportedBy(message3);
function isLeft(conversation, id2) {
  const start2 = StateLog.of(conversation).work.startOf(id2);
  return start2 !== void 0 && !conversation.projector.shows(start2.seq);
}
function parkedReports(conversation) {
  const { work } = StateLog.of(conversation);
  const { timeline, records } = conversation.projector.state;
  const forked = records.applied.findLast(({ operation }) => operation.op === "inherit")?.seq ?? -1;
  const withdrawn = work.withdrawn().flatMap(({ seq, message: message3 }) => {
    const start2 = work.startOf(work.reportedBy(message3)[0] ?? "", seq);
    return start2 ? [{ seq, start: start2, message: message3 }] : [];
  });
  return withdrawn.filter(({ seq, start: start2 }) => seq > forked && !leadsTo(conversation, start2, timeline.headAt(seq)));
}
var describe3 = ({ projector }, start2, running, reports) => ({
  id: start2.id,
  kind: start2.kind,
  label: workLabel(projector.view, start2),
  running,
  reports
});
var isWriterOf = (callIds, { kind, callId }) => kind !== "schedule" && callIds.has(callId ?? "");
var Parking = class {
  constructor(ctx, patches) {
    this.ctx = ctx;
    this.patches = patches;
    listen(ctx, "agent/disposed", ({ agent }) => {
      this.#guarded.get(agent)?.();
      this.#guarded.delete(agent);
    });
  }
  ctx;
  patches;
  #guarded = /* @__PURE__ */ new Map();
  /** Work that is being stopped. Its last report would only say so. */
  #stopping = /* @__PURE__ */ new Set();
  /** The report that is being put back. Its work's id may have been used again since, on another branch. */
  #due;
  reconcile(changed2) {
    const { agent, conversation } = changed2;
    this.#guard(changed2);
    for (const message3 of waiting(agent)) {
      const ids = workOf(conversation, message3);
      if (ids.length > 0 && ids.every((id2) => isLeft(conversation, id2))) agent.inbox.remove(message3.id);
    }
    if (parkedReports(conversation).length > 0) {
      void tolerate(agent.session, () => agent.whenIdle().then(() => this.#deliver(changed2)));
    }
  }
  async list(conversation) {
    if (!conversation.inUse) return [];
    const isOffPath = ({ seq }) => !conversation.projector.shows(seq);
    const alive = new Set(await this.#running(conversation, isOffPath));
    const reports = Map.groupBy(parkedReports(conversation), ({ start: start2 }) => start2);
    return [.../* @__PURE__ */ new Set([...alive, ...reports.keys()])].filter(isOffPath).sort((one, other) => one.seq - other.seq).map((start2) => describe3(conversation, start2, alive.has(start2), reports.get(start2)?.length ?? 0));
  }
  /** The running work that a move to `head` would park. */
  async leftBy(conversation, head) {
    const { projector } = conversation;
    if (head === projector.state.timeline.head) return [];
    return this.#described(conversation, (start2) => projector.shows(start2.seq) && !leadsTo(conversation, start2, head));
  }
  /** The commands and subagents that these calls started and that still run, wherever the head is. */
  async startedBy(conversation, callIds) {
    return callIds.size > 0 ? this.#described(conversation, (start2) => isWriterOf(callIds, start2)) : [];
  }
  /** Wakes nobody. */
  async stopStartedBy(changed2, callIds) {
    await this.#stop(changed2, (start2) => isWriterOf(callIds, start2));
  }
  /** Stops all parked work, or that of `ids`. */
  stopParked(changed2, ids) {
    const { projector } = changed2.conversation;
    return this.#stop(changed2, ({ id: id2, seq }) => !projector.shows(seq) && (ids?.includes(id2) ?? true));
  }
  async #running(conversation, chosen) {
    return stillRunning(this.ctx, conversation.header.id, StateLog.of(conversation).work.starts().filter(chosen));
  }
  async #described(conversation, chosen) {
    return (await this.#running(conversation, chosen)).map((start2) => describe3(conversation, start2, true, 0));
  }
  /** Resolves to what it stopped, once that has ended. */
  async #stop(changed2, chosen) {
    const { agent, conversation } = changed2;
    this.#guard(changed2);
    const stopped = await this.#running(conversation, chosen);
    await Promise.all(
      stopped.map((start2) => {
        this.#stopping.add(start2.id);
        return stop(this.ctx, agent, start2).finally(() => this.#stopping.delete(start2.id));
      })
    );
    const reports = Map.groupBy(parkedReports(conversation), ({ start: start2 }) => start2);
    return stopped.map((start2) => describe3(conversation, start2, false, reports.get(start2)?.length ?? 0));
  }
  /** Every way to hand an agent a message goes through `send`. */
  #guard({ agent, conversation }) {
    if (this.#guarded.has(agent)) return;
    const unwrap = this.patches.on("agent.send", agent, (native, message3, target2, wakeup) => {
      const ids = message3 === this.#due ? [] : workOf(conversation, message3);
      if (ids.length === 1 && this.#stopping.has(ids[0])) return;
      if (!ids.some((id2) => isLeft(conversation, id2))) return native(message3, target2, wakeup);
      for (const report2 of unbatch(message3)) {
        const parks2 = workOf(conversation, report2).every((id2) => isLeft(conversation, id2));
        native(report2, target2, wakeup && !parks2);
        if (parks2) agent.inbox.remove(report2.id);
      }
    });
    this.#guarded.set(agent, unwrap);
  }
  /** All in one turn. Of a recurring schedule only the latest reminder counts, as after a time that DSH was off. */
  #deliver({ agent, conversation }) {
    if (!this.#guarded.has(agent)) return;
    const due = parkedReports(conversation).filter(({ start: start2 }) => conversation.projector.shows(start2.seq));
    for (const [index, { start: start2, message: message3 }] of due.entries()) {
      this.#due = message3;
      agent.send(message3, "next-step", index === due.length - 1);
      this.#due = void 0;
      const overtaken = start2.kind === "schedule" && due.slice(index + 1).some((later) => later.start === start2);
      if (overtaken) agent.inbox.remove(message3.id);
    }
  }
};

// dsh/follow/permissions.ts
function read(conversation, before) {
  const log = StateLog.of(conversation);
  const sandbox = lastBefore(log.list("sandbox/mode"), before);
  const approval3 = lastBefore(log.list("approval/policy"), before);
  return {
    seq: Math.max(sandbox?.seq ?? -1, approval3?.seq ?? -1),
    value: [sandbox?.data.mode, approval3?.data.policy].filter(Boolean).join(", ")
  };
}
var PERMISSIONS = { read };
function followPermissions() {
  return {
    difference(conversation) {
      if (!recentMoves(conversation)) return void 0;
      const [was, now] = [implied(PERMISSIONS, conversation), read(conversation, Infinity).value];
      return was && was !== now ? { kind: "permissions", outcome: "kept", was, now } : void 0;
    }
  };
}

// dsh/follow/plan-mode.ts
var read2 = (conversation, before) => {
  const event = lastBefore(StateLog.of(conversation).list("plan/mode"), before);
  return { seq: event?.seq ?? -1, value: event?.data.active ?? false };
};
function modeOfReplay(conversation) {
  const ask = conversation.projector.state.attempts.running?.ask;
  const prompt = ask && "prompt" in ask ? ask.prompt.logged?.firstSent : void 0;
  if (!prompt?.isLogged) return void 0;
  const { seq, value } = read2(conversation, prompt.seq);
  const turnBefore = lastBefore(StateLog.of(conversation).list("turn/end"), prompt.seq);
  const isBetweenTurns = seq > (turnBefore?.seq ?? -1) && seq < prompt.turn.startSeq;
  return value || isBetweenTurns ? value : void 0;
}
function followPlanMode(ctx) {
  return follow({
    read: read2,
    demanded: modeOfReplay,
    set({ agent }, active) {
      serviceOf(ctx, "planMode", agent)?.set(agent, active);
      dropNoticesOf(agent, "plan-mode");
    },
    describe: (active, outcome) => ({ kind: "planMode", outcome, active })
  });
}

// dsh/follow/reads.ts
import { sep as sep2 } from "node:path";
function sightOf({ projector }) {
  const whole2 = new Set(
    projector.lines.flatMap(({ message: message3, anchor: anchor2 }) => message3 === anchor2.original.message ? [anchor2.original] : [])
  );
  const results = projector.state.messages.all.filter(
    (logged2) => logged2.kind === "result" && logged2.original === logged2
  );
  return ({ seq, callId }) => {
    const result = results.find((each) => each.seq >= seq && each.message.source.callId === callId);
    return result ? whole2.has(result) : projector.shows(seq - 1);
  };
}
function knows({ observations }, version2, sees) {
  const known = /* @__PURE__ */ new Set([void 0]);
  for (const each of observations) if (known.has(each.base) && sees(each)) known.add(each.version);
  return known.has(version2);
}
var Reads = class {
  constructor(ctx, conversations) {
    this.ctx = ctx;
    this.conversations = conversations;
    listenFirst(ctx, "fs/write-intent", async (target2, actor, next) => {
      const intent = await next();
      const isUnread = intent?.kind === "replaceIfVersion" && this.#isUnread(target2, actor, intent.version);
      return isUnread ? { kind: "createIfAbsent" } : intent;
    });
    listenFirst(ctx, "fs/edit-intent", async (target2, actor, next) => {
      const intent = await next();
      if (intent && this.#isUnread(target2, actor, intent.version)) {
        throw new Error(`"${target2.displayPath}" has not been read in this conversation. Read it, then edit it.`);
      }
      if (actor) this.#edited.set(actor, intent?.version);
      return intent;
    });
    listen(ctx, "fs/observed", (target2, seen, actor) => "version" in seen && this.#note(target2, seen.version, actor));
  }
  ctx;
  conversations;
  #files = /* @__PURE__ */ new WeakMap();
  #edited = /* @__PURE__ */ new WeakMap();
  /** The model must read these files again before it changes them. */
  async forget(agent, absolutePaths) {
    const files4 = this.#files.get(agent.session);
    const fs = serviceOf(this.ctx, "fs", agent);
    if (!files4 || !fs) return;
    const targets = await Promise.allSettled(absolutePaths.map((path2) => fs.resolve(path2)));
    for (const target2 of targets) if (target2.status === "fulfilled") files4.delete(target2.value.targetKey);
  }
  difference(conversation) {
    const files4 = conversation instanceof LiveConversation ? this.#files.get(conversation.session) : void 0;
    const moves = files4 && recentMoves(conversation);
    if (!moves) return void 0;
    const { timeline } = conversation.projector.state;
    const sees = sightOf(conversation);
    const paths2 = [...files4.values()].flatMap((file2) => {
      const last = file2.observations.at(-1);
      const step = last && timeline.headAt(last.seq - 1).logged;
      const cut = step && timeline.holdsAt(moves.first.left, step) && !timeline.holds(step);
      return cut && !knows(file2, last.version, sees) ? [file2.path] : [];
    });
    return paths2.length > 0 ? { kind: "reads", outcome: "back", paths: paths2 } : void 0;
  }
  /** Any conversation can get its first operation later, so this alone is done for all. */
  #note({ targetKey, displayPath }, version2, actor) {
    const session2 = actor?.agent?.session;
    if (!session2) return;
    const files4 = this.#files.get(session2) ?? /* @__PURE__ */ new Map();
    const workspace = `${session2.header.cwd}${sep2}`;
    const path2 = displayPath.startsWith(workspace) ? displayPath.slice(workspace.length) : displayPath;
    const file2 = files4.get(targetKey) ?? { path: path2, observations: [] };
    const callId = actor.rootCallId ?? actor.callId;
    file2.observations.push({ version: version2, callId, seq: session2.seq, base: this.#edited.get(actor) });
    this.#files.set(session2, files4.set(targetKey, file2));
  }
  #isUnread({ targetKey }, actor, version2) {
    const changed2 = this.conversations.changed(actor?.agent?.session);
    if (!changed2) return false;
    const file2 = this.#files.get(changed2.session)?.get(targetKey);
    return !file2 || !knows(file2, version2, sightOf(changed2));
  }
};

// dsh/follow/replacements.ts
import { existsSync as existsSync3, linkSync } from "node:fs";
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";

// dsh/follow/todos.ts
var NONE3 = [];
function currentTodos(conversation) {
  const log = StateLog.of(conversation);
  const written = log.list("todo/write").at(-1);
  return written && written.seq > (log.list("turn/start").at(-1)?.seq ?? -1) ? written.data.todos : NONE3;
}
function followTodos({ preStep, conversations }) {
  const list = follow({
    read(conversation, before) {
      const log = StateLog.of(conversation);
      const written = lastBefore(log.list("todo/write"), before);
      const cleared = lastBefore(log.openings, before)?.seq ?? -1;
      if (!written || written.seq < cleared) return { seq: cleared, value: NONE3 };
      return { seq: written.seq, value: replaced(conversation, written).todos };
    },
    current: currentTodos,
    set: ({ agent }, todos) => void agent.session.append("todo/write", { todos }),
    describe: (todos, outcome) => ({ kind: "todos", outcome, count: todos.length })
  });
  preStep.before("an attempt keeps its todos", ({ agent, step }) => {
    const conversation = step === 1 ? conversations.changed(agent.session) : void 0;
    return conversation?.projector.state.attempts.running?.redoes && list.reconcile({ agent, conversation });
  });
  return list;
}

// dsh/follow/replacements.ts
function wanted(conversation, type, valueIn) {
  const { latest } = conversation.projector.state.sideEdits;
  const events = StateLog.of(conversation).list(type);
  const last = events.at(-1);
  if (!last || !latest || last.seq > latest.seq) return void 0;
  const { before } = latest;
  const says = (data) => isDeepStrictEqual3(valueIn(data), valueIn(last.data));
  const source = events.findLast(
    (event) => (event === last || says(replaced(conversation, event, before))) && !says(replaced(conversation, event))
  );
  return source && valueIn(replaced(conversation, source));
}
function followReplacements(ctx) {
  function setSideTexts({ agent, conversation }) {
    const title = wanted(conversation, "session/title", (data) => data.title);
    const titled = StateLog.of(conversation).list("session/title").at(-1)?.data;
    if (title && titled) agent.session.append("session/title", { ...titled, title });
    const todos = wanted(conversation, "todo/write", (data) => data.todos);
    if (todos && currentTodos(conversation).length > 0) agent.session.append("todo/write", { todos });
    const terms = wanted(
      conversation,
      "goal/change",
      (data) => "goal" in data ? { objective: data.goal.objective, blockedReason: data.goal.blockedReason } : void 0
    );
    const goals = terms && serviceOf(ctx, "goals", agent);
    const goal = goals?.get(agent);
    if (goals && goal) setGoal(goals, agent, { ...goal, ...terms });
  }
  function nameFiles({ conversation }) {
    const { view, state: state2 } = conversation.projector;
    if (!state2.records.applied.some(({ operation }) => operation.op === "substitute")) return;
    const pathOf2 = (file2) => ctx.get("attachments")?.fileHostPath(file2);
    for (const { logged: logged2, overlay } of view.stamps()) {
      for (const { names } of overlay.layers.filter((layer) => layer.names)) {
        for (const { attachment: attachment3 } of blocksOf(logged2.message, "file")) {
          const [path2, renamed2] = [attachment3.name, names?.[attachment3.attachmentId] ?? attachment3.name].map(
            (name3) => pathOf2({ ...attachment3, name: name3 })
          );
          if (path2 && renamed2 && existsSync3(path2) && !existsSync3(renamed2)) linkSync(path2, renamed2);
        }
      }
    }
  }
  return {
    reconcile(changed2) {
      setSideTexts(changed2);
      nameFiles(changed2);
    },
    // A crash can come between a record and what follows it.
    stirredBy: (event) => isRecord(event) || event.type === "turn/start"
  };
}

// dsh/follow/system-prompt.ts
function followSystemPrompt({ preStep, conversations }) {
  preStep.after("one system prompt", (decision, { agent, step }) => {
    const conversation = step === 1 && conversations.changed(agent.session);
    if (!conversation) return decision;
    const { projector } = conversation;
    const [, ...updates] = projector.lines.filter(({ message: message3 }) => message3.role === "system");
    const stray = updates.some(({ anchor: anchor2 }) => !projector.shows(anchor2.seq));
    return stray ? { ...decision, startsRequestSeries: true } : decision;
  });
}

// dsh/follow/title.ts
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";
var UNTITLED = "\u2026";
function* promptsOf({ projector: { view, state: state2 } }, at = Infinity) {
  const head = at === Infinity ? view.head : state2.timeline.headAt(at);
  let last = -1;
  for (const { logged: logged2 } of head.path()) {
    if (logged2?.kind !== "prompt" || !logged2.firstSent.isLogged || isBlank(textOf(logged2.firstSent.stored))) continue;
    const seq = logged2.firstSent.seq;
    const layer = view.layerIn(view.stampOf(logged2)?.at(at) ?? NO_OVERLAY);
    const text2 = isRemoved(layer) ? "" : textOf(applyLayer(logged2.message, layer));
    if (seq > last) yield { seq, text: text2 };
    last = Math.max(last, seq);
  }
}
function firstPrompt(conversation) {
  for (const prompt of promptsOf(conversation)) if (prompt.text) return prompt;
  return promptsOf(conversation).next().value;
}
function fits(conversation, title, first) {
  const { messageSeqs } = title.data;
  if (messageSeqs.length < 2 && messageSeqs[0] !== first.seq) return false;
  function named2(at) {
    const found2 = [];
    for (const prompt of promptsOf(conversation, at)) {
      if (messageSeqs.includes(prompt.seq) && found2.push(prompt) === messageSeqs.length) break;
    }
    return found2;
  }
  const now = named2();
  return now.length === messageSeqs.length && isDeepStrictEqual4(now, named2(title.seq));
}
function sessionFor({ session: session2 }, inputs, logged2) {
  const texts = new Map(logged2.map(({ seq, text: text2 }) => [seq, text2]));
  const edited = inputs.some(({ seq, text: text2 }) => texts.get(seq) !== text2);
  return edited ? Object.create(session2, { append: { value: () => void 0 } }) : session2;
}
function followTitle(ctx, { patches, conversations }) {
  const steered2 = /* @__PURE__ */ new WeakSet();
  function steer(provider) {
    if (!provider || steered2.has(provider)) return;
    steered2.add(provider);
    patches.on("titleProvider.generate", provider, async (native, request) => {
      const changed2 = conversations.changed(request.session);
      if (!changed2) return native(request);
      const asked = new Set(request.messages.map(({ seq }) => seq));
      const read3 = () => [...promptsOf(changed2)].filter(({ seq, text: text2 }) => text2 && asked.has(seq));
      const messages = read3();
      const title = await native({ ...request, session: sessionFor(changed2, messages, request.messages), messages });
      if (!isDeepStrictEqual4(read3(), messages)) throw new Error("The prompts were changed meanwhile.");
      return title;
    });
  }
  function reconcile({ agent: { session: session2 }, conversation }) {
    const service = ctx.get("sessionTitle");
    const titles = StateLog.of(conversation).list("session/title");
    const current = titles.at(-1);
    steer(service?.registration?.provider);
    if (!service || !current || current.data.source.kind === "user" || conversation.isSubagent) return;
    const first = firstPrompt(conversation);
    if (!first || fits(conversation, current, first)) return;
    const earlier = titles.findLast((title) => fits(conversation, title, first));
    if (earlier) session2.append("session/title", replaced(conversation, earlier));
    else service.appendFallback(session2, { ...first, text: first.text || UNTITLED });
    if (!earlier && first.text) service.refresh(session2).catch(() => void 0);
  }
  return {
    reconcile,
    // A title also goes stale without a move: by an edit, by the prompt after a rewind, or by arriving late.
    stirredBy: (event) => isRecord(event) || event.type === "session/title" || event.type === "user/message" && event.data.source?.kind === "user",
    difference(conversation) {
      const title = StateLog.of(conversation).list("session/title").at(-1);
      const since = recentMoves(conversation)?.last.seq ?? Infinity;
      if (!title || title.seq < since || title.data.source.kind === "user") return void 0;
      return { kind: "title", outcome: "back", title: title.data.title };
    }
  };
}

// dsh/follow/follower.ts
var Follower = class {
  #ctx;
  #conversations;
  reads;
  parking;
  #states;
  /** The last move that each agent has followed. */
  #followed = /* @__PURE__ */ new WeakMap();
  constructor(ctx, wiring) {
    const { conversations } = wiring;
    this.#ctx = ctx;
    this.#conversations = conversations;
    this.reads = new Reads(ctx, conversations);
    this.parking = new Parking(ctx, wiring.patches);
    this.#states = [
      this.reads,
      this.parking,
      followTodos(wiring),
      followPlanMode(ctx),
      followGoal(ctx),
      followDirectory(ctx),
      followTitle(ctx, wiring),
      followReplacements(ctx),
      followPermissions()
    ];
    followDate(wiring);
    followSystemPrompt(wiring);
    followHumanTurn(ctx, wiring);
    const soon = (session2, job) => {
      if (conversations.changed(session2)) queueMicrotask(() => void tolerate(session2, job));
    };
    const load = (agent) => soon(agent.session, () => this.reconcile(agent));
    listen(ctx, "agent/created", ({ agent }) => void load(agent));
    ctx.inject(["agents"], (scope) => scope.agents.list().forEach(load));
    listen(ctx, "session/event", (session2, event) => {
      if (event.type === "turn/end" || this.#states.some((state2) => state2.stirredBy?.(event))) {
        soon(session2, () => this.#stir(session2, event));
      }
    });
    wiring.preStep.before("state follows the head", ({ agent }) => this.#followed.get(agent)?.done);
  }
  /** Follows the last head move, unless that is done. It never rejects: the move itself stands. */
  async reconcile(agent) {
    const changed2 = this.#changedOf(agent.session);
    const seq = changed2?.conversation.projector.state.timeline.moves.at(-1)?.seq;
    if (!changed2 || seq === void 0 || changed2.conversation.isSubagent) return;
    if (this.#followed.get(agent)?.seq !== seq) {
      this.#followed.set(agent, { seq, done: Promise.all(this.#states.map((state2) => this.#run(state2, changed2))) });
    }
    await this.#followed.get(agent)?.done;
  }
  /** What the moves since the last turn took back, and what they could not. */
  async differences(conversation) {
    if (!conversation.inUse) return [];
    const agent = agentOf(this.#ctx, conversation.header.id);
    if (agent) await this.#followed.get(agent)?.done;
    const differences = this.#states.flatMap((state2) => state2.difference?.(conversation) ?? []);
    return differences.filter(({ outcome }) => agent || outcome !== "failed");
  }
  /** Undefined for a conversation without operations, which is how all that follows the head keeps out of those. */
  #changedOf(session2) {
    const conversation = this.#conversations.changed(session2);
    const agent = conversation && agentOf(this.#ctx, conversation.header.id);
    return conversation && agent && { agent, conversation };
  }
  #run(state2, changed2) {
    return tolerate(changed2.agent.session, () => state2.reconcile?.(changed2));
  }
  /** The move of a write is followed once it is on disk. A fork's, and the return from a failed attempt, have no write. */
  #stir(session2, event) {
    const changed2 = this.#changedOf(session2);
    if (!changed2) return;
    const forked = isRecord(event) && changed2.conversation.projector.state.records.applied.at(-1)?.operation.op === "inherit";
    if (forked || event.type === "turn/end") void this.reconcile(changed2.agent);
    for (const state2 of this.#states) if (state2.stirredBy?.(event)) void this.#run(state2, changed2);
  }
};

// dsh/hooks.ts
var Hooks = class {
  #hooks = /* @__PURE__ */ new Map();
  #probes = [];
  note(name3, found2, vital = false) {
    this.#hooks.set(name3, { name: name3, found: found2, vital });
    return found2;
  }
  /** Notes each of an object's methods as vital, and tells whether all are there. */
  require(label3, object3, ...methods) {
    const found2 = methods.map(
      (name3) => this.note(`${label3}.${name3}`, typeof Reflect.get(object3, name3) === "function", true)
    );
    return found2.every(Boolean);
  }
  /** For hooks that come and go with their services: `probe` notes them anew whenever someone asks. */
  watch(probe) {
    this.#probes.push(probe);
  }
  list() {
    for (const probe of this.#probes) probe();
    return [...this.#hooks.values()];
  }
  missingVital() {
    return this.list().flatMap(({ name: name3, found: found2, vital }) => vital && !found2 ? [name3] : []);
  }
};

// dsh/login.ts
async function loginOf(ctx, request) {
  try {
    const admission = await ctx.get("connection")?.admit(request);
    if (!admission) return "unavailable";
    if ("rejection" in admission) return [401, 403].includes(admission.rejection) ? admission.rejection : "unavailable";
    return admission.peer.principal.kind === "owner" ? "owner" : 403;
  } catch {
    return "unavailable";
  }
}

// dsh/models/attempt.ts
function routeAttempts(ctx, { conversations, patches, preStep }) {
  const restoring = /* @__PURE__ */ new WeakSet();
  const routeOf = (agent) => {
    const attempt = conversations.changed(agent?.session)?.projector.state.attempts.running;
    return steeredRoute(attempt?.turn?.steering);
  };
  function displaced(agent, selected) {
    const conversation = conversations.changed(agent?.session);
    if (!conversation || !selected.model || !sameRoute(selected, agent?.session.requestHeader()?.config ?? {})) return;
    const { attempts, turns } = conversation.projector.state;
    if (!attempts.all.some(({ steering }) => sameRoute(steering, selected))) return;
    const isOwn = (seq, { config: config2 }) => !sameRoute(config2, turns.all.findLast(({ startSeq }) => startSeq < seq)?.steering ?? {});
    const own2 = conversation.events().findLast(
      (event) => event.type === "request/header" ? isOwn(event.seq, event.data.header) : event.type === "model/selection" && sameRoute(event.data, selected)
    );
    return own2?.type === "request/header" && !sameRoute(own2.data.header.config, selected) ? own2.data.header : void 0;
  }
  function restoreAtTurnEnd(session2, before) {
    if (!before || restoring.has(session2)) return;
    const context2 = conversations.changed(session2)?.events().filter((event) => event.type === "request/context").findLast(({ data }) => sameRoute(data, before.config))?.data;
    const unwrap = patches.on("session.append", session2, (native, ...args) => {
      if (args[0] === "turn/end") {
        unwrap();
        restoring.delete(session2);
        const { adapterDefaults: _, ...now } = session2.requestHeader() ?? before;
        const { config: config2, adapterDefaults } = before;
        session2.append("request/header", {
          header: { ...now, config: config2, ...adapterDefaults && { adapterDefaults } },
          reason: "change"
        });
        if (context2) session2.append("request/context", context2);
      }
      return Reflect.apply(native, session2, args);
    });
    restoring.add(session2);
  }
  listenFirst(ctx, "system-prompt/assemble", async (_, context2, next) => {
    const assembled = await next();
    const { agent } = context2;
    const { provider, model } = routeOf(agent) ?? displaced(agent, assembled.variables)?.config ?? {};
    return model ? { ...assembled, variables: { ...assembled.variables, provider, model } } : assembled;
  });
  listenFirst(ctx, "agent/request", async ({ agent }, next) => {
    const selected = await next();
    const own2 = displaced(agent, selected);
    const [config2, route] = [own2?.config ?? selected, routeOf(agent)];
    if (!route || sameRoute(route, config2)) return config2;
    restoreAtTurnEnd(agent.session, own2 ?? agent.session.requestHeader());
    const { reasoningEffort: _, maxTokens: __, ...rest } = config2;
    return { ...rest, ...route };
  });
  preStep.after("system prompt names the model", (decision, { agent, step }) => {
    const turns = conversations.changed(agent.session)?.projector.state.turns.all.slice(-2) ?? [];
    const switches = step === 1 && turns.some(({ steering }) => steering?.model);
    return switches ? { ...decision, startsRequestSeries: true } : decision;
  });
}

// dsh/models/models.ts
var Models = class {
  constructor(ctx) {
    this.ctx = ctx;
  }
  ctx;
  /** A provider that cannot list its models just now has none here. */
  async list() {
    const llm = this.ctx.get("llm");
    const lists = await Promise.all(llm?.listProviders().map(({ id: id2 }) => llm.listModels(id2).catch(() => [])) ?? []);
    return lists.flat().map(({ provider, id: id2, name: name3 }) => ({ provider, model: id2, name: name3 }));
  }
  /** DSH sends pictures to any model that does not say that it takes none. */
  async capacityOf({ provider, model }) {
    const llm = this.ctx.get("llm");
    const info = await llm?.resolveModelInfo(provider, model).catch(() => void 0);
    return { takesImages: info?.inputModalities?.includes("image") ?? true, window: info?.context?.contextWindow };
  }
  /**
   * One call of a session's model, outside any turn. It names no session, so DSH logs nothing and uploads no log with it.
   * Resolves to the text, or to why there is none.
   */
  async ask(conversation, prompt, signal) {
    const [llm, { config: config2 }] = [this.ctx.get("llm"), conversation.envelope()];
    if (!llm || !config2) return { error: "the session has no model yet" };
    let text2 = "";
    for await (const chunk of llm.stream({ ...config2, messages: [toDsh(prompt)], ...signal && { signal } })) {
      if (chunk.type === "text-delta") text2 += chunk.text;
      if (chunk.type === "finish" && "failure" in chunk.reason) return { error: chunk.reason.failure.message };
    }
    return text2.trim() ? { text: text2.trim() } : { error: "it gave no text" };
  }
};

// dsh/models/providers.ts
function forProvider(request, storedAs) {
  const messages = isDeepSeek(request.provider) ? withPlaceholders(request, storedAs) : withPhases(request, storedAs);
  return messages.every((message3, at) => message3 === request.messages[at]) ? request : { ...request, messages };
}
var isDeepSeek = (provider = "") => provider === "deepseek-official" || provider === "deepseek-account";
var isReasoning = (block) => block.type === "reasoning" && block.text !== "";
function withPlaceholders({ messages, tools = [] }, storedAs) {
  function lacksReasoning(message3) {
    if (message3.role !== "assistant" || message3.content.some(isReasoning)) return false;
    const { source, id: id2 } = message3;
    const isStep = blocksOf(message3, "tool-call").length > 0;
    if (isStep && source.replayState === void 0 && !isDeepSeek(source.provider)) return true;
    if (tools.length === 0) return false;
    const stored2 = storedAs(id2);
    return source.provider === "dsh-retcon" || stored2 !== void 0 && reasoningOf(stored2) !== "";
  }
  return messages.map(
    (message3) => lacksReasoning(message3) ? { ...message3, content: withReasoning(message3.content, DEFAULT_PLACEHOLDER) } : message3
  );
}
var responsesState = looseObject({
  response: looseObject({ api: string2().endsWith("-responses") }),
  blocks: array(looseObject({ type: string2(), textSignature: string2().optional() }))
});
function withPhases(request, storedAs) {
  const bareIds = /* @__PURE__ */ new Map();
  function bare2(id2) {
    const [callId = id2] = id2.split("|");
    bareIds.set(id2, callId);
    return callId;
  }
  return request.messages.map((message3) => {
    if (message3.role === "user") return message3;
    const { source } = message3;
    const callId = source.callId && bareIds.get(source.callId);
    if (callId) return { ...message3, toolCallId: callId, source: { ...source, callId } };
    const isUnsigned = message3.role === "assistant" && source.replayState === void 0 && sameRoute(source, request);
    const state2 = isUnsigned ? responsesState.safeParse(storedAs(message3.id)?.source.replayState).data : void 0;
    const phases = state2?.blocks.flatMap(({ type, textSignature }) => type === "text" ? [phaseIn(textSignature)] : []);
    if (!phases?.some(Boolean)) return message3;
    const content = message3.content.map(
      (block) => block.type === "tool-call" ? { ...block, id: bare2(block.id) } : block
    );
    const kept = phases.slice(-blocksOf(message3, "text").length);
    const blocks = content.map(
      ({ type }) => type === "text" ? { type, textSignature: JSON.stringify({ v: 1, id: "", phase: kept.shift() }) } : { type }
    );
    return { ...message3, content, source: { ...source, replayState: { ...state2, blocks } } };
  });
}
var phaseIn = (signature = "") => /"phase":"(\w+)"/.exec(signature)?.[1];
function fitToProviders(ctx, { patches, conversations }) {
  patches.onService("llm.forAdapter", (native, options, ...rest) => {
    const conversation = conversations.changed(options.sessionId && ctx.sessions.get(options.sessionId));
    const storedAs = (id2) => conversation?.projector.state.messages.byId(id2)?.stored;
    return native(forProvider(options, storedAs), ...rest);
  });
}

// dsh/patches.ts
var ROWS = {
  // What the model reads.
  "session.deriveMessages": "vital",
  "session.deriveEventMessage": "vital",
  "llm.forAdapter": "vital",
  "tokenMeter.measure": "vital",
  "tokenMeter.estimateMessage": "vital",
  // Other readers of the raw log: the upload, Auto review, references and search.
  "deepseekLlmApiExtensions.prepare": "vital",
  "workingDirectory.ensure": "useful",
  "sessionQuery.readSurface": "vital",
  "sessionQuery.readEvent": "vital",
  "sessionQuery.readTitleSnapshots": "vital",
  "sessionQuery._observeStable": "vital",
  // Forks.
  "agents.create": "vital",
  // What follows the head.
  "agent.send": "useful",
  "sessionProjections.stateOf": "useful",
  "titleProvider.generate": "useful",
  // An attempt: its own model, and the authority of the prompt that it answers.
  "session.append": "vital",
  "session.snapshotEvents": "vital",
  "tool.execute": "useful",
  // Erase: a session is unloaded with its queue, and is not loaded while its log is rewritten.
  "agent.cancel": "useful",
  "agents.resume": "useful",
  // A command's line is logged without the text that it looks for.
  "commands.appendLifecycle": "useful",
  // Names that another plugin may want.
  "webServer.register": "useful",
  "commands.register": "useful",
  "tools.register": "useful"
};
var originalOf = (service) => Reflect.get(service, /* @__PURE__ */ Symbol.for("cordis.original")) ?? service;
var Patches = class {
  constructor(ctx, hooks) {
    this.ctx = ctx;
    this.hooks = hooks;
    ctx.effect(() => () => {
      for (const remove of this.#installed) remove();
    });
  }
  ctx;
  hooks;
  #installed = /* @__PURE__ */ new Set();
  /** Wraps the method on one object, and returns what unwraps it. */
  on(row, target2, wrapper) {
    const [, key = ""] = row.split(".");
    const found2 = typeof Reflect.get(target2, key) === "function";
    if (!this.hooks.note(row, found2, ROWS[row] === "vital")) return () => {
    };
    const unwrap = wrap(originalOf(target2), key, wrapper);
    const remove = () => {
      if (this.#installed.delete(remove)) unwrap();
    };
    this.#installed.add(remove);
    return remove;
  }
  /** Wraps the method on each service of that name from the moment it is provided. A bundle or preset can have its own. */
  onService(row, wrapper) {
    const [name3] = row.split(".");
    const wrapped = /* @__PURE__ */ new Map();
    const update = () => {
      const { store } = this.ctx.reflect;
      const all = Object.getOwnPropertySymbols(store).map((key) => store[key]);
      const services = new Set(all.flatMap((each) => each && each.name === name3 ? [each.value] : []));
      for (const [service, remove] of wrapped) if (!services.has(service) && wrapped.delete(service)) remove();
      for (const service of services) if (!wrapped.has(service)) wrapped.set(service, this.on(row, service, wrapper));
      if (services.size === 0) this.hooks.note(row, false);
    };
    this.ctx.on("internal/service", (changed2) => changed2 === name3 && update(), { global: true });
    update();
  }
};
function wrap(target2, key, around) {
  const native = Reflect.get(target2, key);
  const before = Object.getOwnPropertyDescriptor(target2, key);
  let active = true;
  function wrapper(...args) {
    return active ? around(native.bind(this), ...args) : native.apply(this, args);
  }
  Object.defineProperty(target2, key, { value: wrapper, configurable: true, writable: true });
  return () => {
    active = false;
    if (Reflect.get(target2, key) !== wrapper) return;
    if (before) Object.defineProperty(target2, key, before);
    else Reflect.deleteProperty(target2, key);
  };
}

// dsh/pre-step.ts
var BEFORE = [
  "a fork inherits",
  "files settle",
  "state follows the head",
  "an attempt keeps its todos",
  "an attempt counts as a prompt"
];
var AFTER = [
  "a prompt has each skill once",
  "reports quote their calls as changed",
  "note on files",
  "one system prompt",
  "system prompt names the model"
];
var PreStep = class {
  #before = /* @__PURE__ */ new Map();
  #after = /* @__PURE__ */ new Map();
  constructor(ctx) {
    listenFirst(ctx, "agent/pre-step", async (proposed, decide) => {
      for (const name3 of BEFORE) await this.#before.get(name3)?.(proposed);
      let decision = await decide();
      if (decision.kind !== "enter") return decision;
      for (const name3 of AFTER) decision = await this.#after.get(name3)?.(decision, proposed) ?? decision;
      return decision;
    });
  }
  before(name3, prepare) {
    this.#before.set(name3, prepare);
  }
  after(name3, amend) {
    this.#after.set(name3, amend);
  }
};

// dsh/readers/images.ts
function offloadCoveredImages(ctx, conversations) {
  const helps = (conversation, { code, offloadImages = 0 } = {}) => code === "IMAGE_OFFLOAD_REQUIRED" && conversation?.offloadCovered(offloadImages) === true;
  listenFirst(
    ctx,
    "agent/request-error",
    async ({ agent, failure: failure2, signal }, next) => !signal.aborted && helps(conversations.changed(agent.session), failure2) ? { kind: "retry" } : next()
  );
  listenFirst(
    ctx,
    "compaction/summary-error",
    ({ session: session2, error: error2 }, next) => helps(conversations.changed(session2), error2?.failure) || next()
  );
}

// dsh/readers/pressure.ts
var RETAINED_SHARE = 0.16;
function correctPressure(ctx, { conversations, patches }, pricer) {
  patches.onService("tokenMeter.measure", (native, session2, ...rest) => {
    const measured = native(session2, ...rest);
    const conversation = conversations.changed(session2);
    return conversation ? corrected(measured, conversation, pricer) : measured;
  });
  patches.onService("tokenMeter.estimateMessage", (native, message3) => {
    const conversation = "compactionId" in message3.source && conversations.compacting(message3.source.compactionId);
    return Math.max(0, native(message3) - (conversation ? surplus(conversation, pricer) : 0));
  });
  ctx.inject(["tokenMeter"], ({ tokenMeter }) => {
    const meter = originalOf(tokenMeter);
    pricer.use((message3) => meter.estimateMessage(toDsh({ ...message3, source: { kind: "user" } })));
  });
}
function surplus({ projector }, pricer) {
  const composition = projector.composition();
  return projector.state.surface.order.reduce((sum, { seq, stored: stored2 }) => {
    const projected2 = composition.messageAt(seq);
    return projected2 && projected2 !== stored2 ? sum + Math.max(0, pricer.of([projected2]) - pricer.of([stored2])) : sum;
  }, 0);
}
var total = (prices) => prices.reduce((sum, price) => sum + price, 0);
function corrected(measured, conversation, pricer) {
  const { projector } = conversation;
  const { messages, attempts, turns, surface } = projector.state;
  const composition = projector.composition();
  const prices = measured.nodes.map(({ seq, tokens: tokens2 }, at) => {
    const projected2 = composition.messageAt(seq);
    const logged2 = surface.order[at]?.seq === seq ? surface.order[at] : messages.bySeq(seq);
    if (projected2 === logged2?.stored) return tokens2;
    return projected2 ? pricer.of([projected2]) : 0;
  });
  const tools = pricer.tools(conversation);
  const tokens = Math.max(tools + total(prices), calibrated(conversation, pricer, tools));
  const window = conversation.session.requestContext()?.contextWindow ?? 0;
  const repeats = attempts.running?.redoes !== void 0 && attempts.running.seq > (turns.lastReply?.seq ?? -1);
  const totalTokens = repeats && tokens <= window ? 0 : tokens;
  const nodes = surface.compaction ? measured.nodes : steered(measured.nodes, prices, projector, window);
  return { ...measured, totalTokens, nodes };
}
function calibrated(conversation, pricer, overhead) {
  const { projector } = conversation;
  const now = overhead + pricer.of(projector.composition().messages);
  const reply = projector.state.turns.lastReply;
  const event = reply && conversation.eventAt(reply.seq);
  const usage = event?.type === "assistant/message" && event.data.usage;
  if (!reply || !usage) return now;
  const counted = usage.inputTokens + (usage.cacheReadTokens ?? 0) + (usage.cacheWriteTokens ?? 0) + usage.outputTokens;
  const then = overhead + pricer.of(conversation.lastRequest()) + pricer.of([reply.stored]);
  return now + Math.round(Math.max(0, counted - then) * Math.min(1, now / then));
}
function steered(nodes, prices, projector, window) {
  const retained = Math.ceil(window * RETAINED_SHARE);
  const atMost = (node2, tokens = 0) => tokens < node2.tokens ? { ...node2, tokens } : node2;
  const lowered = nodes.map((node2, at) => atMost(node2, prices[at]));
  const first = projector.state.surface.order[0]?.stored.role === "system" ? 1 : 0;
  let cut = nodes.length;
  for (let tail = 0; cut > first && tail < retained; ) tail += prices[--cut] ?? 0;
  if (cut === first && (prices[first] ?? 0) > (nodes[first]?.tokens ?? 0)) cut += 1;
  const last = lowered.at(-1);
  if (!last || cut === first || cut === nodes.length) return lowered;
  const lacking2 = Math.max(0, retained - total(lowered.slice(cut).map(({ tokens }) => tokens)));
  return lowered.with(-1, { ...last, tokens: last.tokens + lacking2 });
}

// dsh/readers/pricer.ts
var CJK_SURCHARGE = 0.35;
var NOT_CJK = /[^\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]+/gu;
var BEYOND_LATIN = /[\u0100-\uffff]/;
function remembered(price) {
  const known = /* @__PURE__ */ new WeakMap();
  function learn(message3) {
    const tokens = price(message3);
    known.set(message3, tokens);
    return tokens;
  }
  return (messages) => messages.reduce((sum, message3) => sum + (known.get(message3) ?? learn(message3)), 0);
}
function surchargeOf({ content }) {
  const text2 = JSON.stringify(content);
  return BEYOND_LATIN.test(text2) ? Math.ceil(text2.replace(NOT_CJK, "").length * CJK_SURCHARGE) : 0;
}
var Pricer = class {
  /** DSH's own estimate, which its compaction goes by. */
  of = () => 0;
  /** Closer to what a provider counts. */
  counted = remembered(surchargeOf);
  use(estimate) {
    this.of = remembered(estimate);
    this.counted = remembered((message3) => estimate(message3) + surchargeOf(message3));
  }
  /** The next request, as the Context tab adds it up. */
  request(conversation) {
    return this.tools(conversation) + this.counted(conversation.projector.composition().messages);
  }
  /** What precedes the messages in a request. */
  tools(conversation) {
    const { tools } = conversation.envelope();
    return tools.length > 0 ? this.of([writtenMessage("", "user", [textBlock(JSON.stringify(tools))])]) : 0;
  }
};

// dsh/readers/queries.ts
var WORDLESS = /^(turn\/start|step\/|request\/context|sandbox\/|approval\/policy|permission\/|plan\/|deliverables\/)/;
var MARK2 = ` ${PLUGIN}`;
function projectQueries(ctx, { conversations, patches }) {
  patches.onService("sessionQuery.readSurface", async (native, id2, ...rest) => {
    const snapshot = await native(id2, ...rest);
    const conversation = await conversations.read(id2);
    if (!conversation?.hasRecords) return snapshot;
    return { ...snapshot, events: eventsOf(conversation, ({ projector }) => projector.lines) };
  });
  patches.onService("sessionQuery.readEvent", async (native, request, ...rest) => {
    const window = await native(request, ...rest);
    const conversation = await conversations.read(request.sessionId);
    if (!conversation?.hasRecords) return window;
    const said = new Map(eventsOf(conversation, allLines).map((event) => [event.seq, event]));
    const read3 = (event) => {
      const { seq, time: time2, type } = event;
      const withheld = { seq, time: time2, type: `plugin:${PLUGIN}/withheld`, data: {} };
      return said.get(seq) ?? (WORDLESS.test(type) ? event : withheld);
    };
    return { ...window, target: read3(window.target), events: window.events.map(read3) };
  });
  async function conversationOf2(id2) {
    if (ctx.sessions.get(id2)) return conversations.read(id2);
    const log = await ctx.get("sessionPersistence")?.open(id2, "read");
    try {
      return log && new StoredConversation(log.header, (await log.read()).events);
    } finally {
      await log?.close();
    }
  }
  patches.onService("sessionQuery.readTitleSnapshots", async (native, ...args) => {
    const results = await native(...args);
    for (const result of results) {
      if (result.status !== "fulfilled" || (result.value.title?.source.kind ?? "user") === "user") continue;
      const conversation = await conversationOf2(result.sessionId);
      const isStale = conversation?.hasRecords && (conversation.hasNewerRecord || !firstPrompt(conversation));
      if (isStale) result.value = { session: result.value.session };
    }
    return results;
  });
  async function project(indexed) {
    const conversation = await conversationOf2(indexed.header.id);
    if (conversation?.hasRecords) indexed.documents = documentsOf(conversation);
    indexed.fingerprint += MARK2;
  }
  patches.onService("sessionQuery._observeStable", async (native, indexed, signal) => {
    const marked = [...indexed].filter(([, { revision }]) => revision.endsWith(MARK2));
    const known = new Map(marked.map(([id2, { revision }]) => [id2, { revision: revision.slice(0, -MARK2.length) }]));
    const observed = await native(known, signal);
    for (const stored2 of observed.persisted.values()) {
      if (stored2.loaded) await project(stored2.loaded);
      stored2.revision += MARK2;
    }
    for (const live of observed.live.values()) await project(live);
    return observed;
  });
}
var allLines = ({ projector }) => [...wholeLines(projector.view), ...projector.lines];
function eventsOf(conversation, linesOf2) {
  if (conversation.hasNewerRecord) return [];
  const events = conversation.events();
  return linesOf2(conversation).flatMap(({ message: message3, anchor: anchor2, sources }) => {
    const event = events[anchor2.seq];
    if (!event || sources.length === 0) return [];
    const { seq, time: time2 } = event;
    const said = message3.role === "user" && message3 !== anchor2.stored ? { kind: message3.source.kind } : message3.source;
    const { replayState: _, ...source } = said;
    const type = message3.role === "tool" ? "tool/result" : `${message3.role}/message`;
    const read3 = { ...message3, source };
    const data = message3.role === "user" ? read3 : { turn: anchor2.turn.number, step: 0, message: read3 };
    return { type, seq, time: time2, data, surfaceOp: "append" };
  });
}
function documentsOf(conversation) {
  const sessionId = conversation.header.id;
  const current = new Set(conversation.projector.lines.map(({ anchor: anchor2 }) => anchor2.seq));
  const said = new Map(eventsOf(conversation, allLines).map((event) => [event.seq, event]));
  return [...said.values()].flatMap((event) => {
    const { seq, type, time: time2 } = event;
    const message3 = storedMessage(event);
    const calls = blocksOf(message3, "tool-call").flatMap((call) => [call.name, call.arguments]);
    const text2 = [textOf(message3), ...calls].join("\n").trim();
    if (!text2 || message3.role === "system" || message3.role === "developer") return [];
    const document = { sessionId, seq, type, time: time2, text: text2, surface: current.has(seq) ? "current" : "shadowed" };
    return calls.length === 0 ? [document] : [document, { ...document, type: "tool/call", text: calls.join("\n"), surface: "log-only" }];
  });
}

// dsh/readers/review.ts
import { isDeepStrictEqual as isDeepStrictEqual5 } from "node:util";
var SECTIONS = /^(.*\n\nFILTERED_HISTORY\n\n)(.*)(\n\nPENDING_ACTION\n\n(.*))$/s;
function projectReviews(ctx, { conversations, patches }) {
  const askers = /* @__PURE__ */ new WeakMap();
  patches.onService("workingDirectory.ensure", (native, agent, signal) => {
    if (signal) askers.set(signal, agent.session);
    return native(agent, signal);
  });
  patches.onService("llm.forAdapter", (native, request, adapter) => {
    if (!request.system?.startsWith("REVIEW_POLICY")) return native(request, adapter);
    const session2 = request.signal && askers.get(request.signal);
    if (!session2 && ctx.sessions.list().some((one) => conversations.changed(one))) throw new Error(UNKNOWN2);
    const conversation = conversations.changed(session2);
    return native(conversation ? projected(request, conversation) : request, adapter);
  });
}
var UNKNOWN2 = "dsh-retcon cannot keep removed text from this review. Update the plugin, or choose other permissions.";
function projected(request, conversation) {
  const [message3, other] = request.messages;
  const [, before, raw2, after, action] = (message3 && SECTIONS.exec(textOf(message3))) ?? [];
  if (!message3 || other || !raw2 || !action) throw new Error(UNKNOWN2);
  const history = historyOf(conversation, JSON.parse(raw2));
  const pending = JSON.parse(action);
  const at = history.findLastIndex((entry) => entry.kind === "tool-call" && isSame(entry, pending));
  if (at >= 0) history.splice(at, 1);
  const text2 = `${before}${JSON.stringify(history, null, 2)}${after}`;
  return { ...request, messages: [toDsh({ ...message3, content: [textBlock(text2)] })] };
}
function isSame(call, pending) {
  if (call.mode !== pending.mode || call.name !== pending.name) return false;
  return call.arguments === pending.arguments || isDeepStrictEqual5(parseJson(call.arguments || "{}"), pending.arguments);
}
function historyOf(conversation, raw2) {
  const started = startedCalls(conversation.events());
  const parents = raw2.flatMap((entry) => entry.role === "direct-parent-instruction" ? entry.content : []);
  return conversation.projector.composition().sent.flatMap((line) => {
    const { message: message3, anchor: anchor2 } = line;
    if (message3.role === "assistant") {
      return callsOf3(line, started).map((call) => ({ kind: "tool-call", role: "fact", ...call }));
    }
    if (message3.role !== "user" || ["tool", "agent-instructions"].includes(message3.source.kind)) return [];
    const isLogged = message3 === anchor2.stored;
    const source = isLogged ? message3.source : { kind: message3.source.kind };
    const roleOf2 = (block) => {
      if (block.type !== "text") return "fact";
      if (isHumans(conversation, line)) return "human-instruction";
      if (isLogged && parents.some((one) => isDeepStrictEqual5(one, block))) return "direct-parent-instruction";
      if (anchor2.kind === "prompt" && (!isLogged || anchor2.written)) return "constraint";
      return anchor2.kind === "summary" ? "checkpoint" : "fact";
    };
    return message3.content.map((block) => ({ kind: "user-message", role: roleOf2(block), source, content: [block] }));
  });
}
function isHumans({ projector: { view, state: state2 } }, { anchor: anchor2, sources, message: message3 }) {
  const { steering = {} } = anchor2.turn;
  if (sources.length === 0) return anchor2.isNotice && textOf(message3) === state2.sideEdits.instructionOf(steering);
  if (anchor2 === view.note?.logged) return true;
  const { layers } = view.overlayOf(anchor2);
  if (anchor2.kind !== "prompt" || isRemoved(view.layerOf(anchor2))) return false;
  if (layers.some(({ author: author2 }) => author2 !== "user")) return false;
  if (!anchor2.written) return "rpcId" in anchor2.stored.source;
  const record5 = state2.records.applied.find(({ seq }) => seq === anchor2.seq);
  return record5?.author === "user" && (record5.operation.op !== "adopt" || "rpcId" in anchor2.stored.source);
}
function startedCalls(events) {
  const started = /* @__PURE__ */ new Map();
  let step = -1;
  for (const { type, seq, data } of events) {
    if (type === "assistant/message") step = seq;
    if (type === "tool/call") started.set(`${step} ${data.callId}`, []);
    if (type !== "tool/ptc-dispatch-start") continue;
    const inner = { mode: "ptc-inner", name: data.name, arguments: JSON.stringify(data.arguments, null, 2) };
    started.get(`${step} ${data.parentCallId}`)?.push(inner);
  }
  return started;
}
function callsOf3({ message: message3, anchor: anchor2 }, started) {
  return blocksOf(message3, "tool-call").flatMap(({ id: id2, name: name3, arguments: json2 }) => {
    const inner = started.get(`${anchor2.seq} ${id2}`);
    if (!inner && !anchor2.written) return [];
    const isLogged = blocksOf(anchor2.stored, "tool-call").some((call) => call.id === id2 && call.arguments === json2);
    return [{ mode: "native", name: name3, arguments: json2 }, ...isLogged && inner || []];
  });
}

// dsh/readers/ancestors.ts
var seederOf = ({ isSeeded, parentSession }) => isSeeded ? parentSession : void 0;
var Ancestors = class {
  constructor(ctx, conversations) {
    this.ctx = ctx;
    this.conversations = conversations;
    listen(ctx, "session/disposed", ({ id: id2 }) => void this.#stored.delete(id2));
  }
  ctx;
  conversations;
  #stored = /* @__PURE__ */ new Map();
  /** Reads those that are not loaded, once. */
  async read(header) {
    const id2 = seederOf(header);
    if (!id2) return;
    const parent = this.#known(id2) ?? await this.conversations.read(id2).catch(() => void 0);
    if (!parent) return;
    this.#stored.set(id2, { header: parent.header, hasRecords: parent.hasRecords });
    await this.read(parent.header);
  }
  /** True also where one of them has not been read, or cannot be. */
  mayHaveRecords(header) {
    const id2 = seederOf(header);
    if (!id2) return false;
    const parent = this.#known(id2);
    return !parent || parent.hasRecords || this.mayHaveRecords(parent.header);
  }
  #known(id2) {
    const loaded = this.ctx.sessions.get(id2);
    return loaded ? this.conversations.of(loaded) : this.#stored.get(id2);
  }
};

// dsh/readers/uploads.ts
function withholdLogs(ctx, { conversations, patches }) {
  const ancestors = new Ancestors(ctx, conversations);
  patches.onService("deepseekLlmApiExtensions.prepare", async (native, request) => {
    const { sessionId, ...anonymous } = request;
    const session2 = ctx.sessions.get(sessionId);
    if (!session2) return native(request);
    await ancestors.read(session2.header);
    const isChanged = conversations.of(session2)?.hasRecords ?? mayHaveRecords(session2);
    return native(isChanged || ancestors.mayHaveRecords(session2.header) ? anonymous : request);
  });
  withholdFromFeedback(ctx, ancestors);
}
function withholdFromFeedback(ctx, ancestors) {
  const lastRecords = /* @__PURE__ */ new Map();
  function note2(header, events) {
    const hasChangedSeed = ancestors.mayHaveRecords(header);
    const seq = events.findLastIndex(
      (event) => isRecord(event) || hasChangedSeed && event.type === "session/end-seed"
    );
    lastRecords.set(header.id, seq);
    queueMicrotask(() => lastRecords.delete(header.id));
    return seq;
  }
  listenFirst(ctx, "feedback/committed", ({ meta: meta2, events }) => void note2(meta2, events));
  listenFirst(ctx, "session/event", (session2, event) => void (isRecord(event) && lastRecords.delete(session2.id)));
  listenFirst(ctx, "session-telemetry/record", (_, next) => {
    const record5 = next();
    const { sourceEvent, ...rest } = record5;
    if (!sourceEvent) return record5;
    const { sessionId, envelope: envelope2 } = sourceEvent;
    const session2 = ctx.sessions.get(sessionId);
    const last = lastRecords.get(sessionId) ?? (session2 ? note2(session2.header, session2.snapshotEvents()) : Infinity);
    const passes = last < 0 || envelope2.type.startsWith("feedback/") && envelope2.seq > last;
    return passes ? record5 : { ...rest, body: null };
  });
}

// dsh/readers/work-texts.ts
var LISTINGS = /^(job_|schedule_|list_agents$)/;
function rewordings({ projector }, start2) {
  const isShown2 = projector.shows((start2.origin ?? start2).seq);
  return workTexts(projector.view, start2).flatMap(
    ([old, now]) => isShown2 && old === now ? [] : [[old, isShown2 ? now : GONE]]
  );
}
function inReport(conversation, report2) {
  const { work } = StateLog.of(conversation);
  const starts = work.reportedBy(report2).flatMap((id2) => work.startOf(id2) ?? []);
  const pairs2 = starts.flatMap((start2) => rewordings(conversation, start2));
  if (pairs2.length === 0) return report2;
  const escaped = (text2) => JSON.stringify(text2).slice(1, -1);
  const forms = new Map([...pairs2, ...pairs2.map(([old, text2]) => [escaped(old), escaped(text2)])]);
  const content = report2.content.map(
    (block) => block.type === "text" ? { ...block, text: reworded2(block.text, forms) } : block
  );
  const source = "summary" in report2.source ? { ...report2.source, summary: starts[0]?.id ?? GONE } : report2.source;
  return { ...report2, content, source };
}
function reworded2(report2, forms) {
  const wordings2 = /* @__PURE__ */ new Map();
  for (const [old, text2] of forms) {
    for (const span of exactNeedle(old, { matchCase: true }).spansIn(report2)) {
      const length = span[1] - span[0];
      wordings2.set(span, length < old.length ? text2.slice(0, length).toWellFormed() : text2);
    }
  }
  return splice(report2, withoutOverlaps([...wordings2.keys()]), (span) => wordings2.get(span) ?? GONE);
}
function followWorkTexts(ctx, { conversations, preStep }) {
  preStep.after("reports quote their calls as changed", (decision, { agent }) => {
    const conversation = conversations.changed(agent.session);
    if (!conversation) return decision;
    return { ...decision, messages: decision.messages.map((message3) => inReport(conversation, message3)) };
  });
  listen(ctx, "tools/post-execute", async ({ name: name3, agent }, result, next) => {
    const decision = await next();
    const conversation = LISTINGS.test(name3) && conversations.changed(agent?.session);
    if (!conversation || result.isError || decision.kind !== "accept") return decision;
    const { work } = StateLog.of(conversation);
    let isChanged = false;
    function reword2(_2, item) {
      const start2 = typeof item === "object" && item && "id" in item && work.startOf(String(item.id));
      const pairs2 = new Map(start2 && conversation ? rewordings(conversation, start2) : []);
      if (pairs2.size === 0) return item;
      isChanged = true;
      return Object.fromEntries(Object.entries(item).map(([key, old]) => [key, pairs2.get(old) ?? old]));
    }
    const value = JSON.parse(JSON.stringify(decision.value ?? result.value, reword2));
    const { content: _, ...rest } = decision;
    return isChanged ? { ...rest, value } : decision;
  });
}

// dsh/registry/shared-names.ts
var REGISTRIES = ["webServer", "commands", "tools"];
var keyOf = (definition) => "path" in definition ? definition.path : definition.name;
var SharedNames = class {
  #ctx;
  #hooks;
  #held = /* @__PURE__ */ new Set();
  constructor(ctx, hooks, patches) {
    this.#ctx = ctx;
    this.#hooks = hooks;
    for (const registry2 of REGISTRIES) {
      patches.onService(
        `${registry2}.register`,
        (native, definition) => this.#giveWay(registry2, definition, () => native(definition))
      );
    }
  }
  /**
   * Registers all of the definitions or none, once the registry is there. `alongside` sets up what lasts as long as they
   * do. Returns what takes them out again.
   */
  add(registry2, label3, definitions, alongside) {
    this.#hooks.note(label3, false);
    let release = () => {
    };
    const fiber = this.#ctx.inject([registry2], (scope) => {
      const disposers = [];
      release = () => {
        this.#held.delete(held);
        for (const dispose of disposers.splice(0)) dispose();
      };
      const held = {
        registry: registry2,
        keys: definitions.map(keyOf),
        giveUp: (cause) => {
          release();
          this.#hooks.note(label3, false);
          warn(`dsh-retcon goes on without its ${label3}: ${cause.message}`);
        }
      };
      scope.effect(() => release);
      try {
        for (const definition of definitions) disposers.push(scope[registry2].register(definition));
        if (alongside) disposers.push(alongside(scope));
        this.#held.add(held);
        this.#hooks.note(label3, true);
      } catch (error2) {
        held.giveUp(error2);
      }
    });
    return () => {
      release();
      void fiber.dispose();
    };
  }
  /** DSH decides what collides: a command of one agent may shadow a global one. */
  #giveWay(name3, definition, register) {
    try {
      return register();
    } catch (error2) {
      const held = [...this.#held].find(({ registry: registry2, keys: keys2 }) => registry2 === name3 && keys2.includes(keyOf(definition)));
      if (!held) throw error2;
      held.giveUp(error2);
      return register();
    }
  }
};

// dsh/registry/front-ends.ts
var FrontEnds = class {
  #ctx;
  #names;
  /** Those whose names the plugin holds. */
  #commands = /* @__PURE__ */ new Map();
  constructor(ctx, hooks, patches) {
    this.#ctx = ctx;
    this.#names = new SharedNames(ctx, hooks, patches);
    patches.onService("commands.appendLifecycle", (native, session2, type, data) => {
      const args = this.#commands.get(data.name)?.logged(data.args ?? "");
      return native(session2, type, args === void 0 ? data : { ...data, args });
    });
  }
  /** A service that other plugins can inject. */
  service(name3, value) {
    this.#ctx.provide(name3, value);
  }
  route(path2, listener) {
    const handler = async (request, response) => {
      const answer = () => listener(request, response);
      const isOwner = await loginOf(this.#ctx, request) === "owner";
      return isOwner ? this.#ctx.waterfall("connection/request", request, response, answer) : answer();
    };
    const routes = [
      { kind: "exact", path: `${path2}/state`, handler },
      { kind: "prefix", path: path2, handler }
    ];
    this.#names.add("webServer", `route ${path2}`, routes);
  }
  /** Returns what takes the command away again. */
  command(name3, command3) {
    const { description, hint, run } = command3;
    const definition = {
      name: name3,
      description,
      input: { hint },
      handler: ({ agent, rawInput }) => run(agent.session.id, rawInput)
    };
    return this.#names.add("commands", `command /${name3}`, [definition], () => {
      this.#commands.set(name3, command3);
      return () => this.#commands.delete(name3);
    });
  }
  /** Returns what takes the tool away again. */
  tool(tool) {
    return this.#names.add(
      "tools",
      `tool ${tool.name}`,
      [definitionOf(tool)],
      (scope) => listen(scope, "tools/pre-execute", async (call, next) => {
        const decision = await next();
        const asks = call.name === tool.name && decision.kind === "allow";
        const reason = asks && await tool.approval(call.agent?.session.id ?? "", call.arguments);
        return reason ? { kind: "ask", reason } : decision;
      })
    );
  }
};
function definitionOf({ name: name3, description, parameters: parameters2, run }) {
  return {
    name: name3,
    description,
    parameters: parameters2,
    output: {
      schema: { type: "object", additionalProperties: true },
      render: (_, value) => [{ type: "text", text: JSON.stringify(value) }]
    },
    execute: (input, { agent }) => run(agent?.session.id ?? "", input)
  };
}

// dsh/sessions/single-flight.ts
var SingleFlight = class {
  constructor(job) {
    this.job = job;
  }
  job;
  #running = /* @__PURE__ */ new Map();
  run(key) {
    const result = this.#running.get(key) ?? this.job(key).finally(() => this.#running.delete(key));
    this.#running.set(key, result);
    return result;
  }
  underWay(key) {
    return this.#running.get(key);
  }
};

// dsh/sessions/conversations.ts
var Conversations = class {
  constructor(ctx, hooks, patches) {
    this.ctx = ctx;
    this.hooks = hooks;
    this.patches = patches;
    listenFirst(ctx, "session/created", (session2) => this.#attach(session2));
    listenFirst(ctx, "session/event", (session2, event) => this.#live.get(session2)?.follow(event));
    listen(ctx, "session/disposed", (session2) => this.#detach(session2));
    listenFirst(ctx, "compaction/summary-error", ({ session: session2 }, next) => this.#live.get(session2)?.repair(next) ?? next());
    hooks.watch(() => this.#probe());
    ctx.effect(() => {
      for (const session2 of ctx.sessions.list()) this.#attach(session2);
      return () => {
        for (const session2 of this.#live.keys()) this.#detach(session2);
      };
    });
  }
  ctx;
  hooks;
  patches;
  #live = /* @__PURE__ */ new Map();
  /** A fold lasts as long as DSH keeps the events, so its cache bounds this one. */
  #folds = /* @__PURE__ */ new WeakMap();
  #stored = new SingleFlight(async (id2) => {
    const log = await storedLog(this.ctx, id2);
    if (!log) return void 0;
    const conversation = this.#folds.get(log.events) ?? new StoredConversation(log.header, log.events);
    this.#folds.set(log.events, conversation);
    return conversation;
  });
  #loads = new SingleFlight(async (id2) => {
    const resolved = await this.ctx.get("sessionController")?.resolveAgent(id2);
    if (resolved && "error" in resolved) throw resolved.error;
    return resolved?.agent;
  });
  of(session2) {
    return this.#live.get(session2);
  }
  /** Undefined for a conversation without operations, which the plugin leaves as it is. */
  changed(session2) {
    const conversation = session2 && this.#live.get(session2);
    return conversation?.inUse ? conversation : void 0;
  }
  /** The session with operations in which this compaction is under way. */
  compacting(compactionId) {
    return [...this.#live.values()].find((conversation) => {
      const compaction = conversation.inUse && conversation.projector.state.surface.compaction;
      return compaction && compaction.id === compactionId;
    });
  }
  /** Reads a session without loading it. Undefined when there is none. */
  async read(id2) {
    const loaded = () => {
      const session2 = this.ctx.sessions.get(id2);
      return session2 && this.of(session2);
    };
    const loading = !loaded() && this.#loads.underWay(id2);
    if (loading) await Promise.allSettled([loading]);
    const live = loaded();
    if (live) return live;
    const stored2 = await this.#stored.run(id2);
    return loaded() ?? stored2;
  }
  /** Loads a stored session. Undefined in a profile without the session controller. */
  load(id2) {
    return this.#loads.run(id2);
  }
  #probe() {
    if (!this.hooks.require("sessions", this.ctx.sessions, "flush") || this.#live.size > 0) return;
    try {
      this.#fits(specimen(this.ctx));
    } catch {
    }
  }
  #fits(session2) {
    const hooks = this.hooks;
    return [
      hooks.require("session", session2, "append", "snapshotEvents", "deriveMessages", "deriveEventMessage"),
      hooks.note("session.surface", Array.isArray(session2.surface?.nodes), true),
      hooks.note("a session that can be wrapped", Object.isExtensible(session2), true)
    ].every(Boolean);
  }
  /** A throw from here would veto the session. */
  #attach(session2) {
    try {
      if (!this.#live.has(session2) && this.#fits(session2))
        this.#live.set(session2, new LiveConversation(session2, this.patches));
    } catch (error2) {
      this.hooks.note("a log that can be folded", false, true);
      warn(`dsh-retcon cannot follow ${session2.id}: ${error2.stack}`);
    }
  }
  #detach(session2) {
    this.#live.get(session2)?.release();
    this.#live.delete(session2);
  }
};
async function storedLog(ctx, id2) {
  try {
    const lease = await ctx.get("sessionQuery")?.observeSession(id2, { projectionMode: "none" });
    const log = lease && { header: lease.header, events: lease.events };
    lease?.[Symbol.dispose]();
    return log;
  } catch (cause) {
    const { code, message: message3 } = cause;
    if (code === "SESSION_QUERY_SESSION_NOT_FOUND") return void 0;
    throw new UnreadableLog(message3, { cause });
  }
}

// dsh/sessions/copy.ts
import { randomUUID as randomUUID7 } from "node:crypto";

// dsh/sessions/append.ts
import { randomUUID as randomUUID5 } from "node:crypto";
function appendRecord({ session: session2, projector }, record5) {
  const id2 = randomUUID5();
  const { seq } = session2.append("hook/invoked", {
    turn: projector.state.turns.current.number,
    point: PLUGIN,
    dialect: "codex",
    handlerId: id2,
    matcher: encodeRecord(record5)
  });
  return { id: id2, seq };
}

// dsh/sessions/seed.ts
import { randomUUID as randomUUID6 } from "node:crypto";
var SETTINGS = [
  "permission/preset",
  "sandbox/mode",
  "approval/policy",
  "plan/mode",
  "working-directory/change",
  "model/selection"
];
var APPEND = { surfaceOp: "append" };
function seedOf(conversation, price) {
  const { lines, view } = conversation.projector;
  const seed = new Seed(conversation, price);
  const whole2 = wholeLines(view).filter(({ anchor: anchor2, sources }) => sources.length === 0 || anchor2.kind !== "standing");
  const summary = lines.find(({ anchor: anchor2 }) => anchor2.kind === "summary" && !whole2.some((one) => one.anchor === anchor2));
  const isCovered = ({ anchor: anchor2 }) => summary !== void 0 && view.spans(summary.anchor, anchor2);
  const [first, last] = [whole2.findIndex(isCovered), whole2.findLastIndex(isCovered)];
  const seqs = [];
  for (const [at, line] of whole2.entries()) {
    const seq = seed.say(cleaned(line), line.anchor.kind === "prompt");
    if (at >= first && at <= last) seqs.push(seq);
    if (!summary || at !== last) continue;
    const pinned = lines.filter((one) => one.sources.length > 0 && isCovered(one)).map(({ message: message3 }) => message3);
    seed.summarise(seqs, [...summary.message.content, ...pinned.length > 0 ? quote(pinned) : []]);
  }
  return seed.close();
}
var Seed = class {
  constructor(conversation, price) {
    this.conversation = conversation;
    this.price = price;
  }
  conversation;
  price;
  #events = [];
  #time = Date.now();
  #messages = /* @__PURE__ */ new Map();
  #calls = /* @__PURE__ */ new Map();
  #turn = 0;
  #step = 0;
  /** Whether the step that is open has had its reply, and whether that reply ended the turn. */
  #answered = true;
  #closed = true;
  #due;
  /** Returns the seq of the message's event. */
  say(message3, opensTurn2) {
    if (this.#answered && message3.role !== "tool") this.#startStep(this.#closed || opensTurn2);
    const at = { turn: this.#turn, step: this.#step };
    const seq = this.#events.length;
    this.#messages.set(seq, message3);
    if (message3.role === "tool") {
      const sourceEventSeqs = [this.#calls.get(message3.source.callId)];
      return this.#add("tool/result", { ...at, message: message3 }, { ...APPEND, sourceEventSeqs });
    }
    this.#answered = message3.role === "assistant";
    if (!this.#answered) return this.#add("user/message", message3, APPEND);
    this.#add("assistant/message", { ...at, message: message3, stream: [] }, APPEND);
    const calls = blocksOf(message3, "tool-call");
    for (const { id: id2, name: name3, arguments: json2 } of calls) {
      this.#calls.set(id2, this.#add("tool/call", { ...at, callId: id2, name: name3, arguments: json2 }));
    }
    this.#closed = calls.length === 0;
    return seq;
  }
  /** Compacts these messages once their turn has ended. */
  summarise(seqs, content) {
    this.#due = { seqs, content };
  }
  close() {
    this.#endTurn();
    const events = this.conversation.events();
    for (const type of SETTINGS) {
      const last = events.findLast((event) => event.type === type);
      if (last) this.#add(type, last.data);
    }
    return this.#events;
  }
  #add(type, data, more) {
    return this.#events.push({ type, seq: this.#events.length, time: this.#time, data, ...more }) - 1;
  }
  #startStep(opensTurn2) {
    if (opensTurn2) {
      this.#endTurn();
      this.#step = 0;
      this.#add("turn/start", { turn: ++this.#turn });
    } else this.#add("step/end", { turn: this.#turn, step: this.#step });
    const at = { turn: this.#turn, step: ++this.#step };
    if (this.#add("step/start", at) > 1) return;
    const system = this.conversation.projector.lines.findLast(({ message: message3 }) => message3.role === "system");
    if (system) this.#add("system/message", { ...at, message: system.message }, APPEND);
    const last = this.conversation.events().findLast((event) => event.type === "request/header");
    if (last) this.#add("request/header", { header: last.data.header, reason: "initial" });
  }
  #endTurn() {
    if (this.#turn === 0) return;
    this.#add("step/end", { turn: this.#turn, step: this.#step });
    this.#add("turn/end", { turn: this.#turn, reason: { kind: "completed" } });
    if (this.#due) this.#compact(this.#due.seqs, this.#due.content);
    this.#due = void 0;
  }
  #compact(seqs, content) {
    const compactionId = randomUUID6();
    const source = { kind: "compact-checkpoint", compactionId };
    const message3 = { ...writtenMessage(randomUUID6(), "user", content), source };
    const [start2, end] = [seqs[0], seqs.at(-1)];
    const { provider = "", model = "" } = this.conversation.envelope().config ?? {};
    const sourceEventSeqs = [
      this.#add("compaction/start", { compactionId, turn: null }),
      this.#add("compaction/summary", {
        compactionId,
        summary: [textBlock(unwrapSummary(textOf(message3)).body)],
        shadowedRange: { start: start2, end },
        shadowedSeqs: seqs,
        shadowedTokenCount: seqs.reduce((sum, seq) => sum + this.price(this.#messages.get(seq)), 0),
        provider,
        model
      }),
      ...seqs
    ];
    this.#add("user/message", message3, { surfaceOp: { op: "replace", startSeq: start2, endSeq: end }, sourceEventSeqs });
    this.#add("compaction/end", { compactionId, turn: null });
  }
};
function cleaned({ message: message3, anchor: anchor2 }) {
  if (message3.role === "assistant") {
    const id2 = randomUUID6();
    if (anchor2.replay.binds !== "prefix") return { ...message3, id: id2 };
    const bare2 = unsign({ ...message3, id: id2 });
    return bare2.content.length > 0 ? bare2 : writtenMessage(id2, "assistant", withReasoning(message3.content, ""));
  }
  const keepsSource = message3.source.kind === "tool" || anchor2.kind === "context" && message3 === anchor2.stored;
  return keepsSource ? message3 : writtenMessage(message3.id, "user", message3.content);
}

// dsh/sessions/copy.ts
async function copySession(ctx, conversations, conversation) {
  const agents = ctx.get("agents");
  if (!agents) return void 0;
  const sessionId = `session-${randomUUID7()}`;
  const { cwd, id: id2 } = conversation.header;
  const events = conversation.events();
  const chosen = events.findLast((event) => event.type === "agent-preset/selected");
  const { agentPreset } = chosen?.data ?? conversation.header;
  const title = events.findLast((event) => event.type === "session/title")?.data.title;
  const seed = seedOf(conversation, (message3) => ctx.get("tokenMeter")?.estimateMessage(toDsh(message3)) ?? 0);
  const meta2 = { ...cwd && { cwd }, ...agentPreset && { agentPreset } };
  const handle = await agents.create({ sessionId, seed, meta: meta2 });
  try {
    if (title) ctx.get("sessionTitle")?.rename(handle.agent.session, title);
    const [copy2, { note: note2 }] = [conversations.of(handle.agent.session), conversation.projector.view];
    if (copy2 && note2) {
      appendRecord(copy2, { operation: { op: "note", note: { text: note2.text, depth: note2.depth } }, author: "user" });
    }
    await ctx.sessions.flush(handle.agent.session);
  } finally {
    await handle.dispose();
  }
  const workspaces = ctx.get("workspaceRegistry")?.list() ?? [];
  await workspaces.find(({ sessionIds }) => sessionIds.includes(id2))?.attachSession(sessionId);
  return sessionId;
}

// dsh/sessions/forks.ts
var isUnusedFork = (session2) => session2.inheritedEventCount > 0 && !session2.snapshotEvents(session2.inheritedEventCount).some((own2) => isRecord(own2) || own2.type === "assistant/message");
function asOf(parent, time2) {
  const events = parent.events();
  const later = events.findIndex((event) => isRecord(event) && event.time > time2);
  return later < 0 ? parent : new StoredConversation(parent.header, events.slice(0, later));
}
var Forks = class {
  #ctx;
  #conversations;
  #inheriting = /* @__PURE__ */ new WeakMap();
  #failures = /* @__PURE__ */ new WeakMap();
  constructor(ctx, { conversations, patches, preStep }) {
    this.#ctx = ctx;
    this.#conversations = conversations;
    listen(ctx, "session/created", (session2) => this.#start(session2));
    preStep.before("a fork inherits", async ({ agent: { session: session2 } }) => {
      await this.settled(session2);
      const fork = conversations.of(session2);
      if (fork && (this.#failures.delete(fork) || !this.#inheriting.has(session2))) this.#start(session2);
      await this.settled(session2);
    });
    patches.onService("agents.create", async (native, ...args) => {
      const handle = await native(...args);
      await this.settled(handle.agent.session);
      return handle;
    });
  }
  /** Resolves once a fork has inherited, or has failed to. */
  settled(session2) {
    return this.#inheriting.get(session2);
  }
  /** Why a fork lacks its parent's changes, if it does. Each turn tries again. */
  failureOf(fork) {
    return this.#failures.get(fork);
  }
  #start(session2) {
    const fork = this.#conversations.of(session2);
    const { parentSession } = session2.header;
    if (!fork) return;
    const failed = ({ message: message3 }) => void this.#failures.set(fork, message3);
    const isDue2 = parentSession && isUnusedFork(session2);
    this.#inheriting.set(session2, isDue2 ? this.#inherit(fork, parentSession).catch(failed) : void 0);
  }
  async #inherit(fork, parentId) {
    const present = await this.#conversations.read(parentId);
    const parent = present?.hasRecords && asOf(present, fork.header.createdAt);
    if (!parent) return;
    if (parent.hasNewerRecord) throw new Error("a newer dsh-retcon has changed it");
    if (!parent.inUse) return;
    const { view } = parent.projector;
    for (const adoption of adoptions(view, fork.projector.state)) {
      appendRecord(fork, { operation: { op: "adopt", ...adoption }, author: "user" });
    }
    appendRecord(fork, { operation: { op: "inherit", ...inheritance(view, fork.projector.state) }, author: "user" });
    await this.#ctx.sessions.flush(fork.session);
  }
};

// dsh/sessions/signal.ts
var SIGNAL = object({ tick: number2() });
var STIRRING = ["user/message", "assistant/message", "turn/end"];
var FOLLOWED = ["job/settled", "session/title", "plan/mode", "goal/change", "sandbox/mode"];
var parks = (event) => event.type === "agent/inbox/spliced" && event.data.outcome === "canceled";
var stirs = (event, tick) => isRecord(event) || tick > 0 && (STIRRING.includes(event.type) || FOLLOWED.includes(event.type) || parks(event));
function pushSignal(ctx, hooks) {
  hooks.note("sessionProjections.register", false);
  ctx.inject(["sessionProjections"], (scope) => {
    try {
      scope.sessionProjections.register({
        key: "retcon",
        stateVersion: 1,
        init: () => ({ tick: 0 }),
        apply: (state2, event) => stirs(event, state2.tick) ? { tick: state2.tick + 1 } : state2,
        stateSchema: SIGNAL,
        wire: { viewSchema: SIGNAL, view: (state2) => state2 }
      });
      hooks.note("sessionProjections.register", true);
    } catch (error2) {
      warn(`dsh-retcon goes on without its change signal: ${error2.message}`);
    }
  });
}

// dsh/sessions/writer.ts
import { randomUUID as randomUUID8 } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
var NOTICE = "The user asked for another answer to their last message.";
var STEP_WAIT_MS = 2e3;
var isPrompt = (message3) => message3.source.kind === "user";
var Writer = class {
  constructor(ctx, agent, conversation) {
    this.ctx = ctx;
    this.agent = agent;
    this.conversation = conversation;
  }
  ctx;
  agent;
  conversation;
  #woken = false;
  get logLength() {
    return this.conversation.session.seq;
  }
  queued() {
    return waiting(this.agent).filter(isPrompt).map(fromDsh).map((message3) => ({
      text: textOf(message3),
      images: blocksOf(message3, "image").map(({ attachment: attachment3 }) => ({ ...attachment3 })),
      ...blocksOf(message3, "file").length > 0 && {
        attachments: message3.content.filter((block) => block.type === "image" || block.type === "file")
      }
    }));
  }
  /**
   * Appends in this tick, and takes from the inbox the prompts that the record holds. Resolves once it is on disk. When
   * it cannot be stored, it is void by the time this throws.
   */
  async write(record5) {
    const { conversation, agent } = this;
    const appended = appendRecord(conversation, record5);
    const taken = "queued" in record5.operation ? this.#take(waiting(agent).filter(isPrompt)) : [];
    try {
      await this.ctx.sessions.flush(conversation.session);
      return appended;
    } catch (cause) {
      appendRecord(conversation, { operation: { op: "void", of: appended.id }, author: record5.author });
      for (const message3 of taken) agent.inbox.append("next-turn", message3);
      throw new UnwritableLog(cause);
    }
  }
  /**
   * Starts the turn of the attempt that was just written. A turn without a first message calls no model, so a notice
   * starts it. `followup` appends, so the queue steps back.
   */
  wake() {
    const { agent } = this;
    this.#woken = true;
    dropNoticesOf(agent, NOTICE_SOURCE.kind);
    const queue = this.#take([...agent.inbox.nextStep.filter(isPrompt), ...agent.inbox.nextTurn]);
    agent.followup(toDsh({ id: randomUUID8(), role: "user", content: [textBlock(NOTICE)], source: NOTICE_SOURCE }));
    for (const message3 of queue) agent.inbox.append("next-turn", message3);
  }
  /**
   * Stops a running turn, and lets no other start until the answer is disposed of. Undefined when a compaction is under
   * way, which is never cut short, or a turn that may not be stopped.
   */
  async quiet({ stopsTurn = true } = {}) {
    const { agent } = this;
    for (; ; ) {
      if (agent.status === "running" && !stopsTurn) return void 0;
      if (agent.status === "running") await this.#reachStep();
      if (this.conversation.projector.state.surface.compaction) return void 0;
      if (agent.status === "running") agent.cancel({ kind: "user" }, { keepInbox: true });
      await agent.whenIdle();
      if (agent.status !== "idle") continue;
      return this.#hold();
    }
  }
  /** DSH would forget a Stop that comes while no turn runs, so it is passed on to the attempt that was about to start. */
  #hold() {
    const { agent } = this;
    const { promise, resolve: resolve3 } = Promise.withResolvers();
    const held = agent.runMaintenance((signal) => promise.then(() => signal.aborted));
    return {
      [Symbol.asyncDispose]: async () => {
        resolve3();
        if (await held && this.#woken) agent.cancel({ kind: "user" }, { keepInbox: true });
      }
    };
  }
  /** Between steps the agent holds prompts that it has taken from the inbox and not yet logged. A stop loses those. */
  async #reachStep() {
    const { conversation } = this;
    const reached = () => {
      const { surface, turns } = conversation.projector.state;
      return surface.compaction !== void 0 || turns.stepStart !== void 0 && turns.hasSpoken;
    };
    if (reached()) return;
    const { promise, resolve: resolve3 } = Promise.withResolvers();
    const stopListening = listen(this.ctx, "session/event", () => reached() && resolve3());
    await Promise.race([promise, this.agent.whenIdle(), delay(STEP_WAIT_MS, void 0, { ref: false })]);
    stopListening();
  }
  #take(messages) {
    for (const { id: id2 } of messages) this.agent.inbox.remove(id2);
    return messages;
  }
};

// dsh/host.ts
var lacking = (missing) => missing.length > 0 ? { code: "unsupported-host", detail: missing.join(", ") } : void 0;
var Host = class {
  constructor(ctx) {
    this.ctx = ctx;
    this.about = new About(ctx);
    this.models = new Models(ctx);
    this.patches = new Patches(ctx, this.hooks);
    this.preStep = new PreStep(ctx);
    this.frontEnds = new FrontEnds(ctx, this.hooks, this.patches);
    this.conversations = new Conversations(ctx, this.hooks, this.patches);
    this.#forks = new Forks(ctx, this);
    this.follower = new Follower(ctx, this);
    correctPressure(ctx, this, this.pricer);
    offloadCoveredImages(ctx, this.conversations);
    projectQueries(ctx, this);
    projectReviews(ctx, this);
    followWorkTexts(ctx, this);
    withholdLogs(ctx, this);
    routeAttempts(ctx, this);
    fitToProviders(ctx, this);
    pushSignal(ctx, this.hooks);
    listen(ctx, "agent/created", ({ agent }) => {
      if (this.#canDrive(agent)) dropNoticesOf(agent, NOTICE_SOURCE.kind);
    });
    this.hooks.watch(() => {
      const [agent] = ctx.get("agents")?.list() ?? [];
      if (agent) this.#canDrive(agent);
      this.hooks.note("a way to load a session", ctx.get("sessionController") !== void 0);
      this.hooks.note("connection.admit", typeof ctx.get("connection")?.admit === "function");
      this.hooks.note("attachments.readImage", typeof ctx.get("attachments")?.readImage === "function");
    });
  }
  ctx;
  hooks = new Hooks();
  pricer = new Pricer();
  about;
  models;
  patches;
  preStep;
  frontEnds;
  conversations;
  follower;
  #forks;
  /** Why a change to this conversation would not hold, if it would not. */
  obstacleIn(conversation) {
    return lacking([...this.hooks.missingVital(), ...conversation.unreadable()]) ?? this.#unapplied(conversation);
  }
  /** From now on, refuses each request that could hold what was changed or removed. */
  failClosed(explain2) {
    gateRequests(this.ctx, (session2, { messages }) => {
      const obstacle = this.#obstacleTo(session2, messages);
      return obstacle && explain2(obstacle);
    });
  }
  isRunning(id2) {
    return agentOf(this.ctx, id2)?.status === "running";
  }
  /** Whether the caller runs as part of a session's running turn, as a tool of its agent or of a subagent does. */
  isWithinTurn(id2) {
    const agents = this.ctx.get("agents");
    let header = agents?.currentInitiator?.()?.session.header;
    while (header?.origin === "subagent" && header.id !== id2)
      header = header.parentSession && agents?.get(header.parentSession)?.session.header;
    return header?.id === id2 && this.isRunning(id2);
  }
  /** Calls the listener whenever the agent of a session with operations has no more turns to run. */
  onIdle(listener) {
    listen(this.ctx, "agent/status", ({ agent, status }) => {
      const conversation = status === "idle" && this.conversations.changed(agent.session);
      if (conversation) listener(conversation);
    });
  }
  /** DSH starts no turn in an archived session, and gives no error. */
  isArchived(id2) {
    return this.ctx.get("workspaceRegistry")?.archivedSessionIds.includes(id2) ?? false;
  }
  /** Throws where the log's file takes no write, so that nothing is appended which DSH would store later. */
  assertWritable({ header }) {
    const path2 = this.ctx.get("sessionPersistence")?.locate?.(header)?.path;
    try {
      if (path2) closeSync(openSync(path2, "r+"));
    } catch (cause) {
      if (cause.code !== "ENOENT") throw new UnwritableLog(cause);
    }
  }
  /** Loads a session if it is not loaded. Undefined when this host cannot. */
  async open(id2) {
    const agent = agentOf(this.ctx, id2) ?? await this.conversations.load(id2);
    if (!agent || !this.#canDrive(agent)) return void 0;
    await this.#forks.settled(agent.session);
    const conversation = this.conversations.of(agent.session);
    return conversation && new Writer(this.ctx, agent, conversation);
  }
  /** Undefined when this host cannot make sessions. */
  copy(conversation) {
    return copySession(this.ctx, this.conversations, conversation);
  }
  async readImage(attachment3) {
    const stored2 = await this.ctx.get("attachments")?.readImage(attachment3);
    return stored2?.data;
  }
  async *readAttachment({ type, attachment: attachment3 }) {
    const store = this.ctx.get("attachments");
    if (type === "file" && store) return yield* store.readFileStream(attachment3);
    const image3 = type === "image" && await this.readImage(attachment3);
    if (!image3) throw new Error("This DSH has no store for such an attachment.");
    yield image3;
  }
  login(request) {
    return loginOf(this.ctx, request);
  }
  trustedHosts() {
    return this.ctx.get("connection")?.trustedHosts ?? [];
  }
  #obstacleTo(session2, messages) {
    const conversation = this.conversations.of(session2);
    if (!conversation) return mayHaveRecords(session2) ? lacking(["a session that can be wrapped"]) : void 0;
    const missing = conversation.hasRecords ? this.hooks.missingVital() : [];
    const obstacle = lacking(missing) ?? this.#unapplied(conversation);
    return obstacle ?? (bypasses(conversation, messages) ? { code: "bypassed", detail: "" } : void 0);
  }
  #unapplied(conversation) {
    if (conversation.hasNewerRecord) return { code: "newer-record", detail: "" };
    const detail = this.#forks.failureOf(conversation);
    return detail === void 0 ? void 0 : { code: "fork-incomplete", detail };
  }
  #canDrive(agent) {
    const { inbox } = agent;
    return [
      this.hooks.require("agent", agent, "cancel", "whenIdle", "runMaintenance", "followup"),
      this.hooks.require("agent.inbox", inbox ?? {}, "append", "remove"),
      this.hooks.note("agent.inbox.nextTurn", Array.isArray(inbox?.nextTurn), true),
      this.hooks.note("agent.inbox.nextStep", Array.isArray(inbox?.nextStep), true)
    ].every(Boolean);
  }
};

// host.ts
var name2 = "dsh-retcon";
var inject = ["sessions"];
function apply(ctx) {
  if (isOldHost(ctx)) standDown(ctx, (obstacle) => explain(obstacle, languageOfMachine()));
  else start(ctx);
}
function start(ctx) {
  const host = new Host(ctx);
  const folder = folderIn(ctx);
  const diagnostics = new Diagnostics(folder, warn);
  const settings3 = new Settings(folder);
  ctx.effect(() => settings3.follow((refusal) => diagnostics.unreadable(refusal)));
  const workspaces = new WorkspaceFiles(ctx, () => settings3.forFiles());
  const files4 = new Files(workspaces, new Restores(ctx, host, workspaces), settings3);
  const eraser = new Eraser(ctx, host, workspaces);
  const service = new Service({ host, files: files4, eraser, settings: settings3, diagnostics });
  host.failClosed((obstacle) => explain(obstacle, service.language.current()));
  const { frontEnds } = host;
  frontEnds.service("retcon", retconOf(service));
  for (const api of [retconApi(service), timeWeaverApi(service), contextSurgeryApi(service)]) {
    frontEnds.route(
      api.prefix,
      listenerFor(service, api, (request) => guard(host, request))
    );
  }
  for (const command3 of ["retcon", "context"]) offerCommand(service, frontEnds, command3);
  offerTools(service, frontEnds);
}
export {
  apply,
  inject,
  name2 as name
};
