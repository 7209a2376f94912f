//! The bench signature by each instruction set that this processor has. `scripts/check-kernels`
//! runs it on other processors, in emulators.

use yavali_engine::bench;

fn main() {
    for (name, signature) in bench::signatures() {
        println!("{name} {signature}");
    }
}

/// WebAssembly cannot print, so its caller asks. The fastest set's signature is the last.
#[cfg(target_family = "wasm")]
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn fastest_signature() -> u32 {
    bench::signatures().next_back().map_or(0, |it| it.1 as u32)
}
