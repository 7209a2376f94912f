board-named = { $colour }の{ $name }
board-played = { $who }の手は{ $move }です。
board-moved = { $who }が{ $from }から{ $to }へ動かしました。
board-wins = { $who }の勝ちです。
board-drawn = 引き分けです。
board-is-out = { $who }が脱落しました。
board-to-move = { $who }の番です。

board-name = { $game }のボード
board-type = 手を入力
board-no-move = いまは打てる手がありません。
board-outside = { $cell }はこのボードにありません。
board-empty = { $cell }には何もありません。
board-taken = { $cell }はふさがっています。
board-illegal = その手はここでは打てません。たとえば{ $move }なら打てます。
board-type-example = 手を入力：{ $move }

board-cell-last = 直前の手
board-cell-recent = 最近の手
board-cell-losing = 置くと負け
board-cell-line = 勝負を決めた並び

board-mark-losing = 負けるマスを表示
board-may-swap = 色を交換して白にもなれます。
board-swapped = 色が交換されました。
board-must-block = 次のプレイヤーの勝ちを止めなければなりません。

board-made-three-you = あなたは3つ並べてしまいました。
board-made-three-computer = コンピューターが3つ並べました。
board-made-three-named = { $name }が3つ並べました。
board-made-three-out-you = あなたは3つ並べて脱落しました。
board-made-three-out-computer = コンピューターが3つ並べて脱落しました。
board-made-three-out-named = { $name }が3つ並べて脱落しました。
board-made-three-note = 3つ並び
board-made-four-you = あなたは4つ並べてしまいました。
board-made-four-computer = コンピューターが4つ並べました。
board-made-four-named = { $name }が4つ並べました。
board-made-four-out-you = あなたは4つ並べて脱落しました。
board-made-four-out-computer = コンピューターが4つ並べて脱落しました。
board-made-four-out-named = { $name }が4つ並べて脱落しました。
board-made-four-note = 4つ並び

board-cell-held = 選択中
board-cell-movable = 動かせます
board-cell-reachable = 移動先にできます
board-edge-due = おもり移動の番です
board-reaches = { $cell }から{ $targets }へ行けます。
board-level = ボードは水平です
board-tilt-north = ボードは北に{ $tilt }傾いています
board-tilt-south = ボードは南に{ $tilt }傾いています

board-play-silver = 銀の玉を使う
board-edge-you = おもり移動の番
board-edge-colour = { $colour }：おもり移動
board-edge-how = 光っているレールのおもりを動かします。
board-edge-earned = おもり移動ができます。
board-no-forward = 前進できる手がありません。
board-sideways = 横移動なので手番が続きます。
board-passed = 相手がパスしました。
board-level-keeps = 水平なので手番が続きます。
board-leans-you = ボードはあなたの側に傾いています。
board-leans-colour = ボードは{ $colour }に傾いています。
