//! The exact sum. Terms stay [`Factored`], so an image that lies close to the target, as for a
//! Catalan number, costs no second binomial.

use super::Mirrors;
use crate::number::big::{Binomials, Decimal, Factored, binomial_digits};
use crate::paths::fault::Fault;
use crate::runtime::task::Task;
use crate::{Cell, Control, Cost, Count, Error};

const TERM_NANOS: f64 = 3e3;

pub(super) fn cost(mirrors: &Mirrors) -> Cost {
    let Cell { row, col } = mirrors.to;
    let terms = mirrors.total(|rows, cols| TERM_NANOS + Binomials::nanos(rows, cols));
    Cost::from_nanos(
        Binomials::setup_nanos(row, col) + mirrors.pairing_nanos() + terms,
        binomial_digits(row, col) * (8.0 + 0.5 * mirrors.stops.len() as f64),
    )
}

pub(super) fn count(mirrors: &Mirrors, control: &Control<'_>) -> Result<Count, Error> {
    // An image is never nearer the middle of its diagonal than the cell is, so it needs no more
    // primes.
    let limit = Binomials::sieve_limit(mirrors.to.row, mirrors.to.col);
    let limit = limit.try_into().map_err(|_| Fault::TooManyDigits)?;
    Task::counting(control, cost(mirrors), |task| {
        let binomials = &Binomials::new(limit, task)?;
        // The start, and then each obstacle with the paths that meet it before any other.
        let mut sources = vec![(Cell::default(), Factored::from(Decimal::from(1)))];
        for &(stop, onward) in &mirrors.stops {
            let mut sum = Sum::default();
            for (index, (source, paths)) in sources.iter().enumerate() {
                for image in mirrors.images(*source, stop).filter(|_| !paths.is_zero()) {
                    let term =
                        paths.times_binomial(image.gap.row, image.gap.col, binomials, task)?;
                    sum.add(term, image.is_negative != (index > 0), binomials, task)?;
                    task.advance(TERM_NANOS)?;
                }
            }
            sources.push((onward, sum.finish(binomials, task)?));
        }
        let (_, arrivals) = &sources[mirrors.stops.len()];
        arrivals.expand(binomials, task).map(Count::from_decimal)
    })
}

/// The positive and the negative terms of a sum that is not negative.
#[derive(Default)]
struct Sum {
    /// The latest terms, as long as each is close to those before it.
    open: [Option<Factored>; 2],
    expanded: [Decimal; 2],
}

impl Sum {
    fn add(
        &mut self,
        term: Factored,
        is_negative: bool,
        binomials: &Binomials,
        task: &Task,
    ) -> Result<(), Error> {
        let side = usize::from(is_negative);
        if let Some(open) = &mut self.open[side] {
            if open.combine_if_close(&term, Decimal::add, binomials, task)? {
                return Ok(());
            }
            self.expanded[side].add(&open.expand(binomials, task)?);
        }
        self.open[side] = Some(term);
        Ok(())
    }

    fn finish(mut self, binomials: &Binomials, task: &Task) -> Result<Factored, Error> {
        if self.expanded.iter().all(Decimal::is_zero)
            && let [Some(plus), minus] = &mut self.open
            && minus.as_ref().map_or(Ok(true), |minus| {
                plus.combine_if_close(minus, Decimal::subtract, binomials, task)
            })?
        {
            return Ok(plus.clone());
        }
        for (expanded, open) in self.expanded.iter_mut().zip(&self.open) {
            if let Some(open) = open {
                expanded.add(&open.expand(binomials, task)?);
            }
        }
        let [mut plus, minus] = self.expanded;
        plus.subtract(&minus);
        Ok(plus.into())
    }
}
