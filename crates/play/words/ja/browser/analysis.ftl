analysis-thinking = 考え中…
analysis-engine-off = エンジンはオフです
analysis-no-answer = 応答がありません。再試行中…
analysis-over = 対局終了
analysis-effort = { $colour }の番 · { $count }局面
analysis-to-move = { $colour }の番
analysis-drawn = 引き分け
analysis-has-won = { $colour }の勝ち
analysis-proven-draw = 引き分け（証明済み）
analysis-cannot-win = { $colour }は1位になれません
analysis-wins =
    { $moves ->
        [0] { $colour }の必勝
       *[other] { $colour }が{ $moves }手で勝ち
    }
analysis-win =
    { $moves ->
        [0] 勝ち
       *[other] { $moves }手で勝ち
    }
analysis-loss =
    { $moves ->
        [0] 負け
       *[other] { $moves }手で負け
    }
analysis-draw = 引き分け
analysis-figure-win = 勝
analysis-figure-loss = 負
analysis-heat-map = ヒートマップ
analysis-openings = 初手マップ
analysis-move = 手
analysis-chance = 勝率
analysis-tilt = 傾き
analysis-next = 次の番
analysis-game-over = 終局
analysis-edge-move = おもり移動

analysis-no-moves = ボードで手を打つか、対局を読み込んでください。
analysis-delete-question = { $move }とそれ以降の手をすべて削除しますか？
analysis-delete = 削除
analysis-editor-to-move = { $colour }の番です。
analysis-editor-over = 対局は終わっています。
analysis-editor-by-rules = ルールどおり
analysis-too-large = 上限の{ $limit } MiBを超えています。
analysis-choose-game = { $count }局から1つ選んでください
analysis-warning = 注意：{ $warning }

analysis-your-move = あなた（{ $colour }）の番
analysis-looking-back = 前の局面を表示中
analysis-computer-thinks = コンピューターが考え中…
analysis-you-win = あなたの勝ち
analysis-you-lose = あなたの負け
analysis-you-draw = 引き分け

analysis-nothing-to-review = 振り返る手がありません。何手か打つか、対局を読み込んでください。
analysis-review-cut-off = エンジンが混み合っているか接続できないため、振り返りが中断されました。少し待ってからお試しください。
analysis-graph =
    { $turning ->
        [0] 1手ごとの勝率です。
       *[other] 1手ごとの勝率です。{ $turning }手目が勝負の分かれ目です。
    }
analysis-inaccuracy = 疑問手
analysis-mistake = 悪手
analysis-blunder = 大悪手
analysis-turning-point = 勝負の分かれ目
analysis-mistakes-found = ミスは{ $count }個です。選ぶと理由が見られます。
analysis-no-mistakes = ミスは見つかりませんでした。
analysis-lost-slowly =
    { $since ->
        [0] 大きく損をした手はありません。最初から{ $colour }が優勢でした。
       *[other] 大きく損をした手はありません。{ $since }手目から{ $colour }が優勢でした。
    }
analysis-better = よりよい手：{ $move }
analysis-played = 実戦の手：{ $move }
analysis-try-again = ここからやり直す
