//! The page around a swamp, whether it is hunted, taught or replayed.

use leptos::prelude::*;
use recess_rules::TurnGame;
use recess_rules::games::snark::{Snark, View};
use recess_words::t;

use super::clues;
use super::swamp::Swamp;
use crate::browser::attention;
use crate::browser::sound::Sound;
use crate::components::{art, focus_on_arrival, group};
use crate::reactive::{afresh, bound, effect, flag, live, memo};
use crate::tick_ui::stat;

pub struct HuntLayout {
    pub class: &'static str,
    pub top: Vec<AnyView>,
    pub own_name: Signal<String>,
    /// The swamp's size while there is no hunt.
    pub idle_size: Signal<u8>,
    pub targets: Option<AnyView>,
    /// What has just happened, and what only a screen reader need be told of it.
    pub news: Memo<(String, String)>,
    pub below: Vec<AnyView>,
}

impl HuntLayout {
    pub fn around(self, swamp: Swamp) -> AnyView {
        let (Self { class, top, own_name, idle_size, targets, news, below }, hunt) =
            (self, swamp.hunt);
        attention::set_title(Snark::INFO.name.text());
        sound_shots(swamp);
        let number = move |read: fn(&View) -> String| {
            move || hunt.read().as_ref().map_or("–".into(), |hunt| read(&hunt.view))
        };
        let name = move || {
            hunt.read()
                .as_ref()
                .and_then(|hunt| hunt.watched.clone())
                .unwrap_or_else(|| own_name.get())
        };
        let hunter = move || {
            view! {
                <p class="stat hunter">
                    <span>{t!(snark_hunter)}</span>
                    <b>
                        <bdi>{bound(name)}</bdi>
                    </b>
                </p>
            }
        };
        let is_an_expedition =
            memo(move || hunt.read().as_ref().is_some_and(|hunt| hunt.expedition.is_some()));
        let swamps = |view: &View| {
            view.expedition
                .as_ref()
                .map(|way| t!(snark_count_of, count = way.swamp, total = way.swamps))
                .unwrap_or_default()
        };
        let lie = memo(move || {
            hunt.read().as_ref().map_or((idle_size.get(), 1), |hunt| (hunt.view.size, hunt.swamp()))
        });
        let hud = vec![
            targets.into_any(),
            live(move || {
                if is_an_expedition.get() {
                    stat(t!(snark_swamp), number(swamps))
                } else {
                    hunter().into_any()
                }
            }),
            stat(
                t!(snark_caught_label),
                number(|view| {
                    t!(
                        snark_count_of,
                        count = view.caught,
                        total = view.caught + view.snarks_left()
                    )
                }),
            ),
            stat(t!(snark_shots_label), number(|view| view.shots.to_string())),
        ];
        let is_idle = memo(move || hunt.read().is_none());
        view! {
            <div class=format!("match run {class}") data-game=Snark::INFO.id>
                {top}
                <main node_ref=focus_on_arrival() tabindex="-1">
                    <div class="hunt" data-idle=flag(move || is_idle.get())>
                        {group("hud", hud)}
                        {group(
                            "stage marsh",
                            vec![
                                art("card-snark", "asleep"),
                                group("swamp-holder", vec![afresh(move || swamp.grid(lie.get().0))]),
                            ],
                        )}
                        <p class="hunt-news" role="status">
                            {bound(move || news.get().0)}
                            <span class="visually-hidden">{bound(move || news.get().1)}</span>
                        </p>
                        {super::aim_pad::pad(swamp)}
                        {clues::panel(swamp)}
                        {below}
                    </div>
                </main>
            </div>
        }
        .into_any()
    }
}

fn sound_shots(swamp: Swamp) {
    let latest = memo(move || {
        swamp.hunt.get().map(|hunt| ((hunt.swamp(), hunt.id), hunt.view.last_shot, hunt.outcome))
    });
    effect(move || {
        let (_, shot, outcome) = latest.get()?;
        match (shot, outcome) {
            (_, Some(outcome)) => {
                if outcome.winner.is_some() {
                    Sound::Win
                } else {
                    Sound::Lose
                }
            }
            (None, _) => {
                if swamp.hunt.read_untracked().as_ref()?.watched.is_none() {
                    request_animation_frame(move || swamp.take_focus());
                }
                Sound::Lock
            }
            (Some(shot), _) if shot.caught > 0 => Sound::Bonk,
            (Some(shot), _) if shot.radius > 0 || shot.released > 0 => Sound::Hit,
            (Some(shot), _) if !shot.items.is_empty() => Sound::Coin,
            _ => Sound::Miss,
        }
        .play();
        Some(())
    });
}
