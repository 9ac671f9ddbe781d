## 目次

learn-title = 九連環のしくみ
learn-about = どのレッスンも短く、実際に試してから最後に1問答えます。基本の2種類の手から始めるので、学校で習う数学だけで読めます。
learn-contents = レッスン一覧
learn-place = レッスン{ $lesson }/{ $lessons }
learn-turn = ほかのレッスン
learn-prev = 前へ
learn-next = 次へ
learn-question = 問題
learn-right = 正解です。
learn-wrong = 残念。答えは「{ $answer }」です。

learn-moves = 手は2種類
learn-moves-about = 各部の名前を知り、輪を3個、5個と外してみます。
learn-path = 道は1本
learn-path-about = どの状態も1本の道の上にあります。ゴールはどっち？
learn-wallis = パズルの中のパズル
learn-wallis-about = ウォリスの漸化式と一般項。輪はなぜ9個？
learn-gray = 輪は数を表す
learn-gray-about = グレイコードとグロスの数で、残りの手数がわかります。
learn-counts = 2通りの数え方
learn-counts-about = 本によって手数が違うわけ。
learn-grains = 麦粒と塔
learn-grains-about = チェス盤とハノイの塔にも、同じ数が隠れています。
learn-recurrences = 漸化式
learn-recurrences-about = 式を入力すると、1行ずつ解いていきます。
learn-history = 歴史と伝説
learn-history-about = 九連環の言い伝えと、確かにわかっていること。
learn-calculator = 手数の計算
learn-calculator-about = 好きな2つの状態の間の手数を、求め方つきで。
learn-quiz = クイズ
learn-quiz-about = 採点と解説つきの問題です。

lesson-ring = { $ring }番の輪

## 手は2種類

lesson-moves-intro = 目標は、輪を全部サオから外すことです。名前を選ぶと、その場所がわかります。
lesson-parts = 各部の名前
lesson-part-bar = サオ
lesson-part-bar-about = 針金でできた細長い枠です。先端と持ち手があり、真ん中にすき間があります。
lesson-part-rings = 輪
lesson-part-rings-about = 先端側から1番、2番と数えます。サオが通っていれば「はまっている」（上）、ぶら下がっていれば「外れている」（下）です。
lesson-part-rods = 軸
lesson-part-rods-about = 輪は1個ずつ軸に付いていて、その軸は次の輪の中を通っています。だから簡単には外れません。
lesson-part-base = 台板
lesson-part-base-about = 軸を1列に並べて、輪がばらばらにならないようにします。
lesson-moves-try-title = 動かせる輪は最大2個
lesson-moves-try = 1番の輪はいつでも動かせます。はまっている最初の輪を「先頭の輪」といい、そのすぐ次の輪も動かせます。ほかの輪は動きません。近道として、1番と2番が両方はまっているか両方外れているときは、一緒に動かせます。
lesson-moves-P = 1番
lesson-moves-Q = 先頭の次
lesson-moves-R = 1番と2番
lesson-moves-start = 全部外してみましょう。輪をタップするか、ボタンを使います。
lesson-moves-made = { $count }手目：{ $move }
lesson-moves-done = { count-moves }で全部外れました。最短は{ $single }手、近道を使えば{ $paired }手です。
lesson-moves-more = 次は{ count-rings }で
lesson-moves-ask = { count-rings }のうち、{ $on }番だけがはまっています。1番のほかに動かせるのはどの輪でしょう？
lesson-moves-reason = はまっている最初の輪は{ $lead }番なので、これが先頭で、そのすぐ次が{ $ring }番です。{ $ring }番が外れていてもかまいません。その場合は、はめられます。

## 道は1本

