"""Words that each way's accusations tend to draw on. One is only a hint; they match in any inflection."""

from engine.text.lexicon import words

MEANS = words("""
    ability able accurate aim amateur anatomy apprentice archery axle ballistics barrel battery bench biology blast bow
    bulldozer burn bypass calibre canister carve cement chipper circuit clone coil combat compressor computer concrete
    container crack crate custom deadlift decade degree device digger dismantle dissolve diving dosage drain duplicate
    electric electrical electronics engineering engrave excavator explode extension firefighter fishing fit flask fuse
    gadget gallon generator goggles graduate grip harness herb hobby hoist homemade hose hunt identical industrial
    ingredient instruction jar judo jug kiln knack laboratory laser latch lathe lever lift litre manual master mechanism
    medical medicine memory mimic mould muscle odourless operate overdose ox padlock parachute physics pilot portable
    potion precision prescription printer pulley pump range refrigerated rent restore rifle rubber sail sample saw scale
    science seal serrated sew shooting signature sleight smelt solder solvent special specialist stopwatch strength
    supply swing talent tank target tasteless technician timer torque tractor train trench tunnel undetectable valve
    veteran voltage weigh weld wrestle
""")

MOTIVE = words("""
    accuse alimony allowance ambition ashamed audition bank banish bench betray bid blame boss bribe broke budget
    business buyer career cheat claim collateral competitor complain complaint contract cost court covet credit creditor
    crush curse custody damages deadline deal debt defeat demolish deposit disgrace disown due earn eviction expensive
    expose fail fame fee finance fired fraud fund gamble greed greedy grievance heartbroken humiliate income insult
    interest invest investment invoice jilt lease legacy livelihood loser loss marriage merger nominate overdraft
    overdue overlook owner parasite partnership patent pawn payment plagiarise poor price pride profit quiet ranking
    refund reject rent replace reputation resign retire richer rumour salary scandal season selling settlement shame
    shareholder shut silence slap slight sole spite sponsor star succeed successor sue swindle tax tenure testify threat
    unpaid vote wage wealth wealthy worth wreck
""")

OPPORTUNITY = words("""
    absence access afterwards ahead alarm arrive back bang beforehand blackout break curfew curtain delay deliver detour
    distract doorway dusk earlier early entrance errand exit fetch floor gap guard hatch hidden hurry inside interval
    intermission keyhole landing later linger log moment neighbouring nightcap overlook parked passage patrol pinged
    present receipt rush scream shadow shift shortcut sign signed skip splash staff stay suddenly tab ticket timestamp
    tray trail unlocked unnoticed unseen vent visit visitor wait wander whereabouts
""")
