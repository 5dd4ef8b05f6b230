//! The HTML of a certificate. It is the same page on paper and behind its QR code, and has no script.

use html_escape::encode_text;
use qrcode::QrCode;
use qrcode::render::svg;
use recess_domain::progress::CertifiedTest;
use recess_domain::time::Calendar;
use recess_protocol::numbers::per_cent;
use recess_words::{Language, Message, keys, message};

use crate::site::said;

/// Marks the address in its sentence until that has been escaped.
const ADDRESS_GAP: &str = "\u{fdd0}";

fn say(message: impl Into<Message>) -> String {
    said(message, Language::of_request())
}

fn framed(assets: &str, title: &str, body: &str) -> String {
    let language = Language::of_request();
    // An employer may not read the language of the browser that is at hand.
    let link = |Language { tag, name }| {
        format!(r#"<a href="?language={tag}" lang="{tag}" hreflang="{tag}">{name}</a>"#)
    };
    let (tag, links) = (language.tag, String::from_iter(Language::offered().map(link)));
    let switch = say(keys::language);
    format!(
        r#"<!doctype html>
<html lang="{tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>{title}</title>
<link rel="icon" href="{assets}/favicon.svg">
<link rel="stylesheet" href="{assets}/certificate.css">
<main>
<svg class="logo" role="img" aria-label="Recess"><use href="{assets}/art.svg#logo"/></svg>
<h1>{title}</h1>
{body}
</main>
<nav aria-label="{switch}">{links}</nav>
</html>"#
    )
}

pub fn withdrawn(assets: &str) -> String {
    let body = format!("<p>{}</p>", say(keys::certificate_gone_detail));
    framed(assets, &say(keys::certificate_gone), &body)
}

pub fn of_test(
    assets: &str,
    name: &str,
    test: &CertifiedTest,
    url: &str,
    calendar: &Calendar,
) -> String {
    let code = QrCode::new(url).map(|code| code.render::<svg::Color>().build()).unwrap_or_default();
    let code = code.split_once("?>").map_or("", |(_, picture)| picture);
    let (name, facts) = (encode_text(name), facts(test, calendar));
    let [code_label, checked, checks, unchecked, gaps] = [
        keys::certificate_code,
        keys::certificate_checked,
        keys::certificate_checked_detail,
        keys::certificate_unchecked,
        keys::certificate_unchecked_detail,
    ]
    .map(say);
    let address = say(message!(certificate_scan, address = ADDRESS_GAP))
        .replace(ADDRESS_GAP, &format!("<b>{}</b>", encode_text(url)));
    let body = format!(
        r#"<p class="name"><bdi>{name}</bdi></p>
<dl>
{facts}</dl>
<footer>
<div class="code" role="img" aria-label="{code_label}">{code}</div>
<div>
<h2>{checked}</h2>
<p>{checks}</p>
<h2>{unchecked}</h2>
<p>{gaps}</p>
<p class="address">{address}</p>
</div>
</footer>"#
    );
    framed(assets, &say(keys::certificate_title), &body)
}

fn facts(test: &CertifiedTest, calendar: &Calendar) -> String {
    let (date, figures) = (calendar.date_of(test.ended_at_ms), &test.figures);
    let (day, month, year) = (date.day(), date.month(), date.year().to_string());
    let (correct, entries) = (figures.correct_entries, figures.entries);
    let facts = [
        (message!(certificate_net), message!(certificate_speed, speed = figures.net_kph)),
        (message!(certificate_accuracy), per_cent(figures.accuracy_per_mille)),
        (
            message!(certificate_date, zone = calendar.zone_name()),
            message!(certificate_day, day, month, year),
        ),
        (message!(certificate_length), message!(certificate_minutes, count = test.minutes)),
        (message!(certificate_gross), message!(certificate_speed, speed = figures.gross_kph)),
        (message!(certificate_correct), message!(certificate_correct_of, correct, entries)),
    ];
    let row = |(index, (label, value))| {
        let class = if index < 2 { r#" class="headline""# } else { "" };
        format!("<div{class}><dt>{}</dt><dd>{}</dd></div>\n", say(label), say(value))
    };
    facts.into_iter().enumerate().map(row).collect()
}
