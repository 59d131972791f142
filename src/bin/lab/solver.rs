//! `solve`: how many positions of a suite the solver proves, how fast, and whether rightly.

mod suite;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use cpu_time::ProcessTime;
use sixfold::hex::engine::{Engine, Solution};

use suite::{Case, Verdict};

/// Reading the processor's clock costs a system call, so it is read only so often.
const VISITS_BETWEEN_READINGS: usize = 16;

#[derive(clap::Args)]
pub struct Args {
    /// Solved positions or winning openings as in tests/data, or regression tests (.tst)
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Only positions on this size of board
    #[arg(long)]
    size: Option<u8>,
    /// The most processor time for one position, all threads together
    #[arg(long, default_value_t = 3.0)]
    seconds: f64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// The solver's memory
    #[arg(long, default_value_t = 256)]
    megabytes: u16,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let limit = Duration::try_from_secs_f64(self.seconds)?;
        let mut cases = Vec::new();
        for file in &self.files {
            cases.extend(
                suite::read(file).with_context(|| format!("cannot read {}", file.display()))?,
            );
        }
        cases.retain(|case| self.size.is_none_or(|size| size == case.board.size()));
        ensure!(!cases.is_empty(), "there are no positions to solve");

        let (began, mut solved, mut wrong) = (Instant::now(), 0, 0);
        let (mut time_solved, mut time_in_all) = (Duration::ZERO, Duration::ZERO);
        for case in &cases {
            let (solution, time) = self.solve(case, limit);
            let verdict = solution.map(|solution| case.judge(&solution));
            let outcome = match verdict {
                None => "unsolved".into(),
                Some(Verdict::Right) => "solved".into(),
                Some(Verdict::Unlisted(cell)) => format!("solved by {cell}, which is not listed"),
                Some(Verdict::Wrong) => "WRONG".into(),
            };
            let visits = solution.map_or(String::new(), |it| format!(", {} visits", it.visits));
            println!("{}: {outcome}, {:.3} s{visits}", case.name, time.as_secs_f64());
            time_in_all += time;
            time_solved += solution.map_or(Duration::ZERO, |_| time);
            solved += usize::from(solution.is_some());
            wrong += usize::from(verdict == Some(Verdict::Wrong));
        }
        println!("{solved} of {} solved, {wrong} wrongly", cases.len());
        println!(
            "processor time: {time_solved:.1?} on those, {time_in_all:.1?} in all; {:.1?} by the clock",
            began.elapsed()
        );
        ensure!(wrong == 0, "the solver contradicts the suite");
        Ok(())
    }

    /// Each position gets a new engine, which remembers nothing.
    fn solve(&self, case: &Case, limit: Duration) -> (Option<Solution>, Duration) {
        let start = ProcessTime::now();
        let mut engine = Engine::new(self.threads);
        engine.set_solver_memory(usize::from(self.megabytes) << 20);
        let mut polls = (0..VISITS_BETWEEN_READINGS).cycle();
        let stop = &mut || polls.next() == Some(0) && start.elapsed() > limit;
        (engine.solve(&case.board, case.to_move, u32::MAX, stop), start.elapsed())
    }
}
