## The stopwatch

watch-title = Time your real puzzle
watch-start = Tap or press Space to start
watch-stop = Tap or press Space to stop
watch-discard = Discard this run
watch-discarded = That run was discarded.
watch-running = The stopwatch is running.
watch-stopped = Your time: { $time }.
watch-best = A new best: { $time }!
watch-no-time = This device's clock was set back during the run, so there is no time to keep.
watch-give-up = Did not finish
watch-not-finished = That one did not finish.
watch-too-quick = { $time } is too quick for { count-moves }, so it is marked DNF and does not count.
watch-unsaved = The browser would not save your latest times. Export them to keep them.
watch-task = Task
watch-task-off = Off
watch-task-on = On
watch-task-there-and-back = There and back
discipline-off = { count-rings } off
discipline-on = { count-rings } on
discipline-there-and-back = { count-rings } there and back
watch-link-running = The stopwatch is still running for { $list }. Stop or discard that run before you time another task.

## Rounds and splits

watch-round = Round of three: the best counts
watch-round-attempt = Attempt { $attempt }
watch-round-next = Next: attempt { $attempt } of { $count }.
watch-round-over = The round's result: { $time }.
watch-splits = Splits
watch-splits-none = None
watch-splits-tap = By tap
watch-splits-voice = By voice
watch-splits-tap-about = As each ring reaches its place for good, hit the lower pad or Enter. You can stop without taking them all.
watch-splits-voice-about = As each ring reaches its place for good, say your word for going on. You can stop without taking them all.
watch-split = Split
watch-split-word = Split: say your word
watch-refused = The microphone was not allowed, so splits are by tap.
watch-no-microphone = No microphone can be used here, so splits are by tap.
splits-title = Where the time went
splits-to = Up to
splits-speed = Moves a second
splits-rest = The end
splits-slowest = slowest

## The times

times-best = Best
times-of-five = Average of 5
times-of-twelve = Average of 12
times-about = An average takes your latest times and leaves out their fastest and slowest. One that did not finish (DNF) is the slowest.
times-list = Your times for { $list }
times-none = No times here yet.
times-more = Earlier times
times-delete = Delete { $time }
times-deleted = Deleted { $time }.
times-undo = Undo
times-dnf = DNF
times-mark = { $time } did not finish
times-round-attempt = Attempt { $attempt } of a round
times-round-best = Attempt { $attempt }, best of its round
times-aim-mark = { $minutes ->
        [5] Aim for { $time }, the traditional mark of a skilled solver.
       *[other] Aim for { $time }, which tradition says is hard to beat.
    }
times-aim-pace = Aim for { $time }: the pace of nine rings in { $minutes } minutes.
times-aim-met = You have beaten both traditional marks: the pace of nine rings in five minutes, and in four.
chart-caption = Your last { $count } times, from { $first } to { $last }.
chart-best = Best so far
chart-mark = Aim
times-export = Export
times-export-csv = Export as CSV
times-added-to = { $count } in the list for { $list }
times-import = Import
times-imported = Times added: { $added }. Already here: { $known }.
times-refused = Nothing was imported from “{ $file }”, and your times are unchanged: { $reason }.
