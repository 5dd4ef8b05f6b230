//! The QR code of a link.

use leptos::prelude::*;
use qrcode::{Color, QrCode};
use recess_protocol::Reach;
use recess_words::t;

use crate::components::{GAPS, weave};
use crate::lazy::lazy;
use crate::reactive::afresh;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: usize = 4;

/// Most games never show one, so the encoder is a part of its own. A blank holds its place.
pub fn qr_code(url: &str) -> AnyView {
    let (url, part) = (url.to_owned(), lazy!(qr in qr: fn(&str) -> Option<AnyView> = picture));
    afresh(move || match part.get() {
        Some(draw) => draw(&url).into_any(),
        None => view! { <svg class="qr-code" viewBox="0 0 1 1" aria-hidden="true" /> }.into_any(),
    })
}

fn picture(url: &str) -> Option<AnyView> {
    let code = QrCode::new(url).ok()?;
    let width = code.width();
    let square = |index: usize| {
        format!("M{} {}h1v1h-1z", QUIET_ZONE + index % width, QUIET_ZONE + index / width)
    };
    let modules = code.into_colors().into_iter().enumerate();
    let path: String = modules
        .filter(|(_, colour)| *colour == Color::Dark)
        .map(|(index, _)| square(index))
        .collect();
    let view_box = format!("0 0 {0} {0}", width + 2 * QUIET_ZONE);
    let picture = view! {
        <svg class="qr-code" viewBox=view_box role="img" aria-label=t!(qr_code)>
            <path d=path />
        </svg>
    };
    Some(picture.into_any())
}

/// Stands in for the QR code when no phone can reach this server.
pub fn closed_to_phones(reach: Reach) -> AnyView {
    let remedy = if reach == Reach::Loopback {
        let flag = view! { <code>"--lan"</code> }.into_any();
        weave(t!(link_needs_lan, flag = GAPS[0]), vec![flag])
    } else {
        t!(link_needs_network).into_any()
    };
    view! {
        <div class="note stack">
            <p>
                <b>{t!(link_is_local)}</b>
            </p>
            <p>{remedy}</p>
        </div>
    }
    .into_any()
}
