//! What a player has and does, with no screen, sentence or storage in reach.

mod clock;
mod contest;
mod course;
pub(crate) mod games;
pub(crate) mod handicap;
pub mod letter;
pub mod library;
mod name;
mod play;
mod players;
mod profile;
mod progress;
mod puzzles;
pub mod rating;
mod scores;
mod scribe;
pub mod settings;
mod setup;
pub mod shop;
pub mod stack;

pub use clock::{Clocks, Dial, Pace};
pub use contest::{Action, Contest, Event, Help, Refusal, Terms};
pub(crate) use course::Course;
pub use games::GameId;
pub(crate) use games::Games;
pub(crate) use library::{Kept, Library};
pub use name::Name;
pub use play::Play;
pub use players::{Player, Players};
pub use profile::Profile;
pub use progress::Analysis;
pub use puzzles::Puzzles;
pub use scores::Score;
pub(crate) use scores::Scoreboard;
pub use setup::{Opponent, Rules, Setup};
