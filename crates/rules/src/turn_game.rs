use alloc::vec::Vec;
use core::fmt::Debug;

use crate::{Data, Ending, GameInfo, Round, Seat, Seed};

/// A game that is played in rounds. It holds a secret or has an opponent, so the server referees it.
///
/// The game says which moves are legal and what a round does. A [`Table`](crate::Table) does the rest:
/// it keeps moves sealed, and handles resigning, timeouts, the round limit and places. So a game only
/// ever sees complete rounds of legal moves.
///
/// ```
/// use recess_rules::{Ending, Entry, GameInfo, NoOptions, Round, Seat, Seed, Table, TurnGame};
/// use recess_words::keys;
/// use serde::{Deserialize, Serialize};
///
/// /// Both players show a coin. The first wins if the coins match, and otherwise the second does.
/// #[derive(Clone, Debug, PartialEq)]
/// struct Pennies;
///
/// #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
/// struct Show {
///     heads: bool,
/// }
///
/// impl TurnGame for Pennies {
///     const INFO: GameInfo = GameInfo {
///         id: "pennies",
///         // A real game has messages of its own.
///         name: keys::game_zha,
///         blurb: keys::game_zha_blurb,
///         seats: 2,
///         max_seats: 2,
///         typical_minutes: 1,
///         rules_version: 1,
///         presets: &[],
///         stages: &[],
///     };
///     const ROUND_LIMIT: u32 = 1;
///
///     type Options = NoOptions;
///     type Move = Show;
///     type View = ();
///
///     fn start(_: NoOptions, _seats: u8, _: &Seed) -> Self {
///         Self
///     }
///
///     fn legal_moves(&self, _: Seat) -> Vec<Show> {
///         vec![Show { heads: true }, Show { heads: false }]
///     }
///
///     fn resolve(&mut self, round: &Round<Show>) -> Option<Ending> {
///         let is_a_match = round[Seat::FIRST] == round[Seat::SECOND];
///         Some(Ending::won_by(if is_a_match { Seat::FIRST } else { Seat::SECOND }))
///     }
///
///     fn view(&self, _: Option<Seat>) {}
/// }
///
/// let mut table = Table::<Pennies>::new(NoOptions {}, &Seed::default());
/// table.apply(Entry::Move(Seat::FIRST, Show { heads: true }))?;
/// assert_eq!(table.outcome(), None);
/// table.apply(Entry::Move(Seat::SECOND, Show { heads: false }))?;
/// assert_eq!(table.outcome().unwrap().places.as_slice(), [2, 1]);
/// # Ok::<(), recess_rules::Refusal>(())
/// ```
pub trait TurnGame: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The game's id, name, numbers of players and rules version.
    const INFO: GameInfo;
    /// The match is drawn once this many rounds have resolved.
    const ROUND_LIMIT: u32;

    /// What the players choose before the match. Use [`NoOptions`](crate::NoOptions) for nothing.
    type Options: Data + Default;
    /// One seat's move in one round. It must be written in JSON as an object.
    type Move: Data;
    /// What a player is shown. Build it from what the seat may know, rather than by removing secrets
    /// from the state, so that a new secret cannot leak by being forgotten.
    type View: Data;

    /// The opening position. `seats` is within the range that [`Self::INFO`] gives, and all chance must
    /// come from the seed, through [`Dice`](crate::Dice).
    fn start(options: Self::Options, seats: u8, seed: &Seed) -> Self;

    /// Every move that the seat may make, or none if it sits this round out. The table asks only about
    /// seats that are still in, and at least one of them must have a move until the game ends.
    fn legal_moves(&self, seat: Seat) -> Vec<Self::Move>;

    /// Plays a round, which holds a legal move for each seat that had one. It returns an ending if the
    /// rules say that the match is over.
    fn resolve(&mut self, round: &Round<Self::Move>) -> Option<Ending>;

    /// Whether the rules have not yet knocked this seat out. The table asks after each round, gives
    /// those who have just gone out a shared place, and ends the match when one player is left.
    fn is_in(&self, _seat: Seat) -> bool {
        true
    }

    /// Takes a player who resigned, was late or went away out of a match of three or more, so that the
    /// others can play on. It returns a seat whose part in the round has changed, and who must choose
    /// again.
    ///
    /// Every other sealed move stands, even if it could not be made now. Handing back only such moves
    /// would tell everyone what kind of move had been sealed.
    fn drop_out(&mut self, _seat: Seat) -> Option<Seat> {
        None
    }

    /// The player whom a move is aimed at, in a game where it names one.
    fn target(_played: &Self::Move) -> Option<Seat> {
        None
    }

    /// How promising a legal move looks at a glance: the higher the better, and below 0 for a silly one.
    /// A circle is too large to solve, so its bots go by this.
    fn hunch(&self, _seat: Seat, _played: &Self::Move) -> i32 {
        0
    }

    /// How many lives, thumbs or hands the seat has left. A party's projector shows it for every table.
    fn tokens_left(&self, _seat: Seat) -> u8 {
        0
    }

    /// Orders the losers who were still in when somebody won: the smaller distance takes the better
    /// place. By default they all share second place.
    fn distance_from_winning(&self, _seat: Seat) -> u32 {
        0
    }

    /// The table calls this once the match is over, however it ended, so that views can reveal secrets.
    fn end(&mut self) {}

    /// What this seat may see, or with `None` what a watcher may see.
    fn view(&self, seat: Option<Seat>) -> Self::View;
}

