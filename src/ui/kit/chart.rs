//! A small line chart.

use std::fmt::Write;

use leptos::prelude::*;

use super::Tone;

const HEIGHT: u32 = 100;

#[derive(Clone, Default, PartialEq)]
pub struct Chart {
    /// What it shows, for those who cannot see it.
    pub summary: String,
    pub points: Vec<u32>,
    /// The values at the bottom and at the top.
    pub range: (u32, u32),
    /// Points to shade behind, such as winter's.
    pub shaded: Vec<bool>,
    /// Spread along the bottom.
    pub labels: Vec<String>,
    pub tone: Tone,
}

impl Chart {
    pub fn new(summary: String, points: &[u16], top: u32, tone: Tone) -> Self {
        Self {
            summary,
            points: points.iter().map(|&point| point.into()).collect(),
            range: (0, top),
            tone,
            ..Self::default()
        }
    }

    pub fn labels(self, labels: Vec<String>) -> Self {
        Self { labels, ..self }
    }
}

pub(super) fn chart(Chart { summary, points, range: (bottom, top), shaded, labels, tone }: Chart) -> AnyView {
    let (mut line, mut shade) = (String::new(), String::new());
    for (x, point) in points.iter().enumerate() {
        let rise = u64::from(point.saturating_sub(bottom)) * u64::from(HEIGHT)
            / u64::from(top.saturating_sub(bottom).max(1));
        _ = write!(line, "{}{x} {}", if x == 0 { 'M' } else { 'L' }, u64::from(HEIGHT).saturating_sub(rise));
        if shaded.get(x) == Some(&true) {
            _ = write!(shade, "M{x} 0h-1V{HEIGHT}h1z");
        }
    }
    let area = if line.is_empty() { String::new() } else { format!("{line}V{HEIGHT}H0z") };
    let frame = format!("0 0 {} {HEIGHT}", points.len().max(2) - 1);
    view! {
        <div class=["chart ", tone.class()].concat() role="img" aria-label=summary>
            <svg viewBox=frame preserveAspectRatio="none">
                <path class="shade" d=shade />
                <path class="area" d=area />
                <path class="curve" d=line />
            </svg>
            <div>{labels.into_iter().map(|label| view! { <small>{label}</small> }).collect::<Vec<_>>()}</div>
        </div>
    }
    .into_any()
}
