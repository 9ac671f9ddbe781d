## 解説

method-gray = グレイコード
method-gros = グロスの数
method-wallis = ウォリスの漸化式
method-grains = 麦粒の盤
method-gray-idea = すべての状態は1本の道に並びます。全部外した状態からの手数を、その状態の通し番号と呼びます。状態を最後の輪から1番へ向かって書くと、通し番号のグレイコードになります。グレイコードを2進数に直すには、左に1が奇数個ある桁を反転します。
method-gros-idea = すべての状態は1本の道に並びます。全部外した状態からの手数を、その状態の通し番号と呼びます。グロスはこれを手計算で求めました。最後の輪から始めて、はまっている輪に1、0、1、0、…と交互に数字を付けます。外れている輪には直前と同じ数字を、直前がなければ0を付けます。この数字の列が、通し番号を2進数で表したものです。
method-wallis-idea = 輪を動かせるのは、先端側の隣の輪がはまっていて、それより先端側の輪が全部外れているときだけです。ですからどの課題も、最初の何個かを外す作業と、はめ直す作業に分けられます。
method-grains-idea = 盤の奇数番目のマスに麦を1粒ずつ置きます。次に、各マスに、前のマスの最終的な粒数の2倍を足していきます。kマス目の最終的な粒数が、k個の輪を外す手数になります。
answer-single = 答え：{ count-moves }
answer-paired = 答え：ペアありで{ count-moves }

row-ring = 輪
row-gray = グレイ
row-flip = 反転
row-binary = 2進数
row-on = 上
row-bar = サオ
row-off = 下
row-label = 数字
rank-of-start = スタート：{ $state }
rank-of-goal = ゴール：{ $state }
rank-of-all-off = どの桁も0なので、通し番号は0です。
subtract-title = 差をとる
subtract = 輪を1個動かすたびに通し番号は1変わるので、その差が手数です。
first-title = 1手目
way-home = 通し番号を減らすので、全部外した状態へ向かいます。この向きでは、はまっている輪が奇数個なら1番を、偶数個なら先頭の次の輪を動かします。
way-away = 通し番号を増やすので、全部外した状態から遠ざかります。この向きでは、はまっている輪が偶数個なら1番を、奇数個なら先頭の次の輪を動かします。
first-is-p = はまっている輪は{ $count }個で{ $parity ->
        [odd] 奇数
       *[even] 偶数
    }なので、「{ $move }」です。
first-is-q = はまっている輪は{ $count }個で{ $parity ->
        [odd] 奇数
       *[even] 偶数
    }なので、先頭の次の輪を動かします。つまり「{ $move }」です。
first-is-pair = 次の手と合わせるとペアになるので、ペアありの1手目は「{ $move }」です。
paired-rank-title = 通し番号{ $rank }をペアありで数える
paired-rank = 全部外した状態から数えると、8手ごとにペアが2組あるので、8手が6手になります。ペアになるのは、8手のうち1・2手目と6・7手目です。余りは{ $rest }手で、その中に{ $pairs ->
        [0] そろったペアはありません
        [1] ペアが1組あります
       *[other] ペアが2組あります
    }。
paired-difference-title = もう一度差をとる
paired-difference-holds = 小さいほうの通し番号はペアの途中（余りが1か6）ではないので、この差がそのまま答えです。
paired-difference-fails = 本の解説はここで終わりますが、これでは1手足りません。小さいほうの通し番号{ $rank }は余りが{ $rest }で、ペアの途中です。この道筋にはそのペアの半分しか入っていないのに、引き算では1手節約したことになっています。

recursion-title = 漸化式
recursion = 最初のk個の輪を外す手数を{ $f }(k)とします。はめ直す手数も同じです。k+2個を外すには、最初のk個を外し、k+2番を外し、最初のk個をはめ直してから、最初のk+1個を外します。
blocks-title = 課題をブロックに分ける
blocks = 動かす必要のある輪のうち、番号が最大のものから考えます。その輪を動かす手が「飛び越し」です。前のブロックはその準備で、あとのブロックは後始末です。
block-free = { $count ->
        [1] 1番を外す
       *[other] 最初の{ $count }個を外す
    }
block-restore = { $count ->
        [1] 1番をはめる
       *[other] 最初の{ $count }個をはめる
    }
block-leap = 飛び越し：{ $move }
leaps = 最初の何個かを外すブロックを繰り返し開いていくと、飛び越しが現れます。全部外すときは、まず{ $rings }番の順に外れます。
indirect-title = 別解
indirect = この状態は、全部外す手順の途中にあります。全部はめた状態からの手数は
indirect-rest = なので、残りの手数は
formula-title = 一般項
formula-neighbours = 隣り合う項を足して、u(k) = { $f }(k) + { $f }(k+1)とおくと、漸化式はu(k+1) = 2u(k) + 1となります。すなわち
formula-geometric = よって、u(k) + 1は初項{ $first }、公比2の等比数列なので
formula-add-up = この差を、k = 1またはk = 2から順に足し合わせます。
formula-odd = kが奇数のとき：
formula-even = kが偶数のとき：
formula-remainder = kを{ $period }で割った余りが{ $rest }のとき：

