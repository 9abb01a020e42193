//! The count that drawing row by row gives, for comparison.

use crate::{Grid, ValueGrid};

/// The number of planks if all are horizontal: one for each row run with a marked cell.
/// O(cells / 64).
///
/// ```
/// let grid = "*.*/*?*".parse()?;
/// assert_eq!(plankwalk::cover::count_by_rows(&grid), 3);
/// # Ok::<(), plankwalk::Error>(())
/// ```
pub fn count_by_rows(grid: &Grid) -> u64 {
    let stride = grid.words_per_row();
    let mut count = 0;
    for (row, words) in grid.marked_words().chunks_exact(stride).enumerate() {
        let mut carry = false;
        for (index, &marked) in words.iter().enumerate() {
            let open = marked
                | grid
                    .optional_words()
                    .get(row * stride + index)
                    .copied()
                    .unwrap_or(0);
            // A marked cell starts a carry that comes out at the clear cell after its run.
            let sum;
            (sum, carry) = open.carrying_add(marked, carry);
            count += u64::from((sum & !open).count_ones());
        }
        count += u64::from(carry);
    }
    count
}

/// The number of planks if all are horizontal and each value is drawn apart. O(cells).
///
/// ```
/// use plankwalk::{ValueGrid, cover};
///
/// let grid = ValueGrid::new(1, 4, vec!["a".into(), "b".into()], vec![0, 0, 1, 0])?;
/// assert_eq!(cover::count_layers_by_rows(&grid), 3);
/// # Ok::<(), plankwalk::Error>(())
/// ```
pub fn count_layers_by_rows(grid: &ValueGrid) -> u64 {
    let mut count = 0;
    for row in grid.cells().chunks_exact(grid.cols()) {
        let mut drawing = ValueGrid::BACKGROUND;
        for &value in row.iter().filter(|&&value| value != ValueGrid::OPTIONAL) {
            count += u64::from(value != drawing && value != ValueGrid::BACKGROUND);
            drawing = value;
        }
    }
    count
}
