//! Public rasters with known answers, from the folder that `PLANKWALK_CORPUS` names.

use crate::Folder;
use std::fs;
use std::path::PathBuf;

pub fn corpus(part: &str) -> PathBuf {
    let root = std::env::var_os("PLANKWALK_CORPUS").expect("PLANKWALK_CORPUS names the corpus");
    fs::canonicalize(root).unwrap().join(part)
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(corpus(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let files: Vec<PathBuf> = paths
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect();
    assert!(!files.is_empty(), "{folder} holds no .{extension} file");
    files
}

/// Asserts the count both as text and as a verified solution.
fn assert_count(folder: &Folder, input: &str, count: &str) {
    assert_eq!(
        folder.answer(&format!("plankwalk cover {input}")),
        count,
        "{input}"
    );
    let verdict = folder.answer(&format!(
        "plankwalk cover {input} --format json | plankwalk verify {input} -"
    ));
    assert!(
        verdict.starts_with(&format!("verified: {count} ")),
        "{input}: {verdict}"
    );
}

#[test]
#[ignore = "needs PLANKWALK_CORPUS"]
fn rasters_have_their_expected_figures() {
    let (folder, table) = (
        Folder::new(),
        fs::read_to_string(corpus("rasters/expected.tsv")).unwrap(),
    );
    assert!(table.lines().count() > 1);
    for line in table.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let input = format!(
            "'{}' {}",
            corpus("rasters").join(fields[0]).display(),
            fields[1]
        );
        for (kind, count) in ["", "--no-overlap", "--shape rect"]
            .iter()
            .zip(&fields[3..])
        {
            if !count.is_empty() {
                assert_count(&folder, &format!("{input} {kind}"), count);
            }
        }
        let rectangles = format!(
            "plankwalk cover {} --shape rect --format csv",
            input.replace("--overpaint", "")
        );
        let area = folder.answer(&format!(
            "{rectangles} | awk -F, '{{ cells += $4 * $5 }} END {{ print cells }}'"
        ));
        assert_eq!(area, fields[2], "the marked cells of {input}");
    }
}

#[test]
#[ignore = "needs PLANKWALK_CORPUS"]
fn bitmaps_have_their_fewest_rectangles() {
    let folder = Folder::new();
    for path in files("rectangles", "in") {
        let count = fs::read_to_string(path.with_extension("out")).unwrap();
        assert_count(
            &folder,
            &format!("'{}' --shape rect", path.display()),
            count.trim(),
        );
    }
}

#[test]
#[ignore = "needs PLANKWALK_CORPUS"]
fn every_png_opens_and_interlacing_changes_nothing() {
    let folder = Folder::new();
    let pictures = files("rasters/pngsuite", "png");
    assert_eq!(pictures.len(), 161);
    for path in pictures.iter().map(|path| path.display().to_string()) {
        let pieces = |path: &str, flags| {
            folder.answer(&format!("plankwalk cover '{path}' {flags} --format csv"))
        };
        let by_luma = pieces(&path, "");
        if path.contains("/basi") {
            let twin = path.replace("/basi", "/basn");
            assert_eq!(by_luma, pieces(&twin, ""), "{path}");
            assert_eq!(
                pieces(&path, "--each-value"),
                pieces(&twin, "--each-value"),
                "{path}"
            );
        }
    }
}

#[test]
#[ignore = "needs PLANKWALK_CORPUS"]
fn plain_and_binary_netpbm_agree() {
    let folder = Folder::new();
    let pieces = |name| {
        folder.answer(&format!(
            "plankwalk cover '{}' --format csv",
            corpus("rasters/netpbm").join(name).display()
        ))
    };
    assert_eq!(pieces("hopper_16bit.pgm"), pieces("hopper_16bit_plain.pgm"));
    assert_eq!(pieces("hopper_1bit.pbm"), pieces("hopper_1bit_plain.pbm"));
}
