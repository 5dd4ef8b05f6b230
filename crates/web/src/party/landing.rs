//! Opening a party, and the way back to one.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Empty, NewParty, Party, PartyList, PartyListing};
use recess_words::t;

use super::ACCENT;
use crate::browser::time;
use crate::components::{
    Button, Field, GAPS, Toast, art, back_link, fault, form, group, heading, kept_through_switch,
    sheet, table, weave, words,
};
use crate::layout::page;
use crate::reactive::live;
use crate::remote::fetched;
use crate::session::Session;
use crate::{api, route};

pub fn landing() -> AnyView {
    let (session, toast, is_opening) = (Session::get(), Toast::get(), RwSignal::new(false));
    let open = move || {
        is_opening.set(true);
        spawn_local(async move {
            match session.post::<Party>("parties", api::body(&Empty {})).await {
                Ok(party) => route::go(&format!("party/{}", party.code)),
                Err(error) => toast.show(error.message.into()),
            }
            is_opening.try_set(false);
        });
    };
    let next_steps = vec![
        Button::primary(t!(party_host_one))
            .icon("screen")
            .off_when(move || is_opening.get())
            .on_press(open),
        Button::new(t!(party_join_with_code)).icon("key").to("join"),
    ];
    let for_guests = move || {
        let link = view! { <a href="signup">{t!(party_sign_up_link)}</a> }.into_any();
        let hint = weave(t!(party_sign_up_hint, link = GAPS[0]), vec![link]);
        let hint = view! { <p class="hint">{hint}</p> };
        session.me.get().is_none_or(|me| me.guest).then_some(hint)
    };
    let mine = move || {
        session.me.read().is_some().then(|| untrack(|| fetched(|| "me/parties".into(), list)))
    };
    if untrack(|| session.is_outsider()) {
        let join = Button::new(t!(party_join_with_code)).icon("key").to("join");
        let parts =
            vec![back_link(t!(back), "./"), sheet(t!(party_and_classes), vec![join]), live(mine)];
        return page(t!(party_landing_title), ACCENT, group("narrow stack", parts));
    }
    let body = view! {
        {back_link(t!(party_all_games), "./")}
        <div class="stack">
            <section class="panel banner-panel">
                {art("card-party", "poster")} <div class="stack">
                    <h1>{t!(party_and_classes)}</h1>
                    <p>{t!(party_about)}</p>
                    {group("actions", next_steps)}
                    {live(for_guests)}
                </div>
            </section>
            {live(mine)}
            {new_class()}
        </div>
    };
    page(t!(party_landing_title), ACCENT, body.into_any())
}

fn new_class() -> AnyView {
    let (session, name, refusal) =
        (Session::get(), kept_through_switch("class name", String::new()), RwSignal::new(None));
    let is_opening = RwSignal::new(false);
    let open = move || {
        if std::mem::replace(&mut is_opening.write(), true) {
            return;
        }
        let request = NewParty { name: Some(name.get_untracked()), ..NewParty::default() };
        spawn_local(async move {
            match session.post::<Party>("parties", api::body(&request)).await {
                Ok(party) => route::go(&format!("party/{}/class", party.code)),
                Err(error) => drop(refusal.try_set(Some(error.message.into()))),
            }
            is_opening.try_set(false);
        });
    };
    let about = t!(party_class_about);
    let fields = vec![
        Field::new(t!(party_class_name), name).refused_by(refusal).build(),
        fault(refusal),
        Button::primary(t!(party_set_up_class))
            .icon("cap")
            .off_when(move || is_opening.get())
            .submit(),
    ];
    view! {
        <section class="panel stack full">
            {heading(t!(party_for_teachers))}{words("", about)}{form("stack", fields, open)}
            <p class="hint">
                <a href="privacy">{t!(party_privacy_link)}</a>
            </p>
        </section>
    }
    .into_any()
}

fn list(PartyList { parties }: PartyList) -> AnyView {
    let row = |party: PartyListing| {
        let about = format!(
            "{} · {}",
            t!(party_player_count, count = party.player_count),
            time::short_date(party.active_at_ms)
        );
        let name = group(
            "",
            vec![
                words("score", party.name.clone().unwrap_or(party.code.to_string())),
                words("hint", about),
            ],
        );
        (
            "",
            vec![
                name,
                Button::new(match (party.host, &party.name) {
                    (true, Some(_)) => t!(party_open),
                    (true, None) => t!(party_host_it),
                    _ => t!(party_rejoin),
                })
                .to(format!(
                    "party/{}{}",
                    party.code,
                    if party.host && party.name.is_some() { "/class" } else { "" }
                )),
            ],
        )
    };
    if parties.is_empty() {
        return ().into_any();
    }
    let rows = table(
        t!(party_your_parties),
        &[t!(party_title), t!(party_open)],
        parties.into_iter().map(row).collect(),
    );
    view! {
        <section class="panel stack full party-list">
            {heading(t!(party_your_parties))}{rows}
        </section>
    }
    .into_any()
}
