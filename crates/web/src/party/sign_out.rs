//! Leaving a place in a class. The device forgets the pupil at once, even with no connection, and
//! tells the server when it can.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::RoomCode;
use serde_json::{Value, json};

use super::return_banner;
use crate::browser::storage::{Owner, Stored};
use crate::browser::time::Backoff;
use crate::components::{Button, Toast};
use crate::session::Session;
use crate::tick_ui::outbox;
use crate::{api, route};

/// The classes that this player has left, as long as the server does not know.
fn untold(player_id: &str) -> Stored {
    Stored::for_browser("left-classes").of(Owner::player(player_id))
}

pub fn has_left(session: Session, code: &RoomCode) -> bool {
    session.player_id().is_some_and(|id| untold(&id).list::<RoomCode>().contains(code))
}

/// Signs out, and asks the next pupil for their card.
pub fn button(label: &str, code: RoomCode) -> AnyView {
    let (session, toast) = (Session::get(), Toast::get());
    Button::new(label).icon("lock").on_press(move || {
        let (code, player_id) = (code.clone(), session.player_id().unwrap_or_default());
        untold(&player_id).edit_list(|codes| codes.push(code.clone()));
        spawn_local(async move {
            // A browser that stores nothing has to wait for the server.
            if has_left(session, &code) {
                keep_telling_server(session);
            } else {
                let told = async {
                    outbox::flush(player_id.clone()).await?;
                    post(&player_id, &code).await
                };
                if let Err(error) = told.await {
                    return toast.show(error.message.into());
                }
            }
            return_banner::forget();
            route::replace("card");
        });
    })
}

async fn post(player_id: &str, code: &RoomCode) -> api::Result<Value> {
    api::post(&format!("parties/{code}/sign-out"), Some(player_id), &json!({})).await
}

pub fn keep_telling_server(session: Session) {
    let Some(player_id) = session.player_id() else { return };
    spawn_local(async move {
        let mut backoff = Backoff::default();
        while tell_server(&player_id).await.is_err() {
            backoff.wait().await;
        }
    });
}

/// It fails only if it is worth trying again.
pub async fn tell_server(player_id: &str) -> api::Result<()> {
    while let Some(code) = untold(player_id).list::<RoomCode>().pop() {
        // The pupil's score can be sent only while this device still holds their place.
        outbox::flush(player_id.into()).await?;
        // Another attempt may have told it meanwhile, and the next pupil have signed in.
        if !untold(player_id).list::<RoomCode>().contains(&code) {
            continue;
        }
        match post(player_id, &code).await {
            Err(error) if api::is_transient(&error) => return Err(error),
            _ => untold(player_id)
                .edit_list(|codes: &mut Vec<RoomCode>| codes.retain(|other| *other != code)),
        }
    }
    Ok(())
}
