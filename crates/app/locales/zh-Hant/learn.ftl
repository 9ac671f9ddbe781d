## 目錄

learn-title = 九連環的原理
learn-about = 每一課都不長，先動手試試，再回答一個問題。從兩種動作講起，有國高中的數學程度就夠了。
learn-contents = 所有課程
learn-place = 第 { $lesson } 課，共 { $lessons } 課
learn-turn = 其他課程
learn-prev = 上一篇
learn-next = 下一篇
learn-question = 想一想
learn-right = 答對了。
learn-wrong = 不對，答案是「{ $answer }」。

learn-moves = 兩種動作
learn-moves-about = 認識各個零件，先解三連環，再解五連環。
learn-path = 只有一條路
learn-path-about = 所有狀態排成一條線，該往哪一端走？
learn-wallis = 大題拆小題
learn-wallis-about = 沃利斯的遞迴、一般項，以及為什麼剛好是九個環。
learn-gray = 會數數的環
learn-gray-about = 用格雷碼和格羅斯數，算出還差多少步。
learn-counts = 兩種算法
learn-counts-about = 書上的步數為什麼不一樣。
learn-grains = 麥粒與河內塔
learn-grains-about = 棋盤和河內塔裡，藏著同一串數。
learn-recurrences = 遞迴數列
learn-recurrences-about = 輸入遞迴關係式，看它一步一步解出來。
learn-history = 歷史與傳說
learn-history-about = 哪些只是故事，哪些有據可查。
learn-calculator = 計算機
learn-calculator-about = 任意兩個狀態相隔幾步，附解答過程。
learn-quiz = 習題
learn-quiz-about = 立即批改，每題都有詳解。

lesson-ring = 第 { $ring } 環

## 兩種動作

lesson-moves-intro = 目標是把所有的環從劍上解下來。點一個零件，看看它在哪裡。
lesson-parts = 零件
lesson-part-bar = 劍
lesson-part-bar-about = 細長的金屬框，口訣裡叫做「釵」。一端是劍尖，一端是劍柄，中間有一道縫。
lesson-part-rings = 環
lesson-part-rings-about = 環號從劍尖數起。套在劍上叫「上」，垂在劍下叫「下」。
lesson-part-rods = 桿
lesson-part-rods-about = 每個環連著一根桿，這根桿又從後一個環裡穿過。環環相扣，難就難在這裡。
lesson-part-base = 板
lesson-part-base-about = 把所有的桿串成一排，每個環都跑不掉。
lesson-moves-try-title = 能動的環最多兩個
lesson-moves-try = 第 1 環隨時能動。從劍尖數起，第一個在劍上的環叫做「領頭環」；緊接在它後面的那一環也能動。其餘的環都被鎖住了。另外有個省事的方法：第 1、2 環都在上或都在下時，可以一起動。
lesson-moves-P = 第 1 環
lesson-moves-Q = 領頭後一環
lesson-moves-R = 1、2 環一起
lesson-moves-start = 試著把環全部解下來。可以點環，也可以點按鈕。
lesson-moves-made = 第 { $count } 步：{ $move }
lesson-moves-done = 全部解下，用了 { count-moves }。一次動一環最少 { $single } 步，兩環一起動最少 { $paired } 步。
lesson-moves-more = 再試試 { count-rings }
lesson-moves-ask = { count-rings }裡，只有第 { $on } 環在劍上。除了第 1 環，還有哪個環能動？
lesson-moves-reason = 第 { $lead } 環是領頭環，緊接在它後面的是第 { $ring } 環。第 { $ring } 環在劍下也沒關係，可以把它裝上去。

## 只有一條路

lesson-path-intro = 每個狀態最多只有兩種走法，所以沒有岔路：{ count-rings }的 { $states } 個狀態，全排在一條線上。下圖每一直行是一個狀態，黃銅色表示環在劍上。左右拖曳看看。
lesson-path-line = 在路上的位置
lesson-path-place = 離全下 { count-moves }
lesson-path-dead-end = 盡頭
lesson-path-home = 朝全下走
lesson-path-away = 朝盡頭走
lesson-path-end = 路走到底了
lesson-path-arrived = 環全都下來了，這裡是路的一端。
lesson-path-odd = 劍上有 { $count } 個環，是奇數，要解下就先動第 1 環：{ $move }。
lesson-path-even = 劍上有 { $count } 個環，是偶數，要解下就先動領頭環的後一環：{ $move }。
lesson-path-trap-title = 全上還在途中
lesson-path-trap = 新買的九連環其實停在這條路的途中。往一端走 { $single } 步是全下；往另一端走也一樣順手，可是 { $beyond } 步之後只剩末環在劍上，就再也走不下去了。
lesson-path-repeat-title = 同一個動作不連做兩次
lesson-path-repeat = 連做兩次，環回到原處，等於沒走。只要兩種動作輪流做，就一定在往前走。
lesson-path-way-title = 數一數，就知道方向
lesson-path-way = 每走一步，劍上的環就多一個或少一個，奇偶交替；兩種動作也正好交替。最後一步是下第 1 環，那時劍上只有一個環。所以朝全下走的一路上，都是奇數動第 1 環，偶數動領頭環的後一環。
lesson-path-ask = 拿起一副連環，共 { count-rings }，第 { $on } 環在劍上。想全部解下，第一步該怎麼走？

## 沃利斯遞迴

