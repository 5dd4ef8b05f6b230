//! What the Recess server and its clients say to each other. Plain data: no I/O and no policy.

mod account;
mod admin;
mod assignment;
mod client;
mod daily;
mod defaults;
mod error;
mod leaderboard;
mod looks;
mod mascot;
pub mod numbers;
mod opponent;
mod party;
mod party_request;
mod party_standings;
mod player;
mod profile;
mod progress;
mod question_set;
mod race;
mod reaction;
mod reading;
mod report;
mod request;
mod room;
mod room_code;
mod roster;
mod run;
mod site;
mod socket;
mod token;
mod typed_code;

pub use account::{
    Account, AskReset, Credentials, EmailStatus, FinishSignOn, LogOut, NewAccount, NewEmail,
    NewPassword, PasswordCheck, RecoveryCode, Reset, SignOnStarted, StartSignOn, Ticket,
};
pub use admin::{
    Activity, AdminDeed, AdminLog, BackupStatus, Ban, FoundPlayer, FoundPlayers, Overview,
    RemoveScore, SecretLink, TlsStatus,
};
pub use assignment::{
    Assignment, AssignmentList, AssignmentResult, AttemptRoom, ChangeAssignment, NewAssignment,
    StartAttempt,
};
pub use client::{Asset, ClientBuild};
pub use daily::{Daily, DailyGame, DailyRun, StartDaily};
pub use error::{ApiError, ErrorBody, ErrorCode};
pub use leaderboard::{
    BoardEntry, CIRCLE, Leaderboard, OVERALL, RATING, RatingChange, Standing, Uncounted, WINS,
    boards_of,
};
pub use looks::{LOOKS, Look, LookKind};
pub use mascot::Mascot;
pub use opponent::Opponent;
pub use party::{
    Attendance, DealtRun, FoundParties, FoundParty, Mark, MeetingList, MeetingListing, Party,
    PartyList, PartyListing, PartyMessage, PartyPlayer, PartyRound, PartySettings, PastResult,
    PastResults, RoundPlan, RoundResult, Stage, TOP_RANKS, Unlisted,
};
pub use party_request::{
    ChangeMember, ChangeSettings, HandOver, JoinParty, LineUp, MIX_MINUTES, MOST_PARTY_ROUNDS,
    MakeTeams, NewHostLink, NewParty, OfRound, Pause, ROUND_SECONDS, TEAMS,
};
pub use party_standings::{Award, AwardKind, Bracket, TeamStanding};
pub use player::{
    DELETED_NAME, Login, MOST_NAME_CHARS, NewGuest, Player, PlayerLabel, PlayerList, Rename,
};
pub use profile::{Best, GameRecord, HeadToHead, MatchResult, PastMatch, PastRun, Profile, Record};
pub use progress::{
    Certificate, DeviceRun, DeviceRuns, HandedIn, MOST_DEVICE_RUNS, NewAvatar, NewCertificate,
    OwnBest, OwnBests, OwnRun, OwnRuns, OwnStars, Played, StageStars,
};
pub use question_set::{QuestionSet, QuestionSetList, QuestionSetListing, SavedQuestionSet};
pub use race::{Lane, Race, RaceSeat, RaceTable, SeatState};
pub use reaction::Reaction;
pub use reading::{parse_json, read_object};
pub use report::{Concern, Miss, OverdueWork, PupilReport, Report, WeekFigures};
pub use request::{
    CLOCK_SECONDS, Empty, FIRST_TO, Join, Leave, NewRoom, OfMatch, PlayMove, React, Rematch,
    SeatBot, Start, Unseat,
};
pub use room::{History, Match, Offer, Room, RoomList, SeatStatus};
pub use room_code::{InvalidRoomCode, RoomCode};
pub use roster::{
    AnswerApplicant, Applicant, CopyLineUp, FileColumns, MOST_SHEET_BYTES, NewCard, NewCards,
    NewPupil, Roster, RosterEntry, Teachers,
};
pub use run::{FinishRun, FinishedRun, LiveScore, NewRun, OpenRun, RunProgress};
pub use site::{CLIENT_HEADER, GameList, GameListing, Reach, Site, StageListing};
pub use socket::{ClientMessage, ServerMessage};
pub use token::{MadeToken, NewToken, TokenList, TokenListing};
pub use typed_code::{
    CARD_LENGTH, CODE_ALPHABET, PARTY_CODE_LENGTH, card_code, party_code, plain_code,
};
