## 打印

print-sheets = 打印什么
print-now = 打印
print-build = 自己做
print-card = 解法卡
print-worksheet = 练习卷
print-table = 状态表
print-key = 实心的环在钗上，空心的已解下。第 1 环离手柄最远。

## 解法卡

card-change = 换一道题
card-single = 每次动一个环，共 { count-moves }。
card-paired = 第 1、2 环同上同下，共 { count-moves }。
card-part = 这里是第 { $first } 到 { $last } 步。
card-how = 每行从左往右做，做一步，打一个勾。做完一行，和小图对一对，这时可以放心歇一歇。
card-scan = 扫码跟着做
card-before = 开始时
card-after = 做完后
card-steps = 步数
card-moves = 动哪个环
card-check = 对一对
card-milestone = 进展
card-move = { $to ->
        [on] 上
       *[off] 下
    }{ $rings }
card-and = 、
card-for-good = 第 { $rings } 环{ $to ->
        [on] 装好
       *[off] 解下
    }了
card-done = 完成！
card-too-long = 这道题共 { count-moves }，一次最多打印 { $limit } 步。请选出要打印的一段。
card-first = 从第几步
card-last = 到第几步
card-bad-first = 起始步数要在 { $low } 到 { $high } 之间。
card-bad-last = 结束步数要在 { $low } 到 { $high } 之间。
card-no-moves = 开局和目标是一样的，请改动其中一个。

## 练习卷

sheet-set = 题目
sheet-seeded = 自动出题
sheet-classic = 经典习题
sheet-own = 自己出题
sheet-seed = 卷号
sheet-new-seed = 换一卷
sheet-count = 题数
sheet-discovery = 探究单
sheet-topic = 内容
sheet-topic-all = 全部内容
sheet-topic-moves = 算步数
sheet-topic-direction = 找方向
sheet-topic-gray = 格雷码
sheet-topic-recurrences = 递推
sheet-level = 难度
sheet-level-rising = 由易到难
sheet-level-1 = 容易 ★
sheet-level-2 = 中等 ★★
sheet-level-3 = 较难 ★★★
sheet-rule-first = 规则一：钗头那一端的第 1 环，随时能上能下。
sheet-rule-behind = 规则二：从钗头数起，头一个在钗上的环，紧跟其后的那个环也能上能下。别的环都动不了。
sheet-tasks = 每行一题
sheet-tasks-hint = 可以只写开局，也可以写“开局 到 目标”，例如“110100110”“全上 到 on:3,4”“rank:141”。不写目标，就是全部解下。
sheet-ask = 问什么
sheet-ask-moves = 最少步数
sheet-ask-paired = 两种玩法的步数
sheet-ask-first = 第一步
sheet-title = 标题
sheet-own-conventions = 状态从第 1 环写起，1 表示上，0 表示下。如无说明，每动一个环算一步。
sheet-key = 参考答案
sheet-key-none = 不附
sheet-key-short = 只有答案
sheet-key-working = 附解题过程
sheet-key-alone = 只打印答案
sheet-page = { $title } · 第 { $page } 页，共 { $pages } 页
sheet-key-title = 参考答案：{ $title }
sheet-name = 姓名
sheet-date = 日期
sheet-answer = 答
sheet-copy = 复制题目
sheet-copy-key = 复制答案
sheet-empty = 在上面写下题目，练习卷就会出现在这里。
sheet-line = 第 { $line } 行“{ $text }”：{ $why }。
sheet-too-many = 一份练习卷最多 { $limit } 题，其余的请另出一份
sheet-two-states = 看不出这是一个状态还是两个；两个状态之间请写“到”，一个状态请连着写
sheet-no-moves = 开局已经是目标了；请加上“到”和另一个目标
sheet-bad-count = 题数要在 1 到 { $limit } 之间。
sheet-bad-seed = 卷号要是小于 2^64 的自然数，例如 2024。

## 状态表

states-title = { count-rings }的全部状态
states-how = 相邻两个状态只差一步，序号就是从全下走到这个状态的步数。状态从第 1 环写起，倒过来读，正是序号的格雷码。
states-limit = 这里最多 { $limit } 个环。环数更多时，请用命令“rings table”。
states-bad = 状态表的环数要在 1 到 { $limit } 之间。
states-picture = 图
states-ranks = 序号 { $first } 到 { $last }

## 手法图解

print-moves = 手法
moves-title = { $to ->
        [on] 上环手法图解
       *[off] 下环手法图解
    }
moves-which = 图解内容
moves-off = 下环
moves-on = 上环
moves-first = 第 1 环
moves-pair = 第 1、2 环一起动
moves-behind = 其余各环：以第 3 环为例，第 2 环是钗头第一环
moves-note = 从钗头数起，头一个套在钗上的环叫“钗头第一环”。能动的只有第 1 环，和紧跟在钗头第一环后面的那个环。要反过来做，就从最后一幅图往前看，逆着箭头动。

## 探究单和教案

discovery-title = 解开九连环要多少步？
discovery-table = 用最少的步数把环全解下来，每动一个环就记下它的号码。没有实物，可以用硬币代替：正面算“上”。
discovery-moves = 依次动了哪些环
discovery-count = 步数
discovery-first = 看看每一行的第一步：什么时候先动第 1 环，什么时候先动第 2 环？
discovery-first-answer = 环数是奇数先动第 1 环，是偶数先动第 2 环。
discovery-blocks = 解五个环会依次经过这几个样子。每个箭头各要几步？这些数在表里哪儿出现过？
discovery-blocks-answer = { $sum } = { $total }：解下三个环，下第 5 环，装回三个环，再解下四个环。
discovery-rule = 把解下 n 个环的步数记作 f(n)。找出用 f(n−1) 和 f(n−2) 算 f(n) 的规律，再用三个环、四个环检验。
discovery-rule-answer = f(n) = f(n−1) + 2f(n−2) + 1。有人会发现“翻一倍，n 为奇数再加 1”，这也是对的。
discovery-predict = 用你的规律算出六、七、八、九个环各要多少步。
discovery-plan = 40 分钟教案
discovery-plan-rules = 出示九连环，让大家猜要多少步，记在黑板上。讲两条规则，请全班说出哪些环能动。
discovery-plan-table = 两人一组填表、做第 1 题，一人动手一人记。卡住的小组，多半是走了回头路，或者第一步动错了环。
discovery-plan-blocks = 核对表格，做第 2 题。提问：最后一个环要下来，前面得是什么样？装回去为什么和解下来一样多步？投影放到五个环为止。
discovery-plan-rule = 小组做第 3、4 题。先让学生用话说出规律，再写成式子。
discovery-plan-predict = 逐个揭晓步数，把最后一个和黑板上猜的数比一比。
discovery-plan-close = 用一两个故事收尾：是传说还是实据？课后想一想：一秒一步，二十个环要解多久？
