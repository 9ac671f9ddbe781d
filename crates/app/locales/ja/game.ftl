## プレイ中

game-moves = 手数
game-shortest = 最短
game-time = タイム
game-goal = ゴール
game-number = { $count }
game-undo = 戻す
game-redo = 進む
game-hint = ヒント
game-restart = 最初から
game-solve = 自動で解く
game-warn = 逆方向に進んだら知らせる
game-wrong-way = その手ではゴールから遠ざかります。
game-rule = 動かせるのは、1番の輪と、はまっている最初の輪のすぐ次の輪です。
game-restarted = スタートに戻りました。「戻す」で取り消せます。
game-left = あと{ count-moves }です。
game-tens = 続けて数字を押します。1は11番、0は20番です。
game-speed-shown = 毎秒{ $count }手

## 操作できない理由

game-not-paired = このゲームでは、輪を1個ずつ動かします。
game-over = もうゴールしています。もう一度遊ぶには「最初から」を選んでください。
game-no-undo = 戻せる手がありません。
game-no-redo = やり直せる手がありません。
game-not-started = すでにスタートの状態です。

## クリア後

game-solved = クリア！
game-already-there = このゲームは、最初からゴールの状態です。
game-perfect = { count-moves }。これが最短です。
game-longer = { count-moves }。最短の{ $shortest }手より{ $extra }手多くかかりました。
game-missed-pairs = 後戻りはありませんでしたが、1番と2番を一緒に動かせる場面がまだありました。
game-hints = ヒントを{ $count }回使いました。
game-solver-moves = { count-moves }は自動で進めました。
game-turns = { $count }回、後戻りしました。
game-longest-turns = そのうち、長かった{ $count }回を示します。
game-turn = { $step }手目「{ $move }」：逆方向に{ count-moves }

## 画面

game-begin = 輪をタップして動かそう
game-last = { $step }手目
game-pair = 1番と2番
game-new = 新規ゲーム
game-again = もう一度
game-replay = リプレイ
game-start = スタート
game-random = ランダム
game-setup-hint = どちらの図も、輪をタップして好きな状態にできます。
game-go = ゲーム開始
game-setup-summary = { count-moves }で解けます。
game-setup-same = スタートとゴールが同じです。
game-watching = 自動再生中 · 自分のゲームは{ count-moves }のままです
game-only-watching = 今は再生中です。続きを遊ぶには、自分のゲームに戻ってください。
game-stop-watching = 自分のゲームへ
game-take-over = ここから遊ぶ
game-no-take-over = 続きを遊べるのは、自分の最後の手からゴールまでの間です。
game-recent = { count-moves }まで進行
game-recent-solved = { count-moves }でクリア（{ $time }）
game-position = 手数
game-position-shown = { $step } / { $total }
game-speed = 速さ
game-run = 再生
game-pause = 一時停止

## キー：キーの名前、半角スペース、働きの順

game-keys-rings = { $count ->
        [1] 1 輪を動かす
       *[other] 1–{ $count } 輪を動かす
    }
game-keys-ten = 0 10番
game-keys-tens = +1…+0 11〜20番
game-keys-pair = B 1番と2番
game-keys-common = H ヒント · U 戻す · Y 進む · R 最初から · A 自動で解く
