// workspace/worker.ts
import { workerData } from "node:worker_threads";

// workspace/text/lines.ts
import { diffArrays, FILE_HEADERS_ONLY, formatPatch, structuredPatch } from "diff";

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

// workspace/text/lines.ts
var BOUNDS = { maxEditLength: 2e3, timeout: 5e3 };
var isText = (bytes) => bytes.length <= TEXT_BYTES && !bytes.includes(0);
var decoded = ({ buffer, byteOffset, length }, encoding) => Buffer.from(buffer, byteOffset, length).toString(encoding);
var split = (text) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
var linesOf = (bytes) => split(decoded(bytes, "latin1"));
function sharedWith(other, lines, start, end) {
  const positions = [];
  for (let at = start; at < end; at++) if (other.has(lines[at] ?? "")) positions.push(at);
  return positions;
}
function changedLines(old, next) {
  let [start, oldEnd, nextEnd] = [0, old.length, next.length];
  while (start < Math.min(oldEnd, nextEnd) && old[start] === next[start]) start++;
  while (start < Math.min(oldEnd, nextEnd) && old[oldEnd - 1] === next[nextEnd - 1])
    [oldEnd, nextEnd] = [oldEnd - 1, nextEnd - 1];
  const inOld = sharedWith(new Set(next.slice(start, nextEnd)), old, start, oldEnd);
  const inNext = sharedWith(new Set(old.slice(start, oldEnd)), next, start, nextEnd);
  const numbers = /* @__PURE__ */ new Map();
  const numberOf = (line) => numbers.get(line) ?? numbers.set(line, numbers.size).size - 1;
  const parts = diffArrays(
    inOld.map((at) => numberOf(old[at])),
    inNext.map((at) => numberOf(next[at])),
    BOUNDS
  );
  if (!parts) return void 0;
  const removals = new Uint8Array(old.length).fill(1, start, oldEnd);
  const additions = new Uint8Array(next.length).fill(1, start, nextEnd);
  let [oldAt, nextAt] = [0, 0];
  for (const { added, removed, count } of parts) {
    if (!added && !removed) {
      for (const at of inOld.slice(oldAt, oldAt + count)) removals[at] = 0;
      for (const at of inNext.slice(nextAt, nextAt + count)) additions[at] = 0;
    }
    if (!added) oldAt += count;
    if (!removed) nextAt += count;
  }
  return [removals, additions];
}
function hunksBetween(old, next) {
  const [removals, additions] = changedLines(old, next) ?? [];
  if (!removals || !additions) return void 0;
  const hunks = [];
  for (let oldAt = 0, nextAt = 0; oldAt < old.length || nextAt < next.length; oldAt++, nextAt++) {
    const [start, from] = [oldAt, nextAt];
    while (removals[oldAt]) oldAt++;
    while (additions[nextAt]) nextAt++;
    if (oldAt > start || nextAt > from) hunks.push({ start, end: oldAt, lines: next.slice(from, nextAt) });
  }
  return hunks;
}
function applied(base, hunks, start, end) {
  const made = hunks.map(
    (hunk, at) => base.slice(hunks[at - 1]?.end ?? start, hunk.start).concat(hunk.lines).join("")
  );
  return made.join("") + base.slice(hunks.at(-1)?.end ?? start, end).join("");
}
function merge(current, before, after) {
  if (![current, before, after].every(isText)) return "not-text";
  const base = linesOf(before);
  const [ours, theirs] = [hunksBetween(base, linesOf(current)), hunksBetween(base, linesOf(after))];
  if (!ours || !theirs) return "too-different";
  const regions = [];
  for (const hunk of [...ours, ...theirs].sort((a, b) => a.start - b.start)) {
    const last = regions.at(-1);
    if (last && hunk.start <= last.end) {
      last.end = Math.max(last.end, hunk.end);
      last.hunks.push(hunk);
    } else regions.push({ start: hunk.start, end: hunk.end, hunks: [hunk] });
  }
  const isOurs = new Set(ours);
  const merged = [];
  for (const { start, end, hunks } of regions) {
    const sides = Map.groupBy(hunks, (hunk) => isOurs.has(hunk)).values();
    const [text = "", other = text] = [...sides].map((side) => applied(base, side, start, end));
    if (text !== other) return "overlap";
    merged.push({ start, end, lines: [text] });
  }
  return Buffer.from(applied(base, merged, 0, base.length), "latin1");
}
function countLines(before, after) {
  if (!isText(before) || !isText(after)) return { added: 0, removed: 0 };
  const [old, next] = [linesOf(before), linesOf(after)];
  const [removed = old.length, added = next.length] = changedLines(old, next)?.map((flags) => flags.reduce((sum, flag) => sum + flag, 0)) ?? [];
  return { added, removed };
}
function unifiedDiff(before, after) {
  if (!isText(before) || !isText(after)) return "";
  const [old, next] = [decoded(before, "utf8"), decoded(after, "utf8")];
  const patch = structuredPatch("", "", old, next, "", "", { context: 3, ...BOUNDS });
  if (!patch) return wholeHunk(old, next);
  const text = formatPatch(patch, FILE_HEADERS_ONLY);
  return patch.hunks.length === 0 ? "" : text.slice(text.indexOf("@@"));
}
function wholeHunk(before, after) {
  const marked = (text, mark2) => split(text).map((line) => `${mark2}${line.replace(/\n$/, "")}
`);
  const [removed, added] = [marked(before, "-"), marked(after, "+")];
  const range = ({ length }) => `${Math.min(length, 1)},${length}`;
  return `@@ -${range(removed)} +${range(added)} @@
${removed.join("")}${added.join("")}`;
}

// workspace/text/texts.ts
var TEXT_JOBS = { merge, countLines, unifiedDiff };
var onThisThread = async (job, ...args) => Reflect.apply(TEXT_JOBS[job], void 0, args);

// workspace/thread.ts
import { parentPort, Worker } from "node:worker_threads";
var workerFor = (role) => new Worker(new URL("./worker.js", import.meta.url), { workerData: role, execArgv: ["--no-warnings"] });
var Thread = class {
  constructor(spawn, report = () => {
  }) {
    this.spawn = spawn;
    this.report = report;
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
    const id = ++this.#asked;
    const answer = Promise.withResolvers();
    this.#waiting.set(id, answer);
    this.#worker.postMessage({ id, method, args });
    return await answer.promise;
  }
  async close() {
    this.#closed = true;
    await this.#worker?.terminate();
  }
  #start() {
    const worker = this.spawn();
    let failure = new Error("The thread for files has stopped");
    worker.on("message", (reply2) => {
      if ("progress" in reply2) return this.report(reply2.progress);
      const answer = this.#waiting.get(reply2.id);
      this.#waiting.delete(reply2.id);
      if (reply2.error === void 0) answer?.resolve(reply2.value);
      else answer?.reject(Object.assign(new Error(reply2.error.message), reply2.error));
    });
    worker.on("error", (error) => {
      failure = error;
    });
    worker.on("exit", () => {
      this.#worker = void 0;
      for (const answer of this.#waiting.values()) answer.reject(failure);
      this.#waiting.clear();
    });
    worker.unref();
    return worker;
  }
};
var reply = (message) => parentPort?.postMessage(message);
function serve(api) {
  parentPort?.on("message", async ({ id, method, args }) => {
    try {
      reply({ id, value: await Reflect.apply(Reflect.get(api, method), api, args) });
    } catch (error) {
      const { message, code } = error;
      reply({ id, error: { message, code } });
    }
  });
}

// workspace/capture/recorder.ts
import { resolve as resolve8 } from "node:path";

// workspace/content.ts
var ABSENT = { kind: "absent" };
var unknown = (why) => ({ kind: "unknown", why });
var isFolderPath = (path) => path.endsWith("/");
function same(a, b) {
  if (a.kind === "file") return b.kind === "file" && a.hash === b.hash && a.mode === b.mode;
  if (a.kind === "link") return b.kind === "link" && a.target === b.target;
  if (a.kind === "folder") return b.kind === "folder" && a.mode === b.mode;
  return a.kind === "absent" && b.kind === "absent";
}
var reversed = (transition) => ({
  ...transition,
  before: transition.after,
  after: transition.before
});
function joined(transitions) {
  const result = [];
  for (const { path, before, after } of transitions) {
    const last = result.at(-1);
    const start = last && same(last.after, before) ? result.pop()?.before : void 0;
    if (!same(start ?? before, after)) result.push({ path, before: start ?? before, after });
  }
  return result;
}
var hashesOf = (transitions) => transitions.flatMap(({ before, after }) => [before, after]).flatMap((side) => side.kind === "file" ? side.hash : []);

// workspace/disk.ts
import { createHash, hash } from "node:crypto";
import {
  closeSync,
  constants,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync
} from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";

