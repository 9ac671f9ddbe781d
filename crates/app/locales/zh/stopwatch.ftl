## 计时

watch-title = 给手里的连环计时
watch-start = 点这里或按空格开始
watch-stop = 点这里或按空格停止
watch-discard = 这次不算
watch-discarded = 这次没有记成绩。
watch-running = 正在计时。
watch-stopped = 用时 { $time }。
watch-best = 新纪录：{ $time }！
watch-no-time = 计时期间设备的时钟被往回调了，这次没法记成绩。
watch-give-up = 没解完
watch-not-finished = 这次记为未完成。
watch-too-quick = { $time } 不可能走完 { count-moves }，这次记为未完成，不计成绩。
watch-unsaved = 浏览器没能保存最新的成绩，请导出留存。
watch-task = 项目
watch-task-off = 解下
watch-task-on = 装上
watch-task-there-and-back = 一解一装
discipline-off = 解下 { count-rings }
discipline-on = 装上 { count-rings }
discipline-there-and-back = 一解一装 { count-rings }
watch-link-running = “{ $list }”还在计时。请先停表或作废，再换别的项目。

## 轮次与分段

watch-round = 三次一轮，取最好成绩
watch-round-attempt = 第 { $attempt } 次
watch-round-next = 接下来是第 { $attempt } 次，共 { $count } 次。
watch-round-over = 本轮成绩：{ $time }。
watch-splits = 分段计时
watch-splits-none = 不分段
watch-splits-tap = 用手拍
watch-splits-voice = 用声音
watch-splits-tap-about = 每有一个环到位、不用再动了，就拍一下下面那块，或按回车。没记完也可以直接停表。
watch-splits-voice-about = 每有一个环到位、不用再动了，就说一声往下走的口令。没记完也可以直接停表。
watch-split = 记一段
watch-split-word = 说口令，记一段
watch-refused = 没有得到麦克风权限，分段改为用手拍。
watch-no-microphone = 这里用不了麦克风，分段改为用手拍。
splits-title = 时间花在哪儿
splits-to = 走到
splits-speed = 每秒步数
splits-rest = 结束
splits-slowest = 最慢

## 成绩

times-best = 最快
times-of-five = 5 次平均
times-of-twelve = 12 次平均
times-about = 平均成绩取最近几次，去掉最快和最慢的各一次；未完成的算最慢。
times-list = { $list }的成绩
times-none = 这个项目还没有成绩。
times-more = 更早的成绩
times-delete = 删除 { $time }
times-deleted = 已删除 { $time }。
times-undo = 撤销
times-dnf = 未完成
times-mark = 把 { $time } 记为未完成
times-round-attempt = 一轮中的第 { $attempt } 次
times-round-best = 第 { $attempt } 次，该轮最好
times-aim-mark = { $minutes ->
        [5] 目标 { $time }：照老说法，这就算熟手了。
       *[other] 目标 { $time }：照老说法，再快就很难了。
    }
times-aim-pace = 目标 { $time }：相当于 { $minutes } 分钟解完九连环的速度。
times-aim-met = 五分钟、四分钟解完九连环的速度，你都超过了。
chart-caption = 最近 { $count } 次，从 { $first } 到 { $last }。
chart-best = 历次最好
chart-mark = 目标
times-export = 导出
times-export-csv = 导出为 CSV
times-added-to = “{ $list }”新增 { $count } 条
times-import = 导入
times-imported = 新增 { $added } 条成绩{ $known ->
        [0] 。
       *[other] ，另有 { $known } 条原来就有。
    }
times-refused = 没有导入“{ $file }”，原有成绩不变：{ $reason }。