/// A turn game that two can play, that has no chance, and whose view is the whole position.
///
/// That is enough for `recess-bots` to solve the game, which gives it bots and a review. The solver
/// stores each position once, in the form that [`relabel`](Self::relabel) gives it.
///
/// ```
/// use recess_rules::games::zha::{View, Zha};
/// use recess_rules::{DuelGame, NoOptions, Seat, TurnGame};
///
/// let view = View { lives: [2, 1].into(), attacker: Some(Seat::SECOND) };
/// assert_eq!(Zha::leader(&view), Seat::SECOND);
/// assert_eq!(Zha::relabel(&view), View { lives: [1, 2].into(), attacker: Some(Seat::FIRST) });
///
/// // Play can go on from any view. With one life left, there are three signs to choose from.
/// assert_eq!(Zha::at(NoOptions {}, view).legal_moves(Seat::SECOND).len(), 3);
/// ```
pub trait DuelGame: TurnGame {
    /// The game at this position, as if no earlier position had been played.
    fn at(options: Self::Options, view: Self::View) -> Self;

    /// The seat that attacks, calls or moves.
    fn leader(view: &Self::View) -> Seat;

    /// The same position with its leader in the first seat. Things that the rules treat alike, such as
    /// a left hand and a right, are sorted, so that equivalent positions become equal.
    fn relabel(view: &Self::View) -> Self::View;
}

/// A turn game for one player, who is ranked by score.
///
/// Each preset names one set of options, and has its own leaderboard.
///
/// ```
/// use recess_rules::games::snark::Snark;
/// use recess_rules::{Seed, SoloGame, Table};
///
/// let options = Snark::options_of("5x5-1-plain").unwrap();
/// assert_eq!(Snark::preset(&options), "5x5-1-plain");
///
/// // A hunt scores nothing while a Snark is still at large.
/// let table = Table::<Snark>::new(options, &Seed::default());
/// assert_eq!(Snark::score(&table.view(None)), 0);
/// ```
pub trait SoloGame: TurnGame {
    /// The key of the option that only a site's host may set. Each of its values has its own boards.
    const HOST_OPTION: &'static str;

    /// The board of these options holds each player's best total over this many matches in a row.
    fn series_length(options: &Self::Options) -> u32;

    /// The options that a preset stands for, or `None` if there is no such preset.
    fn options_of(preset: &str) -> Option<Self::Options>;

    /// The next preset down from this one, for a pupil who needs it.
    fn easier(_preset: &str) -> Option<&'static str> {
        None
    }

    /// The preset whose leaderboard these options count on.
    fn preset(options: &Self::Options) -> &'static str;

    /// The score of a finished match.
    fn score(view: &Self::View) -> u32;

    /// How far a match got. A party uses it to rank the players who did not win, so it must be lower
    /// than the score of any win.
    fn progress(view: &Self::View) -> u32;
}
