working-table = 演算表
study-busy = 正在计算……
study-stop = 停止
study-stopped = 已停止。
study-again = 重新开始
study-examples = 例子

## 麦粒与梵塔

grains-opening = 在一排格子里放几粒麦子，再从左到右，给每格添上前一格最终粒数的两倍。三道有名的题，其实都是这个游戏，只是起初的放法不同。
grains-board = 棋盘
grains-rings = 九连环
grains-sissa = 西萨·班
grains-hanoi = 梵塔
grains-hint = 点一下格子，就能改变起初放的麦粒。大字是这一格最终的粒数。
grains-square = 第 { $square } 格：起初 { $start } 粒，最终 { $end } 粒
grains-moral-rings = 隔一格放一粒，第 k 格最终的粒数就是解下 k 个环的步数。所以 { $rings } 个环要 { count-moves }。
grains-moral-sissa = 西萨·班讨的赏是：第一格放一粒，往后每格加倍。棋盘 { $squares } 格，一共 { $total } 粒。
grains-moral-hanoi = 每格放一粒，第 k 格最终的粒数就是搬完 k 个圆盘的步数。
grains-moral-own = 这是你自己摆的棋盘。一粒麦子每往后一格就翻一倍，所以放得越靠前，分量越重。
tower-title = 梵塔与连环同步
tower-opening = 把整座塔搬到右边的柱子上，每次只移一个圆盘，大盘不许压小盘。同时让连环从全下开始走。每一步移的是几号盘，动的就是第几环。
tower-discs = 盘数
tower-steps = 步数
tower-start = 圆盘都在左柱，环全在下面。
tower-step = 第 { $step } 步：移 { $disc } 号盘，{ $move }。
tower-described = 梵塔。左柱：{ $left }。中柱：{ $middle }。右柱：{ $right }。
tower-back = 上一步
tower-forward = 下一步
tower-play = 播放
tower-pause = 暂停
tower-closing = 塔搬完时，恰好只剩最后一环在上。那是整条路的尽头，所以盘数与环数相同时，搬塔比解环更费步数。
tower-ask = 连环从全下开始，第 { $step } 步动哪个环？可以问问梵塔。
tower-reason = 盘号与环号总是相同：步数能连续被 2 整除几次，再加 1 就是。

## 递推数列

solver-opening = 递推公式用前面的项算出后面的项。九连环有自己的递推公式，梵塔和斐波那契的兔子也有。选一个例子，改个数，或者自己写一个，看看怎样从递推求出通项。
solver-label = 题目（照原样输入或粘贴即可）
solver-which = “{ $found }”是下面哪一种意思？
solver-method = 解法
solver-class = 课堂解法
solver-characteristic = 特征方程
solver-rings = 九连环
solver-hanoi = 梵塔
solver-fibonacci = 斐波那契
solver-parity = 分奇偶
solver-double = 重根
solver-swing = 正负交替
solver-plot = 第 { $first } 项到第 { $last } 项的图像
solver-log = 对数坐标
solver-log-hint = 在对数坐标下，按固定倍数增长的数列排成一条直线。
solver-ask = 已知 { $rule }，f({ $index }) 是多少？
solver-reason = 按递推公式逐项算出：{ $terms }。

## 历史与传说

