//! Reading the `Accept-Language` header. The fuzzer compiles this file by itself.

use std::cmp::Reverse;

use recess_words::Language;

/// The language with the highest weight, or the first of those that share it.
pub fn preferred(header: &str) -> Option<Language> {
    let offer = |offer: &str| {
        let (tag, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        let weight: f32 = weight.split_once('=')?.1.trim().parse().ok()?;
        Some((Language::closest_to(tag.trim())?, (weight * 1000.0) as u16))
    };
    let wanted = header.split(',').filter_map(offer).filter(|&(_, weight)| weight > 0);
    wanted.min_by_key(|&(_, weight)| Reverse(weight)).map(|(language, _)| language)
}
