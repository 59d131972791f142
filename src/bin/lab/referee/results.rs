//! The games of a match: their file, and what they add up to.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::game::Played;
use super::{Side, Terms};

/// The standard normal quantile for a two-sided 95% interval.
const Z_95: f64 = 1.96;

/// The file holds the match's terms and then its games, each as one line of JSON.
#[derive(Default)]
pub struct Results {
    games: Vec<Played>,
    file: Option<File>,
}

impl Results {
    /// Reads the games so far, or starts the file.
    pub fn resume(path: &Path, terms: &Terms) -> Result<Self> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        if text.is_empty() {
            append(&mut file, terms)?;
            return Ok(Self { games: Vec::new(), file: Some(file) });
        }
        // A kill can leave half a line at the end.
        let whole_lines = text.trim_end_matches(|letter| letter != '\n');
        let mut lines = whole_lines.lines();
        let first = lines.next().unwrap_or_default();
        let stored: Terms = serde_json::from_str(first).context("it is not a results file")?;
        ensure!(stored == *terms, "it holds a match on other terms: {first}");
        let games = lines.map(serde_json::from_str).collect::<Result<_, _>>();
        let games = games.context("one of its games is damaged")?;
        file.set_len(whole_lines.len() as u64)?;
        Ok(Self { games, file: Some(file) })
    }

    /// A void game is not decided, so it is played again when the match resumes.
    pub fn is_decided(&self, number: usize) -> bool {
        self.games.iter().any(|game| game.number == number && game.winner.is_some())
    }

    /// Keeps a game, and returns a line of progress.
    pub fn add(&mut self, game: Played, total: usize) -> Result<String> {
        if let Some(file) = &mut self.file {
            append(file, &game).context("cannot write to the results file")?;
        }
        let verdict = game.winner.map_or("void".to_owned(), |side| format!("{side:?} wins"));
        let line = format!("game {}: {verdict} ({})", game.number + 1, game.ending);
        self.games.push(game);
        let [a, b] = Side::BOTH.map(|side| self.won_by(side).count());
        Ok(format!("[{}/{total}] A {a} - {b} B, {line}", a + b))
    }

    pub fn report(&self, terms: &Terms) -> String {
        let [a, b] = Side::BOTH.map(|side| self.won_by(side).count());
        let (size, games, void) = (terms.size, a + b, self.games.len() - a - b);
        let mut report = format!("{size}x{size}, {games} games, {void} void\n");
        for (side, entrant) in Side::BOTH.into_iter().zip(&terms.entrants) {
            report += &format!("{side:?}: {}\n", entrant.command);
            if games > 0 {
                report += &format!("   {}\n   {}\n", self.score(side, games), self.pace(side));
            }
        }
        report
    }

    fn won_by(&self, side: Side) -> impl Iterator<Item = &Played> {
        self.games.iter().filter(move |game| game.winner == Some(side))
    }

    fn score(&self, side: Side, games: usize) -> String {
        let wins = self.won_by(side).count();
        let as_opener = self.won_by(side).filter(|game| game.opener == side).count();
        let percent = 100.0 * wins as f64 / games as f64;
        let [low, high] = wilson_interval(wins, games).map(|bound| 100.0 * bound);
        format!(
            "{wins} wins ({as_opener} as first player), {percent:.1}%, \
             95% interval {low:.1}% to {high:.1}%"
        )
    }

    fn pace(&self, side: Side) -> String {
        let times = self.games.iter().flat_map(|game| &game.milliseconds[side as usize]);
        let mut seconds: Vec<f64> = times.map(|&time| time as f64 / 1000.0).collect();
        seconds.sort_by(f64::total_cmp);
        let Some(longest) = seconds.last() else { return "no moves".to_owned() };
        let mean = seconds.iter().sum::<f64>() / seconds.len() as f64;
        let median = (seconds[(seconds.len() - 1) / 2] + seconds[seconds.len() / 2]) / 2.0;
        format!("time per move: mean {mean:.3} s, median {median:.3} s, longest {longest:.3} s")
    }
}

fn append(file: &mut File, value: &impl Serialize) -> Result<()> {
    Ok(file.write_all((serde_json::to_string(value)? + "\n").as_bytes())?)
}

/// Wilson's 95% score interval, which stays sound for lopsided results.
fn wilson_interval(wins: usize, games: usize) -> [f64; 2] {
    let (wins, games) = (wins as f64, games as f64);
    let z_squared = Z_95 * Z_95;
    let spread = Z_95 * (wins * (games - wins) / games + z_squared / 4.0).sqrt();
    [-spread, spread].map(|offset| (wins + z_squared / 2.0 + offset).max(0.0) / (games + z_squared))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_known_values() {
        let rounded = |wins, games| wilson_interval(wins, games).map(|p| (p * 1000.0).round());
        assert_eq!(rounded(65, 100), [553.0, 736.0]);
        assert_eq!(rounded(0, 10), [0.0, 278.0]);
        assert_eq!(rounded(10, 10), [722.0, 1000.0]);
    }
}
