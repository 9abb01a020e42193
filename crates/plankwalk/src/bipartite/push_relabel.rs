//! Maximum matching by push-relabel with global relabelling, the sides taking turns.

use super::graph::{FREE, Side};
use super::search::{LIVE, LOOKAHEAD, Part, UNREACHED, UNSEEN, search};
use crate::{Control, Error, memory};
use std::collections::VecDeque;

pub(crate) fn tune(name: &str, default: f64) -> f64 {
    std::env::var(name)
        .ok()
        .and_then(|v| v.parse().ok())
        .unwrap_or(default)
}

#[inline(always)]
pub(super) fn maximise<'a, S: Side>(
    mut source: Part<'a, S>,
    mut other: Part<'a, S>,
    phases: usize,
    control: &Control,
) -> Result<(), Error> {
    let mut labels = memory::filled(source.states.len().max(other.states.len()), UNREACHED)?;
    let (mut sources, mut others, mut met) = (Vec::new(), Vec::new(), Vec::new());
    let trace = tune("TRACE", 0.0) > 1.0 && phases > 1000;
    let (ratio, factor, frac) = (tune("PUSH", 0.3), tune("FACTOR", 4.0), tune("FRAC", 1.0));
    let pick = tune("PICK", 0.0);
    for _ in 0..phases {
        let t0 = std::time::Instant::now();
        source.list_free(&mut sources);
        other.list_free(&mut others);
        if sources.is_empty() || others.is_empty() {
            break;
        }
        if pick > 0.0 && others.len() as f64 * pick < sources.len() as f64
            || pick < 0.0 && sources.len() as f64 * -pick < others.len() as f64
        {
            std::mem::swap(&mut source, &mut other);
            std::mem::swap(&mut sources, &mut others);
        }
        let report = || control.report("matching", 0.5);
        report()?;
        let enough = ((others.len() as f64 * frac).ceil() as usize)
            .min((sources.len() as f64 * factor) as usize);
        let labels = &mut labels[..source.states.len()];
        let t1 = t0.elapsed();
        let outcome = search(
            (&source, &mut other),
            &sources,
            enough,
            labels,
            &mut met,
            report,
        )?;
        let t2 = t0.elapsed();
        let budget = (outcome.reached as f64 * ratio) as usize + met.len();
        let (pushes, gained) = push(
            (&mut source, &mut other),
            &met,
            labels,
            budget,
            sources.len(),
        );
        let t3 = t0.elapsed();
        if outcome.complete {
            for (state, &label) in source.states.iter_mut().zip(&*labels) {
                *state = if label == UNREACHED { 0 } else { *state };
            }
            for state in &mut other.states {
                *state = if *state == LIVE { LIVE | UNSEEN } else { 0 };
            }
        } else {
            other
                .states
                .iter_mut()
                .for_each(|state| *state |= *state >> 1);
        }
        labels.fill(UNREACHED);
        if trace {
            eprintln!(
                "  src {} oth {} met {} reached {} {} pushes {pushes} gained {gained} bfs {:.1?} push {:.1?} rest {:.1?}",
                sources.len(),
                others.len(),
                met.len(),
                outcome.reached,
                outcome.complete,
                t2 - t1,
                t3 - t2,
                t0.elapsed() - t3 + t1
            );
        }
        std::mem::swap(&mut source, &mut other);
    }
    Ok(())
}

#[inline(always)]
fn push<S: Side>(
    (source, other): (&mut Part<S>, &mut Part<S>),
    active: &[u32],
    labels: &mut [u32],
    budget: usize,
    most: usize,
) -> (usize, usize) {
    let mut active: VecDeque<u32> = active.iter().copied().collect();
    let Some(outside) = labels.len().checked_sub(1) else {
        return (0, 0);
    };
    let (mut pushes, mut gained) = (0, 0);
    while let Some(vertex) = active.pop_front() {
        if let Some(&later) = active.get(2 * LOOKAHEAD) {
            other.side.prefetch(active[LOOKAHEAD], later);
        }
        let (mut lowest, mut second) = (u64::MAX, u64::MAX);
        other.side.for_each_neighbour(vertex, |neighbour| {
            let index = (neighbour.wrapping_sub(source.first) as usize).min(outside);
            let key = u64::from(labels[index]) << 32 | index as u64;
            second = second.min(lowest.max(key));
            lowest = lowest.min(key);
        });
        if (lowest >> 32) as u32 == UNREACHED {
            continue;
        }
        let index = lowest as u32;
        labels[index as usize] = ((second >> 32) as u32).saturating_add(1);
        other.mates[(vertex - other.first) as usize] = source.first + index;
        match std::mem::replace(&mut source.mates[index as usize], vertex) {
            FREE => gained += 1,
            evicted => {
                other.mates[(evicted - other.first) as usize] = FREE;
                active.push_back(evicted);
            }
        }
        pushes += 1;
        if gained == most || (pushes >= budget && gained > 0) {
            break;
        }
    }
    (pushes, gained)
}
