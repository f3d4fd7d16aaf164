//! Line charts as inline SVG.

use anyhow::Result;
use plotters::prelude::*;

use super::{escape, number};
use crate::outcome::{Chart, Line};

const SIZE: (u32, u32) = (540, 270);
/// Okabe and Ito's palette, which colour-blind readers can tell apart.
const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(230, 159, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(213, 94, 0),
    RGBColor(86, 180, 233),
];

pub fn figure(chart: &Chart) -> Result<String> {
    let key = |line: &Line| {
        let RGBColor(red, green, blue) = COLOURS[line.colour];
        let last = short(line.days.last().copied().unwrap_or(0.0));
        let swatch = format!("<i style=\"background:rgb({red},{green},{blue})\"></i>");
        format!("<li>{swatch}{} <b>{last}</b></li>", escape(line.name))
    };
    let legend: String = chart.lines.iter().map(key).collect();
    let title = escape(&chart.title);
    let svg = svg(chart)?.replacen("<svg", &format!("<svg role=\"img\" aria-label=\"{title}\""), 1);
    Ok(format!("<figure><figcaption>{title}</figcaption>{svg}<ul>{legend}</ul></figure>\n"))
}

fn svg(chart: &Chart) -> Result<String> {
    let values = chart.lines.iter().flat_map(|line| &line.days);
    let (low, high) = values.fold((0f64, 0f64), |(low, high), &it| (low.min(it), high.max(it)));
    let margin = if high > low { (high - low) * 0.04 } else { 1.0 };
    let heights = if low < 0.0 { low - margin } else { 0.0 }..high + margin;
    let days = chart.lines.first().map_or(0, |line| line.days.len()).max(2);

    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        let mut plot = ChartBuilder::on(&area)
            .margin(10)
            .x_label_area_size(38)
            .y_label_area_size(52)
            .build_cartesian_2d(0.0..days as f64, heights)?;
        plot.configure_mesh()
            .light_line_style(TRANSPARENT)
            .max_light_lines(1)
            .bold_line_style(RGBColor(228, 231, 235))
            .axis_style(RGBColor(150, 156, 165))
            .label_style(("sans-serif", 15))
            .x_labels(8)
            .y_labels(7)
            .x_desc("Day")
            .x_label_formatter(&|&day| number(day))
            .y_label_formatter(&|&value| short(value))
            .draw()?;
        for line in &chart.lines {
            let points = (1..).map(f64::from).zip(line.days.iter().copied());
            plot.draw_series(LineSeries::new(points, COLOURS[line.colour].stroke_width(2)))?;
        }
        area.present()?;
    }
    Ok(svg)
}

/// With a suffix for thousands and above.
pub fn short(value: f64) -> String {
    let scales = [(1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")];
    let (scale, suffix) = scales.into_iter().find(|it| value.abs() >= it.0).unwrap_or((1.0, ""));
    number(value / scale) + suffix
}
