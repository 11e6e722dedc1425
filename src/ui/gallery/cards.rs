use leptos::prelude::*;

use crate::ui::kit::{
    Card, Chart, ChartData, Emblem, Entry, Face, Facts, Frame, Heading, Line, Meter, Note, Panel, Picture,
    Tone,
};

#[component]
pub fn Cards() -> impl IntoView {
    let text = String::from;
    let is_chosen = RwSignal::new(true);
    let chart = move || ChartData {
        summary: text("A curve that climbs"),
        points: vec![10, 30, 20, 50, 45, 90],
        top: 100,
        shaded: vec![false, false, true],
        labels: vec![text("then"), text("now")],
        ..ChartData::default()
    };
    view! {
        <Heading text=text("Heading") aside=text("its aside") />
        <Note text=text("A note stands between cards.") />
        <Note text=text("A spoken note is somebody’s words.") spoken=true />
        <Card icon="farm" title=text("Card") subtitle=text("Its subtitle") aside=text("Aside")>
            <Line text=text("A line.") />
            <Line text=text("A good line.") tone=Tone::Good />
            <Line text=text("A quiet line.") tone=Tone::Quiet />
        </Card>
        <Card title=text("Card to tick") chosen=is_chosen on_press=move || *is_chosen.write() ^= true>
            <Picture slot>
                <Face seed=7 mood=80 />
            </Picture>
        </Card>
        <Card title=text("Card that beckons") beckons=true on_press=|| ()>
            <Picture slot>
                <Emblem key="harvest" />
            </Picture>
        </Card>
        <Card icon="warning" title=text("Notice") frame=Frame::Notice tone=Tone::Bad>
            <Meter percent=60_u32 tone=Tone::Gold />
        </Card>
        <Card title=text("Chart")>
            <Chart data=chart tone=Tone::Bad />
        </Card>
        <Facts title=text("Facts") rows=vec![(text("A name"), text("12")), (text("Another"), text("+3"))] />
        <Panel frame=Frame::Table>
            <Entry lead=text("09:15") text=text("An entry in a panel.") />
            <Entry lead=text("10:30") text=text("A bad one.") tone=Tone::Bad />
        </Panel>
    }
}
