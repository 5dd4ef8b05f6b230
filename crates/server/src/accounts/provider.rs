//! Talking to the OpenID Connect provider. Its answers may hold secrets, so no error quotes one whole.

use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};
use openidconnect::core::{
    CoreAuthPrompt, CoreAuthenticationFlow, CoreClient, CoreClientAuthMethod, CoreProviderMetadata,
    CoreUserInfoClaims,
};
use openidconnect::{
    AuthType, AuthorizationCode, ClientId, ClientSecret, CsrfToken, DiscoveryError,
    EndpointMaybeSet, EndpointNotSet, EndpointSet, IssuerUrl, Nonce, OAuth2TokenResponse,
    PkceCodeChallenge, PkceCodeVerifier, RedirectUrl, RequestTokenError, Scope, TokenResponse,
    UserInfoError,
};
use recess_domain::{ids, limits, network};
use recess_store::Subject;
use tokio::sync::Mutex;

use crate::config::Config;
use crate::http::{Outbound, OutboundError};

/// The provider's keys change without notice, but a class that signs in together fetches them once.
const DISCOVERY_KEPT: Duration = Duration::from_secs(10);
/// Asking for any greatest age makes a provider say when it last checked the person.
const OLDEST_CHECK: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// Anyone at all can have an account at these.
const OPEN_PROVIDERS: [&str; 3] = ["accounts.google.com", "appleid.apple.com", "gitlab.com"];

type Client = CoreClient<
    EndpointSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointMaybeSet,
    EndpointMaybeSet,
>;

pub struct Provider {
    issuer: IssuerUrl,
    client_id: ClientId,
    client_secret: Option<ClientSecret>,
    /// Whole addresses, and domains with their @. If it is empty, everyone is let in.
    allowed: Vec<String>,
    outbound: Outbound,
    discovered: Mutex<Option<(Instant, Result<CoreProviderMetadata, Setback>)>>,
}

/// Who has signed on.
pub struct Arrival {
    pub subject: Subject,
    /// The provider has only just checked them, or is one that never says when it did.
    pub is_fresh: bool,
}

/// Why nobody was signed on. The text is for the host.
#[derive(Clone)]
pub enum Setback {
    Unreachable(String),
    Refused(String),
    NotAllowed,
}

/// One try at signing on. All its values follow from a secret that only that browser holds, so the
/// server stores nothing, and any node can finish it.
pub struct Handshake<'a> {
    pub secret: &'a str,
    pub redirect_url: String,
}

impl Handshake<'_> {
    pub fn derive(&self, purpose: &str) -> String {
        ids::hash(&format!("{purpose} {}", self.secret))
    }

    fn verifier(&self) -> PkceCodeVerifier {
        PkceCodeVerifier::new(self.derive("verifier"))
    }
}

impl Provider {
    pub fn configure(config: &Config) -> anyhow::Result<Option<Self>> {
        let flags = config.sign_on.clone();
        let Some(issuer) = flags.oidc_issuer else {
            ensure!(
                flags.oidc_client_id.or(flags.oidc_client_secret).is_none()
                    && flags.oidc_allow.is_empty(),
                "the other --oidc flags need --oidc-issuer"
            );
            return Ok(None);
        };
        let issuer = IssuerUrl::new(issuer).context("--oidc-issuer must be a URL")?;
        let host = issuer.url().host_str().unwrap_or_default().trim_matches(['[', ']']);
        ensure!(
            issuer.url().scheme() == "https" || network::is_loopback_host(host),
            "--oidc-issuer must start with https://"
        );
        ensure!(
            !(config.private && flags.oidc_allow.is_empty() && OPEN_PROVIDERS.contains(&host)),
            "anyone can have an account at {host}, so a private site needs --oidc-allow"
        );
        let client_id = flags.oidc_client_id.context("--oidc-issuer needs --oidc-client-id")?;
        Ok(Some(Self {
            issuer,
            client_id: ClientId::new(client_id),
            client_secret: flags.oidc_client_secret.map(ClientSecret::new),
            allowed: flags.oidc_allow,
            outbound: Outbound::new()?,
            discovered: Mutex::default(),
        }))
    }

    pub fn issuer(&self) -> &str {
        self.issuer.as_str()
    }

    pub fn host(&self) -> &str {
        self.issuer.url().host_str().unwrap_or_default()
    }

    /// Fails unless the issuer is a provider. `may_be_down` lets one pass that does not answer.
    pub async fn check(&self, may_be_down: bool) -> anyhow::Result<()> {
        match self.discover().await {
            Err(Setback::Unreachable(cause)) if may_be_down => {
                tracing::warn!(cause, "the sign-on provider is not answering");
                Ok(())
            }
            Err(Setback::Unreachable(cause) | Setback::Refused(cause)) => Err(anyhow!(
                "cannot use --oidc-issuer: {cause}. It must be the \"issuer\" in the provider's /.well-known/openid-configuration, exactly"
            )),
            _ => Ok(()),
        }
    }

    async fn discover(&self) -> Result<CoreProviderMetadata, Setback> {
        let mut discovered = self.discovered.lock().await;
        if let Some((_, found)) =
            discovered.as_ref().filter(|(at, _)| at.elapsed() < DISCOVERY_KEPT)
        {
            return found.clone();
        }
        let send = |request| self.outbound.clone().send(request);
        let found = CoreProviderMetadata::discover_async(self.issuer.clone(), &send).await;
        let found = found.map_err(|error: DiscoveryError<OutboundError>| match error {
            DiscoveryError::Request(cause) => Setback::Unreachable(cause.to_string()),
            DiscoveryError::Response(status, ..) if status.is_server_error() => {
                Setback::Unreachable(format!("it answered {status}"))
            }
            error => Setback::Refused(error.to_string()),
        });
        discovered.insert((Instant::now(), found)).1.clone()
    }

