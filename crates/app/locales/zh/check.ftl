## 结论

check-shortest = 完全正确：共 { count-moves }，正是最短解法。
check-wasteful = 能解开，但走了弯路：用了 { count-moves }，其实 { $shortest } 步就够。
check-unfinished = 没有写完：这 { count-moves }都走得通，但还没到目标。
check-illegal = 这份 { count-moves }的解法有错，照着做走不通。
check-shown = 列出的各行都对。全程 { count-moves }，其中 { $left } 步原文略去，无从检查。
check-shortest-for = 按 { $task }来看完全正确：共 { count-moves }，正是最短解法。
check-wasteful-for = 按 { $task }来看能解开，但走了弯路：用了 { count-moves }，其实 { $shortest } 步就够。
check-unfinished-for = 按 { $task }来看没有写完：这 { count-moves }都走得通，但还没到目标。
check-illegal-for = 按 { $task }来看，这份 { count-moves }的解法有错，照着做走不通。
check-shown-for = 按 { $task }来看，{ check-shown }
check-guessed = 这里{ $guesses }。
check-list-on-line = 第 { $number } 份解法（第 { $first } 行）
check-list-on-lines = 第 { $number } 份解法（第 { $first } 至 { $last } 行）

## 怎么读的

check-reading = 读法
check-task = 题目
read-rings-with-direction = 每步写明环号和上下
read-rings-alone = 只有环号，没写上、下
read-actions = 动作 P、Q、R
read-states-alone = 逐个列出的状态
read-states-beside = 旁边附有状态
read-ring-one-right = 第 1 环写在最右
read-numbered = 带步号
read-twelve-ring = 12 指第十二环
read-twelve-pair = 12 指第 1、2 环
read-twelve-both = 12 指第 1、2 环，紧跟其后的 12 才是第十二环
read-digits = 每位数字是一个环
read-guessed = 把“{ $words }”当作{ $to ->
        [on] 上
       *[off] 下
    }
read-signs = + 是上，- 是下
read-bits = 环号后的 1 是上，0 是下
read-q-as-r = 其中的 R 其实是 Q，即动钗头第二环
read-from-zero = 它的第 0 环就是这里的第 1 环
read-from-handle = 它从手柄一端数环，这里从钗头数起
read-columns = 分 { $count } 栏排版
read-ignored = 略去了{ $words }
read-symbols = 状态里 { $on } 是上，{ $off } 是下
read-zeros-dropped = 状态开头的 0 被省掉了
read-rings-on-listed = 状态列的是在上面的环号

assumed = { $task }（推定：{ $reasons }）
assumed-rings = 按通常的九个环
assumed-rings-states = 环数取状态的位数
assumed-rings-moves = 环数取最大的环号
assumed-rings-length = 环数由步数推断
assumed-start = 按通常的起始状态
assumed-start-states = 起始状态取自原文
assumed-start-moves = 起始状态由第一步推断
assumed-goal = 按通常的目标
assumed-goal-states = 目标取原文最后的状态

## 问题

problem = { $which }：{ $text }
problem-move = 第 { $number } 步
problem-step = 原文第 { $step } 步
problem-step-and-move = 原文第 { $step } 步（按单环计是第 { $number } 步）
problem-backward = “{ $move }”虽然能动，却是在往回走。
problem-past-goal = 已经到了目标，再“{ $move }”就又走开了。
problem-jump = 从上一个状态，一步变不成这个状态。
problem-stuck = 照着往下做，到第 { $number } 步就会卡住。
problem-state = 此前的状态
remedy-next = 这里应当{ $move }。
remedy-stop = 到这一步之前就该停下。
remedy-detour = 接连有 { $count } 步走反了。
remedy-missing = 这一步之前漏了 { $count } 步：{ $moves }。
remedy-surplus = { $count ->
        [1] 这一步是多余的。
       *[other] 从这一步起，有 { $count } 步是多余的。
    }
remedy-replace = { $count ->
        [1] 应当改为：{ $moves }。
       *[other] 从这一步起的 { $count } 步应当改为：{ $moves }。
    }

## 附注

note-line = 第 { $line } 行：{ $text }
note-passed-over = { $count ->
        [1] 略过了“{ $found }”
       *[other] 从“{ $found }”到第 { $last } 行都略过了
    }
note-unused = { $count ->
        [1] “{ $found }”不属于哪一步，没有采用
       *[other] “{ $found }”不属于哪一步，没有采用；这样的共有 { $count } 处
    }
note-step-skipped = 步号跳过了 { $step }
note-steps-skipped = 步号跳过了 { $first } 到 { $last }
note-step-order = 步号“{ $found }”接不上前面的 { $previous }
note-move-from-state = “{ $found }”没能完全读懂，这一步按旁边的状态推出
note-rows-left-out = 这一行之前略去了 { count-moves }，无从检查
note-state-differs = { $count ->
        [1] 原文写的是 { $found }，照着走却是 { $state }
       *[other] 原文写的是 { $found }，照着走却是 { $state }；接连有 { $count } 个状态对不上
    }

