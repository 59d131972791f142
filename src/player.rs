//! What a player has and does, with no screen, sentence or storage in reach.

mod contest;
pub(crate) mod games;
pub mod library;
mod profile;
mod progress;
mod scores;
pub mod settings;
mod setup;
pub mod shop;
pub mod stack;

pub use contest::{Action, Contest, Event, Help, Player, Players, Refusal};
pub use games::GameId;
pub(crate) use games::Games;
pub(crate) use library::{Kept, Library};
pub use profile::Profile;
pub(crate) use progress::Course;
pub use progress::{Analysis, Play, Puzzles};
pub use scores::Score;
pub(crate) use scores::Scoreboard;
pub use setup::Setup;
