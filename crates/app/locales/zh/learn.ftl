## 目录

learn-title = 九连环的道理
learn-about = 每课都不长，先动手试，再答一道题。从两种动作讲起，有中学数学就够了。
learn-contents = 全部课程
learn-place = 第 { $lesson } 课，共 { $lessons } 课
learn-turn = 其他课程
learn-prev = 上一篇
learn-next = 下一篇
learn-question = 想一想
learn-right = 答对了。
learn-wrong = 不对，答案是“{ $answer }”。

learn-moves = 两种动作
learn-moves-about = 认识各个部件，先解三连环，再解五连环。
learn-path = 只有一条路
learn-path-about = 所有状态排成一条线，该往哪头走？
learn-wallis = 大题套小题
learn-wallis-about = 瓦里斯递推、通项公式，以及为什么偏偏是九个环。
learn-gray = 会数数的环
learn-gray-about = 用格雷码和格罗斯数，算出还差多少步。
learn-counts = 两种数法
learn-counts-about = 书上的步数为什么不一样。
learn-grains = 麦粒与梵塔
learn-grains-about = 棋盘和梵塔里，藏着同一串数。
learn-recurrences = 递推数列
learn-recurrences-about = 写一个递推公式，看它一步步解出来。
learn-history = 历史与传说
learn-history-about = 哪些只是故事，哪些有据可查。
learn-calculator = 计算器
learn-calculator-about = 任意两个状态相隔几步，附解答过程。
learn-quiz = 习题
learn-quiz-about = 当场批改，每题都有详解。

lesson-ring = 第 { $ring } 环

## 两种动作

lesson-moves-intro = 目标是把所有的环从钗上解下来。点一个部件，看看它在哪里。
lesson-parts = 部件
lesson-part-bar = 钗
lesson-part-bar-about = 一个细长的金属框，一头是钗头，一头是手柄，中间留着一道缝。
lesson-part-rings = 环
lesson-part-rings-about = 环号从钗头数起。套在钗上叫“上”，垂在钗下叫“下”。
lesson-part-rods = 杆
lesson-part-rods-about = 每个环连着一根杆，这根杆又从后一个环里穿过。环环相扣，难就难在这里。
lesson-part-base = 板
lesson-part-base-about = 把各根杆串成一排，哪个环也跑不掉。
lesson-moves-try-title = 能动的环最多两个
lesson-moves-try = 第 1 环随时能动。从钗头数起，第一个在钗上的环叫“钗头第一环”；紧挨在它后面的叫“钗头第二环”，也能动。其余的环都锁着。另有一个省事的办法：第 1、2 环都在上或都在下时，可以一起动。
lesson-moves-P = 第 1 环
lesson-moves-Q = 钗头第二环
lesson-moves-R = 1、2 环一起
lesson-moves-start = 试着把环全解下来。可以点环，也可以点按钮。
lesson-moves-made = 第 { $count } 步：{ $move }
lesson-moves-done = 全解下了，用了 { count-moves }。一次一环最少 { $single } 步，两环一起动最少 { $paired } 步。
lesson-moves-more = 再试试 { count-rings }
lesson-moves-ask = { count-rings }里，只有第 { $on } 环在钗上。除了第 1 环，还有哪个环能动？
lesson-moves-reason = 第 { $lead } 环是钗头第一环，紧挨在它后面的是第 { $ring } 环。第 { $ring } 环在钗下也不要紧，它可以上。

## 只有一条路

lesson-path-intro = 每个状态最多两种走法，所以没有岔路：{ count-rings }的 { $states } 个状态，全排在一条线上。下图每一列是一个状态，铜色表示环在钗上。左右拖动试试。
lesson-path-line = 在路上的位置
lesson-path-place = 离全下 { count-moves }
lesson-path-dead-end = 死胡同
lesson-path-home = 朝全下走
lesson-path-away = 朝死胡同走
lesson-path-end = 路到头了
lesson-path-arrived = 环全下来了，这里是路的一头。
lesson-path-odd = 钗上有 { $count } 个环，是奇数，要解下就先动第 1 环：{ $move }。
lesson-path-even = 钗上有 { $count } 个环，是偶数，要解下就先动钗头第二环：{ $move }。
lesson-path-trap-title = 全上只是半路
lesson-path-trap = 新买的连环正停在半路上。往一头走 { $single } 步是全下；往另一头走也一样顺手，可是 { $beyond } 步之后只剩末环在钗上，再也走不动了。
lesson-path-repeat-title = 同一个动作不连做两次
lesson-path-repeat = 连做两次，环回到原处，等于没走。只要两种动作轮流做，就一定在往前走。
lesson-path-way-title = 数一数，就知道方向
lesson-path-way = 每走一步，钗上的环就多一个或少一个，奇偶交替；两种动作也正好交替。最后一步是下第 1 环，那时钗上只有一个环。所以朝全下走的一路上，都是奇数动第 1 环，偶数动钗头第二环。
lesson-path-ask = 拿起一副连环，共 { count-rings }，第 { $on } 环在钗上。想全解下来，第一步怎么走？

## 瓦里斯递推

