//! Records, puzzles and the review benchmark.

mod bench;
mod difficulty;
mod miner;
mod prover;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde_json::json;
use sixfold::hex::record::{self, Record};
use sixfold::hex::{Board, Color, RuleError};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the final position of a record's main line as JSON
    Record {
        /// An SGF or Little Golem file, or a file holding a link or a move list; - reads stdin
        file: PathBuf,
        /// Print the record instead, as Share writes it for other programs
        #[arg(long)]
        export: Option<Format>,
    },
    /// Review a record's main line on one thread; print its mistakes and the time taken
    Review {
        #[arg(default_value = "tests/data/review-60.txt")]
        file: PathBuf,
    },
    /// Find the puzzles' themes and ratings again, then mine any that a size or grade lacks
    Puzzles {
        /// The most games to mine; 0 only regrades
        #[arg(long, default_value_t = 0)]
        games: u32,
        /// Use another for each run on the same file
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[arg(long, default_value = "assets/puzzles.txt")]
        file: PathBuf,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Sgf,
    Link,
    List,
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Record { file, export: None } => print_record(&file),
            Self::Record { file, export: Some(format) } => export(&read_record(&file)?, format),
            Self::Review { file } => {
                let record = read_record(&file)?;
                let too_large = RuleError::TooLargeForEngine(record.size().into());
                anyhow::ensure!(Board::ENGINE_SIZES.contains(&record.size()), too_large);
                bench::review(&record);
                Ok(())
            }
            Self::Puzzles { games, seed, file } => {
                let mut set = miner::Set::load(&file)?;
                set.regrade();
                set.mine(&file, seed, games)?;
                println!("{}", set.summary());
                set.save(&file)
            }
        }
    }
}

fn read_record(path: &Path) -> anyhow::Result<Record> {
    let bytes = read_capped(path).with_context(|| format!("cannot read {}", path.display()))?;
    let import = record::read(bytes)?;
    import.notices.iter().for_each(|notice| eprintln!("{notice}"));
    Ok(import.record)
}

fn export(record: &Record, format: Format) -> anyhow::Result<()> {
    let text = match format {
        Format::Sgf => record.to_portable_sgf()?,
        Format::Link => record.with_pieces_swapped().to_hexworld(record.end()),
        Format::List => record.to_portable_list(record.end()),
    };
    println!("{}", text.trim_end());
    Ok(())
}

fn print_record(path: &Path) -> anyhow::Result<()> {
    let record = read_record(path)?;
    let position = record[record.end()].position();
    let stones = |color| {
        let mut names: Vec<_> = position.board().stones(color).map(|c| c.to_string()).collect();
        names.sort();
        names
    };
    let summary = json!({
        "size": position.board().size(),
        "red": stones(Color::Red),
        "blue": stones(Color::Blue),
        "to_move": position.to_move().map(|color| color.to_string().to_lowercase()),
    });
    println!("{summary}");
    Ok(())
}

/// Reads just enough of an oversized file for the reader to refuse it.
fn read_capped(path: &Path) -> std::io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(std::io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
