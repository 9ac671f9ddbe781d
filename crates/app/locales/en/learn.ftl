## The contents

learn-title = How the rings work
learn-about = Short lessons, each with something to try and a question at the end. They start from the two moves and need only school mathematics.
learn-contents = All lessons
learn-place = Lesson { $lesson } of { $lessons }
learn-turn = Other lessons
learn-prev = Previous
learn-next = Next
learn-question = A question
learn-right = Right.
learn-wrong = Not quite. The answer is “{ $answer }”.

learn-moves = Two moves
learn-moves-about = Meet the parts, then free three rings and five.
learn-path = One path
learn-path-about = Every state lies on a line. Which way is home?
learn-wallis = Puzzles inside puzzles
learn-wallis-about = Wallis’s recursion, the formula, and why nine rings.
learn-gray = The rings can count
learn-gray-about = Gray code and Gros’s number say how far you have to go.
learn-counts = Two ways to count
learn-counts-about = Why books disagree on the number of moves.
learn-grains = Grains and towers
learn-grains-about = A chessboard and the Tower of Hanoi hide the same numbers.
learn-recurrences = Recurrences
learn-recurrences-about = Type a rule and see it solved, line by line.
learn-history = History and legend
learn-history-about = What is told about the rings, and what is known.
learn-calculator = Calculator
learn-calculator-about = The moves between any two states, with the working.
learn-quiz = Quiz
learn-quiz-about = Questions that are marked, with worked answers.

lesson-ring = Ring { $ring }

## Two moves

lesson-moves-intro = The aim is to get every ring off the bar. Choose a part to see where it is.
lesson-parts = Parts
lesson-part-bar = Bar
lesson-part-bar-about = A long loop of wire, with a tip, a handle and a slot down the middle.
lesson-part-rings = Rings
lesson-part-rings-about = They are numbered from the tip. A ring is on if the bar runs through it, and off if it hangs below.
lesson-part-rods = Rods
lesson-part-rods-about = Each ring hangs on a rod, and that rod passes through the next ring. This is what makes it a puzzle.
lesson-part-base = Base
lesson-part-base-about = It holds the rods in a row, so no ring can wander.
lesson-moves-try-title = At most two rings are free
lesson-moves-try = Ring 1 is always free. The first ring that is on is the lead ring, and the ring just behind it is free too. All the rest are locked. As a short cut, rings 1 and 2 can go together when both are on or both are off.
lesson-moves-P = Ring 1
lesson-moves-Q = Behind the lead
lesson-moves-R = 1 and 2 together
lesson-moves-start = Take them all off. Tap a ring, or use the buttons.
lesson-moves-made = Move { $count }: { $move }
lesson-moves-done = All off in { count-moves }. The fewest is { $single }, or { $paired } with the short cut.
lesson-moves-more = Now try { count-rings }
lesson-moves-ask = Of { count-rings }, only these are on: { $on }. Which ring can move, besides ring 1?
lesson-moves-reason = Ring { $lead } is the first that is on, so it is the lead, and ring { $ring } is just behind it. It does not matter that ring { $ring } is off: it can go on.

## One path

lesson-path-intro = A state has at most two moves, so the puzzle never branches. All { $states } states of { count-rings } lie on one line. Here each is a column, with brass for a ring that is on. Drag along it.
lesson-path-line = Place on the path
lesson-path-place = { count-moves } from all off
lesson-path-dead-end = Dead end
lesson-path-home = Toward all off
lesson-path-away = Toward the dead end
lesson-path-end = The path ends here
lesson-path-arrived = All the rings are off. This is one end of the path.
lesson-path-odd = The number of rings on is { $count }, which is odd, so the way to all off starts at the tip: { $move }.
lesson-path-even = The number of rings on is { $count }, which is even, so the way to all off starts behind the lead: { $move }.
lesson-path-trap-title = All on is not an end
lesson-path-trap = A new puzzle sits part-way along. One way, all off is { $single } moves away. The other way feels just as promising, and stops after { $beyond } moves with only the last ring on.
lesson-path-repeat-title = Never repeat a move
lesson-path-repeat = The same move twice puts the ring back, and you with it. So take the two moves in turn, and you cannot help going forward.
lesson-path-way-title = Count to find the way
lesson-path-way = Each move changes the number of rings on by one, so odd and even take turns, just as the two moves do. The very last move is ring 1, with one ring on. So all the way to all off, odd means ring 1 and even means the ring behind the lead.
lesson-path-ask = You pick up a puzzle of { count-rings } with these on: { $on }. Which move leads toward all off?

## Wallis's recursion

