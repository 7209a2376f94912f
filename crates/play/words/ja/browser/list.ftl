list-one-screen = 1台で対局
list-your-table = 自分の募集
list-empty-table = 空のテーブル
list-online = オンライン
list-versus = 対 { $name }
list-and = と { $name }
list-unread = 未読{ $count }件
list-won = 勝ち
list-lost = 負け
list-drawn = 引き分け
list-finished = 終了
list-aborted = 中止
list-your-move = あなたの番
list-their-move = 相手の番
list-waiting = 待機中
list-join = 参加
list-answer = 返答
list-moves = { $count }手
list-holiday = 休暇
list-rated = レート戦
list-more-count = もっと見る（{ $count }）
list-more = もっと見る
list-no-games = 終わった対局はありません。

list-bot = ボット
list-nobody = いまはだれもいません。
list-others = ほか{ $count }人
list-guests = ゲスト{ $count }人

list-to-win = { $colour }番で勝つ
list-to-defend = { $colour }番で守る
list-daily = 今日のパズル
list-tried = 挑戦済み
list-solve = 解く
list-games = { $count }局
list-due = { $count }局であなたの番
list-none-due = あなたの番はなし

list-on-holiday = { $date }まで休暇中です。日数制の対局の時計は止まっています。
list-am-back = 休暇を終える
list-holiday-length = 休暇の長さ
list-start-holiday = 休暇を開始
list-days = { $count }日
list-about-holiday = 日数制のすべての対局で、あなたの時計が止まります。残りは{ $count }日で、使った日数は1年後に戻ります。

list-starts = { $colour }（先手）
list-open-table = テーブルを作成
list-start = 対局開始
