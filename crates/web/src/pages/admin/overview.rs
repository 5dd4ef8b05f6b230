//! How the site is doing, and its backups and invitations.

use leptos::prelude::*;
use recess_protocol::{BackupStatus, Overview, SecretLink, TlsStatus};
use recess_words::{number, t};

use crate::browser::time;
use crate::components::{Button, copy_box, foldout, group, table, words};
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
                (t!(admin_players), used.recent_players),
                (t!(admin_matches), used.recent_matches),
                (t!(admin_runs), used.recent_runs),
                (t!(admin_parties_and_classes), used.recent_parties),
            ];
            let week = week.map(|(label, count)| figure(label, number(count)));
            let mut now = vec![
                figure(t!(admin_accounts), number(used.accounts)),
                figure(t!(admin_parties_and_classes), number(used.parties)),
                figure(t!(admin_sockets), number(site.sockets)),
                figure(t!(admin_database), size(site.database_bytes.unsigned_abs())),
            ];
            now.extend(
                site.backups.as_ref().map(|backups| figure(t!(admin_backups), size(backups.bytes))),
            );
            now.extend(site.free_bytes.map(|bytes| figure(t!(admin_free_space), size(bytes))));
            let tables = vec![
                table(
                    t!(admin_last_week),
                    &[t!(admin_last_week), t!(admin_number_column)],
                    week.into(),
                ),
                table(t!(admin_site_now), &[t!(admin_site_now), t!(admin_amount_column)], now),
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
        ..10_000_000 => t!(admin_kilobytes, size = bytes.div_ceil(1000)),
        _ => t!(admin_megabytes, size = bytes / 1_000_000),
    }
}

fn certificate(status: Option<TlsStatus>) -> AnyView {
    let Some(TlsStatus { expires_at_ms, renews_itself, trouble }) = status else {
        return words("", t!(admin_no_certificate));
    };
    let until = time::day(expires_at_ms.unwrap_or_default());
    let news = match renews_itself {
        true => t!(admin_certificate_renews, until),
        false => t!(admin_certificate_from_files, until),
    };
    let trouble = trouble.map(|cause| words("note", t!(admin_renewal_failed, cause)));
    vec![words("", news), trouble.into_any()].into_any()
}

fn backups(status: Option<BackupStatus>, changed: Trigger) -> AnyView {
    let Some(BackupStatus { latest_at_ms, count, trouble, .. }) = status else {
        return words("note", t!(admin_no_backups));
    };
    let trouble = trouble.map(|cause| words("note", t!(admin_backup_failed, cause))).into_any();
    let download = confirmed(Post::to("admin/backup-link"), t!(session_your_password)).form(
        Button::primary(t!(admin_download)).icon("download"),
        move |SecretLink { path }| {
            changed.notify();
            let _ = window().location().assign(&path);
        },
    );
    let parts = vec![
        words("hint", t!(admin_backup_warning)),
        Session::get().me.get().is_some_and(|me| me.no_password).then(confirmation).into_any(),
        download,
    ];
    let news = match latest_at_ms {
        Some(at_ms) => {
            t!(admin_latest_backup, count, date = time::date(at_ms))
        }
        None => t!(admin_no_backup_yet).into(),
    };
    vec![words("", news), trouble, foldout("download", t!(admin_download_backup), parts)].into_any()
}

pub fn invitations(changed: Trigger) -> AnyView {
    let (session, link) = (Session::get(), RwSignal::new(None));
    let make = Post::to("admin/invitations").form(
        Button::primary(t!(admin_make_invitation)),
        move |SecretLink { path }| {
            link.set(Some(session.address_for_others(&path)));
            changed.notify();
        },
    );
    let shown = live(move || {
        Some(copy_box(t!(admin_invitation), link.get()?, Button::new(t!(admin_copy_link)), None))
    });
    let hint = words("hint", t!(admin_invitation_hint));
    let warning = (!session.allows(|site| site.url.is_some()))
        .then(|| words("note", t!(admin_only_this_computer)));
    foldout("person", t!(admin_invite), vec![hint, warning.into_any(), make, shown])
}
