//! The options screen, and keeping what was chosen on it.

use leptos::prelude::*;
use recess_files::item_file;
use recess_files::save::{self, Save, SaveError};
use recess_rules::TurnGame;
use recess_rules::games::snark::{ItemFactory, Preferences, SIZES, SNARK_COUNTS, Snark};
use recess_words::t;

use crate::browser::storage::Stored;
use crate::components::{
    Button, Choice, Field, FileText, Toast, TooLarge, checkbox, choices, drop_down, fault,
    file_button, foldout, form, group, isolated, words,
};
use crate::reactive::{bound, effect, live, memo};
use crate::session::{GuestNaming, NamingOutcome, Session};
use crate::{api, route};

/// What the Save button keeps, as the text of a save file.
pub const SAVED: Stored = Stored::for_browser("snark.save");
/// What Play hands to the game screen, in the same form.
const CHOSEN: Stored = Stored::for_tab("snark.chosen");
const OWN_ITEMS: Stored = Stored::for_tab("snark.items");
/// Stands in a save file for the name that a newcomer is offered, whatever the language.
const NAME_FOR_A_NEWCOMER: &str = "Brave Hunter";
const REMARKS_SHOWN: usize = 8;

/// Reactive.
pub fn chosen(session: Session) -> Save {
    let own_name = session.me.get().map_or(t!(snark_newcomer).into(), |me| me.name);
    match CHOSEN.get().and_then(|text| Save::read(&text).ok()) {
        Some(save) if save.name != NAME_FOR_A_NEWCOMER => save,
        Some(save) => Save { name: own_name, ..save },
        None => Save { name: own_name, preferences: Preferences::default() },
    }
}

/// The text of its save file.
pub fn file_of(mut save: Save) -> String {
    if save.name == t!(snark_newcomer) {
        save.name = NAME_FOR_A_NEWCOMER.into();
    }
    save.write()
}

/// Makes a newcomer a guest under the name that they typed, so that the leaderboard shows it.
pub async fn introduce(session: Session, toast: Toast) -> api::Result<()> {
    let name = untrack(|| chosen(session)).name;
    if session.player_id().is_some() || name == t!(snark_newcomer) {
        return Ok(());
    }
    // Another tab may have made a guest already.
    session.refresh().await?;
    if session.player_id().is_none()
        && let Err(error) = session.create_guest(Some(name)).await
    {
        if api::is_transient(&error) {
            return Err(error);
        }
        toast.show(t!(snark_made_up_name, error = error.message));
    }
    Ok(())
}

pub fn own_items() -> Option<ItemFactory> {
    OWN_ITEMS.read()
}

