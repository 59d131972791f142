//! Simulated players of the Journey. None sees a future deal or uses a tool.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use sixfold::stack::design::Design;
use sixfold::stack::goal::Goal;
use sixfold::stack::hint::{Move, Search};
use sixfold::stack::journey::World;
use sixfold::stack::run::{LONGEST_LINE, Mode, Run, Status, Stock};
use sixfold::stack::terrain::Feature;

/// How far each player may misjudge a placement, in the hint's points.
const STEADY_ERROR: i32 = 8;
const PLANNER_ERROR: i32 = 4;
/// The steady player makes one careless move in so many.
const LAPSE: u32 = 10;

#[derive(Clone, Copy)]
pub enum Player {
    /// Takes the first stack that fits, and puts it beside its colour if it can.
    Careless,
    /// Looks one placement ahead.
    Steady,
    /// Looks two ahead, as the hint does.
    Planner,
    /// A planner who does not know a world's rule.
    Unaware(World),
}

impl Player {
    /// The moves, if the player wins.
    pub fn play(self, design: &'static Design, seed: u64) -> Option<Vec<Move>> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut run = Run { stock: Stock::default(), ..Run::designed(Mode::Journey(design)) };
        while !run.has_ended() && run.moves.len() < LONGEST_LINE {
            run.follow(self.choose(&run, &mut random)?).expect("a player's move is legal");
        }
        (run.status() == Status::Won).then_some(run.moves)
    }

    /// The wins among these games, shortest first.
    pub fn wins(self, design: &'static Design, seeds: std::ops::Range<u64>) -> Vec<Vec<Move>> {
        let mut wins = Vec::from_iter(seeds.filter_map(|seed| self.play(design, seed)));
        wins.sort_by_key(Vec::len);
        wins
    }

    fn choose(self, run: &Run, random: &mut Xoshiro256PlusPlus) -> Option<Move> {
        match self {
            Self::Careless => careless(run, random),
            Self::Steady if random.random_ratio(1, LAPSE) => careless(run, random),
            Self::Steady => run
                .search()
                .advise_greedily_and_roughly(false, || random.random_range(0..STEADY_ERROR)),
            Self::Planner => {
                run.search().advise_roughly(false, || random.random_range(0..PLANNER_ERROR))
            }
            Self::Unaware(world) => unaware(run, world, || random.random_range(0..PLANNER_ERROR))
                .or_else(|| careless(run, random)),
        }
    }
}

/// The percentage of a level's stored moves at which not knowing a rule changes the hint's choice.
pub fn choices_changed(design: &'static Design, world: World) -> f32 {
    let mut run = Run::designed(Mode::Journey(design));
    let changed = design.solution.iter().filter(|&&action| {
        let differs = unaware(&run, world, || 0) != run.search().advise(false);
        run.follow(action).expect("a stored move is legal");
        differs
    });
    100.0 * changed.count() as f32 / design.par() as f32
}

fn careless(run: &Run, random: &mut Xoshiro256PlusPlus) -> Option<Move> {
    let (slot, _) = run.placements().next()?;
    let color = run.tray[slot].as_ref()?.top().color;
    let cells = || run.placements().filter(|&(other, _)| other == slot).map(|(_, cell)| cell);
    let merging =
        cells().filter(|&cell| run.board.matching_neighbors(cell, color).next().is_some());
    let cell = merging.choose(random).or_else(|| cells().choose(random))?;
    Some(Move::Place { slot, cell })
}

/// The planner's placement if it took a rule's portals and vents for plain cells, and its other
/// features for rocks.
fn unaware(run: &Run, world: World, error: impl FnMut() -> i32) -> Option<Move> {
    let rule = |feature| world.brings(feature);
    let mut board = run.board.clone();
    for (cell, feature) in run.board.terrain().features().filter(|&(_, feature)| rule(feature)) {
        board.set_feature(cell, None);
        if matches!(feature, Feature::Ice(_)) {
            board.remove(cell);
        }
        if board.is_free(cell) && !matches!(feature, Feature::Portal(_) | Feature::Vent) {
            board.set_rock(cell).expect("the cell is free");
        }
    }
    // A goal that it cannot see must not look met.
    let unseen =
        |goal: Goal| goal.crates && rule(Feature::Crate(1)) || goal.ice && rule(Feature::Ice(1));
    let goal =
        run.goal().map(|goal| if unseen(goal) { Goal { tiles: u32::MAX, ..goal } } else { goal });
    let advice = Search { board: &board, goal, ..run.search() }.advise_roughly(false, error);
    advice.filter(|action| matches!(action, Move::Place { .. }))
}
