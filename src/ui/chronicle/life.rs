//! The page of a village that has ended: its epitaph, the chain of causes, and its charts.

use emberwire_core::game::Life;
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Grievance, Verdict};
use emberwire_core::words::life_name;
use leptos::prelude::*;

use crate::ui::kit::{Card, Chart, ChartData, Entry, Facts, Frame, Line, Note, Panel, Sheet, Tone};
use crate::ui::people::Likeness;
use crate::words::{say, t};

#[component]
pub fn LifeSheet(life: Life) -> impl IntoView {
    let (title, subtitle) = (life_name(&life), phrases::life_setting(&life));
    view! {
        <Sheet title subtitle>
            <LifePage life />
        </Sheet>
    }
}

#[component]
pub fn LifePage(
    life: Life,
    /// Follows the epitaph.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (epitaph, left) = (phrases::epitaph(&life), t!(ui.chronicle.life.left, blessings = life.legacy()));
    let fall = life.cause().map(|cause| view! { <Fall cause chain=phrases::chain_of_causes(&life) /> });
    let (peak, population, discontent) = (peak(&life), population_chart(&life), discontent_chart(&life));
    let memory = |(seed, text)| view! { <div class="vignette"><Likeness seed /><p prop:textContent=say(text) /></div> };
    let memories = phrases::memories(&life).into_iter().map(memory).collect_view();
    let verdict =
        |each: &Verdict| (say(each.trial.name()), t!(ui.village.trial.verdict, is_won = each.is_won));
    let verdicts: Vec<_> = life.verdicts().iter().map(verdict).collect();
    let boons = Phrase::and(life.boons().iter().map(|boon| boon.name()));
    view! {
        <Panel class="wide epitaph">
            <Note text=epitaph spoken=true />
            {memories}
            <Line text=left tone=Tone::Quiet />
        </Panel>
        {children.map(|children| children())}
        {fall}
        <Facts title=t!(ui.village.trial.heading) rows=verdicts />
        <Card title=t!(ui.chronicle.life.people) aside=peak>
            <Chart data=move || population.clone() tone=Tone::Good />
        </Card>
        <Card title=t!(ui.chronicle.life.discontent)>
            <Chart data=move || discontent.clone() tone=Tone::Bad />
        </Card>
        {(!boons.is_empty()).then(|| view! { <BoonsCard boons /> })}
    }
}

#[component]
fn Fall(cause: Grievance, chain: Vec<(Phrase, Phrase)>) -> impl IntoView {
    view! {
        <Card frame=Frame::Table title=t!(ui.chronicle.life.causes) aside=cause.name()>
            {chain.into_iter().map(|(lead, text)| view! { <Entry lead text /> }).collect_view()}
        </Card>
        <Card icon="hint" title=t!(ui.chronicle.life.lesson)>
            <Line text=phrases::lesson(cause) />
        </Card>
    }
}

#[component]
fn BoonsCard(boons: Phrase) -> impl IntoView {
    view! {
        <Card icon="boon" title=t!(ui.chronicle.life.boons)>
            <Line text=boons />
        </Card>
    }
}

/// "36 people at most".
pub fn peak(life: &Life) -> String {
    t!(ui.chronicle.life.peak, people = life.peak())
}

pub fn population_chart(life: &Life) -> ChartData {
    chart(life, peak(life), life.population().points(), life.peak())
}

fn discontent_chart(life: &Life) -> ChartData {
    chart(life, t!(ui.chronicle.life.discontent_chart), life.discontent().points(), 100)
}

fn chart(life: &Life, summary: String, points: &[u16], top: u32) -> ChartData {
    let labels = vec![t!(ui.chronicle.life.founding), say(phrases::years(life.working_ticks()))];
    let points = points.iter().copied().map(u32::from).collect();
    ChartData { summary, points, top, labels, ..ChartData::default() }
}
