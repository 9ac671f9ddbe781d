## 解答过程

method-gray = 格雷码
method-gros = 格罗斯数
method-wallis = 瓦里斯递推
method-grains = 梵塔模型
method-gray-idea = 所有状态连成一条路，从全下走到某个状态的步数，叫做它的序号。把状态倒置，从末环写到第 1 环，正好是序号的格雷码。格雷码化二进制，口诀是“奇变偶不变”：左边有奇数个 1 的数位要变，其余不变。
method-gros-idea = 所有状态连成一条路，从全下走到某个状态的步数，叫做它的序号。格罗斯这样求序号：从末环起，给钗上的环依次标 1、0、1、0……；钗下的环照抄前一个数字，前面没有就标 0。标出的一串数字就是序号的二进制。
method-wallis-idea = 一个环要动，紧挨在它前面的环必须在钗上，再往前的环必须都下来。所以不管什么题目，都能拆成“解下前几个环”和“装回前几个环”。
method-grains-idea = 在棋盘的奇数格各放一粒麦子，再从头起，给每格添上前一格最终粒数的两倍。第 k 格最后有多少粒，解下 k 个环就要多少步。
answer-single = 答：{ count-moves }。
answer-paired = 答：简单玩法要 { count-moves }。

row-ring = 环号
row-gray = 格雷码
row-flip = 要变
row-binary = 二进制
row-on = 上
row-bar = 钗
row-off = 下
row-label = 标数
rank-of-start = 起始状态：{ $state }
rank-of-goal = 目标状态：{ $state }
rank-of-all-off = 各位都是 0，序号就是 0。
subtract-title = 相减
subtract = 每动一个环，序号恰好变 1，所以步数就是两个序号之差。
first-title = 第一步
way-home = 序号要变小，应当朝全下的方向走。这时，钗上的环数是奇数就动第 1 环，是偶数就动钗头第二环。
way-away = 序号要变大，应当背着全下的方向走。这时，钗上的环数是偶数就动第 1 环，是奇数就动钗头第二环。
first-is-p = 钗上有 { $count } 个环，是{ $parity ->
        [odd] 奇
       *[even] 偶
    }数，所以{ $move }。
first-is-q = 钗上有 { $count } 个环，是{ $parity ->
        [odd] 奇
       *[even] 偶
    }数，所以动钗头第二环：{ $move }。
first-is-pair = 它和下一步正好合成一步，所以简单玩法的第一步是{ $move }。
paired-rank-title = 把序号 { $rank } 折算成简单玩法
paired-rank = 从全下数起，每八步里，第 1、2 步可以合并，第 6、7 步也可以合并，八步就成了六步。余下的 { $rest } 步里{ $pairs ->
        [0] 没有可以合并的
       *[other] 还能合并 { $pairs } 次
    }。
paired-difference-title = 再相减
paired-difference-holds = 较小的序号除以 8，余数不是 1 或 6，没有卡在合并的两步中间，所以这个差就是答案。
paired-difference-fails = 书上算到这里就结束了，其实少了一步。较小的序号 { $rank } 除以 8 余 { $rest }，正卡在可以合并的两步中间。这两步只有一步在路上，省不下来，相减时却把它省掉了。

recursion-title = 递推公式
recursion = 设解下前 k 个环要 { $f }(k) 步，装回去也是这么多步。要解下 k+2 个环，就得先解下前 k 个，再下第 k+2 环，然后装回前 k 个，最后解下前 k+1 个。
blocks-title = 分段
blocks = 先看要动的环里最靠后的一个。动它的那一步叫“飞跃”；此前各段为它让路，此后各段是随之而来的“演绎”。
block-free = { $count ->
        [1] 解下第 1 环
       *[other] 解下前 { $count } 个环
    }
block-restore = { $count ->
        [1] 装上第 1 环
       *[other] 装上前 { $count } 个环
    }
block-leap = 飞跃：{ $move }
leaps = 把“解下前几个环”一层层展开，就能看到一连串飞跃：解环时，最先依次下来的是第 { $rings } 环。
indirect-title = 间接算法
indirect = 这个状态正好在完整解法的途中。从全上走到它，步数是
indirect-rest = 完整解法还剩下的步数就是
formula-title = 通项公式
formula-neighbours = 把相邻两项相加，设 u(k) = { $f }(k) + { $f }(k+1)，递推公式就成了 u(k+1) = 2u(k) + 1。构造等比数列：
formula-geometric = 可见 u(k) + 1 是首项为 { $first }、公比为 2 的等比数列，于是
formula-add-up = 分别从 k = 1 和 k = 2 起，用累加法得
formula-odd = k 为奇数：
formula-even = k 为偶数：
formula-remainder = k 除以 { $period } 余 { $rest }：