lesson-wallis-intro = 末環要下來，它前面只能留下緊鄰的那一環。所以先解下更前面的環，再下末環，然後把前面的環裝回去，剩下的就是少一個環的連環。沃利斯發現，這裡的每一段都是同樣的問題，只是規模小一點。點其中一段，把它展開。
lesson-wallis-whole = 解下 { $rings } 個環：{ count-moves }
lesson-wallis-block = { $name }：{ count-moves }
lesson-wallis-before = 這段之前
lesson-wallis-after = 這段之後
lesson-wallis-show = 連環的樣子
lesson-wallis-key = 箭頭向下是解下這些環，向上是裝回去；下面的數是步數。
lesson-wallis-leaps-title = 飛躍
lesson-wallis-leaps = 圓形的那一段叫做「飛躍」：只用一步，就讓後面的環越過隔壁的環下來。不斷展開第一段，就能看到開頭的一連串飛躍。每次都隔一個環，所以環數是奇數要先下第 1 環，是偶數要先下第 2 環。
lesson-wallis-at = 在第幾步飛躍
lesson-wallis-proof-title = 從分段到一般項
lesson-wallis-nine-title = 為什麼是九個環
lesson-wallis-nine = 每多一個環，步數大約就加倍。以每秒一步計算，五個環只要 { $five }，不過癮；十五個環要 { $fifteen }，太累人；九個環要 { $nine }，剛好是喝杯茶的時間。何況「九」本來就有「極多」的意思。
lesson-wallis-time = 以每秒一步計
lesson-wallis-ask = 解八個環要 { $eight } 步，解九個環要 { $nine } 步。解十個環要多少步？
lesson-wallis-reason = 解下前八個，下第 10 環，裝回前八個，再解下前九個：{ $eight } + 1 + { $eight } + { $nine } = { $ten }。

## 格雷碼與格羅斯數

lesson-gray-intro = 一個狀態離全下的步數，叫做它的序號。不必真的去解，看著環就能算出來。點選環來擺出任意狀態，再從末環起一位一位計算。
lesson-gray-method = 方法
lesson-gray-start-gray = 從末環寫起，上記 1，下記 0，就是序號的格雷碼。現在把它化為二進位。
lesson-gray-start-gros = 格羅斯的方法是從末環起替每個環標上數字，標出來的就是序號的二進位表示法。
lesson-gray-worth = 位值
lesson-gray-next = 算下一位
lesson-gray-all = 全部算出
lesson-gray-keep = 第 { $ring } 環：左邊有 { $ones } 個 1，是偶數，不變，{ $was } 還是 { $digit }。
lesson-gray-flip = 第 { $ring } 環：左邊有 { $ones } 個 1，是奇數，要變，{ $was } 變成 { $digit }。
lesson-gros-first = 第 { $ring } 環是遇到的第一個在劍上的環，標 { $digit }。
lesson-gros-next = 第 { $ring } 環在劍上，換個數字，改標 { $digit }。
lesson-gros-none = 第 { $ring } 環在劍下，之前也沒有環在劍上，標 { $digit }。
lesson-gros-repeat = 第 { $ring } 環在劍下，照抄剛才的數字，標 { $digit }。
lesson-gray-sum = 把最後一列加起來：這個狀態離全下 { count-moves }。
lesson-gray-wheel-title = 編碼盤上的格雷碼
lesson-gray-wheel = 把那條路彎成一個圓，第 1 環放在最外圈，就成了機器裡測量旋轉角度的編碼盤。轉轉看：相鄰兩格只有一圈不同，即使剛好讀到分界線上，誤差也很小。換成二進位，就可能有好幾位同時改變。
lesson-gray-wheel-described = 格雷碼編碼盤，目前轉到 { $gray }
lesson-gray-turn = 轉動
lesson-gray-ask = { count-rings }裡，第 { $on } 環在劍上。每次動一個環，離全下還有多少步？
lesson-gray-reason = 從末環寫起是 { $gray }，依「奇變偶不變」化為二進位 { $binary }，也就是 { $rank }。

## 兩種算法

lesson-counts-intro = 解九連環，有的書說要 { $single } 步，有的書說要 { $paired } 步，其實是同一個解法。一步一步走下去，看看兩個數字的差距怎麼拉開。
lesson-counts-single = 一環算一步
lesson-counts-paired = 1、2 環算一步
lesson-counts-along = 解到哪裡
lesson-counts-at = 基本玩法 { $single } 步，簡單玩法 { $paired } 步
lesson-counts-step = 下一步
lesson-counts-back = 退一步
lesson-counts-why-title = 差的步數到哪裡去了
lesson-counts-why = 第 1、2 環連續同上或同下時，熟練的人會一次完成。每八步裡有兩次這樣的機會，八步就變成六步。九個環總共有 { $pairs } 次，{ $single } − { $pairs } = { $paired }。
lesson-counts-which = 兩種算法都對，說清楚用的是哪一種就好。這裡預設一環算一步，叫做基本玩法；兩環合起來算一步的叫做簡單玩法。
lesson-counts-ask = 解七個環，基本玩法要 { $single } 步，簡單玩法要 { $paired } 步。第 1、2 環一起動了多少次？
lesson-counts-reason = 每次一起動，都剛好省下一步，{ $single } − { $paired } = { $pairs }。

## 上課投影

present = 投影
present-keys = 按 →、空白鍵或簡報筆往下，按 ← 返回。答案要再按一下才出現。
present-scan = 掃描一起看
present-reveal = 看答案
present-free = 哪些環能動？
present-states = { count-rings }一共有多少種狀態？
present-states-answer = { $states } 種，全都排在一條路上。
present-way = 要全解下來，先動哪個環？
present-moves = 解下 { count-rings }要多少步？
present-rank = 這個樣子離全下有多少步？
present-paired = 第 1、2 環一起動只算一步呢？
present-grains = 把前一格加倍，再加上這一格原有的。第 { $square } 格最後有幾粒？
present-tower = 下一步動哪個盤，哪個環？
present-rule = 每個數怎樣由前兩個數算出來？
present-formula = 有沒有直接算的公式？
