//! Lost passwords, and the pages that mailed links open.

use leptos::prelude::*;
use recess_protocol::{Empty, ErrorCode, Ticket};
use recess_words::t;

use super::{account_page, entry_page, new_password, text_field};
use crate::api;
use crate::components::{
    Button, Field, bring_into_view, group, heading, loading, notice, sheet, words,
};
use crate::reactive::{afresh, effect, live, memo, task};
use crate::remote::Post;
use crate::session::Session;

pub fn reset(token: String) -> AnyView {
    entry_page(t!(account_reset_title), move |enter| {
        let finish = move |post: Post| {
            let post = post.field("password", new_password(t!(account_new_password)));
            post.form(Button::primary(t!(account_set_password)), move |login| {
                enter.try_run(login).unwrap_or_default()
            })
        };
        if !token.is_empty() {
            let token = token.clone();
            let is_spent = check_link(token.clone());
            return vec![afresh(move || match is_spent.get() {
                None => loading(),
                Some(true) => spent_link(),
                Some(false) => untrack(|| {
                    let form = finish(Post::to("resets/finish").with("token", token.clone()));
                    let other_ways = Button::new(t!(account_another_way)).to("reset");
                    let parts = vec![words("", t!(account_reset_logs_out)), form, other_ways];
                    group("stack", parts)
                }),
            })];
        }
        let code =
            Field::code(t!(account_recovery_code), RwSignal::default()).hint(t!(account_code_hint));
        let by_code = finish(
            Post::to("resets/finish")
                .field("name", text_field(t!(account_name), "username"))
                .field("recovery_code", code),
        );
        let by_admin = words("", t!(account_reset_by_admin));
        vec![by_code, group("stack ruled", vec![heading(t!(account_no_code)), by_mail(), by_admin])]
    })
}

/// Whether the link is spent, once the server has answered. If it cannot be asked, the form will
/// find out.
fn check_link(token: String) -> RwSignal<Option<bool>> {
    let is_spent = RwSignal::new(None);
    task(async move {
        let answer = api::post::<Empty>("resets/check", None, &api::body(&Ticket { token })).await;
        is_spent.set(Some(answer.is_err_and(|error| error.code == ErrorCode::BadCredentials)));
    });
    is_spent
}

fn spent_link() -> AnyView {
    let news = t!(account_link_spent);
    let next_steps = vec![
        Button::primary(t!(log_in)).to("login"),
        Button::new(t!(account_another_way)).to("reset"),
    ];
    group("stack", vec![words("note", news), group("actions", next_steps)])
}

fn by_mail() -> AnyView {
    let (session, is_sent) = (Session::get(), RwSignal::new(false));
    let has_mail = memo(move || session.is_known.get() && session.allows(|site| site.mail));
    let form = move || {
        Post::to("resets")
            .field("email", text_field(t!(account_email), "email"))
            .form(Button::new(t!(account_mail_link)), move |_: Empty| is_sent.set(true))
    };
    let sent = move || is_sent.get().then(|| words("note", t!(account_link_sent)));
    let status = NodeRef::<leptos::html::Div>::new();
    effect(move || status.get().filter(|_| is_sent.get()).map(|news| bring_into_view(news.into())));
    view! {
        {live(move || has_mail.get().then(form))}
        <div role="status" node_ref=status>
            {live(sent)}
        </div>
    }
    .into_any()
}

/// Asks for a press, since mail scanners open links too.
pub fn confirm(token: String) -> AnyView {
    let is_done = RwSignal::new(false);
    let body = afresh(move || {
        if is_done.get() {
            return notice(
                "won",
                t!(account_confirmed_title),
                t!(account_confirmed_detail),
                vec![Button::primary(t!(go_to_lobby)).to("./")],
            );
        }
        let form = Post::to("emails/confirm")
            .with("token", token.clone())
            .form(Button::primary(t!(account_confirm_address)), move |_: Empty| is_done.set(true));
        sheet(t!(account_confirm_question), vec![words("", t!(account_confirm_advice)), form])
    });
    account_page(t!(account_confirm_title), body)
}
