## ストップウォッチ

watch-title = 実物でタイムを計る
watch-start = タップかスペースキーでスタート
watch-stop = タップかスペースキーでストップ
watch-discard = この計測を破棄
watch-discarded = 計測を破棄しました。
watch-running = 計測中です。
watch-stopped = タイムは{ $time }です。
watch-best = 自己ベスト更新：{ $time }！
watch-no-time = 計測中に端末の時計が戻されたため、タイムを記録できません。
watch-give-up = リタイア
watch-not-finished = 今回はリタイアです。
watch-too-quick = { $time }で{ count-moves }は速すぎるため、リタイア扱いにしました。
watch-unsaved = 最新の記録をブラウザに保存できませんでした。書き出して残してください。
watch-task = 種目
watch-task-off = 外す
watch-task-on = はめる
watch-task-there-and-back = 往復
discipline-off = { count-rings }を外す
discipline-on = { count-rings }をはめる
discipline-there-and-back = { count-rings }で往復
watch-link-running = 「{ $list }」をまだ計測中です。別の種目を計る前に、止めるか破棄してください。

## ラウンドとラップ

watch-round = 3回計ってベストを採用
watch-round-attempt = { $attempt }回目
watch-round-next = 次は{ $count }回中の{ $attempt }回目です。
watch-round-over = このラウンドの記録は{ $time }です。
watch-splits = ラップ
watch-splits-none = なし
watch-splits-tap = タップ
watch-splits-voice = 声
watch-splits-tap-about = 輪が1個確定するたびに、下のパッドかEnterを押します。ラップを全部取らなくても止められます。
watch-splits-voice-about = 輪が1個確定するたびに、進むときの合言葉を言います。ラップを全部取らなくても止められます。
watch-split = ラップ
watch-split-word = 合言葉でラップ
watch-refused = マイクが許可されなかったので、ラップはタップで取ります。
watch-no-microphone = ここではマイクを使えないので、ラップはタップで取ります。
splits-title = タイムの内訳
splits-to = 区間
splits-speed = 毎秒の手数
splits-rest = 最後まで
splits-slowest = 最も遅い

## 記録

times-best = ベスト
times-of-five = 5回平均
times-of-twelve = 12回平均
times-about = 平均は、直近の記録から最も速いものと最も遅いものを除いて計算します。リタイア（DNF）は最も遅い記録として扱います。
times-list = 「{ $list }」の記録
times-none = まだ記録がありません。
times-more = 以前の記録
times-delete = { $time }を削除
times-deleted = { $time }を削除しました。
times-undo = 元に戻す
times-dnf = DNF
times-mark = { $time }をリタイア扱いにする
times-round-attempt = ラウンドの{ $attempt }回目
times-round-best = { $attempt }回目、ラウンドのベスト
times-aim-mark = { $minutes ->
        [5] 目標は{ $time }。昔から上級者の目安とされるタイムです。
       *[other] 目標は{ $time }。これを切るのは難しいと、昔からいわれています。
    }
times-aim-pace = 目標は{ $time }。9個の輪を{ $minutes }分で解くペースです。
times-aim-met = 9個の輪を5分、4分で解くペースという昔からの目安を、両方ともクリアしました。
chart-caption = 直近{ $count }回の記録（{ $first }から{ $last }まで）。
chart-best = 自己ベスト
chart-mark = 目標
times-export = 書き出す
times-export-csv = CSVで書き出す
times-added-to = 「{ $list }」に{ $count }件
times-import = 読み込む
times-imported = 追加した記録は{ $added }件、すでにあった記録は{ $known }件です。
times-refused = 「{ $file }」からは何も読み込んでいません。今の記録はそのままです。{ $reason }。
