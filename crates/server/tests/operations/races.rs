//! Two nodes that read the same thing and then write, at the same moment. A trigger slows the write, so
//! that without its lock each would act on what it read before the other's commit.

use std::sync::Arc;

use futures_util::future::join_all;
use recess_server::Clock;
use serde_json::{Value, json};

use crate::services::shared_postgres;
use crate::support::site::{DAY, take_test};
use crate::support::{
    App, Class, Client, Database, Game, NEW_PASSWORD, PASSWORD, Party, eventually, mole_inputs,
    signs, text,
};

struct Site {
    nodes: Vec<App>,
    database: Arc<Database>,
}

impl Site {
    async fn start(flags: &[&str]) -> Self {
        let (database, clock) = (Arc::new(shared_postgres().await), Clock::manual());
        let flags = Vec::from_iter(flags.iter().map(|&flag| flag.to_owned()));
        let serve = |_| App::serve(database.clone(), clock.clone(), flags.clone());
        Self { nodes: join_all((0..2).map(serve)).await, database }
    }

    fn nobody(&self) -> &Client {
        &self.nodes[0].nobody
    }

    fn via(&self, node: usize, client: &Client) -> Client {
        client.at(&self.nodes[node].nobody)
    }

    async fn before_writing(&self, table: &str, each: &str, body: &str) {
        let function = format!("hold_up_{table}()");
        let code = format!("BEGIN {body}; RETURN NEW; END");
        self.database
            .run(&format!(
                "CREATE FUNCTION {function} RETURNS trigger LANGUAGE plpgsql AS $${code}$$"
            ))
            .await;
        let when = format!("BEFORE INSERT OR UPDATE OR DELETE ON {table} FOR EACH {each}");
        self.database
            .run(&format!("CREATE TRIGGER hold_up {when} EXECUTE FUNCTION {function}"))
            .await;
    }

    async fn slow_down(&self, table: &str) {
        self.before_writing(table, "STATEMENT", "PERFORM pg_sleep(0.3)").await;
    }

    /// Returns once a write has done its reading, and is being held up.
    async fn held_up(&self) {
        let sleepers = "SELECT wait_event FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()";
        eventually("a write is held up", async || !self.database.run(sleepers).await.is_empty())
            .await;
    }

    /// Sends one request to each node at once, and gives the statuses in rising order.
    async fn race(&self, callers: [&Client; 2], path: &str, bodies: [Value; 2]) -> Vec<u16> {
        let post = async |(node, body)| self.via(node, callers[node]).post(path, body).await.status;
        let mut statuses = join_all(bodies.into_iter().enumerate().map(post)).await;
        statuses.sort();
        statuses
    }

    async fn rows(&self, table: &str) -> usize {
        self.database.sizes().await[table]
    }

    /// Makes the move that loses a match from [`nearly_won`]. Returns the match's standing.
    async fn lose(&self, node: usize, game: &Game) -> Value {
        let body = game.move_body(0, signs("human+human"));
        let room = self.via(node, &game.players[1]).act(&game.code, "moves", body).await.ok();
        room["match"]["standing"].clone()
    }

    async fn board(&self, name: &str) -> (Value, Vec<Value>) {
        let board = self.nodes[1].nobody.get(&format!("leaderboards/{name}")).await.ok();
        let scores =
            board["entries"].as_array().unwrap().iter().map(|entry| entry["score"].clone());
        (board["total"].clone(), scores.collect())
    }
}

async fn nearly_won(winner: &Client, loser: &Client) -> Game {
    let game = Game::between(winner, loser, json!({"game": "zha"})).await;
    game.play(0, 0, signs("plane+plane")).await.ok();
    game
}

