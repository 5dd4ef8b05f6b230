//! The one table of routes.

mod app;
mod guard;
mod openapi;
mod private;

use aide::axum::ApiRouter;
use axum::Router;
use axum::middleware::{
    from_fn, from_fn_with_state, map_request_with_state, map_response_with_state,
};
use axum::routing::{any, get};
use tower_http::catch_panic::CatchPanicLayer;

pub use app::{App, Foundations, Parts};

use crate::accounts::{self, programs, reset, sign_on};
use crate::http::answer_in_own_language;
use crate::parties::class::{assignments, cards, exports, question_sets, report, roster, teachers};
use crate::parties::{
    admin as party_admin, handlers as parties, socket as party_socket, spreadsheet,
};
use crate::players::{self, profile, progress};
use crate::rooms::{handlers as rooms, socket};
use crate::{
    admin, boards, certificates, daily, games, logins, metrics, overview, replays, reviews, runs,
    site,
};

/// Makes both the router that serves and the one that describes it, so that they cannot differ.
macro_rules! api {
    ($($method:ident $path:literal => $handler:path, $summary:literal;)*) => {
        fn api() -> Router<App> {
            Router::new()$(.route($path, axum::routing::$method($handler)))*
        }

        fn described_api() -> ApiRouter<App> {
            ApiRouter::new()$(.api_route_with($path, aide::axum::routing::$method($handler), |item| {
                openapi::summarise(item, $summary)
            }))*
        }
    };
}

