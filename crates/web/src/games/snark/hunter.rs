//! Starts and plays the current hunt. The server keeps it if it can; otherwise the same rules run
//! here, unranked.

use std::pin::pin;

use futures_util::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{
    DeviceRun, ErrorCode, NewRoom, OfMatch, PlayMove, Played, Rematch, Room, RoomCode, RoomList,
};
use recess_rules::games::snark::{Move, Options, Preferences, Snark};
use recess_rules::{SoloGame, TurnGame};
use recess_words::{message, t};

use super::hunt::{Hunt, LocalHunt, hunt_in};
use super::outing::Outing;
use super::{given_up, options};
use crate::browser::local_seed;
use crate::browser::storage::Owner;
use crate::components::Toast;
use crate::connection::Status;
use crate::online::LiveRoom;
use crate::reactive::{effect, memo, task};
use crate::session::Session;
use crate::stages::daily;
use crate::{api, progress};

/// How long New Game stays off while the page looks for an unfinished hunt.
const LOOKING_MS: u32 = 2000;
/// A server that has not dealt a hunt by then is taken to be away.
const STARTING_MS: u32 = 4000;

#[derive(Clone, Copy)]
pub struct Hunter {
    /// `None` while there is no hunt to show.
    pub hunt: Memo<Option<Hunt>>,
    pub outing: Outing,
    pub is_starting: RwSignal<bool>,
    /// The server has yet to say whether a hunt was left unfinished.
    is_looking: RwSignal<bool>,
    has_waited_enough: RwSignal<bool>,
    pub session: Session,
    toast: Toast,
    code: RwSignal<Option<RoomCode>>,
    live_room: RwSignal<Option<LiveRoom>>,
    local: RwSignal<Option<LocalHunt>>,
}

impl Hunter {
    /// With no room, it carries on with any hunt that was left unfinished.
    pub fn new(room: Option<RoomCode>, outing: Outing) -> Self {
        // Today's swamp stays when it is over, with its result to share.
        let is_wanted = |local: &LocalHunt| match outing {
            Outing::Daily => local.seed == daily::seed(),
            _ => room.is_none() && local.play().is_some_and(|hunt| hunt.outcome.is_none()),
        };
        let local = RwSignal::new(outing.stored().read().filter(is_wanted));
        let (session, code, live_room) =
            (Session::get(), RwSignal::new(room), RwSignal::new(None::<LiveRoom>));
        let hunt = memo(move || match &*local.read() {
            Some(local) => local.play(),
            None => hunt_in(live_room.get()?.connection.document.try_get()?.as_ref()?)
                .filter(|hunt| !given_up::has(&hunt.id)),
        });
        let is_starting = RwSignal::new(false);
        let hunter = Self {
            hunt,
            outing,
            is_starting,
            is_looking: RwSignal::new(false),
            has_waited_enough: RwSignal::new(false),
            session,
            toast: Toast::get(),
            code,
            live_room,
            local,
        };
        effect(move || live_room.set(code.get().map(LiveRoom::open)));
        let player_id = memo(move || session.me.get().map(|me| me.id));
        effect(move || {
            player_id
                .get()
                .filter(|_| outing != Outing::Daily)
                .map(|id| task(hunter.find_open_hunt(id)))
        });
        task(async move {
            TimeoutFuture::new(LOOKING_MS).await;
            hunter.has_waited_enough.set(true);
        });
        hunter
    }

    async fn find_open_hunt(self, player_id: String) {
        self.is_looking.set(true);
        given_up::tell_server(player_id.clone()).await;
        let rooms = api::get("me/rooms", Some(&player_id)).await.map(|RoomList { rooms }| rooms);
        let is_for_this_page = |room: &Room| {
            room.game == Snark::INFO.id
                && room.options["stage"].as_str()
                    == self.outing.expedition().map(|expedition| expedition.id)
        };
        let open = rooms.unwrap_or_default().into_iter().find(is_for_this_page);
        if open.is_some()
            && self.code.read_untracked().is_none()
            && !self.is_starting.get_untracked()
        {
            self.code.set(open.map(|room| room.code));
        }
        self.is_looking.set(false);
    }

