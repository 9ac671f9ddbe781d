## 判定

check-shortest = 正しい手順です。{ count-moves }で、これが最短です。
check-wasteful = 解けますが、{ $shortest }手で済むところに{ count-moves }かかっています。
check-unfinished = 途中で終わっています。ルール違反はありませんが、この{ count-moves }ではゴールに届きません。
check-illegal = この手順（{ count-moves }）は、そのままでは解けません。
check-shown = 書かれている行に誤りはありません。全{ count-moves }のうち、省略された{ $left }手はチェックしていません。
check-shortest-for = { $task }の手順として正しく、{ count-moves }で最短です。
check-wasteful-for = { $task }の手順として解けますが、{ $shortest }手で済むところに{ count-moves }かかっています。
check-unfinished-for = { $task }の手順としては途中で終わっています。ルール違反はありませんが、この{ count-moves }ではゴールに届きません。
check-illegal-for = { $task }の手順としては、この{ count-moves }はそのままでは解けません。
check-shown-for = { $task }の手順として、{ check-shown }
check-guessed = （{ $guesses }）
check-list-on-line = { $number }件目の手順（{ $first }行目）
check-list-on-lines = { $number }件目の手順（{ $first }〜{ $last }行目）

## 手順をどう読んだか

check-reading = 解釈
check-task = 課題
read-rings-with-direction = 輪の番号と「はめる・外す」で表記
read-rings-alone = 輪の番号だけで表記（「はめる・外す」の区別なし）
read-actions = P・Q・Rで表記
read-states-alone = 状態を順に並べて表記
read-states-beside = 手の横に状態を併記
read-ring-one-right = 右端が1番の輪
read-numbered = ステップ番号つき
read-twelve-ring = 12は12番の輪
read-twelve-pair = 12は1番と2番
read-twelve-both = 12は1番と2番（その直後に続く12は12番の輪）
read-digits = 数字は1桁ずつ別の輪
read-guessed = 「{ $words }」は「{ $to ->
        [on] はめる
       *[off] 外す
    }」と解釈
read-signs = +は「はめる」、-は「外す」
read-bits = 番号のあとの1は「はめる」、0は「外す」
read-q-as-r = RはQ（先頭の次の輪）のこと
read-from-zero = この手順の0番を1番に読み替え
read-from-handle = 持ち手側から数えた番号を、先端側からの番号に読み替え
read-columns = { $count }段組み
read-ignored = 「{ $words }」は無視
read-symbols = 状態の記号は、{ $on }がはまった輪、{ $off }が外れた輪
read-zeros-dropped = 状態の頭の0は省略
read-rings-on-listed = 状態は、はまっている輪の番号で表記

assumed = { $task }（前提：{ $reasons }）
assumed-rings = 輪は標準の9個
assumed-rings-states = 輪の数は状態の桁数から推定
assumed-rings-moves = 輪の数は最大の番号から推定
assumed-rings-length = 輪の数は手順の長さから推定
assumed-start = スタートは標準どおり
assumed-start-states = スタートは手順の最初の状態
assumed-start-moves = スタートは1手目から推定
assumed-goal = ゴールは標準どおり
assumed-goal-states = ゴールは手順の最後の状態

## 誤り

problem = { $which }：{ $text }
problem-move = { $number }手目
problem-step = ステップ{ $step }
problem-step-and-move = ステップ{ $step }（1個ずつ数えて{ $number }手目）
problem-backward = 「{ $move }」はルール違反ではありませんが、後戻りになります。
problem-past-goal = もうゴールに着いているのに、「{ $move }」で離れてしまいます。
problem-jump = 前の状態から1手では、この状態になりません。
problem-stuck = このまま続けると、{ $number }手目で行き詰まります。
problem-state = 直前の状態
remedy-next = 正しい手は「{ $move }」です。
remedy-stop = この手の前で終わりにしてください。
remedy-detour = { $count }手のあいだ、逆方向に進んでいます。
remedy-missing = この前に「{ $moves }」の{ $count }手が抜けています。
remedy-surplus = { $count ->
        [1] この手は不要です。
       *[other] ここからの{ $count }手は不要です。
    }
remedy-replace = { $count ->
        [1] 正しくは「{ $moves }」です。
       *[other] ここからの{ $count }手を「{ $moves }」に置き換えてください。
    }

## 補足

note-line = { $line }行目：{ $text }
note-passed-over = { $count ->
        [1] 「{ $found }」を読み飛ばしました
       *[other] 「{ $found }」から{ $last }行目までを読み飛ばしました
    }
note-unused = { $count ->
        [1] 「{ $found }」はどの手にも属さないので、使いませんでした
       *[other] 「{ $found }」はどの手にも属さないので、使いませんでした。同様の箇所は{ $count }件あります
    }
note-step-skipped = ステップ番号の{ $step }が飛んでいます
note-steps-skipped = ステップ番号の{ $first }〜{ $last }が飛んでいます
note-step-order = ステップ番号「{ $found }」は、{ $previous }の続きになっていません
note-move-from-state = 「{ $found }」を読み切れなかったので、状態から手を判断しました
note-rows-left-out = この行の前で{ count-moves }分が省略されています。その部分はチェックしていません
note-state-differs = { $count ->
        [1] 手順には{ $found }とありますが、そのとおりに動かすと{ $state }になります
       *[other] 手順には{ $found }とありますが、そのとおりに動かすと{ $state }になります。状態が{ $count }個続けて食い違っています
    }

