//! Requests that this server makes of others. It follows no redirect.

use std::error::Error;
use std::fmt;

use anyhow::{Context, anyhow};
use axum::body::Bytes;
use axum::http::{Request, Response};
use http_body_util::{BodyExt, Full, Limited};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use recess_domain::limits;

use crate::crypto;

#[derive(Clone)]
pub struct Outbound(Client<HttpsConnector<HttpConnector>, Full<Bytes>>);

/// No whole answer came. It says why, with all of its causes.
#[derive(Debug)]
pub struct OutboundError(String);

impl fmt::Display for OutboundError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Error for OutboundError {}

impl Outbound {
    pub fn new() -> anyhow::Result<Self> {
        let trusting =
            HttpsConnectorBuilder::new().with_provider_and_platform_verifier(crypto::provider());
        let trusting = trusting.context("cannot load the system's certificate authorities")?;
        let connector = trusting.https_or_http().enable_http1().build();
        // Requests are few, and a kept connection may have been closed at the other end.
        Ok(Self(Client::builder(TokioExecutor::new()).pool_max_idle_per_host(0).build(connector)))
    }

    pub async fn send(self, request: Request<Vec<u8>>) -> Result<Response<Vec<u8>>, OutboundError> {
        let exchange = async {
            let (head, body) = self.0.request(request.map(Full::from)).await?.into_parts();
            let body = Limited::new(body, limits::OUTBOUND_ANSWER_BYTES).collect().await;
            let body = body.map_err(|error| anyhow!(error))?.to_bytes();
            anyhow::Ok(Response::from_parts(head, body.into()))
        };
        match tokio::time::timeout(limits::OUTBOUND_TIME, exchange).await {
            Ok(answer) => answer.map_err(|error| OutboundError(format!("{error:#}"))),
            Err(_) => Err(OutboundError("it did not answer in time".into())),
        }
    }
}
