//! Why a command cannot be given.

use super::{Named, Phrase, circuit, place, t};
use crate::game::{LONGEST_NAME, Refusal};
use crate::village::{self, Post, Unlock};

pub fn refusal(refusal: &Refusal) -> Phrase {
    match refusal {
        Refusal::Village(refusal) => village_refusal(*refusal),
        Refusal::Circuit(refusal) => circuit::refusal(refusal),
        Refusal::LacksLegacy(missing) => t!(refusal.lacks_legacy, missing = *missing),
        Refusal::NameTooLong => t!(refusal.name_too_long, most = LONGEST_NAME),
        Refusal::Already => t!(refusal.already),
        Refusal::InOpening => t!(refusal.in_opening),
        Refusal::InWinter => t!(refusal.in_winter),
        Refusal::NotAtThisPace => t!(refusal.not_at_this_pace),
        Refusal::NoNightLeft => t!(refusal.no_night_left),
        Refusal::StillAlive => t!(refusal.still_alive),
        Refusal::AgeClosed => t!(refusal.age_closed),
        Refusal::BeaconUnbuilt => t!(refusal.beacon_unbuilt),
        Refusal::NodeLimit => t!(refusal.node_limit),
        Refusal::Emigrants(places) => t!(refusal.emigrants, places = *places),
        Refusal::OutOfStep => t!(refusal.out_of_step),
        Refusal::QatAsleep => t!(refusal.qat_asleep),
    }
}

fn village_refusal(refusal: village::Refusal) -> Phrase {
    use village::Refusal::*;
    match refusal {
        Lacks(good, missing) => t!(good.lacking, of = good, missing),
        NoRoom(good) => t!(refusal.no_room, good = good.noun()),
        Locked(lock) => unlock(lock),
        LacksAmperage(missing) => t!(refusal.lacks_amperage, missing),
        NobodyAt(Post::Forager) => t!(refusal.nobody_free),
        NobodyAt(post) => t!(refusal.nobody_at, place = place(post)),
        Dead => t!(refusal.dead),
        Gone => t!(refusal.gone),
        Already => t!(refusal.already),
        TopLevel => t!(refusal.top_level),
        Queued => t!(refusal.queued),
        QueueFull => t!(refusal.queue_full),
        NothingQueued => t!(refusal.nothing_queued),
        NotBuilt => t!(refusal.not_built),
        Boarded => t!(refusal.boarded),
        PostsFull => t!(refusal.posts_full),
        NoDigging => t!(refusal.no_digging),
        NoBed => t!(refusal.no_bed),
        Angry => t!(refusal.angry),
        LastVillager => t!(refusal.last_villager),
        SoldOut => t!(refusal.sold_out),
        Glutted => t!(refusal.glutted),
        TooLittle => t!(refusal.too_little),
        NoOrderSlot => t!(refusal.no_order_slot),
        OrdersCross => t!(refusal.orders_cross),
        NoOmen => t!(refusal.no_omen),
        NoPlot(building) => t!(refusal.no_plot, building = building.noun()),
        Unfit(ground) => t!(ground.unfit, of = ground),
        TakenBy(building) => t!(refusal.taken_by, building = building.noun()),
        Apart(building) => t!(refusal.apart, building = building.noun()),
        NothingThere => t!(refusal.nothing_there),
        NoPeril => t!(refusal.no_peril),
        NoRoute => t!(refusal.no_route),
        JoinsCurrents => t!(refusal.joins_currents),
        Forbidden(trial) => t!(refusal.forbidden, trial = trial.noun()),
        NoTrial => t!(refusal.no_trial),
        NoEffect => t!(refusal.no_effect),
    }
}

pub(super) fn unlock(unlock: Unlock) -> Phrase {
    match unlock {
        Unlock::Always => t!(unlock.always),
        Unlock::After(building) => t!(unlock.after, building = building.noun()),
        Unlock::Year(year) => t!(unlock.year, year),
        Unlock::Perk(perk) => t!(unlock.perk, perk = perk.name()),
        Unlock::Depth(metres) => t!(unlock.depth, metres),
    }
}
