## 代码需要知道的语言信息，说明见 en/language.ftl

language-name = 简体中文
language-serves = zh zh-Hans cmn
language-region = cn
language-before-answer = 答案是|答案为|答案|答|至少|最少|需要|一共|总共|共|要|是|为
language-after-answer = 麦子|步|次|粒|个

## 显示与朗读

language-html = zh-Hans
language-locale = zh-CN
# 中文字体在前，引号和破折号才是全角的。
language-style =
    --sans: 'PingFang SC', 'Hiragino Sans GB', 'Noto Sans CJK SC', 'Microsoft YaHei', system-ui, sans-serif;
    --serif: 'Songti SC', 'Noto Serif CJK SC', 'Source Han Serif SC', var(--sans);
    --slant: normal; --acts: cjk-heavenly-stem; --heading-breaks: keep-all;
    --prose-leading: 1.75; --brand-spacing: 0.14em
number-group = ,
number-point = .
size-units = B kB MB GB TB PB
time-separator = {" "}
before-colon = {""}
