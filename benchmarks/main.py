"""Runs the benchmark's sections and writes their tables into docs/performance.md."""

import argparse

import boxes_section
import cliff_sections
import cover_sections
import paths_sections
import plot_sections
import region_sections
import release_section
from measure import ROOT
from table import markdown

PAGE = ROOT / "docs" / "performance.md"
SECTIONS = {
    section.__name__: section
    for section in (
        cover_sections.cover,
        cover_sections.smaller,
        cover_sections.verify,
        cover_sections.kinds,
        cover_sections.scaling,
        boxes_section.boxes,
        plot_sections.plotting,
        plot_sections.compact,
        paths_sections.paths,
        paths_sections.limits,
        region_sections.catalan,
        region_sections.band,
        region_sections.scipy,
        paths_sections.judge,
        cover_sections.billion,
        cliff_sections.cliffs,
        cliff_sections.cliff_growth,
        cliff_sections.thin,
        cliff_sections.dense_memory,
        release_section.release,
    )
}


def replace_table(name: str, table: str) -> None:
    before, opening, rest = PAGE.read_text().partition(f"<!-- {name} -->\n")
    _, closing, after = rest.partition("<!-- end -->")
    if not closing:
        raise LookupError(f"{PAGE} has no place marked for the table {name}")
    PAGE.write_text(before + opening + table + closing + after)


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks/run", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(SECTIONS)}; by default all")
    names = parser.parse_args().sections or list(SECTIONS)
    if unknown := set(names) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(unknown)}")
    for name in names:
        rows = []
        for row in SECTIONS[name]():
            print(f"{name}: {' | '.join(row.values())}", flush=True)
            rows.append(row)
        replace_table(name, markdown(rows))


if __name__ == "__main__":
    main()
