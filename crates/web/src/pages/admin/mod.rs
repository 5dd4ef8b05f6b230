//! Finding players and dealing with them, and the log of what admins did.

mod hand_over;
mod log;
mod overview;

use leptos::prelude::*;
use recess_protocol::{
    AdminLog, Best, Empty, FoundPlayer, FoundPlayers, GameRecord, Profile, RATING, SecretLink, WINS,
};
use recess_words::t;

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
        let how = t!(admin_only);
        let parts = if is_admin.get()? {
            untrack(tools)
        } else {
            vec![words("", how), Button::primary(t!(log_in)).to("login")]
        };
        Some(sheet(t!(admin_title), parts))
    });
    page(t!(admin_title), None, group("wide", vec![back_link(t!(page_all_games), "./"), body]))
}

fn tools() -> Vec<AnyView> {
    let [typed, asked] = [(); 2].map(|()| RwSignal::new(String::new()));
    let (subject, is_open) = (RwSignal::new(None::<FoundPlayer>), RwSignal::new(false));
    // It fires after each action, so that both lists are fetched again.
    let changed = Trigger::new();

    let row = move |found: FoundPlayer| {
        let kind = match (found.banned, found.player.admin, found.player.guest) {
            (true, ..) => t!(admin_tag_banned),
            (_, true, _) => t!(admin_tag_admin),
            (.., true) => t!(admin_tag_guest),
            _ => t!(admin_tag_account),
        };
        let link = player_link(&(&found.player).into(), !found.banned);
        let manage = Button::new(t!(admin_manage)).on_press(move || {
            subject.set(Some(found.clone()));
            is_open.set(true);
        });
        ("", vec![group("with-tag", vec![link, words("tag", kind)]), manage])
    };
    let search = form(
        "join-form",
        vec![
            Field::new(t!(admin_find_player), typed).build(),
            Button::new(t!(admin_find)).submit(),
        ],
        move || asked.set(typed.get()),
    );
    let players_path = move || {
        changed.track();
        format!("admin/players?name={}", String::from(js_sys::encode_uri_component(&asked.read())))
    };
    let players = fetched(players_path, move |FoundPlayers { players }| {
        if players.is_empty() {
            words("note", t!(admin_no_players))
        } else {
            table(
                t!(admin_players),
                &[t!(admin_player_column), t!(admin_action_column)],
                players.into_iter().map(row).collect(),
            )
        }
    });
    let log_path = move || {
        changed.track();
        "admin/log".into()
    };
    let log = fetched(log_path, |log: AdminLog| {
        table(
            t!(admin_log),
            &[t!(admin_what_column), t!(admin_when_column)],
            log.entries.iter().map(log::row).collect(),
        )
    });
    let case = dialog(t!(admin_manage_title), is_open, move || {
        subject.get().map(|subject| manage(&subject, changed, is_open)).into_any()
    });
    let is_closed = !Session::get().allows(|site| site.new_accounts);
    vec![
        overview::overview(changed),
        is_closed.then(|| overview::invitations(changed)).into_any(),
        heading(t!(admin_players)),
        search,
        players,
        heading(t!(admin_log_heading)),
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
    let name =
        Field::new(t!(admin_name), RwSignal::new(player.name.clone())).hint(t!(admin_rename_hint));
    let mut parts = vec![
        post("name")
            .field("name", name)
            .form(Button::new(t!(admin_rename)), move |_: Empty| done(t!(admin_renamed))),
    ];

    let removal = {
        let path = format!("admin/players/{}/remove-score", player.id);
        move |game: &str, preset: &str, name: String| {
            let (path, game, preset) = (path.clone(), game.to_owned(), preset.to_owned());
            let is_asked = RwSignal::new(false);
            let ask = Button::new(t!(admin_remove_from_board, name))
                .on_press(move || is_asked.set(!is_asked.get()));
            let confirm = move || {
                let request = Post::to(&path).with("game", &*game).with("preset", &*preset);
                let button = Button::primary(t!(admin_confirm_removal, name));
                is_asked
                    .get()
                    .then(|| request.form(button, move |_: Empty| done(t!(admin_score_removed))))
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
                t!(admin_board_and_score, board = game_list::title(game, Some(preset)), score),
            ));
        }
        let hint =
            if removals.is_empty() { t!(admin_no_scores) } else { t!(admin_removal_warning) };
        group("stack", [words("hint", hint)].into_iter().chain(removals).collect())
    };
    // A banned player's scores are hidden already.
    if !subject.banned {
        let profile = format!("players/{}", player.id);
        parts.push(foldout(
            "trophy",
            t!(admin_remove_score),
            vec![fetched(move || profile.clone(), removals)],
        ));
        parts.push(hand_over::hand_over(player, move || done(t!(admin_handed_over))));
    }

    if !player.guest && !player.admin {
        let link = RwSignal::new(String::new());
        parts.push(post("reset-link").form(
            Button::new(t!(admin_make_reset_link)),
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
            Field::new(t!(admin_reset_link), link).first().hint(t!(admin_reset_link_hint)).build()
        };
        parts.push(live(move || is_made.get().then(field)));
    }
    if !player.admin {
        let (label, news) = if subject.banned {
            (t!(admin_unban), t!(admin_unbanned))
        } else {
            (t!(admin_ban), t!(admin_banned))
        };
        parts.push(
            post("ban")
                .with("banned", !subject.banned)
                .form(Button::new(label), move |_: Empty| done(news)),
        );
        parts.push(words("hint", t!(admin_ban_hint)));
    }
    group("stack", parts)
}
