//! Answering each request in its own language.

use std::io::Cursor;

use calamine::{Reader, Xlsx};
use recess_domain::Chance;
use recess_domain::names::{Name, generate_name};
use recess_protocol::Mascot;
use recess_words::{Key, Language, keys, message};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

use crate::support::site::{certify, take_test};
use crate::support::{Answer, App, Class, Client, Mailbox, PASSWORD, Party, text};

fn language(tag: &str) -> Language {
    Language::find(tag).unwrap()
}

fn said(key: Key, tag: &str) -> &'static str {
    key.in_language(language(tag))
}

async fn asking_in(tag: &str, request: RequestBuilder) -> Answer {
    Answer::to(request.header("accept-language", tag)).await
}

async fn post_in(tag: &str, client: &Client, path: &str, body: Value) -> Answer {
    asking_in(tag, client.request(Method::POST, path).json(&body)).await
}

#[tokio::test]
async fn the_page_is_in_the_browsers_best_language_unless_another_was_chosen() {
    let app = App::start().await;
    for (accepted, cookie, tag) in [
        ("", "", "en"),
        ("zh-CN,zh;q=0.9,en;q=0.8", "", "zh-Hans"),
        ("ZH-tw", "", "zh-Hans"),
        ("fr-FR, ta-SG;q=0.8, en;q=0.7", "", "ta"),
        ("en;q=0.2, ms ; q=0.9", "", "ms"),
        ("es-419, en", "", "es"),
        ("es;q=0, tab, est, *", "", "en"),
        (";;,q=,es;q=NaN,ms;q=", "", "en"),
        ("es", "recess_language=ta", "ta"),
        ("es", "other=1; recess_language=en", "en"),
        ("es", "recess_language=xx", "es"),
    ] {
        let page = asking_in(accepted, app.nobody.page("").header("cookie", cookie)).await;
        assert!(page.header("vary").contains("accept-language"));
        let html = text(&page.ok());
        assert!(html.contains(&format!(r#"<html lang="{tag}">"#)), "{accepted} {cookie}");
        assert!(html.contains(said(keys::shell_headline, tag)) && !html.contains("{{"));
        assert!(html.contains(&format!("/{tag}.common.words")));
    }
}

#[tokio::test]
async fn an_error_changes_its_message_and_nothing_else_changes() {
    let app = App::start().await;
    let mut messages = Vec::new();
    let games = app.nobody.get("games").await.ok();
    for Language { tag, .. } in Language::offered() {
        let answer = post_in(tag, &app.nobody, "guests", json!({"name": "a".repeat(25)})).await;
        answer.refused(422, "invalid_name");
        let message = text(&answer.body["error"]["message"]);
        assert!(message.contains("24") && !messages.contains(&message), "{message}");
        messages.push(message);
        assert_eq!(asking_in(tag, app.nobody.request(Method::GET, "games")).await.ok(), games);
    }
    assert_eq!(messages[0], "A name can be 24 characters at most.");
}

#[tokio::test]
async fn two_players_in_one_room_are_each_refused_in_their_own_language() {
    let app = App::start().await;
    let game = app.zha().await;
    let mut sockets = Vec::new();
    for (player, tag) in game.players.iter().zip(["ta", "es"]) {
        let headers = [("accept-language", tag)];
        sockets.push((player.try_socket(&game.code, &headers).await.unwrap(), tag));
    }
    for (socket, tag) in &mut sockets {
        let mut illegal = game.move_body(0, json!({"tap": [0, 0]}));
        illegal["type"] = "move".into();
        socket.send(illegal).await;
        let error = socket.next_of("error").await["error"].take();
        let message = said(keys::refusal_illegal, tag);
        assert_eq!(error, json!({"code": "illegal_move", "message": message}));
    }
}

fn is_made_up_in(tag: &str, name: &Value) -> bool {
    Mascot::ALL.iter().any(|mascot| text(name).contains(said(mascot.name, tag)))
}

#[tokio::test]
async fn a_made_up_name_is_in_its_owners_language() {
    let app = App::start().await;
    let login = post_in("zh", &app.nobody, "guests", json!({})).await.expect(201);
    assert!(is_made_up_in("zh-Hans", &login["player"]["name"]), "{login}");

    let party = Party::open(&app, 0, json!([])).await;
    party.order("settings", json!({"generated_names": true})).await.ok();
    let joined = post_in("ta", &app.guest().await, &party.path("join"), json!({})).await.ok();
    assert!(is_made_up_in("ta", &joined["players"][0]["name"]), "{joined}");
}

#[test]
fn every_made_up_name_could_have_been_chosen_and_has_room_for_a_number() {
    for language in Language::offered() {
        let adjectives = Vec::from_iter(keys::name_adjectives.in_language(language).split(','));
        assert!(adjectives.len() >= 30, "{}", language.tag);
        for (adjective, animal) in adjectives
            .iter()
            .flat_map(|adjective| Mascot::ALL.map(|one| (adjective.trim(), one.name)))
        {
            let name = message!(name_made_up, adjective, animal).in_language(language) + " 99";
            assert!(Name::choose(&name).is_ok(), "{name}");
        }
        assert!(Name::choose(&generate_name("any", language, &mut Chance::fresh()).text).is_ok());
    }
}

#[tokio::test]
async fn mail_is_in_the_language_of_whoever_asked_for_it() {
    let mut mailbox = Mailbox::start().await;
    let smtp = format!("--smtp-url={}", mailbox.url);
    let flags =
        [&*smtp, "--mail-from=recess@school.example", "--public-url=https://school.example"];
    let (app, email) = (App::with_flags(&flags).await, "ada@example.org");
    let account = json!({"name": "Ada", "password": PASSWORD, "email": email});
    post_in("ms", &app.nobody, "accounts", account).await.expect(201);
    let mail = mailbox.next().await;
    let token = mail.token_after("confirm#");
    let link = format!("https://school.example/confirm#{token}");
    let letter = message!(mail_confirm, name = "Ada", link).in_language(language("ms"));
    assert!(mail.text.replace('\r', "").contains(&letter), "{}", mail.text);

    app.nobody.post("emails/confirm", json!({"token": token})).await.ok();
    post_in("es", &app.nobody, "resets", json!({"email": email})).await.ok();
    let mail = mailbox.next().await;
    let link = format!("https://school.example/reset#{}", mail.token_after("reset#"));
    let letter = message!(mail_reset, name = "Ada", link).in_language(language("es"));
    assert!(mail.text.replace('\r', "").contains(&letter), "{}", mail.text);
}

#[tokio::test]
async fn a_certificate_is_in_its_readers_language_or_the_one_that_they_pick() {
    let app = App::start().await;
    let player = app.guest().await;
    let certificate = certify(&player, &take_test(&app, &player, 4).await, "Ada").await.expect(201);
    for (query, tag) in [("", "ms"), ("?language=ta", "ta"), ("?language=xx", "ms")] {
        let page = app.nobody.page(&(text(&certificate["path"]) + query));
        let html = text(&asking_in("ms", page).await.ok());
        assert!(html.contains(&format!(r#"<html lang="{tag}">"#)));
        assert!(html.contains(said(keys::certificate_unchecked, tag)));
    }
}

#[tokio::test]
async fn a_reports_workbook_is_translated_and_its_csv_is_not() {
    let app = App::start().await;
    let class = Class::of(&app, "Ada").await;
    let download = async |file: &str, tag: &str| {
        let request = class.party.host.request(Method::GET, &class.party.path(file));
        request.header("accept-language", tag).send().await.unwrap().bytes().await.unwrap()
    };
    for Language { tag, .. } in Language::offered() {
        let mut workbook = Xlsx::new(Cursor::new(download("report.xlsx", tag).await)).unwrap();
        let sheet = workbook.worksheet_range(said(keys::sheet_pupils, tag)).unwrap();
        assert_eq!(sheet[(0, 0)], *said(keys::column_name, tag));
    }
    assert!(download("report.csv", "ta").await.starts_with("\u{feff}name,number,week,".as_bytes()));
}
