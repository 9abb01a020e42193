//! Leads walkers along a clear band, without a table.
//!
//! The paths from a cell are the ways to the target's mirror images, with the signs that
//! `reflection` gives them. The images stay where they are, and of the ways to one that is r rows
//! and c columns off, the part r / (r + c) begins downward. So a step takes one multiplication and
//! one division by a word for each image. Tested against a search of every path.

use super::walker::{STAGE, Walker};
use crate::paths::engines::reflection::{Image, Mirrors};
use crate::paths::engines::sparse;
use crate::runtime::task::Task;
use crate::{Control, Cost, Error};
use dashu_int::UBig;

/// The time that a step spends on one image, where the count has `words` words.
fn image_nanos(words: f64) -> f64 {
    80.0 + 8.0 * words
}

pub(super) fn cost(mirrors: &Mirrors, words: f64, walkers: usize) -> Cost {
    let images = mirrors.binomials();
    let start = mirrors.cost(None).nanos() + images * 10.0 * words.powf(1.6);
    let steps = walkers as f64 * mirrors.length() as f64;
    let walking = steps * images * image_nanos(words);
    Cost::from_nanos(start + walking, images * (150.0 + 24.0 * words))
}

/// Takes every walker to the target. The band must have no obstacle.
pub(super) fn lead(
    mirrors: &Mirrors,
    walkers: &mut [Walker],
    control: &Control<'_>,
) -> Result<(), Error> {
    let length = mirrors.length();
    let task = Task::new(control, STAGE, walkers.len() as f64 * length as f64);
    let with_ways = |image: Image| Ok((image, sparse::count(image.gap, &[], control)?.to_ubig()));
    let at_start: Result<Vec<_>, Error> = mirrors.target_images().map(with_ways).collect();
    let at_start = at_start?;
    for walker in walkers {
        let mut terms = at_start.clone();
        for steps_left in (1..=length).rev() {
            let part = |(image, ways): &(Image, UBig)| ways * image.gap.row / steps_left;
            let downward: Vec<UBig> = terms.iter().map(part).collect();
            let mut sums = [UBig::ZERO; 2];
            for ((image, _), ways) in terms.iter().zip(&downward) {
                sums[usize::from(image.is_negative)] += ways;
            }
            let [plus, minus] = sums;
            let paths = plus - minus;
            let is_down = walker.step(2, |_| paths.as_words()) == 0;
            for ((image, ways), downward) in terms.iter_mut().zip(downward) {
                match is_down {
                    true => (*ways, image.gap.row) = (downward, image.gap.row.saturating_sub(1)),
                    false => *ways -= downward,
                }
            }
            terms.retain(|(_, ways)| !ways.is_zero());
            task.advance(1.0)?;
        }
    }
    Ok(())
}
