//! The podium as a picture to share. It is drawn on this device, and goes nowhere unless the player sends it.

use futures_channel::oneshot;
use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::Award;
use recess_words::t;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement};

use super::awards;
use super::scoreboard::Step;
use crate::browser::pictures::{context_of, fetch_sprite, image_of, new_canvas, symbols};
use crate::browser::sharing;
use crate::components::{Button, icon, loading, mascot_of, sprite_url, words};
use crate::reactive::{live, task};

const SIDE: f64 = 1080.0;
const FLOOR: f64 = 760.0;
const STEP_WIDTH: f64 = 320.0;
const INK: &str = "#2b2135";
const FILE_NAME: &str = "recess-party.png";
/// For the first three places: the middle of the step, its height and its colour.
const STEPS: [(f64, f64, &str); 3] =
    [(540.0, 250.0, "#ffc53d"), (220.0, 190.0, "#8fd3f4"), (860.0, 150.0, "#ff9db5")];

pub fn preview(steps: Vec<Step>, awards: Vec<Award>) -> AnyView {
    let drawn = RwSignal::new_local(None);
    task(async move { drawn.set(Some(draw(&steps, &awards).await)) });
    live(move || match drawn.get() {
        None => loading(),
        Some(None) => words("note", t!(party_picture_failed)),
        Some(Some((address, file))) => {
            let share = sharing::shareable(&file).map(|data| {
                Button::primary(t!(party_picture_share)).icon("share").on_press(move || {
                    let data = data.clone();
                    spawn_local(async move { sharing::open_sheet(&data).await })
                })
            });
            view! {
                <div class="stack">
                    <img class="podium-picture" src=address.clone() alt=t!(party_picture_alt) />
                    <div class="actions">
                        {share} <a class="button" href=address download=FILE_NAME>
                            {icon("download")}
                            {t!(party_picture_save)}
                        </a>
                    </div>
                </div>
            }
            .into_any()
        }
    })
}

struct Easel {
    context: CanvasRenderingContext2d,
    sprite: String,
}

impl Easel {
    /// `at` is the middle of the picture's lower edge.
    async fn picture(&self, name: &str, [x, y]: [f64; 2], [width, height]: [f64; 2]) -> Option<()> {
        let (_, symbol) = symbols(&self.sprite).find(|(other, _)| *other == name)?;
        let image = image_of(symbol, [width as u32, height as u32])?;
        JsFuture::from(image.decode()).await.ok()?;
        self.context.draw_image_with_html_image_element(&image, x - width / 2.0, y - height).ok()
    }

    /// Words that are too long are squeezed into `width`.
    fn words(&self, text: &str, [x, y]: [f64; 2], size: u32, width: f64) -> Option<()> {
        self.context.set_fill_style_str(INK);
        self.context.set_text_align("center");
        self.context.set_font(&format!("900 {size}px ui-rounded, Nunito, system-ui, sans-serif"));
        self.context.fill_text_with_max_width(text, x, y, width).ok()
    }

    fn block(&self, colour: &str, [left, top, width, height]: [f64; 4]) {
        self.context.set_fill_style_str(colour);
        self.context.fill_rect(left, top, width, height);
        self.context.set_stroke_style_str(INK);
        self.context.set_line_width(8.0);
        self.context.set_line_join("round");
        self.context.stroke_rect(left, top, width, height);
    }

    async fn step(&self, step: &Step) -> Option<()> {
        let &(middle, height, colour) = STEPS.get(step.rank.checked_sub(1)? as usize)?;
        let top = FLOOR - height;
        self.block(colour, [middle - STEP_WIDTH / 2.0, top, STEP_WIDTH, height]);
        self.words(&step.rank.to_string(), [middle, top + 80.0], 76, STEP_WIDTH)?;
        self.words(&t!(party_points, points = step.points), [middle, top + 126.0], 34, STEP_WIDTH)?;
        let sharers = step.shown.len() as f64;
        let (face, line) =
            ((STEP_WIDTH / sharers).min(190.0), if sharers > 1.0 { 36.0 } else { 50.0 });
        for (number, (member, name)) in (0..).map(f64::from).zip(&step.shown) {
            let across = middle + face * (number - (sharers - 1.0) / 2.0);
            self.picture(&mascot_of(member), [across, top - 16.0 - line * sharers], [face; 2])
                .await?;
            self.words(
                name,
                [middle, top - 20.0 - line * (sharers - 1.0 - number)],
                line as u32 - 6,
                STEP_WIDTH - 16.0,
            )?;
        }
        Some(())
    }

    async fn award(&self, award: &Award, middle: f64, width: f64) -> Option<()> {
        self.picture(&mascot_of(&award.member), [middle, 930.0], [120.0; 2]).await?;
        self.words(awards::wording(award.kind)[0], [middle, 976.0], 30, width)?;
        self.words(&award.name, [middle, 1022.0], 36, width)
    }
}

/// Returns the picture as an address and as a file.
async fn draw(steps: &[Step], awards: &[Award]) -> Option<(String, File)> {
    let canvas = new_canvas([SIDE as u32; 2])?;
    let easel =
        Easel { context: context_of(&canvas)?, sprite: fetch_sprite(&sprite_url("art")).await? };
    easel.block("#fbf1dc", [0.0, 0.0, SIDE, FLOOR]);
    easel.block("#dfd3f8", [0.0, FLOOR, SIDE, SIDE - FLOOR]);
    easel.picture("logo", [SIDE / 2.0, 150.0], [405.0, 108.0]).await?;
    easel.words(t!(party_picture_heading), [SIDE / 2.0, 220.0], 56, SIDE)?;
    for step in steps {
        easel.step(step).await?;
    }
    let width = SIDE / awards.len().max(1) as f64;
    for (number, award) in (0..).map(f64::from).zip(awards) {
        easel.award(award, width * (number + 0.5), width - 24.0).await?;
    }
    if awards.is_empty() {
        easel.picture("card-party", [SIDE / 2.0, SIDE - 20.0], [448.0, 280.0]).await?;
    }
    Some((canvas.to_data_url().ok()?, as_file(&canvas).await?))
}

async fn as_file(canvas: &HtmlCanvasElement) -> Option<File> {
    let (done, blob) = oneshot::channel();
    let take = Closure::once_into_js(move |blob: wasm_bindgen::JsValue| drop(done.send(blob)));
    canvas.to_blob(take.unchecked_ref()).ok()?;
    let kind = FilePropertyBag::new();
    kind.set_type("image/png");
    File::new_with_blob_sequence_and_options(
        &js_sys::Array::of1(&blob.await.ok()?),
        FILE_NAME,
        &kind,
    )
    .ok()
}
