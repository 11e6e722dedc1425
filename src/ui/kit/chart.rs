//! Quantities as pictures: a meter, and a small line chart.

use std::fmt::Write;

use leptos::prelude::*;

use super::{Live, Tone};

const HEIGHT: u64 = 100;

/// Decoration: a figure beside it says the same.
#[component]
pub fn Meter(#[prop(into)] percent: Live<u32>, #[prop(optional, into)] tone: Live<Tone>) -> impl IntoView {
    view! {
        <span class=move || format!("meter {}", tone.get().class())>
            <i style:width=move || format!("{}%", percent.get().min(100)) />
        </span>
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct ChartData {
    /// What it shows, for those who cannot see it.
    pub summary: String,
    pub points: Vec<u32>,
    /// The values at the bottom and at the top.
    pub bottom: u32,
    pub top: u32,
    /// Points to shade behind, such as winter's.
    pub shaded: Vec<bool>,
    /// Spread along the bottom.
    pub labels: Vec<String>,
}

impl ChartData {
    fn curve(&self) -> String {
        let span = u64::from(self.top.saturating_sub(self.bottom).max(1));
        let mut path = String::new();
        for (x, point) in self.points.iter().enumerate() {
            let rise = u64::from(point.saturating_sub(self.bottom)) * HEIGHT / span;
            _ = write!(path, "{}{x} {}", if x == 0 { 'M' } else { 'L' }, HEIGHT.saturating_sub(rise));
        }
        path
    }

    fn shade(&self) -> String {
        let shaded = (0..self.points.len()).filter(|&x| self.shaded.get(x) == Some(&true));
        shaded.map(|x| format!("M{x} 0h-1V{HEIGHT}h1z")).collect()
    }
}

#[component]
pub fn Chart(#[prop(into)] data: Live<ChartData>, tone: Tone) -> impl IntoView {
    move || {
        let data = data.get();
        let (curve, shade) = (data.curve(), data.shade());
        let area = if curve.is_empty() { String::new() } else { format!("{curve}V{HEIGHT}H0z") };
        let frame = format!("0 0 {} {HEIGHT}", data.points.len().max(2) - 1);
        view! {
            <div class=format!("chart {}", tone.class()) role="img" aria-label=data.summary>
                <svg viewBox=frame preserveAspectRatio="none">
                    <path class="shade" d=shade />
                    <path class="area" d=area />
                    <path class="curve" d=curve />
                </svg>
                <div>
                    {data.labels.into_iter().map(|label| view! { <small prop:textContent=label /> }).collect_view()}
                </div>
            </div>
        }
    }
}
