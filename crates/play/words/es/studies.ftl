studies-title = Estudios
studies-new = Nuevo estudio
studies-create = Crear el estudio
studies-own = Tus estudios
studies-public = Estudios públicos
studies-none-own = Un estudio guarda tus análisis: capítulos de jugadas, con variantes, comentarios y flechas.
studies-none-public = Nadie ha publicado aún un estudio.
studies-older = Estudios anteriores
studies-chapters =
    { $count ->
        [one] { $count } capítulo
       *[other] { $count } capítulos
    }

studies-name = Nombre
studies-variant = Juego
studies-from-record = Empezar desde un registro
studies-record = Un registro; cada partida será un capítulo
studies-visibility = Quién puede verlo
studies-visibility-private = Privado
studies-visibility-private-help = Tú y tus editores.
studies-visibility-link = Con enlace
studies-visibility-link-help = Cualquiera con el enlace.
studies-visibility-public = Público
studies-visibility-public-help = Aparece en la lista para todos.
studies-share = Compartir
studies-settings = Ajustes
studies-save = Guardar
studies-add = Añadir
studies-link = Enlace al estudio
studies-copy = Copiar
studies-editors = Editores
studies-add-editor = Añadir un editor, por nombre
studies-download = Descargar los capítulos
studies-remove = Eliminar el estudio
studies-chapter = Capítulo
studies-add-chapter = Nuevo capítulo
studies-edit-chapter = Editar el capítulo
studies-place = Lugar entre los capítulos
studies-remove-chapter = Eliminar el capítulo

studies-unknown = Ese estudio no existe, o es privado.
studies-bad-name = Un nombre tiene de 1 a { $limit } caracteres.
studies-no-game = El registro no contiene ninguna partida.
studies-too-many-chapters = Un estudio admite como mucho { $limit } capítulos.
studies-too-many-moves = Un capítulo admite como mucho { $limit } jugadas, contando las variantes.
studies-too-large = Un estudio admite como mucho { $limit } MiB. Empieza otro.
studies-long-comment = Un comentario admite como mucho { $limit } bytes.
studies-too-many-shapes = Una posición admite como mucho { $limit } flechas y círculos.
studies-bad-shape = Una figura es G, R, B o Y, seguida de una o dos casillas, como Ge5e3.
studies-bad-mark = Un signo va tras una jugada, y lleva como mucho dos caracteres entre ! y ?.
studies-no-move = Indica la jugada que quieres borrar.
studies-no-chapter = Ese capítulo no está en el estudio. Puede que alguien lo haya eliminado.
studies-last-chapter = Un estudio necesita al menos un capítulo.
studies-overtaken = Alguien acaba de añadir algo aquí, así que no se eliminó. Vuelve a mirarlo antes.
studies-owner-only = Solo el dueño del estudio puede hacer esto.
studies-editors-only = Solo el dueño y los editores pueden cambiar el estudio.
studies-too-many = Tienes { $limit } estudios. Elimina uno antes.
studies-too-many-for-guest = Un invitado guarda como mucho { $limit } estudios. Regístrate o elimina uno.
studies-too-many-editors = Un estudio tiene como mucho { $limit } editores.
studies-no-account = Ninguna cuenta tiene ese nombre.
studies-own-editor = El dueño ya puede editar.
studies-blocked = Ese jugador no acepta tus invitaciones.
