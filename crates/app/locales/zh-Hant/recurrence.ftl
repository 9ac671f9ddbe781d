## 指令。

about-recurrence = 解遞迴關係式：列出各項，逐步求出一般項
after-recurrence =
    範例：
      rings math recurrence "f(k)=f(k-1)+2f(k-2)+1" "f(1)=1" "f(2)=2"
      rings math recurrence "a_n=a_{"{"}n-2{"}"}+2^{"{"}n-1{"}"}, a_1=1, a_2=2" --terms 20
      rings math recurrence "a(n)=2a(n-1)-1，n為偶數" "a(n)=2a(n-1)+2，n為奇數" "a(1)=1"
      rings math recurrence "F(n)=F(n-1)+F(n-2), F(1)=F(2)=1" --at 10**18 --mod 1000
      rings math recurrence "已知數列{"{"}an{"}"}滿足a1=2，an+1=3an+4，求一般項"
help-recurrence-equations = 題目，前後加上半形雙引號：遞迴關係式和初始值，順序不拘
help-recurrence-terms = 列出多少項（預設 10）
help-recurrence-at = 只輸出下標為 N 的那一項
help-recurrence-modulus = 搭配 --at：輸出除以 M 的餘數
help-recurrence-method = class（預設）：盡量化為等比數列或用累加法；characteristic：特徵方程式
recurrence-other-method = 要看特徵方程式的解法，請加上 --method characteristic。
recurrence-first-of-two = 題目裡有兩個數列，這裡列出的是首項為 { $first } 的那一個
recurrence-note = 註：{ $note }。

## 求解過程。

recurrence-given = 遞迴關係式
recurrence-read-as = 「{ $found }」解讀為 { $read }
recurrence-quoted = 「{ $found }」
recurrence-passed-over = 略過了{ $words }
recurrence-fed = 另一個數列
recurrence-fed-by = 代入 { $formula }（求法見下），得：
recurrence-geometric = 化為等比數列
recurrence-geometric-try = 假設遞迴關係式可以寫成：
recurrence-geometric-compare = 展開後與遞迴關係式比較係數，得：
recurrence-geometric-so = 因此：
recurrence-geometric-plain = 遞迴關係式可以寫成：
recurrence-geometric-is = 所以 { $sequence } 是首項為 { $first }、公比為 { $ratio } 的等比數列，故：
recurrence-hence = 這樣就化成一階遞迴關係式：
recurrence-odd-terms = 奇數項
recurrence-even-terms = 偶數項
recurrence-two-back = 寫出隔項的遞迴關係：
recurrence-add-up = 累加法
recurrence-differences = 由遞迴關係式得：
recurrence-divide = 等號兩邊同除以 { $divisor }，逐項寫出：
recurrence-add-up-how = 將以上各式相加，左式中間的項全部消去，得：
recurrence-for-odd = { $rule }（{ $n } 為奇數）
recurrence-for-even = { $rule }（{ $n } 為偶數）
recurrence-terms = 從 { $first } 起的各項
recurrence-one-rule = 合併奇偶兩式
recurrence-merge = { $sign } 在 { $n } 為偶數時是 1，為奇數時是 −1，所以兩式可以合併成：
recurrence-two-steps = 把兩式互相代入，得到隔項的遞迴關係式，奇數項和偶數項都適用：
recurrence-characteristic = 特徵方程式
recurrence-characteristic-how = 只留下含數列的項，以等比數列代入，得：
recurrence-roots = 特徵根為：
recurrence-repeated = { $root }（{ $times } 重根）
recurrence-particular = 用未定係數法求特解
recurrence-trial = 仿照非齊次項的形式，設特解為：
recurrence-resonant = 非齊次項的底數 { $bases } 也是特徵根，它是幾重根，對應的部分就要乘上 { $n } 的幾次方。設特解為：
recurrence-compare = 代入遞迴關係式，比較係數，得：
recurrence-particular-is = 所以特解是：
recurrence-general = 通解
recurrence-fit = 代入初始值
recurrence-fit-equation = { $term }：{ $equation }
recurrence-fit-solved = 解得：
recurrence-closed = 一般項
recurrence-asked = 所求的項
recurrence-asked-long = { $term } 太長，這裡寫不下。
recurrence-period = 週期為 { $count }
recurrence-period-how = 逐項寫下去，直到開頭幾項再次出現；此後各項都照樣重複。
recurrence-checked = 已驗算 { $count } 項，都與逐項計算的結果相符。
recurrence-from = { $form }（{ $n } ≥ { $from }）
recurrence-no-form = 未能求出一般項
recurrence-does-not-split = { $factor } 沒有有理根，也不是二次式。特徵多項式能分解成有理係數的一次因式和至多一個二次因式時，才會求出一般項。上面各項仍是精確值。
recurrence-working-too-large = 求解過程中的數會長達幾千位。上面各項仍是精確值。
recurrence-failed-check = 求出的公式與某一項不符，所以不顯示。這是程式的錯誤。

