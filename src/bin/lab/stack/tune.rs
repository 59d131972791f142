//! Finds for each drawn level the deal that puts it on the Journey's curve.

use std::path::PathBuf;

use anyhow::Context;
use sixfold::stack::deal::Recipe;
use sixfold::stack::design::Design;
use sixfold::stack::journey::{FIRST_WAVE, LEVELS, WAVE};
use sixfold::stack::line;
use sixfold::stack::run::{Mode, Run, Status};
use sixfold::stack::terrain::Feature;

use super::player::Player;

/// From easy to hard.
const MIXES: [[u8; 3]; 3] = [[60, 40, 0], [40, 45, 15], [25, 45, 30]];
const FEWEST_COLORS: u8 = 4;
/// More than this would leave a timed level to luck.
const MOST_TIMED_COLORS: u8 = 6;
const RECIPE_GAMES: u32 = 40;
/// Keys are tried in batches, until one of a batch passes.
const BATCH: u32 = 8;
const BATCHES: u32 = 40;
const KEY_GAMES: u64 = 160;
const PLANNER_GAMES: u64 = 30;
/// How far from its aim a level may be, at first; each batch allows a little more.
const TOLERANCE: f32 = 3.0;
const TOLERANCE_STEP: f32 = 0.25;
/// The least that the planner must win, and must win more than careless play.
const PLANNER_FLOOR: f32 = 80.0;
const PLANNING_GAIN: f32 = 15.0;
/// Par is at most this plus the level's number, and never over the longest.
const FIRST_PAR: usize = 13;
const LONGEST_PAR: usize = 42;
const SHORTEST_PAR: usize = 8;

#[derive(clap::Args)]
pub struct Options {
    #[arg(default_value = "assets/stack/journey.txt")]
    file: PathBuf,
    /// Levels to tune, such as 4,8 [default: all]
    #[arg(long, value_delimiter = ',')]
    levels: Vec<u32>,
}

/// The percentage of games that the steady player should win.
pub fn aim(design: &Design) -> f32 {
    /// From a breather to the crest.
    const SWELL: [f32; WAVE as usize] = [14.0, 4.0, -1.0, -6.0, -16.0];
    match design.number.checked_sub(FIRST_WAVE) {
        _ if design.lesson.is_some() => 100.0,
        None => 101.0 - design.number as f32,
        Some(past) => {
            let tide = 86.0 - 24.0 * past as f32 / (LEVELS - FIRST_WAVE) as f32;
            (tide + SWELL[(past % WAVE) as usize]).min(95.0)
        }
    }
}

pub fn print(options: &Options) -> anyhow::Result<()> {
    let text = std::fs::read_to_string(&options.file).context("cannot read the levels")?;
    for drawn in Design::read_all(&text).map_err(anyhow::Error::msg)? {
        if options.levels.is_empty() || options.levels.contains(&drawn.number) {
            match tune(&drawn) {
                Some(level) => println!("{}", heading(&level)),
                None => anyhow::bail!("no deal makes level {} fair; redraw it", drawn.number),
            }
        }
    }
    Ok(())
}

fn heading(level: &Design) -> String {
    let Design { number, key, recipe: Recipe { colors, mix: [one, two, three] }, .. } = *level;
    let limit = level.limit.map_or(String::new(), |limit| format!("limit {limit}; "));
    let par = line::write(&level.ground, &level.solution);
    format!("{number}: colors {colors}; mix {one} {two} {three}; key {key}; {limit}par {par}")
}

/// A game holds its design for good, and this program is short-lived.
fn variant(drawn: &Design, change: impl FnOnce(&mut Design)) -> &'static Design {
    let mut design = drawn.clone();
    change(&mut design);
    Box::leak(Box::new(design))
}

fn percent(wins: usize, games: u64) -> f32 {
    100.0 * wins as f32 / games as f32
}

