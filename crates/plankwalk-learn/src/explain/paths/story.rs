//! The steps of the lesson on paths.

use super::scene::{Counts, View};
use super::words;
use crate::explain::lesson::{CELL_CHAPTER, Lesson, Print, counted};
use crate::trace::{Edges, Table};
use plankwalk::paths::Board;
use plankwalk::{Cell, Count, Error};

const EDGES: &str = "The first row and column";

/// `chosen` is the cell that the user asked about, and the words on it.
pub fn tell(
    board: &Board,
    modulus: Option<u64>,
    title: String,
    answer: String,
    chosen: Option<(Cell, String)>,
) -> Result<Lesson<Counts>, Error> {
    let table = Table::fill(board, Edges::FromNeighbour, modulus);
    let lesson = Lesson::new(title, answer, Counts::new(board, &table));
    let mut story = Story {
        board,
        modulus,
        table,
        lesson,
    };
    story.problem()?;
    story.idea()?;
    story.edges()?;
    story.filling()?;
    story.edges_of_ones();
    story.overflow();
    story.answer();
    if let Some((cell, text)) = chosen {
        story.cell(cell, text);
    }
    Ok(story.lesson)
}

struct Story<'a> {
    board: &'a Board<'a>,
    modulus: Option<u64>,
    table: Table,
    lesson: Lesson<Counts>,
}