board-title = 初始盘
grown-title = 每粒麦子变成多少
grown = 每粒麦子往后每过一格就翻一倍，和别的麦子互不相干。
grains-unsuited = 梵塔模型只能算“全下”和“前 k 个环在上”之间的步数
grains-unsuited-fix = 任意两个状态，可以改用格雷码（gray）、格罗斯数（gros）或瓦里斯递推（wallis）

column-block = 分段
column-term = 记作
column-moves = 步数
column-sown = 起初所在的格
column-doubles = 变成
column-grown = 第 { $square } 格的粒数
column-rings = 环数
column-single = 基本玩法
column-paired = 简单玩法
column-time = 用时
column-square = 格号
column-starts = 初始
column-ends = 最终

## 表格

counts-pace = 用时按每步 { $time }计算。
counts-all-on = 从全上到全下
counts-hardest = 从只剩末环到全下
squares-out-of-range = 格数不能是 { $count }
discs-out-of-range = 盘数不能是 { $count }
how-many-fix = 请在 1 到 { $limit } 之间选
pace-out-of-range = 每步的秒数要在 0.000001 到 1000000 之间
pace-out-of-range-fix = 可以写成 1 或 0.5
board-rule = 每格添上前一格最终粒数的两倍。
board-total = { $squares } 格共有 { $total } 粒。
board-not-a-number = 这里要写麦粒数，范围是 0 到 2^64 − 1
board-too-long = 超过了 { $limit } 个数的上限
board-fix = 可以写 sissa（西萨·班）、hanoi（梵塔）、rings（九连环），或一组循环的数，如 0,1
hanoi-summary = { $discs } 个圆盘要移 { count-moves }，按每秒一步要 { $time }。
hanoi-idea = 每一步移的是几号盘，从全下开始的连环在这一步动的就是第几环。
hanoi-disc = { $disc } 号盘

## 练习

quiz-title = 九连环练习
quiz-set = 卷号 { $seed }。
quiz-classic-title = 经典习题
quiz-conventions = 状态从第 1 环写起，1 表示上，0 表示下。如无说明，每动一个环算一步。星越多，题越难。
quiz-answers-title = 解答
quiz-count-out-of-range = 题数不能是 { $count }
quiz-count-out-of-range-fix = 题数要在 1 到 { $limit } 之间
quiz-seed-too-large = 卷号太大了
quiz-seed-too-large-fix = 请选一个小于 2^64 的数
ask-distance = { $rings } 个环，从“{ $from }”到“{ $to }”至少要多少步？
ask-paired = { $rings } 个环，从“{ $from }”到“{ $to }”，每次动一个环要多少步？第 1、2 环可以同上同下时又要多少步？
ask-first = { $rings } 个环，要用最少的步数从“{ $from }”走到“{ $to }”，第一步怎么走？
ask-after = { $rings } 个环，从“{ $from }”出发，按最短的走法朝“{ $to }”走 { count-moves }，得到什么状态？
ask-integer = 某程序用整数表示状态，二进制的最低位是第 1 环。状态 { $value } 离全下有多少步？
ask-path = 写出 { $rings } 个环时序号为 0 到 { $last } 的各个状态。
ask-to-gray = 把二进制数 { $digits } 化为格雷码。
ask-from-gray = 把格雷码 { $digits } 化为二进制数。
ask-grains = 棋盘各格起初依次放 { $start } 粒麦子。从左到右，每格再添上前一格最终粒数的两倍。第 { $square } 格最后有多少粒？
ask-recurrence = 已知 { $rule }，求通项公式 f(k) 及 f({ $index })。
rule-to-gray = 二G一改零不改：左邻是 1 的数位要改，左邻是 0 的不改。
rule-from-gray = G二奇变偶不变：左边有奇数个 1 的数位要变，有偶数个的不变。
after-rank = 每走一步，序号变 1：
after-convert = 把它写成二进制，化为格雷码，再倒过来读。
answer = 答：{ $answer }
answer-counts = 基本玩法 { $single } 步，简单玩法 { $paired } 步
column-rank = 序号
column-state = 状态
