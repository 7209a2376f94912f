start-bad = その局面からは対局を始められません：{ $cause }。
start-over = その対局は終わっているので、そこからは始められません。
start-seat-out = その局面には脱落したプレイヤーがいるので、そこからは始められません。
start-rated = 指定局面からの対局は、レート戦にできません。
start-help = この局面から対局を始めます。レートは変わりません。
start-openings = 互角の序盤から開始
start-openings-help = 組み合わせごとに、同じ序盤から席を入れ替えて2局行います。2人用で、レートは変わりません。
start-openings-terms = 互角の序盤は、2人のフリー戦でだけ使えます。