api! {
    get "/site" => site::describe, "What the site allows, and where it can be reached";
    get "/openapi.json" => openapi::show, "This document";
    get "/games" => games::list, "The games on offer";
    get "/replays/{id}" => replays::show, "The replay file of a finished match or run";
    get "/replays/{id}/review" => reviews::of_match, "A finished match's chances by round, and its mistakes";
    post "/runs" => runs::start, "Start a ranked run";
    get "/runs/{id}/progress" => runs::progress::show, "The stored inputs of a run that is being played";
    post "/runs/{id}/progress" => runs::progress::report, "Send a run's latest inputs, and get its score so far";
    post "/runs/{id}/finish" => runs::finish, "Send a run's inputs, and get its score";
    post "/runs/{id}/certificate" => certificates::make, "Make a certificate of a Ten-Key Test";
    post "/certificates/{id}/withdraw" => certificates::withdraw, "Withdraw a certificate";
    post "/guests" => players::create_guest, "Become a guest";
    get "/sessions" => logins::list, "The players that this browser's cookies hold";
    post "/sessions/clear" => logins::end_all_here, "End every login in this browser";
    post "/accounts" => accounts::sign_up, "Sign up";
    post "/sessions" => accounts::log_in, "Log in";
    post "/sign-ons" => sign_on::start, "Begin to sign in through the site's provider";
    post "/sign-ons/finish" => sign_on::finish, "Log in with what the provider has sent back";
    post "/resets" => reset::ask, "Ask for a password reset by mail";
    post "/resets/check" => reset::check, "Whether a reset link still works";
    post "/resets/finish" => reset::finish, "Set a new password with a link or a recovery code";
    post "/emails/confirm" => accounts::confirm_email, "Confirm an email address";
    get "/leaderboards/{game}" => boards::show, "A page of a leaderboard";
    get "/players/{id}" => profile::show, "A player's profile";
    get "/me" => players::me, "Who the caller is";
    post "/me/name" => accounts::rename, "Change the caller's name";
    post "/me/logout" => logins::end, "End this login, or all of them";
    get "/me/account" => accounts::status, "Whether the account has an email address";
    post "/me/password" => accounts::change_password, "Change the password";
    post "/me/email" => accounts::change_email, "Set or remove the email address";
    post "/me/recovery-code" => accounts::renew_recovery_code, "Replace the recovery code";
    post "/me/unlink" => sign_on::unlink, "Unlink the account from the sign-on provider";
    get "/me/tokens" => programs::list_tokens, "The account's API tokens";
    post "/me/tokens" => programs::create_token, "Make an API token";
    post "/me/tokens/{id}/revoke" => programs::revoke_token, "Revoke an API token";
    post "/me/bot" => programs::mark_as_bot, "Mark the account as a bot, for good";
    get "/me/habits/{game}" => reviews::habits, "How predictable the caller's recent sealed moves were";
    get "/me/stars" => progress::stars, "The caller's stars";
    get "/me/bests" => progress::bests, "The caller's best score on each level";
    get "/me/runs" => progress::runs, "The caller's finished runs, the newest first";
    post "/me/runs" => progress::hand_in, "Hand in runs that were played with no server";
    post "/me/avatar" => progress::set_avatar, "Pick an avatar that the caller's stars have unlocked";
    get "/me/export" => profile::export, "All that is kept of the caller";
    post "/me/delete" => accounts::delete, "Delete the caller";
    get "/me/rooms" => rooms::mine, "The caller's open rooms";
    post "/rooms" => rooms::create, "Open a room, or be paired";
    get "/rooms/{code}" => rooms::show, "A room, as the caller may see it";
    get "/rooms/{code}/history" => rooms::history, "The current match's resolved rounds";
    get "/rooms/{code}/socket" => socket::open, "Follow a room and play in it by WebSocket";
    post "/rooms/{code}/join" => rooms::join, "Take a seat";
    post "/rooms/{code}/bot" => rooms::seat_bot, "Give a free seat to a bot";
    post "/rooms/{code}/unseat" => rooms::unseat, "Free a seat in a circle";
    post "/rooms/{code}/start" => rooms::start, "Start a circle with those who are there";
    post "/rooms/{code}/hold" => rooms::hold, "Stop a circle's next match from starting by itself";
    post "/rooms/{code}/leave" => rooms::leave, "Stop waiting, or resign";
    post "/rooms/{code}/search" => rooms::search, "Look for a stranger again";
    post "/rooms/{code}/moves" => rooms::play, "Make a move";
    post "/rooms/{code}/resign" => rooms::resign, "Resign the match";
    post "/rooms/{code}/claim" => rooms::claim, "Claim the win from an opponent who has gone";
    post "/rooms/{code}/rematch" => rooms::rematch, "Ask for the next match";
    post "/rooms/{code}/reactions" => rooms::react, "Send a reaction";
    get "/me/parties" => parties::mine, "The parties that the caller hosts or plays in";
    post "/parties" => parties::create, "Open a party";
    get "/parties/{code}" => parties::show, "A party, as the caller may see it";
    get "/parties/{code}/socket" => party_socket::open, "Follow a party by WebSocket";
    post "/parties/{code}/join" => parties::join, "Join a party";
    post "/parties/{code}/take-place" => parties::take_place, "Take over a place with the host's link";
    post "/parties/{code}/take-over" => parties::take_over, "Become the host with a host link";
    post "/parties/{code}/host-link" => parties::make_host_link, "Make a lasting link that gets the party back";
    post "/parties/{code}/line-up" => parties::set_line_up, "Set the rounds";
    post "/parties/{code}/settings" => parties::change_settings, "Change the party's settings";
    post "/parties/{code}/start" => parties::start_round, "Start the next round";
    post "/parties/{code}/pause" => parties::pause, "Pause a round for everyone, or let it go on";
    post "/parties/{code}/teams" => parties::make_teams, "Share the players out into teams";
    post "/parties/{code}/end" => parties::end_round, "End a round now";
    post "/parties/{code}/finish" => parties::finish, "End this meeting before its line-up does";
    get "/parties/{code}/meetings" => parties::meetings, "The meetings that have results";
    post "/parties/{code}/meetings" => parties::meet_again, "Begin the next meeting";
    post "/parties/{code}/delete" => parties::delete, "Delete a party and all its data";
    post "/parties/{code}/members/{member}" => parties::change_member, "Rename, remove or readmit a player, or change their team";
    post "/parties/{code}/members/{member}/link" => parties::offer_place, "Make a single-use link to a place";
    get "/parties/{code}/members/{member}/results" => parties::results_of, "A player's results at every meeting";
    get "/parties/{code}/results.csv" => spreadsheet::results, "A meeting's standings";
    get "/parties/{code}/history.csv" => spreadsheet::history, "Every result of every meeting";
    post "/cards/sign-in" => cards::sign_in, "Take a place in a class with its card";
    post "/parties/{code}/sign-out" => cards::sign_out, "Leave a place in a class for its card to take again";
    post "/parties/{code}/roster" => roster::import, "Bring in a list of pupils, or preview it";
    post "/parties/{code}/roster/columns" => roster::columns, "The start of each column of a file";
    post "/parties/{code}/members" => roster::add, "Add one pupil";
    post "/parties/{code}/members/{member}/card" => cards::replace, "Make a pupil a new card";
    post "/parties/{code}/cards" => cards::replace_many, "Make new cards for several pupils";
    post "/parties/{code}/members/{member}/erase" => roster::erase, "Erase a pupil and their results";
    get "/parties/{code}/members/{member}/export" => exports::of_pupil, "All that is kept of a pupil";
    get "/parties/{code}/export" => exports::of_class, "All that is kept of a class";
    post "/parties/{code}/applicants/{id}" => cards::answer_applicant, "Answer someone who has asked to join a class";
    get "/parties/{code}/teachers" => teachers::list, "A class's hosts";
    post "/parties/{code}/teacher-link" => teachers::invite, "Make a single-use invitation for another teacher";
    post "/parties/{code}/teachers" => teachers::accept, "Become a host with an invitation";
    post "/parties/{code}/teachers/{id}/remove" => teachers::remove, "Take an invited teacher off a class";
    post "/parties/{code}/line-up/copy" => teachers::copy_line_up, "Copy another party's line-up";
    get "/parties/{code}/question-sets" => question_sets::list, "The question sets that a class can ask";
    post "/parties/{code}/question-sets" => question_sets::save, "Bring in a list of questions, or preview it";
    get "/parties/{code}/question-sets/{id}" => question_sets::show, "A set's questions";
    get "/parties/{code}/question-sets/{id}/questions.xlsx" => question_sets::download, "A set as a file to share";
    post "/parties/{code}/question-sets/{id}/delete" => question_sets::delete, "Delete a question set";
    get "/parties/{code}/assignments" => assignments::list, "A class's assignments, with their results";
    post "/parties/{code}/assignments" => assignments::create, "Set an assignment";
    get "/parties/{code}/assignments/{id}" => assignments::show, "An assignment, with its results";
    post "/parties/{code}/assignments/{id}" => assignments::change, "Change an assignment's due date or attempts";
    post "/parties/{code}/assignments/{id}/delete" => assignments::delete, "Delete an assignment and its results";
    post "/parties/{code}/assignments/{id}/runs" => assignments::start_run, "Start an attempt at a real-time game";
    post "/parties/{code}/assignments/{id}/rooms" => assignments::start_room, "Start an attempt at a turn game";
    get "/parties/{code}/report" => report::show, "How a class or a pupil is getting on";
    get "/parties/{code}/report.csv" => report::as_csv, "Each pupil's figures for each week";
    get "/parties/{code}/report.xlsx" => report::as_xlsx, "The whole report as a workbook";
    get "/daily" => daily::show, "Today's challenges, and the caller's streak";
    post "/daily/{game}/runs" => daily::start, "Get today's seed, spending an account's attempt";
    get "/daily/{game}/leaderboard" => daily::leaderboard, "A day's board";
    get "/admin/overview" => overview::show, "The site's activity, disk, backups and certificate";
    post "/admin/backup-link" => overview::make_backup_link, "Make a short-lived link to a backup";
    get "/admin/backup" => overview::download_backup, "A fresh backup, with that link";
    post "/admin/invitations" => admin::invite, "Make a single-use link with which to sign up";
    get "/admin/log" => admin::log, "What admins have done";
    get "/admin/players" => admin::find, "Find players by name";
    post "/admin/players/{id}/name" => admin::rename, "Rename a player";
    post "/admin/players/{id}/ban" => admin::ban, "Ban a player, or lift a ban";
    post "/admin/players/{id}/remove-score" => admin::remove_score, "Take a player off a board";
    post "/admin/players/{id}/reset-link" => admin::reset_link, "Make a password reset link";
    get "/admin/parties" => party_admin::find, "Find parties by their code or host";
    post "/admin/players/{id}/party" => party_admin::hand_over, "Make a player the host of a party";
}

