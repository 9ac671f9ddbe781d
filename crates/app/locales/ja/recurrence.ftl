## コマンド

about-recurrence = 漸化式を解き、各項と、一般項とその求め方を表示する
after-recurrence =
    例：
      rings math recurrence "f(k)=f(k-1)+2f(k-2)+1" "f(1)=1" "f(2)=2"
      rings math recurrence "a_n=a_{"{"}n-2{"}"}+2^{"{"}n-1{"}"}, a_1=1, a_2=2" --terms 20
      rings math recurrence "a(n)=2a(n-1)-1（nが偶数のとき）" "a(n)=2a(n-1)+2（nが奇数のとき）" "a(1)=1"
      rings math recurrence "F(n)=F(n-1)+F(n-2), F(1)=F(2)=1" --at 10**18 --mod 1000
      rings math recurrence "a1=2, an+1=3an+4" --method characteristic
help-recurrence-equations = 問題（二重引用符で囲む）。漸化式と初期値の順序は自由
help-recurrence-terms = 表示する項の数（既定：10）
help-recurrence-at = この添字の項だけを表示する
help-recurrence-modulus = --at と一緒に使い、Mで割った余りを表示する
help-recurrence-method = class（既定）：使えるときは等比数列か階差数列で解く。characteristic：特性方程式で解く
recurrence-other-method = 特性方程式で解くには、--method characteristic を付けてください。
recurrence-first-of-two = 2つの数列のうち、{ $first }から始まるほうです
recurrence-note = 注：{ $note }。

## 解き方

recurrence-given = 漸化式
recurrence-read-as = 「{ $found }」は{ $read }と読みました
recurrence-quoted = 「{ $found }」
recurrence-passed-over = { $words }は読み飛ばしました
recurrence-fed = もう一方の数列
recurrence-fed-by = { $formula }（求め方は下記）を代入すると：
recurrence-geometric = 等比数列に帰着させる
recurrence-geometric-try = 漸化式が次の形に書けるとします：
recurrence-geometric-compare = 展開して、元の漸化式と係数を比較すると：
recurrence-geometric-so = よって：
recurrence-geometric-plain = 漸化式を変形すると：
recurrence-geometric-is = 数列{ $sequence }は、初項{ $first }、公比{ $ratio }の等比数列です。したがって：
recurrence-hence = これは隣接2項間の漸化式です：
recurrence-odd-terms = 奇数番目の項
recurrence-even-terms = 偶数番目の項
recurrence-two-back = 各項を2つ前の項で表すと：
recurrence-add-up = 階差を足し合わせる
recurrence-differences = 漸化式より：
recurrence-divide = 両辺を{ $divisor }で割って書き並べると：
recurrence-add-up-how = 辺々を加えると、左辺は両端だけが残ります：
recurrence-for-odd = { $rule }（{ $n }が奇数のとき）
recurrence-for-even = { $rule }（{ $n }が偶数のとき）
recurrence-terms = { $first }からの各項
recurrence-one-rule = 偶数と奇数を1つの式にまとめる
recurrence-merge = { $sign }は、{ $n }が偶数なら1、{ $n }が奇数なら−1なので、1つの式にまとめられます：
recurrence-two-steps = 2つの式を互いに代入して、1つおきの項の関係にすると：
recurrence-characteristic = 特性方程式
recurrence-characteristic-how = 数列の項だけを残し、等比数列を当てはめると：
recurrence-roots = これを解くと：
recurrence-repeated =
    { $times ->
        [2] { $root }（重解）
       *[other] { $root }（{ $times }重解）
    }
recurrence-particular = 特殊解
recurrence-trial = 漸化式の付加項と同じ形の式を試します：
recurrence-resonant = 付加項の底（{ $bases }）が、特性方程式の解と一致します。その部分には、解の重複度の回数だけ{ $n }を掛けて試します：
recurrence-compare = 漸化式に代入して係数を比較すると：
recurrence-particular-is = よって、特殊解は：
recurrence-general = 一般解
recurrence-fit = 初期値から係数を決める
recurrence-fit-equation = { $term }：{ $equation }
recurrence-fit-solved = これを解くと：
recurrence-closed = 一般項
recurrence-asked = 求める項
recurrence-asked-long = { $term } は長すぎて、ここには表示できません。
recurrence-period = 周期は{ $count }
recurrence-period-how = 最初の項が再び現れるまで書き出します。そこから先は同じ並びの繰り返しです。
recurrence-checked = 検算した{ $count }項すべてで、漸化式と一致しました。
recurrence-from = { $form }（{ $n } ≥ { $from }）
recurrence-no-form = 一般項は求められません
recurrence-does-not-split = { $factor }は有理数の根をもたず、2次式でもありません。一般項を求められるのは、特性多項式が有理数係数の1次式と、多くても1つの2次式の積に分解できる場合です。上の各項は正確な値です。
recurrence-working-too-large = 途中の数が何千桁にもなってしまいます。上の各項は正確な値です。
recurrence-failed-check = 求めた式と合わない項があったため、式は表示しません。これはプログラムの不具合です。

