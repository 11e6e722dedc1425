//! The hardship to come, and all that shapes this village.

use emberwire_core::game::Game;
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Good, Source, TICKS_A_YEAR, Verdict};
use emberwire_core::words::village_name;
use leptos::prelude::*;

use super::fate::{NextTrials, Occasions};
use crate::ui::kit::{Card, Chart, ChartData, Facts, Heading, Line, List, Sheet, Tone, use_ui, wording};
use crate::words::t;

const YEARS_CHARTED: u32 = 8;
const YEARS_LISTED: u32 = 4;

#[component]
pub fn AlmanacSheet() -> impl IntoView {
    let ui = use_ui();
    let subtitle = move || {
        t!(ui.village.almanac.about, name = village_name(&ui.game()), year = ui.game().village().year())
    };
    let hardship = move || ui.game().village().survey().hardship();
    let aside = move || wording::percent(hardship());
    let land = ui.game_untracked().village().land();
    view! {
        <Sheet title=t!(ui.village.almanac.title) subtitle>
            <NextTrials />
            <Heading text=t!(ui.village.almanac.the_rest) />
            <Card icon="hardship" title=t!(ui.village.hardship.title) aside>
                <Chart data=move || curve(&ui.game()) tone=Tone::Bad />
                <Line text=move || t!(ui.village.hardship.about, percent = hardship()) />
            </Card>
            <Facts title=t!(ui.village.almanac.years_ahead) rows=move || years_ahead(&ui.game()) />
            <Card title=land.name() subtitle=land.about()>
                <Line text=phrases::land_effects(land) />
                <Line text=phrases::land_rule(land) />
            </Card>
            <List each=move || ui.game().village().boons().to_vec() key=|boon| boon.key() let:boon>
                <Card
                    title=boon.name()
                    subtitle=phrases::boon_effects(boon)
                    aside=t!(ui.village.almanac.boon)
                />
            </List>
            <List each=move || ui.game().village().relics().to_vec() key=|relic| relic.key() let:relic>
                <Card title=relic.name() subtitle=phrases::relic_effects(relic) aside=t!(ui.village.almanac.relic) />
            </List>
            <Facts title=t!(ui.village.almanac.aftermath) rows=move || aftermaths(&ui.game()) />
            <Occasions />
        </Sheet>
    }
}

/// From the founding, with the present year shaded.
fn curve(game: &Game) -> ChartData {
    let (present, survey) = (game.village().year(), game.village().survey());
    let last = present + YEARS_CHARTED;
    let points: Vec<_> = (1..=last).map(|year| survey.hardship_in_year(year)).collect();
    ChartData {
        summary: t!(ui.village.hardship.curve, percent = survey.hardship_in_year(last), year = last),
        bottom: 0,
        // A trial's year is harder than the one after it.
        top: points.iter().copied().max().unwrap_or_default(),
        points,
        shaded: (1..=last).map(|year| year == present + 1).collect(),
        labels: [1, last].map(|year| t!(ui.village.hardship.year, year)).into(),
    }
}

/// When each begins, what is first needed in it, and its hardship.
fn years_ahead(game: &Game) -> Vec<(String, String)> {
    let (present, survey) = (game.village().year(), game.village().survey());
    let row = |year: u32| {
        let when = wording::due(game, (year - 1) * TICKS_A_YEAR);
        let goods =
            Phrase::and(Good::all().filter(|good| good.needed_from_year() == Some(year)).map(Named::noun));
        let name = if goods.is_empty() {
            t!(ui.village.almanac.year, year, when)
        } else {
            t!(ui.village.almanac.year_of_need, year, when, goods)
        };
        (name, wording::percent(survey.hardship_in_year(year)))
    };
    (present + 1..=present + YEARS_LISTED).map(row).collect()
}

fn aftermaths(game: &Game) -> Vec<(String, String)> {
    let row = |each: &Verdict| {
        (phrases::source(Source::Verdict(*each)), phrases::aftermath(each.trial, each.is_won))
    };
    wording::rows(game.village().verdicts().iter().map(row).collect())
}
