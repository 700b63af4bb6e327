"""Plain cues: each implicates by itself.

Listings use the notation of `engine.text.phrases`, with classes from `things`. <victim> is any person but a Suspect.
"""

MEANS = """
    <weapon>, ice pick, lead pipe, tire|tyre iron, baseball|cricket bat, golf club, duct tape, zip tie
    sleeping pill|tablet|powder|draught, bolt|wire|glass cutter, piano|cheese wire, letter opener, lighter fluid
    grappling hook, fire extinguisher, rolling pin, frying pan, pepper spray, black belt, martial art, floor plan
    access|alarm|door|safe|security|admin|override code|card|pass|badge|login|right, the code, have .. access
    night vision, loaded dice, marked card|deck, getaway, jerry|gas|petrol can, blunt object|instrument, murder weapon
    know exactly|just|precisely how|which|where|what, know .. code|pin|schedule|route|layout|dose|allergy
    know where .. be|keep|hide, know .. allergic, know every .. <scene>|inch|tunnel|passage|camera|trail
    memorise|memorize, =pick|picks|picked|picking .. lock, crack .. safe|code, forge, forgery, hack, hotwire
    only <suspect>|he|she|i could|can|know|have, only one|person .. know|can|could|able|have|strong|tall|small|trained
    only one|person with, strong|tall|small|thin|big|skinny|long|heavy|sharp enough, enough to kill|drop|knock|stop|sink
    have the strength|skill|means|tool|training|muscle|expertise|equipment|gear|knowhow, degree|phd|diploma in, stab
    poison, shoot <victim>, strangle, drug <victim>|<owner>|the, spiked, bludgeon, electrocute, sharpen, tamper
    sabotage, rigged|rigging, rewire, disable, unscrew, loosen, sawed|sawing, cut .. brake|cable|wire|line|power|lock
    crack shot, chemistry, toxicology, karate, judo, untraceable, bare hand
    slip|put|pour|sprinkle|drop|stir .. in|into .. drink|glass|tea|coffee|soup|food|punch|wine|cup|champagne|cocoa|cake
    google|research|search|ask|read .. how much|long|deep, google|research|search .. how to, <owner> <tool> .. missing
    only .. <tool>, bloody .. <tool>, =poisonous, =flammable, =venomous, make .. copy|duplicate|replica|mould|mold
    do|copy|fake|imitate|practise|practice .. signature|handwriting|voice
    know how to pick|cut|crack|open|disable|shoot|fire|rig|tie|use|operate|get|break|drive|fly
    be a|an|the? trained|=former|retired|licensed|qualified? <trade>, use to be a|an <trade>, hunting bow, coat hanger
    be|come|arrive armed $, armed with a|an, armed and, heavily armed
"""

MOTIVE = """
    motive, grudge, revenge, vengeance, vendetta, payback, feud, rivalry, nemesis, enemy, jealous, jealousy, envy
    =rival, envious, hatred, despise, loathe, detest, resent, resentment, bitter about|over|since, furious, livid
    seethe, fuming, can|could not stand|bear, never forgive, not forgive, never|not .. get over, never like <victim>
    bad blood, get even, get back at, get rid of, have it in for, score to settle, settle .. score, axe to grind
    bone to pick, out to get, beef with, out of the way|picture, make .. pay
    want|wish|need .. dead|gone|ruined|destroyed|fired|silenced|quiet, want|need <victim> out, threaten
    blame <victim>|the, swear|vow|promise .. kill|ruin|destroy|pay|revenge|end, would|will kill|ruin|destroy|regret
    going to kill|ruin, have it coming, have .. reason, every|good reason, nothing to lose, inherit, heir, heiress
    inheritance, beneficiary, insurance, insure, prenup, take out .. policy, life policy
    in|of|from|over .. the|his|her|new =will, the|his|her|new|<owner> =will, next in line, stood|stands|=stand to
    benefit, profit, =gain|gains, cash in, payout, trust fund, owe, debt, broke $, be .. broke, bankrupt, bankruptcy
    loan shark, bookie, gambling problem|habit, go under|bust, foreclose, need|want|after .. <money>
    lose .. <money>|everything|job|business|house, get <owner>|the|all .. <prize> now|if|$, gets .. <prize>
    will|would get .. <prize>, want|covet .. <prize>, for himself|herself $, blackmail, affair, embezzle, skim
    cook the book, riding on, bet against, sleep with <victim>|<owner>|the, pass over, lose .. to <victim>|that|the
    not invited, not be invited
    be|get .. fired|sacked|dumped|jilted|demoted|humiliated|cheated|evicted|snubbed|disinherited|replaced|sued
    be|get .. =cut|written|kicked|thrown|forced out|off, now that .. gone|dead, with .. gone|dead $|<suspect>|he|she
    if .. die, <owner> secret $, <owner> <lover> .. leave|run|cheat|sleep|dump|kiss, hush money
    hate .. <victim>|gut|them, hate <suspect>, argue|fight|quarrel|row|argument with the? <victim>
"""

