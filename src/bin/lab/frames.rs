//! Screenshots of the app.

mod shoot;

#[derive(clap::Subcommand)]
pub enum Command {
    Shoot(shoot::Arguments),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Shoot(arguments) => shoot::run(arguments),
        }
    }
}
