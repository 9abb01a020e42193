//! One path on its way across the board.

use crate::paths::board::Board;
use crate::paths::engines::limbs;
use crate::paths::path::{Choice, Path};
use dashu_int::{UBig, Word};

/// What progress reports call the walkers' work.
pub(super) const STAGE: &str = "finding paths";

/// Either turns a rank into a path, by *seeking*, or a path into its rank, by *following* it.
pub(super) struct Walker {
    /// If seeking, the rank among the paths from the current cell; else the paths passed so far.
    rank: Vec<Word>,
    choices: Vec<Choice>,
    /// If following `choices`, how many have been taken.
    followed: Option<usize>,
}

impl Walker {
    /// A walker that finds the path of `rank`.
    pub fn seeking(rank: &UBig) -> Self {
        Self {
            rank: rank.as_words().to_vec(),
            choices: Vec::new(),
            followed: None,
        }
    }

    /// A walker that finds the rank of a path.
    pub fn following(choices: Vec<Choice>) -> Self {
        Self {
            rank: Vec::new(),
            choices,
            followed: Some(0),
        }
    }

    /// Takes one of `steps` steps, where `paths` gives the paths that begin with each.
    #[inline]
    pub fn step<'a>(&mut self, steps: usize, paths: impl Fn(usize) -> &'a [Word]) -> usize {
        if let Some(followed) = &mut self.followed {
            let choice = usize::from(self.choices[*followed]);
            (0..choice).for_each(|earlier| limbs::add(&mut self.rank, paths(earlier)));
            *followed += 1;
            return choice;
        }
        let holds_rank = |&choice: &usize| !limbs::try_subtract(&mut self.rank, paths(choice));
        let choice = (0..steps - 1).find(holds_rank).unwrap_or(steps - 1);
        self.choices.push(choice as Choice);
        choice
    }

    /// The path that it follows, or `None` if it seeks one.
    pub fn given_choices(&self) -> Option<&[Choice]> {
        self.followed.map(|_| self.choices.as_slice())
    }

    pub fn rank(&self) -> UBig {
        UBig::from_words(&self.rank)
    }

    pub fn into_path(self, board: &Board<'_>) -> Path {
        Path::new(board, self.choices)
    }
}
