## 解答過程

method-gray = 格雷碼
method-gros = 格羅斯數
method-wallis = 沃利斯遞迴
method-grains = 麥粒模型
method-gray-idea = 所有狀態連成一條路，從全下走到某個狀態的步數，叫做它的序號。把狀態倒過來，從末環寫到第 1 環，正好是序號的格雷碼。格雷碼轉成二進位的口訣是「奇變偶不變」：左邊有奇數個 1 的位元要變，其餘不變。
method-gros-idea = 所有狀態連成一條路，從全下走到某個狀態的步數，叫做它的序號。格羅斯這樣求序號：從末環起，替劍上的環依序標 1、0、1、0……；劍下的環照抄剛才標的數字，還沒標過就標 0。標出的一串數字就是序號的二進位表示法。
method-wallis-idea = 一個環要動，緊鄰在它前面的環必須在劍上，更前面的環必須都下來。所以不論什麼題目，都能拆成「解下前幾個環」和「裝回前幾個環」。
method-grains-idea = 在棋盤的奇數格各放一粒麥子，再從頭開始，每格加上前一格最後粒數的兩倍。第 k 格最後有幾粒，解下 k 個環就要幾步。
answer-single = 答：{ count-moves }。
answer-paired = 答：簡單玩法要 { count-moves }。

row-ring = 環號
row-gray = 格雷碼
row-flip = 要變
row-binary = 二進位
row-on = 上
row-bar = 劍
row-off = 下
row-label = 標記
rank-of-start = 起始狀態：{ $state }
rank-of-goal = 目標狀態：{ $state }
rank-of-all-off = 每一位都是 0，序號就是 0。
subtract-title = 相減
subtract = 每動一個環，序號就加 1 或減 1，所以步數就是兩個序號之差。
first-title = 第一步
way-home = 序號要變小，應該朝全下的方向走。這時，劍上的環數是奇數就動第 1 環，是偶數就動領頭環的後一環。
way-away = 序號要變大，應該朝遠離全下的方向走。這時，劍上的環數是偶數就動第 1 環，是奇數就動領頭環的後一環。
first-is-p = 劍上有 { $count } 個環，是{ $parity ->
        [odd] 奇
       *[even] 偶
    }數，所以{ $move }。
first-is-q = 劍上有 { $count } 個環，是{ $parity ->
        [odd] 奇
       *[even] 偶
    }數，所以動領頭環的後一環：{ $move }。
first-is-pair = 它和下一步正好合成一步，所以簡單玩法的第一步是{ $move }。
paired-rank-title = 把序號 { $rank } 換算成簡單玩法
paired-rank = 從全下數起，每八步裡，第 1、2 步可以合併，第 6、7 步也可以合併，八步就成了六步。最後餘 { $rest } 步，{ $pairs ->
        [0] 沒有可以合併的
       *[other] 還能合併 { $pairs } 次
    }。
paired-difference-title = 再相減
paired-difference-holds = 較小的序號除以 8，餘數不是 1 或 6，沒有卡在合併的兩步中間，所以這個差就是答案。
paired-difference-fails = 書上算到這裡就結束了，其實少了一步。較小的序號 { $rank } 除以 8 餘 { $rest }，正好卡在可以合併的兩步中間。這兩步只有一步在路上，省不下來，相減時卻把它省掉了。

recursion-title = 遞迴關係式
recursion = 設解下前 k 個環要 { $f }(k) 步，裝回去也是這麼多步。要解下 k+2 個環，就得先解下前 k 個，再下第 k+2 環，然後裝回前 k 個，最後解下前 k+1 個。
blocks-title = 分段
blocks = 先看要動的環裡最後面的一個。動它的那一步叫做「飛躍」；之前的各段是替它開路，之後的各段則是收尾。
block-free = { $count ->
        [1] 解下第 1 環
       *[other] 解下前 { $count } 個環
    }
block-restore = { $count ->
        [1] 裝上第 1 環
       *[other] 裝上前 { $count } 個環
    }
block-leap = 飛躍：{ $move }
leaps = 把「解下前幾個環」一層層展開，就能看到一連串飛躍：解環時，最先依序下來的是第 { $rings } 環。
indirect-title = 間接算法
indirect = 這個狀態正好在完整解法的途中。從全上走到它，步數是
indirect-rest = 完整解法還剩下的步數就是
formula-title = 一般項
formula-neighbours = 把相鄰兩項相加，令 u(k) = { $f }(k) + { $f }(k+1)，遞迴關係式就變成 u(k+1) = 2u(k) + 1。化為等比數列：
formula-geometric = 可知 u(k) + 1 是首項為 { $first }、公比為 2 的等比數列，因此
formula-add-up = 分別從 k = 1 和 k = 2 起，用累加法得
formula-odd = k 為奇數：
formula-even = k 為偶數：
formula-remainder = k 除以 { $period } 餘 { $rest }：