closing-rest-is-right = ほかの手に誤りはありません。
closing-unchecked = 置き換える{ count-moves }は、個別にはチェックしていません。誤りが複数あるか、正しく読み取れていない可能性があります。
closing-more-problems = 誤りはほかにもあります。表示しているのは最初の{ $count }件だけです。
closing-more-notes = 表示していない補足が、あと{ $count }件あります。
closing-unfinished = 手順は{ $state }で終わっていて、ゴールまであと{ count-moves }です。次の手は「{ $move }」です。
closing-other-start = 出だしから合っていません。別の状態から始める手順なら、そのスタートを指定してください。

## 判定できない手順

list-no-moves = このテキストには手順が見つかりません
list-no-moves-fix = 「3番を外す」「1番をはめる」「1 3 1 2」のように手を書くか、状態を順に並べてください
list-too-many-rings = 手順で扱える輪の上限（{ $limit }個）を超えています
list-too-many-rings-fix = 輪の番号ではない数なら、消すか、手から離して書いてください
list-ambiguous = この12は「1番と2番」とも「12番の輪」とも読め、ルール上はどちらも可能です
list-ambiguous-fix = --twelve pair か --twelve ring で指定するか、ペアを1+2と書いてください
list-width-differs = 手順の状態では輪が{ $width }個ですが、課題では{ $rings }個です
list-not-text = テキストファイルではありません
list-not-text-fix = 文書や画像から、手順をテキストとしてコピーしてください。テキストファイルなら、--encoding utf-16le のように文字コードを指定してください
list-too-many-lists = 手順が{ $limit }件を超えているか、手順のように見える部分が多すぎます
list-too-many-lists-fix = いくつかに分けてチェックしてください
list-bad-verbs = 「はめる」と「外す」には、それぞれ別の言葉が必要です
list-bad-verbs-fix = --verbs remettre,enlever のように、「はめる」の言葉を先に書いてください
list-bad-symbols = はまった輪と外れた輪の記号には、別々の文字が1つずつ必要です
list-bad-symbols-fix = --symbols x,o のように、はまった輪の記号を先に書いてください
list-bad-lines = 「{ $text }」は行番号として読めません
list-bad-lines-fix = 行は1から数え、3-20,22-40 のように小さい番号を先に書いてください
list-no-such-line = テキストは{ $limit }行目で終わっています
list-no-such-line-fix = テキストにある行だけを指定してください
list-lines = { $count ->
       *[other] { $lines }行目
    }
list-unsure-moves = { $place }が手順かどうか判断できません
list-unsure-moves-fix = 手順であれば --lines { $all } を付けると判定できます
list-unsure-verbs = { $place }のどの言葉が「はめる」と「外す」なのか判断できません
list-unsure-verbs-fix = --verbs ON,OFF で指定してください。今の解釈で判定するなら --lines { $all } を付けてください
list-unsure-symbols = { $place }のどの記号がはまった輪なのか判断できません
list-unsure-symbols-fix = --symbols ON,OFF で指定してください。今の解釈で判定するなら --lines { $all } を付けてください
list-unsure-words = { $count ->
       *[other] { $lines }行目が手の一つかどうか判断できません
    }
list-unsure-words-fix = 手であれば --lines { $all } を、そうでなければ --lines { $rest } を付けてください
list-unsure-part = { list-lines }のどこが手なのか判断できません
list-unsure-part-fix = 手以外の言葉を消してください。今の解釈で判定するなら --lines { $all } を付けてください
list-unsure-unreadable = { list-lines }から手を読み取れません
list-unsure-unreadable-fix = ほかの手と同じ書き方に直してください。手でなければ --lines { $rest } を付けてください
list-unsure-wording = { list-lines }に、手として読み取れないところがあります
list-unsure-wording-fix = ほかの手と同じ書き方に直すか、削除してください
list-unsure-ends = { $place }は手順の一部だけかもしれません
list-unsure-ends-fix = これで全部なら --lines { $all } を付けてください。続きがあれば、同じ形ですべての行を指定してください
list-unsure-start = { $place }の手はつながっていますが、全部はめた状態からも全部外した状態からも始まりません
list-unsure-start-fix = --from STATE でスタートを指定してください。通常のスタートで判定するなら --lines { $all } を付けてください
list-unsure-top-ring = { $rings }個の輪の手順から、ここで{ $rings }番の輪の1手が抜けているようです
list-unsure-top-ring-fix = そうであれば -n { $rings } を付けてください。-n { $fewer } なら遠回りの手順になります
list-unsure-gap = { $lines }行目の前に省略があり、何手ぶんなのかわかりません
list-unsure-gap-fix = 手順を省略せずに渡すか、省略の前とあとを別々にチェックしてください

attempt = 最も有力な解釈：{ $reading }
attempt-move = 「{ $found }」を「{ $move }」と読みました
attempt-ring = { $ring }番の輪
attempt-pair = 1番と2番
attempt-behind-lead = 先頭の次の輪
attempt-jump = 2手以上

## Several files

class-question = 未判定です。確認が必要な点があります。
class-unread = 未判定です。
class-disagrees = ファイルによって課題が異なります。{ $tasks }。
class-task = { $task }（{ $count }件：{ $names }）
