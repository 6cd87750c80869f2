import type { Rule } from '../../projection/index.ts'
import { firstOf, type Sentences, some } from './en.ts'

function demand(rule: Rule): string {
  switch (rule[0]) {
    case 'whole':
      return rule[2] ? `必须是 ${rule[1]} 到 ${rule[2]} 之间的整数` : `必须是不小于 ${rule[1]} 的整数`
    case 'choice':
      return `必须是 ${rule[1].join('、')} 之一`
    case 'list':
      return rule[2] ? `必须是${rule[1] ? `含 ${rule[1]} 到` : '不超过'} ${rule[2]} 项的列表` : '必须是列表'
    case 'length':
      return rule[1] ? `必须有 ${rule[1]} 到 ${rule[2]} 个字符` : `不能超过 ${rule[2]} 个字符`
    default:
      return DEMANDS[rule[0]]
  }
}

const WHOLE_TURN = '该模型不接受被修改过或由其他模型生成的步骤，正在重跑整轮。'

const TARGETS = 'target 可以是消息序号、轮次编号（如 t6）或位置的名称'

const DEMANDS = {
  flag: '必须是 true 或 false',
  string: '必须是字符串',
  'not-blank': '不能为空',
  'given-once': '出现了两次，且取值不同',
  valid: '无效',
}

const settings: Sentences['settings'] = {
  placeholder: '占位文本',
  removedRows: '已移除的消息',
  restoreFiles: '回退时恢复文件',
  fileStoreMiB: '文件副本的空间上限（MiB）',
  modelTools: '允许模型修改对话',
}

