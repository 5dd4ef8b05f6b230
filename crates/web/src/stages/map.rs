//! A game's map of stages. Every stage is open, since stars unlock only looks.

use leptos::html;
use leptos::prelude::*;
use recess_protocol::{LOOKS, LookKind, OwnBests};
use recess_rules::{GameInfo, MOST_STARS};
use recess_words::t;
use wasm_bindgen::JsCast;

use super::{daily, level_link, star};
use crate::components::{art, group, icon};
use crate::reactive::{afresh, memo};
use crate::{game_list, progress};

pub fn map(game: &'static GameInfo) -> AnyView {
    progress::catch_up();
    let own = memo(move || progress::bests_in(game.id));
    afresh(move || draw(game, &own.read()))
}

fn draw(game: &'static GameInfo, own: &OwnBests) -> AnyView {
    let next = progress::next_stage(own, game);
    // The characters of a hand game's ladder are the avatars, in the same order.
    let mut faces = LOOKS.iter().filter(|look| look.kind == LookKind::Avatar && game.seats > 1);
    let mut stops = Vec::from_iter(daily::name_in(game.id).map(|name| {
        let is_done = daily::result_today(game.id).is_some();
        let stop = Stop {
            badge: icon(if is_done { "check" } else { "flame" }),
            name,
            stars: None,
            is_next: false,
        };
        stop.view(level_link(game.id, daily::LEVEL), name.into())
    }));
    for (number, &stage) in (1_u32..).zip(game.stages) {
        let stars = progress::stars_on(own, game, stage.id);
        let badge = faces.next().map_or_else(|| number.to_string().into_any(), super::picture_of);
        let stop = Stop {
            badge,
            name: stage.name.text(),
            stars: Some(stars),
            is_next: next == Some(stage),
        };
        let label =
            t!(stage_stop, stars, most = MOST_STARS, stage = game_list::preset_name(game, stage));
        stops.push(stop.view(level_link(game.id, stage.id), label));
    }
    let path = NodeRef::<html::Div>::new();
    // On a phone the map is one row, which scrolls.
    path.on_load(|path| {
        request_animation_frame(move || {
            if let Ok(Some(next)) = path.query_selector("[aria-current]") {
                path.set_scroll_left(
                    next.unchecked_into::<web_sys::HtmlElement>().offset_left()
                        - path.client_width() / 2
                        + 40,
                );
            }
        })
    });
    let total = t!(
        stage_star_count,
        stars = own.stars(Some(game.id)),
        most = game.stages.len() * usize::from(MOST_STARS)
    );
    view! {
        <nav class="stage-map" aria-label=t!(stage_map)>
            {art(&format!("card-{}", game.id), "menu-art")}
            <header>
                <b>{t!(stage_map)}</b>
                <span role="img" aria-label=t!(stage_star_total, total)>
                    {star(true)}
                    {total.clone()}
                </span>
                <a href="stickers">{t!(stage_stickers)}</a>
            </header>
            <div class="stops" node_ref=path>
                {stops}
            </div>
        </nav>
    }
    .into_any()
}

struct Stop {
    badge: AnyView,
    name: &'static str,
    stars: Option<u8>,
    is_next: bool,
}

impl Stop {
    fn view(self, href: String, label: String) -> AnyView {
        let Self { badge, name, stars, is_next } = self;
        let stars = stars
            .into_iter()
            .flat_map(|stars| (0..MOST_STARS).map(move |place| star(place < stars)));
        view! {
            <a class="stop" href=href aria-label=label aria-current=is_next.then_some("step")>
                {group("badge", vec![badge])}
                {group("stars", stars.collect())}
                " "
                {name}
            </a>
        }
        .into_any()
    }
}
