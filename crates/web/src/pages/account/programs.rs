//! The settings for people who write programs.

use leptos::prelude::*;
use recess_protocol::{Empty, MadeToken, Player, TokenList, TokenListing};
use recess_words::t;

use super::confirmed;
use crate::browser::time;
use crate::components::{
    Button, Field, GAPS, copy_box, foldout, group, kept_through_switch, table, weave, words,
};
use crate::reactive::live;
use crate::remote::{Post, fetched};
use crate::session::Session;

pub fn tokens() -> AnyView {
    let (changed, made) = (Trigger::new(), kept_through_switch("token", None::<MadeToken>));
    let row = move |token: TokenListing| {
        let revoke = Post::to(format!("me/tokens/{}/revoke", token.id)).form(
            Button::new(t!(account_revoke)),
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
                table(
                    t!(account_tokens),
                    &[t!(account_token_column), t!(account_action_column)],
                    tokens.into_iter().map(row).collect(),
                )
            })
            .into_any()
    });
    let form = Post::to("me/tokens")
        .field("label", Field::new(t!(account_token_purpose), RwSignal::default()));
    let form = confirmed(form, t!(session_your_password)).form(
        Button::primary(t!(account_make_token)),
        move |token: MadeToken| {
            made.set(Some(token));
            changed.notify();
        },
    );
    let shown = move || {
        let token = made.read().as_ref()?.token.clone();
        let label = t!(account_new_token);
        let usage = words("hint", t!(account_token_usage));
        Some(group(
            "note",
            vec![copy_box(label, token, Button::new(t!(account_copy_token)), None), usage],
        ))
    };
    let link = view! {
        <a href="api/v1/openapi.json" target="_blank">
            {t!(account_api_link)}
        </a>
    };
    let about = weave(t!(account_about_tokens, link = GAPS[0]), vec![link.into_any()]);
    foldout(
        "key",
        t!(account_tokens),
        vec![
            view! { <p class="hint">{about}</p> }.into_any(),
            list,
            form,
            view! { <div role="status">{live(shown)}</div> }.into_any(),
        ],
    )
}

pub fn bot_account(session: Session, me: &Player) -> AnyView {
    if me.bot {
        return words("hint", t!(account_is_bot));
    }
    let warning = t!(account_bot_warning);
    let form = confirmed(Post::to("me/bot"), t!(account_password_to_confirm))
        .form(Button::new(t!(account_mark_as_bot)), move |me: Player| {
            session.become_player(Some(me))
        });
    foldout("robot", t!(account_bot), vec![words("", warning), form])
}
