//! The OpenAPI document. Each route's part is read from the types that its handler takes and returns.

use aide::generate::GenContext;
use aide::openapi::{OpenApi, Operation, PathItem, Response};
use aide::transform::TransformPathItem;
use aide::{OperationInput, OperationOutput};
use axum::Json;
use axum::extract::{Query, State, WebSocketUpgrade};
use recess_protocol::{ClientMessage, ErrorBody, PartyMessage, Player, ServerMessage};
use schemars::JsonSchema;
use serde_json::{Map, Value, json};

use crate::admin::Case;
use crate::app::App;
use crate::failure::Failure;
use crate::http::{Body, Created, Csv, JsonText, Parameters, Segment, UnreadBody, WithHeaders};
use crate::parties::{Door, Hosted};
use crate::players::{Admin, AnyLogin, Browser, Caller, Viewer};
use crate::rooms::handlers::{Named, Visit};
use crate::sockets::Knock;

const BEARER: &str = "bearer";

pub async fn show(State(app): State<App>) -> JsonText {
    JsonText(document(app.addresses.base_path()).to_string())
}

/// Made when it is asked for, which is seldom, so that an idle server does not hold it.
fn document(base_path: &str) -> Value {
    let mut api = OpenApi::default();
    aide::generate::in_context(|context| {
        context.schema.subschema_for::<ClientMessage>();
        context.schema.subschema_for::<ServerMessage>();
        context.schema.subschema_for::<PartyMessage>();
    });
    drop(crate::routes::described_api().finish_api(&mut api));
    let mut document = json!(api);
    document["info"] = json!({
        "title": "Recess",
        "version": env!("CARGO_PKG_VERSION"),
        "description": "Whatever a page can do, a program can do. A room's socket carries ClientMessage and ServerMessage, and a party's PartyMessage.",
    });
    document["servers"] = json!([{"url": format!("{base_path}api/v1")}]);
    document["components"]["securitySchemes"] =
        json!({BEARER: {"type": "http", "scheme": "bearer"}});
    for (path, item) in document["paths"].as_object_mut().into_iter().flatten() {
        let names = path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
        let parameter = |name| json!({"name": name, "in": "path", "required": true, "schema": {"type": "string"}});
        if path.contains('{') {
            item["parameters"] = names.map(parameter).collect();
        }
    }
    document
}

pub fn summarise<'a>(mut item: TransformPathItem<'a>, summary: &str) -> TransformPathItem<'a> {
    let PathItem { get, post, .. } = item.inner_mut();
    for operation in [get, post].into_iter().flatten() {
        operation.summary = Some(summary.into());
    }
    item
}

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
impl OperationInput for Named {}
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

need_login!(AnyLogin, Caller, Admin, Visit, Case, Door<Player>, Hosted);

impl OperationInput for Door<Option<Player>> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Viewer::operation_input(context, operation);
    }
}

impl OperationInput for Knock {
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

impl OperationOutput for Csv {
    type Inner = ();

    fn inferred_responses(_: &mut GenContext, _: &mut Operation) -> Responses {
        let content = [("text/csv".into(), Default::default())].into();
        vec![(
            Some(200),
            Response {
                description: "A header, and then the rows.".into(),
                content,
                ..Default::default()
            },
        )]
    }
}

impl OperationOutput for Failure {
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
