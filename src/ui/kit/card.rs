//! Draws a list of cards, and redraws only those that changed.

use leptos::prelude::*;

use super::button::{coins, truth};
use super::{Art, Card, Line, Page, buttons, chart, field};
use crate::ui::Ui;
use crate::ui::art::{Emblem, Face, Icon};
use crate::ui::list::{list, passing_memo};

#[component]
pub fn Cards(page: Memo<Page>) -> impl IntoView {
    let ui = Ui::get();
    let keys = move || page.with(|page| page.cards.iter().map(|card| card.key.clone()).collect::<Vec<_>>());
    let row = move |key: String| {
        // This can run once more after its card has gone.
        let data = passing_memo(move || page.try_read()?.cards.iter().find(|card| card.key == key).cloned());
        (move || data.get().map(|data| card(ui, data))).into_any()
    };
    view! { <div class="cards">{list(keys, row)}</div> }
}

fn card(ui: Ui, card: Card) -> AnyView {
    let Card { look, tone, title, mut controls, count, .. } = card.clone();
    if look == "heading" {
        return view! { <h2 class="heading">{title}<small>{card.aside}</small></h2> }.into_any();
    }
    let later_controls = controls.split_off(controls.len().min(1));
    let has_head = !title.is_empty();
    let class = ["card ", look, " ", tone.class(), if card.beckons { " beckon" } else { "" }].concat();
    let head = has_head.then(|| {
        view! {
            <div class="head">
                {lead(ui, &card)}
                <div class="controls">
                    {buttons(ui, controls)}
                    <b class="count">{count}</b>
                    {buttons(ui, later_controls)}
                </div>
            </div>
        }
    });
    let meter = card.meter.map(|(percent, tone)| {
        view! { <div class=["meter ", tone.class()].concat()><i style:width=format!("{percent}%") /></div> }
    });
    view! {
        <div class=class role=has_head.then_some("group") aria-label=has_head.then_some(title)>
            {head}
            {meter}
            {card.chart.map(chart::chart)}
            {(!card.coins.is_empty()).then(|| coins(card.coins))}
            {card.lines.into_iter().map(line).collect::<Vec<_>>()}
            <div class="fields">{card.fields.into_iter().map(|each| field::field(ui, each)).collect::<Vec<_>>()}</div>
            <div class="buttons">{buttons(ui, card.buttons)}</div>
        </div>
    }
    .into_any()
}

/// The picture and titles, as a button if they can be tapped.
fn lead(ui: Ui, card: &Card) -> AnyView {
    let art = match card.art {
        Art::None => ().into_any(),
        Art::Icon(name) => view! { <Icon name /> }.into_any(),
        Art::Emblem(key) => view! { <Emblem key /> }.into_any(),
        Art::Face(seed, mood) => view! { <Face seed mood /> }.into_any(),
    };
    let arrow = match card.is_chosen {
        Some(_) => Some("check"),
        None => (card.tap.is_some() && card.controls.is_empty()).then_some("next"),
    };
    let inside = view! {
        {art}
        <span class="titles">
            <b class="title">{card.title.clone()}</b>
            <small>{card.subtitle.clone()}</small>
        </span>
        <span class="aside">{card.aside.clone()}</span>
        {arrow.map(|name| view! { <Icon name /> })}
    }
    .into_any();
    match card.tap.clone() {
        Some(intent) => {
            let tap = move |_| ui.act(intent.clone());
            view! { <button class="lead" aria-pressed=card.is_chosen.map(truth) on:click=tap>{inside}</button> }.into_any()
        }
        None => view! { <div class="lead">{inside}</div> }.into_any(),
    }
}

fn line(Line { lead, text, value, tone }: Line) -> AnyView {
    view! {
        <p class=["line ", tone.class()].concat()>
            <small>{lead}</small>
            <span>{text}</span>
            <b>{value}</b>
        </p>
    }
    .into_any()
}
