//! Screenshots and benchmarks of the app.

mod bench;
mod shoot;

#[derive(clap::Subcommand)]
pub enum Command {
    Shoot(shoot::Arguments),
    /// Time frames on the heaviest screens, and watch memory over 100 games
    Bench {
        /// Time only a library of 5,000 games
        #[arg(long)]
        library: bool,
    },
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Shoot(arguments) => shoot::run(arguments),
            Self::Bench { library: true } => bench::library::run(),
            Self::Bench { library: false } => bench::run(),
        }
    }
}
