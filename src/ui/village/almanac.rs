//! The hardship to come, and all that shapes this village.

use emberwire_core::village::{Good, TICKS_A_YEAR};
use emberwire_core::words::{self, Named};

use crate::ui::View;
use crate::ui::kit::{Card, Chart, Page, Tone};

const YEARS_AHEAD: u32 = 8;

pub fn almanac(view: &View) -> Page {
    let (village, survey) = (view.village, &view.survey);
    let (year, last) = (village.year(), village.year() + YEARS_AHEAD);
    let percent = |year| format!("{}%", words::number(survey.hardship_in_year(year)));
    let chart = Chart {
        summary: format!("Hardship climbs to {} by year {last}", percent(last)),
        points: (1..=last).map(|year| survey.hardship_in_year(year)).collect(),
        range: (0, survey.hardship_in_year(last)),
        shaded: (1..=last).map(|each| each == year + 1).collect(),
        labels: vec!["year 1".into(), format!("year {last}")],
        tone: Tone::Bad,
    };
    let now = format!("{}%", words::number(survey.hardship()));
    let curve = Card::icon("hardship", "Hardship")
        .aside(&now)
        .chart(chart)
        .line(&format!("Each villager needs {now} of what a founder did. It never stops growing."));

    let coming = |year: u32| {
        let needs: Vec<String> =
            Good::all().filter(|good| good.needed_from_year() == Some(year)).map(Named::noun).collect();
        let needs =
            if needs.is_empty() { String::new() } else { format!(": {} needed", words::list(&needs)) };
        (format!("Year {year}, {}{needs}", view.due((year - 1) * TICKS_A_YEAR)), percent(year))
    };
    let mut cards = vec![curve];
    cards.extend(Card::table("The years ahead", (year + 1..=year + 4).map(coming).collect()));
    let land = village.land();
    cards.push(Card::new("land", land.name()).subtitle(land.about()).line(&words::land_effects(land)));
    cards.extend(
        village.boons().iter().map(|&boon| {
            Card::new(boon.key(), boon.name()).aside("boon").subtitle(&words::boon_effects(boon))
        }),
    );
    cards.extend(
        village.occasions().into_iter().map(|(occasion, until)| super::fate::passing(view, occasion, until)),
    );
    Page::new("Almanac", cards).subtitle(&format!("{}, year {year}", words::village_name(view.game)))
}