#[tokio::test]
async fn a_write_that_is_stuck_holds_up_no_other_players_win_on_the_same_boards() {
    let site = Site::start(&[]).await;
    let players = join_all((0..4).map(|_| site.nodes[0].guest())).await;
    let stuck = nearly_won(&players[0], &players[1]).await;
    let other = nearly_won(&players[2], &players[3]).await;
    // A match's results are written after its boards.
    site.database.run("CREATE TABLE gate ()").await;
    let wait = format!(
        "WHILE NEW.player_id = '{}' AND NOT EXISTS (SELECT FROM gate) LOOP PERFORM pg_sleep(0.05); END LOOP",
        players[0].id
    );
    site.before_writing("results", "ROW", &wait).await;
    let meanwhile = async {
        site.held_up().await;
        site.lose(1, &other).await;
        assert_eq!(site.board("zha").await, (json!(1), vec![json!(1)]));
        site.database.run("INSERT INTO gate DEFAULT VALUES").await;
    };
    tokio::join!(site.lose(0, &stuck), meanwhile);
    assert_eq!(site.board("zha").await, (json!(2), vec![json!(1); 2]));
}

#[tokio::test]
async fn two_wins_at_once_both_count_and_the_second_rating_follows_the_first() {
    let site = Site::start(&[]).await;
    let [ada, bo, cy] =
        &join_all(["Ada", "Bo", "Cy"].map(|name| site.nobody().sign_up(name))).await[..]
    else {
        unreachable!()
    };
    let games = [nearly_won(ada, bo).await, nearly_won(ada, cy).await];
    site.slow_down("scores").await;
    let standings = join_all([0, 1].map(|node| site.lose(node, &games[node]))).await;
    let mut before =
        Vec::from_iter(standings.iter().map(|one| one["ratings"][0]["before"].as_u64()));
    before.sort();
    assert_eq!(before, [Some(1500), Some(1662)]);
    assert_eq!(site.board("zha").await, (json!(1), vec![json!(2)]));
}

#[tokio::test]
async fn only_one_of_two_wins_at_once_fits_under_the_daily_limit() {
    let site = Site::start(&[]).await;
    let (ada, bo) = (site.nodes[0].guest().await, site.nodes[0].guest().await);
    for _ in 0..9 {
        Game::beat(&ada, &bo).await;
    }
    let games = [nearly_won(&ada, &bo).await, nearly_won(&ada, &bo).await];
    site.slow_down("results").await;
    let standings = join_all([0, 1].map(|node| site.lose(node, &games[node]))).await;
    assert_eq!(standings.iter().filter(|one| one["uncounted"] == "daily_limit").count(), 1);
    assert_eq!(site.board("zha").await, (json!(1), vec![json!(10)]));
}

#[tokio::test]
async fn the_better_of_two_runs_at_once_stands_and_its_player_is_counted_once() {
    let site = Site::start(&[]).await;
    let player = site.nodes[0].guest().await;
    let start = async |_| player.post("runs", json!({"game": "moles"})).await.expect(201);
    let runs = join_all((0..2).map(start)).await;
    site.nodes[0].clock.advance(std::time::Duration::from_secs(60));
    site.slow_down("scores").await;
    let finish = async |node: usize, hits| {
        let (run, player) = (&runs[node], site.via(node, &player));
        let inputs = json!({"inputs": mole_inputs(&run["seed"], hits)});
        player.post(&format!("runs/{}/finish", text(&run["id"])), inputs).await.ok();
    };
    tokio::join!(finish(0, 3), async {
        site.held_up().await;
        finish(1, 2).await
    });
    assert_eq!(site.board("moles").await, (json!(1), vec![json!(3)]));
}

#[tokio::test]
async fn a_win_that_lands_as_its_player_is_banned_leaves_nothing_on_the_boards() {
    let site = Site::start(&[]).await;
    let game = nearly_won(&site.nodes[0].guest().await, &site.nodes[0].guest().await).await;
    let admin = site.nodes[0].admin().await;
    site.slow_down("scores").await;
    let ban = async {
        site.held_up().await;
        let path = format!("admin/players/{}/ban", game.players[0].id);
        site.via(1, &admin).post(&path, json!({"banned": true})).await.ok();
    };
    tokio::join!(site.lose(0, &game), ban);
    assert_eq!(site.board("zha").await, (json!(0), Vec::new()));
}