closing-rest-is-right = 其余各步都是对的。
closing-unchecked = 要换掉的 { count-moves }没有逐步核对：其中可能不止一处错，也可能是没读对。
closing-more-problems = 后面还有问题，这里只列出前 { $count } 处。
closing-more-notes = 另有 { $count } 条附注未列出。
closing-unfinished = 走完停在“{ $state }”，离目标还有 { count-moves }。下一步：{ $move }。
closing-other-start = 一开头就走不通。如果它是从别的状态开始的，请指明起始状态。

## 无法检查

list-no-moves = 这段文字里没有找到解法步骤
list-no-moves-fix = 步骤可以写成“下3”“第3环下”或“1 3 1 2”，也可以逐个列出状态
list-too-many-rings = 超过了 { $limit } 个环的检查上限
list-too-many-rings-fix = 如果这个数不是环号，请删去它，或与步骤分开写
list-ambiguous = 这个 12 既可以是第 1、2 环，也可以是第十二环，按规则都走得通
list-ambiguous-fix = 请加上 --twelve pair（第 1、2 环）或 --twelve ring（第十二环），也可以把两环写成 1+2
list-width-differs = 原文的状态有 { $width } 个环，题目却是 { $rings } 个
list-not-text = 这不是文本文件
list-not-text-fix = 请把步骤从文档或图片里复制出来，存成纯文本；如果它本就是文本，请指明编码，如 --encoding utf-16le
list-too-many-lists = 这段文字里的解法超过了 { $limit } 份，或者似是而非的片段太多
list-too-many-lists-fix = 请分段检查
list-bad-verbs = 表示上、下的两个词都要给出，而且不能相同
list-bad-verbs-fix = 先写表示上的词，如 --verbs 套,褪
list-bad-symbols = 表示上、下的符号须是两个不同的字符
list-bad-symbols-fix = 先写表示上的符号，如 --symbols x,o
list-bad-lines = “{ $text }”不是行号
list-bad-lines-fix = 行号从 1 数起，小的在前，如 3-20,22-40
list-no-such-line = 原文到第 { $limit } 行就结束了
list-no-such-line-fix = 请只写原文里有的行
list-lines = { $count ->
       *[other] 第 { $lines } 行
    }
list-unsure-moves = 拿不准{ $place }是不是一份解法
list-unsure-moves-fix = 如果是，请加上 --lines { $all }，就能检查
list-unsure-verbs = 拿不准{ $place }里哪个词是上、哪个词是下
list-unsure-verbs-fix = 请用 --verbs 上,下 指明；或加上 --lines { $all }，就按现在的读法检查
list-unsure-symbols = 拿不准{ $place }里哪个符号是上、哪个是下
list-unsure-symbols-fix = 请用 --symbols 上,下 指明；或加上 --lines { $all }，就按现在的读法检查
list-unsure-words = { $count ->
       *[other] 拿不准第 { $lines } 行算不算解法里的步骤
    }
list-unsure-words-fix = 如果算，请加上 --lines { $all }；如果不算，请加上 --lines { $rest }
list-unsure-part = 拿不准{ list-lines }里哪些话是步骤
list-unsure-part-fix = 请删去步骤以外的话；或加上 --lines { $all }，就按现在的读法检查
list-unsure-unreadable = 从{ list-lines }读不出确定的一步
list-unsure-unreadable-fix = 请照其他各步的写法改写；如果不是步骤，请加上 --lines { $rest }
list-unsure-wording = { list-lines }里有一处读不出是哪一步
list-unsure-wording-fix = 请照其他各步的写法改写，或把它删掉
list-unsure-ends = { $place }的步骤可能只是解法的一部分
list-unsure-ends-fix = 如果这就是全部，请加上 --lines { $all }；否则请照此写出解法所在的各行
list-unsure-start = { $place }的步骤前后连贯，但不是从全上或全下开始的
list-unsure-start-fix = 请用 --from 状态 指明起点；或加上 --lines { $all }，就按通常的起点检查
list-unsure-top-ring = 这像是 { $rings } 个环的解法，只是这里漏了第 { $rings } 环那一步
list-unsure-top-ring-fix = 如果是，请加上 -n { $rings }；若加 -n { $fewer }，则是一份走了弯路的解法
list-unsure-gap = 第 { $lines } 行之前有省略，看不出省了多少步
list-unsure-gap-fix = 请给出完整的解法，或把省略处前后两段分开检查

attempt = 最说得通的读法：{ $reading }
attempt-move = “{ $found }”读作{ $move }
attempt-ring = 第 { $ring } 环
attempt-pair = 第 1、2 环
attempt-behind-lead = 钗头第二环
attempt-jump = 不止一步

## Several files

class-question = 没有结论，有一处需要确认。
class-unread = 未能检查。
class-disagrees = 各文件是按不同的题目判断的：{ $tasks }。
class-task = { $task }（{ $count } 份：{ $names }）
