## 遊戲中

game-moves = 步數
game-shortest = 最少
game-time = 時間
game-goal = 目標
game-number = { $count }
game-undo = 復原
game-redo = 重做
game-hint = 提示
game-restart = 重來
game-solve = 自動解
game-warn = 走反了就提醒我
game-wrong-way = 走反了，這樣離目標更遠。
game-rule = 第 1 環隨時能動；劍上最前面那個環的後一環也能動。
game-restarted = 已回到開局。用「復原」可以回到剛才的局面。
game-left = 還差 { count-moves }。
game-tens = 再按一個數字：1 是第 11 環，0 是第 20 環。
game-speed-shown = 每秒 { $count } 步

## 為什麼不能這樣做

game-not-paired = 這一局每步只能動一個環。
game-over = 已經到達目標了。想再玩一次，請按「重來」。
game-no-undo = 沒有可以復原的步驟。
game-no-redo = 沒有可以重做的步驟。
game-not-started = 現在就是開局。

## 結束時

game-solved = 完成！
game-already-there = 這一局的開局就是目標。
game-perfect = 共 { count-moves }，一步也沒多走。
game-longer = 共 { count-moves }，比最少的 { $shortest } 步多 { $extra } 步。
game-missed-pairs = 沒走回頭路，只是有幾次第 1、2 環其實可以一起動。
game-hints = 看了 { $count } 次提示。
game-solver-moves = 有 { count-moves }是自動解的。
game-turns = 走了 { $count } 次回頭路。
game-longest-turns = 下面是最長的 { $count } 次。
game-turn = 第 { $step } 步{ $move }，走反了 { count-moves }

## 網頁

game-begin = 點哪個環，就動哪個環
game-last = 第 { $step } 步
game-pair = 第 1、2 環
game-new = 新遊戲
game-again = 再玩一次
game-replay = 重播
game-start = 開局
game-random = 隨機
game-setup-hint = 點圖中的環，可以擺出任意的開局和目標。
game-go = 開始
game-setup-summary = 最少要 { count-moves }。
game-setup-same = 開局和目標是一樣的。
game-watching = 自動解 · 你自己的那一局仍停在 { count-moves }
game-only-watching = 目前是觀看模式。想繼續玩，請先回到自己的那一局。
game-stop-watching = 回到我的遊戲
game-take-over = 從這裡接著玩
game-no-take-over = 要接著玩，必須停在你自己走的最後一步之後、完成之前。
game-recent = 已走 { count-moves }
game-recent-solved = 已完成，共 { count-moves }，用時 { $time }
game-position = 進度
game-position-shown = { $step } / { $total }
game-speed = 速度
game-run = 播放
game-pause = 暫停

## 按鍵：先寫鍵名，空一格，再寫作用

game-keys-rings = { $count ->
        [1] 1
       *[other] 1–{ $count }
    } 動環
game-keys-ten = 0 第 10 環
game-keys-tens = +1…+0 第 11–20 環
game-keys-pair = B 第 1、2 環一起動
game-keys-common = H 提示 · U 復原 · Y 重做 · R 重來 · A 自動解
