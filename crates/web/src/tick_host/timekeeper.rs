use recess_rules::TICKS_PER_SECOND;

/// Turns the times of frames and inputs into ticks, so that the frame rate changes nothing.
#[derive(Clone, Copy, Default)]
pub struct Timekeeper {
    started_at_ms: f64,
    /// The latest time that the game has been brought up to.
    pub seen_at_ms: f64,
    pub paused_ms: f64,
}

impl Timekeeper {
    pub fn starting(at_ms: f64) -> Self {
        Self { started_at_ms: at_ms, seen_at_ms: at_ms, paused_ms: 0.0 }
    }

    pub fn at_tick(tick: u32, at_ms: f64) -> Self {
        let played_ms = f64::from(tick) * 1000.0 / f64::from(TICKS_PER_SECOND);
        Self { started_at_ms: at_ms - played_ms, ..Self::starting(at_ms) }
    }

    /// Whatever a stall lasts beyond `catch_up_ms` counts as a pause.
    pub fn move_on(&mut self, at_ms: f64, catch_up_ms: f64) {
        self.paused_ms += (at_ms - self.seen_at_ms - catch_up_ms).max(0.0);
        self.seen_at_ms = self.seen_at_ms.max(at_ms);
    }

    pub fn resume(&mut self, at_ms: f64) {
        self.move_on(at_ms, 0.0);
    }

    /// With the part of the next one that has gone by.
    pub fn ticks(self) -> f64 {
        (self.seen_at_ms - self.started_at_ms - self.paused_ms) * f64::from(TICKS_PER_SECOND)
            / 1000.0
    }
}
