//! How the site is doing, and its backups and invitations.

use leptos::prelude::*;
use recess_protocol::{BackupStatus, Overview, SecretLink, TlsStatus};

use crate::browser::time;
use crate::components::{Button, copy_box, foldout, group, grouped, table, words};
use crate::pages::account::{confirmation, confirmed};
use crate::reactive::live;
use crate::remote::{Post, fetched};
use crate::session::Session;

pub fn overview(changed: Trigger) -> AnyView {
    fetched(
        || "admin/overview".into(),
        move |site: Overview| {
            let used = &site.activity;
            let figure =
                |label: &str, value: String| ("", vec![words("", label), words("", value)]);
            let week = [
                ("Players", used.recent_players),
                ("Matches", used.recent_matches),
                ("Runs of games for one", used.recent_runs),
                ("Parties and classes", used.recent_parties),
            ];
            let week = week.map(|(label, count)| figure(label, grouped(count)));
            let mut now = vec![
                figure("Accounts", grouped(used.accounts)),
                figure("Parties and classes", grouped(used.parties)),
                figure("Pages in a room or party", grouped(site.sockets)),
                figure("Database", size(site.database_bytes.unsigned_abs())),
            ];
            now.extend(site.backups.as_ref().map(|backups| figure("Backups", size(backups.bytes))));
            now.extend(site.free_bytes.map(|bytes| figure("Free on the disk", size(bytes))));
            let tables = vec![
                table("The last seven days", &["The last seven days", "Number"], week.into()),
                table("The site now", &["The site now", "Amount"], now),
            ];
            group(
                "stack",
                vec![
                    group("side-by-side", tables),
                    certificate(site.certificate),
                    backups(site.backups, changed),
                ],
            )
        },
    )
}

fn size(bytes: u64) -> String {
    match bytes {
        ..10_000_000 => format!("{} KB", grouped(bytes.div_ceil(1000) as i64)),
        _ => format!("{} MB", grouped((bytes / 1_000_000) as i64)),
    }
}

fn certificate(status: Option<TlsStatus>) -> AnyView {
    let Some(TlsStatus { expires_at_ms, renews_itself, trouble }) = status else {
        return words(
            "",
            "Recess has no HTTPS certificate of its own. A proxy in front may have one.",
        );
    };
    let until = time::day(expires_at_ms.unwrap_or_default());
    let news = match renews_itself {
        true => format!("The HTTPS certificate is good until {until}, and renews itself."),
        false => format!(
            "The HTTPS certificate is good until {until}. It comes from files, which you must renew."
        ),
    };
    let trouble = trouble.map(|cause| words("note", format!("Renewing it has failed: {cause}")));
    vec![words("", news), trouble.into_any()].into_any()
}

fn backups(status: Option<BackupStatus>, changed: Trigger) -> AnyView {
    let Some(BackupStatus { latest_at_ms, count, trouble, .. }) = status else {
        return words(
            "note",
            "This site makes no backups by itself. Run “recess backup” on a timer.",
        );
    };
    let trouble = trouble
        .map(|cause| words("note", format!("The daily backup has failed: {cause}.")))
        .into_any();
    let download = confirmed(Post::to("admin/backup-link"), "Your password").form(
        Button::primary("Download").icon("download"),
        move |SecretLink { path }| {
            changed.notify();
            let _ = window().location().assign(&path);
        },
    );
    let parts = vec![
        words(
            "hint",
            "It is made afresh, and holds everyone’s data, with email addresses and password hashes. Keep it safe.",
        ),
        Session::get().me.get().is_some_and(|me| me.no_password).then(confirmation).into_any(),
        download,
    ];
    let news = match latest_at_ms {
        Some(at_ms) => {
            format!("Latest daily backup: {}. Backups kept: {count}.", time::date(at_ms))
        }
        None => "There is no daily backup yet.".into(),
    };
    vec![words("", news), trouble, foldout("download", "Download a backup", parts)].into_any()
}

pub fn invitations(changed: Trigger) -> AnyView {
    let (session, link) = (Session::get(), RwSignal::new(None));
    let make = Post::to("admin/invitations").form(
        Button::primary("Make an invitation"),
        move |SecretLink { path }| {
            link.set(Some(session.address_for_others(&path)));
            changed.notify();
        },
    );
    let shown =
        live(move || Some(copy_box("Invitation", link.get()?, Button::new("Copy link"), None)));
    let hint = words("hint", "Each link lets one person sign up, within a week.");
    let warning = (!session.allows(|site| site.url.is_some())).then(|| {
        words(
            "note",
            "No other device can reach this server yet, so the link works only on this computer.",
        )
    });
    foldout("person", "Invite someone", vec![hint, warning.into_any(), make, shown])
}
