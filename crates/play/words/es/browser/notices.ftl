notices-title = Avisos
notices-offer = ¿Quieres saber cuándo te toca, con esta página cerrada?
notices-not-now = Ahora no
notices-accept = Activar avisos
notices-see-how = Ver cómo
notices-will-hear = Te avisaremos cuando te toque.

notices-are-on = Los avisos están activados.
notices-are-off = Los avisos están desactivados.
notices-turn-on = Activar
notices-turn-off = Desactivar
notices-needs-https = Los navegadores solo aceptan avisos de sitios con HTTPS.
notices-home-screen = Añade este sitio a tu pantalla de inicio, y activa los avisos desde ahí.
notices-unsupported = Este navegador no admite avisos.
notices-blocked = Los avisos están bloqueados. Permítelos para este sitio en los ajustes del navegador.
notices-not-allowed = El navegador no recibió permiso para mostrar avisos.
notices-no-service = Este navegador no puede conectar con su servicio push.
notices-failed = El navegador no pudo activar los avisos.