const refusals: Sentences['refusals'] = {
  'not-an-object': () => '输入必须是 JSON 对象。',
  'missing-field': (field) => `缺少字段“${field}”。`,
  'bad-field': (field, rule, setting) => `${setting ? `“${settings[setting]}”` : `字段“${field}”`}${demand(rule)}。`,
  'no-target': () => '请用“seq”或“messageId”指定一条消息，或给出“node”“turnAt”或“label”。',
  'two-targets': () => '目标的各个字段指向不同的消息。',
  'blank-text': () => '文本为空，而模型服务不接受空消息。如需去掉这条消息，请删除它。',
  'standing-context': (seq) => `消息 ${seq} 是常驻上下文（如 AGENTS.md），由 DSH 管理，每个版本都需要它。`,
  'not-visible': (seq) => `消息 ${seq} 不在当前可见的对话中。请先切换到它所在的版本。`,
  replaced: (seq, by) => `消息 ${seq} 已被其他插件替换。请改为修改消息 ${by}。`,
  'not-a-prompt': (seq) => `消息 ${seq} 不是用户发出的提问，无法重新发送。`,
  'not-a-reply': (seq) => `消息 ${seq} 不是回复，只有回复才有思考内容。`,
  'not-in-a-turn': (seq) => `消息 ${seq} 不属于任何一轮或任何版本。`,
  removed: (seq) => `消息 ${seq} 已被屏蔽或删除。请先恢复它。`,
  'role-needs-all': () => '更改角色会重写整条消息，因此“part”必须为“all”。',
  'signed-reasoning': () => '该模型服务会为思考内容签名，并拒绝被改动过的思考。编辑回复会一并去掉思考内容。',
  unchanged: (seq) => `消息 ${seq} 没有可恢复的改动。`,
  'no-such-image': (seq, index) => `消息 ${seq} 没有第 ${index} 号图片。`,
  'bad-range': (start, end) => `在模型读到的内容中，消息 ${start} 并不在消息 ${end} 之前。`,
  'range-at-result': (seq) => `范围不能从工具结果 ${seq} 开始，因为对应的调用需要它。请从调用开始，或直接编辑该结果。`,
  'nothing-to-regenerate': () => '没有可以重新生成的轮次。',
  'unknown-message': (name) => `此会话中没有消息 ${JSON.stringify(name)}。`,
  'nothing-to-undo': () => '没有可撤销的操作。',
  'nothing-to-redo': () => '没有可重做的操作。',
  'nothing-to-cancel': () => '当前没有待完成的回退。',
  'not-the-latest': () => '该操作已不是最近的一次操作。',
  'running-step': (seq) => `消息 ${seq} 属于正在运行的步骤。请等它结束，或先停止它。`,
  'window-exceeded': (summary, tokens, window) =>
    `此操作涉及已被摘要的消息，而展开后会超出模型的上下文窗口（约 ${tokens} / ${window} token）。可以改为编辑摘要本身，即消息 ${summary}。`,
  'summary-edited': (summary) => `此操作涉及一份已被编辑的摘要，会使该编辑失效。请先恢复消息 ${summary}。`,
  'too-many-fields': (limit) => `输入的字段超过了 ${limit} 个。`,
  'step-removed': (seq, step) => `工具结果 ${seq} 已随其调用一起移除。请先恢复消息 ${step}。`,
  'too-many-matches': (limit) => `要替换的匹配项超过 ${limit} 处。请查找更长的文字。`,
  'grows-too-much': (limit) => `这会增加 ${limit} 个以上的字符，任何模型都无法读取。`,
  'text-too-large': (tokens, window) => `仅这段文本就超出了模型的上下文窗口（约 ${tokens} / ${window} token）。`,
  'no-such-call': (seq, calls) => `“callId”必须是消息 ${seq} 的某个调用：${calls || '它没有任何调用'}。`,
  'bad-arguments': (cause) => `调用参数必须是 JSON 对象（${cause}）。`,
  'nothing-to-continue': () => '没有可以续写的回复。',
  'not-a-closing-reply': (seq) => `消息 ${seq} 不是模型给出的、以文本结尾的回复，无法续写。`,
  'ends-on-reply': (seq) => `消息 ${seq} 是这一轮的结尾，没有可回答的内容。请改用续写。`,
  'conflicting-fields': (one, other) => `“${one}”和“${other}”不能同时提供。`,
  'no-new-wording': (seq) => `消息 ${seq} 既不是提问也不是工具结果。要从改过的回复接着写，请用带“text”的续写。`,
  'needs-whole-turn': (seq) => `此模型不接受从改过的步骤继续，因此不能改写消息 ${seq}。请改为重做整轮。`,
  'nothing-to-retry': () => '没有刚刚失败的尝试。如需重新回答失败的提问，请重新生成。',
  'already-visible': (seq) => `消息 ${seq} 已在当前可见的对话中。`,
  'unknown-label': (label) => `没有名为“${label}”的位置。`,
  'unknown-turn': (position) => `当前可见的对话没有第 ${position} 轮。`,
  'bad-label': (name) => `“${name}”会被当作编号。请换一个名称。`,
  'label-taken': (name, seq) => `消息 ${seq} 之后的位置已命名为“${name}”。`,
  'too-many-prompts': (count, limit) => `共有 ${count} 条提问，而一次最多重放 ${limit} 条。`,
  'no-run': () => '没有可停止或继续的重放或多次尝试。',
  'run-under-way': () => '已经在进行中。',
  'window-full': (of, tokens, window) =>
    `${{ pins: '固定的消息合计', note: '常驻备注连同始终发送的内容', instruction: '这条要求连同始终发送的内容', texts: '加上这段文字后，对话' }[of]}将超出模型的上下文窗口（约 ${tokens} / ${window} 个 token）。`,
  'bad-json': () => '请求体不是有效的 UTF-8 JSON。',
  'unknown-subcommand': (name, command) => `没有“${name}”这个子命令。输入 /${command} help 查看列表。`,
  'late-option': (option) => `请把 ${option} 紧接在子命令之后。如果它是文本的一部分，请在末尾加上句号。`,
  'bad-word': (word, rule, usage) => `${word} ${demand(rule)}。\n用法：${usage}`,
  'no-such-target': (cause) => `${cause}${TARGETS}。`,
  'not-listed': (path) => `${JSON.stringify(path)} 不在待恢复的文件中。请按 /context list-files 显示的写法给出路径。`,
  'doubt-options': (cause) =>
    `${cause}加 --no-unsure 只恢复确定的改动，加 --unsure 连同不确定的改动一起恢复，或加 --no-files。`,
  usage: (line) => `用法：${line}`,
  login: () => 'DSH 的登录验证拒绝了此请求。',
  'login-unavailable': () => '暂时无法通过 DSH 的登录验证，因此接口已关闭。如持续出现，请运行 /retcon doctor。',
  'foreign-host': () => 'Host 请求头既不是本机回环地址，也不在 DSH 的受信任主机之列。',
  'foreign-peer': () => 'Host 请求头是回环地址，但请求来自另一台机器。',
  'foreign-origin': () => '请求的 Origin 是其他站点。',
  'unknown-session': (id) => `找不到会话“${id}”。`,
  'unknown-attachment': () => 'DSH 中没有此会话的这个附件。',
  'unknown-image': () => '此会话没有引用这张图片。',
  'unknown-route': (route) => `没有 ${route} 这个接口。`,
  'stale-revision': (expected, actual) => `对话已被更改：当前修订号是 ${actual}，而不是 ${expected}。`,
  subagent: () => '这是子代理的会话，它沿用父会话的内容，不接受修改。',
  compacting: () => '正在压缩上下文，请在结束后重试。',
  'unsupported-host': (missing) =>
    `此版本的 DSH 缺少 ${missing}，无法保证改动对模型生效。请更新 DSH 或插件，详情见 /retcon doctor。关闭插件后，模型将读到原文。`,
  'old-host': () =>
    'dsh-retcon 需要 DSH 0.2.1-rc.2 或更高版本。请更新 DSH，会话及其改动都会保留。在此之前，改动过的对话不会发送给模型。',
  'fork-incomplete': (cause) =>
    `此分支会话缺少来源会话的改动（${cause}），因此不会发送任何内容。请更新插件，或在来源会话能打开后重新创建分支。关闭插件后，模型将读到原文。`,
  bypassed: () => '另一个插件把已修改或已移除的文本放回了请求，因此未发送任何内容。请关闭该插件，或在干净副本中继续。',
  'config-unreadable': (path, cause) =>
    `无法读取 ${path}（${cause}）。文件保持原样；在修复或删除它之前，沿用上一次读到的设置；若从未读到，则不记录文件。`,
  'config-unwritable': (path, cause) => `无法写入 ${path}（${cause}）。设置保持不变。`,
  'tools-off': () => '用户已关闭这些工具。',
  'too-large': () => '请求体超过了 4 MiB。',
  'not-json': () => 'POST 请求必须使用 application/json。',
  internal: (cause) => `dsh-retcon 出错：${cause}`,
  'newer-record': () => '此对话曾被更新版本的 dsh-retcon 修改。请更新插件后再继续。关闭插件后，模型将读到原文。',
  'log-unwritable': (cause) => `无法写入会话日志（${cause}）。未做任何修改。`,
  'log-unreadable': (cause) => `DSH 无法读取此会话的日志（${cause}）。日志保持原样。`,
  archived: () => '此会话已归档，DSH 不会在已归档的会话中开始新的一轮。请先取消归档。',
  'export-too-large': (megabytes) => `图片总计超过 ${megabytes} MB。请把 "pictures" 设为 false，导出不含图片的版本。`,
  'no-such-passage': (seq, found) =>
    found > 0 ? `这段文字在消息 ${seq} 中只出现 ${found} 次。` : `消息 ${seq} 现在的内容中没有这段文字。`,
  'passage-repeats': (seq, found) =>
    `这段文字在消息 ${seq} 中出现了 ${found} 次。请多给出一些文字，或用 "occurrence" 指定第几处（1 到 ${found}）。`,
  'revise-failed': (cause) => `模型未能写出备选：${cause}`,
  'no-alternative': () => '模型原样返回了这段文字。请换一个要求再试。',
  'draft-failed': (cause) => `模型未能写出草稿：${cause}`,
  'nothing-to-copy': () => '对话中没有可复制的消息。',
  'copy-while-running': () => '有一轮正在运行。请在它结束后再复制对话。',
  'unknown-model': (asked, known) => `DSH 中没有唯一对应“${asked}”的模型。可用的有：${known}。`,
  'takes-no-images': (model, seq) =>
    `${model} 不接受图片，回答时看不到消息 ${seq} 中的图片。请换一个模型，或不带图片提问（“withoutImages”，命令中为 --without-images）。`,
  'own-turn': () => '此操作可能会停止正在进行的轮次，因此不能由该轮次发起。请在智能体空闲后再试。',
  'run-gives-way': () => '你有一条提问在排队，因此不会自动继续。',
  'not-parked': (id) => `没有 id 为 ${id} 的已搁置后台任务。`,
  'not-confirmed': () => '抹除无法撤销。请先用 "dryRun": true 查看，再发送 "confirm": true。',
  erasing: () => '另一次抹除正在进行，请等它结束。',
  'at-work': (sessions) =>
    `以下会话正在运行，因此没有抹除任何内容：${sessions}。请先停止它们的对话、后台命令和子代理。`,
  'erase-unfinished': (reasons) => `这段文字尚未全部抹除。${reasons}然后再次抹除。GET /erasure 会列出这些会话。`,
  'search-stopped': () => '搜索已停止，没有做任何修改。',
  'disk-full': () => '磁盘已满，因此没有做任何修改。请释放空间后重试。',
  'files-unavailable': (cause) => files.unavailable[cause],
  'files-in-doubt': (staying) =>
    `下一次尝试将无法从相同的文件开始，因为${staying.length > 0 ? `这些内容会保留或仍在运行：${firstOf(staying, '、')}` : '有些改动没有被记录'}。请选择要恢复的内容，或不恢复文件继续。`,
  'stops-work': (work) => `${files.stops(work)}没有做任何修改。再次发送该命令即可继续。`,
  'files-store': (detail) => `${files.storeFault(detail)}没有做任何修改。`,
}

