## The command.

about-recurrence = Solve a recurrence: its terms, and its closed form with the working
after-recurrence =
    Examples:
      rings math recurrence "f(k)=f(k-1)+2f(k-2)+1" "f(1)=1" "f(2)=2"
      rings math recurrence "a_n=a_{"{"}n-2{"}"}+2^{"{"}n-1{"}"}, a_1=1, a_2=2" --terms 20
      rings math recurrence "a(n)=2a(n-1)-1 if n even" "a(n)=2a(n-1)+2 if n odd" "a(1)=1"
      rings math recurrence "F(n)=F(n-1)+F(n-2), F(1)=F(2)=1" --at 10**18 --mod 1000
      rings math recurrence "a1=2, an+1=3an+4" --method characteristic
help-recurrence-equations = The question in double quotes: a rule and its first values, in any order
help-recurrence-terms = How many terms to list (default: 10)
help-recurrence-at = Print only the term with this index
help-recurrence-modulus = With --at: print the remainder on dividing by M
help-recurrence-method = class (default): a geometric sequence or added differences, where they apply; or characteristic
recurrence-other-method = For the characteristic equation, add --method characteristic.
recurrence-first-of-two = of the two sequences, this is the one that starts at { $first }
recurrence-note = Note: { $note }.

## The working.

recurrence-given = The recurrence
recurrence-read-as = “{ $found }” was read as { $read }
recurrence-quoted = “{ $found }”
recurrence-passed-over = passed over { $words }
recurrence-fed = The sequence that it feeds
recurrence-fed-by = Put in { $formula }, which is worked out below:
recurrence-geometric = Building a geometric sequence
recurrence-geometric-try = Try to write the rule as:
recurrence-geometric-compare = Multiply out, and compare coefficients with the rule:
recurrence-geometric-so = That makes it:
recurrence-geometric-plain = The rule can be written as:
recurrence-geometric-is = The terms { $sequence } are geometric, with first term { $first } and ratio { $ratio }. So:
recurrence-hence = That is a rule of the first order:
recurrence-odd-terms = The odd terms
recurrence-even-terms = The even terms
recurrence-two-back = Give each from the term two before it:
recurrence-add-up = Adding up the differences
recurrence-differences = By the rule:
recurrence-divide = Divide the rule by { $divisor }, and write it out:
recurrence-add-up-how = Add these. On the left, all but the ends cancel:
recurrence-for-odd = { $rule }  for odd { $n }
recurrence-for-even = { $rule }  for even { $n }
recurrence-terms = Terms, from { $first }
recurrence-one-rule = One rule for odd and even
recurrence-merge = { $sign } is 1 for even { $n } and −1 for odd { $n }, so one rule says both:
recurrence-two-steps = Put each rule into the other, to link every other term:
recurrence-characteristic = Characteristic equation
recurrence-characteristic-how = Keep only the terms of the sequence, and try a geometric sequence:
recurrence-roots = Solve for the roots:
recurrence-repeated =
    { $times ->
        [2] { $root } (a double root)
       *[other] { $root } ({ $times } times)
    }
recurrence-particular = Particular term
recurrence-trial = Try a term shaped like what the rule adds:
recurrence-resonant = What the rule adds shares a base with the roots ({ $bases }). That part of the trial takes a factor { $n } for each time the root occurs:
recurrence-compare = Put it into the rule and compare coefficients:
recurrence-particular-is = So the particular term is:
recurrence-general = General solution
recurrence-fit = Fitting the first values
recurrence-fit-equation = { $term }:  { $equation }
recurrence-fit-solved = Solving gives:
recurrence-closed = Closed form
recurrence-asked = What was asked
recurrence-asked-long = { $term } is too long to show here.
recurrence-period = A period of { $count }
recurrence-period-how = List the terms until the first ones come round again. From there the rule repeats them all.
recurrence-checked = It agrees with the rule on all { $count } terms checked.
recurrence-from = { $form }  for { $n } ≥ { $from }
recurrence-no-form = No closed form
recurrence-does-not-split = { $factor } has no rational root and is not a quadratic. A closed form is given when the characteristic polynomial splits into rational roots and at most one quadratic. The terms above are still exact.
recurrence-working-too-large = The numbers in the working would run to thousands of digits. The terms above are still exact.
recurrence-failed-check = The formula that was found disagrees with a term, so it is not shown. This is a fault in the program.

## Errors.

