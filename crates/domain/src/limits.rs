//! A name and a number for everything that comes from outside. `docs/limits.md` lists those
//! that a user can meet.

use std::ops::RangeInclusive;
use std::time::Duration;

pub const BODY_BYTES: usize = 16 * 1024;
pub const HEADER_BYTES: usize = 32 * 1024;
pub const SOCKET_MESSAGE_BYTES: usize = 4 * 1024;
/// Shorter keys could be guessed, and a repeat can be answered with a login.
pub const IDEMPOTENCY_KEY_BYTES: RangeInclusive<usize> = 16..=255;
/// For this long, a request that comes again with the same key is the same request.
pub const RETRY_MS: i64 = 10 * 60 * 1000;
/// An error message can quote its input, so its length needs a limit.
pub const ERROR_MESSAGE_CHARS: usize = 300;

/// For a request's headers and again for its body. An idle connection closes after the same time.
pub const READ_TIME: Duration = Duration::from_secs(30);
/// This is well inside the minute after which proxies drop a quiet connection.
pub const SOCKET_PING_EVERY: Duration = Duration::from_secs(20);
/// A connection or socket that takes no more bytes for this long is dropped.
pub const WRITE_TIME: Duration = Duration::from_secs(20);

pub const DATABASE_WAIT: Duration = Duration::from_secs(5);
/// A database that answers nothing for this long counts as away.
pub const DATABASE_SILENCE: Duration = Duration::from_secs(3);
pub const COMMIT_TIME: Duration = Duration::from_secs(15);
pub const QUEUED_WRITES: usize = 16 * 1024;
/// How often a change is tried again after losing a race to another.
pub const RACE_RETRIES: usize = 64;

/// How long requests and sockets have to finish, once the server has been told to stop.
pub const DRAIN_TIME: Duration = Duration::from_secs(10);
/// A node that has not beaten for this long is taken for dead, and its sockets for closed.
pub const NODE_GONE_MS: i64 = 10 * 1000;
/// Further notices are dropped, and the next recheck brings their news instead.
pub const QUEUED_NOTICES: usize = 16 * 1024;

/// Guests who have played are not counted, since they could not log in again.
pub const LOGINS_PER_BROWSER: usize = 8;
/// Their cookies must fit in the 8 KiB that proxies allow for a header.
pub const GUESTS_PER_BROWSER: usize = 40;
/// Rooms where the player is waiting or playing.
pub const OPEN_ROOMS_PER_PLAYER: usize = 20;
/// This also counts rooms whose matches are over, which stay until they expire.
pub const ROOMS_PER_PLAYER: i64 = 500;
/// The size of school that the limits on one address are made for.
const PUPILS_PER_ADDRESS: u32 = 2500;
/// A browser keeps up to six open.
pub const CONNECTIONS_PER_ADDRESS: usize = 6 * PUPILS_PER_ADDRESS as usize;
/// A page may follow a party, a room in it, and a room of its own.
pub const SOCKETS_PER_ADDRESS: usize = 3 * PUPILS_PER_ADDRESS as usize;
pub const SOCKETS_PER_PLAYER: usize = 32;

pub const LOGINS_PER_PLAYER: i64 = 50;
pub const API_TOKENS_PER_PLAYER: i64 = 20;
pub const TOKEN_LABEL_CHARS: usize = 40;
pub const PASSWORD_CHARS: usize = 128;
pub const EMAIL_BYTES: usize = 254;
/// Each password hash takes 19 MiB and a core.
pub const HASHES_AT_ONCE: usize = 2;
pub const QUEUED_HASHES: usize = 256;
pub const QUEUED_MAILS: usize = 64;
pub const MAIL_TIME: Duration = Duration::from_secs(20);
/// An answer waits this long to learn whether its mail went. The page gives up after 10 s.
pub const MAIL_ANSWER_TIME: Duration = Duration::from_secs(6);
pub const MAILED_RESET_LINK_MS: i64 = 60 * 60 * 1000;
/// An admin's link lasts longer than a mailed one, since a person has to hand it over.
pub const ADMIN_RESET_LINK_MS: i64 = 24 * 60 * 60 * 1000;
pub const CONFIRM_LINK_MS: i64 = 24 * 60 * 60 * 1000;
/// For this long, a player cannot change a name that an admin has given them.
pub const NAME_LOCK_MS: i64 = 30 * 24 * 60 * 60 * 1000;

/// For this long after a login, its address is spared the limit that strangers have used up.
pub const FAMILIAR_ADDRESS_MS: i64 = 30 * 24 * 60 * 60 * 1000;
/// As long as a browser keeps its cookie. A guest's login never expires, since it is all they have.
pub const IDLE_LOGIN_MS: i64 = 400 * 24 * 60 * 60 * 1000;
/// After this long away, a guest who never played gives up their name, and is then deleted.
pub const IDLE_BLANK_GUEST_MS: i64 = 90 * 24 * 60 * 60 * 1000;

pub const DAILY_WINS_OVER_ONE_OPPONENT: i64 = 10;
pub const PAGE_LENGTH: i64 = 100;
/// Skipping costs time in proportion. A player further down still sees their own rank.
pub const PAGE_OFFSET: i64 = 10_000;
/// The length of an admin's search results, and of a page of their log.
pub const LIST_LENGTH: i64 = 50;