board-title = 盤
grown-title = それぞれの粒はいくつに増えるか
grown = どの粒も、ほかの粒とは関係なく、1マス進むごとに2倍になります。
grains-unsuited = 麦粒の盤で数えられるのは、全部外した状態と、最初のk個をはめた状態の間だけです
grains-unsuited-fix = gray、gros、wallisなら、どの2つの状態にも使えます

column-block = ブロック
column-term = 項
column-moves = 手数
column-sown = 置いたマス
column-doubles = 増え方
column-grown = { $square }マス目では
column-rings = 輪の数
column-single = 1個ずつ
column-paired = ペアあり
column-time = 時間
column-square = マス
column-starts = 最初
column-ends = 最終

## 表

counts-pace = 時間は1手{ $time }として計算しています。
counts-all-on = 全部はめた状態から全部外すまで
counts-hardest = 最後の輪だけはめた状態から全部外すまで
squares-out-of-range = マスの数を{ $count }にはできません
discs-out-of-range = 円盤を{ $count }枚にはできません
how-many-fix = 1から{ $limit }までにしてください
pace-out-of-range = 1手の秒数は0.000001から1000000までです
pace-out-of-range-fix = 1や0.5のように書いてください
board-rule = 各マスに、前のマスの最終的な粒数の2倍を足します。
board-total = { $squares }マスの合計は{ $total }粒です。
board-not-a-number = ここには、0から2^64 − 1までの粒数が必要です
board-too-long = 数の個数が上限の{ $limit }個を超えています
board-fix = sissa、hanoi、rings、または 0,1 のような繰り返す数の列を指定してください
hanoi-summary = 円盤{ $discs }枚では{ count-moves }です。1手1秒なら{ $time }かかります。
hanoi-idea = 各手で動く円盤の番号は、九連環を全部外した状態から進めたときに動く輪の番号と一致します。
hanoi-disc = 円盤{ $disc }

## 練習問題

quiz-title = 九連環の練習問題
quiz-set = セット番号は{ $seed }です。
quiz-classic-title = 定番の練習問題
quiz-conventions = 状態は1番の輪から順に、はまっている輪を1、外れている輪を0で表します。特に断りがなければ、輪1個で1手と数えます。星が多いほど難しい問題です。
quiz-answers-title = 解答
quiz-count-out-of-range = { $count }問は出題できません
quiz-count-out-of-range-fix = 1から{ $limit }までにしてください
quiz-seed-too-large = セット番号が大きすぎます
quiz-seed-too-large-fix = 2^64未満の数にしてください
ask-distance = 輪が{ $rings }個のとき、{ $from }から{ $to }まで、最短で何手かかりますか。
ask-paired = 輪が{ $rings }個のとき、{ $from }から{ $to }まで、1個ずつ動かすと何手かかりますか。また、1番と2番を一緒に動かしてよいなら何手ですか。
ask-first = 輪が{ $rings }個のとき、{ $from }から{ $to }までの最短手順の1手目は何ですか。
ask-after = 輪が{ $rings }個のとき、{ $from }から{ $to }への最短手順を{ count-moves }進めると、どの状態になりますか。
ask-integer = あるプログラムは、最下位ビットを1番の輪として、状態を整数で表します。状態{ $value }は、全部外した状態から何手のところにありますか。
ask-path = 輪が{ $rings }個のとき、通し番号0から{ $last }までの状態を書きなさい。
ask-to-gray = 2進数{ $digits }をグレイコードに直しなさい。
ask-from-gray = グレイコード{ $digits }を2進数に直しなさい。
ask-grains = 盤のマスに、麦が左から{ $start }粒ずつ置いてあります。左から順に、各マスに、前のマスの最終的な粒数の2倍を足していきます。{ $square }マス目は最終的に何粒になりますか。
ask-recurrence = { $rule }のとき、一般項f(k)とf({ $index })の値を求めなさい。
rule-to-gray = 左隣が1である桁を反転します。
rule-from-gray = 左に1が奇数個ある桁を反転します。
after-rank = 通し番号は1手ごとに1変わるので、次のようになります。
after-convert = これを2進数で書き、グレイコードに直して、逆から読みます。
answer = 答え：{ $answer }
answer-counts = 1個ずつで{ $single }手、ペアありで{ $paired }手
column-rank = 通し番号
column-state = 状態
