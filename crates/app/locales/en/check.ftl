## Verdicts

check-shortest = Correct: { count-moves }, the shortest possible.
check-wasteful = It works, but takes { count-moves } where { $shortest } would do.
check-unfinished = Unfinished: no rule is broken, but after { count-moves } the goal is not reached.
check-illegal = This list of { count-moves } cannot be followed as written.
check-shown = The rows shown are right. Of the route's { count-moves }, { $left } are left out and were not checked.
check-list-on-line = List { $number }, line { $first }
check-list-on-lines = List { $number }, lines { $first } to { $last }

## How the list was read

check-reading = Read as
check-task = Task
read-rings-with-direction = rings going on or off
read-rings-alone = ring numbers, with no on or off
read-actions = the actions P, Q and R
read-states-alone = one state after another
read-states-beside = states beside the moves
read-ring-one-right = ring 1 on the right
read-state-column = of the states on each line, number { $column }
read-numbered = numbered steps
read-twelve-ring = 12 is ring twelve
read-twelve-pair = 12 is rings 1 and 2
read-twelve-both = 12 is rings 1 and 2, but ring twelve straight after them
read-digits = each digit is a ring
read-bare-pair = 1 and 2 side by side move together
read-guessed = taking { $words } to mean { $to }
read-signs = + is on and - is off
read-bits = after a ring, 1 is on and 0 is off
read-q-as-r = R stands for Q, the ring behind the lead
read-from-zero = its ring 0 is our ring 1
read-from-handle = its rings are numbered from the handle, ours from the tip
read-columns = printed in { $count } columns
read-ignored = ignoring { $words }
read-symbols = in its states, { $on } is on and { $off } is off
read-zeros-dropped = its states have lost their leading zeros
read-rings-on-listed = its states list the rings that are on

assumed = { $task } (assumed: { $reasons })
assumed-rings = the usual nine rings
assumed-rings-states = the width of its states
assumed-rings-moves = its highest ring is the last
assumed-rings-length = the number of rings that suits its length
assumed-start = the usual start
assumed-start-states = its own starting state
assumed-start-moves = the start that its first move suggests
assumed-goal = the usual goal
assumed-goal-states = its own last state

## Problems

problem = { $which }: { $text }
problem-move = move { $number }
problem-step = step { $step }
problem-step-and-move = step { $step } (single move { $number })
problem-backward = “{ $move }” can be done, but it goes back the way you came.
problem-past-goal = The goal is reached already, and “{ $move }” leaves it.
problem-jump = No one move leads to this state from the one before.
problem-stuck = Following on, you get stuck at move { $number }.
problem-state = state before it
remedy-next = The right move is { $move }.
remedy-stop = Stop before this move.
remedy-detour = The list goes the wrong way for { $count } moves.
remedy-missing = { $count ->
        [one] A move is missing before this one: { $moves }.
       *[other] { $count } moves are missing before this one: { $moves }.
    }
remedy-surplus = { $count ->
        [one] Leave this move out.
       *[other] Leave out { $count } moves, starting with this one.
    }
remedy-replace = { $count ->
        [one] It should be { $moves }.
       *[other] Replace { $count } moves, starting with this one, by { $moves }.
    }

## Notes

note-line = line { $line }: { $text }
note-passed-over = { $count ->
        [one] passed over “{ $found }”
       *[other] passed over “{ $found }”, down to line { $last }
    }
note-unused = { $count ->
        [one] “{ $found }” belongs to no move and was not used
       *[other] “{ $found }” belongs to no move and was not used; there are { $count } like it
    }
note-step-skipped = the numbering skips { $step }
note-steps-skipped = the numbering skips { $first } to { $last }
note-step-order = the step number “{ $found }” does not follow from { $previous }
note-move-from-state = “{ $found }” could not be read in full, so the move was taken from its state
note-rows-left-out = rows with { count-moves } are left out before this one, and were not checked
note-state-differs = { $count ->
        [one] the list shows { $found }, but the moves lead to { $state }
       *[other] the list shows { $found }, but the moves lead to { $state }; { $count } states in a row differ
    }

closing-rest-is-right = No other move is wrong.
closing-unchecked = The { count-moves } to be replaced were not checked one by one: they may hold several errors, or have been misread.
closing-more-problems = There are more problems; only the first { $count } are shown.
closing-more-notes = { $count } more notes are not shown.
closing-unfinished = The list ends at { $state }, { count-moves } from the goal. The next move is { $move }.
closing-other-start = It goes wrong at once. If it is meant for another start, give that start.

## Lists that cannot be judged

list-no-moves = there are no moves in this text
list-no-moves-fix = give moves such as “ring 3 off”, “下3” or “1 3 1 2”, or one state after another
list-too-many-rings = this is past the limit of { $limit } rings for a list
list-too-many-rings-fix = if the number is not a ring, take it out or set it apart from the moves
list-ambiguous = this 12 could be rings 1 and 2 or ring twelve, and the rules allow both
list-ambiguous-fix = settle it with --twelve pair or --twelve ring, or write the pair as 1+2
list-width-differs = the list's states have { $width } rings, but the task has { $rings }
list-not-text = this is not a text file
list-not-text-fix = copy the moves out of the document or picture as plain text; if it is text, name its encoding, as in --encoding utf-16le
list-too-many-lists = this text has more than { $limit } lists, or too much that only looks like one
list-too-many-lists-fix = check one part of it at a time
list-bad-verbs = the words for on and off must both be given, and differ
list-bad-verbs-fix = give the word for on first, as in --verbs remettre,enlever
list-bad-symbols = the symbols for on and off must be two different characters
list-bad-symbols-fix = give the symbol for on first, as in --symbols x,o
list-unsure = it is not clear how this list is written: as it was read, { $misfits } of its { count-moves } break the rules, the first on line { $line }
list-unsure-verbs-fix = name its words for on and off with --verbs ON,OFF, or have it judged as read with --as rings
list-unsure-symbols-fix = name its symbols for on and off with --symbols ON,OFF, or have it judged as read with --as states
list-unsure-moves-fix = say what its moves are with --as rings, --as actions or --as states, and it will be judged
list-unsure-words = the step on line { $line } may be wrong, or may have been misread
list-unsure-words-fix = word it like the others, name the verbs with --verbs ON,OFF, or have it judged as read with --as rings
list-uncounted = rows are left out before line { $line }, and nothing shows how many moves they hold
list-uncounted-fix = give the whole list, or check the parts before and after the gap apart

attempt = the best reading was: { $reading }
attempt-move = “{ $found }” was read as { $move }
attempt-ring = ring { $ring }
attempt-pair = rings 1 and 2
attempt-behind-lead = the ring behind the lead
attempt-jump = more than one move
