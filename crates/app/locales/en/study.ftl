working-table = Table of working
study-busy = Working it out…
study-stop = Stop
study-stopped = Stopped.
study-again = Start again
study-examples = Examples

## Grains and towers

grains-opening = Sow a few grains on a row of squares. Then go from left to right, and give each square twice what the one before it ends with. Three famous problems are this one game, sown in three ways.
grains-board = Board
grains-rings = The rings
grains-sissa = Sissa’s reward
grains-hanoi = Hanoi
grains-hint = Tap a square to change what is sown on it. The large number is what it ends with.
grains-square = Square { $square }: starts with { $start }, ends with { $end }
grains-moral-rings = With a grain on every other square, square k ends with the number of moves that free k rings. So { $rings } rings take { count-moves }.
grains-moral-sissa = Sissa asked for one grain, doubled on each square of a chessboard. Its { $squares } squares hold { $total } grains.
grains-moral-hanoi = With a grain on every square, square k ends with the number of moves for a tower of k discs.
grains-moral-own = This board is your own. A grain doubles at every later square, so one sown early counts for far more than one sown late.
tower-title = The tower keeps step
tower-opening = Move the tower to the right-hand peg, one disc at a time, never putting a disc on a smaller one. Beside it, start the rings from all off. At every step, the disc and the ring that move have the same number.
tower-discs = Discs
tower-steps = Step
tower-start = Every disc is on the left peg, and every ring is off.
tower-step = Step { $step }: disc { $disc } moves; { $move }.
tower-described = The tower. Left peg: { $left }. Middle peg: { $middle }. Right peg: { $right }.
tower-back = Back
tower-forward = Next
tower-play = Play
tower-pause = Pause
tower-closing = The tower is finished when only the last ring is on. That is the far end of the path, which is why a tower takes longer than as many rings.
tower-ask = Starting from all off, which ring moves at step { $step }? The tower can tell you.
tower-reason = The disc and the ring always share a number: one more than the number of times the step can be halved.

## Recurrences

solver-opening = A recurrence builds each term from the ones before it. The rings have one, and so have the tower and Fibonacci’s rabbits. Pick an example, change a number or write your own, and see how the rule becomes a formula.
solver-label = The question, as you have it
solver-which = What does “{ $found }” mean?
solver-method = Method
solver-class = As in class
solver-characteristic = Characteristic equation
solver-rings = The rings
solver-hanoi = Hanoi
solver-fibonacci = Fibonacci
solver-parity = Odd and even
solver-double = A double root
solver-swing = Swinging
solver-plot = Plot of the terms from index { $first } to { $last }
solver-log = Logarithmic scale
solver-log-hint = On this scale, growth by a steady factor is a straight line.
solver-ask = A sequence has { $rule }. What is f({ $index })?
solver-reason = Apply the rule one term at a time: { $terms }.

## History

history-opening = The rings have gathered more stories than records. A story may be old and well loved, and still show nothing about the toy. Sort these claims as a historian would.
history-count = Claim { $number } of { $total }
history-show-all = Sort the rest for me
history-done = All sorted.
history-right = Yes, the last one belongs under “{ $kind }”:
history-wrong = No, the last one belongs under “{ $kind }”:
history-legend = Legend
history-hint = Uncertain
history-evidence = Evidence
history-legend-why = It is told, but nothing shows that it concerns this puzzle.
history-hint-why = It is suggestive, but it is not a description of the puzzle from that time.
history-evidence-why = The text survives, and anyone can check what it says.
history-qi-tag = Zhanguo Ce
history-qi = A queen of Qi undid a set of linked jade rings by smashing them.
history-zhuo-tag = Zhuo Wenjun
history-zhuo = The rings appear in a letter said to be by Zhuo Wenjun.
history-zhuge-tag = Zhuge Liang
history-zhuge = Zhuge Liang invented the puzzle.
history-zhuangzi-tag = Zhuangzi
history-zhuangzi = The Zhuangzi says that linked rings can be undone, but does not describe them.
history-song-tag = 960–1279
history-song = Chinese accounts say that the toy was popular by the Song dynasty.
history-ming-tag = Ming dynasty
history-ming = The Danqian Zonglu describes the puzzle.
history-cardano-tag = 1550
history-cardano = Cardano writes about the puzzle.
history-wallis-tag = 1685
history-wallis = Wallis writes about the puzzle.
history-dream-tag = In fiction
history-dream = The puzzle is played in chapter 7 of Dream of the Red Chamber.
history-gros-tag = 1872
history-gros = Gros gives every state a number.
history-gray-tag = 1953
history-gray = Frank Gray patents the code that now has his name.
history-ask = Which of these shows that its writer knew this very puzzle?
history-choice-qi = The queen’s jade rings
history-choice-zhuangzi = The saying in the Zhuangzi
history-choice-ming = The Danqian Zonglu
history-reason = Only the Danqian Zonglu describes it. The other two could be about any linked rings.

## Calculator

calculator-from = From
calculator-to = To
calculator-auto = auto
calculator-all-on = all-on
calculator-method = Method
calculator-gray = Gray code
calculator-gros = Gros
calculator-wallis = Wallis
calculator-grains = Grains
calculator-spellings = Write a state ring 1 first, with 1 for on and 0 for off. Or write all-on, all-off, hardest (only the last ring on), on:1,3-5 (only those rings on) or rank:100 (100 moves from all off).
calculator-time = At a move a second: { $time }.
calculator-count-only = The working is shown for up to { $limit } rings. For more, there is only the count.
calculator-unsuited = The grain board counts only between all off and the first few rings on. Choose another method to see the working.
calculator-digits = Save every digit
calculator-follow = Follow these moves

## Quiz

quiz-paper = Questions
quiz-seeded = Generated
quiz-classic = Classic
quiz-seed = Set number
quiz-how-many = How many
quiz-new = New set
quiz-bad-count = the number of questions must be a whole number from 1 to { $limit }
quiz-place = Question { $number } of { $total }
quiz-level = Level { $level }
quiz-check = Check
quiz-give-up = Show the answer
quiz-next = Next question
quiz-previous = Previous question
quiz-formula-fix = write a formula in k, such as 2*3^(k-1)-1, or two that end in “k odd” and “k even”
quiz-finish = See the score
quiz-shown = The answer is “{ $answer }”.
quiz-so-far = { $right } right so far
quiz-score = { $right } of { $total } right
quiz-was-right = Right
quiz-was-missed = Missed
quiz-retry = Try these again
quiz-blank = Give the whole answer first.
quiz-not-bits = Write only the digits 0 and 1.
quiz-wrong-width = Give a state of { $rings } rings, with one digit for each.
blank-moves = Moves
blank-move = First move
blank-single = Single moves
blank-paired = Paired moves
blank-rank = Rank { $rank }
blank-state = State
blank-gray = Gray code
blank-binary = Binary
blank-grains = Grains
blank-formula = Formula for f(k)
