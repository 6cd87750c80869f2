import { type Reason, refusals } from '../projection/index.ts'

export { Refusal } from '../projection/index.ts'

/** Why a front end or the service says no, whatever the operation. */
export const refuse = refusals({
  'bad-json': (): Reason => [400, 'The body is not valid JSON in UTF-8.', '请求体不是有效的 UTF-8 JSON。'],
  'unknown-subcommand': (name: string, command: string): Reason => [
    400,
    `There is no subcommand "${name}". /${command} help lists them.`,
    `没有“${name}”这个子命令。输入 /${command} help 查看列表。`,
  ],
  usage: (line: string): Reason => [400, `Usage: ${line}`, `用法：${line}`],
  login: (status: 401 | 403): Reason => [status, "DSH's login refused this request.", 'DSH 的登录验证拒绝了此请求。'],
  'login-unavailable': (): Reason => [
    503,
    "DSH's login cannot be asked just now, so the API is closed. If this lasts, run /retcon doctor.",
    '暂时无法通过 DSH 的登录验证，因此接口已关闭。如持续出现，请运行 /retcon doctor。',
  ],
  'foreign-host': (): Reason => [
    403,
    "The Host header is neither loopback nor among DSH's trusted hosts.",
    'Host 请求头既不是本机回环地址，也不在 DSH 的受信任主机之列。',
  ],
  'foreign-peer': (): Reason => [
    403,
    'The Host header names loopback, but the request came from another machine.',
    'Host 请求头是回环地址，但请求来自另一台机器。',
  ],
  'foreign-origin': (): Reason => [403, 'The Origin of the request is another site.', '请求的 Origin 是其他站点。'],
  'unknown-session': (id: string): Reason => [404, `There is no session "${id}".`, `找不到会话“${id}”。`],
  'unknown-attachment': (): Reason => [
    404,
    'DSH holds no such attachment of this session.',
    'DSH 中没有此会话的这个附件。',
  ],
  'unknown-image': (): Reason => [404, 'This session refers to no such image.', '此会话没有引用这张图片。'],
  'unknown-route': (route: string): Reason => [404, `There is no route ${route}.`, `没有 ${route} 这个接口。`],
  'stale-revision': (expected: number, actual: number): Reason => [
    409,
    `The conversation has changed: it is at revision ${actual}, not ${expected}.`,
    `对话已被更改：当前修订号是 ${actual}，而不是 ${expected}。`,
  ],
  subagent: (): Reason => [
    409,
    "This is a subagent's session, which follows its parent and takes no changes.",
    '这是子代理的会话，它沿用父会话的内容，不接受修改。',
  ],
  compacting: (): Reason => [
    409,
    'A compaction is in progress. Try again when it ends.',
    '正在压缩上下文，请在结束后重试。',
  ],
  'unsupported-host': (missing: string): Reason => [
    409,
    `This DSH lacks ${missing}, so changes could not be kept from the model. Run /retcon doctor.`,
    `此版本的 DSH 缺少 ${missing}，无法保证改动对模型生效。请运行 /retcon doctor。`,
  ],
  'config-unreadable': (path: string, cause: string): Reason => [
    409,
    `${path} cannot be read (${cause}). It is left as it is, and the defaults apply until it is mended or removed.`,
    `无法读取 ${path}（${cause}）。文件保持原样；在修复或删除它之前，将使用默认设置。`,
  ],
  'config-unwritable': (path: string, cause: string): Reason => [
    409,
    `${path} cannot be written (${cause}). The settings are as they were.`,
    `无法写入 ${path}（${cause}）。设置保持不变。`,
  ],
  'tools-off': (): Reason => [409, 'The user has switched these tools off.', '用户已关闭这些工具。'],
  'too-large': (): Reason => [413, 'The body is over 4 MiB.', '请求体超过了 4 MiB。'],
  'not-json': (): Reason => [415, 'A POST must be sent as application/json.', 'POST 请求必须使用 application/json。'],
  internal: (cause: string): Reason => [500, `dsh-retcon failed: ${cause}`, `dsh-retcon 出错：${cause}`],
  'newer-record': (): Reason => [
    409,
    'A newer dsh-retcon has changed this conversation. Update the plugin to change it further.',
    '此对话曾被更新版本的 dsh-retcon 修改。请更新插件后再继续修改。',
  ],
  'log-unwritable': (cause: string): Reason => [
    409,
    `The session's log cannot be written (${cause}). Nothing was changed.`,
    `无法写入会话日志（${cause}）。未做任何修改。`,
  ],
})