// workspace/attributes.ts
import { createRequire } from "node:module";
var ACL = "system.posix_acl_access";
var OF_THE_BYTES = /^security\.(capability|ima|evm)$/;
var OF_THE_SYSTEM = /^(security|trusted)\.|^com\.apple\.provenance$/;
var OF_THE_OWNER = /^(user|system)\./;
var RECORDED_BYTES = 65536;
var loaded;
function library() {
  try {
    if (loaded === void 0) loaded = createRequire(import.meta.url)("@napi-rs/xattr");
  } catch {
    loaded = null;
  }
  return loaded;
}
function read(absolute, except, maxBytes = Infinity) {
  try {
    const entries = (library()?.listAttributesSync(absolute) ?? []).flatMap((name) => {
      const value = except.test(name) ? void 0 : library()?.getAttributeSync(absolute, name);
      return value && value.length <= maxBytes ? [[name, value.toString("hex")]] : [];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : void 0;
  } catch {
    return void 0;
  }
}
function recordAttributes(absolute) {
  const attributes = read(absolute, OF_THE_SYSTEM, RECORDED_BYTES);
  return attributes && { attributes };
}
function giveAttributes(made, recorded, replaced) {
  const wanted = { ...recorded, ...replaced && read(replaced, OF_THE_BYTES) };
  const inherited = read(made, OF_THE_SYSTEM) ?? {};
  const names2 = Object.keys({ ...inherited, ...wanted }).filter((name) => wanted[name] !== inherited[name]);
  for (const name of names2.sort((a, b) => Number(a === ACL) - Number(b === ACL))) {
    const value = wanted[name];
    try {
      if (value === void 0) library()?.removeAttributeSync(made, name);
      else library()?.setAttributeSync(made, name, Buffer.from(value, "hex"));
    } catch (cause) {
      if (OF_THE_OWNER.test(name)) throw Object.assign(new Error(`${name} cannot be set`, { cause }), { code: name });
    }
  }
}

// workspace/paths.ts
import { isAbsolute, relative, sep } from "node:path";
var pathIn = (root, absolute) => relative(root, absolute).split(sep).join("/");
var isOutside = (path) => path === ".." || path.startsWith("../") || isAbsolute(path);
var contains = (root, absolute) => !isOutside(pathIn(root, absolute));
function foldersAbove(path) {
  const folders = [];
  for (let end = path.lastIndexOf("/", path.length - 2); end > 0; end = path.lastIndexOf("/", end - 1)) {
    folders.push(path.slice(0, end + 1));
  }
  return folders.filter((folder) => !/(^|\/)\.\.\/$/.test(folder));
}
var byPathDeepestFirst = (all) => [...Map.groupBy(all, ({ path }) => path)].sort(([a], [b]) => b.length - a.length);
var INVISIBLE = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g;
var isGit = (name) => /^(\.git|git~1)[. ]*(:.*)?$/i.test(name.replace(INVISIBLE, ""));
var isReserved = (name, platform = process.platform) => platform === "win32" && /^(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\.|$)|[<>:"|?*]|[^.][. ]+$/i.test(name);
var isMisread = (name) => name.includes("\uFFFD");
var isArchive = (path) => /\.(zip|tar|tgz|tbz2?|txz|gz|bz2|xz|zst|7z|rar|lz4?|lzma|br|bundle|gpg|age|enc|bak)$/i.test(path);

// workspace/disk.ts
var hashOf = (bytes) => hash("sha256", bytes);
var codeOf = (error) => error.code ?? "UNKNOWN";
var IF_THERE = { throwIfNoEntry: false };
var statOf = (absolute) => lstatSync(absolute, IF_THERE);
function tryStat(absolute) {
  try {
    return statOf(absolute);
  } catch {
    return void 0;
  }
}
var folderOf = (absolute, stats) => ({
  kind: "folder",
  mode: stats.mode & 4095,
  ...recordAttributes(absolute)
});
function isAnotherProcess(pid) {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}
function spelledOnDisk(absolute) {
  const stats = tryStat(absolute);
  if (stats && !stats.isSymbolicLink()) return realPathOf(absolute);
  const [parent, name] = [dirname(absolute), basename(absolute)];
  if (parent === absolute) return absolute;
  const folder = realPathOf(parent);
  const names2 = stats ? namesIn(folder) : [name];
  const folded = (text) => text.normalize().toLowerCase();
  return join(folder, names2.includes(name) ? name : names2.find((other) => folded(other) === folded(name)) ?? name);
}
function realPathOf(absolute) {
  try {
    return realpathSync.native(absolute);
  } catch {
    return dirname(absolute) === absolute ? absolute : join(realPathOf(dirname(absolute)), basename(absolute));
  }
}
function namesIn(folder) {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
function hashInParts(descriptor) {
  const [digest, part] = [createHash("sha256"), Buffer.allocUnsafe(MIB)];
  for (let size = readSync(descriptor, part); size > 0; size = readSync(descriptor, part)) {
    digest.update(part.subarray(0, size));
  }
  return digest.digest("hex");
}
function readContent(absolute, stats, fileBytes, heldBytes = fileBytes) {
  if (stats.size > fileBytes) return { content: unknown("too-large") };
  try {
    if (stats.isSymbolicLink()) {
      const target = readlinkSync(absolute);
      return { content: isMisread(target) ? unknown("unreadable") : { kind: "link", target } };
    }
    if (!stats.isFile()) return { content: unknown("unreadable") };
    const file = { kind: "file", mode: stats.mode & 511, ...recordAttributes(absolute) };
    const descriptor = openSync(absolute, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    try {
      if (stats.size > heldBytes) return { content: { ...file, hash: hashInParts(descriptor) } };
      const bytes = readFileSync(descriptor);
      return { content: { ...file, hash: hashOf(bytes) }, bytes };
    } finally {
      closeSync(descriptor);
    }
  } catch {
    return { content: unknown("unreadable") };
  }
}
function look(root, path, fileBytes, heldBytes = fileBytes) {
  const absolute = resolve(root, path);
  const names2 = absolute.slice(parse(absolute).root.length).split(/[\\/]/);
  if (path.split("/").some(isGit)) return { content: unknown("git") };
  if (names2.some((name) => isReserved(name))) return { content: unknown("unreadable") };
  const obstructed = (obstacle) => ({ content: unknown("obstructed"), obstacle });
  try {
    for (const folder of foldersAbove(path).reverse()) {
      const stats2 = statOf(resolve(root, folder));
      if (!stats2) return { content: ABSENT };
      if (!stats2.isDirectory()) return obstructed(folder.slice(0, -1));
    }
    const stats = statOf(absolute);
    const isUnopenable = !stats && isMisread(path) && namesIn(dirname(absolute)).includes(basename(absolute));
    if (!stats) return { content: isUnopenable ? unknown("unreadable") : ABSENT };
    const found = pathIn(root, spelledOnDisk(absolute)) + (stats.isDirectory() ? "/" : "");
    if (found !== path) return obstructed(found);
    return isFolderPath(path) ? { content: folderOf(absolute, stats) } : readContent(absolute, stats, fileBytes, heldBytes);
  } catch {
    return { content: unknown("unreadable") };
  }
}

// workspace/git/checkouts.ts
import { dirname as dirname4 } from "node:path";

// workspace/git/repository.ts
import { statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname as dirname3, join as join2, resolve as resolve2 } from "node:path";

// workspace/git/ignores.ts
import { readFileSync as readFileSync2 } from "node:fs";
import ignore from "ignore";
function textOf(file) {
  try {
    return new TextDecoder().decode(readFileSync2(file));
  } catch {
    return "";
  }
}
var asBytes = (text) => text.replace(
  new RegExp("\\P{ASCII}+", "gu"),
  (run) => Array.from(Buffer.from(run), (byte) => String.fromCharCode(57344 + byte)).join("")
);
var isIgnored = ({ matcher }, path) => matcher.ignores(asBytes(path));
function topIgnores(text, ignoreCase, previous) {
  if (previous?.text === text && previous.ignoreCase === ignoreCase) return previous;
  const matcher = ignore({ ignorecase: ignoreCase, allowRelativePaths: true }).add(asBytes(text));
  return { text, matcher, ignoreCase, outer: void 0 };
}
function fromTop(line, folder) {
  const [, negation, pattern] = /^(!?)(.*)$/s.exec(line) ?? [];
  if (line.startsWith("#") || !pattern || /^\/? *$/.test(pattern)) return [];
  const isAnchored = /\/(?! *$)/.test(pattern);
  const prefix = folder.replace(/[\\*?[\]]/g, "\\$&");
  return [`${negation}/${prefix}${isAnchored ? pattern.replace(/^\//, "") : `**/${pattern}`}`];
}
function ignoresIn(absolute, folder, outer, previous) {
  const file = `${absolute}/.gitignore`;
  const text = tryStat(file)?.isFile() ? textOf(file) : "";
  if (text === "") return outer;
  if (previous?.text === text && previous.outer === outer) return previous;
  const { ignoreCase } = outer;
  const rules = text.split(/\r?\n/).flatMap((line) => folder === "" ? line : fromTop(line, folder));
  const matcher = ignore({ ignorecase: ignoreCase, allowRelativePaths: true }).add(outer.matcher).add(rules.map(asBytes));
  return { text, matcher, ignoreCase, outer };
}

// workspace/git/run.ts
import { execFile } from "node:child_process";
import { dirname as dirname2 } from "node:path";
import { promisify } from "node:util";
var PATIENCE_MS = 8e3;
var SELECTORS = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|NAMESPACE|CONFIG)$/;
async function askGit(folder, ...args) {
  const inherited = Object.entries(process.env).filter(([name]) => !SELECTORS.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    GIT_CEILING_DIRECTORIES: dirname2(folder),
    GIT_OPTIONAL_LOCKS: "0",
    GIT_NO_LAZY_FETCH: "1",
    GIT_ALLOW_PROTOCOL: ""
  };
  const options = { cwd: dirname2(process.execPath), env, timeout: PATIENCE_MS, maxBuffer: 2 ** 28, windowsHide: true };
  return promisify(execFile)("git", ["-C", folder, "-c", "core.fsmonitor=false", ...args], options).then(
    ({ stdout }) => stdout,
    () => void 0
  );
}

// workspace/git/repository.ts
function versionOf(file) {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats ? `${stats.ino} ${stats.ctimeMs} ${stats.size}` : "";
  } catch {
    return "";
  }
}
var Remembered = class {
  #last;
  get(files, ask) {
    const versions = files.map(versionOf).join();
    if (this.#last?.versions !== versions) this.#last = { versions, answer: ask() };
    return this.#last.answer;
  }
};
var configHome = () => join2(process.env.XDG_CONFIG_HOME || join2(homedir(), ".config"), "git");
var userConfigs = () => process.env.GIT_CONFIG_GLOBAL ? [process.env.GIT_CONFIG_GLOBAL] : [join2(homedir(), ".gitconfig"), join2(configHome(), "config")];
var Repository = class {
  constructor(top) {
    this.top = top;
  }
  top;
  #config = new Remembered();
  #tracked = new Remembered();
  #state = new Remembered();
  /** Configuration files that git turned out to read, through `include` for one. */
  #included = [];
  #ignores;
  get isLinkedWorktree() {
    const { own, common } = this.#folders();
    return own !== common;
  }
  async listing() {
    const { own, common } = this.#folders();
    const configs = [...userConfigs(), join2(common, "config"), join2(own, "config.worktree")];
    const [{ excludes, ignoreCase }, tracked] = await Promise.all([
      this.#config.get([...configs, ...this.#included], () => this.#readConfig(configs)),
      this.#tracked.get([join2(own, "index")], () => this.#readIndex(own))
    ]);
    const text = `${textOf(excludes)}
${textOf(join2(common, "info", "exclude"))}`;
    this.#ignores = topIgnores(text, ignoreCase, this.#ignores);
    return { ignores: this.#ignores, isTracked: (path) => tracked.has(path) || tracked.has(path.normalize()) };
  }
  state() {
    const { own, common } = this.#folders();
    const named = /^ref: refs\/heads\/(.+)/.exec(textOf(join2(own, "HEAD")))?.[1];
    const files = [
      ...["HEAD", "logs/HEAD", "reftable/tables.list"].map((name) => join2(own, name)),
      ...["refs/heads", `refs/heads/${named}`, "packed-refs", "logs/refs/stash", "reftable/tables.list"].map(
        (name) => join2(common, name)
      )
    ];
    return this.#state.get(files, () => this.#readState(named ?? null, own === common));
  }
  /** The paths that differ between two commits, or undefined when git cannot tell. */
  async differences(from, to) {
    if (from === null || to === null) return void 0;
    const names2 = await askGit(this.top, "diff-tree", "-r", "-z", "--name-only", "--no-renames", from, to);
    return names2 === void 0 ? void 0 : new Set(names2.split("\0"));
  }
  /** In a linked worktree or a submodule, `.git` is a file that names the real folder. */
  #folders() {
    const dotGit = join2(this.top, ".git");
    const linked = tryStat(dotGit)?.isFile() ? /^gitdir: (.+)/.exec(textOf(dotGit))?.[1] : void 0;
    const own = linked ? resolve2(this.top, linked) : dotGit;
    return { own, common: linked ? resolve2(own, textOf(join2(own, "commondir")).trim()) : own };
  }
  async #readConfig(files) {
    const listed = files.some(tryStat) ? await askGit(this.top, "config", "-z", "--list", "--show-origin") : void 0;
    const entries = [...(listed ?? "").matchAll(/(?:file:)?([^\0]*)\0([^\n\0]*)\n?([^\0]*)\0/g)];
    const origins = new Set(entries.map(([, origin = ""]) => resolve2(this.top, origin)));
    this.#included = [...origins].filter((file) => !files.includes(file) && tryStat(file));
    const setting = (key) => entries.findLast((entry) => entry[2] === key)?.[3];
    const excludes = setting("core.excludesfile")?.replace(/^~(?=\/)/, homedir) ?? join2(configHome(), "ignore");
    return {
      excludes: resolve2(this.top, excludes),
      ignoreCase: /^(true|yes|on|1|)$/i.test(setting("core.ignorecase") ?? "false")
    };
  }
  async #readIndex(own) {
    const listed = tryStat(join2(own, "index")) ? await askGit(this.top, "ls-files", "-z", "--cached") : void 0;
    const tracked = /* @__PURE__ */ new Set();
    for (const path of listed?.split("\0") ?? []) {
      tracked.add(path);
      if (tracked.has(path.slice(0, path.lastIndexOf("/") + 1))) continue;
      for (const folder of foldersAbove(path)) tracked.add(folder);
    }
    return tracked;
  }
  async #readState(named, isMain) {
    const refs = await askGit(
      this.top,
      "for-each-ref",
      "--format=%(HEAD) %(objectname) %(refname)",
      "refs/heads",
      "refs/stash"
    );
    const rows = [...(refs ?? "").matchAll(/^(.) (\w+) refs\/heads\/(.+)$/gm)];
    const current = rows.find(([, mark2]) => mark2 === "*");
    const detached = current ? void 0 : await askGit(this.top, "rev-parse", "-q", "--verify", "HEAD");
    const stashes = isMain && refs?.includes(" refs/stash") ? await askGit(this.top, "rev-list", "-g", "refs/stash") : "";
    const own = isMain ? rows : rows.filter((row) => row === current);
    return {
      repository: this.top,
      branch: current?.[3] ?? (detached ? null : named),
      commit: current?.[2] ?? detached?.trim() ?? null,
      branches: new Map(own.map(([, , commit = "", branch = ""]) => [branch, commit])),
      stashes: stashes?.match(/\w+/g) ?? []
    };
  }
};
var MAX_REMEMBERED = 256;
var known = /* @__PURE__ */ new Map();
function repositoryAt(top) {
  const repository = known.get(top) ?? new Repository(top);
  if (known.size >= MAX_REMEMBERED) known.clear();
  known.set(top, repository);
  return repository;
}
function repositoryAround(folder) {
  if (tryStat(join2(folder, ".git"))) return repositoryAt(folder);
  return dirname3(folder) === folder ? void 0 : repositoryAround(dirname3(folder));
}
var checkoutOf = ({ repository, branch, commit }) => ({ repository, branch, commit });

// workspace/git/checkouts.ts
var Checkouts = class {
  #byFolder = /* @__PURE__ */ new Map();
  #states = /* @__PURE__ */ new Map();
  #differences = /* @__PURE__ */ new Map();
  /** What is checked out now around a file. */
  async around(absolute) {
    const folder = dirname4(absolute);
    if (!this.#byFolder.has(folder)) this.#byFolder.set(folder, repositoryAround(folder));
    const repository = this.#byFolder.get(folder);
    if (repository && !this.#states.has(repository)) this.#states.set(repository, repository.state().then(checkoutOf));
    return repository && this.#states.get(repository);
  }
  /** Whether another branch is checked out than `then`, and the file is not the same on both. */
  async differsByBranch(absolute, then) {
    const now = await this.around(absolute);
    if (now?.repository !== then.repository || now.branch === then.branch && now.branch !== null) return false;
    if (now.commit === then.commit && (now.commit !== null || now.branch === then.branch)) return false;
    const key = `${then.commit} ${now.repository}`;
    if (!this.#differences.has(key)) {
      this.#differences.set(key, repositoryAt(now.repository).differences(then.commit, now.commit));
    }
    return (await this.#differences.get(key))?.has(pathIn(now.repository, absolute).normalize()) ?? true;
  }
};

// workspace/store/database.ts
import { closeSync as closeSync2, mkdirSync, openSync as openSync2, renameSync, rmSync, statfsSync } from "node:fs";
import { dirname as dirname5, join as join3 } from "node:path";
import { DatabaseSync } from "node:sqlite";
var SETTINGS = `
  PRAGMA busy_timeout = 3000;
  PRAGMA page_size = 16384;
  PRAGMA auto_vacuum = INCREMENTAL;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA journal_size_limit = 8388608;
  PRAGMA cache_size = -16384;
`;
var AMONG = "IN (SELECT value FROM json_each(?))";
var CORRUPT = 11;
var FULL = 13;
var NOT_A_DATABASE = 26;
var resultOf = (error) => (error.errcode ?? 0) & 255;
var isDamage = (error) => [CORRUPT, NOT_A_DATABASE].includes(resultOf(error));
var isStoreFull = (error) => resultOf(error) === FULL;
var fileIn = (folder) => join3(folder, "store.sqlite");
var damagedIn = (folder) => join3(folder, "damaged.sqlite");
var hasStore = (folder) => statOf(fileIn(folder)) !== void 0;
function setAside(folder) {
  const file = fileIn(folder);
  if (statOf(file)) renameSync(file, damagedIn(folder));
  for (const suffix of ["-wal", "-shm"]) rmSync(file + suffix, { force: true });
}
var Database = class {
  #file;
  #inode;
  #identity;
  #sqlite;
  #statements = /* @__PURE__ */ new Map();
  #writing = false;
  constructor(folder) {
    this.#file = fileIn(folder);
    mkdirSync(dirname5(folder), { recursive: true });
    mkdirSync(folder, { recursive: true, mode: 448 });
    if (!statOf(this.#file)) closeSync2(openSync2(this.#file, "a", 384));
    const stats = statOf(this.#file);
    this.#inode = stats?.ino;
    this.#identity = `${stats?.ino} ${stats?.birthtimeMs}`;
    this.#sqlite = new DatabaseSync(this.#file);
    try {
      this.#sqlite.exec(SETTINGS);
    } catch (error) {
      this.#sqlite.close();
      throw error;
    }
  }
  /** The user may delete the store at any time, and an open handle would not notice. */
  get removed() {
    return statOf(this.#file)?.ino !== this.#inode;
  }
  /** Ids from another opening of the store hold in this one, unless the store was deleted or set aside in between. */
  isSameFileAs(other) {
    return this.#identity === other.#identity;
  }
  /** What the rows take, whether or not they are committed. */
  get usedBytes() {
    const sql = `SELECT (page_count - freelist_count) * page_size AS bytes
      FROM pragma_page_count, pragma_freelist_count, pragma_page_size`;
    return this.get(sql)?.bytes ?? 0;
  }
  /** What is free on the store's disk, and how much of that a capture may take: all but a tenth of the disk, or 1 GiB. */
  diskRoom() {
    const { bavail, blocks, bsize } = statfsSync(dirname5(this.#file));
    return { free: bavail * bsize, spare: bavail * bsize - Math.min(blocks * bsize / 10, 1024 * MIB) };
  }
  all(sql, ...values) {
    return this.#prepared(sql).all(...values);
  }
  get(sql, ...values) {
    return this.#prepared(sql).get(...values);
  }
  /** For a query of one column. */
  column(sql, ...values) {
    return this.all(sql, ...values).flatMap(Object.values);
  }
  /** Returns the id of the row that it inserted, or 0 if it changed none. */
  write(sql, ...values) {
    this.begin();
    const { changes, lastInsertRowid } = this.#prepared(sql).run(...values);
    return changes > 0 ? Number(lastInsertRowid) : 0;
  }
  /** Several statements without values. */
  script(sql) {
    this.begin();
    this.#sqlite.exec(sql);
  }
  /** From now until the commit, no other process writes. */
  begin() {
    if (!this.#writing) this.#sqlite.exec("BEGIN IMMEDIATE");
    this.#writing = true;
  }
  /** What is committed survives the death of the process. */
  commit() {
    if (!this.#writing) return;
    this.#sqlite.exec("COMMIT");
    this.#writing = false;
  }
  /** Commits a write and waits for the disk, so that it and all before it survive a power cut too. */
  durably(write2) {
    this.commit();
    this.#sqlite.exec("PRAGMA synchronous = FULL");
    write2();
    this.commit();
    this.#sqlite.exec("PRAGMA synchronous = NORMAL");
  }
  /** Gives the room of deleted rows back to the disk. */
  shrink() {
    this.commit();
    this.#sqlite.exec("PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(TRUNCATE)");
  }
  /** Writes the file anew, so that nothing of a deleted row stays in it or in its log. */
  rebuild() {
    this.commit();
    this.#sqlite.exec("VACUUM");
    if (this.get("PRAGMA wal_checkpoint(TRUNCATE)")?.busy)
      throw new Error("Another process is using the store");
  }
  close() {
    this.#sqlite.close();
  }
  #prepared(sql) {
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
};

// workspace/store/contents.ts
var WORTH = {
  /** A call replaced or made it. */
  captured: 0,
  /** A restore replaced it, so an undo needs it. */
  replaced: 1,
  /** A restore replaced it against a conflict or a doubt: it may be someone's work, and nowhere else. */
  lastCopy: 2
};
var MEASURE_EVERY_BYTES = 32 * MIB;
var MEASURE_EVERY_SHARE = 1 / 16;
var OVERHEAD_BYTES = 400;
var UNUSED = `NOT EXISTS (SELECT 1 FROM holds WHERE content = contents.id)
  AND NOT EXISTS (SELECT 1 FROM baselines WHERE content = contents.id)`;
var Contents = class {
  constructor(database) {
    this.database = database;
  }
  database;
  /** What `capture` may add before it looks at the disk again. */
  #allowance = 0;
  /** Marks a session's family as used now, and returns the family's id. */
  family(name, session) {
    const database = this.database;
    database.write(
      `INSERT INTO families (name, used) VALUES (?, (SELECT coalesce(max(used), 0) + 1 FROM families))
       ON CONFLICT (name) DO UPDATE SET used = excluded.used`,
      name
    );
    const id = database.get("SELECT id FROM families WHERE name = ?", name)?.id ?? 0;
    database.write("INSERT OR IGNORE INTO sessions VALUES (?, ?)", session, id);
    return id;
  }
  /** Keeps a copy, unless that would leave the disk too little room. */
  capture(hash2, bytes) {
    const cost = 2 * (bytes.length + OVERHEAD_BYTES);
    if (cost > this.#allowance) {
      if (this.sizeOf(hash2) !== void 0) return true;
      this.database.commit();
      const { spare } = this.database.diskRoom();
      this.#allowance = Math.min(spare, cost + Math.min(MEASURE_EVERY_BYTES, spare * MEASURE_EVERY_SHARE));
      if (cost > this.#allowance) return false;
    }
    if (this.#add(hash2, bytes)) this.#allowance -= cost;
    return true;
  }
  /** Keeps a copy that a restore needs. One that is there already is not trusted. */
  put(hash2, bytes) {
    if (this.#add(hash2, bytes) || this.get(hash2)) return;
    this.database.write("INSERT OR REPLACE INTO bytes SELECT id, ? FROM contents WHERE hash = unhex(?)", bytes, hash2);
  }
  hold(family, hash2, worth) {
    this.database.write(
      `INSERT INTO holds SELECT id, ?, ?, ? FROM contents WHERE hash = unhex(?)
       ON CONFLICT DO UPDATE SET worth = max(worth, excluded.worth), since = excluded.since`,
      family,
      worth,
      Date.now(),
      hash2
    );
  }
  /** Undefined when there is no copy. */
  sizeOf(hash2) {
    return this.database.get("SELECT size FROM contents WHERE hash = unhex(?)", hash2)?.size;
  }
  /** Undefined when it was pruned or is damaged. */
  get(hash2) {
    const row = this.database.get(
      "SELECT data FROM bytes JOIN contents ON id = content WHERE hash = unhex(?)",
      hash2
    );
    const bytes = row && (row.data ?? new Uint8Array());
    return bytes && hashOf(bytes) === hash2 ? bytes : void 0;
  }
  bytesWorth(worth) {
    const sql = "SELECT total(size) AS size FROM contents WHERE id IN (SELECT content FROM holds WHERE worth >= ?)";
    return this.database.get(sql, worth)?.size ?? 0;
  }
  /** Deletes those of `ids` that nothing needs, or else all such. */
  sweep(ids) {
    const among = ids ? `id ${AMONG} AND` : "";
    const values = ids ? [JSON.stringify(ids)] : [];
    const unused = `contents WHERE ${among} ${UNUSED}`;
    this.database.write(`DELETE FROM bytes WHERE content IN (SELECT id FROM ${unused})`, ...values);
    this.database.write(`DELETE FROM ${unused}`, ...values);
  }
  /** False when the store knows that hash already. */
  #add(hash2, bytes) {
    const { database } = this;
    const id = database.write("INSERT OR IGNORE INTO contents (hash, size) VALUES (unhex(?), ?)", hash2, bytes.length);
    if (id !== 0) database.write("INSERT OR REPLACE INTO bytes VALUES (?, ?)", id, bytes);
    return id !== 0;
  }
};

// workspace/store/points.ts
function setPoints({ database }, session, family, points) {
  database.write("DELETE FROM points WHERE session = ?", session);
  for (const calls of points)
    database.write("INSERT INTO points VALUES (?, ?, ?)", session, family, JSON.stringify(calls));
}
var endsOf = (changes) => hashesOf([...Map.groupBy(changes, ({ path }) => path).values()].flatMap(joined));
function hashesOfPoints({ database, journal }) {
  const points = database.all("SELECT family, calls FROM points");
  return points.flatMap(({ family, calls }) => {
    const before = new Set(JSON.parse(calls));
    const others = journal.changesOfFamily(family).filter(({ call, onDisk }) => onDisk && !before.has(call));
    return [
      ...endsOf(journal.changesOf([...before])),
      ...endsOf(others),
      ...endsOf(others.filter(({ unsure }) => !unsure))
    ];
  });
}

// workspace/store/pruning.ts
var PRUNED_SHARE = 0.9;
function* dropBaselines(store, roots) {
  for (const root of roots) {
    store.baselines.drop(root);
    yield store.contents.sweep();
  }
}
function* dropCopies(store, upTo) {
  const copies = store.database.column(
    `SELECT content FROM holds JOIN families ON families.id = family
     WHERE content NOT IN (SELECT content FROM baselines WHERE content IS NOT NULL)
       AND content NOT IN (SELECT contents.id FROM json_each(?) JOIN contents ON hash = unhex(value))
     GROUP BY content HAVING max(worth) <= ?
     ORDER BY max(used), max(since), content`,
    JSON.stringify(hashesOfPoints(store)),
    upTo
  );
  for (const id of copies) {
    store.database.write("DELETE FROM holds WHERE content = ?", id);
    yield store.contents.sweep([id]);
  }
}
function* dropRuns(store) {
  const calls = store.database.column(
    `SELECT call FROM runs LEFT JOIN families ON families.id = family
     GROUP BY call HAVING NOT max(runs.id IN (SELECT run FROM watches) OR coalesce(family, 0) IN (SELECT family FROM points))
     ORDER BY max(used), min(runs.id)`
  );
  for (const call of calls) {
    store.database.write("DELETE FROM changes WHERE run IN (SELECT id FROM runs WHERE call = ?)", call);
    store.database.write("DELETE FROM runs WHERE call = ?", call);
    yield;
  }
}
function* dropManifests(store) {
  const sql = "SELECT number FROM restores WHERE hash IS NOT NULL AND NOT has_last_copy ORDER BY number";
  for (const id of store.database.column(sql)) {
    store.database.write("DELETE FROM restores WHERE number = ?", id);
    yield;
  }
}
function takeSteps({ database }, goal, ...stages) {
  for (const stage of stages) while (database.usedBytes > goal && !stage.next().done) ;
}
function prune(store, limit, inUse) {
  store.contents.sweep();
  const roots = store.baselines.roots();
  const { used = [], idle = [] } = Object.groupBy(roots, (root) => inUse.includes(root) ? "used" : "idle");
  takeSteps(store, limit * PRUNED_SHARE, dropBaselines(store, idle));
  if (store.database.usedBytes > limit) takeSteps(store, limit * PRUNED_SHARE, dropCopies(store, WORTH.captured));
  takeSteps(
    store,
    limit,
    dropRuns(store),
    dropBaselines(store, used),
    dropCopies(store, WORTH.captured),
    dropCopies(store, WORTH.replaced),
    dropManifests(store)
  );
  store.database.shrink();
}
var sessionsIn = ({ database }) => database.column("SELECT id FROM sessions");
function forgetSessions(store, gone) {
  const { database } = store;
  const families = database.column(
    `SELECT family FROM sessions GROUP BY family HAVING min(id ${AMONG})`,
    JSON.stringify(gone)
  );
  if (families.length === 0) return;
  const ids = JSON.stringify(families);
  for (const table of ["changes", "watches"]) {
    database.write(`DELETE FROM ${table} WHERE run IN (SELECT id FROM runs WHERE family ${AMONG})`, ids);
  }
  for (const table of ["runs", "restores", "holds", "points", "sessions"]) {
    database.write(`DELETE FROM ${table} WHERE family ${AMONG}`, ids);
  }
  database.write(`DELETE FROM families WHERE id ${AMONG}`, ids);
  store.contents.sweep();
  database.shrink();
}

// workspace/capture/attribution.ts
import { resolve as resolve4 } from "node:path";

// workspace/capture/copies.ts
import { resolve as resolve3 } from "node:path";
var ctimeAt = (absolute) => tryStat(absolute)?.ctimeMs;
function copyOf(root, path, fileBytes) {
  const ctimeMs = ctimeAt(resolve3(root, path));
  return { ...look(root, path, fileBytes), ctimeMs };
}
function keep({ contents }, family, { content, bytes }) {
  if (content.kind !== "file") return content;
  if (bytes && !contents.capture(content.hash, bytes)) return unknown("disk-low");
  contents.hold(family, content.hash, WORTH.captured);
  return content;
}
function changeBetween(store, family, path, before, after) {
  const isUnread = before.content.kind === "unknown" && before.ctimeMs === after.ctimeMs;
  if (isUnread || same(before.content, after.content)) return void 0;
  if (isFolderPath(path) && after.content.kind === "unknown") return void 0;
  return { path, before: keep(store, family, before), after: keep(store, family, after) };
}

// workspace/capture/ignored.ts
var MAX_NAMED = 10;
var isUnknown = ({ before, after }) => before.kind === "unknown" || after.kind === "unknown";
function groupIgnored(sightings) {
  return [...Map.groupBy(sightings, ({ group }) => group)].flatMap(([path, group]) => {
    const unknowns = group.filter(isUnknown);
    if (path === void 0 || unknowns.length <= MAX_NAMED && !unknowns.some((one) => isFolderPath(one.path)))
      return group;
    const own = group.find((one) => one.path === path);
    const [before, after] = [own?.before, own?.after].map(
      (content) => content?.kind === "absent" ? content : void 0
    );
    const hasRemoval = unknowns.some((one) => one.after.kind === "absent" || one.doubt === "removal");
    const sides = { before: before ?? unknown("ignored"), after: after ?? unknown("ignored") };
    return [{ path, ...sides, at: group[0]?.at, doubt: hasRemoval ? "removal" : void 0 }];
  });
}

// workspace/capture/ownership.ts
import { dirname as dirname6 } from "node:path";

// workspace/capture/stamps.ts
var FINE_TICK_MS = 20;
var tickOf = (timeMs) => timeMs % 1e3 === 0 ? 2e3 : FINE_TICK_MS;
var isBefore = (timeMs, moment) => timeMs > 0 && timeMs < moment - tickOf(timeMs);
var stampOf = ({ ctimeMs, mtimeMs, birthtimeMs, size, ino }, now) => ({
  ctimeMs,
  mtimeMs,
  birthtimeMs,
  size,
  ino,
  recent: ctimeMs > now - tickOf(ctimeMs)
});
var matches = (stamp, stats) => stamp?.ctimeMs === stats.ctimeMs && stamp.mtimeMs === stats.mtimeMs && stamp.size === stats.size && stamp.ino === stats.ino;
var isCurrent = (stamp, stats) => matches(stamp, stats) && !stamp?.recent;
var isOlderFile = (stamp, stats, since) => stamp?.ino !== stats.ino && stamp?.birthtimeMs !== stats.birthtimeMs && isBefore(stats.birthtimeMs, since);
function timeOf({ ctimeMs }, since) {
  const isCredible = tickOf(ctimeMs) === FINE_TICK_MS && !isBefore(ctimeMs, since) && ctimeMs <= Date.now() + 1;
  return isCredible ? ctimeMs : void 0;
}

// workspace/capture/ownership.ts
function names({ named, foldersOfNamed }, { absolute, root }) {
  for (let path = absolute; path.length > root.length; path = dirname6(path)) if (named.has(path)) return true;
  return foldersOfNamed.has(absolute);
}
function isEarlyIn({ startedAt, endedAt = Number.POSITIVE_INFINITY }, evidence, sureMs) {
  const at = evidence.at ?? Math.min(evidence.scannedAt, endedAt);
  return at >= startedAt - FINE_TICK_MS && at < startedAt + sureMs && at <= endedAt + 1;
}
var onePerSession = (suspects) => [
  ...new Map(suspects.map((suspect) => [suspect.session, suspect])).values()
];
function ownersOf(evidence, suspects, sureMs) {
  const atWork = suspects.filter(
    ({ isShell, call }) => isShell || !suspects.some((other) => other.isShell && other.call === call)
  );
  const naming = atWork.filter((suspect) => names(suspect, evidence));
  const isAlone = atWork.length === 1 && !atWork[0]?.isBackground;
  const early = (isAlone ? atWork : naming).filter((suspect) => suspect.isShell && isEarlyIn(suspect, evidence, sureMs));
  const owners = onePerSession(early);
  if (owners.length === 1 && !evidence.isInUsersHands) return { owners, isSure: true };
  return { owners: onePerSession([...atWork, ...naming, ...early]), isSure: false };
}

// workspace/capture/attribution.ts
var spelledFrom = (root, absolute, { path }) => pathIn(root, absolute) + (isFolderPath(path) ? "/" : "");
var isRemoval = ({ path, after }) => after.kind === "absent" && !isFolderPath(path);
function attribute(store, surveyor, scan, running, limits) {
  const { root } = surveyor;
  const changes = /* @__PURE__ */ new Map();
  const unstashed = scan.events.filter(({ kind }) => kind === "stash-dropped").map(({ repository }) => repository);
  const captured = new Set(scan.sightings.flatMap(({ before }) => before.kind === "file" ? [before.hash] : []));
  for (const sighting of running.length > 0 ? groupIgnored(scan.sightings) : scan.sightings) {
    const { path, before, after, at, isRenamed } = sighting;
    const absolute = resolve4(root, path);
    const suspects = running.filter((run) => run.watched.has(run.folderOf(absolute) ?? ""));
    if (suspects.length === 0) {
      if (!isFolderPath(path)) surveyor.noteUsersChange(path, at ?? scan.startedAt);
      continue;
    }
    const isInUsersHands = surveyor.hasUsersChange(path, (at ?? scan.startedAt) - limits.userMs);
    const evidence = { absolute, root, at, scannedAt: scan.startedAt, isInUsersHands };
    const { owners, isSure } = ownersOf(evidence, suspects, limits.sureMs);
    const checkout = scan.checkouts.find(({ repository }) => contains(repository, absolute));
    const isCaptured = sighting.doubt === "moved-in" && after.kind === "file" && captured.has(after.hash);
    const isUnstashed = checkout !== void 0 && unstashed.includes(checkout.repository);
    const doubt = (isCaptured ? void 0 : sighting.doubt) ?? (isUnstashed ? "unstashed" : void 0);
    for (const run of owners.filter((owner) => owner.folderOf(absolute) === root)) {
      const change = { path: spelledFrom(run.root, absolute, sighting), before, after, doubt, checkout, isRenamed };
      if (!changes.has(run)) changes.set(run, []);
      changes.get(run)?.push({ ...change, source: "shell", unsure: !isSure });
    }
  }
  for (const [run, own] of changes) {
    const hasUnsureRemoval = own.some((change) => change.unsure && isRemoval(change));
    for (const change of own) {
      run.record(store, hasUnsureRemoval && change.before.kind === "absent" ? { ...change, unsure: true } : change);
    }
  }
  for (const run of onePerSession(running.filter(({ watched }) => watched.has(root)))) {
    for (const event of scan.events) store.journal.addGitEvent(run.id, event);
  }
}
function attributeInterrupted(store, { sightings }, watches) {
  for (const { run, family, root, folder } of new Map(watches.map((watch) => [watch.family, watch])).values()) {
    for (const sighting of sightings) {
      const before = keep(store, family, { content: sighting.before });
      const after = keep(store, family, { content: sighting.after });
      const path = spelledFrom(root, resolve4(folder, sighting.path), sighting);
      store.journal.addChange(run, { path, before, after, source: "shell", unsure: true, doubt: sighting.doubt });
    }
  }
}

// workspace/capture/run.ts
import { dirname as dirname7, resolve as resolve6 } from "node:path";

// workspace/capture/command-line.ts
import { homedir as homedir2 } from "node:os";
import { resolve as resolve5 } from "node:path";
var MAX_WORDS = 1e3;
var MAX_LENGTH = 65536;
var MAX_DIRECTORIES = 8;
var SHELL_WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\;&|<>()=`])+/gs;
var QUOTING = /"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/gs;
var PLAIN_WORD = /[^\s"'`;&|<>()=,]+/g;
var shellWordsOf = (line) => (line.slice(0, MAX_LENGTH).match(SHELL_WORD) ?? []).map((word) => word.replace(QUOTING, "$1$2$3"));
function wordsOf(line) {
  const words = /* @__PURE__ */ new Set([...shellWordsOf(line), ...line.slice(0, MAX_LENGTH).match(PLAIN_WORD) ?? []]);
  return [...words].filter((word) => word !== "" && !/[\0\n]/.test(word)).slice(0, MAX_WORDS);
}
function pathsNamedBy(line, directory) {
  const at = (folder, word) => resolve5(folder, word.replace(/^~(?=\/)/, homedir2));
  const directories = [directory];
  for (const [index, word] of shellWordsOf(line).entries()) {
    if (!/^(cd|pushd|set-location)$/i.test(word) || directories.length >= MAX_DIRECTORIES) continue;
    directories.push(at(directories.at(-1) ?? directory, shellWordsOf(line)[index + 1] ?? ""));
  }
  const paths = new Set(wordsOf(line).flatMap((word) => directories.map((folder) => at(folder, word))));
  return [...paths].filter((path) => !directories.includes(path));
}
var beforePattern = (path) => path.replace(/[\\/][^\\/]*[*?].*$/s, "");

// workspace/capture/run.ts
var MAX_HELD_BYTES = 200 * MIB;
function foldersOf({ root, directory = root }) {
  return contains(root, directory) ? [root] : [root, directory];
}
var Run = class {
  id;
  store;
  family;
  root;
  session;
  call;
  folders;
  /** False for a file tool. */
  isCommand;
  isShell;
  isBackground;
  named = /* @__PURE__ */ new Set();
  foldersOfNamed = /* @__PURE__ */ new Set();
  /** Of the folders, those that are compared around a command, from the moment at which each was scanned. */
  watched = /* @__PURE__ */ new Set();
  startedAt = Number.POSITIVE_INFINITY;
  endedAt;
  gap;
  /** By path: what a file tool is about to write, or the ignored files that a command names. */
  #copies = /* @__PURE__ */ new Map();
  /** What a command names where no scan looks, and that was there before it. */
  #unseen = [];
  /** It names a folder from which files can go unseen. */
  #namesBlindFolder = false;
  #sureChanges = /* @__PURE__ */ new Map();
  #unknownPaths = /* @__PURE__ */ new Set();
  constructor(account, command, store) {
    const { root, session, call } = account;
    this.store = store;
    this.family = store.contents.family(account.family, session);
    this.id = store.journal.startRun({ call, family: this.family, root, command: command?.text });
    this.root = root;
    this.session = session;
    this.call = call;
    this.folders = foldersOf(account);
    this.isCommand = command !== void 0;
    this.isShell = command?.isShell === true;
    this.isBackground = command?.isBackground === true;
    const directory = realPathOf(command?.directory ?? account.directory ?? root);
    if (command && !this.folderOf(directory)) this.gap = "elsewhere";
    for (const path of command?.isShell ? pathsNamedBy(command.text, directory) : []) this.#name(path);
  }
  /** The folder that answers for a path. */
  folderOf(absolute) {
    return this.folders.find((folder) => contains(folder, absolute));
  }
  isWriting(absolute) {
    if (this.isCommand) return false;
    const path = pathIn(this.root, absolute);
    return this.#copies.has(path) || this.#copies.has(`${path}/`);
  }
  /** Copies the file that a tool is about to write, and notes the folders that it will have to make. */
  expectWrite(absolute, fileBytes) {
    const path = pathIn(this.root, spelledOnDisk(absolute));
    if (this.#copies.has(path)) return [];
    const missing = foldersAbove(path).filter((folder) => !tryStat(resolve6(this.root, folder)));
    const paths = this.folderOf(resolve6(this.root, path)) ? [...missing.reverse(), path] : [path];
    const copies = paths.map((one) => [one, this.#copy(one, fileBytes)]);
    for (const [one, copy] of copies) this.#copies.set(one, copy);
    return copies;
  }
  /** What a file tool has changed, with the copies kept. */
  writes(store, fileBytes) {
    return [...this.#copies].flatMap(([named, before]) => {
      const path = pathIn(this.root, spelledOnDisk(resolve6(this.root, named))) + (isFolderPath(named) ? "/" : "");
      return changeBetween(store, this.family, path, before, this.#copy(path, fileBytes)) ?? [];
    });
  }
  /** Copies the files that the command names and that the survey does not follow. */
  copyIgnored(surveyor, fileBytes) {
    let held = 0;
    for (const absolute of this.named) {
      if (this.folderOf(absolute) !== surveyor.root) continue;
      if (surveyor.isBlindAt(pathIn(surveyor.root, beforePattern(absolute)))) this.#noteUnseen(absolute);
      const known2 = surveyor.contentAt(pathIn(surveyor.root, absolute));
      if (known2?.kind === "file" || known2?.kind === "link" || tryStat(absolute)?.isDirectory()) continue;
      const path = pathIn(this.root, absolute);
      const copy = this.#copy(path, Math.min(fileBytes, MAX_HELD_BYTES - held));
      held += copy.bytes?.length ?? 0;
      if (copy.content.kind !== "unknown") this.#copies.set(path, copy);
    }
  }
  /** Puts what the copies show in the place of what the survey could not read. */
  refine(store, sightings, surveyor, fileBytes) {
    const byPath = new Map(sightings.map((sighting) => [sighting.path, sighting]));
    for (const [own, before] of this.#copies) {
      const absolute = resolve6(this.root, own);
      const ctimeMs = ctimeAt(absolute);
      if (this.folderOf(absolute) !== surveyor.root || ctimeMs === void 0 && before.ctimeMs === void 0) continue;
      const path = pathIn(surveyor.root, absolute);
      const seen = byPath.get(path);
      const isFollowed = seen && seen.before.kind !== "unknown" && seen.after.kind !== "unknown";
      if (isFollowed || tryStat(absolute)?.isDirectory()) {
        this.#copies.delete(own);
        continue;
      }
      const after = this.#copy(own, fileBytes);
      this.#copies.set(own, after);
      const change = changeBetween(store, this.family, path, before, after);
      if (change) byPath.set(path, { ...change, at: seen?.at ?? ctimeMs, doubt: seen?.doubt });
      else byPath.delete(path);
    }
    return [...byPath.values()];
  }
  /** What the command has removed where no scan looks. A file that it made may be all that is left of that. */
  unseenRemovals() {
    const gone = this.#unseen.filter((absolute) => !tryStat(absolute));
    return gone.map((absolute) => {
      const [path, isInside] = [pathIn(this.root, absolute), this.folderOf(absolute) !== void 0];
      return { path: isInside ? `${path}/` : path, before: unknown(isInside ? "ignored" : "outside"), after: ABSENT };
    });
  }
  /** A path that the run changed both surely and unsurely may have been seen half written, so all of it is unsure. */
  record(store, change) {
    const { journal } = store;
    const { path, before, after } = change;
    if (before.kind === "unknown" && after.kind === "unknown" && !change.doubt) {
      if (this.#unknownPaths.has(path)) return;
      this.#unknownPaths.add(path);
    }
    const held = (content) => keep(store, this.family, { content });
    const mayBeLastForm = this.#namesBlindFolder && before.kind === "absent" && isArchive(path);
    const doubt = change.doubt ?? (mayBeLastForm ? "last-form" : change.isRenamed ? "renamed" : void 0);
    const id = journal.addChange(this.id, { ...change, doubt, before: held(before), after: held(after) });
    const sure = this.#sureChanges.get(path) ?? [];
    if (change.unsure) for (const earlier of sure.splice(0)) journal.makeUnsure(earlier);
    else this.#sureChanges.set(path, [...sure, id]);
  }
  #noteUnseen(absolute) {
    const isFolder = tryStat(beforePattern(absolute))?.isDirectory() === true;
    this.#namesBlindFolder ||= isFolder;
    if (tryStat(absolute) && (isFolder || !this.folderOf(absolute))) this.#unseen.push(absolute);
  }
  #copy(path, fileBytes) {
    const absolute = resolve6(this.root, path);
    return this.folderOf(absolute) ? copyOf(this.root, path, fileBytes) : { content: unknown("outside"), ctimeMs: ctimeAt(absolute) };
  }
  /** A command that writes to a link writes to the link's target. */
  #name(typed) {
    const stats = tryStat(typed);
    const own = stats || !this.folderOf(typed) ? spelledOnDisk(typed) : typed;
    for (const absolute of stats?.isSymbolicLink() ? [own, realPathOf(own)] : [own]) {
      const folder = this.folderOf(absolute);
      if (folder === void 0) {
        this.#noteUnseen(absolute);
        continue;
      }
      this.named.add(absolute);
      for (let above = dirname7(absolute); above.length > folder.length; above = dirname7(above))
        this.foldersOfNamed.add(above);
    }
  }
};

// workspace/capture/surveyor.ts
import { homedir as homedir3 } from "node:os";
import { dirname as dirname8, resolve as resolve7 } from "node:path";

// workspace/git/events.ts
var short = (commit) => commit?.slice(0, 7) ?? "";
var nameOf = ({ branch, commit }) => branch ?? short(commit);
function eventsBetween(before, after) {
  const events = [];
  if (nameOf(before) !== nameOf(after)) events.push({ kind: "checkout", name: nameOf(after), detail: nameOf(before) });
  for (const [name, commit] of after.branches) {
    const old = before.branches.get(name);
    const isNewBranch = old === void 0 && name !== before.branch;
    if (old !== commit) events.push({ kind: isNewBranch ? "branch" : "commit", name, detail: short(commit) });
  }
  for (const [name, commit] of before.branches) {
    const isDeleted = !after.branches.has(name) && name !== before.branch;
    if (isDeleted) events.push({ kind: "branch-deleted", name, detail: short(commit) });
  }
  for (const stash of after.stashes) {
    if (!before.stashes.includes(stash)) events.push({ kind: "stash", name: short(stash) });
  }
  for (const stash of before.stashes) {
    if (!after.stashes.includes(stash)) events.push({ kind: "stash-dropped", name: short(stash) });
  }
  return events.map((event) => ({ ...event, repository: after.repository }));
}

// workspace/capture/survey.ts
import { readdirSync as readdirSync2 } from "node:fs";

// workspace/git/scope.ts
var topScope = async (repository) => ({
  ...await repository.listing(),
  fromTop: ""
});
async function scopeAbove(root, repository, previous) {
  const own = repositoryAt(root);
  if (!repository || repository.top === root) return topScope(own);
  const fromTop2 = `${pathIn(repository.top, root)}/`;
  let { ignores, isTracked } = await repository.listing();
  for (const folder of ["", ...foldersAbove(fromTop2).reverse()]) {
    ignores = ignoresIn(`${repository.top}/${folder}`, folder, ignores, previous.get(folder));
    previous.set(folder, ignores);
  }
  return isIgnored(ignores, fromTop2) ? topScope(own) : { ignores, isTracked, fromTop: fromTop2 };
}

// workspace/pace.ts
import { setImmediate } from "node:timers/promises";
var SLICE_MS = 3;
var Pace = class {
  #until = performance.now() + SLICE_MS;
  get due() {
    return performance.now() > this.#until;
  }
  async rest() {
    await setImmediate();
    this.#until = performance.now() + SLICE_MS;
  }
};

// workspace/capture/survey.ts
var IGNORED = unknown("ignored");
function newFolder(absolute, path, content) {
  const empty = { stamp: void 0, rules: void 0, closedWith: void 0, isMatched: false };
  return { type: "folder", absolute, path, content, unlisted: content, children: /* @__PURE__ */ new Map(), ...empty };
}
var holdsClosed = (child) => child.type === "folder" && (child.closedWith !== void 0 || [...child.children.values()].some(holdsClosed));
var groupOf = (path, { ignoredIn }) => ignoredIn ?? `${path.slice(0, path.lastIndexOf("/") + 1)}*`;
var Survey = class {
  #top;
  #rulesAbove = /* @__PURE__ */ new Map();
  #excluded;
  #scannedAt;
  /** `excluded` are paths of folders, without their closing `/`. */
  constructor(root, excluded) {
    this.#top = newFolder(root, "", unknown("uncaptured"));
    this.#excluded = excluded;
  }
  /** What a path held at the last scan. */
  contentAt(path) {
    let folder = this.#top;
    for (const name of path.replace(/\/$/, "").split("/")) {
      const child = folder.children.get(name);
      if (!child) return folder.unlisted;
      if (child.type === "skipped") return IGNORED;
      if (child.path === path) return child.content;
      if (child.type === "file") return ABSENT;
      folder = child;
    }
    return ABSENT;
  }
  /** Whether a file's metadata shows that it is as the last scan read it. */
  isUnchanged(path, stats) {
    let found = this.#top;
    for (const name of path.split("/")) found = found?.type === "folder" ? found.children.get(name) : void 0;
    return found?.type === "file" && isCurrent(found.stamp, stats);
  }
  /** Whether a path lies in a closed folder or holds one, so that files can go from there unseen. */
  isBlindAt(path) {
    let folder = this.#top;
    for (const name of path.split("/")) {
      const child = folder.children.get(name);
      if (child?.type !== "folder") return folder.closedWith !== void 0;
      folder = child;
    }
    return holdsClosed(folder);
  }
  /** After an excess or a throw, the survey is of no more use. */
  async scan(options) {
    const around = repositoryAround(this.#top.absolute);
    const sweep = {
      ...options,
      startedAt: Date.now(),
      files: 0,
      bytes: 0,
      stale: [],
      inodes: /* @__PURE__ */ new Set(),
      ignoredNames: /* @__PURE__ */ new Map(),
      muted: [],
      sightings: [],
      updates: /* @__PURE__ */ new Map(),
      repositories: around ? [around] : [],
      newWorktrees: []
    };
    const above = await scopeAbove(this.#top.absolute, around, this.#rulesAbove);
    const excess = await this.#walk({ ...above, at: void 0 }, sweep) ?? await this.#read(sweep);
    if (excess) return excess;
    this.#scannedAt = sweep.startedAt;
    const { sightings, updates, repositories, newWorktrees, muted } = sweep;
    const isHeard = ({ path }) => !muted.some((folder) => path.startsWith(folder));
    return { sightings: sightings.filter(isHeard), updates, repositories, newWorktrees };
  }
  async #walk(top, sweep) {
    const pace = new Pace();
    const waiting = [[this.#top, top]];
    for (const [folder, inherited] of waiting) {
      const place = await this.#visit(folder, inherited, sweep);
      if (!place) continue;
      let checked = 0;
      for (const [name, child] of folder.children) {
        if (child.type === "file")
          this.#check(child, !child.isMatched || place.isTracked(place.fromTop + name), place, sweep);
        if (child.type === "folder") {
          const ignoredIn = place.ignoredIn ?? (child.isMatched ? child.path : void 0);
          waiting.push([child, { ...place, fromTop: `${place.fromTop}${name}/`, ignoredIn }]);
        }
        if (++checked % 64 === 0 && pace.due) await pace.rest();
      }
      if (sweep.files > sweep.limits.workspaceFiles) return "too-many-files";
      if (sweep.bytes > Math.min(sweep.limits.workspaceBytes, sweep.room.store)) return "too-many-bytes";
      if (pace.due) await pace.rest();
    }
    return void 0;
  }
  async #read(sweep) {
    const pace = new Pace();
    const { fileBytes } = sweep.limits;
    const sizes = sweep.stale.map(({ stats }) => stats.size <= fileBytes ? stats.size : 0);
    if (sizes.reduce((sum, size) => sum + size, 0) > sweep.room.disk) return "disk-low";
    for (const { leaf, stats, place, isFollowed } of sweep.stale) {
      const { content, bytes } = readContent(leaf.absolute, stats, fileBytes);
      const isNew = bytes && content.kind === "file" && !same(content, leaf.content);
      if (isNew && !sweep.keep(content.hash, bytes)) return "disk-low";
      this.#update(leaf, content, stats, place, sweep);
      this.#follow(leaf, isFollowed, sweep);
      if (pace.due) await pace.rest();
    }
    return void 0;
  }
  #check(leaf, isFollowed, place, sweep) {
    const stats = tryStat(leaf.absolute);
    if (!stats) {
      if (!isMisread(leaf.path) || leaf.content.kind !== "absent") return;
      sweep.sightings.push({ path: leaf.path, before: leaf.content, after: unknown("unreadable"), at: place.at });
      leaf.content = unknown("unreadable");
      return;
    }
    if (isFollowed) {
      sweep.files++;
      if (stats.size <= sweep.limits.fileBytes) sweep.bytes += stats.size;
    }
    if (!isFollowed && !leaf.isFollowed) {
      if (!matches(leaf.stamp, stats)) this.#update(leaf, IGNORED, stats, place, sweep);
    } else if (!leaf.isFollowed || !isCurrent(leaf.stamp, stats)) {
      if (leaf.isFollowed && leaf.stamp && leaf.stamp.ino !== stats.ino) sweep.inodes.add(leaf.stamp.ino);
      sweep.stale.push({ leaf, stats, place, isFollowed });
    } else if (!isFollowed) this.#follow(leaf, false, sweep);
  }
  #follow(leaf, isFollowed, sweep) {
    leaf.isFollowed = isFollowed;
    if (!isFollowed) leaf.content = IGNORED;
    sweep.updates.set(leaf.path, isFollowed ? leaf.content : void 0);
  }
  #update(leaf, after, stats, place, sweep) {
    const { content: before, stamp, path } = leaf;
    leaf.content = after;
    leaf.stamp = stampOf(stats, sweep.startedAt);
    const since = this.#scannedAt;
    if (since === void 0 || same(before, after)) return;
    if (before.kind === "unknown" && (stamp ? matches(stamp, stats) : isBefore(stats.ctimeMs, since))) return;
    const isRenamed = sweep.inodes.has(stats.ino);
    sweep.sightings.push({
      path,
      before,
      after,
      // A file that came with its folder keeps its own time.
      at: timeOf(stats, since) ?? place.at,
      doubt: !isRenamed && isOlderFile(stamp, stats, since) ? "moved-in" : void 0,
      isRenamed,
      group: after === IGNORED ? groupOf(path, place) : void 0
    });
  }
  /** Brings a folder's names up to date. Undefined when it is closed or cannot be read: its files stay as last seen. */
  async #visit(folder, inherited, sweep) {
    const { absolute, children } = folder;
    const mayClose = inherited.ignoredIn !== void 0 && !sweep.open.has(folder.path) && !inherited.isTracked(inherited.fromTop);
    let stats;
    let entries;
    try {
      stats = statOf(absolute);
      if (!stats?.isDirectory()) throw new Error(`${absolute} is no longer a folder`);
      const isClosed = folder.closedWith !== void 0;
      if (isClosed && mayClose && matches(folder.stamp, stats)) return void 0;
      if (isClosed || !isCurrent(folder.stamp, stats)) entries = readdirSync2(absolute, { withFileTypes: true });
    } catch {
      folder.unlisted = unknown("unreadable");
      return void 0;
    }
    const has = (name) => entries?.some((entry) => entry.name === name) ?? children.has(name);
    const at = timeOf(stats, this.#scannedAt ?? 0) ?? inherited.at;
    const isRepository = has(".git") && folder !== this.#top;
    const names2 = entries?.length ?? children.size;
    const closes = mayClose && !isRepository && this.#isTooLarge(folder, names2, inherited, sweep);
    this.#updateFolder(folder, stats, closes ? names2 : void 0, { ...inherited, at }, sweep);
    if (closes) return void 0;
    const scope = isRepository ? await this.#enterRepository(folder, sweep) : inherited;
    const previous = typeof folder.rules === "object" ? folder.rules : void 0;
    const hasRules = scope.ignoredIn === void 0 && has(".gitignore");
    const place = {
      ...scope,
      at,
      ignores: hasRules ? ignoresIn(absolute, scope.fromTop, scope.ignores, previous) : scope.ignores
    };
    const rules = place.ignoredIn === void 0 ? place.ignores : "all";
    const added = entries ? this.#relist(folder, entries, place, sweep) : [];
    for (const name of rules === folder.rules ? added : children.keys()) {
      const child = children.get(name);
      if (!child || child.type === "skipped") continue;
      child.isMatched = rules === "all" || isIgnored(rules, place.fromTop + name + (child.type === "folder" ? "/" : ""));
    }
    folder.rules = rules;
    return place;
  }
  /** A repository is not subject to the rules of one around it. */
  #enterRepository(folder, sweep) {
    const repository = repositoryAt(folder.absolute);
    sweep.repositories.push(repository);
    if (this.#scannedAt !== void 0 && !folder.children.has(".git") && repository.isLinkedWorktree) {
      sweep.newWorktrees.push(repository);
      sweep.muted.push(folder.path);
    }
    return topScope(repository);
  }
  /** Counts the names of an ignored folder. One that is open stays so, unless it has outgrown the limit by itself. */
  #isTooLarge(folder, names2, { ignoredIn = "" }, { ignoredNames, limits }) {
    const [here, all] = [(ignoredNames.get(ignoredIn) ?? 0) + names2, (ignoredNames.get("") ?? 0) + names2];
    const isOpen = folder.children.size > 0;
    if (isOpen ? names2 > limits.ignoredFolderNames : here > limits.ignoredFolderNames || all > limits.ignoredNames)
      return names2 > 0;
    ignoredNames.set(ignoredIn, here).set("", all);
    return false;
  }
  #updateFolder(folder, stats, closedWith, place, sweep) {
    const { content: before, path, stamp } = folder;
    const isAsSeen = before.kind === "folder" && isCurrent(stamp, stats);
    const after = closedWith !== void 0 ? IGNORED : isAsSeen ? before : folderOf(folder.absolute, stats);
    const hasChanged = before.kind === "unknown" ? stamp !== void 0 && !matches(stamp, stats) : !same(before, after);
    if (hasChanged && path !== "") {
      const hasShrunk = folder.closedWith !== void 0 && (closedWith ?? 0) < folder.closedWith;
      sweep.sightings.push({
        path,
        before,
        after,
        at: place.at,
        group: place.ignoredIn,
        doubt: hasShrunk ? "removal" : void 0
      });
    }
    if (!same(before, after) && path !== "") sweep.updates.set(path, place.ignoredIn === void 0 ? after : void 0);
    Object.assign(folder, { content: after, closedWith, stamp: stampOf(stats, sweep.startedAt) });
    if (closedWith === void 0) return;
    folder.children.clear();
    folder.unlisted = IGNORED;
  }
  /** Returns the names that are new, or are of another type now. */
  #relist(folder, entries, place, sweep) {
    const { children } = folder;
    const types = new Map(entries.map((entry) => [entry.name, this.#typeOf(folder.path + entry.name, entry)]));
    for (const [name, child] of children) {
      if (types.get(name) === child.type) continue;
      this.#remove(child, place, sweep);
      children.delete(name);
    }
    const added = [...types].filter(([name]) => !children.has(name));
    for (const [name, type] of added) {
      const [absolute, path, content] = [`${folder.absolute}/${name}`, folder.path + name, folder.unlisted];
      if (type === "skipped") children.set(name, { type, path });
      else if (type === "folder") children.set(name, newFolder(absolute, `${path}/`, content));
      else children.set(name, { type, absolute, path, content, stamp: void 0, isMatched: false, isFollowed: false });
    }
    folder.unlisted = ABSENT;
    return added.map(([name]) => name);
  }
  #typeOf(path, entry) {
    if (isGit(entry.name) || this.#excluded.includes(path)) return "skipped";
    return entry.isDirectory() ? "folder" : entry.isFile() || entry.isSymbolicLink() ? "file" : "skipped";
  }
  #remove(child, place, sweep) {
    const { path } = child;
    const gone = { path, after: ABSENT, at: place.at };
    if (child.type === "skipped") {
      if (/(^|\/)\.git$/.test(path)) sweep.sightings.push({ ...gone, before: unknown("git") });
      return;
    }
    sweep.updates.set(path, void 0);
    if (child.type === "folder") {
      const isRepository = child.children.has(".git");
      const ignoredIn = isRepository ? void 0 : place.ignoredIn ?? (child.isMatched ? path : void 0);
      for (const inner of child.children.values()) this.#remove(inner, { ...place, ignoredIn }, sweep);
      if (child.stamp) sweep.sightings.push({ ...gone, before: child.content, group: ignoredIn });
    } else if (child.stamp) {
      if (child.isFollowed) sweep.inodes.add(child.stamp.ino);
      sweep.sightings.push({
        ...gone,
        before: child.content,
        group: child.isFollowed ? void 0 : groupOf(path, place)
      });
    } else if (isMisread(path)) sweep.sightings.push({ ...gone, before: unknown("unreadable") });
  }
};

// workspace/capture/surveyor.ts
var COMMIT_EVERY_MS = 200;
var Surveyor = class {
  root;
  #excluded;
  #isHome;
  #open = /* @__PURE__ */ new Set();
  #ownWrites = /* @__PURE__ */ new Map();
  #usersChanges = /* @__PURE__ */ new Map();
  #states = /* @__PURE__ */ new Map();
  #queue = Promise.resolve();
  #kept;
  #refusal;
  #scans = 0;
  constructor(root, excluded) {
    this.root = root;
    const inside = excluded.map(realPathOf).filter((path) => contains(root, path));
    this.#excluded = inside.map((path) => pathIn(root, path));
    const isExcluded = inside.includes(root);
    this.#isHome = dirname8(root) === root || contains(root, realPathOf(homedir3())) || isExcluded;
  }
  /** Why this folder is not compared. */
  get refusal() {
    return this.#isHome ? "home" : this.#refusal;
  }
  isReady(store) {
    return this.#kept?.store === store && store.baselines.idOf(this.root) === this.#kept.baseline;
  }
  inTurn(job) {
    const result = this.#queue.then(job);
    this.#queue = result.catch(() => {
    });
    return result;
  }
  /** Scans will reach a session's working directory, however deep it lies in an ignored folder. */
  reach(directory) {
    for (const folder of foldersAbove(`${pathIn(this.root, directory)}/.`)) this.#open.add(folder);
  }
  /** What a path held when it was last seen or written. */
  contentAt(path) {
    return this.#ownWrites.get(path)?.content ?? this.#kept?.survey.contentAt(path);
  }
  /** What a file holds, if that is known without reading it. */
  recall(path, stats) {
    const own = this.#ownWrites.get(path);
    const isUnchanged = own ? own.ctimeMs === stats.ctimeMs : this.#kept?.survey.isUnchanged(path, stats);
    return isUnchanged ? this.contentAt(path) : void 0;
  }
  isBlindAt(path) {
    return this.#kept?.survey.isBlindAt(path) ?? true;
  }
  /** The next scan will take this for nobody's change. */
  wrote(path, content) {
    if (this.refusal) return;
    this.#ownWrites.set(path, { content, ctimeMs: ctimeAt(resolve7(this.root, path)), scans: this.#scans });
  }
  noteUsersChange(path, at) {
    this.#usersChanges.set(path, at);
  }
  hasUsersChange(path, since) {
    return (this.#usersChanges.get(path) ?? 0) > since;
  }
  /**
   * What has changed since the last scan, or why that cannot be told. Call it in turn. `refine` may add what it knows
   * of ignored files. `interruptedAt` asks for what has changed since a process died that was comparing this folder.
   */
  async scan(store, limits, refine, interruptedAt) {
    if (this.#isHome) return "home";
    const [startedAt, number] = [Date.now(), ++this.#scans];
    const known2 = this.isReady(store) ? this.#kept?.survey : void 0;
    const survey = known2 ?? new Survey(this.root, this.#excluded);
    const findings = await this.#walk(survey, store, limits).catch((error) => {
      this.#kept = void 0;
      throw error;
    });
    this.#refusal = typeof findings === "string" ? findings : void 0;
    if (typeof findings === "string") {
      this.#kept = void 0;
      store.baselines.drop(this.root);
      return findings;
    }
    const checkouts = [...this.#states.values()].map(checkoutOf).sort((a, b) => b.repository.length - a.repository.length);
    const events = await this.#gitEvents(findings);
    const { updates } = findings;
    const stored = known2 ? void 0 : store.baselines.read(this.root);
    for (const path of stored?.keys() ?? []) if (!updates.has(path)) updates.set(path, void 0);
    const recovered = stored && interruptedAt !== void 0 ? this.#since(stored, updates, interruptedAt) : [];
    const sightings = this.#withoutOwnWrites(known2 ? refine(findings.sightings) : recovered, number);
    this.#kept = { survey, store, baseline: store.baselines.update(this.root, updates) };
    for (const [path, at] of this.#usersChanges) if (at < startedAt - limits.userMs) this.#usersChanges.delete(path);
    return { startedAt, isFirst: !known2, sightings, events: known2 ? events : [], checkouts };
  }
  #walk(survey, { database, contents }, limits) {
    database.commit();
    let committedAt = performance.now();
    return survey.scan({
      limits,
      // What an undo needs is never pruned for a copy of a file that is still on disk.
      room: {
        store: limits.storeBytes - contents.bytesWorth(WORTH.replaced),
        disk: Math.max(database.diskRoom().spare, 0) + database.usedBytes
      },
      open: this.#open,
      keep(hash2, bytes) {
        if (performance.now() > committedAt + COMMIT_EVERY_MS) {
          database.commit();
          committedAt = performance.now();
        }
        return contents.capture(hash2, bytes);
      }
    });
  }
  async #gitEvents({ repositories, newWorktrees }) {
    const before = this.#states;
    const states = await Promise.all(repositories.map((repository) => repository.state()));
    this.#states = new Map(states.map((state) => [state.repository, state]));
    const added = newWorktrees.map(
      ({ top }) => ({ repository: top, kind: "worktree", name: this.#states.get(top)?.branch ?? "" })
    );
    return [...added, ...states.flatMap((state) => eventsBetween(before.get(state.repository) ?? state, state))];
  }
  /** A baseline has no ignored names, so a path that it lacks is new only if the file is. */
  #since(stored, now, since) {
    return [...now].flatMap(([path, found]) => {
      const [before, after] = [stored.get(path) ?? ABSENT, found ?? look(this.root, path, 0).content];
      const isUnseen = !found && after.kind !== "absent" || before.kind === "unknown" && after.kind === "unknown";
      if (isUnseen || same(before, after)) return [];
      const stats = before.kind === "absent" ? tryStat(resolve7(this.root, path)) : void 0;
      const doubt = stats && isOlderFile(void 0, stats, since) ? "moved-in" : void 0;
      return [{ path, before, after, at: void 0, doubt }];
    });
  }
  /** A write that came during this scan may have been passed by it, and is left for the next to see. */
  #withoutOwnWrites(sightings, scan) {
    const others = sightings.flatMap((sighting) => {
      const own = this.#ownWrites.get(sighting.path);
      if (!own) return [sighting];
      const isUnread = sighting.after.kind === "unknown" && own.ctimeMs === ctimeAt(resolve7(this.root, sighting.path));
      if (own.scans === scan || isUnread || same(own.content, sighting.after)) return [];
      return [{ ...sighting, before: own.content }];
    });
    const seen = new Set(sightings.map(({ path }) => path));
    for (const [path, { content, scans }] of this.#ownWrites) {
      if (scans === scan) continue;
      this.#ownWrites.delete(path);
      const now = seen.has(path) ? content : this.#kept?.survey.contentAt(path);
      const isKnown = now && now.kind !== "unknown" && content.kind !== "unknown";
      if (isKnown && !same(now, content))
        others.push({ path, before: content, after: now, at: ctimeAt(resolve7(this.root, path)) });
    }
    return others;
  }
};

// workspace/capture/recorder.ts
var MAX_IDLE_SURVEYORS = 8;
var Recorder = class {
  constructor(lender, excluded, limits) {
    this.lender = lender;
    this.excluded = excluded;
    this.limits = limits;
  }
  lender;
  excluded;
  limits;
  #surveyors = /* @__PURE__ */ new Map();
  /** By the caller's ticket, oldest first. */
  #runs = /* @__PURE__ */ new Map();
  #restores = /* @__PURE__ */ new Set();
  /** How many jobs are under way that have put copies in the store which nothing holds yet. */
  #busy = 0;
  #hasGivenUp = false;
  /** Makes the first scan ahead of need, and gives a workspace that was too large another chance. */
  async prepare(account) {
    await this.lender.use(({ contents }) => contents.family(account.family, account.session));
    for (const surveyor of this.#surveyorsFor(account)) {
      if (!await surveyor.inTurn(() => this.lender.use((store) => surveyor.isReady(store))))
        await this.#scan(surveyor);
    }
  }
  async beforeWrite(ticket, account, absolute) {
    await this.lender.use((store) => {
      const run = this.#runs.get(ticket) ?? new Run(account, void 0, store);
      this.#runs.set(ticket, run);
      for (const [path, copy] of run.expectWrite(absolute, this.limits().fileBytes))
        this.#notice(store, run, path, copy);
    });
  }
  async beforeCommand(ticket, account, command) {
    const run = await this.lender.use((store) => new Run(account, command, store));
    this.#runs.set(ticket, run);
    for (const surveyor of this.#surveyorsFor(account)) {
      if (!surveyor.refusal) {
        await this.#scanAround(surveyor, (store) => {
          if (this.#runs.get(ticket) !== run || run.gap === "late" || surveyor.refusal) return;
          run.watched.add(surveyor.root);
          store.journal.watch(run.id, surveyor.root);
          run.copyIgnored(surveyor, this.limits().fileBytes);
        });
      }
      run.gap ??= surveyor.refusal;
    }
    run.startedAt = Date.now();
    if (!run.isShell) return;
    const scanOnce = () => run.endedAt === void 0 && this.#scanAll([...run.watched]).catch(() => {
    });
    setTimeout(scanOnce, this.limits().sureMs).unref();
  }
  /** The command goes ahead without the scan before it, so that nothing can be said of it. */
  giveUp(ticket) {
    const run = this.#runs.get(ticket);
    if (!run) return;
    run.gap = "late";
    run.watched.clear();
  }
  async after(ticket) {
    const run = this.#runs.get(ticket);
    if (!run || run.endedAt !== void 0) return;
    run.endedAt = Date.now();
    try {
      for (const folder of [...run.watched])
        await this.#scanAround(this.#surveyorOf(folder), () => run.watched.delete(folder));
      await this.lender.use(async (store) => {
        if (!store.database.isSameFileAs(run.store.database)) return;
        if (run.isCommand)
          for (const removal of run.unseenRemovals()) run.record(store, { ...removal, source: "shell" });
        else await this.#recordWrites(store, run);
        store.journal.endRun(run.id, run.gap);
      });
    } finally {
      this.#runs.delete(ticket);
    }
  }
  /** Brings the journal up to date for those of these calls whose commands still run, or were cut short by a crash. */
  async catchUp(calls) {
    const watches = await this.lender.use(({ journal }) => journal.watches());
    const own = watches.filter(({ call, pid }) => calls.includes(call) && !isAnotherProcess(pid));
    await this.#scanAll(own.map(({ folder }) => folder));
  }
  /** What a file of a workspace holds, if that is known without reading it. */
  recall(root, path, stats) {
    return this.#surveyors.get(root)?.recall(path, stats);
  }
  /** Runs a job that puts copies in the store before anything holds them. */
  async unpruned(job) {
    this.#busy++;
    try {
      return await job();
    } finally {
      if (--this.#busy === 0 && this.#hasGivenUp) await this.#freeUnused().catch(() => {
      });
    }
  }
  /** Runs a job that writes files, and keeps those from being taken for the work of a command or of the user. */
  writing(root, job) {
    return this.#surveyorOf(root).inTurn(async () => {
      const writes = /* @__PURE__ */ new Map();
      this.#restores.add(writes);
      try {
        return await job(writes);
      } finally {
        this.#restores.delete(writes);
        for (const [absolute, content] of writes) if (content) this.#wrote(absolute, content);
      }
    });
  }
  /** Runs a job that deletes what nothing holds. While that is not safe, it is left for the next time. */
  async whenIdle(job) {
    await this.lender.use((store) => this.#busy === 0 && job(store));
  }
  /** Lets go of the user's versions that no call has replaced, and keeps the store within its limit. */
  prune(root) {
    return this.whenIdle((store) => {
      const watches = store.journal.watches();
      const released = watches.some(({ pid }) => isAnotherProcess(pid)) ? [] : store.baselines.takeReleased();
      if (released.length > 0) store.contents.sweep(released);
      const limit = this.limits().storeBytes;
      if (store.database.usedBytes > limit) prune(store, limit, [root, ...watches.map(({ folder }) => folder)]);
    });
  }
  async #recordWrites(store, run) {
    const checkouts = new Checkouts();
    for (const write2 of run.writes(store, this.limits().fileBytes)) {
      const absolute = resolve8(run.root, write2.path);
      this.#wrote(absolute + (isFolderPath(write2.path) ? "/" : ""), write2.after);
      const checkout = run.folderOf(absolute) ? await checkouts.around(absolute) : void 0;
      run.record(store, { ...write2, source: "tool", checkout });
    }
  }
  /** A file tool's copy may show a change that no scan has seen, and that the tool is about to cover up. */
  #notice(store, run, path, copy) {
    const absolute = resolve8(run.root, path);
    for (const surveyor of isFolderPath(path) ? [] : this.#surveyorsAround(absolute)) {
      const own = pathIn(surveyor.root, absolute);
      const before = surveyor.contentAt(own);
      if (!before || before.kind === "unknown" || copy.content.kind === "unknown" || same(before, copy.content))
        continue;
      const running = this.#running();
      const after = running.length > 0 ? keep(store, run.family, copy) : copy.content;
      const sightings = [{ path: own, before, after, at: copy.ctimeMs }];
      const scan = { startedAt: Date.now(), isFirst: false, sightings, events: [], checkouts: [] };
      attribute(store, surveyor, scan, running, this.limits());
      surveyor.wrote(own, after);
    }
  }
  /** `absolute` ends in `/` for a folder. */
  #wrote(absolute, content) {
    for (const surveyor of this.#surveyorsAround(absolute)) {
      surveyor.wrote(pathIn(surveyor.root, absolute) + (isFolderPath(absolute) ? "/" : ""), content);
    }
  }
  #running() {
    return [...this.#runs.values()].filter(({ watched }) => watched.size > 0);
  }
  async #scanAll(folders) {
    for (const folder of new Set(folders)) await this.#scan(this.#surveyorOf(folder));
  }
  /** Ends a stretch of time for all that watch these files, and calls `then` before the next can be scanned. */
  async #scanAround(surveyor, then) {
    const { root } = surveyor;
    const folders = new Set(this.#running().flatMap(({ watched }) => [...watched]));
    const near = [...folders].filter((other) => other !== root && (contains(other, root) || contains(root, other)));
    await Promise.allSettled(near.map((folder) => this.#scan(this.#surveyorOf(folder))));
    await this.#scan(surveyor, then);
  }
  #scan(surveyor, then) {
    const job = async (store) => {
      await this.#compare(store, surveyor);
      then?.(store);
    };
    return this.unpruned(() => surveyor.inTurn(() => this.lender.use(job)));
  }
  async #compare(store, surveyor) {
    const limits = this.limits();
    const watchers = () => this.#running().filter(({ watched }) => watched.has(surveyor.root));
    const interrupted = this.#interrupted(store, surveyor.root);
    const refine = (sightings2) => watchers().reduce((refined, run) => run.refine(store, refined, surveyor, limits.fileBytes), sightings2);
    const scan = await surveyor.scan(store, limits, refine, interrupted[0]?.since);
    for (const watch of interrupted) store.journal.unwatch(watch);
    if (typeof scan === "string" || scan.isFirst) {
      for (const run of watchers()) run.gap ??= typeof scan === "string" ? scan : "uncaptured";
      if (typeof scan !== "string") attributeInterrupted(store, scan, interrupted);
      else if (scan !== "home") this.#hasGivenUp = true;
      return;
    }
    const sightings = scan.sightings.filter(({ path }) => !this.#isBeingWritten(surveyor.root, path));
    const running = this.#running().filter((run) => store.database.isSameFileAs(run.store.database));
    attribute(store, surveyor, { ...scan, sightings }, running, limits);
  }
  #interrupted({ journal }, root) {
    const alive = new Set([...this.#runs.values()].map(({ id }) => id));
    return journal.watches().filter(({ run, folder, pid }) => folder === root && !alive.has(run) && !isAnotherProcess(pid));
  }
  #isBeingWritten(root, path) {
    const absolute = resolve8(root, path);
    const key = absolute + (isFolderPath(path) ? "/" : "");
    return [...this.#restores].some((writes) => writes.has(key)) || [...this.#runs.values()].some((run) => run.isWriting(absolute));
  }
  /** After a scan that gave up, the disk gets back what the scan took. */
  #freeUnused() {
    this.#hasGivenUp = false;
    return this.lender.use(({ contents, database }) => {
      contents.sweep();
      database.shrink();
    });
  }
  #surveyorsAround(absolute) {
    return [...this.#surveyors.values()].filter(({ root }) => contains(root, absolute));
  }
  #surveyorsFor(account) {
    const surveyors = foldersOf(account).map((folder) => this.#surveyorOf(folder));
    if (account.directory !== void 0) surveyors.at(-1)?.reach(account.directory);
    return surveyors;
  }
  #surveyorOf(root) {
    const surveyor = this.#surveyors.get(root) ?? new Surveyor(root, this.excluded);
    this.#surveyors.delete(root);
    this.#surveyors.set(root, surveyor);
    const inUse = /* @__PURE__ */ new Set([root, ...[...this.#runs.values()].flatMap(({ folders }) => folders)]);
    const idle = [...this.#surveyors.keys()].filter((folder) => !inUse.has(folder));
    if (this.#busy === 0) for (const folder of idle.slice(0, -MAX_IDLE_SURVEYORS)) this.#surveyors.delete(folder);
    return surveyor;
  }
};

// workspace/store/manifests.ts
var Manifests = class {
  constructor(database) {
    this.database = database;
  }
  database;
  /** What a restore is about to write. */
  intend(manifest, family) {
    const sql = "INSERT INTO restores (id, family, manifest) VALUES (?, ?, ?)";
    this.database.write(sql, manifest.id, family, JSON.stringify(manifest));
  }
  /** What it wrote, which the journal then follows. Returns the hash that names it. */
  conclude(manifest, name) {
    const text = JSON.stringify(manifest);
    const checksum = hashOf(text);
    const moved = [...manifest.rewrites, ...manifest.missed ?? [], ...manifest.dormant ?? []];
    this.database.write(
      `UPDATE restores SET hash = ?, checksum = ?, manifest = ?, has_last_copy = EXISTS (
         SELECT 1 FROM json_each(?) JOIN contents ON contents.hash = unhex(value) JOIN holds ON content = contents.id
         WHERE worth = ${WORTH.lastCopy})
       WHERE id = ?`,
      name ?? checksum,
      checksum,
      text,
      JSON.stringify(hashesOf(moved)),
      manifest.id
    );
    this.#setOnDisk(manifest, everyEffectOf(manifest.rewrites));
    return name ?? checksum;
  }
  /** After a rollback. */
  withdraw(id) {
    const found = this.byId(id);
    const effects = found?.hash ? everyEffectOf(found.manifest.rewrites) : [];
    if (found) this.#setOnDisk(found.manifest, effects.map(inverseOf));
    this.database.write("DELETE FROM restores WHERE id = ?", id);
  }
  /** `hash` is null while the restore has not concluded. */
  byId(id) {
    const row = this.database.get("SELECT * FROM restores WHERE id = ?", id);
    return row && { hash: row.hash, manifest: JSON.parse(row.manifest) };
  }
  /** Undefined when it was pruned or is damaged. */
  byHash(hash2) {
    return this.#checked("hash = ?", hash2)[0];
  }
  byNumber(number) {
    return this.#checked("number = ?", number)[0];
  }
  /** Oldest first. */
  inFamilyOf(run) {
    return this.#checked("family = (SELECT family FROM runs WHERE id = ?)", run);
  }
  #checked(condition, value) {
    const sql = `SELECT * FROM restores WHERE ${condition} ORDER BY number`;
    const rows = this.database.all(sql, value);
    return rows.flatMap(({ manifest, checksum }) => hashOf(manifest) === checksum ? JSON.parse(manifest) : []);
  }
  /** A kept change that is put back is kept again, as if no restore had moved it. */
  #setOnDisk({ id }, effects) {
    for (const [change, onDisk, kept] of effects) {
      this.database.write(
        "UPDATE changes SET on_disk = ?, moved_by = (SELECT number FROM restores WHERE id = ?) WHERE id = ?",
        Number(onDisk),
        kept && onDisk ? null : id,
        change
      );
    }
  }
};
var inverseOf = ([change, onDisk, kept]) => kept ? [change, !onDisk, kept] : [change, !onDisk];
var everyEffectOf = (rewrites) => rewrites.flatMap(({ effects }) => effects);
var effectsOf = (rewrites) => [
  ...new Map(everyEffectOf(rewrites).map((effect) => [effect[0], effect])).values()
];

// workspace/restore/last-forms.ts
import { posix } from "node:path";
var nameOf2 = (path) => posix.basename(path.replace(/\/\*$/, ""));
var isCreation = ({ path, source, before }) => source === "shell" && before.kind === "absent" && !isFolderPath(path);
function lastForms(changes, contents) {
  const risks = /* @__PURE__ */ new Map();
  const cannotReturn = ({ before }) => before.kind === "unknown" || before.kind === "file" && contents.sizeOf(before.hash) === void 0;
  const [precious, made] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  const creations = [];
  for (const run of Map.groupBy(changes, (change) => change.run).values()) {
    const isLoss = (change) => precious.has(change.path) || !made.has(change.path) && cannotReturn(change);
    const harmed = run.filter(isLoss);
    const removed = harmed.filter(({ after, doubt }) => after.kind === "absent" || doubt === "removal");
    const harmedNames = [...new Set(harmed.map(({ path }) => nameOf2(path)))];
    const removedParts = new Set(removed.flatMap(({ path }) => path.split("/")));
    const captured = new Set(
      run.flatMap(({ path, before }) => before.kind === "file" && !precious.has(path) ? [before.hash] : [])
    );
    const own = run.filter(
      (change) => isCreation(change) && !(change.after.kind === "file" && captured.has(change.after.hash))
    );
    creations.push(own);
    for (const group of harmed.length > 0 ? creations : []) {
      const names2 = wordsOf(group[0]?.command ?? "").map(nameOf2);
      const hadToDoWithIt = removed.length > 0 && (group === own || names2.some((name) => name !== ".." && removedParts.has(name)));
      for (const { id, path } of group) {
        const isNamedAfterIt = harmedNames.some((name) => nameOf2(path).startsWith(`${name}.`));
        if (!hadToDoWithIt && !isNamedAfterIt && !(removed.length > 0 && isArchive(path))) continue;
        if (!risks.has(id)) risks.set(id, "last-form");
        precious.add(path);
      }
    }
    for (const { id, path, before, doubt } of run) {
      if (before.kind === "absent") made.add(path);
      if (doubt !== "moved-in" && doubt !== "last-form") continue;
      risks.set(id, doubt);
      precious.add(path);
    }
  }
  return risks;
}

// workspace/restore/order.ts
function disorders(changes, moving, { wanted, isBrought }) {
  const newestStaying = changes.findLast(({ id, call, onDisk }) => onDisk && wanted.has(call) && !moving.has(id));
  if (changes.some(({ id }) => moving.has(id) && id < (newestStaying?.id ?? 0))) return true;
  const line = changes.filter(({ call }) => wanted.has(call));
  const isOffItsBase = ({ id, before }, under) => !(under && same(under.after, before)) && changes.some((base) => base.id < id && base.id > (under?.id ?? 0) && same(base.after, before));
  return line.some((change, at) => moving.has(change.id) && (isBrought || isOffItsBase(change, line[at - 1])));
}
function eventsOf(changes, restores) {
  const made = changes.map((change) => [change.id, { ...change, effects: [[change.id, true]] }]);
  const restored = restores.map(({ time, rewrite }) => [time, rewrite]);
  return [...made, ...restored].sort(([a], [b]) => a - b).map(([, event]) => event);
}
function wayBack(events, now, goal) {
  const [lacking, surplus] = [new Set(goal), /* @__PURE__ */ new Set()];
  let since = goal.size === 0 ? 0 : void 0;
  for (const [at, { effects }] of events.entries()) {
    for (const [id, onDisk] of effects) {
      const astray = goal.has(id) ? lacking : surplus;
      if (onDisk === goal.has(id)) astray.delete(id);
      else astray.add(id);
    }
    if (lacking.size + surplus.size === 0) since = at + 1;
  }
  const told = goal.difference(lacking).union(surplus);
  if (since === void 0 || since === events.length || told.symmetricDifference(now).size > 0) return void 0;
  const later = events.slice(since);
  if (later.some(({ before, after }) => before.kind === "unknown" || after.kind === "unknown")) return void 0;
  const movedLater = new Set(later.flatMap(({ effects }) => effects.map(([id]) => id)));
  const isRepeated = ({ isForced, effects }) => isForced === true && effects.some(([id, onDisk]) => movedLater.has(id) && onDisk === goal.has(id));
  return {
    transitions: later.toReversed().map(({ path, before, after }) => reversed({ path, before, after })),
    overwrites: events.slice(0, since).some(isRepeated)
  };
}
function disorderOf({ journal, manifests }, move) {
  const { due, kept, wanted } = move;
  const disorder = /* @__PURE__ */ new Map();
  if (!due[0]) return disorder;
  const moving = new Set(due.map(({ id }) => id));
  const changes = journal.changesAt([...new Set(due.map(({ path }) => path))], due[0].run);
  const byPath = Map.groupBy(changes, ({ path }) => path);
  for (const [path, own] of byPath) if (disorders(own, moving, move)) disorder.set(path, void 0);
  const movers = [...new Set(changes.flatMap(({ movedBy }) => movedBy ?? []))];
  const rewrites = movers.flatMap((number) => manifests.byNumber(number)?.rewrites ?? []);
  const disordered = new Set(rewrites.flatMap(({ path, isOutOfOrder }) => isOutOfOrder ? path : []));
  if (disordered.isDisjointFrom(byPath)) return disorder;
  const restores = Map.groupBy(
    manifests.inFamilyOf(due[0].run).flatMap(({ rewrites: rewrites2, lastChange }) => rewrites2.map((rewrite) => ({ time: lastChange + 0.5, rewrite }))),
    ({ rewrite }) => rewrite.path
  );
  for (const [path, own] of byPath) {
    if (!disordered.has(path)) continue;
    const idsOf = (isAmong) => new Set(own.filter(isAmong).map(({ id }) => id));
    const goal = idsOf(({ id, call, onDisk }) => moving.has(id) && !kept.has(id) ? wanted.has(call) : onDisk);
    const now = idsOf(({ onDisk }) => onDisk);
    disorder.set(path, wayBack(eventsOf(own, restores.get(path) ?? []), now, goal));
  }
  return disorder;
}

// workspace/restore/steps.ts
var inverse = (rewrite) => ({
  ...reversed(rewrite),
  effects: rewrite.effects.map(inverseOf)
});
function stepOf(change, isKept) {
  const { id, path, before, after, source, checkout, command, call, unsure } = change;
  const effect = isKept ? [id, false, true] : [id, false];
  return {
    path,
    before: after,
    after: before,
    source,
    checkout,
    command,
    call,
    effects: [effect],
    apart: isKept ? "kept" : unsure ? "unsure" : void 0
  };
}
var reversalAt = (time, rewrite) => [time, { ...rewrite, isReversal: true }];
function retracing(steps, way) {
  const { own = [], kept = [] } = Object.groupBy(steps, ({ apart }) => apart === "kept" ? "kept" : "own");
  const lead = own.find(({ apart }) => apart) ?? own.at(-1);
  if (!way || !lead || own.some(({ isReversal }) => isReversal)) return steps;
  const risk = own.find(({ risk: risk2 }) => risk2)?.risk ?? (way.overwrites ? "replaced" : void 0);
  const effects = effectsOf(own);
  return [...way.transitions.map((one, at) => ({ ...lead, ...one, risk, effects: at === 0 ? effects : [] })), ...kept];
}
function ordered(store, out, back, reversals, kept, git) {
  const risks = lastForms(out, store.contents);
  const hasLostStash = git.some(({ kind }) => kind === "stash-dropped");
  const takeOut = (change) => {
    const isUnstashed = change.doubt === "unstashed" && (hasLostStash || kept.has(change.id));
    return {
      ...stepOf(change, kept.has(change.id)),
      isRenamed: change.doubt === "renamed",
      risk: risks.get(change.id) ?? (isUnstashed ? "unstashed" : void 0)
    };
  };
  const backwards = [
    ...reversals,
    ...out.map((change) => [change.id, takeOut(change)])
  ];
  const putBack = (change) => inverse(stepOf(change, false));
  return [...backwards.sort(([a], [b]) => b - a).map(([, step]) => step), ...back.map(putBack)];
}
function gapsOf(calls, runs) {
  const seen = new Set(runs.map(({ call }) => call));
  const gaps = new Set(runs.flatMap(({ gap }) => gap ?? []));
  if (calls.some(({ call, expected }) => expected && !seen.has(call))) gaps.add("uncaptured");
  return [...gaps];
}
function gitEventsOf(runs) {
  const events = runs.flatMap(({ git }) => git);
  const ofStashes = events.filter(({ kind }) => kind.startsWith("stash"));
  const stashes = Map.groupBy(ofStashes, ({ name }) => name);
  return events.filter(({ kind, name }) => !kind.startsWith("stash") || stashes.get(name)?.length === 1);
}
function undoing(store, destination, { manifests, follow, tools }) {
  const undone = manifests.flatMap((hash2) => store.manifests.byHash(hash2) ?? []);
  if (undone.length < manifests.length) return { steps: [], gaps: ["lost-restore"], git: [], dormant: [] };
  const { wanted, kept, crossed } = destination;
  const stays = new Set(follow ? wanted : []);
  const since = undone.at(-1)?.lastChange ?? 0;
  const left = store.journal.changesOf(tools === "go" ? crossed.map(({ call }) => call) : []).filter(({ id, call, onDisk }) => id <= since && onDisk && !stays.has(call));
  const reversals = undone.flatMap(
    ({ rewrites, dormant = [], lastChange }) => [...dormant, ...rewrites].reverse().map((rewrite) => reversalAt(left.length > 0 ? 0 : lastChange + 0.5, inverse(rewrite)))
  );
  const reverted = new Map(reversals.flatMap(([, { effects }]) => effects.map(([id, onDisk]) => [id, onDisk])));
  const later = store.journal.changesOf([...wanted, ...kept, ...crossed.map(({ call }) => call)], since);
  const due = [...left, ...later].filter(
    ({ id, call, onDisk }) => (reverted.get(id) ?? onDisk) !== stays.has(call) && !(tools === "stay" && onDisk)
  );
  const [out, back] = [due.filter(({ call }) => !stays.has(call)), due.filter(({ call }) => stays.has(call))];
  const runs = store.journal.runsOf(
    [...new Set([...out, ...follow ? crossed : []].map(({ call }) => call))].filter((call) => !stays.has(call))
  );
  const git = gitEventsOf(runs);
  return {
    steps: ordered(store, out, back, reversals, /* @__PURE__ */ new Set(), git),
    gaps: gapsOf([], runs),
    git,
    dormant: undone.flatMap(({ missed = [] }) => missed.toReversed().map(inverse))
  };
}
function missedBy({ manifests, journal }, hash2) {
  const missed = (hash2 === void 0 ? void 0 : manifests.byHash(hash2)?.missed) ?? [];
  const changes = journal.changesById(missed.flatMap(({ effects }) => effects.map(([id]) => id)));
  const isOnDisk = new Map(changes.map(({ id, onDisk }) => [id, onDisk]));
  return [...Map.groupBy(missed, ({ path }) => path).values()].flatMap((rewrites) => {
    const isMadeUp = effectsOf(rewrites).every(([id, onDisk]) => isOnDisk.get(id) === onDisk);
    return isMadeUp && rewrites.every(({ effects }) => effects.length > 0) ? [] : rewrites;
  });
}
function itineraryOf(store, destination) {
  if (destination.reverse) return undoing(store, destination, destination.reverse);
  const { journal } = store;
  const wanted = new Set(destination.wanted);
  const crossed = destination.crossed.map(({ call }) => call);
  const missed = missedBy(store, destination.unfinished);
  const covered = new Set(missed.flatMap(({ effects }) => effects.map(([id]) => id)));
  const offered = new Map(
    [...journal.changesOf(crossed), ...journal.changesMovedBy(destination.recent)].map((change) => [change.id, change])
  );
  const kept = journal.changesOf(destination.kept).filter(({ id, onDisk }) => onDisk && !offered.has(id));
  const due = [...offered.values(), ...kept].filter(({ id, call, onDisk }) => (destination.isBrought || onDisk !== wanted.has(call)) && !covered.has(id)).sort((a, b) => a.id - b.id);
  const runs = journal.runsOf(crossed);
  const git = gitEventsOf(runs.filter(({ call }) => !wanted.has(call)));
  const { out = [], back = [] } = Object.groupBy(due, ({ call }) => wanted.has(call) ? "back" : "out");
  const keptIds = new Set(kept.map(({ id }) => id));
  const reversals = missed.map((rewrite) => reversalAt(0, rewrite));
  const disorder = disorderOf(store, { due, kept: keptIds, wanted, isBrought: destination.isBrought });
  const byPath = Map.groupBy(ordered(store, out, back, reversals, keptIds, git), ({ path }) => path);
  const steps = [...byPath].flatMap(
    ([path, own]) => disorder.has(path) ? retracing(own, disorder.get(path)).map((step) => ({ ...step, isOutOfOrder: true })) : own
  );
  const complete = new Set(runs.filter(({ gap }) => gap === null).map(({ call }) => call));
  const lost = unknown("uncaptured");
  const uncaptured = destination.crossed.flatMap(
    ({ call, path }) => path === void 0 || complete.has(call) ? [] : [{ path, before: lost, after: lost, source: "tool", effects: [] }]
  );
  return { steps: [...uncaptured, ...steps], gaps: gapsOf(destination.crossed, runs), git, dormant: [] };
}

// workspace/restore/verdict.ts
var orderOf = (steps) => steps.some(({ isOutOfOrder }) => isOutOfOrder) ? { isOutOfOrder: true } : {};
function rowOf(steps, from, to, status) {
  const [{ path, before }] = steps;
  const isNew = (from.kind === "unknown" ? before : from).kind === "absent";
  const { command, call } = steps.find(({ apart, command: command2 }) => apart && command2) ?? steps.find(({ command: command2 }) => command2) ?? {};
  return {
    path,
    action: to.kind === "absent" ? "delete" : isNew ? "create" : "modify",
    status,
    source: steps.some(({ source }) => source === "shell") ? "shell" : "tool",
    added: 0,
    removed: 0,
    ...command !== void 0 && { command, call }
  };
}
function layersOf(steps, choice) {
  const taken = steps.filter(({ apart }) => !apart || apart === "unsure" && choice.unsure);
  const unkept = steps.filter(({ apart }) => apart !== "kept");
  if (unkept.length > taken.length) return { taken, next: { apart: "unsure", steps: unkept } };
  return steps.length > taken.length ? { taken, next: { apart: "kept", steps: [...steps] } } : { taken };
}

// workspace/changes.ts
async function changesOf({ journal }, versions, { from, to }, diffOf) {
  const pace = new Pace();
  const keysOf = (calls) => calls.map(({ call }) => call);
  const changes = [...journal.changesOf(keysOf(from)).reverse().map(reversed), ...journal.changesOf(keysOf(to))];
  const files = [];
  const spokenFor = /* @__PURE__ */ new Set();
  let diff = "";
  for (const [path, own] of byPathDeepestFirst(changes)) {
    const steps = joined(own);
    const [first, last] = [steps[0], steps.at(-1)];
    if (pace.due) await pace.rest();
    if (!first || !last) continue;
    const start = { content: first.before };
    const outcome = await versions.follow(start, steps);
    const end = "content" in outcome ? outcome : { content: last.after };
    const isImplied = isFolderPath(path) && spokenFor.has(path) && start.content.kind !== end.content.kind;
    if (isImplied || same(start.content, end.content)) continue;
    const { action } = rowOf([{ ...first, source: "tool", effects: [] }], start.content, end.content, "clean");
    const isStored = () => [start, end].every((version) => versions.textOf(version));
    const why = "unknown" in outcome ? outcome.unknown : isStored() ? void 0 : "pruned";
    const counts = why ? { added: 0, removed: 0, why } : await versions.countLines(start, end);
    files.push({ path, action, ...counts, ...own.some(({ unsure }) => unsure) && { unsure: true } });
    if (path === diffOf && !why) diff = await versions.diff(start, end);
    for (const folder of foldersAbove(path)) spokenFor.add(folder);
  }
  const gaps = gapsOf([...from, ...to], journal.runsOf(keysOf([...from, ...to])));
  files.sort((a, b) => a.path < b.path ? -1 : 1);
  return { files, gaps, ...diffOf !== void 0 && { diff } };
}

// workspace/restore/differing.ts
import { resolve as resolve9 } from "node:path";
function holds({ contents }, { root, fileBytes, recall }, path, wanted) {
  if (wanted.kind === "unknown") return false;
  const stats = tryStat(resolve9(root, path));
  if (wanted.kind === "absent") return !stats || stats.isDirectory() !== isFolderPath(path);
  if (!stats) return false;
  const known2 = recall(path, stats);
  if (known2?.kind === "file" && !same(known2, wanted)) return false;
  if (wanted.kind === "file" && (contents.sizeOf(wanted.hash) ?? stats.size) !== stats.size) return false;
  return same(look(root, path, fileBytes, MIB).content, wanted);
}
async function differencesOf(store, workspace, steps) {
  const pace = new Pace();
  const [differences, inPlace] = [[], []];
  const spokenFor = /* @__PURE__ */ new Set();
  for (const [path, all] of byPathDeepestFirst(steps)) {
    const own = all.some(({ apart }) => apart !== "kept") ? all.filter(({ apart }) => apart !== "kept") : all;
    const last = joined(own).at(-1);
    if (pace.due) await pace.rest();
    if (!last) continue;
    if (holds(store, workspace, path, last.after)) {
      inPlace.push(...own);
      continue;
    }
    const isKnown = own.every(({ before, after }) => before.kind !== "unknown" && after.kind !== "unknown");
    const isKept = own[0]?.apart === "kept";
    const isFull = () => last.after.kind === "absent" && namesIn(resolve9(workspace.root, path)).length > 0;
    if (isKept && !isKnown || isFolderPath(path) && isKnown && (spokenFor.has(path) || isFull())) continue;
    const isLacking = effectsOf(own)[0]?.[1];
    differences.push({ path, kind: isKept ? "kept" : isLacking ? "lacking" : "surplus", isKnown });
    for (const folder of foldersAbove(path)) spokenFor.add(folder);
  }
  return { differences: differences.sort((a, b) => a.path < b.path ? -1 : 1), inPlace };
}

// workspace/restore/outcome.ts
var NOTHING = new Uint8Array();
var NOT_TEXT = Uint8Array.of(0);
function withAttributes(content, now, steps) {
  const [from, to] = [steps[0]?.before, steps.at(-1)?.after];
  if (content.kind !== "file" || now.kind !== "file" || from?.kind !== "file" || to?.kind !== "file") return content;
  if (!now.attributes && !to.attributes) return content;
  const taken = Object.entries(to.attributes ?? {}).filter(([name]) => from.attributes?.[name] === void 0);
  return { ...content, attributes: { ...Object.fromEntries(taken), ...now.attributes } };
}
var Versions = class {
  constructor(contents, texts) {
    this.contents = contents;
    this.texts = texts;
  }
  contents;
  texts;
  /** Undefined when the store has lost the file. */
  textOf({ content, bytes }) {
    if (content.kind === "link") return Buffer.from(content.target);
    if (bytes || content.kind !== "file") return bytes ?? NOTHING;
    return (this.contents.sizeOf(content.hash) ?? 0) > TEXT_BYTES ? NOT_TEXT : this.contents.get(content.hash);
  }
  /** A file on disk that was too large to hold is no text. */
  onDisk({ content, bytes }) {
    return { content, bytes: bytes ?? (content.kind === "file" ? NOT_TEXT : void 0) };
  }
  countLines(from, to) {
    return this.texts("countLines", this.textOf(from) ?? NOTHING, this.textOf(to) ?? NOTHING);
  }
  diff(from, to) {
    return this.texts("unifiedDiff", this.textOf(from) ?? NOTHING, this.textOf(to) ?? NOTHING);
  }
  async follow(start, transitions) {
    const steps = joined(transitions);
    const lost = [...steps.flatMap(({ before, after }) => [after, before]), start.content].find(
      (content) => content.kind === "unknown"
    );
    if (lost && steps.length > 0) return { unknown: lost.why };
    let [version, merged] = [start, false];
    for (const { before, after } of steps) {
      const { content } = version;
      if (same(content, after)) continue;
      if (same(content, before)) {
        const hasSameBytes = content.kind === "file" && after.kind === "file" && content.hash === after.hash;
        version = { content: after, bytes: hasSameBytes ? version.bytes : void 0 };
        continue;
      }
      if (content.kind !== "file" || before.kind !== "file" || after.kind !== "file") return { conflict: "replaced" };
      const result = await this.#merge(content, version.bytes, before, after);
      if (!("content" in result)) return result;
      version = result;
      merged = true;
    }
    return { ...version, content: withAttributes(version.content, start.content, steps), merged };
  }
  async #merge(current, bytes, before, after) {
    const flipped = before.mode ^ after.mode;
    const mode = current.mode & ~flipped | after.mode & flipped;
    const file = (hash2, held) => ({
      content: { kind: "file", hash: hash2, mode },
      bytes: held,
      merged: true
    });
    if (before.hash === after.hash || current.hash === after.hash) return file(current.hash, bytes);
    if (current.hash === before.hash) return file(after.hash);
    const [own, base, wanted] = [{ content: current, bytes }, { content: before }, { content: after }].map(
      (version) => this.textOf(version)
    );
    if (!own || !base || !wanted) return { unknown: "pruned" };
    const result = await this.texts("merge", own, base, wanted);
    return typeof result === "string" ? { conflict: result } : file(hashOf(result), result);
  }
};

// workspace/restore/plan.ts
import { resolve as resolve11 } from "node:path";

// workspace/restore/folders.ts
import { resolve as resolve10 } from "node:path";
var FolderPlan = class {
  constructor(root) {
    this.root = root;
  }
  root;
  decisions = [];
  /** Paths that the restore removes, folders with and without their closing `/`. */
  #removed = /* @__PURE__ */ new Set();
  #withRows = /* @__PURE__ */ new Set();
  #withWrites = /* @__PURE__ */ new Set();
  #withNewContent = /* @__PURE__ */ new Set();
  /** Whether what stands in a path's way will be gone. */
  removes(obstacle) {
    return obstacle !== void 0 && this.#removed.has(obstacle);
  }
  /** Tells it of a decision about a path beneath the folders. */
  note({ path, rewrite, verdicts }) {
    const isWrite2 = rewrite !== void 0 && !same(rewrite.before, rewrite.after);
    if (isWrite2 && rewrite.after.kind === "absent") this.#removed.add(path);
    for (const folder of foldersAbove(path)) {
      if (verdicts.length > 0) this.#withRows.add(folder);
      if (isWrite2) this.#withWrites.add(folder);
      if (isWrite2 && rewrite.after.kind !== "absent") this.#withNewContent.add(folder);
    }
  }
  /** Call it for the deepest folders first. `isChosen` is false for one that `paths` leaves out. */
  decide(path, steps, choice, isChosen) {
    const decision = isChosen || this.#withWrites.has(path) ? this.#decide(path, steps, choice) : void 0;
    if (!decision) return;
    this.decisions.push(decision);
    this.note(decision);
  }
  /** Adds the folders that new files need and that no step makes, with the permissions of the folder around them. */
  addMissing() {
    const decided = new Set(
      this.decisions.flatMap(({ path, rewrite }) => rewrite?.after.kind === "folder" ? [path] : [])
    );
    for (const path of this.#withNewContent) {
      if (decided.has(path) || look(this.root, path, 0).content.kind === "folder") continue;
      const around = [...foldersAbove(path), ""].map((folder) => resolve10(this.root, folder)).find((folder) => tryStat(folder)?.isDirectory());
      const stats = around && tryStat(around);
      if (!stats) continue;
      this.decisions.push({
        path,
        rewrite: { path, before: ABSENT, after: folderOf(around, stats), source: "shell", effects: [] },
        verdicts: []
      });
    }
  }
  #decide(path, steps, choice) {
    const { taken, next } = layersOf(steps, choice);
    const isAskedFor = choice.overwrite?.includes(path) === true || this.#withWrites.has(path);
    const apart = isAskedFor || taken.length === 0 ? next?.apart : void 0;
    const own = next && apart ? next.steps : taken;
    const [first, last] = [own[0], own.at(-1)];
    const reading = look(this.root, path, 0);
    const isAsGoodAsGone = reading.obstacle !== void 0 && (last.after.kind === "absent" || this.removes(reading.obstacle));
    const now = isAsGoodAsGone ? ABSENT : reading.content;
    const isGone = now.kind === "absent" && last.after.kind === "absent";
    const lost = [...own.flatMap(({ before, after: after2 }) => [after2, before]), now].find((side) => side.kind === "unknown");
    if (lost && !isGone) {
      if (apart === "kept" || lost.why === "obstructed" && this.#withRows.has(path)) return void 0;
      return { path, rewrite: void 0, verdicts: [{ ...rowOf(own, now, last.after, "unavailable"), why: lost.why }] };
    }
    const after = isGone ? now : this.#contentAfter(path, now, first.before, last.after);
    if (!after) return void 0;
    const rewrite = { path, before: now, after, source: first.source, effects: effectsOf(own), ...orderOf(own) };
    const isSpokenFor = this.#withRows.has(path) && now.kind !== after.kind;
    const rows = same(now, after) || isSpokenFor ? [] : [rowOf(own, now, after, apart ? "conflict" : "clean")];
    if (!apart) return { path, rewrite, verdicts: rows };
    const isTaken = isAskedFor || same(now, after);
    const verdicts = rows.map((row) => ({ ...row, [apart]: true, ...!isTaken && { why: apart } }));
    return { path, rewrite: isTaken ? rewrite : void 0, verdicts };
  }
  /** Undefined when the folder has to stay, and its changes with it. What someone else did to a folder is left so. */
  #contentAfter(path, now, from, to) {
    if (same(from, to)) return now;
    if (to.kind === "absent") return this.#empties(path) ? to : void 0;
    return same(now, from) ? to : now;
  }
  #empties(folder) {
    const goes = (name) => this.#removed.has(folder + name) || this.#removed.has(`${folder}${name}/`);
    return !this.#withNewContent.has(folder) && namesIn(resolve10(this.root, folder)).every(goes);
  }
};

// workspace/restore/renames.ts
var NO_BYTES = hashOf("");
var isEmpty = (content) => content.kind === "file" && content.hash === NO_BYTES;
function renamedTo(stuck, steps) {
  const paths = /* @__PURE__ */ new Set();
  if (stuck.length === 0) return paths;
  const byPath = Map.groupBy(steps, ({ path }) => path);
  const taking = steps.filter(({ source, before }) => source === "shell" && before.kind === "file");
  const byHash = Map.groupBy(taking, ({ before }) => before.kind === "file" && before.hash);
  const deletions = taking.filter(
    ({ before, after, call }) => after.kind === "absent" && call !== void 0 && !isEmpty(before)
  );
  const byCall = Map.groupBy(deletions, ({ call }) => call);
  const moved = deletions.filter(({ path, isRenamed }) => isRenamed || isArchive(path));
  const movedByCall = Map.groupBy(moved, ({ call }) => call);
  const stranded = new Set(stuck);
  for (const { path, before, after, call } of stranded) {
    if (after.kind !== "file") continue;
    const alike = byHash.get(after.hash)?.filter((step) => step.after.kind === "absent" || step.call === call) ?? [];
    const suspects = before.kind === "absent" ? byCall : movedByCall;
    const made = suspects.get(call) ?? [];
    suspects.delete(call);
    for (const step of [...alike, ...made]) {
      if (step.path === path || paths.has(step.path)) continue;
      paths.add(step.path);
      for (const later of byPath.get(step.path) ?? []) stranded.add(later);
    }
  }
  return paths;
}

// workspace/restore/plan.ts
var isReadOnly = (content) => content.kind === "file" && (content.mode & 146) === 0;
var isWrite = ({ before, after }) => !same(before, after);
var Plan = class {
  constructor(options) {
    this.options = options;
    this.root = options.root;
    this.fileBytes = options.fileBytes;
  }
  options;
  root;
  fileBytes;
  decisions = [];
  diff = "";
  async draw(steps, choice) {
    const pace = new Pace();
    const overwrite = new Set(choice.overwrite);
    const only = choice.paths && /* @__PURE__ */ new Set([...choice.paths, ...overwrite]);
    const byPath = [...Map.groupBy(steps, ({ path }) => path)];
    const folders = new FolderPlan(this.root);
    const obstructed = [];
    for (const [path, own] of byPath) {
      if (isFolderPath(path) || only && !only.has(path)) continue;
      const now = this.#look(path, own);
      if (now.obstacle === void 0) this.decisions.push(await this.#decide(own, now, choice, overwrite.has(path)));
      else obstructed.push([path, own, now]);
      if (pace.due) await pace.rest();
    }
    this.#holdBackRenames(steps, overwrite);
    for (const decision of this.decisions) {
      decision.replacesLastCopy ||= overwrite.has(decision.path);
      folders.note(decision);
    }
    const deepestFirst = byPath.filter(([path]) => isFolderPath(path)).sort(([a], [b]) => b.length - a.length);
    const decideFolders = (goes) => {
      for (const [path, own] of deepestFirst) {
        if (own.at(-1)?.after.kind === "absent" === goes) folders.decide(path, own, choice, !only || only.has(path));
      }
    };
    decideFolders(true);
    for (const [path, own, now] of obstructed) {
      const isClear = folders.removes(now.obstacle) || own.at(-1)?.after.kind === "absent" && own[0]?.before.kind === "absent";
      const decision = await this.#decide(own, isClear ? { content: ABSENT } : now, choice, overwrite.has(path));
      this.decisions.push(decision);
      folders.note(decision);
    }
    decideFolders(false);
    folders.addMissing();
    this.decisions = [...this.decisions, ...folders.decisions].sort((a, b) => a.path < b.path ? -1 : 1);
    return this;
  }
  verdicts() {
    return this.decisions.flatMap(({ verdicts }) => verdicts);
  }
  writes() {
    return this.decisions.flatMap(({ rewrite }) => rewrite && isWrite(rewrite) ? [rewrite] : []);
  }
  /** A file that cannot come back is not read: it may be ignored, large, or anywhere on the disk. */
  #look(path, steps) {
    const isLost = steps.every(({ after }) => after.kind === "unknown");
    return isLost ? { content: unknown("uncaptured") } : look(this.root, path, this.fileBytes, TEXT_BYTES);
  }
  async #decide(steps, reading, choice, isNamed) {
    const [{ path }] = steps;
    const now = this.options.versions.onDisk(reading);
    const { taken, next } = layersOf(steps, choice);
    const first = await this.#try(taken, now);
    const stuck = first.isMoot || first.why ? steps : [];
    const isForced = (trial) => isNamed && trial.status === "conflict";
    const second = next && !(first.why && next.apart === "kept") ? await this.#try(next.steps, now) : void 0;
    if (!next || !second) {
      if (first.why && !isForced(first))
        return { path, rewrite: void 0, verdicts: await this.#row(first, now, first.why), stuck };
      return { ...await this.#take(first, now, await this.#row(first, now)), stuck: first.isMoot ? steps : [] };
    }
    if (!second.why && same(second.to.content, now.content) && (first.why || isNamed || same(first.to.content, now.content))) {
      return { ...await this.#take(second, now, []), stuck };
    }
    const apart = { ...second, status: second.why ? second.status : "conflict" };
    if (isForced(apart)) return this.#take(apart, now, await this.#row(apart, now));
    const isNothingMore = !first.why && !second.why && same(first.to.content, second.to.content);
    const isListed = !isNothingMore && !(next.apart === "kept" && second.status === "unavailable");
    const rest = isListed ? await this.#row(apart, first.why ? now : first.to, second.why ?? next.apart) : [];
    if (first.why) return { path, rewrite: void 0, verdicts: rest, stuck };
    const decision = await this.#take(first, now, [...await this.#row(first, now), ...rest]);
    return {
      ...decision,
      stuck: isListed && !first.isMoot ? next.steps.filter((step) => !taken.includes(step)) : stuck
    };
  }
  async #try(steps, now) {
    const { versions } = this.options;
    const last = joined(steps).at(-1);
    if (!last) return { steps, to: now, status: "clean" };
    const wanted = { content: last.after };
    const outcome = await versions.follow(now, steps);
    const to = "content" in outcome ? outcome : wanted;
    if (same(to.content, now.content)) return { steps, to: now, status: "clean", isMoot: "conflict" in outcome };
    if ("unknown" in outcome) return { steps, to, status: "unavailable", why: outcome.unknown };
    const bytes = versions.textOf(to);
    if (!bytes) return { steps, to, status: "unavailable", why: "pruned" };
    const why = await this.#caution(steps, now.content) ?? ("conflict" in outcome ? outcome.conflict : void 0);
    const status = why ? "conflict" : "merged" in outcome && outcome.merged ? "merged" : "clean";
    return { steps, to: { content: to.content, bytes }, status, ...why && { why } };
  }
  /** What speaks against a write, whether or not it would merge. */
  async #caution(steps, now) {
    const { checkouts, isUnconditional } = this.options;
    const { path, checkout } = steps.at(-1);
    if (isUnconditional) return void 0;
    if (checkout && await checkouts.differsByBranch(resolve11(this.root, path), checkout)) return "branch";
    if (isReadOnly(now) && !steps.some(({ before }) => isReadOnly(before))) return "read-only";
    return now.kind === "absent" ? void 0 : steps.find(({ risk }) => risk)?.risk;
  }
  /** With `why`, the row is left alone. A trial that changes nothing has no row. */
  async #row({ steps, to, status, ...trial }, from, why) {
    const { versions, diffOf } = this.options;
    if (steps.length === 0 || status !== "unavailable" && (to === from || same(from.content, to.content))) return [];
    const row = { ...rowOf(steps, from.content, to.content, status), ...why && { why } };
    if (status === "unavailable") return [row];
    if (row.path === diffOf) this.diff = await versions.diff(from, to);
    if (steps.some(({ apart }) => apart === "kept")) Object.assign(row, { status: "conflict", kept: true });
    else if (steps.some(({ apart }) => apart) && !trial.why) Object.assign(row, { status: "conflict", unsure: true });
    return [{ ...row, ...await versions.countLines(from, to) }];
  }
  async #take({ steps, to, status }, now, verdicts) {
    const path = steps[0]?.path ?? verdicts[0]?.path ?? "";
    if (steps.length === 0) return { path, rewrite: void 0, verdicts };
    const [before, after] = [now.content, to.content];
    const isMerge = after.kind === "file" && to.bytes && !(before.kind === "file" && before.hash === after.hash);
    if (isMerge && !steps.some((step) => step.after.kind === "file" && step.after.hash === after.hash))
      this.options.keep?.(after.hash, to.bytes);
    const checkout = await this.options.checkouts.around(resolve11(this.root, path));
    const sides = to === now && before.kind === "unknown" ? { before: ABSENT, after: ABSENT } : { before, after };
    const rewrite = {
      path,
      ...sides,
      source: rowOf(steps, before, after, status).source,
      effects: effectsOf(steps),
      checkout,
      ...orderOf(steps),
      ...status === "conflict" && { isForced: true }
    };
    return { path, rewrite, verdicts, replacesLastCopy: status === "conflict" || steps.some(({ apart }) => apart) };
  }
  #holdBackRenames(steps, overwrite) {
    const stuck = this.options.isUnconditional ? [] : this.decisions.flatMap(({ stuck: stuck2 = [] }) => stuck2);
    const renamed = renamedTo(stuck, steps);
    for (const decision of this.decisions) {
      const { path, rewrite, verdicts, replacesLastCopy } = decision;
      const [row] = verdicts;
      if (!renamed.has(path) || !row || rewrite?.before.kind !== "file" || !isWrite(rewrite) || replacesLastCopy)
        continue;
      const conflict = { ...row, status: "conflict" };
      if (overwrite.has(path)) Object.assign(decision, { verdicts: [conflict] });
      else Object.assign(decision, { rewrite: void 0, verdicts: [{ ...conflict, why: "last-form" }] });
    }
  }
};

