training-explorer = Explorer
training-variant = Spiel und Brett
training-take-back = Zug zurück
training-start-again = Von vorn
training-analyse = Analyse
training-moves = Die Züge ab hier
training-how-to-read = So liest du das
training-about-proofs = Wähle einen Zug in der Liste oder auf dem Brett. „Gewinnt in 14“ ist bewiesen: Egal was die andere Seite tut, der Sieger braucht höchstens 14 eigene Züge. „Gewinnt“ allein ist auch bewiesen, nur ist die Zahl der Züge unbekannt.
training-about-chances = Eine Prozentzahl ist nur die Schätzung der Engine für den, der den Zug macht. Züge, die sich nur durch Drehen oder Spiegeln des Bretts unterscheiden, teilen sich eine Zeile.
training-about-games = Der Balken zeigt, wie die öffentlichen Partien zwischen Menschen auf dieser Seite für den ausgingen, der den Zug machte: gewonnen, remis und verloren. Er erfasst die ersten 20 Züge jeder Partie, in beliebiger Reihenfolge.
training-about-centre = Lies, <a href="{ $walk }">wie die Mitte bei Yavalath gewinnt</a>, und probiere dann <a href="{ $drill }">das Training</a>.

training-drill = Aus der Mitte gewinnen
training-next-round = Nächste Runde
training-about-drill = Mit dem ersten Stein in der Mitte gewinnt Weiß gegen jede Verteidigung. In jeder Runde wehrt sich Schwarz länger, und eine Runde mit Fehler kommt später wieder. <a href="{ $walk }">Wie die Mitte gewinnt</a> erklärt die Ideen.

training-mistakes = Lerne aus deinen Fehlern
training-next-mistake = Weiter
training-back-to-game = Zur Partie
training-about-mistakes = Jede Stellung stammt aus der Partie, direkt vor einem Fehler. Es gilt jeder Zug, den die Auswertung nicht anstreichen würde.
