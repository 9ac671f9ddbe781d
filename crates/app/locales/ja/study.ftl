working-table = 計算の表
study-busy = 計算中…
study-stop = 中止
study-stopped = 中止しました。
study-again = 最初から
study-examples = 例

## 麦粒と塔

grains-opening = 1列のマスに麦を何粒かまきます。次に左から順に、各マスに、前のマスの最終的な粒数の2倍を足していきます。3つの有名な問題は、どれもこの遊びのまき方を変えただけのものです。
grains-board = 盤
grains-rings = 九連環
grains-sissa = シッサのほうび
grains-hanoi = ハノイ
grains-hint = マスをタップすると、まく粒の数が変わります。大きい数字が最終的な粒数です。
grains-square = { $square }マス目：最初は{ $start }粒、最終的に{ $end }粒
grains-moral-rings = 1マスおきに1粒まくと、kマス目の粒数はk個の輪を外す手数になります。輪が{ $rings }個なら{ count-moves }です。
grains-moral-sissa = シッサはほうびに、チェス盤の1マス目に1粒、あとは1マスごとに倍の麦を望みました。{ $squares }マスで合計{ $total }粒になります。
grains-moral-hanoi = どのマスにも1粒まくと、kマス目の粒数は円盤k枚の塔を移す手数になります。
grains-moral-own = これは自分で作った盤です。麦は1マス進むごとに倍になるので、前のほうにまいた1粒ほど大きく効きます。
tower-title = 塔と輪は同じ順に動く
tower-opening = 円盤を1枚ずつ動かして、塔を右の柱へ移します。小さい円盤の上に大きい円盤は置けません。その横で、輪を全部外した状態から動かします。どの手でも、動く円盤と輪は同じ番号です。
tower-discs = 円盤の数
tower-steps = 手数
tower-start = 円盤は全部左の柱にあり、輪は全部外れています。
tower-step = { $step }手目：円盤{ $disc }を動かし、輪は「{ $move }」。
tower-described = ハノイの塔。左の柱：{ $left }。中央の柱：{ $middle }。右の柱：{ $right }。
tower-back = 戻る
tower-forward = 次へ
tower-play = 再生
tower-pause = 一時停止
tower-closing = 塔を移し終えたとき、はまっているのは最後の輪だけです。そこは道のいちばん奥なので、同じ数なら輪より塔のほうが手数がかかります。
tower-ask = 全部外した状態から始めると、{ $step }手目に動くのはどの輪でしょう？塔を見るとわかります。
tower-reason = 円盤と輪の番号はいつも同じです。n手目なら、nが2で割り切れる回数に1を足した番号です。

## 漸化式

solver-opening = 漸化式は、前の項から次の項を決める式です。九連環にも、ハノイの塔にも、フィボナッチのウサギにも漸化式があります。例を選んだり、数を変えたり、自分で書いたりして、一般項が求まるようすを見てみましょう。
solver-label = 問題（そのまま入力）
solver-which = 「{ $found }」はどの意味ですか？
solver-method = 解き方
solver-class = 授業の解き方
solver-characteristic = 特性方程式
solver-rings = 九連環
solver-hanoi = ハノイ
solver-fibonacci = フィボナッチ
solver-parity = 偶数と奇数
solver-double = 重解
solver-swing = 振動
solver-plot = 第{ $first }項から第{ $last }項までのグラフ
solver-log = 対数目盛
solver-log-hint = この目盛では、一定の倍率で増える数列が直線になります。
solver-ask = 数列が{ $rule }を満たすとき、f({ $index })はいくつでしょう？
solver-reason = 漸化式で1項ずつ計算します：{ $terms }。

## 歴史

