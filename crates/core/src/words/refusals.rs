//! Why a command cannot be given.

use super::{Named, number, place};
use crate::game::{LONGEST_NAME, Refusal};
use crate::village::{self, Post, Unlock};

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Village(refusal) => return village_refusal(*refusal),
        Refusal::Circuit(refusal) => return super::circuit::refusal(refusal),
        Refusal::LacksLegacy(missing) => return format!("Needs {} more legacy blessings.", number(*missing)),
        Refusal::NameTooLong => return format!("A name can have {LONGEST_NAME} letters at most."),
        Refusal::Already => "That is so already.",
        Refusal::InOpening => "Finish founding the village first.",
        Refusal::InWinter => "Not in winter.",
        Refusal::NotAtThisPace => "Not at this pace.",
        Refusal::NoNightLeft => "There is none of tonight's winter left to put off.",
        Refusal::StillAlive => "Your village still stands.",
        Refusal::AgeClosed => "Light the Beacon in the age before it first.",
        Refusal::BeaconUnbuilt => "The Beacon must stand at its full height.",
        Refusal::QatAsleep => "Qat is not yet fully awake: finish Enlightenment.",
    }
    .into()
}

fn village_refusal(refusal: village::Refusal) -> String {
    use village::Refusal::*;
    match refusal {
        Lacks(good, missing) => return format!("Needs {} more {}.", number(missing), good.noun()),
        NoRoom(good) => return format!("No room for that much {}.", good.noun()),
        Locked(lock) => return unlock(lock),
        LacksAmperage(missing) => {
            return format!("Needs {} A more. Win maps in the circuit.", number(missing));
        }
        NobodyAt(Post::Forager) => "Nobody is free. Take someone off another post first.",
        NobodyAt(post) => return format!("Too few are at {}.", place(post)),
        Dead => "The village is gone.",
        Gone => "That is no longer there.",
        Already => "That is so already.",
        TopLevel => "It can go no higher.",
        Queued => "It is in the build queue.",
        QueueFull => "The build queue is full.",
        NothingQueued => "Nothing is being built.",
        NotBuilt => "It is not built yet.",
        Boarded => "It is boarded up.",
        PostsFull => "Too few posts are open. An upgrade adds more.",
        NoDigging => "A quick village does not dig.",
        NoBed => "No bed is free. Upgrade the cottages.",
        Angry => "Nobody joins an angry village.",
        LastVillager => "They are the last one here.",
        SoldOut => "There is not that much for sale.",
        Glutted => "Nobody wants that much just now.",
        TooLittle => "That is too little to trade.",
        NoOrderSlot => "No standing order is free. The trading post gives more.",
        OrdersCross => "It would buy back what the other order sells.",
        NoOmen => "No omen is on its way.",
    }
    .into()
}

pub(crate) fn unlock(unlock: Unlock) -> String {
    match unlock {
        Unlock::Always => "Open from the start.".into(),
        Unlock::After(building) => format!("Opens after the {}.", building.noun()),
        Unlock::Year(year) => format!("Opens in year {year}."),
        Unlock::Perk(perk) => format!("Opens with the {} perk.", perk.name()),
        Unlock::Depth(metres) => format!("Opens when the dig reaches {metres} m."),
    }
}
