//! Who this tab is, and so whose stored things it shows. A visitor becomes a guest only when they
//! first do something that needs the server.

mod account_menu;
mod acting;
mod leaving;
mod lost_login;
mod name_dialog;
mod naming;
mod unclaimed;

pub use account_menu::not_you;
use futures_util::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
pub use lost_login::lost_login_dialogs;
pub use name_dialog::name_dialog;
pub use naming::{GuestNaming, NamingOutcome};
use recess_protocol::{ErrorCode, Player, PlayerList, Site};
use recess_words::t;
pub use unclaimed::unclaimed_offer;

use crate::api;
use crate::browser::storage::{self, Owner, Stored};
use crate::browser::time::Backoff;
use crate::browser::{address, shell};
use crate::components::Toast;
use crate::route::{self, Route};

/// Once set, the tab is that player or nobody, and never whoever else the browser holds.
const PICKED_PLAYER: Stored = Stored::for_device_tab("player");
/// Keeps [`Session::ended`] through a reload.
const ENDED: Stored = Stored::for_device_tab("ended");
/// The id that the visitor last took, so that the visitor's other tabs follow.
const VISITOR_BECAME: Stored = Stored::for_device("visitor-became");

/// The page cannot read its cookies, so this is who it goes by until the server has answered.
fn remembered_logins() -> Stored {
    Stored::for_device("logins").per_site()
}

/// Tries once to send whatever the player with this id still has for the server.
type FlushOutbox = fn(String) -> LocalBoxFuture<'static, api::Result<()>>;

#[derive(Clone, Copy)]
pub struct Session {
    pub me: RwSignal<Option<Player>>,
    /// Everyone who is logged in on this browser, the newest first.
    pub logins: RwSignal<Vec<Player>>,
    /// The player whose login ended without their logging out. It is cleared once they choose what
    /// to do.
    pub ended: RwSignal<Option<Player>>,
    pub site: RwSignal<Option<Site>>,
    /// False until the server has said which logins this browser holds. Meanwhile `me` and `logins`
    /// are as the browser remembers them.
    pub is_known: RwSignal<bool>,
    pub is_unreachable: RwSignal<bool>,
    /// The server is unreachable for a reason other than a rate limit.
    pub is_offline: RwSignal<bool>,
    pub is_renaming: RwSignal<bool>,
    /// A run is under way, which news of a login must not interrupt.
    pub is_mid_run: RwSignal<bool>,
    /// Storage was empty at the start, so the page only assumes that nobody is logged in.
    is_guessing: RwSignal<bool>,
    toast: Toast,
    flush_outbox: FlushOutbox,
}

