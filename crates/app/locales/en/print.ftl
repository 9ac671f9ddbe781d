## Sheets to print

print-sheets = What to print
print-now = Print
print-build = Build your own
print-card = Solution card
print-worksheet = Worksheet
print-table = Table of states
print-key = A filled ring is on the bar; an open one is off. Ring 1 is farthest from the handle.

## The solution card

card-change = Change the task
card-single = { count-moves }, one ring at a time.
card-paired = { count-moves }, with rings 1 and 2 moving together.
card-part = Here are moves { $first } to { $last }.
card-how = Read each row from left to right, and tick as you go. At the end of a row, check your puzzle against the picture: that is a safe place to pause.
card-scan = On a phone
card-before = Start
card-after = End
card-steps = Steps
card-moves = Ring to move
card-check = Then
card-milestone = Milestone
card-move = { $rings } { $to }
card-and = +
card-for-good = { $rings } { $to } for good
card-done = Done!
card-too-long = This task takes { count-moves }, and a card holds up to { $limit }. Choose which to print.
card-first = From move
card-last = To move
card-bad-first = The first move must be a number from { $low } to { $high }.
card-bad-last = The last move must be a number from { $low } to { $high }.
card-no-moves = The start and the goal are the same. Change one of them.

## The worksheet

sheet-set = Exercises
sheet-seeded = Generated
sheet-classic = Classic
sheet-own = My own states
sheet-seed = Set number
sheet-new-seed = New set
sheet-count = How many
sheet-discovery = Discovery
sheet-topic = Topic
sheet-topic-all = All topics
sheet-topic-moves = Counting moves
sheet-topic-direction = Finding the way
sheet-topic-gray = Gray code
sheet-topic-recurrences = Recurrences
sheet-level = Difficulty
sheet-level-rising = Easy to hard
sheet-level-1 = Easy ★
sheet-level-2 = Medium ★★
sheet-level-3 = Hard ★★★
sheet-rule-first = Rule 1. Ring 1, at the tip of the bar, can always go on or off.
sheet-rule-behind = Rule 2. So can the ring just behind the first one that is on. No other can move.
sheet-tasks = One task a line
sheet-tasks-hint = Write a start, or a start and a goal with “to” between them: 110100110, all-on to on:3,4 or rank:141. With no goal, the rings come off.
sheet-ask = Ask for
sheet-ask-moves = Fewest moves
sheet-ask-paired = Single and paired
sheet-ask-first = First move
sheet-title = Title
sheet-own-conventions = States are written ring 1 first, with 1 for on and 0 for off. Count one ring a move unless told otherwise.
sheet-key = Answer key
sheet-key-none = None
sheet-key-short = Answers
sheet-key-working = With working
sheet-key-alone = Print the key alone
sheet-page = { $title } · { $page } of { $pages }
sheet-key-title = Answer key: { $title }
sheet-name = Name
sheet-date = Date
sheet-answer = Answer
sheet-copy = Copy the questions
sheet-copy-key = Copy the key
sheet-empty = Type some tasks above, and the worksheet appears here.
sheet-line = Line { $line }, “{ $text }”: { $why }.
sheet-too-many = a worksheet holds up to { $limit } exercises; move the rest to another
sheet-two-states = this could be one state or two; put “to” between two, or close the gap in one
sheet-no-moves = the start is the goal already; add “to” and a different goal
sheet-bad-count = The number of exercises must be from 1 to { $limit }.
sheet-bad-seed = The set number must be a whole number below 2^64, such as 2024.

## The table of states

states-title = Every state of { count-rings }, in order
states-how = Each state is one move from the next, and its rank is the number of moves from all off. The state is written ring 1 first; read backwards, it is the Gray code of the rank.
states-limit = Up to { $limit } rings here. For more, use the command “rings table”.
states-bad = The table can be printed for 1 to { $limit } rings.
states-picture = picture
states-ranks = Ranks { $first } to { $last }

## The picture guide

print-moves = Moves
moves-title = { $to ->
        [on] Putting a ring on
       *[off] Taking a ring off
    }
moves-which = Show how to
moves-off = Take rings off
moves-on = Put rings on
moves-first = Ring 1
moves-pair = Rings 1 and 2 together
moves-behind = Any other ring: here ring 3, behind the lead ring 2
moves-note = The lead ring is the first one on the bar, counting from the tip. Only ring 1 and the ring just behind the lead can move. To go the other way, follow the pictures from last to first, against the arrows.

## The discovery sheet, and its lesson plan

discovery-title = How many moves do nine rings take?
discovery-table = Take all the rings off, in as few moves as you can. Write the number of each ring as it moves. With no puzzle, use coins: heads is on.
discovery-moves = The rings that move, in order
discovery-count = Moves
discovery-first = Look at the first move in each row. When do you start with ring 1, and when with ring 2?
discovery-first-answer = Ring 1 for an odd number of rings, and ring 2 for an even number.
discovery-blocks = Five rings pass through these positions. How many moves does each arrow take? Where else in your table are those numbers?
discovery-blocks-answer = { $sum } = { $total }: three rings off, ring 5 off, three rings back on, four rings off.
discovery-rule = Write f(n) for the moves that n rings take. Find a rule that gives f(n) from f(n−1) and f(n−2), and test it on three and four rings.
discovery-rule-answer = f(n) = f(n−1) + 2f(n−2) + 1. Some will see “double, and add 1 if n is odd”, which is also true.
discovery-predict = Use your rule for six, seven, eight and nine rings.
discovery-plan = A 40-minute lesson
discovery-plan-rules = Show the toy, and collect guesses for nine rings on the board. Teach the two rules: the class calls out which rings can move.
discovery-plan-table = Pairs fill in the table and question 1; one moves and one writes. A pair that is stuck has usually undone a move, or begun with the wrong ring.
discovery-plan-blocks = Agree on the table, and do question 2. Ask what must be true before the last ring can drop, and why putting rings back takes as long as taking them off. Present as far as five rings.
discovery-plan-rule = Pairs do questions 3 and 4. Take the rule in words first, and then in symbols.
discovery-plan-predict = Uncover the counts one at a time, and compare the last with the guesses on the board.
discovery-plan-close = End with a story or two: legend or evidence? For homework: how long would twenty rings take, at a move a second?