history-opening = 九連環には、記録よりも言い伝えのほうがたくさんあります。古くから親しまれている話でも、このパズルの証拠になるとはかぎりません。歴史家になったつもりで、次の説を分類してみましょう。
history-count = { $number }/{ $total }問
history-show-all = 残りの答えを見る
history-done = 全部分類できました。
history-right = 正解。今の説は「{ $kind }」です：
history-wrong = 残念。今の説は「{ $kind }」です：
history-legend = 伝説
history-hint = 未確認
history-evidence = 史実
history-legend-why = 語り継がれてはいますが、このパズルの話だと示すものはありません。
history-hint-why = 手がかりにはなりますが、このパズルを説明した当時の記録ではありません。
history-evidence-why = 文献が残っていて、誰でも内容を確かめられます。
history-qi-tag = 『戦国策』
history-qi = 斉の王后は、玉の連環をたたき割って「解いた」。
history-zhuo-tag = 卓文君
history-zhuo = 卓文君のものと伝わる手紙に、九連環が出てくる。
history-zhuge-tag = 諸葛亮
history-zhuge = このパズルは諸葛亮が考案した。
history-zhuangzi-tag = 『荘子』
history-zhuangzi = 『荘子』には連環は解けるとあるが、どんなものかは書かれていない。
history-song-tag = 960〜1279年
history-song = 中国では、宋の時代にはもう広まっていたといわれる。
history-ming-tag = 明代
history-ming = 『丹鉛総録』に、このパズルの説明がある。
history-cardano-tag = 1550年
history-cardano = カルダーノがこのパズルについて書いた。
history-wallis-tag = 1685年
history-wallis = ウォリスがこのパズルについて書いた。
history-dream-tag = 小説
history-dream = 『紅楼夢』の第7回に、このパズルで遊ぶ場面がある。
history-gros-tag = 1872年
history-gros = グロスがすべての状態に番号を付けた。
history-gray-tag = 1953年
history-gray = フランク・グレイが、のちにグレイコードと呼ばれる符号の特許を取った。
history-ask = 書き手がまさにこのパズルを知っていたとわかるのは、どれでしょう？
history-choice-qi = 王后の玉の連環
history-choice-zhuangzi = 『荘子』の言葉
history-choice-ming = 『丹鉛総録』
history-reason = パズルそのものを説明しているのは『丹鉛総録』だけです。ほかの2つは、つながった輪なら何にでも当てはまります。

## 手数の計算

calculator-from = スタート
calculator-to = ゴール
calculator-auto = 自動
calculator-all-on = all-on
calculator-method = 方法
calculator-gray = グレイ
calculator-gros = グロス
calculator-wallis = ウォリス
calculator-grains = 麦粒
calculator-spellings = 状態は1番の輪から順に、はまっていれば1、外れていれば0と書きます。all-on（全部はめた状態）、all-off（全部外した状態）、hardest（最後の輪だけはめた状態）、on:1,3-5（その輪だけはめた状態）、rank:100（全部外した状態から100手）とも書けます。
calculator-time = 1手1秒なら{ $time }です。
calculator-count-only = 求め方を表示できるのは、輪{ $limit }個までです。それより多いときは、手数だけを表示します。
calculator-unsuited = 麦粒の盤で数えられるのは、全部外した状態と、最初の何個かをはめた状態の間だけです。求め方を見るには、別の方法を選んでください。
calculator-digits = すべての桁を保存
calculator-follow = この手順をたどる

## クイズ

quiz-paper = 問題
quiz-seeded = 自動で出題
quiz-classic = 定番
quiz-seed = セット番号
quiz-how-many = 問題数
quiz-new = 新しいセット
quiz-bad-count = 問題数は1から{ $limit }までの整数にしてください
quiz-place = 第{ $number }問／全{ $total }問
quiz-level = 難易度{ $level }
quiz-check = 採点
quiz-give-up = 答えを見る
quiz-next = 次の問題
quiz-previous = 前の問題
quiz-formula-fix = 2*3^(k-1)-1 のようなkの式を書くか、末尾に「k odd」と「k even」を付けた2つの式を書いてください
quiz-finish = 成績を見る
quiz-shown = 答えは「{ $answer }」です。
quiz-so-far = ここまで{ $right }問正解
quiz-score = { $total }問中{ $right }問正解
quiz-was-right = 正解
quiz-was-missed = 不正解
quiz-retry = もう一度解く
quiz-blank = 先に答えを全部入力してください。
quiz-not-bits = 0と1だけで書いてください。
quiz-wrong-width = 輪1個につき1桁で、{ $rings }個分の状態を書いてください。
blank-moves = 手数
blank-move = 1手目
blank-single = 1個ずつの手数
blank-paired = ペアありの手数
blank-rank = 通し番号{ $rank }
blank-state = 状態
blank-gray = グレイコード
blank-binary = 2進数
blank-grains = 粒数
blank-formula = 一般項f(k)