const help: Sentences['help'] = {
  list: '模型读到的最后 10 条（或 n 条）消息',
  prompts: '所有提问，含已被摘要的',
  turns: '列出各轮的编号和名称，以及其他分支上的内容',
  edit: '编辑消息的文本',
  think: '编辑回复的思考',
  'clear-think': '去掉回复的思考',
  rewrite: '以指定角色重写整条消息',
  arguments: '以 JSON 编辑某一步骤唯一调用的参数',
  delete: '删除一条消息',
  replace: '用一条消息替换一段范围',
  retract: '屏蔽消息，只留下占位文本',
  'remove-image': '移除消息中的一张图片，第一张为 0',
  insert: '在该消息之后插入一条消息',
  'insert-before': '在该消息之前插入一条消息',
  pin: '固定消息，使它在被摘要后仍原样保留',
  unpin: '取消固定',
  substitute: '在所有分支中替换一个词，或引号内的文字',
  'clear-results': '把较大的工具结果（最后 3 条除外）缩成一行',
  batch: '把 JSON 列表中的修改作为一次操作完成',
  rewind: '回退到某条提问，以便重新发送',
  cancel: '取消尚未完成的回退',
  regenerate: '重新生成最后一轮（或指定的一轮）',
  resend: '换一种说法重新发送提问，作为新版本',
  steer: '按一条指示重新生成最后一轮',
  'regenerate-with': '用指定的模型重新生成最后一轮',
  'go-on': '让这一轮从该消息处继续',
  continue: '让模型续写最后一条（或指定的）回复',
  retry: '重试刚才失败的尝试，可指定另一个模型',
  try: '把最后一轮重跑 2 到 8 次：给出次数，或用 | 分隔的指示，每条可以 model=<名称> 开头',
  'try-at': '同上，针对指定的一轮',
  replay: '依次重新发送这些提问',
  'stop-run': '停止重放或多次尝试',
  'resume-run': '继续剩下的部分',
  drop: '取出一轮，保留之后的各轮',
  pick: '把其他分支上的一轮带到这里',
  select: '切换到这条消息所在的版本，或前往已命名的位置',
  discard: '丢弃一个版本及其之后的内容',
  label: '为某一轮之后的位置命名',
  unlabel: '去掉该名称',
  restore: '恢复消息的原文',
  'restore-last': '只取消消息最近的一次修改',
  files: '把文件恢复到与对话一致，或恢复到某条消息之前',
  overwrite: '恢复一个有冲突的文件',
  undo: '撤销上一次操作',
  redo: '重做被撤销的操作',
  'stop-parked': '停止已离开的轮次的后台任务',
  draft: '让模型为一段范围起草摘要（summary）或经验（lesson）',
  copy: '新建一个不含任何原文的会话副本',
  find: '列出所有分支中含有这段文字的消息',
  export: '以 markdown 或 json 导出当前的对话',
  note: '设置常驻备注：每次请求都会把它放在最后一条提问之前',
  'note-at': '同上，放在倒数第几条提问之前',
  'clear-note': '移除常驻备注',
  revise: '让模型为消息中的“一段文字”给出几种改法',
  reword: '用这段文本替换消息中的“一段文字”',
  'export-prose': '同上，供阅读：只含提问和每轮的最终回复',
  changes: '列出某一轮或整个对话对文件的改动',
  'changes-from': '列出文件与另一个版本的差异',
  'list-files': '列出 files 将会做的修改，不改动任何文件',
  doctor: '列出与 DSH 的对接情况，便于提交问题',
  help: `显示本列表或其中一行。${TARGETS}`,
}