// workspace/restore/restorer.ts
import { randomUUID } from "node:crypto";
import { resolve as resolve13 } from "node:path";

// workspace/restore/markers.ts
import { existsSync, readdirSync as readdirSync3, rmSync as rmSync2, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { join as join4 } from "node:path";
function markersIn(folder) {
  return (existsSync(folder) ? readdirSync3(folder) : []).flatMap((name) => {
    const [, pid, restore] = /^restoring-(\d+)-(.+)$/.exec(name) ?? [];
    return pid && restore ? [{ name, pid: Number(pid), restore }] : [];
  });
}
function mark(folder, restore) {
  writeFileSync(join4(folder, `restoring-${process.pid}-${restore}`), "", { mode: 384 });
}
function unmark(folder, restore) {
  for (const marker of markersIn(folder)) {
    if (marker.restore === restore) rmSync2(join4(folder, marker.name), { force: true });
  }
}
function isOfAnotherProcess(folder, { name, pid }) {
  const bootedAt = Date.now() - uptime() * 1e3;
  return (statOf(join4(folder, name))?.mtimeMs ?? bootedAt) >= bootedAt && isAnotherProcess(pid);
}

// workspace/restore/write.ts
import {
  chmodSync,
  lchownSync,
  mkdirSync as mkdirSync2,
  renameSync as renameSync2,
  rmdirSync,
  rmSync as rmSync3,
  symlinkSync,
  unlinkSync,
  writeFileSync as writeFileSync2
} from "node:fs";
import { dirname as dirname9, join as join5, resolve as resolve12 } from "node:path";

// workspace/restore/retry.ts
import { setTimeout as delay } from "node:timers/promises";
var WAITS_MS = [20, 40, 80, 160, 320];
var IN_USE = ["EPERM", "EBUSY", "EACCES"];
async function retried(action, platform = process.platform) {
  for (const wait of platform === "win32" ? WAITS_MS : []) {
    try {
      return action();
    } catch (error) {
      if (!IN_USE.includes(codeOf(error))) throw error;
      await delay(wait);
    }
  }
  return action();
}

// workspace/restore/write.ts
var isDiskFull = (error) => ["ENOSPC", "EDQUOT"].includes(codeOf(error));
var draftPrefix = (restore) => `.retcon-${restore}-`;
var isRealFolder = (root, folder) => look(root, folder, 0).content.kind === "folder";
var nearestFolder = (root, path) => resolve12(root, foldersAbove(path).find((folder) => isRealFolder(root, folder)) ?? "");
function removeDrafts(root, restore, paths) {
  const above = [...new Set(paths.flatMap(foldersAbove))].filter((folder) => isRealFolder(root, folder));
  for (const folder of [root, ...above.map((folder2) => resolve12(root, folder2))]) {
    for (const name of namesIn(folder))
      if (name.startsWith(draftPrefix(restore))) rmSync3(join5(folder, name), { force: true });
  }
}
async function writeAll(writing, rewrites, isRehearsal = false) {
  const pace = new Pace();
  const failures = /* @__PURE__ */ new Map();
  const drafts = /* @__PURE__ */ new Map();
  const folders = /* @__PURE__ */ new Map();
  const files = rewrites.filter(({ path }) => !isFolderPath(path));
  try {
    for (const [index, rewrite] of files.entries()) {
      try {
        if (rewrite.after.kind !== "absent") {
          const parent = dirname9(rewrite.path);
          const folder = folders.get(parent) ?? nearestFolder(writing.root, rewrite.path);
          folders.set(parent, folder);
          const draft = join5(folder, `${draftPrefix(writing.id)}${index}`);
          drafts.set(rewrite.path, draft);
          if (!writeDraft(writing, rewrite, draft)) failures.set(rewrite.path, { why: "pruned" });
        }
      } catch (error) {
        if (isDiskFull(error)) throw error;
        failures.set(rewrite.path, { why: "unwritable", code: codeOf(error) });
      }
      writing.advance();
      if (pace.due) await pace.rest();
    }
    for (const rewrite of isRehearsal ? [] : inOrder(rewrites)) {
      const failure = failures.get(rewrite.path) ?? await replace(writing, rewrite, drafts.get(rewrite.path));
      if (failure) failures.set(rewrite.path, failure);
      else drafts.delete(rewrite.path);
      if (!isFolderPath(rewrite.path)) writing.advance();
      if (pace.due) await pace.rest();
    }
  } finally {
    for (const draft of drafts.values()) attempt(() => unlinkSync(draft));
  }
  for (const { path, before, after } of isRehearsal ? [] : rewrites.toReversed()) {
    if (after.kind !== "folder" || failures.has(path)) continue;
    try {
      if (before.kind === "absent") giveAttributes(resolve12(writing.root, path), after.attributes);
      chmodSync(resolve12(writing.root, path), after.mode);
    } catch (error) {
      failures.set(path, { why: "unwritable", code: codeOf(error) });
    }
  }
  return failures;
}
function inOrder(rewrites) {
  const deletions = rewrites.filter(({ after }) => after.kind === "absent");
  return [
    ...deletions.filter(({ path }) => !isFolderPath(path)),
    ...deletions.filter(({ path }) => isFolderPath(path)).reverse(),
    ...rewrites.filter(({ after }) => after.kind !== "absent")
  ];
}
function writeDraft({ root, contents }, { path, before, after }, draft) {
  if (after.kind === "link") symlinkSync(after.target, draft);
  if (after.kind === "file") {
    const bytes = contents.get(after.hash);
    if (!bytes) return false;
    writeFileSync2(draft, bytes, { flag: "wx", mode: 384 });
  }
  takeOwner(draft, before.kind === "absent" ? void 0 : resolve12(root, path));
  if (after.kind !== "file") return true;
  giveAttributes(draft, after.attributes, before.kind === "file" ? resolve12(root, path) : void 0);
  chmodSync(draft, after.mode);
  return true;
}
function takeOwner(made, replaced) {
  const isRoot = process.getuid?.() === 0;
  const model = replaced || isRoot ? statOf(replaced ?? dirname9(made)) : void 0;
  if (model) attempt(() => lchownSync(made, isRoot ? model.uid : -1, model.gid));
}
async function replace({ root, fileBytes }, { path, before, after }, draft) {
  const absolute = resolve12(root, path);
  try {
    return await retried(() => {
      if (!same(look(root, path, fileBytes, MIB).content, before)) return { why: "changed" };
      if (draft) renameSync2(draft, absolute);
      else if (after.kind === "absent") (isFolderPath(path) ? rmdirSync : unlinkSync)(absolute);
      else if (before.kind === "absent") {
        mkdirSync2(absolute, { mode: 448 });
        takeOwner(absolute, void 0);
      }
      return void 0;
    });
  } catch (error) {
    return codeOf(error) === "ENOTEMPTY" ? { why: "changed" } : { why: "unwritable", code: codeOf(error) };
  }
}
function attempt(action) {
  try {
    action();
  } catch {
  }
}

// workspace/restore/restorer.ts
var STAGES = 3;
var keyOf = (root, path) => resolve13(root, path) + (isFolderPath(path) ? "/" : "");
var Restorer = class {
  constructor(folder) {
    this.folder = folder;
  }
  folder;
  #running = /* @__PURE__ */ new Set();
  /** A rehearsal does all that can refuse a restore, and changes no file. After a throw, the restore is `unsettled`. */
  async restore(job, owner, itinerary, report, isRehearsal) {
    const { store, plan } = job;
    const id = randomUUID();
    const total = plan.writes().filter(({ path }) => !isFolderPath(path)).length;
    let stages = 0;
    const advance = () => report(Math.floor(++stages / STAGES), total);
    const family = store.contents.family(owner.family, owner.session);
    const failures = await keepCopies(job, family, advance);
    const rewrites = plan.writes().filter(({ path }) => !failures.has(path));
    const lastChange = store.journal.lastChange();
    const intent = { id, session: owner.session, root: plan.root, lastChange, rewrites };
    mark(this.folder, id);
    store.database.durably(() => store.manifests.intend(intent, family));
    this.#running.add(id);
    try {
      for (const [path, failure] of await write(job, id, rewrites, advance, isRehearsal)) failures.set(path, failure);
      const done = plan.decisions.flatMap(
        ({ path, rewrite }) => rewrite && !failures.has(path) && !isRehearsal ? [rewrite] : []
      );
      const manifest = store.manifests.conclude({
        ...intent,
        rewrites: done,
        missed: missedOf(itinerary, done),
        dormant: itinerary.dormant
      });
      store.database.commit();
      const verdicts = plan.verdicts().map((verdict) => failed(verdict, failures.get(verdict.path)));
      return { id, manifest, restored: verdicts.filter(({ why }) => !why), skipped: verdicts.filter(({ why }) => why) };
    } catch (error) {
      this.#running.delete(id);
      throw error;
    }
  }
  /** Those that nobody is going to settle: of a process that has died, or of a failure in this one. */
  unsettled({ manifests }) {
    return markersIn(this.folder).filter((marker) => !this.#running.has(marker.restore) && !isOfAnotherProcess(this.folder, marker)).map(({ restore: id }) => {
      const found = manifests.byId(id);
      return { id, session: found?.manifest.session, manifest: found?.hash ?? void 0 };
    });
  }
  /** From now on it is among the `unsettled`, until it is forgotten. */
  abandon(id) {
    this.#running.delete(id);
  }
  forget(id) {
    unmark(this.folder, id);
    this.#running.delete(id);
  }
  /** Writes a plan that takes a restore back. It can itself be cut short and run again. */
  async rollBack(job, { id, session }) {
    const { store, plan } = job;
    const isNew = ({ before }) => before.kind === "file" && store.contents.sizeOf(before.hash) === void 0;
    if (plan.writes().some(isNew)) await keepCopies(job, store.contents.family(session, session), () => {
    });
    store.database.commit();
    await write(job, id, plan.writes(), () => {
    }, false);
    store.manifests.withdraw(id);
    store.database.commit();
    this.forget(id);
  }
};
async function write({ store, plan, writes }, id, rewrites, advance, isRehearsal) {
  const { root, fileBytes } = plan;
  const writing = { root, fileBytes, contents: store.contents, id, advance };
  for (const { path } of rewrites) writes.set(keyOf(root, path), void 0);
  const failures = await writeAll(writing, rewrites, isRehearsal);
  for (const { path, after } of rewrites) if (!isRehearsal && !failures.has(path)) writes.set(keyOf(root, path), after);
  return failures;
}
async function keepCopies({ store: { contents, database }, plan, storeBytes }, family, advance) {
  const pace = new Pace();
  const failures = /* @__PURE__ */ new Map();
  let room;
  function keep2({ path, replacesLastCopy }, { before, after }) {
    if (after.kind === "file") contents.hold(family, after.hash, WORTH.captured);
    if (before.kind !== "file") return void 0;
    const isStored = contents.get(before.hash) !== void 0;
    if (replacesLastCopy) {
      const size = tryStat(resolve13(plan.root, path))?.size ?? 0;
      room ??= storeBytes - contents.bytesWorth(WORTH.lastCopy);
      if (size > room || !isStored && 2 * size > database.diskRoom().free) return { why: "no-room" };
      room -= size;
    }
    if (!isStored) {
      const { content, bytes } = look(plan.root, path, plan.fileBytes);
      if (!bytes || !same(content, before)) return { why: "changed" };
      contents.put(before.hash, bytes);
    }
    contents.hold(family, before.hash, replacesLastCopy ? WORTH.lastCopy : WORTH.replaced);
    return void 0;
  }
  for (const decision of plan.decisions) {
    const { path, rewrite } = decision;
    if (!rewrite || isFolderPath(path) || same(rewrite.before, rewrite.after)) continue;
    const failure = keep2(decision, rewrite);
    if (failure) failures.set(path, failure);
    advance();
    if (pace.due) await pace.rest();
  }
  return failures;
}
function missedOf({ steps }, done) {
  const taken = new Set(done.map(({ path }) => path));
  const left = new Set(steps.flatMap(({ path, isReversal }) => isReversal && !taken.has(path) ? [path] : []));
  return steps.filter(({ path, apart }) => left.has(path) && !apart).map(({ path, before, after, source, effects, checkout }) => ({ path, before, after, source, effects, checkout }));
}
function failed(verdict, failure) {
  if (!failure || verdict.why) return verdict;
  const { unsure, ...row } = verdict;
  return { ...row, ...failure, status: failure.why === "changed" ? "conflict" : "unavailable" };
}

