working-table = 演算表
study-busy = 計算中……
study-stop = 停止
study-stopped = 已停止。
study-again = 重新開始
study-examples = 範例

## 麥粒與河內塔

grains-opening = 在一排格子裡放幾粒麥子，再由左到右，每格加上前一格最後粒數的兩倍。三個有名的問題其實都是這個遊戲，只是一開始的放法不同。
grains-board = 棋盤
grains-rings = 九連環
grains-sissa = 西薩
grains-hanoi = 河內塔
grains-hint = 點一下格子，就能改變一開始放的麥粒。大字是這一格最後的粒數。
grains-square = 第 { $square } 格：一開始 { $start } 粒，最後 { $end } 粒
grains-moral-rings = 隔一格放一粒，第 k 格最後的粒數就是解下 k 個環的步數。所以 { $rings } 個環要 { count-moves }。
grains-moral-sissa = 西薩要的賞賜是：第一格放一粒，之後每格加倍。棋盤有 { $squares } 格，總共 { $total } 粒。
grains-moral-hanoi = 每格放一粒，第 k 格最後的粒數就是搬完 k 個圓盤的步數。
grains-moral-own = 這是你自己擺的棋盤。一粒麥子每往後一格就加倍，所以放得越前面，影響越大。
tower-title = 河內塔與連環同步
tower-opening = 把整座塔搬到右邊的柱子上，每次只搬一個圓盤，大盤不能疊在小盤上。同時讓連環從全下開始走。每一步搬的是幾號盤，動的就是第幾環。
tower-discs = 盤數
tower-steps = 步數
tower-start = 圓盤都在左柱，環全在劍下。
tower-step = 第 { $step } 步：搬 { $disc } 號盤，{ $move }。
tower-described = 河內塔。左柱：{ $left }。中柱：{ $middle }。右柱：{ $right }。
tower-back = 上一步
tower-forward = 下一步
tower-play = 播放
tower-pause = 暫停
tower-closing = 塔搬完時，剛好只剩末環在劍上。那是整條路的盡頭，所以盤數與環數相同時，搬塔的步數比解環多。
tower-ask = 連環從全下開始，第 { $step } 步動哪個環？可以問問河內塔。
tower-reason = 盤號與環號總是相同：看步數能連續被 2 整除幾次，把次數加 1 就是了。

## 遞迴數列

solver-opening = 遞迴關係式用前面的項算出後面的項。九連環有自己的遞迴關係式，河內塔和費波那契的兔子也有。選一個範例、改個數字，或自己寫一個，看看怎麼從遞迴關係式求出一般項。
solver-label = 題目（照著輸入或直接貼上）
solver-which = 「{ $found }」是下面哪一種意思？
solver-method = 解法
solver-class = 課堂解法
solver-characteristic = 特徵方程式
solver-rings = 九連環
solver-hanoi = 河內塔
solver-fibonacci = 費氏數列
solver-parity = 分奇偶
solver-double = 重根
solver-swing = 正負交錯
solver-plot = 第 { $first } 項到第 { $last } 項的圖形
solver-log = 對數座標
solver-log-hint = 在對數座標下，以固定倍數成長的數列排成一條直線。
solver-ask = 已知 { $rule }，f({ $index }) 是多少？
solver-reason = 依遞迴關係式逐項算出：{ $terms }。

## 歷史與傳說

