//! Start-up, and the parts that outlive every page.

use leptos::prelude::*;

use crate::browser::{attention, focus, gamepad, sound};
use crate::components::{Toast, name_dialog, toaster};
use crate::session::Session;
use crate::tick_host::outbox;
use crate::{pages, party, route};

pub fn mount() {
    pages::take_over_shell();
    leptos::mount::mount_to_body(|| {
        route::start();
        provide_context(Toast::default());
        provide_context(Session::start());
        outbox::send_leftovers();
        sound::start_on_first_gesture();
        gamepad::work_the_menus();
        focus::keep_place();
        attention::clear_on_return();
        vec![pages::current_page(), party::way_back(), name_dialog(), toaster()]
    });
}
