//! An outcome as one self-contained HTML page, or as text.

mod chart;
mod tables;

use std::fmt::Write;

use anyhow::Result;

use crate::Scenario;
use crate::outcome::{Chart, Outcome};
use tables::Table;

const STYLE: &str = include_str!("style.css");

pub fn html(scenario: &Scenario, settings_name: &str, outcome: &Outcome) -> Result<String> {
    let Scenario { game, seed, bots, days, .. } = scenario;
    let (title, bots) = (game.title(), number(f64::from(*bots)));
    let settings = escape(settings_name);
    let mut page = format!(
        "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <title>{title}: balance report</title><style>{STYLE}</style></head><body><main>\n\
         <h1>{title}: balance report</h1>\n\
         <p>{bots} bots played {days} game days under <code>{settings}</code>, with seed {seed}. \
         The rules are the programs' own. Prices, demand and the bots' behaviour are \
         <a href=\"#assumptions\">assumptions</a>, so this compares settings and forecasts \
         nothing.</p>\n<dl>"
    );
    for fact in &outcome.facts {
        write!(page, "<div><dt>{}</dt><dd>{}</dd></div>", fact.name, chart::short(fact.value))?;
    }
    page += "</dl>\n";
    page += &charts("Supply", &outcome.supply)?;
    page += &charts("Sinks", &outcome.sinks)?;
    page += &charts("Income by strategy", &outcome.income)?;
    page +=
        "<p>Net income is what a bot received less what it spent. Its NFTs count as nothing.</p>";
    page += &table(&tables::strategies(outcome));
    page += &charts("Inequality", &outcome.inequality)?;
    page += "<h2>Features</h2><p>A return counts only up to the last day. A use paid back if it \
             returned more than it cost.</p>";
    page += &table(&tables::features(outcome));
    page += "<h2>Books</h2><p>These were equal, to the base unit, at the end of every day.</p>";
    page += &table(&tables::balances(outcome));
    page += "<h2 id=\"assumptions\">Assumptions</h2>\
             <p>Change one with <code>--assume NAME=NUMBER</code>.</p>";
    page += &table(&tables::assumptions(outcome));
    Ok(page + "</main></body></html>\n")
}

/// The facts and the two main tables, without their notes.
pub fn text(outcome: &Outcome) -> String {
    let facts = outcome.facts.iter().map(|fact| format!("{}: {}\n", fact.name, number(fact.value)));
    let mut text: String = facts.collect();
    for Table { rows, .. } in [tables::strategies(outcome), tables::features(outcome)] {
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
        let widths: Vec<usize> = (0..rows[0].len() - 1).filter_map(width).collect();
        text.push('\n');
        for row in &rows {
            text += &format!("{:<1$}", row[0], widths[0]);
            text.extend(row.iter().zip(&widths).skip(1).map(|(it, wide)| format!("  {it:>wide$}")));
            text.push('\n');
        }
    }
    text
}

fn charts(heading: &str, charts: &[Chart]) -> Result<String> {
    let figures: String = charts.iter().map(chart::figure).collect::<Result<_>>()?;
    Ok(format!("<h2>{heading}</h2><div class=\"charts\">{figures}</div>\n"))
}

fn table(Table { rows, numbers }: &Table) -> String {
    let row = |(place, row): (usize, &Vec<String>)| {
        let tag = if place == 0 { "th" } else { "td" };
        let cell = |(column, text): (usize, &String)| {
            let class = if numbers.contains(&column) { " class=\"number\"" } else { "" };
            format!("<{tag}{class}>{}</{tag}>", escape(text))
        };
        format!("<tr>{}</tr>\n", row.iter().enumerate().map(cell).collect::<String>())
    };
    let rows: String = rows.iter().enumerate().map(row).collect();
    format!("<div class=\"table\"><table>{rows}</table></div>\n")
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Three significant digits at least, with thousands grouped.
fn number(value: f64) -> String {
    let size = value.abs();
    let places = if size < 1e-9 { 0 } else { (2.0 - size.log10().floor()).max(0.0) as usize };
    let plain = format!("{size:.places$}");
    let (whole, fraction) = plain.split_once('.').unwrap_or((&plain, ""));
    let mut text = String::from(if value <= -1e-9 { "−" } else { "" });
    for (place, digit) in whole.chars().enumerate() {
        if place > 0 && (whole.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    match fraction.trim_end_matches('0') {
        "" => text,
        fraction => format!("{text}.{fraction}"),
    }
}
