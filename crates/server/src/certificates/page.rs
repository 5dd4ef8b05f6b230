//! The HTML of a certificate. It is the same page on paper and behind its QR code, and has no script.

use html_escape::encode_text;
use qrcode::QrCode;
use qrcode::render::svg;
use recess_domain::progress::CertifiedTest;
use recess_domain::time::Calendar;
use recess_protocol::numbers::{grouped, per_cent};

fn framed(assets: &str, title: &str, body: &str) -> String {
    format!(
        r#"<!doctype html>
<html lang="en">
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
</html>"#
    )
}

pub fn withdrawn(assets: &str) -> String {
    let body = "<p>Its owner may have withdrawn it, or the address may have a mistake in it. Do not rely on a printed copy.</p>";
    framed(assets, "There is no such certificate", body)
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
    let date = calendar.date_of(test.ended_at_ms).strftime("%-d %B %Y");
    let zone = calendar.zone_name();
    let length =
        if test.minutes == 1 { "1 minute".into() } else { format!("{} minutes", test.minutes) };
    let (name, url, figures) = (encode_text(name), encode_text(url), &test.figures);
    let (net, gross) = (grouped(figures.net_kph), grouped(figures.gross_kph));
    let (accuracy, correct, entries) =
        (per_cent(figures.accuracy_per_mille), figures.correct_entries, figures.entries);
    let body = format!(
        r#"<p class="name"><bdi>{name}</bdi></p>
<dl>
<div class="headline"><dt>Net keystrokes per hour</dt><dd>{net}</dd></div>
<div class="headline"><dt>Accuracy</dt><dd>{accuracy}</dd></div>
<div><dt>Date ({zone})</dt><dd>{date}</dd></div>
<div><dt>Length</dt><dd>{length}</dd></div>
<div><dt>Gross keystrokes per hour</dt><dd>{gross}</dd></div>
<div><dt>Correct entries</dt><dd>{correct} of {entries}</dd></div>
</dl>
<footer>
<div class="code" role="img" aria-label="QR code of this page">{code}</div>
<div>
<h2>What was checked</h2>
<p>This site chose the amounts, received every keystroke, and worked the result out itself. The test took at least as long as it says. Net speed counts only the keystrokes of correct entries.</p>
<h2>What was not checked</h2>
<p>Nobody watched the test. The site does not know who typed, or whether a program did, and the test could be paused or taken again. The name was typed in afterwards.</p>
<p class="address">Scan the code, or go to <b>{url}</b>, and see that the facts are the same.</p>
</div>
</footer>"#
    );
    framed(assets, "Ten-Key Test certificate", &body)
}
