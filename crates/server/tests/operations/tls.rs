use crate::services::{Certificates, Nats, Postgres};
use crate::support::process::{complaint, recess, start};

#[tokio::test]
async fn both_connections_use_tls_and_passwords_and_refuse_a_strangers_certificate() {
    let (ours, strangers) = (Certificates::new(), Certificates::new());
    let (postgres, nats, plain_nats) =
        tokio::join!(Postgres::new(Some(&ours)), Nats::new(Some(&ours)), Nats::new(None));
    let (ours, strangers) = (ours.file("ca.pem"), strangers.file("ca.pem"));
    let database = format!(
        "{}?sslmode=verify-full&sslrootcert={ours}",
        postgres.database().postgres_url.unwrap()
    );
    let node = |database: &str, nats: &str, authority: &str| {
        let mut command = recess();
        command.args([
            "--listen=127.0.0.1:0",
            "--database-url",
            database,
            "--nats-url",
            nats,
            "--nats-ca",
            authority,
        ]);
        command
    };

    let server = start(&mut node(&database, &nats.url, &ours)).await;
    server.nobody.new_guest().await;
    assert_eq!(server.nobody.metric("bus_up").await, 1.0);

    for (mut command, reason) in [
        (node(&database.replace(&ours, &strangers), &nats.url, &ours), "certificate"),
        (node(&database.replace("hunter2", "hunter3"), &nats.url, &ours), "password"),
        (node(&database.replace("verify-full", "disable"), &nats.url, &ours), "no encryption"),
        (node(&database, &nats.url, &strangers), "certificate"),
        (node(&database, &nats.url.replace("hunter2", "hunter3"), &ours), "authorization"),
        (node(&database, &plain_nats.url, &ours), "tls"),
        (node(&database, &nats.url.replace("tls:", "http:"), &ours), "--nats-url"),
    ] {
        let message = complaint(&mut command).await;
        assert!(
            message.to_lowercase().contains(reason) && !message.contains("hunter"),
            "{reason}: {message}"
        );
    }
}
