## 結論

check-shortest = 完全正確：共 { count-moves }，正是最短解法。
check-wasteful = 解得開，但繞了遠路：用了 { count-moves }，其實 { $shortest } 步就夠了。
check-unfinished = 沒有寫完：這 { count-moves }都走得通，但還沒到目標。
check-illegal = 這份 { count-moves }的解法有錯，照著做走不通。
check-shown = 列出的步驟都正確。全程 { count-moves }，其中 { $left } 步原文省略了，無從檢查。
check-shortest-for = 以 { $task }來看完全正確：共 { count-moves }，正是最短解法。
check-wasteful-for = 以 { $task }來看解得開，但繞了遠路：用了 { count-moves }，其實 { $shortest } 步就夠了。
check-unfinished-for = 以 { $task }來看沒有寫完：這 { count-moves }都走得通，但還沒到目標。
check-illegal-for = 以 { $task }來看，這份 { count-moves }的解法有錯，照著做走不通。
check-shown-for = 以 { $task }來看，{ check-shown }
check-guessed = 這裡{ $guesses }。
check-list-on-line = 第 { $number } 份解法（第 { $first } 行）
check-list-on-lines = 第 { $number } 份解法（第 { $first } 至 { $last } 行）

## 怎麼讀的

check-reading = 解讀方式
check-task = 題目
read-rings-with-direction = 每步寫明環號和上下
read-rings-alone = 只有環號，沒寫上、下
read-actions = 動作 P、Q、R
read-states-alone = 逐一列出的狀態
read-states-beside = 旁邊附有狀態
read-ring-one-right = 第 1 環寫在最右邊
read-numbered = 步驟有編號
read-twelve-ring = 12 指第十二環
read-twelve-pair = 12 指第 1、2 環
read-twelve-both = 12 指第 1、2 環，緊接在後的 12 才是第十二環
read-digits = 每位數字是一個環
read-guessed = 把「{ $words }」當作{ $to ->
        [on] 上
       *[off] 下
    }
read-signs = + 是上，- 是下
read-bits = 環號後的 1 是上，0 是下
read-q-as-r = 其中的 R 其實是 Q，即動領頭環的後一環
read-from-zero = 原文的第 0 環就是這裡的第 1 環
read-from-handle = 原文從劍柄那端編號，這裡從劍尖數起
read-columns = 分 { $count } 欄排版
read-ignored = 略過了{ $words }
read-symbols = 狀態裡 { $on } 是上，{ $off } 是下
read-zeros-dropped = 狀態開頭的 0 省略了
read-rings-on-listed = 狀態列的是劍上各環的環號

assumed = { $task }（假設：{ $reasons }）
assumed-rings = 採一般的九個環
assumed-rings-states = 環數取狀態的位數
assumed-rings-moves = 環數取最大的環號
assumed-rings-length = 環數由步數推斷
assumed-start = 採一般的起始狀態
assumed-start-states = 起始狀態取自原文
assumed-start-moves = 起始狀態由第一步推斷
assumed-goal = 採一般的目標
assumed-goal-states = 目標取原文最後的狀態

## 問題

problem = { $which }：{ $text }
problem-move = 第 { $number } 步
problem-step = 原文第 { $step } 步
problem-step-and-move = 原文第 { $step } 步（一環算一步則是第 { $number } 步）
problem-backward = 「{ $move }」雖然可行，卻是在往回走。
problem-past-goal = 已經到達目標，再「{ $move }」就又離開了。
problem-jump = 從上一個狀態，無法一步變成這個狀態。
problem-stuck = 照著往下做，到第 { $number } 步就會卡住。
problem-state = 前一個狀態
remedy-next = 這裡應該{ $move }。
remedy-stop = 在這一步之前就該停了。
remedy-detour = 連續有 { $count } 步走反了。
remedy-missing = 這一步之前漏了 { $count } 步：{ $moves }。
remedy-surplus = { $count ->
        [1] 這一步是多餘的。
       *[other] 從這一步起，有 { $count } 步是多餘的。
    }
remedy-replace = { $count ->
        [1] 應該改為：{ $moves }。
       *[other] 從這一步起的 { $count } 步應該改為：{ $moves }。
    }

## 附註

note-line = 第 { $line } 行：{ $text }
note-passed-over = { $count ->
        [1] 略過了「{ $found }」
       *[other] 從「{ $found }」到第 { $last } 行都略過了
    }
note-unused = { $count ->
        [1] 「{ $found }」不屬於任何一步，沒有採用
       *[other] 「{ $found }」不屬於任何一步，沒有採用；這樣的共有 { $count } 處
    }
note-step-skipped = 步驟編號跳過了 { $step }
note-steps-skipped = 步驟編號跳過了 { $first } 到 { $last }
note-step-order = 步驟編號「{ $found }」接不上前面的 { $previous }
note-move-from-state = 「{ $found }」無法完全解讀，這一步是由旁邊的狀態推得的
note-rows-left-out = 這一行之前省略了 { count-moves }，無從檢查
note-state-differs = { $count ->
        [1] 原文寫的是 { $found }，照著走卻是 { $state }
       *[other] 原文寫的是 { $found }，照著走卻是 { $state }；連續有 { $count } 個狀態對不上
    }

