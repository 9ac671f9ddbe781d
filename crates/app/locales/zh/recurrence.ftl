## 命令。

about-recurrence = 解递推公式：列出各项，逐步求出通项公式
after-recurrence =
    例子：
      rings math recurrence "f(k)=f(k-1)+2f(k-2)+1" "f(1)=1" "f(2)=2"
      rings math recurrence "a_n=a_{"{"}n-2{"}"}+2^{"{"}n-1{"}"}, a_1=1, a_2=2" --terms 20
      rings math recurrence "a(n)=2a(n-1)-1，n为偶数" "a(n)=2a(n-1)+2，n为奇数" "a(1)=1"
      rings math recurrence "F(n)=F(n-1)+F(n-2), F(1)=F(2)=1" --at 10**18 --mod 1000
      rings math recurrence "已知数列{"{"}an{"}"}满足a1=2，an+1=3an+4，求通项公式"
help-recurrence-equations = 题目，加上双引号：递推公式和初始值，顺序不限
help-recurrence-terms = 列出多少项（默认 10）
help-recurrence-at = 只输出下标为 N 的那一项
help-recurrence-modulus = 与 --at 连用：输出除以 M 的余数
help-recurrence-method = class（默认）：能用构造等比数列或累加法时就用；characteristic：特征方程
recurrence-other-method = 要看特征方程的解法，请加上 --method characteristic。
recurrence-first-of-two = 题中有两个数列，这里给出的是首项为 { $first } 的那个
recurrence-note = 注：{ $note }。

## 求解过程。

recurrence-given = 递推公式
recurrence-read-as = “{ $found }”按 { $read } 理解
recurrence-quoted = “{ $found }”
recurrence-passed-over = 略过了{ $words }
recurrence-fed = 另一个数列
recurrence-fed-by = 代入 { $formula }（求法见下），得：
recurrence-geometric = 构造等比数列
recurrence-geometric-try = 用待定系数法，设：
recurrence-geometric-compare = 展开后与递推公式比较系数，得：
recurrence-geometric-so = 于是：
recurrence-geometric-plain = 递推公式可以写成：
recurrence-geometric-is = 所以 { $sequence } 构成首项为 { $first }、公比为 { $ratio } 的等比数列，从而：
recurrence-hence = 这就化成了一阶递推：
recurrence-odd-terms = 奇数项
recurrence-even-terms = 偶数项
recurrence-two-back = 写出隔项的递推关系：
recurrence-add-up = 累加法
recurrence-differences = 由递推公式得：
recurrence-divide = 两边同除以 { $divisor }，逐项写出：
recurrence-add-up-how = 以上各式相加，左边中间的项全部抵消，得：
recurrence-for-odd = { $rule }（{ $n } 为奇数）
recurrence-for-even = { $rule }（{ $n } 为偶数）
recurrence-terms = 从 { $first } 起的各项
recurrence-one-rule = 合并奇偶两式
recurrence-merge = { $sign } 在 { $n } 为偶数时是 1，为奇数时是 −1，所以两式可以合写成：
recurrence-two-steps = 把两式互相代入，得到隔项的递推公式，奇数项和偶数项都适用：
recurrence-characteristic = 特征方程
recurrence-characteristic-how = 只保留含数列的项，用等比数列去试，得：
recurrence-roots = 特征根为：
recurrence-repeated = { $root }（{ $times } 重根）
recurrence-particular = 用待定系数法求特解
recurrence-trial = 仿照非齐次项的形式，设特解为：
recurrence-resonant = 非齐次项的底数 { $bases } 也是特征根，是几重根，相应的部分就要多乘几个 { $n }。设特解为：
recurrence-compare = 代入递推公式，比较系数，得：
recurrence-particular-is = 所以特解是：
recurrence-general = 通解
recurrence-fit = 代入初始值
recurrence-fit-equation = { $term }：{ $equation }
recurrence-fit-solved = 解得：
recurrence-closed = 通项公式
recurrence-asked = 所求的项
recurrence-asked-long = { $term } 太长，这里写不下。
recurrence-period = 周期为 { $count }
recurrence-period-how = 逐项写下去，直到开头几项再次出现；此后各项都照样重复。
recurrence-checked = 已验算 { $count } 项，都与递推的结果相符。
recurrence-from = { $form }（{ $n } ≥ { $from }）
recurrence-no-form = 未能给出通项公式
recurrence-does-not-split = { $factor } 没有有理根，也不是二次式。特征多项式能分解成有理系数的一次因式和至多一个二次因式时，才给出通项公式。上面各项仍是精确值。
recurrence-working-too-large = 求解过程中的数会长达几千位。上面各项仍是精确值。
recurrence-failed-check = 求出的公式与某一项不符，所以不予显示。这是程序的错误。

