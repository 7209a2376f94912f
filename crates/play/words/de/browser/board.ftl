board-named = { $name }, { $colour },
board-played = { $who } hat { $move } gespielt.
board-moved = { $who } hat von { $from } nach { $to } gezogen.
board-wins = { $who } gewinnt.
board-drawn = Die Partie endet remis.
board-is-out = { $who } scheidet aus.
board-to-move = { $who } ist am Zug.

board-name = { $game }-Brett
board-type = Zug eingeben
board-no-move = Du bist gerade nicht am Zug.
board-outside = { $cell } gibt es auf diesem Brett nicht.
board-empty = { $cell } ist leer.
board-taken = { $cell } ist besetzt.
board-illegal = Dieser Zug ist hier nicht erlaubt. Möglich wäre { $move }.
board-type-example = Zug, z. B. { $move }

board-cell-last = letzter Zug
board-cell-recent = kürzlich gespielt
board-cell-losing = würde verlieren
board-cell-line = in einer entscheidenden Reihe

board-mark-losing = Verlustfelder zeigen
board-may-swap = Oder übernimm Weiß.
board-swapped = Die Farben wurden getauscht.
board-must-block = Der Sieg des nächsten Spielers muss geblockt werden.

board-made-three-you = Du hast drei in einer Reihe.
board-made-three-computer = Der Computer hat drei in einer Reihe.
board-made-three-named = { $name } hat drei in einer Reihe.
board-made-three-out-you = Du hast drei in einer Reihe und bist raus.
board-made-three-out-computer = Der Computer hat drei in einer Reihe und ist raus.
board-made-three-out-named = { $name } hat drei in einer Reihe und ist raus.
board-made-three-note = drei in einer Reihe
board-made-four-you = Du hast vier in einer Reihe.
board-made-four-computer = Der Computer hat vier in einer Reihe.
board-made-four-named = { $name } hat vier in einer Reihe.
board-made-four-out-you = Du hast vier in einer Reihe und bist raus.
board-made-four-out-computer = Der Computer hat vier in einer Reihe und ist raus.
board-made-four-out-named = { $name } hat vier in einer Reihe und ist raus.
board-made-four-note = vier in einer Reihe

board-cell-held = aufgenommen
board-cell-movable = kann ziehen
board-cell-reachable = erreichbar
board-edge-due = Ein Randzug steht an
board-reaches = { $cell } kann { $targets } erreichen.
board-level = Das Brett ist im Gleichgewicht
board-tilt-north = Das Brett neigt sich um { $tilt } nach Nord
board-tilt-south = Das Brett neigt sich um { $tilt } nach Süd

board-play-silver = Mit Silber spielen
board-edge-you = Dein Randzug
board-edge-colour = { $colour }: Randzug
board-edge-how = Zieh eine Kugel auf der hellen Bahn.
board-edge-earned = Es gibt einen Randzug.
board-no-forward = Es gibt keinen Vorwärtszug.
board-sideways = Wer seitwärts zieht, bleibt dran.
board-passed = Die andere Seite hat gepasst.
board-level-keeps = Bei Gleichgewicht bleibt man dran.
board-leans-you = Das Brett neigt sich zu dir.
board-leans-colour = Das Brett neigt sich nach { $colour }.
