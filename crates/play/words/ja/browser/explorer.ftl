explorer-title = 定石ナビ
explorer-move = 手
explorer-outlook = 形勢
explorer-games = 対局
explorer-wins =
    { $moves ->
        [0] 勝ち
       *[other] { $moves }手で勝ち
    }
explorer-loses =
    { $moves ->
        [0] 負け
       *[other] { $moves }手で負け
    }
explorer-draws = 引き分け
explorer-results = { $won }勝、{ $drawn }引き分け、{ $lost }敗
explorer-more = ほか{ $count }手
explorer-examples = この局面を通った対局
explorer-won-by = { $players }：{ $winner }の勝ち
explorer-drawn-by = { $players }：引き分け
explorer-over = 対局は終わっています。
explorer-again = 再試行
