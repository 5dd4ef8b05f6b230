//! Start-up and the table of pages.

use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::path;

use crate::browser::{address, attention, sound};
use crate::components::{NameDialog, Toast, Toaster};
use crate::pages::{self, JoinPage, LobbyPage, MenuPage, MissingPage, RoomPage, RulesPage};
use crate::session::Session;

pub fn mount() {
    address::enter_base_path();
    pages::take_over_shell();
    leptos::mount::mount_to_body(|| {
        provide_context(Toast::default());
        provide_context(Session::start());
        sound::start_on_first_gesture();
        attention::clear_on_return();
        view! {
            <Router base=address::base_path()>
                <FlatRoutes fallback=MissingPage>
                    <Route path=path!("/") view=LobbyPage />
                    <Route path=path!("/join") view=JoinPage />
                    <Route path=path!("/play/:game") view=MenuPage />
                    <Route path=path!("/play/:game/rules") view=RulesPage />
                    <Route path=path!("/room/:code") view=RoomPage />
                </FlatRoutes>
            </Router>
            <NameDialog />
            <Toaster />
        }
    });
}
