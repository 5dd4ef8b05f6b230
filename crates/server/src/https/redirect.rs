//! What the plain HTTP port does.

use axum::Router;
use axum::http::Uri;
use axum::response::Redirect;

/// Sends every request to the same path at that origin, whatever host it names.
pub fn redirect(origin: String) -> Router {
    Router::new().fallback(async move |uri: Uri| {
        let target = uri.path_and_query().map_or("", |target| target.as_str());
        Redirect::permanent(&format!("{origin}/{}", target.trim_start_matches('/')))
    })
}
