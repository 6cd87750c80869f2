// dsh/erase/worker.ts
import { parentPort, workerData } from "node:worker_threads";

// dsh/erase/disk.ts
import { existsSync as existsSync2, readdirSync as readdirSync3 } from "node:fs";
import { join as join4 } from "node:path";

// dsh/erase/folder.ts
import { closeSync as closeSync3, fsyncSync as fsyncSync3, openSync as openSync3, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, join as join2 } from "node:path";

// dsh/erase/content.ts
var isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return void 0;
  }
}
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
var KEYWORD = /^[a-z]+([A-Z][a-z]+)*([-_/:][a-z]+)*$/;
var GENERATED_ID = /^\S*[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\S*$/;
var Content = class {
  #mask;
  /** Ids seen so far. A record names messages under many keys. */
  #ids = /* @__PURE__ */ new Set();
  #excerpts = [];
  constructor(mask) {
    this.#mask = mask;
  }
  event(data) {
    this.#object(data, "dsh");
  }
  record(record8) {
    this.#object(record8, "record");
  }
  /** Masks the starts of the text at which excerpts were cut. Only a log that holds the whole text proves them that. */
  finishExcerpts() {
    for (const finish of this.#excerpts) finish();
  }
  #object(object2, author2) {
    for (const [key, value] of Object.entries(object2)) {
      if (author2 === "dsh" && SKIPPED.has(key)) continue;
      if (author2 === "dsh" && /^names?$/.test(key) && !("attachmentId" in object2)) continue;
      if (key === "lines" && Array.isArray(value)) this.#lines(value);
      this.#member(object2, key, key, author2);
    }
  }
  #member(holder, at, key, author2) {
    const value = Reflect.get(holder, at);
    const inner = author2 === "dsh" && (key === "meta" || key === "arguments") ? key : author2;
    if (inner === "arguments" && typeof value !== "string") {
      Reflect.set(holder, at, JSON.parse(this.#mask.json(JSON.stringify(value))));
    } else if (Array.isArray(value)) {
      for (const index of value.keys()) this.#member(value, index, key, inner);
    } else if (isObject(value)) {
      const isAdopted = author2 === "record" && key === "message";
      if (BY_ID.has(key)) for (const id2 of Object.keys(value)) this.#member(value, id2, key, inner);
      else this.#object(value, isAdopted ? "dsh" : inner);
    } else if (typeof value === "string" && this.#isContent(key, value, author2)) {
      Reflect.set(holder, at, key === "arguments" ? this.#mask.json(value) : this.#mask.text(value));
      const isExcerpt = EXCERPTS.has(key) || author2 === "record" && value.includes("\u2026");
      if (isExcerpt) this.#excerpts.push(() => Reflect.set(holder, at, this.#mask.excerpt(Reflect.get(holder, at))));
    }
  }
  #isContent(key, value, author2) {
    if (CONTENT.has(key) || key === "arguments") return true;
    if (author2 !== "meta" && ID_OR_TIME.test(key)) this.#ids.add(value);
    if (author2 !== "meta" && (STRUCTURE.has(key) || ID_OR_TIME.test(key))) return false;
    return !(KEYWORD.test(value) || GENERATED_ID.test(value) || author2 === "record" && this.#ids.has(value));
  }
  /** The `read` tool keeps a file line by line. */
  #lines(lines) {
    const holders = lines.filter((line) => isObject(line) && typeof line.text === "string");
    const masked = this.#mask.text(holders.map(({ text: text2 }) => text2).join("\n"));
    let at = 0;
    for (const holder of holders) {
      holder.text = masked.slice(at, at + holder.text.length);
      at += holder.text.length + 1;
    }
  }
};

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

// projection/state/overlay.ts
import { z as z3 } from "zod";

// projection/log/record.ts
import { z as z2 } from "zod";

// projection/log/upgrade.ts
import { z } from "zod";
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
  continue: "target head instruction provider model",
  insert: "target role text after unless",
  pin: "target pinned",
  batch: "operations",
  substitute: "changes count placeholder alike",
  "clear-results": "results placeholder",
  files: "target of",
  adopt: "message kind inserted after unless",
  void: "of"
};
var pairs = z.array(z.tuple([z.string(), z.unknown()]));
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
function upgradeRecord(format, record8) {
  const op = String(record8.op);
  const tables = (format === 1 ? [FORMAT_1] : [FORMAT_1, ADDED_BY_2]).filter((table) => Object.hasOwn(table, op));
  if (tables.length === 0) return void 0;
  const names = tables.flatMap((table) => table[op]?.split(" ") ?? []);
  const fields2 = Object.fromEntries(names.map((name2) => [name2, record8[name2]]));
  return { ...CONVERSIONS[op]?.(fields2) ?? fields2, op };
}
var wrappedResult = z.looseObject({
  content: z.tuple([z.looseObject({ type: z.literal("tool-result") })])
});
var fromPlugin = z.looseObject({ source: z.looseObject({ kind: z.literal("plugin"), plugin: z.string() }) });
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
var id = z2.string();
var role = z2.enum(["user", "assistant"]);
var author = z2.enum(["user", "model"]);
var stored = {
  id,
  role,
  author,
  text: z2.string().refine((value) => !isBlank(value)),
  /** A place in the timeline. */
  place: z2.object({
    /** The message. Null is the root. */
    id: id.nullable(),
    /** The graft that gave it this node, unless DSH logged it there; and those that copied that node, in turn. */
    in: id.optional(),
    via: z2.array(id).optional(),
    /** Messages that follow that node. */
    carried: z2.array(id).optional()
  })
};
var envelope = z2.looseObject({ v: z2.int().min(1), by: author.default("user"), manifest: z2.string().optional() });
function openRecord(text2) {
  let json;
  try {
    json = JSON.parse(String(text2));
  } catch {
    return "malformed";
  }
  const record8 = envelope.safeParse(json).data;
  if (!record8) return "malformed";
  if (record8.v >= FORMAT) return record8.v > FORMAT ? "newer-version" : record8;
  const { v, by, manifest } = record8;
  const fields2 = upgradeRecord(v, record8);
  return fields2 ? { ...fields2, v, by, manifest } : "malformed";
}

// projection/state/overlay.ts
var DEFAULT_PLACEHOLDER = ".";
var layerSchema = z3.object({
  state: z3.enum(["edited", "retracted", "deleted"]),
  author: stored.author,
  /** As configured when the change was made. It fills whatever gap the change leaves. */
  placeholder: stored.text,
  reply: stored.text.optional(),
  /** Empty when removed. */
  reasoning: z3.string().optional(),
  /** Set when the message is rewritten whole: it is then `reply` alone, in this role. */
  role: stored.role.optional(),
  /** Positions among the original's images. */
  removedImages: z3.array(z3.int()).optional(),
  removedFiles: z3.literal(true).optional(),
  /** JSON text, by the id of the call. */
  arguments: z3.record(z3.string(), z3.string()).optional(),
  /** By the id of the attachment. */
  names: z3.record(z3.string(), z3.string()).optional(),
  /** On a prompt: the context that it no longer mentions. */
  without: z3.array(stored.id).optional(),
  /** Part of a replaced range. The layer applies only on a path that holds the `ends`. */
  range: z3.object({ id: stored.id, ends: z3.array(stored.id) }).optional(),
  /** This summary and the older ones were changed alike, so the layer does not make them stale. */
  alike: stored.id.optional(),
  /** On a result: `reply` says that it was cleared, and is read with what its call is now about. */
  cleared: z3.literal(true).optional()
});
var overlaySchema = z3.object({
  /** Oldest first. */
  layers: z3.array(layerSchema),
  /** A message that a record wrote exists while this is set. */
  inserted: z3.literal(true).optional(),
  /** It is sent again after a summary that covers it. */
  pinned: z3.literal(true).optional()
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
  const [now, then] = [applyLayer(message2, layer), before ? applyLayer(message2, before) : message2];
  return now.role === then.role && JSON.stringify(now.content) === JSON.stringify(then.content);
}
function applyLayer(message2, layer) {
  let body = layer.role ? [] : keptBlocks(message2.content, layer);
  if (layer.reply !== void 0) body = withText(body, layer.reply);
  if (layer.reasoning !== void 0) body = withReasoning(body, layer.reasoning);
  const keepsRole = !layer.role || layer.role === message2.role || message2.source.kind === "tool";
  return keepsRole ? withContent(message2, body) : writtenMessage(message2.id, layer.role, body);
}
function keptBlocks(body, layer) {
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
var imageOf = ({ attachmentId, mediaType, name: name2 }, index) => ({
  index,
  attachmentId,
  mediaType,
  name: name2
});
function imagesOf({ message: message2 }, layer) {
  const images = layer?.role ? [] : blocksOf(message2, "image").map((block, at) => imageOf(renamed(block, layer).attachment, at));
  return images.filter(({ index }) => !layer?.removedImages?.includes(index));
}

// projection/log/fences.ts
var FENCE = /^[ \t]*(`{3,}(?=[^`]*$)|~{3,})(.*)$/;
function fenceOf(line) {
  const [, marker, info = ""] = FENCE.exec(line.trimEnd()) ?? [];
  return marker ? { marker, info: info.trim() } : void 0;
}
var closes = (fence, open) => !fence.info && fence.marker.startsWith(open.marker);
var fencesIn = (text2) => text2.split("\n").flatMap((line) => fenceOf(line) ?? []);
var openFence = (text2) => fencesIn(text2).reduce(
  (open, fence) => !open ? fence : closes(fence, open) ? void 0 : open,
  void 0
);

// projection/log/gap.ts
var UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\u3000-\u303f\u30fc\uff00-\uffef]/u;
var WORD = /[\p{L}\p{M}\p{N}_]+/gu;
var ADDRESS = /:\/\/|^\W*www\.|\w@|^\W?[.~]{0,2}\/\w|\w[/\\][\w.-]+[/\\.]/;
var CODE_LINE = /:=|=>|[\w\])] [-+*/!=]?= |\w\(["'\w]*[.(]|[{}]/;
var KEYWORD2 = /^(async|await|case|class|const|def|else|export|extends|from|func|function|if|import|in|let|new|of|range|return|throw|type|var|while|yield)$/;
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
  return KEYWORD2.test(left) || KEYWORD2.test(right) || isKnown(left) && isKnown(right) ? " " : "";
}
function betweenBlocks(line, next) {
  if (/^#{1,6} /.test(next)) return "\n\n";
  if (LIST_ITEM.test(next) && (LIST_ITEM.test(line) || /[:：]$/.test(line))) return "\n";
  return line.endsWith("|") && next.startsWith("|") ? "\n" : void 0;
}
function inProse(line, next, cut) {
  const [last = "", first = ""] = [[...line].at(-1), [...next][0]];
  if (UNSPACED.test(last) || UNSPACED.test(first) || ADDRESS.test(line.split(/\s/).at(-1) ?? "")) return "";
  if (cut) return isOneWord(cut) ? "" : " ";
  const opens = /[([“‘/—–-]/.test(last) || new RegExp("\\p{L}['\u2019]$", "u").test(line) || endsOnOpeningMark(line);
  const closes2 = /[.,;:!?)\]”’'…%/—–-]/.test(first) || startsOnClosingMark(line, next);
  const isInsideName = /\d[.,:]$/.test(line) && /\d/.test(first) || /\w\.$/.test(line) && new RegExp("\\p{Ll}", "u").test(first);
  const isChinese = UNSPACED.test(line.slice(-2)) || UNSPACED.test(next.slice(0, 2));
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
  let same = 0;
  while (same < text2.length && text2[same] === answer[same]) same++;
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
  const open = openFence(old);
  const lastLine = old.slice(old.lastIndexOf("\n") + 1).trimStart();
  const repeatsLine = fenceOf(lastLine) && more.startsWith(lastLine) && (open || fencesIn(more).length % 2 === 1);
  if (repeatsLine) return more.slice(lastLine.length);
  const [line = "", ...rest] = more.trimStart().split("\n");
  const fence = fenceOf(line);
  if (!open || !fence?.marker.startsWith(open.marker)) return more;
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
import { z as z4 } from "zod";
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
var aligned = z4.looseObject({
  response: z4.looseObject({ api: z4.string().optional() }),
  blocks: z4.array(z4.looseObject({ type: z4.string(), thinkingSignature: z4.string().optional() }))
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

// projection/state/surface.ts
var familyOf = ({ source }) => `${source.kind} ${source.form === "catalog"}`;
var Surface = class {
  #order = [];
  #summaries = /* @__PURE__ */ new Map();
  #standing = /* @__PURE__ */ new Map();
  #lastStandingSeq = -1;
  #compaction;
  /** A summary has a late seq and an early place in it. */
  get order() {
    return this.#order;
  }
  /** Oldest first. */
  get summaries() {
    return this.#summaries;
  }
  get lastStandingSeq() {
    return this.#lastStandingSeq;
  }
  /** The compaction that is under way. */
  get compaction() {
    return this.#compaction;
  }
  compacting(basis) {
    this.#compaction = basis;
  }
  append(logged) {
    this.#order.push(logged);
    if (logged.kind !== "standing") return;
    this.#lastStandingSeq = logged.seq;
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
    const basis = logged.kind === "summary" ? this.#compaction : void 0;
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
  #messages = /* @__PURE__ */ new Map();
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
    return this.#messages.get(seq);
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
      if (message2) this.#messages.set(seq, message2);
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
    const { id: id2, anchor, place, sources } = line;
    const isPassed = at >= noteAt && at < lastTurnAt;
    const holds = !isSigned(line) || !isPassed && notes.wasSentFor(anchor, at < noteAt ? null : note2);
    const message2 = holds ? line.message : unsigned(line.message);
    if (message2) sent.push(holds ? line : { id: id2, message: message2, anchor, place, sources });
  }
  if (note2 && noteAt === lines.length) sent.push(note2.logged);
  return sent;
}
function withoutNote({ state }, seq, message2) {
  const anchor = state.notes.everSet ? state.messages.bySeq(seq) : void 0;
  const holds = !anchor || !isSigned({ anchor, message: message2 }) || state.notes.wasSentFor(anchor, null);
  return holds ? message2 : unsigned(message2);
}
var isSigned = ({ anchor, message: message2 }) => anchor.replay.binds === "prefix" && message2 === anchor.message;
function promptsAmong(lines) {
  const prompts = [];
  let spoken;
  for (const [at, { anchor, message: message2, sources }] of lines.entries()) {
    if (anchor.kind === "reply" || anchor.kind === "result") spoken = anchor;
    const steers = spoken?.kind === "result" && spoken.turn === anchor.turn;
    if (anchor.kind === "prompt" && message2.role === "user" && sources.length > 0 && !steers) prompts.push(at);
  }
  return prompts;
}
function startOfTurns(lines) {
  const summary = lines.findLastIndex(({ anchor }) => anchor.kind === "summary");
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
  /** Whether it stands at nodes. */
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
    const covered = (node) => summary.spansPlace(node.place) ? node.logged : void 0;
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
    this.#placed = [...view.moved.values()].filter((node) => !node.isInPlace).reverse();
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
    for (let node = this.#placed.at(-1); node?.logged && isDue(node.place); node = this.#placed.at(-1)) {
      this.#placed.pop();
      const { logged } = node;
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
  #view;
  /** Latest first, so that each is taken once. */
  #stretches;
  #differsUntil = -1;
  constructor(view) {
    this.#view = view;
  }
  differsUntil(seq) {
    this.#differsUntil = Math.max(this.#differsUntil, seq);
  }
  /** A step builds its request again on each retry, so all that was in force from its start to its reply counts. */
  holdsFor(reply) {
    if (this.#view.moved.has(reply)) return false;
    this.#stretches ??= this.#view.stamps().flatMap((stamp) => this.#stretchesOf(stamp)).sort((a, b) => b.from - a.from);
    while ((this.#stretches.at(-1)?.from ?? Infinity) < reply.seq)
      this.differsUntil((this.#stretches.pop()?.to ?? 0) + 1);
    return reply.from >= this.#differsUntil && this.#askedAlike(reply);
  }
  /** An attempt's request has summaries expanded, and an instruction, that no other has. */
  #askedAlike({ seq, turn }) {
    const { attempt } = this.#view;
    if (tellsModel(turn.steering) && turn.steering !== attempt?.steering) return false;
    const expands = attempt?.expands.filter((summary) => summary.seq < seq) ?? [];
    return expands.length === turn.expands.length && expands.every((summary) => turn.expands.includes(summary));
  }
  #stretchesOf(latest) {
    const view = this.#view;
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
  lines = [];
  /** The message of each line. */
  messages = [];
  prefix;
  #view;
  /** Where the turn-taking of user and assistant may have been broken since the last message. */
  #gap;
  constructor(view) {
    this.#view = view;
    this.prefix = new Prefix(view);
  }
  /** Takes an untouched message as it is, unless its place or its signature needs looking at. */
  addAsLogged(logged) {
    if (this.#gap || logged.kind === "silent" || logged.replay.binds === "prefix") return false;
    this.lines.push(logged);
    this.messages.push(logged.message);
    return true;
  }
  add(logged) {
    const view = this.#view;
    if (view.isOrphan(logged)) return;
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
    const inTurn = line.anchor.kind === "reply" && !this.#view.isPlaced(line.anchor) && !layer?.role && !quoted;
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
    if (!this.#gap) return void 0;
    const last = this.messages.findLast(takesTurn);
    if (last && last.role !== "assistant") return void 0;
    const { anchor, placeholder } = this.#gap;
    const id2 = `${anchor.id}:${this.messages.length}:filler`;
    const message2 = writtenMessage(id2, "user", [textBlock(placeholder)]);
    return { id: id2, message: message2, anchor, place: this.#view.placeOf(anchor), sources: [] };
  }
  #untouched(logged) {
    if (logged.kind === "silent") return void 0;
    const holds = logged.replay.binds !== "prefix" || this.prefix.holdsFor(logged);
    return holds ? logged.message : nonEmpty(unsign(logged.message));
  }
  #open(anchor, layer) {
    this.#gap ??= { anchor, placeholder: layer?.placeholder ?? DEFAULT_PLACEHOLDER };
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
  const needsReasoning = blocksOf(message2, "tool-call").length > 0 && reasoningOf(original) && !reasoningOf(message2);
  return resign(needsReasoning ? withContent(message2, withReasoning(message2.content, layer.placeholder)) : message2);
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
    return filler ? [...this.messages, filler.message] : this.messages.slice();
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
      say(
        notice.id,
        "user",
        askToContinue({ text: text2, thinking: quotesReasoning ? reasoning : void 0, instruction }),
        []
      );
    } else if (instruction && "showsReply" in ask && ask.showsReply && !isRemoved(view.layerOf(target2))) {
      say(target2.id, "assistant", textOf(view.read(target2)), [target2]);
      say(notice.id, "user", askToRewrite(instruction), []);
    } else say(notice.id, "user", instruction, []);
  }
};

// projection/log/file-tools.ts
import { z as z5 } from "zod";
var filePath = z5.object({ file_path: z5.string() }).transform((input) => input.file_path);
var PATHS = /* @__PURE__ */ new Map([
  ["write", filePath],
  ["edit", filePath],
  [
    "str_replace_editor",
    z5.object({ command: z5.enum(["create", "str_replace", "insert"]), path: z5.string() }).transform(({ path }) => path)
  ]
]);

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
var UNSPACED2 = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
var HANGUL = new RegExp("\\p{scx=Hang}", "u");
var CONTEXT = 24;
var dictionary;
function isInsideWord(text2, at) {
  const sides = [[...text2.slice(Math.max(0, at - 2), at)].at(-1) ?? "", [...text2.slice(at, at + 2)][0] ?? ""];
  if (!sides.every((side) => LETTER.test(side) && !HANGUL.test(side))) return false;
  const unspaced = sides.filter((side) => UNSPACED2.test(side)).length;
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
function isJson(text2) {
  try {
    JSON.parse(text2);
    return true;
  } catch {
    return false;
  }
}
function offsetsIn(literal) {
  let [reached, offset] = [0, 1];
  return (position) => {
    for (; reached < position; reached++) offset += literal[offset] !== "\\" ? 1 : literal[offset + 1] === "u" ? 6 : 2;
    return offset;
  };
}
function spansInJson(json, needle2) {
  if (!isJson(json)) return needle2.spansIn(json);
  const spans = [];
  for (const { 0: literal, index } of json.matchAll(LITERAL)) {
    const isString = literal.startsWith('"');
    const offsetOf = isString ? offsetsIn(literal) : (position) => position;
    for (const [start, end] of needle2.spansIn(isString ? JSON.parse(literal) : literal)) {
      spans.push([index + offsetOf(start), index + offsetOf(end)]);
    }
  }
  return spans;
}
function mapLiterals(json, spans, change) {
  let next = 0;
  return json.replace(LITERAL, (literal, index) => {
    const own = [];
    for (let span = spans[next]; span && span[0] < index + literal.length; span = spans[++next]) {
      own.push([span[0] - index, span[1] - index]);
    }
    return own.length > 0 ? change(literal, own) : literal;
  });
}
function replaceInJson(json, spans, replacement) {
  if (!isJson(json)) return splice(json, spans, () => replacement);
  const escaped = JSON.stringify(replacement).slice(1, -1);
  return mapLiterals(json, spans, (literal, own) => {
    if (!literal.startsWith('"')) {
      const replaced = splice(literal, own, () => replacement);
      return /^-?\d/.test(replaced) && isJson(replaced) ? replaced : JSON.stringify(replaced);
    }
    const inside = (at) => Math.min(Math.max(at, 1), literal.length - 1);
    return splice(
      literal,
      own.map(([start, end]) => [inside(start), inside(end)]),
      () => escaped
    );
  });
}

// projection/log/legacy.ts
import { z as z6 } from "zod";
var LEGACY_SOURCES = ["nova.timeweaver", "xsj.rewind"];
var legacyRecord = z6.discriminatedUnion("phase", [
  z6.object({ phase: z6.literal(["mark", "cancel"]) }),
  z6.object({ phase: z6.literal("commit"), hiddenFrom: z6.number(), hiddenTo: z6.number() }),
  z6.object({ phase: z6.literal("edit"), seq: z6.number(), content: z6.string() }),
  z6.object({ phase: z6.literal("retract"), seq: z6.number(), placeholder: z6.string().optional() }),
  z6.object({ phase: z6.literal("regenerate"), seq: z6.number() })
]);

// projection/ops/adopt.ts
import { z as z9 } from "zod";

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
  #byId = /* @__PURE__ */ new Map();
  #indexed = 0;
  /** In log order. */
  get all() {
    return this.#all;
  }
  add(logged) {
    this.#all.push(logged);
  }
  /** Filling the Map is the dearest part of a fold, so it waits until a message far from the end is asked for. */
  byId(id2) {
    const all = this.#all;
    for (let at = all.length - 1; at >= Math.max(this.#indexed, all.length - NEAR_THE_END); at--) {
      if (all[at]?.id === id2) return all[at]?.original;
    }
    for (const logged of all.slice(this.#indexed)) this.#byId.set(logged.id, logged.original);
    this.#indexed = all.length;
    return this.#byId.get(id2);
  }
  /** What was fetched for one prompt: its invoked skills and recalled sessions. */
  contextOf({ firstSent: prompt }) {
    return this.restOfTurn(prompt).filter(({ owner }) => owner === prompt);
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

// projection/ops/insert.ts
import { z as z8 } from "zod";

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
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (skipped(node)) waiting.push(...node.children().reverse());
      else found.push(node);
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
  splice(node, under) {
    const children = this.children();
    const at = under[0] ? children.indexOf(under[0]) : children.length;
    this.#setChildren(children.toSpliced(at, 0, node).filter((child) => !under.includes(child)));
    node.#setChildren(under);
    for (const child of under) {
      if (child.#depth - this.#depth < LEAST_GAP) child.#deepen();
      node.#depth = Math.min(node.#depth, (this.#depth + child.#depth) / 2);
    }
  }
  /** From the root's child down to this node. */
  path() {
    return this.below(void 0);
  }
  /** From the child of an ancestor down to this node. */
  below(ancestor) {
    const path = [];
    for (let node = this; node.#parent && node !== ancestor; node = node.#parent) path.push(node);
    return path.reverse();
  }
  /** The last node of its path that passes a test, which all nodes above that one must pass too. At least the root. */
  lastThat(passes) {
    let node = this;
    while (node.#parent && !passes(node)) node = passes(node.#jump) ? node.#parent : node.#jump;
    return node;
  }
  /** Itself or its nearest ancestor that passes a test. At least the root. */
  nearest(passes) {
    let node = this;
    while (node.logged && !passes(node.logged, node)) node = node.#parent;
    return node;
  }
  /** Whether the path to `other` leads through this node, or ends on it. */
  leadsTo(other) {
    return other.lastThat((node) => node.#depth <= this.#depth) === this;
  }
  /** The last node that the paths to both have. */
  forkWith(other) {
    return this.lastThat((node) => node.leadsTo(other));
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
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      node.#depth += 1;
      waiting.push(...node.#knownChildren());
    }
  }
};
var messagesOf = (nodes) => nodes.map((node) => node.logged);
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
  id;
  seq;
  onto;
  /** The children that `onto` gains. */
  tops = [];
  #spine = /* @__PURE__ */ new Map();
  #copies = /* @__PURE__ */ new Map();
  #later;
  #end;
  constructor(id2, seq, onto) {
    this.id = id2;
    this.seq = seq;
    this.onto = onto;
    this.#end = onto;
  }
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
    const known = source.nearest((_, node) => this.#copies.has(node));
    for (const node of [known, ...source.below(known)]) this.#copies.get(node)?.children();
    return this.#copies.get(source);
  }
  childrenOf(copy, source) {
    return this.#childrenThen(source).map((child) => this.#copy(child, copy));
  }
  #extend(node) {
    if (this.#end !== this.onto) this.#end.takeAhead(node);
    this.#spine.set(node.logged, node);
    this.#end = node;
  }
  #copy(source, parent) {
    const copy = this.#copies.get(source) ?? new Node(source.logged, parent, { maker: this, source, place: source.place });
    this.#copies.set(source, copy);
    return copy;
  }
  /** A message that was inserted since may stand between a node and the children that it had. */
  #childrenThen(source) {
    const { asOf, without: without2 } = this.#later;
    const children = source.childrenPast((node) => node.since > asOf && node.logged?.inserted === true);
    return children.filter((node) => node.since <= asOf && !without2.has(node));
  }
};

// projection/ops/fields.ts
import { z as z7 } from "zod";

// projection/ops/refusal.ts
var Refusal = class _Refusal {
  code;
  details;
  /** Which operation of a list was refused. */
  index;
  constructor(code, details, index) {
    this.code = code;
    this.details = details;
    this.index = index;
  }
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
  return z7.preprocess(
    numberIn,
    z7.int(rule).min(min, rule).max(max ?? Number.MAX_SAFE_INTEGER, rule)
  );
}
var whole = between(0);
var choice = (...values) => z7.preprocess(
  (value) => typeof value === "string" ? plain2(value) : value,
  z7.enum(values, must("choice", values))
);
var typedFlag = z7.stringbool();
var flag = z7.preprocess(
  (value) => typeof value === "object" ? value : typedFlag.safeParse(plain2(String(value))).data ?? value,
  z7.boolean(must("flag"))
);
var string = z7.string(must("string"));
var text = string.overwrite((value) => value.toWellFormed());
var words = text.refine((value) => !isBlank(value), must("not-blank"));
var name = string.trim().min(1, must("not-blank"));
var role2 = choice("user", "assistant");
var target = {
  seq: whole.optional(),
  messageId: string.optional(),
  /** As `/tree` has it. One that is all digits may come as a number. */
  node: z7.preprocess((value) => typeof value === "number" ? String(value) : value, name).optional(),
  label: name.optional(),
  /** The position of a visible turn. */
  turnAt: between(1).optional()
};
var nameOf = (key) => plain2(key).replace(/[\s_-]/g, "");
var isObject2 = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
function object(shape) {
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
  return z7.preprocess(known, z7.object(shape));
}
function parse(schema, input) {
  const parsed2 = schema.safeParse(input, { reportInput: true });
  if (parsed2.success) return parsed2.data;
  const [issue] = parsed2.error.issues;
  if (issue?.message === CROWDED) return refuse("too-many-fields", MAX_FIELDS);
  if (!issue?.path.length) return refuse("not-an-object");
  const field = issue.path.join(".");
  if (issue.code !== "custom" && issue.input === void 0) return refuse("missing-field", field);
  return refuse("bad-field", field, issue.message.startsWith("[") ? JSON.parse(issue.message) : ["valid"]);
}

// projection/ops/operation.ts
function declare(declaration) {
  return { ...declaration, input: object(declaration.request?.fields ?? {}) };
}

// projection/state/path.ts
var counts = (view, { logged }) => logged !== void 0 && view.exists(logged) && !view.isReplaced(logged);
var isClosingReply = (logged) => logged.kind === "reply" && blocksOf(logged.message, "tool-call").length === 0;
function opensTurn(view, node) {
  const opens = node.logged?.opens;
  if (!opens || !node.parent || !counts(view, node)) return false;
  const { logged: before } = node.parent.nearest(
    (logged, one) => counts(view, one) && (logged.kind !== "context" || logged.opens === true)
  );
  return !before || before.kind !== "context" && (opens === true || isClosingReply(before));
}
function turnsTo(view, end = view.head) {
  const turns = [];
  let turn = [];
  for (const node of end.path()) {
    if (opensTurn(view, node) && turns.length > 0) turn = [];
    if (turn !== turns.at(-1) && counts(view, node)) turns.push(turn);
    turn.push(node);
  }
  return turns;
}
function turnAround(view, node, end = view.head) {
  const first = node.nearest((_, one) => opensTurn(view, one));
  const later = end.below(node);
  const next = later.findIndex((one) => opensTurn(view, one));
  return [...node.below(first.parent), ...next < 0 ? later : later.slice(0, next)];
}

// projection/state/versions.ts
var Versions = class {
  #view;
  #withAside;
  /** `withAside`: discarded versions and failed attempts count too. */
  constructor(view, withAside = false) {
    this.#view = view;
    this.#withAside = withAside;
  }
  isStop(node) {
    const { logged } = node;
    if (logged?.kind !== "prompt" && logged?.kind !== "reply") return false;
    return counts(this.#view, node) && (logged.kind === "prompt" || logged.inserted || this.#closes(node));
  }
  /** The stop that a node comes after, or the root. */
  stopAbove(node) {
    return node.parent?.nearest((_, one) => this.isStop(one)) ?? node;
  }
  /** Oldest first. */
  under(stop) {
    const versions = [];
    const waiting = this.#childrenOf(stop).reverse();
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (this.isStop(node)) versions.push(node);
      else waiting.push(...this.#childrenOf(node).reverse());
    }
    return versions.sort((a, b) => a.since - b.since || a.seq - b.seq);
  }
  /** The stops of the path to `end` that have other versions. */
  choicesTo(end) {
    const choices = [];
    let forks = this.#view.state.timeline.root.hasSeveralChildren;
    for (const node of end.path()) {
      if (forks && this.isStop(node)) {
        const versions = this.under(this.stopAbove(node));
        if (versions.length > 1) choices.push({ node, versions });
        forks = false;
      }
      forks ||= node.hasSeveralChildren;
    }
    return choices;
  }
  /** The end of the branch under a node that was shown last. In a copy that never was, that of its source. */
  lastEnd(node) {
    const { timeline, aside } = this.#view.state;
    const isShown2 = (end2) => aside.above(end2).every((top) => top.leadsTo(node));
    const isEnd = (end2) => this.#nextOf(end2.nearest((logged) => this.#view.exists(logged))).length === 0;
    const visited = timeline.lastVisited((end2) => node.leadsTo(end2) && isEnd(end2) && isShown2(end2));
    if (visited) return visited;
    const wanted = new Set(
      node.source && this.lastEnd(node.source).below(node.source).map(({ logged }) => logged)
    );
    let end = node;
    for (let next = this.#nextOf(end); next.length > 0; next = this.#nextOf(end)) {
      end = next.findLast(({ logged }) => wanted.has(logged)) ?? next.at(-1);
    }
    return end;
  }
  #childrenOf(node) {
    const { all } = this.#view.state.aside;
    return this.#withAside || all.size === 0 ? node.children() : node.children().filter((child) => !all.has(child));
  }
  /** The children, past those whose insertion was undone. */
  #nextOf(node) {
    return this.#childrenOf(node).flatMap(
      (child) => child.logged && this.#view.exists(child.logged) ? child : this.#nextOf(child)
    );
  }
  /** Whether a reply is the last of the model's in its turn, on some branch. */
  #closes(reply) {
    const view = this.#view;
    const waiting = [reply];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      const next = this.#nextOf(node);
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
var hasTarget = ({ seq, messageId, node, label: label2, turnAt }) => [seq, messageId, node, label2, turnAt].some((name2) => name2 !== void 0);
var sameLabel = (a, b) => plain2(a).replace(/\s+/g, " ") === plain2(b).replace(/\s+/g, " ");
var labelled = ({ state }, label2) => [...state.labels.all].find(([, name2]) => sameLabel(name2, label2))?.[0];
function nodeNamedBy(view, { node, label: label2, turnAt }) {
  const { timeline, messages } = view.state;
  const promptOf = (turn = []) => turn.find(({ logged }) => logged?.kind === "prompt" && view.exists(logged)) ?? turn[0];
  const [first, ...more] = [
    node !== void 0 && (timeline.byId(node, messages) ?? refuse("unknown-message", node)),
    label2 !== void 0 && (labelled(view, label2) ?? refuse("unknown-label", label2)),
    turnAt !== void 0 && (promptOf(turnsTo(view)[turnAt - 1]) ?? refuse("unknown-turn", turnAt))
  ].filter((named) => named !== false);
  return more.some((other) => other !== first) ? refuse("two-targets") : first;
}
function findTarget(view, target2) {
  if (!hasTarget(target2)) return refuse("no-target");
  const { seq, messageId } = target2;
  const node = nodeNamedBy(view, target2);
  if (node instanceof Refusal) return node;
  const named = [
    ...seq === void 0 ? [] : [messageAt(view.state, seq)],
    ...messageId === void 0 ? [] : [view.state.messages.byId(messageId)],
    ...node ? [node.logged] : []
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
  const end = timeline.lastVisited((visited) => nodes.some((node) => node.leadsTo(visited)));
  return offered.findLast((node) => node.logged === logged) ?? nodes.find((node) => !end || node.leadsTo(end));
}
function standingFor(logged) {
  const [only, ...more] = logged.covers ?? [];
  return only && more.length === 0 && logged.kind !== "summary" ? standingFor(only) : logged;
}
var branchEnd = (view, node) => node.leadsTo(view.head) ? view.head : new Versions(view).lastEnd(node);
function turnOf(view, node) {
  const end = branchEnd(view, node);
  return turnAround(view.at(end), node, end).filter(({ logged }) => logged && view.exists(logged));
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
  const node = logged instanceof Refusal ? logged : targetNode(planning.view, target2);
  return node instanceof Refusal || node.leadsTo(planning.view.head) ? node : refuse("not-visible", node.seq);
}
function overlayRefusal({ state }, logged) {
  const foreign = logged.foreignReplacement;
  if (foreign) return refuse("replaced", logged.seq, foreign.seq);
  const ofStep = logged.isLogged && (logged.kind === "reply" || logged.kind === "result");
  return ofStep && logged.seq > (state.turns.stepStart ?? Infinity) ? refuse("running-step", logged.seq) : void 0;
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
  const node = targetNode(view, input);
  return node instanceof Refusal ? node : { target: node.logged, node: node.parent ?? node };
}

// projection/ops/insert.ts
var placement = z8.object({
  /** The message that it follows. Null is the start. */
  after: stored.id.nullable(),
  /** In a converted record: the first messages of the branches that it stays out of. */
  unless: z8.array(stored.id).optional()
});
var neighbourOf = ({ state: { messages } }, after) => after === null ? messages.all.find(({ isLogged }) => isLogged) : messages.byId(after);
var lastUnder2 = (logged) => logged.covers ? logged.covers.flatMap((one) => lastUnder2(one) ?? []).at(-1) : logged.inTimeline ? logged : void 0;
function followerOf(view, logged, record8) {
  const { messages } = view.state;
  const named = record8.after === null ? void 0 : messages.byId(record8.after);
  const unless = record8.unless?.flatMap((id2) => messages.byId(id2) ?? []) ?? [];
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
    everywhere: z8.literal(true).optional()
  }),
  change(folding, { target: target2, role: role3, text: text2, everywhere, ...record8 }) {
    const { view, seq, time } = folding;
    const turn = neighbourOf(view, record8.after)?.turn;
    if (!turn) return void 0;
    const message2 = writtenMessage(target2, role3, [textBlock(text2)]);
    const kind = role3 === "user" ? "prompt" : "reply";
    const adds = new LoggedMessage(
      { seq, time, kind, message: message2 },
      { turn, opens: "after-reply", written: { inserted: true } }
    );
    const made = { adds, overlays: [[adds, { layers: [], inserted: true }]] };
    if (everywhere) return { ...made, follower: followerOf(view, adds, record8) };
    const after = namedNode(view, record8.after);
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
    answer({ state }, record8) {
      const logged = record8 && state.messages.byId(record8.target);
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
var message = z9.looseObject({
  id: stored.id,
  role: z9.string(),
  content: z9.array(z9.looseObject({ type: z9.string() })),
  source: z9.looseObject({ kind: z9.string() })
});
var record = z9.object({
  message: z9.custom((value) => message.safeParse(value).success),
  kind: z9.enum(["prompt", "reply", "result", "context"]),
  inserted: z9.boolean(),
  opens: z9.literal([true, "after-reply"]).optional(),
  owner: stored.id.optional(),
  repeats: stored.id.optional(),
  rewords: z9.literal(true).optional(),
  /** The last of DSH's events that is read before it. */
  at: stored.id.optional(),
  /** In a converted record, in place of `at` and `owner`: the message that it follows. */
  follows: placement.optional()
});
var adopt = declare({
  name: "adopt",
  record,
  change({ view, seq, time }, { message: message2, kind, inserted, follows, ...links }) {
    const named = (id2) => id2 ? view.state.messages.byId(id2) : void 0;
    const near = neighbourOf(view, follows ? follows.after : links.at ?? null);
    if (!near) return void 0;
    const step = follows && kind === "result" ? near.owner ?? near : void 0;
    const adds = new LoggedMessage(
      { seq, time, kind, message: message2 },
      {
        turn: near.turn,
        opens: inserted ? "after-reply" : links.opens,
        owner: step ?? named(links.owner),
        written: { inserted, repeats: named(links.repeats), rewords: links.rewords }
      }
    );
    if (follows && inserted) return { adds, follower: followerOf(view, adds, follows) };
    if (!inserted) adds.place = named(follows?.after)?.place ?? named(links.at)?.seq ?? -1;
    return { adds };
  },
  settle: () => {
  }
});

// projection/ops/batch.ts
import { z as z15 } from "zod";

// projection/log/subject.ts
var SUBJECTS = ["file_path", "path", "command", "pattern", "query", "url", "name", "description"];
function subjectOf(json) {
  try {
    const input = JSON.parse(json);
    const subject = [...SUBJECTS.map((key) => input[key]), ...Object.values(input)].find(
      (value) => typeof value === "string"
    );
    const characters = [...(subject ?? "").slice(0, 1e3).replace(/\s+/g, " ").trim()];
    return characters.length > 80 ? `${characters.slice(0, 79).join("")}\u2026` : characters.join("");
  } catch {
    return "";
  }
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
  logged;
  seq;
  overlay;
  before;
  constructor(logged, seq, overlay, before) {
    this.logged = logged;
    this.seq = seq;
    this.overlay = overlay;
    this.before = before;
  }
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
  state;
  attempt;
  #change;
  #stamps;
  /** By seq, as are the messages that the change would take on or off the path. */
  #proposed;
  #flipped;
  /** By seq: 1 where a message has an overlay, is read at another place than its own, or is or would be off the path. */
  #touched;
  #moved;
  #heldRanges;
  #ranges;
  constructor(state, change = {}) {
    const { timeline, overlays, attempts } = state;
    this.state = state;
    this.attempt = change.move ? change.attempt : attempts.running;
    this.#change = change;
    this.#stamps = overlays.stamps;
    this.suppose(change);
    if (!change.move) return;
    const { left, entered } = diverge(timeline.head, change.move.head);
    this.#flipped = new Set([...left, ...entered].flatMap((logged) => logged === change.adds ? [] : logged.seq));
  }
  get head() {
    return this.#change.move?.head ?? this.state.timeline.head;
  }
  get note() {
    const { note: note2 = this.state.notes.current } = this.#change;
    return note2;
  }
  /** The conversation as it reads on the path to another node. */
  at(head) {
    return head === this.head ? this : new _Perspective(this.state, { move: { head } });
  }
  /** The visible nodes that are not where DSH logged their message, or not on its branch; in the order of the path. */
  get moved() {
    if (this.#moved) return this.#moved;
    const { move, splice: splice2 } = this.#change;
    const path = this.state.timeline.hasGrafts || move?.graft || splice2 ? this.head.path() : [];
    if (splice2) path.splice(path.indexOf(splice2.graft.onto) + 1, 0, splice2.graft.end);
    this.#moved = /* @__PURE__ */ new Map();
    for (const node of path) if (node.maker || !node.isInPlace) this.#moved.set(node.logged, node);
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
  /** The layer that applies to a message. */
  layerOf(logged) {
    const stamp = this.stampOf(logged);
    return stamp && this.layerIn(stamp.overlay);
  }
  /** That layer as it is read. A cleared result names its call as that now reads, so a change of the call reaches it. */
  wordingOf(logged, layer = this.layerOf(logged)) {
    const { owner, stored: stored2 } = logged.original;
    if (!layer?.cleared || !layer.reply || !owner) return layer;
    const call = blocksOf(this.read(owner), "tool-call").find(({ id: id2 }) => id2 === stored2.source.callId);
    return { ...layer, reply: withSubject(layer.reply, call?.arguments ?? "") };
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
    const isGone = (node) => aside.above(node).some((top) => aside.all.get(top) === "discarded");
    return nodes.length > 0 && nodes.every(isGone);
  }
  /** What it cannot do without on this path. Context goes with whichever wording of its prompt it follows. */
  ownerOf(logged) {
    const { owner, kind } = logged.covers ? logged.original : logged;
    const node = owner && kind === "context" ? this.moved.get(logged) : void 0;
    return node?.nearest(({ firstSent }) => firstSent === owner).logged ?? owner;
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
    const layer = this.wordingOf(logged);
    return layer ? applyLayer(logged.message, layer) : logged.message;
  }
  /** The copy of a message that is sent: as DSH has pruned it, unless it is pinned. */
  copyOf(logged) {
    return this.overlayOf(logged).pinned ? logged.original : logged.latest;
  }
  /** As `read`, of that copy. */
  sent(logged) {
    return this.read(this.copyOf(logged));
  }
  /** The visible messages that are pinned. */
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
    for (const node of this.moved.values()) if (!node.isInPlace) touched[node.seq] = 1;
    return touched;
  }
};

// projection/ops/delete.ts
import { z as z10 } from "zod";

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
  const { alike: _, cleared: __, ...before } = view.layerOf(logged) ?? {};
  return { overlays: [laidOver(view, logged, next({ ...before, state: "edited", author: author2, placeholder }, logged))] };
}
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
function rewritten2(edited, logged, reply, role3 = roleOf(logged, edited)) {
  const { state, author: author2, placeholder } = edited;
  return { state, author: author2, placeholder, reply, role: logged.kind === "result" ? "user" : role3 };
}
var saysNothingNew = (view, { overlays = [] }) => overlays.every(([logged, overlay]) => {
  const layer = view.layerIn(overlay);
  return layer !== void 0 && addsNothing(logged.latest, layer, view.layerOf(logged));
});
function unmentioned(view, prompt, text2) {
  if (prompt.kind !== "prompt") return void 0;
  const isGone = (mention) => mentionsIn(textOf(prompt.firstSent.message), mention) && !mentionsIn(text2, mention);
  const ids = view.state.messages.contextOf(prompt).flatMap(({ id: id2, stored: stored2 }) => {
    const { name: name2, references = [] } = stored2.source;
    return [...name2 ? [`/${name2}`] : [], ...references.map(({ label: label2 }) => `@${label2}`)].some(isGone) ? [id2] : [];
  });
  return ids.length > 0 || view.layerOf(prompt)?.without?.length ? ids : void 0;
}
var mentionsIn = (text2, mention) => text2.split(mention).slice(1).some((after) => !/^[a-z0-9-]/.test(after));

// projection/ops/delete.ts
var record2 = z10.object({ target: stored.id, placeholder: stored.text });
var deletion = declare({
  name: "delete",
  record: record2,
  change: (folding, record8) => reword(folding, record8, deleted),
  request: {
    fields: target,
    plan(planning, input) {
      const logged = changeableTarget(planning, input);
      return logged instanceof Refusal ? logged : { target: logged.id, placeholder: planning.placeholder };
    },
    idle: saysNothingNew
  }
});

// projection/ops/edit.ts
import { z as z11 } from "zod";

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
  record: z11.object({
    target: stored.id,
    text: z11.string(),
    role: stored.role.optional(),
    placeholder: stored.text,
    part: z11.enum(["reply", "thinking", "all", "arguments"]),
    callId: z11.string().optional(),
    /** On a prompt: the context that the text no longer mentions. */
    without: z11.array(stored.id).optional()
  }).refine(hasText),
  change: (folding, { part, text: text2, role: role3, callId = "", without: without2, ...record8 }) => reword(folding, record8, (edited, logged) => {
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
      const record8 = { target: logged.id, placeholder, part, text: text2 };
      if (changesRole && part !== "all") return refuse("role-needs-all");
      if (part === "reply" || part === "all") {
        if (isBlank(text2)) return refuse("blank-text");
        return {
          ...record8,
          role: part === "all" ? input.role ?? role3 : void 0,
          without: unmentioned(view, logged, text2)
        };
      }
      if (isRemoved(layer)) return refuse("removed", logged.seq);
      if (part === "arguments") {
        const callId = callOf(view, logged, input.callId);
        return callId instanceof Refusal ? callId : argumentsRefusal(text2) ?? { ...record8, callId };
      }
      if (role3 !== "assistant") return refuse("not-a-reply", logged.seq);
      return logged.replay.binds === "nothing" ? record8 : refuse("signed-reasoning");
    },
    idle: saysNothingNew
  }
});
function wholeText(view, logged, {
  text: text2,
  part,
  passage,
  occurrence
}) {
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
  } catch (error) {
    return refuse("bad-arguments", error.message);
  }
}

// projection/ops/pin.ts
import { z as z12 } from "zod";
var pin = declare({
  name: "pin",
  record: z12.object({ target: stored.id, pinned: z12.boolean() }),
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
import { z as z13 } from "zod";
var restore = declare({
  name: "restore",
  record: z13.object({ target: stored.id, lastChange: z13.literal(true).optional() }),
  change({ view }, { target: target2, lastChange }) {
    const logged = view.state.messages.byId(target2);
    if (!logged) return void 0;
    return lastChange ? withoutLastChange(view, logged) : without(view, [logged], () => true);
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
      return { target: logged.id, lastChange: input.lastChange && !isAll || void 0 };
    },
    bringsBack: true
  }
});
function withoutLastChange(view, logged) {
  const last = view.layerOf(logged);
  const ofRange = (layer) => last?.range !== void 0 && layer.range?.id === last.range.id;
  if (view.overlayOf(logged).layers.find(ofRange) !== last) return without(view, [logged], (layer) => layer === last);
  const members = view.stamps().filter(({ overlay }) => overlay.layers.some(ofRange));
  return without(
    view,
    members.map((stamp) => stamp.logged),
    ofRange
  );
}
function without(view, messages, goes) {
  return {
    overlays: messages.map((logged) => {
      const overlay = view.overlayOf(logged);
      return [logged, { ...overlay, layers: overlay.layers.filter((layer) => !goes(layer)) }];
    })
  };
}

// projection/ops/retract.ts
import { z as z14 } from "zod";
var retract = declare({
  name: "retract",
  /** Without `removedFiles`, a prompt's files stay in the request. */
  record: z14.object({ target: stored.id, placeholder: stored.text, removedFiles: z14.literal(true).optional() }),
  change: (folding, { removedFiles, ...record8 }) => reword(folding, record8, (edited, logged) => ({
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
    answer({ state }, record8) {
      const logged = record8 && state.messages.byId(record8.target);
      return { originalText: logged && textOf(logged.message) };
    }
  }
});

// projection/ops/batch.ts
var LIMIT = 5e3;
var MEMBERS = { edit, retract, delete: deletion, restore, pin };
var NAMES = ["edit", "retract", "delete", "restore", "pin"];
var member = object({ op: choice(...NAMES) });
var LIST = must("list", 0, LIMIT);
function fromText(value) {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}
var batch = declare({
  name: "batch",
  record: z15.object({ operations: z15.array(z15.looseObject({ op: z15.enum(NAMES) })) }),
  change(folding, { operations }) {
    const view = new Perspective(folding.view.state);
    const overlays = /* @__PURE__ */ new Map();
    for (const operation of operations) {
      const { record: record8, change } = MEMBERS[operation.op];
      const fields2 = record8.safeParse(operation).data;
      const made = fields2 && change({ ...folding, view }, fields2);
      if (!made) return void 0;
      view.suppose(made);
      for (const [logged, overlay] of made.overlays ?? []) overlays.set(logged, overlay);
    }
    return { overlays: [...overlays] };
  },
  request: {
    fields: { operations: z15.preprocess(fromText, z15.array(z15.unknown(), LIST).max(LIMIT, LIST)) },
    plan(before, input) {
      const view = new Perspective(before.view.state);
      const planning = { ...before, view };
      const folding = { view, id: "", seq: Infinity, time: 0, author: before.author };
      const operations = [];
      for (const [index, given] of input.operations.entries()) {
        const named = parse(member, given);
        if (named instanceof Refusal) return named.within(index);
        const { input: input2, request, change } = MEMBERS[named.op];
        const fields2 = parse(input2, given);
        const record8 = fields2 instanceof Refusal ? fields2 : request?.plan(planning, fields2);
        if (record8 instanceof Refusal) return record8.within(index);
        const made = record8 && change(folding, record8);
        if (!made || request?.idle?.(view, made)) continue;
        view.suppose(made);
        operations.push({ op: named.op, ...record8 });
      }
      return operations.length > 0 ? { operations } : void 0;
    },
    answer: (_, record8) => ({ count: record8?.operations.length ?? 0 })
  }
});

// projection/ops/cancel.ts
import { z as z16 } from "zod";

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
var record3 = z16.object({ of: stored.id });
var cancel = declare({
  name: "cancel",
  record: record3,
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
import { z as z17 } from "zod";
var clearResults = declare({
  name: "clear-results",
  record: z17.object({
    results: z17.array(z17.tuple([stored.id, stored.text])),
    placeholder: stored.text,
    /** In a converted record: each text has the subject of its call in it. */
    whole: z17.literal(true).optional()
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
        const calls = original.owner ? blocksOf(view.read(original.owner), "tool-call") : [];
        const call = calls.find(({ id: id2 }) => id2 === message2.source.callId);
        return [[original.id, clearedNote(call?.name ?? "tool", tokens)]];
      });
      return results.length > 0 ? { results, placeholder } : void 0;
    },
    answer: (_, record8) => ({ count: record8?.results.length ?? 0 })
  }
});

// projection/ops/continue.ts
import { z as z21 } from "zod";

// projection/ops/attempt.ts
import { z as z20 } from "zod";

// projection/state/side-edits.ts
import { z as z19 } from "zod";

// projection/log/positions.ts
import { z as z18 } from "zod";
var positions = z18.array(z18.int().min(0));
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
var sideEditSchema = z19.object({ id: z19.string(), at: positions, replace: z19.string() });
var withSideEdits = (edits, id2, text2) => edits.reduce((read, edit2) => edit2.id === id2 ? splice(read, spansAt(edit2.at), () => edit2.replace) : read, text2);
var askedId = (what, { source }) => `${what} ${source}`;
var SideEdits = class {
  #all = [];
  #latest;
  get all() {
    return this.#all;
  }
  /** The record that last changed them, and what they were until then. */
  get latest() {
    return this.#latest;
  }
  read(id2, text2) {
    return withSideEdits(this.#all, id2, text2);
  }
  /** As it now reads. */
  instructionOf(steering) {
    return steering.instruction && this.read(askedId("instruction", steering), steering.instruction);
  }
  /** Returns those that these take the place of. */
  set(seq, edits) {
    const before = this.#all;
    this.#latest = { seq, before };
    this.#all = edits;
    return before;
  }
};

// projection/ops/attempt.ts
var routeRecord = { provider: z20.string().optional(), model: z20.string().optional() };
var steeringRecord = { instruction: stored.text.optional(), ...routeRecord };
var attemptRecord = z20.object({
  /** The last message of what is redone. */
  target: stored.id,
  /** Where the new turn goes on from. */
  head: stored.id.nullable(),
  ...steeringRecord,
  /** `path`, in a converted record, keeps the later turns without their other versions. */
  keepLater: z20.literal([true, "path"]).optional(),
  text: stored.text.optional()
});
var routeFields = { provider: name.optional(), model: name.optional() };
var steeringFields = { instruction: words.optional(), ...routeFields };
var routeRefusal = (route) => route.provider !== void 0 && route.model === void 0 ? refuse("missing-field", "model") : void 0;
var hasLater = (view, node) => view.head.nearest((logged) => view.exists(logged)) !== node;
function redoingOf(view, record8) {
  const { instruction, provider, model, keepLater } = record8;
  const [from, last] = [namedNode(view, record8.head), namedNode(view, record8.target)];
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
function continued(view, reply, how) {
  const read = view.read(reply);
  const [text2, reasoning] = [how.text ?? textOf(read), reasoningOf(read)];
  const quotesReasoning = isBlank(text2) || reasoning !== reasoningOf(reply.message);
  return { reply, text: text2, reasoning, quotesReasoning, join: how.join };
}
function reworded(folding, from, { node, text: text2 }) {
  const { view, id: id2, seq, time } = folding;
  const old = node.logged;
  const content = withText(view.read(old).content, text2);
  const message2 = old.kind === "result" ? { ...old.message, id: id2, content } : writtenMessage(id2, "user", content);
  const setting = { turn: old.turn, opens: old.opens, owner: old.owner, written: { repeats: old, rewords: true } };
  const adds = new LoggedMessage({ seq, time, kind: old.kind, message: message2 }, setting);
  adds.place = node.place;
  const gone = new Set(unmentioned(view, old, text2));
  const following = messagesOf(from.below(node)).filter((logged) => !gone.has(logged.id));
  return { adds, graft: Graft.of(folding, node.parent, [adds, ...following]) };
}
function replayed(folding, { prompt, readOn }) {
  const { view, id: id2, seq, time } = folding;
  const old = prompt.logged;
  const message2 = writtenMessage(id2, "user", view.at(readOn).read(old).content);
  const setting = { turn: old.turn, opens: true, written: { repeats: old } };
  const adds = new LoggedMessage({ seq, time, kind: "prompt", message: message2 }, setting);
  const gone = new Set(unmentioned(view, old, textOf(message2)));
  const context = view.state.messages.contextOf(old).filter((logged) => !view.holds(logged) && !gone.has(logged.id));
  return { adds, graft: Graft.of(folding, view.head, [adds, ...context], seq) };
}
function swallowing({ state }, from, { turn }) {
  if (state.surface.summaries.size === 0) return [];
  const head = from.nearest(({ inserted }) => !inserted);
  const answers = head.childrenPast(({ logged }) => logged?.inserted === true);
  const answeredAt = Math.min(...answers.map(({ seq }) => seq), head.logged?.turn.endSeq ?? Infinity);
  const opensHere = (node) => !node.parent?.logged || originOf(node.parent.logged.turn) !== originOf(turn);
  const prompt = head.nearest((logged, node) => !logged.inserted && (logged.kind === "prompt" || opensHere(node)));
  const summaries = prompt.logged ? [...state.surface.summaries.keys()] : [];
  return summaries.filter((summary) => summary.seq > answeredAt && summary.spansPlace(prompt.place));
}

// projection/ops/continue.ts
var continuation = declare({
  name: "continue",
  record: attemptRecord.extend({ join: z21.enum(["exact", "spaced"]) }),
  change(folding, { join: join5, ...record8 }) {
    const redoing = redoingOf(folding.view, record8);
    if (!redoing) return void 0;
    const steering = { ...redoing.steering, continued: true };
    return attemptChange(folding, { ...redoing, steering, continues: { text: record8.text, join: join5 } });
  },
  request: {
    fields: { ...target, ...steeringFields, text: text.optional(), keepLater: flag.optional() },
    plan(planning, { instruction, provider, model, text: text2, keepLater, ...named }) {
      const { view } = planning;
      const node = replyNamed(planning, named);
      if (node instanceof Refusal) return node;
      const reply = node.logged;
      if (!reply) return refuse("nothing-to-continue");
      const [layer, read] = [view.layerOf(reply), view.read(reply)];
      if (isRemoved(layer)) return refuse("removed", reply.seq);
      if (text2 !== void 0 && isBlank(text2)) return refuse("blank-text");
      const isReply = isClosingReply(reply) && roleOf(reply, layer) === "assistant" && !layer?.range;
      if (!isReply || isBlank(text2 ?? textOf(read) + reasoningOf(read))) return refuse("not-a-closing-reply", reply.seq);
      const record8 = { target: reply.id, head: node.parent?.logged?.id ?? null, join: "exact", text: text2 };
      const keeps = keepLater && hasLater(view, node) || void 0;
      return routeRefusal({ provider, model }) ?? { ...record8, keepLater: keeps, instruction, provider, model };
    },
    waits: true,
    answer: () => ({ started: true })
  }
});
function replyNamed(planning, named) {
  const { view } = planning;
  if (!hasTarget(named)) return view.head.nearest((logged) => logged.kind === "reply" && view.exists(logged));
  const node = visibleNode(planning, named);
  if (node instanceof Refusal || named.turnAt === void 0) return node;
  return turnOf(view, node).findLast(({ logged }) => logged?.kind === "reply") ?? node;
}

// projection/ops/discard.ts
import { z as z22 } from "zod";
var discard = declare({
  name: "discard",
  /** `at` is the first node of the version, and `head` is where the head goes if it is on that version. */
  record: z22.object({ target: stored.id, at: stored.place, head: stored.place.optional() }),
  change({ view }, record8) {
    const [node, head] = [placeNamed(view, record8.at), record8.head && placeNamed(view, record8.head)];
    if (!node?.logged || record8.head && !head) return void 0;
    return { aside: [[node, "discarded"]], ...head && { move: { head } } };
  },
  request: {
    fields: target,
    plan({ view }, input) {
      const { timeline, aside } = view.state;
      const node = targetNode(view, input);
      if (node instanceof Refusal) return node;
      if (aside.above(node).length > 0) return void 0;
      const first = firstOfVersion(view, node);
      if (!first.logged) return refuse("not-in-a-turn", node.seq);
      const head = first.leadsTo(view.head) ? timeline.name(neighbourOf2(view, first)) : void 0;
      return { target: first.logged.id, at: timeline.name(first), head };
    },
    waits: true,
    bringsBack: true
  }
});
function firstOfVersion(view, node) {
  const [opening] = turnOf(view, node);
  const versions = new Versions(view);
  const hasOthers = (one) => one.parent !== void 0 && versions.under(one.parent).some((stop) => !one.leadsTo(stop));
  return node.nearest((_, one) => one === opening || hasOthers(one));
}
function neighbourOf2(view, first) {
  const versions = new Versions(view);
  const others = versions.under(versions.stopAbove(first)).filter((stop) => !first.leadsTo(stop));
  const visited = view.state.timeline.lastVisited((end) => others.some((stop) => stop.leadsTo(end)));
  const other = others.findLast((stop) => !visited || stop.leadsTo(visited));
  return other ? versions.lastEnd(other) : first.parent;
}

// projection/ops/drop.ts
import { z as z23 } from "zod";
var drop = declare({
  name: "drop",
  /** The first and the last message of the turn. */
  record: z23.object({ target: stored.id, last: stored.id }),
  change(folding, record8) {
    const { view, seq } = folding;
    const [first, last] = [namedNode(view, record8.target), namedNode(view, record8.last)];
    if (!first?.parent || !last?.leadsTo(view.head) || !first.leadsTo(last)) return void 0;
    if (!hasLater(view, last)) return { move: { head: first.parent } };
    const later = { after: last, end: view.head, asOf: seq, without: new Set(view.state.aside.all.keys()) };
    const graft = Graft.keeping(folding, first.parent, later);
    return { move: { head: graft.end, graft } };
  },
  request: {
    fields: target,
    plan(planning, input) {
      const node = visibleNode(planning, input);
      if (node instanceof Refusal) return node;
      const turn = turnOf(planning.view, node);
      const [first, last] = [turn[0]?.logged, turn.at(-1)?.logged];
      return first && last ? { target: first.id, last: last.id } : refuse("not-in-a-turn", node.seq);
    },
    waits: true
  }
});

// projection/ops/files.ts
import { z as z24 } from "zod";
var files = declare({
  name: "files",
  record: z24.object({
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

// projection/ops/inherit.ts
import { z as z26 } from "zod";

// projection/ops/note.ts
import { z as z25 } from "zod";
var LONGEST2 = 5e4;
var DEEPEST = 100;
var storedNote = z25.object({ text: stored.text, depth: z25.int().min(1) });
function noteOf({ view, id: id2, seq, time }, { text: text2, depth }) {
  const message2 = writtenMessage(`${id2}:note`, "user", [textBlock(text2)]);
  const logged = new LoggedMessage({ seq, time, kind: "standing", message: message2 }, { turn: view.state.turns.current });
  return { text: text2, depth, logged };
}
var note = declare({
  name: "note",
  /** Without a note, none stands any more. */
  record: z25.object({ note: storedNote.optional() }),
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
var record4 = z26.object({
  head: stored.place,
  overlays: z26.array(z26.tuple([stored.id, overlaySchema])),
  /** A point of the path is named by its message, since its node may be new. */
  labels: z26.array(z26.object({ at: z26.union([stored.id, stored.place]), name: stored.text })).optional(),
  discarded: z26.array(stored.place).optional(),
  note: storedNote.optional(),
  sideEdits: z26.array(sideEditSchema).optional()
});
var inherit = declare({
  name: "inherit",
  record: record4,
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
    const isLeft = (node) => !node.leadsTo(view.head);
    state.labels.set([...state.labels.all.keys()].map((node) => [node, void 0]));
    state.labels.set(labels.flatMap(({ at, name: name2 }) => nodeAt(at).map((node) => [node, name2])));
    state.aside.set([...state.aside.all].map(([node, why]) => [node, why === "void" ? why : void 0]));
    state.aside.set(discarded.flatMap(nodeAt).flatMap((node) => isLeft(node) ? [[node, "discarded"]] : []));
    state.undo.clear();
  }
});

// projection/ops/label.ts
import { z as z27 } from "zod";
var MOST_CHARACTERS = 100;
var isNumber = (name2) => /^[[【]?\s*t?\d+\s*[\]】]?$/.test(plain2(name2));
var label = declare({
  name: "label",
  /** Without a name, the point has none any more. */
  record: z27.object({ target: stored.id, at: stored.place, name: stored.text.optional() }),
  change({ view }, { at, name: name2 }) {
    const node = placeNamed(view, at);
    return node && { labels: [[node, name2]] };
  },
  request: {
    fields: { ...target, name: text.max(MOST_CHARACTERS, must("length", 0, MOST_CHARACTERS)) },
    plan({ view }, { name: typed, ...input }) {
      const { labels, timeline, turns } = view.state;
      const named = targetNode(view, input);
      if (named instanceof Refusal) return named;
      const turn = input.label === void 0 ? turnOf(view, named) : [named];
      const node = turn.findLast((one) => labels.all.has(one)) ?? turn.at(-1);
      if (!node?.logged) return refuse("not-in-a-turn", named.seq);
      if (node === view.head && turns.current.endSeq === Infinity && !labels.all.has(node))
        return refuse("running-step", named.seq);
      const name2 = isBlank(typed) ? void 0 : typed.trim().replace(/\s+/g, " ");
      if (name2 === labels.all.get(node)) return void 0;
      if (name2 !== void 0 && isNumber(name2)) return refuse("bad-label", name2);
      const holder = name2 === void 0 ? void 0 : labelled(view, name2);
      if (holder && holder !== node) return refuse("label-taken", name2 ?? "", holder.seq);
      return { target: node.logged.id, at: timeline.name(node), name: name2 };
    }
  }
});

// projection/ops/pick.ts
import { z as z28 } from "zod";
var pick = declare({
  name: "pick",
  /** The first message of the turn, and the others. */
  record: z28.object({ target: stored.id, rest: z28.array(stored.id) }),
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
      const node = targetNode(view, input);
      if (node instanceof Refusal) return node;
      const visible = new Set(messagesOf(view.head.path()).map(({ firstWording }) => firstWording));
      const turn = messagesOf(turnOf(view, node));
      const [first, ...rest] = turn.filter(({ firstWording }) => !visible.has(firstWording));
      const repeated = turn.find(({ firstWording, kind }) => visible.has(firstWording) && kind !== "context");
      if (repeated || !first) return refuse("already-visible", repeated?.seq ?? node.seq);
      return { target: first.id, rest: rest.map(({ id: id2 }) => id2) };
    },
    waits: true
  }
});

// projection/ops/redo.ts
import { z as z29 } from "zod";
var record5 = z29.object({ of: stored.id });
var redo = declare({
  name: "redo",
  record: record5,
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

// projection/ops/regenerate.ts
import { z as z31 } from "zod";

// projection/ops/replay.ts
import { z as z30 } from "zod";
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
  record: z30.object({ prompts: z30.array(z30.object({ at: stored.place, on: stored.place })).min(1) }),
  change(folding, { prompts }) {
    const asks = prompts.flatMap(({ at, on }) => {
      const [prompt, readOn] = [placeNamed(folding.view, at), placeNamed(folding.view, on)];
      return prompt?.logged && readOn ? [{ prompt, readOn, steering: {} }] : [];
    });
    if (!asks[0] || asks.length < prompts.length) return void 0;
    return { ...attemptChange(folding, asks[0]), run: { kind: "replay", asks } };
  },
  request: {
    fields: { prompts: z30.array(whole, PROMPTS).min(1, PROMPTS).max(MOST_PROMPTS, PROMPTS) },
    plan({ view }, input) {
      const { timeline } = view.state;
      const prompts = [];
      for (const seq of input.prompts) {
        const node = targetNode(view, { seq });
        if (node instanceof Refusal) return node;
        if (node.logged?.kind !== "prompt") return refuse("not-a-prompt", seq);
        const end = branchEnd(view, node);
        if (!isReplayable(view.at(end), node)) return refuse("removed", seq);
        prompts.push({ at: timeline.name(node), on: timeline.name(end) });
      }
      return { prompts };
    },
    waits: true,
    answer: (_, record8) => ({ started: true, total: record8?.prompts.length ?? 0 })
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
  tries: z31.array(object(steeringFields), TRIES).min(LEAST_TRIES, TRIES).max(MOST_TRIES, TRIES).optional()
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
    wholeTurn: z31.literal(true).optional(),
    /** The model is given the instruction without the reply that it is about. */
    fresh: z31.literal(true).optional(),
    /** The message that has `text` on the new version. */
    reworded: stored.id.optional(),
    tries: z31.array(z31.object(steeringRecord)).min(1).optional(),
    /** The prompts that are sent again afterwards. */
    replays: z31.array(stored.id).optional()
  }),
  change(folding, { fresh, reworded: reworded2, tries, replays, ...record8 }) {
    const { view } = folding;
    const redoing = redoingOf(view, record8);
    const node = reworded2 === void 0 ? void 0 : namedNode(view, reworded2);
    if (!redoing || reworded2 !== void 0 && !node?.leadsTo(redoing.from)) return void 0;
    const wording = node && record8.text !== void 0 ? { node, text: record8.text } : void 0;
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
      const later = input.replayLater ? view.head.below(last).filter((node) => isReplayable(view, node)) : [];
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
    answer: ({ state }, record8) => ({
      started: true,
      wholeTurn: record8?.wholeTurn,
      /** That of the new wording. */
      seq: record8?.reworded === void 0 ? void 0 : state.messages.byId(state.attempts.all.at(-1)?.id ?? "")?.seq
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
  const beforeReply = (index) => nodes.slice(index).find(isReply)?.parent ?? last;
  const asked = beforeReply(scope === "turn" ? 0 : named && scope === "step" ? nodes.indexOf(named) + 1 : -1);
  if (scope === "step" && isReply(asked)) return refuse("ends-on-reply", asked.seq);
  const steps = nodes.filter((node) => node.leadsTo(asked));
  const wholeTurn = lacksSignatures(planning, steps, steeredRoute(input) ?? planning.route);
  return { named, last, from: wholeTurn ? beforeReply(0) : asked, wholeTurn };
}
function nodeOfTurn(view, number) {
  const turn = view.state.turns.all.findLast((one) => one.number === number);
  const isOf = ({ logged }) => turn !== void 0 && logged?.inserted === false && originOf(logged.turn) === originOf(turn);
  return view.head.path().findLast(isOf);
}
function lacksSignatures({ view, composed }, turn, asked) {
  const steps = messagesOf(turn).filter(({ message: message2 }) => blocksOf(message2, "tool-call").length > 0);
  const own = steps.filter(({ message: message2 }) => !asked || sameRoute(message2.source, asked));
  if (asked && own.length < steps.length && wantsOwnSteps(asked.model)) return true;
  const signed = own.filter(
    ({ replay: replay2, message: message2 }) => replay2.checksSteps && (replay2.binds !== "prefix" || reasoningOf(message2))
  );
  if (signed.some((step) => step.replay.binds === "prefix" && !view.state.notes.wasSentFor(step, view.note)))
    return true;
  return signed.length > 0 && composed().lines.some(({ anchor, message: message2 }) => message2 !== anchor.message && signed.includes(anchor));
}

// projection/ops/remove-image.ts
import { z as z32 } from "zod";
var record6 = z32.object({ target: stored.id, index: z32.int(), placeholder: stored.text });
var removeImage = declare({
  name: "remove-image",
  record: record6,
  change: (folding, record8) => reword(folding, record8, (edited) => ({
    ...edited,
    removedImages: [...edited.removedImages ?? [], record8.index].sort((a, b) => a - b)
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
import { z as z33 } from "zod";
var replace = declare({
  name: "replace",
  record: z33.object({
    target: stored.id,
    rest: z33.array(stored.id),
    role: stored.role,
    text: stored.text,
    placeholder: stored.text,
    /** A path holds the whole range when it holds these. Without them, every path does. */
    ends: z33.array(stored.id).optional(),
    without: z33.array(stored.id).optional()
  }),
  change(folding, { rest, ends = [], without: without2, ...record8 }) {
    const range = rest.length > 0 ? { range: { id: folding.id, ends } } : {};
    return allOf([
      reword(folding, record8, (edited, logged) => ({
        ...rewritten2(edited, logged, record8.text, record8.role),
        ...without2 && { without: without2 },
        ...range
      })),
      ...rest.map((target2) => reword(folding, { ...record8, target: target2 }, (...args) => ({ ...deleted(...args), ...range })))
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
      const record8 = { target: first.id, rest: rest.map(({ id: id2 }) => id2), role: role3, text: text2, placeholder };
      return rest.length > 0 ? { ...record8, ends: endsOf(view, range) } : { ...record8, without: unmentioned(view, first, text2) };
    },
    idle: saysNothingNew
  }
});
function endsOf(view, range) {
  const among = new Set(range);
  const nodes = view.head.path().filter(({ logged }) => among.has(logged));
  const isEnd = (index) => index === 0 || index === nodes.length - 1;
  return nodes.flatMap(
    ({ logged, parent }, index) => logged && (isEnd(index) || parent?.hasSeveralChildren) ? logged.id : []
  );
}

// projection/ops/resume-run.ts
import { z as z34 } from "zod";
var resumeRun = declare({
  name: "resume-run",
  record: z34.object({ of: stored.id }),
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
import { z as z35 } from "zod";
var retry = declare({
  name: "retry",
  record: z35.object({ of: stored.id, ...routeRecord }),
  change({ view }, { of, provider, model }) {
    const { attempts, runs } = view.state;
    const failed = attempts.all.findLast(({ id: id2 }) => id2 === of);
    if (!failed) return void 0;
    const steering = model ? { ...failed.ask.steering, provider, model } : failed.ask.steering;
    const resumes = runs.current?.kind === "replay" && runs.current.id === failed.run;
    return {
      // A wording that the attempt wrote is at its start, with whatever was done to it since.
      move: { head: failed.start },
      attempt: planOf(view, { ...failed.ask, steering }, failed.target),
      run: resumes ? "resumed" : void 0
    };
  },
  settle: settleAttempt,
  request: {
    fields: routeFields,
    plan({ view }, { provider, model }) {
      const of = view.state.failedAttempt?.id;
      return routeRefusal({ provider, model }) ?? (of ? { of, provider, model } : refuse("nothing-to-retry"));
    },
    waits: true,
    answer: () => ({ started: true })
  }
});

// projection/ops/rewind.ts
import { z as z36 } from "zod";
var file = z36.looseObject({ attachmentId: z36.string(), name: z36.string().optional() });
var image = file.extend({ mediaType: z36.string() });
var attachment = z36.union([
  z36.object({ type: z36.literal("image"), attachment: image }),
  z36.object({ type: z36.literal("file"), attachment: file })
]);
var record7 = z36.object({
  target: stored.id,
  /** Its node, where that is not the visible one. */
  at: stored.place.optional(),
  /** The prompts that it took from the inbox. */
  queued: z36.array(z36.object({ text: z36.string(), images: z36.array(image), attachments: z36.array(attachment).optional() }))
});
function resent(view, prompt, cut) {
  const logged = prompt.logged;
  const then = view.at(prompt.leadsTo(cut) ? cut : branchEnd(view, prompt));
  const layer = then.layerOf(logged);
  return { message: isRemoved(layer) ? void 0 : then.read(logged), images: imagesOf(logged, layer) };
}
var rewind = declare({
  name: "mark",
  record: record7,
  change({ view, id: id2 }, { target: target2, at, queued }) {
    const node = at ? placeNamed(view, at) : namedNode(view, target2);
    if (!node?.logged || !node.parent) return void 0;
    const earlier = view.state.rewind;
    const rewind2 = {
      records: [...earlier?.records ?? [], id2],
      prompt: node,
      queued: [...earlier?.queued ?? [], ...queued],
      cut: earlier?.cut ?? view.head,
      since: 0
    };
    return { move: { head: node.parent, rewind: rewind2 } };
  },
  request: {
    fields: { ...target, anyBranch: flag.optional() },
    plan(planning, input) {
      const { view, queued } = planning;
      const node = input.anyBranch ? targetNode(view, input) : visibleNode(planning, input);
      if (node instanceof Refusal)
        return node.code === "not-in-a-turn" ? refuse("not-a-prompt", Number(node.details[0])) : node;
      const prompt = node.logged;
      const isPrompt = prompt?.kind === "prompt" || prompt?.kind === "reply" && roleOf(prompt, view.layerOf(prompt)) === "user";
      if (!isPrompt) return refuse("not-a-prompt", node.seq);
      const at = node.leadsTo(view.head) ? void 0 : view.state.timeline.name(node);
      return { target: prompt.id, at, queued };
    },
    waits: true,
    answer(view, record8) {
      const node = record8?.at && placeNamed(view, record8.at);
      const pending = view.state.rewind?.prompt.logged?.id === record8?.target ? view.state.rewind : void 0;
      const prompt = node ?? pending?.prompt ?? namedNode(view, record8?.target ?? null);
      const { message: message2, images } = resent(view, prompt, pending?.cut ?? view.head);
      return { text: message2 ? textOf(message2) : "", images, queued: record8?.queued.map(({ text: text2 }) => text2) ?? [] };
    }
  }
});

// projection/ops/select.ts
import { z as z37 } from "zod";
var select = declare({
  name: "select",
  record: z37.object({
    target: stored.id,
    /** Absent in a converted record, which goes to the leaf last visited under the target. */
    head: stored.place.optional(),
    /** It is more than paging. */
    step: z37.literal(true).optional()
  }),
  change({ view }, { target: target2, head }) {
    const node = namedNode(view, target2);
    const move = node && (head ? destinationNamed(view, head) : { head: lastLeaf(view.state.timeline, node) });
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
      const node = targetNode(view, input);
      if (node instanceof Refusal) return node;
      const exact = input.label !== void 0 ? node : input.exact && turnOf(view, node).at(-1);
      const end = exact || branchEnd(view, node);
      const lastRead2 = (one) => one.nearest((logged) => view.exists(logged));
      if (lastRead2(end) === lastRead2(view.head)) return void 0;
      const revives = aside.above(end).some((top) => aside.all.get(top) === "discarded");
      return { target: node.logged?.id ?? "", head: timeline.name(end), step: Boolean(exact) || revives || void 0 };
    },
    waits: true,
    bringsBack: true
  }
});
function lastLeaf(timeline, node) {
  const isInserted2 = ({ logged }) => logged?.inserted === true;
  const isLeaf = (end) => end.nearest(({ inserted }) => !inserted).childrenPast(isInserted2).length === 0;
  return timeline.lastVisited((end) => node.leadsTo(end) && isLeaf(end)) ?? node;
}

// projection/ops/stop-run.ts
import { z as z38 } from "zod";
var stopRun = declare({
  name: "stop-run",
  /** `ends` leaves nothing to resume, for a run that is undone before any attempt has brought text. */
  record: z38.object({ of: stored.id, ends: z38.literal(true).optional() }),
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

// projection/ops/substitute.ts
import { z as z39 } from "zod";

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
  const named = [...state.labels.all].map(([node, name2], rank) => ({ id: labelId(rank), node, name: name2 }));
  const labels = named.flatMap(({ id: id2, node, name: name2 }) => {
    const renamed2 = withSideEdits(edits, id2, name2);
    return renamed2 === name2 ? [] : [[node, isBlank(renamed2) ? void 0 : renamed2.trim()]];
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
function unchangedIn(view, sought, queued) {
  const standing = view.state.surface.order.filter(({ kind }) => kind === "standing");
  const texts = [
    ...standing.map(({ message: message2 }) => ({ where: originOf2(message2), text: textOf(message2) })),
    ...queued.map((text2) => ({ where: "queue", text: text2 }))
  ];
  return [...Map.groupBy(texts, ({ where }) => where)].map(([where, own]) => ({ where, count: own.reduce((sum, { text: text2 }) => sum + sought.spansIn(text2).length, 0) })).filter(({ count }) => count > 0);
}

// projection/ops/substitute.ts
var MAX_MATCHES = 1e5;
var MAX_GROWTH = 4e6;
var rewording = z39.object({
  target: stored.id,
  /** How many of the message's layers lie under the new one. */
  over: z39.int().min(0),
  /** In the message as it reads under the new layer. */
  matches: z39.array(z39.object({ part: z39.enum(PARTS), of: z39.string().optional(), at: positions })).optional(),
  /** Format 2 has the new texts instead. */
  reply: stored.text.optional(),
  reasoning: z39.string().optional(),
  arguments: z39.record(z39.string(), z39.string()).optional()
});
var substitute = declare({
  name: "substitute",
  record: z39.object({
    replace: z39.string().optional(),
    /** Of one message, the uppermost comes first. */
    changes: z39.array(rewording),
    sides: z39.array(z39.object({ id: z39.string(), at: positions })).optional(),
    placeholder: stored.text,
    count: z39.int(),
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
      only: z39.array(string, must("list")).optional()
    },
    plan({ view, placeholder, sideTexts }, { find: find2, replace: replace2, only, ...matching }) {
      const { messages, surface } = view.state;
      const unknown = only?.find((id2) => !messages.byId(id2) && !SIDES.some((where) => where === id2));
      if (unknown !== void 0) return refuse("unknown-message", unknown);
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
      const record8 = { replace: replace2, changes, placeholder, count: tally.count, alike };
      return tally.refusal() ?? (sides.length > 0 ? { ...record8, sides } : record8);
    },
    answer: (view, record8, { input, queued }) => ({
      count: record8?.count ?? 0,
      unchanged: unchangedIn(view, exactNeedle(input.find, input), queued())
    })
  }
});
function countPruned(unpruned, sent, sought) {
  if (unpruned === sent) return 0;
  return Math.max(0, sought.spansIn(textOf(unpruned)).length - sought.spansIn(textOf(sent)).length);
}
var Tally = class {
  /** The matches in what is read now. */
  count = 0;
  #all = 0;
  #growth = 0;
  #replacement;
  constructor(replacement) {
    this.#replacement = replacement;
  }
  /** The positions to store: those of the matches that differ from the replacement. */
  take(text2, found, isRead) {
    const spans = found.filter((span) => text2.slice(...span) !== this.#replacement);
    for (const [start, end] of spans) this.#growth += this.#replacement.length - (end - start);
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
  const read = layer ? applyLayer(message2, layer) : message2;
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
import { z as z40 } from "zod";
var undo = declare({
  name: "undo",
  /**
   * `of` is the operation's id, so that a skipped record cannot make this take back another one. Without `head`, it goes
   * to the very head that the operation left.
   */
  record: z40.object({ of: stored.id, head: stored.place.optional() }),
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
    fields: { operationId: string.optional() },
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
  return isUntouched ? timeline.graftedBy(of.id).map((node) => [node, "void"]) : [];
}

// projection/ops/void.ts
import { z as z41 } from "zod";
var voiding = declare({
  name: "void",
  record: z41.object({ of: stored.id }),
  change: () => ({}),
  settle: ({ records }, _applied, _inverse, { of }) => records.void(of)
});

// projection/ops/index.ts
var OPERATIONS = [
  edit,
  deletion,
  replace,
  retract,
  removeImage,
  insert,
  pin,
  note,
  substitute,
  clearResults,
  batch,
  rewind,
  cancel,
  regenerate,
  continuation,
  retry,
  select,
  drop,
  pick,
  label,
  discard,
  replay,
  stopRun,
  resumeRun,
  restore,
  files,
  undo,
  redo,
  inherit,
  adopt,
  voiding
];

// projection/ops/catalogue.ts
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
  const record8 = legacyRecord.safeParse(data).data;
  if (!record8) return "malformed";
  const { messages } = view.state;
  const lay = (logged2, next, placeholder = DEFAULT_PLACEHOLDER) => reword({ view, author: "user" }, { target: logged2.id, placeholder }, next) ?? {};
  if (record8.phase === "commit") {
    const hidden = messages.all.filter(
      ({ seq, isLogged }) => isLogged && seq >= record8.hiddenFrom && seq <= record8.hiddenTo
    );
    return allOf(hidden.map((logged2) => lay(logged2, deleted))) ?? {};
  }
  if (!("seq" in record8)) return {};
  const logged = messages.bySeq(record8.seq);
  if (!logged) return "missing-message";
  if (record8.phase === "regenerate") return lay(logged, deleted);
  const text2 = (record8.phase === "edit" ? record8.content : record8.placeholder) ?? "";
  if (isBlank(text2)) return lay(logged, retracted);
  return record8.phase === "retract" ? lay(logged, retracted, text2) : lay(logged, (edited) => ({ ...edited, reply: text2 }));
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
function foldRecord(state, { seq, id: id2, time, text: text2 }) {
  if (state.records.voided.has(id2)) {
    state.apply(seq, {});
    return;
  }
  const record8 = decodeRecord(text2);
  if (typeof record8 === "string") return record8;
  const { format, ...authored } = record8;
  const { operation, author: author2 } = authored;
  if (format === FORMAT) state.followers.release();
  const declared = declarationOf(operation.op);
  const change = declared.change({ view: new Perspective(state), id: id2, seq, time, author: author2 }, operation);
  if (!change) return "missing-message";
  const applied = { id: id2, seq, time, ...authored };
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
  #running;
  get all() {
    return this.#all;
  }
  get running() {
    return this.#running;
  }
  begin(attempt) {
    this.#all.push(attempt);
    this.#running = attempt;
  }
  /** A new turn of DSH's, which is the running attempt's if there is one. */
  turnAt(startSeq, number) {
    const attempt = this.#running;
    const { redoes, expands = NONE, steering } = attempt ?? {};
    const turn = { number, startSeq, redoes, expands, steering, endSeq: Infinity };
    if (!attempt) return turn;
    attempt.turn = turn;
    if (!redoes) attempt.target.turn = turn;
    return turn;
  }
  noteNotice() {
    if (this.#running) this.#running.woken = true;
  }
  end() {
    const attempt = this.#running;
    this.#running = void 0;
    return attempt;
  }
};
var NONE = [];
var hasText2 = ({ kind, stored: stored2 }) => kind === "reply" && !isBlank(textOf(stored2));
var addsNothing2 = ({ text: text2, join: join5 }, { stored: stored2 }) => join5 === "exact" && blocksOf(stored2, "tool-call").length === 0 && joinExactly(text2, textOf(stored2)).trim() === text2.trim();
function join({ reply, text: text2, reasoning, join: join5 }, next) {
  const { stored: stored2 } = next;
  const both = (join5 === "exact" ? joinExactly : joinAsReleased)(text2, textOf(stored2));
  const own = reasoningOf(stored2);
  const thought = isBlank(text2) ? [reasoning, own].filter(Boolean).join("\n\n") : reasoning || (blocksOf(stored2, "tool-call").length > 0 ? own : "");
  next.message = resign({ ...stored2, content: withReasoning(withText(stored2.content, both), thought) });
  next.continues = reply;
}

// projection/state/followers.ts
var isInserted = ({ logged }) => logged?.inserted === true;
var Followers = class {
  #timeline;
  /** By their leader, newest first. */
  #all = /* @__PURE__ */ new Map();
  constructor(timeline) {
    this.#timeline = timeline;
  }
  add(cause, follower) {
    const timeline = this.#timeline;
    const { logged, leader, unless } = follower;
    this.#all.set(leader, [follower, ...this.#all.get(leader) ?? []]);
    const isBarred = (child) => messagesOf(isInserted(child) ? child.childrenPast(isInserted) : [child]).some((one) => unless.includes(one));
    for (const [index, node] of (leader ? timeline.nodesOf(leader) : [timeline.root]).entries()) {
      const under = node.children().filter((child) => !isBarred(child));
      timeline.splice(Graft.of({ ...cause, id: `${cause.id}/${index}` }, node, [logged]), under);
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
      head: path[shared - 1] ?? this.#timeline.root,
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
  get all() {
    return this.#values;
  }
  /** Returns the marking that takes this one back. */
  set(marking) {
    const before = marking.map(([node]) => [node, this.#values.get(node)]);
    for (const [node, value] of marking) {
      if (value === void 0) this.#values.delete(node);
      else this.#values.set(node, value);
    }
    return before;
  }
  /** The marked nodes on the path to one. */
  above(end) {
    return [...this.#values.keys()].filter((node) => node.leadsTo(end));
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
  #skipped = [];
  #void;
  #outdated = false;
  /** `voided` are the records that a later one of this log calls void. */
  constructor(voided) {
    this.#void = new Set(voided);
  }
  get applied() {
    return this.#applied;
  }
  get skipped() {
    return this.#skipped;
  }
  get voided() {
    return this.#void;
  }
  /** Whether a record was applied that turned out void, so that the log has to be folded anew. */
  get outdated() {
    return this.#outdated;
  }
  add(record8) {
    this.#applied.push(record8);
  }
  skip(seq, reason) {
    this.#skipped.push({ seq, reason });
  }
  void(id2) {
    this.#outdated ||= !this.#void.has(id2);
    this.#void.add(id2);
  }
};

// projection/state/runs.ts
var Runs = class {
  #current;
  get current() {
    return this.#current;
  }
  /** What its next attempt is to ask. */
  get next() {
    return this.#current?.asks[this.#current.done];
  }
  begin(id2, plan) {
    this.#current = { ...plan, id: id2, done: 0, running: true };
  }
  setRunning(running) {
    this.#current &&= { ...this.#current, running };
  }
  /** A failed try is behind the run. A replay cannot go on past a prompt that has no answer. */
  attemptEnded(answered, stopped) {
    const run = this.#current;
    if (!run) return;
    const isBehind = answered || run.kind === "tries" && !stopped;
    const done = run.done + (isBehind ? 1 : 0);
    this.#current = done < run.asks.length ? { ...run, done, running: run.running && isBehind && !stopped } : void 0;
  }
  end() {
    this.#current = void 0;
  }
};

// projection/state/timeline.ts
var Timeline = class {
  root = new Node();
  #head = this.root;
  #moves = [];
  /** In log order. */
  #own = [];
  /** The other nodes of each message, as far as the head has been under them. */
  #grafted = /* @__PURE__ */ new Map();
  #visited = /* @__PURE__ */ new Set();
  #grafts = [];
  #graftNumbers = /* @__PURE__ */ new Map();
  /** The seqs of the messages that the path to the head does not hold. */
  #offPath = /* @__PURE__ */ new Set();
  get head() {
    return this.#head;
  }
  get moves() {
    return this.#moves;
  }
  get isEmpty() {
    return this.#own.length === 0;
  }
  get hasGrafts() {
    return this.#grafts.length > 0;
  }
  /** The seqs of the messages that it does not hold. */
  get offPath() {
    return this.#offPath;
  }
  grow(logged) {
    if (this.isEmpty) this.root.readAt(logged.seq - 0.5);
    const node = new Node(logged, this.#head);
    this.#head.take(node);
    this.#head = node;
    this.#own.push(node);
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
    for (const node of end.below(end.forkWith(this.#head))) if (node.maker) this.#visit(node);
    this.#head = end;
  }
  /** Whether the path to the head holds a message. True for one that is in no branch. */
  holds(logged) {
    return !this.#offPath.has(logged.seq);
  }
  holdsAt(head, logged) {
    return this.nodesOf(logged).some((node) => node.leadsTo(head));
  }
  /** Whether the head has ever been at or under a node. */
  wasVisited(node) {
    return !node.maker || this.#visited.has(node);
  }
  /** The first nodes of the branches that a record grafted. */
  graftedBy(id2) {
    return this.#graft(id2)?.tops ?? [];
  }
  ownNode(logged) {
    const node = lastUpTo(this.#own, logged.seq);
    return node?.logged === logged ? node : void 0;
  }
  /** Those that were visited, its own first. */
  nodesOf(logged) {
    const own = this.ownNode(logged);
    return [...own ? [own] : [], ...this.#grafted.get(logged) ?? []];
  }
  /** The node on the visible path, or else the message's first. */
  nodeOf(logged) {
    const nodes = this.nodesOf(logged);
    return nodes.findLast((node) => node.leadsTo(this.#head)) ?? nodes[0];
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
  name(node) {
    const { first, copiedBy } = this.#lineage(node);
    const via = copiedBy.length > 0 ? copiedBy : void 0;
    return { id: node.logged?.id ?? null, in: first.maker?.id, via };
  }
  resolve({ id: id2, in: graft, via = [] }, messages) {
    if (id2 === null) return this.root;
    const numbers = [graft, ...via].map((one) => one === void 0 ? void 0 : this.#graftNumbers.get(one) ?? -1);
    return this.#find(messages.byId(id2), numbers);
  }
  /** For a reader: the message's seq, `.` and the graft that made its first node, `~` and each that copied that. */
  idOf(node) {
    const { first, copiedBy } = this.#lineage(node);
    const numberOf = (graft) => this.#graftNumbers.get(graft);
    return [first.maker ? `${node.seq}.${numberOf(first.maker.id)}` : node.seq, ...copiedBy.map(numberOf)].join("~");
  }
  byId(id2, messages) {
    const [, seq, graft, via = ""] = /^(\d+)(?:\.(\d+))?((?:~\d+)*)$/.exec(id2) ?? [];
    const numbers = [graft, ...via.split("~").slice(1)].map((one) => one === void 0 ? void 0 : Number(one));
    return this.#find(messages.bySeq(Number(seq ?? -1)), numbers);
  }
  #find(logged, [first, ...copiedBy]) {
    let node = logged && (first === void 0 ? this.ownNode(logged) : this.#grafts[first - 1]?.nodeOf(logged));
    for (const number of copiedBy) node = node && this.#grafts[(number ?? 0) - 1]?.copyOf(node);
    return node;
  }
  /** A graft finds the nodes on the way to its end by their message, and its other copies by their source. */
  #lineage(node) {
    const copiedBy = [];
    let first = node;
    for (; first.source && first.maker instanceof Graft; first = first.source) {
      if (first.maker.nodeOf(first.logged) === first) break;
      copiedBy.push(first.maker.id);
    }
    return { first, copiedBy: copiedBy.reverse() };
  }
  /** An inserted message that is new to the timeline goes in above the branches that are there. */
  #goAlong(cause, start, messages) {
    const isNew = (logged) => logged.inserted && !this.#grafted.has(logged);
    let node = start;
    for (const [index, logged] of messages.entries()) {
      const children = node.children();
      const child = children.findLast((one) => one.logged === logged);
      const next = !child && isNew(logged) && messages.slice(index).find((one) => !isNew(one));
      if (child) node = child;
      else if (children.some((one) => one.logged === next)) {
        const graft = Graft.of(this.#unused(cause), node, [logged]);
        this.splice(graft, children);
        node = graft.end;
      } else return this.#plant(Graft.of(this.#unused(cause), node, messages.slice(index)));
    }
    return node;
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
  #visit(node) {
    if (this.#visited.has(node) || !node.logged) return;
    this.#visited.add(node);
    const nodes = this.#grafted.get(node.logged);
    if (nodes) nodes.push(node);
    else this.#grafted.set(node.logged, [node]);
  }
};

// projection/state/turns.ts
var Turns = class {
  #all = [];
  #breakdowns = [];
  #effects = [];
  #current = { number: 0, startSeq: 0, expands: [], endSeq: 0 };
  #stepStart;
  #lastMessageSeq = -1;
  #isOpened = false;
  #lastPrompt;
  #lastReply;
  get all() {
    return this.#all;
  }
  get current() {
    return this.#current;
  }
  get breakdowns() {
    return this.#breakdowns;
  }
  get effects() {
    return this.#effects;
  }
  /** The seq at which the running step began. */
  get stepStart() {
    return this.#stepStart;
  }
  get lastPrompt() {
    return this.#lastPrompt;
  }
  /** The newest reply, also one without content. */
  get lastReply() {
    return this.#lastReply;
  }
  /** Whether a request is being built or answered. */
  get awaitsReply() {
    return this.#stepStart !== void 0 && (this.#lastReply?.seq ?? -1) < this.#stepStart;
  }
  /** Whether the running turn has logged a message. */
  get hasSpoken() {
    return this.#lastMessageSeq > this.#current.startSeq;
  }
  /** Whether the running turn has a message in the timeline. */
  get isOpened() {
    return this.#isOpened;
  }
  /** The seq after the newest message, or after the start of the running step. */
  get boundary() {
    return Math.max(this.#lastMessageSeq, this.#stepStart ?? -1) + 1;
  }
  start(turn) {
    this.#current = turn;
    this.#isOpened = false;
    this.#all.push(turn);
  }
  step(startSeq) {
    this.#stepStart = startSeq;
  }
  note(logged) {
    this.#lastMessageSeq = logged.seq;
    if (logged.covers) return;
    if (logged.inTimeline) this.#isOpened = true;
    if (logged.kind === "prompt") this.#lastPrompt = logged;
    if (logged.stored.role === "assistant") this.#lastReply = logged;
  }
  noteEffect(effect, head) {
    this.#effects.push({ effect, head });
  }
  end(seq, stopped) {
    this.#current.endSeq = seq;
    this.#stepStart = void 0;
    if (stopped) this.#current.ending = "stopped";
  }
  abandon() {
    this.#current.ending = "abandoned";
  }
  brokeDown(head, error) {
    this.#breakdowns.push({ turn: this.#current, from: this.boundary, to: this.#current.endSeq + 1, head, error });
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
    return first < 0 ? [] : undo2.steps.slice(first).reverse().flatMap(({ restores }) => restores);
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
      case "effect":
        turns.noteEffect(event.effect, timeline.head);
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
    const revived = this.aside.set(this.aside.above(this.timeline.head).map((node) => [node, void 0]));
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
    const prompt = belongsToPrompt(message2.source) && turns.lastPrompt?.turn === turns.current && turns.lastPrompt;
    const logged = new LoggedMessage(event, {
      turn: turns.current,
      opens: !turns.isOpened && (attempts.running ? "after-reply" : true),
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
  #endTurn({ seq, outcome, error = "", crashed = false }) {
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
    if (outcome !== "completed" || attempt && !answer) turns.brokeDown(timeline.head, stopped ? null : error);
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
    for (const node of made.filter((one) => !one.leadsTo(shared))) {
      node.readAt(after.place);
      if (node.logged?.isLogged) node.logged.place = after.place;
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
    const inserted = fork === move.head ? left.filter((node) => node.nearest((one) => !one.inserted).leadsTo(fork)) : [];
    const firsts = [left, left.filter((node) => !node.leadsTo(attempt.start))].flatMap(
      (nodes) => nodes.find(({ logged }) => !logged?.inserted) ?? []
    );
    const back = {
      move: { ...move, head: inserted.at(-1) ?? move.head },
      aside: [...aside, ...firsts.map((node) => [node, "void"])]
    };
    this.#make({ id: `${attempt.id}:end`, seq }, withReports(back, head, attempt.seq));
  }
};

// projection/projector.ts
var Projector = class {
  #log;
  #state;
  #cache;
  #answers;
  /** `log` gives all events so far. */
  constructor(log) {
    this.#log = log;
    this.#state = this.#foldAll([]);
  }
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
    const { view, lines, expanded } = this.composition();
    const { reshapedAt, surface } = this.state;
    if (reshapedAt >= seq || expanded.length > 0 && surface.lastStandingSeq >= seq) return void 0;
    const end = lines.findLastIndex(({ anchor }) => anchor.seq < seq);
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
    fold(state, this.#log());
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
    for (const [part, own] of Map.groupBy(hits, (hit) => hit.part)) {
      found.total += countOf(own);
      if (found.matches.length >= MAX_LISTED) continue;
      found.matches.push({ seq: logged.seq, messageId: logged.id, part, ...hitOf(own), visible: view.shows(logged) });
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

// projection/views/revision.ts
var LEANINGS = ["", " Change few words.", " Word it freely.", " Avoid the most obvious wording."];
var MOST_ALTERNATIVES = LEANINGS.length;

// dsh/sources.ts
var PLUGIN = "dsh-retcon";
var NOTICE_SOURCE = { kind: `plugin:${PLUGIN}`, form: "notice", summary: "Regenerate" };

// dsh/sessions/events.ts
var EFFECTS = /* @__PURE__ */ new Map([
  ["goal/change", "goal"],
  ["plan/mode", "planMode"],
  ["permission/preset", "permissions"],
  ["sandbox/mode", "permissions"],
  ["approval/policy", "permissions"]
]);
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
  unknown = /* @__PURE__ */ new Map();
  envelope = { tools: [], contextWindow: void 0 };
  #read;
  constructor(read) {
    this.#read = read;
  }
  one(event) {
    try {
      const read = toLogEvent(event, this.#read) ?? this.#noteEnvelope(event);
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
    const { tools = [], config } = event.data.header;
    Object.assign(this.envelope, { tools, config });
    if (sameRoute(config, this.envelope.chosen ?? {})) this.envelope.chosen = void 0;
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
      const { data, time } = event;
      if (data.point !== PLUGIN) return { seq, type: "legacy", data };
      return { seq, type: "record", id: data.handlerId, time, text: data.matcher };
    }
  }
  if (!("surfaceOp" in event) || !event.surfaceOp || event.ignorable && !/\/(message|result)$/.test(event.type)) {
    const effect = EFFECTS.get(event.type);
    return effect && { seq, type: "effect", effect };
  }
  const derived = read(event);
  const message2 = derived ?? storedMessage(event);
  if (typeof message2.id !== "string" || !Array.isArray(message2.content) || typeof message2.source.kind !== "string") {
    throw new TypeError("Not a message.");
  }
  const kind = derived ? kindOf(message2) : "silent";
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
  header;
  read;
  decoder;
  #lastRequest;
  constructor(header, read) {
    this.header = header;
    this.read = read;
    this.decoder = new EventDecoder(read);
  }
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
    const { projector } = this;
    const seq = projector.state.turns.lastReply?.from;
    if (seq === void 0) return [];
    const known = this.#lastRequest?.seq === seq ? this.#lastRequest.messages : projector.requestAt(seq);
    const then = () => new EventDecoder(this.read).all(this.events().slice(0, seq));
    this.#lastRequest = { seq, messages: known ?? new Projector(then).composition().request() };
    return this.#lastRequest.messages;
  }
  envelope() {
    return this.#folded().envelope;
  }
  /** The model that the session's next turn goes to. Undefined before the first. */
  nextRoute() {
    const { chosen, config } = this.envelope();
    return chosen ?? config;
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

// dsh/erase/joined.ts
var JOINS = /"op":"(continue|substitute)"/;
var isJoining = (row) => isObject(row) && isObject(row.data) && JOINS.test(String(row.data.matcher));
function countJoined(rows, mask, reader) {
  if (!rows.some(isJoining)) return 0;
  try {
    const { header, events } = reader.open(rows);
    return find(new StoredConversation(header, events).projector.view, mask.needle).total;
  } catch {
    return 0;
  }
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
  let open = Buffer.alloc(0);
  try {
    for (const frame of isCompressed(path) ? framesOf(bytes) : [bytes]) {
      open = open.length > 0 ? Buffer.concat([open, frame]) : frame;
      for (let end = open.indexOf("\n"); end >= 0; end = open.indexOf("\n")) {
        addLine(log, open.toString("utf8", 0, end));
        open = open.subarray(end + 1);
      }
    }
  } catch (cause) {
    throw new Error("it cannot be decompressed", { cause });
  }
  log.rest += open.toString();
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
  addRecord(record8) {
    if (!isObject(record8)) return;
    if (isObject(record8.chunk)) this.addChunk(record8.chunk);
    else this.addRun(record8);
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
  for (const row of rows) if (isObject(row) && isObject(row.data)) pass.row(String(row.type), row.data);
  return pass.finish();
}
var Pass = class {
  #mask;
  #content;
  #start;
  #records = [];
  #stream = new Stream();
  #repeats = 0;
  #historyChanged = false;
  constructor(mask) {
    this.#mask = mask;
    this.#content = new Content(mask);
    this.#start = mask.count;
  }
  row(type, data) {
    if (PACKED_RUN.test(type)) this.#stream.addRun(data);
    else if (type === "assistant/chunk") this.#chunk(data);
    else if (type === "assistant/message" || type === "assistant/attempt") this.#reply(data);
    else {
      if (type === "step/end" || type === "llm/retry") this.#endAttempt();
      const before = this.#mask.count;
      if (type === "hook/invoked" && typeof data.matcher === "string") this.#record(data, data.matcher);
      else if (type === "session/title-llm-request") this.#titleRequest(data);
      else this.#content.event(data);
      this.#historyChanged ||= this.#mask.count > before && SENT.test(type);
    }
  }
  finish() {
    this.#endAttempt();
    const count = this.#mask.count - this.#start - this.#repeats;
    if (count > 0) this.#content.finishExcerpts();
    for (const { event, record: record8, before } of this.#records) {
      const after = JSON.stringify(record8);
      if (after !== before) event.matcher = after;
    }
    return count;
  }
  #chunk({ chunk }) {
    if (this.#stream.finish) this.#endAttempt();
    if (isObject(chunk)) this.#stream.addChunk(chunk);
  }
  #endAttempt() {
    const before = this.#mask.count;
    const { finish } = this.#stream;
    this.#stream.mask(this.#mask, this.#content);
    if (finish && this.#mask.count > before) delete finish.replayState;
    this.#stream = new Stream();
  }
  #reply(data) {
    const stream = this.#stream;
    if (Array.isArray(data.stream)) for (const record8 of data.stream) stream.addRecord(record8);
    const before = this.#mask.count;
    this.#content.event(data);
    const own = this.#mask.count - before;
    const source = isObject(data.message) ? data.message.source : void 0;
    if (!isObject(source)) {
      this.#endAttempt();
      return;
    }
    stream.mask(this.#mask, this.#content);
    this.#stream = new Stream();
    if (own > 0) this.#repeats += this.#mask.count - before - own;
    const message2 = data.message;
    const changed = this.#mask.count > before;
    if (changed || this.#historyChanged && replayRuleOf(message2).binds === "prefix") {
      dropSignatures(message2, [source, stream.finish ?? {}]);
    }
    this.#historyChanged ||= changed;
  }
  #record(event, matcher) {
    const record8 = parsed(matcher);
    if (!isObject(record8)) {
      this.#content.event(event);
      return;
    }
    this.#records.push({ event, record: record8, before: JSON.stringify(record8) });
    const before = this.#mask.count;
    this.#content.record(record8);
    const source = isObject(record8.message) ? record8.message.source : void 0;
    if (this.#mask.count > before && isObject(source)) dropSignatures(record8.message, [source]);
  }
  /** DSH's migration builds this request again from the prompts, a line of its own and then JSON, and compares. */
  #titleRequest(data) {
    const [message2] = Array.isArray(data.messages) ? data.messages : [];
    const [block] = isObject(message2) && Array.isArray(message2.content) ? message2.content : [];
    const [, line, json = ""] = /^(.*?\n)(.*)$/s.exec(isObject(block) ? String(block.text) : "") ?? [];
    const prompts = parsed(json);
    if (isObject(block) && Array.isArray(prompts)) {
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

// dsh/erase/spill.ts
import { isUtf8 } from "node:buffer";
import { closeSync as closeSync2, fsyncSync as fsyncSync2, lstatSync, openSync as openSync2, readFileSync as readFileSync2, writeSync } from "node:fs";

// dsh/erase/mask.ts
var MASK = "X";
var MIN_LENGTH = 4;
var NUMBERED_BREAK = "(?:\\r\\n?|\\n)(?: *\\d+: )?";
var cover = ([start, end]) => MASK.repeat(end - start);
var Mask = class {
  needle;
  #count = 0;
  #fold;
  /** As a title or an excerpt would have it: on one line. */
  #inLine;
  constructor({ find: find2, matchCase }) {
    const quoted = ["\n", "\r\n"].map((end) => JSON.stringify(find2.replace(/\r\n?|\n/g, end)).slice(1, -1));
    const forms = [...formsOf(find2, NUMBERED_BREAK), ...quoted.flatMap((form) => formsOf(form))];
    this.needle = new Needle(forms, { matchCase, cut: find2 });
    this.#fold = matchCase ? (text2) => text2 : (text2) => text2.toLowerCase();
    this.#inLine = this.#fold(find2.replace(/\s+/g, " "));
  }
  get count() {
    return this.#count;
  }
  text(text2) {
    return splice(text2, this.#counted(text2, this.needle.spansIn(text2)), cover);
  }
  /** JSON text stays valid: a number becomes a string. */
  json(json) {
    const spans = this.#counted(json, spansInJson(json, this.needle));
    if (spans.length === 0 || !isJson(json)) return splice(json, spans, cover);
    return mapLiterals(
      json,
      spans,
      (literal, own) => literal.startsWith('"') ? splice(literal, own, cover) : `"${MASK.repeat(literal.length - 2)}"`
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
  hasStart(text2) {
    return this.#fold(text2).includes(this.#inLine.slice(0, MIN_LENGTH));
  }
  #sharedAt(text2, at) {
    let length = 0;
    while (at + length < text2.length && this.#fold(text2.charAt(at + length)) === this.#inLine[length]) length++;
    return length;
  }
  /** Without those that are masked already. */
  #counted(text2, spans) {
    const open = spans.filter((span) => text2.slice(...span) !== cover(span));
    this.#count += open.length;
    return open;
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
    else if (Array.isArray(value) || isObject(value)) Object.values(value).forEach(visit);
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
function maskLog({ rows, rest }, mask) {
  return maskRows(rows, mask) + mask.needle.spansIn(rest).length;
}
function titleOf(rows) {
  const row = rows.findLast((one) => isObject(one) && one.type === "session/title");
  return isObject(row) && isObject(row.data) ? String(row.data.title) : void 0;
}
function survey(folder, sought, mask, reader) {
  const found = { sessionId: sessionIdOf(folder), title: null, count: 0, inLogs: 0, unchanged: [] };
  const spills = /* @__PURE__ */ new Set();
  let joined2 = 0;
  for (const path of logsIn(folder)) {
    try {
      const log = readLogFile(path);
      for (const spill of spillFilesOf(log.rows)) spills.add(spill);
      const count = maskLog(log, mask);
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
    } catch (error) {
      if (error.syscall) throw error;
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
function stage(folder, mask, { check }) {
  discardLeftovers(folder);
  for (const [path, log] of soundLogsIn(folder)) {
    if (maskLog(log, mask) === 0) continue;
    writeLogFile(path + STAGED, log.rows, path);
    const { rows, rest } = readLogFile(path + STAGED);
    try {
      if (rest || rows.length !== log.rows.length) throw new Error("it was not written whole");
      const odd = check(rows);
      if (odd > 0 && odd > check(readLogFile(path).rows)) throw new Error("a reply differs from its stream");
    } catch (cause) {
      throw Object.assign(new Error(`${path}: ${cause.message}`), { code: "REFUSED" });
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
var ATTACHED = join3("attachments", "v1", "files");
function filesUnder(folder) {
  const entries = existsSync(folder) ? readdirSync2(folder, { recursive: true, withFileTypes: true }) : [];
  return entries.flatMap((entry) => entry.isFile() ? [join3(entry.parentPath, entry.name)] : []);
}
var isCache = (home, path) => path.startsWith(join3(home, CACHE));
function filesHolding(home, sought, mask) {
  const paths = [...filesUnder(join3(home, ATTACHED)), ...filesUnder(join3(home, "storages"))];
  return paths.flatMap((path) => {
    try {
      const count = isCache(home, path) ? 0 : spansInFile(path, sought).length;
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
  } catch (error) {
    if (error.code === "ENOENT") return "";
    throw error;
  }
}
function sweepCache(home, mask) {
  const cached = [];
  for (const path of filesUnder(join3(home, "storages")).filter((one) => isCache(home, one))) {
    const text2 = textIfThere(path);
    const isCurrent = dirname(path) === join3(home, CACHE, "sessions") && path.endsWith(".json");
    if (isCurrent && mask.needle.spansIn(text2).length > 0) cached.push(basename2(path, ".json"));
    if (!isCurrent && mask.hasStart(text2)) rmSync2(path, { force: true });
  }
  return cached;
}
function dropCached(home, sessionId) {
  rmSync2(join3(home, CACHE, "sessions", `${basename2(sessionId)}.json`), { force: true });
}

// dsh/erase/reader.ts
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
function pathOf(anchor, name2) {
  const find2 = (from, name3) => createRequire(from).resolve(`@deepseek-ai/dsh-${name3}`);
  return find2(find2(find2(anchor, "base/package.json"), "session-persistence-jsonl"), name2);
}
async function loadReader(anchor) {
  const load = (name2) => import(pathToFileURL(pathOf(anchor, name2)).href);
  const formats = await load("session-format-catalog");
  const streams = await load("llm");
  const catalog = formats.createSessionFormatCatalogWithChildren([]);
  function addsUp({ type, data }) {
    if (type !== "assistant/message" || data.stream.length === 0) return true;
    const assembler = new streams.BlockAssembler();
    for (const { chunk } of streams.expandAssistantStream(data.stream)) assembler.push(chunk);
    return isDeepStrictEqual(data.message.content, data.interrupted ? assembler.interruptedBlocks() : assembler.blocks()) && isDeepStrictEqual(data.message.source.replayState, assembler.replayState);
  }
  const open = ([header, ...rows]) => {
    const restore2 = catalog.createRestore(header, { recovery: "strict", validation: "current" });
    for (const row of rows) restore2.decodeRow(row);
    return restore2.finish();
  };
  return { open, check: (rows) => open(rows).events.filter((event) => !addsUp(event)).length };
}

// dsh/erase/disk.ts
var foldersIn = (folder) => readdirSync3(folder, { withFileTypes: true }).flatMap((entry) => entry.isDirectory() ? join4(folder, entry.name) : []);
var Disk = class {
  #options;
  #mask;
  #reader;
  constructor(options) {
    this.#options = options;
    this.#mask = new Mask(options.sought);
  }
  /** One for each session. */
  folders() {
    const { sessions } = this.#options;
    return existsSync2(sessions) ? foldersIn(sessions).flatMap(foldersIn) : [];
  }
  async survey(folder) {
    return survey(folder, this.#options.sought, this.#mask, await this.#loadReader());
  }
  maskSpills(folder) {
    maskSpills(folder, this.#options.sought);
  }
  async stage(folder) {
    stage(folder, this.#mask, await this.#loadReader());
  }
  commit(folder) {
    commit(folder);
  }
  discardLeftovers(folder) {
    discardLeftovers(folder);
  }
  filesHolding() {
    return filesHolding(this.#options.home, this.#options.sought, this.#mask);
  }
  renameAttached(keepOld) {
    renameAttached(this.#options.home, this.#mask, keepOld);
  }
  dropCached(sessionId) {
    dropCached(this.#options.home, sessionId);
  }
  sweepCache() {
    return sweepCache(this.#options.home, this.#mask);
  }
  #loadReader() {
    this.#reader ??= loadReader(this.#options.anchor);
    return this.#reader;
  }
};

// dsh/erase/worker.ts
var disk = new Disk(workerData);
parentPort?.on("message", async ({ method, args }) => {
  let answer;
  try {
    answer = { value: await Reflect.apply(disk[method], disk, args) };
  } catch (error) {
    const { message: message2, code } = error;
    answer = { error: { message: message2, code } };
  }
  parentPort?.postMessage(answer);
});
