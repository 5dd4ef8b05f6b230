//! What a request that can be sent again adds to its route's description.

use aide::OperationInput;
use aide::generate::GenContext;
use aide::openapi::Operation;
use axum::Json;
use recess_domain::limits;
use schemars::JsonSchema;
use serde_json::json;

use crate::http::{Creating, IDEMPOTENCY_KEY, Upload, Xlsx};
use crate::logins::{Applicant, Viewer};

impl<T: JsonSchema> OperationInput for Creating<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Json::<T>::operation_input(context, operation);
        add_key(operation);
    }
}

impl OperationInput for Upload {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        let content = json!({"text/csv": {}, "text/plain": {}, (Xlsx::MEDIA_TYPE): {}});
        operation.request_body =
            serde_json::from_value(json!({"content": content, "required": true})).ok();
        add_key(operation);
    }
}

fn add_key(operation: &mut Operation) {
    let (least, most) = limits::IDEMPOTENCY_KEY_BYTES.into_inner();
    let header = json!({
        "name": IDEMPOTENCY_KEY,
        "in": "header",
        "description": "A long random secret. For ten minutes, the same key, body and caller get the same thing again.",
        "schema": {"type": "string", "minLength": least, "maxLength": most},
    });
    operation.parameters.extend(serde_json::from_value(header).ok());
}

impl OperationInput for Applicant {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Viewer::operation_input(context, operation);
    }
}
