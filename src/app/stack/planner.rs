//! Prepares in the background the games that the player may ask for next.

use crate::app::{Context, Task};
use crate::stack::{Order, Plan};
use crate::think::PlanDeal;

#[derive(Default)]
pub struct Planner {
    orders: Vec<(Order, Task<Option<Plan>>)>,
}

impl Planner {
    /// Starts whichever of these has not been started, and forgets all others.
    pub fn expect(&mut self, orders: &[Order], cx: &mut Context) {
        self.orders.retain(|(order, _)| orders.contains(order));
        for &order in orders {
            if self.orders.iter().all(|(started, _)| *started != order) {
                self.orders.push((order, cx.think(PlanDeal(order))));
            }
        }
    }

    /// The plan for an order. If the player is quicker than the thinker, it is made on the spot.
    pub fn take(&mut self, order: Order) -> Plan {
        let mut started = self.orders.extract_if(.., |(started, _)| *started == order);
        started.find_map(|(_, task)| task.finished()?).unwrap_or_else(|| order.prepare())
    }
}
