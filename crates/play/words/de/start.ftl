start-bad = Dort kann keine Partie beginnen: { $cause }.
start-over = Diese Partie ist zu Ende, also kann dort kein Tisch beginnen.
start-seat-out = In dieser Stellung ist ein Spieler ausgeschieden, also kann dort kein Tisch beginnen.
start-rated = Eine Partie aus einer vorgegebenen Stellung kann nicht gewertet werden.
start-help = Die Partie beginnt mit dieser Stellung und wird nicht gewertet.
start-openings = Mit ausgeglichenen Eröffnungen beginnen
start-openings-help = Jede Paarung spielt eine Eröffnung zweimal, mit getauschten Plätzen. Für zwei Spieler, ungewertet.
start-openings-terms = Ausgeglichene Eröffnungen gibt es nur für ungewertete Partien zu zweit.
