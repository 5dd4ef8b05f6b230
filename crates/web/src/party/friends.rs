//! The quick way into a party for a few friends, which needs no projector and no planning.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{ChangeMember, MIX_MINUTES, NewParty, Party};
use recess_words::t;

use super::ACCENT;
use crate::components::{Button, Field, Toast, art, back_link, group, kept_through_switch, words};
use crate::layout::page;
use crate::session::Session;
use crate::{api, route};

pub fn landing() -> AnyView {
    let (session, toast, is_opening) = (Session::get(), Toast::get(), RwSignal::new(false));
    let nickname = kept_through_switch("nickname", String::new());
    let open = move |minutes: u32| {
        is_opening.set(true);
        let nickname = Some(nickname.get_untracked()).filter(|typed| !typed.trim().is_empty());
        spawn_local(async move {
            let request = NewParty { mix_minutes: Some(minutes), ..NewParty::default() };
            match session.post::<Party>("parties", api::body(&request)).await {
                Ok(party) => {
                    // A nickname that is refused is no reason to hold up the party.
                    if let Err(error) = take_nickname(session, &party, nickname).await {
                        toast.show(error.message.into());
                    }
                    route::go(&format!("party/{}?play", party.code))
                }
                Err(error) => toast.show(error.message.into()),
            }
            is_opening.try_set(false);
        });
    };
    let button = |minutes: u32| {
        let label = t!(party_play_for, minutes);
        let button =
            if minutes == MIX_MINUTES[0] { Button::primary(label) } else { Button::new(label) };
        button.icon("clock").off_when(move || is_opening.get()).on_press(move || open(minutes))
    };
    let about = t!(party_friends_about);
    let body = view! {
        {back_link(t!(party_all_games), "./")}
        <section class="panel banner-panel">
            {art("card-party", "poster")} <div class="stack">
                <h1>{t!(party_friends)}</h1>
                {words("", about)}
                {Field::new(t!(party_nickname), nickname).hint(t!(party_nickname_hint)).build()}
                {group("actions", MIX_MINUTES.map(button).into())}
            </div>
        </section>
    };
    page(t!(party_friends), ACCENT, body.into_any())
}

async fn take_nickname(
    session: Session,
    party: &Party,
    nickname: Option<String>,
) -> api::Result<()> {
    let Some(member) = party.member.as_ref().filter(|_| nickname.is_some()) else { return Ok(()) };
    let change = api::body(&ChangeMember { nickname, ..Default::default() });
    session
        .post::<Party>(&format!("parties/{}/members/{member}", party.code), change)
        .await
        .map(drop)
}
