notice-turn = { $opponents }との対局で、あなたの番です
notice-time = { $opponents }との対局は、残り{ $time }です
notice-moves = { $moves }{ $game }。
notice-moves-time = { $moves }{ $game }、残り{ $time }。
notice-played = { $name }の手は{ $moves }です。
notice-begun = 対局が始まりました。
notice-again = 続けてあなたの番です。
notice-challenge = { $name }から挑戦が届きました
notice-rematch = { $name }から再戦の申し込みが届きました
notice-round = { $event }：新しい回戦が始まりました
notice-league = { $event }：あなたの{ $games }局が始まりました
notice-round-your-move = 相手は{ $opponents }で、あなたの番です。{ $terms }
notice-round-their-move = 相手は{ $opponents }です。{ $terms }
notice-won = { $opponents }に勝ちました
notice-drew = { $opponents }と引き分けました
notice-lost = { $opponents }に負けました
notice-second = { $opponents }との対局で2位でした
notice-third = { $opponents }との対局で3位でした
notice-declined = 挑戦は断られました
notice-expired = 時間内にテーブルへの参加者がいませんでした
notice-called-off = { $opponents }との対局は中止になりました
notice-you-resigned = あなたは投了しました。
notice-resigned = { $name }が投了しました。
notice-you-ran-out = あなたは時間切れになりました。
notice-ran-out = { $name }が時間切れになりました。
notice-you-never-moved = あなたは1手も打ちませんでした。
notice-never-moved = { $name }は1手も打ちませんでした。
notice-rating = あなたのレートは{ $rating }（{ $change }）です。
notice-sentences = { $first }{ $second }

notice-guest = ゲスト{ $number }
notice-former-player = 退会したプレイヤー
notice-computer = コンピューター（レベル{ $level }）
notice-classic-computer = コンピューター（クラシック）
notice-open-seat = 空席

notice-rated = { $game }、レート戦、{ $clock }。
notice-casual = { $game }、フリー戦、{ $clock }。
notice-no-clock = 時間無制限
notice-clock-minutes = { $count }分
notice-clock-increment = { $start }＋{ $seconds }秒
notice-clock-days = 1手{ $count }日

notice-days = { $count }日
notice-hours = { $count }時間
notice-minutes = { $count }分
notice-seconds = { $count }秒

notice-mail-subject = { $title }（ほか{ $more }件）
notice-mail-more =
    ほか{ $more }件：
    { $link }
notice-mail-footer =
    通知の設定： { $settings }
    配信の停止： { $unsubscribe }
notice-confirm-subject = メールアドレスの確認
notice-confirm-text =
    1日以内に次のリンクを開いて、{ $name }のメールアドレスを確認してください。

    { $link }

    確認すると、対局のお知らせがメールで届き、パスワードを忘れたときにリセットできるようになります。
    心当たりがない場合は、何もしなくてかまいません。通知は届きません。
notice-reset-subject = 新しいパスワードの設定
notice-reset-text =
    1時間以内に次のリンクを開いて、{ $name }の新しいパスワードを設定してください。

    { $link }

    心当たりがない場合は、何もしなくてかまいません。パスワードは変わりません。
