//! Records, puzzles and the review benchmark.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde_json::json;
use sixfold::hex::{Color, record};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the final position of a record's main line as JSON
    Record {
        /// An SGF or Little Golem file, or a file holding a link or a move list; - reads stdin
        file: PathBuf,
    },
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Record { file } => print_record(&file),
        }
    }
}

fn print_record(path: &Path) -> anyhow::Result<()> {
    let bytes = read_capped(path).with_context(|| format!("cannot read {}", path.display()))?;
    let import = record::read(bytes)?;
    import.notices.iter().for_each(|notice| eprintln!("{notice}"));
    let position = import.record[import.record.end()].position();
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
