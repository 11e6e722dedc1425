//! The `village` of a version 1 save.

use emberwire_core::village::{Building, Deed, God, Good, Order, Perk, Post, Upgrade, Village, Villager};
use serde_json::{Value, json};

use super::Field;

pub fn check(village: &Village, saved: &Field) {
    saved.at("seed").is(village.seed());
    saved.at("land").is(village.land().key());
    saved.at("age").is(village.age());
    saved.at("perks").is_set(Perk::all().filter(|&perk| village.has_perk(perk)).map(Perk::key));
    saved.at("working_ticks").is(village.working_ticks());
    saved.at("stores").is_table(Good::all().map(|good| (good.key(), village.stock(good).hundredths())));
    saved.at("deeds").is_table(Deed::all().map(|deed| (deed.key(), village.deeds(deed))));
    saved.at("amperage").is(village.amperage());
    saved.at("can_dig").is(village.can_dig());
    hundredths(&saved.at("depth_centimetres"), village.depth_metres().into());
    people(village.villagers(), &saved.at("people").at("roll"));
    buildings(village, saved);
    temper(village, &saved.at("temper"));
    temple(village, &saved.at("temple"));
    market(village, &saved.at("market"));
    fate(village, &saved.at("fate"));
}

#[track_caller]
fn hundredths(saved: &Field, whole: i64) {
    saved.gives(saved.number() / 100, whole);
}

fn people(villagers: &[Villager], saved: &Field) {
    for (saved, villager) in saved.beside(villagers) {
        saved.at("id").is(villager.id().number());
        saved.at("seed").is(villager.seed());
        let mut traits = villager.traits().map(|nature| nature.key());
        saved.at("traits").is([traits.next(), traits.next()]);
        saved.at("post").is(post_key(villager.post()));
        saved.at("resting").is(villager.is_resting());
        saved.at("hungry").is(villager.is_hungry());
        saved.at("profession").is(villager.profession().map(|trade| trade.key()));
        saved.at("training").is(villager.training_ticks());
        hundredths(&saved.at("skill"), villager.skill_percent().into());
        let thousandths = saved.at("fatigue");
        thousandths.gives(thousandths.number().clamp(0, 1000) / 10, villager.fatigue_percent());
    }
}

fn post_key(post: Post) -> &'static str {
    match post {
        Post::Forager => "forager",
        Post::Builder => "builder",
        Post::Digger => "digger",
        Post::At(building) => building.key(),
        _ => panic!("version 1 has no {post:?}"),
    }
}

fn buildings(village: &Village, saved: &Field) {
    let sites = Building::all().map(|building| (building.key(), village.site(building)));
    let built = sites.filter(|(_, site)| site.level() > 0).map(|(key, site)| {
        (key, json!({ "level": site.level(), "wires": site.wires(), "boarded": site.is_boarded() }))
    });
    saved.at("sites").is(Value::from_iter(built));
    for (saved, &project) in saved.at("queue").beside(village.queue()) {
        saved.at("building").is(project.building().key());
        let (effort, labour) = (saved.at("effort"), village.labour(project.building()));
        effort.gives(effort.number() * 100 / i64::from(labour), village.progress_percent(project));
    }
}

fn temper(village: &Village, saved: &Field) {
    hundredths(&saved.at("discontent"), village.discontent().into());
    saved.at("lacking").is_set(Good::all().filter(|&good| village.lacks(good)).map(Good::key));
    let walkouts = saved.at("walkouts");
    walkouts.gives(village.population().min(1 << walkouts.number()), village.next_walkout());
}

fn temple(village: &Village, saved: &Field) {
    for god in God::all() {
        let favour = saved.at("favour");
        favour.gives(favour.get(god.key()).map_or(0, |saved| saved.number() / 100), village.favour(god));
    }
    saved.at("patron").is(village.patron().map(God::key));
    saved.at("ranks").is_table(Upgrade::all().map(|each| (each.key(), village.rank(each).into())));
    for (saved, demand) in saved.at("demands").beside(village.demands()) {
        saved.at("god").is(demand.god().key());
        saved.at("due").is(demand.due());
    }
}

fn market(village: &Village, saved: &Field) {
    for good in Good::all() {
        if let Some(stall) = saved.at("stalls").get(good.key()) {
            stall.at("history").is(village.price_history(good));
        }
    }
    for (saved, lot) in saved.at("lots").beside(village.lots()) {
        saved.at("good").is(lot.good().key());
        saved.at("for_sale").is(lot.is_for_sale());
        saved.at("units").is(lot.units());
        saved.at("each").is(lot.each().hundredths());
    }
    saved.at("caravan_leaves").is(village.caravan_leaves());
    people(village.recruits(), &saved.at("recruits"));
    for (saved, order) in saved.at("orders").beside(village.orders()) {
        saved.is(match *order {
            Order::SellAbove(good, percent) => json!({ "sell_above": [good.key(), percent] }),
            Order::BuyBelow(good, percent) => json!({ "buy_below": [good.key(), percent] }),
            Order::FillPosts => json!("fill_posts"),
            _ => panic!("version 1 has no {order:?}"),
        });
    }
}

fn fate(village: &Village, saved: &Field) {
    saved.at("boons").is(Vec::from_iter(village.boons().iter().map(|boon| boon.key())));
    saved.at("offer").is(Vec::from_iter(village.boon_offer().iter().map(|boon| boon.key())));
    for (saved, coming) in saved.at("omens").beside(village.omens()) {
        saved.at("omen").is(coming.omen().key());
        saved.at("due").is(coming.due());
    }
    let question = saved.get("question").map(|asked| (asked.at("dilemma").value, asked.at("due").value));
    saved.at("question").gives(question, village.dilemma().map(|(dilemma, due)| (dilemma.key(), due)));
    // An occasion with several effects is shown once, until the last of them ends.
    let passing = saved.at("passing");
    let last_end = passing.items().iter().map(|effect| effect.at("until").number()).max();
    passing.gives(last_end, village.occasions().iter().map(|&(_, until)| until).max());
}