const done: Sentences['done'] = {
  edit: (seq) => `已编辑 [${seq}]。`,
  delete: (seq) => `已删除 [${seq}]。`,
  replace: (seq) => `已将该范围替换为一条消息 [${seq}]。`,
  retract: (seq) => `已屏蔽 [${seq}]。`,
  'remove-image': (seq) => `已移除 [${seq}] 中的图片。`,
  insert: (seq) => `已插入 [${seq}]。`,
  pin: (seq, { pinned }) => `${pinned ? '已固定' : '已取消固定'} [${seq}]。`,
  note: (_, { note }) => (note ? '已设置常驻备注。' : '已移除常驻备注。'),
  substitute: (_, { count }) => `已替换 ${count} 处。`,
  'clear-results': (_, { results }) => `已清理 ${results.length} 条工具结果。`,
  batch: (_, { operations }) => `已完成 ${operations.length} 项修改。`,
  mark: (seq, { queued }) =>
    `已回退到 [${seq}]。发送提问即可从这里继续，也可以取消。` +
    (queued.length > 0 ? `\n已从队列中取出：\n${queued.map(({ text }) => text).join('\n')}` : ''),
  cancel: () => '已取消回退。',
  regenerate(_, { wholeTurn, tries, replays, reworded }) {
    if (tries) return `正在依次尝试 ${tries.length} 个版本。`
    const first = reworded === undefined ? '正在重新生成。' : '已发送新的措辞。'
    const then = replays ? `随后将重放 ${replays.length} 条提问。` : ''
    return (wholeTurn ? WHOLE_TURN : first) + then
  },
  continue: () => '正在续写。',
  retry: (_, { head }) => (head ? WHOLE_TURN : '正在重试。'),
  replay: (_, { prompts }) => `正在重放 ${prompts.length} 条提问。`,
  'stop-run': () => '已停止。',
  'resume-run': () => '正在继续剩下的部分。',
  drop: (seq) => `已取出 [${seq}] 所在的一轮。`,
  pick: (seq) => `已把 [${seq}] 所在的一轮带到这里。`,
  select: (seq) => `已切换到 [${seq}] 所在的版本。`,
  discard: (seq) => `已丢弃从 [${seq}] 起的版本。`,
  label: (seq, { name }) => (name ? `已为 [${seq}] 之后的位置命名。` : `已去掉 [${seq}] 之后位置的名称。`),
  restore: (seq) => `已恢复 [${seq}]。`,
  undo: () => '已撤销上一次操作。',
  redo: () => '已重做该操作。',
}

