training-explorer = 定石ナビ
training-variant = ゲームとボード
training-take-back = 1手戻す
training-start-again = 最初から
training-analyse = 解析
training-moves = この局面の候補手
training-how-to-read = 見方
training-about-proofs = 一覧かボードで手を選んでください。「14手で勝ち」は証明済みで、相手がどう応じても、勝つ側は自分の手だけで数えて14手以内に勝てます。ただの「勝ち」も証明済みですが、手数はわかっていません。
training-about-chances = パーセントは、その手を打つ側から見たエンジンの推定にすぎません。ボードを回したり裏返したりすると同じになる手は、1行にまとめています。
training-about-games = バーは、このサイトの人間同士の公開対局で、その手を打った側の勝ち・引き分け・負けを表します。各対局の最初の20手が対象で、手の順番は問いません。
training-about-centre = Yavalathの<a href="{ $walk }">中央からの必勝法</a>を読んで、<a href="{ $drill }">ドリル</a>に挑戦しましょう。

training-drill = 中央から勝つ
training-next-round = 次のラウンド
training-about-drill = 白が初手を中央に打てば、どんな守りにも勝てます。ラウンドが進むほど相手は長くねばり、まちがえたラウンドはあとでもう一度出ます。考え方は<a href="{ $walk }">中央からの必勝法</a>で説明しています。

training-mistakes = ミスから学ぶ
training-next-mistake = 次へ
training-back-to-game = 対局に戻る
training-about-mistakes = どれも、この対局でミスが出る直前の局面です。振り返りでミスとされない手なら、どれでも正解です。
