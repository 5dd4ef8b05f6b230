//! Bodies of the requests about accounts. Those that hold a secret cannot be printed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct NewAccount {
    pub name: String,
    pub password: String,
    pub email: Option<String>,
    /// The secret from an admin's invitation, which a site with no open sign-up needs.
    pub invitation: Option<String>,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct StartSignOn {
    /// Links the caller's account to whoever signs on, which needs its `password`.
    #[serde(default)]
    pub link: bool,
    /// Succeeds only if the provider has just checked the caller themselves.
    #[serde(default)]
    pub confirm: bool,
    #[serde(default)]
    pub password: String,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct SignOnStarted {
    /// The provider's page, to which the browser goes next.
    pub url: String,
}

/// What the provider has sent back in the address.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct FinishSignOn {
    pub state: String,
    pub code: String,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Credentials {
    /// Or a confirmed email address.
    pub name: String,
    pub password: String,
    /// Lets a banned account log in, to export or delete its data.
    #[serde(default)]
    pub even_if_banned: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct LogOut {
    #[serde(default)]
    pub everywhere: bool,
}

/// For actions that ask for the password again. A guest has none.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct PasswordCheck {
    #[serde(default)]
    pub password: String,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct NewPassword {
    pub password: String,
    pub new_password: String,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct NewEmail {
    pub password: String,
    /// `None` removes the address.
    pub email: Option<String>,
}

/// The secret from a link.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Ticket {
    pub token: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct AskReset {
    pub email: String,
}

/// Needs either a link's `token`, or `name` and `recovery_code`.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Reset {
    pub token: Option<String>,
    pub name: Option<String>,
    pub recovery_code: Option<String>,
    pub password: String,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct RecoveryCode {
    pub recovery_code: String,
}

/// The address itself is never shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Account {
    pub email_status: EmailStatus,
    /// A new address waits for its link to be opened. The confirmed one stays until then.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub change_unconfirmed: bool,
    /// The mail with the link could not be sent.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub mail_failed: bool,
    /// It is linked to someone at a sign-on provider.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub linked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EmailStatus {
    None,
    Unconfirmed,
    Confirmed,
}