#[tokio::test]
async fn two_hunts_that_begin_at_once_each_get_a_place_in_the_series() {
    let site = Site::start(&[]).await;
    let player = site.nodes[0].guest().await;
    let rooms = join_all((0..2).map(|_| player.open_room(json!({"game": "snark"})))).await;
    site.slow_down("series").await;
    join_all([0, 1].map(async |node| site.via(node, &player).play_any(&rooms[node]).await)).await;
    assert_eq!(site.rows("series").await, 2);
}

#[tokio::test]
async fn two_admins_at_once_each_get_a_line_in_the_log() {
    let site = Site::start(&[]).await;
    let admin = site.nodes[0].admin().await;
    let players = join_all((0..2).map(|_| site.nodes[0].guest())).await;
    site.slow_down("admin_log").await;
    let rename = async |node: usize| {
        let path = format!("admin/players/{}/name", players[node].id);
        site.via(node, &admin).post(&path, json!({"name": (["Ada", "Bo"][node])})).await.ok()
    };
    join_all([0, 1].map(rename)).await;
    assert_eq!(site.rows("admin_log").await, 1 + 2);
}

#[tokio::test]
async fn two_nodes_give_nobody_one_more_room_party_token_or_run_than_they_may_have() {
    let site = Site::start(&[]).await;
    let ada = site.nobody().sign_up("Ada").await;
    let token = json!({"label": "My bot", "password": PASSWORD});
    for (path, body, table, most, rows_before) in [
        ("rooms", json!({"game": "zha"}), "rooms", 20, 0),
        ("parties", json!({}), "parties", 20, 0),
        ("me/tokens", token, "logins", 20, 1),
        ("runs", json!({"game": "moles"}), "runs", 50, 0),
    ] {
        for _ in 1..most {
            ada.post(path, body.clone()).await.expect(201);
        }
        site.slow_down(table).await;
        assert_eq!(site.race([&ada; 2], path, [body.clone(), body]).await[0], 201);
        assert_eq!(site.rows(table).await, rows_before + most, "{table}");
    }
}

#[tokio::test]
async fn two_nodes_give_a_pupil_no_more_attempts_than_are_allowed() {
    let site = Site::start(&[]).await;
    let class = Class::of(&site.nodes[0], "Ada").await;
    let work = class.assign(&site.nodes[0], json!({"game": "moles", "attempts": 1})).await;
    site.slow_down("attempts").await;
    let (ada, path) = (&class.party.players[0], class.party.path(&format!("{work}/runs")));
    assert_eq!(site.race([ada; 2], &path, [json!({}), json!({})]).await, [201, 403]);
}

#[tokio::test]
async fn a_code_a_name_and_a_place_in_the_queue_each_go_to_one_of_two() {
    let site = Site::start(&[]).await;
    let (one, other) = (site.nodes[0].guest().await, site.nodes[0].guest().await);
    site.slow_down("rooms").await;
    let codes = ["ART-CLUB", "ARTCLUB"].map(|code| json!({"game": "zha", "code": code}));
    assert_eq!(site.race([&one, &other], "rooms", codes).await, [201, 409]);
    let search = json!({"game": "zha", "opponent": "anyone"});
    assert_eq!(site.race([&one, &other], "rooms", [search.clone(), search]).await, [201; 2]);
    assert_eq!((site.rows("rooms").await, site.rows("matches").await), (2, 1));

    site.slow_down("players").await;
    let names = ["Ada", "ADA"].map(|name| json!({"name": name}));
    assert_eq!(site.race([&one, &other], "me/name", names).await, [200, 409]);
}

#[tokio::test]
async fn a_login_by_the_old_password_does_not_outlive_its_change() {
    let site = Site::start(&[]).await;
    let ada = site.nobody().sign_up("Ada").await;
    site.before_writing(
        "logins",
        "STATEMENT",
        "IF TG_OP = 'INSERT' THEN PERFORM pg_sleep(1); END IF",
    )
    .await;
    let change = async {
        site.held_up().await;
        let passwords = json!({"password": PASSWORD, "new_password": NEW_PASSWORD});
        site.via(1, &ada).post("me/password", passwords).await.ok();
    };
    let (login, ()) = tokio::join!(site.nobody().log_in("Ada", PASSWORD), change);
    ada.logged_in(&login.expect(201)).get("me").await.refused(401, "unauthorized");
}

