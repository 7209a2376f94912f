app-crashed = Ein Teil der App ließ sich nicht laden oder ausführen. Verbinde dich mit dem Netz und versuch es noch einmal.
app-no-webassembly = Die App braucht WebAssembly, und das fehlt diesem Browser.
app-no-simd = Diesem Browser fehlt WebAssembly SIMD, darum rechnet der Computer um ein Mehrfaches langsamer.
app-no-storage = Der Speicher dieses Browsers ist voll oder gesperrt. Du kannst weiterspielen, aber Neues bleibt nur, solange dieser Tab offen ist. Lade die Partien herunter, die du behalten willst.