pub const RUN_BODY_BYTES: usize = 1024 * 1024;
pub const REPLAYS_AT_ONCE: usize = 2;
/// Every run of a party's round may come in at once, and a school has several parties.
pub const QUEUED_REPLAYS: usize = 2048;
/// A job that waits takes one more place in its queue for each so many bytes that it holds.
pub const BYTES_PER_QUEUE_PLACE: usize = 64 * 1024;
/// A run in progress is kept in memory, so that each part of it is played only once. One that does not
/// fit is played again from its stored inputs.
pub const FOLLOWED_RUNS: usize = 2 * PUPILS_PER_ADDRESS as usize;
pub const FOLLOWED_RUN_IDLE_MS: i64 = 60 * 1000;
/// Starting one more deletes the oldest.
pub const OPEN_RUNS_PER_PLAYER: i64 = 50;
/// On top of the longest that its game can last: for waiting to start, pauses and a lost connection.
pub const RUN_SPARE_MS: i64 = 2 * 60 * 60 * 1000;
/// A device's clock may run a little faster than the server's.
pub const RUN_CLOCK_SLACK_MS: i64 = 250;
/// For this long a late finish is told that it is late, and not that there is no such run.
pub const EXPIRED_RUN_MS: i64 = 7 * 24 * 60 * 60 * 1000;

/// Handing in one more deletes the oldest from the player's history. Its best stays.
pub const DEVICE_RUNS_PER_PLAYER: i64 = 10_000;
/// Beyond this, a new unranked level keeps no best on the server. A preset always does.
pub const BESTS_PER_PLAYER: i64 = 2000;
pub const LEVEL_ID_BYTES: usize = 64;
pub const FIGURES_BYTES: usize = 2048;
/// A result that a browser kept is looked for among the checked runs that ended within this time of it.
pub const DEVICE_CLOCK_SLACK_MS: i64 = 2 * 24 * 60 * 60 * 1000;
pub const CERTIFICATES_PER_RUN: i64 = 10;

pub const MATCHES_READ_FOR_HABITS: i64 = 20;
/// There is a solution for each game and set of options that a bot has played.
pub const KEPT_SOLUTIONS: usize = 64;

/// For pauses and a lost connection in a daily attempt. Its replays wait as long after the day.
pub const DAILY_SPARE_MS: i64 = 15 * 60 * 1000;
pub const LONGEST_STREAK_DAYS: i64 = 10_000;

pub const PLAYERS_PER_PARTY: usize = 200;
/// This also counts members who have been removed.
pub const MEMBERS_PER_PARTY: usize = 400;
/// High, since parties with results are kept for good and nobody should have to delete one.
pub const PARTIES_PER_HOST: i64 = 1000;
pub const UNPLAYED_PARTIES_PER_HOST: i64 = 20;
/// All that a player can host, and as many again that they play in.
pub const LISTED_PARTIES: i64 = 2 * PARTIES_PER_HOST;
pub const HOST_LINKS_PER_PARTY: usize = 20;
pub const PARTY_LINK_MS: i64 = 60 * 60 * 1000;
/// A party that has no results is deleted after this long unused. It outlasts a summer break.
pub const IDLE_PARTY_MS: i64 = 180 * 24 * 60 * 60 * 1000;

pub const CLAIM_AFTER_MS: i64 = 2 * 60 * 1000;
/// A round that stays paused this long is ended, while its rooms are still there to be scored.
pub const LONGEST_PAUSE_MS: i64 = 6 * 60 * 60 * 1000;
/// Someone who has been gone this long sits out a circle's next match. A reload is much quicker.
pub const SIT_OUT_AFTER_MS: i64 = 10 * 1000;
/// When a circle's creator has been gone this long, another player can start it.
pub const CREATOR_AWAY_MS: i64 = 30 * 1000;
pub const IDLE_ROOM_MS: i64 = 24 * 60 * 60 * 1000;
/// A program with no socket counts as online for this long after each request about the room.
pub const POLL_GRACE_MS: i64 = 20 * 1000;
/// A longer gap between two sweeps means that the server or its database was away.
pub const OUTAGE_GAP_MS: i64 = 3 * 1000;

/// `burst` at once, and then one more every `refill`.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u32,
    pub refill: Duration,
}

impl Rate {
    pub fn refill_ms(self) -> i64 {
        self.refill.as_millis().try_into().unwrap_or(i64::MAX)
    }

    /// Takes one from an allowance. Returns when it will be whole again, or else how long to wait.
    pub fn charge(self, whole_at_ms: Option<i64>, now_ms: i64) -> Result<i64, Duration> {
        // Only a clock that has been set back can leave an allowance further off than this.
        let latest_ms = now_ms + i64::from(self.burst) * self.refill_ms() + 60_000;
        let whole_at_ms = whole_at_ms.filter(|&at_ms| at_ms <= latest_ms);
        let whole_at_ms = whole_at_ms.map_or(now_ms, |at_ms| at_ms.max(now_ms));
        match whole_at_ms - now_ms - i64::from(self.burst - 1) * self.refill_ms() {
            ..=0 => Ok(whole_at_ms + self.refill_ms()),
            wait_ms => Err(Duration::from_millis(wait_ms.unsigned_abs())),
        }
    }
}

