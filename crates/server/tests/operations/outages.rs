//! The real binary, while the services behind it fail.

use futures_util::future::join_all;
use serde_json::json;

use crate::services::{Nats, Postgres, shared_postgres};
use crate::support::process::{complaint, examine, recess, start};
use crate::support::{Answer, Client, Game, PATIENCE, eventually, signs};

async fn health(node: &Client) -> u16 {
    Answer::to(node.page("healthz")).await.status
}

#[tokio::test]
async fn with_nats_down_play_goes_on_and_then_recovers_by_itself() {
    let (database, mut nats) = (shared_postgres().await, Nats::new(None).await);
    let flags = [database.flags(), vec![nats.flag()]].concat();
    let first = start(recess().args(&flags)).await;
    let faults = async || examine(recess().args(&flags)).await.0;
    assert!(!faults().await.contains(&"NATS".into()));
    nats.kill();
    assert!(faults().await.contains(&"NATS".into()));
    let second = start(recess().args(&flags)).await;
    let game = Game::between(
        &first.nobody.new_guest().await,
        &second.nobody.new_guest().await,
        json!({"game": "zha"}),
    )
    .await;
    let mut socket = game.players[1].socket(&game.code).await;
    socket.next_of("room").await;

    for round in 0..3 {
        let played = signs(["bomb+bomb", "human+human", "plane+plane"][round as usize]);
        let bus_is = async |state: f64| {
            for node in [&first.nobody, &second.nobody] {
                eventually("the bus is noticed", async || node.metric("bus_up").await == state)
                    .await;
                assert_eq!(health(node).await, 200);
            }
        };
        if round == 1 {
            nats.start().await;
            bus_is(1.0).await;
            // Nothing but the bus carries a reaction.
            eventually("a notice arrives", async || {
                game.players[0].act(&game.code, "reactions", json!({"reaction": "wow"})).await;
                second.nobody.metric("bus_notices_total").await > 0.0
            })
            .await;
        } else {
            nats.kill();
            bus_is(0.0).await;
        }
        game.play(1, round, played.clone()).await.ok();
        game.play(0, round, played).await.ok();
        socket.room_where(|room| room["match"]["round"] == round + 1).await;
    }
}

#[tokio::test]
async fn with_the_database_dead_or_silent_requests_are_refused_and_never_left_waiting() {
    let mut postgres = Postgres::new(None).await;
    let server = start(recess().args(postgres.database().flags())).await;
    let game = Game::start(&server.nobody, json!({"game": "zha"})).await;

    for (round, is_silent) in [(0, false), (1, true)] {
        let mut socket = game.players[1].socket(&game.code).await;
        let played = signs(["bomb+bomb", "human+human"][round as usize]);
        game.play(0, round, played.clone()).await.ok();
        socket
            .room_where(|room| {
                room["match"]["round"] == round && room["match"]["sealed"][0] == true
            })
            .await;
        if is_silent {
            postgres.freeze()
        } else {
            postgres.kill()
        }
        // More at once than there are connections.
        for answer in join_all((0..20).map(|_| game.play(1, round, played.clone()))).await {
            answer.refused(503, "unavailable");
        }
        // So that its player looks for a node that can still reach the database.
        while socket.next().await.is_some() {}
        assert_eq!(
            (health(&server.nobody).await, server.nobody.metric("database_up").await),
            (503, 0.0)
        );
        assert_eq!(Answer::to(server.nobody.page("")).await.status, 200);

        if is_silent {
            postgres.thaw()
        } else {
            postgres.start().await
        }
        eventually("the move is taken", async || {
            game.play(1, round, played.clone()).await.status == 200
        })
        .await;
        assert_eq!(game.watched().await["match"]["round"], round + 1);
    }
}

#[tokio::test]
async fn a_node_stops_by_itself_once_a_newer_release_has_migrated() {
    let database = shared_postgres().await;
    let mut server = start(recess().args(database.flags())).await;
    database.run("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1").await;
    assert!(!tokio::time::timeout(PATIENCE, server.child.wait()).await.unwrap().unwrap().success());
    assert!(complaint(recess().args(database.flags())).await.contains("newer release"));
}
