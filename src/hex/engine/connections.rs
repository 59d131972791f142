//! Virtual connections: what is already joined, however the opponent plays.
//!
//! The search, the solver, the net's inputs and the board overlay all draw on this one analysis.

mod hsearch;

use nanoserde::{DeBin, SerBin};

use super::bits::{Bits, Cells, Index};
use super::inferior;
use super::state::{Chain, State};
use crate::hex::{Board, Cell, Color};
use hsearch::HSearch;

/// A connection that holds even if the opponent moves first.
#[derive(Clone, Debug, PartialEq, Eq, SerBin, DeBin)]
pub struct Link {
    pub color: Color,
    pub from: Cell,
    pub to: End,
    /// The empty cells that it needs.
    pub carrier: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum End {
    Stone(Cell),
    /// The top for Red, the left for Blue.
    NearEdge,
    FarEdge,
}

/// Carriers beyond this size are whole-board fights, which are no help to a player as a picture.
const MAX_TEMPLATE: u32 = 20;

/// A colour's bridges and edge templates. Each holds taken alone; two may share cells.
pub fn links(board: &Board, color: Color) -> Vec<Link> {
    let state = State::new(board, color);
    let geometry = state.geometry();
    let mut chains = state.chains();
    chains.retain(|chain| chain.color == color);
    let mut search = HSearch::<6>::default();
    search.run(&state, &chains, color);

    let anchor = |chain: &Chain, carrier: Cells| {
        let contact = |&stone: &Index| (geometry.neighbors(stone) & carrier).len();
        geometry.cell(chain.stones.iter().max_by_key(contact).unwrap_or(chain.root))
    };
    let mut links = Vec::new();
    for (nth, chain) in chains.iter().enumerate() {
        let mut link = |to, carrier| {
            links.push(Link {
                color,
                from: anchor(chain, carrier),
                to,
                carrier: geometry.list(carrier),
            });
        };
        for other in &chains[..nth] {
            if let Some(carrier) = (chain.liberties & other.liberties).pair() {
                link(End::Stone(anchor(other, carrier)), carrier);
            }
        }
        for (side, edge) in [End::NearEdge, End::FarEdge].into_iter().enumerate() {
            let template = search.template(side, chain.root);
            if let Some(carrier) =
                template.filter(|cells| (1..=MAX_TEMPLATE).contains(&cells.len()))
            {
                link(edge, carrier);
            }
        }
    }
    links
}

/// The cells outside of which every move loses: `None` if the opponent threatens nothing yet, and
/// empty if every move loses.
pub fn must_play(board: &Board, to_move: Color) -> Option<Vec<Cell>> {
    let state = State::new(board, to_move);
    match Finder::default().span(&state, &state.chains(), to_move.opponent()).crossing {
        Crossing::None => None,
        Crossing::Semi(threats) => Some(state.geometry().list(threats.must_play)),
        Crossing::Full(_) => Some(Vec::new()),
    }
}

/// The colour that the connections alone show to be winning.
pub fn virtual_winner(board: &Board, to_move: Color) -> Option<Color> {
    match Finder::default().assess(&inferior::filled(State::new(board, to_move))) {
        Assessment::Decided(proof) => Some(proof.winner),
        Assessment::Open(_) => None,
    }
}

/// The empty cells that can make no difference to either player.
pub fn dead_cells(board: &Board) -> Vec<Cell> {
    let state = State::new(board, Color::Red);
    state.geometry().list(inferior::dead_cells(&state))
}

/// How one colour's stones, and the empty cells if it played them, stand to one of its edges.
#[derive(Default)]
pub(super) struct Reach {
    /// Joined without a gap.
    pub solid: Cells,
    pub full: Cells,
    /// One move short of `full`.
    pub semi: Cells,
    /// Where a stone would threaten to cut some chain off.
    pub soft_spots: Cells,
}

/// Everything found for one colour.
pub(super) struct Span {
    /// To the near edge, then to the far edge.
    pub reach: [Reach; 2],
    pub bridges: Cells,
    crossing: Crossing,
}

/// The best connection from edge to edge.
enum Crossing {
    None,
    Semi(Threats),
    Full(Cells),
}

/// The ways in which a colour would win if it were to move.
struct Threats {
    /// The move that completes the smallest of them, and that one's carrier.
    key: Index,
    carrier: Cells,
    /// The cells that all of them need.
    must_play: Cells,
    /// The cells that answer any move outside `must_play`.
    union: Cells,
}

/// The certain result of a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Proof {
    pub winner: Color,
    /// The empty cells that the winner needs. The loser could be given all the others.
    pub carrier: Cells,
    /// A winning move, if the winner is to move and it matters where.
    pub key: Option<Index>,
}

