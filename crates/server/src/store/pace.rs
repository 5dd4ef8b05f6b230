//! When to commit. Syncing the disk costs the same for one write as for hundreds, so a busy server
//! lets writes gather, and any other commits at once.

use std::time::{Duration, Instant};

const GATHER_FOR: Duration = Duration::from_millis(20);
/// A wait that gathers fewer was not worth it: a few callers are each waiting for their last answer.
const WORTH_GATHERING: usize = 8;
/// In a row, each within `GATHER_FOR` of the last, before the server counts as busy.
const PROMPT_COMMITS: u32 = 100;
/// A page that changes again and again is copied once for each checkpoint, so those wait for both.
const CHECKPOINT_AFTER: (usize, Duration) = (1000, Duration::from_secs(2));

pub struct Pace {
    /// The writes since the last checkpoint, and its time.
    unchecked: (usize, Instant),
    last_began: Instant,
    prompt_commits_left: u32,
}

impl Pace {
    pub fn new(now: Instant) -> Self {
        Self { unchecked: (0, now), last_began: now, prompt_commits_left: PROMPT_COMMITS }
    }

    /// For a write that is waiting now.
    pub fn wait(&self, now: Instant) -> Duration {
        match self.prompt_commits_left {
            0 => GATHER_FOR.saturating_sub(now - self.last_began),
            _ => Duration::ZERO,
        }
    }

    pub fn note_commit(&mut self, writes: usize, now: Instant) {
        let was_quiet = now - self.last_began >= GATHER_FOR && writes < WORTH_GATHERING;
        self.prompt_commits_left =
            if was_quiet { PROMPT_COMMITS } else { self.prompt_commits_left.saturating_sub(1) };
        self.last_began = now;
        self.unchecked.0 += writes;
    }

    /// Once it has said yes, it starts counting again.
    pub fn is_checkpoint_due(&mut self, now: Instant) -> bool {
        let (writes, since) = self.unchecked;
        let is_due = writes >= CHECKPOINT_AFTER.0 && now - since >= CHECKPOINT_AFTER.1;
        if is_due {
            self.unchecked = (0, now);
        }
        is_due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MILLISECOND: Duration = Duration::from_millis(1);

    /// The wait before each of 1,000 commits. `arrivals` says how many writes come in a given time.
    fn waits(gap: Duration, arrivals: fn(Duration) -> usize) -> Vec<Duration> {
        let mut now = Instant::now();
        let mut pace = Pace::new(now);
        let commit = |_| {
            let wait = pace.wait(now + gap);
            now += gap + wait;
            pace.note_commit(arrivals(gap + wait), now);
            wait
        };
        (0..1000).map(commit).collect()
    }

    #[test]
    fn a_quiet_server_never_waits() {
        assert!(waits(GATHER_FOR, |_| 1).iter().all(Duration::is_zero));
    }

    #[test]
    fn a_busy_server_commits_once_in_each_spell() {
        let waits = waits(MILLISECOND, |time| time.as_millis() as usize);
        assert!(
            waits[PROMPT_COMMITS as usize..].iter().all(|&wait| wait + MILLISECOND == GATHER_FOR)
        );
    }

    #[test]
    fn a_checkpoint_waits_for_both_writes_and_time() {
        let (start, (writes, time)) = (Instant::now(), CHECKPOINT_AFTER);
        let mut pace = Pace::new(start);
        assert!(!pace.is_checkpoint_due(start + time));
        pace.note_commit(writes, start);
        assert!(!pace.is_checkpoint_due(start));
        assert!(pace.is_checkpoint_due(start + time));
        assert!(!pace.is_checkpoint_due(start + 2 * time));
    }

    #[test]
    fn one_quick_caller_is_hardly_held_up() {
        let waits = waits(MILLISECOND, |_| 1);
        assert!(waits.iter().sum::<Duration>() < 200 * MILLISECOND);
    }
}
