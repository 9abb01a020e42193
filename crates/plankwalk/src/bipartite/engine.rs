//! Runs the matching engine over a whole graph, and reads the vertex cover off the result.

use super::graph::{FREE, Side};
use super::push_relabel::{maximise, tune};
use super::search::{LIVE, Part, UNREACHED, search};
use crate::{Control, Error, memory};

/// For the left and the right side, each vertex's mate or [`FREE`].
pub(crate) type Mates = [Vec<u32>; 2];

pub(crate) fn no_mates(graph: &[impl Side; 2]) -> Result<Mates, Error> {
    Ok([
        memory::filled(graph[0].len(), FREE)?,
        memory::filled(graph[1].len(), FREE)?,
    ])
}

/// Grows `mates` to a maximum matching.
///
/// `cuts` lists, in order, pairs of a left and a right vertex number at which few edges join
/// what comes before to what comes after. Regions between cuts are matched apart first.
pub(crate) fn match_all<S: Side>(
    graph: &[S; 2],
    mates: &mut Mates,
    cuts: &[[u32; 2]],
    control: &Control,
) -> Result<(), Error> {
    for (size, phases) in [("R1", "P1"), ("R2", "P2")] {
        let size = tune(size, 0.0) as usize;
        if size > 0 && cuts.len() > size {
            let t = std::time::Instant::now();
            let chosen: Vec<_> = (1..size).map(|k| cuts[k * cuts.len() / size]).collect();
            match_regions(graph, mates, &chosen, tune(phases, 4.0) as usize, control)?;
            if tune("TRACE", 0.0) > 0.0 {
                eprintln!(" regions {:.1?}", t.elapsed());
            }
        }
    }
    match_regions(graph, mates, &[], usize::MAX, control)
}

fn match_regions<S: Side>(
    graph: &[S; 2],
    [left, right]: &mut Mates,
    cuts: &[[u32; 2]],
    phases: usize,
    control: &Control,
) -> Result<(), Error> {
    let end = [left.len() as u32, right.len() as u32];
    let (mut left, mut right, mut start) = (left.as_mut_slice(), right.as_mut_slice(), [0, 0]);
    let regions = cuts.iter().chain([&end]).map(|&cut| {
        let first = std::mem::replace(&mut start, cut);
        let lefts = left
            .split_off_mut(..(cut[0] - first[0]) as usize)
            .unwrap_or_default();
        let rights = right
            .split_off_mut(..(cut[1] - first[1]) as usize)
            .unwrap_or_default();
        (first, cut, lefts, rights)
    });
    let results = control.map(regions, |(first, end, lefts, rights)| {
        let left = Part::new(&graph[0], first[0], lefts, first[1]..end[1])?;
        let right = Part::new(&graph[1], first[1], rights, first[0]..end[0])?;
        fearless_simd::dispatch!(control.simd(), _simd => maximise(left, right, phases, control))
    });
    results.into_iter().collect()
}

/// Which vertices of each side form a minimum vertex cover, given a maximum matching.
///
/// By König's theorem: search from the free right vertices, and take the left vertices that
/// were reached and the right ones that were not. Every maximum matching gives the same cover.
pub(crate) fn vertex_cover<S: Side>(
    graph: &[S; 2],
    [left, right]: &mut Mates,
    control: &Control,
) -> Result<[Vec<bool>; 2], Error> {
    let mut left = Part::new(&graph[0], 0, left, 0..FREE)?;
    let right = Part::new(&graph[1], 0, right, 0..FREE)?;
    let mut labels = memory::filled(right.mates.len(), UNREACHED)?;
    let (mut sources, mut met) = (Vec::new(), Vec::new());
    right.list_free(&mut sources);
    let report = || control.report("choosing pieces", 0.0);
    search(
        (&right, &mut left),
        &sources,
        usize::MAX,
        &mut labels,
        &mut met,
        report,
    )?;
    debug_assert!(met.is_empty(), "the matching is not maximum");
    let left_states = left.states[..left.mates.len()].iter();
    let right_states = right.states.iter().zip(labels);
    Ok([
        left_states.map(|&state| state == LIVE).collect(),
        right_states
            .map(|(&state, label)| state != 0 && label == UNREACHED)
            .collect(),
    ])
}
