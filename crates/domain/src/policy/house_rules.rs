use recess_rules::{SetupError, catalog};
use recess_words::message;
use serde_json::{Map, Value};

/// The options that only the host may set, by key. They become part of each new match's setup.
#[derive(Clone, Default)]
pub struct HouseRules(pub Map<String, Value>);

impl HouseRules {
    /// A player's options with the host's and the defaults filled in. They may repeat the host's.
    pub fn complete(&self, game: &catalog::Game, given: &Value) -> Result<Value, SetupError> {
        let mut options = game.complete_options(given)?;
        let Some(key) = game.solo.as_ref().map(|rules| rules.host_option) else {
            return Ok(options);
        };
        let theirs = options.as_object_mut().and_then(|options| options.remove(key));
        if let Some(ours) = self.0.get(key) {
            options[key] = ours.clone();
        }
        let options = game.complete_options(&options)?;
        if theirs.is_some() && theirs.as_ref() != options.get(key) {
            return Err(SetupError::Options(message!(error_host_option, option = key)));
        }
        Ok(options)
    }
}