lesson-wallis-intro = 末环要下来，它前面只能留紧挨着的那一个环。所以先解下更靠前的环，再下末环，然后把它们装回去，剩下的就是少一个环的连环。瓦里斯看出，这里每一段都是一道同样的题，只是小一些。点一段，把它展开。
lesson-wallis-whole = 解下 { $rings } 个环：{ count-moves }
lesson-wallis-block = { $name }：{ count-moves }
lesson-wallis-before = 这段之前
lesson-wallis-after = 这段之后
lesson-wallis-show = 连环的样子
lesson-wallis-key = 箭头向下是解下这些环，向上是装回去；下面的数是步数。
lesson-wallis-leaps-title = 飞跃
lesson-wallis-leaps = 圆形的那一段叫“飞跃”：只用一步，就让靠后的环越过邻环下来。不断展开第一段，就能看到开头的一串飞跃。每次隔一个环，所以环数是奇数要从第 1 环下起，是偶数要从第 2 环下起。
lesson-wallis-at = 在第几步飞跃
lesson-wallis-proof-title = 从分段到通项公式
lesson-wallis-nine-title = 为什么是九个环
lesson-wallis-nine = 每多一个环，步数就大约翻一倍。按每秒一步算，五个环只要 { $five }，不过瘾；十五个环要 { $fifteen }，太磨人；九个环要 { $nine }，正好一盏茶的工夫。何况“九”本来就有“极多”的意思。
lesson-wallis-time = 按每秒一步计
lesson-wallis-ask = 解八个环要 { $eight } 步，解九个环要 { $nine } 步。解十个环要多少步？
lesson-wallis-reason = 解下前八个，下第 10 环，装回前八个，再解下前九个：{ $eight } + 1 + { $eight } + { $nine } = { $ten }。

## 格雷码与格罗斯数

lesson-gray-intro = 一个状态离全下的步数，叫做它的序号。不用真去解，看着环就能算出来。点环摆出任意状态，再从末环起一位一位地算。
lesson-gray-method = 算法
lesson-gray-start-gray = 从末环写起，上记 1，下记 0，就是序号的格雷码。现在把它化为二进制。
lesson-gray-start-gros = 格罗斯的办法是从末环起给每个环标数，标出来的就是序号的二进制。
lesson-gray-worth = 数值
lesson-gray-next = 算下一位
lesson-gray-all = 全部算出
lesson-gray-keep = 第 { $ring } 环：左边有 { $ones } 个 1，是偶数，不变，{ $was } 还是 { $digit }。
lesson-gray-flip = 第 { $ring } 环：左边有 { $ones } 个 1，是奇数，要变，{ $was } 变成 { $digit }。
lesson-gros-first = 第 { $ring } 环是遇到的第一个在钗上的环，标 { $digit }。
lesson-gros-next = 第 { $ring } 环在钗上，换一个数，标 { $digit }。
lesson-gros-none = 第 { $ring } 环在钗下，此前也没有环在钗上，标 { $digit }。
lesson-gros-repeat = 第 { $ring } 环在钗下，照抄前一个数，标 { $digit }。
lesson-gray-sum = 把最后一行加起来：这个状态离全下 { count-moves }。
lesson-gray-wheel-title = 码盘上的格雷码
lesson-gray-wheel = 把那条路弯成一个圆，第 1 环放在最外圈，就成了机器里测量转角的码盘。转转看：相邻两格只有一圈不同，即使正好读在分界线上，也错不到哪里去。换成二进制，就可能好几位同时变。
lesson-gray-wheel-described = 格雷码盘，现在转到 { $gray }
lesson-gray-turn = 转动
lesson-gray-ask = { count-rings }里，第 { $on } 环在钗上。每次动一个环，离全下还有多少步？
lesson-gray-reason = 从末环写起是 { $gray }，按“奇变偶不变”化为二进制 { $binary }，也就是 { $rank }。

## 两种数法

lesson-counts-intro = 解九连环，有的书说要 { $single } 步，有的书说要 { $paired } 步，其实是同一个解法。一步步走下去，看两个数怎样拉开。
lesson-counts-single = 一环算一步
lesson-counts-paired = 1、2 环合算一步
lesson-counts-along = 解到哪里
lesson-counts-at = 基本玩法 { $single } 步，简单玩法 { $paired } 步
lesson-counts-step = 下一步
lesson-counts-back = 退一步
lesson-counts-why-title = 差的步数去哪儿了
lesson-counts-why = 第 1、2 环接连同上或同下时，熟手会一把带过。每八步里有两次这样的机会，八步就成了六步。九个环一共有 { $pairs } 次，{ $single } − { $pairs } = { $paired }。
lesson-counts-which = 两种数法都对，说清楚用的是哪一种就行。这里默认一环算一步，叫基本玩法；两环合算一步的叫简单玩法。
lesson-counts-ask = 解七个环，基本玩法要 { $single } 步，简单玩法要 { $paired } 步。第 1、2 环一起动了多少次？
lesson-counts-reason = 每一起动一次，恰好省一步，{ $single } − { $paired } = { $pairs }。

## 上课投影

present = 投影
present-keys = 按 →、空格或翻页笔往下，按 ← 返回。答案要再按一下才出现。
present-scan = 扫码一起看
present-reveal = 看答案
present-free = 哪些环能动？
present-states = { count-rings }一共有多少种状态？
present-states-answer = { $states } 种，全都排在一条路上。
present-way = 要全解下来，先动哪个环？
present-moves = 解下 { count-rings }要多少步？
present-rank = 这个样子离全下有多少步？
present-paired = 第 1、2 环一起动只算一步呢？
present-grains = 把前一格翻倍，再加上本格原有的。第 { $square } 格最后有几粒？
present-tower = 下一步动哪个盘，哪个环？
present-rule = 每个数怎样由前两个数算出来？
present-formula = 有没有直接算的公式？