## エラー

recurrence-unexpected = ここにある「{ $found }」を解釈できません
recurrence-unexpected-fix = 漸化式は f(n)=2f(n-1)+1 のように書き、式と式はカンマかセミコロンで区切ってください
recurrence-incomplete = 式が途中で終わっています
recurrence-incomplete-fix = 足りない数や項を補ってください
recurrence-unclosed = このかっこが閉じていません
recurrence-unclosed-fix = 同じ種類のかっこで閉じてください
recurrence-too-deep = かっこや累乗の入れ子が深すぎます
recurrence-too-deep-fix = 一部を展開してください
recurrence-no-equals = 「{ $found }」は等式ではありません
recurrence-no-equals-fix = 初期値は f(1)=1000 のように数にカンマを入れずに書き、式の途中では改行しないでください
recurrence-no-equals-command-fix = 初期値は f(1)=1000 のように数にカンマを入れずに書き、式は1つずつ二重引用符で囲んでください
recurrence-unknown-name = 「{ $found }」は文字ですが、ここには具体的な数が必要です
recurrence-unknown-name-fix = その値を代入してください。掛け算なら * と書きます
recurrence-unknown-words = 「{ $found }」は式の意味を変えるかもしれませんが、読み取れません
recurrence-unknown-words-fix = 式に関係するなら数と記号で書き、関係しないなら削除してください
recurrence-missing-sequence = 数列「{ $found }」を定める式がありません
recurrence-missing-sequence-fix = その漸化式か一般項を加えるか、文字を直してください
recurrence-after-last = この式は添字{ $last }までしか成り立たないと書かれています
recurrence-after-last-fix = それより前の項を求めるか、上限を外してください
recurrence-ambiguous-power = 「{ $found }」は2通りに読めます
recurrence-ambiguous-power-fix = 2^(2n) のように、指数をかっこで囲んでください
recurrence-ambiguous = 「{ $found }」には複数の読み方があります
recurrence-ambiguous-fix = 次のどれかに書き換えてください：{ $readings }
recurrence-too-many-readings = 「{ $found }」には、かっこのない添字が多すぎます
recurrence-too-many-readings-fix = a(n-1) のように、添字を1つずつかっこで囲んでください
recurrence-unknown-condition = 条件「{ $found }」は読み取れません
recurrence-unknown-condition-fix = 使える条件は、nが奇数、nが偶数、n≧3や1≦n≦9のような範囲です
recurrence-sum = 「{ $found }」は項の和を表しますが、和を含む漸化式は解けません
recurrence-sum-fix = nのときとn-1のときの式を書いて差をとると、S(n)-S(n-1) = a(n) より、aだけの漸化式になります
recurrence-entangled = 数列「{ $found }」を先に解いて代入することができません
recurrence-entangled-fix = 数列は2つまでです。代入するほうの数列には、その数列だけの漸化式と、平方根を含まない一般項が必要です
recurrence-not-a-formula = 「{ $found }」は添字だけの式になっていません
recurrence-not-a-formula-fix = 前の項を使わずに書いてください
recurrence-bad-index = 「{ $found }」に使えない添字があります
recurrence-bad-index-fix = 漸化式の添字はn、n-1、n+2のように書くか、すべて2n、2n-1の形にそろえてください。初期値の添字は整数にしてください
recurrence-not-linear = 漸化式が線形ではありません：「{ $found }」
recurrence-not-linear-fix = 数列の項に使えるのは、定数倍と足し算だけです。逆数や対数をとると線形になることがあります
recurrence-variable-coefficient = 係数が添字によって変わります：「{ $found }」
recurrence-variable-coefficient-fix = 数列の項に掛けられるのは、定数と (-1)^n だけです
recurrence-unsupported-term = 「{ $found }」は扱えません
recurrence-unsupported-term-fix = 漸化式で足せるのは、定数、nの多項式、3^(n-1) のような累乗と、それらの積です
recurrence-division-by-zero = 「{ $found }」では0で割ることになります
recurrence-division-by-zero-fix = 分母と、添字が最大の項の係数を確認してください
recurrence-no-rule = 漸化式がありません
recurrence-no-rule-fix = f(n)=2f(n-1)+1 のような式を加えてください
recurrence-no-earlier-term = この式は、前の項との関係を表していません
recurrence-no-earlier-term-fix = a(n-1) や a_{"{"}n-1{"}"} のように、添字全体をかっこで囲んでください。a_n-1 は、a(n)から1を引く意味になります
recurrence-second-rule = これらの項は、前の漸化式ですでに決まっています
recurrence-second-rule-fix = 漸化式は1つにするか、2つの式に「nが奇数のとき」「nが偶数のとき」を付けてください
recurrence-missing-odd = 添字が奇数のときの漸化式がありません
recurrence-missing-odd-fix = 「nが奇数のとき」を付けた式を加えてください
recurrence-missing-even = 添字が偶数のときの漸化式がありません
recurrence-missing-even-fix = 「nが偶数のとき」を付けた式を加えてください
recurrence-bad-value = 「{ $found }」は漸化式でも初期値でもありません
recurrence-bad-value-fix = f(1)=1 のように、1つの項の値を数で与えてください
recurrence-missing-value = 初期値{ $term }がありません
recurrence-missing-value-fix = { $term }=… を加えてください。初期値は、連続する項について与える必要があります
recurrence-contradiction = { $term }のこの値は、ほかの式と矛盾します
recurrence-contradiction-value = { $term }のこの値は、ほかの式から求まる{ $expected }と矛盾します
recurrence-contradiction-fix = 値を直すか、消してください。漸化式が途中から成り立つなら、「n≧3のとき」のように書いてください
recurrence-text-too-long = 漸化式が上限の{ $limit }バイトを超えています
recurrence-text-too-long-fix = 長い数は、10^100 のような累乗で書いてください
recurrence-number-too-large = 上限（2進数で{ $limit }桁）を超える数があります
recurrence-number-too-large-fix = もっと小さい数にしてください
recurrence-start-too-large = この分数や累乗では、最初の数項でさえ大きすぎて計算できません
recurrence-start-too-large-fix = 数を小さくするか、最初の添字を0に近づけてください
recurrence-written-index = 「{ $found }」の添字の絶対値が、上限の{ $limit }を超えています
recurrence-written-index-fix = 数列が0の近くから始まるように、番号を付け直してください
recurrence-order-too-high = 漸化式の階数が上限の{ $limit }を超えています
recurrence-order-too-high-fix = 漸化式で使えるのは、{ $limit }項前までです
recurrence-too-many-added = 「{ $found }」は、足せる項の上限の{ $limit }個を超えています
recurrence-too-many-added-fix = nの次数を下げるか、底の種類を減らしてください。n^3 は4項と数えます
recurrence-too-many-terms = 項の数が上限の{ $limit }を超えてしまいます
recurrence-too-many-terms-fix = 項の数を減らしてください
recurrence-too-many-terms-command-fix = 項の数を減らすか、--at で必要な項を1つだけ求めてください
recurrence-term-too-large = この項の正確な値は、上限（2進数で{ $limit }桁）を超えてしまいます
recurrence-term-too-large-fix = もっと小さい数にしてください
recurrence-term-too-large-command-fix = もっと前の項にするか、--at と --mod で余りを求めてください
recurrence-list-too-large = 全部の項を合わせると、上限（2進数で{ $limit }桁）を超えてしまいます
recurrence-list-too-large-fix = もっと小さい数にしてください
recurrence-list-too-large-command-fix = 項の数を減らすか、--at で必要な項を1つだけ求めてください
recurrence-index-too-large = 添字が上限の10^18を超えています
recurrence-index-too-large-fix = もっと前の項にしてください
recurrence-before-first = この数列は添字{ $first }から始まります
recurrence-before-first-fix = 添字は{ $first }以上にしてください
recurrence-bad-modulus = 法は1以上で、2進数で{ $limit }桁までです
recurrence-bad-modulus-fix = 別の数にしてください。たとえば、下3桁を求めるなら1000です
recurrence-no-inverse = この法では、分母{ $denominator }に逆元がありません
recurrence-no-inverse-fix = { $denominator }と互いに素な法を選ぶか、正確な値を求めてください
