//! What `assets/app/worker.js` calls, and is called for. JSON goes both ways.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::exchange::to_json;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;

    /// One of the app's files, by its path in the release's folder.
    #[wasm_bindgen(js_namespace = host)]
    fn file(path: &str) -> Vec<u8>;
}

/// A worker speaks one language for life.
#[wasm_bindgen]
pub fn begin(language: &str) {
    yavali_engine::data::fetch_with(file);
    let words = serde_json::from_slice(&file(&format!("languages/{language}/words.json")));
    yavali_play::words::supply(words.expect("the app's words are whole"));
}

fn read(request: &str) -> crate::Request {
    serde_json::from_str(request).expect("the page sends whole requests")
}

#[wasm_bindgen]
pub fn answer(request: &str, body: &[u8]) -> String {
    to_json(&crate::answer(read(request), body, || now() as i64))
}

#[cfg(feature = "study")]
#[wasm_bindgen]
pub struct Stream(crate::Stream);

#[cfg(feature = "study")]
#[wasm_bindgen]
impl Stream {
    pub fn open(request: &str) -> Stream {
        Self(crate::Stream::open(&read(request), || now() as i64))
    }

    pub fn next(&mut self) -> Option<String> {
        self.0.next().map(|it| to_json(&it))
    }
}
