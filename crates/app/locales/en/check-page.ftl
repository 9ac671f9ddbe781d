## Giving a list

checker-title = Check a list of moves
checker-hint = Stuck following a list from a book or a website? It may be wrong. Paste it as it is, or drop a file here.
checker-list = The list
checker-placeholder = 1 off, 3 off, 1 on, 2 off…
checker-go = Check it
checker-try = Try an example
checker-example =
    1 off, 3 off, 1 on, 2 off, 1 off,
    5 off, 1 on, 2 on, 3 on, 1 on,
    2 off, 1 off, 4 off, 1 on, 2 on,
    1 off, 3 on, 1 on, 2 off, 1 off
checker-long = A long list is ready to check. It is too long to edit here.
checker-clear = Clear it
checker-options = Say how the list is written
checker-start = Start
checker-goal = Goal
checker-from-list = From the list
checker-state-hint = Write 1 for on and 0 for off, ring 1 first, as in 110100111; or all-on, or all-off.
checker-verb-on = Its word for on
checker-verb-off = Its word for off
checker-symbol-on = Its symbol for on
checker-symbol-off = Its symbol for off
checker-basis = Its moves are
checker-basis-any = Work it out
checker-basis-rings = Rings
checker-basis-actions = P, Q, R
checker-basis-states = States
checker-twelve = In this list, 12 means
checker-twelve-either = Work it out
checker-twelve-pair = Rings 1 and 2
checker-twelve-ring = Ring twelve

## Lists that cannot be judged

checker-refused = This cannot be checked: { $reason }.
checker-too-long = it is longer than { $limit } MB
checker-too-long-fix = check a part of it, or use the command “rings check”
checker-unreadable = the file could not be read; choose it again, or paste its text
checker-ambiguous-fix = choose what 12 means below, or write the pair as 1+2
checker-not-text-fix = copy the moves out of the document or picture, and paste them here
checker-bad-verbs-fix = fill in both words below, or neither
checker-bad-symbols-fix = fill in both symbols below, or neither
checker-unsure-moves-fix = mark its moves below
checker-unsure-words-fix = { checker-unsure-moves-fix }
checker-unsure-unreadable-fix = { checker-unsure-moves-fix }
checker-unsure-ends-fix = { checker-unsure-moves-fix }
checker-unsure-part-fix = leave only the moves there, or have it checked as it is marked
checker-unsure-start-fix = give their start below
checker-unsure-top-ring-fix = if it is, give its start below, with all { $rings } rings
checker-lines = Its lines
checker-tap-lines = Tap a line to change whether it is a move.
checker-is-move = move
checker-no-move = not a move
checker-go-marked = Check as marked
checker-files = { $count ->
        [one] 1 file
       *[other] { $count } files
    }
checker-all-files = All files
checker-give-task = Go back and give a start, to set one for all.
checker-not-opened = It could not be read, or is longer than { $limit } MB.
checker-file = Choose files
checker-leave-files = Back
checker-unsure-verbs-fix = give its words for on and off below
checker-unsure-symbols-fix = give its symbols for on and off below
checker-bad-start = in the start, { $cause }
checker-bad-goal = in the goal, { $cause }

## The result

checker-place = Line { $line }, { $which }
checker-problem = Problem { $number } of { $total }
checker-previous = Previous problem
checker-next = Next problem
checker-before = The puzzle just before it
checker-end = Where the list ends
checker-guide = Guide me from here
checker-your-list = Your list
checker-left-out = part left out
checker-notes = Also noticed
checker-repaired = The list as it should be
checker-copy = Copy repaired list
checker-too-many-rings = Pictures and repaired lists here go up to { $limit } rings. For more, use the command “rings check --fix”.
checker-edit = Edit the list
checker-found = This text has { $count } lists
checker-all-lists = All lists
checker-unjudged = Not judged
