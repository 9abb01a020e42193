//! Maximum matching and minimum vertex cover of any bipartite graph.

mod adjacency;
mod augment;
mod graph;
mod push;
mod push_relabel;
mod search;
mod vertices;
mod workers;

use adjacency::Adjacency;
pub(crate) use graph::{FREE, Side, upcoming};
pub(crate) use push_relabel::{Mates, match_all, no_mates, vertex_cover};

use crate::runtime::memory;
use crate::{Control, Error, Fault};

/// The most vertices on one side, and the most edges: 2³¹.
pub const MAX_SIZE: usize = 1 << 31;

/// A maximum matching and a minimum vertex cover. They have the same size, so each proves the
/// other optimal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matching {
    pairs: Vec<(u32, u32)>,
    cover: [Vec<u32>; 2],
}

impl Matching {
    /// The number of matched pairs, which is the number of vertices in the cover.
    pub fn count(&self) -> usize {
        self.pairs.len()
    }

    /// The matched edges as `(left, right)`, by rising left vertex.
    pub fn pairs(&self) -> &[(u32, u32)] {
        &self.pairs
    }

    /// The left vertices of the cover, rising.
    pub fn left_cover(&self) -> &[u32] {
        &self.cover[0]
    }

    /// The right vertices of the cover, rising.
    pub fn right_cover(&self) -> &[u32] {
        &self.cover[1]
    }
}

/// Finds a maximum matching and a minimum vertex cover of the graph with `left` and `right`
/// vertices, each side numbered from 0, and these `(left, right)` edges. Edges may repeat.
///
/// Memory is O(V + E). Time is O(V + E) a phase: a few tens of phases in practice, and never
/// more than the size of the matching.
///
/// # Errors
///
/// [`Error::Invalid`] if an edge names a vertex that does not exist, and [`Error::TooLarge`]
/// past [`MAX_SIZE`].
///
/// ```
/// use plankwalk::{Control, bipartite};
///
/// let edges = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)];
/// let matching = bipartite::solve(3, 3, &edges, &Control::default())?;
/// assert_eq!(matching.count(), 2);
/// assert_eq!((matching.left_cover(), matching.right_cover()), (&[2][..], &[0][..]));
/// # Ok::<(), plankwalk::Error>(())
/// ```
pub fn solve(
    left: usize,
    right: usize,
    edges: &[(u32, u32)],
    control: &Control,
) -> Result<Matching, Error> {
    control.run(|control| {
        if left.max(right).max(edges.len()) > MAX_SIZE {
            return Err(Fault::GraphTooLarge.into());
        }
        let exists = |&(from, to): &(u32, u32)| (from as usize) < left && (to as usize) < right;
        if let Some(index) = edges.iter().position(|edge| !exists(edge)) {
            let edge = edges[index];
            return Err(Fault::EdgeOffGraph {
                index,
                edge,
                left,
                right,
            }
            .into());
        }
        matching(left, right, edges, control)
    })
}

fn matching(
    left: usize,
    right: usize,
    edges: &[(u32, u32)],
    control: &Control,
) -> Result<Matching, Error> {
    let graph = [
        Adjacency::new(left, edges.iter().copied())?,
        Adjacency::new(right, edges.iter().map(|&(from, to)| (to, from)))?,
    ];
    let mut mates = no_mates(&graph)?;
    match_all(&graph, &mut mates, control)?;
    let [left_cover, right_cover] = vertex_cover(&graph, &mut mates, control)?.map(|chosen| {
        let vertices = (0..).zip(&chosen).filter(|&(_, &chosen)| chosen);
        memory::collect(vertices.map(|(vertex, _)| vertex))
    });
    let pairs = (0..).zip(mates[0].iter().copied());
    Ok(Matching {
        pairs: memory::collect(pairs.filter(|&(_, mate)| mate != FREE))?,
        cover: [left_cover?, right_cover?],
    })
}