// workspace/store/erasure.ts
import { rmSync as rmSync4 } from "node:fs";
function holdsText(bytes, pattern) {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const isUtf16 = buffer[0] === 255 && buffer[1] === 254;
  return buffer.toString(isUtf16 ? "utf16le" : "utf8").search(pattern) >= 0;
}
function originsOf({ database }, hashes) {
  const origins = new Map([...hashes].map((hash2) => [hash2, []]));
  const add = (content, origin) => content.kind === "file" && origins.get(content.hash)?.push(origin);
  const among = JSON.stringify([...hashes]);
  const changes = database.all(
    `SELECT root, path, before, after, (SELECT min(id) FROM sessions WHERE family = runs.family) AS session
     FROM changes JOIN runs ON runs.id = run WHERE before ->> 'hash' ${AMONG} OR after ->> 'hash' ${AMONG}`,
    among,
    among
  );
  for (const { before, after, ...origin } of changes) for (const side of [before, after]) add(JSON.parse(side), origin);
  for (const number of database.column("SELECT number FROM restores WHERE json_valid(manifest)")) {
    const [manifest] = database.column("SELECT manifest FROM restores WHERE number = ?", number);
    const { root, session, rewrites } = JSON.parse(manifest ?? '{"rewrites":[]}');
    for (const { path, before, after } of rewrites)
      for (const side of [before, after]) add(side, { root, path, session });
  }
  const present = database.all(
    `SELECT root, path, value, NULL AS session FROM baselines JOIN workspaces ON id = workspace WHERE value ->> 'hash' ${AMONG}`,
    among
  );
  for (const { value, ...origin } of present) add(JSON.parse(value), origin);
  return origins;
}
async function erase(store, folder, fileBytes, { source, flags, sessions, dryRun }) {
  const { database } = store;
  const pace = new Pace();
  const pattern = new RegExp(source, flags.includes("g") ? flags : `${flags}g`);
  const families = JSON.stringify(
    database.column(
      `SELECT id FROM families WHERE ? OR id NOT IN (SELECT family FROM sessions) OR id IN (SELECT family FROM sessions WHERE id ${AMONG})`,
      Number(sessions === void 0),
      JSON.stringify(sessions ?? [])
    )
  );
  const candidates = database.all(
    `SELECT id, lower(hex(hash)) AS hash FROM contents
     WHERE id NOT IN (SELECT content FROM holds) OR id IN (SELECT content FROM holds WHERE family ${AMONG})`,
    families
  );
  const found = /* @__PURE__ */ new Map();
  for (const { id, hash: hash2 } of candidates) {
    const bytes = database.get("SELECT data FROM bytes WHERE content = ?", id)?.data;
    if (bytes && holdsText(bytes, pattern)) found.set(hash2, id);
    if (pace.due) await pace.rest();
  }
  const last = [...originsOf(store, new Set(found.keys()))].flatMap(([hash2, origins]) => {
    const isOnDisk = ({ root, path }) => {
      const now = root === null ? void 0 : look(root, path, fileBytes, 0).content;
      return now?.kind === "file" && now.hash === hash2;
    };
    const [first] = origins;
    return !first || origins.some(isOnDisk) ? [] : [{ path: first.path, ...first.session !== null && { sessionId: first.session } }];
  });
  const damaged = statOf(damagedIn(folder)) ? [{ path: damagedIn(folder) }] : [];
  const pathsOfChanges = `SELECT DISTINCT path FROM changes JOIN runs ON runs.id = run WHERE family ${AMONG}`;
  const names2 = database.column(pathsOfChanges, families).filter((path) => path.search(pattern) >= 0).length;
  const erased = { copies: found.size + damaged.length, last: [...last, ...damaged], names: names2 };
  if (dryRun) return erased;
  const ids = JSON.stringify([...found.values()]);
  database.write(`UPDATE baselines SET content = NULL WHERE content ${AMONG}`, ids);
  database.write(`DELETE FROM holds WHERE content ${AMONG}`, ids);
  store.contents.sweep([...found.values()]);
  const runs = database.all(
    `SELECT id, command FROM runs WHERE command IS NOT NULL AND family ${AMONG}`,
    families
  );
  for (const { id, command } of runs) {
    const masked = command.replace(pattern, (text) => "X".repeat(text.length));
    if (masked !== command) database.write("UPDATE runs SET command = ? WHERE id = ?", masked, id);
  }
  database.rebuild();
  rmSync4(damagedIn(folder), { force: true });
  return erased;
}