## 錯誤。

recurrence-unexpected = 無法解讀這裡的「{ $found }」
recurrence-unexpected-fix = 遞迴關係式請寫成 f(n)=2f(n-1)+1 的形式，等式之間用逗號或分號隔開
recurrence-incomplete = 等式沒有寫完
recurrence-incomplete-fix = 請補上缺少的數或項
recurrence-unclosed = 這個括號沒有成對
recurrence-unclosed-fix = 請補上同一種右括號
recurrence-too-deep = 括號或次方的層數太多
recurrence-too-deep-fix = 請先展開一部分
recurrence-no-equals = 「{ $found }」不是等式
recurrence-no-equals-fix = 初始值請寫成 f(1)=1000 的形式，數字中間不加逗號，等式中間不要換行
recurrence-no-equals-command-fix = 初始值請寫成 f(1)=1000 的形式，數字中間不加逗號，每個等式都加上半形雙引號
recurrence-unknown-name = 「{ $found }」是個字母，這裡需要實際的數
recurrence-unknown-name-fix = 請把它的值代進去；如果是乘號，請寫成 *
recurrence-unknown-words = 「{ $found }」緊接著等式，可能改變題意，但無法讀懂
recurrence-unknown-words-fix = 它如果影響等式，請改用數字和符號寫進去；如果無關，請刪掉
recurrence-missing-sequence = 數列「{ $found }」沒有給出公式
recurrence-missing-sequence-fix = 請補上它的遞迴關係式或一般項，或檢查字母有沒有寫錯
recurrence-after-last = 題目裡的公式只到下標 { $last } 為止
recurrence-after-last-fix = 請改求前面的項，或去掉 n 的上限
recurrence-ambiguous-power = 「{ $found }」有兩種讀法
recurrence-ambiguous-power-fix = 請把指數加上括號，如 2^(2n)
recurrence-ambiguous = 「{ $found }」不只一種讀法
recurrence-ambiguous-fix = 請改寫成下面的一種：{ $readings }
recurrence-too-many-readings = 「{ $found }」中沒加括號的下標太多了
recurrence-too-many-readings-fix = 請把每個下標加上括號，如 a(n-1)
recurrence-unknown-condition = 無法讀懂條件「{ $found }」
recurrence-unknown-condition-fix = 條件可以是 n 為奇數、n 為偶數，或 n≥3、1≤n≤9 這樣的範圍
recurrence-sum = 「{ $found }」表示各項的和，無法求解含前 n 項和的遞迴關係式
recurrence-sum-fix = 請寫出 n 和 n-1 時的兩式並相減，用 S(n)-S(n-1)=a(n) 化成只含 a 的遞迴關係式
recurrence-entangled = 數列「{ $found }」無法先單獨求出再代入
recurrence-entangled-fix = 最多兩個數列；被代入的那個要有自己的遞迴關係式，一般項裡不能有根號
recurrence-not-a-formula = 「{ $found }」不是一般項
recurrence-not-a-formula-fix = 一般項裡不能再有前面的項
recurrence-bad-index = 「{ $found }」中的下標不能這樣寫
recurrence-bad-index-fix = 遞迴關係式的下標請寫成 n、n-1、n+2，或全部寫成 2n、2n-1 的形式；初始值的下標請寫整數
recurrence-not-linear = 遞迴關係式不是線性的：「{ $found }」
recurrence-not-linear-fix = 數列的項只能乘以常數再相加；可以試試先取倒數或對數，化成線性的
recurrence-variable-coefficient = 係數隨下標變化：「{ $found }」
recurrence-variable-coefficient-fix = 數列的項只能乘以常數或 (-1)^n
recurrence-unsupported-term = 無法處理「{ $found }」
recurrence-unsupported-term-fix = 非齊次項可以是常數、n 的多項式、3^(n-1) 這樣的指數式，以及它們的乘積
recurrence-division-by-zero = 「{ $found }」會導致除以零
recurrence-division-by-zero-fix = 請檢查分母，以及下標最大那一項的係數
recurrence-no-rule = 缺少遞迴關係式
recurrence-no-rule-fix = 請補上一個，如 f(n)=2f(n-1)+1
recurrence-no-earlier-term = 這個式子沒有寫出某一項和前面各項的關係
recurrence-no-earlier-term-fix = 請把整個下標放進括號，寫成 a(n-1) 或 a_{"{"}n-1{"}"}；a_n-1 表示 a(n) 減 1
recurrence-second-rule = 這些項前面已經有遞迴關係式了
recurrence-second-rule-fix = 請只寫一個遞迴關係式，或寫兩個，分別註明「n為奇數」和「n為偶數」
recurrence-missing-odd = 缺少下標為奇數時的遞迴關係式
recurrence-missing-odd-fix = 請補上一個，並註明「n為奇數」
recurrence-missing-even = 缺少下標為偶數時的遞迴關係式
recurrence-missing-even-fix = 請補上一個，並註明「n為偶數」
recurrence-bad-value = 「{ $found }」既不是遞迴關係式，也不是初始值
recurrence-bad-value-fix = 請指定某一項的值，如 f(1)=1
recurrence-missing-value = 缺少初始值 { $term }
recurrence-missing-value-fix = 請補上 { $term }=…；初始值必須是連續的幾項
recurrence-contradiction = { $term } 的這個值與其他等式矛盾
recurrence-contradiction-value = { $term } 的這個值與其他等式矛盾，依那些等式應為 { $expected }
recurrence-contradiction-fix = 請更正或刪掉它；如果遞迴關係式從後面某一項起才成立，請註明，如「n≥3」
recurrence-text-too-long = 輸入超過 { $limit } 位元組的上限
recurrence-text-too-long-fix = 很長的數可以寫成次方，如 10^100
recurrence-number-too-large = 這裡的數超過 { $limit } 個位元的上限
recurrence-number-too-large-fix = 請換一個小一點的數
recurrence-start-too-large = 這些分數和次方讓開頭幾項就大得無法計算
recurrence-start-too-large-fix = 請換小一點的數，或讓首項的下標靠近 0
recurrence-written-index = 「{ $found }」中的下標，絕對值超過上限 { $limit }
recurrence-written-index-fix = 請重新編號，讓數列從 0 附近開始
recurrence-order-too-high = 遞迴關係式的階數超過上限 { $limit }
recurrence-order-too-high-fix = 最多只能用到前面 { $limit } 項
recurrence-too-many-added = 「{ $found }」超過非齊次項最多 { $limit } 項的上限
recurrence-too-many-added-fix = 請降低 n 的次數，或少用幾個底數；n^3 算四項
recurrence-too-many-terms = 項數超過上限 { $limit }
recurrence-too-many-terms-fix = 請少列幾項
recurrence-too-many-terms-command-fix = 請少列幾項，或用 --at 單獨求某一項
recurrence-term-too-large = 這一項的精確值會超過 { $limit } 個位元的上限
recurrence-term-too-large-fix = 請換小一點的數
recurrence-term-too-large-command-fix = 請改求前面一點的項，或用 --at 和 --mod 求餘數
recurrence-list-too-large = 各項合起來會超過 { $limit } 個位元的上限
recurrence-list-too-large-fix = 請換小一點的數
recurrence-list-too-large-command-fix = 請少列幾項，或用 --at 單獨求某一項
recurrence-index-too-large = 下標超過上限 10^18
recurrence-index-too-large-fix = 請改求前面一點的項
recurrence-before-first = 這個數列從下標 { $first } 開始
recurrence-before-first-fix = 下標不能小於 { $first }
recurrence-bad-modulus = 模數至少是 1，最多 { $limit } 個位元
recurrence-bad-modulus-fix = 請換一個模數，例如求末三位數就用 1000
recurrence-no-inverse = 分母 { $denominator } 在這個模數下沒有乘法反元素
recurrence-no-inverse-fix = 請換一個與 { $denominator } 互質的模數，或改求精確值
