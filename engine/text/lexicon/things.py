"""Classes of things that the cues of an implication refer to."""

from engine.text.lexicon import words

# Having one is means enough.
WEAPONS = words("""
    weapon gun pistol revolver rifle shotgun handgun firearm musket bullet ammo ammunition silencer taser harpoon
    speargun spear crossbow arrow knife blade dagger sword sabre saber katana machete cleaver scalpel razor switchblade
    penknife stiletto cutlass rapier axe hatchet pickaxe icepick hammer sledgehammer mallet crowbar wrench spanner
    screwdriver chainsaw hacksaw handsaw drill blowtorch pliers cutter shears secateurs scissors shovel spade pitchfork
    scythe sickle candlestick truncheon baton cosh knuckles nunchucks rope noose garrote garrotte handcuffs poison
    arsenic cyanide strychnine hemlock nightshade belladonna venom toxin chloroform ether sedative tranquilizer
    tranquiliser laxative antifreeze bleach acid weedkiller pesticide ricin morphine syringe vial dynamite explosive tnt
    bomb grenade detonator gunpowder gasoline petrol kerosene paraffin flamethrower accelerant key keycard passkey
    lockpick passcode password combination blueprint schematic balaclava disguise superglue slingshot catapult knives
    hatpin blowpipe foxglove thermite garotte cudgel bayonet tomahawk jackhammer nailgun opium
""")

# Innocent in themselves, but handy.
TOOLS = words("""
    tool toolbox toolkit kit equipment gear ladder wire cable cord chain tape glove mask torch flashlight lighter match
    matchbook fuel firework flare pill tablet drug medication powder chemical needle bat club pipe brick poker pole oar
    paddle anchor hook net trap tarp sack duffel trolley cart wheelbarrow forklift van truck trailer crane winch dolly
    magnet glue paint grease wax skewer corkscrew opener trophy iron pan skillet dumbbell code badge fob remote login
    uniform costume wig copy duplicate spare replica fake scuba wetsuit drone peanut nut shellfish mushroom berry snake
    scorpion spider bolt screw snowmobile helicopter dinghy
""")

# Trades whose skills are a means.
TRADES = words("""
    pharmacist chemist toxicologist locksmith safecracker burglar thief pickpocket forger hacker assassin hitman sniper
    marksman sharpshooter soldier marine commando spy butcher surgeon doctor nurse anaesthetist anesthetist vet
    taxidermist undertaker mortician electrician mechanic engineer plumber welder demolition diver climber acrobat
    gymnast contortionist magician boxer wrestler bodybuilder weightlifter fencer archer hunter botanist herbalist
    pyromaniac arsonist smuggler ventriloquist programmer lumberjack paramedic ninja army navy military circus trapeze
    escapologist stuntman stuntwoman lockpicker gunsmith beekeeper impersonator counterfeiter seal medic
""")

# Hating, owing or killing one of these is no crime.
TRIFLES = words("""
    soup salad food meal dinner lunch breakfast dessert buffet menu fish shrimp prawn lobster oyster chicken steak
    burger pizza pasta sandwich taco fries chip olive broccoli mushroom cilantro coriander onion cheese egg pudding
    canape snack biscuit cookie donut doughnut coffee tea beer drink pint round soda latte wine cocktail music song tune
    playlist karaoke jazz disco dance dancing singing solo ballad speech toast movie film book show joke game weather
    rain snow cold heat sun sand decor wallpaper carpet curtain colour color outfit dress hat shirt tie sweater jumper
    haircut monday morning mood vibe time apology favour favor hug text fiver tenner dollar buck quid skiing flying boat
    cruise trivia quiz bingo charades limbo yoga spider mosquito fly wasp plant houseplant heart thunder spotlight
    limelight seat towel pen charger blanket pillow look glance kiss view theme nacho crossword sudoku cupcake mint bite
    slice chocolate candy sweet margarita mojito daiquiri fondue pun kale sushi salsa tennis golf backhand dancefloor
    floor cooking cologne perfume breath fart roll scone muffin pancake waffle croissant sausage bacon crisps popcorn
    pretzel wedding party chili chilli curry sauce stew punchline scrabble monopoly pong darts pool
""")

# Where a crime happens, or where a guest has no business.
SCENES = words("""
    vault safe scene body corpse cellar basement engine boiler storeroom storage stockroom archive cargo hold freezer
    boathouse server control cloakroom lifeboat fusebox fuse breaker display exhibit enclosure cage till register vestry
    crypt
""")

# Places that are only suspicious for somebody else.
PLACES = words("""
    attic roof rooftop bridge galley pantry shed greenhouse garage office study closet cupboard balcony railing stern
    dock cliff alley kitchen library gallery lab stairwell stable tent door window terrace ledge woods barn workshop
    chapel tower loft laundry locker tank aquarium kennel case cabinet drawer gate fence marquee corridor
""")

QUARTERS = words("room cabin suite chalet house bedroom desk dressing flat apartment trailer tent stateroom")

# What a crime leaves on a person.
TRACES = words("""
    scratch bruise burn cut glitter mud soot frosting icing feather paint stain crumb ash fur sand snow ink grease oil
    dirt sawdust gunpowder powder sequin confetti seaweed lipstick weed hay straw pollen tinsel cobweb splinter rust tar
    wax chocolate cream jam flour
""")

MONEY = words("""
    money cash fortune million thousand grand debt loan payout estate inheritance insurance pension bonus prize profit
    share stake reward ransom jackpot savings rent
""")

PRIZES = MONEY | words("""
    everything job promotion company business firm house mansion yacht lodge hotel resort vineyard farm land title crown
    throne role lead spot position trophy medal ribbon award contract restaurant shop empire credit recipe idea client
    custody
""")

LOVERS = words("wife husband girlfriend boyfriend fiance fiancee bride groom lover ex mistress")
