//! `paths --share` and `paths --table`.

use super::Args;
use crate::failure::Failure;
use clap::ValueEnum;
use plankwalk::Control;
use plankwalk::paths::{self, Board, MIN_SHARE, Share};
use plankwalk_formats::write::{self, Format, PathTable};

#[derive(clap::Args)]
#[command(next_help_heading = "Shares and tables instead of the count")]
pub struct Weighing {
    /// Print the share of the open board's paths that avoid everything, or that do not
    #[arg(long, value_name = "kept|lost", hide_possible_values = true)]
    #[arg(conflicts_with_all = ["table", "sample", "seed", "nth", "list"])]
    share: Option<Which>,

    /// Print as CSV the paths to each cell, or the share of the paths through it
    #[arg(long, value_name = "counts|shares", hide_possible_values = true)]
    #[arg(conflicts_with_all = ["sample", "seed", "nth", "list"])]
    table: Option<Table>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Which {
    Kept,
    Lost,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Table {
    Counts,
    Shares,
}

impl Weighing {
    pub fn is_given(&self) -> bool {
        self.share.is_some() || self.is_table()
    }

    pub fn is_table(&self) -> bool {
        self.table.is_some()
    }

    /// Refuses, before any work, what these options cannot be combined with.
    pub fn check(&self, modulus: Option<u64>, format: Format) -> Result<(), Failure> {
        let fraction = (self.share.map(|_| "--share"))
            .or((self.table == Some(Table::Shares)).then_some("--table shares"));
        if let Some(option) = fraction.filter(|_| modulus.is_some()) {
            return Err(Failure::usage(format!(
                "{option} cannot be used with --mod, since a share is no whole number; leave out --mod"
            )));
        }
        if self.is_table() && !matches!(format, Format::Csv | Format::Text | Format::Json) {
            return Err(Failure::usage(format!(
                "--table is not written as {format}; use csv, text or json, or leave it out for a \
                 picture that is shaded by the shares"
            )));
        }
        Ok(())
    }
}

impl Args {
    /// Writes the share or the table.
    pub(super) fn weigh(
        &self,
        board: &Board,
        format: Format,
        control: &Control,
    ) -> Result<(), Failure> {
        let which = match self.weighing.share {
            Some(Which::Kept) => Share::Kept,
            Some(Which::Lost) => Share::Lost,
            None => return self.tabulate(board, format, control),
        };
        let share = paths::share(board, which, control);
        let share = share.map_err(|error| self.refusal(board, error))?;
        if share == MIN_SHARE {
            self.console
                .note("the share is below 1e-300, so that is only a bound");
        }
        if share == f64::from(which == Share::Lost) {
            self.note_if_out_of_reach(board);
        }
        self.output.write(|out| {
            Ok(write::path_share(
                out, board, which, share, format, control,
            )?)
        })
    }

    fn tabulate(&self, board: &Board, format: Format, control: &Control) -> Result<(), Failure> {
        let table = match (self.weighing.table, self.problem.modulus) {
            (Some(Table::Shares), _) => paths::share_table(board, control).map(PathTable::Shares),
            (_, None) => paths::count_table(board, control).map(PathTable::Counts),
            (_, Some(modulus)) => paths::count_table_mod(board, modulus, control)
                .map(|residues| PathTable::Residues(residues, modulus)),
        };
        let table = table.map_err(|error| self.refusal(board, error))?;
        if let PathTable::Shares(shares) = &table {
            if shares.contains(&MIN_SHARE) {
                self.console
                    .note("a share that is below 1e-300 is given as that bound");
            }
            if shares.iter().all(|&share| share == 0.0) {
                self.console.note("there is no path, so every share is 0");
                self.note_if_out_of_reach(board);
            }
        }
        self.output
            .write(|out| Ok(write::path_table(out, board, &table, format, control)?))
    }
}
