//! The page, driven in headless Chromium by `page_checks.js`.

use crate::{SAMPLE_FIELD, checkerboard, plankwalk};
use std::fs;
use std::process::Command;

/// Loads the page in frames as wide as a phone and a desktop, and runs the check `name` on each.
fn check(name: &str, arguments: &str, input: &str) {
    let page = plankwalk(&format!("explain {arguments} --format html"), input).answer();
    let page = serde_json::to_string(&page)
        .unwrap()
        .replace('<', "\\u003c");
    let checks = include_str!("page_checks.js");
    let folder = tempfile::tempdir().unwrap();
    let harness = folder.path().join("harness.html");
    let html = format!(
        "<meta charset=utf-8><body><script type=module>{checks}\nrun({name}, {page});</script>"
    );
    fs::write(&harness, html).unwrap();

    let mut chromium = Command::new("chromium");
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
    ]);
    chromium.args([
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]);
    chromium.arg(format!(
        "--user-data-dir={}",
        folder.path().join("profile").display()
    ));
    if is_root() {
        chromium.arg("--no-sandbox");
    }
    chromium
        .args(["--virtual-time-budget=600000", "--dump-dom"])
        .arg(&harness);
    let output = chromium.output().expect("chromium is on the PATH");
    let dom = String::from_utf8_lossy(&output.stdout);
    let verdict = dom
        .split("<title>")
        .nth(1)
        .and_then(|rest| rest.split('<').next());
    assert_eq!(
        verdict,
        Some("passed"),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

fn is_root() -> bool {
    Command::new("id")
        .arg("-u")
        .output()
        .is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

#[test]
#[ignore = "slow"]
fn the_cover_page_plays_and_links_cells_to_edges() {
    check("sampleField", "cover", SAMPLE_FIELD);
}

#[test]
#[ignore = "slow"]
fn the_paths_page_plays_and_fills_the_table() {
    check(
        "knightOnEdge",
        "paths --to 20,20 --knight 4,0 --cell 5,0",
        "",
    );
}

#[test]
#[ignore = "slow"]
fn a_large_field_is_legible_and_points_at_the_nearest_edge() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut cell = |_| if rng.u8(..10) < 4 { '*' } else { '.' };
    let field: String = (0..30)
        .map(|_| (0..30).map(&mut cell).collect::<String>() + "\n")
        .collect();
    check("largeField", "cover", &field);
}

#[test]
#[ignore = "slow"]
fn a_large_board_is_legible_and_draws_only_what_is_in_view() {
    check("largeBoard", "paths --to 59,59 --mod 1000 --lang zh", "");
}

#[test]
#[ignore = "slow"]
fn a_summary_page_has_the_limit_and_no_player() {
    check("summary", "cover", &checkerboard(50));
}

#[test]
fn a_page_refers_to_no_other_file() {
    for arguments in ["cover", "paths"] {
        let page = plankwalk(&format!("explain {arguments} --format html"), SAMPLE_FIELD).answer();
        let page = page
            .replace("http://www.w3.org/2000/svg", "")
            .replace("href=\"data:,\"", "");
        for reference in [
            "http:",
            "https:",
            "src=",
            "href=",
            "url(",
            "@import",
            "\nimport ",
            "fetch(",
        ] {
            assert!(!page.contains(reference), "{reference}");
        }
    }
}
