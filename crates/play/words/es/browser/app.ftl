app-crashed = Una parte de la app no se pudo cargar o ejecutar. Conéctate a la red y reinténtalo.
app-no-webassembly = Este navegador no tiene WebAssembly, y la app lo necesita.
app-no-simd = Este navegador no tiene WebAssembly SIMD, así que la máquina piensa varias veces más despacio.
app-no-storage = El almacenamiento de este navegador está lleno o bloqueado. Puedes seguir jugando, pero lo nuevo solo dura lo que esta pestaña: descarga las partidas que quieras conservar.
