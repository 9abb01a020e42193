//! The sum modulo each prime power of a modulus, from Gauss factorials.

use super::Mirrors;
use crate::number::modular::{GaussFactorials, GaussPlan, by_prime_powers};
use crate::number::primes::{PrimePower, prime_powers};
use crate::runtime::task::Task;
use crate::{Cell, Control, Cost, Error};

const TERM_NANOS: f64 = 30.0;
const INVERSION_NANOS: f64 = 500.0;

/// What to prepare for each prime power, and the cost of all the work.
pub(super) fn plan(mirrors: &Mirrors, modulus: u64) -> (Vec<(PrimePower, GaussPlan)>, Cost) {
    let (to, stops) = (mirrors.to, mirrors.stops.len() as f64);
    let binomials = mirrors.binomials();
    let (mut parts, mut total) = (Vec::new(), Cost::FREE);
    for power in prime_powers(modulus) {
        let [short, long] = [to.row.min(to.col), mirrors.length()].map(|reach| {
            let plan = GaussPlan::new(power, reach, binomials);
            let terms = mirrors.total(|rows, cols| TERM_NANOS + plan.binomial_nanos(rows, cols));
            let around = plan.setup_nanos() + mirrors.pairing_nanos() + stops * INVERSION_NANOS;
            (plan, Cost::from_nanos(around + terms, plan.bytes()))
        });
        let (plan, cost) = match short.1.seconds < long.1.seconds {
            true => short,
            false => long,
        };
        parts.push((power, plan));
        total = total.then(cost);
    }
    (parts, total)
}

pub(super) fn count(mirrors: &Mirrors, modulus: u64, control: &Control<'_>) -> Result<u64, Error> {
    let (parts, cost) = plan(mirrors, modulus);
    let term_nanos = cost.nanos() / (mirrors.binomials() * parts.len().max(1) as f64);
    let term_nanos = term_nanos.min(GaussFactorials::UNREPORTED_NANOS);
    Task::counting(control, cost, |task| {
        by_prime_powers(parts, |_, plan| {
            let (factorials, ring) = (GaussFactorials::new(plan, task)?, plan.ring());
            // An obstacle's weight is minus the paths that meet it before any other.
            let mut sources = vec![(Cell::default(), ring.one())];
            let mut arrivals = 0;
            for &(stop, onward) in &mirrors.stops {
                let mut sum = ring.whole(0);
                for &(source, weight) in &sources {
                    for image in mirrors.images(source, stop) {
                        let mut term = factorials.binomial(image.gap.row, image.gap.col, task)?;
                        let weight = ring.negate_if(image.is_negative, weight);
                        term.numerator = ring.mul(term.numerator, weight);
                        sum = ring.add_fractions(sum, term);
                        task.advance(term_nanos)?;
                    }
                }
                arrivals = ring.divide(sum);
                sources.push((onward, ring.sub(0, arrivals)));
            }
            Ok(ring.decode(arrivals))
        })
    })
}
