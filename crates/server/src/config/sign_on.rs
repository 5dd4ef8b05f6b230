//! The flags for single sign-on.

use clap::Args;

#[derive(Clone, Args)]
pub struct SignOnFlags {
    /// Let people sign in through this OpenID Connect provider
    #[arg(long, global = true, env = "RECESS_OIDC_ISSUER", value_name = "URL")]
    pub oidc_issuer: Option<String>,

    /// This site's id at that provider
    #[arg(long, global = true, env = "RECESS_OIDC_CLIENT_ID", value_name = "ID")]
    pub oidc_client_id: Option<String>,

    /// This site's secret at that provider
    #[arg(
        long,
        global = true,
        env = "RECESS_OIDC_CLIENT_SECRET",
        value_name = "SECRET",
        hide_env_values = true
    )]
    pub oidc_client_secret: Option<String>,

    /// Let in only this verified email address, or those at this domain. May be repeated
    #[arg(
        long,
        global = true,
        env = "RECESS_OIDC_ALLOW",
        value_name = "ADDR|DOMAIN",
        value_delimiter = ',',
        value_parser = address_or_domain
    )]
    pub oidc_allow: Vec<String>,
}

/// A domain is given the @ that comes before it in an address.
fn address_or_domain(text: &str) -> Result<String, &'static str> {
    let (user, domain) = text.trim().rsplit_once('@').unwrap_or(("", text.trim()));
    let domain = super::https::domain_name(domain)
        .map_err(|_| "expected an address, or a domain such as school.example")?;
    Ok(format!("{}@{domain}", user.to_lowercase()))
}