history-opening = 关于九连环，故事多，记载少。故事再古老、再动人，也未必能证明什么。请像史家那样，把下面的说法分分类。
history-count = 第 { $number } 条，共 { $total } 条
history-show-all = 直接看结果
history-done = 全部分好了。
history-right = 对，上一条属于“{ $kind }”：
history-wrong = 不对，上一条应归入“{ $kind }”：
history-legend = 传说
history-hint = 存疑
history-evidence = 实据
history-legend-why = 虽有此说，却没有证据表明它与这种玩具有关。
history-hint-why = 可作线索，但不是当时人对这种玩具的描述。
history-evidence-why = 文献尚在，人人可以查证。
history-qi-tag = 《战国策》
history-qi = 齐国王后把玉连环砸碎，就算解开了。
history-zhuo-tag = 卓文君
history-zhuo = 相传卓文君在信中写到九连环。
history-zhuge-tag = 诸葛亮
history-zhuge = 九连环是诸葛亮发明的。
history-zhuangzi-tag = 《庄子》
history-zhuangzi = 《庄子》说连环可解，却没有说是什么样的连环。
history-song-tag = 960—1279 年
history-song = 据说到宋代，九连环已经流行。
history-ming-tag = 明代
history-ming = 《丹铅总录》描述了这种玩具。
history-cardano-tag = 1550 年
history-cardano = 卡尔达诺在书中谈到这种玩具。
history-wallis-tag = 1685 年
history-wallis = 瓦里斯在书中谈到这种玩具。
history-dream-tag = 小说
history-dream = 《红楼梦》第七回写到解九连环。
history-gros-tag = 1872 年
history-gros = 格罗斯给每个状态编了号。
history-gray-tag = 1953 年
history-gray = 弗兰克·格雷取得一种编码的专利，这就是格雷码。
history-ask = 哪一条能说明，作者知道的正是这种玩具？
history-choice-qi = 齐王后的玉连环
history-choice-zhuangzi = 《庄子》的“连环可解”
history-choice-ming = 《丹铅总录》
history-reason = 只有《丹铅总录》描述了它。另外两条说的可以是任何一种连环。

## 计算器

calculator-from = 起点
calculator-to = 终点
calculator-auto = 自动
calculator-all-on = 全上
calculator-method = 方法
calculator-gray = 格雷码
calculator-gros = 格罗斯数
calculator-wallis = 瓦里斯
calculator-grains = 梵塔模型
calculator-spellings = 状态从第 1 环写起，1 表示上，0 表示下。也可以写“全上”“全下”；on:1,3-5 表示只有第 1、3、4、5 环在钗上，rank:100 表示离全下 100 步，hardest 表示只有末环在钗上。
calculator-time = 按每秒一步，要 { $time }。
calculator-count-only = 解答过程最多写到 { $limit } 个环，环数再多就只给出步数。
calculator-unsuited = 梵塔模型只能算“全下”与“前几个环在上”之间的步数。换一种方法就能看到解答过程。
calculator-digits = 保存完整的数
calculator-follow = 跟着走一遍

## 练习

quiz-paper = 题目
quiz-seeded = 自动出题
quiz-classic = 经典习题
quiz-seed = 卷号
quiz-how-many = 题数
quiz-new = 换一卷
quiz-bad-count = 题数要是 1 到 { $limit } 之间的整数
quiz-place = 第 { $number } 题，共 { $total } 题
quiz-level = 难度 { $level }
quiz-check = 提交
quiz-give-up = 看答案
quiz-next = 下一题
quiz-previous = 上一题
quiz-formula-fix = 请写成含 k 的式子，如 2*3^(k-1)-1；分奇偶时写两个，各注明“k为奇数”“k为偶数”
quiz-finish = 看成绩
quiz-shown = 答案是“{ $answer }”。
quiz-so-far = 已答对 { $right } 题
quiz-score = 共 { $total } 题，答对 { $right } 题
quiz-was-right = 答对
quiz-was-missed = 未答对
quiz-retry = 再做一遍
quiz-blank = 请先答完再提交。
quiz-not-bits = 只能写 0 和 1。
quiz-wrong-width = 请写出 { $rings } 个环的状态，每环一位。
blank-moves = 步数
blank-move = 第一步
blank-single = 基本玩法步数
blank-paired = 简单玩法步数
blank-rank = 序号 { $rank }
blank-state = 状态
blank-gray = 格雷码
blank-binary = 二进制数
blank-grains = 粒数
blank-formula = 通项公式 f(k)
