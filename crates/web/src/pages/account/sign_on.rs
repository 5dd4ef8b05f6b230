//! Going to the site's sign-on provider, and coming back.

use leptos::prelude::*;
use recess_protocol::{Account, Empty, FinishSignOn, Login, SignOnStarted};
use recess_words::t;

use super::{account_page, destination, own_password};
use crate::browser::storage::Stored;
use crate::components::{Button, foldout, group, loading, notice, words};
use crate::reactive::{afresh, effect, live, memo, task};
use crate::remote::{Post, fetched};
use crate::session::Session;
use crate::{api, route};

/// Where to go afterwards, since the provider always sends people to the same page.
const DESTINATION: Stored = Stored::for_device_tab("after-sign-on");

fn leave_by(post: Post, button: Button, destination: String) -> AnyView {
    post.form(button, move |SignOnStarted { url }| {
        DESTINATION.set(&destination);
        let _ = window().location().assign(&url);
    })
}

/// It is nothing on a site with no provider.
pub fn sign_on_button() -> AnyView {
    let session = Session::get();
    let provider = memo(move || session.site.read().as_ref()?.sign_on.clone());
    live(move || {
        let button = Button::primary(t!(account_sign_in_with, provider = provider.get()?));
        let kept = session
            .me
            .get()
            .filter(|me| me.guest)
            .map(|guest| words("hint", t!(account_sign_on_takes_over, name = guest.name)));
        Some(group(
            "stack",
            vec![leave_by(Post::to("sign-ons"), button, destination()), kept.into_any()],
        ))
    })
}

/// An account with no password does this in place of typing one.
pub fn confirmation() -> AnyView {
    let hint = t!(account_no_password);
    let back =
        untrack(|| if route::current() == route::Route::Admin { "admin" } else { "account" });
    let button = leave_by(
        Post::to("sign-ons").with("confirm", true),
        Button::new(t!(account_confirm_it_is_you)),
        back.into(),
    );
    group("stack", vec![words("hint", hint), button])
}

pub fn linking() -> AnyView {
    let changed = Trigger::new();
    let path = move || {
        changed.track();
        "me/account".into()
    };
    let state = fetched(path, move |account: Account| {
        let parts = if account.linked {
            let unlink = Post::to("me/unlink").field("password", own_password());
            vec![
                words("", t!(account_linked)),
                unlink.form(Button::new(t!(account_unlink)), move |_: Empty| changed.notify()),
            ]
        } else {
            let link = Post::to("sign-ons").with("link", true).field("password", own_password());
            vec![
                words("", t!(account_link_hint)),
                leave_by(link, Button::primary(t!(account_link)), "account".into()),
            ]
        };
        group("stack", parts)
    });
    foldout("key", t!(account_sign_on), vec![state])
}

pub fn finish_sign_on() -> AnyView {
    let (session, failure) = (Session::get(), RwSignal::new(None::<String>));
    let sent =
        |name| Some(String::from(js_sys::decode_uri_component(&route::parameter(name)?).ok()?));
    let request = sent("state").zip(sent("code")).map(|(state, code)| FinishSignOn { state, code });
    let (is_ready, tries) =
        (memo(move || session.is_known.get() || session.is_unreachable.get()), Trigger::new());
    let can_retry = RwSignal::new(false);
    effect(move || {
        tries.track();
        let request = request.clone();
        is_ready.get().then(|| {
            task(async move {
                let Some(request) = request else {
                    return failure.set(Some(t!(account_sign_on_refused).into()));
                };
                match api::post(
                    "sign-ons/finish",
                    session.player_id().as_deref(),
                    &api::body(&request),
                )
                .await
                {
                    Ok(login) => arrive(session, login),
                    Err(error) => {
                        can_retry.set(api::is_transient(&error));
                        failure.set(Some(error.message.into()));
                    }
                }
            })
        })
    });
    let body = afresh(move || {
        let Some(message) = failure.get() else { return loading() };
        let retry = Button::primary(t!(try_again)).on_press(move || {
            failure.set(None);
            tries.notify();
        });
        let ways = can_retry
            .get()
            .then_some(retry)
            .into_iter()
            .chain([Button::new(t!(account_start_again)).to("login")]);
        notice("missing", t!(account_not_signed_in), message, ways.collect())
    });
    account_page(t!(account_signing_in), body)
}

fn arrive(session: Session, Login { player, new_account, .. }: Login) {
    let next = if player.banned { Some("account".into()) } else { DESTINATION.get() };
    if new_account {
        session.become_new_player(player);
    } else {
        session.become_player(Some(player));
    }
    session.look_at_site_again();
    route::replace(&next.unwrap_or("./".into()));
}