fn tune(drawn: &Design) -> Option<Design> {
    let (aim, recipe) = (aim(drawn), recipe(drawn));
    let mut candidates = Vec::new();
    (0..BATCHES).find_map(|batch| {
        candidates.extend((batch * BATCH..(batch + 1) * BATCH).map(|index| {
            let key = 1000 * drawn.number + index;
            let level = variant(drawn, |level| (level.recipe, level.key) = (recipe, key));
            let wins = Player::Steady.wins(level, 0..KEY_GAMES);
            let allowed = wins.get((aim / 100.0 * KEY_GAMES as f32) as usize).or(wins.last());
            let limit = allowed.map(Vec::len).filter(|_| drawn.timed);
            let within = wins.iter().filter(|win| limit.is_none_or(|limit| win.len() <= limit));
            let miss = (percent(within.count(), KEY_GAMES) - aim).abs();
            (miss, variant(level, |level| level.limit = limit.map(|limit| limit as u32)))
        }));
        candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut near = candidates
            .extract_if(.., |&mut (miss, _)| miss <= TOLERANCE + TOLERANCE_STEP * batch as f32);
        near.find_map(|(_, level)| with_par(level))
    })
}

/// The recipe under which the steady player, over many deals, comes closest to the aim.
fn recipe(drawn: &Design) -> Recipe {
    let needed = drawn.goal.colors.iter().rposition(|&count| count > 0).map_or(0, |at| at + 1);
    let painted = drawn.ground.terrain().features().filter_map(|(_, feature)| match feature {
        Feature::Paint(color) => Some(color as usize + 1),
        _ => None,
    });
    let fewest = FEWEST_COLORS.max(painted.fold(needed, usize::max) as u8);
    let colors = match drawn.recipe.colors {
        0 => fewest..=if drawn.timed { MOST_TIMED_COLORS } else { 8 },
        given => given..=given,
    };
    let is_gentle = drawn.number < FIRST_WAVE || drawn.lesson.is_some() || drawn.goal.empty;
    let mixes = if is_gentle { &MIXES[..1] } else { &MIXES };
    let ladder = colors.flat_map(|colors| mixes.iter().map(move |&mix| Recipe { colors, mix }));
    let ladder = Vec::from_iter(ladder);
    // The limit supplies most of a timed level's difficulty.
    let aim = if drawn.timed { 95.0 } else { aim(drawn) };
    let is_too_easy = |&recipe: &Recipe| {
        let wins = (0..RECIPE_GAMES).filter_map(|key| {
            Player::Steady
                .play(variant(drawn, |level| (level.recipe, level.key) = (recipe, key)), 0)
        });
        percent(wins.count(), RECIPE_GAMES.into()) > aim + TOLERANCE
    };
    ladder[ladder[..ladder.len() - 1].partition_point(is_too_easy)]
}

/// The level with its par, if it is fair. Par is the planner's median win; its slowest in the
/// gentle levels, and its quickest in a lesson, where that line is shown.
fn with_par(level: &'static Design) -> Option<Design> {
    let mut hinted = Run::designed(Mode::Journey(level));
    hinted.follow_hints();
    if hinted.status() != Status::Won || hinted.moves.len() > LONGEST_PAR + 8 {
        return None;
    }
    let wins = Player::Planner.wins(level, 0..PLANNER_GAMES);
    let planned = percent(wins.len(), PLANNER_GAMES);
    let careless = percent(Player::Careless.wins(level, 0..KEY_GAMES).len(), KEY_GAMES);
    let (solution, is_fair) = match level.number {
        _ if level.lesson.is_some() => (wins.first()?, true),
        ..FIRST_WAVE => (wins.last()?, planned == 100.0 && wins[0].len() >= SHORTEST_PAR / 2),
        _ => {
            let median = wins.get(wins.len() / 2)?;
            let rewards_plans = planned >= PLANNER_FLOOR.max(careless + PLANNING_GAIN);
            (median, rewards_plans && median.len() >= SHORTEST_PAR)
        }
    };
    let mut level = level.clone();
    level.solution.clone_from(solution);
    // A limit forgives a slip or two, but is near enough to be felt.
    let is_felt = |limit| (level.par() + 2..=level.par() * 3 / 2 + 2).contains(&limit);
    let is_short = solution.len() <= LONGEST_PAR.min(FIRST_PAR + level.number as usize);
    (is_fair && is_short && level.limit.is_none_or(is_felt)).then_some(level)
}
