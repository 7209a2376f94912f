review-record-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }

review-side-white = Blanc
review-side-black = Noir
review-side-red = Rouge
review-side-south = Sud
review-side-north = Nord

review-reason-losing-line =
    aligne { $length ->
        [3] trois
       *[4] quatre
    } pierres, ce qui perd
review-reason-misses-win = manque la victoire en { $cell }
review-reason-misses-block = ne bloque pas en { $cell }, où { $opponent } gagne
review-reason-allows-trap =
    permet un piège forcé : après { $moves }, { $side } doit bloquer en { $cell }, ce qui aligne { $length ->
        [3] trois
       *[4] quatre
    } pierres
review-reason-misses-trap =
    manque un piège forcé : après { $moves }, { $opponent } doit bloquer en { $cell }, ce qui aligne { $length ->
        [3] trois
       *[4] quatre
    } pierres
review-reason-allows-double-threat = permet une double menace : après { $moves }, { $side } ne peut pas bloquer à la fois { $cell } et { $other }
review-reason-misses-double-threat = manque une double menace : après { $moves }, { $opponent } ne peut pas bloquer à la fois { $cell } et { $other }
review-reason-allows-threat-run = permet une série de { $count } menaces à partir de { $cell }, qui fait gagner { $opponent }
review-reason-misses-threat-run = manque une série gagnante de { $count } menaces à partir de { $cell }
review-reason-allows-forced-win = permet à { $opponent } de forcer la victoire
review-reason-misses-forced-win = manque une victoire forcée, qui commence par { $better }
review-reason-misjudges-swap = évalue mal la première pierre avec la règle d’échange
review-reason-wastes-threat = gaspille une menace : le blocage en { $cell } profite surtout à celui qui bloque
review-reason-leaves-threat = laisse à { $opponent } le soin de bloquer la menace en { $cell }
review-reason-costs-safe-cells =
    coûte des cases sûres à { $side } : une pierre en { $cell } en alignerait maintenant { $length ->
        [3] trois
       *[4] quatre
    }
review-reason-leaves-attacks = laisse à { $opponent } plus de menaces possibles que { $better } : { $count } contre { $rival }
review-reason-builds-too-little = donne à { $side } moins de menaces possibles que { $better } : { $count } contre { $rival }
review-reason-wastes-edge-move = tire moins des billes de bord que { $better }
review-reason-loses-turn = laisse le plateau pencher vers { $opponent }, alors que { $better } garde la main
review-reason-allows-jump-chain = permet la chaîne de sauts { $reply }, qui gagne { $count } rangées
review-reason-misses-sidestep = néglige le coup latéral gratuit { $better }, qui prépare { $next }
review-reason-gains-less = gagne moins de rangées que { $better } : { $count } contre { $rival }
review-reason-gives-time = laisse à { $opponent } le temps de jouer { $reply }
review-reason-weaker-move = laisse { $side } en moins bonne position que { $better }
