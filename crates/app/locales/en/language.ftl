## What the code needs to know of the language. The build reads this group, so each is one plain line.

language-name = English
# The locales that get it. The one with * is everyone's last resort.
language-serves = en C POSIX *
# The country, as in a domain name, whose old encodings to expect in a file. It may be empty.
language-region = {""}
# What a student may write round an answer in the quiz, in lower case.
language-before-answer = the answer is|answer is|answer|it takes|it is|at least|a minimum of|minimum
language-after-answer = moves|move|steps|step|grains|grain

## How it is shown and spoken

# The page's `lang`, which picks the forms of shared characters, hyphens and dates.
language-html = en
# For the voice, and the folder of the manual page.
language-locale = en
# CSS, in place of the values at the top of web/src/styles/base.css.
language-style = {""}
number-group = ,
number-point = .
size-units = B kB MB GB TB PB
time-separator = {" "}
before-colon = {""}
