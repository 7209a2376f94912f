account-password-changed = パスワードを変更しました。
account-ask-delete = アカウントを完全に削除しますか？
account-delete = 削除

account-ask-revoke = 「{ $label }」を無効にしますか？
account-revoke-named = { $label }を無効化
account-made-on = { $date }に作成
account-revoke = 無効化
account-ask-bot = このアカウントをボットにしますか？元には戻せません。
account-make-bot = ボットにする
