review-record-moves = { $count }手

review-side-white = 白
review-side-black = 黒
review-side-red = 赤
review-side-south = 南
review-side-north = 北

review-reason-losing-line =
    { $length ->
        [3] 3つ
       *[4] 4つ
    }並んでしまい、負けになります。
review-reason-misses-win = { $cell }での勝ちを逃しています。
review-reason-misses-block = { $cell }を止めていないので、{ $opponent }がそこに打って勝ちます。
review-reason-allows-trap =
    追い込みを許します。{ $moves }のあと、{ $side }は{ $cell }で止めるしかなく、{ $length ->
        [3] 3つ
       *[4] 4つ
    }並んでしまいます。
review-reason-misses-trap =
    追い込みを逃しています。{ $moves }のあと、{ $opponent }は{ $cell }で止めるしかなく、{ $length ->
        [3] 3つ
       *[4] 4つ
    }並ぶところでした。
review-reason-allows-double-threat = ダブルリーチを許します。{ $moves }のあと、{ $side }は{ $cell }と{ $other }の両方は止められません。
review-reason-misses-double-threat = ダブルリーチを逃しています。{ $moves }なら、{ $opponent }は{ $cell }と{ $other }の両方は止められませんでした。
review-reason-allows-threat-run = { $cell }から始まる{ $count }回の連続リーチを許し、{ $opponent }の勝ちになります。
review-reason-misses-threat-run = { $cell }から始まる{ $count }回の連続リーチでの勝ちを逃しています。
review-reason-allows-forced-win = { $opponent }に必勝の手順を与えます。
review-reason-misses-forced-win = { $better }から始まる必勝の手順を逃しています。
review-reason-misjudges-swap = パイルールでの最初のコマの価値を見誤っています。
review-reason-wastes-threat = リーチのむだ使いです。{ $cell }で止めた側のほうが得をします。
review-reason-leaves-threat = { $cell }のリーチを止める役を、{ $opponent }にまかせています。
review-reason-costs-safe-cells =
    { $side }の安全なマスが減ります。{ $cell }に置くと{ $length ->
        [3] 3つ
       *[4] 4つ
    }並ぶようになりました。
review-reason-leaves-attacks = { $opponent }のリーチのかけ方が{ $count }通り残ります。{ $better }なら{ $rival }通りでした。
review-reason-builds-too-little = { $side }のリーチのかけ方が{ $count }通りしかありません。{ $better }なら{ $rival }通りでした。
review-reason-wastes-edge-move = { $better }ほど、おもりを生かせていません。
review-reason-loses-turn = ボードが{ $opponent }に傾きます。{ $better }なら手番が続きました。
review-reason-allows-jump-chain = { $count }段進む連続ジャンプ{ $reply }を許します。
review-reason-misses-sidestep = 手番を失わずに{ $next }を準備できる横移動{ $better }を逃しています。
review-reason-gains-less = { $count }段しか進めません。{ $better }なら{ $rival }段でした。
review-reason-gives-time = { $opponent }に{ $reply }の余裕を与えます。
review-reason-weaker-move = { $better }よりも{ $side }の形勢が悪くなります。
