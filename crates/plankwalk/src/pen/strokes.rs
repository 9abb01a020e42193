//! The first chains: the strokes of a smallest cover, trimmed so that no end could be shorter.
//!
//! Where two strokes cross, the cell is a node of one chain, and the other's link passes over it.

use super::chains::{Chains, Link, Pair, Prices};
use super::sheet::{Area, DOWN, RIGHT, STEPS};
use crate::Piece;

/// Links the nodes of each stroke. With `may_lift`, a stroke is broken wherever lifting the pen
/// is quicker than drawing over cells that do not need it.
pub fn link(chains: &mut Chains, area: &Area, strokes: &[Piece], may_lift: bool) {
    let (level, upright): (Vec<&Piece>, Vec<&Piece>) =
        strokes.iter().partition(|stroke| stroke.height == 1);
    let mut is_left_to_upright = vec![false; area.node_count()];
    for (_, node) in upright.iter().flat_map(|stroke| nodes(area, stroke, DOWN)) {
        is_left_to_upright[node as usize] = true;
    }
    let mut kept = Vec::new();
    for stroke in level {
        let is_shared = |&(_, node): &(u32, u32)| is_left_to_upright[node as usize];
        kept.clear();
        kept.extend(nodes(area, stroke, RIGHT).skip_while(is_shared));
        while kept.pop_if(|last| is_shared(last)).is_some() {}
        for &(_, node) in &kept {
            is_left_to_upright[node as usize] = false;
        }
        link_straight(chains, &kept, RIGHT, may_lift);
    }
    for stroke in upright {
        kept.clear();
        kept.extend(
            nodes(area, stroke, DOWN).filter(|&(_, node)| is_left_to_upright[node as usize]),
        );
        link_straight(chains, &kept, DOWN, may_lift);
    }
}

/// The pen's own nodes in a stroke, each after its distance from the stroke's start.
fn nodes(area: &Area, stroke: &Piece, direction: u8) -> impl Iterator<Item = (u32, u32)> {
    let (start, (rows, cols)) = (
        area.spot_at(stroke.row, stroke.col),
        STEPS[usize::from(direction)],
    );
    (0..stroke.height.max(stroke.width)).filter_map(move |steps| {
        let spot = area.moved(start, (rows * steps as isize, cols * steps as isize));
        Some((steps, area.node(spot)?))
    })
}

fn link_straight(chains: &mut Chains, nodes: &[(u32, u32)], direction: u8, may_lift: bool) {
    for pair in nodes.windows(2) {
        let ((before, from), (after, to)) = (pair[0], pair[1]);
        let steps = i64::from(after - before);
        let price = steps * i64::from(chains.prices.step);
        if !may_lift || steps == 1 || price < i64::from(Prices::LIFT) {
            let link = Link {
                to,
                price: price.try_into().unwrap_or(u16::MAX),
                first: direction,
                last: direction,
                route: 0,
            };
            chains.link(Pair::new(from, link));
        }
    }
}