lesson-path-intro = どの状態でも選べる手は最大2通りなので、道は枝分かれしません。{ count-rings }の状態は{ $states }通りあり、すべて1本の線の上に並びます。図では縦の1列が1つの状態で、はまっている輪は金色です。ドラッグしてみましょう。
lesson-path-line = 道の上の位置
lesson-path-place = 全部外した状態から{ count-moves }
lesson-path-dead-end = 行き止まり
lesson-path-home = 全部外す方向へ
lesson-path-away = 行き止まりの方向へ
lesson-path-end = 道はここまで
lesson-path-arrived = 輪は全部外れています。ここが道の一方の端です。
lesson-path-odd = はまっている輪は{ $count }個で奇数なので、全部外すには1番の輪から始めます：{ $move }。
lesson-path-even = はまっている輪は{ $count }個で偶数なので、全部外すには先頭の次の輪から始めます：{ $move }。
lesson-path-trap-title = 全部はめた状態は端ではない
lesson-path-trap = 買ったばかりの九連環は、道の途中の状態です。一方へ{ $single }手進むと、全部外れます。もう一方も順調に思えますが、{ $beyond }手で最後の輪だけが残り、行き止まりになります。
lesson-path-repeat-title = 同じ手を続けない
lesson-path-repeat = 同じ手を2回続けると、輪は元に戻り、道も1歩戻ります。2種類の手を交互に使えば、必ず前へ進みます。
lesson-path-way-title = 数えれば向きがわかる
lesson-path-way = はまっている輪の数は1手ごとに1個変わるので、2種類の手と同じく、奇数と偶数も交互に現れます。最後の1手では、1個だけ残った1番の輪を外します。ですから全部外すまでずっと、奇数なら1番、偶数なら先頭の次の輪を動かせばよいのです。
lesson-path-ask = 手に取った九連環は、{ count-rings }のうち{ $on }番がはまっています。全部外す方向へ進む手はどれでしょう？

## ウォリスの漸化式

lesson-wallis-intro = 最後の輪を外せるのは、隣の輪が先頭のときだけです。そこで、この2個より先端側の輪を全部外してから最後の輪を外し、先端側の輪をはめ直すと、輪が1個少ないパズルになります。ジョン・ウォリスは、どの作業も同じ形の小さなパズルだと気づきました。ブロックをタップすると、中身が見られます。
lesson-wallis-whole = 輪を{ $rings }個外す：{ count-moves }
lesson-wallis-block = { $name }：{ count-moves }
lesson-wallis-before = 前
lesson-wallis-after = 後
lesson-wallis-show = 輪の状態
lesson-wallis-key = 下向きの矢印はその輪を外すこと、上向きははめ直すことを表します。その下の数は手数です。
lesson-wallis-leaps-title = 飛び越し
lesson-wallis-leaps = 丸いブロックは「飛び越し」です。番号の大きい輪が、隣の輪を1手で追い越します。最初のブロックを開き続けると、解き始めの飛び越しが現れます。番号は2つずつ進むので、輪が奇数個なら1番から、偶数個なら2番から始まります。
lesson-wallis-at = 何手目か
lesson-wallis-proof-title = ブロックから一般項へ
lesson-wallis-nine-title = なぜ9個？
lesson-wallis-nine = 輪が1個増えると、手間はほぼ2倍になります。1手1秒なら、5個では{ $five }で終わって物足りず、15個は{ $fifteen }もかかります。9個なら{ $nine }で、お茶を1杯飲むくらいの時間です。また中国では、九は「とても多い」ことを表す数でもあります。
lesson-wallis-time = 1手1秒として
lesson-wallis-ask = 輪が8個なら{ $eight }手、9個なら{ $nine }手です。10個なら何手でしょう？
lesson-wallis-reason = 8個外し、10番を外し、8個はめ直し、9個外します。{ $eight } + 1 + { $eight } + { $nine } = { $ten }です。

## グレイコードとグロスの数