// A whole school may share one address, so these are wide and the player's own is the tight one.
pub const REQUESTS_PER_ADDRESS: Rate =
    Rate { burst: 10 * PUPILS_PER_ADDRESS, refill: Duration::from_millis(1) };
/// New guests, sign-ups and requests for a reset mail. A school arrives all at once and then stops,
/// while a flood goes on, so the burst is wide and the refill is slow.
pub const NEW_PLAYERS_PER_ADDRESS: Rate =
    Rate { burst: PUPILS_PER_ADDRESS, refill: Duration::from_secs(1) };
pub const REQUESTS_PER_PLAYER: Rate = Rate { burst: 300, refill: Duration::from_millis(50) };
pub const REACTIONS_PER_PLAYER: Rate = Rate { burst: 4, refill: Duration::from_secs(2) };
/// Starting a run, finishing it, and handing one in to be replayed each count as one.
pub const RUNS_PER_PLAYER: Rate = Rate { burst: 120, refill: Duration::from_millis(500) };
/// A teacher may download the files of several classes in one go.
pub const EXPORTS_PER_PLAYER: Rate = Rate { burst: 60, refill: Duration::from_secs(5) };
pub const MAILS_PER_RECIPIENT: Rate = Rate { burst: 5, refill: Duration::from_secs(15 * 60) };
/// A code is wrong if no party has it.
pub const WRONG_CODES_PER_PLAYER: Rate = Rate { burst: 12, refill: Duration::from_secs(5) };
/// A whole class may mistype. Callers with no login have an allowance apart, so they cannot spend it.
pub const WRONG_CODES_PER_ADDRESS: Rate = Rate { burst: 400, refill: Duration::from_secs(2) };
pub const FAILURES_PER_ACCOUNT_AND_ADDRESS: Rate =
    Rate { burst: 8, refill: Duration::from_secs(30) };
pub const FAILURES_PER_ACCOUNT: Rate = Rate { burst: 40, refill: Duration::from_secs(10) };

/// Of a pupil, a class or a question set.
pub const LONG_NAME_CHARS: usize = 60;
pub const REGISTER_NUMBER_CHARS: usize = 12;
/// What the parts of a workbook may unpack to, in all.
pub const UNPACKED_SHEET_BYTES: u64 = 16 * 1024 * 1024;
/// In looking for one that is not empty. Any number of sheets can share one large part of a workbook, so
/// its size does not bound the work.
pub const SHEETS_TRIED: usize = 10;
/// Rows that have anything in them.
pub const SHEET_ROWS: usize = 2000;
pub const SHEET_COLUMNS: usize = 256;
pub const SHEET_CELL_CHARS: usize = 1000;
pub const TEACHERS_PER_CLASS: usize = 10;
pub const TEACHER_INVITATION_MS: i64 = 7 * 24 * 60 * 60 * 1000;
/// How long a request to join a class waits for its answer.
pub const APPLICATION_MS: i64 = 2 * 60 * 60 * 1000;
pub const QUESTION_SETS_PER_CLASS: usize = 100;
pub const QUESTIONS_PER_SET: usize = 500;
pub const PROMPT_CHARS: usize = 120;
/// An answer has to fit on a mole's sign.
pub const ANSWER_CHARS: usize = 30;
pub const WRONG_ANSWERS_PER_QUESTION: usize = 8;
pub const ASSIGNMENTS_PER_CLASS: i64 = 5000;
pub const ATTEMPTS_PER_ASSIGNMENT: u32 = 200;
/// How long an attempt at a real-time game can be carried on with.
pub const ATTEMPT_MS: i64 = 7 * 24 * 60 * 60 * 1000;
/// A report shows a school year, and its downloads go back ten.
pub const REPORT_WEEKS: usize = 53;
pub const DOWNLOADED_WEEKS: usize = 530;

/// How long an admin's invitation can be used.
pub const INVITATION_MS: i64 = 7 * crate::time::DAY_MS;
/// How long a player may spend at the sign-on provider.
pub const SIGN_ON_MS: i64 = 10 * 60 * 1000;
/// An account with no password confirms a change by having signed in this recently.
pub const FRESH_LOGIN_MS: i64 = 5 * 60 * 1000;
/// How long the link to a backup works.
pub const BACKUP_LINK_MS: i64 = 5 * 60 * 1000;
/// For one request to another server, such as the sign-on provider.
pub const OUTBOUND_TIME: Duration = Duration::from_secs(10);
pub const OUTBOUND_ANSWER_BYTES: usize = 1024 * 1024;
/// For a file that holds a secret, a key or a chain of certificates.
pub const SECRET_FILE_BYTES: usize = 256 * 1024;
pub const SITE_NAME_CHARS: usize = 60;
/// For the site's notice, and for its contact.
pub const SITE_NOTICE_CHARS: usize = 500;
