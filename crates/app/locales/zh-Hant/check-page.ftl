## 輸入解法

checker-title = 檢查解法
checker-hint = 照著書上或網路上的步驟卻解不開？說不定是它寫錯了。請直接貼上，或把檔案拖曳到這裡。
checker-list = 解法步驟
checker-placeholder = 下1 下3 上1 下2……
checker-go = 開始檢查
checker-try = 看範例
checker-example =
    下1，下3，上1，下2，下1，
    下5，上1，上2，上3，上1，
    下2，下1，下4，上1，上2，
    下1，上3，上1，下2，下1。
checker-long = 解法已讀入，可以檢查。內容太長，無法在這裡修改。
checker-clear = 清除
checker-options = 指定原文的寫法
checker-start = 起點
checker-goal = 目標
checker-from-list = 依原文判斷
checker-state-hint = 從第 1 環寫起，1 為上，0 為下，如 110100111；也可以寫「全上」或「全下」。
checker-verb-on = 表示「上」的詞
checker-verb-off = 表示「下」的詞
checker-symbol-on = 狀態裡「上」的符號
checker-symbol-off = 狀態裡「下」的符號
checker-basis = 原文記的是
checker-basis-any = 自動判斷
checker-basis-rings = 環號
checker-basis-actions = P、Q、R
checker-basis-states = 狀態
checker-twelve = 原文裡的 12 是指
checker-twelve-either = 自動判斷
checker-twelve-pair = 第 1、2 環
checker-twelve-ring = 第十二環

## 無法檢查的情形

checker-refused = 無法檢查：{ $reason }。
checker-too-long = 內容超過 { $limit } MB
checker-too-long-fix = 請分段檢查，或改用指令「rings check」
checker-unreadable = 無法讀取檔案；請重新選擇，或直接貼上文字
checker-ambiguous-fix = 請在下方選擇 12 的意思，也可以把這兩環寫成 1+2
checker-not-text-fix = 請把步驟從文件或圖片裡複製出來，貼到這裡
checker-bad-verbs-fix = 下方的兩個詞請都填寫，或都留白
checker-bad-symbols-fix = 下方的兩個符號請都填寫，或都留白
checker-unsure-moves-fix = 請在下方標出哪些行是步驟
checker-unsure-words-fix = { checker-unsure-moves-fix }
checker-unsure-unreadable-fix = { checker-unsure-moves-fix }
checker-unsure-ends-fix = { checker-unsure-moves-fix }
checker-unsure-part-fix = 請刪去步驟以外的話，或就照下方的標記檢查
checker-unsure-start-fix = 請在下方填入起點
checker-unsure-top-ring-fix = 如果是，請在下方填入 { $rings } 個環的起點
checker-lines = 所在的行
checker-tap-lines = 點一下某行，就能改它算不算步驟。
checker-is-move = 步驟
checker-no-move = 不算
checker-go-marked = 依標記檢查
checker-files = { $count } 個檔案
checker-all-files = 全部檔案
checker-give-task = 返回後填入起點，就能統一題目。
checker-not-opened = 檔案讀不出來，或超過了 { $limit } MB。
checker-file = 選擇檔案
checker-leave-files = 返回
checker-unsure-verbs-fix = 請在下方填入原文表示上、下的詞
checker-unsure-symbols-fix = 請在下方填入原文表示上、下的符號
checker-bad-start = 起點寫法有誤，{ $cause }
checker-bad-goal = 目標寫法有誤，{ $cause }

## 檢查結果

checker-place = 第 { $line } 行，{ $which }
checker-problem = 第 { $number } 個問題，共 { $total } 個
checker-previous = 上一個問題
checker-next = 下一個問題
checker-before = 走這一步之前的樣子
checker-end = 照著做完後的樣子
checker-guide = 從這裡帶我解
checker-your-list = 原文
checker-left-out = 中間省略
checker-notes = 其他發現
checker-repaired = 正確的解法
checker-copy = 複製正確的解法
checker-too-many-rings = 這裡的圖解和訂正最多支援 { $limit } 個環。環數更多時，請用指令「rings check --fix」。
checker-edit = 修改原文
checker-found = 這段文字裡有 { $count } 份解法
checker-all-lists = 全部解法
checker-unjudged = 無法檢查
