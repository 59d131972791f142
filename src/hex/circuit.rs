//! The board as an electric circuit, after Shannon and Moore's machine.
//!
//! A voltage is put across one colour's edges. Its own stones conduct well, empty cells less so,
//! and the opponent's stones not at all, so the most current flows where a stone matters most.

use super::{Board, Cell, Color};

const EMPTY_OHMS: f64 = 1.0;
const STONE_OHMS: f64 = 0.02;
/// A faint path to ground, which gives even a walled-in cell a voltage.
const LEAK: f64 = 1e-9;

/// The currents that one volt between a colour's edges drives through the board.
pub struct Circuit {
    board: Board,
    color: Color,
    /// Row by row; the top or left edge is at one volt and the opposite one at none.
    volts: Vec<f64>,
}

impl Circuit {
    pub fn new(board: &Board, color: Color) -> Self {
        let mut circuit = Self { board: *board, color, volts: Vec::new() };
        circuit.volts = solve(board.cells().map(|cell| circuit.balance(cell)).collect());
        circuit
    }

    /// The current from a cell into its neighbour; negative if it flows the other way.
    pub(crate) fn flow(&self, from: Cell, to: Cell) -> f64 {
        (self.volts[self.index(from)] - self.volts[self.index(to)])
            / (self.ohms(from) + self.ohms(to))
    }

    /// The share of the whole current that passes through a cell.
    pub fn share(&self, cell: Cell) -> f64 {
        let inflow: f64 =
            self.board.neighbors(cell).map(|from| self.flow(from, cell).max(0.0)).sum();
        (inflow + self.supply(cell)) / self.total()
    }

    /// The current from edge to edge.
    pub fn total(&self) -> f64 {
        self.board.cells().map(|cell| self.supply(cell)).sum::<f64>().max(LEAK)
    }

    /// The current that the live edge feeds into a cell.
    fn supply(&self, cell: Cell) -> f64 {
        self.edge_conductance(cell, 0) * (1.0 - self.volts[self.index(cell)])
    }

    fn edge_conductance(&self, cell: Cell, edge_depth: u8) -> f64 {
        f64::from(self.color.depth(cell) == edge_depth) / self.ohms(cell)
    }

    fn ohms(&self, cell: Cell) -> f64 {
        match self.board.get(cell) {
            None => EMPTY_OHMS,
            Some(color) if color == self.color => STONE_OHMS,
            Some(_) => f64::INFINITY,
        }
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row()) * usize::from(self.board.size()) + usize::from(cell.column())
    }

    /// Kirchhoff's law at a cell: a coefficient for each cell's voltage, then the right-hand side.
    fn balance(&self, cell: Cell) -> Vec<f64> {
        let live = self.edge_conductance(cell, 0);
        let grounded = self.edge_conductance(cell, self.board.size() - 1);
        let mut equation = vec![0.0; self.board.cells().count()];
        equation[self.index(cell)] = live + grounded + LEAK;
        for neighbor in self.board.neighbors(cell) {
            let conductance = 1.0 / (self.ohms(cell) + self.ohms(neighbor));
            equation[self.index(cell)] += conductance;
            equation[self.index(neighbor)] -= conductance;
        }
        equation.push(live);
        equation
    }
}

/// The machine's move: the empty cell that carries most of both colours' current.
pub(crate) fn busiest_cell(board: &Board) -> Option<Cell> {
    let [red, blue] = Color::BOTH.map(|color| Circuit::new(board, color));
    let loads = board.empty_cells().map(|cell| (red.share(cell) + blue.share(cell), cell));
    loads.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
}

/// Gauss-Jordan elimination. The diagonal dominates, so no pivot needs choosing.
fn solve(mut equations: Vec<Vec<f64>>) -> Vec<f64> {
    let unknowns = equations.len();
    for unknown in 0..unknowns {
        let pivot = std::mem::take(&mut equations[unknown]);
        for equation in equations.iter_mut().filter(|equation| !equation.is_empty()) {
            let factor = equation[unknown] / pivot[unknown];
            equation.iter_mut().zip(&pivot).for_each(|(term, pivot)| *term -= factor * pivot);
        }
        equations[unknown] = pivot;
    }
    equations.iter().enumerate().map(|(unknown, terms)| terms[unknowns] / terms[unknown]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn close(a: f64, b: f64) -> bool {
        (a - b).abs() < 1e-5
    }

    #[test]
    fn a_single_lane_obeys_ohms_law() {
        let mut board = Board::new(5).unwrap();
        for cell in board.cells().filter(|cell| cell.column() != 2) {
            board.place(cell, Color::Blue).unwrap();
        }
        let circuit = Circuit::new(&board, Color::Red);
        assert!(close(circuit.total(), 1.0 / (10.0 * EMPTY_OHMS)));
        assert!(board.empty_cells().all(|cell| close(circuit.share(cell), 1.0)));
    }

    #[test]
    fn the_empty_board_is_alike_for_both_colours() {
        let board = Board::new(7).unwrap();
        let [red, blue] = Color::BOTH.map(|color| Circuit::new(&board, color));
        assert!(board.cells().all(|cell| close(red.share(cell), blue.share(cell.transposed()))));
    }

    #[test]
    fn the_machine_plugs_the_last_gap_in_a_wall() {
        let (mut board, gap) = (Board::new(7).unwrap(), Cell::new(1, 3));
        for cell in board.cells().filter(|&cell| cell.row() == 3 && cell != gap) {
            board.place(cell, Color::Blue).unwrap();
        }
        assert_eq!(busiest_cell(&board), Some(gap));
    }
}
