//! The settings for people who write programs.

use leptos::prelude::*;
use recess_protocol::{Empty, MadeToken, Player, TokenList, TokenListing};

use super::confirmed;
use crate::browser::time;
use crate::components::{Button, Field, copy_box, foldout, group, table, words};
use crate::reactive::live;
use crate::remote::{Post, fetched};
use crate::session::Session;

pub fn tokens() -> AnyView {
    let (changed, made) = (Trigger::new(), RwSignal::new(None::<MadeToken>));
    let row = move |token: TokenListing| {
        let revoke = Post::to(format!("me/tokens/{}/revoke", token.id)).form(
            Button::new("Revoke"),
            move |_: Empty| {
                made.update(|made| drop(made.take_if(|made| made.id == token.id)));
                changed.notify();
            },
        );
        (
            "",
            vec![
                group(
                    "",
                    vec![
                        words("", token.label),
                        words("hint", time::short_date(token.created_at_ms)),
                    ],
                ),
                revoke,
            ],
        )
    };
    let path = move || {
        changed.track();
        "me/tokens".into()
    };
    let list = fetched(path, move |TokenList { tokens }| {
        (!tokens.is_empty())
            .then(|| {
                table("API tokens", &["Token", "Action"], tokens.into_iter().map(row).collect())
            })
            .into_any()
    });
    let form =
        Post::to("me/tokens").field("label", Field::new("What is it for?", RwSignal::default()));
    let form = confirmed(form, "Your password").form(
        Button::primary("Make a token"),
        move |token: MadeToken| {
            made.set(Some(token));
            changed.notify();
        },
    );
    let shown = move || {
        let token = made.read().as_ref()?.token.clone();
        let label = "Your new token. Copy it now: we cannot show it again.";
        let usage = words(
            "hint",
            "A program sends it with each request, as “Authorization: Bearer” and then the token.",
        );
        Some(group("note", vec![copy_box(label, token, Button::new("Copy token"), None), usage]))
    };
    let about = view! {
        <p class="hint">
            "A token lets a program play as you, through "
            <a href="api/v1/openapi.json" target="_blank">
                "the API"
            </a> ". Changing your password or logging out everywhere revokes them all."
        </p>
    };
    foldout(
        "key",
        "API tokens",
        vec![
            about.into_any(),
            list,
            form,
            view! { <div role="status">{live(shown)}</div> }.into_any(),
        ],
    )
}

pub fn bot_account(session: Session, me: &Player) -> AnyView {
    if me.bot {
        return words(
            "hint",
            "This is a bot account. It is labelled as one, and stays off the leaderboards.",
        );
    }
    let warning = "If a program plays this account, mark it as a bot. Others will see that, its scores and ratings are removed, and it stays off the leaderboards. This cannot be undone.";
    let form = confirmed(Post::to("me/bot"), "Your password, to confirm")
        .form(Button::new("Mark as a bot for good"), move |me: Player| {
            session.become_player(Some(me))
        });
    foldout("robot", "Bot account", vec![words("", warning), form])
}
