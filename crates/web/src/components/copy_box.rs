use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_words::t;

use super::Button;
use crate::browser::sharing;
use crate::browser::sound::Sound;
use crate::reactive::bound;

/// Shows text with a button that copies it. With a `pitch`, a phone can also share it as a link.
pub fn copy_box(
    label: &'static str,
    text: String,
    button: Button,
    pitch: Option<String>,
) -> AnyView {
    let (field, copied) = (NodeRef::<html::Input>::new(), RwSignal::new(""));
    let copy = button.icon("copy").on_press(move || {
        let Some(field) = field.get_untracked() else { return };
        Sound::Tap.play();
        spawn_local(async move {
            let has_worked = sharing::copy(&field).await;
            copied.set(if has_worked { t!(copied) } else { t!(copy_by_hand) });
        });
    });
    let share = pitch.filter(|_| sharing::can_share()).map(|pitch| {
        let url = text.clone();
        Button::new(t!(share)).icon("share").on_press(move || {
            let (pitch, url) = (pitch.clone(), url.clone());
            spawn_local(async move { sharing::share(&pitch, &url).await });
        })
    });
    view! {
        <div class="copy-box">
            <label class="field">{label}<input node_ref=field readonly value=text /></label>
            <div class="actions">{copy}{share}</div>
            <p class="hint" role="status">
                {bound(move || copied.get())}
            </p>
        </div>
    }
    .into_any()
}
