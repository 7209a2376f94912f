training-explorer = Explorador
training-variant = Juego y tablero
training-take-back = Deshacer
training-start-again = Reiniciar
training-analyse = Analizar
training-moves = Las jugadas desde aquí
training-how-to-read = Cómo se lee
training-about-proofs = Elige una jugada en la lista o en el tablero. «Gana en 14» está demostrado: haga lo que haga el otro bando, el ganador necesita como mucho 14 jugadas propias. «Gana», sin más, también está demostrado, pero no se sabe en cuántas.
training-about-chances = Un porcentaje es solo la estimación del motor, para quien hace la jugada. Las jugadas que solo se diferencian por un giro o un reflejo del tablero comparten fila.
training-about-games = La barra muestra cómo le fue a quien hizo la jugada en las partidas públicas entre personas de este sitio: ganadas, empatadas y perdidas. Abarca las primeras 20 jugadas de cada partida, en cualquier orden.
training-about-centre = Lee <a href="{ $walk }">cómo gana el centro</a> en Yavalath, y luego prueba <a href="{ $drill }">el entrenamiento</a>.

training-drill = Gana desde el centro
training-next-round = Siguiente ronda
training-about-drill = La primera piedra de Blanco en el centro gana contra cualquier defensa. Cada ronda resiste más, y si fallas en una, vuelve más tarde. <a href="{ $walk }">Cómo gana el centro</a> explica las ideas.

training-mistakes = Aprende de tus errores
training-next-mistake = Siguiente
training-back-to-game = Volver a la partida
training-about-mistakes = Cada posición es de la partida, justo antes de un error. Vale cualquier jugada que la revisión no marcaría.
