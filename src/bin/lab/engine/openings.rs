//! `openings`: the contents of `assets/net/openings.json`.

use sixfold::hex::engine::Engine;
use sixfold::hex::{Board, Cell, Color};

use super::NetArg;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    net: NetArg,
    /// Visits for each first move on 11x11; smaller boards get more and larger ones fewer
    #[arg(long, default_value_t = 2000)]
    visits: u32,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let mut engine = Engine::with_net(&self.net.load()?, 1);
        let mut tables = Vec::new();
        for size in Board::SIZES {
            eprintln!("{size}x{size}");
            // Small boards repay a deep search with a proof; large ones have many cells to cover.
            let visits = (f64::from(self.visits) * (11.0 / f64::from(size)).powi(6)) as u32;
            let percentages = percentages(&mut engine, Board::new(size)?, visits)?;
            let rows = percentages.chunks(size.into()).map(|row| format!("    {row:?}"));
            tables.push(format!("  \"{size}\": [\n{}\n  ]", rows.collect::<Vec<_>>().join(",\n")));
        }
        println!("{{\n{}\n}}", tables.join(",\n"));
        Ok(())
    }
}

/// Searches half the cells; the rest are the same after a half turn of the board.
fn percentages(engine: &mut Engine, empty: Board, visits: u32) -> anyhow::Result<Vec<u8>> {
    let cells: Vec<Cell> = empty.cells().collect();
    let mut percentages = vec![0; cells.len()];
    for (index, &cell) in cells.iter().enumerate().take(cells.len().div_ceil(2)) {
        let mut board = empty;
        board.place(cell, Color::Red)?;
        let reply = engine.analyze(&board, Color::Blue, visits, &mut || false, &mut |_| {});
        percentages[index] = (100.0 * (1.0 - reply.candidates[0].win_chance)).round() as u8;
        percentages[cells.len() - 1 - index] = percentages[index];
    }
    Ok(percentages)
}