impl Session {
    pub fn start(flush_outbox: FlushOutbox) -> Self {
        storage::open_version_1();
        let [is_known, is_unreachable, is_offline, is_renaming, is_mid_run] =
            [false; 5].map(RwSignal::new);
        let is_blank = remembered_logins().get().is_none() && !Owner::VISITOR.has_things();
        let session = Self {
            me: RwSignal::new(None),
            logins: RwSignal::new(remembered_logins().list()),
            ended: RwSignal::new(ENDED.read()),
            site: RwSignal::default(),
            is_known,
            is_unreachable,
            is_offline,
            is_renaming,
            is_mid_run,
            is_guessing: RwSignal::new(is_blank),
            toast: Toast::get(),
            flush_outbox,
        };
        session.switch_to(session.pick_from(&session.logins.get_untracked()));
        session.hear_of_departures();
        remembered_logins().on_change_elsewhere(move || session.follow_logins());
        VISITOR_BECAME.on_change_elsewhere(move || session.follow_visitor());
        spawn_local(session.refresh_until_answered());
        session
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn player_id(self) -> Option<String> {
        self.me.with_untracked(|me| me.as_ref().map(|me| me.id.clone()))
    }

    /// The player that this tab can no longer play as: their login has ended, or is banned.
    /// Reactive.
    pub fn shut_out(self) -> Option<Player> {
        self.ended.get().or(self.me.get().filter(|me| me.banned))
    }

    pub async fn refresh_until_answered(self) {
        let mut backoff = Backoff::default();
        while let Err(error) = self.refresh().await {
            self.is_guessing.set(false);
            self.is_unreachable.set(true);
            self.is_offline.set(error.code == ErrorCode::Unavailable);
            backoff.wait().await;
        }
        self.is_unreachable.set(false);
        self.is_offline.set(false);
    }

    /// Asks the server who is logged in here. If this tab's login has ended, the player is told.
    pub async fn refresh(self) -> api::Result<()> {
        let state = || (self.player_id(), remembered_logins().get());
        loop {
            let before = state();
            let (logins, site) =
                futures_util::future::join(api::get("sessions", None), api::get("site", None))
                    .await;
            let PlayerList { players } = logins?;
            self.site.set(Some(site?));
            let players = self.finish_departures(players).await?;
            // If someone logged in or out while the request was on its way, the answer is stale.
            if state() == before {
                self.accept_logins(players);
                return Ok(());
            }
        }
    }

    /// Whether the site is private, and this browser holds no account. Reactive.
    pub fn is_outsider(self) -> bool {
        shell::is_private() && self.logins.read().iter().all(|one| one.guest)
    }

    /// A private site shows more of itself to someone who has just logged in.
    pub fn look_at_site_again(self) {
        if !self.allows(|site| !site.private) {
            spawn_local(self.refresh_until_answered());
        }
    }

    fn accept_logins(self, players: Vec<Player>) {
        let (was, me) = (self.me.get_untracked(), self.pick_from(&players));
        unclaimed::note_lost_guests(&remembered_logins().list(), &players);
        let is_guessing = std::mem::take(&mut *self.is_guessing.write());
        match (was, &me) {
            // A guest has nothing to log in with, and has not done anything on this page yet.
            (Some(was), None) if was.guest && !self.is_known.get_untracked() => {
                self.toast.show(t!(session_guest_replaced).into())
            }
            (Some(was), None) => self.set_ended(Some(was)),
            (None, Some(me)) if is_guessing && !Owner::player(&me.id).has_things() => {
                Owner::player(&me.id).inherit()
            }
            _ => {}
        }
        self.switch_to(me);
        let logins: Vec<_> = players.iter().map(|one| (one.id.as_str(), one.guest)).collect();
        storage::settle_unknown(&logins);
        self.keep_logins(players);
        self.mark_as_known();
    }

    fn pick_from(self, players: &[Player]) -> Option<Player> {
        let picked_id = self.player_id().or(PICKED_PLAYER.get());
        players.iter().find(|one| picked_id.as_ref().is_none_or(|id| *id == one.id)).cloned()
    }

    fn keep_logins(self, players: Vec<Player>) {
        remembered_logins().write(&players);
        self.show_logins(players);
    }

    fn show_logins(self, players: Vec<Player>) {
        if self.logins.get_untracked() != players {
            self.logins.set(players);
        }
    }

    /// Takes in another tab's change to the list of logins. If this tab's player is missing from
    /// it, the server is asked whether their login has really ended.
    fn follow_logins(self) {
        let players: Vec<Player> = remembered_logins().list();
        let ended_id = self.ended.get_untracked().map(|was| was.id);
        let own_id = self.player_id().or(ended_id);
        match players.iter().find(|one| Some(&one.id) == own_id.as_ref()) {
            Some(me) => self.switch_to(Some(me.clone())),
            None if self.player_id().is_some() => spawn_local(self.refresh_until_answered()),
            None => {}
        }
        self.show_logins(players);
    }

    fn follow_visitor(self) {
        let (id, players) = (VISITOR_BECAME.get(), remembered_logins().list::<Player>());
        let is_visitor = self.player_id().is_none() && self.ended.read_untracked().is_none();
        if let Some(heir) =
            players.into_iter().find(|one| is_visitor && Some(&one.id) == id.as_ref())
        {
            Owner::player(&heir.id).inherit();
            self.switch_to(Some(heir));
        }
    }

    /// For someone who has logged in, or whose details have changed. A visitor's things stay
    /// behind.
    pub fn become_player(self, player: Option<Player>) {
        if let Some(player) = &player {
            leaving::cancel_departure(&player.id);
            let mut players = remembered_logins().read().unwrap_or(self.logins.get_untracked());
            match players.iter_mut().find(|one| one.id == player.id) {
                Some(known) => *known = player.clone(),
                None => players.insert(0, player.clone()),
            }
            self.keep_logins(players);
        }
        self.switch_to(player);
        self.mark_as_known();
    }

    /// For a guest or an account that has just been made here. A visitor brings their things along.
    pub fn become_new_player(self, player: Player) {
        let (id, was_visitor) = (player.id.clone(), self.player_id().is_none());
        if was_visitor {
            Owner::player(&id).inherit();
        }
        self.become_player(Some(player));
        if was_visitor {
            VISITOR_BECAME.set(&id);
        }
    }

    fn switch_to(self, player: Option<Player>) {
        Owner::of(player.as_ref().map(|player| player.id.as_str())).take_over();
        if let Some(player) = &player {
            PICKED_PLAYER.set(&player.id);
            self.set_ended(None);
        }
        if self.me.get_untracked() != player {
            self.me.set(player);
        }
    }

    fn set_ended(self, was: Option<Player>) {
        if self.ended.get_untracked() != was {
            ENDED.write(&was);
            self.ended.set(was);
        }
    }

    fn mark_as_known(self) {
        if !self.is_known.get_untracked() {
            self.is_known.set(true);
        }
    }

    /// The whole address of a page, for a friend's device if it can reach this server. Reactive.
    pub fn address_for_others(self, path: &str) -> String {
        self.site
            .read()
            .as_ref()
            .and_then(address::lobby_for_others)
            .unwrap_or_else(address::base_url)
            + path
    }

    /// The same for an address that is printed or kept, and so must outlast a change of network.
    pub fn lasting_address(self, path: &str) -> String {
        let lobby = self.site.read().as_ref().and_then(|site| site.lasting_url.clone());
        lobby.map_or_else(|| self.address_for_others(path), |lobby| lobby + path)
    }

    /// Whether the site's settings allow something. It is true until the settings have arrived.
    pub fn allows(self, is_allowed: impl Fn(&Site) -> bool) -> bool {
        self.site.read().as_ref().is_none_or(is_allowed)
    }
}

/// Whether the open page is drawn from its player's stored things, and so must not outlast them.
/// The other pages show what the server has, and follow a change of player by themselves.
pub fn is_page_personal() -> bool {
    matches!(
        untrack(route::current),
        Route::Lobby
            | Route::Stickers
            | Route::Menu { .. }
            | Route::Run { .. }
            | Route::Tutorial { .. }
            | Route::OnDevice { .. }
            | Route::Replay { .. }
            | Route::Daily
            | Route::Challenge { .. }
            | Route::ChallengeInLink { .. }
    )
}

/// The query that brings someone back to the open page once they have logged in.
pub fn return_query() -> String {
    match route::current() {
        Route::Room(Some(code)) => format!("?back=room/{code}"),
        Route::Party { code: Some(code), .. } => format!("?back=party/{code}"),
        Route::Daily => "?back=daily".into(),
        _ => String::new(),
    }
}
