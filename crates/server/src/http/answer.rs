//! Successful answers other than plain JSON. Their types are what the OpenAPI document is made from.

use axum::Json;
use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, IntoResponseParts, Response};
use serde::Serialize;

/// JSON with status 201.
pub struct Created<T>(pub T);

impl<T: Serialize> IntoResponse for Created<T> {
    fn into_response(self) -> Response {
        (StatusCode::CREATED, Json(self.0)).into_response()
    }
}

pub struct WithHeaders<Headers, Answer>(pub Headers, pub Answer);

impl<Headers: IntoResponseParts, Answer: IntoResponse> IntoResponse
    for WithHeaders<Headers, Answer>
{
    fn into_response(self) -> Response {
        (self.0, self.1).into_response()
    }
}

/// A JSON object that has already been written out.
pub struct JsonText(pub String);

impl IntoResponse for JsonText {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}

/// A spreadsheet to save under that name, which must be plain ASCII.
pub struct Csv(pub String, pub Body);

impl IntoResponse for Csv {
    fn into_response(self) -> Response {
        (attachment("text/csv; charset=utf-8", &self.0), self.1).into_response()
    }
}

/// A workbook to save under that name, which must be plain ASCII.
pub struct Xlsx(pub String, pub Vec<u8>);

impl Xlsx {
    pub const MEDIA_TYPE: &str =
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
}

impl IntoResponse for Xlsx {
    fn into_response(self) -> Response {
        (attachment(Self::MEDIA_TYPE, &self.0), self.1).into_response()
    }
}

/// A site to save under that name, which must be plain ASCII. The number is its length.
pub struct BackupFile(pub String, pub u64, pub Body);

impl BackupFile {
    pub const MEDIA_TYPE: &str = "application/vnd.sqlite3";
}

impl IntoResponse for BackupFile {
    fn into_response(self) -> Response {
        let length = [(header::CONTENT_LENGTH, self.1)];
        (attachment(Self::MEDIA_TYPE, &self.0), length, self.2).into_response()
    }
}

fn attachment(media_type: &str, name: &str) -> impl IntoResponseParts + use<> {
    [
        (header::CONTENT_TYPE, media_type.to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ]
}
