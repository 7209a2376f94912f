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

#[wasm_bindgen(start)]
fn start() {
    yavali_engine::data::fetch_with(file);
}

fn read(request: &str) -> crate::Request {
    serde_json::from_str(request).expect("the page sends whole requests")
}

#[wasm_bindgen]
pub fn answer(request: &str, body: &[u8]) -> String {
    to_json(&crate::answer(read(request), body, || now() as i64))
}

#[wasm_bindgen]
pub struct Stream(crate::Stream);

#[wasm_bindgen]
impl Stream {
    /// None if the request is refused.
    pub fn open(request: &str) -> Option<Stream> {
        crate::Stream::open(&read(request)).map(Self)
    }

    pub fn next(&mut self) -> Option<String> {
        self.0.next()
    }
}
