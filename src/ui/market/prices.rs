//! A good's price, now and over the year.

use emberwire_core::phrases::Number;
use emberwire_core::village::{Good, Village};
use leptos::prelude::*;

use crate::ui::kit::{Chart, ChartData, Tone, use_ui};
use crate::words::t;

/// "1.2 gold · 8% dearer".
pub fn price_line(village: &Village, good: Good) -> String {
    let now = i64::from(village.survey().middle_price(good).hundredths());
    let price = Number::hundredths(now);
    match now * 100 / i64::from(good.usual_price().hundredths()) - 100 {
        -4..=4 => t!(ui.market.price.usual, price),
        percent @ 5.. => t!(ui.market.price.dearer, price, percent),
        percent => t!(ui.market.price.cheaper, price, percent = -percent),
    }
}

#[component]
pub fn PriceChart(good: Good) -> impl IntoView {
    let ui = use_ui();
    let data = Memo::new(move |_| history(ui.game().village(), good));
    view! { <Chart data tone=Tone::Gold /> }
}

fn history(village: &Village, good: Good) -> ChartData {
    let now = village.survey().middle_price(good).hundredths();
    let points: Vec<u32> = village.price_history(good).iter().copied().chain([now]).collect();
    let (low, high) = points.iter().fold((now, now), |(low, high), &point| (low.min(point), high.max(point)));
    let gold = |hundredths: u32| Number::hundredths(hundredths.into());
    let summary = t!(ui.market.price.range, low = gold(low), high = gold(high));
    ChartData {
        labels: vec![summary.clone()],
        summary,
        points,
        bottom: low * 85 / 100,
        top: high * 105 / 100,
        ..ChartData::default()
    }
}
