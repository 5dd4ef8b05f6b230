use recess_rules::SetupError;
use recess_words::{Message, message};

/// Why a game cannot be solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", Message::from(self.clone()))]
pub enum SolveError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    NotForTwo,
    TooLarge(usize),
    Unsound,
}

impl From<SolveError> for Message {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Setup(error) => error.into(),
            SolveError::NotForTwo => message!(refusal_solve_not_for_two),
            SolveError::TooLarge(positions) => message!(refusal_solve_too_large, positions),
            SolveError::Unsound => message!(refusal_solve_unsound),
        }
    }
}
