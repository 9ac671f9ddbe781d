## Why a move is next

why-first = Ring 1 is always free.
why-behind = Ring { $lead } is first on the bar, so ring { $ring } is free.
why-pair = Rings 1 and 2 are side by side, so they can go together.
why-not-undo = The only other move undoes your last.
why-not-other = The other move, { $move }, goes the wrong way.

## What the hands do, in three acts

how-first-off-1 = Draw the bar back and lift ring 1 over the tip.
how-first-off-2 = Push the bar forward under the ring.
how-first-off-3 = Drop it edgewise through the slot.
how-first-on-1 = Raise ring 1 edgewise through the slot.
how-first-on-2 = Draw the bar back as far as it goes.
how-first-on-3 = Lower the ring over the tip, and push the bar through it.
how-pair-off-1 = Draw the bar back and lift rings 1 and 2 over the tip.
how-pair-off-2 = Push the bar forward under both.
how-pair-off-3 = Drop both edgewise through the slot.
how-pair-on-1 = Raise rings 1 and 2 edgewise through the slot, together.
how-pair-on-2 = Draw the bar back as far as it goes.
how-pair-on-3 = Lower both over the tip, and push the bar through them.
how-behind-off-1 = Draw the bar back and lift rings { $lead } and { $ring } over the tip.
how-behind-off-2 = Drop ring { $ring } edgewise through the slot.
how-behind-off-3 = Lower ring { $lead } over the tip again, and push the bar through it.
how-behind-on-1 = Draw the bar back and lift ring { $lead } over the tip.
how-behind-on-2 = Raise ring { $ring } edgewise through the slot.
how-behind-on-3 = Lower both over the tip, and push the bar through them.

## The rhymes. A bar parts the words that are lit one by one.

rhyme-two-step-words =
    First the ring that's nearest the end,
    then the lead ring's next-door friend.
    If it's on, it's off and gone;
    if it's off, then put it on.
rhyme-two-step-chinese =
    板上第一环，
    钗头第二环；
    上则下，
    下则上。
rhyme-eight-step-words =
    One | two | one | three | one | two | one.
    Two at the front? The second is gone.
    One on its own? The next goes on.
rhyme-eight-step-chinese =
    一 | 二 | 一 | 三 | 一 | 二 | 一，
    钗头双连下第二，
    独环在钗上后环。
rhyme-twenty-words =
    Both on, | one off, | now the ring behind;
    one on, | both off, | now the ring behind.
rhyme-twenty-chinese =
    上俩 | 下一个， | 再动后一个；
    上一个 | 下俩， | 再动后一个。