# Done by an outsider to a Suspect, these give the Suspect a motive.
WRONGS = """
    fire|sack|dump|jilt|demote|humiliate|evict|snub|disinherit|replace|sue|ban|blackmail|cheat|swindle|scam|con|ruin
    betray|insult|mock|bully|embarrass|reject|divorce|expose|report|threaten|bankrupt|frame|underpay|rob|destroy|fleece
    steal|take|marry|kiss|seduce|kill|wreck|break|sell|cancel|crash|burn|poach|bulldoze .. <owner>, run over|off
    about|going|planning|threatening|ready to tell|expose|reveal|publish|report|cut|sell|close|change|announce|go|turn
    find out, know about|what|<owner>, have dirt|proof|photo|evidence|something, cut|write|kick .. out|off, sleep with
    =beat, laugh at, turn .. down, pass .. over, leave .. for|everything|nothing, give <owner> .. to, take credit
    refuse, leave .. <prize> to, call .. fraud|hack|liar|idiot|talentless, catch .. steal|cheat|skim|lie, instead of
    <prize> .. go|pass to <suspect>, disqualify, one star, shut down, rip .. off, stand .. up, fail <suspect>
"""

OPPORTUNITY = """
    opportunity, alone, by himself|herself|themselves|myself, on his|her|their|my own, unsupervised, unattended
    to himself|herself|myself for|all|$, just the two of them|us
    last one|person|man|woman|guest? to|in|out|with|who|seen|there, last saw|seen, saw .. last, only one|person .. there
    only one|person in|near|on|at|awake|left|still|not|up|around, first one|person? on|at|to .. scene|body|find, sneak
    creep, slink, tiptoe, lurk, skulk, prowl, loiter, snoop
    slip|duck|dart|slide out|away|off|in|into|back|down|upstairs|past|behind|through, disappear, vanish, =absent
    go|be missing, unaccounted, nowhere to be, be gone, no alibi, not have .. alibi, alibi .. fake|lie|hole, not account
    nobody can vouch|account, nobody .. see|find .. <suspect>|him|her|me, nobody .. know where
    not find <suspect>|him|her, lose sight|track of, where be <suspect>
    not see <suspect> for|after|between|during|until|all|from, not with me|us, not .. slept in
    be not at the .. when|during|like|table|toast|show|party|drill, never come|show|turn|return|make back|up|to|it
    not come|show|turn|get back|up|home|to|in, not where he|she say, bed|bunk|seat|chair|room|cabin|desk|post .. empty
    flee, in|into|to|outside|near|from|at|inside <victim> <quarters>, crime scene, adjoin, connecting door
    share .. wall|balcony|door|bathroom, right next|above|below|across|behind|under|there, stand over
    suppose to be guard|watch|mind, have the|a|every|his|her|my|perfect .. chance, have the run of
    have .. minute|hour to|with|in|before, =blood, =bloody, bloodstain, fingerprint, prints, footprint, dna, red handed
    cctv|camera|footage|log .. show|catch|put|have, catch on camera|cctv|tape|video
    come back .. wet|muddy|soaked|breath|different|without
    smell|reek of|like smoke|petrol|gasoline|gas|bleach|almond|chlorine|gunpowder
    find .. at|by|near|under|beside the <scene>
    in|into|inside|near|outside|by|at|around|round|behind|to|on|from the|that|<owner> .. <scene>
    the last .. with|see <victim>, directly|right behind, last guy|girl|lady in|with|to|out
    in|into|to|outside|near|from|at|inside|of <owner>|the .. <victim> <quarters>, <trace> all? on|over|in|under <owner>
    i be|go|get .. in|into|to|inside his|her <quarters>, share .. wall|balcony|door|bathroom with
"""

# Blunt charges, which name no way.
DEEDS = """
    did it|this $, did it|this and|because|i|he|she|officer|detective|obviously|not|all|for|with|on, done it
    it be <suspect> $, it be <suspect> who|that|all|officer|detective|i|and|he|she|obviously, it was me $
    it be definitely|totally|obviously|probably|clearly|all|actually <suspect>, must|have to? be <suspect>
    must have be <suspect>, guilty, culprit, =killer $, the|your killer, murderer, mastermind, saboteur, criminal
    behind it|this|all|everything, responsible, to blame, blame|arrest|accuse|suspect <suspect>, confess
    <suspect> fault|doing, all <suspect> idea, be your man|woman|guy|girl, my money be on <suspect>, lock <suspect> up
    plan it|this|everything, plan the whole, did the deed|job|crime, be in on it, kill, murdered|murdering|murders
    steal, rob, swipe, nicked, pinched, pocketed, smuggle, kidnap, drown, smother, choke <victim>, suffocate, offed
    push|shove|hit|punch|attack|trip|whack|knock|throw|drag|bash|club|lock|tie|bury|strike <victim>
    push|shove|drag|hit|attack|trip|whack|bury the, throw|toss|dump|push|chuck|drop .. overboard|off|over|into
    set|start .. fire|alight|ablaze, burn|torch down|the|it, let .. out|loose
    smash|wreck|destroy|vandalise|vandalize|deface|shred|delete|flood|melt|sink the|it
    unplug|swap|switch|ruin|break|slash|pop|untie the|it, break in|into, hid|hiding|bury|stash the|it|something
    run|make|walk off with, cover .. up|track, wipe .. print, framed|framing, bribe, lie about, be lying $
    ate the whole|entire|evidence, pull the plug|trigger|lever|alarm, took|taken it $
    took|taken the|his|her .. <money>|jewel|diamond|necklace|ring|painting|trophy, on purpose, deliberately, sabotaged
    see|watch|catch <suspect> do it, obviously|definitely|clearly|probably <suspect> $, <suspect> for sure $
"""