const command: Sentences['command'] = {
  description: '列出、编辑、删除或回退模型读到的消息',
  unchanged: '没有需要修改的内容。',
  listed: (shown, total) => (shown > 0 ? `模型读到的 ${total} 条消息中的最后 ${shown} 条：` : '对话中还没有消息。'),
  skipped: (seqs) => `有些已保存的改动无法应用，已跳过，序号为 ${seqs}。`,
  prompts: (count) => `共 ${count} 条提问，含已被摘要的：`,
  turns: (shown, total) => (shown < total ? `${total} 轮中的最后 ${shown} 轮：` : `共 ${total} 轮`),
  otherBranches: (shown, total) => (shown < total ? `其他分支（${total} 条中最新的 ${shown} 条）：` : '其他分支：'),
  found: (total) => `共 ${total} 处。`,
  copied: (sessionId) => `干净副本是 ${sessionId}。`,
  stopped: (labels) => (labels ? `已停止后台任务：${labels}` : '已离开的轮次没有仍在运行的后台任务。'),
}

const approval: Sentences['approval'] = {
  delete: (which) => `模型想要从对话中删除消息 ${which}。`,
  reply: (which) => `模型想要修改消息 ${which} 的文本。`,
  thinking: (which) => `模型想要修改消息 ${which} 的思考内容。`,
  all: (which) => `模型想要重写消息 ${which}。`,
  replace: (which) => `模型想要用一条消息替换消息 ${which}。`,
  arguments: (which) => `模型想要修改消息 ${which} 中某个调用的参数。`,
  otherRole: '这会更改消息的角色。',
  user: '它会把新文本当作你说的话。',
  assistant: '它会把新文本当作自己说的话。',
  quote: (text) => `新文本：“${text}”`,
}