closing-rest-is-right = 其餘各步都是對的。
closing-unchecked = 要換掉的 { count-moves }沒有逐步核對：其中可能不只一處有錯，也可能是程式解讀錯了。
closing-more-problems = 後面還有問題，這裡只列出前 { $count } 個。
closing-more-notes = 另有 { $count } 則附註未列出。
closing-unfinished = 走完停在「{ $state }」，離目標還有 { count-moves }。下一步：{ $move }。
closing-other-start = 一開始就走不通。如果原文是從別的狀態開始，請指定起始狀態。

## 無法檢查

list-no-moves = 這段文字裡沒有找到解法步驟
list-no-moves-fix = 步驟可以寫成「下3」、「第3環下」或「1 3 1 2」，也可以逐一列出狀態
list-too-many-rings = 超過 { $limit } 個環的檢查上限
list-too-many-rings-fix = 如果這個數不是環號，請刪掉，或和步驟分開寫
list-ambiguous = 這個 12 可能是第 1、2 環，也可能是第十二環，兩種都符合規則
list-ambiguous-fix = 請加上 --twelve pair（第 1、2 環）或 --twelve ring（第十二環），也可以把兩環寫成 1+2
list-width-differs = 原文的狀態有 { $width } 個環，題目卻是 { $rings } 個
list-not-text = 這不是文字檔
list-not-text-fix = 請把步驟從文件或圖片裡複製出來，存成純文字；如果本來就是文字檔，請指定編碼，如 --encoding utf-16le
list-too-many-lists = 這段文字裡的解法超過 { $limit } 份，或看似解法的片段太多
list-too-many-lists-fix = 請分段檢查
list-bad-verbs = 表示上、下的兩個詞都要指定，而且不能相同
list-bad-verbs-fix = 先寫表示上的詞，如 --verbs 套,褪
list-bad-symbols = 表示上、下的符號必須是兩個不同的字元
list-bad-symbols-fix = 先寫表示上的符號，如 --symbols x,o
list-bad-lines = 「{ $text }」不是行號
list-bad-lines-fix = 行號從 1 數起，小的在前，如 3-20,22-40
list-no-such-line = 原文到第 { $limit } 行就結束了
list-no-such-line-fix = 請只寫原文裡有的行
list-lines = { $count ->
       *[other] 第 { $lines } 行
    }
list-unsure-moves = 無法確定{ $place }是不是一份解法
list-unsure-moves-fix = 如果是，請加上 --lines { $all }，就能檢查
list-unsure-verbs = 無法確定{ $place }裡哪個詞是上、哪個詞是下
list-unsure-verbs-fix = 請用 --verbs 上,下 指定；或加上 --lines { $all }，照目前的解讀檢查
list-unsure-symbols = 無法確定{ $place }裡哪個符號是上、哪個是下
list-unsure-symbols-fix = 請用 --symbols 上,下 指定；或加上 --lines { $all }，照目前的解讀檢查
list-unsure-words = { $count ->
       *[other] 無法確定第 { $lines } 行算不算解法裡的步驟
    }
list-unsure-words-fix = 如果算，請加上 --lines { $all }；如果不算，請加上 --lines { $rest }
list-unsure-part = 無法確定{ list-lines }裡哪些話是步驟
list-unsure-part-fix = 請刪去步驟以外的話；或加上 --lines { $all }，照目前的解讀檢查
list-unsure-unreadable = 從{ list-lines }讀不出確定的一步
list-unsure-unreadable-fix = 請照其他步驟的寫法改寫；如果不是步驟，請加上 --lines { $rest }
list-unsure-wording = { list-lines }裡有一處讀不出是哪一步
list-unsure-wording-fix = 請照其他步驟的寫法改寫，或把它刪掉
list-unsure-ends = { $place }的步驟可能只是解法的一部分
list-unsure-ends-fix = 如果這就是全部，請加上 --lines { $all }；否則請照樣寫出解法所在的各行
list-unsure-start = { $place }的步驟前後連貫，但不是從全上或全下開始的
list-unsure-start-fix = 請用 --from 狀態 指定起點；或加上 --lines { $all }，照通常的起點檢查
list-unsure-top-ring = 這像是 { $rings } 個環的解法，只是這裡漏了第 { $rings } 環那一步
list-unsure-top-ring-fix = 如果是，請加上 -n { $rings }；若加 -n { $fewer }，則是一份繞了遠路的解法
list-unsure-gap = 第 { $lines } 行之前有省略，看不出省了幾步
list-unsure-gap-fix = 請提供完整的解法，或把省略處的前後兩段分開檢查

attempt = 最合理的解讀：{ $reading }
attempt-move = 「{ $found }」解讀為{ $move }
attempt-ring = 第 { $ring } 環
attempt-pair = 第 1、2 環
attempt-behind-lead = 領頭環的後一環
attempt-jump = 不只一步

## Several files

class-question = 沒有結論，有一處需要確認。
class-unread = 無法檢查。
class-disagrees = 各檔案是依不同的題目判斷的：{ $tasks }。
class-task = { $task }（{ $count } 份：{ $names }）
