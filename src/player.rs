//! What a player has and does, with no screen, sentence or storage in reach.

mod clock;
mod contest;
pub(crate) mod games;
pub(crate) mod handicap;
pub mod letter;
pub mod library;
mod name;
mod play;
mod players;
mod profile;
mod progress;
pub mod rating;
mod scores;
mod scribe;
pub mod settings;
mod setup;
pub mod shop;
pub mod stack;

pub use clock::{Clocks, Dial, Pace};
pub use contest::{Action, Contest, Event, Help, Refusal, Terms};
pub use games::GameId;
pub(crate) use games::Games;
pub(crate) use library::{Kept, Library};
pub use name::Name;
pub use play::Play;
pub use players::{Player, Players};
pub use profile::Profile;
pub(crate) use progress::Course;
pub use progress::{Analysis, Puzzles};
pub use scores::Score;
pub(crate) use scores::Scoreboard;
pub use setup::{Opponent, Rules, Setup};
