## Playing

game-moves = Moves
game-shortest = Shortest
game-time = Time
game-goal = Goal
game-number = { $count }
game-undo = Undo
game-redo = Redo
game-hint = Hint
game-restart = Restart
game-solve = Auto-solve
game-warn = Warn me if I go the wrong way
game-wrong-way = That leads away from the goal.
game-rule = Ring 1 is always free. So is the ring just behind the first ring that is on.
game-restarted = Back at the start. Undo returns to where you were.
game-left = { count-moves } to go.
game-tens = Now a digit: 1 is ring 11, and 0 is ring 20.
game-speed-shown = { $count ->
        [one] 1 move
       *[other] { $count } moves
    } a second

## Why a command is refused

game-not-paired = In this game the rings move one at a time.
game-over = You are at the goal. Restart to play it again.
game-no-undo = There is nothing to undo.
game-no-redo = There is nothing to redo.
game-not-started = You are at the start already.

## At the end

game-solved = Solved!
game-already-there = This game starts at its goal.
game-perfect = { count-moves }, the fewest there can be.
game-longer = { count-moves }: { $extra } more than the shortest, { $shortest }.
game-missed-pairs = You never turned back, but rings 1 and 2 could have gone together more often.
game-hints = You took { $count ->
        [one] 1 hint
       *[other] { $count } hints
    }.
game-solver-moves = Auto-solve made { count-moves }.
game-turns = You turned back { $count ->
        [one] once
        [2] twice
       *[other] { $count } times
    }.
game-longest-turns = These are the { $count } longest.
game-turn = Move { $step }, { $move }: { count-moves } the wrong way

## On the page

game-begin = Tap a ring to move it
game-last = Move { $step }
game-pair = Rings 1 and 2
game-new = New game
game-again = Play again
game-replay = Replay
game-start = Start
game-random = Random
game-setup-hint = Tap the rings in either picture to set any state.
game-go = Start the game
game-setup-summary = It can be done in { count-moves }.
game-setup-same = The start and the goal are the same.
game-watching = Auto-solve · your own game stays at { count-moves }
game-only-watching = You are watching. Go back to your game to play on.
game-stop-watching = Back to my game
game-take-over = Play from here
game-no-take-over = You can play on from any move between your own last one and the goal.
game-recent = { count-moves } made
game-recent-solved = Solved in { count-moves } · { $time }
game-position = Move
game-position-shown = { $step } of { $total }
game-speed = Speed
game-run = Run
game-pause = Pause

## Keys: each is one word, then what it does

game-keys-rings = { $count ->
        [1] 1 move the ring
       *[other] 1–{ $count } move a ring
    }
game-keys-ten = 0 ring 10
game-keys-tens = +1…+0 rings 11–20
game-keys-pair = B rings 1 and 2
game-keys-common = H hint · U undo · Y redo · R restart · A auto-solve