    async fn client(&self, handshake: &Handshake<'_>) -> Result<Client, Setback> {
        let metadata = self.discover().await?;
        let takes_basic = metadata
            .token_endpoint_auth_methods_supported()
            .is_none_or(|methods| methods.contains(&CoreClientAuthMethod::ClientSecretBasic));
        let redirect_url = RedirectUrl::new(handshake.redirect_url.clone()).map_err(refused)?;
        let (id, secret) = (self.client_id.clone(), self.client_secret.clone());
        Ok(CoreClient::from_provider_metadata(metadata, id, secret)
            .set_auth_type(if takes_basic { AuthType::BasicAuth } else { AuthType::RequestBody })
            .set_redirect_uri(redirect_url))
    }

    /// The provider's page. With `asks_afresh`, it does not go by whoever signed in there last.
    pub async fn page_for(
        &self,
        handshake: &Handshake<'_>,
        asks_afresh: bool,
    ) -> Result<String, Setback> {
        let client = self.client(handshake).await?;
        let (state, nonce) = (handshake.derive("state"), handshake.derive("nonce"));
        let flow = CoreAuthenticationFlow::AuthorizationCode;
        let mut request = client
            .authorize_url(flow, || CsrfToken::new(state), || Nonce::new(nonce))
            .set_pkce_challenge(PkceCodeChallenge::from_code_verifier_sha256(
                &handshake.verifier(),
            ));
        request = request.set_max_age(OLDEST_CHECK);
        if !self.allowed.is_empty() {
            request = request.add_scope(Scope::new("email".into()));
        }
        if asks_afresh {
            request = request.add_prompt(CoreAuthPrompt::Login);
        }
        Ok(request.url().0.into())
    }

    /// Trades the code for an ID token, and checks its signature, issuer, audience, expiry and nonce.
    pub async fn identify(
        &self,
        handshake: &Handshake<'_>,
        code: String,
    ) -> Result<Arrival, Setback> {
        let (client, send) =
            (self.client(handshake).await?, |request| self.outbound.clone().send(request));
        let exchange = client.exchange_code(AuthorizationCode::new(code)).map_err(refused)?;
        let tokens = exchange.set_pkce_verifier(handshake.verifier()).request_async(&send).await;
        let tokens = tokens.map_err(|error| match error {
            RequestTokenError::Request(cause) => Setback::Unreachable(cause.to_string()),
            RequestTokenError::ServerResponse(answer) => refused(answer.error()),
            _ => refused("its answer held no tokens"),
        })?;
        let id_token = tokens.id_token().ok_or_else(|| refused("its answer held no ID token"))?;
        let nonce = Nonce::new(handshake.derive("nonce"));
        let claims = id_token.claims(&client.id_token_verifier(), &nonce).map_err(refused)?;
        let subject = Subject { issuer: self.issuer().into(), id: claims.subject().to_string() };
        let is_fresh = match claims.auth_time() {
            Some(checked_at) => {
                (claims.issue_time() - checked_at).num_milliseconds() <= limits::FRESH_LOGIN_MS
            }
            // Whoever is at the browser can take the request for it out of the address.
            None => self
                .discover()
                .await?
                .claims_supported()
                .is_none_or(|all| all.iter().all(|claim| **claim != "auth_time")),
        };
        let arrival = Arrival { subject, is_fresh };
        if self.allowed.is_empty() {
            return Ok(arrival);
        }
        let (email, is_verified) = match claims.email() {
            Some(email) => (Some(email.clone()), claims.email_verified()),
            // The standard lets a provider keep the address out of the token.
            None => {
                let asking =
                    client.user_info(tokens.access_token().clone(), Some(claims.subject().clone()));
                let answer = asking.map_err(refused)?.request_async(&send).await;
                let person: CoreUserInfoClaims = answer.map_err(|error| match error {
                    UserInfoError::Request(cause) => Setback::Unreachable(cause.to_string()),
                    other => refused(other),
                })?;
                (person.email().cloned(), person.email_verified())
            }
        };
        match email.filter(|_| is_verified == Some(true)) {
            Some(email) if is_listed(&self.allowed, &email) => Ok(arrival),
            _ => Err(Setback::NotAllowed),
        }
    }
}

fn refused(cause: impl ToString) -> Setback {
    Setback::Refused(cause.to_string())
}

fn is_listed(allowed: &[String], email: &str) -> bool {
    // Unicode's rules would turn some other letters into ASCII ones.
    let email = email.to_ascii_lowercase();
    let domain = email.rfind('@').map(|at| &email[at..]);
    allowed.iter().any(|entry| *entry == email || Some(&**entry) == domain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_domain_lets_in_only_its_own_addresses() {
        let allowed = ["@school.example", "kim@home.example"].map(String::from);
        for email in ["Ada@School.example", "kim@home.example"] {
            assert!(is_listed(&allowed, email), "{email}");
        }
        for email in [
            "ada@highschool.example",
            "ada@school.example.org",
            "ada@school.example@home.example",
            "joakim@home.example",
            "\u{212a}im@home.example",
            "school.example",
        ] {
            assert!(!is_listed(&allowed, email), "{email}");
        }
    }
}
