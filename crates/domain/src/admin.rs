//! What admins do.

/// A line of the admins' log, which is stored together with what it describes.
#[derive(Clone)]
pub struct AdminAction {
    /// `None` for the command line.
    pub admin_id: Option<String>,
    pub player_id: String,
    pub action: &'static str,
    pub detail: String,
    pub now_ms: i64,
}

impl AdminAction {
    /// One that is about the site, and no other player.
    pub fn of_own(admin_id: &str, action: &'static str, now_ms: i64) -> Self {
        let (player_id, detail) = (admin_id.to_owned(), String::new());
        Self { admin_id: Some(admin_id.into()), player_id, action, detail, now_ms }
    }
}
