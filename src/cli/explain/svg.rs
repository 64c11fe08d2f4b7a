//! An explanation as a figure. Its text is all ours, with no character that XML must escape.

use super::wording::{ending, more, width, wrap};
use super::{Explanation, Row};
use itertools::Itertools;

// Lengths are in pixels, for a 13px monospace font.
const CHAR: usize = 8;
const LINE: usize = 20;
const MARGIN: usize = 20;
const NAME_COLUMN: usize = 40;
const MORE_COLUMN: usize = 12 * CHAR;
const BOX_HEIGHT: usize = 24;
const GAP: usize = 8;
const ROW_PITCH: usize = 60;
const ROW_WIDTHS: (usize, usize) = (360, 800);
const MAX_BOXES: usize = 12;

const INK: &str = "#1f2328";
const GREY: &str = "#59636e";
const ORANGE: &str = "#bc4c00";

pub fn svg(explanation: &Explanation) -> String {
    let Explanation {
        title,
        legend,
        rows,
        shows_every_route,
        route,
        answer,
        ..
    } = explanation;
    let shown: Vec<Vec<usize>> = choose_nodes(rows);
    let widths = rows
        .iter()
        .zip(&shown)
        .map(|(row, nodes)| nodes.len() * pitch(row));
    let rows_width: usize = widths.fold(ROW_WIDTHS.0, usize::max);
    let hides_nodes: bool = rows
        .iter()
        .zip(&shown)
        .any(|(row, nodes)| nodes.len() < row.nodes.len());
    let inner_width: usize = NAME_COLUMN + rows_width + if hides_nodes { MORE_COLUMN } else { 0 };

    let mut figure = Figure {
        elements: Vec::new(),
        y: MARGIN,
    };
    figure.paragraph(std::slice::from_ref(title), r#"font-weight="bold""#);
    let key: &str = match shows_every_route {
        _ if route.is_empty() => "",
        true => " Every fastest route is orange, whether or not its moves discovered anything.",
        false => " The best route is orange.",
    };
    let legend: String =
        format!("{legend} An arrow comes from the state that discovered its target.{key}");
    figure.paragraph(
        &wrap(legend.split(' '), inner_width / CHAR),
        &format!(r#"fill="{GREY}""#),
    );
    figure.y += LINE;
    let mut above: Vec<(usize, usize)> = Vec::new();
    for (row, nodes) in rows.iter().zip(&shown) {
        above = figure.row(row, nodes, &above, rows_width);
    }
    figure.y -= LINE;
    figure.paragraph(&ending(route, answer, inner_width / CHAR), "");

    // Its own white card keeps it legible whatever the page's colour.
    let (w, h) = (inner_width + 2 * MARGIN, figure.y + MARGIN);
    let heads = [("plain", GREY), ("route", ORANGE)].map(|(id, colour)| {
        format!(r#"<marker id="{id}" markerUnits="userSpaceOnUse" markerWidth="8" markerHeight="8" refX="6" refY="4" orient="auto"><path d="M0 0L8 4L0 8z" fill="{colour}"/></marker>"#)
    });
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}" viewBox="0 0 {w} {h}" role="img" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="13" fill="{INK}">
<title>{title}</title>
<defs>{}</defs>
<rect width="{w}" height="{h}" rx="8" fill="#ffffff"/>
{}
</svg>"##,
        heads.concat(),
        figure.elements.join("\n")
    )
}

/// For each row, the places of the nodes to draw, in the order that keeps arrows from
/// crossing. A wide row keeps the routes and what is around them.
/// No node is drawn without its discoverer.
fn choose_nodes(rows: &[Row]) -> Vec<Vec<usize>> {
    // A chain from top to bottom, so that no row is empty where the route does not reach.
    let mut chain: Vec<usize> = vec![0; rows.len()];
    chain[rows.len() - 1] = rows[rows.len() - 1].route_places().next().unwrap_or(0);
    for depth in (1..rows.len()).rev() {
        chain[depth - 1] = rows[depth].nodes[chain[depth]].parent;
    }
    let mut above: Vec<usize> = vec![0];
    let choose = |(row, chained): (&Row, usize)| {
        let children = |&parent: &usize| {
            row.nodes
                .iter()
                .positions(move |node| node.parent == parent)
        };
        let candidates: Vec<usize> = above.iter().flat_map(children).collect();
        let focus: usize = row.route_places().next().unwrap_or(chained);
        let middle: usize = candidates.iter().position(|&i| i == focus).unwrap_or(0);
        let is_needed = |i: usize| i == chained || row.nodes[i].route_parents.is_some();
        let nearest = (0..candidates.len())
            .sorted_by_key(|&i| (!is_needed(candidates[i]), i.abs_diff(middle)))
            .take(MAX_BOXES.min(ROW_WIDTHS.1 / pitch(row)));
        above = nearest.sorted().map(|i| candidates[i]).collect();
        above.clone()
    };
    rows.iter().zip(chain).map(choose).collect()
}

/// The distance between the centres of a row's boxes.
fn pitch(row: &Row) -> usize {
    let longest: usize = row
        .nodes
        .iter()
        .map(|node| width(&node.label))
        .fold(3, usize::max);
    (longest + 1) * CHAR + GAP
}

/// The elements so far, and where the next one's top goes.
struct Figure {
    elements: Vec<String>,
    y: usize,
}

impl Figure {
    fn text(&mut self, x: usize, style: &str, words: &str) {
        let baseline: usize = self.y + 17;
        self.elements.push(format!(
            r#"<text x="{x}" y="{baseline}" {style}>{words}</text>"#
        ));
    }

    fn paragraph(&mut self, lines: &[String], style: &str) {
        for line in lines {
            self.text(MARGIN, style, line);
            self.y += LINE;
        }
    }

    /// Into the current row. It curves, so that even a far-reaching arrow arrives from above.
    fn arrow(&mut self, from: usize, to: usize, style: &str) {
        let (top, bend, end) = (self.y + BOX_HEIGHT - ROW_PITCH, self.y - 22, self.y - 10);
        self.elements.push(format!(
            r#"<path d="M{from} {top}C{from} {bend} {to} {} {to} {end}v7" fill="none" {style}/>"#,
            bend - 2
        ));
    }

    /// Draws a row under the (place, centre) of each node `above`, and gives its own.
    fn row(
        &mut self,
        row: &Row,
        shown: &[usize],
        above: &[(usize, usize)],
        rows_width: usize,
    ) -> Vec<(usize, usize)> {
        let grey: String = format!(r#"fill="{GREY}""#);
        self.text(MARGIN, &grey, &row.name);
        if shown.len() < row.nodes.len() {
            self.text(
                MARGIN + NAME_COLUMN + rows_width + GAP,
                &grey,
                &more(row.nodes.len() - shown.len()),
            );
        }
        let (y, pitch) = (self.y, pitch(row));
        let left: usize = MARGIN + NAME_COLUMN + (rows_width - shown.len() * pitch + pitch) / 2;
        let centres: Vec<(usize, usize)> =
            shown.iter().copied().zip((left..).step_by(pitch)).collect();
        for &(place, x) in &centres {
            let node = &row.nodes[place];
            let (colour, thickness, head, fill) = match node.route_parents.is_some() {
                true => (ORANGE, 2.5, "route", "#ffe2bd"),
                false => (GREY, 1.0, "plain", "#f6f8fa"),
            };
            let dashes: &str = if row.is_summary {
                r#" stroke-dasharray="5 3""#
            } else {
                ""
            };
            let stroke: String = format!(r#"stroke="{colour}" stroke-width="{thickness}"{dashes}"#);
            let parents: &[usize] = node
                .route_parents
                .as_deref()
                .unwrap_or(std::slice::from_ref(&node.parent));
            for (count, parent) in parents.iter().dedup_with_count() {
                let Some((_, centre)) = above.iter().find(|(place, _)| place == parent) else {
                    continue;
                };
                // Moves between the same two states are drawn side by side.
                for i in 0..count {
                    let shift = |x: usize| x + 2 * GAP * i - GAP * (count - 1);
                    self.arrow(
                        shift(*centre),
                        shift(x),
                        &format!(r#"{stroke} marker-end="url(#{head})""#),
                    );
                }
            }
            let w: usize = pitch - GAP;
            self.elements.push(format!(
                r#"<rect x="{}" y="{y}" width="{w}" height="{BOX_HEIGHT}" rx="5" fill="{fill}" {stroke}/>"#,
                x - w / 2
            ));
            self.text(x, r#"text-anchor="middle""#, &node.label);
        }
        self.y += ROW_PITCH;
        centres
    }
}