recurrence-unexpected = “{ $found }” has no meaning here
recurrence-unexpected-fix = write a rule like f(n)=2f(n-1)+1, with a comma or semicolon between equations
recurrence-incomplete = the equation stops short
recurrence-incomplete-fix = add the missing number or term
recurrence-unclosed = this bracket is not closed
recurrence-unclosed-fix = close it with a bracket of the same kind
recurrence-too-deep = too many brackets or powers are inside one another
recurrence-too-deep-fix = multiply some of them out
recurrence-no-equals = “{ $found }” is not an equation
recurrence-no-equals-fix = write a first value like f(1)=1000, with no commas in the number, and keep each equation on one line
recurrence-no-equals-command-fix = write a first value like f(1)=1000, with no commas in the number, and put each equation in double quotes
recurrence-unknown-name = “{ $found }” is a letter where a number is needed
recurrence-unknown-name-fix = write its value in its place, or * if it means times
recurrence-unknown-words = “{ $found }” is joined to an equation and may change it, but is not understood
recurrence-unknown-words-fix = if it changes the equation, write that in numbers and signs; if not, leave it out
recurrence-missing-sequence = the sequence “{ $found }” has no rule
recurrence-missing-sequence-fix = add its rule or its formula, or correct the letter
recurrence-after-last = the rule is said to stop at index { $last }
recurrence-after-last-fix = ask for an earlier term, or leave the upper limit out
recurrence-ambiguous-power = “{ $found }” can be read in two ways
recurrence-ambiguous-power-fix = put the exponent in brackets, as in 2^(2n)
recurrence-ambiguous = “{ $found }” can be read in more than one way
recurrence-ambiguous-fix = write one of these in its place:{ $readings }
recurrence-too-many-readings = “{ $found }” has too many indices without brackets
recurrence-too-many-readings-fix = put each index in brackets, as in a(n-1)
recurrence-unknown-condition = the condition “{ $found }” is not understood
recurrence-unknown-condition-fix = a rule can hold for odd n, for even n, or for a range such as n>=3 or 1<=n<=9
recurrence-sum = “{ $found }” stands for a sum of terms, and rules with sums are not solved
recurrence-sum-fix = write the equation for n and for n-1 and subtract; S(n)-S(n-1) = a(n) then leaves a rule in a alone
recurrence-entangled = the sequence “{ $found }” cannot be solved first and put in
recurrence-entangled-fix = give two sequences at most; the one that feeds the other needs a rule of its own, and a formula with no square roots
recurrence-not-a-formula = “{ $found }” is not a formula in the index alone
recurrence-not-a-formula-fix = leave out the earlier terms
recurrence-bad-index = an index in “{ $found }” cannot be used
recurrence-bad-index-fix = in a rule, write indices like n, n-1 and n+2, or all like 2n and 2n-1; in a first value, a whole number
recurrence-not-linear = the rule is not linear: “{ $found }”
recurrence-not-linear-fix = terms of the sequence can only be multiplied by numbers and added; taking reciprocals or logarithms may give a linear rule
recurrence-variable-coefficient = a coefficient changes with the index: “{ $found }”
recurrence-variable-coefficient-fix = multiply terms of the sequence only by numbers or by (-1)^n
recurrence-unsupported-term = cannot work with “{ $found }”
recurrence-unsupported-term-fix = a rule can add numbers, polynomials in n, powers such as 3^(n-1), and their products
recurrence-division-by-zero = “{ $found }” leads to a division by zero
recurrence-division-by-zero-fix = check the denominators, and the coefficient of the latest term
recurrence-no-rule = there is no rule
recurrence-no-rule-fix = add one, such as f(n)=2f(n-1)+1
recurrence-no-earlier-term = the rule does not link a term to an earlier one
recurrence-no-earlier-term-fix = put the whole index in brackets: a(n-1) or a_{"{"}n-1{"}"}, since a_n-1 means a(n) minus 1
recurrence-second-rule = an earlier rule already covers these terms
recurrence-second-rule-fix = give one rule, or two that end in “if n odd” and “if n even”
recurrence-missing-odd = there is no rule for odd indices
recurrence-missing-odd-fix = add one that ends in “if n odd”
recurrence-missing-even = there is no rule for even indices
recurrence-missing-even-fix = add one that ends in “if n even”
recurrence-bad-value = “{ $found }” is neither a rule nor a first value
recurrence-bad-value-fix = give one term a number, as in f(1)=1
recurrence-missing-value = the first value { $term } is missing
recurrence-missing-value-fix = add { $term }=…; the rule needs a run of first values with no gaps
recurrence-contradiction = this value of { $term } contradicts the other equations
recurrence-contradiction-value = this value of { $term } contradicts the other equations, which give { $expected }
recurrence-contradiction-fix = correct it or leave it out; if the rule starts later, say so, as in “for n>=3”
recurrence-text-too-long = the recurrence is longer than the limit of { $limit } bytes
recurrence-text-too-long-fix = write long numbers as powers, such as 10^100
recurrence-number-too-large = a number here passes the limit of { $limit } binary digits
recurrence-number-too-large-fix = use a smaller number
recurrence-start-too-large = these fractions and powers make even the first terms too large to work with
recurrence-start-too-large-fix = use smaller numbers, or a first index nearer to 0
recurrence-written-index = the index in “{ $found }” is further from 0 than the limit of { $limit }
recurrence-written-index-fix = renumber the sequence so that it starts near 0
recurrence-order-too-high = the rule's order passes the limit of { $limit }
recurrence-order-too-high-fix = a rule can reach back { $limit } terms at most
recurrence-too-many-added = “{ $found }” passes the limit of { $limit } added terms
recurrence-too-many-added-fix = use lower powers of n, or fewer bases; n^3 counts as four terms
recurrence-too-many-terms = the list would pass the limit of { $limit } terms
recurrence-too-many-terms-fix = ask for fewer
recurrence-too-many-terms-command-fix = ask for fewer, or for one far term with --at
recurrence-term-too-large = the exact term would pass the limit of { $limit } binary digits
recurrence-term-too-large-fix = use smaller numbers
recurrence-term-too-large-command-fix = ask for an earlier term, or for a remainder with --at and --mod
recurrence-list-too-large = the list would pass the limit of { $limit } binary digits in all
recurrence-list-too-large-fix = use smaller numbers
recurrence-list-too-large-command-fix = ask for fewer terms, or for one far term with --at
recurrence-index-too-large = the index passes the limit of 10^18
recurrence-index-too-large-fix = ask for an earlier term
recurrence-before-first = the sequence starts at index { $first }
recurrence-before-first-fix = ask for index { $first } or later
recurrence-bad-modulus = the modulus must be at least 1, with at most { $limit } binary digits
recurrence-bad-modulus-fix = choose another, such as 1000 for the last three digits
recurrence-no-inverse = the denominator { $denominator } has no inverse for this modulus
recurrence-no-inverse-fix = choose a modulus that shares no factor with { $denominator }, or ask for the exact term
