## 印刷するもの

print-sheets = 印刷するもの
print-now = 印刷
print-build = 自分で作る
print-card = 手順カード
print-worksheet = プリント
print-table = 状態の表
print-key = 塗りつぶした輪はサオにはまっていて、白抜きの輪は外れています。1番は持ち手からいちばん遠い輪です。

## 手順カード

card-change = 課題を変える
card-single = 輪を1個ずつ動かして{ count-moves }。
card-paired = 1番と2番を一緒に動かして{ count-moves }。
card-part = { $first }〜{ $last }手目を掲載しています。
card-how = 上は「はめる」、下は「外す」。左から印を付けて進み、行末で実物と図を見比べます。休むなら行末が安心です。
card-scan = スマホで見る
card-before = 始め
card-after = 終わり
card-steps = 手数
card-moves = 動かす輪
card-check = 確認
card-milestone = 節目
card-move = { $rings }{ $to ->
        [on] 上
       *[off] 下
    }
card-and = +
card-for-good = { $rings }番を{ $to ->
        [on] はめて
       *[off] 外して
    }確定
card-done = 成功！
card-too-long = この課題は{ count-moves }ですが、カードに入るのは{ $limit }手までです。印刷する範囲を選んでください。
card-first = 何手目から
card-last = 何手目まで
card-bad-first = 最初の手は、{ $low }から{ $high }までの数にしてください。
card-bad-last = 最後の手は、{ $low }から{ $high }までの数にしてください。
card-no-moves = スタートとゴールが同じです。どちらかを変えてください。

## 練習プリント

sheet-set = 問題
sheet-seeded = 自動で出題
sheet-classic = 定番
sheet-own = 自分で出題
sheet-seed = セット番号
sheet-new-seed = 新しいセット
sheet-count = 問題数
sheet-discovery = 発見シート
sheet-topic = 分野
sheet-topic-all = すべて
sheet-topic-moves = 手数を求める
sheet-topic-direction = 進む向き
sheet-topic-gray = グレイコード
sheet-topic-recurrences = 漸化式
sheet-level = 難しさ
sheet-level-rising = 易から難へ
sheet-level-1 = やさしい ★
sheet-level-2 = ふつう ★★
sheet-level-3 = 難しい ★★★
sheet-rule-first = ルール1　先端側の1番の輪は、いつでも付け外しできます。
sheet-rule-behind = ルール2　はまっている最初の輪の、すぐ後ろの輪も動かせます。ほかの輪は動きません。
sheet-tasks = 1行に1問
sheet-tasks-hint = スタートだけを書くか、スタートとゴールを「から」でつなぎます。例：「110100110」「110から000」「all-onからon:3,4」「rank:141」。ゴールを省くと、全部外す問題になります。
sheet-ask = 求めるもの
sheet-ask-moves = 最短手数
sheet-ask-paired = 2通りの手数
sheet-ask-first = 1手目
sheet-title = タイトル
sheet-own-conventions = 状態は1番の輪から順に、はまっている輪を1、外れている輪を0で表します。特に断りがなければ、輪1個で1手と数えます。
sheet-key = 解答
sheet-key-none = なし
sheet-key-short = 答えのみ
sheet-key-working = 解説つき
sheet-key-alone = 解答だけを印刷
sheet-page = { $title } · { $page }/{ $pages }
sheet-key-title = 解答：{ $title }
sheet-name = 名前
sheet-date = 日付
sheet-answer = 答え
sheet-copy = 問題をコピー
sheet-copy-key = 解答をコピー
sheet-empty = 上に問題を入力すると、ここにプリントが表示されます。
sheet-line = { $line }行目「{ $text }」：{ $why }。
sheet-too-many = 1つのプリントに入るのは{ $limit }問までです。残りは別のプリントにしてください
sheet-two-states = 状態が1つなのか2つなのかわかりません。2つなら間に「から」を入れ、1つなら空白を詰めてください
sheet-no-moves = スタートがすでにゴールの状態です。「から」に続けて別のゴールを書いてください
sheet-bad-count = 問題数は1から{ $limit }までにしてください。
sheet-bad-seed = セット番号は、2024のような0以上2^64未満の整数にしてください。

## 状態の表

states-title = { count-rings }の状態一覧
states-how = 隣り合う状態は1手違いで、通し番号は全部外した状態からの手数です。状態は1番の輪から書いてあり、逆から読むと通し番号のグレイコードになります。
states-limit = ここでは輪{ $limit }個までです。それより多いときは、コマンド「rings table」を使ってください。
states-bad = 表を印刷できるのは、輪が1〜{ $limit }個のときです。
states-picture = 図
states-ranks = 通し番号{ $first }〜{ $last }

## 動かし方の図解

print-moves = 動かし方
moves-title = { $to ->
        [on] 輪のはめ方
       *[off] 輪の外し方
    }
moves-which = 図解する動き
moves-off = 外し方
moves-on = はめ方
moves-first = 1番の輪
moves-pair = 1番と2番を一緒に
moves-behind = そのほかの輪（図は、2番が先頭のときの3番）
moves-note = 先端から数えて、サオにはまっている最初の輪が「先頭の輪」です。動かせるのは、1番と先頭のすぐ次の輪だけです。逆向きに動かすには、最後の図から順に、矢印と反対にたどってください。

## 発見シートと指導案

discovery-title = 9個の輪を外すには何手かかる？
discovery-table = できるだけ少ない手数で全部外し、動かした輪の番号を順に書きましょう。実物がなければコインを使い、表を「はまっている」とします。
discovery-moves = 動かした輪（順に）
discovery-count = 手数
discovery-first = 各行の1手目を見ましょう。1番から始めるのはどんなときで、2番から始めるのはどんなときですか。
discovery-first-answer = 輪の数が奇数なら1番、偶数なら2番。
discovery-blocks = 5個の輪は、途中でこの状態を通ります。矢印はそれぞれ何手ですか。その数は表のどこにありますか。
discovery-blocks-answer = { $sum } = { $total }。3個を外す、5番を外す、3個を戻す、4個を外す。
discovery-rule = n個の輪の手数を f(n) とします。f(n−1) と f(n−2) から f(n) を求めるきまりを見つけ、3個と4個で確かめましょう。
discovery-rule-answer = f(n) = f(n−1) + 2f(n−2) + 1。「2倍して、nが奇数なら1を足す」も正解です。
discovery-predict = そのきまりで、6個、7個、8個、9個の手数を求めましょう。
discovery-plan = 40分の指導案
discovery-plan-rules = 実物を見せ、9個の手数の予想を板書します。2つのルールを教え、動かせる輪を全員で答えます。
discovery-plan-table = 2人組で表と問1に取り組みます。1人が動かし、1人が記録します。行き詰まる組は、手を戻したか、1手目を間違えていることが多いです。
discovery-plan-blocks = 表を確かめ、問2に進みます。最後の輪が外れる条件と、戻す手数が外す手数と同じになる理由を問います。提示は5個までにします。
discovery-plan-rule = 問3と問4に取り組みます。きまりはまず言葉で、次に式で表します。
discovery-plan-predict = 手数を1つずつ見せ、最後の数を黒板の予想と比べます。
discovery-plan-close = 伝説か史実かを1、2問たずねて終えます。宿題：1秒に1手なら、20個ではどれだけかかるでしょう。
