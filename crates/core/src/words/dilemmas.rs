//! The dilemmas, and their two answers. The second is the default.

use super::{Named, outcomes};
use crate::village::{Dilemma, Village};

/// Title, question, first answer and default answer.
#[rustfmt::skip]
fn text(dilemma: Dilemma) -> [&'static str; 4] {
    use Dilemma::*;
    match dilemma {
        Refugees => ["Two at the gate", "They have walked for nine days from a village that fell. They do not say how.", "Feed them and take them in", "Keep the gate shut"],
        Tinker => ["The tinker", "A smith with a cart and a bad knee would settle here, if her debts were paid.", "Pay her debts", "Wish her luck"],
        Hermit => ["The hermit", "A holy man has come down from the hills. He is very wise, and never stops telling people.", "Give him a bed", "Send him back up"],
        Wedding => ["A wedding", "Two of your people want to marry, and their cousins in three valleys want to come.", "Invite everyone", "Keep it small"],
        Feast => ["Full to the rafters", "The food will not keep. The cook has an idea, and it involves all of it.", "Hold a feast", "Pack it tighter"],
        SeedCorn => ["The seed corn", "The only full sacks left are next year's sowing.", "Eat it", "Guard it"],
        Rations => ["Short rations", "The food is low. It would last longer in smaller bowls.", "Cut the rations", "Fill the bowls"],
        Rats => ["Rats", "Something moves in the granary at night. A child on the road is selling kittens.", "Buy the kittens", "Set traps"],
        OldGrove => ["The old grove", "The best timber in the valley stands in a ring, and nothing sings there.", "Fell it", "Leave it standing"],
        Fences => ["The fences", "The woodpile is low, and the fields are ringed with good dry rails.", "Burn the fences", "Share the hearths"],
        Bonfire => ["Midsummer", "The young ones want a fire that the gods can see from home.", "Pile it high", "A small one"],
        WhiteStag => ["The white stag", "Your hunters have it cornered. It is looking at them as if it knew their names.", "Take it", "Lower the bows"],
        Wolves => ["Wolves", "A pack has moved into the woods, and nobody will go past the first trees.", "Everyone hunts tonight", "Wait for them to move on"],
        CaveIn => ["The roof groans", "Dust is sifting from the main gallery of the mine.", "Prop it up", "Close the gallery"],
        BrightSeam => ["A bright seam", "A miner has found a yellow thread in the rock. It leads away from the ore.", "Follow it", "Keep to the ore"],
        Idol => ["The idol", "The quarry has given up a squat stone figure with a hammer. A collector is interested.", "Sell it", "Stop work and honour it"],
        Masterwork => ["A better edge", "The smith has a new way to temper steel, and needs ore to ruin first.", "Let them try", "Keep to what works"],
        Finery => ["A lady's order", "A steward has come for your best cloth, with a heavy purse.", "Sell it", "Our own backs first"],
        Strike => ["Tools down", "They are sitting in the lane with their arms folded. They want a rest, and to be asked nicely.", "Give them their rest", "Order them back"],
        Scapegoat => ["Someone to blame", "The crowd has decided that it is all the fault of the one who knows best.", "Let them drive that one out", "Stand in the doorway"],
        NightWork => ["By torchlight", "The builders say that they could finish tonight, if everyone carried.", "Light the torches", "It can wait"],
        Knocking => ["Knocking", "The diggers have heard three knocks from below. Then, politely, three more.", "Dig towards it", "Dig round it"],
        Humming => ["The humming", "The wires could carry more. They would sing all night.", "Let them sing", "Let people sleep"],
        Prophet => ["The prophet", "A stranger knows just where the coming blow will fall. Knowledge has its price.", "Pay", "Let him preach for free"],
        Drills => ["Drills", "An old soldier wants everyone to practise for the worst, after work.", "Ring the bell", "They have enough to do"],
        Scholar => ["The scholar", "She has read a book on every trade, and will lecture for a fee.", "Hire her", "Borrow a book"],
        Summons => ["A summons", "The duke has heard of your best worker. He will pay for them, or be paid for the insult.", "Let them go", "Pay for the insult"],
        Tolls => ["The bridge", "Every cart in the valley crosses your bridge. It has never had a gate.", "Charge a toll", "Leave it open"],
        Lodgers => ["Three to a bed", "Every cottage is full, and someone snores.", "Build partitions", "They will get used to it"],
        Pilgrims => ["Pilgrims", "Word has spread that the Harvest Mother loves this place. The pilgrims are many, and hungry.", "Feed them all", "Point them onwards"],
        Penance => ["The milestone", "It has fallen on its face, and no cart has come since.", "Gild it and set it up", "Let it lie"],
        Brawl => ["A brawl", "It began over a stool. Now there are no stools.", "New stools and a round for all", "Shut the tavern a while"],
    }
}

impl Named for Dilemma {
    fn wording(self) -> (&'static str, &'static str) {
        let [title, question, ..] = text(self);
        (title, question)
    }
}

pub fn default_answer(dilemma: Dilemma) -> &'static str {
    text(dilemma)[3]
}

/// The answers to the waiting dilemma, each with what it would do besides costing its price.
pub fn answers(village: &Village) -> Vec<(&'static str, Vec<String>)> {
    let Some(question) = village.question() else { return Vec::new() };
    let labels = text(question.dilemma).into_iter().skip(2);
    labels
        .zip(question.dilemma.row().answers)
        .map(|(label, does)| (label, outcomes(does, question.stature)))
        .collect()
}
