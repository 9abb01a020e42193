//! Failures come as the variants of release 1.0.0, unless the caller asks for faults.

use crate::layers::names;
use plankwalk::cover::{self, Painting};
use plankwalk::verify::{self, Rejection};
use plankwalk::{Cell, Control, Cover, Error, Fault, Grid, Kind, ValueGrid, bipartite};
use plankwalk::{Layer, Piece, Proof};

fn assert_both_forms<T>(
    variant: fn(String) -> Error,
    fault: Fault,
    call: impl Fn(&Control) -> Result<T, Error>,
) {
    let control = Control::default();
    assert_eq!(call(&control).err(), Some(variant(fault.to_string())));
    assert_eq!(call(&control.with_faults()).err(), Some(fault.into()));
}

#[test]
fn a_solver_gives_a_message_or_a_fault_as_asked() {
    let (rows, cols) = (1 << 16, (1 << 15) + 1);
    let large = Grid::new(rows, cols).unwrap();
    assert_both_forms(
        Error::TooLarge,
        Fault::TooLargeToCover { rows, cols },
        |control| cover::solve(&large, Kind::Planks, control),
    );
    assert_both_forms(Error::Unsupported, Fault::OptionalRectangles, |control| {
        cover::count(&"*?".parse().unwrap(), Kind::Rectangles, control)
    });
    assert_both_forms(Error::TooLarge, Fault::GraphTooLarge, |control| {
        bipartite::solve(usize::MAX, 1, &[], control)
    });
    let (index, edge, left, right) = (1, (0, 3), 2, 3);
    assert_both_forms(
        Error::Invalid,
        Fault::EdgeOffGraph {
            index,
            edge,
            left,
            right,
        },
        |control| bipartite::solve(left, right, &[(1, 2), edge], control),
    );

    let grid = ValueGrid::new(1, 2, names(&["a", "b"]), vec![0, 1]).unwrap();
    assert_both_forms(
        Error::Unsupported,
        Fault::OverpaintedRectangles,
        |control| {
            let painting = Painting::default().with_overpaint(true);
            cover::solve_layers(&grid, Kind::Rectangles, &painting, control)
        },
    );
    let (value, layers) = ("c".to_owned(), names(&["a", "b"]));
    for (order, fault) in [
        (
            &["a", "a"][..],
            Fault::RepeatedInOrder { value: "a".into() },
        ),
        (&["a", "c"], Fault::UnknownInOrder { value, layers }),
        (
            &["a"],
            Fault::MissingFromOrder {
                values: names(&["b"]),
            },
        ),
    ] {
        let painting = Painting::default().with_order(names(order));
        assert_both_forms(Error::Invalid, fault, |control| {
            cover::solve_layers(&grid, Kind::Planks, &painting, control)
        });
    }
}

#[test]
fn a_grid_gives_a_message() {
    let values = |values, cells| ValueGrid::new(1, 1, names(values), cells).err();
    for error in [
        Grid::new(0, 2).err(),
        Grid::from_fn(2, 0, |_, _| true).err(),
        Grid::from_words(1, 65, vec![0], Vec::new()).err(),
        Grid::new(1, 1).unwrap().set(Cell::new(0, 1), true).err(),
        "*x".parse::<Grid>().err(),
        "**/*".parse::<Grid>().err(),
        values(&["a"], vec![0, 0]),
        values(&["a", "a"], vec![0]),
        values(&["a"], vec![1]),
    ] {
        assert!(matches!(error, Some(Error::Invalid(_))), "{error:?}");
    }
    for error in [
        Grid::new(usize::MAX, 2).err(),
        values(&["a"; 4097], vec![0]),
    ] {
        assert!(matches!(error, Some(Error::TooLarge(_))), "{error:?}");
    }
}

#[test]
fn the_checker_gives_a_message_or_a_fault_as_asked() {
    use verify::Fault::{OtherSize, Uncovered, WeakProof};
    let grid: Grid = "**".parse().unwrap();
    let cases: [(_, _, fn(_) -> _, _); 3] = [
        (
            3,
            2,
            Rejection::Mismatch,
            OtherSize {
                cover: [1, 3],
                grid: [1, 2],
            },
        ),
        (
            2,
            1,
            Rejection::Invalid,
            Uncovered {
                cell: Cell::new(0, 1),
            },
        ),
        (2, 2, Rejection::Unproved, WeakProof { count: 1, bound: 0 }),
    ];
    for (cols, width, variant, fault) in cases {
        let plank = Piece {
            row: 0,
            col: 0,
            height: 1,
            width,
        };
        let layer = Layer::new(None, vec![plank], Proof::Cells(Vec::new()));
        let cover = Cover::new(1, cols, Kind::Planks, false, vec![layer]);
        let verdict = |control| verify::cover(&grid, &cover, &control);
        assert_eq!(verdict(Control::default()), Err(variant(fault.to_string())));
        assert_eq!(verdict(Control::default().with_faults()), Err(fault.into()));
    }
}

#[test]
fn each_kind_is_found_by_its_names() {
    for &kind in Kind::ALL {
        assert_eq!(
            Kind::from_shape(kind.shape(), Some(kind.overlap())),
            Some(kind)
        );
        let proof = Proof::from_numbers(kind, vec![7; kind.proof_width()]).unwrap();
        assert_eq!(
            (proof.kind(), proof.numbers().len()),
            (kind, kind.proof_width())
        );
    }
}