pub fn router(app: &App) -> Router {
    let mut api = api();
    if app.0.policy.is_private {
        api = api.route_layer(from_fn_with_state(app.clone(), private::keep_out));
    }
    let api = api.fallback(guard::no_such_route).method_not_allowed_fallback(guard::no_such_route);
    let site = Router::new()
        .nest("/api/v1", api.layer(from_fn_with_state(app.clone(), guard::admit)))
        .route("/api/v1/", any(guard::no_such_route))
        .route("/healthz", get(site::health))
        .route("/healthz/socket", get(site::socket_health))
        .route("/metrics", get(metrics::show))
        .route("/assets/{hash}/{name}", get(site::asset))
        .route("/manifest.json", get(site::manifest))
        .route("/worker.js", get(site::worker))
        .route("/", get(site::lobby))
        .route("/join", get(site::page))
        .route("/play/{game}", get(site::game_page))
        .route("/play/{game}/rules", get(site::game_page))
        .route("/play/{game}/run", get(site::game_page))
        .route("/play/{game}/tutorial", get(site::game_page))
        .route("/play/{game}/together", get(site::game_page))
        .route("/play/{game}/bot", get(site::game_page))
        .route("/play/{game}/circle", get(site::game_page))
        .route("/certificate/{id}", get(certificates::show))
        .route("/stickers", get(site::page))
        .route("/friends", get(site::page))
        .route("/party", get(site::page))
        .route("/party/{code}", get(site::page))
        .route("/party/{code}/class", get(site::page))
        .route("/card", get(site::page))
        .route("/privacy", get(site::page))
        .route("/daily", get(site::page))
        .route("/challenge", get(site::page))
        .route("/challenge/{id}", get(site::page))
        .route("/replay", get(site::page))
        .route("/replay/{id}", get(site::page))
        .route("/room/{code}", get(site::page))
        .route("/leaderboards/{game}", get(site::page))
        .route("/players/{id}", get(site::page))
        .route("/account", get(site::page))
        .route("/signup", get(site::page))
        .route("/login", get(site::page))
        .route("/sign-on", get(site::page))
        .route("/reset", get(site::page))
        .route("/confirm", get(site::page))
        .route("/admin", get(site::page))
        .fallback(site::missing_page)
        .layer(from_fn_with_state(app.clone(), metrics::count_request))
        .layer(map_request_with_state(app.clone(), guard::watch_proxies))
        .with_state(app.clone());
    // The base path has to come off before routing, so this wraps the router instead of its routes.
    Router::new()
        .fallback_service(site)
        .layer(from_fn_with_state(app.clone(), guard::strip_base_path))
        .layer(CatchPanicLayer::custom(guard::answer_panic))
        .layer(from_fn(answer_in_own_language))
        .layer(map_response_with_state(app.clone(), guard::add_headers))
}
