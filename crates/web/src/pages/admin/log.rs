//! The log of what admins did, in words.

use leptos::prelude::*;
use recess_protocol::{AdminDeed, RATING, WINS};

use crate::browser::time;
use crate::components::{group, isolated, words};
use crate::game_list;

pub fn row(action: &AdminDeed) -> (&'static str, Vec<AnyView>) {
    let name = isolated(&action.player.name);
    let what = match action.action.as_str() {
        "rename" => format!("{name} was renamed."),
        "ban" => format!("{name} was banned."),
        "unban" => format!("The ban on {name} was lifted."),
        "remove_score" => format!("A score of {name} was removed."),
        "reset_link" => format!("A reset link was made for {name}."),
        "grant" => format!("{name} became an admin."),
        "revoke" => format!("{name} stopped being an admin."),
        "hand_over" => format!("{name} became the host of a party."),
        "invite" => format!("{name} made an invitation."),
        "backup" => format!("{name} asked to download a backup."),
        _ => format!("An admin dealt with {name}."),
    };
    let detail = match (action.action.as_str(), action.detail.split_once(' ')) {
        ("remove_score", Some((game, preset))) => board_title(game, preset),
        _ => action.detail.clone(),
    };
    let who = match &action.admin {
        Some(admin) => format!("By {}", isolated(&admin.name)),
        None => "From the command line".into(),
    };
    let what = group("", vec![words("", what), words("hint", detail), words("hint", who)]);
    ("", vec![what, words("hint", time::short_date(action.at_ms))])
}

pub fn board_title(game: &str, preset: &str) -> String {
    match preset {
        WINS => format!("{} wins", game_list::name_of(game)),
        RATING => format!("{} rating", game_list::name_of(game)),
        _ => game_list::title(game, Some(preset)),
    }
}