const followed: Sentences['followed'] = {
  reads: { name: '已读文件', detail: ({ paths }) => `模型须重新读取 ${some(paths, '、')} 才能修改。` },
  todos: { name: '待办', detail: ({ count }) => (count > 0 ? '待办列表已回到当时的状态。' : '待办列表已清空。') },
  planMode: { name: '计划模式', detail: ({ active }) => `计划模式已重新${active ? '开启' : '关闭'}。` },
  goal: {
    name: '目标',
    detail: ({ objective }) => (objective ? `目标“${objective}”已回到当时的状态，不会自动继续。` : '目标已清除。'),
  },
  directory: { name: '工作目录', detail: ({ path }) => `工作目录已回到 ${path}。` },
  title: { name: '标题', detail: ({ title }) => `标题现为“${title}”。` },
  permissions: { name: '权限', detail: ({ was, now }) => `权限保持不变（${now}）。当时的权限为：${was}。` },
}

const ONLY_TOOLS = '因此只记录了文件工具的修改。'

const files: Sentences['files'] = {
  hindrances: {
    overlap: '同一处内容后来又被修改过。',
    'not-text': '它后来又被修改过，而只有 8 MiB 以内的文本文件才能合并。',
    replaced: '它后来被修改、新建或删除过。',
    'read-only': '它已被设为只读。',
    'too-different': '它后来又被修改过，且各版本差异过多，无法合并。',
    unsure: '它在命令运行期间发生变化，可能是他人改的。',
    kept: '先前的分支修改过它，而你保留了那些改动。',
    branch: '现在检出的是另一个 git 分支，它在该分支上内容不同。',
    unstashed: '它来自已不存在的 git stash，这可能是唯一的一份。',
    'last-form': '它可能是某个无法找回的内容仅存的形式。',
    'no-room': '没有空间保存它的副本，覆盖后将无法撤销。',
    'disk-low': '当时磁盘空间不足，没有保留副本。',
    'moved-in': '它是从未被记录的位置移来的，这可能是唯一的一份。',
    changed: '它在恢复过程中被修改了。',
    unwritable: '无法写入。',
    'too-large': '文件过大：超过 50 MiB 不保留副本。',
    ignored: '它被 git 忽略，也没有调用指明它，因此没有副本。',
    unreadable: '无法读取。',
    outside: '它不在工作区内。',
    git: '.git 中的内容不会被恢复。',
    uncaptured: '它先前的内容没有被记录。',
    pruned: '所需的副本已被清理或已损坏。',
    obstructed: '它现在是文件夹，或者它的上级文件夹变成了文件或链接。',
  },
  gaps: {
    uncaptured: '有些工具调用没有被记录，或记录已不存在。',
    interrupted: '有一次工具调用的记录被中断了。',
    late: '有一次工具调用在记录就绪之前就开始了。',
    'too-many-files': `工作区超过 200,000 个文件，${ONLY_TOOLS}`,
    'too-many-bytes': `工作区超过 2 GiB 或副本存储的上限，${ONLY_TOOLS}`,
    home: `工作区是主目录或包含主目录，${ONLY_TOOLS}`,
    'disk-low': '磁盘空间不足以保存工作区的副本，因此只记录了文件工具的修改。',
    background: '有命令仍在运行，可能还会修改文件。',
    'lost-restore': '那次恢复的记录已不在副本库中，因此无法把文件改回去。',
    elsewhere: '有命令在工作区之外运行，那里的修改不会被记录。',
  },
  unavailable: {
    off: '设置 restoreFiles 为 off，因此不记录文件。',
    remote: '此会话的工具在另一台机器或文件系统上工作，无法恢复文件。',
    'no-workspace': '工作区文件夹不存在，无法恢复文件。',
  },
  git: {
    checkout: (to, from) => `从 ${from} 检出到 ${to}`,
    commit: (branch, commit) => `${branch} 上的提交 ${commit}`,
    branch: (name, commit) => `新分支 ${name}（${commit}）`,
    'branch-deleted': (name, commit) => `删除分支 ${name}（${commit}）`,
    stash: (id) => `新的 stash ${id}`,
    'stash-dropped': (id) => `移除 stash ${id}`,
    worktree: (branch) => `新的工作树 ${branch}`.trim(),
  },
  gitStays: (events) => `git 中的操作会保留：${events.join('；')}。`,
  stops: (work) => `恢复前会先停止这些后台任务：${work.join('；')}。`,
  noSettings: '无法读取 config.json，因此不记录文件。',
  storeFault: (detail) => `无法使用文件副本存储（${detail}）。`,
  actions: { modify: '修改', create: '新建', delete: '删除' },
  merged: '已合并',
  byCommand: (command) => `期间运行：${command}`,
  more: (count) => `……还有 ${count} 个`,
  restored: '已恢复文件：',
  would: '恢复文件将会：',
  changes: '改动：',
  noChanges: '文件没有改动。',
  leftAlone: '保持不变：',
  overwrite: '用 /context overwrite <路径> 可覆盖有冲突的文件。',
  takeUnsure: '/context files --unsure 会一并恢复可能出自他人的改动。',
  none: '没有需要恢复的文件。',
}

const notErased: Sentences['notErased'] = {
  held: '另一个 DSH 打开着该会话：请先退出它。',
  'at-work': '该会话开始运行了：请先停止它。',
  restart: 'DSH 无法卸载该会话：请重启 DSH。',
  refused: 'DSH 无法打开新日志，因此保留了旧日志。原因见它的终端。',
  'disk-full': '磁盘已满：请释放空间。',
  failed: '有文件无法修改。原因见 DSH 的终端。',
  interrupted: 'DSH 在抹除过程中退出了。',
}

export const zh: Sentences = {
  refusals,
  inList: (position, sentence) => `第 ${position} 个操作：${sentence}`,
  space: '',
  settings,
  help,
  done,
  command,
  approval,
  followed,
  notErased,
  notFollowed: (name, wanted) => `DSH 无法将${name}改回${wanted ? ` ${wanted}` : '当时的状态'}。`,
  files,
}
