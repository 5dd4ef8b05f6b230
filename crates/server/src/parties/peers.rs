//! Keeping a party's sockets up with what happens on other nodes.

use recess_protocol::RoomCode;

use super::Parties;
use crate::app::App;
use crate::cluster::{Listening, Venue};

impl Parties {
    pub(super) fn listen(app: &App, code: &RoomCode) -> Listening {
        let (services, own_code) = (app.clone(), code.clone());
        app.cluster.bus.listen(
            || Venue::Party.subject(code),
            move |_| look_again(services.clone(), own_code.clone()),
        )
    }

    pub async fn recheck(app: &App) {
        let copies = || {
            app.parties.all_held().iter().map(|live| (live.code.clone(), live.edition())).collect()
        };
        for code in app.parties.presence.recheck(copies).await.unwrap_or_default() {
            look_again(app.clone(), code).await;
        }
    }
}

/// If this fails, the next recheck tries again.
async fn look_again(app: App, code: RoomCode) {
    let _ = app.parties.hold(&code).read(&app).await;
}