impl Proof {
    /// The proof that the mover loses, once every move is refuted within `carrier` but for
    /// `leftovers`, which are vulnerable: answering those takes their killers as well.
    pub fn of_loss(state: &State, mut carrier: Cells, leftovers: Cells) -> Self {
        for (cell, killer) in inferior::vulnerable(state, state.mover, leftovers) {
            carrier |= Cells::of(cell) | Cells::of(killer);
        }
        Self { winner: state.mover.opponent(), carrier, key: None }
    }

    /// This proof of `later`, as it applies to an `earlier` state that lacks some of its stones.
    pub fn carried_back(self, later: &State, earlier: &State) -> Self {
        Self { carrier: self.carrier | (later.stones(self.winner) & earlier.empty()), ..self }
    }
}

/// What is known about an undecided position.
pub(super) struct Survey {
    pub chains: Vec<Chain>,
    /// The mover's, then the opponent's.
    pub spans: [Span; 2],
    /// Set if the opponent threatens to win: any move outside it loses.
    pub must_play: Option<Cells>,
    /// The cells that the opponent needs to win against those moves.
    pub refutations: Cells,
    /// The moves worth considering; never empty.
    pub moves: Cells,
}

pub(super) enum Assessment {
    Decided(Proof),
    Open(Box<Survey>),
}

/// The connections of the side that is not to move.
pub(super) struct Opposition {
    chains: Vec<Chain>,
    span: Span,
}

/// A connection to an edge that was proven by other means.
pub(super) struct Known {
    /// 0 for the near edge and 1 for the far edge.
    pub side: usize,
    /// An empty cell, or the root of a chain.
    pub point: Index,
    pub carrier: Cells,
    /// The move that completes it, if it needs one.
    pub key: Option<Index>,
}

/// Runs the H-search at the narrowest width that holds the board.
#[derive(Default)]
pub(super) struct Finder {
    up_to_11: HSearch<2>,
    up_to_13: HSearch<3>,
    up_to_19: HSearch<6>,
}

impl Finder {
    fn span(&mut self, state: &State, chains: &[Chain], color: Color) -> Span {
        match state.geometry().area() {
            area if area <= Bits::<2>::CAPACITY => self.up_to_11.run(state, chains, color),
            area if area <= Bits::<3>::CAPACITY => self.up_to_13.run(state, chains, color),
            _ => self.up_to_19.run(state, chains, color),
        }
    }

    /// The opponent's half of an assessment, and the carrier and key of each way in which it
    /// joins its edges when the `known` connections are built on as well.
    pub fn oppose(
        &mut self,
        state: &State,
        known: &[Known],
    ) -> (Opposition, Vec<(Cells, Option<Index>)>) {
        let chains = state.chains();
        let span = self.span(state, &chains, state.mover.opponent());
        let crossings = match (&span.crossing, state.geometry().area()) {
            (&Crossing::Full(carrier), _) => vec![(carrier, None)],
            (_, area) if area <= Bits::<2>::CAPACITY => self.up_to_11.crossings(known),
            (_, area) if area <= Bits::<3>::CAPACITY => self.up_to_13.crossings(known),
            _ => self.up_to_19.crossings(known),
        };
        (Opposition { chains, span }, crossings)
    }

    pub fn assess(&mut self, state: &State) -> Assessment {
        self.assess_against(state, None)
    }

    pub fn assess_against(&mut self, state: &State, opposition: Option<Opposition>) -> Assessment {
        let decided = |winner, carrier, key| Assessment::Decided(Proof { winner, carrier, key });
        let (chains, theirs) = opposition.map(|it| (it.chains, it.span)).unzip();
        let (mover, chains) = (state.mover, chains.unwrap_or_else(|| state.chains()));
        let mine = self.span(state, &chains, mover);
        match &mine.crossing {
            Crossing::Full(carrier) => return decided(mover, *carrier, None),
            Crossing::Semi(threats) => return decided(mover, threats.carrier, Some(threats.key)),
            Crossing::None => {}
        }
        let theirs = theirs.unwrap_or_else(|| self.span(state, &chains, mover.opponent()));
        let (must_play, refutations) = match &theirs.crossing {
            Crossing::Full(carrier) => return decided(mover.opponent(), *carrier, None),
            Crossing::Semi(threats) => (Some(threats.must_play), threats.union),
            Crossing::None => (None, Cells::NONE),
        };
        let region = must_play.unwrap_or(state.empty());
        let moves =
            region - inferior::vulnerable(state, mover, region).map(|(cell, _)| cell).collect();
        if moves.is_empty() {
            return Assessment::Decided(Proof::of_loss(state, refutations, region));
        }
        Assessment::Open(Box::new(Survey {
            chains,
            spans: [mine, theirs],
            must_play,
            refutations,
            moves,
        }))
    }
}
