lesson-yavalath-four-wins-title = Vier gewinnen
lesson-yavalath-four-wins-text = Ihr setzt abwechselnd einen Stein auf ein beliebiges freies Feld. Vier Steine deiner Farbe in einer geraden Reihe gewinnen.
lesson-yavalath-four-wins-task = Du hast Weiß. Bilde eine Viererreihe.
lesson-yavalath-four-wins-retry = Schau in die mittlere Zeile: Ein Feld verbindet deine Steine.
lesson-yavalath-four-wins-done = Vier in einer Reihe, und die Partie gehört dir.

lesson-yavalath-three-loses-title = Drei verlieren
lesson-yavalath-three-loses-text = Jetzt kommt der Haken: Mit genau drei in einer Reihe verlierst du sofort. Eine Viererreihe kannst du also nie von einem Ende her aufbauen.
lesson-yavalath-three-loses-task = Probier es aus: Bilde eine Dreierreihe.
lesson-yavalath-three-loses-retry = Das war sicher, aber diesmal wollen wir verlieren. Verlängere dein Paar.
lesson-yavalath-three-loses-done = Schwarz gewinnt. Pass ab jetzt bei jedem Paar auf beide Enden auf.

lesson-yavalath-block-title = Blocken
lesson-yavalath-block-text = Drei Steine und eine Lücke auf einer Linie sind eine Drohung: Wer die Lücke füllt, hat vier. Eine Drohung musst du sofort blocken.
lesson-yavalath-block-task = Verhindere die schwarze Viererreihe.
lesson-yavalath-block-retry = Schwarz würde die Lücke in Zeile c füllen und gewinnen.
lesson-yavalath-block-done = Eine Drohung lässt keine Wahl. Mit Drohungen kannst du deinen Gegner also lenken.

lesson-yavalath-gap-title = Die Lücke
lesson-yavalath-gap-text = Stein, Lücke, Stein ist die Grundform. Sie ist sicher, und ein weiterer Stein an einem der Enden macht daraus eine Drohung.
lesson-yavalath-gap-task = Setze einen Stein auf eine Linie mit deinem, mit einem freien Feld dazwischen.
lesson-yavalath-gap-retry = Geh von e5 zwei Felder geradeaus.
lesson-yavalath-gap-done = Jetzt hast du zwei Drohungen auf Vorrat. Nutze sie, wenn sie am meisten wehtun.

lesson-yavalath-forcing-trap-title = Die Zwangsfalle
lesson-yavalath-forcing-trap-text = So gewinnt man meistens: Drohe dort mit einer Viererreihe, wo der Block eine Dreierreihe bildet. Auf beiden Seiten von e5 liegen schwarze Steine.
lesson-yavalath-forcing-trap-task = Zwinge Schwarz, auf e5 zu setzen.
lesson-yavalath-forcing-trap-retry = Setze einen Stein an ein Ende deiner Lückenform, sodass e5 eine Viererreihe ergäbe.
lesson-yavalath-forcing-trap-done = Schwarz musste blocken und hat so eine Dreierreihe gebildet.

lesson-yavalath-double-threat-title = Die Doppeldrohung
lesson-yavalath-double-threat-text = Gegen einen Stein, der zwei Drohungen zugleich aufstellt, hilft nichts: Nur eine lässt sich blocken.
lesson-yavalath-double-threat-task = Finde das Feld, auf das deine beiden Paare zeigen, und gewinne.
lesson-yavalath-double-threat-retry = Folge der Linie jedes Paars über ein freies Feld hinweg, bis sich beide Linien kreuzen.
lesson-yavalath-double-threat-done = Zwei Lücken, aber nur ein Stein zum Füllen.

lesson-yavalath-triangle-title = Das Dreieck
lesson-yavalath-triangle-text = Enge Gruppen sind für ihren Besitzer gefährlich. Das schwarze Dreieck enthält drei Paare. Sechs Felder ringsum ergäben also eine Dreierreihe, in Richtungen, die man leicht übersieht.
lesson-yavalath-triangle-task = Zwinge Schwarz auf eines davon.
lesson-yavalath-triangle-retry = Finde eine Drohung, deren Lücke am Ende eines schwarzen Paars liegt.
lesson-yavalath-triangle-done = Halte deine Steine auf Abstand und achte auf enge Gruppen des Gegners.

lesson-yavalath-no-safe-cell-title = Kein sicheres Feld
lesson-yavalath-no-safe-cell-text = Passen gibt es nicht. Spät in der Partie gehen die sicheren Felder aus. Auch das ist eine Zwangsfalle: Wer keines mehr hat, muss eine Dreierreihe bilden.
lesson-yavalath-no-safe-cell-task = Nimm Schwarz das letzte sichere Feld.
lesson-yavalath-no-safe-cell-retry = Prüfe jedes freie Feld für Schwarz. Nur eines ergibt keine Dreierreihe.
lesson-yavalath-no-safe-cell-done = Wenn das Brett voller wird, zähle die sicheren Felder.

lesson-yavalath-first-win-title = Dein erster Sieg
lesson-yavalath-first-win-text = Drohungen lassen sich verketten. Jede bringt einen schwarzen Stein dorthin, wo du ihn haben willst, bis der letzte Block eine Dreierreihe bildet.
lesson-yavalath-first-win-task = Erzwinge den Sieg. Drohe mit jedem Zug.
lesson-yavalath-first-win-retry = Das gibt Schwarz Zeit. Stell dir vor, wo jeder Block landen würde.
lesson-yavalath-first-win-done = So gewinnt man Yavalath. Du bist bereit für eine Partie.

