## 手順の入力

checker-title = 手順をチェック
checker-hint = 本やサイトのとおりに進めたのに行き詰まったら、手順のほうがまちがっているのかもしれません。そのまま貼り付けるか、ファイルをここにドロップしてください。
checker-list = 手順
checker-placeholder = 1を外す、3を外す、1をはめる…
checker-go = チェック
checker-try = 例で試す
checker-example =
    1を外す、3を外す、1をはめる、2を外す、1を外す、
    5を外す、1をはめる、2をはめる、3をはめる、1をはめる、
    2を外す、1を外す、4を外す、1をはめる、2をはめる、
    1を外す、3をはめる、1をはめる、2を外す、1を外す
checker-long = 長い手順を読み込みました。チェックはできますが、ここでは編集できません。
checker-clear = 消去
checker-options = 手順の書き方を指定
checker-start = スタート
checker-goal = ゴール
checker-from-list = 手順から判断
checker-state-hint = 110100111のように、1番の輪から順に、はまっていれば1、外れていれば0と書きます。all-on、all-offも使えます。
checker-verb-on = 「はめる」の表記
checker-verb-off = 「外す」の表記
checker-symbol-on = はまった輪の記号
checker-symbol-off = 外れた輪の記号
checker-basis = 手の書き方
checker-basis-any = 自動
checker-basis-rings = 番号
checker-basis-actions = P・Q・R
checker-basis-states = 状態
checker-twelve = この手順の「12」は
checker-twelve-either = 自動
checker-twelve-pair = 1番と2番
checker-twelve-ring = 12番の輪

## 判定できない手順

checker-refused = チェックできません。{ $reason }。
checker-too-long = { $limit }MBを超えています
checker-too-long-fix = 一部だけをチェックするか、コマンド「rings check」を使ってください
checker-unreadable = ファイルを読めませんでした。選び直すか、中身を貼り付けてください
checker-ambiguous-fix = 下で「12」の意味を選ぶか、ペアを1+2と書いてください
checker-not-text-fix = 文書や画像から手順をテキストとしてコピーし、ここに貼り付けてください
checker-bad-verbs-fix = 下の表記は、両方入力するか、両方空欄にしてください
checker-bad-symbols-fix = 下の記号は、両方入力するか、両方空欄にしてください
checker-unsure-moves-fix = 下で、手にあたる行を選んでください
checker-unsure-words-fix = { checker-unsure-moves-fix }
checker-unsure-unreadable-fix = { checker-unsure-moves-fix }
checker-unsure-ends-fix = { checker-unsure-moves-fix }
checker-unsure-part-fix = 手以外の言葉を消すか、下の印のままチェックしてください
checker-unsure-start-fix = 下にスタートを入力してください
checker-unsure-top-ring-fix = そうであれば、{ $rings }個の輪のスタートを下に入力してください
checker-lines = 手順の行
checker-tap-lines = 行をタップすると、手かどうかを切り替えられます。
checker-is-move = 手
checker-no-move = 手ではない
checker-go-marked = この印でチェック
checker-files = { $count }件のファイル
checker-all-files = すべてのファイル
checker-give-task = 戻ってスタートを入力すると、課題をそろえられます。
checker-not-opened = 読み込めないか、{ $limit } MB を超えています。
checker-file = ファイルを選ぶ
checker-leave-files = 戻る
checker-unsure-verbs-fix = 「はめる」と「外す」にあたる言葉を下に入力してください
checker-unsure-symbols-fix = はまった輪と外れた輪の記号を下に入力してください
checker-bad-start = スタート：{ $cause }
checker-bad-goal = ゴール：{ $cause }

## 結果

checker-place = { $line }行目、{ $which }
checker-problem = 誤り{ $number }/{ $total }
checker-previous = 前の誤り
checker-next = 次の誤り
checker-before = この手の直前
checker-end = 手順を終えた状態
checker-guide = ここからガイド
checker-your-list = 入力した手順
checker-left-out = 中略
checker-notes = ほかに気づいた点
checker-repaired = 修正した手順
checker-copy = 修正版をコピー
checker-too-many-rings = ここで図と修正版を表示できるのは、輪{ $limit }個までです。それより多いときは、コマンド「rings check --fix」を使ってください。
checker-edit = 手順を編集
checker-found = 手順が{ $count }件見つかりました
checker-all-lists = すべての手順
checker-unjudged = 未判定