lesson-wallis-intro = The last ring can drop only when its neighbour is the lead. So free every ring in front of those two, drop the last, put the others back, and you have a puzzle one ring shorter. John Wallis saw that each of those jobs is a smaller puzzle of the same kind. Tap a block to open it.
lesson-wallis-whole = Free { $rings } rings: { count-moves }
lesson-wallis-block = { $name }: { count-moves }
lesson-wallis-before = Before
lesson-wallis-after = After
lesson-wallis-show = The puzzle
lesson-wallis-key = An arrow down frees those rings, and an arrow up puts them back. Under it is the number of moves.
lesson-wallis-leaps-title = Leaps
lesson-wallis-leaps = The round block is a leap: one move that takes a high ring past its neighbour. Keep opening the first block and you meet the leaps that start the solution. They go two rings at a time, so an odd number of rings starts with ring 1 and an even number with ring 2.
lesson-wallis-at = leaps at move
lesson-wallis-proof-title = From the blocks to a formula
lesson-wallis-nine-title = Why nine?
lesson-wallis-nine = Each ring about doubles the work. At a move a second, five rings take { $five }, too little to feel earned, and fifteen take { $fifteen }. Nine take { $nine }, the length of a cup of tea. In China nine is also the number that stands for “very many”.
lesson-wallis-time = at a move a second
lesson-wallis-ask = Eight rings take { $eight } moves, and nine take { $nine }. How many do ten take?
lesson-wallis-reason = Free eight, drop ring 10, put eight back, free nine: { $eight } + 1 + { $eight } + { $nine } = { $ten }.

## Gray code and Gros's number

lesson-gray-intro = A state’s rank is its number of moves from all off, and you can read it off the rings without making any. Tap the rings to set any state, then work out the digits, starting from the last ring.
lesson-gray-method = Method
lesson-gray-start-gray = Write 1 for on and 0 for off, last ring first. That is the rank in Gray code. Now turn it into binary.
lesson-gray-start-gros = Louis Gros did it by labelling the rings, last ring first. The labels are the rank in binary.
lesson-gray-worth = worth
lesson-gray-next = Next digit
lesson-gray-all = All digits
lesson-gray-keep = Ring { $ring }: the number of 1s to its left is { $ones }, which is even, so its { $was } stays { $digit }.
lesson-gray-flip = Ring { $ring }: the number of 1s to its left is { $ones }, which is odd, so its { $was } flips to { $digit }.
lesson-gros-first = Ring { $ring } is the first we meet that is on, so it takes { $digit }.
lesson-gros-next = Ring { $ring } is on, so the label changes to { $digit }.
lesson-gros-none = Ring { $ring } is off, and none so far is on, so it takes { $digit }.
lesson-gros-repeat = Ring { $ring } is off, so it repeats the label { $digit }.
lesson-gray-sum = Add up the last row: this state is { count-moves } from all off.
lesson-gray-wheel-title = The same code on a wheel
lesson-gray-wheel = Bend the path into a circle, with ring 1 outermost, and you have the disc that tells a machine how far a shaft has turned. Turn it. From one place to the next only one track changes, so a reading taken on the boundary is never far out. In binary, many digits can change at once.
lesson-gray-wheel-described = A Gray wheel, turned to { $gray }
lesson-gray-turn = Turn
lesson-gray-ask = Of { count-rings }, these are on: { $on }. How many single moves is that from all off?
lesson-gray-reason = From the last ring, the state reads { $gray }. Flip each digit with an odd number of 1s to its left to get { $binary }, which is { $rank } in binary.

## Single and paired counts

lesson-counts-intro = Some books say that nine rings take { $single } moves, and others say { $paired }. Both describe the same solution. Step through it and watch the two counts part company.
lesson-counts-single = One ring a move
lesson-counts-paired = 1 and 2 as one move
lesson-counts-along = Place in the solution
lesson-counts-at = { $single } single, { $paired } paired
lesson-counts-step = Next move
lesson-counts-back = Move back
lesson-counts-why-title = Where the difference goes
lesson-counts-why = Whenever rings 1 and 2 go the same way one after the other, a practised hand takes them together. That happens twice in every eight moves, so eight become six. With nine rings it happens { $pairs } times, and { $single } − { $pairs } = { $paired }.
lesson-counts-which = Neither count is wrong, so say which you mean. Here a move is one ring unless you choose paired play.
lesson-counts-ask = Seven rings take { $single } single moves, or { $paired } paired. How many times do rings 1 and 2 go together?
lesson-counts-reason = Each time they go together saves exactly one move, and { $single } − { $paired } = { $pairs }.

## Presenting a lesson to a class

present = Present
present-keys = →, Space or a clicker goes on, and ← goes back. Answers wait for a press.
present-scan = Scan to follow along
present-reveal = Show the answer
present-free = Which rings can move?
present-states = How many states are there with { count-rings }?
present-states-answer = { $states }, and they all lie on one path.
present-way = Which move leads toward all off?
present-moves = How many moves to free { count-rings }?
present-rank = How many moves is this from all off?
present-paired = What if rings 1 and 2 move as one?
present-grains = Double the last square, and add what was sown. What does square { $square } end with?
present-tower = Which disc moves next, and which ring?
present-rule = What rule gives each count from the two before it?
present-formula = Is there a formula for any number of rings?
