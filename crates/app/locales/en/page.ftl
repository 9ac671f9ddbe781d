## Around every screen

app-name = Chinese Rings
app-sections = Sections
nav-guide = Guide
nav-play = Play
nav-train = Train
nav-check = Check
nav-learn = Learn
nav-print = Print
settings = Settings
settings-language = Language
close = Close
dismiss = Dismiss
loading = Loading…
load-failed = This part could not be loaded. Check your connection and try again.
screen-failed = Something went wrong on this screen. What you have saved is safe.
try-again = Try again
copy = Copy
copied = Copied.
copy-failed = Not copied
download = Download
elsewhere = Open in your browser

link-bad = This link cannot be used: { $reason }.
link-part-bad = Part of this link was ignored: { $reason }.
link-bad-choice = { $name } must be one of { $options }
link-bad-paired = paired must be 1 or 0
link-bad-step = it names a step that this task does not have
link-bad-route = there is no such page
link-bad-lang = it asks for a language that this app does not have
storage-blocked = This browser is not letting the page save, so times and settings will not be kept. To keep your place in the guide, bookmark the page.
storage-full = This browser's storage is full, so the latest change was not saved. Save a backup in Settings. To make room, remove unfinished work under Recent in { nav-guide }, { nav-play } or { nav-check }.
storage-too-long = This text is too long to save, so a reload will clear it.
save-damaged = Something saved here is damaged and could not be opened. It has been kept aside, unchanged.
save-newer = Something here was saved by a newer version of this app. It has been kept aside, unchanged.
update-ready = A new version is ready. What you have saved is kept.
update-use = Use it now
update-other-tabs = Close this app's other tabs first, so that they are not interrupted.

## Recent places

recent = Recent
recent-places = Unfinished
recent-results = Finished
recent-remove = Remove { $task }
recent-removed = Removed
recent-undo = Undo
recent-more = Show more
recent-finished = Finished
recent-not-started = Matched, but not started
recent-typed = Typed here earlier
task-paired = { $task }, paired
offer-earlier = Your earlier place is kept: { $reached }.
offer-left = Your last task is kept: { $reached }.
offer-earlier-go = Go back there
offer-left-go = { offer-earlier-go }
offer-typed = What you typed here before is kept.
offer-typed-go = Bring it back

## The puzzle

puzzle-tip = tip
puzzle-handle = handle
puzzle-on = on
puzzle-off = off
puzzle-ring = Ring { $ring }, { $to }
puzzle-described = { count-rings }. On the bar: { $on }.
puzzle-none = none
puzzle-solid = 3D
puzzle-no-solid = 3D is not available here, so this is the drawing.
mirror = Mirror
rings = Rings
rings-fewer = One ring fewer
rings-more = One ring more
paired = Move rings 1 and 2 together
preset-all-on = All on
preset-all-off = All off
preset-hardest = Hardest
both-counts = Moves: { $single } singly, { $paired } with 1 and 2 paired

## The guide

match-title = Tap the rings to match yours
match-hint = Hold the bar (the “sword”) level, and look at each ring's rod.
match-on = Its rod goes up through the slot.
match-off = Its rod ends below the bar.
match-apart = In two pieces? Line them up like this.
match-apart-ring = Ring 1 has no other rod through it.
match-apart-bar = Hold the bar above, its tip past ring 1.
match-check = Check yours: { $count ->
        [0] no rod is in the slot.
        [one] just 1 rod is in the slot.
       *[other] { $count } rods are in the slot.
    }
match-checked = Your count of { $count } agrees. This is your puzzle.
match-read = Help me read mine
match-options = Options
read-stuck = This rod could be why it won't move.
read-unexplained = That was not it. Let's go through them all.
read-miscounted = You counted { $count }, but your answers make { $said }. Look again.
match-goal = I want to
goal-off = Take them off
goal-on = Put them back
goal-other = My own goal
match-goal-title = Tap the rings to set your goal
match-start = Show my first move
match-carry-on = Carry on from here
match-cancel = Cancel
match-summary = { count-moves }, about { $time }
match-there = Your puzzle is at that goal already.
no-match = Mine matches no picture

