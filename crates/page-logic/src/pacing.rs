//! What to show between sending a move and seeing its result.

use recess_protocol::{Match, PlayMove, Room};
use recess_rules::catalog::Game;
use recess_rules::{Round, Seat};
use serde_json::Value;

/// Whether the room shows that the server no longer needs this move: it is sealed, or its round is
/// over.
pub fn has_landed(played: &PlayMove, room: &Room) -> bool {
    room.current_match.as_ref().is_some_and(|current| {
        current.id == played.match_id
            && (current.round > played.round || current.sealed_move.is_some())
    })
}

/// The room as it is after the player's move and before the bot's answer, which the server never
/// sends. `None` unless the opponent is a bot and the move is a whole round by itself.
pub fn before_the_bot(game: &Game, mut room: Room, played: &Value) -> Option<Room> {
    let current = room.current_match.take().filter(|_| room.opponent.is_bot())?;
    let (seat, rules) = (current.seat?, game.version(current.rules_version).ok()?);
    let mut table = (rules.duel.as_ref()?.table_at)(&room.options, &current.view)?;
    let moves = Round::of_two(|by| (by == seat).then(|| played.clone()));
    table.play_round(&moves).ok().filter(|()| table.round() == 1)?;
    room.current_match = Some(Match {
        round: current.round + 1,
        view: table.view(Some(seat)),
        legal_moves: Vec::new(),
        to_move: Seat::BOTH.map(|by| table.is_to_move(by)).into(),
        last: Some(moves.0),
        ..current
    });
    Some(room)
}

/// The round of a circle to show next, on the way to the one that it has reached. Bots move as soon as
/// they can, so one document may bring many rounds. A player whose move it is sees one lap at most.
pub fn next_to_show(shown: u32, current: &Match) -> u32 {
    let lap = current.to_move.len() as u32;
    let earliest =
        if current.legal_moves.is_empty() { 0 } else { current.round.saturating_sub(lap) };
    (shown.max(earliest) + 1).min(current.round)
}

/// The room as it was when an earlier round had just been played, with the view that this left. `out` holds
/// the seats that the page has already shown to be out.
pub fn rewound(mut room: Room, round: u32, view: Value, mut out: Vec<Seat>) -> Room {
    let Some(current) = room.current_match.take() else { return room };
    let winner = current.outcome.and_then(|outcome| room.seats.get_mut(outcome.winner?.index()));
    if let Some(winner) = winner {
        (winner.wins, winner.set_wins) =
            (winner.wins.saturating_sub(1), winner.set_wins.saturating_sub(1));
    }
    let dropped = current.drop_outs.iter().filter(|one| one.round <= round).map(|one| one.seat);
    out.extend(Vec::from_iter(dropped.filter(|seat| !out.contains(seat))));
    room.current_match = Some(Match {
        round,
        view,
        legal_moves: Vec::new(),
        sealed: Vec::new(),
        to_move: Vec::new(),
        sealed_move: None,
        out,
        remaining_ms: None,
        claim_in_ms: None,
        outcome: None,
        ..current
    });
    room
}

#[cfg(test)]
mod tests {
    use recess_protocol::Opponent;
    use recess_rules::games::chopsticks::Chopsticks;
    use recess_rules::games::zha::Zha;
    use recess_rules::{Listed, Seed};
    use serde_json::json;

    use super::*;

    /// A room at the start of a match, as its first seat sees it, and a move that this seat can
    /// make.
    fn opening(game: &Game, opponent: Opponent) -> (Room, Value) {
        let table = game.open_table(&Value::Null, &Seed::default()).unwrap();
        let moves = table.legal_moves(Seat::FIRST);
        let room = json!({
            "id": "room", "code": "ABCD", "revision": 1, "game": game.info.id, "options": null,
            "opponent": opponent, "party": false, "searching": false,
            "players": [], "seats": [], "draws": 0, "max_seats": 2, "first_to": 1,
            "match": {
                "id": "match", "rules_version": game.info.rules_version, "seat": 0, "round": 0,
                "view": table.view(Some(Seat::FIRST)), "legal_moves": moves,
                "sealed": [false, false], "to_move": Seat::BOTH.map(|seat| table.is_to_move(seat)),
            },
        });
        (serde_json::from_value(room).unwrap(), moves[0].clone())
    }

