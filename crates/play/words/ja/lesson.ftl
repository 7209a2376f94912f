lesson-yavalath-four-wins-title = 4つで勝ち
lesson-yavalath-four-wins-text = 空いている好きなマスに、交代でコマを1つずつ置きます。自分の色を一直線に4つ並べたら勝ちです。
lesson-yavalath-four-wins-task = あなたは白です。4つ並べましょう。
lesson-yavalath-four-wins-retry = 真ん中の段を見てください。コマがつながるマスが1つあります。
lesson-yavalath-four-wins-done = 4つ並びました。あなたの勝ちです。

lesson-yavalath-three-loses-title = 3つで負け
lesson-yavalath-three-loses-text = ここがこのゲームのおもしろいところです。ちょうど3つ並べると、その場で負けになります。だから、端から順に4つ並べることはできません。
lesson-yavalath-three-loses-task = 試しに、3つ並べてみましょう。
lesson-yavalath-three-loses-retry = 安全な手ですが、今回はわざと負けてみます。2つ並んだコマをのばしましょう。
lesson-yavalath-three-loses-done = 黒の勝ちです。これからは、2つ並んだペアの両端に気をつけましょう。

lesson-yavalath-block-title = リーチを止める
lesson-yavalath-block-text = 一直線上にコマが3つとすき間が1つある形を「リーチ」といいます。すき間を埋めれば4つ並ぶので、すぐに止めなければなりません。
lesson-yavalath-block-task = 黒が4つ並べるのを止めましょう。
lesson-yavalath-block-retry = それでは、黒がcの段のすき間を埋めて勝ってしまいます。
lesson-yavalath-block-done = リーチをかけられたら、止めるしかありません。つまり、リーチを使えば相手を誘導できます。

lesson-yavalath-gap-title = すき間
lesson-yavalath-gap-text = 「コマ・すき間・コマ」が基本の形です。安全なうえに、どちらかの端にもう1つ置けばリーチになります。
lesson-yavalath-gap-task = 自分のコマから一直線上に、1マス空けて置きましょう。
lesson-yavalath-gap-retry = e5からまっすぐ2マス先に置きましょう。
lesson-yavalath-gap-done = これでリーチのかけ方が2通りできました。いちばん効くときに使いましょう。

lesson-yavalath-forcing-trap-title = 追い込み
lesson-yavalath-forcing-trap-text = いちばん大事な勝ち方です。相手が止めると3つ並んでしまうマスに、リーチをかけます。いま、e5の両どなりに黒のコマがあります。
lesson-yavalath-forcing-trap-task = 黒がe5に打つしかないようにしましょう。
lesson-yavalath-forcing-trap-retry = すき間の形のどちらかの端にコマを足して、e5で4つ並ぶようにしましょう。
lesson-yavalath-forcing-trap-done = 黒は止めるしかなく、止めたら3つ並んでしまいました。

lesson-yavalath-double-threat-title = ダブルリーチ
lesson-yavalath-double-threat-text = 1手で2つのリーチをかければ、相手は防げません。止められるのは片方だけだからです。
lesson-yavalath-double-threat-task = 2組のペアの延長線が交わるマスを見つけて、勝ちましょう。
lesson-yavalath-double-threat-retry = それぞれのペアの線を、空きマス1つの先までたどり、交わるところを探しましょう。
lesson-yavalath-double-threat-done = すき間は2つ。でも、相手が置けるコマは1つだけです。

lesson-yavalath-triangle-title = 三角形
lesson-yavalath-triangle-text = コマを固めて置くと、自分が危なくなります。黒の三角形にはペアが3組あるので、まわりの6マスは、置くと3つ並んでしまいます。見落としやすい方向もあります。
lesson-yavalath-triangle-task = そのどれかに、黒を追い込みましょう。
lesson-yavalath-triangle-retry = 黒のペアの端がすき間になるようなリーチを探しましょう。
lesson-yavalath-triangle-done = 自分のコマは離して置き、相手のコマの固まりをねらいましょう。

lesson-yavalath-no-safe-cell-title = 安全なマスがない
lesson-yavalath-no-safe-cell-text = パスはできません。終盤になると、安全なマスがなくなっていきます。これも追い込みです。安全なマスがなくなった人は、3つ並べるしかありません。
lesson-yavalath-no-safe-cell-task = 黒の最後の安全なマスをうばいましょう。
lesson-yavalath-no-safe-cell-retry = 黒になったつもりで、空きマスを1つずつ調べましょう。3つ並ばないマスは1つだけです。
lesson-yavalath-no-safe-cell-done = ボードが埋まってきたら、安全なマスを数えましょう。