history-opening = 關於九連環，故事多，記載少。故事再古老、再動人，也未必能證明什麼。請像歷史學家一樣，把下面的說法分類。
history-count = 第 { $number } 則，共 { $total } 則
history-show-all = 直接看結果
history-done = 全部分好了。
history-right = 對，上一則屬於「{ $kind }」：
history-wrong = 不對，上一則應歸入「{ $kind }」：
history-legend = 傳說
history-hint = 存疑
history-evidence = 實證
history-legend-why = 雖有此說，卻沒有證據顯示它與這種玩具有關。
history-hint-why = 可作線索，但不是當時人對這種玩具的描述。
history-evidence-why = 文獻尚在，人人可以查證。
history-qi-tag = 《戰國策》
history-qi = 齊國的王后把玉連環敲碎，就算解開了。
history-zhuo-tag = 卓文君
history-zhuo = 相傳卓文君在信中寫到九連環。
history-zhuge-tag = 諸葛亮
history-zhuge = 九連環是諸葛亮發明的。
history-zhuangzi-tag = 《莊子》
history-zhuangzi = 《莊子》說連環可解，卻沒有說是什麼樣的連環。
history-song-tag = 960–1279 年
history-song = 據說到宋代，九連環已經流行。
history-ming-tag = 明代
history-ming = 《丹鉛總錄》描述了這種玩具。
history-cardano-tag = 1550 年
history-cardano = 卡丹諾在書中談到這種玩具。
history-wallis-tag = 1685 年
history-wallis = 沃利斯在書中談到這種玩具。
history-dream-tag = 小說
history-dream = 《紅樓夢》第七回寫到解九連環。
history-gros-tag = 1872 年
history-gros = 格羅斯替每個狀態編了號。
history-gray-tag = 1953 年
history-gray = 法蘭克．格雷取得一種編碼的專利，這就是格雷碼。
history-ask = 哪一則能證明作者知道的正是這種玩具？
history-choice-qi = 齊王后的玉連環
history-choice-zhuangzi = 《莊子》的「連環可解」
history-choice-ming = 《丹鉛總錄》
history-reason = 只有《丹鉛總錄》描述了它。另外兩則說的可能是任何一種連環。

## 計算機

calculator-from = 起點
calculator-to = 目標
calculator-auto = 自動
calculator-all-on = 全上
calculator-method = 方法
calculator-gray = 格雷碼
calculator-gros = 格羅斯數
calculator-wallis = 沃利斯
calculator-grains = 麥粒模型
calculator-spellings = 狀態從第 1 環寫起，1 表示上，0 表示下。也可以寫「全上」、「全下」；on:1,3-5 表示只有第 1、3、4、5 環在劍上，rank:100 表示離全下 100 步，hardest 表示只有末環在劍上。
calculator-time = 以每秒一步計算，需要 { $time }。
calculator-count-only = 解答過程最多寫到 { $limit } 個環，環數更多就只顯示步數。
calculator-unsuited = 麥粒模型只能算「全下」與「前幾個環在上」之間的步數。換一種方法就能看到解答過程。
calculator-digits = 儲存完整數字
calculator-follow = 跟著走一次

## 練習

quiz-paper = 題目
quiz-seeded = 自動出題
quiz-classic = 經典習題
quiz-seed = 卷號
quiz-how-many = 題數
quiz-new = 換一卷
quiz-bad-count = 題數必須是 1 到 { $limit } 之間的整數
quiz-place = 第 { $number } 題，共 { $total } 題
quiz-level = 難度 { $level }
quiz-check = 送出
quiz-give-up = 看答案
quiz-next = 下一題
quiz-previous = 上一題
quiz-formula-fix = 請寫成含 k 的式子，如 2*3^(k-1)-1；分奇偶時寫兩個，各註明「k為奇數」、「k為偶數」
quiz-finish = 看成績
quiz-shown = 答案是「{ $answer }」。
quiz-so-far = 已答對 { $right } 題
quiz-score = 共 { $total } 題，答對 { $right } 題
quiz-was-right = 答對
quiz-was-missed = 未答對
quiz-retry = 再做一次
quiz-blank = 請先答完再送出。
quiz-not-bits = 只能寫 0 和 1。
quiz-wrong-width = 請寫出 { $rings } 個環的狀態，每環一位。
blank-moves = 步數
blank-move = 第一步
blank-single = 基本玩法步數
blank-paired = 簡單玩法步數
blank-rank = 序號 { $rank }
blank-state = 狀態
blank-gray = 格雷碼
blank-binary = 二進位數
blank-grains = 粒數
blank-formula = 一般項 f(k)
