//! Finding players and dealing with them, and the log of what admins did.

mod hand_over;
mod log;
mod overview;

use leptos::prelude::*;
use recess_protocol::{
    AdminLog, Best, Empty, FoundPlayer, FoundPlayers, GameRecord, Profile, RATING, SecretLink, WINS,
};

use crate::browser::address;
use crate::components::{
    Button, Field, Toast, back_link, dialog, foldout, form, group, heading, player_link, sheet,
    table, words,
};
use crate::game_list;
use crate::layout::page;
use crate::reactive::{live, memo};
use crate::remote::{Post, fetched};
use crate::session::Session;

pub fn admin() -> AnyView {
    let session = Session::get();
    let is_admin =
        memo(move || session.is_known.get().then(|| session.me.get().is_some_and(|me| me.admin)));
    let body = live(move || {
        let how = "This page is for admins. Whoever runs the server makes one with: recess admin grant NAME";
        let parts = if is_admin.get()? {
            untrack(tools)
        } else {
            vec![words("", how), Button::primary("Log in").to("login")]
        };
        Some(sheet("Admin", parts))
    });
    page("Admin", None, group("wide", vec![back_link("All games", "./"), body]))
}

fn tools() -> Vec<AnyView> {
    let [typed, asked] = [(); 2].map(|()| RwSignal::new(String::new()));
    let (subject, is_open) = (RwSignal::new(None::<FoundPlayer>), RwSignal::new(false));
    // It fires after each action, so that both lists are fetched again.
    let changed = Trigger::new();

    let row = move |found: FoundPlayer| {
        let kind = match (found.banned, found.player.admin, found.player.guest) {
            (true, ..) => "Banned",
            (_, true, _) => "Admin",
            (.., true) => "Guest",
            _ => "Account",
        };
        let link = player_link(&(&found.player).into(), !found.banned);
        let manage = Button::new("Manage").on_press(move || {
            subject.set(Some(found.clone()));
            is_open.set(true);
        });
        ("", vec![group("with-tag", vec![link, words("tag", kind)]), manage])
    };
    let search = form(
        "join-form",
        vec![Field::new("Find a player", typed).build(), Button::new("Find").submit()],
        move || asked.set(typed.get()),
    );
    let players_path = move || {
        changed.track();
        format!("admin/players?name={}", String::from(js_sys::encode_uri_component(&asked.read())))
    };
    let players = fetched(players_path, move |FoundPlayers { players }| {
        if players.is_empty() {
            words("note", "Nobody has that in their name.")
        } else {
            table("Players", &["Player", "Action"], players.into_iter().map(row).collect())
        }
    });
    let log_path = move || {
        changed.track();
        "admin/log".into()
    };
    let log = fetched(log_path, |log: AdminLog| {
        table("Admin log", &["What", "When"], log.entries.iter().map(log::row).collect())
    });
    let case = dialog("Manage a player", is_open, move || {
        subject.get().map(|subject| manage(&subject, changed, is_open)).into_any()
    });
    let is_closed = !Session::get().allows(|site| site.new_accounts);
    vec![
        overview::overview(changed),
        is_closed.then(|| overview::invitations(changed)).into_any(),
        heading("Players"),
        search,
        players,
        heading("What admins did"),
        log,
        case,
    ]
}

fn manage(subject: &FoundPlayer, changed: Trigger, is_open: RwSignal<bool>) -> AnyView {
    let (player, session, toast) = (&subject.player, Session::get(), Toast::get());
    let post = |action: &str| Post::to(format!("admin/players/{}/{action}", player.id));
    let done = move |news: &str| {
        changed.notify();
        is_open.set(false);
        toast.show(news.into());
    };
    let name = Field::new("Name", RwSignal::new(player.name.clone())).hint(
        "They cannot change it for 30 days. An account logs in with its name, so tell its owner.",
    );
    let mut parts = vec![
        post("name")
            .field("name", name)
            .form(Button::new("Rename"), move |_: Empty| done("Renamed.")),
    ];

    let removal = {
        let path = format!("admin/players/{}/remove-score", player.id);
        move |game: &str, preset: &str, name: String| {
            let (path, game, preset) = (path.clone(), game.to_owned(), preset.to_owned());
            let is_asked = RwSignal::new(false);
            let ask = Button::new(format!("Remove {name}"))
                .on_press(move || is_asked.set(!is_asked.get()));
            let confirm = move || {
                let request = Post::to(&path).with("game", &*game).with("preset", &*preset);
                let button = Button::primary(format!("Yes, remove {name}"));
                is_asked.get().then(|| request.form(button, move |_: Empty| done("Score removed.")))
            };
            group("stack", vec![ask, live(confirm)])
        }
    };
    let removals = move |profile: Profile| {
        let mut removals = Vec::new();
        for GameRecord { game, record, ratings, .. } in &profile.games {
            let boards = [
                (WINS, record.wins > 0 && game_list::is_for_two(game)),
                (RATING, !ratings.is_empty()),
            ];
            for (preset, _) in boards.into_iter().filter(|(_, is_on_it)| *is_on_it) {
                removals.push(removal(game, preset, log::board_title(game, preset)));
            }
        }
        for Best { game, preset, score, .. } in &profile.bests {
            removals.push(removal(
                game,
                preset,
                format!("{} ({score})", game_list::title(game, Some(preset))),
            ));
        }
        let hint = if removals.is_empty() {
            "This player has no scores."
        } else {
            "This takes them off that board for all time, and cannot be undone."
        };
        group("stack", [words("hint", hint)].into_iter().chain(removals).collect())
    };
    // A banned player's scores are hidden already.
    if !subject.banned {
        let profile = format!("players/{}", player.id);
        parts.push(foldout(
            "trophy",
            "Remove a score",
            vec![fetched(move || profile.clone(), removals)],
        ));
        parts.push(hand_over::hand_over(player, move || done("The party has its new host.")));
    }

    if !player.guest && !player.admin {
        let link = RwSignal::new(String::new());
        parts.push(post("reset-link").form(
            Button::new("Make a password reset link"),
            move |made: SecretLink| {
                link.set(
                    session
                        .site
                        .get()
                        .and_then(|site| address::lobby_for_others(&site))
                        .unwrap_or_else(address::base_url)
                        + &made.path,
                );
                changed.notify();
            },
        ));
        let is_made = memo(move || !link.read().is_empty());
        let field = move || {
            Field::new("Reset link", link)
                .first()
                .hint("Give it to the owner only. It works once, within a day.")
                .build()
        };
        parts.push(live(move || is_made.get().then(field)));
    }
    if !player.admin {
        let (label, news) = if subject.banned {
            ("Lift the ban", "Ban lifted.")
        } else {
            ("Ban this player", "Banned.")
        };
        parts.push(
            post("ban")
                .with("banned", !subject.banned)
                .form(Button::new(label), move |_: Empty| done(news)),
        );
        parts.push(words(
            "hint",
            "A ban ends their matches and hides their scores. Lifting it brings the scores back.",
        ));
    }
    group("stack", parts)
}
