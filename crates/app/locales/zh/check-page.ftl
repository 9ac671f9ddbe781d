## 输入解法

checker-title = 给解法查错
checker-hint = 照着书上或网上的步骤解不下去？也许是它写错了。原样粘贴过来，或把文件拖到这里。
checker-list = 解法步骤
checker-placeholder = 下1 下3 上1 下2……
checker-go = 开始检查
checker-try = 看个例子
checker-example =
    下1，下3，上1，下2，下1，
    下5，上1，上2，上3，上1，
    下2，下1，下4，上1，上2，
    下1，上3，上1，下2，下1。
checker-long = 解法已读入，可以检查。内容太长，不能在这里修改。
checker-clear = 清空
checker-options = 说明原文的写法
checker-start = 起点
checker-goal = 目标
checker-from-list = 按原文推断
checker-state-hint = 从第 1 环写起，1 为上，0 为下，如 110100111；也可以写“全上”或“全下”。
checker-verb-on = 表示“上”的词
checker-verb-off = 表示“下”的词
checker-symbol-on = 状态里“上”的符号
checker-symbol-off = 状态里“下”的符号
checker-basis = 原文记的是
checker-basis-any = 自动判断
checker-basis-rings = 环号
checker-basis-actions = P、Q、R
checker-basis-states = 状态
checker-twelve = 原文里的 12 是指
checker-twelve-either = 自动判断
checker-twelve-pair = 第 1、2 环
checker-twelve-ring = 第十二环

## 无法检查的情形

checker-refused = 没法检查：{ $reason }。
checker-too-long = 内容超过了 { $limit } MB
checker-too-long-fix = 请分段检查，或改用命令“rings check”
checker-unreadable = 文件读不出来；请重新选择，或直接粘贴文字
checker-ambiguous-fix = 请在下面选定 12 的含义，也可以把两环写成 1+2
checker-not-text-fix = 请把步骤从文档或图片里复制出来，粘贴到这里
checker-bad-verbs-fix = 下面的两个词请都填上，或都留空
checker-bad-symbols-fix = 下面的两个符号请都填上，或都留空
checker-unsure-moves-fix = 请在下面标出哪些行是步骤
checker-unsure-words-fix = { checker-unsure-moves-fix }
checker-unsure-unreadable-fix = { checker-unsure-moves-fix }
checker-unsure-ends-fix = { checker-unsure-moves-fix }
checker-unsure-part-fix = 请删去步骤以外的话，或就按下面的标记检查
checker-unsure-start-fix = 请在下面填上起点
checker-unsure-top-ring-fix = 如果是，请在下面填上 { $rings } 个环的起点
checker-lines = 所在的行
checker-tap-lines = 点一下某行，就能改它算不算步骤。
checker-is-move = 步骤
checker-no-move = 不算
checker-go-marked = 按标记检查
checker-files = { $count } 个文件
checker-all-files = 全部文件
checker-give-task = 返回后填上起点，就能统一题目。
checker-not-opened = 文件读不出来，或超过了 { $limit } MB。
checker-file = 选择文件
checker-leave-files = 返回
checker-unsure-verbs-fix = 请在下面填上它表示上、下的词
checker-unsure-symbols-fix = 请在下面填上它表示上、下的符号
checker-bad-start = 起点写得不对，{ $cause }
checker-bad-goal = 目标写得不对，{ $cause }

## 检查结果

checker-place = 第 { $line } 行，{ $which }
checker-problem = 第 { $number } 处问题，共 { $total } 处
checker-previous = 上一处问题
checker-next = 下一处问题
checker-before = 走这一步之前的样子
checker-end = 照着做完后的样子
checker-guide = 从这里带我解
checker-your-list = 原文
checker-left-out = 中间略去
checker-notes = 另外留意
checker-repaired = 正确的解法
checker-copy = 复制改好的解法
checker-too-many-rings = 这里的图示和改正最多支持 { $limit } 个环。环数更多时，请用命令“rings check --fix”。
checker-edit = 修改原文
checker-found = 这段文字里有 { $count } 份解法
checker-all-lists = 全部解法
checker-unjudged = 未能检查