board-title = 起始棋盤
grown-title = 每粒麥子變成多少
grown = 每粒麥子每往後一格就加倍，和其他麥子互不影響。
grains-unsuited = 麥粒模型只能算「全下」和「前 k 個環在上」之間的步數
grains-unsuited-fix = 任意兩個狀態，可以改用格雷碼（gray）、格羅斯數（gros）或沃利斯遞迴（wallis）

column-block = 分段
column-term = 記作
column-moves = 步數
column-sown = 一開始所在的格
column-doubles = 變成
column-grown = 第 { $square } 格的粒數
column-rings = 環數
column-single = 基本玩法
column-paired = 簡單玩法
column-time = 時間
column-square = 格號
column-starts = 初始
column-ends = 最後

## 表格

counts-pace = 時間以每步 { $time }計算。
counts-all-on = 從全上到全下
counts-hardest = 從只剩末環到全下
squares-out-of-range = 格數不能是 { $count }
discs-out-of-range = 盤數不能是 { $count }
how-many-fix = 請選 1 到 { $limit } 之間的數
pace-out-of-range = 每步的秒數要在 0.000001 到 1000000 之間
pace-out-of-range-fix = 可以寫成 1 或 0.5
board-rule = 每格加上前一格最後粒數的兩倍。
board-total = { $squares } 格共有 { $total } 粒。
board-not-a-number = 這裡要寫麥粒數，範圍是 0 到 2^64 − 1
board-too-long = 超過 { $limit } 個數的上限
board-fix = 可以寫 sissa（西薩）、hanoi（河內塔）、rings（九連環），或一組循環的數，如 0,1
hanoi-summary = { $discs } 個圓盤要搬 { count-moves }，每秒一步需要 { $time }。
hanoi-idea = 讓連環從全下開始一起走：每一步搬幾號盤，就動第幾環。
hanoi-disc = { $disc } 號盤

## 練習

quiz-title = 九連環練習
quiz-set = 卷號 { $seed }。
quiz-classic-title = 經典習題
quiz-conventions = 狀態從第 1 環寫起，1 表示上，0 表示下。若未特別說明，每動一個環算一步。星星越多，題目越難。
quiz-answers-title = 解答
quiz-count-out-of-range = 題數不能是 { $count }
quiz-count-out-of-range-fix = 題數要在 1 到 { $limit } 之間
quiz-seed-too-large = 卷號太大了
quiz-seed-too-large-fix = 請選一個小於 2^64 的數
ask-distance = { $rings } 個環，從「{ $from }」到「{ $to }」至少要多少步？
ask-paired = { $rings } 個環，從「{ $from }」到「{ $to }」，每次動一個環要多少步？第 1、2 環可以同上同下時又要多少步？
ask-first = { $rings } 個環，要用最少的步數從「{ $from }」走到「{ $to }」，第一步怎麼走？
ask-after = { $rings } 個環，從「{ $from }」出發，依最短的走法朝「{ $to }」走 { count-moves }，得到什麼狀態？
ask-integer = 某程式用整數表示狀態，二進位的最低位是第 1 環。狀態 { $value } 離全下有多少步？
ask-path = 寫出 { $rings } 個環時序號為 0 到 { $last } 的各個狀態。
ask-to-gray = 把二進位數 { $digits } 化為格雷碼。
ask-from-gray = 把格雷碼 { $digits } 化為二進位數。
ask-grains = 棋盤各格一開始依序放 { $start } 粒麥子。由左到右，每格再加上前一格最後粒數的兩倍。第 { $square } 格最後有幾粒？
ask-recurrence = 已知 { $rule }，試求一般項 f(k) 及 f({ $index })。
rule-to-gray = 二進位轉格雷碼：某個位元的左邊一位是 1，它就要變；是 0 就不變。
rule-from-gray = 格雷碼轉二進位，奇變偶不變：左邊有奇數個 1 的位元要變，有偶數個的不變。
after-rank = 每走一步，序號就加 1 或減 1：
after-convert = 把它寫成二進位，化為格雷碼，再倒過來讀。
answer = 答：{ $answer }
answer-counts = 基本玩法 { $single } 步，簡單玩法 { $paired } 步
column-rank = 序號
column-state = 狀態
