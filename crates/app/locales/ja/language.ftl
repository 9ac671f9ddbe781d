## プログラムが使う言語の情報。説明は en/language.ftl にある

language-name = 日本語
language-serves = ja
language-region = jp
language-before-answer = 答えは|答え|解答|最短|最少|少なくとも|全部で|合計
language-after-answer = です|手|回|粒|個

## 表示と読み上げ

language-html = ja
language-locale = ja
language-style =
    --sans: 'Hiragino Sans', 'Noto Sans CJK JP', 'Yu Gothic UI', Meiryo, system-ui, sans-serif;
    --serif: 'Hiragino Mincho ProN', 'Noto Serif CJK JP', 'Yu Mincho', var(--sans);
    --slant: normal; --acts: katakana; --heading-breaks: auto-phrase;
    --prose-leading: 1.75; --brand-spacing: 0.14em; line-break: strict
number-group = ,
number-point = .
size-units = B kB MB GB TB PB
time-separator = {""}
before-colon = {""}
