//! The flags with which a host makes the site their own.

use clap::Args;
use recess_domain::limits::{SITE_NAME_CHARS, SITE_NOTICE_CHARS};

#[derive(Clone, Args)]
pub struct SiteIdentity {
    /// The name on each page
    #[arg(long, global = true, env = "RECESS_SITE_NAME", value_name = "NAME", value_parser = line::<SITE_NAME_CHARS>)]
    pub site_name: Option<String>,

    /// A line of plain text at the top of the lobby
    #[arg(long, global = true, env = "RECESS_SITE_NOTICE", value_name = "TEXT", value_parser = line::<SITE_NOTICE_CHARS>)]
    pub site_notice: Option<String>,

    /// How to reach whoever runs the site. Anyone can read it
    #[arg(long, global = true, env = "RECESS_SITE_CONTACT", value_name = "TEXT", value_parser = line::<SITE_NOTICE_CHARS>)]
    pub site_contact: Option<String>,
}

fn line<const MOST: usize>(text: &str) -> Result<String, String> {
    let text = text.trim();
    let is_fine = (1..=MOST).contains(&text.chars().count()) && !text.contains(char::is_control);
    is_fine.then(|| text.into()).ok_or(format!("expected one line of up to {MOST} characters"))
}
