//! The WebAssembly module, which is the library and nothing more.
//!
//! Link-time optimisation vectorises the search only if the last crate is built for speed. This one
//! can be, while the library is built for size.

extern crate yavali_app;
