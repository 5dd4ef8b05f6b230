//! The client's files, compressed at build time and served under a hash of their contents.

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};

struct Asset {
    name: &'static str,
    content_type: &'static str,
    plain: &'static [u8],
    gzip: &'static [u8],
    brotli: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub async fn asset(Path((hash, name)): Path<(String, String)>, headers: HeaderMap) -> Response {
    let Some(asset) = ASSETS.iter().find(|asset| hash == HASH && asset.name == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    // Browsers offer Brotli only on secure origins, so a LAN address gets gzip.
    let packed = [("br", asset.brotli), ("gzip", asset.gzip)]
        .into_iter()
        .find(|(name, _)| accepts(&headers, name));
    let fixed = [
        (header::CONTENT_TYPE, asset.content_type),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "accept-encoding"),
    ];
    let encoding = packed.map(|(name, _)| [(header::CONTENT_ENCODING, name)]);
    (fixed, encoding, packed.map_or(asset.plain, |(_, bytes)| bytes)).into_response()
}

/// All that a page can ask for. The icons are fetched by the system, when the app is installed.
pub fn page_files() -> impl Iterator<Item = &'static str> {
    ASSETS.iter().filter(|asset| asset.content_type != "image/png").map(|asset| asset.name)
}

pub fn accepts(headers: &HeaderMap, encoding: &str) -> bool {
    let offers = headers.get(header::ACCEPT_ENCODING).and_then(|offers| offers.to_str().ok());
    offers.unwrap_or_default().split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        name.trim() == encoding && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}
