//! What each extractor and each kind of answer adds to a route's description.

use aide::generate::GenContext;
use aide::openapi::{Operation, Response};
use aide::{OperationInput, OperationOutput};
use axum::Json;
use axum::extract::{Query, WebSocketUpgrade};
use recess_protocol::{ErrorBody, Player};
use schemars::JsonSchema;
use serde_json::{Map, Value};

use super::BEARER;
use crate::admin::Target;
use crate::http::{
    BackupFile, Body, Created, Csv, ErrorResponse, JsonText, Parameters, Segment, UnreadBody,
    WithHeaders, Xlsx,
};
use crate::logins::{Admin, AnyLogin, Browser, Caller, Viewer};
use crate::parties::{HostRequest, OwnerRequest, PartyRequest};
use crate::rooms::handlers::{RoomInPath, RoomRequest};
use crate::sockets::UpgradeRequest;

impl<T: JsonSchema> OperationInput for Body<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Json::<T>::operation_input(context, operation);
    }
}

impl<T: JsonSchema> OperationInput for UnreadBody<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Json::<T>::operation_input(context, operation);
    }
}

impl<T: JsonSchema> OperationInput for Parameters<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Query::<T>::operation_input(context, operation);
    }
}

impl OperationInput for Segment {}
impl OperationInput for RoomInPath {}
impl OperationInput for Browser {}

impl OperationInput for Viewer {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        operation.security.push(Default::default());
        Caller::operation_input(context, operation);
    }
}

macro_rules! need_login {
    ($($extractor:ty),*) => {$(
        impl OperationInput for $extractor {
            fn operation_input(_: &mut GenContext, operation: &mut Operation) {
                operation.security.push([(BEARER.into(), Vec::new())].into());
            }
        }
    )*};
}

need_login!(
    AnyLogin,
    Caller,
    Admin,
    RoomRequest,
    Target,
    PartyRequest<Player>,
    HostRequest,
    OwnerRequest
);

impl OperationInput for PartyRequest<Option<Player>> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Viewer::operation_input(context, operation);
    }
}

impl OperationInput for UpgradeRequest {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        operation.security.clear();
        Viewer::operation_input(context, operation);
        WebSocketUpgrade::operation_input(context, operation);
    }
}

type Responses = Vec<(Option<u16>, Response)>;

/// With no status, it is the answer for all those not listed.
fn json_answer<T: JsonSchema>(
    status: Option<u16>,
    context: &mut GenContext,
    operation: &mut Operation,
) -> Responses {
    Vec::from_iter(Json::<T>::operation_response(context, operation).map(|answer| (status, answer)))
}

impl<T: JsonSchema> OperationOutput for Created<T> {
    type Inner = T;

    fn inferred_responses(context: &mut GenContext, operation: &mut Operation) -> Responses {
        json_answer::<T>(Some(201), context, operation)
    }
}

impl OperationOutput for JsonText {
    type Inner = ();

    fn inferred_responses(context: &mut GenContext, operation: &mut Operation) -> Responses {
        json_answer::<Map<String, Value>>(Some(200), context, operation)
    }
}

macro_rules! files {
    ($($answer:ty: $media_type:expr, $description:literal;)*) => {$(
        impl OperationOutput for $answer {
            type Inner = ();

            fn inferred_responses(_: &mut GenContext, _: &mut Operation) -> Responses {
                let content = [($media_type.into(), Default::default())].into();
                vec![(Some(200), Response { description: $description.into(), content, ..Default::default() })]
            }
        }
    )*};
}

files! {
    Csv: "text/csv", "A header, and then the rows.";
    Xlsx: Xlsx::MEDIA_TYPE, "A workbook.";
    BackupFile: BackupFile::MEDIA_TYPE, "A SQLite database.";
}

impl OperationOutput for ErrorResponse {
    type Inner = ErrorBody;

    fn inferred_responses(context: &mut GenContext, operation: &mut Operation) -> Responses {
        json_answer::<ErrorBody>(None, context, operation)
    }
}

impl<Headers, Answer: OperationOutput> OperationOutput for WithHeaders<Headers, Answer> {
    type Inner = Answer::Inner;

    fn inferred_responses(context: &mut GenContext, operation: &mut Operation) -> Responses {
        Answer::inferred_responses(context, operation)
    }
}
