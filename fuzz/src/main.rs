//! Fuzzes the target named by `FUZZ_TARGET`, after writing its seeds to `FUZZ_CORPUS`.
#![no_main]

mod targets;

use std::sync::LazyLock;
use std::{env, fs};

use targets::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("FUZZ_TARGET").unwrap_or_default();
    let target = TARGETS.iter().find(|target| target.name == name);
    target.unwrap_or_else(|| {
        eprintln!("the targets are {:?}", TARGETS.map(|target| target.name));
        std::process::exit(2)
    })
});

fn write_seeds() {
    let corpus = env::var("FUZZ_CORPUS").expect("scripts/fuzz sets it");
    for (number, seed) in (TARGET.seeds)().iter().enumerate() {
        fs::write(format!("{corpus}/seed-{number}"), seed).expect("the corpus is a folder");
    }
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |bytes: &[u8]| {
    (TARGET.check)(bytes);
});
