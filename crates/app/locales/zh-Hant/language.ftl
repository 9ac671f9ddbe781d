## 程式需要知道的語言資訊，說明見 en/language.ftl

language-name = 繁體中文
language-serves = zh-Hant zh-TW zh-HK zh-MO zh-CHT cmn-Hant cmn-TW yue
language-region = tw
language-before-answer = 答案是|答案為|答案|答|至少|最少|需要|總共|一共|共|要|是|為
language-after-answer = 麥粒|麥子|步|次|粒|個

## 顯示與朗讀

language-html = zh-Hant
language-locale = zh-TW
language-style =
    --sans: 'PingFang TC', 'Noto Sans CJK TC', 'Microsoft JhengHei', system-ui, sans-serif;
    --serif: 'Songti TC', 'Noto Serif CJK TC', 'Source Han Serif TC', var(--sans);
    --slant: normal; --acts: cjk-heavenly-stem; --heading-breaks: keep-all;
    --prose-leading: 1.75; --brand-spacing: 0.14em
number-group = ,
number-point = .
size-units = B kB MB GB TB PB
time-separator = {" "}
before-colon = {""}
