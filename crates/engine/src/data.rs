//! The files that the engine reads: weights, the book and the puzzles.

#[cfg(feature = "fetched")]
pub use self::source::fetch_with;
pub(crate) use self::source::file;

#[cfg(not(feature = "fetched"))]
mod source {
    macro_rules! embedded {
        ($path:ident: $($known:literal)*) => {
            match $path {
                $($known => include_bytes!(concat!("../", $known)),)*
                _ => unreachable!("{} is not among the engine's files", $path),
            }
        };
    }

    pub(crate) fn file(path: &str) -> &'static [u8] {
        embedded!(path:
            "data/book.txt"
            "data/puzzles.tsv"
            "data/standard-d4.proof"
            "data/standard-e5.proof"
            "weights/four.bin"
            "weights/four-trio.bin"
            "weights/five.bin"
            "weights/five-trio.bin"
            "weights/yali.bin"
            "weights/yali-advanced.bin"
            "weights/compact-proofs.bin"
            "weights/standard-proofs.bin"
        )
    }
}

#[cfg(feature = "fetched")]
mod source {
    use std::sync::OnceLock;

    type Fetch = fn(&str) -> Vec<u8>;

    static FETCH: OnceLock<Fetch> = OnceLock::new();

    /// Says how to get a file by its path in this crate. Call it before anything else.
    pub fn fetch_with(fetch: Fetch) {
        FETCH.get_or_init(|| fetch);
    }

    /// Each caller keeps what it has read, so a file is fetched once.
    pub(crate) fn file(path: &str) -> &'static [u8] {
        FETCH.get().expect("the host has said how to fetch")(path).leak()
    }
}

pub(crate) fn text(path: &str) -> &'static str {
    str::from_utf8(file(path)).expect("the engine's texts are UTF-8")
}