## 错误。

recurrence-unexpected = 这里的“{ $found }”无法理解
recurrence-unexpected-fix = 递推公式请写成 f(n)=2f(n-1)+1 这样，等式之间用逗号或分号隔开
recurrence-incomplete = 等式没有写完
recurrence-incomplete-fix = 请补上缺少的数或项
recurrence-unclosed = 这个括号没有配对
recurrence-unclosed-fix = 请补上同一种右括号
recurrence-too-deep = 括号或乘方的层数太多
recurrence-too-deep-fix = 请先展开一部分
recurrence-no-equals = “{ $found }”不是等式
recurrence-no-equals-fix = 初始值请写成 f(1)=1000 这样，数字中间不加逗号，一个等式不要分行
recurrence-no-equals-command-fix = 初始值请写成 f(1)=1000 这样，数字中间不加逗号，每个等式都加上双引号
recurrence-unknown-name = “{ $found }”是个字母，这里需要具体的数
recurrence-unknown-name-fix = 请把它的值代进去；如果是乘号，请写成 *
recurrence-unknown-words = “{ $found }”紧挨着等式，可能改变题意，但没能读懂
recurrence-unknown-words-fix = 它如果影响等式，请改用数字和符号写进去；如果无关，请删掉
recurrence-missing-sequence = 数列“{ $found }”没有给出公式
recurrence-missing-sequence-fix = 请补上它的递推公式或通项公式，或者检查字母有没有写错
recurrence-after-last = 题目里的公式只到下标 { $last } 为止
recurrence-after-last-fix = 请改求前面的项，或者去掉 n 的上限
recurrence-ambiguous-power = “{ $found }”有两种读法
recurrence-ambiguous-power-fix = 请给指数加上括号，如 2^(2n)
recurrence-ambiguous = “{ $found }”不止一种读法
recurrence-ambiguous-fix = 请改写成下面的一种：{ $readings }
recurrence-too-many-readings = “{ $found }”中没加括号的下标太多了
recurrence-too-many-readings-fix = 请给每个下标加上括号，如 a(n-1)
recurrence-unknown-condition = 没能读懂条件“{ $found }”
recurrence-unknown-condition-fix = 条件可以是 n 为奇数、n 为偶数，或 n≥3、1≤n≤9 这样的范围
recurrence-sum = “{ $found }”表示各项的和，含前 n 项和的递推式不在求解范围内
recurrence-sum-fix = 请写出 n 和 n-1 时的两式并相减，用 S(n)-S(n-1)=a(n) 化成只含 a 的递推公式
recurrence-entangled = 数列“{ $found }”无法先单独求出再代入
recurrence-entangled-fix = 最多两个数列；被代入的那个要有自己的递推公式，通项里不能有根号
recurrence-not-a-formula = “{ $found }”不是通项公式
recurrence-not-a-formula-fix = 通项公式里不能再有前面的项
recurrence-bad-index = “{ $found }”中的下标不能这样写
recurrence-bad-index-fix = 递推公式的下标写成 n、n-1、n+2，或者都写成 2n、2n-1 这样；初始值的下标写整数
recurrence-not-linear = 递推公式不是线性的：“{ $found }”
recurrence-not-linear-fix = 数列的项只能乘以常数再相加；可以试试先取倒数或对数，化成线性的
recurrence-variable-coefficient = 系数随下标变化：“{ $found }”
recurrence-variable-coefficient-fix = 数列的项只能乘以常数或 (-1)^n
recurrence-unsupported-term = 无法处理“{ $found }”
recurrence-unsupported-term-fix = 非齐次项可以是常数、n 的多项式、3^(n-1) 这样的指数式，以及它们的乘积
recurrence-division-by-zero = “{ $found }”会导致除以零
recurrence-division-by-zero-fix = 请检查分母，以及下标最大那一项的系数
recurrence-no-rule = 缺少递推公式
recurrence-no-rule-fix = 请补上一个，如 f(n)=2f(n-1)+1
recurrence-no-earlier-term = 这个式子没有把一项和它前面的项联系起来
recurrence-no-earlier-term-fix = 请把整个下标放进括号，写成 a(n-1) 或 a_{"{"}n-1{"}"}；a_n-1 表示 a(n) 减 1
recurrence-second-rule = 这些项前面已经有递推公式了
recurrence-second-rule-fix = 请只写一个递推公式，或者写两个，分别注明“n为奇数”和“n为偶数”
recurrence-missing-odd = 缺少下标为奇数时的递推公式
recurrence-missing-odd-fix = 请补上一个，并注明“n为奇数”
recurrence-missing-even = 缺少下标为偶数时的递推公式
recurrence-missing-even-fix = 请补上一个，并注明“n为偶数”
recurrence-bad-value = “{ $found }”既不是递推公式，也不是初始值
recurrence-bad-value-fix = 请给某一项一个具体的数，如 f(1)=1
recurrence-missing-value = 缺少初始值 { $term }
recurrence-missing-value-fix = 请补上 { $term }=…；初始值必须是连续的几项
recurrence-contradiction = { $term } 的这个值与其他等式矛盾
recurrence-contradiction-value = { $term } 的这个值与其他等式矛盾，由它们得到的是 { $expected }
recurrence-contradiction-fix = 请改正或删去它；如果递推公式从后面某项才成立，请注明，如“n≥3”
recurrence-text-too-long = 输入超过了 { $limit } 字节的上限
recurrence-text-too-long-fix = 很长的数可以写成乘方，如 10^100
recurrence-number-too-large = 这里的数超过了 { $limit } 个二进制位的上限
recurrence-number-too-large-fix = 请换一个小一些的数
recurrence-start-too-large = 这些分数和乘方使开头几项就大得无法计算
recurrence-start-too-large-fix = 请换小一些的数，或让首项的下标靠近 0
recurrence-written-index = “{ $found }”的下标的绝对值超过了上限 { $limit }
recurrence-written-index-fix = 请重新编号，让数列从 0 附近开始
recurrence-order-too-high = 递推公式的阶数超过了上限 { $limit }
recurrence-order-too-high-fix = 最多只能用到前面 { $limit } 项
recurrence-too-many-added = “{ $found }”超过了非齐次项最多 { $limit } 项的上限
recurrence-too-many-added-fix = 请降低 n 的次数，或少用几个底数；n^3 算四项
recurrence-too-many-terms = 项数超过了上限 { $limit }
recurrence-too-many-terms-fix = 请少列一些
recurrence-too-many-terms-command-fix = 请少列一些，或用 --at 单求某一项
recurrence-term-too-large = 这一项的精确值会超过 { $limit } 个二进制位的上限
recurrence-term-too-large-fix = 请换小一些的数
recurrence-term-too-large-command-fix = 请改求靠前一些的项，或用 --at 和 --mod 求余数
recurrence-list-too-large = 各项合起来会超过 { $limit } 个二进制位的上限
recurrence-list-too-large-fix = 请换小一些的数
recurrence-list-too-large-command-fix = 请少列一些，或用 --at 单求某一项
recurrence-index-too-large = 下标超过了上限 10^18
recurrence-index-too-large-fix = 请改求靠前一些的项
recurrence-before-first = 这个数列从下标 { $first } 开始
recurrence-before-first-fix = 下标不能小于 { $first }
recurrence-bad-modulus = 模至少是 1，最多 { $limit } 个二进制位
recurrence-bad-modulus-fix = 请换一个模，比如求末三位用 1000
recurrence-no-inverse = 分母 { $denominator } 在这个模下没有逆元
recurrence-no-inverse-fix = 请换一个与 { $denominator } 互质的模，或者求精确值
