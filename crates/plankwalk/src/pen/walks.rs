//! The links that a node could have: short walks to the pen's nearest cells.
//!
//! A breadth-first search finds them, and keeps the cheapest way that it sees into each cell. The
//! searches of nearby nodes ask for the same lists again and again, so the latest are remembered.

use super::chains::{Link, Prices};
use super::sheet::{Area, STEPS};
use super::{Join, Options};

/// The most links that are offered to a node.
const NEAREST: usize = 16;
/// A search that crosses other pens' cells stops once it has reached this many in all.
const MOST_REACHED: usize = 100;
/// A route of this many steps still fits in a link.
const MOST_STEPS: u32 = 20;
/// The side of the square in which a search stays.
const WINDOW: usize = 2 * MOST_STEPS as usize + 1;
const REMEMBERED: usize = 1 << 12;

/// Links from one node, cheapest first, and then free ones.
pub type Offers = [Link; NEAREST];

#[derive(Clone, Copy)]
struct Reached {
    spot: usize,
    in_window: usize,
    /// It is free if the cell is not the pen's own.
    link: Link,
}

pub struct Walks<'a> {
    area: Area<'a>,
    prices: Prices,
    directions: usize,
    overlap: bool,
    /// A node and its offers, at the node's number modulo the length.
    remembered: Vec<(u32, Offers)>,
    queue: Vec<Reached>,
    /// For each cell of the window, its place in the queue plus one, or 0.
    places: [u8; WINDOW * WINDOW],
}

impl<'a> Walks<'a> {
    pub fn new(area: Area<'a>, prices: Prices, options: &Options) -> Self {
        let len = REMEMBERED.min(area.node_count().next_power_of_two());
        Self {
            area,
            prices,
            directions: if options.join == Join::Corner { 8 } else { 4 },
            overlap: options.overlap,
            remembered: vec![(u32::MAX, [Link::FREE; NEAREST]); len],
            queue: Vec::new(),
            places: [0; WINDOW * WINDOW],
        }
    }

    pub fn from(&mut self, node: u32) -> &Offers {
        let index = node as usize & (self.remembered.len() - 1);
        if self.remembered[index].0 != node {
            self.remembered[index] = (node, self.search(node));
        }
        &self.remembered[index].1
    }

    fn search(&mut self, node: u32) -> Offers {
        self.queue.push(Reached {
            spot: self.area.spot_of(node),
            in_window: WINDOW * WINDOW / 2,
            link: Link {
                route: 1,
                ..Link::FREE
            },
        });
        self.places[WINDOW * WINDOW / 2] = 1;
        // Without overlap a link is one step, since any longer one might cross ink.
        let most_steps = if self.overlap { MOST_STEPS } else { 1 };
        let (mut next, mut found) = (0, 0);
        while next < self.queue.len() && found < NEAREST && self.queue.len() < MOST_REACHED {
            if self.queue[next].link.route >> (3 * most_steps) == 0 {
                found += self.step_from(next);
            }
            next += 1;
        }
        let mut offers = [Link::FREE; NEAREST];
        let mut len = 0;
        for reached in self.queue.drain(..) {
            self.places[reached.in_window] = 0;
            if len < NEAREST && !reached.link.is_free() {
                offers[len] = reached.link;
                len += 1;
            }
        }
        offers[..len].sort_by_key(|link| link.price);
        offers
    }

    /// Takes each step from the queue's cell `index`, and returns how many new nodes that finds.
    fn step_from(&mut self, index: usize) -> usize {
        let (from, mut found) = (self.queue[index], 0);
        for (direction, &(rows, cols)) in (0..).zip(&STEPS[..self.directions]) {
            let spot = self.area.moved(from.spot, (rows, cols));
            if !self.area.may_ink(spot) {
                continue;
            }
            let is_diagonal = rows != 0 && cols != 0;
            let is_turn = index > 0 && direction != from.link.last;
            let price = i32::from(from.link.price)
                + if is_diagonal {
                    self.prices.diagonal
                } else {
                    self.prices.step
                }
                + if is_turn { self.prices.turn } else { 0 };
            if price >= Prices::LIFT || (is_diagonal && self.might_cross(from.spot, rows, cols)) {
                continue;
            }
            let link = Link {
                to: self.area.node(spot).unwrap_or(Link::FREE.to),
                price: price as u16,
                first: if index == 0 {
                    direction
                } else {
                    from.link.first
                },
                last: direction,
                route: from.link.route << 3 | u64::from(direction),
            };
            let in_window = (from.in_window).wrapping_add_signed(rows * WINDOW as isize + cols);
            match usize::from(self.places[in_window]).checked_sub(1) {
                None => {
                    found += usize::from(!link.is_free());
                    self.queue.push(Reached {
                        spot,
                        in_window,
                        link,
                    });
                    self.places[in_window] = self.queue.len() as u8;
                }
                Some(place) if link.price < self.queue[place].link.price => {
                    self.queue[place].link = link;
                }
                Some(_) => {}
            }
        }
        found
    }

    /// Whether overlap is forbidden, and the pen could also take the diagonal across this one.
    fn might_cross(&self, spot: usize, rows: isize, cols: isize) -> bool {
        let is_own = |step| self.area.node(self.area.moved(spot, step)).is_some();
        !self.overlap && is_own((rows, 0)) && is_own((0, cols))
    }
}
