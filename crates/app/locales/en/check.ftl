## Verdicts

check-shortest = Correct: { count-moves }, the shortest possible.
check-wasteful = It works, but takes { count-moves } where { $shortest } would do.
check-unfinished = Unfinished: no rule is broken, but after { count-moves } the goal is not reached.
check-illegal = This list of { count-moves } cannot be followed as written.
check-shown = The rows shown are right. Of the route's { count-moves }, { $left } are left out and were not checked.
check-shortest-for = Correct for { $task }: { count-moves }, the shortest possible.
check-wasteful-for = It works for { $task }, but takes { count-moves } where { $shortest } would do.
check-unfinished-for = Unfinished for { $task }: no rule is broken, but after { count-moves } the goal is not reached.
check-illegal-for = For { $task }, this list of { count-moves } cannot be followed as written.
check-shown-for = { check-shown } That is for { $task }.
check-guessed = That is { $guesses }.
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
read-numbered = numbered steps
read-twelve-ring = 12 is ring twelve
read-twelve-pair = 12 is rings 1 and 2
read-twelve-both = 12 is rings 1 and 2, but ring twelve straight after them
read-digits = each digit is a ring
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
list-bad-lines = “{ $text }” does not name lines
list-bad-lines-fix = count them from 1, the lower number first, as in 3-20,22-40
list-no-such-line = the text ends at line { $limit }
list-no-such-line-fix = name only lines that it has
list-lines = { $count ->
        [one] line { $lines }
       *[other] lines { $lines }
    }
list-unsure-moves = it is not clear that there is a list of moves on { $place }
list-unsure-moves-fix = if there is, add --lines { $all }, and it will be judged
list-unsure-verbs = it is not clear which words on { $place } mean on and off
list-unsure-verbs-fix = name them with --verbs ON,OFF, or have it judged as read with --lines { $all }
list-unsure-symbols = it is not clear which symbols on { $place } mean on and off
list-unsure-symbols-fix = name them with --symbols ON,OFF, or have it judged as read with --lines { $all }
list-unsure-words = { $count ->
        [one] it is not clear whether line { $lines } is one of the moves
       *[other] it is not clear whether lines { $lines } are among the moves
    }
list-unsure-words-fix = if so, add --lines { $all }; if not, add --lines { $rest }
list-unsure-part = on { list-lines }, it is not clear which words are moves
list-unsure-part-fix = leave only the moves there, or have it judged as read with --lines { $all }
list-unsure-unreadable = no one move can be read on { list-lines }
list-unsure-unreadable-fix = write a move there as the others are written, or leave that out with --lines { $rest }
list-unsure-wording = a part of { list-lines } cannot be read as a move
list-unsure-wording-fix = write it as the other moves are written, or take it out
list-unsure-ends = the moves on { $place } may be only a part of the list
list-unsure-ends-fix = if they are all of it, add --lines { $all }; if not, name all its lines in that way
list-unsure-start = the moves on { $place } follow from each other, but not from all on or all off
list-unsure-start-fix = give their start with --from STATE, or have them judged from the usual one with --lines { $all }
list-unsure-top-ring = this looks like a list for { $rings } rings with one move missing here: that of ring { $rings }
list-unsure-top-ring-fix = if it is, add -n { $rings }; with -n { $fewer } it is a list with moves to spare
list-unsure-gap = rows are left out before line { $lines }, and nothing shows how many moves they hold
list-unsure-gap-fix = give the whole list, or check the parts before and after the gap apart

attempt = the best reading was: { $reading }
attempt-move = “{ $found }” was read as { $move }
attempt-ring = ring { $ring }
attempt-pair = rings 1 and 2
attempt-behind-lead = the ring behind the lead
attempt-jump = more than one move

## Several files

class-question = Not judged: there is a question.
class-unread = Not judged.
class-disagrees = The files were judged for different tasks: { $tasks }.
class-task = { $count ->
        [one] { $task } ({ $names })
       *[other] { $task } ({ $count } files: { $names })
    }
