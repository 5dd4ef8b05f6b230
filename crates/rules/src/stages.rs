//! Stages and their stars. A stage is a preset with three targets, and a game lists its stages as data.

use recess_words::Key;

/// The id of a preset that gets harder until the player loses.
pub const ENDLESS: &str = "endless";
/// The id of a preset that was once its game's only one, and so is left out of titles.
pub const STANDARD: &str = "standard";

/// The part of a stage that only its own game needs. The rest is its [`Preset`](crate::Preset).
#[derive(Debug, PartialEq, Eq)]
pub struct Stage<Level> {
    /// What is new in it, for the player to read before they start.
    pub idea: Key,
    pub level: Level,
}

/// Makes a game's `STAGES`, and the function `stage` that finds one by its id. A stage's name and idea
/// are given as the ids of messages.
macro_rules! stages {
    ($level:ty: $($id:literal $name:ident $targets:tt $idea:ident => $plan:expr;)*) => {
        pub(crate) const STAGES: &[$crate::Preset] =
            &[$($crate::Preset::other($id, recess_words::keys::$name).with_targets($targets),)*];

        pub(crate) fn stage(id: &str) -> Option<&'static $crate::Stage<$level>> {
            static ALL: &[$crate::Stage<$level>] =
                &[$($crate::Stage { idea: recess_words::keys::$idea, level: $plan },)*];
            ALL.get(STAGES.iter().position(|stage| stage.id == id)?)
        }
    };
}

pub(crate) use stages;