// workspace/store/baselines.ts
var Baselines = class {
  constructor(database) {
    this.database = database;
  }
  database;
  #released = [];
  /** Undefined once it has been pruned. An id is never given out again. */
  idOf(root) {
    return this.database.get("SELECT id FROM workspaces WHERE root = ?", root)?.id;
  }
  read(root) {
    const id = this.idOf(root);
    if (id === void 0) return void 0;
    const rows = this.database.all(
      "SELECT path, value FROM baselines WHERE workspace = ?",
      id
    );
    return new Map(rows.map(({ path, value }) => [path, JSON.parse(value)]));
  }
  /** Marks the baseline as used now, and returns its id. */
  update(root, updates) {
    const database = this.database;
    const isNew = this.idOf(root) === void 0;
    database.write(
      `INSERT INTO workspaces (root, used) VALUES (?, (SELECT coalesce(max(used), 0) + 1 FROM workspaces))
       ON CONFLICT (root) DO UPDATE SET used = excluded.used`,
      root
    );
    const id = this.idOf(root) ?? 0;
    if (updates.size === 0) return id;
    const rows = `{${Array.from(updates, ([path, content]) => `${JSON.stringify(path)}:${JSON.stringify(content ?? null)}`)}}`;
    const takeOut = "DELETE FROM baselines WHERE workspace = ? AND path IN (SELECT key FROM json_each(?)) RETURNING content";
    const old = isNew ? [] : database.all(takeOut, id, rows);
    for (const { content } of old) if (content !== null) this.#released.push(content);
    database.write(
      `INSERT OR REPLACE INTO baselines SELECT ?, key, value, (SELECT id FROM contents WHERE hash = unhex(value ->> 'hash'))
       FROM json_each(?) WHERE value IS NOT NULL`,
      id,
      rows
    );
    return id;
  }
  /** Least recently used first. */
  roots() {
    return this.database.column("SELECT root FROM workspaces ORDER BY used");
  }
  drop(root) {
    this.database.write("DELETE FROM baselines WHERE workspace = ?", this.idOf(root) ?? null);
    this.database.write("DELETE FROM workspaces WHERE root = ?", root);
  }
  /** The contents that baselines have let go of since this was last asked. */
  takeReleased() {
    return this.#released.splice(0);
  }
};