    /// Whether a hunt is on its way, so that starting another would strand it. Reactive.
    pub fn is_busy(self) -> bool {
        let is_asking_who = !self.session.is_known.get() && !self.session.is_unreachable.get();
        let is_opening = self
            .online()
            .is_some_and(|live_room| live_room.connection.status() == Status::Connecting);
        self.is_starting.get()
            || (self.hunt.read().is_none()
                && !self.has_waited_enough.get()
                && (is_asking_who || self.is_looking.get() || is_opening))
    }

    fn online(self) -> Option<LiveRoom> {
        self.live_room.get().filter(|live_room| {
            self.local.read().is_none() && !live_room.connection.document.is_disposed()
        })
    }

    /// The move that the server has yet to answer. Reactive.
    pub fn pending(self) -> Option<Move> {
        api::read(&self.online()?.pending.get()?.played).ok()
    }

    /// Reactive.
    pub fn is_reconnecting(self) -> bool {
        self.online().is_some_and(|live_room| live_room.connection.status() == Status::Reconnecting)
    }

    pub fn play(self, played: Move) {
        crate::tutorial::mark_as_known(Snark::INFO.id);
        if let Some(mut local) = self.local.get() {
            // Another tab may have gone further with it.
            let is_further = |other: &LocalHunt| {
                other.seed == local.seed && other.shots.len() > local.shots.len()
            };
            if let Some(further) = self.outing.stored().read().filter(is_further) {
                return self.local.set(Some(further));
            }
            local.shots.push(played);
            let Some(hunt) = local.play() else { return };
            self.keep_here(Some(local.clone()));
            if hunt.outcome.is_some() {
                self.hand_in(&local, &hunt);
            }
        } else if let Some(live_room) = self.online().filter(|_| self.pending().is_none())
            && let Some(current) =
                live_room.connection.document.get().and_then(|room| room.current_match)
        {
            live_room.play(PlayMove {
                match_id: current.id,
                round: current.round,
                played: api::body(&played),
            });
        }
    }

    /// An expedition that was played here counts for the player's own stars.
    fn hand_in(self, local: &LocalHunt, hunt: &Hunt) {
        let (Some(expedition), score) = (hunt.expedition, Snark::score(&hunt.view)) else { return };
        if self.outing == Outing::Daily {
            return daily::keep_result(Snark::INFO.id, local.seed, score);
        }
        let inputs = local.shots.iter().map(api::body).collect();
        let played = Some(Played {
            rules_version: local.rules_version,
            seed: local.seed,
            options: api::body(&local.options),
            inputs,
        });
        let (game, preset, finished_at_ms) =
            (Snark::INFO.id.into(), expedition.id.into(), js_sys::Date::now() as i64);
        progress::hand_in(
            self.session,
            Owner::current(),
            &DeviceRun { game, preset, finished_at_ms, played, score, figures: Default::default() },
        );
    }

    fn keep_here(self, local: Option<LocalHunt>) {
        self.outing.stored().write(&local);
        self.local.set(local);
    }