    #[test]
    fn a_move_against_a_bot_is_shown_with_the_bot_still_to_move() {
        let (room, played) = opening(&Chopsticks::RULES, Opponent::Easy);
        let before = room.current_match.clone().unwrap();
        let after =
            before_the_bot(&Chopsticks::RULES, room, &played).unwrap().current_match.unwrap();
        assert_eq!((after.round, after.to_move), (1, vec![false, true]));
        assert_eq!(after.last, Some(vec![Some(played), None]));
        assert!(after.legal_moves.is_empty());
        assert_ne!(after.view, before.view);
    }

    #[test]
    fn there_is_no_pause_for_a_person_a_sealed_move_or_an_illegal_one() {
        let (room, played) = opening(&Chopsticks::RULES, Opponent::Friend);
        assert_eq!(before_the_bot(&Chopsticks::RULES, room, &played), None);
        let (room, played) = opening(&Zha::RULES, Opponent::Easy);
        assert_eq!(before_the_bot(&Zha::RULES, room, &played), None);
        let (room, _) = opening(&Chopsticks::RULES, Opponent::Easy);
        assert_eq!(before_the_bot(&Chopsticks::RULES, room, &json!({})), None);
    }

    #[test]
    fn a_match_is_paced_only_by_its_own_version_of_the_rules() {
        let (mut room, played) = opening(&Chopsticks::RULES, Opponent::Easy);
        room.current_match.as_mut().unwrap().rules_version += 1;
        assert_eq!(before_the_bot(&Chopsticks::RULES, room, &played), None);
    }

    #[test]
    fn a_circle_is_shown_round_by_round_but_its_mover_is_kept_waiting_for_one_lap_at_most() {
        let mut current = opening(&Zha::RULES, Opponent::Friend).0.current_match.unwrap();
        (current.round, current.to_move) = (20, vec![true; 4]);
        assert_eq!([0, 17, 19, 20].map(|shown| next_to_show(shown, &current)), [17, 18, 20, 20]);
        current.legal_moves.clear();
        assert_eq!(next_to_show(0, &current), 1);
    }

    #[test]
    fn an_earlier_round_gives_away_nothing_of_the_end() {
        let mut room = opening(&Zha::RULES, Opponent::Friend).0;
        let seat = json!({"online": true, "left": false, "wins": 3, "set_wins": 1});
        room.seats = serde_json::from_value(json!([seat, seat])).unwrap();
        let won = serde_json::from_value(json!({"winner": 1, "reason": "rules"})).unwrap();
        room.current_match.as_mut().unwrap().outcome = Some(won);
        let drop_outs = json!([{"seat": 0, "round": 0}, {"seat": 1, "round": 1}]);
        room.current_match.as_mut().unwrap().drop_outs = serde_json::from_value(drop_outs).unwrap();
        let earlier = rewound(room, 0, Value::Null, Vec::new());
        assert_eq!(earlier.current_match.as_ref().unwrap().out, [Seat::FIRST]);
        assert_eq!(
            Vec::from_iter(earlier.seats.iter().map(|seat| (seat.wins, seat.set_wins))),
            [(3, 1), (2, 0)]
        );
        assert_eq!(earlier.current_match.unwrap().outcome, None);
    }

    #[test]
    fn a_move_has_landed_once_it_is_sealed_or_its_round_is_over_but_not_in_another_match() {
        let (room, played) = opening(&Zha::RULES, Opponent::Friend);
        let sent = PlayMove { match_id: "match".into(), round: 0, played };
        let has_landed_after = |change: fn(&mut Match)| {
            let mut room = room.clone();
            change(room.current_match.as_mut().unwrap());
            has_landed(&sent, &room)
        };
        assert!(!has_landed_after(|_| {}));
        assert!(has_landed_after(|current| current.sealed_move = Some(json!({}))));
        assert!(has_landed_after(|current| current.round = 1));
        assert!(!has_landed_after(|current| (current.id, current.round) = ("next".into(), 1)));
    }
}
