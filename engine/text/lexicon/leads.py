"""Cues that implicate another Suspect unless the answer clears them, but are everyday talk about oneself.

The notation is that of `accusations`.
"""

MEANS = """
    <trade>, have|bring|buy|borrow|carry|pack|hide|own|keep|steal|rent|hold|stash|order .. <tool>, know how to
    know all|everything|lot about, know .. way around, know which, know about the|his|her, trained
    can|could lift|carry|climb|throw|shoot|open|fit|imitate|copy|mimic|tie|snap|bench|squeeze|scale|bend|read|reach
    can|could get in|into|past|through|out, can|could .. any|anybody|anyone|anything, hold his|her|my breath
    learn how? to, use to be|work a|an|at|in|for|as, for a living, hunting|archery|javelin|fencing
    blasting|demolition|quarry|welding|taxidermy|pharmacy|abattoir|slaughterhouse|locksmithing|explosive|marksmanship
    in|under <number> second, install|design|program|build|wire|write .. alarm|lock|system|camera|software|vault|safe
    set up .. alarm|system|camera|wifi|network|security, hardware store|shop, only one|person .. who|that
    certified|licensed|qualified|champion|expert|professional .. <trade>|shot|in|at, gut|skin a|the
    handy|good with a|an, teach him|her how? to, <owner> <tool> $, special forces, wood chipper
    have a|an .. licence|license|permit, would stop|kill|drop|knock|fell a|an, dog never|not bark
    give|hand|lend|pass|sell <suspect> .. <tool>, ask .. about .. <tool>|undetectable|dose|alarm|camera|security
    spend .. in the? <trade>, lethal|deadly|toxic, rig|handle|set|defuse .. explosion|charge|firework
    class|course|lesson|degree|certificate in, fluent, pass for, dab hand, embalming
"""

MOTIVE = """
    hate, lay off, =redundant, lose .. job, no job|money, unemployed, can|could not afford, short of|on cash|money
    money trouble|problem, lend|loan .. <money>, never .. penny|cent|dime|paid, engaged to, married to .. first|before
    use to date|own, leave .. at the altar, become .. millionaire|rich|boss|captain|head|partner|ceo, =millionaire
    be .. =rich now, run the .. now|department|company|place, rather .. than, want .. so bad|badly|much
    wanted that|his|her, wanted .. <victim>, always want, never like|trust|get along|on, sick|tired of, fed up with
    had enough of, =upset, =angry, shout|yell|scream at <victim>, not on speaking term, be pass over, be up for the same
    <money> .. <number>, <number> grand|large|k|thousand|million, every day|year|night for
    <number> year in a row|running, not have to pay|share, pay .. loan|money|debt back, won|wins .. instead|now|default
    lose to, compete|competitor, promote|promotion, never invite|thank|pay|promote
    not invite|thank|pay|promote|pick|choose, not make <suspect>, about to be|lose|get, in trouble
    something to hide|prove|gain, bonus|commission|raise $, the understudy, alimony, the day he|she die
    get what be|is coming, get what he|she deserve, work out .. for <suspect>, catch him|her with|cheating|kissing
    <money> .. due, be|get .. cut|dropped|benched from|for, who get|gain|benefit, good for <suspect>, better off
    gets his|her .. back, bet .. house|everything|savings, lucky for <suspect>, keep|stay quiet, shut him|her up
    argue|fight|quarrel|row|argument with the? <victim>, angry|mad|upset at|with|about|that|because|when|over, behind on
    desperate, crush on, come|finish|place second, runner up, second place, lose out, fall out, take over, mortgage
    do anything to|for, more than anything, obsessed, in love with, have .. eye on, a .. fight|quarrel|row|argument|spat
    argue|fight|quarrel about|over, only .. relative|child|son|daughter|nephew|niece, next of kin, the other man|woman
    lose his|her shirt|savings|house|home, repossess, change his|her .. =will
    the new head|boss|captain|owner|manager|chair|lead|star
"""

OPPORTUNITY = """
    =backstage, left .. early, left .. for .. minute|hour|while, come|run|climb|walk|hurry|rush|crawl out of|from
    leaving, come|get back .. later|after|at, climb in|into|through|over|up|down, guarding|minding|patrolling
    locking|closing up, walk|drive|take|escort|carry|help <victim> home|back|up|upstairs|to|out|down
    bring|serve|pour|hand|make|fetch <victim> his|her|a|the
    sit|stand|be .. next|beside|behind|near|opposite .. <victim>|<owner>, be not there|around|back $
    be not in .. photo|picture|video, hang round|around|about|near|by, before anyone|anybody|everyone|everybody
    after everyone|everybody, still in|at|there|up|out, in the building, swap|switch|trade shift|seat|room|place
    to himself|herself, on <owner> glass|collar|pillow|sheet|desk|cup, be with <victim>
    with <victim> when|at|in|for|until|right|just, visit <victim>, log|logbook|register, knock on .. door, take the
    put|drop|stick|pour|feed|slip the .. in|into|to|down|on, knock over, have the .. in his|her, ate the .. cake
    move|open|unlock|touch|cut|drop|turn|push|press|pull|hide|eat the .. $, <number> am, middle of the night, awake
    be not in|at his|her|their|dinner|breakfast|lunch, <owner> door .. open|close|slam|creak
    in|into|inside|near|outside|by|at|around|round|behind|to|on|from|through the|that|<owner> .. <place>, sign in
    house sit, share .. <quarters>|taxi|cab|lift|elevator|gondola|ride|car with him|her|the, right after|before the
    offer|volunteer to take|bring|carry|stay|watch|lock|walk|check|fetch
    be not on the bus|boat|list|train|tour|lift|slope, only one who skip|miss|stay|leave|go, hour|minute of <owner>
    <trace> in|on his|her, back stair|door|way|entrance|gate
    <quarters> right|directly|just over|under|above|below|opposite|next, at the same time as
    nobody watching|looking|around, go|double|circle back, stay behind|late|back|after, in charge of
    be there when|at|that|right, wander|step|nip|pop|run off|out|away, next door, hang back|around|about, covered in
    soaking|dripping wet, out of breath, change .. clothes|shirt|shoe, lock|close up $
    miss|skip .. dinner|toast|speech|show|drill|photo|ceremony|roll|count, plenty|lot of time, night shift
    on duty|watch|guard, run away|from, across the hall, badge|swipe|clock in, follow <victim>|the, make an excuse
    excuse himself|herself|myself, when it go|fall|happen|disappear|vanish|explode|catch|break, check on <victim>
    get no answer, not answer .. door|phone, miss the .. act|half|course|hour, late|early|graveyard shift, fire escape
    be holding the, hand in the, shave|dye|paint|glue|tip|topple|deflate|puncture|drain|release|free|launch the
    crash|sell|pawn|bin|flush|microwave|squash|crush the, drive|roll|ride|steer|kick|tip|knock .. into|off|down the
    face|overlook the <scene>, bed|bunk|pillow|tent|side .. cold|untouched|made
"""

# With a lead, these turn talk about oneself into an admission.
ADMISSIONS = """
    fine $, okay|ok|alright $, okay|ok|yes|yeah|fine so|i, admit|confess, technically, so what, sue me, you got me
    might|may have, full disclosure, look bad, when it happen, when the light|power|alarm|shot, the night of the
    i do|did know|have
"""
