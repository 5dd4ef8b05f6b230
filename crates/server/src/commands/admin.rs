use anyhow::{Context, ensure};
use clap::Subcommand;
use recess_domain::Chance;
use recess_domain::admin::AdminAction;
use recess_domain::names::{Name, name_key};
use recess_live::Clock;
use recess_store::Store;

use crate::accounts::reset;
use crate::config::Config;

/// These work while the server is running.
#[derive(Clone, Subcommand)]
pub enum AdminCommand {
    /// Make an account an admin. If there is none of that name, make one and print a link to set its password
    Grant { name: String },
    /// Make an admin an ordinary account again
    Revoke { name: String },
    /// Print a link with which an account's holder can choose a new password
    ResetLink { name: String },
}

impl AdminCommand {
    /// Returns what to tell the host.
    pub async fn run(&self, config: &Config) -> anyhow::Result<String> {
        let store = Store::open_for_command(config.site_location()?).await?;
        let result = self.run_on(&store, config).await;
        store.close().await;
        result
    }

    async fn run_on(&self, store: &Store, config: &Config) -> anyhow::Result<String> {
        let (Self::Grant { name } | Self::Revoke { name } | Self::ResetLink { name }) = self;
        let account = store.account_called(&name_key(name)).await?;
        let player_id =
            account.as_ref().map_or_else(|| Chance::fresh().id(), |account| account.id.clone());
        let now_ms = Clock::system().now_ms();
        let logged = |action| AdminAction {
            admin_id: None,
            player_id: player_id.clone(),
            action,
            detail: String::new(),
            now_ms,
        };
        let link = async || {
            let addresses = config.addresses(config.listen_address());
            let path =
                reset::issue_link(store, &Chance::fresh().token(), logged("reset_link")).await?;
            let lobby = addresses.for_others().1.unwrap_or_else(|| addresses.local_url());
            let guess = if addresses.public.is_some() {
                ""
            } else {
                "If the server has another address, put that at the start of the link.\n"
            };
            anyhow::Ok(format!(
                "This link sets the password. It works once, within a day.\n{guess}{lobby}{path}"
            ))
        };
        if account.is_none() && matches!(self, Self::Grant { .. }) {
            ensure!(
                store.set_admin(logged("grant"), true, Some(Name::given(name)?)).await?,
                "a guest is using that name. Sign up with it first, or choose another"
            );
            return Ok(format!("{name} is a new account, and an admin. {}", link().await?));
        }
        let name = account.with_context(|| format!("no account is called {name}"))?.name;
        match self {
            Self::Grant { .. } => store
                .set_admin(logged("grant"), true, None)
                .await
                .map(|_| format!("{name} is now an admin."))
                .map_err(Into::into),
            Self::Revoke { .. } => store
                .set_admin(logged("revoke"), false, None)
                .await
                .map(|_| format!("{name} is no longer an admin."))
                .map_err(Into::into),
            Self::ResetLink { .. } => link().await,
        }
    }
}
