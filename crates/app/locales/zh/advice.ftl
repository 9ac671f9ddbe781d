## 为什么走这一步

why-first = 第 1 环随时都能动。
why-behind = 钗头第一环是第 { $lead } 环，紧跟其后的第 { $ring } 环就能动。
why-pair = 第 1、2 环正好挨在一起，可以一起动。
why-not-undo = 要是动另一个能动的环，就退回上一步了。
why-not-other = 另一种走法是{ $move }，那会越走越远。

## 手上怎么做，各分三下

how-first-off-1 = 把钗往回抽，让第 1 环绕过钗头提上来。
how-first-off-2 = 把钗从这个环下面推回去。
how-first-off-3 = 把环侧过来，从钗缝中间放下去。
how-first-on-1 = 把第 1 环侧过来，从钗缝中间穿上来。
how-first-on-2 = 把钗往回抽到头。
how-first-on-3 = 让环绕过钗头落下，再把钗穿过去。
how-pair-off-1 = 把钗往回抽，让第 1、2 环绕过钗头提上来。
how-pair-off-2 = 把钗从两个环下面推回去。
how-pair-off-3 = 把两个环侧过来，一起从钗缝中间放下去。
how-pair-on-1 = 捏住第 1、2 环，一起从钗缝中间穿上来。
how-pair-on-2 = 把钗往回抽到头。
how-pair-on-3 = 让两个环绕过钗头落下，再把钗穿过去。
how-behind-off-1 = 把钗往回抽，让第 { $lead }、{ $ring } 环绕过钗头提上来。
how-behind-off-2 = 把第 { $ring } 环侧过来，从钗缝中间放下去。
how-behind-off-3 = 让第 { $lead } 环绕过钗头落下，重新穿上。
how-behind-on-1 = 把钗往回抽，让第 { $lead } 环绕过钗头提上来。
how-behind-on-2 = 把第 { $ring } 环侧过来，从钗缝中间穿上来。
how-behind-on-3 = 让两个环一起绕过钗头落下，再把钗穿过去。

## 口诀。竖线隔开逐个点亮的词。

rhyme-two-step-words = { rhyme-two-step-chinese }
rhyme-two-step-chinese =
    板上第一环，
    钗头第二环；
    上则下，
    下则上。
rhyme-eight-step-words = { rhyme-eight-step-chinese }
rhyme-eight-step-chinese =
    一 | 二 | 一 | 三 | 一 | 二 | 一，
    钗头双连下第二，
    独环在钗上后环。
rhyme-twenty-words = { rhyme-twenty-chinese }
rhyme-twenty-chinese =
    上俩 | 下一个， | 再动后一个；
    上一个 | 下俩， | 再动后一个。
