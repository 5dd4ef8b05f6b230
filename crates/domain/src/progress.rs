//! What counts for a player's own progress: the runs that their devices hand in, the avatars that their
//! stars unlock, and the tests that can have a certificate.

use recess_protocol::{DeviceRun, ErrorCode, LOOKS, LookKind, OwnBests, Played};
use recess_rules::games::tenkey::{Figures, TESTS, TenKey};
use recess_rules::{Setup, TICKS_PER_SECOND, TickGame, catalog};
use recess_words::message;
use serde::Deserialize;
use serde_json::Value;

use crate::classes::questions;
use crate::runs::IssuedRun;
use crate::{Failure, Result, ids, limits, refuse};

/// A device's run, as it is kept.
#[derive(Clone)]
pub struct KeptRun {
    pub id: String,
    pub game: &'static str,
    pub preset: String,
    /// False for an unranked level, of which a player can make up any number.
    pub is_preset: bool,
    pub score: u32,
    pub figures: Value,
    pub ended_at_ms: i64,
}

impl KeptRun {
    /// Replays the run if it has its inputs. Otherwise its result is taken as told, which earns no stars,
    /// except on a level that was played before it became a stage.
    pub fn of(run: DeviceRun, player_id: &str, now_ms: i64) -> Result<Self> {
        let game = catalog::find(&run.game)?;
        let (score, figures) = match run.played {
            Some(Played { rules_version, seed, options, inputs }) => {
                if !questions::in_options(&options).is_empty() {
                    return refuse(
                        ErrorCode::InvalidOptions,
                        message!(error_questions_outside_class),
                    );
                }
                let setup = Setup { game: run.game, rules_version, options, seed, seats: None };
                let result = setup.play_alone(&run.preset, &inputs);
                let result = result.map_err(|error| ErrorCode::InvalidRun.because(error))?;
                (result.score, result.figures)
            }
            None if game.info.stage_index(&run.preset).is_some() => {
                return refuse(ErrorCode::InvalidRun, message!(error_stage_needs_inputs));
            }
            None => (run.score, check_claim(&run.preset, run.figures)?),
        };
        let preset = game.tick_rules().map_or(&*run.preset, |rules| rules.current_id(&run.preset));
        Ok(Self {
            id: ids::hash(&format!("{player_id} {} {}", game.info.id, run.finished_at_ms))[..32]
                .into(),
            game: game.info.id,
            preset: preset.into(),
            is_preset: game.info.preset(Some(preset)).is_some(),
            score,
            figures,
            ended_at_ms: run.finished_at_ms.clamp(0, now_ms),
        })
    }
}

fn check_claim(level_id: &str, figures: Value) -> Result<Value> {
    let is_plain = level_id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    if !is_plain || !(1..=limits::LEVEL_ID_BYTES).contains(&level_id.len()) {
        let message = message!(error_level_id, most = limits::LEVEL_ID_BYTES);
        return refuse(ErrorCode::InvalidOptions, message);
    }
    if figures.to_string().len() > limits::FIGURES_BYTES {
        let message = message!(error_figures_too_large, most = limits::FIGURES_BYTES.to_string());
        return refuse(ErrorCode::InvalidOptions, message);
    }
    Ok(figures)
}

pub fn require_unlocked(avatar: &str, bests: &OwnBests) -> Result<()> {
    match LOOKS.iter().find(|look| look.kind == LookKind::Avatar && look.id == avatar) {
        None => refuse(ErrorCode::InvalidOptions, message!(error_no_avatar)),
        Some(look) if bests.stars(look.game) < look.stars => {
            refuse(ErrorCode::Forbidden, message!(error_avatar_locked, stars = look.stars))
        }
        Some(_) => Ok(()),
    }
}

/// What a certificate says of its test.
pub struct CertifiedTest {
    pub ended_at_ms: i64,
    pub minutes: u32,
    pub figures: Figures,
}

impl CertifiedTest {
    /// A party's run can give way to a longer one until its round is over, so it has to wait.
    pub fn of(run: &IssuedRun, now_ms: i64) -> Result<Self> {
        if run.setup.game != TenKey::INFO.id || !TESTS.contains(&&*run.preset) {
            let message = message!(error_certificate_test_only);
            return refuse(ErrorCode::InvalidOptions, message);
        }
        let Some(finish) = run.finish.as_ref().filter(|_| now_ms >= run.secret_until_ms) else {
            return refuse(ErrorCode::InvalidRun, message!(error_test_not_over));
        };
        Ok(Self {
            ended_at_ms: finish.ended_at_ms,
            minutes: finish.result.ticks / TICKS_PER_SECOND / 60,
            figures: Figures::deserialize(&finish.result.figures).map_err(Failure::damaged)?,
        })
    }
}
