web-colour-white = 白
web-colour-black = 黒
web-colour-red = 赤
web-colour-south = 南
web-colour-north = 北
web-colour-none = 空き

web-guest = ゲスト{ $number }
web-computer-level = コンピューター（レベル{ $level }）
web-computer-classic = コンピューター（クラシック）
web-former-player = 退会したプレイヤー
web-in-seat = { $name }（席{ $seat }）

web-days-hours = { $days }日{ $hours }時間
web-hours = { $hours }時間
web-hours-minutes = { $hours }時間{ $minutes }分
web-minutes = { $minutes }分

web-sentence = { $text }。
web-series = { $before }、{ $item }

web-unreachable = サーバーに接続できません。
web-failed = サーバーからエラー{ $status }が返されました。
web-cancel = キャンセル
web-copied-link = リンクをコピーしました。
web-copy-selected-link = 選択されたリンクをコピーしてください。
web-copied-token = トークンをコピーしました。
web-copy-selected-token = 選択されたトークンをコピーしてください。
web-sign-in = ログイン
web-signed-out = ログアウトされました。
web-challenges = 挑戦{ $count }件
web-to-play = 手番{ $count }局
web-loopback = このアドレスは、このコンピューターでしか使えません。ほかの端末で使うには、{ $option }をつけてサイトを起動し、表示されたアドレスを開いてください。
web-sign-in-again = ログアウトされました。続けるにはログインしてください。
web-move-dropped = 対局が先に進んだため、あなたの手{ $move }は打たれませんでした。

web-open-seat = 空席
web-computer-number = コンピューター{ $seat }
web-player-number = プレイヤー{ $seat }
web-place-1 = 1位
web-place-2 = 2位
web-place-3 = 3位

web-no-clock = 時間無制限
web-days-a-move = 1手{ $count }日
web-seconds = { $seconds }秒
web-rated = レート戦
web-given-start = 指定局面
web-casual = フリー戦
