app-crashed = A part of the app could not be loaded or run. Connect to the network, and try again.
app-no-webassembly = This browser has no WebAssembly, which the app needs.
app-no-simd = This browser has no WebAssembly SIMD, so the computer thinks several times more slowly.
app-no-storage = This browser’s storage is full or refused. You can play on, but what is new lasts only as long as this tab: download the games that you want to keep.