// workspace/store/journal.ts
var Journal = class {
  constructor(database) {
    this.database = database;
  }
  database;
  /** A run counts as interrupted until it ends. */
  startRun({ call, family, root, command }) {
    const sql = "INSERT INTO runs (call, family, root, command, gap) VALUES (?, ?, ?, ?, 'interrupted')";
    return this.database.write(sql, call, family, root, command ?? null);
  }
  /** The command's text is kept only if a row may have to name it. */
  endRun(run, gap) {
    this.database.write(
      "UPDATE runs SET gap = ?, command = iif(EXISTS (SELECT 1 FROM changes WHERE run = runs.id), command, NULL) WHERE id = ?",
      gap ?? null,
      run
    );
    this.database.write("DELETE FROM watches WHERE run = ?", run);
  }
  watch(run, folder) {
    this.database.write("INSERT OR REPLACE INTO watches VALUES (?, ?, ?, ?)", run, folder, process.pid, Date.now());
  }
  unwatch({ run, folder }) {
    this.database.write("DELETE FROM watches WHERE run = ? AND folder = ?", run, folder);
  }
  /** Oldest first. */
  watches() {
    return this.database.all(
      "SELECT run, folder, pid, since, call, family, root FROM watches JOIN runs ON id = run ORDER BY run"
    );
  }
  addGitEvent(run, event) {
    const sql = "UPDATE runs SET git = json_insert(coalesce(git, '[]'), '$[#]', json(?)) WHERE id = ?";
    this.database.write(sql, JSON.stringify(event), run);
  }
  /** A command that is still watched may yet change more. */
  runsOf(calls) {
    const rows = this.database.all(
      `SELECT call, iif(id IN (SELECT run FROM watches), 'background', gap) AS gap, git FROM runs
       WHERE call ${AMONG} ORDER BY id`,
      JSON.stringify(calls)
    );
    return rows.map((row) => ({ ...row, git: JSON.parse(row.git ?? "[]") }));
  }
  /** Returns its id. */
  addChange(run, { path, before, after, source, unsure, doubt, checkout }) {
    return this.database.write(
      "INSERT INTO changes (run, path, before, after, source, unsure, doubt, checkout) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      run,
      path,
      JSON.stringify(before),
      JSON.stringify(after),
      source,
      Number(unsure === true),
      doubt ?? null,
      checkout ? JSON.stringify(checkout) : null
    );
  }
  /** For a path that a command changed both early and late. */
  makeUnsure(change) {
    this.database.write("UPDATE changes SET unsure = 1 WHERE id = ?", change);
  }
  /** Oldest first, and only those after the change `since`. */
  changesOf(calls, since = 0) {
    return this.#changes(`call ${AMONG} AND changes.id > ?`, JSON.stringify(calls), since);
  }
  /** The changes that one of these restores was the last to take out or put back. */
  changesMovedBy(manifests) {
    return this.#changes(`moved_by IN (SELECT number FROM restores WHERE hash ${AMONG})`, JSON.stringify(manifests));
  }
  /** The changes of some paths, in the family of a run. */
  changesAt(paths, run) {
    const condition = `path ${AMONG} AND family = (SELECT family FROM runs WHERE id = ?)`;
    return this.#changes(condition, JSON.stringify(paths), run);
  }
  changesOfFamily(family) {
    return this.#changes("family = ?", family);
  }
  changesById(ids) {
    return this.#changes(`changes.id ${AMONG}`, JSON.stringify(ids));
  }
  /** For changes that someone has taken out or put back by hand. */
  setOnDisk(change, onDisk) {
    this.database.write("UPDATE changes SET on_disk = ? WHERE id = ?", Number(onDisk), change);
  }
  lastChange() {
    return this.database.get("SELECT seq FROM sqlite_sequence WHERE name = 'changes'")?.seq ?? 0;
  }
  #changes(condition, ...values) {
    const rows = this.database.all(
      `SELECT changes.*, call FROM changes JOIN runs ON runs.id = run WHERE ${condition} ORDER BY changes.id`,
      ...values
    );
    const runs = this.database.all(
      `SELECT id, command FROM runs WHERE id ${AMONG} AND command IS NOT NULL`,
      JSON.stringify([...new Set(rows.map(({ run }) => run))])
    );
    const commands = new Map(runs.map(({ id, command }) => [id, command]));
    return rows.map(({ id, run, call, path, source, ...row }) => ({
      id,
      run,
      call,
      path,
      source,
      before: JSON.parse(row.before),
      after: JSON.parse(row.after),
      unsure: row.unsure === 1,
      doubt: row.doubt ?? void 0,
      checkout: row.checkout === null ? void 0 : JSON.parse(row.checkout),
      command: commands.get(run),
      onDisk: row.on_disk === 1,
      movedBy: row.moved_by ?? void 0
    }));
  }
};

