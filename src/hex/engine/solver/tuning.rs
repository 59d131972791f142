//! Every constant that steers the solver. None of them can make a result wrong.
//!
//! A *doubt* is how much less likely than the favourite the net finds a move, as a logit.

/// A proof's cost falls by this factor, as an exponent, with each unit of the winner's log-odds.
pub const CONFIDENCE: f32 = 0.5;
/// The cost of winning with a move is multiplied by the exponential of this times its doubt.
pub const HANDICAP: f32 = 0.55;
/// The same again, until the move has been tried.
pub const FIRST_HANDICAP: f32 = 0.95;
/// The cost of refuting a move falls likewise.
pub const EASE: f32 = 0.1;
/// Doubts and log-odds are cut off here.
pub const EXTREME: f32 = 12.0;
/// Refuting one move costs this much in an even position, where winning costs 1.
pub const REFUTATION: f32 = 1.6;
/// Multiplies the cost of winning with a move that needs no refuting.
pub const NOT_URGENT: f32 = 15.0;
/// Multiplies the cost of a win at each ply, so that a run of forcing moves is not free.
pub const DEPTH: f32 = 1.14;
/// A move is searched until it costs this many times the runner-up (the 1 + ε trick).
pub const PATIENCE: f32 = 2.6;
/// Where a win costs this many times a loss, moves are refuted one after another.
pub const HOPELESS: f32 = 2.2;
/// Multiplies the cost of a move for each thread on it: in a hopeful position, then in any other.
pub const CROWDING: [f32; 2] = [1.5, 1000.0];

/// The net is not asked about a position whose log-odds are expected to be below this...
pub const FOREGONE: f32 = -3.6;
/// ...until it has taken this many visits.
pub const UNGUIDED_VISITS: u32 = 3;
/// A position's expected log-odds rise by this times the doubt about the move that led to it.
pub const PUNISHMENT: f32 = 0.2;
/// Without the net, the doubt about a move that needs no refuting.
pub const UNGUIDED_DOUBT: f32 = 1.6;

/// A threat that leaves one more move open is as bad as one that needs this many more cells.
pub const MOVE_IN_CELLS: u32 = 2;
/// A way to an edge with fewer cells is left to the H-search to find again.
pub const SMALLEST_WAY: u32 = 5;
/// Of the remembered ways to each edge, so many of the smallest are built on.
pub const MOST_WAYS: usize = 4;
/// An open position looks for new proofs in the library after this many visits elsewhere.
pub const RECALL_VISITS: u32 = 8;
/// With several threads, each starts afresh from the root after this many visits.
pub const ERRAND_VISITS: u32 = 64;

/// The bytes for open positions and proofs, unless the engine is told otherwise.
pub const MEMORY: usize = 32 << 20;
/// A search calls on the solver once a side's chance is below this...
pub const LOPSIDED: f32 = 0.12;
/// ...or no more cells than this are in play.
pub const FEW_CELLS: u32 = 45;
/// The search's visits before the solver's first turn. The turns then double, up to the second.
pub const TURN_VISITS: [u32; 2] = [64, 4096];
