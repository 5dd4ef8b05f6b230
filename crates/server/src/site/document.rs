//! A file that the server fills in. Its address is fixed, so browsers never keep it.

use std::io::Read;

use axum::body::Bytes;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;

use super::assets::accepts;

const VARIES_BY: &str = "accept-encoding, accept-language, cookie";

pub struct Document {
    content_type: &'static str,
    plain: Bytes,
    gzip: Option<Bytes>,
}

impl Document {
    pub fn new(content_type: &'static str, text: String) -> Self {
        let mut packed = Vec::new();
        let packing = GzEncoder::new(text.as_bytes(), Compression::best()).read_to_end(&mut packed);
        Self { content_type, plain: text.into(), gzip: packing.is_ok().then(|| packed.into()) }
    }

    pub fn answer(&self, request: &HeaderMap) -> Response {
        let gzip = self.gzip.as_ref().filter(|_| accepts(request, "gzip"));
        let fixed = [(header::CONTENT_TYPE, self.content_type), (header::VARY, VARIES_BY)];
        let encoding = gzip.map(|_| [(header::CONTENT_ENCODING, "gzip")]);
        (fixed, encoding, gzip.unwrap_or(&self.plain).clone()).into_response()
    }
}