pub fn options_form() -> AnyView {
    let session = Session::get();
    let Save { name, preferences } = chosen(session);
    let (offered_name, name, preferences) =
        (StoredValue::new(name.clone()), RwSignal::new(name), RwSignal::new(preferences));
    effect(move || {
        let own = chosen(session).name;
        if name.get_untracked() == offered_name.get_value() {
            name.set(own.clone());
            offered_name.set_value(own);
        }
    });
    let (refusal, news) = (RwSignal::new(None), RwSignal::new(""));
    let say = move |result: Result<&'static str, String>| {
        news.set(result.clone().unwrap_or_default());
        refusal.set(result.err());
    };
    let naming = GuestNaming::new(Callback::new(move |outcome: api::Result<NamingOutcome>| {
        refusal.set(outcome.err().map(|error| error.message.into()));
    }));
    let load = move |text: FileText| {
        let save = text.map_err(|TooLarge| SaveError::TooLarge).and_then(Save::read);
        say(save.map_err(|error| error.to_string()).map(|save| {
            let is_nameless = save.name == NAME_FOR_A_NEWCOMER;
            name.set(if is_nameless { t!(snark_newcomer).into() } else { save.name });
            preferences.set(save.preferences);
            t!(snark_loaded)
        }));
    };
    let load_last = move || match SAVED.get() {
        Some(text) => load(Ok(&text)),
        None => say(Err(t!(snark_nothing_saved).into())),
    };
    let play = move || match save::checked_name(&name.get()) {
        Ok(name) => {
            let save = Save { name: name.into(), preferences: preferences.get() };
            CHOSEN.set(&file_of(save));
            route::go(&format!("play/{}/run", Snark::INFO.id));
        }
        Err(cause) => say(Err(t!(snark_cannot_play, cause))),
    };
    let size = |size: u8| {
        let choose = move || preferences.write().size = size;
        Choice::new(&format!("{size} × {size}"), move || preferences.get().size == size, choose)
    };
    let snarks = |snarks: u8| {
        let choose = move || preferences.write().snarks = snarks;
        Choice::new(&snarks.to_string(), move || preferences.get().snarks == snarks, choose)
    };
    let items = Choice::new(
        t!(snark_bonus_items),
        move || preferences.get().items,
        move || preferences.write().items ^= true,
    );
    let parts = vec![
        group(
            "pairs",
            vec![
                Field::new(t!(snark_name), name).build(),
                drop_down(t!(snark_swamp_size), SIZES.map(size).into()),
            ],
        ),
        board_name(session, name, naming),
        group(
            "pairs",
            vec![choices(t!(snark_snarks), SNARK_COUNTS.map(snarks).into()), checkbox(items)],
        ),
        group("play-buttons", vec![Button::primary(t!(play)).icon("play").submit()]),
        fault(refusal),
        view! { <p class="hint" role="status">{bound(move || news.get())}</p> }.into_any(),
        group(
            "actions",
            vec![
                Button::new(t!(snark_load)).icon("save").on_press(load_last),
                file_button(t!(snark_load_file), save::MOST_BYTES, load),
            ],
        ),
    ];
    group(
        "stack",
        vec![
            form("stack", parts, play),
            foldout("sliders", t!(snark_own_items), item_picker()),
            naming.question(),
        ],
    )
}

/// Typing a name renames nobody, since the player may be someone else with wins of their own.
fn board_name(session: Session, typed: RwSignal<String>, naming: GuestNaming) -> AnyView {
    let named_otherwise =
        memo(move || session.me.get().filter(|me| me.name != typed.read().trim()));
    live(move || {
        let me = named_otherwise.get()?;
        let note = t!(snark_board_name, name = isolated(&me.name));
        let change = match me.guest {
            true => Button::new(t!(snark_use_name)).on_press(move || naming.save(typed.get())),
            false => {
                Button::new(t!(snark_change_name)).on_press(move || session.is_renaming.set(true))
            }
        };
        Some(group("board-name", vec![words("hint", note), change]))
    })
}

fn item_picker() -> Vec<AnyView> {
    let (list, remarks) = (RwSignal::new(own_items()), RwSignal::new(("hint", Vec::new())));
    let keep = move |factory: Option<ItemFactory>| {
        OWN_ITEMS.write(&factory);
        list.set(factory);
    };
    let read = move |text: FileText| match text
        .map_err(|TooLarge| item_file::too_large())
        .and_then(item_file::read)
    {
        Ok(file) => {
            keep(Some(file.items.into()));
            remarks.set(("hint", file.notices));
        }
        Err(faults) => remarks.set(("fault", faults)),
    };
    let in_force = move || {
        let items: Vec<_> = list.get()?.items().iter().map(ToString::to_string).collect();
        let summary = t!(snark_own_items_summary, count = items.len(), items = items.join(" · "));
        let drop_it = move || {
            keep(None);
            remarks.write().1.clear();
        };
        Some(vec![words("note", summary), Button::new(t!(snark_use_site_items)).on_press(drop_it)])
    };
    let said = move || {
        let (class, remarks) = remarks.get();
        let more = remarks
            .len()
            .checked_sub(REMARKS_SHOWN + 1)
            .map(|more| t!(snark_more_remarks, count = more + 1));
        let lines = remarks.iter().take(REMARKS_SHOWN).map(ToString::to_string).chain(more);
        lines.map(|line| words(class, line)).collect::<Vec<_>>()
    };
    vec![
        words("hint", t!(snark_item_file_hint)),
        file_button(t!(snark_pick_item_file), item_file::MOST_BYTES, read),
        view! { <div class="stack" role="status">{live(said)}{live(in_force)}</div> }.into_any(),
    ]
}