guide-step = Move { $step } of { $total }
guide-steps = Moves { $first }–{ $last } of { $total }
guide-no-moves = No moves to make
guide-left = { $time } left
guide-next = Next
guide-back = Back
guide-how = How to do it
guide-show-me = Show me how
guide-new-kind = A new kind of move. You can watch it first.
guide-safe = Safe to pause
guide-more = More
share = Share
embed-play = Play
embed-guide = Open the full guide
guide-solid = Show it in 3D
guide-done = Done!
guide-done-text = That was { count-moves }, the fewest there can be.
guide-done-strayed = You got there, detour and all.
guide-reverse = Now go back again
guide-then-on = Now put them back
guide-then-off = Now take them off
guide-new = New task
guide-lost = I lost my place
guide-stuck = That ring won't move
found-same = You are just where the guide had you.
found-on-course = You are on course. Carry on from here.
found-wrong-way = You went { count-moves } the wrong way. Carry on from here.
found-behind = You are { count-moves } behind. Carry on from here.
found-ahead = You are { count-moves } ahead. Carry on from here.
found-elsewhere = You are { count-moves } from where the guide had you. Here is the way from there.
found-new-task = The task has changed, so the count starts again.
found-counts-again = The count starts again.

stride = How much at a time?
stride-move = By move
stride-move-about = One move, with what your hands do.
stride-move-offer = Go by single moves
stride-phrase = By phrase
stride-phrase-about = Up to eight moves in a row, then a picture to check.
stride-phrase-offer = Go by phrases
stride-milestone = By milestone
stride-milestone-about = Only the rhyme, until one more ring is done for good.
stride-milestone-offer = Go by the rhyme
stride-keeping-up = You are keeping up. Ready for more at a time?

phrase-new-kind = A dot marks a new kind of move. Tap any move to watch it.
phrase-picture = Afterwards, yours looks like this.
phrase-differs = Mine doesn't
likely-title = Which is yours?
likely-hint = The red rings differ from the picture that you saw.
likely-behind = { count-moves } behind
likely-ahead = { count-moves } ahead
likely-turned-back = { count-moves } the wrong way
likely-none = None of these

milestone = Ring { $ring } { $to ->
        [on] goes on
       *[off] comes off
    } for good { $count ->
        [one] with this move
       *[other] in { $count } moves
    }.
milestone-title = { $move } for good
milestone-picture = { $count ->
        [one] It takes just this move.
       *[other] { $count } moves. The picture shows the last.
    }
milestone-entry = Start at the highlight, with { $move }, and keep repeating.

hands-free = Hands-free
hands-free-advance = What moves it on
hands-free-timer = Timer
hands-free-voice = Voice
hands-free-voice-about = Teach it two words of your own: one to go on, one to wait. This device keeps only their outline, to match against. Nothing is recorded or sent.
hands-free-voice-taught = One of your words goes on. The other waits, and repeats the move. Nothing is recorded or sent.
hands-free-start = Start
hands-free-pause = Pause
hands-free-paused = Paused
hands-free-choices = Hands-free settings
hands-free-close = Close hands-free
hands-free-pace = Seconds per move
hands-free-speak = Speak moves
hands-free-timing = Keeping time
hands-free-asking = Waiting for the microphone…
hands-free-listening = Listening for your word
hands-free-speaking = Speaking…
hands-free-heard = Heard you
hands-free-waiting = Waiting. Take your time.
hands-free-refused = The microphone was not allowed, so here is the timer.
hands-free-no-microphone = No microphone can be used here, so here is the timer.
hands-free-no-voice = This browser can't read moves aloud.
hands-free-no-lock = This browser cannot keep the screen awake, so it may dim.
teach-next = Say your word for going on, such as “next”. Three times, with pauses.
teach-wait = Now your word for waiting, such as “wait”. Three times, with pauses.
teach-count = Heard { $said } of { $takes }
teach-uneven = Those did not sound like one word each. Once more, somewhere quiet.
teach-too-alike = Those two words sound too alike. Choose another pair.
teach-again = Teach again
teach-struggles = Not understood?
beat-ring = { $ring } { $to }
beat-pair = both { $to }
beat-milestone = Start with { $first }. Follow the rhyme until { $last }.

list = All moves
list-jump = Go to move
list-go = Go
list-earlier = Earlier moves
list-later = Later moves
list-for-good = for good
list-groups = A gap in the list is a safe place to pause.
list-print = Print a solution card
list-format = Format
format-text = Text, with pictures
format-compact = Compact: -1 -3 +1
format-zh-steps = Chinese steps: 第001步 第1环下
format-zh-compact = Chinese compact: 下1下3
format-numbers = Ring numbers
format-actions = P, Q and R
format-states = States
format-csv = CSV
format-jsonl = JSON Lines
