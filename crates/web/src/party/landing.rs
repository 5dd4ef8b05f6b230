//! Opening a party, and the way back to one.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Empty, NewParty, Party, PartyList, PartyListing};

use super::ACCENT;
use crate::browser::time;
use crate::components::{
    Button, Field, Toast, art, back_link, count, fault, form, group, heading, sheet, table, words,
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
                Err(error) => toast.show(error.message),
            }
            is_opening.try_set(false);
        });
    };
    let next_steps = vec![
        Button::primary("Host a party")
            .icon("screen")
            .off_when(move || is_opening.get())
            .on_press(open),
        Button::new("Join with a code").icon("key").to("join"),
    ];
    let for_guests = move || {
        let hint = view! {
            <p class="hint">
                "Keeping a class? "<a href="signup">"Make an account"</a>
                ", and you can host it from any computer."
            </p>
        };
        session.me.get().is_none_or(|me| me.guest).then_some(hint)
    };
    let mine = move || {
        session.me.read().is_some().then(|| untrack(|| fetched(|| "me/parties".into(), list)))
    };
    if untrack(|| session.is_outsider()) {
        let join = Button::new("Join with a code").icon("key").to("join");
        let parts =
            vec![back_link("Back", "./"), sheet("Parties and classes", vec![join]), live(mine)];
        return page("Parties", ACCENT, group("narrow stack", parts));
    }
    let body = view! {
        {back_link("All games", "./")}
        <div class="stack">
            <section class="panel banner-panel">
                {art("card-party", "poster")} <div class="stack">
                    <h1>"Parties and classes"</h1>
                    <p>
                        "A whole class or a games night on one code. Put it on the big screen, line up some games, and everyone plays at once. Up to 200 players, and nobody needs an account."
                    </p>
                    {group("actions", next_steps)}
                    {live(for_guests)}
                </div>
            </section>
            {live(mine)}
            {new_class()}
        </div>
    };
    page("Parties", ACCENT, body.into_any())
}

fn new_class() -> AnyView {
    let (session, name, refusal) =
        (Session::get(), RwSignal::new(String::new()), RwSignal::new(None));
    let is_opening = RwSignal::new(false);
    let open = move || {
        if std::mem::replace(&mut is_opening.write(), true) {
            return;
        }
        let request = NewParty { name: Some(name.get_untracked()), ..NewParty::default() };
        spawn_local(async move {
            match session.post::<Party>("parties", api::body(&request)).await {
                Ok(party) => route::go(&format!("party/{}/class", party.code)),
                Err(error) => drop(refusal.try_set(Some(error.message))),
            }
            is_opening.try_set(false);
        });
    };
    let about = "A class keeps its pupils all year. Bring in your list, print a sign-in card for each pupil, set work, and see who needs help. Pupils need no accounts.";
    let fields = vec![
        Field::new("The name of your class", name).refused_by(refusal).build(),
        fault(refusal),
        Button::primary("Set up a class").icon("cap").off_when(move || is_opening.get()).submit(),
    ];
    view! {
        <section class="panel stack full">
            {heading("For teachers")}{words("", about)}{form("stack", fields, open)}
            <p class="hint">
                <a href="privacy">"What is stored about pupils"</a>
            </p>
        </section>
    }
    .into_any()
}

fn list(PartyList { parties }: PartyList) -> AnyView {
    let row = |party: PartyListing| {
        let about = format!(
            "{} · {}",
            count(party.player_count as u32, "player"),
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
                    (true, Some(_)) => "Open",
                    (true, None) => "Host",
                    _ => "Rejoin",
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
    let rows = table("Your parties", &["Party", "Open"], parties.into_iter().map(row).collect());
    view! { <section class="panel stack full party-list">{heading("Your parties")}{rows}</section> }
        .into_any()
}
