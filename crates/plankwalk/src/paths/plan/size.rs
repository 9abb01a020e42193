//! Bounds on how big a problem is, found from its steps and its two ends alone.

use crate::paths::board::Board;
use crate::paths::cone::gcd;
use crate::paths::step::Step;
use std::f64::consts::LN_2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Size {
    /// The most cells that paths can touch.
    pub cells: f64,
    /// The most of those that wait in a frontier at once.
    pub frontier: f64,
    /// The fewest and the most steps in a path.
    pub shortest: f64,
    pub longest: f64,
    /// The most bits in the count.
    pub bits: f64,
}

/// An offset as multiples of the two sides of the steps' cone, in the largest units that keep
/// every step whole.
type Pair = [f64; 2];

impl Size {
    /// The target must lie in a direction that the steps can go.
    pub fn of(board: &Board<'_>) -> Self {
        let (steps, goal) = along_the_sides(board);
        let lengths = || steps.iter().map(|[x, y]| (goal[0] + goal[1]) / (x + y));
        let longest = lengths().fold(0.0, f64::max);
        let uses = |step: &Pair| (goal[0] / step[0]).min(goal[1] / step[1]).min(longest);
        let combinations: f64 = steps.iter().map(|step| uses(step).floor() + 1.0).product();
        let cells = (board.region.cells as f64)
            .min((goal[0] + 1.0) * (goal[1] + 1.0))
            .min(combinations);
        let major = usize::from(goal[1] > 0.0);
        let reach = steps.iter().map(|step| step[major]).fold(0.0, f64::max);
        Self {
            cells,
            frontier: cells * (2.0 * reach / goal[major]).min(1.0),
            shortest: lengths().fold(f64::INFINITY, f64::min),
            longest,
            bits: (longest * (steps.len() as f64).log2())
                .min(bits_by_side(&steps, goal, 0))
                .min(bits_by_side(&steps, goal, 1)),
        }
    }

    /// The 64-bit words in the count, and at least 1.
    pub fn words(&self) -> f64 {
        1.0 + self.bits / 64.0
    }
}

/// The steps, and the way from the start to the target.
fn along_the_sides(board: &Board<'_>) -> (Vec<Pair>, Pair) {
    let (first, last) = (board.cone.first, board.cone.last);
    let whole = |offset: Step| match first.cross(last) {
        0 => [first.dot(offset), 0].map(i128::unsigned_abs),
        _ => [offset.cross(last), first.cross(offset)].map(i128::unsigned_abs),
    };
    let unit = |side: usize| board.steps().iter().map(|&s| whole(s)[side]).fold(0, gcd);
    let units = [unit(0).max(1), unit(1).max(1)];
    let pair = |offset: Step| [0, 1].map(|side| (whole(offset)[side] / units[side]) as f64);
    let steps = board.steps().iter().map(|&step| pair(step)).collect();
    (steps, pair(Step::between(board.from(), board.to())))
}

/// A bound on the bits of the count. A path is fixed by its steps along one side of the cone, its
/// other steps, and the way that the two are interleaved, and the last is a binomial, which is
/// bounded by its entropy.
fn bits_by_side(steps: &[Pair], goal: Pair, side: usize) -> f64 {
    let (along, across): (Vec<Pair>, Vec<Pair>) = steps.iter().partition(|s| s[1 - side] == 0.0);
    let most_uses = |steps: &[Pair], side: usize| {
        let uses = steps.iter().map(|step| goal[side] / step[side]);
        uses.fold(0.0, f64::max)
    };
    let (a, b) = (most_uses(&along, side), most_uses(&across, 1 - side));
    let choices = |steps: &[Pair]| (steps.len().max(1) as f64).log2();
    let entropy = |a: f64, b: f64| {
        if a > 0.0 {
            a * (b / a).ln_1p() / LN_2
        } else {
            0.0
        }
    };
    a * choices(&along) + b * choices(&across) + entropy(a, b) + entropy(b, a)
}