lesson-gray-intro = 全部外した状態から数えた手数を、その状態の「通し番号」と呼びます。通し番号は、1手も動かさずに輪から読み取れます。輪をタップして好きな状態を作り、最後の輪から1桁ずつ求めてみましょう。
lesson-gray-method = 方法
lesson-gray-start-gray = 最後の輪から順に、はまっていれば1、外れていれば0と書きます。これが通し番号のグレイコードです。2進数に直してみましょう。
lesson-gray-start-gros = ルイ・グロスは、最後の輪から順に数字を付けて求めました。その数字を並べると、通し番号を2進数で表したものになります。
lesson-gray-worth = 重み
lesson-gray-next = 次の桁
lesson-gray-all = すべての桁
lesson-gray-keep = { $ring }番：左にある1は{ $ones }個で偶数なので、{ $was }はそのまま{ $digit }です。
lesson-gray-flip = { $ring }番：左にある1は{ $ones }個で奇数なので、{ $was }を反転して{ $digit }にします。
lesson-gros-first = { $ring }番で初めてはまっている輪が出てきたので、{ $digit }を付けます。
lesson-gros-next = { $ring }番の輪ははまっているので、数字を{ $digit }に変えます。
lesson-gros-none = { $ring }番は外れていて、はまっている輪もまだ出てきていないので、{ $digit }を付けます。
lesson-gros-repeat = { $ring }番は外れているので、前と同じ{ $digit }を付けます。
lesson-gray-sum = いちばん下の行を合計すると、全部外した状態から{ count-moves }だとわかります。
lesson-gray-wheel-title = 同じコードを円盤に
lesson-gray-wheel = 1番の輪を外側にして道を丸くつなぐと、機械が回転角を読み取るのに使う円盤になります。回してみましょう。隣の位置へ移るときに変わる帯は1本だけなので、境目で読んでも大きな誤差は出ません。ふつうの2進数では、いくつもの桁が一度に変わることがあります。
lesson-gray-wheel-described = グレイコードの円盤。今の位置は{ $gray }
lesson-gray-turn = 回転
lesson-gray-ask = { count-rings }のうち、{ $on }番がはまっています。1個ずつ動かすと、全部外した状態から何手でしょう？
lesson-gray-reason = 最後の輪から読むと{ $gray }です。左に1が奇数個ある桁を反転すると{ $binary }になり、10進数に直すと{ $rank }です。

## 1個ずつの手数と、ペアありの手数

lesson-counts-intro = 輪が9個のときの手数は、本によって{ $single }手だったり{ $paired }手だったりします。どちらも解き方は同じです。1手ずつ進めて、2つの手数の差が開いていくようすを見てみましょう。
lesson-counts-single = 輪1個で1手
lesson-counts-paired = 1番と2番で1手
lesson-counts-along = 手順の中の位置
lesson-counts-at = 1個ずつで{ $single }手、ペアありで{ $paired }手
lesson-counts-step = 1手進む
lesson-counts-back = 1手戻る
lesson-counts-why-title = 差はどこから？
lesson-counts-why = 1番と2番が続けて同じ向きに動くとき、慣れた人は一緒に動かします。これは8手に2回あるので、8手が6手になります。輪が9個なら{ $pairs }回あり、{ $single } − { $pairs } = { $paired }です。
lesson-counts-which = どちらも正しいので、手数をいうときは数え方も添えましょう。ここでは、ペアありを選ばないかぎり、輪1個で1手と数えます。
lesson-counts-ask = 輪が7個なら、1個ずつで{ $single }手、ペアありで{ $paired }手です。1番と2番を一緒に動かすのは何回でしょう？
lesson-counts-reason = 一緒に動かすたびにちょうど1手減るので、{ $single } − { $paired } = { $pairs }です。

## 授業で提示する

present = 提示する
present-keys = →、スペース、リモコンで進み、← で戻ります。答えはもう一度押すと出ます。
present-scan = 読み取って手元でも
present-reveal = 答えを見る
present-free = 動かせる輪はどれ？
present-states = { count-rings }の状態は何通り？
present-states-answer = { $states }通り。すべて1本の道の上にあります。
present-way = 全部外すには、どの輪を動かす？
present-moves = { count-rings }を外すには何手？
present-rank = 全部外れた状態から何手？
present-paired = 1番と2番を一緒に動かして1手と数えたら？
present-grains = 前のマスの2倍に、まいた分を足します。{ $square }マス目は何粒になる？
present-tower = 次に動く円盤と輪はどれ？
present-rule = 前の2つから次の数を求めるきまりは？
present-formula = 直接求める公式はある？