lesson-yavalath-first-win-title = はじめての勝利
lesson-yavalath-first-win-text = リーチは続けてかけられます。そのたびに黒をねらったマスに打たせて、最後は止めると3つ並ぶようにします。
lesson-yavalath-first-win-task = 毎回リーチをかけて、勝ちきりましょう。
lesson-yavalath-first-win-retry = それでは黒に余裕ができます。黒がどこで止めるかを思いうかべましょう。
lesson-yavalath-first-win-done = これがYavalathの勝ち方です。さあ、対局してみましょう。

lesson-yali-race-title = レース
lesson-yali-race-text = あなたは手前の南です。8個の玉をすべて、先に向こう側の2段へ運んだほうが勝ちです。玉はまっすぐ前か斜め前に1つ進めます（ステップ）。後ろには戻れません。
lesson-yali-race-task = 玉を前に進めましょう。
lesson-yali-race-retry = それでは同じ段のままです。上に向かって進めましょう。
lesson-yali-race-done = 玉の重さで、ボードが北に傾きました。傾きについては、あとで説明します。

lesson-yali-jumps-title = ジャンプ
lesson-yali-jumps-text = 玉は、となりの玉をどちらの色でも飛び越えて、そのすぐ先の空いた穴に入れます。飛び越えた玉は取りません。
lesson-yali-jumps-task = いちばん後ろの段の玉でジャンプしましょう。
lesson-yali-jumps-retry = それはステップです。1段目の玉を持って、行ける場所を見てみましょう。
lesson-yali-jumps-done = 1手で2段進みました。

lesson-yali-chains-title = 連続ジャンプ
lesson-yali-chains-text = ジャンプのあとは、前や斜め前に続けてジャンプでき、好きなところで止まれます。1つおきに並んだ玉は、どちらのプレイヤーも使える「はしご」になります。
lesson-yali-chains-task = 3回の連続ジャンプで、ボードを渡りましょう。
lesson-yali-chains-retry = もっと遠くまで行けます。b2、b4、c6を飛び越えましょう。
lesson-yali-chains-done = 北のはしごを使って、一気に6段進みました。

lesson-yali-tilt-title = 傾き
lesson-yali-tilt-text = 手番は交互ではありません。玉が1段動くごとに重さが1移り、下がっている側の番になります。水平なら、いま動かした人がもう一度動かします。北のジャンプで、ボードはあなたの側に2傾いています。
lesson-yali-tilt-task = 3回続けて前進しましょう。
lesson-yali-tilt-retry = それでは、すぐに北へ傾いてしまいます。まずは小さく進みましょう。
lesson-yali-tilt-done = 小さく進めば手番が続きます。いちばん長いジャンプは最後にとっておきましょう。

lesson-yali-edge-moves-title = おもり移動
lesson-yali-edge-moves-text = 右側のレールにある玉は、あなたの「おもり」です。いちばん奥の段に着くと、おもり移動ができます。おもりを1個、ステップかジャンプで手前に動かして、ボードを自分側に傾けます。
lesson-yali-edge-moves-task = 8段目まで進んでから、おもりを動かしましょう。
lesson-yali-edge-moves-retry = a7の玉を最後の段へ進め、スキップせずにおもりを動かしましょう。
lesson-yali-edge-moves-done = おもりを動かすたびに、レースで進める手が増えます。

lesson-yali-sideways-title = 横移動
lesson-yali-sideways-text = 両端それぞれの2段では、横にもステップやジャンプができます。重さは移らないので、手番はそのままです（続けて8回まで）。前進できる手がないときはパスもでき、傾きに関係なく、相手が1回前進するまで相手の番になります。
lesson-yali-sideways-task = 最後の玉が入る場所を空けて、勝ちましょう。
lesson-yali-sideways-retry = それでは北が先にゴールします。a6のとなりの穴が空くようにしましょう。
lesson-yali-sideways-done = 横移動では手番を失いません。最後の玉の道を作るのに使いましょう。

lesson-yali-advanced-rules-title = 上級ルール
lesson-yali-advanced-rules-text = 上級ルールでは、おもりは3個です。フィールドの中ほどにある相手の玉を飛び越えたときにも、おもり移動ができます。3個とも手前まで運んだら、代わりに相手のおもりを引き戻します。
lesson-yali-advanced-rules-task = 北の玉を飛び越えてから、おもりを動かしましょう。
lesson-yali-advanced-rules-retry = b4を飛び越え、スキップせずにおもりを動かしましょう。
lesson-yali-advanced-rules-done = このルールでは、中ほどに1個だけ残した玉は、相手へのプレゼントになってしまいます。

lesson-yali-first-win-title = はじめての勝利
lesson-yali-first-win-text = どちらも、あと2個でゴールです。傾きをよく見て、ジャンプ、横移動、おもり移動をすべて使いましょう。
lesson-yali-first-win-task = 先にゴールしましょう。
lesson-yali-first-win-retry = それでは、北が先にゴールできます。手番を続ける方法を探しましょう。
lesson-yali-first-win-done = レースに勝ちました。これでルールはすべて覚えました。