impl Story<'_> {
    fn problem(&mut self) -> Result<(), Error> {
        let blocked = (0..self.table.counts.len()).filter(|&index| self.is_blocked(index));
        let text = format!(
            "A pawn goes from ({}) to ({}), one step down or one step right at a time. How many \
             paths touch no blocked cell?\n\
             A cell is written (row,column), counted from 0. This board has {}.",
            self.board.from(),
            self.board.to(),
            counted(blocked.count(), "blocked cell")
        );
        let knights = words::knights(self.board)?;
        let print = if knights.is_some() {
            Print::Words
        } else {
            Print::Everything
        };
        self.lesson.add("The problem", print, View::default(), text);
        if let Some(text) = knights {
            self.lesson
                .add("The knight", Print::Everything, View::default(), text);
        }
        Ok(())
    }

    fn idea(&mut self) -> Result<(), Error> {
        const CHAPTER: &str = "Count, don't list";
        let span = Cell::new(self.table.rows as u64 - 1, self.table.cols as u64 - 1);
        let text = format!(
            "Why not try every path? Their number grows almost fourfold with each row and column. \
             An open board of this size has {}. To (20,20) it has 137,846,528,820: listing them at \
             a hundred million a second would take 23 minutes.\n\
             But we need only their number, and a table of {} gives it.",
            Table::fill(&Board::open(span)?, Edges::FromNeighbour, None).answer(),
            counted(self.table.counts.len(), "cell")
        );
        self.lesson
            .add(CHAPTER, Print::Words, View::default(), text);
        let mut text =
            "Write in each cell how many paths reach it. Such a path made its last step \
             from the cell above or from the cell to the left, and never from both. So each count \
             is the sum of those two, and a blocked cell has 0.\n"
                .to_owned();
        if let Some(modulus) = self.modulus {
            text += &format!(
                "Only the remainder modulo {modulus} is wanted, and a sum's remainder depends only \
                 on the remainders of its parts. So the table keeps remainders.\n"
            );
        }
        text += &self.cell_text(0)?;
        self.lesson
            .add(CHAPTER, Print::Words, self.lesson.scene.filling(0), text);
        Ok(())
    }

    fn edges(&mut self) -> Result<(), Error> {
        let (rows, cols) = (self.table.rows, self.table.cols);
        let text = "A cell in the first row has nothing above it, so it has one neighbour to come \
             from, the one on its left. Each path to that neighbour goes on to it by one step, and \
             no other path does. So it takes that neighbour's count: the same sum, with 0 for the \
             cell that is missing.\n\
             The first column is alike, with the neighbour above.";
        self.lesson
            .add(EDGES, Print::Words, self.lesson.scene.filling(0), text);
        let first_row: Vec<usize> = (0..cols).collect();
        let first_col: Vec<usize> = (0..rows).map(|row| row * cols).collect();
        for &index in first_row[1..].iter().chain(&first_col[1..]) {
            self.fill(EDGES, Print::Nothing, index)?;
        }
        let edge_text =
            |name: &str, edge: &[usize]| match edge.iter().find(|&&index| self.is_blocked(index)) {
                Some(&index) => format!(
                    "The first {name} is cut at ({}).",
                    self.lesson.scene.cell(index)
                ),
                None => format!("Nothing blocks the first {name}."),
            };
        let text = format!(
            "So the counts along an edge are 1 until the first blocked cell, and 0 from there on: \
             a pawn cannot step around a block and come back to the edge.\n{} {}",
            edge_text("row", &first_row),
            edge_text("column", &first_col)
        );
        let view = View {
            filled: rows + cols - 1,
            ..View::default()
        };
        self.lesson.add(EDGES, Print::Everything, view, text);
        Ok(())
    }

    fn filling(&mut self) -> Result<(), Error> {
        const CHAPTER: &str = "The table";
        const PRINTED: usize = 3;
        let (cols, cells) = (self.table.cols, self.table.counts.len());
        let inner = (cols..cells).filter(|index| index % cols > 0);
        for (place, index) in inner.enumerate() {
            let is_printed = place < PRINTED || index + 1 == cells;
            self.fill(
                CHAPTER,
                if is_printed {
                    Print::Words
                } else {
                    Print::Nothing
                },
                index,
            )?;
        }
        let text = format!(
            "Filled row by row, each cell finds both its neighbours ready. The target's count is \
             the answer: {}.",
            self.table.answer()
        );
        self.lesson.add(
            CHAPTER,
            Print::Everything,
            self.whole(Some(cells - 1)),
            text,
        );
        Ok(())
    }

    fn edges_of_ones(&mut self) {
        const CHAPTER: &str = "Why not 1s on the edge?";
        let mistakes = [
            (
                Edges::OnesIfOpen,
                "Filling every open cell of the first row and column with 1 counts paths that \
                 walk through a block.",
            ),
            (
                Edges::Ones,
                "Filling the whole edge with 1s, its blocked cells too, counts paths that \
                 step on a block.",
            ),
        ];
        let (right, mut shown) = (self.table.answer(), Vec::new());
        for (edges, mistake) in mistakes {
            let table = Table::fill(self.board, edges, self.modulus);
            let differs = |&index: &usize| table.counts[index] != self.table.counts[index];
            let flagged: Vec<usize> = (0..table.counts.len()).filter(differs).collect();
            if flagged.is_empty() || shown == table.counts {
                continue;
            }
            let outcome = match table.answer() {
                wrong if wrong != right => format!("The target gets {wrong} instead of {right}."),
                _ => format!("By luck the target still gets {right}."),
            };
            let text = format!(
                "{mistake} Here it spoils {}, from ({}) on. {outcome}",
                counted(flagged.len(), "cell"),
                self.lesson.scene.cell(flagged[0])
            );
            let view = View {
                table: self.lesson.scene.add_table(&table),
                flagged,
                ..self.whole(None)
            };
            self.lesson.add(CHAPTER, Print::Everything, view, text);
            shown = table.counts;
        }
    }

    fn overflow(&mut self) {
        let exact = Table::fill(self.board, Edges::FromNeighbour, None).counts;
        let signed_limits = words::INTEGER_TYPES.iter().step_by(2);
        for ((cell, mut text), &(limit, _)) in
            words::overflows(self.board).into_iter().zip(signed_limits)
        {
            let mut view = self.whole(cell.and_then(|cell| self.lesson.scene.index(cell)));
            view.flagged = (0..exact.len())
                .filter(|&index| exact[index] > limit.into())
                .collect();
            if cell.is_some() {
                text += match self.modulus {
                    Some(_) => "\nThat is the exact count, so take the remainder after every sum.",
                    None => {
                        "\nIn C, C++ or Java an overflow gives no warning, only a wrong number, \
                             which is then added to the cells that follow."
                    }
                };
            }
            self.lesson.add("Overflow", Print::Words, view, text);
        }
    }

    fn answer(&mut self) {
        let text = format!(
            "The target holds the answer: {}. It took one addition a cell, and no path was \
             ever listed.",
            self.lesson.answer
        );
        let view = self.whole(Some(self.table.counts.len() - 1));
        self.lesson.add("The answer", Print::Nothing, view, text);
    }

    fn cell(&mut self, cell: Cell, text: String) {
        let index = self.lesson.scene.index(cell);
        let view = index.map_or(self.whole(None), |index| self.lesson.scene.filling(index));
        self.lesson.add(CELL_CHAPTER, Print::Everything, view, text);
    }

    fn fill(&mut self, chapter: &'static str, print: Print, index: usize) -> Result<(), Error> {
        let text = self.cell_text(index)?;
        self.lesson
            .add(chapter, print, self.lesson.scene.filling(index), text);
        Ok(())
    }

    fn cell_text(&self, index: usize) -> Result<String, Error> {
        let scene = &self.lesson.scene;
        let count = |cell| {
            Ok(Count::from(
                scene.index(cell).map_or(0, |at| self.table.counts[at]),
            ))
        };
        words::cell(self.board, scene.cell(index), self.modulus, count)
    }

    fn whole(&self, focus: Option<usize>) -> View {
        View {
            filled: self.table.counts.len(),
            focus,
            ..View::default()
        }
    }

    fn is_blocked(&self, index: usize) -> bool {
        self.board.is_blocked(self.lesson.scene.cell(index))
    }
}