lesson-yali-race-title = Das Rennen
lesson-yali-race-text = Du bist Süd und spielst unten. Wer zuerst alle acht Kugeln in die zwei Reihen am anderen Ende bringt, gewinnt. Eine Kugel geht einen Schritt gerade oder schräg vorwärts, nie zurück.
lesson-yali-race-task = Zieh eine Kugel vorwärts.
lesson-yali-race-retry = Die ist in ihrer Reihe geblieben. Zieh nach oben.
lesson-yali-race-done = Das Gewicht deiner Kugel hat das Brett nach Nord gekippt. Dazu gleich mehr.

lesson-yali-jumps-title = Sprünge
lesson-yali-jumps-text = Eine Kugel kann über eine Nachbarkugel jeder Farbe springen, in das freie Loch direkt dahinter. Geschlagen wird nicht.
lesson-yali-jumps-task = Spring mit einer Kugel aus deiner hinteren Reihe.
lesson-yali-jumps-retry = Das war ein Schritt. Nimm eine Kugel aus Reihe 1 und schau, wo sie landen kann.
lesson-yali-jumps-done = Zwei Reihen in einem Zug.

lesson-yali-chains-title = Kettensprünge
lesson-yali-chains-text = Nach einem Sprung darf die Kugel weiterspringen, gerade oder schräg vorwärts, und anhalten, wo du willst. Kugeln mit je einem Loch Abstand bilden eine Leiter, für beide Spieler.
lesson-yali-chains-task = Überquere das Brett mit einer Kette aus drei Sprüngen.
lesson-yali-chains-retry = Es geht noch weiter: über b2, b4 und c6.
lesson-yali-chains-done = Sechs Reihen auf einmal, und das auf der Leiter von Nord.

lesson-yali-tilt-title = Die Neigung
lesson-yali-tilt-text = Ihr zieht nicht abwechselnd. Jede Reihe, die eine Kugel zurücklegt, verlagert das Gewicht um eins. Wessen Ende unten ist, der zieht. Bei Gleichgewicht ist noch einmal dran, wer gerade gezogen hat. Der Sprung von Nord hat das Brett um 2 zu dir gekippt.
lesson-yali-tilt-task = Mach drei Vorwärtszüge hintereinander.
lesson-yali-tilt-retry = So kippt das Brett zu früh nach Nord. Mach zuerst kleine Schritte.
lesson-yali-tilt-done = Mit kleinen Schritten bleibst du am Zug. Heb dir den längsten Sprung für zuletzt auf.

lesson-yali-edge-moves-title = Randzüge
lesson-yali-edge-moves-text = Die Kugeln auf der Randbahn rechts von dir sind Gegengewichte. Erreichst du die letzte Reihe, bekommst du einen Randzug: Eine von ihnen geht oder springt auf dich zu und neigt das Brett zu dir.
lesson-yali-edge-moves-task = Erreiche Reihe 8 und zieh dann eine Randkugel.
lesson-yali-edge-moves-retry = Zieh a7 in die letzte Reihe und lass dann den Randzug nicht aus.
lesson-yali-edge-moves-done = Jeder Randzug bringt dir mehr Züge im Rennen.

lesson-yali-sideways-title = Seitwärts
lesson-yali-sideways-text = In den zwei Reihen an jedem Ende dürfen Kugeln auch seitwärts gehen und springen. Das verlagert kein Gewicht, du bleibst also am Zug: bis zu achtmal hintereinander. Hast du keinen Vorwärtszug, darfst du auch passen. Dann bekommt dein Gegner einen Vorwärtszug, egal wie das Brett geneigt ist.
lesson-yali-sideways-task = Mach Platz für deine letzte Kugel und gewinne.
lesson-yali-sideways-retry = So ist Nord zuerst im Ziel. Sorge dafür, dass das freie Loch neben a6 liegt.
lesson-yali-sideways-done = Seitwärtszüge sind gratis. Mach damit den Weg für deine letzten Kugeln frei.

lesson-yali-advanced-rules-title = Profiregeln
lesson-yali-advanced-rules-text = Nach den Profiregeln hast du drei Randkugeln. Du bekommst auch einen Randzug, wenn du im Mittelfeld eine gegnerische Kugel überspringst. Sind deine drei bei dir angekommen, ziehst du stattdessen die des Gegners zurück.
lesson-yali-advanced-rules-task = Überspringe die Kugel von Nord und mach dann deinen Randzug.
lesson-yali-advanced-rules-retry = Spring über b4 und lass dann den Randzug nicht aus.
lesson-yali-advanced-rules-done = Hier ist eine einzelne Kugel in der Mitte ein Geschenk für den Gegner.

lesson-yali-first-win-title = Dein erster Sieg
lesson-yali-first-win-text = Beide Seiten müssen noch zwei Kugeln ins Ziel bringen. Achte auf die Neigung und nutze alles: Sprünge, Seitwärtszüge und Randzüge.
lesson-yali-first-win-task = Komm zuerst ins Ziel.
lesson-yali-first-win-retry = Danach kann Nord zuerst ins Ziel kommen. Such einen Weg, am Zug zu bleiben.
lesson-yali-first-win-done = Du hast das Rennen gewonnen. Jetzt kennst du alle Regeln.