    /// Gives up the current hunt, if there is one.
    pub fn new_game(self, preferences: Preferences) {
        if std::mem::replace(&mut self.is_starting.write(), true) {
            return;
        }
        let in_hand = self.hunt.get_untracked();
        let expedition = in_hand.as_ref().map_or(self.outing.expedition(), |hunt| hunt.expedition);
        let own_items = options::own_items().filter(|_| preferences.items && expedition.is_none());
        let options = expedition.map_or(
            Options::new(preferences, own_items.clone().unwrap_or_default()),
            Options::of_expedition,
        );
        let is_daily = self.outing == Outing::Daily;
        // Giving up the day's first try spends it.
        if let Some(local) =
            self.local.get_untracked().filter(|local| is_daily && !local.shots.is_empty())
        {
            daily::keep_result(Snark::INFO.id, local.seed, 0);
        }
        // With no shot fired and the same options, it is as good as a new one.
        let is_wanted =
            |hunt: &Hunt| !hunt.has_begun() && hunt.is_set_by(&options) && own_items.is_none();
        let is_own_ranked = |hunt: &Hunt| hunt.series.is_some() && hunt.watched.is_none();
        if let Some(hunt) =
            in_hand.filter(|hunt| hunt.outcome.is_none() && is_own_ranked(hunt) && !is_wanted(hunt))
            && let Some(code) = self.code.get_untracked()
        {
            given_up::add(&code, &hunt.id);
        }
        spawn_local(async move {
            let answer = match own_items {
                None if !is_daily => Some(with_timeout(self.start_online(&options)).await),
                _ => None,
            };
            if let Some(player_id) = self.session.player_id() {
                spawn_local(given_up::tell_server(player_id));
            }
            if self.is_starting.try_set(false).is_some() {
                return;
            }
            let is_news = !self.session.is_offline.get_untracked();
            if is_news
                && matches!(&answer, Some(Err(error)) if error.code == ErrorCode::Unavailable)
            {
                self.toast.show(t!(snark_offline).into());
            }
            match answer {
                Some(Ok(())) => self.keep_here(None),
                Some(Err(error)) if error.code != ErrorCode::Unavailable => {
                    self.toast.show(error.message.into())
                }
                _ => self.keep_here(Some(LocalHunt {
                    rules_version: Snark::INFO.rules_version,
                    options,
                    seed: if is_daily { daily::seed() } else { local_seed() },
                    shots: Vec::new(),
                })),
            }
        });
    }

    /// In the same room as the last hunt if there is one, so that rooms do not pile up.
    async fn start_online(self, wanted: &Options) -> api::Result<()> {
        let options = api::body(wanted);
        let own_hunt = |live_room: LiveRoom| {
            Some((live_room, hunt_in(&live_room.connection.document.try_get_untracked()??)?))
        };
        let last = self.live_room.try_get_untracked().flatten().and_then(own_hunt);
        if let Some((live_room, hunt)) = last.filter(|(_, hunt)| hunt.watched.is_none()) {
            // One that was not given up may have been out of sight behind an unranked hunt.
            let is_wanted = hunt.has_begun() || hunt.is_set_by(wanted);
            if hunt.outcome.is_none() && is_wanted && !given_up::has(&hunt.id) {
                return Ok(());
            }
            let resign = api::body(&OfMatch { match_id: hunt.id.clone() });
            let rematch =
                api::body(&Rematch { match_id: hunt.id, game: None, options: options.clone() });
            if hunt.outcome.is_none() {
                // If this fails then so does the rematch, for the same reason.
                let _ = live_room.connection.request("resign", resign).await;
            }
            match live_room.connection.request("rematch", rematch).await {
                Err(error) if !api::is_transient(&error) => {}
                result => return result,
            }
        }
        options::introduce(self.session, self.toast).await?;
        let request = NewRoom { game: Snark::INFO.id.into(), options, ..NewRoom::default() };
        let room: Room = self.session.post("rooms", api::body(&request)).await?;
        if self.code.try_set(Some(room.code.clone())).is_none() {
            LiveRoom::start_from(room);
        }
        Ok(())
    }
}

async fn with_timeout(starting: impl Future<Output = api::Result<()>>) -> api::Result<()> {
    match select(pin!(starting), TimeoutFuture::new(STARTING_MS)).await {
        Either::Left((answer, _)) => answer,
        Either::Right(_) => Err(ErrorCode::Unavailable.because(message!(snark_no_answer))),
    }
}
