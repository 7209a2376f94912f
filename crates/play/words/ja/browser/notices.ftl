notices-title = 通知
notices-offer = ページを閉じていても、自分の番を通知で受け取りますか？
notices-not-now = あとで
notices-accept = 通知をオン
notices-see-how = 方法を見る
notices-will-hear = あなたの番になったらお知らせします。

notices-are-on = 通知はオンです。
notices-are-off = 通知はオフです。
notices-turn-on = オンにする
notices-turn-off = オフにする
notices-needs-https = ブラウザの通知は、HTTPSのサイトでだけ使えます。
notices-home-screen = このサイトをホーム画面に追加し、そこから通知をオンにしてください。
notices-unsupported = このブラウザは通知に対応していません。
notices-blocked = 通知がブロックされています。ブラウザのサイト設定で許可してください。
notices-not-allowed = 通知の表示が許可されませんでした。
notices-no-service = ブラウザがプッシュ通知サービスに接続できません。
notices-failed = ブラウザで通知を設定できませんでした。
