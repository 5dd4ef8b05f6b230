//! Giving a party to a new host, when its own has lost their way back to it.

use leptos::prelude::*;
use recess_protocol::{Empty, FoundParties, FoundParty, Player};
use recess_words::t;

use crate::browser::time;
use crate::components::{Button, Field, foldout, form, group, isolated, table, words};
use crate::reactive::live;
use crate::remote::{Post, fetched};

pub fn hand_over(new_host: &Player, done: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    let [typed, asked] = [(); 2].map(|()| RwSignal::new(String::new()));
    let chosen = RwSignal::new(None::<String>);
    let field = Field::new(t!(admin_party_search), typed).build();
    let search =
        form("stack", vec![field, Button::new(t!(admin_find_party)).submit()], move || {
            chosen.set(None);
            asked.set(typed.get());
        });

    let row = move |party: FoundParty| {
        let code = party.code.to_string();
        let about = vec![
            words("", code.clone()),
            words("hint", t!(admin_hosted_by, name = isolated(&party.host.name))),
            words("hint", time::short_date(party.active_at_ms)),
        ];
        let choose = Button::new(t!(admin_choose)).on_press(move || chosen.set(Some(code.clone())));
        ("", vec![group("", about), choose])
    };
    let path = move || {
        let search = String::from(js_sys::encode_uri_component(&asked.read()));
        format!("admin/parties?search={search}")
    };
    let list = move || {
        fetched(path, move |FoundParties { parties }| {
            if parties.is_empty() {
                return words("note", t!(admin_no_parties));
            }
            table(
                t!(admin_parties),
                &[t!(admin_party_column), t!(admin_action_column)],
                parties.into_iter().map(row).collect(),
            )
        })
    };

    let (path, name) = (format!("admin/players/{}/party", new_host.id), isolated(&new_host.name));
    let confirm = move |code: String| {
        let button = Button::primary(t!(admin_make_host, name, code));
        let form = Post::to(&path).with("code", code).form(button, move |_: Empty| done());
        group("stack", vec![words("hint", t!(admin_old_host_warning)), form])
    };
    let choice = live(move || match chosen.get() {
        Some(code) => Some(untrack(|| confirm(code))),
        None => (!asked.read().is_empty()).then(|| untrack(list)),
    });
    foldout("key", t!(admin_give_party), vec![search, choice])
}
