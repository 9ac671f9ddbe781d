## Worked answers

method-gray = Gray code
method-gros = Gros's number
method-wallis = Wallis's recursion
method-grains = The grain board
method-gray-idea = All states lie on one path, and a state's rank is its number of moves from all off. Written from the last ring to ring 1, a state is the Gray code of its rank. To turn Gray code into binary, flip each digit that has an odd number of 1s to its left.
method-gros-idea = All states lie on one path, and a state's rank is its number of moves from all off. Gros found the rank by hand. Start at the last ring and label the rings that are on 1, 0, 1, 0, … in turn. A ring that is off repeats the label before it, or takes 0 at the start. The labels are the rank in binary.
method-wallis-idea = A ring can move only when its neighbour toward the tip is on and all the rings beyond that are off. So every task comes down to clearing the first few rings and putting them back.
method-grains-idea = Put one grain on each odd square of a board. Then give each square twice what the square before it ends with. Square k ends with as many grains as it takes moves to free k rings.
answer-single = Answer: { count-moves }.
answer-paired = Answer: { count-moves } in paired play.

row-ring = ring
row-gray = Gray
row-flip = flip
row-binary = binary
row-on = on
row-bar = bar
row-off = off
row-label = label
rank-of-start = The start: { $state }
rank-of-goal = The goal: { $state }
rank-of-all-off = Every digit is 0, so its rank is 0.
subtract-title = Subtract
subtract = Each single move changes the rank by 1, so the distance is the difference.
first-title = The first move
way-home = The rank has to fall, so the way leads toward all off. Going that way, an odd number of rings on means ring 1, and an even number means the ring behind the lead.
way-away = The rank has to rise, so the way leads away from all off. Going that way, an even number of rings on means ring 1, and an odd number means the ring behind the lead.
first-is-p = The number on is { $count }, which is { $parity }: { $move }.
first-is-q = The number on is { $count }, which is { $parity }, so the ring behind the lead moves: { $move }.
first-is-pair = The next move completes the pair, so paired play opens with { $move }.
paired-rank-title = Rank { $rank } in paired play
paired-rank = Counted from all off, every eight single moves hold two pairs, and so become six. Moves 1 and 2 of an eight are a pair, and so are 6 and 7. The remainder, { $rest }, holds { $pairs ->
        [0] no whole pair
        [one] one pair
       *[other] two pairs
    }.
paired-difference-title = Subtract again
paired-difference-holds = That is exact, because the lower rank is not halfway through a pair (remainder 1 or 6).
paired-difference-fails = Books stop here, but that is one too few. The lower rank, { $rank }, leaves remainder { $rest }: it is halfway through a pair. The subtraction saves a move for that pair, though only half of it lies on this route.

recursion-title = The rule
recursion = Let { $f }(k) be the moves that free the first k rings; putting them back takes as many. To free k+2 rings: free the first k, drop ring k+2, put the first k back, and free the first k+1.
blocks-title = The task in blocks
blocks = Start from the highest ring that has to move. Its move is a leap; the blocks before it clear its way, and the blocks after it tidy up.
block-free = { $count ->
        [one] free ring 1
       *[other] free the first { $count } rings
    }
block-restore = { $count ->
        [one] put ring 1 on
       *[other] put the first { $count } rings on
    }
block-leap = leap: { $move }
leaps = Open the block that frees the first rings again and again, and the leaps appear: taking the rings off begins by freeing rings { $rings }.
indirect-title = Another way
indirect = This state lies on the full solution. From all on it is reached in
indirect-rest = moves, and what is left of the full solution is
formula-title = A formula
formula-neighbours = Add neighbours: let u(k) = { $f }(k) + { $f }(k+1). The rule becomes u(k+1) = 2u(k) + 1, that is,
formula-geometric = So u(k) + 1 is a geometric sequence with ratio 2 and first term { $first }, which gives
formula-add-up = Add up these differences, starting from k = 1 or from k = 2.
formula-odd = k odd:
formula-even = k even:
formula-remainder = k mod { $period } = { $rest }:

board-title = The board
grown-title = What each grain grows into
grown = A grain doubles at every square after its own, whatever the other grains do.
grains-unsuited = the grain board counts only between all off and the first k rings on
grains-unsuited-fix = the gray, gros and wallis methods work for any two states

column-block = block
column-term = term
column-moves = moves
column-sown = starts on square
column-doubles = becomes
column-grown = on square { $square }
column-rings = rings
column-single = single moves
column-paired = paired moves
column-time = time
column-square = square
column-starts = starts with
column-ends = ends with

## Tables

counts-pace = Times are at { $time } a move.
counts-all-on = From all on to all off
counts-hardest = From only the last ring on to all off
squares-out-of-range = cannot work with { $count } squares
discs-out-of-range = cannot work with { $count } discs
how-many-fix = choose from 1 to { $limit }
pace-out-of-range = the pace must be a number of seconds from 0.000001 to 1000000
pace-out-of-range-fix = write it like 1 or 0.5
board-rule = Each square gains twice what the one before it ends with.
board-total = Total on { $squares } squares: { $total }.
board-not-a-number = a number of grains is needed here, from 0 to 2^64 − 1
board-too-long = the list is past the limit of { $limit } numbers
board-fix = give sissa, hanoi, rings, or numbers to repeat, such as 0,1
hanoi-summary = { $discs ->
        [one] 1 disc takes
       *[other] { $discs } discs take
    } { count-moves }: { $time } at a move a second.
hanoi-idea = At each step, the disc has the number of the ring that moves at that step from all off.
hanoi-disc = disc { $disc }

## Exercises

quiz-title = Exercises on the Chinese rings
quiz-set = This is set { $seed }.
quiz-classic-title = The classic exercises
quiz-conventions = States are written ring 1 first, with 1 for on and 0 for off. Count one ring a move unless told otherwise. More stars mean harder.
quiz-answers-title = Answers
quiz-count-out-of-range = cannot set { $count } exercises
quiz-count-out-of-range-fix = choose from 1 to { $limit }
quiz-seed-too-large = the set number is too large
quiz-seed-too-large-fix = choose a number below 2^64
ask-distance = With { $rings } rings, what is the least number of moves from { $from } to { $to }?
ask-paired = With { $rings } rings, how many moves lead from { $from } to { $to } one ring at a time, and how many if rings 1 and 2 may move together?
ask-first = With { $rings } rings, what is the first move of the shortest way from { $from } to { $to }?
ask-after = With { $rings } rings, start at { $from } and make { count-moves } along the shortest way to { $to }. What state are you in?
ask-integer = A program stores a state as an integer whose lowest bit is ring 1. How many moves from all off is the state { $value }?
ask-path = With { $rings } rings, list the states of ranks 0 to { $last }.
ask-to-gray = Write the binary number { $digits } in Gray code.
ask-from-gray = Write the Gray code { $digits } in binary.
ask-grains = The squares of a board start with { $start } grains. From left to right, each gains twice what the one before it ends with. How many grains does square { $square } end with?
ask-recurrence = Given { $rule }, find a formula for f(k), and the value of f({ $index }).
rule-to-gray = Flip each digit whose left neighbour is 1.
rule-from-gray = Flip each digit that has an odd number of 1s to its left.
after-rank = Each move changes the rank by 1:
after-convert = Write that in binary, turn it into Gray code, and read it backwards.
answer = Answer: { $answer }
answer-counts = { $single } single, { $paired } paired
column-rank = rank
column-state = state