// workspace/store/first-schema.ts
var TABLES = ["holders", "holds", "runs", "changes", "restores"];
var FOLDER = { kind: "folder", mode: 493 };
function setFirstSchemaAside(database) {
  if (!database.get("SELECT 1 FROM sqlite_schema WHERE name = 'restores'")) return false;
  database.script("DROP INDEX runs_by_call; DROP INDEX changes_by_call");
  for (const table of TABLES) database.script(`ALTER TABLE ${table} RENAME TO old_${table}`);
  return true;
}
function converted({ path, before, after }) {
  const missingAbove = (content) => foldersAbove(path).slice(0, content.missingFolders ?? 0);
  const made = [...missingAbove(before), ...after.isFolder ? [`${path}/`] : []];
  const removed = [...missingAbove(after), ...before.isFolder ? [`${path}/`] : []];
  const plain = (content) => content.kind === "absent" ? ABSENT : content;
  return [
    ...made.filter((folder) => !removed.includes(folder)).map((path2) => ({ path: path2, before: ABSENT, after: FOLDER })),
    ...removed.filter((folder) => !made.includes(folder)).map((path2) => ({ path: path2, before: FOLDER, after: ABSENT })),
    { path, before: plain(before), after: plain(after) }
  ];
}
function copyChanges(database) {
  const rows = database.all(
    "SELECT *, (SELECT min(id) FROM runs WHERE call = old_changes.call) AS run FROM old_changes ORDER BY id"
  );
  const journal = new Journal(database);
  const [ids, hashes] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Set()];
  for (const { id, run, path, doubt, ...row } of rows) {
    const source = row.source;
    const old = { path, before: JSON.parse(row.before), after: JSON.parse(row.after), source };
    for (const { hash: hash2 } of [old.before, old.after]) hashes.add(hash2);
    const more = { source, unsure: doubt === "shared", doubt: doubt === "moved-in" ? doubt : void 0 };
    const added = converted(old).map((transition) => journal.addChange(run, { ...transition, ...more }));
    ids.set(id, added);
  }
  return { ids, hashes };
}
function copyFirstSchema(database) {
  database.script(`
    INSERT INTO families (id, name, used) SELECT id, name, used FROM old_holders WHERE name NOT LIKE 'workspace %';
    INSERT INTO holds SELECT content, holder, ${WORTH.captured}, since FROM old_holds
      WHERE holder IN (SELECT id FROM families);
    INSERT INTO runs (id, call, gap) SELECT id, call, gap FROM old_runs;
    INSERT INTO runs (call) SELECT DISTINCT call FROM old_changes WHERE call NOT IN (SELECT call FROM old_runs)`);
  const { ids, hashes } = copyChanges(database);
  const manifests = new Manifests(database);
  for (const { id } of database.all("SELECT id FROM old_restores ORDER BY rowid")) {
    const row = database.get("SELECT * FROM old_restores WHERE id = ?", id);
    if (!row || row.hash !== null && hashOf(row.manifest) !== row.hash) continue;
    const old = JSON.parse(row.manifest);
    const rewrites = old.rewrites.flatMap((rewrite) => {
      const effects = [...new Map(rewrite.effects.map(([change, onDisk]) => [change, onDisk]))].flatMap(
        ([change, onDisk]) => ids.get(change)?.map((id2) => [id2, onDisk]) ?? []
      );
      const own = ({ path }) => path === rewrite.path ? effects : [];
      return converted(rewrite).map((transition) => ({
        ...transition,
        source: rewrite.source,
        effects: own(transition)
      }));
    });
    const manifest = { ...old, lastChange: ids.get(old.lastChange)?.at(-1) ?? 0, rewrites };
    const replaced = rewrites.flatMap(({ before }) => before.kind === "file" ? [before.hash] : []);
    for (const hash2 of replaced) {
      database.write(
        "UPDATE holds SET worth = max(worth, ?) WHERE content = (SELECT id FROM contents WHERE hash = unhex(?))",
        hashes.has(hash2) ? WORTH.replaced : WORTH.lastCopy,
        hash2
      );
    }
    manifests.intend(manifest, null);
    if (row.hash !== null) manifests.conclude(manifest, row.hash);
  }
  for (const table of TABLES) database.script(`DROP TABLE old_${table}`);
  new Contents(database).sweep();
}

