//! Start-up, and the parts that outlive every page.

use leptos::prelude::*;
use recess_words::t;

use crate::browser::{attention, focus, gamepad, keyboard, language, sound, storage};
use crate::components::{Toast, forget_carried, in_each_language, reload_banner, toaster};
use crate::reactive::{afresh, effect, memo, memo_from};
use crate::session::{self, Session};
use crate::tick_ui::outbox;
use crate::{pages, party, route};

pub fn mount() {
    pages::take_over_shell();
    leptos::mount::mount_to_body(|| {
        storage::keep_page_view_through(route::start);
        provide_context(Toast::default());
        warn_of_full_storage();
        provide_context(Session::start(|id| Box::pin(outbox::flush(id))));
        outbox::send_leftovers();
        sound::start_on_first_gesture();
        gamepad::work_the_menus();
        keyboard::keep_stray_keys_in_games();
        focus::keep_place();
        attention::clear_on_return();
        language::follow_other_tabs();
        effect(|| {
            route::current();
            forget_carried();
        });
        vec![
            players_page(),
            in_each_language(|| {
                let dialogs = [session::name_dialog(), session::lost_login_dialogs()];
                vec![party::return_banner(), dialogs.into_any(), reload_banner()].into_any()
            }),
            toaster(),
        ]
    });
}

/// The open page, which is drawn again in a new language. One that shows stored values is also drawn
/// again when the tab's owner changes.
fn players_page() -> AnyView {
    let session = Session::get();
    let drawn_at = memo_from(move |drawn_at| {
        let (handovers, is_mid_run) = (storage::handovers(), session.is_mid_run.get());
        let (seen, drawings) = drawn_at.copied().unwrap_or((handovers, 0));
        match seen == handovers || is_mid_run {
            true => (seen, drawings),
            false => (handovers, drawings + u32::from(session::is_page_personal())),
        }
    });
    let drawings = memo(move || drawn_at.get().1);
    // A run is in no storage while it is being played, so its page changes language by itself.
    let switches = memo_from(move |seen| match (language::switches(), seen) {
        (_, Some(&seen)) if session.is_mid_run.get_untracked() => seen,
        (switches, _) => switches,
    });
    afresh(move || {
        // Tracking alone would never compute a memo, so they are read.
        let _ = (drawings.get(), switches.get());
        untrack(pages::current_page)
    })
}

/// It warns once, since a game may fail to save at every move.
fn warn_of_full_storage() {
    let (toast, has_warned) = (Toast::get(), std::cell::Cell::new(false));
    storage::on_full(move || {
        if !has_warned.replace(true) {
            toast.show(t!(storage_full).into());
        }
    });
}
