//! The log of what admins did, in words.

use leptos::prelude::*;
use recess_protocol::{AdminDeed, RATING, WINS};
use recess_words::t;

use crate::browser::time;
use crate::components::{group, isolated, words};
use crate::game_list;

pub fn row(action: &AdminDeed) -> (&'static str, Vec<AnyView>) {
    let name = isolated(&action.player.name);
    let what = match action.action.as_str() {
        "rename" => t!(admin_log_rename, name),
        "ban" => t!(admin_log_ban, name),
        "unban" => t!(admin_log_unban, name),
        "remove_score" => t!(admin_log_remove_score, name),
        "reset_link" => t!(admin_log_reset_link, name),
        "grant" => t!(admin_log_grant, name),
        "revoke" => t!(admin_log_revoke, name),
        "hand_over" => t!(admin_log_hand_over, name),
        "invite" => t!(admin_log_invite, name),
        "backup" => t!(admin_log_backup, name),
        _ => t!(admin_log_other, name),
    };
    let detail = match (action.action.as_str(), action.detail.split_once(' ')) {
        ("remove_score", Some((game, preset))) => board_title(game, preset),
        _ => action.detail.clone(),
    };
    let who = match &action.admin {
        Some(admin) => t!(admin_log_by, name = isolated(&admin.name)),
        None => t!(admin_log_command_line).into(),
    };
    let what = group("", vec![words("", what), words("hint", detail), words("hint", who)]);
    ("", vec![what, words("hint", time::short_date(action.at_ms))])
}

pub fn board_title(game: &str, preset: &str) -> String {
    match preset {
        WINS => t!(admin_wins_board, game = game_list::name_of(game)),
        RATING => t!(admin_rating_board, game = game_list::name_of(game)),
        _ => game_list::title(game, Some(preset)),
    }
}
