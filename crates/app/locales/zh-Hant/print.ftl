## 列印

print-sheets = 列印什麼
print-now = 列印
print-build = 動手做
print-card = 解法卡
print-worksheet = 學習單
print-table = 狀態表
print-key = 實心的環在劍上，空心的已解下。第 1 環離劍柄最遠。

## 解法卡

card-change = 換一題
card-single = 每次動一個環，共 { count-moves }。
card-paired = 第 1、2 環同上同下，共 { count-moves }。
card-part = 這裡是第 { $first } 到 { $last } 步。
card-how = 每一列由左往右做，做一步就打一個勾。做完一列，和小圖對照一下，這時可以放心休息。
card-scan = 掃描跟著做
card-before = 開始時
card-after = 做完後
card-steps = 步驟
card-moves = 動哪個環
card-check = 對照
card-milestone = 進度
card-move = { $to ->
        [on] 上
       *[off] 下
    }{ $rings }
card-and = 、
card-for-good = 第 { $rings } 環{ $to ->
        [on] 裝好
       *[off] 解下
    }了
card-done = 完成！
card-too-long = 這一題共 { count-moves }，一次最多列印 { $limit } 步。請選出要列印的一段。
card-first = 從第幾步
card-last = 到第幾步
card-bad-first = 起始步數要在 { $low } 到 { $high } 之間。
card-bad-last = 結束步數要在 { $low } 到 { $high } 之間。
card-no-moves = 開局和目標是一樣的，請修改其中一個。

## 學習單

sheet-set = 題目
sheet-seeded = 自動出題
sheet-classic = 經典習題
sheet-own = 自己出題
sheet-seed = 卷號
sheet-new-seed = 換一卷
sheet-count = 題數
sheet-discovery = 探究單
sheet-topic = 內容
sheet-topic-all = 全部內容
sheet-topic-moves = 算步數
sheet-topic-direction = 找方向
sheet-topic-gray = 格雷碼
sheet-topic-recurrences = 遞迴
sheet-level = 難度
sheet-level-rising = 由易到難
sheet-level-1 = 容易 ★
sheet-level-2 = 中等 ★★
sheet-level-3 = 較難 ★★★
sheet-rule-first = 規則一：劍尖那一端的第 1 環，隨時能上能下。
sheet-rule-behind = 規則二：從劍尖數起，第一個在劍上的環，緊接其後的那個環也能上能下。其他的環都動不了。
sheet-tasks = 每行一題
sheet-tasks-hint = 可以只寫開局，也可以寫「開局 到 目標」，例如「110100110」、「全上 到 on:3,4」、「rank:141」。不寫目標，就是全部解下。
sheet-ask = 問什麼
sheet-ask-moves = 最少步數
sheet-ask-paired = 兩種玩法的步數
sheet-ask-first = 第一步
sheet-title = 標題
sheet-own-conventions = 狀態從第 1 環寫起，1 表示上，0 表示下。若未特別說明，每動一個環算一步。
sheet-key = 參考答案
sheet-key-none = 不附
sheet-key-short = 只有答案
sheet-key-working = 附詳解
sheet-key-alone = 只列印答案
sheet-page = { $title } · 第 { $page } 頁，共 { $pages } 頁
sheet-key-title = 參考答案：{ $title }
sheet-name = 姓名
sheet-date = 日期
sheet-answer = 答
sheet-copy = 複製題目
sheet-copy-key = 複製答案
sheet-empty = 在上面寫下題目，學習單就會出現在這裡。
sheet-line = 第 { $line } 行「{ $text }」：{ $why }。
sheet-too-many = 一份學習單最多 { $limit } 題，其餘的請另出一份
sheet-two-states = 看不出這是一個狀態還是兩個；兩個狀態之間請寫「到」，一個狀態請連著寫
sheet-no-moves = 開局已經是目標了；請加上「到」和另一個目標
sheet-bad-count = 題數要在 1 到 { $limit } 之間。
sheet-bad-seed = 卷號必須是小於 2^64 的非負整數，例如 2024。

## 狀態表

states-title = { count-rings }的全部狀態
states-how = 相鄰兩個狀態只差一步，序號就是從全下走到這個狀態的步數。狀態從第 1 環寫起，倒過來讀，正是序號的格雷碼。
states-limit = 這裡最多 { $limit } 個環。環數更多時，請用指令「rings table」。
states-bad = 狀態表的環數要在 1 到 { $limit } 之間。
states-picture = 圖
states-ranks = 序號 { $first } 到 { $last }

## 手法圖解

print-moves = 手法
moves-title = { $to ->
        [on] 上環手法圖解
       *[off] 下環手法圖解
    }
moves-which = 圖解內容
moves-off = 下環
moves-on = 上環
moves-first = 第 1 環
moves-pair = 第 1、2 環一起動
moves-behind = 其餘各環：以第 3 環為例，第 2 環是領頭環
moves-note = 從劍尖數起，第一個套在劍上的環叫做「領頭環」。能動的只有第 1 環，以及領頭環的後一環。要反過來做，就從最後一張圖往前看，照箭頭的反方向動。

## 探究單和教案

discovery-title = 解開九連環要多少步？
discovery-table = 用最少的步數把環全解下來，每動一個環就記下它的號碼。沒有實物，可以用硬幣代替：正面算「上」。
discovery-moves = 依序動了哪些環
discovery-count = 步數
discovery-first = 看看每一列的第一步：什麼時候先動第 1 環，什麼時候先動第 2 環？
discovery-first-answer = 環數是奇數先動第 1 環，是偶數先動第 2 環。
discovery-blocks = 解五個環會依序經過這幾個樣子。每個箭頭各要幾步？這些數在表裡哪裡出現過？
discovery-blocks-answer = { $sum } = { $total }：解下三個環，下第 5 環，裝回三個環，再解下四個環。
discovery-rule = 把解下 n 個環的步數記作 f(n)。找出用 f(n−1) 和 f(n−2) 算 f(n) 的規律，再用三個環、四個環檢驗。
discovery-rule-answer = f(n) = f(n−1) + 2f(n−2) + 1。有人會發現「乘以 2，n 為奇數再加 1」，這也是對的。
discovery-predict = 用你的規律算出六、七、八、九個環各要多少步。
discovery-plan = 40 分鐘教案
discovery-plan-rules = 展示九連環，讓大家猜要多少步，記在黑板上。講兩條規則，請全班說出哪些環能動。
discovery-plan-table = 兩人一組填表、做第 1 題，一人動手一人記。卡住的小組，多半是走了回頭路，或第一步動錯了環。
discovery-plan-blocks = 核對表格，做第 2 題。提問：最後一個環要下來，前面得是什麼樣子？裝回去為什麼和解下來一樣多步？投影放到五個環為止。
discovery-plan-rule = 小組做第 3、4 題。先讓學生用話說出規律，再寫成式子。
discovery-plan-predict = 逐一揭曉步數，把最後一個和黑板上猜的數比一比。
discovery-plan-close = 用一兩個故事收尾：是傳說還是實據？課後想一想：一秒一步，二十個環要解多久？
