//! Every constant that steers the search. A change here needs a match (`docs/engine.md`).

/// How strongly the policy pulls towards moves with few visits.
pub const EXPLORATION: f32 = 0.6;
/// The share of that pull that remains when a position looks completely decided.
pub const DECIDED_EXPLORATION: f32 = 0.45;
/// An untried move is expected to be this much worse than the position, once the rest is tried.
pub const FIRST_PLAY_PENALTY: f32 = 0.12;
/// The doubt about a win chance that rests on one visit, when the best move is picked.
pub const CAUTION: f32 = 0.6;
/// The graph is pruned to half when it has this many bytes.
pub const MEMORY_LIMIT: usize = 48 << 20;

/// Until there are this many stones, any move about as good as the best may be played.
pub const VARIED_STONES: u32 = 6;
/// How much worse it may be, times the root of the visits: a longer search tells finer differences.
pub const VARIETY: f32 = 0.5;
/// To instinct, moves this much less likely than the best are noise that no person would play.
pub const IMPLAUSIBLE: f32 = 0.05;
pub const EXPERT_VISITS: u32 = 32;

/// A shown win chance has this many times the search's log-odds. The net learns from quick games,
/// in which a lead is lost more often than at full strength, but it misjudges large boards more.
/// `sixfold-lab calibration` fits each size; these are smoothed over neighbouring sizes.
pub const fn sharpness(size: u8) -> f32 {
    match size {
        ..=8 => 1.9,
        9 | 10 => 2.4,
        11 => 2.3,
        12 | 13 => 2.1,
        14 | 15 => 1.7,
        16.. => 1.4,
    }
}