#[tokio::test]
async fn an_idle_guest_who_comes_back_as_their_name_is_asked_for_keeps_it() {
    let site = Site::start(&[]).await;
    let idle = site.nodes[0].guest().await;
    idle.post("me/name", json!({"name": "Ada"})).await.ok();
    site.nodes[0].clock.advance(91 * DAY);
    let newcomer = site.nodes[1].guest().await;
    site.slow_down("players").await;
    let ask = async {
        site.held_up().await;
        newcomer.post("me/name", json!({"name": "Ada"})).await.refused(409, "name_taken");
    };
    tokio::join!(idle.get("me"), ask);
    assert_eq!(idle.get("me").await.ok()["name"], "Ada");
}

#[tokio::test]
async fn two_nodes_that_tidy_at_once_carry_an_old_match_into_the_totals_once() {
    let site = Site::start(&["--keep-history=30"]).await;
    let (ada, bo) = (site.nodes[0].guest().await, site.nodes[0].guest().await);
    // The second stays, as the replay behind a score.
    Game::beat(&ada, &bo).await;
    Game::beat(&ada, &bo).await;
    site.nodes[0].jump(31 * DAY).await;
    site.slow_down("old_results").await;
    join_all(site.nodes.iter().map(|node| node.server.tidy())).await;
    assert_eq!(site.database.run("SELECT CAST(matches AS TEXT) FROM old_results").await, ["1"; 2]);
}

#[tokio::test]
async fn a_run_that_is_being_stored_as_its_round_ends_is_in_the_results() {
    let site = Site::start(&[]).await;
    let party = Party::open(&site.nodes[0], 1, json!([{"game": "moles"}])).await;
    party.start(&site.nodes[0], 1).await;
    site.nodes[0].pass(5).await;
    party.order("end", json!({"round_number": 1})).await.ok();
    site.nodes[1].server.sweep().await;
    let pause =
        "IF TG_OP = 'UPDATE' AND current_query() LIKE '%inputs%' THEN PERFORM pg_sleep(1); END IF";
    site.before_writing("runs", "STATEMENT", pause).await;
    let end = async {
        site.held_up().await;
        site.nodes[1].pass(5).await;
    };
    let (finished, ()) = tokio::join!(party.finish(0, |seed| mole_inputs(seed, 1)), end);
    finished.ok();
    assert_eq!(site.rows("party_results").await, 1);
}

#[tokio::test]
async fn two_tabs_that_stream_one_run_store_only_one_version_of_it() {
    let site = Site::start(&[]).await;
    let player = site.nobody().new_guest().await;
    let run = player.post("runs", json!({"game": "moles"})).await.expect(201);
    site.nodes[0].pass(2).await;
    site.slow_down("run_parts").await;
    let path = format!("runs/{}/progress", text(&run["id"]));
    let parts = [json!([[30, 1]]), json!([[30, 2], [40, 2]])];
    let bodies = parts.map(|inputs| json!({"from": 0, "inputs": inputs, "tick": 60}));
    assert_eq!(site.race([&player; 2], &path, bodies).await, [200, 422]);
    assert_eq!(site.rows("run_parts").await, 1);
}

#[tokio::test]
async fn a_double_tap_on_two_nodes_makes_one_certificate() {
    let site = Site::start(&[]).await;
    let player = site.nodes[0].guest().await;
    let path = format!("runs/{}/certificate", take_test(&site.nodes[0], &player, 1).await);
    site.slow_down("certificates").await;
    assert_eq!(
        site.race([&player; 2], &path, [(); 2].map(|()| json!({"name": "Ada"}))).await,
        [201, 201]
    );
    assert_eq!(site.rows("certificates").await, 1);
}
