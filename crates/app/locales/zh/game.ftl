## 游戏中

game-moves = 步数
game-shortest = 最少
game-time = 用时
game-goal = 目标
game-number = { $count }
game-undo = 撤销
game-redo = 重做
game-hint = 提示
game-restart = 重来
game-solve = 自动解
game-warn = 走反了就提醒我
game-wrong-way = 走反了，这样离目标更远。
game-rule = 第 1 环随时能动；钗上最前面那个环的后一个，也能动。
game-restarted = 已回到开局。撤销可以回到刚才的局面。
game-left = 还差 { count-moves }。
game-tens = 再按一个数字：1 是第 11 环，0 是第 20 环。
game-speed-shown = 每秒 { $count } 步

## 为什么不能这样做

game-not-paired = 这一局每步只能动一个环。
game-over = 已经到目标了。想再玩一遍，请重来。
game-no-undo = 没有可以撤销的了。
game-no-redo = 没有可以重做的了。
game-not-started = 现在就是开局。

## 结束时

game-solved = 完成！
game-already-there = 这一局的开局就是目标。
game-perfect = 共 { count-moves }，一步也没多走。
game-longer = 共 { count-moves }，比最少的 { $shortest } 步多 { $extra } 步。
game-missed-pairs = 没走回头路，只是有几处第 1、2 环本可以一起动。
game-hints = 看了 { $count } 次提示。
game-solver-moves = 有 { count-moves }是自动解的。
game-turns = 走了 { $count } 次回头路。
game-longest-turns = 下面是最长的 { $count } 次。
game-turn = 第 { $step } 步{ $move }，走反了 { count-moves }

## 网页

game-begin = 点哪个环，就动哪个环
game-last = 第 { $step } 步
game-pair = 第 1、2 环
game-new = 新一局
game-again = 再玩一遍
game-replay = 回放
game-start = 开局
game-random = 随机
game-setup-hint = 点图中的环，可以摆出任意的开局和目标。
game-go = 开始
game-setup-summary = 最少要 { count-moves }。
game-setup-same = 开局和目标是一样的。
game-watching = 自动解 · 你自己的对局仍停在 { count-moves }
game-only-watching = 现在是在观看。想接着玩，请先回到自己的对局。
game-stop-watching = 回到我的对局
game-take-over = 从这里接着玩
game-no-take-over = 要接着玩，得停在你自己走的最后一步之后、完成之前。
game-recent = 已走 { count-moves }
game-recent-solved = 已完成，共 { count-moves }，用时 { $time }
game-position = 进度
game-position-shown = { $step } / { $total }
game-speed = 速度
game-run = 播放
game-pause = 暂停

## 按键：先写键名，空一格，再写作用

game-keys-rings = { $count ->
        [1] 1
       *[other] 1–{ $count }
    } 动环
game-keys-ten = 0 第 10 环
game-keys-tens = +1…+0 第 11–20 环
game-keys-pair = B 第 1、2 环同动
game-keys-common = H 提示 · U 撤销 · Y 重做 · R 重来 · A 自动解