// workspace/store/schema.ts
var VERSION = 2;
var TABLES2 = `
  CREATE TABLE IF NOT EXISTS contents (id INTEGER PRIMARY KEY, hash BLOB UNIQUE NOT NULL, size INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS bytes (content INTEGER PRIMARY KEY, data BLOB);

  CREATE TABLE families (id INTEGER PRIMARY KEY, name TEXT UNIQUE NOT NULL, used INTEGER NOT NULL);
  CREATE TABLE sessions (id TEXT PRIMARY KEY, family INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE points (session TEXT NOT NULL, family INTEGER NOT NULL, calls TEXT NOT NULL);
  CREATE TABLE holds (content INTEGER, family INTEGER, worth INTEGER NOT NULL, since INTEGER NOT NULL,
    PRIMARY KEY (content, family)) WITHOUT ROWID;

  CREATE TABLE workspaces (id INTEGER PRIMARY KEY AUTOINCREMENT, root TEXT UNIQUE NOT NULL, used INTEGER NOT NULL);
  CREATE TABLE baselines (workspace INTEGER, path TEXT, value TEXT NOT NULL, content INTEGER,
    PRIMARY KEY (workspace, path)) WITHOUT ROWID;
  CREATE INDEX baselines_by_content ON baselines (content);

  CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, call TEXT NOT NULL, family INTEGER, root TEXT, command TEXT,
    gap TEXT, git TEXT);
  CREATE INDEX runs_by_call ON runs (call);
  CREATE TABLE watches (run INTEGER, folder TEXT, pid INTEGER NOT NULL, since INTEGER NOT NULL,
    PRIMARY KEY (run, folder)) WITHOUT ROWID;
  CREATE TABLE changes (id INTEGER PRIMARY KEY AUTOINCREMENT, run INTEGER NOT NULL, path TEXT NOT NULL,
    before TEXT NOT NULL, after TEXT NOT NULL, source TEXT NOT NULL, unsure INTEGER NOT NULL, doubt TEXT, checkout TEXT,
    on_disk INTEGER NOT NULL DEFAULT 1, moved_by INTEGER);
  CREATE INDEX changes_by_run ON changes (run);
  CREATE INDEX changes_by_restore ON changes (moved_by) WHERE moved_by IS NOT NULL;

  CREATE TABLE restores (number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT UNIQUE NOT NULL, hash TEXT UNIQUE,
    family INTEGER, has_last_copy INTEGER NOT NULL DEFAULT 0, checksum TEXT, manifest TEXT NOT NULL);
  PRAGMA user_version = ${VERSION};
`;
function isCurrent2(database) {
  const version = database.get("PRAGMA user_version")?.user_version ?? 0;
  if (version > VERSION) throw new Error("It was made by a newer dsh-retcon. Update the plugin");
  return version === VERSION;
}
function upgrade(database) {
  if (isCurrent2(database)) return;
  database.begin();
  if (!isCurrent2(database)) {
    const hadFirstSchema = setFirstSchemaAside(database);
    database.script(TABLES2);
    if (hadFirstSchema) copyFirstSchema(database);
  }
  database.commit();
}

// workspace/store/store.ts
function open(folder) {
  const database = new Database(folder);
  try {
    upgrade(database);
  } catch (error) {
    database.close();
    throw error;
  }
  return {
    database,
    contents: new Contents(database),
    baselines: new Baselines(database),
    journal: new Journal(database),
    manifests: new Manifests(database)
  };
}
var StoreLender = class {
  constructor(folder) {
    this.folder = folder;
  }
  folder;
  #store;
  /** Commits what the job wrote. */
  async use(job) {
    const store = this.#current();
    try {
      const result = await job(store);
      store.database.commit();
      return result;
    } catch (error) {
      if (this.#store !== store) throw error;
      this.close();
      if (isDamage(error)) setAside(this.folder);
      throw error;
    }
  }
  close() {
    const store = this.#store;
    this.#store = void 0;
    store?.database.close();
  }
  #current() {
    if (this.#store?.database.removed) this.close();
    try {
      this.#store ??= open(this.folder);
    } catch (error) {
      if (!isDamage(error)) throw error;
      setAside(this.folder);
      this.#store = open(this.folder);
    }
    return this.#store;
  }
};

// workspace/workspaces.ts
var Workspaces = class {
  constructor({ folder, excluded, limits }, report = () => {
  }, texts = onThisThread) {
    this.report = report;
    this.texts = texts;
    this.#folder = folder;
    this.#limits = { ...LIMITS, ...limits };
    this.#lender = new StoreLender(folder);
    this.#recorder = new Recorder(this.#lender, [folder, ...excluded], () => this.#limits);
    this.#restorer = new Restorer(folder);
  }
  report;
  texts;
  #folder;
  #lender;
  #recorder;
  #restorer;
  #limits;
  limit(limits) {
    this.#limits = { ...this.#limits, ...limits };
  }
  /** Gets ready for the commands of a turn. */
  prepare(account) {
    return this.#recorder.prepare(account);
  }
  /** Before a tool writes a path that it names. `ticket` is the caller's name for this run of the tool. */
  beforeWrite(ticket, account, absolute) {
    return this.#recorder.beforeWrite(ticket, account, absolute);
  }
  /** Before a tool runs that may write anywhere. */
  beforeCommand(ticket, account, command) {
    return this.#recorder.beforeCommand(ticket, account, command);
  }
  giveUp(ticket) {
    this.#recorder.giveUp(ticket);
  }
  /** Once the tool has ended, and any job that it started. */
  after(ticket) {
    return this.#recorder.after(ticket);
  }
  /** `root` is the workspace in use. */
  prune(root) {
    return this.#recorder.prune(root);
  }
  /** The calls that lead to each named point of a session, whose files are to stay restorable. */
  setPoints({ family, session }, points) {
    return this.#read((store) => setPoints(store, session, store.contents.family(family, session), points));
  }
  sessions() {
    return this.#read(sessionsIn);
  }
  /** Lets go of what only these sessions could use. */
  forget(sessions) {
    return this.#recorder.whenIdle((store) => forgetSessions(store, sessions));
  }
  async erase(erasure) {
    if (!hasStore(this.#folder)) return { copies: 0, last: [], names: 0 };
    return this.#recorder.unpruned(
      () => this.#read((store) => erase(store, this.#folder, this.#limits.fileBytes, erasure))
    );
  }
  changedBy(calls) {
    return this.#read(
      ({ journal }) => journal.changesOf(calls).flatMap(({ call, path }) => isFolderPath(path) ? [] : [[call, path]])
    );
  }
  async changes(comparison, diffOf) {
    await this.#catchUp([...comparison.from, ...comparison.to].map(({ call }) => call));
    return this.#read((store) => changesOf(store, new Versions(store.contents, this.texts), comparison, diffOf));
  }
  /** With `isGoingOn`, a turn starts there, and what the user has put in order by hand counts as restored from now on. */
  differing(root, destination, isGoingOn = false) {
    return this.#travel(destination, async (store, { steps }) => {
      const recall = this.#recorder.recall.bind(this.#recorder, root);
      const workspace = { root, fileBytes: this.#limits.fileBytes, recall };
      const { differences, inPlace } = await differencesOf(store, workspace, steps);
      const effects = isGoingOn ? inPlace.flatMap((step) => step.effects) : [];
      for (const [change, onDisk] of effects) store.journal.setOnDisk(change, onDisk);
      return differences;
    });
  }
  preview(root, destination, choice, diffOf) {
    return this.#travel(destination, async (store, { steps, gaps, git }) => {
      const plan = await this.#plan(store, { root, diffOf }).draw(steps, choice);
      return { verdicts: plan.verdicts(), gaps, git, ...diffOf !== void 0 && { diff: plan.diff } };
    });
  }
  /** Record its manifest, and then `settle` it. */
  restore(owner, destination, choice) {
    return this.#restore(owner, destination, choice, false);
  }
  /** Whether a restore would be refused. No file changes. */
  async rehearse(owner, destination, choice) {
    const outcome = await this.#restore(owner, destination, choice, true);
    if ("aborted" in outcome) return outcome;
    await this.settle(outcome.id, false);
    return void 0;
  }
  unsettled() {
    return this.#read((store) => this.#restorer.unsettled(store));
  }
  /** Keeps a restore that was recorded. Any other is rolled back, but for what was changed since. */
  async settle(id, isRecorded) {
    this.#restorer.abandon(id);
    const manifest = isRecorded ? void 0 : await this.#read(({ manifests }) => manifests.byId(id)?.manifest);
    if (!manifest) return this.#restorer.forget(id);
    const { root, rewrites } = manifest;
    const paths = rewrites.map(({ path }) => path);
    removeDrafts(root, id, paths);
    const rollBack = async (store) => {
      const plan = await this.#planToWrite(store, { root, isUnconditional: true }).draw(rewrites.map(reversed), {});
      await this.#writing(store, plan, (job) => this.#restorer.rollBack(job, manifest));
    };
    await this.#recorder.unpruned(() => this.#lender.use(rollBack));
  }
  close() {
    this.#lender.close();
  }
  async #restore(owner, destination, choice, isRehearsal) {
    const { root, session } = owner;
    const report = (done, total) => isRehearsal || this.report({ session, done, total });
    const restore = async (store, itinerary) => {
      const plan = await this.#planToWrite(store, { root }).draw(itinerary.steps, choice);
      const done = await this.#writing(
        store,
        plan,
        (job) => this.#restorer.restore(job, owner, itinerary, report, isRehearsal)
      );
      return { ...done, gaps: itinerary.gaps, git: itinerary.git };
    };
    try {
      return await this.#recorder.unpruned(() => this.#travel(destination, restore));
    } catch (error) {
      const unsettled = await this.unsettled().catch(() => []);
      await Promise.allSettled(unsettled.flatMap(({ id, manifest }) => manifest ? [] : [this.settle(id, false)]));
      const isFull = isDiskFull(error) || isStoreFull(error);
      return { aborted: isFull ? "disk-full" : "store", detail: isFull ? codeOf(error) : error.message };
    }
  }
  #writing(store, plan, work) {
    return this.#recorder.writing(
      plan.root,
      (writes) => work({ store, plan, writes, storeBytes: this.#limits.storeBytes })
    );
  }
  #plan(store, options) {
    const versions = new Versions(store.contents, this.texts);
    return new Plan({ ...options, fileBytes: this.#limits.fileBytes, versions, checkouts: new Checkouts() });
  }
  #planToWrite(store, options) {
    function keep2(hash2, bytes) {
      store.contents.put(hash2, bytes);
      store.database.commit();
    }
    return this.#plan(store, { ...options, keep: keep2 });
  }
  async #travel(destination, job) {
    await this.#catchUp([...destination.crossed.map(({ call }) => call), ...destination.kept]);
    return this.#read((store) => job(store, itineraryOf(store, destination)));
  }
  /** If this fails, the list says that a capture was cut short. */
  #catchUp(calls) {
    return this.#recorder.catchUp(calls).catch(() => {
    });
  }
  /** A store that turns out to be damaged is replaced by an empty one, which then answers that it knows nothing. */
  async #read(job) {
    try {
      return await this.#lender.use(job);
    } catch (error) {
      if (!isDamage(error)) throw error;
      return this.#lender.use(job);
    }
  }
};

// workspace/worker.ts
var REPORT_EVERY = { ms: 100, files: 500 };
var SHORT_TEXT_BYTES = 16384;
function startWorkspaces(options) {
  let last = { at: 0, done: 0 };
  function report(progress) {
    const now = { at: performance.now(), done: progress.done };
    if (now.done === 0) last = now;
    if (now.at < last.at + REPORT_EVERY.ms && now.done < last.done + REPORT_EVERY.files) return;
    last = now;
    reply({ progress });
  }
  const thread = new Thread(() => workerFor({ role: "texts" }));
  const texts = (job, ...args) => {
    const bytes = args.reduce((sum, text) => sum + text.length, 0);
    return bytes < SHORT_TEXT_BYTES ? onThisThread(job, ...args) : thread.ask("run", job, ...args);
  };
  return new Workspaces(options, report, texts);
}
var started = workerData;
serve(started.role === "texts" ? { run: onThisThread } : startWorkspaces(started.options));
