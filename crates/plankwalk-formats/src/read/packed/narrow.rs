//! Packs short rows several at a time, since a vector for each would be mostly wasted.

use super::{Outcome, Scan, Symbols, find};
use fearless_simd::{prelude::*, u8x64};

impl Scan<'_> {
    /// Packs the first rows of `text`, if a vector holds two or more, and says how many. It leaves
    /// at least one, since the grid's last row may have no line end.
    #[inline(always)]
    pub(super) fn pack_narrow<S: Simd>(
        &self,
        simd: S,
        text: &[u8],
        (marked, optional): (&mut [u64], &mut [u64]),
        symbols: &mut Symbols,
    ) -> usize {
        let (cols, line_end) = (self.shape.cols, self.shape.line_end);
        let line = cols + line_end.len();
        let rows_a_block = 64 / line;
        if rows_a_block < 2 {
            return 0;
        }
        let starts = (0..rows_a_block).fold(0_u64, |starts, row| starts | 1 << (row * line));
        let one_row = (1 << cols) - 1;
        let deal = |mut cells: u64, words: &mut [u64]| {
            for word in words {
                (*word, cells) = (cells & one_row, cells >> line);
            }
        };
        let mut done = 0;
        while marked.len() - done > rows_a_block && symbols.outcome != Outcome::Surprise {
            let Some(block) = text[done * line..].first_chunk() else {
                break;
            };
            let mut is_optional = 0;
            let (is_marked, is_clear) =
                symbols.classify(simd, block, starts * one_row, &mut is_optional);
            let bytes = u8x64::from_slice(simd, block);
            let ends =
                find(simd, bytes, line_end[0]) >> cols & find(simd, bytes, b'\n') >> (line - 1);
            if ends & starts != starts {
                symbols.outcome = Outcome::Surprise;
            }
            let cells = if self.invert { is_clear } else { is_marked };
            deal(cells, &mut marked[done..][..rows_a_block]);
            if is_optional != 0 {
                deal(is_optional, &mut optional[done..][..rows_a_block]);
            }
            done += rows_a_block;
        }
        done
    }
}
