app-crashed = Une partie de l’appli n’a pas pu se charger ou s’exécuter. Connectez-vous au réseau et réessayez.
app-no-webassembly = Ce navigateur n’a pas WebAssembly, dont l’appli a besoin.
app-no-simd = Ce navigateur n’a pas WebAssembly SIMD : l’ordinateur réfléchit plusieurs fois moins vite.
app-no-storage = Le stockage de ce navigateur est plein ou refusé. Vous pouvez continuer, mais les nouveautés disparaîtront avec cet onglet : téléchargez les parties à garder.
